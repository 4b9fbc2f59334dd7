use oddsmith_core::armageddon::{Chance, equal};

use crate::console::Console;
use crate::failure::Failure;
use crate::words::{self, Decimal};

pub fn equal_skill(console: &mut Console) -> Result<(), Failure> {
    let chances = {
        let mut chances = console.arguments().map(words::chance);
        [
            chances.next().transpose()?,
            chances.next().transpose()?,
            chances.next().transpose()?,
        ]
    };
    let guarantee = |mine| Decimal::chance(equal::guarantee(mine));
    match chances {
        [None, ..] => {
            let quantile = |share| {
                Chance::new(share).map(|share| Decimal::chance(equal::mix_quantile(share).get()))
            };
            let declare = Decimal::chance(equal::SAFEST.get());
            let lowest = quantile(0.0)?;
            let median = quantile(0.5)?;
            let guarantee = guarantee(equal::SAFEST);
            console.say(format_args!(
                "declare={declare} guarantee={guarantee} lowest={lowest} median={median}"
            ));
        }
        [Some(mine), None, _] => console.say(format_args!("guarantee={}", guarantee(mine))),
        [Some(mine), Some(rival), None] => {
            let win_chance = Decimal::chance(equal::win_chance(mine, rival));
            console.say(format_args!(
                "win_chance={win_chance} guarantee={}",
                guarantee(mine)
            ));
        }
        _ => {
            return Err(Failure::Refused(
                "give at most two chances: armageddon 0.5 0.4",
            ));
        }
    }
    Ok(())
}
