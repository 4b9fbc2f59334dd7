//! Where a machine is, from its odometry and a noisy sensor: a discrete Bayes filter, also called a
//! histogram filter, in 16-bit integers.
//!
//! The machine is on one of a row of *squares*, which is a ring or a line with a wall at each end.
//! At each step you say how it probably moved, as a [`Motion`], and how likely your sensor's reading
//! would be on each square. A [`Tracker`] keeps the chance of every square.
//!
//! ```
//! use oddsmith_core::tracker::{Motion, Tracker};
//!
//! // What the sensor should read on each square: 0 is black, 1 is white and 2 is red.
//! static KINDS: [u8; 12] = [0, 1, 1, 0, 2, 0, 0, 1, 2, 2, 1, 0];
//! // How likely each reading is on each kind of square.
//! const SENSOR: [[u16; 3]; 3] = [[60_000, 2000, 3500], [2000, 60_000, 3500], [3500, 3500, 58_500]];
//!
//! let mut wheel = Tracker::<12>::ring();
//! // The weights of moving by -1, 0 and +1 squares.
//! let ahead = Motion::new(-1, &[1, 2, 17])?;
//! for reading in [0, 0, 1, 2, 2, 1] {
//!     wheel.step(&KINDS, ahead, &SENSOR[reading])?;
//! }
//! let best = wheel.best();
//! assert_eq!(best.index, 10);
//! assert!(best.chance > 55_000);
//! # Ok::<(), oddsmith_core::Error>(())
//! ```
//!
//! Squares count from 0, and chances are in 65,535ths. The tracker runs for ever, and finds a machine
//! again that was picked up and moved. It takes 2 bytes a square, and no floating point.
//!
//! Its chances are rounded to 16 bits at every step. Where you need sure bounds, or chances far under
//! 1 in 65,535, use [`frog::Fixed`](crate::frog::Fixed).

mod exact;
mod fraction;
mod motion;
mod narrow;
mod reading;
mod ring;
mod scale;
mod state;
mod step;
mod tally;
mod walls;
mod wide;

pub use motion::Motion;
pub use reading::MAX_SQUARES;
pub use state::DEFAULT_MOVED_CHANCE;

use crate::Error;
use reading::{ByKind, BySquare, NoReading};
use state::{State, Step, wrap};

/// The highest chance of being moved at each step: a half.
pub const MAX_MOVED_CHANCE: u16 = u16::MAX / 2;

/// A tracker of `N` squares that owns its memory. [`TrackerIn`] has the rest of its methods.
///
/// It borrows nothing, so it can live in a `static` that an interrupt shares:
///
/// ```
/// use oddsmith_core::tracker::Tracker;
/// # use std::sync::Mutex;
///
/// static WHEEL: Mutex<Tracker<360>> = Mutex::new(Tracker::ring());
/// ```
pub type Tracker<const N: usize> = TrackerIn<[u16; N]>;

/// A tracker in any memory that has a `u16` for each square: an array, as in a [`Tracker`], or a
/// slice, for a board whose size is known only at run time.
#[derive(Clone, Debug)]
pub struct TrackerIn<Cells> {
    state: State,
    cells: Cells,
}

/// The likeliest square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Best {
    /// Its index, from 0.
    pub index: usize,
    /// Its chance, in 65,535ths.
    pub chance: u16,
}

impl<const N: usize> Tracker<N> {
    /// A board whose last square is next to its first, as on a wheel. Every square is as likely.
    ///
    /// It does not compile unless `N` is from 2 to [`MAX_SQUARES`].
    pub const fn ring() -> Self {
        Self::new(State::new(None))
    }

    /// A board with a wall at each end. A move that would pass a wall ends on the square beside it.
    pub const fn line() -> Self {
        Self::new(State::new(Some(walls::stop_and_turn)))
    }

    const fn new(state: State) -> Self {
        const {
            assert!(
                2 <= N && N <= MAX_SQUARES,
                "a board has 2 to MAX_SQUARES squares"
            )
        };
        Self {
            state,
            cells: [0; N],
        }
    }
}

