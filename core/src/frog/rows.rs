//! Rows in a caller's buffer, handled in ways that have no panic even for the optimiser to remove.

use core::iter::Zip;
use core::ops::Range;

use crate::{Error, take};

const CACHE_LINE: usize = 64;
/// The most items that [`take_row`] skips.
pub(super) const ROW_PADDING: usize = CACHE_LINE / size_of::<u64>();

/// Splits a row of 8-byte items off a buffer, so that its inner squares start on a cache line.
pub(super) fn take_row<'a, T>(buffer: &mut &'a mut [T], len: usize) -> Result<&'a mut [T], Error> {
    let padded = take(buffer, len.saturating_add(ROW_PADDING))?;
    let skip = padded.as_ptr().wrapping_add(1).align_offset(CACHE_LINE) % ROW_PADDING;
    padded
        .get_mut(skip..)
        .and_then(|row| row.get_mut(..len))
        .ok_or(Error::Internal)
}

/// `copy_from_slice`, as far as both reach.
#[inline(always)]
pub(super) fn copy<T: Copy>(from: &[T], to: &mut [T]) {
    to.iter_mut()
        .zip(from)
        .for_each(|(slot, item)| *slot = *item);
}

/// `enumerate`, with no count to overflow.
#[inline(always)]
pub(super) fn indexed<I: IntoIterator>(items: I) -> Zip<Range<usize>, I::IntoIter> {
    (0..usize::MAX).zip(items)
}
