//! The choice among ties, series, the referee and the backtest, against the rule played out.

use fastrand::Rng;
use oddsmith_core::Error;
use oddsmith_core::armageddon::{
    Backtest, Chance, Declaration, Distribution, Experience, Matchup, Outcome, Runner, Time, Turn,
    referee, referee_so_far, series_chance, series_chance_after,
};

const SECOND: Time = seconds(1);
/// Slower than any time in these tests.
const HORIZON: u64 = 70;

const fn seconds(seconds: u64) -> Time {
    Time::from_nanos(seconds * 1_000_000_000)
}

/// A runner's equally likely runs; `None` is a failure.
type Runs = Vec<Option<Time>>;

fn random_runs(rng: &mut Rng) -> Runs {
    let (fastest, spread) = (rng.u64(10..40), rng.u64(1..20));
    let finishes: Vec<_> = (0..rng.usize(1..6))
        .map(|_| Some(seconds(fastest + rng.u64(..spread))))
        .collect();
    [finishes, vec![None; rng.usize(..5) / 3]].concat()
}

fn with_matchup<T>(mine: &Runs, rival: &Runs, job: impl FnOnce(Matchup) -> T) -> T {
    let (mut my_buffer, mut rival_buffer) = ([Outcome::EMPTY; 8], [Outcome::EMPTY; 8]);
    let [mine, rival] =
        [(mine, &mut my_buffer), (rival, &mut rival_buffer)].map(|(runs, buffer)| {
            let finishes: Vec<_> = runs.iter().flatten().copied().collect();
            Distribution::empirical(&finishes, (runs.len() - finishes.len()) as u64, buffer)
                .unwrap()
        });
    job(Matchup::new(mine, rival))
}

fn played_out(mine: &Runs, rival: &Runs, declared: [Time; 2]) -> f64 {
    let games = mine
        .iter()
        .flat_map(|&x| rival.iter().map(move |&y| referee(declared, [x, y]).winner));
    let points = games.map(|winner| winner.map_or(0.5, |winner| f64::from(winner == Runner::One)));
    points.sum::<f64>() / (mine.len() * rival.len()) as f64
}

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
fn a_match_is_decided_once_no_pending_run_could_change_the_winner() {
    let runs = || (1..=9).map(|time| Some(seconds(time))).chain([None]);
    let turns = || {
        [2, 4, 5, 6, 8]
            .map(|time| Turn::Finished(seconds(time)))
            .into_iter()
            .chain([Turn::Failed, Turn::Pending])
    };
    let possible = |turn| {
        runs().filter(move |&run| {
            turn == Turn::Pending || turn == run.map_or(Turn::Failed, Turn::Finished)
        })
    };
    for declared in [[4, 6], [6, 4], [5, 5]].map(|times| times.map(seconds)) {
        for (one, two) in turns().flat_map(|one| turns().map(move |two| (one, two))) {
            let mut winners: Vec<_> = possible(one)
                .flat_map(|x| possible(two).map(move |y| referee(declared, [x, y]).winner))
                .collect();
            winners.dedup();
            let settled = (winners.len() == 1).then_some(winners[0]);
            assert_eq!(
                referee_so_far(declared, [one, two]).map(|verdict| verdict.winner),
                settled
            );
        }
    }
}

#[test]
fn the_backtest_scores_known_forecasts() {
    let finishes = [50, 10, 40, 20, 30, 15, 60].map(seconds);
    let backtest = |finishes| {
        Backtest::at(
            [Chance::new(0.375).unwrap()],
            finishes,
            Experience::Established,
        )
    };
    let [Backtest { recent, .. }] = backtest(&finishes).unwrap();
    // Halfway between the second and third fastest: 15 s met √(20·30), and 60 s missed √(15·20).
    let losses = 0.625 * (600_f64.sqrt() / 15.0).ln() + 0.375 * (60.0 / 300_f64.sqrt()).ln();
    assert!(recent.met == 0.5 && (recent.loss - losses / 2.0).abs() < 1e-12);
    assert_eq!(backtest(&finishes[..5]), Err(Error::NoFinish));
}

#[test]
fn live_odds_are_the_rule_played_out_on_the_runs_still_to_come() {
    let mut rng = Rng::with_seed(21);
    for _ in 0..3000 {
        let (mine, rival) = (random_runs(&mut rng), random_runs(&mut rng));
        let declared = [(); 2].map(|()| seconds(5 * rng.u64(2..12)));
        let [(my_turn, my_runs), (their_turn, their_runs)] =
            [&mine, &rival].map(|runs| match rng.u64(..50) {
                ..20 => (Turn::Pending, runs.clone()),
                20..25 => (Turn::Failed, vec![None]),
                time => (Turn::Finished(seconds(time)), vec![Some(seconds(time))]),
            });
        let live = with_matchup(&mine, &rival, |matchup| {
            matchup.live_chance(declared, [my_turn, their_turn])
        });
        assert!(
            (live - played_out(&my_runs, &their_runs, declared)).abs() < 1e-12,
            "{mine:?} {rival:?} {declared:?}"
        );
    }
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
