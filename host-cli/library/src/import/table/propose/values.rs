//! What a value means that the reading does not explain. One answer serves every row with that value.

use std::ops::Range;

use oddsmith_core::armageddon::Time;

use super::answers::{giving_role, ignoring, role_setting};
use super::proposer::Proposer;
use crate::history::{Clock, Unreadable};
use crate::import::cell;
use crate::import::grid::{Look, MadeFrom, Row};
use crate::import::options::{EVERY, Value, ValueMeans};
use crate::import::role::Role;
use crate::import::status::{self, Says};
use crate::import::table::describe::{meaning, seconds_or_more};
use crate::import::table::outcome::{Outcome, as_minutes, is_round};
use crate::import::table::reading::{Column, Table};
use crate::message::quoted;
use crate::parse::time::{self, Flaw, SECOND};
use crate::parse::unit::{self, Unit};
use crate::parse::words::{List, Meaning, comparable, has_digit};
use crate::{Answer, Diagnostic, Input, Result, error, say};

/// What a value may mean for a run that has no time, and for one that has.
const WITHOUT_A_TIME: [Says; 3] = [Says::NoRun, Says::Failed, Says::Reset];
const WITH_A_TIME: [Says; 4] = [Says::Nothing, Says::Failed, Says::Reset, Says::NoRun];
/// A status that is not known is more often a failure than a finish.
const AS_A_STATUS: [Says; 4] = [Says::Failed, Says::Finished, Says::Reset, Says::NoRun];
/// The units in which a cell that is no time may be one.
const OTHER_SPELLINGS: [&str; 6] = ["m:ss:ms", "min.sec.cs", "h.min.sec", "ms", "cs", "us"];
/// Where more than one run in this many is unfinished, those may be resets and not failures.
const MANY_UNFINISHED: usize = 4;
/// There must also be so many of them.
const LEAST_UNFINISHED: usize = 3;
/// In seconds. Nobody is given a penalty of a few milliseconds, or of half an hour.
const BELIEVABLE_PENALTY: Range<f64> = 0.1..1000.0;

/// One time, and its cell.
#[derive(Clone, Copy)]
pub struct FinishCell {
    pub time: Time,
    pub place: u32,
    pub table: u32,
    pub column: u16,
    pub clock: Clock,
    /// Whether it is the time that stands for its run. The other is the game time beside it.
    pub is_main: bool,
    pub is_vouched: bool,
}

impl FinishCell {
    pub fn nanos(&self) -> u64 {
        self.time.nanos()
    }
}

impl<'g> Proposer<'g> {
    pub(super) fn cell_of(&self, finish: &FinishCell) -> (&Table, Row<'g>, &Column) {
        let table = &self.reading.tables[finish.table as usize];
        let column = table
            .column(finish.column.into())
            .expect("a finish was read from a column");
        (table, self.grid.row(finish.place as usize), column)
    }

    /// Reads every row, and gives the finishes in the file's order.
    pub(super) fn settle_values(&mut self) -> Result<Vec<FinishCell>> {
        let mut finishes = Vec::new();
        let mut unreadable = Vec::<Unreadable>::new();
        for (number, table) in self.reading.tables.iter().enumerate() {
            let mut unfinished = Vec::new();
            for row in self.reading.rows_of(self.grid, table) {
                for found in self.reading.runs_in(table, row) {
                    let run = found.map_err(|column| self.what_it_means(table, row, column))?;
                    if let Some(column) = run.unclear_clock
                        && unreadable.iter().all(|fault| fault.clock != column.clock())
                    {
                        let question = self.what_it_means(table, row, column);
                        unreadable.push(Unreadable::in_doubt(column.clock(), question));
                    }
                    if let Some(column) = run.failed_by
                        && table.role(column) == Role::Finished
                    {
                        unfinished.push((row, column));
                    }
                    add_finishes(&mut finishes, number, table, row, &run);
                }
            }
            self.ask_if_often_unfinished(number, &unfinished)?;
        }
        self.reading.unreadable.extend(unreadable);
        Ok(finishes)
    }

