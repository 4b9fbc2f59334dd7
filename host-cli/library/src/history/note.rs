//! What a reader passed over or assumed.

use std::fmt;

use crate::Cure;

/// What a reader passed over or assumed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Of a sheet.
    Sheet(String),
}

impl Note {
    /// The setting that would help, if there is one.
    pub fn cure(&self) -> Option<Cure> {
        None
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sheet(note) => f.write_str(note),
        }
    }
}
