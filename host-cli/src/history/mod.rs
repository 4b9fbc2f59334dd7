//! A runner's attempts, from any file that holds them.

pub mod dates;
mod livesplit;
mod select;
pub mod spelling;
mod splits_io;
mod table;
mod units;

use std::path::Path;

use anyhow::{Context, Result};
use jiff::civil::Date;
use oddsmith_core::armageddon::Time;
use serde::Serialize;

pub use self::select::{Filter, Runs};
use self::spelling::Run;
use crate::input;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Clock {
    Real,
    Game,
}

impl Clock {
    pub fn name(self) -> &'static str {
        match self {
            Self::Real => "real time",
            Self::Game => "game time",
        }
    }
}

/// One result on each clock.
#[derive(Clone, Copy, Default)]
struct Times {
    real: Option<Time>,
    game: Option<Time>,
}

impl Times {
    fn on(self, clock: Clock) -> Option<Time> {
        match clock {
            Clock::Real => self.real,
            Clock::Game => self.game,
        }
    }
}

/// With no time and no failure, it is a reset.
#[derive(Clone, Copy, Default)]
struct Attempt {
    times: Times,
    failed: bool,
    date: Option<Date>,
}

impl From<Run> for Attempt {
    fn from(run: Run) -> Self {
        let real = if let Run::Finished(time) = run { Some(time) } else { None };
        Self { times: Times { real, game: None }, failed: run == Run::Failed, date: None }
    }
}

#[derive(Default)]
pub struct History {
    pub name: String,
    pub game: String,
    pub category: String,
    /// Oldest first.
    attempts: Vec<Attempt>,
    stored_best: Times,
    /// Typed times are on whichever clock the user asks for.
    typed: bool,
    /// What the reader passed over or assumed.
    notes: Vec<String>,
}

impl History {
    /// The contents decide the format, so that renamed files and pipes work.
    pub fn read(path: &Path, column: Option<&str>) -> Result<Self> {
        let name = input::name(path);
        let history = input::read(path).and_then(|text| match text.trim_start().as_bytes() {
            [b'<', ..] => livesplit::read(&text),
            [b'{', ..] => splits_io::read(&text),
            _ => table::read(&text, column),
        });
        Ok(Self { name: name.clone(), ..history.context(name)? })
    }

    pub fn typed(name: &str, runs: &[Run]) -> Self {
        Self {
            name: name.into(),
            attempts: runs.iter().map(|&run| run.into()).collect(),
            typed: true,
            ..Self::default()
        }
    }

    /// Whether any finish can be read on `clock`.
    pub fn has(&self, clock: Clock) -> bool {
        self.times(clock).any(|time| time.is_some_and(|time| time.nanos() > 0))
    }

    fn times(&self, clock: Clock) -> impl Iterator<Item = Option<Time>> {
        let clock = if self.typed { Clock::Real } else { clock };
        self.attempts.iter().map(move |attempt| attempt.times.on(clock))
    }
}