    /// A failure is rare, and a reset in practice is not.
    fn ask_if_often_unfinished(&self, number: usize, unfinished: &[(Row, usize)]) -> Result<()> {
        let table = &self.reading.tables[number];
        let given = &self.studies[number].given;
        let mut open = Vec::new();
        for &(row, column) in unfinished {
            let is_given = table.has_meaning(row, column) || given.role(column).is_some();
            if !is_given && status::answer(row.cell(column)) == Some(false) {
                open.push((row, column));
            }
        }
        if open.len() < LEAST_UNFINISHED || MANY_UNFINISHED * open.len() <= table.rows.len() {
            return Ok(());
        }
        let (row, column) = open[0];
        let text = row.cell(column);
        let question = error!(
            "failed-or-reset",
            text = quoted(text),
            column = table.title(column),
            count = open.len()
        );
        let answers = [Says::Reset, Says::Failed, Says::NoRun]
            .map(|says| self.means(table, column, Value::of(text), says));
        Err(question
            .asking(answers.into())
            .pointing_at(Some(row.place), Some(column)))
    }

    /// The answer that gives a value, or every unclear one of its column, a meaning.
    pub(super) fn means(&self, table: &Table, column: usize, value: Value, says: Says) -> Answer {
        let label = match (&value, meaning(says)) {
            (Value::Every, meaning) => say!("answer-all-unclear", meaning),
            (Value::Only(text), meaning) if text.is_empty() => say!("answer-empty-means", meaning),
            (Value::Only(text), meaning) => say!("answer-means", text = quoted(text), meaning),
        };
        let is_time = table.role(column).is_time();
        let is_alone = is_time && table.columns().count() == 1 || self.is_of_cells();
        let needs_no_name = is_alone && table.headings[column].text.is_empty();
        let is_one_of_many = is_time && (table.times.len() > 1 || table.runner.is_some());
        let column = if needs_no_name || is_one_of_many {
            EVERY.into()
        } else {
            table.name(column)
        };
        Answer::new(
            label,
            Input::Means,
            ValueMeans {
                column,
                value,
                says,
            },
        )
    }

    /// The question about a cell that is unclear.
    fn what_it_means(&self, table: &Table, row: Row, column: &Column) -> Diagnostic {
        let text = row.cell(column.index);
        let (question, mut answers) = if column.role.is_time() {
            self.on_a_time(table, row, column)
        } else {
            self.on_a_status(table, row, column)
        };
        // Typed times are quicker to type again.
        let offers_a_unit = answers
            .iter()
            .any(|answer| answer.settings[0].input == Input::Unit);
        if self.grid.made_from == MadeFrom::Typed && !offers_a_unit {
            return spelling_fault(table, row, column).at(row.whereabouts());
        }

        let meanings = possible_meanings(table, row, column);
        for &says in meanings {
            answers.push(self.means(table, column.index, Value::of(text), says));
        }
        if column.meanings.other.is_none() && self.has_other_unclear(table, row, column) {
            for &says in meanings {
                answers.push(self.means(table, column.index, Value::Every, says));
            }
        }
        if !column.role.is_time() && column.role != Role::Note {
            answers.push(ignoring(table, column.index));
        }
        question
            .at(row.whereabouts())
            .asking(answers)
            .pointing_at(Some(row.place), Some(column.index))
    }

    /// Whether the column, or another of the same times, has an unclear value other than that of this row.
    fn has_other_unclear(&self, table: &Table, first: Row, column: &Column) -> bool {
        let value = comparable(first.cell(column.index));
        for row in self.reading.rows_of(self.grid, table) {
            for found in self.reading.runs_in(table, row) {
                let unclear = match found {
                    Ok(run) => run.unclear_clock,
                    Err(other) => Some(other),
                };
                let Some(other) = unclear else {
                    continue;
                };
                let is_alike = other.index == column.index
                    || other.role == column.role && other.role.is_time();
                if is_alike && comparable(row.cell(other.index)) != value {
                    return true;
                }
            }
        }
        false
    }

