//! The figures, as SVG. In those of a match, blue is the user and orange the rival.

mod advice;
mod equal;
mod field;
mod frog;
mod guess;
mod svg;

pub use advice::{advice, advice_with_caveat};
pub use equal::{check_pairs, equal_skill, pairs, unit_square};
pub use field::field;
pub use frog::track;
pub use guess::{cost_table, tree};
pub use svg::{Layout, shade};
