//! Why a finish does not count, and what else the user should know of a history.

use std::fmt;

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;

use crate::history::spelling::show;
use crate::history::{Clock, Note};
use crate::text::counted;
use crate::{Cure, Setting};

/// Why a finish does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reason {
    /// Its time is zero.
    NoTime,
    /// It is under three quarters of this stored best, and no segments vouch for it.
    FarUnderStoredBest(Time),
    /// It is older than this first day.
    BeforeDay(Date),
    /// This many newer finishes count.
    BeforeLast(usize),
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoTime => f.write_str("no time was recorded"),
            Self::FarUnderStoredBest(best) => {
                write!(f, "under three quarters of the stored best, {}", show(best, 2))
            }
            Self::BeforeDay(day) => write!(f, "before {day}"),
            Self::BeforeLast(count) => write!(f, "before the last {count}"),
        }
    }
}

/// Something that was left out, or that may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// What the reader passed over or assumed.
    Note(Note),
    /// This many more notes are not listed.
    MoreNotes(usize),
    /// This many finishes have no time on the clock in use.
    NotOnClock(usize, Clock),
    /// This many finishes were taken as false, or as those of another route.
    LeftOut(usize, Reason),
    /// No finish counts, and this stored best stands in.
    OnlyStoredBest(Time),
    /// Typed times have no dates, so the first day does not apply to them.
    TypedSince,
}

impl Doubt {
    /// The setting that would help, if there is one.
    pub fn cure(&self) -> Option<Cure> {
        match self {
            Self::Note(note) => note.cure(),
            Self::NotOnClock(_, clock) => Some(use_clock(clock.other())),
            Self::LeftOut(..) => Some(Setting::KeepAll.to("keep every finish")),
            _ => None,
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let finishes = |count| counted(count, "finish", "finishes");
        match *self {
            Self::Note(ref note) => note.fmt(f),
            Self::MoreNotes(count) => write!(f, "and {count} more such notes"),
            Self::NotOnClock(count, clock) => {
                write!(f, "left out {} with no {}", finishes(count), clock.name())
            }
            Self::LeftOut(count, reason) => write!(f, "left out {} ({reason})", finishes(count)),
            Self::OnlyStoredBest(best) => {
                write!(f, "there is no finish to go by, so only the stored best of {} is used", show(best, 2))
            }
            Self::TypedSince => {
                f.write_str("typed times have no dates, so the first day does not apply to them")
            }
        }
    }
}

pub(super) fn use_clock(clock: Clock) -> Cure {
    let setting = if clock == Clock::Real { Setting::RealClock } else { Setting::GameClock };
    setting.to("use the other clock")
}
