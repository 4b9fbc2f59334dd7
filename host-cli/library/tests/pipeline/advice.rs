//! The advice, against the rule played out.

use fastrand::Rng;
use oddsmith_core::armageddon::{self, Chance, Time};
use oddsmith_library::armageddon::{Aim, Model, Questions, RunnerRequest, Share};
use oddsmith_library::present::figure::{self, Layout};
use oddsmith_library::present::rough_percent;
use oddsmith_library::{Input, say};

use crate::matches::{MINE, RIVAL, adjusted, advise, best, codes, report, typed};
use crate::support::{Cure, assert_near, spelled, time};

fn draw(mix: &[Share<Time>], mut uniform: f64) -> Time {
    let mut passed = |share: &&Share<Time>| {
        uniform -= share.probability;
        uniform < 1e-9
    };
    mix.iter().find(&mut passed).unwrap().declare
}

#[test]
fn a_simulation_confirms_every_stated_chance() {
    const GAMES: usize = 40_000;
    let (me, rival) = (typed(MINE, Model::Trend), typed(RIVAL, Model::Steady));
    let (declare, against) = (time("52:30"), time("51:45"));
    let advice = advise(&me, &rival, |ask| {
        (ask.declare, ask.against) = (Some(declare.into()), vec![against.into()])
    });
    let mut rng = Rng::with_seed(1);
    let [my_runs, rival_runs] = advice.runners.clone().map(|runner| {
        let quantiles = (0..1000).map(|at| {
            runner
                .next_run()
                .time_for(Chance::new((f64::from(at) + 0.5) / 1000.0).unwrap())
        });
        let quantiles: Vec<_> = quantiles.collect();
        (0..GAMES)
            .map(|_| quantiles[rng.usize(..1000)])
            .collect::<Vec<_>>()
    });
    let [my_mix, rival_mix] = [&advice.mixes.strategy, &advice.mixes.rival_strategy]
        .map(|mix| (0..GAMES).map(|_| draw(mix, rng.f64())).collect::<Vec<_>>());
    let wins = |declared: &dyn Fn(usize) -> [Time; 2]| {
        let winner =
            |game| armageddon::referee(declared(game), [my_runs[game], rival_runs[game]]).winner;
        let points =
            |game| winner(game).map_or(0.5, |winner| f64::from(winner == armageddon::Runner::One));
        (0..GAMES).map(points).sum::<f64>() / GAMES as f64
    };
    let worst = |mine: &dyn Fn(usize) -> Time| {
        let undercut = Time::from_nanos(mine(0).nanos() - advice.step.nanos());
        let replies = rival_mix
            .iter()
            .take(8)
            .copied()
            .chain([undercut, mine(0), Time::MAX]);
        replies
            .map(|reply| wins(&|game| [mine(game), reply]))
            .fold(1.0, f64::min)
    };
    let (declared, reply) = (advice.declared.unwrap(), advice.reply.clone().unwrap());
    for (stated, simulated) in [
        (advice.race_chance, wins(&|_| [declare; 2])),
        (
            advice.mixes.win_chance,
            wins(&|game| [my_mix[game], rival_mix[game]]),
        ),
        (advice.mixes.win_chance, worst(&|game| my_mix[game])),
        (advice.safest.guarantee, worst(&|_| advice.safest.declare)),
        (declared.guarantee, worst(&|_| declare)),
        (declared.win_chance.unwrap(), wins(&|_| [declare, against])),
        (reply.win_chance, wins(&|_| [reply.declare, against])),
        (reply.guarantee, worst(&|_| reply.declare)),
    ] {
        assert_near(stated, simulated, 0.012);
    }
}

