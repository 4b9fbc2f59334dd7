//! What a frontend fills in for a field.

use oddsmith_core::armageddon::MAX_SERIES_WINS;

use crate::armageddon::request::Choices;
use crate::import::File;
use crate::{Input, Result, require};

/// One sheet of results, and how to rank its runners.
#[derive(Clone, Debug)]
pub struct FieldRequest<'a> {
    /// A table with the runners' names.
    pub sheet: &'a File,
    /// These reach every runner. The selection is of an event.
    pub choices: Choices,
    /// Runners with fewer finishes and no best are left out. By default it is 3.
    pub least: Option<usize>,
    /// The number of wins that takes a series between two of them.
    pub first_to: Option<u64>,
    /// Whether to give each one's chance of winning a knockout.
    pub knockout: bool,
}

impl FieldRequest<'_> {
    pub(super) fn least_finishes(&self) -> usize {
        self.least.unwrap_or(3)
    }

    pub(super) fn wins_of_series(&self) -> Result<Option<u32>> {
        let Some(first_to) = self.first_to else {
            return Ok(None);
        };
        let most = MAX_SERIES_WINS;
        let wins = u32::try_from(first_to).unwrap_or(0);
        require!(
            (1..=most).contains(&wins),
            Input::FirstTo,
            "series-length",
            most
        );
        Ok(Some(wins))
    }
}
