//! `advise`: every typed run is equally likely, as in the host's empirical model.

use heapless::Vec;
use oddsmith_core::armageddon::{
    Declaration, Distribution, Game, Matchup, Outcome, Time, solve_len,
};

use crate::console::Console;
use crate::failure::Failure;
use crate::words::{self, Decimal};

const MAX_RUNS: usize = 16;
const STEP: Time = Time::from_millis(10);
const USAGE: Failure =
    Failure::Refused("give two lists of up to 16 runs: advise 58 1:01.5 dnf vs 59 57");

/// Its two halves are never inlined, so that the runs are off the stack while the game is solved.
#[inline(never)]
pub fn advise(console: &mut Console) -> Result<(), Failure> {
    let mut declarations = [Declaration::EMPTY; 2 * MAX_RUNS];
    let (game, race_chance) = typed_game(console, &mut declarations)?;
    solve(console, &game, race_chance)
}

/// The game, and the win chance in a straight race.
#[inline(never)]
fn typed_game<'a>(
    console: &Console,
    buffer: &'a mut [Declaration],
) -> Result<(Game<'a>, f64), Failure> {
    let mut mine = [Outcome::EMPTY; MAX_RUNS];
    let mut rival = [Outcome::EMPTY; MAX_RUNS];
    let mut words = console.arguments().skip_while(|&word| word == "empirical");
    let mine = distribution(words.by_ref().take_while(|&word| word != "vs"), &mut mine)?;
    let matchup = Matchup::new(mine, distribution(words, &mut rival)?);
    Ok((matchup.game(STEP, buffer)?, matchup.race_chance()))
}

#[inline(never)]
fn solve(console: &mut Console, game: &Game, race_chance: f64) -> Result<(), Failure> {
    let mut buffer = [0.0; solve_len(2 * MAX_RUNS)];
    let safest = game.safest();
    let solved = game.solve(&mut buffer, &console.watch())?;
    console.put(format_args!(
        "declare={} guarantee={} race_chance={} win_chance={} mix=",
        Decimal::seconds(safest.declaration.time()),
        Decimal::chance(safest.win_chance),
        Decimal::chance(race_chance),
        Decimal::chance(solved.win_chance()),
    ));
    for (index, (declaration, probability)) in solved.strategy().enumerate() {
        let time = Decimal::seconds(declaration.time());
        let probability = Decimal::chance(probability);
        console.put(format_args!(
            "{}{time}:{probability}",
            if index == 0 { "" } else { "," }
        ));
    }
    console.say(format_args!(""));
    Ok(())
}

fn distribution<'a, 'b>(
    runs: impl Iterator<Item = &'a str>,
    buffer: &'b mut [Outcome],
) -> Result<Distribution<'b>, Failure> {
    let (mut finishes, mut failed) = (Vec::<Time, MAX_RUNS>::new(), 0);
    for run in runs {
        match words::run(run)? {
            Some(time) => finishes.push(time).map_err(|_| USAGE)?,
            None => failed += 1,
        }
    }
    if finishes.is_empty() && failed == 0 {
        return Err(USAGE);
    }
    Ok(Distribution::empirical(&finishes, failed, buffer)?)
}
