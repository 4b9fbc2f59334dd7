//! The random strategy's quantile and distribution function.

#![no_std]
#![no_main]

use oddsmith_core::armageddon::{Chance, equal};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let half = Chance::new(black_box(0.5))?;
        Ok((equal::mix_quantile(half), equal::mix_distribution(half)))
    })
}
