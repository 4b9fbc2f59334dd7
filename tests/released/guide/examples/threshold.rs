// examples/threshold.rs
#![no_std]
#![no_main]

use oddsmith_core::Error;
use oddsmith_core::guess::{Solver, Span, Table, priced_table_len};
use semihosting::{println, process};

/// How many seconds a test takes, at the levels from 1 to 12.
const SECONDS: [u64; 12] = [60, 50, 40, 30, 20, 12, 8, 5, 4, 3, 2, 2];

fn works_at(level: u64) -> bool {
    level >= 7 // Put your own test here.
}

fn search() -> Result<(), Error> {
    let mut memory = [0_u16; priced_table_len(SECONDS.len())];
    let plan = Table::pay_all_with_prices(&SECONDS, &mut memory, &())?;
    println!("at worst {} s, and by halving {} s", plan.cost(plan.span())?, plan.bisection_cost()?);

    let (mut low, mut high) = (1, 12); // The levels that are still in doubt.
    while low <= high {
        let level = plan.best_guess(Span::new(low, high)?)?;
        println!("testing {level}");
        if works_at(level) { high = level - 1 } else { low = level + 1 }
    }
    println!("it works from {low} up");
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    process::exit(search().is_err().into())
}
