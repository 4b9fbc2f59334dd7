use core::f64::consts::{LOG10_2, LOG10_E};

use super::recurrence::{self, Weight};
use super::{Board, Croak, MAX_CROAKS};
use crate::{Error, take};

/// A whole number cut to its leading 32 bits: `[bits, length]`. Each square has its own length, so
/// none can starve another of precision.
type Leading = [u32; 2];

/// The most that one cut loses, as a share of what it keeps.
const CUT: f64 = 1.0 / (1_u64 << 31) as f64;
/// How many more bits the sum of a row keeps.
const GUARD_BITS: u32 = 10;

impl Weight for Leading {
    type Factor = u32;
    const ZERO: Self = [0, 0];
    const ONE: Self = [1 << 31, 1];

    /// Cuts twice: to line the two up, and after the product.
    #[inline(always)]
    fn arrive(left: Self, right: Self, factor: u32) -> Self {
        let length = left[1].max(right[1]);
        let lined_up = |[bits, own]: Self| u64::from(bits.checked_shr(length - own).unwrap_or(0));
        let product = (lined_up(left) + lined_up(right)) * u64::from(factor);
        match product.leading_zeros() {
            u64::BITS => Self::ZERO,
            zeros => [((product << zeros) >> 32) as u32, length + 32 - zeros],
        }
    }
}

/// A pass in integers alone, whose [`Bounds`] always enclose the chance. It takes croaks as they
/// come, up to [`MAX_CROAKS`].
///
/// ```
/// use oddsmith_core::frog::{Board, Croak, Fixed};
///
/// let (mut primes, mut row) = ([false; 500], [[0; 2]; 500]);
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
    board: Board<'a>,
    row: &'a mut [Leading],
    heard: u32,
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
        match *heard as usize {
            0 => recurrence::begin(board, row, board.factors(croak)),
            MAX_CROAKS.. => return Err(Error::TooLarge),
            _ => recurrence::vectorized(
                #[inline(always)]
                || recurrence::step(row, board.primes, board.truth.factor(croak)),
            ),
        }
        *heard += 1;
        Ok(())
    }

    /// The likeliest square at the last croak; `None` before the first, or if the chance is 0.
    pub fn likeliest_square(&self) -> Option<usize> {
        let weights = self.weights().zip(1..).filter(|&([bits, _], _)| bits != 0);
        weights.min_by_key(|&([bits, length], _)| (!length, !bits)).map(|(_, square)| square)
    }

    /// The chance of the croaks so far; `None` if it is exactly 0. Only this last conversion uses
    /// floating point, and it rounds outward.
    pub fn bounds(&self) -> Option<Bounds> {
        if self.heard == 0 {
            return Some(Bounds { log10_lower: 0.0, log10_upper: 0.0 });
        }
        let longest = self.weights().filter(|&[bits, _]| bits != 0).map(|[_, length]| length).max()?;
        let lined_up = |[bits, length]: Leading| {
            (u64::from(bits) << GUARD_BITS).checked_shr(longest.wrapping_sub(length)).unwrap_or(0)
        };
        let sum = self.weights().map(lined_up).sum::<u64>() as f64;
        let scale = (f64::from(longest) - f64::from(32 + GUARD_BITS)) * LOG10_2;
        let powers = self.board.denominator(self.heard);
        let denominator: f64 =
            powers.iter().map(|&(base, times)| libm::log10(base.into()) * f64::from(times)).sum();

        let log10 = libm::log10(sum) + scale - denominator;
        let rounding = 8.0 * f64::EPSILON * (32.0 + scale.abs() + denominator);
        let lost = (2.0 * CUT * f64::from(self.heard) + self.row.len() as f64 / sum) * LOG10_E;
        Some(Bounds { log10_lower: log10 - rounding, log10_upper: (log10 + lost + rounding).min(0.0) })
    }

    /// The weights with the inner squares doubled, as the ends already are.
    fn weights(&self) -> impl Iterator<Item = Leading> {
        let heard = self.row.iter().take(if self.heard == 0 { 0 } else { usize::MAX });
        heard
            .enumerate()
            .map(|(index, &[bits, length])| [bits, length + u32::from(!self.board.is_end(index))])
    }
}
