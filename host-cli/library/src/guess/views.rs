//! The parts of an answer that show why: every first guess, the whole strategy, and every range.

use oddsmith_core::guess::{self, Method, Node, Prospect, Round, Search, Solver, Span};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::solved::Solved;
use crate::{Result, memory};

/// What each first guess costs at worst, with the best play after it.
#[derive(Clone, Debug)]
pub struct Openings {
    pub(crate) span: Span,
    /// There is one for each number, in order.
    pub all: Vec<Prospect>,
    pub(crate) least: u64,
    pub(crate) pay_all: bool,
}

impl Solved<'_> {
    pub(super) fn openings(&self) -> Result<Openings> {
        let (span, round) = (self.puzzle.span, Round::new(self.solver));
        let all = if self.puzzle.method == Method::Table {
            (span.low()..=span.high())
                .map(|guess| round.weigh(guess))
                .collect::<Result<_, _>>()?
        } else {
            Search::new(span, &())
                .openings(&mut memory::filled(2 * span.count() as usize, 0)?)?
                .collect()
        };
        Ok(Openings {
            span,
            all,
            least: self.solver.cost(span)?,
            pay_all: self.puzzle.pay_all,
        })
    }
}

impl Openings {
    /// Whether no first guess is cheaper than `opening`.
    pub fn is_best(&self, opening: &Prospect) -> bool {
        opening.cost == self.least
    }

    /// Every first guess that ties for the least cost.
    pub(crate) fn best_guesses(&self) -> Vec<u64> {
        self.all
            .iter()
            .filter(|opening| self.is_best(opening))
            .map(|opening| opening.guess)
            .collect()
    }
}

/// It gives the keys `openings` and `best_guesses`.
impl Serialize for Openings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Openings", 2)?;
        object.serialize_field("openings", &Costs(&self.all))?;
        object.serialize_field("best_guesses", &self.best_guesses())?;
        object.end()
    }
}

struct Costs<'a>(&'a [Prospect]);

impl Serialize for Costs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Opening {
            guess: u64,
            cost: u64,
        }
        serializer.collect_seq(
            self.0
                .iter()
                .map(|&Prospect { guess, cost, .. }| Opening { guess, cost }),
        )
    }
}

/// A strategy that is best for every range that it reaches. It serialises as nested objects.
#[derive(Clone, Debug)]
pub struct Tree {
    /// Its guesses, level by level from the first.
    pub nodes: Vec<Node>,
}

impl Solved<'_> {
    pub(super) fn tree(&self) -> Result<Tree> {
        let mut nodes = memory::filled(self.puzzle.span.count() as usize, Node::EMPTY)?;
        guess::strategy(self.solver, &mut nodes)?;
        Ok(Tree { nodes })
    }
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Branch {
            nodes: &self.nodes,
            index: 0,
        }
        .serialize(serializer)
    }
}

struct Branch<'a> {
    nodes: &'a [Node],
    index: usize,
}

impl Serialize for Branch<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let node = &self.nodes[self.index];
        let branch = |index| Branch {
            nodes: self.nodes,
            index,
        };
        let mut object = serializer.serialize_struct("Branch", 4)?;
        object.serialize_field("guess", &node.guess)?;
        object.serialize_field("cost", &node.cost)?;
        object.serialize_field("lower", &node.lower.map(branch))?;
        object.serialize_field("higher", &node.higher.map(branch))?;
        object.end()
    }
}

/// The cost of every range inside a span. It serialises as its rows.
#[derive(Clone, Debug)]
pub struct CostTable {
    pub(crate) span: Span,
    /// The rows, end to end.
    costs: Vec<u64>,
}

impl Solved<'_> {
    /// The table method fills all the ranges sooner than the search finds them one by one.
    pub(super) fn table(&self) -> Result<CostTable> {
        if self.puzzle.method == Method::Table {
            CostTable::read(self.solver)
        } else {
            self.puzzle.with_table(self.watcher, CostTable::read)
        }
    }
}

impl CostTable {
    fn read(solver: &dyn Solver) -> Result<Self> {
        let span = solver.span();
        let count = span.count() as usize;
        let mut costs = memory::filled(count * (count + 1) / 2, 0)?;
        let ranges = (span.low()..=span.high())
            .flat_map(|low| (low..=span.high()).map(move |high| (low, high)));
        for ((low, high), cost) in ranges.zip(&mut costs) {
            *cost = solver.cost(Span::new(low, high)?)?;
        }
        Ok(Self { span, costs })
    }

    /// Row `i` holds the costs from the `i`-th number to itself and to each higher number.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        (0..self.span.count() as usize).map(|index| self.row(index))
    }

    fn row(&self, index: usize) -> &[u64] {
        let len = self.span.count() as usize - index;
        &self.costs[self.costs.len() - len * (len + 1) / 2..][..len]
    }

    /// The cost of `low..=high`, if that is a range of the table.
    pub fn cost(&self, low: u64, high: u64) -> Option<u64> {
        (self.span.low() <= low && low <= high && high <= self.span.high())
            .then(|| self.row((low - self.span.low()) as usize)[(high - low) as usize])
    }

    /// The cost of the whole span, which no range passes.
    pub(crate) fn greatest(&self) -> u64 {
        self.cost(self.span.low(), self.span.high()).unwrap_or(0)
    }

    /// How dark `cost` is in a heat map, from 0 to 1.
    pub fn heat(&self, cost: u64) -> f64 {
        cost as f64 / self.greatest().max(1) as f64
    }

    /// All the numbers or, if they are more than `most`, that many evenly spaced. The lowest and
    /// the highest are always among them.
    pub fn sample(&self, most: usize) -> Vec<u64> {
        let last = self.span.count() - 1;
        let gaps = last.min(most.max(2) as u64 - 1);
        (0..=gaps)
            .map(|index| self.span.low() + (index * last + gaps / 2) / gaps.max(1))
            .collect()
    }
}

impl Serialize for CostTable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}
