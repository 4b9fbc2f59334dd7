//! What every reader makes of its file.

pub(super) mod timer;

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;
use serde::Serialize;

use super::note::Note;
use super::spelling::Run;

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
    pub fn name(self) -> &'static str {
        match self {
            Self::Real => "real time",
            Self::Game => "game time",
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Real => Self::Game,
            Self::Game => Self::Real,
        }
    }
}

/// One result on each clock.
#[derive(Clone, Copy, Debug, Default)]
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

    /// Without the zeros that stand for no time.
    pub fn above_zero(self) -> Self {
        let above_zero = |time: Option<Time>| time.filter(|time| time.nanos() > 0);
        Self { real: above_zero(self.real), game: above_zero(self.game) }
    }

    /// Whether either clock has a time.
    pub fn any(self) -> bool {
        self.real.or(self.game).is_some()
    }
}

/// With no time and no failure, it is a reset.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Attempt {
    pub times: Times,
    pub failed: bool,
    pub date: Option<Date>,
}

impl From<Run> for Attempt {
    fn from(run: Run) -> Self {
        let real = if let Run::Finished(time) = run { Some(time) } else { None };
        Self { times: Times { real, game: None }, failed: run == Run::Failed, date: None }
    }
}

/// What a timer stores of one part of the route, beside its history.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Segment {
    /// Its own best duration.
    pub best: Times,
    /// When the personal best ended it, from the start of that run.
    pub in_personal_best: Times,
}

/// One entry of a segment's history. An attempt has none for the segments that it never ended.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Split {
    /// A place in [`History::attempts`].
    pub attempt: usize,
    /// A place in [`History::segments`].
    pub segment: usize,
    /// Since the attempt's last split on the same clock. A skipped split has none.
    pub times: Times,
}

/// The finishes whose time on one clock could not be read.
#[derive(Clone, Debug)]
pub(crate) struct Unreadable {
    pub clock: Clock,
    pub count: usize,
    /// The line and the fault of one of them.
    pub example: String,
    /// Whether it is garbled and its attempt has no other time, which shows a damaged file.
    pub damaged: bool,
}

/// What kind of record a history is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    /// A sheet, a list or a cube timer's file, in which each time was meant as a finish.
    #[default]
    Practice,
    /// A split timer's file, which also logs false finishes and old routes.
    Timer,
    /// Typed by the user: on whichever clock is asked for, and never doubted.
    Typed,
    /// Results of races, which show a level and not progress.
    Races,
}

/// A runner's attempts, as a file or the user gave them.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub(crate) game: String,
    pub(crate) category: String,
    /// Oldest first.
    pub(crate) attempts: Vec<Attempt>,
    pub(crate) stored_best: Times,
    /// The current route.
    pub(crate) segments: Box<[Segment]>,
    /// By attempt, and then by segment.
    pub(crate) splits: Box<[Split]>,
    /// The attempts whose timer was paused, in order, and for how long.
    pub(crate) pauses: Box<[(usize, Time)]>,
    /// At most one for each clock.
    pub(crate) unreadable: Box<[Unreadable]>,
    pub(crate) origin: Origin,
    /// What the reader passed over or assumed.
    pub(crate) notes: Vec<Note>,
}

impl History {
    /// Runs that the user typed, oldest first.
    pub fn typed(runs: &[Run]) -> Self {
        Self {
            attempts: runs.iter().map(|&run| run.into()).collect(),
            origin: Origin::Typed,
            ..Self::default()
        }
    }

    /// The game's name, or nothing.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// The category's name, or nothing.
    pub fn category(&self) -> &str {
        &self.category
    }

    /// Whether the user typed these runs.
    pub(crate) fn is_typed(&self) -> bool {
        self.origin == Origin::Typed
    }

    /// Whether these are results of races, which show a level and not progress.
    pub fn is_races(&self) -> bool {
        self.origin == Origin::Races
    }

    /// Whether a finish can be read on `clock` or, where neither clock has one, a stored best.
    pub fn has(&self, clock: Clock) -> bool {
        let finishes = |clock| self.times(clock).flatten().any(|time| time.nanos() > 0);
        finishes(clock) || (self.stored_best.on(clock).is_some() && !finishes(clock.other()))
    }

    /// One attempt's entries, in the order of the route.
    pub(crate) fn splits_of(&self, attempt: usize) -> &[Split] {
        let from_here = &self.splits[self.splits.partition_point(|split| split.attempt < attempt)..];
        &from_here[..from_here.partition_point(|split| split.attempt == attempt)]
    }

    pub(crate) fn times(
        &self,
        clock: Clock,
    ) -> impl DoubleEndedIterator<Item = Option<Time>> + ExactSizeIterator {
        let clock = if self.is_typed() { Clock::Real } else { clock };
        self.attempts.iter().map(move |attempt| attempt.times.on(clock))
    }
}
