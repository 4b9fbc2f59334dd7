//! The only place that guesses. It settles one thing after another, and stops at the first real doubt.
//!
//! Whatever the user has set is never guessed at or asked about. So each answer is an option, and the
//! proposal starts again with it.

mod answers;
mod beside;
mod bests;
mod blocks;
mod cells;
mod chosen;
mod clock_times;
mod columns;
mod costs;
mod given;
mod guess;
mod header;
mod names;
mod notes;
mod order;
mod owners;
mod parting;
mod proposer;
mod rows;
mod runners;
mod sample;
mod sheets;
mod short_runs;
mod splits;
mod summaries;
mod times;
mod unit_doubts;
mod units;
mod values;
mod which_column;
mod which_rows;

pub use self::cells::places;
pub use self::costs::{CostPlan, costs};
use self::proposer::Proposer;
use super::reading::Reading;
use crate::import::cube_timers;
use crate::import::grid::Grid;
use crate::import::options::Options;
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

impl Proposer<'_> {
    /// Takes each step in turn. A later one relies on what the earlier ones have settled.
    fn settle(&mut self) -> Result<()> {
        self.settle_tables()?;
        self.check_size()?;

        // Rows that the user pointed at, or that a timer wrote, are all runs.
        let has_other_rows = !self.is_of_cells() && !self.reading.is_timer;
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

    /// Settles which rows make up the tables, and what their columns stand for.
    fn settle_tables(&mut self) -> Result<()> {
        self.reading.cells.clone_from(&self.options.cells);
        if self.is_of_cells() {
            return self.take_cells();
        }
        if self.options.header.is_none()
            && let Some(known) = cube_timers::known(self.grid)
        {
            return self.take_timer(known);
        }
        self.choose_tables()?;
        self.settle_columns()
    }

    fn check_size(&self) -> Result<()> {
        let mut cells = 0;
        for table in &self.reading.tables {
            cells += table.rows.len() * table.times.len();
        }
        require!(
            cells <= MAX_RUN_CELLS,
            "too-many-runs",
            limit = MAX_RUN_CELLS
        );
        Ok(())
    }
}
