//! What the `oddsmith` command and the web page share: the readers, the requests, their results
//! and the figures.
//!
//! It takes bytes and returns values. It has no files, clock, terminal or source of randomness, so
//! it also builds for WebAssembly. An [`Error`] or a warning names its [`Cure`] as a [`Setting`],
//! which each frontend knows by its own flag or control.

#![forbid(unsafe_code)]

pub mod armageddon;
mod decode;
mod error;
mod figure;
pub mod frog;
pub mod guess;
pub mod history;
mod memory;
pub mod number;
pub mod selection;
mod sheet;
pub mod text;

pub use decode::{Encoding, MAX_FILE_BYTES};
pub use error::{Cure, Error, Result, Setting};
pub use figure::{Layout, shade};
