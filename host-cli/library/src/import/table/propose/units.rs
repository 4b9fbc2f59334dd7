//! Times that read well one by one, but whose company shows that they may mean something else.
//!
//! They are mended where only one reading makes sense. Otherwise each reading is an answer.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use itertools::Itertools;
use oddsmith_core::armageddon::Time;

use super::proposer::Proposer;
use super::sheets;
use super::values::FinishCell;
use crate::history::{Clock, Unreadable};
use crate::import::cell::{self, Kind};
use crate::import::grid::cut::Separator;
use crate::import::grid::{MadeFrom, Row};
use crate::import::heading::BRACKETS;
use crate::import::options::Value;
use crate::import::role::Role;
use crate::import::status::Says;
use crate::import::table::outcome::{is_round, may_be_minutes};
use crate::import::table::reading::{Column, Table};
use crate::message::quoted;
use crate::parse::date;
use crate::parse::time::{self, DAY, HOUR, MINUTE, SECOND};
use crate::parse::typed::{self, Spelling};
use crate::parse::unit::{self, Unit};
use crate::parse::words::{List, words};
use crate::{Answer, Diagnostic, Result, error};

/// Whole numbers that are mostly over this may be milliseconds. In a cube timer's table, so may far smaller ones.
const LARGE: u64 = 10_000 * SECOND;
const LARGE_FOR_A_CUBE: u64 = 600 * SECOND;
/// So many different decimals are all under .60 by chance once in 450.
const ENOUGH_DECIMALS: usize = 12;
/// An answer is tried out on about this many times.
const TRIED_OUT: usize = 200;

/// How a time is written.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    /// One with a unit is as sure as one with two colons.
    colons: usize,
    decimals: usize,
}

/// One time, as its cell has it.
struct Written<'g> {
    text: Cow<'g, str>,
    nanos: u64,
    unit: Option<Unit>,
}

impl Written<'_> {
    fn shape(&self) -> Shape {
        let plain = time::plain(&self.text);
        if !time::is_bare(&plain.replace(':', "")) {
            return Shape {
                colons: 2,
                decimals: 0,
            };
        }
        let decimals = plain
            .split_once('.')
            .map_or(0, |(_, decimals)| decimals.len());
        Shape {
            colons: plain.matches(':').count(),
            decimals,
        }
    }

    fn is_round(&self) -> bool {
        is_round(&self.text, Time::from_nanos(self.nanos))
    }

    /// Whether it would be near another, if it were so many times as long.
    fn fits(&self, factor: f64, other: &Self) -> bool {
        (0.67..1.5).contains(&(factor * self.nanos as f64 / other.nanos as f64))
    }
}

/// A doubt about the times, the one that shows it, and the units that are its answers.
struct Doubt {
    question: Diagnostic,
    finish: FinishCell,
    units: &'static [&'static str],
    /// What that one cell may be instead.
    times: Vec<u64>,
}

impl Doubt {
    fn new(
        question: Diagnostic,
        finish: FinishCell,
        units: &'static [&'static str],
    ) -> Option<Self> {
        Some(Self {
            question,
            finish,
            units,
            times: Vec::new(),
        })
    }

    fn of_one_cell(question: Diagnostic, finish: FinishCell, times: Vec<u64>) -> Option<Self> {
        Some(Self {
            question,
            finish,
            units: &[],
            times,
        })
    }
}

/// The times on one clock whose unit is not given cell by cell.
struct ClockTimes<'p, 'g> {
    proposer: &'p Proposer<'g>,
    all: Vec<FinishCell>,
}

impl<'g> Proposer<'g> {
    pub(super) fn settle_units(&mut self, finishes: &mut [FinishCell]) -> Result<()> {
        if self.reading.tables.iter().any(Table::is_in_parts) {
            return Ok(());
        }
        for clock in [Clock::Real, Clock::Game] {
            if let Some(range) = self.times_on(clock, finishes).made_hours(None) {
                self.mend(clock, &range, finishes);
            }
            let times = self.times_on(clock, finishes);
            let Some(doubt) = times.doubt() else {
                continue;
            };
            let is_main = doubt.finish.is_main;
            let example = times.question(doubt);
            if is_main {
                return Err(example);
            }
            self.reading.unreadable.push(Unreadable {
                clock,
                count: 1,
                example,
                damaged: true,
            });
        }
        Ok(())
    }

