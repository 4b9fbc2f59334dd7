//! When a series is over.

use oddsmith_core::armageddon::MAX_SERIES_WINS;

use crate::parse::number;
use crate::{Input, Result, Side, require};

/// A series to so many wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    first_to: u32,
}

impl Series {
    /// It is refused if nobody could win it, or if it is too long.
    pub fn new(first_to: u64) -> Result<Self> {
        let first_to = u32::try_from(first_to).unwrap_or(0);
        require!(
            (1..=MAX_SERIES_WINS).contains(&first_to),
            Input::FirstTo,
            "series-length",
            most = MAX_SERIES_WINS
        );
        Ok(Self { first_to })
    }

    /// Parses the number of wins.
    pub fn parse(text: &str) -> Result<Self> {
        Self::new(number::up_to::<{ MAX_SERIES_WINS as usize }>(text)? as u64)
    }

    /// The number of wins that takes it.
    pub fn first_to(self) -> u32 {
        self.first_to
    }

    /// Who has taken it, given my wins and the rival's.
    pub fn winner(self, (mine, rival): (u32, u32)) -> Option<Side> {
        if mine >= self.first_to {
            Some(Side::Me)
        } else if rival >= self.first_to {
            Some(Side::Rival)
        } else {
            None
        }
    }

    /// How many more games I need, and how many the rival does. It is refused once somebody has won.
    pub fn wins_needed(self, (mine, rival): (u32, u32)) -> Result<(u32, u32)> {
        let first_to = self.first_to;
        require!(
            self.winner((mine, rival)).is_none(),
            "series-over",
            mine,
            rival,
            first_to
        );
        Ok((first_to - mine, first_to - rival))
    }
}
