//! S1, S2 and the guarantee.

#![no_std]
#![no_main]

use oddsmith_core::armageddon::{Chance, equal};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let (mine, rival) = (Chance::new(black_box(0.5))?, Chance::new(black_box(0.4))?);
        Ok((equal::win_chance(mine, rival), equal::guarantee(mine)))
    })
}
