//! The forms of Advice, Match day, Field and Equal skill.

mod account;
mod advice;
mod attempts;
mod board;
mod card;
mod equal;
mod field;
mod match_day;
mod match_entries;
mod match_fields;
mod match_log;
mod runners;

pub use advice::{advice, draw, habits};
pub use equal::{odds, table};
pub use field::field;
pub use match_day::match_day;
