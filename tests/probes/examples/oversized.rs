//! Too large for every flash budget, to show that those checks can fail.

#![no_std]
#![no_main]

static BALLAST: [u8; 70_000] = [1; 70_000];
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| Ok(black_box(&BALLAST)))
}
