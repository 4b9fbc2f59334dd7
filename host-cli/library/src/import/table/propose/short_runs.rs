//! A run that is far faster than its runner's others, and whose row has something to say, may be no whole run.

use std::collections::HashMap;

use itertools::Itertools;

use super::proposer::Proposer;
use super::sample::Sample;
use super::values::FinishCell;
use crate::import::cell;
use crate::import::grid::Row;
use crate::import::options::RowIs;
use crate::import::role::Role;
use crate::import::status::{self, Says};
use crate::import::table::reading::Table;
use crate::message::quoted;
use crate::parse::unit::Unit;
use crate::parse::words::{List, Meaning, comparable, has_digit, may_have_words};
use crate::{Result, error};

/// A time is far out from this many standard deviations under the middle, on log times.
const FAR_OUT: f64 = 4.0;
/// It must also be under it by this much.
const LEAST_GAP: f64 = 0.12;
/// The standard deviation of a normal spread is this many times its median deviation.
const DEVIATION_PER_MEDIAN: f64 = 1.48;
/// A short run's cells are compared with those of this many others.
const COMPARED: usize = 50;

struct ShortRun<'f> {
    finish: &'f FinishCell,
    /// The column that sets it apart.
    column: usize,
}

impl Proposer<'_> {
    /// Asks about all of them at once, by the example of the first.
    pub(super) fn settle_short_runs(&self, finishes: &[FinishCell]) -> Result<()> {
        let mut short = Vec::new();
        for own in self.by_runner(finishes) {
            short.extend(self.short_runs(&own));
        }
        short.sort_by_key(|run| run.finish.place);
        short.dedup_by_key(|run| run.finish.place);
        let Some(first) = short.first() else {
            return Ok(());
        };
        let (table, row, times) = self.cell_of(first.finish);
        let time = quoted(cell::without_remark(row.cell(times.index)));
        let question = match said(table, row, first.column) {
            "" => error!(
                "far-under-without",
                time,
                column = table.title(first.column)
            ),
            text => error!("far-under", time, text = quoted(text)),
        };
        let mut rows = Vec::new();
        for run in &short {
            rows.push(self.grid.row(run.finish.place as usize));
        }
        let kinds = [RowIs::Run, RowIs::Reset, RowIs::Failed, RowIs::NoRun];
        Err(self.which_rows(question, &rows, &kinds))
    }

    fn by_runner<'f>(&self, finishes: &'f [FinishCell]) -> Vec<Vec<&'f FinishCell>> {
        let main = finishes.iter().filter(|finish| finish.is_main);
        if !self.is_field {
            return vec![main.collect()];
        }
        let mut runners = Vec::<Vec<&FinishCell>>::new();
        let mut places = HashMap::new();
        for finish in main {
            let (table, row, _) = self.cell_of(finish);
            let name = comparable(&table.runner_of(self.grid, row));
            let place = *places.entry(name).or_insert(runners.len());
            if place == runners.len() {
                runners.push(Vec::new());
            }
            runners[place].push(finish);
        }
        runners
    }

    /// Those among one runner's finishes.
    fn short_runs<'f>(&self, finishes: &[&'f FinishCell]) -> Vec<ShortRun<'f>> {
        let mut usual = self.usual_among(finishes);
        if usual.len() < 2 {
            return Vec::new();
        }
        let limit = far_out_limit(&usual);
        usual.retain(|finish| log_time(finish) >= limit);
        usual.truncate(COMPARED);

        let mut short = Vec::new();
        for &finish in finishes {
            if log_time(finish) < limit
                && self.is_open_to_doubt(finish)
                && let Some(column) = self
                    .note_of(finish)
                    .or_else(|| self.odd_column(finish, &usual))
            {
                short.push(ShortRun { finish, column });
            }
        }
        short
    }

    /// The finishes that show a runner's level: all but the fastest, and if there are enough, only those with no note.
    fn usual_among<'f>(&self, finishes: &[&'f FinishCell]) -> Vec<&'f FinishCell> {
        let Some(fastest) = finishes.iter().min_by_key(|finish| finish.time) else {
            return Vec::new();
        };
        let mut others = finishes.to_vec();
        others.retain(|finish| finish.place != fastest.place);
        let mut plain = others.clone();
        plain.retain(|finish| self.note_of(finish).is_none());
        if plain.len() < 2 { others } else { plain }
    }

    /// Whether a finish has its row to itself, and nothing has said what that row is.
    fn is_open_to_doubt(&self, finish: &FinishCell) -> bool {
        let (table, row, _) = self.cell_of(finish);
        !finish.is_vouched
            && self.reading.row_is(row).is_none()
            && table.times.len() == 1
            && table.runner.is_none()
    }

    /// The column of a finish's note or remark, unless that has been given a meaning.
    fn note_of(&self, finish: &FinishCell) -> Option<usize> {
        let (table, row, times) = self.cell_of(finish);
        let is_open = |column: usize| {
            !table.is_filtered_by(column)
                && !said(table, row, column).is_empty()
                && !table.has_meaning(row, column)
        };
        for column in table.with(Role::Note) {
            if !table.headings[column].is(List::Rank) && is_open(column) {
                return Some(column);
            }
        }
        let remark = said(table, row, times.index);
        (is_open(times.index) && status::note(remark) != Some(Says::Finished))
            .then_some(times.index)
    }

    /// A column in which the `usual` finishes agree, or that they all fill, and this one does not.
    fn odd_column(&self, finish: &FinishCell, usual: &[&FinishCell]) -> Option<usize> {
        let (table, row, _) = self.cell_of(finish);
        let study = &self.studies[finish.table as usize];
        let mut usual_rows = Vec::new();
        for other in usual {
            if other.table == finish.table {
                usual_rows.push(self.grid.row(other.place as usize));
            }
        }
        if usual_rows.len() < 2 {
            return None;
        }
        let mut columns = study.unexplained.clone();
        if let Some(game) = &table.game {
            columns.push(game.index);
        }
        columns.into_iter().find(|&column| {
            !table.is_filtered_by(column) && is_odd(&study.samples[column], row, &usual_rows)
        })
    }
}

