//! Words and ticks beside a run that no role explains. They never change its result unasked.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::answers::ignoring;
use super::proposer::{Proposer, Study};
use super::sample::Sample;
use super::summaries::is_in_a_box;
use super::values::FinishCell;
use crate::import::grid::Row;
use crate::import::options::Value;
use crate::import::status::{self, Says};
use crate::import::table::reading::Table;
use crate::message::quoted;
use crate::parse::words::List;
use crate::{Diagnostic, Result, error};

/// The runs with one answer stand apart if they all take under this share of any other's time.
const APART: f64 = 0.97;
/// Among more columns of yes and no than this, one will set the fastest run apart by chance.
const FEW_TICKS: usize = 3;

impl<'g> Proposer<'g> {
    /// A `DNF` in a column that is not read fails a run that has no time. Beside a time, it is a question.
    pub(super) fn settle_stray_endings(&mut self) -> Result<()> {
        for number in 0..self.reading.tables.len() {
            let endings =
                self.stray_endings(&self.reading.tables[number], &self.studies[number])?;
            let table = &mut self.reading.tables[number];
            for ((column, cell), says) in endings {
                table.column_mut(column).meanings.propose(cell, says);
            }
        }
        Ok(())
    }

    /// What each such word says, by its column and its text.
    fn stray_endings(
        &self,
        table: &Table,
        study: &Study,
    ) -> Result<BTreeMap<(usize, &'g str), Says>> {
        let mut endings = BTreeMap::new();
        if study.unexplained.is_empty() {
            return Ok(endings);
        }
        let mut is_watched = vec![false; table.headings.len()];
        for &column in &study.unexplained {
            is_watched[column] =
                !study.samples[column].is_of_many_runs() && !table.is_filtered_by(column);
        }
        for row in self.reading.rows_of(self.grid, table) {
            for (column, cell) in row.filled() {
                if is_watched[column]
                    && let Some(says) = status::stray(cell)
                    && self.is_unheard(table, row, column)
                {
                    let sample = &study.samples[column];
                    if !table.is_timed(row) && says.is_ending() {
                        endings.insert((column, cell), says);
                    } else if sample.is_wordy() || sample.heading.claim.is_none() {
                        return Err(self.what_a_stray_means(table, row, column, says));
                    }
                }
            }
        }
        Ok(endings)
    }

    /// Whether nothing has yet said what a cell means, or how its run ended.
    fn is_unheard(&self, table: &Table, row: Row, column: usize) -> bool {
        if table.has_meaning(row, column)
            || self.reading.row_is(row).is_some()
            || is_in_a_box(table, row, column)
        {
            return false;
        }
        for run in self.reading.runs_in(table, row).flatten() {
            let has_ended = run.attempt.failed || run.is_vouched;
            if !has_ended && (run.time().is_some() || !table.is_timed(row)) {
                return true;
            }
        }
        false
    }

    fn what_a_stray_means(&self, table: &Table, row: Row, column: usize, says: Says) -> Diagnostic {
        let cell = row.cell(column);
        let meanings = [says, Says::Failed, Says::Reset, Says::NoRun];
        let mut answers = Vec::new();
        for says in meanings.into_iter().unique_by(ToString::to_string) {
            answers.push(self.means(table, column, Value::of(cell), says));
        }
        answers.insert(1, ignoring(table, column));
        let question = error!(
            "stray-status",
            text = quoted(cell),
            column = table.title(column)
        );
        question
            .at(row.whereabouts())
            .asking(answers)
            .pointing_at(Some(row.place), Some(column))
    }

    /// Asks about a column of yes and no that may say which runs count.
    pub(super) fn settle_yes_or_no(&self, finishes: &[FinishCell]) -> Result<()> {
        for (number, (table, study)) in self.tables().enumerate() {
            let mut filled = 0;
            let mut ticks = Vec::new();
            for &column in &study.unexplained {
                let sample = &study.samples[column];
                if sample.filled.is_empty() {
                    continue;
                }
                filled += 1;
                let is_given = table.column(column).is_some() || table.is_filtered_by(column);
                if sample.holds_answers() && !is_given && !sample.is_of_many_runs() {
                    ticks.push(sample);
                }
            }
            for sample in &ticks {
                let Some(parted) = self.parted_by(number, sample.index, finishes) else {
                    continue;
                };
                let stands_out = filled == 1 || (ticks.len() <= FEW_TICKS && parted.stand_apart());
                if says_what_counts(sample) || (stands_out && is_unknown(sample)) {
                    return Err(self.which_count(table, sample.index, &parted));
                }
            }
        }
        Ok(())
    }

    /// A table's finishes by their answer in a column, if some have each.
    fn parted_by<'f>(
        &self,
        table: usize,
        column: usize,
        finishes: &'f [FinishCell],
    ) -> Option<Parted<'f>> {
        let mut parted = Parted::default();
        for finish in finishes {
            if !finish.is_main || finish.table as usize != table {
                continue;
            }
            match status::answer(self.cell_beside(finish, column)) {
                Some(true) => parted.yes.push(finish),
                _ => parted.no.push(finish),
            }
        }
        (!parted.yes.is_empty() && !parted.no.is_empty()).then_some(parted)
    }

    fn cell_beside(&self, finish: &FinishCell, column: usize) -> &'g str {
        self.grid.row(finish.place as usize).cell(column)
    }

    fn which_count(&self, table: &Table, column: usize, Parted { yes, no }: &Parted) -> Diagnostic {
        let rarer_first = if yes.len() < no.len() {
            [yes, no]
        } else {
            [no, yes]
        };
        let mut answers = vec![ignoring(table, column)];
        for finishes in rarer_first {
            let value = self.cell_beside(finishes[0], column);
            for says in [Says::NoRun, Says::Failed, Says::Reset] {
                answers.push(self.means(table, column, Value::of(value), says));
            }
        }
        error!("yes-or-no", column = table.title(column))
            .asking(answers)
            .pointing_at(None, Some(column))
    }
}

/// Finishes, by their answer in one column.
#[derive(Default)]
struct Parted<'f> {
    yes: Vec<&'f FinishCell>,
    no: Vec<&'f FinishCell>,
}

impl Parted<'_> {
    fn stand_apart(&self) -> bool {
        are_fewer_and_faster(&self.yes, &self.no) || are_fewer_and_faster(&self.no, &self.yes)
    }
}

fn are_fewer_and_faster(some: &[&FinishCell], others: &[&FinishCell]) -> bool {
    let slowest = some.iter().map(|finish| finish.time).max();
    let fastest_other = others.iter().map(|finish| finish.time).min();
    let (Some(slowest), Some(fastest_other)) = (slowest, fastest_other) else {
        return false;
    };
    some.len() <= others.len() && slowest.seconds() < APART * fastest_other.seconds()
}

/// Whether it is headed `Valid` or the like.
fn says_what_counts(sample: &Sample) -> bool {
    sample
        .heading
        .words
        .or(sample.heading.meaning)
        .is(List::Counts)
}

/// Whether it holds words, under a header that we do not know to be beside the point.
fn is_unknown(sample: &Sample) -> bool {
    let known = [
        List::Aside,
        List::WinOrLoss,
        List::Record,
        List::Superlative,
    ];
    sample.is_wordy() && !sample.heading.words.is_any(&known)
}
