//! Must not link: it shows that a reachable panic is caught.

#![no_std]
#![no_main]

use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| Ok([1, 2, 3][black_box(0_usize)]))
}
