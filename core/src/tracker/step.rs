//! One step, and the choice of how to take it.
//!
//! With the motion's shift `s` and weights `m`, the reading's likelihoods `L`, and the chance `ε` of
//! being moved, a step on `N` squares makes
//!
//! ```text
//! w′(i) = scale · L(i) · (Σⱼ m(j)·w(i − s − j) + floor),    floor = ε/(1 − ε) · Σw / N
//! ```
//!
//! The shift only turns the row. The rest is done in place, in one of three ways:
//!
//! | Step | Passes |
//! |---|---|
//! | Up to three weights | [`narrow`], whose scale is set beforehand by a bound on the result |
//! | More weights | [`wide`], and then [`narrow`] at rest |
//! | The result could be far under the bound | [`wide`], and then [`exact`] |

use super::fraction::{HALF, ONE, POINT, product};
use super::narrow::{self, QuickPass, Terms};
use super::reading::Reading;
use super::state::Step;
use super::{Motion, exact, ring, wide};
use crate::Error;

/// The quick pass may leave the top weight this many times under its bound.
const MOST_LOST: u32 = 256;

impl Step<'_> {
    /// Takes the motion and the reading.
    #[inline(always)]
    pub(super) fn take(&mut self, reading: &impl QuickPass) -> Result<(), Error> {
        match self.state.walls {
            Some(stop_and_turn) => stop_and_turn(self),
            None => ring::turn_and_look_round(self),
        }
        let (least, greatest) = reading.range();
        let is_quick = self.keeps_precision(reading, least, greatest);
        // No weight passes this before the reading. The last term covers what is rounded down.
        let mut bound =
            u32::from(self.state.tally.top) + self.piles() + (self.state.owed >> POINT) + 4;
        if !is_quick || self.motion.width > narrow::MAX_WIDTH {
            bound = self.spread(bound);
        }
        let mut result = Ok(());
        if is_quick {
            self.weigh_quickly(reading, greatest, bound);
        } else {
            result = exact::pass(self, reading);
        }
        self.state.tally.recount(self.cells);
        result
    }

    fn piles(&self) -> u32 {
        self.low_pile + self.high_pile
    }

    /// Whether the best square alone is sure to make a weight that is not far under the bound.
    #[inline(always)]
    fn keeps_precision(&self, reading: &impl Reading, least: u32, greatest: u32) -> bool {
        // Larger piles would set the bound, and could overflow the peak.
        if self.piles() > u32::from(self.state.tally.top) * 3 / 2 {
            return false;
        }
        // One of the motion's weights is more than an eighth.
        if least * (MOST_LOST / 8) > greatest {
            return true;
        }
        let last = self.cells.len() as i32 - 1;
        let mut place = self.best;
        for &share in &self.motion.weights {
            let likelihood = reading.on_square(place.min(last).max(0) as usize);
            if u32::from(share) * likelihood > greatest * (ONE / MOST_LOST) {
                return true;
            }
            let goes_round = place == last && self.state.walls.is_none();
            place = if goes_round { 0 } else { place + 1 };
        }
        false
    }

    #[inline(always)]
    fn weigh_quickly(&mut self, reading: &impl QuickPass, greatest: u32, bound: u32) {
        let scale = self.set_peak(bound / 4 * greatest);
        // A floor that is held back counts as if its square fitted every reading.
        let held_back = product(self.state.owed, scale.gain(greatest));
        let mut floor = 0;
        if held_back < HALF {
            self.state.owed = held_back;
        } else {
            floor = self.pay_floor();
        }
        let terms = Terms {
            motion: self.motion,
            scale,
            floor,
            greatest,
        };
        reading.quick_pass(self, &terms);
        if self.piles() > 0 {
            let last = self.cells.len() - 1;
            self.pile_up(
                scale.gain(reading.on_square(0)),
                scale.gain(reading.on_square(last)),
            );
        }
    }

    /// Takes the motion alone, and leaves the step at rest. It scales the weights by the power of two
    /// that brings `bound` nearest under 65,535, and returns the new bound.
    #[inline(never)]
    fn spread(&mut self, mut bound: u32) -> u32 {
        let mut shift = POINT;
        while bound >= ONE - 1 {
            bound = bound / 2 + 1;
            shift += 1;
        }
        while bound < HALF - 1 {
            bound *= 2;
            shift -= 1;
        }
        let gain = (1 << 31) >> (shift - 1);
        wide::pass(self, shift);
        self.pile_up(gain, gain);
        self.motion = &Motion::STILL;
        self.state.owed = product(self.state.owed, gain);
        self.state.sum_before_reading = product(self.state.sum_before_reading, gain);
        bound
    }

    /// Puts what the walls stopped on the end squares. The gains are in 65,536ths.
    #[inline(never)]
    fn pile_up(&mut self, low_gain: u32, high_gain: u32) {
        let low = core::mem::take(&mut self.low_pile) * low_gain;
        let high = core::mem::take(&mut self.high_pile) * high_gain;
        if let Some(cell) = self.square(0) {
            *cell += ((low + HALF) >> POINT) as u16;
        }
        if let Some(cell) = self.square(self.cells.len() - 1) {
            *cell += ((high + HALF) >> POINT) as u16;
        }
    }
}