#[test]
fn the_sensitivity_is_the_advice_against_the_adjusted_rival() {
    let (me, rival) = (typed(MINE, Model::Trend), typed(RIVAL, Model::Trend));
    let advice = advise(&me, &adjusted(&rival, "3%"), |_| ());
    let [faster, slower] = advice.sensitivity;
    assert!(faster.rival_adjust < 0.03 && slower.rival_adjust > 0.03);
    assert!(faster.guarantee < advice.safest.guarantee && slower.declare > advice.safest.declare);
    for case in advice.sensitivity {
        let changed = adjusted(&rival, &format!("{:.4}%", 100.0 * case.rival_adjust));
        let again = advise(&me, &changed, |ask| {
            (ask.step, ask.declare) = (Some(advice.step), Some(advice.safest.declare.into()))
        });
        assert_eq!(again.safest.declare, case.declare);
        assert_near(again.declared.unwrap().guarantee, case.guarantee, 1e-12);
    }
}

#[test]
fn a_far_faster_runner_gets_room_on_both_sides() {
    let (me, rival) = (
        typed("1:20:00 1:23:29", Model::Empirical),
        typed("1:35:52 1:40:00", Model::Empirical),
    );
    let advice = advise(&me, &rival, |ask| {
        (ask.step, ask.against, ask.draw) = (
            Some(time("1")),
            vec![spelled("1:35:53")],
            Chance::new(0.3).ok(),
        )
    });
    assert_eq!(
        (advice.safest.declare, advice.safest.guarantee),
        (time("1:29:28"), 1.0)
    );
    assert_eq!(
        (
            advice.draw.map(|draw| draw.declare),
            advice.mixes.strategy.len()
        ),
        (Some(advice.safest.declare), 1)
    );
    assert_eq!(advice.reply.unwrap().win_chance, 1.0);
}

#[test]
fn a_series_uses_the_mix_in_every_game() {
    let (me, rival) = (
        typed("55 58 60 66", Model::Empirical),
        typed("57 60 61 62 70", Model::Empirical),
    );
    let chance = |first_to, score| {
        let asked = report(&me, &rival, |ask| {
            (ask.questions.first_to, ask.questions.score) = (Some(first_to), Some(score))
        });
        asked
            .map(|(advice, _)| advice.series_chance.unwrap())
            .map_err(|error| error.input)
    };
    let game = 137.0 / 205.0;
    assert_near(chance(1, (0, 0)).unwrap(), game, 1e-8);
    assert_near(chance(3, (1, 2)).unwrap(), game * game, 1e-8);
    assert_near(
        chance(2, (0, 0)).unwrap(),
        game * game * (3.0 - 2.0 * game),
        1e-8,
    );
    assert_eq!(chance(2, (0, 2)), Err(Some(Input::Score)));
    assert_eq!(
        [chance(0, (0, 0)), chance(101, (0, 0))],
        [Err(Some(Input::FirstTo)); 2]
    );
}

#[test]
fn the_default_step_takes_in_the_declarations_asked_about() {
    let me = typed(MINE, Model::Trend);
    assert_eq!(advise(&me, &me, |_| ()).step, time("1"));
    assert_eq!(
        advise(&me, &me, |ask| ask.against = vec![spelled("51:45.25")]).step,
        time("0.01")
    );
    for (declare, against, at_fault) in [
        ("51:59.5", "52:00", Input::Declare),
        ("51:59", "52:00.5", Input::Against),
    ] {
        let (step, declare, against) = (
            Some(time("1")),
            Some(spelled(declare)),
            vec![spelled(against)],
        );
        let questions = Questions {
            step,
            declare,
            against,
            ..Questions::default()
        };
        let error = report(&me, &me, |request| request.questions = questions).unwrap_err();
        assert_eq!(
            (error.input, error.cure()),
            (Some(at_fault), Some(Input::Step))
        );
    }
}

