//! Exact weights of any size, with no allocator.
//!
//! The recurrence is linear, so each base-2³² digit of the row can be run as a row of its own, in
//! `u64`, for as many croaks as fit the spare bits. Only then are carries passed on.

use core::slice;

use super::board::split_string;
use super::exact::total;
use super::recurrence;
use super::rows::{ROW_PADDING, copy, indexed, take_row};
use super::{Board, Croak, Truth};
use crate::{Error, Watch, take};

const DIGIT_BITS: usize = 32;
const DIGIT_MASK: u64 = u32::MAX as u64;
/// How far a digit may grow and still take a carry.
const SPARE_BITS: usize = 31;
/// The factors for P and for N, and the carries.
const WORK_ROWS: usize = 3;
/// How many more digits than a weight the numerator can have, with one to spare.
const SUM_DIGITS: usize = 3;

/// The buffer length that [`exact_digits`] needs.
pub const fn digits_len(squares: usize, truth: Truth, croaks: usize) -> usize {
    let digits = digit_count(truth, croaks);
    let rows = (digits + WORK_ROWS)
        .saturating_mul(squares)
        .saturating_add((WORK_ROWS + 1) * ROW_PADDING);
    rows.saturating_add(digits + SUM_DIGITS)
}

/// The most digits that one square's weight can have.
const fn digit_count(truth: Truth, croaks: usize) -> usize {
    croaks.saturating_mul(truth.bits_per_croak()) / DIGIT_BITS + 1
}

/// A numerator's base-2³² digits, lowest first.
#[derive(Clone, Debug)]
pub struct Digits<'a>(slice::Iter<'a, u64>);

impl Iterator for Digits<'_> {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        self.0.next().map(|&digit| digit as u32)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Digits<'_> {}

/// The chance of one croak or more, as the numerator over [`Board::denominator`].
///
/// `buffer` needs [`digits_len`] items. `watch` hears of each croak.
///
/// ```
/// use oddsmith_core::frog::{Board, Croak, Truth, digits_len, exact_digits};
///
/// let mut primes = [false; 10];
/// let board = Board::new(&mut primes)?;
/// let mut buffer = [0; digits_len(10, Truth::TWO_THIRDS, 1)];
/// assert_eq!(exact_digits(&board, &[Croak::P], &mut buffer, &())?.next(), Some(28));
/// assert_eq!(board.denominator(1), [(10, 1), (6, 1)]);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn exact_digits<'a>(
    board: &Board,
    croaks: &[Croak],
    buffer: &'a mut [u64],
    watch: &dyn Watch,
) -> Result<Digits<'a>, Error> {
    board.require_puzzle_walk()?;
    let (first, rest) = split_string(croaks)?;
    let count = digit_count(board.truth, croaks.len());
    let (mut rows, [on_p, on_n], numerator) = Rows::new(board.squares(), count, buffer)?;
    for (factors, croak) in [(&mut *on_p, Croak::P), (&mut *on_n, Croak::N)] {
        factors
            .iter_mut()
            .zip(board.factors(croak))
            .for_each(|(slot, factor)| *slot = factor.into());
    }
    rows.begin(board, board.factors(first))?;
    let batch = SPARE_BITS
        .checked_div(board.truth.bits_per_croak())
        .unwrap_or(1)
        .max(1);
    for croaks in rest.chunks(batch) {
        rows.advance(
            #[inline(always)]
            |row| {
                for &croak in croaks {
                    let factors: &[u64] = if croak == Croak::P { on_p } else { on_n };
                    recurrence::step::<u64, _>(row, factors, |factor| factor as u32);
                }
            },
        )?;
        watch.report(croaks.len())?;
    }
    Ok(rows.sum(numerator, total))
}

