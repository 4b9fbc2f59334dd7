//! Large buffers, whose lack is an error and not an abort.

use crate::{Result, require};

/// Makes `len` copies of `value`.
pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>> {
    let mut buffer = Vec::new();
    let mebibytes = (len as u128 * size_of::<T>() as u128).div_ceil(1 << 20);
    require!(
        buffer.try_reserve_exact(len).is_ok(),
        "out-of-memory",
        mebibytes
    );
    buffer.resize(len, value);
    Ok(buffer)
}
