use heapless::Vec;
use oddsmith_core::armageddon::{
    Chance, Declaration, Distribution, Matchup, Outcome, Time, equal, solve_len,
};

use crate::console::Console;
use crate::failure::Failure;
use crate::words::{self, Decimal};

const MAX_RUNS: usize = 16;
const STEP: Time = Time::from_nanos(10_000_000);
const USAGE: Failure = Failure::Refused("give two lists of up to 16 runs: advise 58 1:01.5 dnf vs 59 57");

pub fn equal_skill(console: &mut Console) -> Result<(), Failure> {
    let chances = {
        let mut chances = console.arguments().map(words::chance);
        [chances.next().transpose()?, chances.next().transpose()?, chances.next().transpose()?]
    };
    let guarantee = |mine| Decimal::chance(equal::guarantee(mine));
    match chances {
        [None, ..] => {
            let quantile =
                |share| Chance::new(share).map(|share| Decimal::chance(equal::mix_quantile(share).get()));
            let (declare, lowest, median) =
                (Decimal::chance(equal::SAFEST.get()), quantile(0.0)?, quantile(0.5)?);
            let guarantee = guarantee(equal::SAFEST);
            console
                .say(format_args!("declare={declare} guarantee={guarantee} lowest={lowest} median={median}"));
        }
        [Some(mine), None, _] => console.say(format_args!("guarantee={}", guarantee(mine))),
        [Some(mine), Some(rival), None] => {
            let win_chance = Decimal::chance(equal::win_chance(mine, rival));
            console.say(format_args!("win_chance={win_chance} guarantee={}", guarantee(mine)));
        }
        _ => return Err(Failure::Refused("give at most two chances: armageddon 0.5 0.4")),
    }
    Ok(())
}

/// Every typed run is equally likely, as in the host's empirical model.
#[inline(never)]
pub fn advise(console: &mut Console) -> Result<(), Failure> {
    let (mine, rival) = {
        let mut words = console.arguments();
        (Runs::parse(words.by_ref().take_while(|&word| word != "vs"))?, Runs::parse(words)?)
    };
    let matchup = Matchup::new(mine.distribution()?, rival.distribution()?);
    let (mut declarations, mut buffer) = ([Declaration::EMPTY; 2 * MAX_RUNS], [0.0; solve_len(2 * MAX_RUNS)]);
    let game = matchup.game(STEP, &mut declarations)?;
    let (safest, solved) = (game.safest(), game.solve(&mut buffer, &console.watch())?);

    console.put(format_args!(
        "declare={} guarantee={} race_chance={} win_chance={} mix=",
        Decimal::seconds(safest.declaration.time().nanos()),
        Decimal::chance(safest.win_chance),
        Decimal::chance(matchup.race_chance()),
        Decimal::chance(solved.win_chance()),
    ));
    for (index, (declaration, probability)) in solved.strategy().enumerate() {
        let (time, probability) =
            (Decimal::seconds(declaration.time().nanos()), Decimal::chance(probability));
        console.put(format_args!("{}{time}:{probability}", if index == 0 { "" } else { "," }));
    }
    console.say(format_args!(""));
    Ok(())
}

struct Runs {
    /// Fastest first.
    finishes: Vec<Outcome, MAX_RUNS>,
    failed: u64,
}

impl Runs {
    fn parse<'a>(words: impl Iterator<Item = &'a str>) -> Result<Self, Failure> {
        let (mut times, mut failed) = (Vec::<Time, MAX_RUNS>::new(), 0);
        for word in words {
            if word == "dnf" {
                failed += 1;
                continue;
            }
            let time: Time = word.parse()?;
            if time.nanos() == 0 {
                return Err(Failure::Refused("a time must be more than zero"));
            }
            times.insert(times.partition_point(|&other| other < time), time).map_err(|_| USAGE)?;
        }
        if times.is_empty() && failed == 0 {
            return Err(USAGE);
        }
        Ok(Self { finishes: times.iter().map(|&time| Outcome::new(time, 1)).collect(), failed })
    }

    fn distribution(&self) -> Result<Distribution<'_>, Failure> {
        Ok(Distribution::new(&self.finishes, self.failed)?)
    }
}
