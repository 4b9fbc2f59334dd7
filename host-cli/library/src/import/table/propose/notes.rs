//! Words and ticks beside a run that no role explains. They never change its result unasked.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::answers::ignoring;
use super::proposer::{Proposer, Study};
use super::summaries::is_in_a_box;
use super::values::FinishCell;
use crate::import::cell;
use crate::import::grid::Row;
use crate::import::options::{RowIs, Value};
use crate::import::role::Role;
use crate::import::status::{self, Says};
use crate::import::table::outcome::Outcome;
use crate::import::table::reading::Table;
use crate::message::quoted;
use crate::parse::unit::Unit;
use crate::parse::words::{List, Meaning, comparable, has_digit, may_have_words};
use crate::{Diagnostic, Result, error};

/// A time is far out from this many standard deviations under the middle, on log times.
const FAR_OUT: f64 = 4.0;
/// It must also be under it by this much.
const LEAST_GAP: f64 = 0.12;
/// The standard deviation of a normal spread is this many times its median deviation.
const DEVIATION_PER_MEDIAN: f64 = 1.48;
/// A short run's cells are compared with those of this many others.
const COMPARED: usize = 50;
/// The runs with one answer stand apart if they all take under this share of any other's time.
const APART: f64 = 0.97;
/// Among more columns of yes and no than this, one will set the fastest run apart by chance.
const FEW_TICKS: usize = 3;

impl<'g> Proposer<'g> {
    /// A `DNF` in a column that is not read fails a run that has no time. Beside a time, it is a question.
    pub(super) fn settle_stray_endings(&mut self) -> Result<()> {
        for number in 0..self.reading.tables.len() {
            let (table, study) = (&self.reading.tables[number], &self.studies[number]);
            let mut is_watched = vec![false; table.headings.len()];
            for &column in &study.unexplained {
                is_watched[column] = !study.samples[column].is_of_many_runs()
                    && !table.filters.contains_key(&column);
            }
            let mut endings = BTreeMap::new();
            for row in self
                .reading
                .rows_of(self.grid, table)
                .filter(|_| !study.unexplained.is_empty())
            {
                for (column, cell) in row.filled().filter(|&(column, _)| is_watched[column]) {
                    let Some(says) =
                        status::stray(cell).filter(|_| self.is_unheard(table, row, column))
                    else {
                        continue;
                    };
                    if !table.is_timed(row) && says.is_ending() {
                        endings.insert((column, cell), says);
                    } else if study.samples[column].is_wordy()
                        || study.samples[column].heading.claim.is_none()
                    {
                        return Err(self.what_a_stray_means(table, row, column, says));
                    }
                }
            }
            for ((column, cell), says) in endings {
                self.reading.tables[number]
                    .column_mut(column)
                    .meanings
                    .propose(cell, says);
            }
        }
        Ok(())
    }

    /// Whether nothing has yet said what a cell means, or how its run ended.
    fn is_unheard(&self, table: &Table, row: Row, column: usize) -> bool {
        let is_given = table
            .column(column)
            .is_some_and(|own| own.meanings.of(row.cell(column)).is_some());
        let is_settled = self.reading.row_is(row).is_some() || is_in_a_box(table, row, column);
        let mut runs = self.reading.runs_in(table, row).flatten();
        let is_open = |run: &Outcome| {
            !run.attempt.failed && !run.is_vouched && (run.time().is_some() || !table.is_timed(row))
        };
        !is_given && !is_settled && runs.any(|run| is_open(&run))
    }

