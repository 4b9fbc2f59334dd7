//! The likeliest path: the recurrence with "the better of two" for a sum, on logarithms.
//!
//! The forward pass keeps a row every so many croaks. The way back recomputes one segment at a
//! time, and only the squares within reach of the path.

use core::f64::consts::LOG10_2;

use super::board::split_string;
use super::recurrence::{self, FactorRows, Weight};
use super::rows::{ROW_PADDING, copy, indexed, take_row};
use super::wide::max_or_second;
use super::{Board, Croak};
use crate::{Error, Watch, take};

/// The logarithm of the best path's weight.
#[derive(Clone, Copy)]
struct Score {
    log10: f64,
}

impl Weight for Score {
    type Slot = f64;
    type Factor = f64;
    const ZERO: Self = Self {
        log10: f64::NEG_INFINITY,
    };
    const ONE: Self = Self { log10: 0.0 };
    const UNROLL: bool = true;

    #[inline(always)]
    fn arrive(left: Self, right: Self, factor: f64) -> Self {
        Self {
            log10: max_or_second(left.log10, right.log10) + factor,
        }
    }

    #[inline(always)]
    fn arrive_at_end(neighbour: Self, factor: f64) -> Self {
        Self {
            log10: neighbour.log10 + LOG10_2 + factor,
        }
    }
}

impl From<f64> for Score {
    #[inline(always)]
    fn from(log10: f64) -> Self {
        Self { log10 }
    }
}

impl From<Score> for f64 {
    #[inline(always)]
    fn from(score: Score) -> Self {
        score.log10
    }
}

/// How the croaks are cut into segments.
#[derive(Clone, Copy)]
struct Plan {
    segment: usize,
    /// The buffer length that this takes.
    len: usize,
}

impl Plan {
    const LONGEST_SEGMENT: usize = 1 << 13;
    /// The factors for P and for N, and the scores.
    const WORK_ROWS: usize = 3;

    /// The power of two that needs the least memory.
    const fn new(squares: usize, croaks: usize) -> Self {
        let (mut best, mut segment) = (
            Self {
                segment: 1,
                len: usize::MAX,
            },
            1,
        );
        while 0 < segment && segment <= Self::LONGEST_SEGMENT {
            let window = if 2 * segment + 1 < squares {
                2 * segment + 1
            } else {
                squares
            };
            let rows = (croaks / segment).saturating_add(1 + Self::WORK_ROWS);
            let scratch = segment
                .saturating_mul(window)
                .saturating_add(Self::WORK_ROWS * ROW_PADDING);
            let len = rows.saturating_mul(squares).saturating_add(scratch);
            if len < best.len {
                best = Self { segment, len };
            }
            segment *= 2;
        }
        best
    }
}

/// The buffer length that [`likeliest_path`] needs. It grows with the square root of `croaks`.
pub const fn path_len(squares: usize, croaks: usize) -> usize {
    Plan::new(squares, croaks).len
}

/// Writes one jointly likeliest sequence of squares to `path`, and returns the base-10 logarithm of
/// its chance together with the croaks.
///
/// `path` needs an item for each croak, and `buffer` needs [`path_len`]. `watch` hears of each
/// croak, once forward and once backward.
///
/// ```
/// use oddsmith_core::frog::{Board, Croak, likeliest_path, path_len};
///
/// let (mut primes, mut buffer, mut path) = ([false; 10], [0.0; path_len(10, 3)], [0; 3]);
/// let board = Board::new(&mut primes)?;
/// likeliest_path(&board, &[Croak::N, Croak::P, Croak::P], &mut buffer, &mut path, &())?;
/// assert_eq!(path, [1, 2, 3]);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn likeliest_path(
    board: &Board,
    croaks: &[Croak],
    mut buffer: &mut [f64],
    mut path: &mut [u32],
    watch: &dyn Watch,
) -> Result<f64, Error> {
    board.require_puzzle_walk()?;
    let (first, rest) = split_string(croaks)?;
    let Plan { segment, len } = Plan::new(board.squares(), croaks.len());
    let path = take(&mut path, croaks.len())?;
    let mut buffer = take(&mut buffer, len)?;
    let factors = FactorRows::new(board, &mut buffer, |factor| libm::log10(factor.into()))?;
    let row = take_row(&mut buffer, board.squares())?;
    let segments = rest.len().div_ceil(segment.max(1));
    let checkpoints = take(&mut buffer, segments.saturating_mul(row.len()))?;

    recurrence::begin::<Score>(board, row, factors.of(first).iter().copied());
    for (croaks, checkpoint) in rest
        .chunks(segment.max(1))
        .zip(checkpoints.chunks_mut(row.len().max(1)))
    {
        copy(row, checkpoint);
        recurrence::vectorized(
            #[inline(always)]
            || {
                for &croak in croaks {
                    recurrence::step::<Score, _>(row, factors.of(croak), |factor| factor);
                }
            },
        );
        watch.report(croaks.len())?;
    }

    let mut index = best_last_square(board, row)?;
    let (last, earlier) = path.split_last_mut().ok_or(Error::Internal)?;
    *last = square_at(index);
    for (number, checkpoint) in (0..segments)
        .rev()
        .zip(checkpoints.rchunks(row.len().max(1)))
    {
        let start = number.saturating_mul(segment);
        let span = start..start.saturating_add(segment).min(rest.len());
        let (croaks, path) = rest
            .get(span.clone())
            .zip(earlier.get_mut(span))
            .ok_or(Error::Internal)?;
        index = recurrence::vectorized(
            #[inline(always)]
            || walk_back(factors, checkpoint, croaks, index, buffer, path),
        )
        .ok_or(Error::Internal)?;
        watch.report(croaks.len())?;
    }
    Ok(joint_log10(board, croaks, path))
}

