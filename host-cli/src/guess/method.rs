//! Picks a solver, and gives it its memory.

use anyhow::{Context, Result, bail, ensure};
use oddsmith_core::Watch;
use oddsmith_core::guess::{self, Cell, Search, Solver, Span, Table};
use serde::Serialize;

use crate::progress::Progress;

pub const MAX_TABLE: u64 = 20_000;
/// Up to here the firmware uses the table too, so both name the same first guess.
const SMALL: u64 = 100;

#[derive(Clone, Copy, clap::ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Fill every interval's cost; up to 20,000 numbers
    Table,
    /// Search with no table; any range, but not --costs
    Search,
}

pub struct Game {
    pub span: Span,
    pub prices: Option<Vec<u64>>,
}

impl Game {
    pub fn solve<T>(
        &self,
        method: Option<Method>,
        watch: &dyn Watch,
        answer: impl FnOnce(&dyn Solver, Method) -> Result<T>,
    ) -> Result<T> {
        let count = self.span.count();
        let search = Search::new(self.span, watch);
        let most = match (method, &self.prices) {
            (Some(Method::Search), Some(_)) => bail!("the search cannot take --costs; use --method table"),
            (Some(Method::Search), None) => return answer(&search, Method::Search),
            (None, None) if self.span.high() > SMALL => return answer(&search, Method::Search),
            (_, None) => search.bisection_cost()?,
            (_, Some(prices)) => {
                prices.iter().fold(0, |most, &price| price.max(most)).saturating_mul(count.ilog2().into())
            }
        };
        ensure!(
            count <= MAX_TABLE,
            "the table takes up to {MAX_TABLE} numbers, not {count}; use --method search"
        );
        // The narrowest cells that are sure to hold the cost.
        if most < u16::MAX.into() {
            self.tabulate::<u16, T>(answer)
        } else if most < u32::MAX.into() {
            self.tabulate::<u32, T>(answer)
        } else {
            self.tabulate::<u64, T>(answer)
        }
    }

    fn tabulate<C: Cell + Default, T>(
        &self,
        answer: impl FnOnce(&dyn Solver, Method) -> Result<T>,
    ) -> Result<T> {
        let count = self.span.count() as usize;
        let len =
            if self.prices.is_some() { guess::priced_table_len(count) } else { guess::table_len(count) };
        let mut buffer = vec![C::default(); len];
        let progress = Progress::new((count * (count + 1) / 2) as u64);
        let table = match &self.prices {
            Some(prices) => Table::with_prices(prices, &mut buffer, &progress),
            None => Table::new(self.span, &mut buffer, &progress),
        };
        drop(progress);
        answer(&table.context("the costs add up past 64 bits; divide them by a common unit")?, Method::Table)
    }
}
