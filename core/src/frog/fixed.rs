//! Sure bounds on the chance, from a pass in integers alone.
//!
//! **Method.** The recurrence runs on [`Leading`] weights, which only ever round down. The row's
//! sum `S` is therefore at most the true numerator, and gives the lower bound.
//!
//! **Accuracy.** A croak cuts each weight twice, and a cut loses less than `CUT` of what it keeps.
//! The recurrence is linear and has no subtraction, so after `T` croaks every true weight is at
//! most `(1 + CUT)^2T` times the one kept. Lining up `N` squares for the sum loses less than 1
//! each. With `ln(1 + x) ≤ x`,
//!
//! ```text
//! log10 S  ≤  log10 numerator  ≤  log10 S + (2·T·CUT + N/S)·log10 e
//! ```
//!
//! which is 4.05e-10 a croak. A step with [`Moves`] of its own, or on a ring, cuts four times, and
//! so takes 8.1e-10. The logarithms are taken in `f64`, and widened by [`ROUNDING`].

use core::f64::consts::{LOG10_2, LOG10_E};

use super::croak::Factors;
use super::fixed_walk::{self, CUTS_PER_STEP};
use super::leading::{CUT, CUTS_PER_CROAK, Leading};
use super::recurrence::{self, Weight};
use super::rows::indexed;
use super::{Board, Croak, Likeliest, MAX_CROAKS, MAX_SQUARES, Moves};
use crate::{Error, take};

/// The bits that a row's sum keeps below those of its longest weight.
const GUARD_BITS: u32 = 10;
/// The length of the longest term of that sum.
const TERM_BITS: u32 = Leading::BITS + GUARD_BITS;
const _: () = assert!(
    MAX_SQUARES as u64 <= u64::MAX >> TERM_BITS,
    "a row's sum fits u64"
);

/// Twice the logarithm's error, as a share of its terms' sizes. A term loses at most `EPSILON` in
/// `libm::log10`, and half of that in each of at most six other roundings.
const ROUNDING: f64 = 8.0 * f64::EPSILON;
/// More than the logarithm of any `u64`.
const SUM_LOG10_BOUND: f64 = 32.0;

/// A pass in integers alone, whose [`Bounds`] always enclose the chance. It takes croaks as they
/// come, up to [`MAX_CROAKS`] with any unheard jumps. A [`Listener`](super::Listener) is the same
/// with memory of its own.
///
/// ```
/// use oddsmith_core::frog::{Board, Croak, Fixed};
///
/// let mut primes = [false; 500];
/// let mut row = [[0; 2]; 500];
/// let mut pass = Fixed::new(Board::new(&mut primes)?, &mut row)?;
/// for _ in 0..1500 {
///     pass.hear(Croak::P)?;
/// }
/// let bounds = pass.bounds().unwrap();
/// assert!(bounds.log10_lower <= -430.819_500_227 && -430.819_500_228 <= bounds.log10_upper);
/// assert_eq!(pass.likeliest_square(), Some(2));
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Fixed<'a> {
    pub(super) board: Board<'a>,
    pub(super) row: &'a mut [[u32; 2]],
    pub(super) progress: Progress,
}

/// How far a pass has come. It starts as all zeros, so that a `static` takes no flash.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    /// The croaks so far, whether they were heard or not.
    pub croaks: u32,
    /// How many of them followed a jump that was not the puzzle's.
    own_jumps: u32,
    /// The product of those jumps' total weights is `total_bits · 2^total_shift`. A jump cuts it by
    /// under 2⁻⁶³, far less than a croak adds to the margin for [`ROUNDING`].
    total_bits: u64,
    total_shift: u32,
}

impl Progress {
    pub const NONE: Self = Self {
        croaks: 0,
        own_jumps: 0,
        total_bits: 0,
        total_shift: 0,
    };

    fn count_own_jump(&mut self, moves: Moves) {
        let product = u128::from(self.total_bits).wrapping_mul(moves.total().into());
        let excess = u64::BITS.wrapping_sub(((product >> u64::BITS) as u64).leading_zeros());
        self.total_bits = product.wrapping_shr(excess) as u64;
        self.total_shift = self.total_shift.wrapping_add(excess);
        self.own_jumps = self.own_jumps.wrapping_add(1);
    }
}

