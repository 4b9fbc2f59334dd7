//! Gives a puzzle its solver, and the solver its memory.

use oddsmith_core::guess::{self, Cell, Method, Run, Search, Solver, Span, Table};

use super::request::Puzzle;
use crate::{Diagnostic, Result, Watcher, memory};

/// A [`Puzzle`] with its solver ready.
#[derive(Clone, Copy)]
pub struct Solved<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) solver: &'a dyn Solver,
    pub(super) watcher: Watcher<'a>,
}

impl Puzzle {
    /// Lends the solved game to `work`. A table is filled once, however much `work` asks of it.
    pub fn solve<T, E: From<Diagnostic>>(
        &self,
        watcher: Watcher,
        work: impl FnOnce(Solved) -> Result<T, E>,
    ) -> Result<T, E> {
        let work = |solver: &dyn Solver| {
            work(Solved {
                puzzle: self,
                solver,
                watcher,
            })
        };
        if self.method == Method::Table {
            self.with_table(watcher, work)
        } else {
            work(&Search::new(self.span, &()))
        }
    }

    /// Uses the narrowest cells that are sure to hold the cost.
    pub(super) fn with_table<T, E: From<Diagnostic>>(
        &self,
        watcher: Watcher,
        work: impl FnOnce(&dyn Solver) -> Result<T, E>,
    ) -> Result<T, E> {
        let most = self.cost_at_most()?;
        if most < u16::MAX.into() {
            self.with_cells::<u16, T, E>(watcher, work)
        } else if most < u32::MAX.into() {
            self.with_cells::<u32, T, E>(watcher, work)
        } else {
            self.with_cells::<u64, T, E>(watcher, work)
        }
    }

    /// A bound on what bisection pays.
    fn cost_at_most(&self) -> Result<u64> {
        let dearest = self.prices.iter().flatten().max().copied();
        let misses = match dearest {
            Some(dearest) => dearest.saturating_mul(self.span.count().ilog2().into()),
            None => Search::new(self.span, &()).bisection_cost()?,
        };
        Ok(misses.saturating_add(if self.pay_all {
            dearest.unwrap_or(self.span.high())
        } else {
            0
        }))
    }

    fn with_cells<C: Cell + Default, T, E: From<Diagnostic>>(
        &self,
        watcher: Watcher,
        work: impl FnOnce(&dyn Solver) -> Result<T, E>,
    ) -> Result<T, E> {
        let count = self.span.count();
        let len = if self.prices.is_some() {
            guess::priced_table_len
        } else {
            guess::table_len
        };
        let mut buffer = memory::filled(len(count as usize), C::default())?;
        let watch = watcher(count * (count + 1) / 2);
        let table = match &self.prices {
            Some(prices) if self.pay_all => {
                Table::pay_all_with_prices(prices, &mut buffer, &*watch)
            }
            None if self.pay_all => Table::pay_all(self.span, &mut buffer, &*watch),
            Some(prices) => Table::with_prices(prices, &mut buffer, &*watch),
            None => Table::new(self.span, &mut buffer, &*watch),
        };
        drop(watch);
        work(&table.map_err(Diagnostic::from)?)
    }
}

impl Solved<'_> {
    /// The cost from the lowest number to each number.
    pub(super) fn list(&self) -> Result<Vec<u64>> {
        let span = self.puzzle.span;
        let mut costs = memory::filled(span.count() as usize, 0)?;
        if self.puzzle.method == Method::Table {
            for (high, cost) in (span.low()..).zip(&mut costs) {
                *cost = self.solver.cost(Span::new(span.low(), high)?)?;
            }
        } else {
            guess::sum_of_costs(span, &mut costs, &*(self.watcher)(span.count()))?;
        }
        Ok(costs)
    }

    pub(super) fn sum(&self) -> Result<u128> {
        let span = self.puzzle.span;
        if self.puzzle.method == Method::Table {
            return Ok(self.list()?.into_iter().map(u128::from).sum());
        }
        let mut runs = memory::filled(guess::runs_len(span.count() as usize), Run::EMPTY)?;
        Ok(guess::sum_in_runs(
            span,
            &mut runs,
            &*(self.watcher)(span.count()),
        )?)
    }
}
