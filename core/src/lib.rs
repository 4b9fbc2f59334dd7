//! A discrete Bayes filter, a planned threshold search and other exact solvers, for anything from a
//! Cortex-M0 up.
//!
//! | Your question | Module |
//! |---|---|
//! | Where is my robot or wheel, by odometry and a noisy sensor? | [`tracker`], a discrete Bayes filter (histogram filter) in integers |
//! | Which setting do I test next, when tests cost unequal amounts? | [`guess`], which plans the binary or threshold search with the cheapest worst case |
//! | How likely was this string of readings, exactly or within sure bounds? | [`frog`], a hidden Markov model's forward pass and likeliest path |
//! | Which time should a runner declare under the speedrun rule of this name? | [`armageddon`] |
//!
//! The crate has no allocator and no `unsafe`, and no input makes it panic. A solver that needs
//! memory works in a slice of yours, and a `const fn` beside it says how long that must be. An
//! overflow or a short slice is an [`Error`]. Long jobs report to a [`Watch`], which can stop them.
//!
//! # Features
//!
//! - `defmt`: `defmt::Format` for every public type. A solver logs a summary, and not its memory.
//! - `simd`: the frog uses vector instructions, chosen at run time. The answers stay the same.
//!
//! The minimum Rust version is 1.88.

#![no_std]
#![forbid(unsafe_code)]
#![warn(
    missing_debug_implementations,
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

/// Runs the README's examples with the other tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// Splits the first `len` items off a caller's buffer.
fn take<'a, T>(buffer: &mut &'a mut [T], len: usize) -> Result<&'a mut [T], Error> {
    buffer.split_off_mut(..len).ok_or(Error::ShortBuffer)
}
