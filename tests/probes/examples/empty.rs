//! What every probe takes without a solver.

#![no_std]
#![no_main]

use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| Ok(black_box(0)))
}
