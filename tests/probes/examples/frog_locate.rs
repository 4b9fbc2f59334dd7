//! Where the frog was at the eighth of 15 croaks, on 100 squares.

#![no_std]
#![no_main]

use oddsmith_core::frog::{Board, EULER_CROAKS, locate, locate_len};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let mut primes = [false; 100];
        let mut buffer = [0.0; locate_len(100, 1)];
        let board = black_box(Board::new(&mut primes)?);
        black_box(locate(
            &board,
            black_box(&EULER_CROAKS),
            black_box(&[8]),
            &mut buffer,
            &(),
        )?);
        Ok(())
    })
}
