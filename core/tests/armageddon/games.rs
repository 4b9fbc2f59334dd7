//! The referee, and the equilibria of games between samples.

use crate::oracle::{Sample, Stretch};
use crate::support::{Runs, assert_near, chance, played_out, rule};
use fastrand::Rng;
use oddsmith_core::armageddon::*;
use oddsmith_core::{Error, Watch};
use std::cell::Cell;
use std::num::NonZeroU32;

fn with_matchup(mine: &Runs, rival: &Runs, check: impl FnOnce(Matchup)) {
    let outcomes = [mine, rival].map(|runs| {
        let mut times: Vec<_> = runs.iter().flatten().collect();
        times.sort();
        times
            .into_iter()
            .map(|&time| Outcome::new(Time::from_nanos(time), 1))
            .collect::<Vec<_>>()
    });
    let distribution = |runs: &Runs, side: usize| {
        Distribution::new(&outcomes[side], (runs.len() - outcomes[side].len()) as u64).unwrap()
    };
    check(Matchup::new(distribution(mine, 0), distribution(rival, 1)));
}

/// What my mix wins at worst, and the most that I could win against the rival's, by the oracle.
fn floor_and_ceiling(solved: &Equilibrium, mine: &Runs, rival: &Runs, step: u64) -> (f64, f64) {
    let [mine, rival] = [mine, rival].map(|runs| {
        let mut times: Vec<u64> = runs.iter().flatten().copied().collect();
        times.sort();
        Sample {
            finish_chance: times.len() as f64 / runs.len() as f64,
            times,
        }
    });
    let stretch =
        |(declared, p): (Declaration, f64)| (declared.time().nanos(), declared.time().nanos(), p);
    let my_mix: Vec<Stretch> = solved.strategy().map(stretch).collect();
    let rival_mix: Vec<Stretch> = solved.rival_strategy().map(stretch).collect();
    let floor = crate::oracle::guarantee(&my_mix, &mine, &rival, step);
    (
        floor,
        1.0 - crate::oracle::guarantee(&rival_mix, &rival, &mine, step),
    )
}

/// Counts the solver's steps.
#[derive(Default)]
struct Steps(Cell<u64>);

impl Watch for Steps {
    fn proceed(&self, work: u64) -> bool {
        self.0.set(self.0.get() + work);
        true
    }
}

/// Solves, and measures the gap anew. Returns the number of steps and my least probability.
fn solve_and_check(mine: &Runs, rival: &Runs, step: u64) -> (u64, f64) {
    let (steps, mut least) = (Steps::default(), 0.0);
    with_matchup(mine, rival, |matchup| {
        let mut rows = vec![Declaration::EMPTY; matchup.game_len()];
        let game = matchup.game(Time::from_nanos(step), &mut rows).unwrap();
        let mut scratch = vec![0.0; solve_len(game.declarations().len())];
        let solved = game.solve(&mut scratch, &steps).unwrap();
        let (floor, ceiling) = floor_and_ceiling(&solved, mine, rival, step);
        assert!(ceiling - floor <= 1e-9, "{floor} to {ceiling}");
        assert_near(solved.gap(), ceiling - floor, 1e-11);
        assert_near(solved.win_chance(), floor, 1e-11);
        least = solved.strategy().map(|(_, p)| p).fold(1.0, f64::min);
    });
    (steps.0.get(), least)
}

/// Short histories with repeats, failures, and often no overlap.
fn random_runs(rng: &mut Rng) -> Vec<Option<u64>> {
    let (fastest, spread, failures) = (rng.u64(2..15), rng.u64(1..20), rng.f64() - 0.5);
    let run = |index| (index == 0 || rng.f64() > failures).then(|| fastest + rng.u64(..spread));
    let count = 1 + spread as usize * fastest as usize % 12;
    (0..count).map(run).collect()
}

#[test]
fn the_referee_follows_the_rule() {
    let runs = [Some(1), Some(2), Some(3), Some(4), None];
    for declared in [[1, 3], [3, 1], [2, 2], [2, 3]] {
        for ran in runs.iter().flat_map(|&x| runs.map(|y| [x, y])) {
            let verdict = referee(
                declared.map(Time::from_nanos),
                ran.map(|run| run.map(Time::from_nanos)),
            );
            let score = verdict
                .winner
                .map_or(0.5, |winner| f64::from(winner == Runner::One));
            assert_eq!(score, rule(declared, ran), "{declared:?} {ran:?}");
            assert_eq!(
                verdict.first == Some(Runner::One),
                declared[0] < declared[1]
            );
        }
    }
}