    /// The question about a cell under the times, and the answers that make a time of it.
    fn on_a_time(&self, table: &Table, row: Row, column: &Column) -> (Diagnostic, Vec<Answer>) {
        let cell = row.cell(column.index);
        let text = quoted(cell);
        let means = |says| self.means(table, column.index, Value::of(cell), says);
        let mut answers = Vec::new();
        let look = row.look(column.index);
        if look == Look::Unsolved {
            return (error!("formula-without-value", text), answers);
        }
        if look == Look::HidesDays {
            for time in shown_and_typed(cell) {
                answers.push(means(Says::Time(time)));
            }
            return (error!("days-in-a-time", text), answers);
        }
        if table.spelled(row, column).is_ok() {
            if let Some(penalty) = penalty_in(cell::remark(cell)) {
                answers.push(means(penalty));
            }
            return (error!("unclear-note", text), answers);
        }

        answers = self.other_spellings(table, row, column);
        if let Some(time) = nearly(cell, column.unit) {
            answers.push(means(Says::Time(time)));
        }
        if cell::is_by_day(cell) {
            return (error!("time-of-day", text), answers);
        }
        let fault = spelling_fault(table, row, column).message;
        (error!("what-is-this", fault), answers)
    }

    /// The units in which the cell is a time, unless the user has given one.
    fn other_spellings(&self, table: &Table, row: Row, column: &Column) -> Vec<Answer> {
        if column.unit.is_some() || self.reading.is_timer {
            return Vec::new();
        }
        let cell = row.cell(column.index);
        let mut answers = Vec::new();
        let mut times = Vec::new();
        let units: &[&str] = if cell::is_by_day(cell) {
            &["h:mm:ss", "m:ss"]
        } else {
            &OTHER_SPELLINGS
        };
        for unit in units.iter().copied().filter_map(Unit::named) {
            let own = Column {
                unit: Some(unit),
                ..column.clone()
            };
            let Some((shown, mut time)) = self.example_of(table, row, &own) else {
                continue;
            };
            if unit.first() == time::MINUTE && is_round(shown.cell(column.index), time) {
                time = as_minutes(time);
            }
            if time.nanos() >= SECOND && !times.contains(&time) {
                times.push(time);
                answers.push(self.unit_answer(table, column, unit, shown.cell(column.index), time));
            }
        }
        answers
    }

    /// A row that shows what a column's unit makes of a time, if this `row` can be read in it at all.
    fn example_of<'r>(
        &self,
        table: &Table,
        row: Row<'r>,
        column: &Column,
    ) -> Option<(Row<'r>, Time)>
    where
        'g: 'r,
    {
        if let Some(time) = table.spelled(row, column).ok()?.time() {
            return Some((row, time));
        }
        // -1 is a failure in whole milliseconds or hundredths, so another cell has to show the unit.
        for other in self.reading.rows_of(self.grid, table) {
            if let Some(time) = table.spelled_time(other, column) {
                return Some((other, time));
            }
        }
        None
    }

    /// The answer that reads a column in a unit, shown by what that makes of one cell.
    pub(super) fn unit_answer(
        &self,
        table: &Table,
        column: &Column,
        unit: Unit,
        cell: &str,
        time: Time,
    ) -> Answer {
        let label = say!(
            "answer-unit",
            text = quoted(cell),
            time = seconds_or_more(time)
        );
        // The other clock keeps its own unit, and a unit that was given with a role outranks any other.
        let has_own = self
            .options
            .roles
            .iter()
            .any(|given| given.unit.is_some() && given.role.is_time());
        if table.game.is_none() && !has_own || self.is_of_cells() {
            return Answer::new(label, Input::Unit, unit);
        }
        let mut settings = Vec::new();
        for own in table.clocks() {
            if own.role == column.role {
                settings.push(role_setting(table, own.index, own.role, Some(unit)));
            }
        }
        Answer { label, settings }
    }

    /// The question about a cell beside the times, and the answers that make a penalty of it.
    fn on_a_status(&self, table: &Table, row: Row, column: &Column) -> (Diagnostic, Vec<Answer>) {
        let cell = row.cell(column.index);
        let text = quoted(cell);
        let title = table.title(column.index);
        let mut answers = Vec::new();
        let question = if column.role == Role::Note {
            if let Some(penalty) = penalty_in(cell)
                && table.is_timed(row)
            {
                answers.push(self.means(table, column.index, Value::of(cell), penalty));
            }
            error!("unclear-note", text)
        } else if column.role == Role::Penalty {
            answers = self.penalty_answers(table, column.index, cell);
            error!("not-a-penalty", text, column = title)
        } else if cell.is_empty() {
            error!("no-answer", column = title)
        } else {
            error!("not-a-status", text, column = title)
        };
        (question, answers)
    }

    /// A penalty such as `2` may be in some unit, or a code, or already in the time.
    fn penalty_answers(&self, table: &Table, column: usize, cell: &str) -> Vec<Answer> {
        let mut answers = Vec::new();
        for unit in ["s", "ms"].into_iter().filter_map(Unit::named) {
            if let Some(Says::Penalty(time)) = status::penalty(cell, Some(unit))
                && BELIEVABLE_PENALTY.contains(&time.seconds())
            {
                answers.push(Answer {
                    label: say!(
                        "answer-penalty-unit",
                        text = quoted(cell),
                        time = seconds_or_more(time)
                    ),
                    settings: vec![role_setting(table, column, Role::Penalty, Some(unit))],
                });
            }
        }
        if answers.is_empty() {
            answers.push(self.means(table, column, Value::of(cell), Says::PLUS_TWO));
        }
        let label = say!("answer-paid-penalty");
        answers.push(giving_role(label, table, column, Role::PaidPenalty));
        answers
    }
}

