//! Times that read well one by one, but whose company shows that they may mean something else.
//!
//! They are mended where only one reading makes sense, and refused otherwise.

use itertools::Itertools;
use oddsmith_core::armageddon::Time;

use super::{Column, Entry, Kind, Plan, Role, Source, Unit, cell, heading::BRACKETS};
use crate::message::quoted;
use crate::parse::time::{self, DAY, HOUR, MINUTE, SECOND};
use crate::parse::{date, words::List};
use crate::{Diagnostic, Input, error};

/// Whole numbers that are all over this may be milliseconds. Beside scrambles, so may far smaller ones.
const LARGE: u64 = 10_000 * SECOND;
const LARGE_FOR_A_CUBE: u64 = 600 * SECOND;

/// The times in one column. A time's text is looked up only where its length raises a doubt.
pub struct Times<'t> {
    pub plan: &'t Plan<'t>,
    pub column: &'t Column<'t>,
    pub entries: &'t mut [Entry],
}

/// A time's nanoseconds, and its place among the entries.
type Finish = (u64, usize);

impl Times<'_> {
    fn all(&self) -> impl Iterator<Item = Finish> + Clone {
        let times = self
            .entries
            .iter()
            .map(|entry| entry.run.attempt.times.on(self.column.heading.clock()));
        times
            .enumerate()
            .filter_map(|(place, time)| Some((time?.nanos(), place)))
    }

    fn text(&self, (_, place): Finish) -> &str {
        cell::split(
            self.plan
                .row_of(&self.entries[place])
                .cell(self.column.index),
        )
        .0
    }

    /// The numbers of a time's colons and of its decimals. One with a unit is as sure as one with two colons.
    fn shape(&self, time: Finish) -> (usize, usize) {
        let plain = time::plain(self.text(time));
        let decimals = plain
            .split_once('.')
            .map_or(0, |(_, decimals)| decimals.len());
        if time::is_bare(&plain.replace(':', "")) {
            (plain.matches(':').count(), decimals)
        } else {
            (2, 0)
        }
    }

    /// Whether a time is like `52:10:00`, which is how a spreadsheet keeps 52:10.
    fn is_round(&self, time: Finish) -> bool {
        time.0.is_multiple_of(MINUTE) && self.text(time).matches([':', '：']).count() == 2
    }

    /// Mends the times that were read as hours and can only be minutes. It says whether there were any.
    pub fn mend(&mut self) -> bool {
        let first = self.plan.unit(self.column).map(Unit::first);
        // A spreadsheet leaves 23:41 alone, and adds :00 from 24:00 on.
        let least = if self.all().all(|time| time.0.is_multiple_of(SECOND)) {
            DAY
        } else {
            HOUR
        };
        let may_be_minutes = |&time: &Finish| match first {
            Some(HOUR) => time.0 >= DAY && self.shape(time) == (1, 0),
            _ => (first == Some(MINUTE) || time.0 >= least) && self.is_round(time),
        };
        let mut spoiled = self.all().filter(may_be_minutes).collect_vec();
        let is_sure = |time: &Finish| {
            spoiled
                .binary_search_by_key(&time.1, |other| other.1)
                .is_err()
        };
        // A true 1:02:00 may stand beside a spoiled 59:30:00.
        let (low, high) = spoiled
            .iter()
            .map(|time| time.0)
            .minmax()
            .into_option()
            .unwrap_or_default();
        let implied =
            (first == Some(MINUTE)).then_some(if high / 20 > low { low } else { low / 60 });
        let Some(level) = middle(self.all().filter(is_sure))
            .map(|time| time.0)
            .or(implied)
        else {
            return false;
        };
        spoiled.retain(|time| time.0 / 30 >= level && (first.is_some() || time.0 / 120 <= level));
        for &(nanos, place) in &spoiled {
            let times = &mut self.entries[place].run.attempt.times;
            *times.on_mut(self.column.heading.clock()) = Some(Time::from_nanos(nanos / 60));
        }
        !spoiled.is_empty()
    }

    /// The refusal of the times, if one of them has another reading that fits the rest, or if all do.
    pub fn doubt(&self) -> Option<Diagnostic> {
        let (middle, slowest) = middle(self.all()).zip(self.all().max())?;
        let above = self.all().filter(|time| time.0 / 30 > middle.0).min();
        let mut pairs = self
            .all()
            .filter(|time| time.0 < slowest.0 / 2)
            .cartesian_product([middle, above.unwrap_or(slowest), slowest]);
        let of_one = pairs.find_map(|(time, level)| Some((time, self.doubt_of_one(time, level)?)));
        let (time, doubt) =
            of_one.or_else(|| Some((middle, self.doubt_of_all(middle, slowest.0)?)))?;
        Some(self.plan.blame(&self.entries[time.1], doubt))
    }

    fn doubt_of_one(&self, time: Finish, level: Finish) -> Option<Diagnostic> {
        // A spreadsheet's format may have cut the hour off a run that took a little longer than one.
        let lost_an_hour =
            level.0 < HOUR && time.0 + HOUR < level.0 / 3 * 4 && time.0 < level.0 / 2;
        let shapes = (lost_an_hour || time.0 < level.0 / 30)
            .then(|| (self.shape(time), self.shape(level)))?;
        let fits = |factor: f64| (0.67..1.5).contains(&(factor * time.0 as f64 / level.0 as f64));
        let (unit, is_typed) = (
            self.plan.unit(self.column),
            self.plan.block.grid.source == Source::Typed,
        );
        let is_open = !unit.is_some_and(Unit::settles_pairs);
        let is_padded = !is_typed
            && self.text(time).find(':') == Some(2)
            && (time.0 < 10 * MINUTE || shapes.0 == (1, 1));
        let may_group =
            unit.map_or(SECOND, Unit::first) >= SECOND && !self.text(time).starts_with('0');
        let (text, other, setting) = (
            quoted(self.text(time)),
            quoted(self.text(level)),
            Input::Unit,
        );
        Some(match shapes {
            ((1, 0), _) if is_open && fits(60.0) => {
                error!("hours-or-minutes", text, other, setting)
            }
            ((1, ..2), _) if is_open && is_padded && lost_an_hour => {
                error!("lost-hour", text, setting)
            }
            ((0, 3), (0, ..3)) if may_group => error!("thousands-beside", text, other),
            _ if unit.is_some() || self.plan.roles.contains(&Role::Unit) => return None,
            ((0, ..3), (1, 0)) if fits(60.0) => error!("seconds-or-minutes", text, other, setting),
            ((0, 4..), _) if fits(86_400.0) => error!("fractions-of-a-day", text, setting),
            _ => return None,
        })
    }

    fn doubt_of_all(&self, middle: Finish, slowest: u64) -> Option<Diagnostic> {
        let (source, heading) = (self.plan.block.grid.source, &self.column.heading);
        let (unit, text, setting) = (
            self.plan.unit(self.column),
            quoted(self.text(middle)),
            Input::Unit,
        );
        let (first, shape) = (unit.map_or(SECOND, Unit::first), self.shape(middle));
        // The fewer the times, the likelier it is that all are round by chance.
        let is_made = source == Source::Workbook || date::time_of_day(self.text(middle)).is_some();
        let least = if self.all().count() > 2 {
            HOUR
        } else {
            10 * HOUR
        };
        let are_suspect = is_made || source != Source::Typed && middle.0 >= least;
        let are_round = are_suspect && self.all().all(|time| self.is_round(time));
        if !matches!(first, HOUR | MINUTE)
            && (are_round || middle.0 >= DAY && self.is_round(middle))
        {
            return Some(error!("minutes-made-hours", text, setting));
        }
        // A unit that was given for one runner reaches the other too.
        let is_absurd = first < SECOND && slowest < SECOND || first == DAY && middle.0 > 5 * DAY;
        // Where semicolons separate the cells, the comma is the decimal mark, and the point may group.
        let (mark, most) = if source == Source::Separated(b';') {
            ('.', 10 * SECOND)
        } else {
            (',', 100 * SECOND)
        };
        let may_group =
            first == SECOND && (SECOND..most).contains(&slowest) && (mark == ',' || unit.is_none());
        let is_grouped =
            |time: Finish| self.shape(time) == (0, 3) && self.text(time).contains(mark);
        let are_fractions =
            slowest < SECOND && source != Source::Typed || slowest < 3 * SECOND && shape > (0, 3);
        let has_scrambles = self
            .plan
            .columns
            .iter()
            .any(|other| other.heading.name == "scramble");
        let large = if has_scrambles {
            LARGE_FOR_A_CUBE
        } else {
            LARGE
        };
        // A program may have added `.0` to each whole number.
        let most_decimals = usize::from(source != Source::Typed);
        let is_whole =
            |time: Finish| time.0.is_multiple_of(SECOND) && self.shape(time) <= (0, most_decimals);
        let is_large = |time: Finish| time.0 > large && is_whole(time);
        let is_a_word = |word: &&str| {
            !word.is_empty() && word.chars().all(|c| c.is_alphabetic() && !c.is_uppercase())
        };
        let titles = self.plan.block.titles();
        let is_named = |(word, next): (&str, &str)| {
            word == "in" && next.len() > 2 && time::unit(next) > Some(SECOND)
        };
        let time = Time::from_nanos(middle.0);
        Some(
            match heading.text.split(BRACKETS).nth(1).filter(is_a_word) {
                _ if Kind::of(self.text(middle)) == Kind::Timed => return None,
                _ if is_absurd && unit != heading.unit => {
                    error!("unit-absurd", text, time, setting)
                }
                _ if may_group && self.all().all(is_grouped) => {
                    error!("thousands-or-decimals", text, setting)
                }
                _ if unit.is_some() || self.plan.roles.contains(&Role::Unit) => return None,
                _ if heading.words.is(List::Frames) => {
                    error!("frames", column = self.column.title())
                }
                _ if are_fractions => error!("fractions-of-a-day", text, setting),
                _ if titles.split(' ').tuple_windows().any(is_named) => {
                    error!("title-says-unit", setting)
                }
                _ if self.all().all(is_large) => error!("large-numbers", text, setting),
                word => error!(
                    "strange-unit",
                    text = quoted(word.filter(|_| heading.clock.is_none())?),
                    setting
                ),
            },
        )
    }
}

fn middle(times: impl Iterator<Item = Finish> + Clone) -> Option<Finish> {
    let mut lengths = times.clone().map(|time| time.0).collect_vec();
    let half = lengths.len().checked_sub(1)?.div_ceil(2);
    let middle = *lengths.select_nth_unstable(half).1;
    times.into_iter().find(|time| time.0 == middle)
}
