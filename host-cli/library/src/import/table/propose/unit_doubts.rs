//! The signs that times may mean something else than they are read as.

use std::collections::HashSet;

use itertools::Itertools;

use super::clock_times::{ClockTimes, Written, middle};
use super::sheets;
use super::values::FinishCell;
use crate::import::cell::{Kind, SECONDS_PER_DAY};
use crate::import::grid::MadeFrom;
use crate::import::grid::cut::Separator;
use crate::import::heading::{BRACKETS, Heading};
use crate::import::role::Role;
use crate::import::table::reading::Table;
use crate::message::quoted;
use crate::parse::date;
use crate::parse::time::{self, DAY, HOUR, MINUTE, SECOND};
use crate::parse::typed::{self, Spelling};
use crate::parse::unit::Unit;
use crate::parse::words::{List, words};
use crate::{Diagnostic, error};

/// Whole numbers that are mostly over this may be milliseconds. In a cube timer's table, so may far smaller ones.
const LARGE: u64 = 10_000 * SECOND;
const LARGE_FOR_A_CUBE: u64 = 600 * SECOND;
/// So many different decimals are all under .60 by chance once in 450.
const ENOUGH_DECIMALS: usize = 12;
/// Times that are this many times as long as others may be in another unit.
const FAR_APART: u64 = 30;
/// A time that is read one field too low, as minutes for hours, is so many times too short.
const ONE_FIELD: f64 = 60.0;

/// A doubt about the times, the one that shows it, and the units that are its answers.
pub struct Doubt {
    pub question: Diagnostic,
    pub finish: FinishCell,
    pub units: &'static [&'static str],
    /// What that one cell may be instead, in nanoseconds.
    pub times: Vec<u64>,
}

impl Doubt {
    fn new(question: Diagnostic, finish: FinishCell, units: &'static [&'static str]) -> Self {
        Self {
            question,
            finish,
            units,
            times: Vec::new(),
        }
    }

    fn of_one_cell(question: Diagnostic, finish: FinishCell, times: Vec<u64>) -> Self {
        Self {
            question,
            finish,
            units: &[],
            times,
        }
    }
}

impl ClockTimes<'_, '_> {
    /// Whether one of the times has another reading that fits the rest, or all of them have.
    pub fn doubt(&self) -> Option<Doubt> {
        let middle = *middle(&self.all.iter().collect_vec())?;
        let slowest = *self.all.iter().max_by_key(|finish| finish.time)?;
        let first_far_above = self
            .all
            .iter()
            .filter(|finish| finish.nanos() / FAR_APART > middle.nanos())
            .min_by_key(|finish| finish.time);
        let levels = [&middle, first_far_above.unwrap_or(&slowest), &slowest];
        for &finish in &self.all {
            if finish.nanos() >= slowest.nanos() / 2 {
                continue;
            }
            for level in levels {
                if let Some(doubt) = self.doubt_beside(finish, level) {
                    return Some(doubt);
                }
            }
        }
        self.doubt_of_a_colon()
            .or_else(|| self.doubt_of_hours(middle))
            .or_else(|| self.doubt_of_numbers(middle, slowest.nanos()))
    }

    fn is_typed(&self) -> bool {
        self.proposer.grid.made_from == MadeFrom::Typed
    }

    /// Whether one time is far under another only by its spelling.
    fn doubt_beside(&self, finish: FinishCell, level: &FinishCell) -> Option<Doubt> {
        let is_far_under = finish.nanos() < level.nanos() / FAR_APART;
        if !is_far_under && !may_lack_an_hour(finish.nanos(), level.nanos()) {
            return None;
        }
        let own = self.written(&finish);
        let level = self.written(level);
        match own.shape().colons {
            0 => self.doubt_of_a_number(finish, &own, &level),
            1 if !own.unit.is_some_and(Unit::settles_pairs) => {
                self.doubt_of_a_pair(finish, &own, &level)
            }
            _ => None,
        }
    }

    /// A time such as `1:02`, beside a far longer one.
    fn doubt_of_a_pair(&self, finish: FinishCell, own: &Written, level: &Written) -> Option<Doubt> {
        let text = quoted(&own.text);
        let other = quoted(&level.text);
        let decimals = own.shape().decimals;
        if decimals == 0 && own.fits(ONE_FIELD, level) {
            // Beside `52:10:45`, it may be the longer one that is misread.
            let has_three_fields = level.shape().colons == 2 && !level.is_round();
            let units: &[&str] = if has_three_fields {
                &["h:mm", "m:ss:cs"]
            } else {
                &["h:mm", "m:ss"]
            };
            return Some(Doubt::new(
                error!("hours-or-minutes", text, other),
                finish,
                units,
            ));
        }
        // A spreadsheet's `mm:ss` or `mm:ss.0` has two digits before the colon.
        let is_formatted = own.text.find(':') == Some(2)
            && match decimals {
                0 => own.nanos < 10 * MINUTE,
                1 => true,
                _ => false,
            };
        if is_formatted && !self.is_typed() && may_lack_an_hour(own.nanos, level.nanos) {
            return Some(Doubt {
                question: error!("lost-hour", text, other),
                finish,
                units: &["m:ss"],
                times: vec![own.nanos + HOUR],
            });
        }
        None
    }

