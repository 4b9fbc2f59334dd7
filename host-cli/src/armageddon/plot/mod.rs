//! The Armageddon figures. In each, blue is the user and orange the rival.

mod advice;
mod equal_skill;
mod heat_map;
mod unit_square;

pub use advice::advice;
pub use equal_skill::equal_skill;
pub use heat_map::{advantage, heat_map};
pub use unit_square::unit_square;

use oddsmith_library::figure::{Ticks, ticks_every};

const UNIT: (f64, f64) = (0.0, 1.0);

fn unit_ticks() -> Ticks {
    ticks_every(0.2, UNIT, |value| format!("{value:.1}"))
}
