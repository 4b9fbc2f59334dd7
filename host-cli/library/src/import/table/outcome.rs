//! The runs that one row holds, by a reading.

use std::ops::Range;

use oddsmith_core::armageddon::Time;

use super::reading::{Column, Reading, Table};
use crate::history::{Attempt, Clock};
use crate::import::cell;
use crate::import::grid::{Look, MAX_COLUMNS, Row};
use crate::import::options::RowIs;
use crate::import::role::Role;
use crate::import::status::{self, Says};
use crate::parse::number::is_digits;
use crate::parse::time::{self, DAY, Flaw, HOUR, MINUTE, Run};
use crate::parse::typed::Spelling;
use crate::parse::unit::{self, Unit};
use crate::parse::words::has_digit;

/// One run of a row.
#[derive(Clone, Copy, Default)]
pub struct Outcome<'t> {
    pub attempt: Attempt,
    /// The column of its time.
    pub column: usize,
    /// Whether the row says that the run was finished.
    pub is_vouched: bool,
    /// The columns that failed it, and that gave it a penalty.
    pub failed_by: Option<usize>,
    pub penalized_by: Option<usize>,
    /// A clock whose cell is unclear, though the other has a time.
    pub unclear_clock: Option<&'t Column>,
}

impl Outcome<'_> {
    /// Its real time, or else its game time.
    pub fn time(&self) -> Option<Time> {
        self.attempt.times.real.or(self.attempt.times.game)
    }
}

/// A run, or the column whose cell the reading does not explain.
pub type Found<'t> = Result<Outcome<'t>, &'t Column>;

/// What the columns beside the times say of a row.
#[derive(Clone, Copy, Default)]
struct Verdict<'t> {
    /// The gravest thing said, and the column that says it.
    ending: Option<(Says, usize)>,
    penalty: Option<(Time, &'t Column)>,
    is_vouched: bool,
    unclear: Option<&'t Column>,
}

impl Reading {
    /// A row's runs, from the oldest on.
    pub fn runs_in<'t>(&self, table: &'t Table, row: Row<'t>) -> impl Iterator<Item = Found<'t>> {
        let row_is = self.row_is(row);
        let is_one_run = table.is_in_parts() || row_is.is_some_and(|is| is != RowIs::Run);
        let count = if is_one_run { 1 } else { table.times.len() };
        let shared = (count > 1 && !table.judges_each_run()).then(|| table.judged(row));
        table.times.iter().take(count).filter_map(move |column| {
            let verdict = match row_is {
                Some(RowIs::NoRun) => return None,
                Some(RowIs::Failed) => Verdict::ending(Says::Failed, column.index),
                Some(RowIs::Reset) => Verdict::ending(Says::Reset, column.index),
                _ if count == 1 => table.verdict(row, 0..MAX_COLUMNS),
                _ => match shared {
                    None => table.verdict(row, table.after(column.index)),
                    Some((judged, verdict)) if judged == column.index || verdict.is_no_run() => {
                        verdict
                    }
                    Some(_) => Verdict::default(),
                },
            };
            if verdict.is_no_run() {
                return None;
            }
            table.run(row, column, verdict).transpose()
        })
    }
}

impl Verdict<'_> {
    fn ending(says: Says, column: usize) -> Self {
        let ending = Some((says, column));
        Self {
            ending,
            ..Self::default()
        }
    }

    fn is_no_run(&self) -> bool {
        matches!(self.ending, Some((Says::NoRun, _)))
    }
}

/// Of two things that a row says, the one with the higher number holds.
fn gravity(says: Says) -> u8 {
    match says {
        Says::NoRun => 3,
        Says::Failed => 2,
        Says::Reset => 1,
        _ => 0,
    }
}

impl Table {
    pub fn is_in_parts(&self) -> bool {
        self.times
            .first()
            .is_some_and(|column| column.role == Role::Part)
    }

