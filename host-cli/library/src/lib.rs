//! What the `oddsmith` command and the page share. It is internal to them, and changes freely.
//!
//! A frontend fills in a request, and renders the [`Report`] that it gets back. The library has no
//! files, clock, terminal or source of randomness, so it also builds for WebAssembly.
//! docs/architecture.md follows one file through it.

#![forbid(unsafe_code)]

pub mod armageddon;
mod diagnostic;
pub mod frog;
pub mod guess;
mod history;
pub mod import;
mod input;
mod memory;
pub mod message;
pub mod parse;
pub mod present;
mod progress;
mod question;

pub use diagnostic::{Diagnostic, Report, Result, Severity, Side};
pub use input::Input;
pub use message::{Argument, Message};
pub use progress::{Watcher, unwatched};
pub use question::{Answer, Question, Setting};
