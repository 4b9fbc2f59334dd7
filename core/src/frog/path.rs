//! The likeliest path: the recurrence with "the better of two" for a sum, on logarithms.
//!
//! The forward pass keeps a row every so many croaks. The way back recomputes one segment at a
//! time, and only the squares within reach of the path.

use core::f64::consts::LOG10_2;
use core::mem;

use super::board::split_string;
use super::recurrence::{self, FactorRows, Weight};
use super::rows::{ROW_PADDING, copy, indexed, take_row};
use super::walk::{self, Blend, Direction, Feeders, Walk};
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

impl Blend for Score {
    #[inline(always)]
    fn blend([left, own, right]: [Self; 3], shares: [f64; 3], factor: f64) -> Self {
        let [from_left, from_own, from_right] = shares;
        let best = max_or_second(left.log10 + from_left, own.log10 + from_own);
        Self {
            log10: max_or_second(best, right.log10 + from_right) + factor,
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
    /// The factors for P and for N, the scores, and the next scores of another walk than the puzzle's.
    const WORK_ROWS: usize = 4;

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
    let (first, rest) = split_string(croaks)?;
    let Plan { segment, len } = Plan::new(board.squares(), croaks.len());
    let path = take(&mut path, croaks.len())?;
    let mut buffer = take(&mut buffer, len)?;
    let log10 = |weight: u32| libm::log10(weight.into());
    let factors = FactorRows::new(board, &mut buffer, log10)?;
    let mut scores = Scores {
        factors,
        walk: board
            .has_own_walk()
            .then(|| Walk::new(board, Direction::Forward, log10)),
        row: take_row(&mut buffer, board.squares())?,
        next: take_row(&mut buffer, board.squares())?,
    };
    let squares = board.squares().max(1);
    let segments = rest.len().div_ceil(segment.max(1));
    let checkpoints = take(&mut buffer, segments.saturating_mul(squares))?;

    scores.begin(board, first);
    for (croaks, checkpoint) in rest
        .chunks(segment.max(1))
        .zip(checkpoints.chunks_mut(squares))
    {
        copy(scores.row, checkpoint);
        recurrence::vectorized(
            #[inline(always)]
            || scores.hear(croaks),
        )
        .ok_or(Error::Internal)?;
        watch.report(croaks.len())?;
    }

    let mut index = best_last_square(board, scores.row)?;
    let (last, earlier) = path.split_last_mut().ok_or(Error::Internal)?;
    *last = square_at(index);
    for (number, checkpoint) in (0..segments).rev().zip(checkpoints.rchunks(squares)) {
        let start = number.saturating_mul(segment);
        let span = start..start.saturating_add(segment).min(rest.len());
        let (croaks, path) = rest
            .get(span.clone())
            .zip(earlier.get_mut(span))
            .ok_or(Error::Internal)?;
        index = recurrence::vectorized(
            #[inline(always)]
            || scores.walk_back(checkpoint, croaks, index, buffer, path),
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
        let score = if board.is_doubled(index) {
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

/// Each square's best score so far.
struct Scores<'a> {
    factors: FactorRows<'a>,
    /// The puzzle's walk needs none, and no `next` row.
    walk: Option<Walk>,
    row: &'a mut [f64],
    next: &'a mut [f64],
}

impl Scores<'_> {
    fn begin(&mut self, board: &Board, croak: Croak) {
        let factors = self.factors.of(croak);
        match self.walk {
            Some(_) => walk::begin::<Score>(board, self.row, factors),
            None => recurrence::begin::<Score>(board, self.row, factors.iter().copied()),
        }
    }

    #[inline(always)]
    fn hear(&mut self, croaks: &[Croak]) -> Option<()> {
        for &croak in croaks {
            let factors = self.factors.of(croak);
            if let Some(walk) = &self.walk {
                walk.step::<Score>(self.row, self.next, factors, 0..factors.len())?;
                mem::swap(&mut self.row, &mut self.next);
            } else {
                recurrence::step::<Score, _>(self.row, factors, |factor| factor);
            }
        }
        Some(())
    }

    /// Writes the squares from which each of `croaks` was reached, given the index of the last.
    /// Returns the index at the checkpoint.
    #[inline(always)]
    fn walk_back(
        &mut self,
        checkpoint: &[f64],
        croaks: &[Croak],
        last: usize,
        scratch: &mut [f64],
        path: &mut [u32],
    ) -> Option<usize> {
        let Some(walk) = &self.walk else {
            return puzzle_walk_back(self.factors, checkpoint, croaks, last, scratch, path);
        };
        // The window of the squares within reach may run past the last square, and on from the first.
        let (squares, reach) = (checkpoint.len(), croaks.len());
        let width = reach.checked_mul(2)?.checked_add(1)?.min(squares);
        let start = last
            .checked_add(squares)?
            .checked_sub(width / 2)?
            .checked_rem(squares)?;
        let end = start.checked_add(width)?;
        let (head, tail) = (start..end.min(squares), 0..end.saturating_sub(squares));
        for part in [&head, &tail] {
            copy(
                checkpoint.get(part.clone())?,
                self.row.get_mut(part.clone())?,
            );
        }
        let windows = scratch.get_mut(..reach.checked_mul(width)?)?;
        let mut unfilled = &mut *windows;
        for &croak in croaks {
            let window = take(&mut unfilled, width).ok()?;
            copy(self.row.get(head.clone())?, window);
            copy(self.row.get(tail.clone())?, window.get_mut(head.len()..)?);
            for part in [&head, &tail] {
                walk.step::<Score>(self.row, self.next, self.factors.of(croak), part.clone())?;
            }
            mem::swap(&mut self.row, &mut self.next);
        }

        let mut index = last;
        for (square, window) in path.iter_mut().rev().zip(windows.rchunks(width.max(1))) {
            let Feeders { sources, shares } = walk.inflow(index);
            let mut best = f64::NEG_INFINITY;
            for (source, share) in sources.into_iter().zip(shares) {
                let lap = if source < start { squares } else { 0 };
                let score = window.get(source.wrapping_add(lap).wrapping_sub(start))? + share;
                if score > best {
                    (index, best) = (source, score);
                }
            }
            *square = square_at(index);
        }
        Some(index)
    }
}

/// [`Scores::walk_back`] for the puzzle's walk, which steps in place.
#[inline(always)]
fn puzzle_walk_back(
    factors: FactorRows,
    checkpoint: &[f64],
    croaks: &[Croak],
    last: usize,
    scratch: &mut [f64],
    path: &mut [u32],
) -> Option<usize> {
    // As in a tile, what the window's edges get wrong never comes within reach.
    let reach = croaks.len();
    let start = last.saturating_sub(reach);
    let end = last
        .checked_add(reach)?
        .checked_add(1)?
        .min(checkpoint.len());
    let mut previous = checkpoint.get(start..end)?;
    let factors = factors.within(start..end)?;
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
    let factor = |(marked, croak)| board.truth.factors(croak).on(marked);
    let mut factors = Occurrences::new(cases.map(factor));
    for (&square, &croak) in path.iter().zip(croaks) {
        factors.count(factor((board.is_marked(square as usize), croak)));
    }
    let [left, stay, right] = board.moves.weights();
    let mut jumps = Occurrences::new([left, stay, right, left.wrapping_add(right)]);
    let indices = path.iter().map(|&square| (square as usize).wrapping_sub(1));
    for (from, to) in indices.clone().zip(indices.skip(1)) {
        jumps.count(board.move_weight(from, to));
    }
    let start = libm::log10(1.0 / f64::from(board.starts()));
    let terms = jumps
        .terms(board.moves.total())
        .chain(factors.terms(board.truth.denominator()));
    terms.fold(start, |sum, term| sum + term)
}

/// How often each of four weights was met.
struct Occurrences([(u32, u32); 4]);

impl Occurrences {
    fn new(weights: [u32; 4]) -> Self {
        Self(weights.map(|weight| (weight, 0)))
    }

    fn count(&mut self, weight: u32) {
        if let Some((_, times)) = self.0.iter_mut().find(|(own, _)| *own == weight) {
            *times = times.wrapping_add(1);
        }
    }

    /// The logarithms that add up to that of their product, with each weight a chance in `out_of`.
    fn terms(self, out_of: u32) -> impl Iterator<Item = f64> {
        let met = self.0.into_iter().filter(|&(_, times)| times > 0);
        met.map(move |(weight, times)| {
            libm::log10(f64::from(weight) / f64::from(out_of)) * f64::from(times)
        })
    }
}
