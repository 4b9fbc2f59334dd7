//! The least program that uses the tracker: a step on a ring of 100, and its best square. The last
//! reading is impossible, so that the stack of both sorts of step is measured.

#![no_std]
#![no_main]

use oddsmith_core::tracker::{Motion, Tracker};
use probes::{black_box, entry, measure, world};

static KINDS: [u8; 100] = world::map(2, 1);
const MOTION: Motion = match Motion::new(-1, &[1, 2, 17]) {
    Ok(motion) => motion,
    Err(_) => panic!(),
};

#[entry]
fn main() -> ! {
    measure(|| {
        let mut wheel = Tracker::<100>::ring();
        let wheel = black_box(&mut wheel);
        for likelihoods in black_box(&[[62_000, 3_300], [0, 0]][..]) {
            _ = wheel.step(black_box(&KINDS), *black_box(&MOTION), likelihoods);
        }
        Ok(wheel.best())
    })
}
