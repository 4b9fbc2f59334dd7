//! One row, read by a plan.

use oddsmith_core::armageddon::Time;

use super::role::{is_by_day, is_relative};
use super::{Column, Plan, Role, Row, Says, Source, cell, status};
use crate::history::Clock;
use crate::import::order::Keyed;
use crate::message::quoted;
use crate::parse::date::{self, Moment};
use crate::parse::number::is_digits;
use crate::parse::time::{Flaw, Run};
use crate::parse::unit::{self, Unit};
use crate::parse::words::{List, Meaning, has_digit, is_letter, may_have_words};
use crate::{Diagnostic, Input, Result, error, require};

/// A finish needs a yes in such a column.
const ASKS: Role = Role::Flag(Says::Finished);

/// A row that is a run, or that only the rows around it can show not to be.
#[derive(Default)]
pub struct Entry {
    pub run: Keyed,
    /// The row's place in its grid.
    pub place: u32,
    /// In milliseconds, with the column that gives it. It is added once the times' spellings are settled.
    pub penalty: (u32, u16),
    pub doubt: Doubt,
    /// The column that raises the doubt or fails the run.
    pub cause: u16,
    /// Whether the row says that the run was finished.
    pub is_vouched: bool,
}

impl Entry {
    /// Its real time, or else its game time.
    pub fn time(&self) -> Option<Time> {
        self.run.attempt.times.real.or(self.run.attempt.times.game)
    }
}

/// Why a row's time may not be that of a finish. The later is the graver.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    #[default]
    None,
    /// A word such as "best" may be a note on a run, or the label of a summary.
    Label,
    /// An unknown word stands in place of its date or number.
    Stranger,
    MaybeReset,
    MaybeFailed,
    /// It is surely a summary.
    Summary,
}

