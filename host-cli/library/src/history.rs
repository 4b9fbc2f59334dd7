//! A runner's attempts, as every reader gives them.

use std::rc::Rc;

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;
use serde::Serialize;

use crate::parse::time::Run;
use crate::parse::typed::{Spelling, Typed};
use crate::{Diagnostic, Input, Message, Setting, say};

/// What a run is timed by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Clock {
    /// A stopwatch.
    Real,
    /// The game's own timer, or a stopwatch less loading times.
    Game,
}

impl Clock {
    /// "real time" or "game time".
    pub fn name(self) -> Message {
        match self {
            Self::Real => say!("real-time"),
            Self::Game => say!("game-time"),
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Real => Self::Game,
            Self::Game => Self::Real,
        }
    }

    /// The input that chooses this clock.
    pub(crate) fn input(self) -> Input {
        match self {
            Self::Real => Input::RealClock,
            Self::Game => Input::GameClock,
        }
    }
}

/// One result on each clock.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Times {
    pub real: Option<Time>,
    pub game: Option<Time>,
}

impl Times {
    pub fn on(self, clock: Clock) -> Option<Time> {
        match clock {
            Clock::Real => self.real,
            Clock::Game => self.game,
        }
    }

    pub fn on_mut(&mut self, clock: Clock) -> &mut Option<Time> {
        match clock {
            Clock::Real => &mut self.real,
            Clock::Game => &mut self.game,
        }
    }

    /// Drops the zeros that stand for no time.
    pub fn above_zero(self) -> Self {
        let above_zero = |time: Option<Time>| time.filter(|time| time.nanos() > 0);
        Self {
            real: above_zero(self.real),
            game: above_zero(self.game),
        }
    }

    /// Whether either clock has a time.
    pub fn any(self) -> bool {
        self.real.or(self.game).is_some()
    }
}

/// One try at the run. With no time and no failure, it is a reset.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Attempt {
    pub times: Times,
    pub failed: bool,
    pub date: Option<Date>,
}

impl Attempt {
    pub fn run(&self, clock: Clock) -> Run {
        match self.times.on(clock) {
            Some(time) => Run::Finished(time),
            None if self.failed => Run::Failed,
            None => Run::Reset,
        }
    }
}

impl From<Run> for Attempt {
    fn from(run: Run) -> Self {
        Self {
            times: Times {
                real: run.time(),
                game: None,
            },
            failed: run == Run::Failed,
            date: None,
        }
    }
}

/// What a timer stores of one part of the route, beside its history.
#[derive(Clone, Debug, Default)]
pub(crate) struct Segment {
    /// It is users' text, and may be empty.
    pub name: String,
    /// Its own best duration.
    pub best: Times,
    /// When the personal best ended it, from the start of that run.
    pub in_personal_best: Times,
}

/// One entry of a segment's history. An attempt has none for the segments that it never ended.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SegmentTime {
    /// A place in [`History::attempts`].
    pub attempt: usize,
    /// A place in [`History::segments`].
    pub segment: usize,
    /// The time since the attempt's last split on the same clock. A skipped split has none.
    pub times: Times,
}

/// The finishes whose time on one clock could not be read.
#[derive(Clone, Debug)]
pub(crate) struct Unreadable {
    pub clock: Clock,
    pub count: usize,
    /// The fault of one of them.
    pub example: Diagnostic,
    /// Whether it is garbled and its attempt has no other time, which shows a damaged file.
    pub damaged: bool,
}

impl Unreadable {
    /// A question about one clock, which is asked only if that is the one in use.
    pub fn in_doubt(clock: Clock, question: Diagnostic) -> Self {
        Self {
            clock,
            count: 1,
            example: question,
            damaged: true,
        }
    }
}

/// Where a history came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// A sheet or a list in a file.
    #[default]
    Table,
    /// Times that the user typed or pasted.
    Typed,
    /// A cube timer's own export.
    CubeTimer,
    /// A split timer's file, which also logs false finishes and old routes.
    SplitTimer,
    /// A site's results of races.
    Races,
}

/// How a file was read, for people and for programs.
#[derive(Clone, Debug, Default)]
pub struct HowRead {
    /// In sentences. Only what has rows and columns needs them.
    pub plan: Option<Message>,
    /// What reads the same file in the same way, with nothing left to guess.
    pub settings: Vec<Setting>,
}