#[test]
fn degenerate_matches_have_checked_answers_and_figures() {
    for (mine, rival, value) in [
        ("60 60 60 60 60", "60 60 60 60 60", 0.5),
        ("60", "60", 0.5),
        ("60 DNF DNF", "60 DNF DNF", 0.5),
        ("50 51", "5000s 5100s", 1.0),
        ("5000s", "50", 0.0),
        ("0.001;1000d;0.001;1000d", "0.001;1000d;0.001;1000d", 0.5),
    ] {
        for model in [Model::Trend, Model::Steady, Model::Empirical] {
            let (me, rival) = (typed(mine, model), typed(rival, model));
            let advice = advise(&me, &rival, |ask| ask.against = vec![spelled("9h")]);
            // Only the empirical model has no chance of a failure that never happened.
            let room = if model == Model::Empirical || value == 0.5 {
                1e-3
            } else {
                0.07
            };
            assert_near(advice.mixes.win_chance, value, room);
            assert!(advice.mixes.gap <= 1e-9);
            assert_eq!(
                codes(advice.on_safest()).concat().contains("lopsided"),
                value != 0.5
            );
            let svg = figure::advice(
                &advice,
                if model == Model::Trend {
                    Layout::Wide
                } else {
                    Layout::Narrow
                },
            );
            assert!(
                svg.len() < 1 << 17 && !svg.contains("NaN") && !svg.contains("inf"),
                "{mine} {model:?}"
            );
        }
    }
}

#[test]
fn the_sentences_name_the_real_cause() {
    let mostly_fails = format!("50{}", " DNF".repeat(30));
    for (mine, rival, code) in [
        ("90 91", &*mostly_fails, "lopsided-rival-fails"),
        (&mostly_fails, "90 91", "lopsided-fails"),
        ("50 51", "90 91", "lopsided-faster"),
        ("90 91", "50 51", "lopsided-slower"),
    ] {
        let advice = advise(
            &typed(mine, Model::Empirical),
            &typed(rival, Model::Empirical),
            |_| (),
        );
        assert!(codes(advice.on_safest()).contains(&code), "{code}");
    }
    let (sure, other) = (typed("50", Model::Empirical), typed("90", Model::Empirical));
    assert_eq!(
        advise(&sure, &other, |_| ()).on_mix(),
        say!("mix-adds-nothing")
    );
    assert_eq!(
        [0.0, 0.0099, 0.01, 0.99, 0.9995].map(|chance| rough_percent(chance).code),
        [
            "percent-under",
            "percent-under",
            "percent",
            "percent",
            "percent-over"
        ]
    );
}

#[test]
fn a_time_under_the_best_is_said_to_need_a_new_best() {
    for (adjust, needs) in [("0%", false), ("-10%", true)] {
        let me = adjusted(&typed("60 61 62", Model::Empirical), adjust);
        assert_eq!(
            codes(advise(&me, &me, |_| ()).on_safest()).contains(&"safest-needs-best"),
            needs
        );
    }
}

#[test]
fn a_disaster_does_not_squeeze_the_figure() {
    let me = typed("50:10 50:20 9:00:00 50:05 50:30 50:15", Model::Empirical);
    let svg = figure::advice(
        &advise(&me, &me, |ask| ask.declare = Some(spelled("50:12"))),
        Layout::Wide,
    );
    assert!(
        [">50:10<", ">50:30<", " 50:12.0<", " 50:05.00<"]
            .iter()
            .all(|shown| svg.contains(shown)),
        "{svg}"
    );
}

