//! As tracker_size, with the hand-written filter in floating point.

#![no_std]
#![no_main]

use probes::baselines::F32;
use probes::{black_box, entry, measure, world};

static KINDS: [u8; 100] = world::map(2, 1);

#[entry]
fn main() -> ! {
    measure(|| {
        let mut wheel = F32::<100>::new();
        let wheel = black_box(&mut wheel);
        let (moves, like) = black_box(&([0.05, 0.1, 0.85], [0.95, 0.05, 0.0, 0.0]));
        wheel.step(black_box(&KINDS), *moves, *like);
        Ok((wheel.best, wheel.chance()))
    })
}
