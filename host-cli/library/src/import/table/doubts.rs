//! Rows that only the rows around them show to be runs, failures or summaries.

use itertools::Itertools;
use oddsmith_core::armageddon::Time;

use super::{Column, Doubt, Entry, Kind, Plan, Role, Row, cell, status};
use crate::message::quoted;
use crate::parse::date;
use crate::parse::time::decimals;
use crate::parse::words::{List, Meaning};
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
        let is_sure = |entry: &Entry| {
            if has_keys {
                entry.run.has_key()
            } else {
                entry.doubt < Doubt::Label
            }
        };
        let (last, mut are_keyed, mut step) = (entries.iter().rposition(is_sure), has_keys, 1.0);
        let (mut sum, mut count, mut best, mut worst) = (0.0, 0.0, f64::INFINITY, 0.0);
        for (place, entry) in entries.iter_mut().enumerate() {
            let Some(time) = entry.time() else { continue };
            let (seconds, is_last) = (time.seconds(), Some(place) > last);
            step = 0.1_f64.powi(decimals(time) as i32).min(step);
            // A spreadsheet may round a mean to the last digit that the times have.
            let is = |other: f64| count > 1.0 && (other - seconds).abs() < 0.999 * step;
            let notes = self
                .columns
                .get(usize::from(entry.cause))
                .map_or(&[][..], |own| &own.cells);
            let is_common = |note: &str| {
                notes
                    .iter()
                    .filter(|other| other.0 == note)
                    .nth(1)
                    .is_some()
            };
            let sums_up = is(sum / count) || is(best) || is(worst);
            let is_tiny = count > 1.0 && 2.0 * seconds < best;
            let is_summary = match entry.doubt {
                _ if entry.run.has_key() => false,
                _ if (has_keys || count > 2.0) && is(sum) => true,
                Doubt::Stranger if is_tiny || is_last && is(best) => true,
                // "Best" is a note on a run if the time is a new record, or if another run has that note.
                Doubt::Label if !is_last || !(best..=worst).contains(&seconds) => false,
                Doubt::Label if is_common(self.cause(entry)) => false,
                Doubt::Label if are_keyed || sums_up => true,
                Doubt::Label | Doubt::Stranger => {
                    return Err(self.blame(
                        entry,
                        error!("run-or-summary", text = quoted(self.cause(entry))),
                    ));
                }
                // Where other rows lack a date too, a run at the mean is no surprise.
                _ if !(are_keyed && is_last && (sums_up || is_tiny)) => false,
                _ => return Err(self.blame(entry, error!("run-or-mean", time))),
            };
            if is_summary {
                entry.doubt = Doubt::Summary;
            } else {
                (sum, count, are_keyed) =
                    (sum + seconds, count + 1.0, are_keyed && entry.run.has_key());
                (best, worst) = (seconds.min(best), seconds.max(worst));
            }
        }
        Ok(())
    }

    /// A note such as "gave up" is of the run if its time is far under the others.
    pub fn find_failures(&self, entries: &mut [Entry]) -> Result<()> {
        let others = entries
            .iter()
            .filter(|entry| entry.doubt < Doubt::MaybeReset);
        let least = others
            .filter_map(Entry::time)
            .min()
            .map_or(0.0, |best| FAR_UNDER * best.seconds());
        for entry in entries
            .iter_mut()
            .filter(|entry| entry.doubt >= Doubt::MaybeReset)
        {
            if entry.time().map(Time::seconds) >= Some(least) {
                return Err(self.blame(
                    entry,
                    error!("unclear-note", text = quoted(self.cause(entry))),
                ));
            }
            entry.run.attempt.failed = entry.doubt == Doubt::MaybeFailed;
            entry.run.attempt.times = Default::default();
        }
        Ok(())
    }

    /// Nothing beside the fastest time is ignored on trust, if the runs that lack it are far slower.
    pub fn check_fastest(&self, entries: &[Entry], takes_all: bool) -> Result<()> {
        let finishes = entries
            .iter()
            .filter_map(|entry| Some((entry.time()?, entry)));
        let fastest = finishes
            .k_smallest_by_key(COMPARED, |run| (run.0, run.1.place))
            .collect_vec();
        let Some(&(time, suspect)) = fastest.first().filter(|run| !run.1.is_vouched) else {
            return Ok(());
        };
        let follows_a_gap =
            |at: usize| fastest[at - 1].0.seconds() < FAR_UNDER * fastest[at].0.seconds();
        let rows = fastest
            .iter()
            .map(|(_, entry)| self.row_of(entry))
            .collect_vec();
        let columns = 0..rows[0].cells.len().max(self.columns.len());
        for column in
            columns.filter(|&column| matches!(self.role(column), Role::Note | Role::Times))
        {
            let marks = rows.iter().map(|row| self.mark(row, column)).collect_vec();
            if self
                .first_of_the_rest(column, &marks, takes_all)
                .is_some_and(follows_a_gap)
            {
                let own = self
                    .columns
                    .get(column)
                    .filter(|own| !own.heading.text.is_empty());
                let error = match (
                    marks[0],
                    own.filter(|_| column != self.main.index).map(Column::title),
                ) {
                    ("", Some(column)) => error!("far-under-without", time, column),
                    (text, Some(column)) => {
                        error!("far-under-with", time, text = quoted(text), column)
                    }
                    (text, None) => error!("far-under", time, text = quoted(text)),
                };
                return Err(self.blame(suspect, error));
            }
        }
        Ok(())
    }

    /// The place of the first run that a column's marks, from the fastest run on, set apart from that one.
    fn first_of_the_rest(&self, column: usize, marks: &[&str], takes_all: bool) -> Option<usize> {
        let next = marks.iter().position(|mark| *mark != marks[0])?;
        let blanks = marks.iter().positions(|mark| mark.is_empty()).collect_vec();
        // A finish has its splits' times and its tick.
        let is_expected =
            self.role(column) == Role::Times || status::answer(marks[next]) == Some(true);
        let says_how_far =
            marks.len() > next + 1 && marks[next..].iter().all_equal() && !is_expected;
        match self
            .columns
            .get(column)
            .filter(|own| column != self.main.index && !own.heading.is(List::Note))
        {
            _ if marks[0].is_empty() => {
                (is_expected && 2 * blanks.len() < marks.len()).then_some(next)
            }
            _ if 3 * blanks.len() >= marks.len() => Some(blanks[0]),
            Some(own) if always_differs(own) => says_how_far.then_some(next),
            Some(_) if takes_all => None,
            _ => Some(next),
        }
    }

    /// What a cell holds that nothing explains.
    fn mark<'g>(&self, row: &Row<'g>, column: usize) -> &'g str {
        let is_aside = self
            .block
            .headings
            .get(column)
            .is_some_and(|heading| heading.words.is(List::Aside));
        let is_a_count = is_aside && row.cell(column).starts_with(char::is_numeric);
        let mark = if column == self.main.index {
            cell::split(row.cell(column)).1
        } else {
            row.cell(column)
        };
        let is_nothing =
            Meaning::of(mark).is_any(&[List::NoTime, List::StandIn]) || cell::is_reference(mark);
        if is_nothing || is_a_count && column != self.main.index {
            ""
        } else {
            mark
        }
    }

    /// Refuses the splits of one run: each has a label of its own, and they only grow or have a total.
    pub fn check_not_splits(&self, entries: &[Entry], has_total: bool) -> Result<()> {
        let times = entries.iter().filter_map(Entry::time).map(Time::seconds);
        let doubles = times.clone().next_back() > times.clone().next().map(|first| 2.0 * first);
        let grows = entries.len() > 2 && times.is_sorted_by(|a, b| a < b) && doubles;
        let may_be_splits = (has_total || grows) && !self.roles.contains(&Role::Date);
        for column in self
            .columns
            .iter()
            .filter(|column| entries.len() > 1 && !column.heading.is_usual())
        {
            let may_count = !column.heading.text.is_empty();
            let is_label = |kind| {
                matches!(kind, Kind::Words | Kind::Figures) || may_count && kind == Kind::Whole
            };
            let are_labels =
                column.cells.iter().all(|&(_, kind)| is_label(kind)) && !column.has_repeats();
            let is_likely =
                column.heading.is(List::Segment) || may_be_splits && column.index < self.main.index;
            require!(
                !are_labels || !is_likely,
                "rows-are-splits",
                setting = Input::Select
            );
        }
        Ok(())
    }

    /// Refuses a column that may show the newest run to be first, where none surely gives the order.
    pub fn check_not_reversed(&self, entries: &[Entry]) -> Result<()> {
        let has_keys = entries.iter().any(|entry| entry.run.has_key());
        let title = Meaning::of_words(&self.block.titles());
        require!(
            has_keys || !title.is(List::Newest) || !title.is(List::First),
            "title-says-reversed"
        );
        let is_unread =
            |column: &&Column| matches!(self.role(column.index), Role::Note | Role::Times);
        for column in self.columns.iter().filter(|_| !has_keys).filter(is_unread) {
            let is_main = column.index == self.main.index;
            let cells = column
                .filled
                .iter()
                .map(|cell| if is_main { cell::split(cell).1 } else { cell });
            let cells = cells.filter(|cell| Kind::of(cell) != Kind::Decimal);
            let dates = cells.filter_map(|cell| date::moment(cell, true));
            let days = |reading: usize| {
                dates
                    .clone()
                    .filter_map(move |date| date.days[reading])
                    .dedup()
            };
            let go_back =
                |reading| days(reading).count() > 2 && days(reading).is_sorted_by(|a, b| a > b);
            let may_count =
                column.role == Role::Times && (column.index == 0 || column.heading.name == "id");
            let numbers = column.numbers().filter(|_| may_count && !is_main);
            let count_down =
                numbers.is_some_and(|all| all.len() > 1 && all.is_sorted_by(|a, b| a > b));
            require!(
                !count_down && !go_back(0) && !go_back(1),
                "maybe-reversed",
                column = column.title()
            );
        }
        Ok(())
    }
}

/// Figures and scrambles differ from run to run, but a distance should not.
fn always_differs(column: &Column) -> bool {
    let is_figure = |cell: &str| cell.starts_with(|c: char| c.is_numeric() || c == '+' || c == '-');
    column.heading.words.is(List::Aside)
        || column.most(is_figure) && !column.heading.is(List::Event)
}
