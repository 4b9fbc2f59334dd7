use core::convert::Infallible;

use embedded_io::{ErrorType, Write};

/// The console's output, from a function that waits until the port has taken one byte.
///
/// ```
/// use oddsmith_firmware::{Bytewise, System, serve};
///
/// struct Desktop;
/// impl System for Desktop {}
///
/// let mut lines = 0;
/// let output = Bytewise(|byte| lines += usize::from(byte == b'\n'));
/// serve(&b"help\r"[..], output, &Desktop);
/// assert!(lines > 10);
/// ```
pub struct Bytewise<F: FnMut(u8)>(pub F);

impl<F: FnMut(u8)> ErrorType for Bytewise<F> {
    type Error = Infallible;
}

impl<F: FnMut(u8)> Write for Bytewise<F> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        for &byte in bytes {
            (self.0)(byte);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
