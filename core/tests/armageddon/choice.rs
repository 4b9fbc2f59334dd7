//! Which declaration is advised: among ties, at what step, and against habits.

use crate::whole_seconds::{played_out, random_runs, seconds, with_matchup};
use fastrand::Rng;
use oddsmith_core::Error;
use oddsmith_core::armageddon::{Declaration, Distribution, Outcome, Time};

const SECOND: Time = seconds(1);

/// Slower than any time in these tests.
const HORIZON: u64 = 70;

/// `chosen` is as good as any whole second, and no bounded plateau of such has more room.
fn assert_has_most_room(chosen: Time, reported: f64, value: impl Fn(Time) -> f64, fastest: Time) {
    let values: Vec<_> = (0..=HORIZON).map(|time| value(seconds(time))).collect();
    let best = values.iter().copied().fold(0.0, f64::max);
    assert!((value(chosen) - best).abs() < 1e-9 && (reported - best).abs() < 1e-9);
    let is_good = |time: &u64| values[*time as usize] > best - 1e-9 && seconds(*time) >= fastest;
    if is_good(&HORIZON) {
        assert!((chosen.seconds() as u64..HORIZON).all(|time| is_good(&time)));
        return;
    }
    let plateau = |time: u64| {
        let from = (0..=time).rev().take_while(is_good).last().unwrap();
        (
            from as f64,
            (time..HORIZON).take_while(is_good).last().unwrap() as f64,
        )
    };
    let (from, to) = plateau(chosen.seconds() as u64);
    assert!((chosen.seconds() - (from * to).sqrt()).abs() <= 0.5);
    assert!(
        (0..HORIZON)
            .filter(is_good)
            .map(plateau)
            .all(|(a, b)| b / a <= to / from + 1e-12)
    );
}

#[test]
fn ties_go_to_the_middle_of_the_widest_plateau() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..150 {
        let (mine, rival, against) = (
            random_runs(&mut rng),
            random_runs(&mut rng),
            seconds(rng.u64(5..65)),
        );
        let (safest, reply) = with_matchup(&mine, &rival, |matchup| {
            let mut buffer = [Declaration::EMPTY; 16];
            let game = matchup.game(SECOND, &mut buffer).unwrap();
            let reply = game.best_reply_with_room(&matchup.declaration(against), SECOND, 1e-9);
            (game.safest_with_room(SECOND, 1e-9), reply)
        });
        let fastest = *mine.iter().chain(&rival).flatten().min().unwrap();
        let win = |s, t| played_out(&mine, &rival, [s, t]);
        let guarantee = |s| {
            (0..=HORIZON + 1)
                .map(|t| win(s, seconds(t)))
                .fold(1.0, f64::min)
        };
        assert_has_most_room(
            safest.declaration.time(),
            safest.win_chance,
            guarantee,
            fastest,
        );
        assert_has_most_room(
            reply.declaration.time(),
            reply.win_chance,
            |s| win(s, against),
            fastest.min(against),
        );
    }
}

#[test]
fn a_hopeless_runner_is_told_a_time_that_they_meet() {
    let [mine, rival] =
        [[50, 52], [20, 21]].map(|times| times.map(|time| Some(seconds(time))).to_vec());
    let safest = with_matchup(&mine, &rival, |matchup| {
        matchup
            .game(SECOND, &mut [Declaration::EMPTY; 4])
            .unwrap()
            .safest_with_room(SECOND, 1e-9)
    });
    assert_eq!(
        (safest.declaration.time(), safest.win_chance),
        (seconds(52), 0.0)
    );
}

