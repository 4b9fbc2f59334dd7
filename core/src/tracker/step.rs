//! One step, and the choice of how to take it.
//!
//! With the motion's shift `s` and weights `m`, the reading's likelihoods `L`, and the chance `ε` of
//! being moved, a step on `N` squares makes
//!
//! ```text
//! w′(i) = scale · L(i) · (Σⱼ m(j)·w(i − s − j) + floor),    floor = ε/(1 − ε) · Σw / N
//! ```
//!
//! The shift only turns the row. The rest is one quick pass in place, whose scale is set beforehand
//! by a bound on the result. A wider motion takes a pass of its own first. So does a reading that
//! would leave the weights far under that bound, and it is then weighed exactly.

use super::Motion;
use super::fraction::{HALF, ONE, POINT, part_of, product};
use super::narrow::{self, QuickPass, Terms};
use super::reading::Reading;
use super::scale::Scale;
use super::state::{State, wrap};
use crate::Error;

/// What each square weighs while none is likelier than another.
pub(super) const EQUAL_WEIGHT: u16 = 0x4000;

/// The quick pass may leave the top weight this many times under its bound.
const MOST_LOST: u32 = 256;

#[repr(C)] // With its zeros apart, it is made with no call to clear memory.
pub(super) struct Step<'a> {
    /// The weights that the shift leaves before square 0, nearest first. The rest of the motion
    /// brings a share of them back.
    pub before: [u16; Motion::MAX_WEIGHTS - 1],
    pub cells: &'a mut [u16],
    /// The weight that the low wall stops.
    pub low_pile: u32,
    /// The weight that the high wall stops.
    pub high_pile: u32,
    pub state: &'a mut State,
    pub motion: &'a Motion,
    /// Where the shift takes the best square. On a line that may be past a wall.
    pub best: i32,
}

impl<'a> Step<'a> {
    /// Adds to the floor that is owed, and takes the motion's shift.
    #[inline(always)]
    pub(super) fn begin(cells: &'a mut [u16], state: &'a mut State, motion: &'a Motion) -> Self {
        state.owe_floor(cells.len());
        if state.tally.sum == 0 {
            state.owed = u32::from(EQUAL_WEIGHT) << POINT;
        }
        Self {
            before: [0; Motion::MAX_WEIGHTS - 1],
            cells,
            low_pile: 0,
            high_pile: 0,
            state,
            motion,
            best: 0,
        }
    }

