//! Lists, sheets and workbooks. We propose a reading, ask where there is real doubt, and apply it.
//!
//! ```text
//! Grid, Options ─propose→ Reading, or a question ─apply→ each runner's History
//! ```
//!
//! Only [`propose`] guesses. A `Reading` holds all that was decided, and converts back to the
//! options that leave nothing to guess.

mod apply;
mod describe;
mod outcome;
pub mod propose;
mod reading;
mod sheet;

pub use self::apply::apply;
pub use self::reading::Reading;
pub use self::sheet::{Mark, Sheet, SheetCell, SheetColumn, SheetRow};
