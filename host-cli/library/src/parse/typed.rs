//! A time with how it was spelled, which tells how it could have been misread.

use oddsmith_core::armageddon::Time;

use super::keyboard::narrowed;
use super::time::{self, Run, SECOND};
use super::unit::{self, Unit};
use crate::Result;

/// How a time, or all the times of a history, were written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spelling {
    /// By a timer or a site, in its own format.
    #[default]
    Logged,
    /// As a number alone, which is seconds.
    Bare,
    /// As a number alone, in a unit that was given for several times.
    InUnit,
    /// With colons, which may be of minutes or of hours.
    Colons,
    /// With a unit of its own, as in `52.1s`, which leaves no doubt.
    Sure,
}

impl Spelling {
    /// Of a text that reads as a time in this `unit`.
    pub(crate) fn of(text: &str, unit: Option<Unit>) -> Self {
        let plain = time::plain(narrowed(text).trim());
        if time::is_bare(&plain) {
            if unit.is_some() {
                Self::InUnit
            } else {
                Self::Bare
            }
        } else if time::is_bare(&plain.replace(':', "")) {
            Self::Colons
        } else {
            Self::Sure
        }
    }
}

/// A time or a run, as the user typed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typed<T = Time> {
    /// What it was read as.
    pub value: T,
    /// How it was written.
    pub spelling: Spelling,
}

/// A value that is beyond doubt.
impl<T> From<T> for Typed<T> {
    fn from(value: T) -> Self {
        let spelling = Spelling::Sure;
        Self { value, spelling }
    }
}

impl Typed {
    /// A time above zero. A bare number is in `unit`, or else in seconds.
    pub fn time(text: &str, unit: Option<Unit>) -> Result<Self> {
        let run = Typed::run(text, unit)?;
        let value = match run.value {
            Run::Finished(time) => time,
            // This gives the refusal of a word in the place of a time.
            Run::Failed | Run::Reset => time::time(text)?,
        };
        let spelling = run.spelling;
        Ok(Self { value, spelling })
    }
}

impl Typed<Run> {
    /// The same for a time, a failure or a reset.
    pub fn run(text: &str, unit: Option<Unit>) -> Result<Self> {
        let value = match unit {
            Some(unit) => unit::read(text.trim(), Some(unit)).map_err(|flaw| flaw.of(text))?,
            None => time::run(text)?,
        };
        let spelling = Spelling::of(text, unit);
        Ok(Self { value, spelling })
    }
}

/// What a bare number of seconds would be with its colons put in, if that is nearer to the `usual` time:
/// 53:40 for `5340`, and 1:18:30 for `11830`.
pub(crate) fn with_colons(bare: Time, usual: Time) -> Option<Time> {
    let (digits, decimals) = (bare.nanos() / SECOND, bare.nanos() % SECOND);
    let hours = digits / 10_000;
    let minutes = digits / 100 % 100;
    let seconds = digits % 100;
    if !could_lack_colons(bare) {
        return None;
    }
    let minutes = if minutes < 60 {
        60 * hours + minutes
    } else {
        digits / 100
    };
    let time = Time::from_nanos((60 * minutes + seconds) * SECOND + decimals);
    (times_apart(time, usual) < times_apart(bare, usual)).then_some(time)
}

/// Whether the last two digits of a bare number could be the seconds after some minutes.
pub(crate) fn could_lack_colons(bare: Time) -> bool {
    let digits = bare.nanos() / SECOND;
    digits >= 100 && digits % 100 < 60
}

/// How many times the longer holds the shorter.
pub(crate) fn times_apart(one: Time, other: Time) -> f64 {
    one.max(other).seconds() / one.min(other).seconds()
}
