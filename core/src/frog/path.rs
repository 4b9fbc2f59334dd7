//! The likeliest path: the recurrence with "the better of two" for a sum, on logarithms.
//!
//! The forward pass keeps a row every so many croaks. The way back recomputes one segment at a
//! time, and only the squares within reach of the path.

use core::f64::consts::LOG10_2;

use super::board::split_string;
use super::recurrence::{self, ROW_PADDING, Weight, take_row};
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
    const ZERO: Self = Self { log10: f64::NEG_INFINITY };
    const ONE: Self = Self { log10: 0.0 };
    const UNROLL: bool = true;

    #[inline(always)]
    fn arrive(left: Self, right: Self, factor: f64) -> Self {
        Self { log10: max_or_second(left.log10, right.log10) + factor }
    }

    #[inline(always)]
    fn arrive_at_end(neighbour: Self, factor: f64) -> Self {
        Self { log10: neighbour.log10 + LOG10_2 + factor }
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

/// The segment length that needs the least memory, and that memory.
const fn plan(squares: usize, croaks: usize) -> (usize, usize) {
    let (mut best, mut segment) = ((1, usize::MAX), 1_usize);
    while segment < 1 << 14 {
        let window = if 2 * segment + 1 < squares { 2 * segment + 1 } else { squares };
        let len = (croaks / segment)
            .saturating_add(4)
            .saturating_mul(squares)
            .saturating_add(segment * window + 3 * ROW_PADDING);
        if len < best.1 {
            best = (segment, len);
        }
        segment *= 2;
    }
    best
}

/// The buffer length that [`likeliest_path`] needs. It grows with the square root of `croaks`.
pub const fn path_len(squares: usize, croaks: usize) -> usize {
    plan(squares, croaks).1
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
    let (first, rest) = split_string(croaks)?;
    let squares = board.squares().max(1);
    let (segment, len) = plan(squares, croaks.len());
    let (segment, path) = (segment.max(1), take(&mut path, croaks.len())?);
    let mut buffer = take(&mut buffer, len)?;
    let logs = [board.truth.truths, board.truth.lies].map(|factor| libm::log10(factor.into()));
    let mut factors = |croak| {
        let factors = take_row(&mut buffer, squares)?;
        let log = |prime: &bool| if *prime == (croak == Croak::P) { logs[0] } else { logs[1] };
        factors.iter_mut().zip(board.primes).for_each(|(slot, prime)| *slot = log(prime));
        Ok(&*factors)
    };
    let factors = Factors([factors(Croak::P)?, factors(Croak::N)?]);
    let mut scores = buffer;
    let row = take_row(&mut scores, squares)?;
    let checkpoints = take(&mut scores, rest.len().div_ceil(segment) * squares)?;

    recurrence::begin::<Score>(board, row, factors.of(first).iter().copied());
    for (croaks, checkpoint) in rest.chunks(segment).zip(checkpoints.chunks_mut(squares)) {
        checkpoint.iter_mut().zip(&*row).for_each(|(slot, score)| *slot = *score);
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
    let (last, earlier) = path.split_last_mut().ok_or(Error::ShortBuffer)?;
    *last = index as u32 + 1;
    let segments = rest.chunks(segment).rev().zip(earlier.chunks_mut(segment).rev());
    for ((croaks, path), checkpoint) in segments.zip(checkpoints.rchunks(squares)) {
        index = recurrence::vectorized(
            #[inline(always)]
            || walk_back(&factors, checkpoint, croaks, index, scores, path),
        )
        .ok_or(Error::ShortBuffer)?;
        watch.report(croaks.len())?;
    }
    Ok(joint_log10(board, croaks, path))
}

struct Factors<'a>([&'a [f64]; 2]);

impl Factors<'_> {
    #[inline(always)]
    fn of(&self, croak: Croak) -> &[f64] {
        if croak == Croak::P { self.0[0] } else { self.0[1] }
    }
}

fn best_last_square(board: &Board, row: &[f64]) -> Result<usize, Error> {
    let (mut best, mut best_score) = (Err(Error::NoPath), f64::NEG_INFINITY);
    for (index, &doubled) in row.iter().enumerate() {
        let score = if board.is_end(index) { doubled - LOG10_2 } else { doubled };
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
    factors: &Factors,
    checkpoint: &[f64],
    croaks: &[Croak],
    last: usize,
    scratch: &mut [f64],
    path: &mut [u32],
) -> Option<usize> {
    // As in a tile, what the window's edges get wrong never comes within reach.
    let window = last.saturating_sub(croaks.len())..(last + croaks.len() + 1).min(checkpoint.len());
    let mut previous = checkpoint.get(window.clone())?;
    let width = previous.len().max(1);
    let rows = scratch.get_mut(..croaks.len() * width)?;
    let mut leading_croaks = core::iter::once(None).chain(croaks.iter().map(Some));
    for row in rows.chunks_mut(width) {
        row.iter_mut().zip(previous).for_each(|(slot, score)| *slot = *score);
        if let Some(&croak) = leading_croaks.next()? {
            recurrence::step::<Score, _>(row, factors.of(croak).get(window.clone())?, |factor| factor);
        }
        previous = row;
    }
    let mut offset = last - window.start;
    for (square, row) in path.iter_mut().rev().zip(rows.rchunks(width)) {
        let score = |offset: usize| row.get(offset).copied().unwrap_or(f64::NEG_INFINITY);
        offset = if offset > 0 && score(offset - 1) >= score(offset + 1) { offset - 1 } else { offset + 1 };
        *square = (window.start + offset) as u32 + 1;
    }
    Some(window.start + offset)
}

/// From counts, so that it carries none of the scores' rounding.
fn joint_log10(board: &Board, croaks: &[Croak], path: &[u32]) -> f64 {
    let indices = || path.iter().map(|&square| square as usize - 1);
    let told_truth =
        |(index, croak): &(usize, &Croak)| board.primes.get(*index) == Some(&(**croak == Croak::P));
    let truths = indices().zip(croaks).filter(told_truth).count();
    let coin_flips = indices().rev().skip(1).filter(|&index| !board.is_end(index)).count();
    let out_of = f64::from(board.truth.denominator());
    let chances = [
        (1.0 / f64::from(board.starts()), 1),
        (0.5, coin_flips),
        (f64::from(board.truth.truths) / out_of, truths),
        (f64::from(board.truth.lies) / out_of, croaks.len() - truths),
    ];
    chances
        .iter()
        .filter(|(_, times)| *times > 0)
        .map(|&(chance, times)| libm::log10(chance) * times as f64)
        .sum()
}
