//! As tracker_size, with the hand-written filter in integers.

#![no_std]
#![no_main]

use probes::baselines::Q16;
use probes::{black_box, entry, measure, world};

static KINDS: [u8; 100] = world::map(2, 1);

#[entry]
fn main() -> ! {
    measure(|| {
        let mut wheel = Q16::<100>::new();
        let wheel = black_box(&mut wheel);
        let (moves, like) = black_box(&([1638, 3277, 27_853], [31_000, 1650, 0, 0]));
        wheel.step(black_box(&KINDS), *moves, *like);
        Ok((wheel.best, wheel.per_mille()))
    })
}