    fn what_a_stray_means(&self, table: &Table, row: Row, column: usize, says: Says) -> Diagnostic {
        let cell = row.cell(column);
        let meanings = [says, Says::Failed, Says::Reset, Says::NoRun]
            .into_iter()
            .unique_by(ToString::to_string);
        let mut answers = meanings
            .map(|says| self.means(table, column, Value::of(cell), says))
            .collect_vec();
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
            let filled = study
                .unexplained
                .iter()
                .copied()
                .filter(|&column| !study.samples[column].filled.is_empty())
                .collect_vec();
            let is_open = |&column: &usize| {
                let sample = &study.samples[column];
                let is_given =
                    table.column(column).is_some() || table.filters.contains_key(&column);
                sample.holds_answers() && !is_given && !sample.is_of_many_runs()
            };
            let ticks = filled.iter().copied().filter(is_open).collect_vec();
            for &column in &ticks {
                let (heading, are_words) =
                    (&table.headings[column], study.samples[column].is_wordy());
                let own = finishes
                    .iter()
                    .filter(|finish| finish.is_main && finish.table as usize == number);
                let cell = |finish: &FinishCell| self.grid.row(finish.place as usize).cell(column);
                let (yes, no): (Vec<&FinishCell>, Vec<&FinishCell>) =
                    own.partition(|finish| status::answer(cell(finish)) == Some(true));
                let (Some(a_yes), Some(a_no)) = (yes.first(), no.first()) else {
                    continue;
                };
                let is_known = heading.words.is_any(&[
                    List::Aside,
                    List::WinOrLoss,
                    List::Record,
                    List::Superlative,
                ]);
                let is_apart = ticks.len() <= FEW_TICKS
                    && (are_all_faster(&yes, &no) || are_all_faster(&no, &yes));
                let may_matter = are_words && !is_known && (filled.len() == 1 || is_apart);
                if heading.words.or(heading.meaning).is(List::Counts) || may_matter {
                    let rarer_first = if yes.len() < no.len() {
                        [a_yes, a_no]
                    } else {
                        [a_no, a_yes]
                    };
                    return Err(self.which_count(
                        table,
                        column,
                        rarer_first.map(|finish| cell(finish)),
                    ));
                }
            }
        }
        Ok(())
    }

    fn which_count(&self, table: &Table, column: usize, values: [&str; 2]) -> Diagnostic {
        let mut answers = vec![ignoring(table, column)];
        for (value, says) in
            values
                .into_iter()
                .cartesian_product([Says::NoRun, Says::Failed, Says::Reset])
        {
            answers.push(self.means(table, column, Value::of(value), says));
        }
        error!("yes-or-no", column = table.title(column))
            .asking(answers)
            .pointing_at(None, Some(column))
    }

    /// Asks about the runs that are far faster than their runner's others, and whose rows have something to say.
    pub(super) fn settle_short_runs(&self, finishes: &[FinishCell]) -> Result<()> {
        let mut runners = Vec::<Vec<&FinishCell>>::new();
        let mut places = HashMap::new();
        for finish in finishes.iter().filter(|finish| finish.is_main) {
            let (table, row, _) = self.cell_of(finish);
            let place = match self.is_field {
                true => *places
                    .entry(comparable(&table.runner_of(self.grid, row)))
                    .or_insert(runners.len()),
                false => 0,
            };
            runners.resize_with(runners.len().max(place + 1), Vec::new);
            runners[place].push(finish);
        }
        let short = runners.iter().flat_map(|own| self.short_runs(own));
        let short = short
            .sorted_by_key(|(finish, _)| finish.place)
            .collect_vec();
        let Some(&(first, column)) = short.first() else {
            return Ok(());
        };
        let (table, row, times) = self.cell_of(first);
        let (time, text) = (
            quoted(cell::without_remark(row.cell(times.index))),
            said(table, row, column),
        );
        let question = match text {
            "" => error!("far-under-without", time, column = table.title(column)),
            text => error!("far-under", time, text = quoted(text)),
        };
        let rows = short
            .iter()
            .map(|(finish, _)| finish.place)
            .dedup()
            .map(|place| self.grid.row(place as usize));
        Err(self.which_rows(
            question,
            &rows.collect_vec(),
            &[RowIs::Run, RowIs::Reset, RowIs::Failed, RowIs::NoRun],
        ))
    }

    /// Each of them, with the column that sets it apart.
    fn short_runs<'f>(&self, finishes: &[&'f FinishCell]) -> Vec<(&'f FinishCell, usize)> {
        let log = |finish: &FinishCell| finish.time.seconds().ln();
        let Some(fastest) = finishes.iter().min_by_key(|finish| finish.time) else {
            return Vec::new();
        };
        let others = finishes
            .iter()
            .copied()
            .filter(|finish| finish.place != fastest.place);
        let mut usual = others
            .clone()
            .filter(|finish| self.note_of(finish).is_none())
            .collect_vec();
        if usual.len() < 2 {
            usual = others.collect();
        }
        if usual.len() < 2 {
            return Vec::new();
        }
        let middle = median(usual.iter().map(|finish| log(finish)));
        let deviation =
            DEVIATION_PER_MEDIAN * median(usual.iter().map(|finish| (log(finish) - middle).abs()));
        let limit = middle - LEAST_GAP.max(FAR_OUT * deviation);
        usual.retain(|finish| log(finish) >= limit);
        usual.truncate(COMPARED);

        let is_open = |finish: &&FinishCell| {
            let (table, row, _) = self.cell_of(finish);
            log(finish) < limit
                && !finish.is_vouched
                && self.reading.row_is(row).is_none()
                && table.times.len() == 1
                && table.runner.is_none()
        };
        let mark = |finish: &'f FinishCell| {
            Some((
                finish,
                self.note_of(finish)
                    .or_else(|| self.odd_column(finish, &usual))?,
            ))
        };
        finishes
            .iter()
            .copied()
            .filter(is_open)
            .filter_map(mark)
            .collect()
    }

    /// The column of a finish's note or remark, unless that has been given a meaning.
    fn note_of(&self, finish: &FinishCell) -> Option<usize> {
        let (table, row, times) = self.cell_of(finish);
        let notes = table.others.iter().filter(|column| {
            column.role == Role::Note && !table.headings[column.index].is(List::Rank)
        });
        let mut columns = notes
            .chain([times])
            .filter(|column| !table.filters.contains_key(&column.index));
        let column = columns.find(|column| {
            let text = said(table, row, column.index);
            let is_settled = column.meanings.of(row.cell(column.index)).is_some();
            !text.is_empty()
                && !is_settled
                && (column.role == Role::Note || status::note(text) != Some(Says::Finished))
        });
        column.map(|column| column.index)
    }

    /// A column in which the `usual` finishes agree, or that they all fill, and this one does not.
    fn odd_column(&self, finish: &FinishCell, usual: &[&FinishCell]) -> Option<usize> {
        let (table, row, _) = self.cell_of(finish);
        let study: &Study = &self.studies[finish.table as usize];
        let rows = usual
            .iter()
            .filter(|other| other.table == finish.table)
            .map(|other| self.grid.row(other.place as usize));
        let columns = study
            .unexplained
            .iter()
            .copied()
            .chain(table.game.as_ref().map(|game| game.index));
        columns
            .filter(|column| !table.filters.contains_key(column))
            .find(|&column| {
                let (sample, own) = (&study.samples[column], said_beside(row, column));
                let mut cells = rows.clone().map(|row| said_beside(row, column));
                let is_a_count = sample.heading.words.is(List::Aside) && sample.most(has_digit);
                if sample.is_of_many_runs() && !sample.is_wordy()
                    || is_a_count
                    || rows.clone().count() < 2
                    || status::note(own) == Some(Says::Finished)
                {
                    return false;
                }
                match own {
                    "" => cells.all(|cell| {
                        has_digit(cell) && !sample.is_wordy() || status::answer(cell) == Some(true)
                    }),
                    _ => cells.all_equal_value().is_ok_and(|theirs| theirs != own),
                }
            })
    }
}

