//! Single values, as people type them.

pub mod date;
pub mod keyboard;
pub mod number;
pub mod time;
pub mod typed;
pub(crate) mod unit;
pub(crate) mod words;
