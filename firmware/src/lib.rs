//! The oddsmith solvers as a serial console, for any board that has an [`embedded_io`] port, and as
//! [`games`] for one that has 5 × 5 LEDs and two buttons.
//!
//! [`serve`] is the whole console. An interrupt handler can feed it through an [`Inbox`], and
//! [`Bytewise`] makes its output from a function. On a Cortex-M, the `cortex-m` feature adds the
//! module `runtime`, which joins them all and restarts the board after a fault. The console needs
//! about 13 KiB of stack and no other memory.
//!
//! ```
//! use oddsmith_firmware::{System, serve};
//!
//! struct Desktop;
//! impl System for Desktop {}
//!
//! let mut screen = Vec::new();
//! serve(&b"guess 10\r"[..], &mut screen, &Desktop);
//! assert!(String::from_utf8_lossy(&screen).contains("cost=16 first_guess=7"));
//! ```

#![no_std]

mod bytewise;
mod commands;
mod console;
mod editor;
mod failure;
pub mod games;
mod inbox;
#[cfg(feature = "defmt")]
mod log;
#[cfg(all(feature = "cortex-m", target_os = "none"))]
pub mod runtime;
mod serve;
mod system;
mod words;

pub use bytewise::Bytewise;
pub use inbox::{Inbox, Lost};
pub use serve::serve;
pub use system::System;