impl Plan<'_> {
    /// The row's keys, and any doubt of whether it is a run.
    pub fn identify(&self, row: &Row) -> Entry {
        let mut moment = date::moment(self.cell(row, Role::Date), true);
        if let Some(Moment {
            clock: clock @ None,
            ..
        }) = &mut moment
        {
            *clock = date::clock(self.cell(row, Role::TimeOfDay));
        }
        let run = Keyed {
            moment,
            number: cell::number(self.cell(row, Role::Number)),
            ..Keyed::default()
        };
        let worded = row
            .filled()
            .filter(|(_, cell)| !run.has_key() && (may_have_words(cell) || *cell == "="));
        let doubts = worded.map(|(column, cell)| (self.doubt(row, column, cell), column as u16));
        let (doubt, cause) = doubts.max().unwrap_or_default();
        Entry {
            run,
            place: row.place as u32,
            doubt,
            cause,
            ..Entry::default()
        }
    }

    /// What a cell says of whether a row without a date or a number is a summary.
    fn doubt(&self, row: &Row, column: usize, cell: &str) -> Doubt {
        let (role, heading) = (self.role(column), self.block.headings.get(column));
        let is_name = matches!(role, Role::Runner | Role::Name | Role::MaybeName);
        let remark = if role == Role::Times {
            cell::split(cell).1
        } else {
            ""
        };
        let is_free = heading.is_none_or(|heading| !heading.is_usual());
        let leads = is_free && column < self.main.index && column == row.first().0;
        let is_for_keys =
            matches!(role, Role::Date | Role::Number) || self.block.grid.is_a_list() && leads;
        let words = if is_for_keys {
            Meaning::of_words(cell)
        } else {
            Meaning::default()
        };
        let is_a_word = cell.starts_with(is_letter) || cell.starts_with(['#', '=']);
        match (
            role,
            cell::label(if remark.is_empty() { cell } else { remark }),
        ) {
            _ if words.is(List::StandIn) || is_for_keys && is_relative(cell) => Doubt::None,
            _ if words.is_any(&cell::LABELS) && !is_name => Doubt::Summary,
            _ if is_for_keys && is_a_word && !is_name && !status::is_known(cell) => Doubt::Stranger,
            (_, None) if Meaning::of_words(remark).is(List::Statistic) => Doubt::Stranger,
            (Role::Status | Role::Unit, _) | (_, None) => Doubt::None,
            _ if self.is_in_a_box(row, column) || is_name && List::GivenName.has(cell) => {
                Doubt::None
            }
            (_, Some(List::Record)) if !remark.is_empty() => Doubt::None,
            (_, Some(List::Record)) if leads && !is_name => Doubt::Stranger,
            (_, Some(List::Statistic)) => Doubt::Summary,
            _ if leads || is_name || role == Role::Times && remark.is_empty() => Doubt::Summary,
            _ => Doubt::Label,
        }
    }

    /// A box of totals beside the table labels its own figures.
    fn is_in_a_box(&self, row: &Row, column: usize) -> bool {
        let is_unheaded = self
            .block
            .headings
            .get(column)
            .is_none_or(|heading| heading.text.is_empty());
        let is_apart = is_unheaded && column > self.main.index && row.cell(column - 1).is_empty();
        has_digit(row.cell(column + 1)) && (is_apart || self.role(column) == Role::Aside)
    }

    /// Gives an entry its result. A fault in one clock leaves the other, and is returned.
    pub fn read(&self, row: &Row, entry: &mut Entry) -> Result<Option<(Clock, Diagnostic)>> {
        let (main, width) = (self.main.index, self.block.headings.len());
        let is_too_wide = width > 0 && !row.cell(width).is_empty() && is_digits(row.cell(main + 1));
        require!(
            !is_too_wide || self.block.grid.source != Source::Separated(b','),
            "comma-in-a-number"
        );
        let (mut verdict, mut fault, mut has_bad_news) = ((Says::Nothing, 0), None, false);
        for (column, cell) in row.filled() {
            let mut says = self.hear(row, column, cell)?;
            if let Some(times) = self.times().find(|times| times.index == column) {
                let ((value, remark), clock) = (cell::split(cell), times.heading.clock());
                says = if has_digit(cell) {
                    status::remark(remark)
                } else {
                    status::note(cell)
                };
                match self.run(value, [remark, self.cell(row, Role::Unit)], times) {
                    Ok(Run::Failed) => says = Says::Failed,
                    Ok(run) => *entry.run.attempt.times.on_mut(clock) = run.time(),
                    Err(error) => {
                        (says, fault) = (status::note(cell), fault.or(Some((clock, error))))
                    }
                }
            }
            has_bad_news |= Says::Nothing < says && says < Says::Finished;
            match says {
                // csTimer's + says that the time includes it. Two columns may give one penalty.
                Says::Penalty(_) if row.cell(main).ends_with('+') => {}
                Says::Penalty(millis) => entry.penalty = entry.penalty.max((millis, column as u16)),
                _ => verdict = verdict.max((says, column as u16)),
            }
        }

        let ((says, column), has_time) = (verdict, entry.time().is_some());
        let is_undated = || !entry.run.has_key() && self.roles.contains(&Role::Date);
        let unclear = || error!("unclear-note", text = quoted(row.cell(column.into())));
        match says {
            Says::MaybeFailed if has_time => {
                (entry.doubt, entry.cause) = (Doubt::MaybeFailed, column)
            }
            Says::MaybeReset if has_time => {
                (entry.doubt, entry.cause) = (Doubt::MaybeReset, column)
            }
            // Among dated rows, one with nothing but such a note may be a footnote to another.
            Says::MaybeFailed if is_undated() => return Err(unclear()),
            Says::Failed | Says::NotedFailure | Says::MaybeFailed => {
                (entry.run.attempt, entry.cause) = (Run::Failed.into(), column);
            }
            Says::Reset | Says::NotedReset => entry.run.attempt = Run::Reset.into(),
            _ if !has_time => fault
                .take()
                .map_or_else(|| self.check_no_time(row), |fault| Err(fault.1))?,
            Says::Unclear => return Err(unclear()),
            Says::Finished => entry.is_vouched = !has_bad_news,
            _ if self.roles.contains(&ASKS) => {
                let column = self.column(ASKS).map_or(self.main.title(), Column::title);
                return Err(error!("no-answer", column));
            }
            _ => {}
        }
        Ok(fault.filter(|_| entry.time().is_some()))
    }

    /// What a cell beside the times says of its row's run.
    fn hear(&self, row: &Row, column: usize, cell: &str) -> Result<Says> {
        let (role, heading) = (self.role(column), || &self.columns[column].heading);
        let is_a_word = cell.starts_with(char::is_alphabetic) && cell.len() > 2;
        let is_in_a_box = || !self.block.headings.is_empty() && self.is_in_a_box(row, column);
        let says = match role {
            Role::Note if !cell::is_reference(cell) && !is_in_a_box() => Some(status::note(cell)),
            Role::Status if is_a_word || heading().is(List::Status) => status::status(cell),
            // A column that is not headed as the status may also hold a place or a score.
            Role::Status => status::status(cell).or(Some(Says::Nothing)),
            // Under `Reset at`, any place is a yes.
            Role::Flag(asked) => {
                status::flag(cell, asked).or(heading().words.is(List::At).then_some(asked))
            }
            Role::Penalty => status::penalty(cell, heading().unit),
            Role::MaybeName | Role::Number if is_a_word => {
                status::plain_ending(cell).or(Some(Says::Nothing))
            }
            _ => Some(Says::Nothing),
        };
        let has_time = || {
            self.peers
                .iter()
                .chain([&self.main.index])
                .any(|&at| has_digit(row.cell(at)))
        };
        let is_harmless = matches!(says, Some(Says::Nothing | Says::Finished));
        if let Some(says) =
            says.filter(|_| is_harmless || !(self.shared.contains(&column) && has_time()))
        {
            return Ok(says);
        }
        let (text, column) = (quoted(cell), self.columns[column].title());
        Err(match role {
            _ if says.is_some() => error!("whose-status", text, column),
            Role::Status => error!("not-a-status", text, column),
            Role::Penalty => error!("not-a-penalty", text, column),
            _ => error!("not-an-answer", text, column),
        })
    }

    /// The result in a column of times. What stands `beside` it may be its unit.
    fn run(&self, value: &str, beside: [&str; 2], times: &Column) -> Result<Run> {
        let unit = beside
            .into_iter()
            .find_map(Unit::named)
            .or(self.unit(times));
        let flaw = match unit::read(value, unit) {
            Ok(run) if !is_by_day(value) || unit.is_some() => return Ok(run),
            result => result.err().unwrap_or(Flaw::Spelling),
        };
        let (text, setting) = (quoted(value), Input::Unit);
        let times = value
            .split(' ')
            .filter(|part| cell::has_colon(part) && cell::is_time(part))
            .count();
        Err(match flaw {
            _ if is_by_day(value) => error!("time-of-day", text, setting),
            Flaw::Spelling if value == "-1" => error!("minus-one", setting),
            Flaw::TooLong if is_digits(value) && unit.is_none() => {
                error!("large-numbers", text, setting)
            }
            _ if value.contains("1899") || value.contains("1900 ") => error!("made-a-date", text),
            _ if times > 1 => error!("several-times", text),
            _ => flaw.of(value),
        })
    }

    /// Refuses a row whose time has slipped into a column of words.
    fn check_no_time(&self, row: &Row) -> Result<()> {
        for (heading, (&role, cell)) in self
            .block
            .headings
            .iter()
            .zip(self.roles.iter().zip(&row.cells))
        {
            let holds_words =
                matches!(role, Role::Note | Role::Number | Role::Date) && heading.is_usual();
            let is_lost = holds_words && cell::has_colon(cell) && cell::is_time(cell);
            let is_fine = !is_lost || !row.cell(self.main.index).is_empty();
            require!(
                is_fine,
                "time-out-of-place",
                text = quoted(cell),
                column = self.main.title()
            );
        }
        Ok(())
    }
}
