use super::ratio::in_lowest_terms;
use crate::Error;

/// Whole-number weights for a jump left, staying, and a jump right. Right is towards the higher
/// squares. A jump off an end goes inward instead, unless the board is a [ring](super::Board::in_a_ring).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Moves {
    pub(super) left: u32,
    pub(super) stay: u32,
    pub(super) right: u32,
}

impl Moves {
    /// The puzzle's own 1:0:1.
    pub const PUZZLE: Self = Self {
        left: 1,
        stay: 0,
        right: 1,
    };

    /// The most that the weights may add up to, in lowest terms.
    pub const MAX_TOTAL: u32 = 1_000_000_000;

    /// Only the ratios matter: 2:0:2 is the puzzle, and 0:1:9 goes right nine times in ten.
    pub const fn new(left: u32, stay: u32, right: u32) -> Result<Self, Error> {
        let Some([left, stay, right]) = in_lowest_terms([left as u64, stay as u64, right as u64])
        else {
            return Err(Error::BadMoves);
        };
        if left.saturating_add(stay).saturating_add(right) > Self::MAX_TOTAL as u64 {
            return Err(Error::TooLarge);
        }
        Ok(Self {
            left: left as u32,
            stay: stay as u32,
            right: right as u32,
        })
    }

    /// The weights of left, staying and right, in lowest terms.
    pub const fn weights(self) -> [u32; 3] {
        [self.left, self.stay, self.right]
    }

    pub(super) const fn total(self) -> u32 {
        self.left.wrapping_add(self.stay).wrapping_add(self.right)
    }
}
