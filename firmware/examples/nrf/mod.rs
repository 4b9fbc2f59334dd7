//! The parts that the nRF51 and nRF52 have in common. An image takes the rest as `crate::chip`,
//! from nrf51.rs or nrf52833.rs.
//!
//! Both interrupts keep one priority, so they never nest and only one is ever on the stack.

#![expect(
    unsafe_code,
    reason = "tasks, events and interrupts have no safe interface in the PAC"
)]

mod front;
mod pin;
mod random;
mod reset;
mod serial;
mod time;

pub use front::{Front, Wiring};
pub use pin::*;
pub use random::Random;
pub use reset::was_locked_up;
pub use serial::{Serial, receive};
pub use time::{Counter, end_millisecond, start_crystal, start_millisecond};