    fn times_on<'p>(&'p self, clock: Clock, finishes: &[FinishCell]) -> ClockTimes<'p, 'g> {
        let is_open = |finish: &&FinishCell| {
            let (_, row, column) = self.cell_of(finish);
            column.meanings.is_empty()
                || !matches!(
                    column
                        .meanings
                        .of(row.cell(column.index))
                        .or(column.meanings.other),
                    Some(Says::Time(_))
                )
        };
        let all = finishes
            .iter()
            .filter(|finish| finish.clock == clock)
            .filter(is_open)
            .copied()
            .collect();
        ClockTimes {
            proposer: self,
            all,
        }
    }

    pub(super) fn cell_of(&self, finish: &FinishCell) -> (&Table, Row<'g>, &Column) {
        let table = &self.reading.tables[finish.table as usize];
        let column = table
            .column(finish.column.into())
            .expect("a finish was read from a column");
        (table, self.grid.row(finish.place as usize), column)
    }

    fn mend(&mut self, clock: Clock, range: &RangeInclusive<u64>, finishes: &mut [FinishCell]) {
        for table in &mut self.reading.tables {
            for column in table
                .times
                .iter_mut()
                .chain(&mut table.game)
                .filter(|column| column.clock() == clock)
            {
                column.made_hours = Some(range.clone());
            }
        }
        for finish in finishes
            .iter_mut()
            .filter(|finish| finish.clock == clock && range.contains(&finish.time.nanos()))
        {
            let (table, row, column) = self.cell_of(finish);
            if let Some(Says::Time(time)) = table.result(row, column) {
                finish.time = time;
            }
        }
    }
}