    /// Whether a row has anything like a time.
    pub fn is_timed(&self, row: Row) -> bool {
        self.clocks()
            .any(|column| has_digit(row.cell(column.index)))
    }

    /// Whether each of a row's runs has its own status or penalty after it: `Run 1, Penalty, Run 2, Penalty`.
    fn judges_each_run(&self) -> bool {
        let ends = [&self.times[0], &self.times[self.times.len() - 1]].map(|column| column.index);
        let between = ends[0].min(ends[1])..ends[0].max(ends[1]);
        self.others
            .iter()
            .any(|column| column.role.judges() && between.contains(&column.index))
    }

    /// The columns from one of times up to the next.
    fn after(&self, column: usize) -> Range<usize> {
        let later = self
            .times
            .iter()
            .map(|other| other.index)
            .filter(|&other| other > column);
        column..later.min().unwrap_or(MAX_COLUMNS)
    }

    /// One status beside several runs is of the first that has no time, or else of the last.
    fn judged(&self, row: Row) -> (usize, Verdict<'_>) {
        let untimed = self
            .times
            .iter()
            .find(|column| !has_digit(row.cell(column.index)));
        let column = untimed.unwrap_or(&self.times[self.times.len() - 1]);
        (column.index, self.verdict(row, 0..MAX_COLUMNS))
    }

