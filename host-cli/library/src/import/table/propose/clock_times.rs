//! The times on one clock, as their cells spell them, and what a spreadsheet may have made of them.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use oddsmith_core::armageddon::Time;

use super::proposer::Proposer;
use super::values::FinishCell;
use crate::history::Clock;
use crate::import::cell::{self};
use crate::import::status::Says;
use crate::import::table::outcome::{as_minutes, is_round, may_be_minutes};
use crate::parse::time::{self, DAY, HOUR, MINUTE, SECOND};
use crate::parse::unit::{self, Unit};
/// So many times stand for all, where each would have to be read again.
const SOME: usize = 200;
const MINUTES_PER_HOUR: u64 = HOUR / MINUTE;

/// How a time is written.
#[derive(Clone, Copy)]
pub struct Shape {
    /// One with a unit is as sure as one with two colons.
    pub colons: usize,
    pub decimals: usize,
}

impl Shape {
    /// Whether it is like `3.130`, whose point may group thousands.
    pub fn may_be_grouped(self) -> bool {
        self.colons == 0 && self.decimals == 3
    }

    /// Whether it is like `52:10`.
    pub fn is_a_whole_pair(self) -> bool {
        self.colons == 1 && self.decimals == 0
    }

    /// Whether it has more decimals than a timer gives, as a fraction of a day has.
    pub fn is_too_fine(self) -> bool {
        self.decimals > 3
    }
}

/// One time, as its cell has it.
pub struct Written<'g> {
    pub text: Cow<'g, str>,
    pub nanos: u64,
    pub unit: Option<Unit>,
}

impl Written<'_> {
    pub fn shape(&self) -> Shape {
        let plain = time::plain(&self.text);
        if !time::is_bare(&plain.replace(':', "")) {
            return Shape {
                colons: 2,
                decimals: 0,
            };
        }
        let (_, decimals) = plain.split_once('.').unwrap_or_default();
        Shape {
            colons: plain.matches(':').count(),
            decimals: decimals.len(),
        }
    }

    pub fn is_round(&self) -> bool {
        is_round(&self.text, Time::from_nanos(self.nanos))
    }

    /// Whether it would be near another, if it were so many times as long.
    pub fn fits(&self, factor: f64, other: &Self) -> bool {
        const NEAR: Range<f64> = 0.67..1.5;
        NEAR.contains(&(factor * self.nanos as f64 / other.nanos as f64))
    }

    /// What a 1 in its first field stands for, in nanoseconds.
    pub fn first_field(&self) -> u64 {
        self.unit.map_or(SECOND, Unit::first)
    }
}

/// The times on one clock whose unit is not given cell by cell.
pub struct ClockTimes<'p, 'g> {
    pub proposer: &'p Proposer<'g>,
    pub all: Vec<FinishCell>,
}

impl<'p, 'g> ClockTimes<'p, 'g> {
    pub fn new(proposer: &'p Proposer<'g>, clock: Clock, finishes: &[FinishCell]) -> Self {
        let mut all = Vec::new();
        for finish in finishes.iter().filter(|finish| finish.clock == clock) {
            let (_, row, column) = proposer.cell_of(finish);
            let meanings = &column.meanings;
            let given = meanings.of(row.cell(column.index)).or(meanings.other);
            if !matches!(given, Some(Says::Time(_))) {
                all.push(*finish);
            }
        }
        Self { proposer, all }
    }

    pub fn written(&self, finish: &FinishCell) -> Written<'g> {
        let (_, row, column) = self.proposer.cell_of(finish);
        Written {
            text: cell::time_text(row.cell(column.index)),
            nanos: finish.nanos(),
            unit: column.unit,
        }
    }

    /// Some of them, from all over. There must be at least one.
    pub fn some(&self) -> impl Iterator<Item = &FinishCell> {
        self.all.iter().step_by(self.all.len().div_ceil(SOME))
    }

    /// Whether every one, as it is written, passes a test.
    pub fn are_all(&self, test: impl Fn(&Written) -> bool) -> bool {
        self.all.iter().all(|finish| test(&self.written(finish)))
    }

    /// The range of the times that were read as hours and can only be minutes. With a unit to try out,
    /// the finishes have been read in that.
    pub fn made_hours(&self, tried: Option<Unit>) -> Option<RangeInclusive<u64>> {
        let unit = tried.or(self.written(self.all.first()?).unit);
        let is_in_minutes = unit.map(Unit::first) == Some(MINUTE);
        let least = if is_in_minutes {
            0
        } else if self
            .all
            .iter()
            .all(|finish| finish.nanos().is_multiple_of(SECOND))
        {
            // A spreadsheet leaves 23:41 alone, and adds :00 from 24:00 on.
            DAY
        } else {
            HOUR
        };

        let mut suspects = Vec::new();
        let mut sure = Vec::new();
        for finish in &self.all {
            let nanos = finish.nanos();
            if nanos >= least
                && nanos.is_multiple_of(MINUTE)
                && may_be_minutes(&self.written(finish).text, finish.time, unit)
            {
                suspects.push(nanos);
            } else {
                sure.push(finish);
            }
        }
        let (&low, &high) = suspects.iter().minmax().into_option()?;
        let level = if let Some(finish) = middle(&sure) {
            finish.nanos()
        } else if !is_in_minutes {
            return None;
        } else if high / 20 > low {
            // A true 1:02:00 may stand beside a spoiled 59:30:00.
            low
        } else {
            low / MINUTES_PER_HOUR
        };

        // Once mended, a time must be at least half of that level. Without a unit, it may be twice it at most.
        let from = least.max(level.saturating_mul(MINUTES_PER_HOUR / 2));
        let to = match unit {
            Some(_) => u64::MAX,
            None => level.saturating_mul(2 * MINUTES_PER_HOUR),
        };
        let range = from..=to;
        let holds_a_suspect = suspects.iter().any(|nanos| range.contains(nanos));
        holds_a_suspect.then_some(range)
    }

    /// What a unit would make of one time, among some of the others.
    pub fn tried_out(&self, unit: Unit, shown: &FinishCell) -> Option<Time> {
        let time = self.read_in(unit, shown)?.time;
        let some = self.some().chain([shown]);
        let reread = Self {
            proposer: self.proposer,
            all: some
                .filter_map(|finish| self.read_in(unit, finish))
                .collect(),
        };
        if let Some(range) = reread.made_hours(Some(unit))
            && range.contains(&time.nanos())
            && may_be_minutes(&self.written(shown).text, time, Some(unit))
        {
            return Some(as_minutes(time));
        }
        Some(time)
    }

    fn read_in(&self, unit: Unit, finish: &FinishCell) -> Option<FinishCell> {
        let run = unit::read(&self.written(finish).text, Some(unit)).ok()?;
        Some(FinishCell {
            time: run.time()?,
            ..*finish
        })
    }
}

/// The first finish that has the middle time.
pub fn middle<'f>(finishes: &[&'f FinishCell]) -> Option<&'f FinishCell> {
    let mut times = finishes.iter().map(|finish| finish.time).collect_vec();
    let half = times.len().checked_sub(1)?.div_ceil(2);
    let middle = *times.select_nth_unstable(half).1;
    finishes
        .iter()
        .copied()
        .find(|finish| finish.time == middle)
}
