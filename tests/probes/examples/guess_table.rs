//! The table for 100 numbers, its cost and its first guess.

#![no_std]
#![no_main]

use oddsmith_core::guess::{Solver, Span, TableBuffer, table_len};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let span = Span::new(black_box(1), black_box(100))?;
        let mut buffer = TableBuffer::<u16, { table_len(100) }>::new();
        let table = buffer.solve(span)?;
        Ok((table.cost(span)?, table.best_guess(span)?))
    })
}
