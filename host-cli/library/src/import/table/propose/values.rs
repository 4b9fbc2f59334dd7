//! What a value means that the reading does not explain. One answer serves every row with that value.

use itertools::Itertools;
use oddsmith_core::armageddon::Time;

use super::proposer::Proposer;
use crate::history::{Clock, Unreadable};
use crate::import::cell;
use crate::import::grid::{Look, MadeFrom, Row};
use crate::import::options::{ColumnIs, EVERY, Value, ValueMeans};
use crate::import::role::Role;
use crate::import::status::{self, Says};
use crate::import::table::describe::{meaning, seconds_or_more};
use crate::import::table::outcome::is_round;
use crate::import::table::reading::{Column, Table};
use crate::message::quoted;
use crate::parse::time::{self, Flaw, SECOND};
use crate::parse::unit::{self, Unit};
use crate::parse::words::{List, Meaning, comparable, has_digit};
use crate::{Answer, Diagnostic, Input, Result, Setting, error, say};

/// What a value may mean for a run that has no time, and for one that has.
const WITHOUT_A_TIME: [Says; 3] = [Says::NoRun, Says::Failed, Says::Reset];
const WITH_A_TIME: [Says; 4] = [Says::Nothing, Says::Failed, Says::Reset, Says::NoRun];
/// A status that is not known is more often a failure than a finish.
const AS_A_STATUS: [Says; 4] = [Says::Failed, Says::Finished, Says::Reset, Says::NoRun];
/// The units in which a cell that is no time may be one.
const OTHER_SPELLINGS: [&str; 6] = ["m:ss:ms", "min.sec.cs", "h.min.sec", "ms", "cs", "us"];
/// Where more than one run in this many is unfinished, those may be resets and not failures.
const MANY_UNFINISHED: usize = 4;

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

impl<'g> Proposer<'g> {
    /// Reads every row, and gives the finishes in the file's order.
    pub(super) fn settle_values(&mut self) -> Result<Vec<FinishCell>> {
        let mut finishes = Vec::new();
        let mut unreadable = Vec::new();
        for (number, table) in self.reading.tables.iter().enumerate() {
            let mut unfinished = Vec::new();
            for row in self.reading.rows_of(self.grid, table) {
                for found in self.reading.runs_in(table, row) {
                    let run = found.map_err(|column| self.what_it_means(table, row, column))?;
                    if let Some(column) = run.unclear_clock
                        && unreadable
                            .iter()
                            .all(|fault: &Unreadable| fault.clock != column.clock())
                    {
                        let example = self.what_it_means(table, row, column);
                        unreadable.push(Unreadable {
                            clock: column.clock(),
                            count: 1,
                            example,
                            damaged: true,
                        });
                    }
                    if let Some(column) = run
                        .failed_by
                        .filter(|&column| table.role(column) == Role::Finished)
                    {
                        unfinished.push((row, column));
                    }
                    for clock in [Clock::Real, Clock::Game] {
                        let Some(time) = run.attempt.times.on(clock) else {
                            continue;
                        };
                        let beside = table.game.as_ref().filter(|_| clock == Clock::Game);
                        finishes.push(FinishCell {
                            time,
                            place: row.place as u32,
                            table: number as u32,
                            column: beside.map_or(run.column, |game| game.index) as u16,
                            clock,
                            is_main: beside.is_none(),
                            is_vouched: run.is_vouched,
                        });
                    }
                }
            }
            self.ask_if_often_unfinished(number, &unfinished)?;
        }
        self.reading.unreadable.extend(unreadable);
        Ok(finishes)
    }

