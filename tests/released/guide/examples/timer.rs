// examples/timer.rs
#![no_std]
#![no_main]

use oddsmith_core::armageddon::{Advisor, Chance, Time};
use oddsmith_core::{Error, Watch};
use semihosting::{println, process};

/// Milliseconds, oldest first. A run of 0 did not finish.
static RUNS: [u32; 8] = [61_200, 59_850, 0, 60_400, 58_900, 59_300, 60_050, 58_700];

struct Watchdog;

impl Watch for Watchdog {
    fn proceed(&self, _work: u64) -> bool {
        true // Feed your watchdog here. `false` stops the job.
    }
}

fn advise(advisor: &mut Advisor) -> Result<(), Error> {
    for millis in RUNS {
        advisor.observe((millis > 0).then(|| Time::from_millis(millis.into())));
    }
    advisor.set_rival_best("58.5".parse()?);

    let safest = advisor.safest(&Watchdog)?;
    println!("{:.2} wins at least {:.0}%", safest.time, 100.0 * safest.guarantee);
    let own = advisor.rate("1:00".parse()?)?;
    println!("1:00.00 wins at least {:.0}%", 100.0 * own.guarantee);
    let mix = advisor.mix(&Watchdog)?;
    let drawn = mix.draw(Chance::new(0.37)?); // Use a secret random number.
    println!("a random time, now {drawn:.2}, wins at least {:.0}%", 100.0 * mix.guarantee());
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut ADVISOR: Advisor = Advisor::new(); // `entry` makes this a safe reference.
    process::exit(advise(ADVISOR).is_err().into())
}