fn are_all_faster(some: &[&FinishCell], others: &[&FinishCell]) -> bool {
    let slowest = some.iter().map(|finish| finish.time).max();
    let fastest = others.iter().map(|finish| finish.time).min();
    some.len() <= others.len()
        && slowest
            .zip(fastest)
            .is_some_and(|(own, other)| own.seconds() < APART * other.seconds())
}

/// What a cell says that nothing explains. Of a time's cell, that is its remark.
fn said<'g>(table: &Table, row: Row<'g>, column: usize) -> &'g str {
    if table.times.iter().all(|own| own.index != column) {
        return said_beside(row, column);
    }
    let (_, remark) = cell::time_and_remark(row.cell(column));
    if Unit::named(remark).is_some() || status::is_reference(remark) {
        ""
    } else {
        remark
    }
}

fn said_beside(row: Row<'_>, column: usize) -> &str {
    let cell = row.cell(column);
    let is_nothing = may_have_words(cell)
        && (Meaning::of(cell).is_any(&[List::NoTime, List::StandIn]) || status::is_reference(cell));
    if is_nothing || status::is_placeholder(cell) {
        ""
    } else {
        cell
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = values.collect_vec();
    let (count, half) = (values.len(), values.len() / 2);
    let (below, &mut upper, _) = values.select_nth_unstable_by(half, f64::total_cmp);
    let lower = below
        .iter()
        .copied()
        .reduce(f64::max)
        .filter(|_| count % 2 == 0);
    lower.unwrap_or(upper).midpoint(upper)
}