    /// A failure is rare, and a reset in practice is not.
    fn ask_if_often_unfinished(&self, number: usize, unfinished: &[(Row, usize)]) -> Result<()> {
        let (table, given) = (&self.reading.tables[number], &self.studies[number].given);
        let is_open = |&&(row, column): &&(Row, usize)| {
            let is_given = table
                .column(column)
                .is_some_and(|own| own.meanings.of(row.cell(column)).is_some());
            !is_given
                && given.role(column).is_none()
                && status::answer(row.cell(column)) == Some(false)
        };
        let open = unfinished.iter().filter(is_open).collect_vec();
        let [&(row, column), _, _, ..] = open[..] else {
            return Ok(());
        };
        if MANY_UNFINISHED * open.len() <= table.rows.len() {
            return Ok(());
        }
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
        let is_alone =
            table.columns().count() == 1 && table.role(column).is_time() || self.is_of_cells();
        let is_one_of_many = table.times.len() > 1 && table.role(column).is_time()
            || table.runner.is_some() && table.role(column).is_time();
        let column = if is_alone && table.headings[column].text.is_empty() || is_one_of_many {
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
        let (question, mut answers) = match column.role.is_time() {
            true => self.on_a_time(table, row, column),
            false => self.on_a_status(table, row, column),
        };
        let question = question.at(row.whereabouts());
        // Typed times are quicker to type again.
        if self.grid.made_from == MadeFrom::Typed
            && !answers
                .iter()
                .any(|answer| answer.settings[0].input == Input::Unit)
        {
            return self
                .spelling_fault(table, row, column)
                .at(row.whereabouts());
        }

        let is_spelled = column.role.is_time() && table.spelled(row, column).is_ok();
        let has_time = if column.role.is_time() {
            is_spelled && row.look(column.index) != Look::HidesDays
        } else {
            table.is_timed(row)
        };
        let meanings: &[Says] = match column.role {
            _ if !has_time => &WITHOUT_A_TIME,
            Role::Status | Role::Finished | Role::Failed | Role::Reset => &AS_A_STATUS,
            _ => &WITH_A_TIME,
        };
        answers.extend(
            meanings
                .iter()
                .map(|&says| self.means(table, column.index, Value::of(text), says)),
        );
        if self.has_other_unclear(table, row, column) && column.meanings.other.is_none() {
            answers.extend(
                meanings
                    .iter()
                    .map(|&says| self.means(table, column.index, Value::Every, says)),
            );
        }
        if !column.role.is_time() && column.role != Role::Note {
            answers.push(ignoring(table, column.index));
        }
        question
            .asking(answers)
            .pointing_at(Some(row.place), Some(column.index))
    }

    fn has_other_unclear(&self, table: &Table, first: Row, column: &Column) -> bool {
        let value = comparable(first.cell(column.index));
        self.reading.rows_of(self.grid, table).any(|row| {
            let mut unclear = self
                .reading
                .runs_in(table, row)
                .filter_map(|found| found.map_or_else(Some, |run| run.unclear_clock));
            unclear.any(|other| {
                let is_alike = other.index == column.index
                    || other.role == column.role && other.role.is_time();
                is_alike && comparable(row.cell(other.index)) != value
            })
        })
    }

    fn spelling_fault(&self, table: &Table, row: Row, column: &Column) -> Diagnostic {
        let flaw = table.spelled(row, column).err().unwrap_or(Flaw::Spelling);
        flaw.of(row.cell(column.index))
    }

    /// The question about a cell under the times, and the answers that make a time of it.
    fn on_a_time(&self, table: &Table, row: Row, column: &Column) -> (Diagnostic, Vec<Answer>) {
        let cell = row.cell(column.index);
        let text = quoted(cell);
        let as_time =
            |time| vec![self.means(table, column.index, Value::of(cell), Says::Time(time))];
        match row.look(column.index) {
            Look::Unsolved => return (error!("formula-without-value", text), Vec::new()),
            Look::HidesDays => {
                // It may be meant as it shows, or as the seconds that were typed into it.
                let shown = cell
                    .parse()
                    .map(|days: f64| cell::with_hours(days.fract() * 86_400.0));
                let times = shown
                    .iter()
                    .map(String::as_str)
                    .chain([cell])
                    .filter_map(|text| time::time(text).ok());
                return (
                    error!("days-in-a-time", text),
                    times.flat_map(as_time).collect(),
                );
            }
            _ => {}
        }
        if table.spelled(row, column).is_ok() {
            let penalty = penalty_in(cell::split(cell).1)
                .map(|says| self.means(table, column.index, Value::of(cell), says));
            return (error!("unclear-note", text), Vec::from_iter(penalty));
        }
        let mut answers = self.other_spellings(table, row, column);
        answers.extend(nearly(cell, column.unit).map(as_time).unwrap_or_default());
        let question = match cell::is_by_day(cell) {
            true => error!("time-of-day", text),
            false => error!(
                "what-is-this",
                fault = self.spelling_fault(table, row, column).message
            ),
        };
        (question, answers)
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
            let Ok(run) = table.spelled(row, &own) else {
                continue;
            };
            // -1 is a failure in whole milliseconds or hundredths, so another cell has to show the unit.
            let mut others = self
                .reading
                .rows_of(self.grid, table)
                .filter_map(|row| Some((row, table.spelled(row, &own).ok()?.time()?)));
            let Some((shown, mut time)) =
                run.time().map(|time| (row, time)).or_else(|| others.next())
            else {
                continue;
            };
            if unit.first() == time::MINUTE && is_round(shown.cell(column.index), time) {
                time = Time::from_nanos(time.nanos() / 60);
            }
            if time.nanos() >= SECOND && !times.contains(&time) {
                times.push(time);
                answers.push(self.unit_answer(table, column, unit, shown.cell(column.index), time));
            }
        }
        answers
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
        let role = |own: &Column| {
            let unit = Some(unit);
            Setting::new(
                Input::Role,
                ColumnIs {
                    column: table.name(own.index),
                    role: own.role,
                    unit,
                },
            )
        };
        Answer {
            label,
            settings: table
                .clocks()
                .filter(|own| own.role == column.role)
                .map(role)
                .collect(),
        }
    }