    /// A number such as `3.130` or `52.1`, beside a far longer time.
    fn doubt_of_a_number(
        &self,
        finish: FinishCell,
        own: &Written,
        level: &Written,
    ) -> Option<Doubt> {
        let text = quoted(&own.text);
        let other = quoted(&level.text);
        let shape = own.shape();
        let level_shape = level.shape();
        let may_group =
            shape.may_be_grouped() && own.first_field() >= SECOND && !own.text.starts_with('0');
        if may_group && level_shape.colons == 0 && level_shape.decimals < 3 {
            let times = vec![own.nanos.saturating_mul(1000), own.nanos];
            return Some(Doubt::of_one_cell(
                error!("thousands-beside", text, other),
                finish,
                times,
            ));
        }
        if own.unit.is_some() || self.has_units_beside(&finish) {
            return None;
        }
        if shape.decimals < 3 && level_shape.is_a_whole_pair() && own.fits(ONE_FIELD, level) {
            let question = error!("seconds-or-minutes", text, other);
            return Some(Doubt::new(question, finish, &["min.sec", "min", "s"]));
        }
        if shape.is_too_fine() && own.fits(SECONDS_PER_DAY, level) {
            return Some(Doubt::new(
                error!("fractions-of-a-day", text),
                finish,
                &["days", "s"],
            ));
        }
        None
    }

    /// Whether a time is like `5340`, among others like `52:10`.
    fn doubt_of_a_colon(&self) -> Option<Doubt> {
        let with_colons = self
            .some()
            .filter(|finish| self.spelling(finish) == Spelling::Colons);
        let usual = middle(&with_colons.collect_vec())?.time;
        for finish in &self.all {
            let read = finish.time;
            if let Some(meant) = typed::with_colons(read, usual)
                && self.spelling(finish) == Spelling::Bare
                && !self.has_units_beside(finish)
            {
                let question = error!(
                    "colon-missing",
                    seconds = read.seconds(),
                    read,
                    meant,
                    usual
                );
                return Some(Doubt::of_one_cell(
                    question,
                    *finish,
                    vec![meant.nanos(), read.nanos()],
                ));
            }
        }
        None
    }

    fn spelling(&self, finish: &FinishCell) -> Spelling {
        let own = self.written(finish);
        Spelling::of(&own.text, own.unit.filter(|unit| !unit.has_fields()))
    }

    fn has_units_beside(&self, finish: &FinishCell) -> bool {
        let (table, _, _) = self.proposer.cell_of(finish);
        table.has(Role::Unit)
    }

    /// Whether the times are like `52:10:00`.
    fn doubt_of_hours(&self, middle: FinishCell) -> Option<Doubt> {
        let own = self.written(&middle);
        if matches!(own.first_field(), HOUR | MINUTE) || !own.is_round() {
            return None;
        }
        // The fewer the times, the likelier it is that all are round by chance.
        let least = if self.all.len() > 2 { HOUR } else { 10 * HOUR };
        let is_from_a_spreadsheet = self.proposer.grid.made_from == MadeFrom::Workbook
            || date::time_of_day(&own.text).is_some();
        let is_suspect = is_from_a_spreadsheet || !self.is_typed() && own.nanos >= least;
        if own.nanos >= DAY || is_suspect && self.are_all(|time| time.is_round()) {
            let question = error!("minutes-made-hours", text = quoted(&own.text));
            return Some(Doubt::new(question, middle, &["m:ss", "h:mm"]));
        }
        None
    }

