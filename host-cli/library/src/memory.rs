//! Large buffers, whose lack is an error and not an abort.

use std::hint::black_box;

use crate::Result;
use crate::error::refuse;

/// `len` copies of `value`.
pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>> {
    let mut buffer = reserved(len)?;
    buffer.resize(len, value);
    Ok(buffer)
}

/// Whether so many `bytes` can be had, for work that will take them in many small pieces.
pub(crate) fn check(bytes: usize) -> Result<()> {
    // The optimiser may take an unused allocation to succeed.
    reserved::<u8>(bytes).map(|buffer| drop(black_box(buffer)))
}

fn reserved<T>(len: usize) -> Result<Vec<T>> {
    let mut buffer = Vec::new();
    if buffer.try_reserve_exact(len).is_err() {
        let mebibytes = (len as u128 * size_of::<T>() as u128).div_ceil(1 << 20);
        refuse!("there is not enough memory: this needs {mebibytes} MiB");
    }
    Ok(buffer)
}
