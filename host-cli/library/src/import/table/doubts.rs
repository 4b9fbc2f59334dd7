//! Rows that only the rows around them show to be runs, failures or summaries.

use itertools::Itertools;
use oddsmith_core::armageddon::Time;

use super::{Column, Doubt, Entry, Kind, Plan, Role, Row, cell, status};
use crate::message::quoted;
use crate::parse::time::{Run, decimals};
use crate::parse::words::List;
use crate::{Diagnostic, Input, Result, error, require};

/// A time under this share of another may not be that of a whole run.
pub const FAR_UNDER: f64 = 0.9;
/// The fastest run is compared with this many of the next.
const COMPARED: usize = 200;

impl<'p> Plan<'p> {
    pub fn row_of(&self, entry: &Entry) -> Row<'p> {
        self.block.grid.row(entry.place as usize)
    }

    /// The cell that raised an entry's doubt.
    pub fn cause(&self, entry: &Entry) -> &'p str {
        self.row_of(entry).cell(entry.cause.into())
    }

    pub fn blame(&self, entry: &Entry, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.at(self.block.grid.place(self.row_of(entry).line))
    }

    /// Finds the rows that sum up those above. They have no key, and hold a sum, a mean or a record.
    pub fn find_summaries(&self, entries: &mut [Entry]) -> Result<()> {
        let has_keys = entries.iter().any(|entry| entry.run.has_key());
        let is_sure = |entry: &Entry| if has_keys { entry.run.has_key() } else { entry.doubt < Doubt::Label };
        let (last, mut are_keyed) = (entries.iter().rposition(is_sure), has_keys);
        let (mut sum, mut count, mut best, mut worst) = (0.0, 0.0, f64::INFINITY, 0.0);
        for (place, entry) in entries.iter_mut().enumerate() {
            let Some(time) = entry.time() else { continue };
            let (seconds, is_last) = (time.seconds(), Some(place) > last);
            let (step, cause) = (0.1_f64.powi(decimals(time) as i32), usize::from(entry.cause));
            let is = |other: f64| count > 1.0 && (other - seconds).abs() < 0.999 * step;
            let notes = self.columns.get(cause).into_iter().flat_map(|own| &own.cells);
            let is_common = || notes.clone().filter(|note| note.0 == self.cause(entry)).count() > 1;
            let is_summary = match entry.doubt {
                _ if entry.run.has_key() => false,
                _ if has_keys && is(sum) => true,
                Doubt::Stranger if count > 1.0 && 2.0 * seconds < best => true,
                // "Best" is a note on a run if the time is a new record, or if another run has that note.
                Doubt::Label if place > 0 && !(is_last && (best..=worst).contains(&seconds)) => false,
                Doubt::Label if place == 0 && cause >= self.main.index || is_common() => false,
                Doubt::Label if place > 0 && (are_keyed || is(sum / count) || is(best) || is(worst)) => true,
                Doubt::Label | Doubt::Stranger => {
                    return Err(self.blame(entry, error!("run-or-summary", text = quoted(self.cause(entry)))));
                }
                // Where other rows lack a date too, a run at the mean is no surprise.
                _ if !(are_keyed && is_last && is(sum / count)) => false,
                _ => return Err(self.blame(entry, error!("run-or-mean", time))),
            };
            if is_summary {
                entry.doubt = Doubt::Summary;
            } else {
                (sum, count, are_keyed) = (sum + seconds, count + 1.0, are_keyed && entry.run.has_key());
                (best, worst) = (seconds.min(best), seconds.max(worst));
            }
        }
        Ok(())
    }

    /// A note such as "gave up" is of the run if its time is far under the others.
    pub fn find_failures(&self, entries: &mut [Entry]) -> Result<()> {
        let others = entries.iter().filter(|entry| entry.doubt != Doubt::MaybeFailed);
        let least = others.filter_map(Entry::time).min().map_or(0.0, |best| FAR_UNDER * best.seconds());
        for entry in entries.iter_mut().filter(|entry| entry.doubt == Doubt::MaybeFailed) {
            if entry.time().map(Time::seconds) >= Some(least) {
                return Err(self.blame(entry, error!("unclear-note", text = quoted(self.cause(entry)))));
            }
            entry.run.attempt = Run::Failed.into();
        }
        Ok(())
    }

    /// Nothing beside the fastest time is ignored on trust, if the runs that lack it are far slower.
    pub fn check_fastest(&self, entries: &[Entry], takes_all: bool) -> Result<()> {
        let finishes = entries.iter().filter_map(|entry| Some((entry.time()?, entry)));
        let fastest = finishes.k_smallest_by_key(COMPARED, |run| (run.0, run.1.place)).collect_vec();
        let Some(&(time, suspect)) = fastest.first().filter(|run| !run.1.is_vouched) else { return Ok(()) };
        let rows = fastest.iter().map(|(_, entry)| self.row_of(entry)).collect_vec();
        for column in 0..rows[0].cells.len().max(self.columns.len()) {
            let own = self.columns.get(column);
            let marks = rows.iter().map(|row| self.mark(row, column)).collect_vec();
            let Some(next) = marks.iter().position(|mark| *mark != marks[0]) else { continue };
            let blanks = marks.iter().positions(|mark| mark.is_empty()).collect_vec();
            // A finish has its splits' times and its tick. Counts differ, unless they say how far a run got.
            let is_expected = self.role(column) == Role::Times || status::answer(marks[next]) == Some(true);
            let says_how_far = marks.len() > next + 1 && marks[next..].iter().all_equal();
            let other = match own {
                _ if marks[0].is_empty() => (is_expected && 2 * blanks.len() < marks.len()).then_some(next),
                _ if 3 * blanks.len() >= marks.len() => Some(blanks[0]),
                Some(own) if own.spelling.is_some() => (says_how_far && !is_expected).then_some(next),
                _ => (!takes_all || own.is_none_or(|own| own.heading.is(List::Note))).then_some(next),
            };
            if other.is_some_and(|other| time.seconds() < FAR_UNDER * fastest[other].0.seconds()) {
                let title = own.filter(|own| !own.heading.text.is_empty() && column != self.main.index);
                let error = match (marks[0], title.map(Column::title)) {
                    ("", Some(column)) => error!("far-under-without", time, column),
                    (text, Some(column)) => error!("far-under-with", time, text = quoted(text), column),
                    (text, None) => error!("far-under", time, text = quoted(text)),
                };
                return Err(self.blame(suspect, error));
            }
        }
        Ok(())
    }

    /// What a cell holds that nothing explains.
    fn mark<'g>(&self, row: &Row<'g>, column: usize) -> &'g str {
        let is_explained = self.columns.get(column).is_some_and(|own| own.heading.words.is(List::Aside));
        let mark = match self.role(column) {
            _ if self.times().any(|times| times.index == column) => cell::split(row.cell(column)).1,
            Role::Note | Role::Times if !is_explained => row.cell(column),
            _ => "",
        };
        if cell::is_reference(mark) || List::NoTime.has(mark) || List::StandIn.has(mark) { "" } else { mark }
    }

    /// Refuses rows that a column shows to be the splits of one run, or perhaps runs with the newest first.
    pub fn check_rows(&self, entries: &[Entry], has_total: bool) -> Result<()> {
        let times = entries.iter().filter_map(Entry::time).map(Time::seconds);
        let doubles = times.clone().next_back() > times.clone().next().map(|first| 2.0 * first);
        let may_be_splits = has_total || entries.len() > 2 && times.is_sorted_by(|a, b| a < b) && doubles;
        let is_dated = self.roles.contains(&Role::Date);
        let is_keyed = is_dated || self.roles.contains(&Role::Number);
        for column in self.columns.iter().filter(|own| self.role(own.index) == Role::Note) {
            let are_labels = column.cells.iter().all(|(_, kind)| matches!(kind, Kind::Words | Kind::Figures));
            let leads = column.index < self.main.index && !column.heading.is(List::Note) && !is_dated;
            let are_splits = are_labels && (column.heading.is(List::Segment) || leads && may_be_splits);
            let is_fine = !are_splits || column.has_repeats() || entries.len() < 2;
            require!(is_fine, "rows-are-splits", setting = Input::Select);
            let may_count = (column.index == 0 || column.heading.name == "id") && column.role == Role::Times;
            let falls = column.numbers().is_some_and(|all| all.len() > 1 && all.is_sorted_by(|a, b| a > b));
            require!(!may_count || !falls || is_keyed, "maybe-run-numbers", column = column.title());
        }
        Ok(())
    }
}
