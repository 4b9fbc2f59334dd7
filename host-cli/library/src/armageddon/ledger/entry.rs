//! One attempt in a ledger, and the reasons for which it may not count.

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;

use crate::armageddon::request::Model;
use crate::message::hundredths;
use crate::parse::time::Run;
use crate::{Message, say};

/// Why a run does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// The user left it out.
    LeftOut,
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
    /// The forecast does not believe it, as with a typo or a timer's misfire.
    Disbelieved,
    /// Neither its date nor its neighbours' show that it is from the first day on.
    Undated,
    /// It is older than this first day.
    BeforeDay(Date),
    /// This many newer finishes count.
    BeforeLast(usize),
}

impl Reason {
    /// Whether the time is no true finish of the current route. The others are only too old.
    pub(super) fn is_false(self) -> bool {
        !matches!(
            self,
            Self::Undated | Self::BeforeDay(_) | Self::BeforeLast(_)
        )
    }

    /// The reason in a phrase.
    pub fn message(self) -> Message {
        match self {
            Self::LeftOut => say!("reason-left-out"),
            Self::NoTime => say!("reason-no-time"),
            Self::FarUnderStoredBest(best) => {
                say!("reason-under-stored-best", best = hundredths(best))
            }
            Self::FarUnderOthers => say!("reason-too-fast"),
            Self::Mashed => say!("reason-mashed"),
            Self::EndedEarly => say!("reason-ended-early"),
            Self::OutOfLine => say!("reason-out-of-line"),
            Self::Disbelieved => say!("reason-disbelieved"),
            Self::Undated => say!("reason-undated"),
            Self::BeforeDay(day) => say!("reason-before-day", day = day.to_string()),
            Self::BeforeLast(count) => say!("reason-before-last", count),
        }
    }
}

/// One attempt, on the ledger's clock.
#[derive(Clone, Copy, Debug)]
pub(in crate::armageddon) struct Entry {
    /// A finish that has a time only on the other clock is a reset here.
    pub run: Run,
    /// It counts unless there is a reason here.
    pub left_out: Option<Reason>,
    /// Whether it is far faster than the rest. It may still be kept, but is never the best.
    pub(super) is_disbelieved: bool,
    /// Whether it has a time on either clock.
    pub(super) is_timed: bool,
    /// Whether the last segment's history has a time for it.
    pub(super) is_complete: bool,
}

impl Entry {
    /// Its time, if it is a finish that counts.
    pub fn counted(&self) -> Option<Time> {
        self.run.time().filter(|_| self.left_out.is_none())
    }

    /// Its time, if a forecast by this `model` rests on it. Only one model takes every finish as it is.
    pub(super) fn used(&self, model: Model) -> Option<Time> {
        self.counted()
            .filter(|_| !self.is_disbelieved || model == Model::Empirical)
    }

    /// Whether its segments' times are real, though it may not count as a whole.
    pub(super) fn has_true_splits(&self) -> bool {
        !matches!(
            self.left_out,
            Some(Reason::LeftOut | Reason::FarUnderOthers | Reason::Mashed | Reason::Disbelieved)
        )
    }

    /// Its time, if it is a true finish of the current route, however old.
    pub fn true_finish(&self) -> Option<Time> {
        self.run
            .time()
            .filter(|_| !self.is_disbelieved && !self.left_out.is_some_and(Reason::is_false))
    }
}
