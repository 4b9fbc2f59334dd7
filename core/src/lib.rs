//! Exact answers to three decision problems, on anything from a Cortex-M0 up.
//!
//! - [`guess`]: the cheapest sure way to find a number when a wrong guess costs its value.
//! - [`armageddon`]: which time to declare under the speedrun tournament rule of that name.
//! - [`frog`]: the chance of a string of croaks from a frog that hops over primes.
//!
//! The crate has no allocator and no `unsafe`, and no input makes it panic. A solver that needs
//! memory works in a slice of yours, and a `const fn` beside it says how long that must be. An
//! overflow or a short slice is an [`Error`]. Long jobs report to a [`Watch`], which can stop them.
//!
//! # Features
//!
//! - `defmt`: `defmt::Format` for errors and value types.
//! - `simd`: the frog uses vector instructions, chosen at run time. The answers stay the same.
//!
//! The minimum Rust version is 1.88.

#![no_std]
#![forbid(unsafe_code)]
#![warn(
    clippy::indexing_slicing,
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic
)]

pub mod armageddon;
mod error;
pub mod frog;
pub mod guess;
pub mod number;
pub mod tracker;
mod watch;

pub use error::Error;
pub use watch::Watch;

/// Splits the first `len` items off a caller's buffer.
fn take<'a, T>(buffer: &mut &'a mut [T], len: usize) -> Result<&'a mut [T], Error> {
    buffer.split_off_mut(..len).ok_or(Error::ShortBuffer)
}
