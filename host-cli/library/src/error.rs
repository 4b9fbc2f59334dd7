//! Why a request was refused, and which setting would cure that.

use std::fmt;

/// A value, or why there is none.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Something that the user can choose: a flag in the terminal, or a control on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// Which column of a sheet is read.
    Column,
    /// Which runner, puzzle or session of a file is read.
    Select,
    /// The encoding of files.
    Encoding,
    /// Real time as the clock.
    RealClock,
    /// Game time as the clock.
    GameClock,
    /// Whether finishes that look false are kept.
    KeepAll,
    /// How many of the latest finishes count.
    Last,
    /// The first day whose runs count.
    Since,
    /// The steady model as the forecast.
    SteadyModel,
    /// A runner's personal best, in place of a history.
    Best,
    /// The distance between declarations.
    Step,
    /// The search as the way to solve a range.
    SearchMethod,
    /// The table as the way to solve a range.
    TableMethod,
    /// Floating point as the frog's arithmetic.
    FloatMethod,
    /// The size of the frog's board.
    Squares,
}

/// What to do about an error or a warning. It reads "`action` with `setting`".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cure {
    /// Such as "choose one".
    pub action: &'static str,
    /// What to change.
    pub setting: Setting,
}

impl Setting {
    /// The cure "`action` with this setting".
    pub(crate) const fn to(self, action: &'static str) -> Cure {
        Cure { action, setting: self }
    }
}

/// Why a request was refused. It displays as one line, in which users' text is safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: String,
    cure: Option<Cure>,
}

impl Error {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { cause: crate::text::plain(&cause.to_string()), cure: None }
    }

    pub(crate) fn cured_by(self, cure: Cure) -> Self {
        Self { cure: Some(cure), ..self }
    }

    /// Puts a place, such as a line or a file's name, before the cause.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Self { cure: self.cure, ..Self::new(format_args!("{place}: {}", self.cause)) }
    }

    /// The setting that would help, if there is one.
    pub fn cure(&self) -> Option<Cure> {
        self.cure
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

impl From<oddsmith_core::Error> for Error {
    fn from(error: oddsmith_core::Error) -> Self {
        Self::new(error)
    }
}

/// Returns an [`Error`] with this formatted cause, after an optional `cure: …,`.
macro_rules! refuse {
    (cure: $cure:expr, $($cause:tt)+) => {
        return Err($crate::Error::new(format_args!($($cause)+)).cured_by($cure))
    };
    ($($cause:tt)+) => {
        return Err($crate::Error::new(format_args!($($cause)+)))
    };
}

/// Refuses unless the condition holds.
macro_rules! require {
    ($condition:expr, $($refusal:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            $crate::error::refuse!($($refusal)+);
        }
    }};
}

pub(crate) use {refuse, require};
