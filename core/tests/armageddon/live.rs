//! A match that is under way.

use crate::whole_seconds::{played_out, random_runs, seconds, with_matchup};
use fastrand::Rng;
use oddsmith_core::armageddon::{Turn, referee, referee_so_far};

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
