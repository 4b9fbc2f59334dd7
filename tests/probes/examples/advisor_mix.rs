//! A mix and a draw from it, for two runners with 16 finishes each.

#![no_std]
#![no_main]

use oddsmith_core::armageddon::{Advisor, Time, equal};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let run = |at: u64| Time::from_millis(black_box(62_000 - 150 * at + 900 * (at % 3)));
        let mut advisor = <Advisor>::new();
        for at in 0..16 {
            advisor.observe(Some(run(at)));
            advisor.observe_rival(Some(run(at + 2)));
        }
        let mix = advisor.mix(&())?;
        Ok((mix.guarantee(), mix.draw(black_box(equal::SAFEST))))
    })
}
