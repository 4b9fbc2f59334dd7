//! Masks interrupts for 500 turns of a loop, which the check of masked stretches must see.

#![no_std]
#![no_main]

use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        cortex_m::interrupt::free(|_| (0..black_box(500)).for_each(|turn| _ = black_box(turn)));
        Ok(())
    })
}