    #[inline(always)]
    pub(super) fn take(&mut self, reading: &impl QuickPass) -> Result<(), Error> {
        match self.state.walls {
            Some(stop_and_turn) => stop_and_turn(self),
            None => self.turn_ring(),
        }
        let (least, greatest) = reading.range();
        let is_quick = self.piles() <= u32::from(self.state.tally.top) * 3 / 2
            && (least * (MOST_LOST / 8) > greatest || self.fits_best_square(reading, greatest));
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
            result = self.weigh_exactly(reading);
        }
        self.state.tally.recount(self.cells);
        result
    }

    #[inline(never)]
    pub(super) fn square(&mut self, square: usize) -> Option<&mut u16> {
        self.cells
            .get_mut(self.state.cell_of(square, self.cells.len()))
    }

    /// Moves every weight on by the shift, round the row's end.
    #[inline(always)]
    pub(super) fn turn(&mut self) {
        let (origin, squares) = (self.state.origin, self.cells.len());
        let mut turned = i32::from(origin).wrapping_sub(self.motion.shift) as usize;
        if turned >= squares {
            turned = wrap(
                usize::from(origin) + backwards(self.motion.shift, squares),
                squares,
            );
        }
        self.state.origin = turned as u16;
    }

    /// On a ring, what lies before square 0 is the row's other end.
    #[inline(always)]
    fn turn_ring(&mut self) {
        self.turn();
        self.best = self.state.best_square(self.cells.len()) as i32;
        let mut cell = usize::from(self.state.origin);
        let mut taken = 1;
        for before in &mut self.before {
            cell = if cell == 0 { self.cells.len() } else { cell } - 1;
            let Some(&weight) = self.cells.get(cell) else {
                break;
            };
            *before = weight;
            taken += 1;
            if taken >= self.motion.width {
                break;
            }
        }
    }

    fn piles(&self) -> u32 {
        self.low_pile + self.high_pile
    }

    /// Whether the best square alone makes a weight that is not far under the bound.
    #[inline(always)]
    fn fits_best_square(&self, reading: &impl Reading, greatest: u32) -> bool {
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
        let [own_share, shares @ ..] = &self.motion.weights;
        for square in 0..self.cells.len() {
            let cell = self.state.cell_of(square, self.cells.len());
            let Some(cell) = self.cells.get_mut(cell) else {
                break;
            };
            let [a, b, c, d, e, f] = self.before;
            let part = |weight: u16, share: u16| u32::from(weight) * u32::from(share);
            let moved = part(*cell, *own_share)
                + part(a, shares[0])
                + part(b, shares[1])
                + part(c, shares[2])
                + part(d, shares[3])
                + part(e, shares[4])
                + part(f, shares[5]);
            self.before = [*cell, a, b, c, d, e];
            *cell = ((moved + (1 << (shift - 1))) >> shift) as u16;
        }
        self.pile_up(gain, gain);
        self.motion = &Motion::STILL;
        self.state.owed = product(self.state.owed, gain);
        self.state.sum_before_reading = product(self.state.sum_before_reading, gain);
        bound
    }

    /// Takes the reading alone, after a look for its true peak. It rounds up, so that whatever is
    /// possible stays so.
    #[inline(never)]
    fn weigh_exactly(&mut self, reading: &impl Reading) -> Result<(), Error> {
        let floor = self.pay_floor();
        let mut peak = 0;
        let mut is_possible = false;
        for square in 0..self.cells.len() {
            let likelihood = reading.on_square(square);
            let Some(&mut weight) = self.square(square) else {
                break;
            };
            let weight = (u32::from(weight) << POINT) + floor;
            peak = peak.max(((weight >> POINT) + 1) * likelihood);
            is_possible |= weight > 0 && likelihood > 0;
        }
        if !is_possible {
            // This is then a step with no reading.
            for cell in &mut *self.cells {
                *cell += (floor >> POINT) as u16;
            }
            self.state.owed = floor % ONE;
            self.state.peak = 0;
            return Err(Error::ImpossibleReading);
        }
        let scale = self.set_peak(peak / 4 + 1);
        for square in 0..self.cells.len() {
            let gain = scale.gain(reading.on_square(square));
            let Some(cell) = self.square(square) else {
                break;
            };
            let weight = (u32::from(*cell) << POINT) + floor;
            *cell = ((product(weight, gain) + (ONE - 1)) >> POINT) as u16;
        }
        Ok(())
    }

    #[inline(always)]
    fn set_peak(&mut self, peak: u32) -> Scale {
        self.state.peak = peak;
        Scale::new(peak)
    }

    /// Returns what each square is owed, for the caller to add.
    #[inline(always)]
    fn pay_floor(&mut self) -> u32 {
        let floor = core::mem::take(&mut self.state.owed);
        self.state.sum_before_reading += part_of(floor, self.cells.len() as u16);
        floor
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

/// `−shift` modulo `squares`, or `squares` in place of 0. It subtracts, since `%` would bring a
/// Cortex-M0 ten times as much code.
#[inline(never)]
fn backwards(shift: i32, squares: usize) -> usize {
    let mut distance = shift.unsigned_abs();
    while distance >= squares as u32 {
        let mut laps = squares as u32;
        while laps <= distance / 2 {
            laps *= 2;
        }
        distance -= laps;
    }
    if shift < 0 {
        distance as usize
    } else {
        squares - distance as usize
    }
}
