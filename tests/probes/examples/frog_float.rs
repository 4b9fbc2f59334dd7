//! The logarithm for 200 croaks, on 100 squares.

#![no_std]
#![no_main]

use oddsmith_core::frog::{Board, EULER_CROAKS, Float, float_len};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let mut primes = [false; 100];
        let mut buffer = [0.0; float_len(100)];
        let mut pass = Float::new(black_box(Board::new(&mut primes)?), &mut buffer)?;
        EULER_CROAKS
            .iter()
            .cycle()
            .take(200)
            .try_for_each(|&croak| pass.hear(black_box(croak)))?;
        pass.log10()
    })
}
