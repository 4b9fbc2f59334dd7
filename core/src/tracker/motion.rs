use super::fraction::POINT;
use crate::Error;

/// What the weights are scaled to add up to. It leaves room to round each of them up.
const TOTAL: u32 = u16::MAX as u32 - Motion::MAX_WEIGHTS as u32;

/// How far one step may move: a weight for each of a few shifts in a row.
///
/// ```
/// use oddsmith_core::tracker::Motion;
///
/// // One square ahead, but it slips in one step of ten. This is checked as it is compiled.
/// const AHEAD: Motion = match Motion::new(0, &[1, 9]) {
///     Ok(motion) => motion,
///     Err(_) => panic!(),
/// };
///
/// // Odometry says 40 squares back, give or take two.
/// let back = Motion::new(-42, &[1, 4, 6, 4, 1])?;
/// assert_eq!(back, Motion::new(-2, &[1, 4, 6, 4, 1])?.shifted(-40));
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Motion {
    pub(super) shift: i32,
    /// The chances of `shift`, `shift + 1` and so on, in 65,536ths. They add up to just under 1.
    pub(super) weights: [u16; Self::MAX_WEIGHTS],
    /// From here on the weights are 0.
    pub(super) width: u16,
}

impl Motion {
    /// The most weights in one motion.
    pub const MAX_WEIGHTS: usize = 7;

    /// No move at all, for a reading that is taken at rest.
    pub const STILL: Self = Self {
        shift: 0,
        weights: [TOTAL as u16, 0, 0, 0, 0, 0, 0],
        width: 1,
    };

    /// The first weight is that of moving by `shift` squares, the next that of `shift + 1`, and so
    /// on. A shift above 0 goes towards the higher indices. Only the weights' ratios matter.
    ///
    /// # Errors
    ///
    /// [`Error::BadMoves`] if no weight is above 0, and [`Error::TooLarge`] if there are more than
    /// [`MAX_WEIGHTS`](Self::MAX_WEIGHTS).
    #[expect(clippy::indexing_slicing, reason = "a const fn has no iterators")]
    pub const fn new(shift: i32, weights: &[u16]) -> Result<Self, Error> {
        if weights.len() > Self::MAX_WEIGHTS {
            return Err(Error::TooLarge);
        }
        let mut total = 0;
        let mut index = 0;
        while index < weights.len() {
            total += weights[index] as u32;
            index += 1;
        }
        let Some(scale) = (TOTAL << POINT).checked_div(total) else {
            return Err(Error::BadMoves);
        };
        let mut motion = Self {
            shift,
            ..Self::STILL
        };
        let mut index = 0;
        while index < weights.len() {
            // Rounding up keeps a rare move possible.
            motion.weights[index] = (weights[index] as u32 * scale).div_ceil(1 << POINT) as u16;
            if weights[index] > 0 {
                motion.width = index as u16 + 1;
            }
            index += 1;
        }
        Ok(motion)
    }

    /// The same weights, `squares` further on. It is quicker than making a motion at each step. The
    /// shift stops at the ends of `i32`.
    #[must_use]
    pub const fn shifted(mut self, squares: i32) -> Self {
        self.shift = self.shift.saturating_add(squares);
        self
    }
}