/// Two numbers that enclose the base-10 logarithm of a chance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Bounds {
    /// It is no less than this.
    pub log10_lower: f64,
    /// It is no more than this.
    pub log10_upper: f64,
}

impl<'a> Fixed<'a> {
    /// `row` needs an item for each square.
    pub fn new(board: Board<'a>, mut row: &'a mut [[u32; 2]]) -> Result<Self, Error> {
        Ok(Self {
            row: take(&mut row, board.squares())?,
            board,
            progress: Progress::NONE,
        })
    }

    /// Takes the next croak. Before each but the first, the frog jumps by the board's moves.
    pub fn hear(&mut self, croak: Croak) -> Result<(), Error> {
        self.advance(self.board.moves, self.board.truth.factors(croak))
    }

    /// Takes a jump by `moves`, and then a croak. The jump comes even before a first croak. This is
    /// one step of a discrete Bayes filter, whose moves may differ each time as odometry does.
    ///
    /// ```
    /// use oddsmith_core::frog::{Board, Croak, Fixed, Moves, Truth};
    ///
    /// const DOORS: [bool; 8] = [true, true, false, false, false, true, false, false];
    /// let corridor = Board::from_marks(&DOORS)?.with_truth(Truth::new(9, 10)?).in_a_ring();
    /// let mut row = [[0; 2]; DOORS.len()];
    /// let mut robot = Fixed::new(corridor, &mut row)?;
    /// let (forward, back) = (Moves::new(0, 1, 9)?, Moves::new(9, 1, 0)?);
    /// for (moves, door) in [(forward, Croak::P), (forward, Croak::P), (forward, Croak::N), (back, Croak::P)] {
    ///     robot.hear_after(moves, door)?;
    /// }
    /// assert_eq!(robot.likeliest_square(), Some(2));
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub fn hear_after(&mut self, moves: Moves, croak: Croak) -> Result<(), Error> {
        self.jump_and_weigh(moves, self.board.truth.factors(croak))
    }

    /// Takes a jump by `moves` after which no croak was heard: a reading was missed, or the frog
    /// went several squares between two readings.
    pub fn jump(&mut self, moves: Moves) -> Result<(), Error> {
        self.jump_and_weigh(moves, self.board.truth.unheard())
    }

    fn jump_and_weigh(&mut self, moves: Moves, croak: Factors<u32>) -> Result<(), Error> {
        if self.progress.croaks == 0 {
            self.advance(moves, self.board.truth.unheard())?;
        }
        self.advance(moves, croak)
    }

    fn advance(&mut self, moves: Moves, croak: Factors<u32>) -> Result<(), Error> {
        let (board, Self { row, progress, .. }) = (self.board.with_moves(moves), self);
        match progress.croaks as usize {
            0 => {
                recurrence::begin::<Leading>(
                    &board,
                    row,
                    board.marks.iter().copied().map(Leading::factor(croak)),
                );
                progress.total_bits = 1;
            }
            MAX_CROAKS.. => return Err(Error::TooLarge),
            _ if board.require_puzzle_walk().is_ok() => recurrence::vectorized(
                #[inline(always)]
                || recurrence::step::<Leading, _>(row, board.marks, Leading::factor(croak)),
            ),
            _ => {
                fixed_walk::step(&board, row, croak);
                progress.count_own_jump(moves);
            }
        }
        progress.croaks = progress.croaks.wrapping_add(1);
        Ok(())
    }

    /// The likeliest square at the last croak; `None` before the first, or if the chance is 0.
    pub fn likeliest_square(&self) -> Option<usize> {
        self.tally().likeliest_square()
    }

    /// That square, with its chance given the croaks so far.
    pub fn likeliest(&self) -> Option<Likeliest> {
        self.tally().likeliest()
    }

    /// The chance of each square from 1 on, given the croaks so far; `None` as for
    /// [`likeliest_square`](Self::likeliest_square).
    pub fn chances(&self) -> Option<impl Iterator<Item = f64>> {
        self.tally().chances()
    }

    /// The chance of the croaks so far; `None` if it is exactly 0. Only this last conversion uses
    /// floating point, and it rounds outward.
    pub fn bounds(&self) -> Option<Bounds> {
        self.tally().bounds()
    }