impl<Cells: AsRef<[u16]> + AsMut<[u16]>> TrackerIn<Cells> {
    /// As [`Tracker::ring`], with a square for each of the cells.
    ///
    /// ```
    /// use oddsmith_core::tracker::TrackerIn;
    ///
    /// let mut memory = [0; 1000];
    /// let wheel = TrackerIn::ring_in(&mut memory[..360])?;
    /// assert_eq!(wheel.squares(), 360);
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::SmallBoard`] for fewer than 2 cells, and [`Error::TooLarge`] for more than
    /// [`MAX_SQUARES`].
    pub fn ring_in(cells: Cells) -> Result<Self, Error> {
        Self::new_in(State::new(None), cells)
    }

    /// As [`Tracker::line`], with a square for each of the cells.
    ///
    /// # Errors
    ///
    /// As for [`ring_in`](Self::ring_in).
    pub fn line_in(cells: Cells) -> Result<Self, Error> {
        Self::new_in(State::new(Some(walls::stop_and_turn)), cells)
    }

    fn new_in(state: State, cells: Cells) -> Result<Self, Error> {
        let mut tracker = Self { state, cells };
        match tracker.squares() {
            ..2 => return Err(Error::SmallBoard),
            2..=MAX_SQUARES => tracker.start_anywhere(),
            _ => return Err(Error::TooLarge),
        }
        // The default would take a division at every step.
        tracker.set_moved_chance(DEFAULT_MOVED_CHANCE)?;
        Ok(tracker)
    }

    /// Sets the chance, at each step, that the machine is picked up and put on any square. More finds
    /// it sooner afterwards, and less is steadier against a run of wrong readings.
    ///
    /// With 0, a square that falls under 1 in 100,000 or so of the best is ruled out, and only a
    /// motion can bring it back.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`MAX_MOVED_CHANCE`].
    pub fn set_moved_chance(&mut self, chance: u16) -> Result<(), Error> {
        if chance > MAX_MOVED_CHANCE {
            return Err(Error::TooLarge);
        }
        self.state.floor_rate = Some(state::floor_rate(chance, self.squares()));
        Ok(())
    }

    /// Forgets all steps: every square is as likely.
    pub fn start_anywhere(&mut self) {
        self.cells.as_mut().fill(0);
        self.state = State {
            floor_rate: self.state.floor_rate,
            ..State::new(self.state.walls)
        };
    }

    /// Forgets all steps: the machine is on this square.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] if there is no such square. Nothing changes then.
    pub fn start_at(&mut self, index: usize) -> Result<(), Error> {
        if index >= self.squares() {
            return Err(Error::OutOfRange);
        }
        self.start_anywhere();
        if let Some(cell) = self.cells.as_mut().get_mut(index) {
            *cell = u16::MAX;
        }
        self.state.tally.recount(self.cells.as_ref());
        Ok(())
    }

    /// Forgets all steps: each square is as likely as its weight says. Only the ratios matter.
    ///
    /// # Errors
    ///
    /// [`Error::WrongLength`] unless there is a weight for each square, and [`Error::BadChance`] if
    /// all are 0. Nothing changes then.
    pub fn start_with(&mut self, weights: &[u16]) -> Result<(), Error> {
        self.require_one_each(weights.len())?;
        let greatest = reading::greatest(weights);
        if greatest == 0 {
            return Err(Error::BadChance);
        }
        self.start_anywhere();
        for (cell, &weight) in self.cells.as_mut().iter_mut().zip(weights) {
            *cell = weight << greatest.leading_zeros();
        }
        self.state.tally.recount(self.cells.as_ref());
        Ok(())
    }

    /// Takes a motion, and then a reading.
    ///
    /// `kinds` says what kind each square is, from 0. `likelihoods` says how likely this reading is
    /// on each kind. Only their ratios matter.
    ///
    /// It is quickest with up to 8 kinds and 3 weights. It takes up to five times as long if the
    /// reading is some hundred times likelier on another kind than wherever the best square leads.
    ///
    /// # Errors
    ///
    /// - [`Error::WrongLength`] unless there is a kind for each square, and [`Error::UnknownKind`] if
    ///   a kind has no likelihood. Nothing changes then.
    /// - [`Error::ImpossibleReading`] if the likelihood is 0 wherever the machine could be. The
    ///   motion is still taken, as by [`advance`](Self::advance), and you can go on.
    pub fn step(&mut self, kinds: &[u8], motion: Motion, likelihoods: &[u16]) -> Result<(), Error> {
        self.require_one_each(kinds.len())?;
        let reading = ByKind::new(kinds, likelihoods)?;
        Step::begin(self.cells.as_mut(), &mut self.state, &motion).take(&reading)
    }

    /// Takes a motion, and then a reading that has a likelihood for each square.
    ///
    /// ```
    /// use oddsmith_core::tracker::{Motion, Tracker};
    ///
    /// // What an analogue sensor should read on each square, and what it does read.
    /// let expected: [u16; 6] = [100, 180, 260, 340, 420, 500];
    /// let read = 330;
    /// let likelihoods = expected.map(|level| 100_u16.saturating_sub(level.abs_diff(read)));
    ///
    /// let mut slider = Tracker::<6>::line();
    /// slider.step_by_square(Motion::STILL, &likelihoods)?;
    /// assert_eq!(slider.best().index, 3);
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongLength`] and [`Error::ImpossibleReading`], as for [`step`](Self::step).
    pub fn step_by_square(&mut self, motion: Motion, likelihoods: &[u16]) -> Result<(), Error> {
        self.require_one_each(likelihoods.len())?;
        Step::begin(self.cells.as_mut(), &mut self.state, &motion).take(&BySquare(likelihoods))
    }

    /// Takes a motion with no reading.
    pub fn advance(&mut self, motion: Motion) {
        let reading = NoReading::on(self.squares());
        // No reading is never impossible.
        _ = Step::begin(self.cells.as_mut(), &mut self.state, &motion).take(&reading);
        self.state.sum_before_reading = 0;
    }

    /// How many squares the board has.
    pub fn squares(&self) -> usize {
        self.cells.as_ref().len()
    }

    /// Whether the board is a ring, and not a line.
    pub fn is_ring(&self) -> bool {
        self.state.walls.is_none()
    }

    /// The likeliest square, or one of them in a tie. The step has found it already.
    pub fn best(&self) -> Best {
        Best {
            index: self.state.best_square(self.squares()),
            chance: self.chance_of(self.state.tally.top.into(), 1),
        }
    }

    /// One square's chance, or `None` if there is no such square.
    pub fn chance(&self, index: usize) -> Option<u16> {
        (index < self.squares()).then(|| self.chance_of(self.weight(index), 1))
    }

    /// Every square's chance, from square 0 up.
    pub fn chances(&self) -> impl ExactSizeIterator<Item = u16> {
        (0..self.squares()).map(|index| self.chance_of(self.weight(index), 1))
    }

    /// The chance that the machine is at most `distance` squares from the best one.
    ///
    /// Where wheels slip, the best square alone is never sure, so this is the better test of whether
    /// the machine has been found.
    pub fn chance_within(&self, distance: usize) -> u16 {
        let squares = self.squares();
        let best = self.state.best_square(squares);
        let distance = distance.min(squares);
        let (first, count) = if self.is_ring() {
            (
                wrap(best + squares - distance, squares),
                squares.min(2 * distance + 1),
            )
        } else {
            let first = best.saturating_sub(distance);
            (first, squares.min(best + distance + 1) - first)
        };
        let mut weight = 0;
        for index in first..first + count {
            weight += self.weight(wrap(index, squares));
        }
        self.chance_of(weight, count)
    }

    /// How likely the last reading was, given all that came before it: the mean of its likelihoods,
    /// by the squares' chances. It is in their unit, and is `None` if the last step had no reading.
    ///
    /// The lower it is, the greater the surprise. If it stays low, the machine was moved, or the map
    /// or the sensor is wrong.
    #[doc(alias = "surprise")]
    pub fn reading_chance(&self) -> Option<u16> {
        self.state.reading_chance()
    }

    fn weight(&self, index: usize) -> u32 {
        let cell = self.state.cell_of(index, self.squares());
        self.cells
            .as_ref()
            .get(cell)
            .map_or(0, |&weight| weight.into())
    }

    /// The chance of `count` squares that have `weight` in all.
    fn chance_of(&self, weight: u32, count: usize) -> u16 {
        let (part, whole) = match self.state.tally.sum {
            0 => (count as u32, self.squares() as u32),
            sum => (weight, sum),
        };
        fraction::chance(part, whole)
    }

    fn require_one_each(&self, len: usize) -> Result<(), Error> {
        if len == self.squares() {
            Ok(())
        } else {
            Err(Error::WrongLength)
        }
    }
}

#[cfg(feature = "defmt")]
impl<Cells: AsRef<[u16]> + AsMut<[u16]>> defmt::Format for TrackerIn<Cells> {
    fn format(&self, f: defmt::Formatter) {
        let (squares, is_ring, best) = (self.squares(), self.is_ring(), self.best());
        defmt::write!(
            f,
            "Tracker {{ squares: {}, is_ring: {}, best: {}, .. }}",
            squares,
            is_ring,
            best
        );
    }
}
