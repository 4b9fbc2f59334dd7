//! Bounds for 200 croaks.

#![no_std]
#![no_main]

use oddsmith_core::frog::{Board, EULER_CROAKS, Fixed};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let (mut primes, mut row) = ([false; 500], [[0; 2]; 500]);
        let mut pass = Fixed::new(black_box(Board::new(&mut primes)?), &mut row)?;
        EULER_CROAKS
            .iter()
            .cycle()
            .take(200)
            .try_for_each(|&croak| pass.hear(black_box(croak)))?;
        Ok(pass.bounds())
    })
}