fn square_at(index: usize) -> u32 {
    (index as u32).wrapping_add(1)
}

fn best_last_square(board: &Board, row: &[f64]) -> Result<usize, Error> {
    let (mut best, mut best_score) = (Err(Error::NoPath), f64::NEG_INFINITY);
    for (index, &doubled) in indexed(row) {
        let score = if board.is_end(index) {
            doubled - LOG10_2
        } else {
            doubled
        };
        if score > best_score {
            (best, best_score) = (Ok(index), score);
        }
    }
    best
}

/// Writes the squares from which each of `croaks` was reached, given the index of the last.
/// Returns the index at the checkpoint.
#[inline(always)]
fn walk_back(
    factors: FactorRows,
    checkpoint: &[f64],
    croaks: &[Croak],
    last: usize,
    scratch: &mut [f64],
    path: &mut [u32],
) -> Option<usize> {
    // As in a tile, what the window's edges get wrong never comes within reach.
    let reach = croaks.len();
    let (start, end) = (
        last.saturating_sub(reach),
        last.checked_add(reach)?
            .checked_add(1)?
            .min(checkpoint.len()),
    );
    let (mut previous, factors) = (checkpoint.get(start..end)?, factors.within(start..end)?);
    let width = previous.len();
    let rows = scratch.get_mut(..reach.checked_mul(width)?)?;
    let mut leading_croaks = core::iter::once(None).chain(croaks.iter().map(Some));
    for row in rows.chunks_mut(width.max(1)) {
        copy(previous, row);
        if let Some(&croak) = leading_croaks.next()? {
            recurrence::step::<Score, _>(row, factors.of(croak), |factor| factor);
        }
        previous = row;
    }
    let mut index = last;
    for (square, row) in path.iter_mut().rev().zip(rows.rchunks(width.max(1))) {
        let score = |index: usize| {
            row.get(index.wrapping_sub(start))
                .copied()
                .unwrap_or(f64::NEG_INFINITY)
        };
        let (left, right) = (index.wrapping_sub(1), index.wrapping_add(1));
        index = if index > start && score(left) >= score(right) {
            left
        } else {
            right
        };
        *square = square_at(index);
    }
    Some(index)
}

/// From counts, so that it carries none of the scores' rounding.
fn joint_log10(board: &Board, croaks: &[Croak], path: &[u32]) -> f64 {
    let cases = [
        (true, Croak::P),
        (true, Croak::N),
        (false, Croak::N),
        (false, Croak::P),
    ];
    let mut factors = cases.map(|(marked, croak)| (board.truth.factors(croak).on(marked), 0_u32));
    for (&square, &croak) in path.iter().zip(croaks) {
        let own = board
            .truth
            .factors(croak)
            .on(board.is_marked(square as usize));
        if let Some((_, times)) = factors.iter_mut().find(|(factor, _)| *factor == own) {
            *times = times.wrapping_add(1);
        }
    }
    let mut coin_flips = 0_u32;
    for &square in path.split_last().map_or(path, |(_, earlier)| earlier) {
        coin_flips =
            coin_flips.wrapping_add((!board.is_end((square as usize).wrapping_sub(1))).into());
    }
    let out_of = f64::from(board.truth.denominator());
    [(1.0 / f64::from(board.starts()), 1), (0.5, coin_flips)]
        .into_iter()
        .chain(
            factors
                .iter()
                .map(|&(factor, times)| (f64::from(factor) / out_of, times)),
        )
        .filter(|(_, times)| *times > 0)
        .map(|(chance, times)| libm::log10(chance) * f64::from(times))
        .sum()
}