/// A runner's attempts, as a file or the user gave them.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The game as the file names it, or nothing. It is users' text.
    pub game: String,
    /// The category as the file names it, or nothing. It is users' text.
    pub category: String,
    /// Where it came from.
    pub origin: Origin,
    /// How it was read. The runners of a field share this.
    pub reading: Rc<HowRead>,
    /// Whether a table's dates or run numbers gave the order.
    pub ordered: bool,
    /// What the reader has to say of it.
    pub warnings: Vec<Diagnostic>,
    /// The attempts, oldest first.
    pub(crate) attempts: Vec<Attempt>,
    /// How many of the last attempts were typed, as the runs since the file was saved.
    pub later: usize,
    /// How the times were written: the surest way, if there are several.
    pub(crate) spelling: Spelling,
    /// Whether one of them was written with colons.
    pub(crate) has_colons: bool,
    /// Whether nothing says which clock the times are on.
    pub(crate) names_no_clock: bool,
    /// Whether a split timer counts earlier attempts than those that it logs.
    pub starts_late: bool,
    /// The personal best in a sheet's column of them. It counts as if the user had typed it.
    pub given_best: Option<Time>,
    pub(crate) best_spelling: Spelling,
    pub(crate) stored_best: Times,
    /// The current route.
    pub(crate) segments: Box<[Segment]>,
    /// The segments' histories, by attempt and then by segment.
    pub(crate) splits: Box<[SegmentTime]>,
    /// The attempts whose timer was paused, in order, and for how long.
    pub(crate) pauses: Box<[(usize, Time)]>,
    /// There is at most one for each clock.
    pub(crate) unreadable: Vec<Unreadable>,
}

impl History {
    /// Whether a finish can be read on `clock` or, where neither clock has one, a stored best.
    pub fn has(&self, clock: Clock) -> bool {
        self.has_finish(clock)
            || (self.stored_best.on(clock).is_some() && !self.has_finish(clock.other()))
    }

    /// How each attempt ended on a clock, oldest first. A finish on only the other clock is a reset here.
    pub fn runs(&self, clock: Clock) -> impl Iterator<Item = Run> {
        self.attempts.iter().map(move |attempt| attempt.run(clock))
    }

    /// The day of the attempt with this number, from 1.
    pub fn day_of(&self, number: usize) -> Option<Date> {
        self.attempts.get(number.checked_sub(1)?)?.date
    }

    pub(crate) fn has_finish(&self, clock: Clock) -> bool {
        self.attempts
            .iter()
            .any(|attempt| attempt.times.above_zero().on(clock).is_some())
    }

    fn has_only(&self, clock: Clock) -> bool {
        !self.has(clock.other()) && self.has(clock)
    }

    /// This history, and then the `later` runs, which are on each clock that it has.
    pub(crate) fn followed_by(&self, later: &Self) -> Self {
        let mut whole = self.clone();
        for mut attempt in later.attempts.iter().copied() {
            for clock in [Clock::Real, Clock::Game] {
                if attempt.times.on(clock).is_some() && self.has_only(clock.other()) {
                    *attempt.times.on_mut(clock) = None;
                }
            }
            whole.attempts.push(attempt);
        }
        whole.later = later.attempts.len();
        whole
    }

    /// The best in a sheet's column of them, with how it is written.
    pub(crate) fn typed_best(&self) -> Option<Typed> {
        Some(Typed {
            value: self.given_best?,
            spelling: self.best_spelling,
        })
    }

    /// How many attempts come before the later runs.
    pub fn saved(&self) -> usize {
        self.attempts.len() - self.later
    }

    /// Puts times that name no clock on both, so that they are on whichever the match is on.
    pub(crate) fn put_on_both_clocks(&mut self) {
        if self.names_no_clock {
            for attempt in &mut self.attempts {
                attempt.times.game = attempt.times.real;
            }
        }
    }

    pub(crate) fn has_dates(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.date.is_some())
    }

    /// One attempt's entries, in the order of the route.
    pub(crate) fn splits_of(&self, attempt: usize) -> &[SegmentTime] {
        let start = self.splits.partition_point(|split| split.attempt < attempt);
        let end = self
            .splits
            .partition_point(|split| split.attempt <= attempt);
        &self.splits[start..end]
    }
}
