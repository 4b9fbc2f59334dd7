//! A quantile of the next run, from 16 finishes.

#![no_std]
#![no_main]

use oddsmith_core::armageddon::{Forecast, Time, equal};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let run = |at: u64| Time::from_millis(black_box(62_000 - 150 * at + 900 * (at % 3)));
        let mut forecast = Forecast::new(run(0));
        (1..16).for_each(|at| forecast.observe(run(at)));
        Ok(forecast.time_for(black_box(equal::SAFEST)))
    })
}
