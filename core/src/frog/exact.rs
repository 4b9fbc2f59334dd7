use bytemuck::Pod;
use num_integer::Integer;

use super::board::split_string;
use super::recurrence::{self, Weight};
use super::{Board, Croak};
use crate::{Error, take};

/// A chance in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Fraction {
    /// The number above the line.
    pub numerator: u128,
    /// The number below the line.
    pub denominator: u128,
}

/// The chance of one croak or more, or [`Error::Overflow`] when the [denominator](Board::denominator)
/// passes `u128`: after 46 croaks on the puzzle's board. `row` needs an item for each square.
///
/// ```
/// use oddsmith_core::frog::{Board, Croak, exact};
///
/// let mut primes = [false; 500];
/// let chance = exact(&Board::new(&mut primes)?, &[Croak::P], &mut [0; 500])?;
/// assert_eq!((chance.numerator, chance.denominator), (119, 300));
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn exact(board: &Board, croaks: &[Croak], mut row: &mut [u128]) -> Result<Fraction, Error> {
    board.require_puzzle_walk()?;
    let (first, rest) = split_string(croaks)?;
    let row = take(&mut row, board.squares())?;
    let mut denominator = 1_u128;
    for (base, exponent) in board.denominator(croaks.len() as u32) {
        for _ in 0..exponent {
            denominator = denominator
                .checked_mul(base.into())
                .ok_or(Error::Overflow)?;
        }
    }
    // Narrow words fill vectors better, and a small chip multiplies them in one instruction.
    let numerator = match croaks.len().saturating_mul(board.truth.bits_per_croak()) {
        ..32 => pass::<u32>(board, first, rest, row),
        32..64 => pass::<u64>(board, first, rest, row),
        _ => pass::<u128>(board, first, rest, row),
    }?;
    let common = numerator.gcd(&denominator);
    Ok(Fraction {
        numerator: divide(numerator, common),
        denominator: divide(denominator, common),
    })
}

/// A 32-bit chip spells out each `u128` division in some 700 bytes, so there is only one.
#[inline(never)]
fn divide(dividend: u128, divisor: u128) -> u128 {
    dividend.checked_div(divisor).unwrap_or(dividend)
}

fn pass<W>(board: &Board, first: Croak, rest: &[Croak], row: &mut [u128]) -> Result<u128, Error>
where
    W: Weight<Slot = W, Factor = u32> + Pod + Into<u128>,
{
    let mut words = bytemuck::try_cast_slice_mut(row).map_err(|_| Error::Internal)?;
    let row: &mut [W] = take(&mut words, board.squares())?;
    recurrence::vectorized(
        #[inline(always)]
        || {
            recurrence::begin::<W>(board, row, board.factors(first));
            for &croak in rest {
                let factor = board.truth.factors(croak);
                recurrence::step::<W, _>(row, board.marks, |marked| factor.on(marked));
            }
        },
    );
    Ok(total(row))
}

/// The row's sum with the inner squares doubled, as the ends already are. Callers keep it in range.
pub(super) fn total<W: Copy + Into<u128>>(row: &[W]) -> u128 {
    let [first, inner @ .., last] = row else {
        return 0;
    };
    let inner = inner
        .iter()
        .map(|&weight| weight.into())
        .fold(0, u128::wrapping_add);
    inner
        .wrapping_mul(2)
        .wrapping_add((*first).into())
        .wrapping_add((*last).into())
}
