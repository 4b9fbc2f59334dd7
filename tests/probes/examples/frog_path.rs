//! The likeliest path for 15 croaks, on 100 squares.

#![no_std]
#![no_main]

use oddsmith_core::frog::{Board, EULER_CROAKS, likeliest_path, path_len};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let mut primes = [false; 100];
        let mut buffer = [0.0; path_len(100, 15)];
        let board = black_box(Board::new(&mut primes)?);
        likeliest_path(
            &board,
            black_box(&EULER_CROAKS),
            &mut buffer,
            black_box(&mut [0; 15]),
            &(),
        )
    })
}
