//! Large buffers, whose lack is an error and not an abort.

use crate::Result;
use crate::error::refuse;

/// `len` copies of `value`.
pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>> {
    let mut buffer = Vec::new();
    if buffer.try_reserve_exact(len).is_err() {
        let mebibytes = (len as u128 * size_of::<T>() as u128).div_ceil(1 << 20);
        refuse!("there is not enough memory: this needs {mebibytes} MiB");
    }
    buffer.resize(len, value);
    Ok(buffer)
}
