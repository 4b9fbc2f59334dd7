//! The chance of a series.

use oddsmith_core::Error;
use oddsmith_core::armageddon::{Chance, series_chance, series_chance_after};

#[test]
fn a_series_follows_the_game_by_game_recurrence() {
    for game in [0.0, 1e-4, 0.3, 0.5, 0.609, 1.0] {
        // chances[losses] is for the wins still needed in this round.
        let mut chances = [1.0; 101];
        for wins in 1..=100 {
            chances[0] = 0.0;
            for losses in 1..=100 {
                chances[losses] = game * chances[losses] + (1.0 - game) * chances[losses - 1];
                let summed =
                    series_chance(Chance::new(game).unwrap(), wins, losses as u32).unwrap();
                assert!(
                    (summed - chances[losses]).abs() < 1e-13,
                    "{game} {wins} {losses}"
                );
            }
        }
    }
    let half = Chance::new(0.5).unwrap();
    assert_eq!(series_chance(half, 0, 1), Err(Error::OutOfRange));
    assert_eq!(series_chance(half, 1, 101), Err(Error::TooLarge));
}

#[test]
fn a_series_under_way_is_every_order_of_games_played_out() {
    fn played(chances: [f64; 2], wins: u32, losses: u32) -> f64 {
        let [now, later] = chances;
        match (wins, losses) {
            (0, _) => 1.0,
            (_, 0) => 0.0,
            _ => {
                now * played([later; 2], wins - 1, losses)
                    + (1.0 - now) * played([later; 2], wins, losses - 1)
            }
        }
    }
    let chance = |chance| Chance::new(chance).unwrap();
    for (wins, losses) in (1..6).flat_map(|wins| (1..6).map(move |losses| (wins, losses))) {
        for now in [0.0, 0.03, 0.5, 1.0] {
            let found = series_chance_after(chance(now), chance(0.6), wins, losses).unwrap();
            assert!((found - played([now, 0.6], wins, losses)).abs() < 1e-14);
        }
    }
    assert_eq!(
        series_chance_after(chance(0.5), chance(0.5), 0, 1),
        Err(Error::OutOfRange)
    );
}
