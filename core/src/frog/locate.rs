use core::cell::Cell;

use super::board::split_string;
use super::recurrence::Weight;
use super::rows::{copy, indexed};
use super::walk::Direction;
use super::wide::{Wide, WideSlot};
use super::{Board, Croak, Float, float_len};
use crate::{Error, Watch, take};

/// The buffer length that [`locate`] needs for so many moments.
pub const fn locate_len(squares: usize, moments: usize) -> usize {
    float_len(squares).saturating_add(squares.saturating_mul(2).saturating_mul(moments))
}

/// Each square's chance at some moments, given all the croaks.
///
/// `moments` count croaks from 1, and must ascend. The result has a row of [`Board::squares`]
/// chances for each. Only those rows are kept, so `buffer` needs [`locate_len`] items however long
/// the string is. `watch` hears of each croak, once forward to the last moment and once backward to
/// the first.
///
/// ```
/// use oddsmith_core::frog::{Board, EULER_CROAKS, locate, locate_len};
///
/// let (mut primes, mut buffer) = ([false; 500], [0.0; locate_len(500, 1)]);
/// let chances = locate(&Board::new(&mut primes)?, &EULER_CROAKS, &[15], &mut buffer, &())?;
/// assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn locate<'a>(
    board: &Board,
    croaks: &[Croak],
    moments: &[usize],
    mut buffer: &'a mut [f64],
    watch: &dyn Watch,
) -> Result<&'a [f64], Error> {
    split_string(croaks)?;
    if !moments.is_sorted_by(|a, b| a < b) {
        return Err(Error::Unsorted);
    }
    if moments
        .iter()
        .any(|&moment| moment == 0 || moment > croaks.len())
    {
        return Err(Error::OutOfRange);
    }
    let squares = board.squares().max(1);
    let work = take(&mut buffer, float_len(squares))?;
    let saved = take(
        &mut buffer,
        squares.saturating_mul(2).saturating_mul(moments.len()),
    )?;
    let rows: &mut [WideSlot] = saved.as_chunks_mut().0;

    let mut forward = Float::new(*board, work)?;
    let (mut heard, mut unfilled) = (0, &mut *rows);
    for &moment in moments {
        hear_all(
            &mut forward,
            croaks.get(heard..moment).ok_or(Error::Internal)?.iter(),
            watch,
        )?;
        copy(forward.row()?, take(&mut unfilled, squares)?);
        heard = moment;
    }

    // The puzzle's walk is reversible: its backward pass is the forward one on the reversed string,
    // except that its ends start undoubled.
    let anywhere = Board {
        start: None,
        ..*board
    };
    let mut backward = Float::going(Direction::Backward, anywhere, work)?;
    let mut unheard = croaks.len().saturating_sub(1);
    backward.hear(*croaks.last().ok_or(Error::Internal)?)?;
    if let [first, .., last] = backward.row()?
        && !board.has_own_walk()
    {
        for end in [first, last] {
            *end = Wide::from(*end).halved().into();
        }
    }
    for (&moment, row) in moments.iter().rev().zip(rows.rchunks_mut(squares)) {
        let index = moment.saturating_sub(1);
        hear_all(
            &mut backward,
            croaks
                .get(index..unheard)
                .ok_or(Error::Internal)?
                .iter()
                .rev(),
            watch,
        )?;
        unheard = index;
        combine(
            board,
            *croaks.get(unheard).ok_or(Error::Internal)?,
            row,
            backward.row()?,
        )?;
    }

    // A slot holds its chance twice, so keep every other item.
    let items = Cell::from_mut(&mut *saved).as_slice_of_cells();
    items
        .iter()
        .zip(items.as_chunks().0)
        .for_each(|(item, [chance, _])| item.set(chance.get()));
    saved.get(..saved.len() / 2).ok_or(Error::Internal)
}

fn hear_all<'a>(
    pass: &mut Float,
    croaks: impl Iterator<Item = &'a Croak>,
    watch: &dyn Watch,
) -> Result<(), Error> {
    for &croak in croaks {
        pass.hear(croak)?;
        watch.report(1)?;
    }
    Ok(())
}

/// Fills each slot of `forward` with its square's chance. Both passes counted this croak and the doubling.
fn combine(
    board: &Board,
    croak: Croak,
    forward: &mut [WideSlot],
    backward: &[WideSlot],
) -> Result<(), Error> {
    for (index, ((weight, later), factor)) in
        indexed(forward.iter_mut().zip(backward).zip(board.factors(croak)))
    {
        let once = Wide::new(1.0 / f64::from(factor.max(1)), 0.0);
        let once = if board.is_doubled(index) {
            once.halved()
        } else {
            once
        };
        *weight = (Wide::from(*weight) * Wide::from(*later) * once).into();
    }
    let total = Wide::sum(forward.iter().map(|&slot| slot.into()));
    if total == Wide::ZERO {
        return Err(Error::NoPath);
    }
    forward
        .iter_mut()
        .for_each(|slot| *slot = [Wide::from(*slot).share_of(total); 2]);
    Ok(())
}
