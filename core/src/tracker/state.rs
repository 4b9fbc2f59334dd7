//! All that a tracker keeps besides its weights, and what a step has at hand while it changes them.

use super::Motion;
use super::fraction::{POINT, part_of, product};
use super::scale::Scale;
use super::tally::Tally;

/// The chance of being moved at each step, until it is set: about 1 in 1,000.
pub const DEFAULT_MOVED_CHANCE: u16 = 66;

/// What each square weighs while none is likelier than another.
pub(super) const EQUAL_WEIGHT: u16 = 0x4000;

/// A new ring's is all zeros, so that its `static` takes no flash.
#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    /// A sum of 0 stands for equal weights.
    pub tally: Tally,
    /// The cell that holds square 0. The row turns under the map, so that a shift moves no memory.
    pub origin: u16,
    /// The weight that each square is due for the chance of being moved, in 65,536ths. It is paid
    /// once it is worth half a unit, since rounding would lose any less.
    pub owed: u32,
    /// What the weights added up to before the last reading, or 0 if the last step had none.
    pub sum_before_reading: u32,
    /// That reading's peak, as in [`Scale`], or 0 if it was impossible.
    pub peak: u32,
    /// `None` for the default.
    pub floor_rate: Option<u32>,
    /// A line's first part of a step. A program that has only rings does not link it.
    pub walls: Option<fn(&mut Step)>,
}

impl State {
    pub(super) const fn new(walls: Option<fn(&mut Step)>) -> Self {
        Self {
            tally: Tally::EMPTY,
            origin: 0,
            owed: 0,
            sum_before_reading: 0,
            peak: 0,
            floor_rate: None,
            walls,
        }
    }

    /// Begins a step. Where the number of squares is a constant, so is the default rate.
    #[inline(always)]
    pub(super) fn owe_floor(&mut self, squares: usize) {
        let rate = match self.floor_rate {
            Some(rate) => rate,
            None => floor_rate(DEFAULT_MOVED_CHANCE, squares),
        };
        self.sum_before_reading = self.tally.sum;
        // However rare a move is, it must stay possible.
        self.owed = (self.owed + product(self.tally.sum, rate)) | u32::from(rate > 0);
    }

    #[inline(always)]
    pub(super) fn cell_of(&self, square: usize, squares: usize) -> usize {
        wrap(usize::from(self.origin) + square, squares)
    }

    #[inline(always)]
    pub(super) fn best_square(&self, squares: usize) -> usize {
        let cell = usize::from(self.tally.top_cell);
        wrap(cell + squares - usize::from(self.origin), squares)
    }

    /// The step multiplied each weight by `likelihood · 2¹⁴ / peak`, so the sums' ratio gives the
    /// mean likelihood.
    pub(super) fn reading_chance(&self) -> Option<u16> {
        if self.sum_before_reading == 0 {
            return None;
        }
        let weighed = (u64::from(self.tally.sum) * u64::from(self.peak)) >> 13;
        let halves = Scale::new(self.sum_before_reading).divide(weighed);
        Some(u16::try_from(halves.div_ceil(2)).unwrap_or(u16::MAX))
    }
}

/// The share of the weights' sum that a step owes each square, in units of 2⁻³². With the chance `ε`
/// of being moved, that is `ε / (1 − ε) / squares`.
#[inline(always)]
pub(super) fn floor_rate(moved_chance: u16, squares: usize) -> u32 {
    let stays = u32::from(u16::MAX - moved_chance);
    let odds = (u32::from(moved_chance) << POINT).checked_div(stays);
    let rate = (odds.unwrap_or(0) << POINT).checked_div(squares as u32);
    rate.unwrap_or(0)
}

/// `index` modulo `squares`, if it is under twice that.
#[inline(always)]
pub(super) fn wrap(index: usize, squares: usize) -> usize {
    if index >= squares {
        index - squares
    } else {
        index
    }
}

/// A step under way.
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
    /// Adds to the floor that is owed. Equal weights are cells of 0 under a large floor.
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

    #[inline(never)]
    pub(super) fn square(&mut self, square: usize) -> Option<&mut u16> {
        self.cells
            .get_mut(self.state.cell_of(square, self.cells.len()))
    }

    /// The state keeps it, to work out the reading's chance if it is asked.
    #[inline(always)]
    pub(super) fn set_peak(&mut self, peak: u32) -> Scale {
        self.state.peak = peak;
        Scale::new(peak)
    }

    /// Returns what each square is owed, for the caller to add.
    #[inline(always)]
    pub(super) fn pay_floor(&mut self) -> u32 {
        let floor = core::mem::take(&mut self.state.owed);
        self.state.sum_before_reading += part_of(floor, self.cells.len() as u16);
        floor
    }
}
