//! What a column stands for.

use std::fmt;
use std::str::FromStr;

use super::status::Says;
use crate::message::{list, quoted};
use crate::parse::words::key;
use crate::{Diagnostic, Message, Result, error, say};

/// What a column stands for. It parses from its name in [`Role::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A run's time. A table may have several such columns, with a run in each.
    Time,
    /// The same run's game time.
    GameTime,
    /// The row's parts add up to its run's time.
    Part,
    /// The personal best of the row's runner, which is no run.
    Best,
    /// The run's day, perhaps with its time of day.
    Date,
    /// When on that day the run was.
    TimeOfDay,
    /// The run's place in the order.
    Number,
    /// Whose run it is. Several such columns are the parts of one name.
    Runner,
    /// What was run, such as a puzzle or a distance.
    Category,
    /// Finished, failed or reset.
    Status,
    /// Free text, which is a status if it starts with one.
    Note,
    /// A yes says that the run was finished, and a no that it failed.
    Finished,
    /// A yes says that the run failed.
    Failed,
    /// A yes says that the run was reset.
    Reset,
    /// A yes adds two seconds.
    PlusTwo,
    /// What is added to the time.
    Penalty,
    /// A penalty that the time already includes.
    PaidPenalty,
    /// The unit of the row's time.
    Unit,
    /// It says nothing of the run.
    Ignored,
}

impl Role {
    /// Every role, with its name.
    pub const ALL: [(Self, &str); 19] = [
        (Self::Time, "time"),
        (Self::GameTime, "game-time"),
        (Self::Part, "part"),
        (Self::Best, "best"),
        (Self::Date, "date"),
        (Self::TimeOfDay, "time-of-day"),
        (Self::Number, "number"),
        (Self::Runner, "runner"),
        (Self::Category, "category"),
        (Self::Status, "status"),
        (Self::Note, "note"),
        (Self::Finished, "finished"),
        (Self::Failed, "failed"),
        (Self::Reset, "reset"),
        (Self::PlusTwo, "plus-two"),
        (Self::Penalty, "penalty"),
        (Self::PaidPenalty, "paid-penalty"),
        (Self::Unit, "unit"),
        (Self::Ignored, "ignored"),
    ];

    /// The role in a word or two.
    pub fn label(self) -> Message {
        match self {
            Self::Time => say!("role-time"),
            Self::GameTime => say!("role-game-time"),
            Self::Part => say!("role-part"),
            Self::Best => say!("role-best"),
            Self::Date => say!("role-date"),
            Self::TimeOfDay => say!("role-time-of-day"),
            Self::Number => say!("role-number"),
            Self::Runner => say!("role-runner"),
            Self::Category => say!("role-category"),
            Self::Status => say!("role-status"),
            Self::Note => say!("role-note"),
            Self::Finished => say!("role-finished"),
            Self::Failed => say!("role-failed"),
            Self::Reset => say!("role-reset"),
            Self::PlusTwo => say!("role-plus-two"),
            Self::Penalty => say!("role-penalty"),
            Self::PaidPenalty => say!("role-paid-penalty"),
            Self::Unit => say!("role-unit"),
            Self::Ignored => say!("role-ignored"),
        }
    }

    /// Whether its cells are a run's time, or a part of that.
    pub fn is_time(self) -> bool {
        matches!(self, Self::Time | Self::GameTime | Self::Part)
    }

    /// Whether its cells say whose run a row is, or of what.
    pub fn is_name(self) -> bool {
        matches!(self, Self::Runner | Self::Category)
    }

    /// Whether its cells can give the order.
    pub(crate) fn is_key(self) -> bool {
        matches!(self, Self::Date | Self::Number)
    }

    /// Whether its cells can fail a run, reset it or add to its time.
    pub(crate) fn judges(self) -> bool {
        self.asks().is_some()
            || matches!(
                self,
                Self::Status | Self::Note | Self::Penalty | Self::PaidPenalty
            )
    }

    /// What a yes says, in a column of yes and no.
    pub(crate) fn asks(self) -> Option<Says> {
        match self {
            Self::Finished => Some(Says::Finished),
            Self::Failed => Some(Says::Failed),
            Self::Reset => Some(Says::Reset),
            Self::PlusTwo => Some(Says::PLUS_TWO),
            _ => None,
        }
    }
}

impl FromStr for Role {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        for (role, name) in Self::ALL {
            if key(name) == key(text) {
                return Ok(role);
            }
        }
        let roles = list(Self::ALL.map(|(_, name)| name));
        Err(error!("not-a-role", text = quoted(text), roles))
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (_, name) = Self::ALL[*self as usize];
        f.pad(name)
    }
}