/// Shows `visit` each croak's own chance, whatever the other croaks were. Their product is the
/// well-known wrong answer that takes croaks as independent.
///
/// The `t`-th chance, from 1, is a numerator over `starts · denominator · 2^t`, where `starts` is 1
/// or the number of squares, and `denominator` is that of the [`Truth`]. `buffer` needs
/// [`digits_len`] items, for any truth at all.
pub fn each_croak_alone(
    board: &Board,
    croaks: &[Croak],
    buffer: &mut [u64],
    mut visit: impl FnMut(Digits),
) -> Result<(), Error> {
    board.require_puzzle_walk()?;
    split_string(croaks)?;
    // The walk alone gains one bit a croak, as does a frog whose croaks mean nothing.
    let count = digit_count(Truth::HALF, croaks.len());
    let (mut rows, [heard, _], numerator) = Rows::new(board.squares(), count, buffer)?;
    rows.begin(board, core::iter::repeat(1))?;
    for (index, &croak) in indexed(croaks) {
        if index > 0 {
            rows.advance(|row| recurrence::step::<u64, _>(row, board.marks, |_| 1))?;
        }
        visit(rows.sum(numerator, |row| {
            for (slot, (weight, factor)) in
                heard.iter_mut().zip(row.iter().zip(board.factors(croak)))
            {
                *slot = weight.wrapping_mul(factor.into());
            }
            total(heard)
        }));
    }
    Ok(())
}

/// A row for each digit of the weights.
struct Rows<'a> {
    digits: &'a mut [u64],
    /// How much of `digits` is in use.
    used: usize,
    carries: &'a mut [u64],
}

/// The rows, two spare rows, and room for a numerator.
type Parts<'a> = (Rows<'a>, [&'a mut [u64]; 2], &'a mut [u64]);

impl<'a> Rows<'a> {
    fn new(squares: usize, count: usize, mut buffer: &'a mut [u64]) -> Result<Parts<'a>, Error> {
        let numerator = take(&mut buffer, count.saturating_add(SUM_DIGITS))?;
        let spare = [
            take_row(&mut buffer, squares)?,
            take_row(&mut buffer, squares)?,
        ];
        let carries = take_row(&mut buffer, squares)?;
        let digits = take_row(&mut buffer, count.saturating_mul(squares))?;
        Ok((
            Self {
                digits,
                used: squares,
                carries,
            },
            spare,
            numerator,
        ))
    }

    fn begin(&mut self, board: &Board, factors: impl Iterator<Item = u32>) -> Result<(), Error> {
        recurrence::begin::<u64>(
            board,
            self.digits.get_mut(..self.used).ok_or(Error::Internal)?,
            factors,
        );
        Ok(())
    }

    /// Runs `steps` on each digit's row, and carries what they added.
    #[inline(always)]
    fn advance(&mut self, steps: impl Fn(&mut [u64])) -> Result<(), Error> {
        let (used, free) = self
            .digits
            .split_at_mut_checked(self.used)
            .ok_or(Error::Internal)?;
        let carries = &mut *self.carries;
        carries.fill(0);
        recurrence::vectorized(
            #[inline(always)]
            || {
                for row in used.chunks_mut(carries.len().max(1)) {
                    steps(row);
                    for (digit, carry) in row.iter_mut().zip(carries.iter_mut()) {
                        let sum = digit.wrapping_add(*carry);
                        (*digit, *carry) = (sum & DIGIT_MASK, sum >> DIGIT_BITS);
                    }
                }
            },
        );
        if carries.iter().any(|&carry| carry != 0) {
            copy(
                carries,
                free.get_mut(..carries.len()).ok_or(Error::Internal)?,
            );
            self.used = self.used.saturating_add(carries.len());
        }
        Ok(())
    }

    /// Adds up what `total` makes of each digit's row.
    fn sum<'b>(
        &self,
        numerator: &'b mut [u64],
        mut total: impl FnMut(&[u64]) -> u128,
    ) -> Digits<'b> {
        let mut rows = self
            .digits
            .get(..self.used)
            .unwrap_or_default()
            .chunks(self.carries.len().max(1));
        let mut carry = 0_u128;
        for digit in numerator.iter_mut() {
            carry = carry.wrapping_add(rows.next().map_or(0, &mut total));
            (*digit, carry) = (carry as u64 & DIGIT_MASK, carry >> DIGIT_BITS);
        }
        Digits(numerator.iter())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Digits<'_> {
    fn format(&self, f: defmt::Formatter) {
        defmt::write!(f, "Digits {{ len: {}, .. }}", self.len());
    }
}