#[test]
fn reference_values_hold() {
    let shares = || (0..200_000).map(|index| chance((f64::from(index) + 0.5) / 200_000.0));
    let mix: Vec<_> = shares().map(equal::mix_quantile).collect();
    let mix_against = |b| {
        mix.iter()
            .map(|&a| equal::win_chance(a, chance(b)))
            .sum::<f64>()
            / 200_000.0
    };
    for b in [0.3, 0.5, 0.77, 1.0] {
        assert_near(mix_against(b), 0.5, 1e-5);
    }
    assert_near(
        equal::mix_quantile(chance(0.0)).get(),
        0.287_523_558_274,
        1e-12,
    );
    assert_near(equal::mix_quantile(chance(1.0)).get(), 1.0, 1e-14);
    assert_eq!(
        [0.0, 1e-300, 0.28].map(|a| equal::mix_distribution(chance(a))),
        [0.0; 3]
    );

    for line in include_str!("../vectors/armageddon.tsv").lines().skip(1) {
        let (name, value) = line.split_once('\t').unwrap();
        let numbers: Vec<f64> = name
            .split([' ', ',', '(', ')'])
            .filter_map(|word| word.parse().ok())
            .collect();
        let expected = || value.parse().unwrap();
        if name.contains("quantile") {
            assert_near(
                equal::mix_quantile(chance(numbers[0])).get(),
                expected(),
                1e-12,
            );
        } else if name.contains("F(") {
            assert_near(
                equal::mix_distribution(chance(numbers[0])),
                expected(),
                1e-12,
            );
        } else if name.contains("against b") {
            assert_near(mix_against(numbers[0]), expected(), 1e-9);
        } else if name.starts_with("runs") {
            let runs: Vec<_> = numbers.iter().map(|&time| Some(time as u64)).collect();
            with_matchup(&runs[..4], &runs[5..10], |matchup| {
                let [s, t] =
                    [4, 10].map(|at| matchup.declaration(Time::from_nanos(numbers[at] as u64)));
                let mut buffer = [Declaration::EMPTY; 9];
                let game = matchup.game(Time::from_nanos(1), &mut buffer).unwrap();
                assert_near(game.win_chance(&s, &t), expected(), 1e-15);
            });
        } else {
            let table = || equal::declarations(NonZeroU32::new(10).unwrap());
            for b in table() {
                let weights = value
                    .split(' ')
                    .map(|weight| weight.parse::<f64>().unwrap() / 24_451.0);
                let win: f64 = table()
                    .zip(weights)
                    .map(|(a, weight)| weight * equal::win_chance(a, b))
                    .sum();
                assert!(win >= 0.5 - 1e-15);
            }
        }
    }
}

#[test]
fn degenerate_games_match_the_rule_on_every_multiple_of_the_step() {
    let mut rng = Rng::with_seed(7);
    for case in 0..3000 {
        let mine = random_runs(&mut rng);
        let rival = if case % 5 == 0 {
            mine.clone()
        } else {
            random_runs(&mut rng)
        };
        let step = rng.u64(1..4);
        let grid = || (0..40).step_by(step as usize);
        let win = |s, t| played_out([s, t], &mine, &rival);
        let least = |values: &mut dyn Iterator<Item = f64>| values.fold(1.0, f64::min);
        let most = |values: &mut dyn Iterator<Item = f64>| values.fold(0.0, f64::max);
        let guarantee = |s| least(&mut grid().map(|t| win(s, t)));
        with_matchup(&mine, &rival, |matchup| {
            let (mut rows, mut scratch) = ([Declaration::EMPTY; 24], [f64::NAN; solve_len(24)]);
            let game = matchup.game(Time::from_nanos(step), &mut rows).unwrap();
            assert_near(matchup.race_chance(), win(0, 0), 1e-12);

            let time = step * rng.u64(..40 / step);
            let declared = matchup.declaration(Time::from_nanos(time));
            assert_near(game.guarantee(&declared), guarantee(time), 1e-12);
            let reply = game.best_reply_with_room(&declared, Time::from_nanos(step), 0.0);
            assert_near(
                reply.win_chance,
                most(&mut grid().map(|s| win(s, time))),
                1e-12,
            );
            assert_near(
                reply.win_chance,
                win(reply.declaration.time().nanos(), time),
                1e-12,
            );
            let safest = game.safest();
            assert_near(safest.win_chance, most(&mut grid().map(guarantee)), 1e-12);
            assert_near(
                safest.win_chance,
                guarantee(safest.declaration.time().nanos()),
                1e-12,
            );

            let solved = game
                .solve(&mut scratch, &())
                .unwrap_or_else(|error| panic!("{error}: {mine:?} {rival:?}"));
            let mixed = |t| {
                solved
                    .strategy()
                    .map(|(s, p)| p * win(s.time().nanos(), t))
                    .sum()
            };
            let against_mix = |s| {
                solved
                    .rival_strategy()
                    .map(|(t, p)| p * win(s, t.time().nanos()))
                    .sum()
            };
            let (floor, ceiling) = (
                least(&mut grid().map(mixed)),
                most(&mut grid().map(against_mix)),
            );
            assert!(ceiling - floor <= 1e-9);
            assert_near(solved.gap(), ceiling - floor, 1e-12);
            assert_near(solved.win_chance(), floor, 1e-12);
            let by_oracle = floor_and_ceiling(&solved, &mine, &rival, step);
            assert_near(by_oracle.0, floor, 1e-12);
            assert_near(by_oracle.1, ceiling, 1e-12);
            assert_near(solved.strategy().map(|(_, p)| p).sum(), 1.0, 1e-12);
            assert_near(solved.rival_strategy().map(|(_, p)| p).sum(), 1.0, 1e-12);
        });
    }
}

