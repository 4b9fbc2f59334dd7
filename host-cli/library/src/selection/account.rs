//! Why a finish does not count, and what else the user should know of a history.

use std::fmt;

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;

use crate::history::{Clock, Note};
use crate::text::{counted, list};
use crate::{Cure, Setting};

/// Why a finish does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reason {
    /// Its time is zero.
    NoTime,
    /// It is under three quarters of this stored best, and no segments vouch for it.
    FarUnderStoredBest(Time),
    /// It is too far under the other finishes, or the best segments, to be the same run.
    FarUnderOthers,
    /// Its closing splits were pressed in quick succession, and their time is missing from it.
    Mashed,
    /// It ends before the route's last segment.
    EndedEarly,
    /// It has no time in the last segment, and is far from the finishes that have one.
    OutOfLine,
    /// Neither its date nor its neighbours' show that it is from the first day on.
    Undated,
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
                write!(f, "under three quarters of the stored best, {best:.2}")
            }
            Self::FarUnderOthers => f.write_str("far too fast to be a whole run"),
            Self::Mashed => f.write_str("the last splits were pressed in quick succession"),
            Self::EndedEarly => f.write_str("ended before the last segment"),
            Self::OutOfLine => {
                f.write_str("false or of an old route: no last segment, and unlike the runs with one")
            }
            Self::Undated => f.write_str("no clear date"),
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
    /// This many finishes have no time on the clock in use.
    NotOnClock(usize, Clock),
    /// Some finishes have a time on the clock in use that cannot be read.
    #[non_exhaustive]
    Unreadable {
        /// How many.
        count: usize,
        /// The line and the fault of one.
        example: String,
    },
    /// This many finishes do not count, though the user did not ask for that.
    LeftOut(usize, Reason),
    /// The newest finishes count, though they are far faster than those before.
    #[non_exhaustive]
    SuddenlyFaster {
        /// Oldest first.
        times: Vec<Time>,
        /// The fastest of the finishes just before them.
        before: Time,
    },
    /// Some finishes count, though they beat the stored best.
    #[non_exhaustive]
    UnderStoredBest {
        /// How many.
        count: usize,
        /// The fastest.
        fastest: Time,
        /// The stored best.
        stored: Time,
    },
    /// There are segment histories, but no finish that counts has a time in the last.
    NoneComplete,
    /// This stored best is not taken as the runner's best.
    FalseStoredBest(Time),
    /// Some of the finishes that count were paused, and their times leave that out.
    #[non_exhaustive]
    Paused {
        /// How many.
        count: usize,
        /// The longest that one was paused.
        longest: Time,
    },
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
            Self::LeftOut(_, Reason::Undated) => Some(Setting::Last.to("count runs instead")),
            Self::SuddenlyFaster { .. } => Some(Setting::Last.to("if the route changed, use them alone")),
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
            Self::NotOnClock(count, clock) => {
                write!(f, "left out {} with no {}", finishes(count), clock.name())
            }
            Self::LeftOut(count, reason) => write!(f, "left out {} ({reason})", finishes(count)),
            Self::Unreadable { count, ref example } => {
                write!(f, "could not read {} ({example})", counted(count, "time", "times"))
            }
            Self::SuddenlyFaster { ref times, before } => {
                let times: Vec<_> = times.iter().map(|time| format!("{time:.2}")).collect();
                let last = if times.len() == 1 { "finish".into() } else { finishes(times.len()) };
                write!(
                    f,
                    "kept the last {last} ({}), though the runs just before took {before:.2} or more; if the timer was stopped early, type the true times instead",
                    list(&times)
                )
            }
            Self::UnderStoredBest { count, fastest, stored } => write!(
                f,
                "kept {} faster than the stored best of {stored:.2}, such as {fastest:.2}",
                finishes(count)
            ),
            Self::NoneComplete => {
                f.write_str("no finish has a time in the last segment, so all may be of an old route")
            }
            Self::FalseStoredBest(best) => {
                write!(f, "passed over the stored best of {best:.2}, which looks false or of an old route")
            }
            Self::Paused { count, longest } => write!(
                f,
                "{} paused, for up to {longest:.0}; the times leave that out, but a match would not",
                counted(count, "finished run was", "finished runs were")
            ),
            Self::OnlyStoredBest(best) => {
                write!(f, "there is no finish to go by, so only the stored best of {best:.2} is used")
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