    /// Whether bare numbers may be in another unit than they are read in.
    fn doubt_of_numbers(&self, middle: FinishCell, slowest: u64) -> Option<Doubt> {
        let own = self.written(&middle);
        if Kind::of(&own.text) == Kind::Timed {
            return None;
        }
        let (table, _, column) = self.proposer.cell_of(&middle);
        let heading = &table.headings[column.index];
        let text = quoted(&own.text);
        let doubt = |question, units| Some(Doubt::new(question, middle, units));

        // A unit that was given for one runner reaches the other too.
        let is_too_short = own.first_field() < SECOND && slowest < SECOND;
        let is_too_long = own.first_field() == DAY && own.nanos > 5 * DAY;
        if (is_too_short || is_too_long) && own.unit != heading.unit {
            return doubt(
                error!("unit-absurd", text, time = middle.time),
                &["s", "min"],
            );
        }
        if self.may_be_grouped(&own, slowest) {
            return doubt(error!("thousands-or-decimals", text), &["whole-s", "ms"]);
        }
        if own.unit.is_some() || self.has_units_beside(&middle) {
            return None;
        }
        if heading.words.is(List::Frames) {
            return doubt(error!("frames", column = table.title(column.index)), &[]);
        }
        let are_under_a_second = slowest < SECOND && !self.is_typed();
        if are_under_a_second || slowest < 3 * SECOND && own.shape().is_too_fine() {
            return doubt(error!("fractions-of-a-day", text), &["days", "s"]);
        }
        if self.is_titled_with_a_unit(table) {
            return doubt(error!("title-says-unit"), &["min", "min.sec", "h", "s"]);
        }
        if self.are_large(table) {
            return doubt(error!("large-numbers", text), &["ms", "cs", "s"]);
        }
        if self.may_be_minutes_and_seconds() {
            return doubt(
                error!("point-for-a-colon", text),
                &["min.sec", "h.min", "s"],
            );
        }
        let word = strange_unit(heading)?;
        doubt(
            error!("strange-unit", text = quoted(word)),
            &["s", "min", "h", "cs", "ms"],
        )
    }

    /// Whether the times are all like `3,130`. Between semicolons the comma is the decimal mark, and the point may group.
    fn may_be_grouped(&self, middle: &Written, slowest: u64) -> bool {
        let has_semicolons =
            self.proposer.grid.made_from == MadeFrom::Separated(Separator::Mark(';'));
        let mark = if has_semicolons { '.' } else { ',' };
        let most = if has_semicolons {
            10 * SECOND
        } else {
            100 * SECOND
        };
        let is_in_seconds =
            middle.unit.is_none() || !has_semicolons && middle.unit == Unit::named("s");
        is_in_seconds
            && (SECOND..most).contains(&slowest)
            && self.are_all(|time| time.shape().may_be_grouped() && time.text.contains(mark))
    }

    /// Whether a title says "in minutes", or the like.
    fn is_titled_with_a_unit(&self, table: &Table) -> bool {
        if !self.proposer.options.cells.is_empty() {
            return false;
        }
        let titles = sheets::titles(self.proposer.grid, table);
        words(&titles)
            .tuple_windows()
            .any(|(word, next)| word == "in" && next.len() > 2 && time::unit(next) > Some(SECOND))
    }

    /// Whether the times are whole numbers, and mostly too large to be seconds.
    fn are_large(&self, table: &Table) -> bool {
        let is_of_cubes = table
            .headings
            .iter()
            .any(|heading| heading.words.or(heading.meaning).is(List::Cubing));
        let large = if is_of_cubes { LARGE_FOR_A_CUBE } else { LARGE };
        // A program may have added `.0` to each whole number.
        let most_decimals = if self.is_typed() { 0 } else { 1 };
        let is_whole = |time: &Written| {
            let shape = time.shape();
            time.nanos.is_multiple_of(SECOND)
                && shape.colons == 0
                && shape.decimals <= most_decimals
        };
        let over = self.all.iter().filter(|finish| finish.nanos() > large);
        2 * over.count() > self.all.len() && self.are_all(is_whole)
    }

    /// Whether many times such as `24.31` span several whole numbers, yet none has decimals of .60 or more.
    fn may_be_minutes_and_seconds(&self) -> bool {
        const HUNDREDTH: u64 = SECOND / 100;
        let mut all_decimals = HashSet::new();
        for finish in &self.all {
            let decimals = finish.nanos() % SECOND;
            if !decimals.is_multiple_of(HUNDREDTH) || decimals >= 60 * HUNDREDTH {
                return false;
            }
            all_decimals.insert(decimals);
        }
        let mut wholes = self.all.iter().map(|finish| finish.nanos() / SECOND);
        all_decimals.len() >= ENOUGH_DECIMALS
            && !wholes.all_equal()
            && self.are_all(|time| time.shape().colons == 0)
    }
}

/// A spreadsheet's format may have cut the hour off a run that took a little longer than one.
fn may_lack_an_hour(nanos: u64, usual: u64) -> bool {
    usual < HOUR && nanos + HOUR < usual / 3 * 4 && nanos < usual / 2
}

/// The word in a header such as `Time (ticks)`, which may be a unit that we do not know.
fn strange_unit(heading: &Heading) -> Option<&str> {
    let word = heading.text.split(BRACKETS).nth(1)?;
    let is_a_word =
        !word.is_empty() && word.chars().all(|c| c.is_alphabetic() && !c.is_uppercase());
    (is_a_word && heading.clock.is_none()).then_some(word)
}