#[test]
fn an_empirical_distribution_counts_finishes_in_any_order() {
    let mut rng = Rng::with_seed(11);
    for count in 1..80 {
        let finishes: Vec<_> = (0..count).map(|_| seconds(rng.u64(1..30))).collect();
        let mut buffer = vec![Outcome::EMPTY; count];
        assert_eq!(
            Distribution::empirical(&finishes, 0, &mut buffer[1..]).unwrap_err(),
            Error::ShortBuffer
        );
        let next = Distribution::empirical(&finishes, 3, &mut buffer).unwrap();
        assert_eq!(next.finish_chance(), count as f64 / (count + 3) as f64);
        for limit in (0..30).map(seconds) {
            let within = finishes.iter().filter(|&&time| time <= limit).count() as f64;
            assert_eq!(next.chance_within(limit), within / (count + 3) as f64);
            assert_eq!(next.finishes().chance_within(limit), within / count as f64);
        }
    }
}

#[test]
fn the_step_suits_the_narrower_runner() {
    let wide = vec![Some(seconds(100)), Some(seconds(200)), Some(seconds(300))];
    for (faster_half, step) in [(20, 1.0), (19, 0.1), (2, 0.1), (1, 0.01), (0, 0.01)] {
        let narrow = [100, 100 + faster_half, 400]
            .map(|time| Some(seconds(time)))
            .to_vec();
        assert_eq!(
            with_matchup(&wide, &narrow, |matchup| matchup.suited_step()).seconds(),
            step
        );
    }
}

#[test]
fn a_mix_of_any_multiples_guarantees_its_worst_case_played_out() {
    let mut rng = Rng::with_seed(18);
    for _ in 0..300 {
        let (mine, rival) = (random_runs(&mut rng), random_runs(&mut rng));
        let mut times: Vec<_> = (0..rng.usize(1..6))
            .map(|_| seconds(rng.u64(5..HORIZON)))
            .collect();
        times.sort_unstable();
        let weight = 1.0 / times.len() as f64;
        let against = |reply| {
            times
                .iter()
                .map(|&time| weight * played_out(&mine, &rival, [time, seconds(reply)]))
                .sum()
        };
        let worst = (0..=HORIZON).map(against).fold(1.0, f64::min);
        let found = with_matchup(&mine, &rival, |matchup| {
            let mut rows = [Declaration::EMPTY; 16];
            let game = matchup.game(SECOND, &mut rows).unwrap();
            game.mix_guarantee(&Vec::from_iter(
                times
                    .iter()
                    .map(|&time| (game.declaration_at(time), weight)),
            ))
        });
        assert!(
            (found - worst).abs() < 1e-12,
            "{mine:?} {rival:?} {times:?}: {found} is not {worst}"
        );
    }
}

#[test]
fn the_reply_to_several_declarations_is_the_best_against_them_played_out() {
    let mut rng = Rng::with_seed(40);
    for _ in 0..200 {
        let (mine, rival) = (random_runs(&mut rng), random_runs(&mut rng));
        let mut habits = Vec::from_iter((0..rng.usize(1..5)).map(|_| seconds(rng.u64(8..60))));
        habits.sort();
        let wins = |time: Time| {
            let games = habits
                .iter()
                .map(|&habit| played_out(&mine, &rival, [time, habit]));
            games.sum::<f64>() / habits.len() as f64
        };
        with_matchup(&mine, &rival, |matchup| {
            let mut buffer = [Declaration::EMPTY; 16];
            let game = matchup.game(SECOND, &mut buffer).unwrap();
            let mut rivals = Vec::from_iter(habits.iter().map(|&time| matchup.declaration(time)));
            let reply = game.best_reply_to_any(&rivals, SECOND, 1e-9).unwrap();
            let best = (1..=HORIZON).map(seconds).map(wins).fold(0.0, f64::max);
            assert!(
                (reply.win_chance - best).abs() < 1e-9,
                "{mine:?} {rival:?} {habits:?}"
            );
            assert!((wins(reply.declaration.time()) - best).abs() < 1e-9);

            rivals.push(matchup.declaration(SECOND));
            assert_eq!(
                game.best_reply_to_any(&rivals, SECOND, 0.0),
                Err(Error::Unsorted)
            );
        });
    }
}