    /// The question about a cell beside the times, and the answers that make a penalty of it.
    fn on_a_status(&self, table: &Table, row: Row, column: &Column) -> (Diagnostic, Vec<Answer>) {
        let cell = row.cell(column.index);
        let (text, title) = (quoted(cell), table.title(column.index));
        let penalty = |says| self.means(table, column.index, Value::of(cell), says);
        let mut answers = Vec::new();
        let question = match column.role {
            Role::Note => {
                answers.extend(
                    penalty_in(cell)
                        .filter(|_| table.is_timed(row))
                        .map(penalty),
                );
                error!("unclear-note", text)
            }
            Role::Penalty => {
                for unit in ["s", "ms"].into_iter().filter_map(Unit::named) {
                    let role = ColumnIs {
                        column: table.name(column.index),
                        role: Role::Penalty,
                        unit: Some(unit),
                    };
                    if let Some(Says::Penalty(time)) =
                        status::penalty(cell, Some(unit)).filter(|says| is_believable(*says))
                    {
                        answers.push(Answer::new(
                            say!(
                                "answer-penalty-unit",
                                text = quoted(cell),
                                time = seconds_or_more(time)
                            ),
                            Input::Role,
                            role,
                        ));
                    }
                }
                if answers.is_empty() {
                    answers.push(penalty(Says::PLUS_TWO));
                }
                let paid = ColumnIs {
                    column: table.name(column.index),
                    role: Role::PaidPenalty,
                    unit: None,
                };
                answers.push(Answer::new(say!("answer-paid-penalty"), Input::Role, paid));
                error!("not-a-penalty", text, column = title)
            }
            _ if cell.is_empty() => error!("no-answer", column = title),
            _ => error!("not-a-status", text, column = title),
        };
        (question, answers)
    }
}

/// The answer that a column says nothing of the runs.
pub fn ignoring(table: &Table, column: usize) -> Answer {
    let role = ColumnIs {
        column: table.name(column),
        role: Role::Ignored,
        unit: None,
    };
    Answer::new(
        say!("answer-ignore", column = table.title(column)),
        Input::Role,
        role,
    )
}

/// Nobody is given a penalty of a few milliseconds, or of half an hour.
fn is_believable(says: Says) -> bool {
    matches!(says, Says::Penalty(time) if (0.1..1000.0).contains(&time.seconds()))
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