/// Adds a run's time on each clock. Its table has this `number`.
fn add_finishes(
    finishes: &mut Vec<FinishCell>,
    number: usize,
    table: &Table,
    row: Row,
    run: &Outcome,
) {
    for clock in [Clock::Real, Clock::Game] {
        let Some(time) = run.attempt.times.on(clock) else {
            continue;
        };
        let (column, is_main) = match &table.game {
            Some(game) if clock == Clock::Game => (game.index, false),
            _ => (run.column, true),
        };
        finishes.push(FinishCell {
            time,
            place: row.place as u32,
            table: number as u32,
            column: column as u16,
            clock,
            is_main,
            is_vouched: run.is_vouched,
        });
    }
}

/// What an unclear cell may mean, the likeliest first.
fn possible_meanings(table: &Table, row: Row, column: &Column) -> &'static [Says] {
    let has_time = if column.role.is_time() {
        table.spelled(row, column).is_ok() && row.look(column.index) != Look::HidesDays
    } else {
        table.is_timed(row)
    };
    if !has_time {
        return &WITHOUT_A_TIME;
    }
    match column.role {
        Role::Status | Role::Finished | Role::Failed | Role::Reset => &AS_A_STATUS,
        _ => &WITH_A_TIME,
    }
}

fn spelling_fault(table: &Table, row: Row, column: &Column) -> Diagnostic {
    let flaw = table.spelled(row, column).err().unwrap_or(Flaw::Spelling);
    flaw.of(row.cell(column.index))
}

/// A cell whose format hides its days may be meant as it shows, or as the seconds that were typed into it.
fn shown_and_typed(cell: &str) -> Vec<Time> {
    let mut texts = Vec::new();
    if let Ok(days) = cell.parse::<f64>() {
        texts.push(cell::with_hours(days.fract() * cell::SECONDS_PER_DAY));
    }
    texts.push(cell.into());
    texts
        .iter()
        .filter_map(|text| time::time(text).ok())
        .collect()
}

/// The penalty that a note such as `+2` or `5s penalty` may give.
fn penalty_in(note: &str) -> Option<Says> {
    let word = note
        .split([' ', '(', ')', '[', ']', ';'])
        .find(|word| has_digit(word))?;
    let is_a_penalty = word.starts_with('+') || Meaning::of_words(note).is(List::Penalty);
    let time = time::time(word.trim_start_matches('+').trim_end_matches(',')).ok()?;
    is_a_penalty.then_some(Says::Penalty(time))
}

/// The time that a cell would be without a slip of the finger, as in `52:3O`, or a mark, as in `~52:30`.
fn nearly(cell: &str, unit: Option<Unit>) -> Option<Time> {
    let digits = cell
        .replace(['O', 'o'], "0")
        .replace(['l', 'I'], "1")
        .replace(';', ":");
    let inner = cell.trim_matches(|c: char| !c.is_ascii_digit());
    let read = |text: &str| unit::read(text, unit).ok()?.time();
    let has_several = cell.split(' ').filter(|part| has_digit(part)).count() > 1;
    if !has_digit(cell) || has_several || cell.starts_with('-') {
        return None;
    }
    read(&digits).or_else(|| read(inner))
}
