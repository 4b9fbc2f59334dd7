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
//! which is 4.05e-10 a croak. The logarithms are taken in `f64`, and widened by [`ROUNDING`].

use core::f64::consts::{LOG10_2, LOG10_E};

use super::leading::{CUT, CUTS_PER_CROAK, Leading};
use super::recurrence::{self, Weight};
use super::rows::indexed;
use super::{Board, Croak, Likeliest, MAX_CROAKS, MAX_SQUARES};
use crate::{Error, take};

/// The bits that a row's sum keeps below those of its longest weight.
const GUARD_BITS: u32 = 10;
/// The length of the longest term of that sum.
const TERM_BITS: u32 = Leading::BITS + GUARD_BITS;
const _: () = assert!(MAX_SQUARES as u64 <= u64::MAX >> TERM_BITS, "a row's sum fits u64");

/// Twice the logarithm's error, as a share of its terms' sizes. A term loses at most `EPSILON` in
/// `libm::log10`, and half of that in each of at most six other roundings.
const ROUNDING: f64 = 8.0 * f64::EPSILON;
/// More than the logarithm of any `u64`.
const SUM_LOG10_BOUND: f64 = 32.0;

/// A pass in integers alone, whose [`Bounds`] always enclose the chance. It takes croaks as they
/// come, up to [`MAX_CROAKS`]. A [`Listener`](super::Listener) is the same with memory of its own.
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
    pub(super) heard: u32,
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
        Ok(Self { row: take(&mut row, board.squares())?, board, heard: 0 })
    }

    /// Takes the next croak.
    pub fn hear(&mut self, croak: Croak) -> Result<(), Error> {
        let Self { board, row, heard } = self;
        let factors = board.truth.factors(croak);
        match *heard as usize {
            0 => recurrence::begin::<Leading>(
                board,
                row,
                board.primes.iter().copied().map(Leading::factor(factors)),
            ),
            MAX_CROAKS.. => return Err(Error::TooLarge),
            _ => recurrence::vectorized(
                #[inline(always)]
                || recurrence::step::<Leading, _>(row, board.primes, Leading::factor(factors)),
            ),
        }
        *heard = heard.wrapping_add(1);
        Ok(())
    }

    /// The likeliest square at the last croak; `None` before the first, or if the chance is 0.
    pub fn likeliest_square(&self) -> Option<usize> {
        self.tally().heaviest().map(|(square, _)| square)
    }

    /// That square, with its chance given the croaks so far.
    pub fn likeliest(&self) -> Option<Likeliest> {
        self.tally().likeliest()
    }

    /// The chance of the croaks so far; `None` if it is exactly 0. Only this last conversion uses
    /// floating point, and it rounds outward.
    pub fn bounds(&self) -> Option<Bounds> {
        self.tally().bounds()
    }

    fn tally(&self) -> Tally<'_> {
        Tally { board: self.board, row: self.row, heard: self.heard }
    }
}

/// What can be read from a pass.
#[derive(Clone, Copy)]
pub(super) struct Tally<'a> {
    pub board: Board<'a>,
    pub row: &'a [[u32; 2]],
    pub heard: u32,
}

impl Tally<'_> {
    pub(super) fn bounds(self) -> Option<Bounds> {
        if self.heard == 0 {
            return Some(Bounds { log10_lower: 0.0, log10_upper: 0.0 });
        }
        let (_, heaviest) = self.heaviest()?;
        let sum = self.sum(heaviest);
        let scale = (f64::from(heaviest.length) - f64::from(TERM_BITS)) * LOG10_2;
        let powers = self.board.denominator(self.heard);
        let denominator: f64 =
            powers.iter().map(|&(base, times)| libm::log10(base.into()) * f64::from(times)).sum();

        let log10 = libm::log10(sum) + scale - denominator;
        let rounding = ROUNDING * (SUM_LOG10_BOUND + scale.abs() + denominator);
        let lost = (CUTS_PER_CROAK * CUT * f64::from(self.heard) + self.row.len() as f64 / sum) * LOG10_E;
        Some(Bounds { log10_lower: log10 - rounding, log10_upper: (log10 + lost + rounding).min(0.0) })
    }

    pub(super) fn likeliest(self) -> Option<Likeliest> {
        let (square, heaviest) = self.heaviest()?;
        Some(Likeliest { square, chance: term(heaviest, heaviest) as f64 / self.sum(heaviest) })
    }

    pub(super) fn chances(self) -> Option<impl Iterator<Item = f64>> {
        let (_, heaviest) = self.heaviest()?;
        let sum = self.sum(heaviest);
        Some(self.weights().map(move |weight| term(weight, heaviest) as f64 / sum))
    }

    /// The lowest square of the greatest weight, and that weight.
    fn heaviest(self) -> Option<(usize, Leading)> {
        let (mut best, mut heaviest) = (0, Leading::ZERO);
        for (square, weight) in (1..usize::MAX).zip(self.weights()) {
            if weight > heaviest {
                (best, heaviest) = (square, weight);
            }
        }
        (self.heard > 0 && best > 0).then_some((best, heaviest))
    }

    fn sum(self, heaviest: Leading) -> f64 {
        self.weights().map(|weight| term(weight, heaviest)).fold(0, u64::wrapping_add) as f64
    }

    /// The weights with the inner squares doubled, as the ends already are.
    fn weights(self) -> impl Iterator<Item = Leading> {
        indexed(self.row).map(move |(index, &slot)| {
            let weight = Leading::from(slot);
            if self.board.is_end(index) { weight } else { weight.doubled() }
        })
    }
}

/// A weight in the units in which the heaviest has [`TERM_BITS`] bits, rounded down.
fn term(weight: Leading, heaviest: Leading) -> u64 {
    let shorter = heaviest.length.wrapping_sub(weight.length);
    (u64::from(weight.bits) << GUARD_BITS).checked_shr(shorter).unwrap_or(0)
}
