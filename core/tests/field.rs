//! Knockouts against tournaments played out, and thinned games against whole ones.

use fastrand::Rng;
use oddsmith_core::Error;
use oddsmith_core::armageddon::{
    Chance, Declaration, Distribution, Matchup, Outcome, Time, solve_len, title_chances,
};

/// The seeds from the top of a printed bracket to its foot, such as 0, 3, 1, 2. Neighbours meet.
fn bracket(runners: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < runners {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    seeds
}

/// Plays the next two of `waiting` both ways, and queues the winner. A seed beyond the table is a bye.
fn play_out(waiting: &[usize], chance: f64, table: &[Vec<f64>], titles: &mut [f64]) {
    let [one, other, rest @ ..] = waiting else {
        titles[waiting[0]] += chance;
        return;
    };
    let (better, worse) = (*one.min(other), *one.max(other));
    let wins = table[better].get(worse).copied().unwrap_or(1.0);
    for (winner, share) in [(better, wins), (worse, 1.0 - wins)] {
        if share > 0.0 {
            play_out(&[rest, &[winner]].concat(), chance * share, table, titles);
        }
    }
}

#[test]
fn title_chances_are_those_of_every_tournament_played_out() {
    let mut rng = Rng::with_seed(1);
    for runners in 1..=17 {
        let mut table = vec![vec![0.5; runners]; runners];
        for (one, other) in (0..runners).flat_map(|one| (0..one).map(move |other| (one, other))) {
            table[one][other] = rng.f64();
            table[other][one] = 1.0 - table[one][other];
        }
        let mut expected = vec![0.0; runners];
        play_out(&bracket(runners), 1.0, &table, &mut expected);

        let beats = |one: usize, other: usize| Chance::new(table[one][other]).unwrap();
        let mut buffer = vec![f64::NAN; 2 * runners];
        let found = title_chances(runners, beats, &mut buffer).unwrap();
        assert_eq!(found.len(), runners);
        for (found, expected) in found.iter().zip(expected) {
            assert!((found - expected).abs() < 1e-12, "{runners} runners");
        }
        assert_eq!(
            title_chances(runners, beats, &mut buffer[1..]),
            Err(Error::ShortBuffer)
        );
    }
}

/// Skewed times, some of which are far likelier than the rest.
fn random_outcomes(rng: &mut Rng) -> Vec<Outcome> {
    let (fastest, spread) = (rng.u64(1000..1500), rng.u64(200..3000));
    let mut times: Vec<_> = (0..rng.usize(1..1500))
        .map(|_| fastest + rng.u64(..spread).min(rng.u64(..spread)))
        .collect();
    times.sort_unstable();
    let outcome = |time| {
        let weight = if rng.usize(..300) == 0 { 200 } else { 1 };
        Outcome::new(Time::from_millis(time), weight)
    };
    times.into_iter().map(outcome).collect()
}

#[test]
fn a_thinned_game_proves_a_value_within_the_tolerance_or_none() {
    const TOLERANCE: f64 = 0.002;
    let mut rng = Rng::with_seed(2);
    let (mut proven, mut unproven) = (0, 0);
    for _ in 0..60 {
        let outcomes = [random_outcomes(&mut rng), random_outcomes(&mut rng)];
        let [mine, rival] = outcomes
            .each_ref()
            .map(|outcomes| Distribution::new(outcomes, rng.u64(..3) * 50).unwrap());
        let matchup = Matchup::new(mine, rival);
        let mut declarations = vec![Declaration::EMPTY; matchup.game_len()];
        let game = matchup
            .game(Time::from_millis(1), &mut declarations)
            .unwrap();
        let count = game.declarations().len();
        let mut buffer = vec![0.0; solve_len(count)];
        let value = game.solve(&mut buffer, &()).unwrap().win_chance();

        for most in [0, 8, 64, 300, count] {
            let mut kept = vec![Declaration::EMPTY; most + 2];
            let thin = game.thinned(most, &mut kept).unwrap();
            let found = game.value_within(TOLERANCE, &thin.solve(&mut buffer, &()).unwrap());
            match found {
                _ if most >= count => assert_eq!(found, Some(value)),
                Some(found) => {
                    assert!((found - value).abs() <= TOLERANCE + 1e-9);
                    proven += 1;
                }
                None => unproven += 1,
            }
        }
    }
    assert!(proven > 20 && unproven > 20, "{proven} and {unproven}");
}