#[test]
fn large_random_games_reach_their_gap() {
    let mut rng = Rng::with_seed(8);
    for case in 0..150 {
        let mut runs = || {
            let (fastest, spread, failures) =
                (rng.u64(1..1000), rng.u64(10..3000), rng.f64() - 0.7);
            let count = rng.usize(10..3000);
            let run =
                |_| (rng.f64() > failures).then(|| fastest + rng.u64(..spread) + rng.u64(..spread));
            (0..count).map(run).collect::<Vec<_>>()
        };
        let (steps, least) = solve_and_check(&runs(), &runs(), 1 + case % 7);
        assert!(
            steps <= 45 && least > 1e-10,
            "{steps} steps and a speck of {least} in case {case}"
        );
    }
}

/// Bell-shaped times in milliseconds, so that few repeat and the two runners' times alternate.
fn huge_games(seeds: std::ops::Range<u64>, counts: std::ops::Range<usize>) {
    for seed in seeds {
        let mut rng = Rng::with_seed(seed);
        let failures = if seed % 3 == 2 { 0.3 } else { 0.0 };
        let mut runs = || {
            let (count, fastest, spread) = (
                rng.usize(counts.clone()),
                rng.u64(2_650_000..2_700_000),
                rng.u64(140_000..160_000),
            );
            let run = |_| {
                (rng.f64() >= failures)
                    .then(|| fastest + (0..4).map(|_| rng.u64(..spread)).sum::<u64>())
            };
            (0..count).map(run).collect::<Vec<_>>()
        };
        let (steps, least) = solve_and_check(&runs(), &runs(), 1);
        assert!(
            steps <= 60 && least > 1e-12,
            "{steps} steps and a speck of {least} with seed {seed}"
        );
    }
}

#[test]
fn games_of_tens_of_thousands_of_runs_reach_their_gap() {
    huge_games(0..3, 15_000..25_000);
    huge_games(3..4, 60_000..100_000);
}

#[test]
#[ignore = "takes a minute"]
fn many_more_such_games_do() {
    huge_games(4..100, 15_000..100_000);
}

#[test]
fn bad_input_is_an_error() {
    for value in [f64::NAN, -0.1, 1.1, f64::INFINITY] {
        assert_eq!(Chance::new(value), Err(Error::BadChance));
    }
    let outcomes = [2, 1].map(|time| Outcome::new(Time::from_nanos(time), 1));
    assert_eq!(Distribution::new(&outcomes, 0).err(), Some(Error::Unsorted));
    assert_eq!(Distribution::new(&[], 3).err(), Some(Error::NoFinish));
    assert_eq!(
        Distribution::new(&outcomes[1..], u64::MAX).err(),
        Some(Error::Overflow)
    );
    with_matchup(&[Some(1)], &[Some(u64::MAX)], |matchup| {
        let error = |step, len| {
            matchup
                .game(Time::from_nanos(step), &mut vec![Declaration::EMPTY; len])
                .err()
        };
        assert_eq!(error(0, 2), Some(Error::BadTime));
        assert_eq!(error(1, 1), Some(Error::ShortBuffer));
        assert_eq!(error(2, 2), Some(Error::Overflow));
    });
}
