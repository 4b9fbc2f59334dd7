//! The fraction for the puzzle's string.

#![no_std]
#![no_main]

use oddsmith_core::frog::{EULER_CROAKS, Frog, Truth};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let mut frog = Frog::<500>::new();
        frog.set_truth(black_box(Truth::TWO_THIRDS));
        frog.set_start(black_box(None));
        frog.exact(black_box(&EULER_CROAKS[..]))
    })
}