    fn tally(&self) -> PassResult<'_> {
        PassResult {
            board: self.board,
            row: self.row,
            progress: self.progress,
        }
    }
}

/// What can be read from a pass.
#[derive(Clone, Copy)]
pub(super) struct PassResult<'a> {
    pub board: Board<'a>,
    pub row: &'a [[u32; 2]],
    pub progress: Progress,
}

impl PassResult<'_> {
    pub(super) fn bounds(self) -> Option<Bounds> {
        let Progress {
            croaks,
            own_jumps,
            total_bits,
            total_shift,
        } = self.progress;
        if croaks == 0 {
            return Some(Bounds {
                log10_lower: 0.0,
                log10_upper: 0.0,
            });
        }
        let (_, heaviest) = self.heaviest()?;
        let sum = self.sum(heaviest);
        // The board's denominator has a 2 for every jump. For an own jump, its total takes that place.
        let twos = f64::from(own_jumps) - f64::from(total_shift);
        let scale = (f64::from(heaviest.length) - f64::from(TERM_BITS) + twos) * LOG10_2;
        let powers = self.board.denominator(croaks);
        let denominator: f64 = powers
            .iter()
            .map(|&(base, times)| libm::log10(base.into()) * f64::from(times))
            .sum();

        let log10 = libm::log10(sum / total_bits as f64) + scale - denominator;
        let rounding = ROUNDING * (SUM_LOG10_BOUND + scale.abs() + denominator);
        let cuts = CUTS_PER_CROAK * f64::from(croaks)
            + (CUTS_PER_STEP - CUTS_PER_CROAK) * f64::from(own_jumps);
        let lost = (cuts * CUT + self.row.len() as f64 / sum) * LOG10_E;
        Some(Bounds {
            log10_lower: log10 - rounding,
            log10_upper: (log10 + lost + rounding).min(0.0),
        })
    }

    pub(super) fn likeliest_square(self) -> Option<usize> {
        self.heaviest().map(|(square, _)| square)
    }

    pub(super) fn likeliest(self) -> Option<Likeliest> {
        let (square, heaviest) = self.heaviest()?;
        Some(Likeliest {
            square,
            chance: term(heaviest, heaviest) as f64 / self.sum(heaviest),
        })
    }

    pub(super) fn chances(self) -> Option<impl Iterator<Item = f64>> {
        let (_, heaviest) = self.heaviest()?;
        let sum = self.sum(heaviest);
        Some(
            self.weights()
                .map(move |weight| term(weight, heaviest) as f64 / sum),
        )
    }

    /// The lowest square of the greatest weight, and that weight.
    fn heaviest(self) -> Option<(usize, Leading)> {
        let (mut best, mut heaviest) = (0, Leading::ZERO);
        for (square, weight) in (1..usize::MAX).zip(self.weights()) {
            if weight > heaviest {
                (best, heaviest) = (square, weight);
            }
        }
        (self.progress.croaks > 0 && best > 0).then_some((best, heaviest))
    }

    fn sum(self, heaviest: Leading) -> f64 {
        self.weights()
            .map(|weight| term(weight, heaviest))
            .fold(0, u64::wrapping_add) as f64
    }

    /// The weights with the inner squares doubled, as the ends already are.
    fn weights(self) -> impl Iterator<Item = Leading> {
        indexed(self.row).map(move |(index, &slot)| {
            let weight = Leading::from(slot);
            if self.board.is_end(index) {
                weight
            } else {
                weight.doubled()
            }
        })
    }
}

/// A weight in the units in which the heaviest has [`TERM_BITS`] bits, rounded down.
fn term(weight: Leading, heaviest: Leading) -> u64 {
    let shorter = heaviest.length.wrapping_sub(weight.length);
    (u64::from(weight.bits) << GUARD_BITS)
        .checked_shr(shorter)
        .unwrap_or(0)
}

#[cfg(feature = "defmt")]
impl defmt::Format for Fixed<'_> {
    fn format(&self, f: defmt::Formatter) {
        let (squares, likeliest) = (self.board.squares(), self.likeliest_square());
        defmt::write!(
            f,
            "Fixed {{ squares: {}, likeliest: {}, .. }}",
            squares,
            likeliest
        );
    }
}