fn is_odd(sample: &Sample, row: Row, usual_rows: &[Row]) -> bool {
    let is_a_summary = sample.is_of_many_runs() && !sample.is_wordy();
    let is_a_count = sample.heading.words.is(List::Aside) && sample.most(has_digit);
    let own = said_beside(row, sample.index);
    if is_a_summary || is_a_count || status::note(own) == Some(Says::Finished) {
        return false;
    }
    let mut usual = usual_rows.iter().map(|&row| said_beside(row, sample.index));
    if own.is_empty() {
        usual.all(|cell| {
            (has_digit(cell) && !sample.is_wordy()) || status::answer(cell) == Some(true)
        })
    } else {
        usual.all_equal_value().is_ok_and(|theirs| theirs != own)
    }
}

fn log_time(finish: &FinishCell) -> f64 {
    finish.time.seconds().ln()
}

/// The log time under which a finish is far out.
fn far_out_limit(usual: &[&FinishCell]) -> f64 {
    let middle = median(usual.iter().map(|finish| log_time(finish)));
    let distances = usual.iter().map(|finish| (log_time(finish) - middle).abs());
    let deviation = DEVIATION_PER_MEDIAN * median(distances);
    middle - LEAST_GAP.max(FAR_OUT * deviation)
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
    let count = values.len();
    let (below, &mut upper, _) = values.select_nth_unstable_by(count / 2, f64::total_cmp);
    if count % 2 == 1 {
        return upper;
    }
    let lower = below.iter().copied().reduce(f64::max);
    lower.unwrap_or(upper).midpoint(upper)
}