#[test]
fn a_time_to_run_second_with_is_round_and_the_mix_loses_under_a_point_by_it() {
    let (me, rival) = (best("52:10"), best("50:00"));
    let draw = |uniform| advise(&me, &rival, |ask| ask.draw = Chance::new(uniform).ok());
    let advice = draw(0.999);
    let (drawn, tail) = (
        advice.draw.unwrap(),
        advice.mixes.strategy.last().unwrap().declare,
    );
    assert!(
        drawn.aim == Aim::RunSecond
            && drawn.declare < tail
            && drawn.declare.seconds() % 60.0 == 0.0,
        "{drawn:?}"
    );
    assert!(drawn.chance > 0.85 && drawn.first < 0.1, "{drawn:?}");
    assert_eq!(
        advice.plays.last().map(|play| (play.aim, play.to)),
        Some((Aim::RunSecond, drawn.declare))
    );
    assert_near(advice.plays.iter().map(|play| play.share).sum(), 1.0, 1e-6);

    // The draws at evenly spaced numbers are the mix that a runner really plays.
    let [mine, theirs] = advice.runners.each_ref().map(|runner| runner.next_run());
    let matchup = armageddon::Matchup::new(mine, theirs);
    let mut rows = vec![armageddon::Declaration::EMPTY; matchup.game_len()];
    let game = matchup.game(advice.step, &mut rows).unwrap();
    let draws: Vec<_> = (0..40)
        .map(|at| matchup.declaration(draw((f64::from(at) + 0.5) / 40.0).draw.unwrap().declare))
        .collect();
    let against = |rival| {
        draws
            .iter()
            .map(|mine| game.win_chance(mine, &rival) / 40.0)
            .sum()
    };
    // Forty draws stand for the mix to within one of them.
    assert!(
        game.declarations().map(against).fold(1.0, f64::min)
            > advice.mixes.win_chance - 0.01 - 1.0 / 40.0
    );
}

#[test]
fn a_best_reply_that_runs_second_is_round_and_loses_under_a_point() {
    let (me, rival) = (best("52:10"), best("50:00"));
    let advice = advise(&me, &rival, |ask| {
        (ask.declare, ask.against) = (Some(spelled("99h")), vec![spelled("50:30")])
    });
    let reply = advice.reply.clone().unwrap();
    assert!(
        reply.runs_second && reply.declare.seconds() % 60.0 == 0.0,
        "{reply:?}"
    );
    assert_near(
        reply.win_chance,
        advice.declared.unwrap().win_chance.unwrap(),
        0.01,
    );
    assert!(codes(advice.on_declarations()).contains(&"slow-on-purpose"));
}

#[test]
fn a_long_shot_gives_way_to_a_time_within_reach() {
    let mut rng = Rng::with_seed(18);
    let (mut replaced, rival) = (
        0,
        "50:00 50:20 DNF 50:10 50:05 50:30 50:15 DNF 50:12 50:25 50:02 50:18",
    );
    for _ in 0..40 {
        let level = rng.u64(3020..3400);
        let mine = Vec::from_iter((0..10).map(|_| (level + rng.u64(..60)).to_string())).join(" ");
        let advice = advise(
            &typed(&mine, Model::Trend),
            &typed(rival, Model::Trend),
            |_| (),
        );
        let most = |least: f64| {
            let stretches = advice
                .guarantees
                .iter()
                .filter(|stretch| stretch.first.declaration.chance() >= least);
            stretches
                .map(|stretch| stretch.first.win_chance)
                .fold(0.0, f64::max)
        };
        assert!(
            advice.safest.chance >= 0.05 || most(0.25) < advice.safest.guarantee - 0.01,
            "{mine}"
        );
        assert!(advice.safest.guarantee > most(0.0) - 0.0111, "{mine}");
        replaced += usize::from(advice.safest.guarantee < most(0.0) - 0.0005);
    }
    assert!(replaced > 0);
}

#[test]
fn rough_forecasts_get_whole_percentages() {
    let shown =
        |rival: &RunnerRequest| advise(&typed(MINE, Model::Trend), rival, |_| ()).percent(0.5362);
    assert_eq!(
        shown(&typed(RIVAL, Model::Trend)),
        say!("percent", value = "53.6")
    );
    assert_eq!(
        [
            shown(&best("51:00")),
            shown(&typed("52:00 53:00", Model::Trend))
        ],
        [(); 2].map(|()| say!("percent", value = "54"))
    );
}
