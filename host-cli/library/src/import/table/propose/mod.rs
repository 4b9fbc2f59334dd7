//! The only place that guesses. It settles one thing after another, and stops at the first real doubt.
//!
//! Whatever the user has set is never guessed at or asked about. So each answer is an option, and the
//! proposal starts again with it.

mod bests;
mod blocks;
mod cells;
mod columns;
mod costs;
mod given;
mod guess;
mod names;
mod notes;
mod order;
mod owners;
mod parting;
mod rows;
mod sample;
mod sheets;
mod times;
mod units;
mod values;

use std::rc::Rc;

pub use self::cells::places;
pub use self::costs::{CostPlan, costs};
use self::given::Given;
use self::sample::Sample;
use super::reading::{Reading, Table};
use crate::import::cube_timers;
use crate::import::grid::Grid;
use crate::import::options::Options;
use crate::import::select::Wanted;
use crate::{Diagnostic, Result, require};

/// Each column of times has a cell in each row, even where that is empty.
const MAX_RUN_CELLS: usize = 2_000_000;

/// A reading, as far as it could be decided.
pub struct Proposal {
    pub reading: Reading,
    /// The question or the fault that it stopped at.
    pub open: Option<Diagnostic>,
}

/// Proposes how to read a grid: as one runner's history, or as a field of them.
pub fn propose(grid: &Grid, options: &Options, is_field: bool) -> Proposal {
    let mut proposer = Proposer::new(grid, options, is_field);
    let open = proposer.settle().err();
    Proposal {
        reading: proposer.reading,
        open,
    }
}

/// A reading in the making.
struct Proposer<'g> {
    grid: &'g Grid,
    options: &'g Options,
    is_field: bool,
    /// What is still to be found of the names that were selected.
    wanted: Wanted<'g>,
    /// The names of the tables that are read, which may be selected though they narrow nothing.
    table_names: Vec<String>,
    reading: Reading,
    /// There is one for each of the reading's tables.
    studies: Vec<Rc<Study<'g>>>,
}

/// What is known of a table's columns.
struct Study<'g> {
    samples: Vec<Sample<'g>>,
    given: Given,
    /// The columns that no role explains, and whose cells may yet matter.
    unexplained: Vec<usize>,
}

impl<'g> Proposer<'g> {
    fn new(grid: &'g Grid, options: &'g Options, is_field: bool) -> Self {
        Self {
            grid,
            options,
            is_field,
            wanted: Wanted::new(options.select.as_deref()),
            table_names: Vec::new(),
            reading: Reading::default(),
            studies: Vec::new(),
        }
    }

    fn settle(&mut self) -> Result<()> {
        let is_of_cells = !self.options.cells.is_empty() && !self.is_field;
        self.reading.cells.clone_from(&self.options.cells);
        if is_of_cells {
            self.take_cells()?;
        } else if let Some(known) =
            cube_timers::known(self.grid).filter(|_| self.options.header.is_none())
        {
            self.take_timer(known)?;
        } else {
            self.choose_tables()?;
            self.settle_columns()?;
        }
        let cells = |table: &Table| table.rows.len() * table.times.len();
        let count: usize = self.reading.tables.iter().map(cells).sum();
        require!(
            count <= MAX_RUN_CELLS,
            "too-many-runs",
            limit = MAX_RUN_CELLS
        );

        // Rows that the user pointed at, or that a timer wrote, are all runs.
        let has_other_rows = !is_of_cells && !self.reading.is_timer;
        self.take_given_rows()?;
        if has_other_rows {
            self.pass_over_summaries();
        }
        self.settle_names()?;
        if has_other_rows {
            self.settle_doubtful_rows()?;
            self.split_runner_columns();
            self.settle_stray_endings()?;
        }
        let mut finishes = self.settle_values()?;
        if !self.reading.is_timer {
            self.settle_units(&mut finishes)?;
        }
        self.settle_bests()?;
        if has_other_rows {
            self.settle_yes_or_no(&finishes)?;
            self.settle_short_runs(&finishes)?;
            self.settle_splits(&finishes)?;
        }
        let times = finishes.iter().map(|finish| finish.time);
        let is_sorted_by_time = finishes.len() > 2 && times.is_sorted();
        drop(finishes);
        self.settle_order(is_sorted_by_time)
    }

    /// Each table, with what is known of its columns.
    fn tables(&self) -> impl Iterator<Item = (&Table, &Study<'g>)> + Clone {
        self.reading
            .tables
            .iter()
            .zip(self.studies.iter().map(Rc::as_ref))
    }
}