    /// What a row's cells in these `columns` say.
    fn verdict(&self, row: Row, columns: Range<usize>) -> Verdict<'_> {
        let mut verdict = Verdict::default();
        // What a note only starts with, or speaks of, counts for less than a status.
        let mut noted = None;
        let mut is_stated_finished = false;
        for column in self
            .others
            .iter()
            .filter(|column| columns.contains(&column.index) && column.role != Role::Best)
        {
            let is_a_note =
                column.role == Role::Note && column.meanings.of(row.cell(column.index)).is_none();
            match self.hear(row, column) {
                Some(Says::Finished) if is_a_note => verdict.is_vouched = true,
                Some(Says::Finished) => is_stated_finished = true,
                // Two columns may give one penalty.
                Some(Says::Penalty(time)) if verdict.penalty.is_none_or(|other| other.0 < time) => {
                    verdict.penalty = Some((time, column));
                }
                Some(says) if is_a_note && says.is_ending() => {
                    noted = noted.or(Some((says, column)))
                }
                Some(says)
                    if gravity(says) > verdict.ending.map_or(0, |other| gravity(other.0)) =>
                {
                    verdict.ending = Some((says, column.index));
                }
                Some(_) => {}
                None if verdict
                    .unclear
                    .is_some_and(|other| other.role != Role::Note) => {}
                None => verdict.unclear = Some(column),
            }
        }
        if is_stated_finished && self.is_timed(row) {
            verdict.is_vouched = true;
            verdict.unclear.take_if(|column| column.role == Role::Note);
            if let Some((_, column)) = noted.take() {
                match column.meanings.other {
                    Some(says) if gravity(says) > 0 => noted = Some((says, column)),
                    Some(_) => {}
                    None => verdict.unclear = Some(column),
                }
            }
        }
        verdict.ending = verdict
            .ending
            .or(noted.map(|(says, column)| (says, column.index)));
        verdict
    }

    /// What a cell beside the times says of its row.
    fn hear(&self, row: Row, column: &Column) -> Option<Says> {
        let cell = row.cell(column.index);
        if let Some(says) = column.meanings.of(cell) {
            return Some(says);
        }
        let says = match column.role {
            // A finish needs a yes.
            Role::Finished if cell.is_empty() && self.is_timed(row) => None,
            role if cell.is_empty() || !role.judges() => Some(Says::Nothing),
            Role::Status => status::status(cell),
            Role::Penalty => status::penalty(cell, column.unit),
            Role::PaidPenalty => status::penalty(cell, column.unit).or(Some(Says::Nothing)),
            Role::Note if !self.is_timed(row) && status::is_mishap(cell) => Some(Says::Failed),
            role => match role.asks() {
                // Where the time is missing, any mark under `DNF` is a yes.
                Some(asked) if asked.is_ending() && !self.is_timed(row) => {
                    status::flag(cell, asked).or(Some(asked))
                }
                Some(asked) => status::flag(cell, asked),
                None => status::note(cell),
            },
        };
        says.or(column.meanings.other)
    }

    /// The run that has its time in `column`, unless there is none.
    fn run<'t>(
        &'t self,
        row: Row,
        column: &'t Column,
        verdict: Verdict<'t>,
    ) -> Result<Option<Outcome<'t>>, &'t Column> {
        let mut outcome = Outcome {
            column: column.index,
            is_vouched: verdict.is_vouched,
            ..Outcome::default()
        };
        let mut ending = verdict.ending;
        let mut is_no_run = false;
        for clock in [column].into_iter().chain(&self.game) {
            let says = match clock.role {
                Role::Part => self.sum_of_parts(row),
                _ => self.result(row, clock).ok_or(clock),
            };
            match says {
                Ok(Says::Time(time)) => *outcome.attempt.times.on_mut(clock.clock()) = Some(time),
                Ok(Says::Failed) => ending = Some((Says::Failed, clock.index)),
                Ok(Says::NoRun) => is_no_run |= clock.index == column.index,
                Ok(_) => {}
                Err(unclear) => outcome.unclear_clock = outcome.unclear_clock.or(Some(unclear)),
            }
        }

        if let Some((says, cause)) = ending {
            let failed = says == Says::Failed;
            return Ok(Some(Outcome {
                attempt: Attempt {
                    failed,
                    ..Attempt::default()
                },
                column: column.index,
                failed_by: failed.then_some(cause),
                ..Outcome::default()
            }));
        }
        let has_time = outcome.time().is_some();
        if is_no_run && !has_time {
            return Ok(None);
        }
        if let Some(unclear) = verdict
            .unclear
            .or(outcome.unclear_clock.filter(|_| !has_time))
        {
            return Err(unclear);
        }
        // csTimer's + says that the time includes the penalty.
        if let Some((penalty, cause)) = verdict.penalty
            && has_time
            && !row.cell(column.index).ends_with('+')
        {
            outcome.penalized_by = Some(cause.index);
            let times = &mut outcome.attempt.times;
            for time in [&mut times.real, &mut times.game].into_iter().flatten() {
                if cause.role != Role::PaidPenalty {
                    *time = add(*time, penalty).ok_or(cause)?;
                }
            }
        }
        Ok(Some(outcome))
    }

    /// What a cell under the times holds: a time, a failure, a reset, or no run.
    pub fn result(&self, row: Row, column: &Column) -> Option<Says> {
        let cell = row.cell(column.index);
        if let Some(says) = column.meanings.of(cell) {
            return self.result_as(says, row, column);
        }
        let own = match row.look(column.index) {
            Look::Unsolved | Look::HidesDays => None,
            Look::Merged if has_digit(cell) => Some(Says::NoRun),
            _ if cell.is_empty() || status::is_placeholder(cell) => Some(Says::Reset),
            _ => self.spelled_result(row, column),
        };
        own.or_else(|| self.result_as(column.meanings.other?, row, column))
    }

    /// What a cell under the times comes to if it has this meaning.
    fn result_as(&self, says: Says, row: Row, column: &Column) -> Option<Says> {
        let time = || self.spelled(row, column).ok()?.time();
        match says {
            Says::Nothing | Says::Finished => time().map(Says::Time),
            Says::Penalty(penalty) => add(time()?, penalty).map(Says::Time),
            _ => Some(says),
        }
    }

    fn spelled_result(&self, row: Row, column: &Column) -> Option<Says> {
        let cell = row.cell(column.index);
        let spelled = self.spelled(row, column);
        let words = match spelled {
            Ok(Run::Failed) => return Some(Says::Failed),
            Ok(Run::Reset) => return Some(Says::Reset),
            Ok(Run::Finished(_)) => status::remark(cell::remark(cell))?,
            Err(_) => status::status(cell).filter(|says| says.is_ending())?,
        };
        if words.is_ending() {
            Some(words)
        } else {
            spelled.ok()?.time().map(Says::Time)
        }
    }

    /// A cell's own time or ending, whatever remark follows it.
    pub fn spelled(&self, row: Row, column: &Column) -> Result<Run, Flaw> {
        let (value, remark) = cell::time_and_remark(row.cell(column.index));
        let beside = Unit::named(remark).or_else(|| Unit::named(self.cell(row, Role::Unit)));
        let unit = beside.or(column.unit);
        if cell::is_by_day(&value) && !unit.is_some_and(Unit::has_fields) {
            return Err(Flaw::Spelling);
        }
        let run = unit::read(&value, unit)?;
        Ok(match (run, &column.made_hours) {
            (Run::Finished(time), Some(range))
                if range.contains(&time.nanos()) && may_be_minutes(&value, time, unit) =>
            {
                Run::Finished(as_minutes(time))
            }
            _ => run,
        })
    }

    /// The same, if that is a time.
    pub fn spelled_time(&self, row: Row, column: &Column) -> Option<Time> {
        self.spelled(row, column).ok()?.time()
    }

    /// How the time in this `column` of a row is written.
    pub fn spelling(&self, row: Row, column: usize) -> Spelling {
        let unit = self.column(column).and_then(|column| column.unit);
        Spelling::of(&cell::time_text(row.cell(column)), unit)
    }

    /// Whether neither a header nor the user says which clock its times are on.
    pub fn names_no_clock(&self) -> bool {
        self.clocks().all(|column| {
            let heading = self.headings.get(column.index);
            column.clock() == Clock::Real && heading.is_none_or(|heading| heading.clock.is_none())
        })
    }

    /// An empty part is zero among hours, minutes and seconds. Among splits, it was never run.
    fn sum_of_parts(&self, row: Row) -> Result<Says, &Column> {
        let are_splits = self
            .times
            .iter()
            .all(|part| part.unit == self.times[0].unit);
        let mut nanos = 0;
        for part in &self.times {
            let cell = row.cell(part.index);
            let is_zero =
                self.spelled(row, part) == Err(Flaw::Zero) || cell.is_empty() && !are_splits;
            match self.result(row, part) {
                _ if is_zero => {}
                Some(Says::Time(time)) => nanos += u128::from(time.nanos()),
                Some(ending) => return Ok(ending),
                None => return Err(part),
            }
        }
        match time::checked(nanos) {
            Ok(time) => Ok(Says::Time(time)),
            Err(Flaw::Zero) => Ok(Says::Reset),
            Err(_) => Err(&self.times[0]),
        }
    }
}

fn add(time: Time, penalty: Time) -> Option<Time> {
    time::checked(u128::from(time.nanos()) + u128::from(penalty.nanos())).ok()
}

/// A time whose hours are taken for minutes.
pub fn as_minutes(time: Time) -> Time {
    Time::from_nanos(time.nanos() / (HOUR / MINUTE))
}

/// Whether a time is like `52:10:00`, which is how a spreadsheet keeps 52:10.
pub fn is_round(text: &str, time: Time) -> bool {
    time.nanos().is_multiple_of(MINUTE) && text.matches([':', '：']).count() == 2
}

/// Whether a time is spelled as it would be if its minutes had been taken for hours. Where `1:02` is
/// hours and minutes, only the likes of `59:30` can be.
pub fn may_be_minutes(text: &str, time: Time, unit: Option<Unit>) -> bool {
    if unit.map(Unit::first) != Some(HOUR) {
        return is_round(text, time);
    }
    let plain = time::plain(text);
    let is_a_pair = plain
        .split_once(':')
        .is_some_and(|(first, second)| is_digits(first) && is_digits(second));
    is_a_pair && time.nanos() >= DAY
}
