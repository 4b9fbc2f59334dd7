//! `oddsmith-core` for C and C++. `include/oddsmith.h` documents every function.
//!
//! This crate only checks pointers and converts values. What it cannot check is the contract of
//! each `unsafe` function here: a pointer that is not null points to as much memory as its type or
//! its size says, and nothing else uses that memory during the call.

#![no_std]
#![warn(
    clippy::indexing_slicing,
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic
)]

mod advisor;
mod board;
mod equal;
mod frog;
mod guess;
mod outlook;
mod pointers;
mod referee;
mod status;
mod time;
mod tracker;
mod watch;

/// Nothing reaches this, as the tests' linked programs show, but a `no_std` library must have one.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
