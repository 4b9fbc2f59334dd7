//! Optimal mixes for two runners with twelve times each.

#![no_std]
#![no_main]

use oddsmith_core::armageddon::{Declaration, Distribution, Matchup, Outcome, Time, solve_len};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let runs = |offset: u64| -> [Outcome; 12] {
            core::array::from_fn(|run| {
                Outcome::new(Time::from_nanos(2 * run as u64 + black_box(offset)), 1)
            })
        };
        let (mine, rival) = (runs(1), runs(2));
        let matchup = Matchup::new(Distribution::new(&mine, 0)?, Distribution::new(&rival, 0)?);
        let (mut declarations, mut buffer) = ([Declaration::EMPTY; 24], [0.0; solve_len(24)]);
        let game = matchup.game(Time::from_nanos(black_box(1)), &mut declarations)?;
        Ok(game.solve(&mut buffer, &())?.win_chance())
    })
}
