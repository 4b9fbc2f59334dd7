//! The search for a million numbers.

#![no_std]
#![no_main]

use oddsmith_core::guess::{Search, Solver, Span};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let span = Span::new(black_box(1), black_box(1_000_000))?;
        Search::new(span, &()).cost(span)
    })
}