impl<'g> ClockTimes<'_, 'g> {
    fn written(&self, finish: &FinishCell) -> Written<'g> {
        let (_, row, column) = self.proposer.cell_of(finish);
        let (text, _) = cell::time_and_remark(row.cell(column.index));
        Written {
            text,
            nanos: finish.time.nanos(),
            unit: column.unit,
        }
    }

    /// The range of the times that were read as hours and can only be minutes. With a unit to try out,
    /// the finishes have been read in that.
    fn made_hours(&self, tried: Option<Unit>) -> Option<RangeInclusive<u64>> {
        let unit = tried.or(self.written(self.all.first()?).unit);
        let first = unit.map(Unit::first);
        let least = match first {
            Some(MINUTE) => 0,
            // A spreadsheet leaves 23:41 alone, and adds :00 from 24:00 on.
            _ if self
                .all
                .iter()
                .all(|finish| finish.time.nanos().is_multiple_of(SECOND)) =>
            {
                DAY
            }
            _ => HOUR,
        };
        let is_suspect = |finish: &FinishCell| {
            let nanos = finish.time.nanos();
            nanos >= least
                && nanos.is_multiple_of(MINUTE)
                && may_be_minutes(&self.written(finish).text, finish.time, unit)
        };
        let (suspects, sure): (Vec<_>, Vec<_>) =
            self.all.iter().partition(|finish| is_suspect(finish));
        let (low, high) = suspects
            .iter()
            .map(|finish: &&FinishCell| finish.time.nanos())
            .minmax()
            .into_option()?;
        let level = match middle(&sure) {
            Some(finish) => finish.time.nanos(),
            // A true 1:02:00 may stand beside a spoiled 59:30:00.
            None if first == Some(MINUTE) && high / 20 > low => low,
            None if first == Some(MINUTE) => low / 60,
            None => return None,
        };
        let most = if first.is_some() {
            u64::MAX
        } else {
            level.saturating_mul(120)
        };
        let range = least.max(level.saturating_mul(30))..=most;
        suspects
            .iter()
            .any(|finish| range.contains(&finish.time.nanos()))
            .then_some(range)
    }

    /// What a unit would make of one time, among some of the others.
    fn tried_out(&self, unit: Unit, shown: &FinishCell) -> Option<Time> {
        let read = |finish: &FinishCell| {
            let time = unit::read(&self.written(finish).text, Some(unit))
                .ok()?
                .time()?;
            Some(FinishCell { time, ..*finish })
        };
        let some = self
            .all
            .iter()
            .step_by(self.all.len().div_ceil(TRIED_OUT))
            .chain([shown]);
        let times = ClockTimes {
            proposer: self.proposer,
            all: some.filter_map(read).collect(),
        };
        let time = read(shown)?.time;
        let is_mended = times
            .made_hours(Some(unit))
            .is_some_and(|range| range.contains(&time.nanos()))
            && may_be_minutes(&self.written(shown).text, time, Some(unit));
        Some(if is_mended {
            Time::from_nanos(time.nanos() / 60)
        } else {
            time
        })
    }

    fn question(&self, doubt: Doubt) -> Diagnostic {
        let proposer = self.proposer;
        let (table, row, column) = proposer.cell_of(&doubt.finish);
        let text = self.written(&doubt.finish).text;
        let units = doubt.units.iter().copied().filter_map(Unit::named);
        let readings = units.filter_map(|unit| Some((unit, self.tried_out(unit, &doubt.finish)?)));
        // Such a reading would only be questioned in its turn.
        let readings =
            readings.filter(|(unit, time)| unit.first() >= SECOND || time.nanos() >= SECOND);
        let in_unit = |(unit, time)| proposer.unit_answer(table, column, unit, &text, time);
        let mut answers: Vec<Answer> = readings
            .unique_by(|&(_, time)| time.nanos())
            .map(in_unit)
            .collect();
        for time in doubt
            .times
            .into_iter()
            .filter_map(|nanos| time::checked(nanos.into()).ok())
        {
            answers.push(proposer.means(
                table,
                column.index,
                Value::of(row.cell(column.index)),
                Says::Time(time),
            ));
        }
        let question = doubt.question.at(row.whereabouts());
        if answers.is_empty() {
            return question;
        }
        question
            .asking(answers)
            .pointing_at(Some(row.place), Some(column.index))
    }

    /// Whether one of the times has another reading that fits the rest, or all of them have.
    fn doubt(&self) -> Option<Doubt> {
        let middle = *middle(&self.all.iter().collect_vec())?;
        let slowest = *self.all.iter().max_by_key(|finish| finish.time)?;
        let far_above = self
            .all
            .iter()
            .filter(|finish| finish.time.nanos() / 30 > middle.time.nanos());
        let levels = [
            middle,
            *far_above
                .min_by_key(|finish| finish.time)
                .unwrap_or(&slowest),
            slowest,
        ];
        for finish in self
            .all
            .iter()
            .filter(|finish| finish.time.nanos() < slowest.time.nanos() / 2)
        {
            if let Some(doubt) = levels
                .iter()
                .find_map(|level| self.doubt_beside(*finish, level))
            {
                return Some(doubt);
            }
        }
        self.doubt_of_a_colon()
            .or_else(|| self.doubt_of_hours(middle))
            .or_else(|| self.doubt_of_numbers(middle, slowest.time.nanos()))
    }

    /// Whether one time is far under another only by its spelling.
    fn doubt_beside(&self, finish: FinishCell, level: &FinishCell) -> Option<Doubt> {
        let (nanos, usual) = (finish.time.nanos(), level.time.nanos());
        // A spreadsheet's format may have cut the hour off a run that took a little longer than one.
        let may_lack_an_hour = usual < HOUR && nanos + HOUR < usual / 3 * 4 && nanos < usual / 2;
        if !may_lack_an_hour && nanos >= usual / 30 {
            return None;
        }
        let (own, level) = (self.written(&finish), self.written(level));
        let (shape, level_shape) = (own.shape(), level.shape());
        let (text, other) = (quoted(&own.text), quoted(&level.text));

        if shape.colons == 1 && !own.unit.is_some_and(Unit::settles_pairs) {
            if shape.decimals == 0 && own.fits(60.0, &level) {
                // Beside `52:10:45`, it may be the longer one that is misread.
                let has_three_fields = level_shape.colons == 2 && !level.is_round();
                let units: &[&str] = if has_three_fields {
                    &["h:mm", "m:ss:cs"]
                } else {
                    &["h:mm", "m:ss"]
                };
                return Doubt::new(error!("hours-or-minutes", text, other), finish, units);
            }
            let is_padded =
                own.text.find(':') == Some(2) && (nanos < 10 * MINUTE || shape.decimals == 1);
            let is_saved = self.proposer.grid.made_from != MadeFrom::Typed;
            if may_lack_an_hour && is_saved && is_padded && shape.decimals < 2 {
                let doubt = Doubt::new(error!("lost-hour", text, other), finish, &["m:ss"])?;
                return Some(Doubt {
                    times: vec![nanos + HOUR],
                    ..doubt
                });
            }
        }
        if shape.colons > 0 {
            return None;
        }
        let may_group =
            own.unit.map_or(SECOND, Unit::first) >= SECOND && !own.text.starts_with('0');
        if may_group && shape.decimals == 3 && level_shape.colons == 0 && level_shape.decimals < 3 {
            return Doubt::of_one_cell(
                error!("thousands-beside", text, other),
                finish,
                vec![nanos.saturating_mul(1000), nanos],
            );
        }
        if own.unit.is_some() || self.has_units_beside(&finish) {
            return None;
        }
        if shape.decimals < 3
            && level_shape
                == (Shape {
                    colons: 1,
                    decimals: 0,
                })
            && own.fits(60.0, &level)
        {
            return Doubt::new(
                error!("seconds-or-minutes", text, other),
                finish,
                &["min.sec", "min", "s"],
            );
        }
        let is_a_fraction = shape.decimals > 3 && own.fits(86_400.0, &level);
        Doubt::new(error!("fractions-of-a-day", text), finish, &["days", "s"])
            .filter(|_| is_a_fraction)
    }

    /// Whether a time is like `5340`, among others like `52:10`.
    fn doubt_of_a_colon(&self) -> Option<Doubt> {
        let spelling = |finish: &FinishCell| {
            let own = self.written(finish);
            Spelling::of(&own.text, own.unit.filter(|unit| !unit.has_fields()))
        };
        let some = self.all.iter().step_by(self.all.len().div_ceil(TRIED_OUT));
        let with_colons = some.filter(|finish| spelling(finish) == Spelling::Colons);
        let usual = middle(&with_colons.collect_vec())?;
        for finish in &self.all {
            if let Some(meant) = typed::with_colons(finish.time, usual.time)
                && spelling(finish) == Spelling::Bare
                && !self.has_units_beside(finish)
            {
                let (read, seconds) = (finish.time, finish.time.seconds());
                let question = error!("colon-missing", seconds, read, meant, usual = usual.time);
                return Doubt::of_one_cell(question, *finish, vec![meant.nanos(), read.nanos()]);
            }
        }
        None
    }

    fn has_units_beside(&self, finish: &FinishCell) -> bool {
        self.proposer.cell_of(finish).0.has(Role::Unit)
    }

    /// Whether the times are like `52:10:00`.
    fn doubt_of_hours(&self, middle: FinishCell) -> Option<Doubt> {
        let (source, own) = (self.proposer.grid.made_from, self.written(&middle));
        if matches!(own.unit.map(Unit::first), Some(HOUR | MINUTE)) || !own.is_round() {
            return None;
        }
        // The fewer the times, the likelier it is that all are round by chance.
        let least = if self.all.len() > 2 { HOUR } else { 10 * HOUR };
        let is_made = source == MadeFrom::Workbook || date::time_of_day(&own.text).is_some();
        let is_suspect = is_made || source != MadeFrom::Typed && own.nanos >= least;
        let are_round = is_suspect
            && self
                .all
                .iter()
                .all(|finish| self.written(finish).is_round());
        let question = error!("minutes-made-hours", text = quoted(&own.text));
        Doubt::new(question, middle, &["m:ss", "h:mm"]).filter(|_| are_round || own.nanos >= DAY)
    }

    /// Whether bare numbers may be in another unit than they are read in.
    fn doubt_of_numbers(&self, middle: FinishCell, slowest: u64) -> Option<Doubt> {
        let (source, own) = (self.proposer.grid.made_from, self.written(&middle));
        let (table, _, column) = self.proposer.cell_of(&middle);
        let (heading, text) = (&table.headings[column.index], quoted(&own.text));
        if Kind::of(&own.text) == Kind::Timed {
            return None;
        }
        // A unit that was given for one runner reaches the other too.
        let first = own.unit.map_or(SECOND, Unit::first);
        let is_absurd = first < SECOND && slowest < SECOND || first == DAY && own.nanos > 5 * DAY;
        if is_absurd && own.unit != heading.unit {
            return Doubt::new(
                error!("unit-absurd", text, time = middle.time),
                middle,
                &["s", "min"],
            );
        }
        if self.may_be_grouped(&own, slowest) {
            return Doubt::new(
                error!("thousands-or-decimals", text),
                middle,
                &["whole-s", "ms"],
            );
        }
        if own.unit.is_some() || self.has_units_beside(&middle) {
            return None;
        }
        if heading.words.is(List::Frames) {
            return Doubt::new(
                error!("frames", column = table.title(column.index)),
                middle,
                &[],
            );
        }
        if slowest < SECOND && source != MadeFrom::Typed
            || slowest < 3 * SECOND && own.shape().decimals > 3
        {
            return Doubt::new(error!("fractions-of-a-day", text), middle, &["days", "s"]);
        }
        if self.is_titled_with_a_unit(table) {
            return Doubt::new(
                error!("title-says-unit"),
                middle,
                &["min", "min.sec", "h", "s"],
            );
        }
        if self.are_large(table) {
            return Doubt::new(error!("large-numbers", text), middle, &["ms", "cs", "s"]);
        }
        if self.may_be_minutes_and_seconds() {
            return Doubt::new(
                error!("point-for-a-colon", text),
                middle,
                &["min.sec", "h.min", "s"],
            );
        }
        let is_a_word = |word: &&str| {
            !word.is_empty() && word.chars().all(|c| c.is_alphabetic() && !c.is_uppercase())
        };
        let word = heading
            .text
            .split(BRACKETS)
            .nth(1)
            .filter(is_a_word)
            .filter(|_| heading.clock.is_none())?;
        Doubt::new(
            error!("strange-unit", text = quoted(word)),
            middle,
            &["s", "min", "h", "cs", "ms"],
        )
    }

    /// Whether the times are all like `3,130`. Between semicolons the comma is the decimal mark, and the point may group.
    fn may_be_grouped(&self, middle: &Written, slowest: u64) -> bool {
        let has_semicolons =
            self.proposer.grid.made_from == MadeFrom::Separated(Separator::Mark(';'));
        let (mark, most) = if has_semicolons {
            ('.', 10 * SECOND)
        } else {
            (',', 100 * SECOND)
        };
        let is_in_seconds = middle
            .unit
            .is_none_or(|unit| !has_semicolons && Unit::named("s") == Some(unit));
        let is_grouped = |finish: &FinishCell| {
            let own = self.written(finish);
            own.shape()
                == Shape {
                    colons: 0,
                    decimals: 3,
                }
                && own.text.contains(mark)
        };
        is_in_seconds && (SECOND..most).contains(&slowest) && self.all.iter().all(is_grouped)
    }

    fn is_titled_with_a_unit(&self, table: &Table) -> bool {
        if !self.proposer.options.cells.is_empty() {
            return false;
        }
        let titles = sheets::titles(self.proposer.grid, table);
        words(&titles)
            .tuple_windows()
            .any(|(word, next)| word == "in" && next.len() > 2 && time::unit(next) > Some(SECOND))
    }

    fn are_large(&self, table: &Table) -> bool {
        let is_of_cubes = table
            .headings
            .iter()
            .any(|heading| heading.words.or(heading.meaning).is(List::Cubing));
        let large = if is_of_cubes { LARGE_FOR_A_CUBE } else { LARGE };
        // A program may have added `.0` to each whole number.
        let most_decimals = usize::from(self.proposer.grid.made_from != MadeFrom::Typed);
        let is_whole = |finish: &FinishCell| {
            let shape = self.written(finish).shape();
            finish.time.nanos().is_multiple_of(SECOND)
                && shape.colons == 0
                && shape.decimals <= most_decimals
        };
        let count = self
            .all
            .iter()
            .filter(|finish| finish.time.nanos() > large)
            .count();
        2 * count > self.all.len() && self.all.iter().all(is_whole)
    }

    /// Whether many times such as `24.31` span several whole numbers, yet none has decimals of .60 or more.
    fn may_be_minutes_and_seconds(&self) -> bool {
        const HUNDREDTH: u64 = SECOND / 100;
        let nanos = self.all.iter().map(|finish| finish.time.nanos());
        let are_sexagesimal = nanos
            .clone()
            .all(|nanos| nanos.is_multiple_of(HUNDREDTH) && nanos % SECOND < 60 * HUNDREDTH);
        are_sexagesimal
            && nanos.clone().map(|nanos| nanos % SECOND).unique().count() >= ENOUGH_DECIMALS
            && !nanos.map(|nanos| nanos / SECOND).all_equal()
            && self
                .all
                .iter()
                .all(|finish| self.written(finish).shape().colons == 0)
    }
}

fn middle<'f>(finishes: &[&'f FinishCell]) -> Option<&'f FinishCell> {
    let mut times = finishes.iter().map(|finish| finish.time).collect_vec();
    let half = times.len().checked_sub(1)?.div_ceil(2);
    let middle = *times.select_nth_unstable(half).1;
    finishes
        .iter()
        .copied()
        .find(|finish| finish.time == middle)
}
