use std::fs;

use fastrand::Rng;
use oddsmith_core::armageddon::{Chance, Forecast, Time};
use serde_json::{Value, json};

use crate::run::{assert_near, figure, json, number, numbers, run, scratch, text};

const SAMPLES: &str = "docs/samples/mine.lss docs/samples/rival.lss";

#[test]
fn equal_skill_gives_the_closed_forms() {
    let answer = json("armageddon");
    assert_near(&answer["safest"]["declare"], 2_f64.sqrt() - 1.0, 1e-15);
    assert_near(&answer["safest"]["guarantee"], 2_f64.sqrt() - 1.0, 1e-15);
    assert_near(&answer["equilibrium"]["lowest"], 0.287_523_558_274, 1e-12);
    assert_near(&answer["equilibrium"]["median"], 0.433_176_874_212, 1e-12);
    assert_eq!(json("armageddon odds 1/2"), json!({"guarantee": 0.375}));
    assert_near(&json("armageddon odds 50% 0,4")["win_chance"], 0.425, 1e-15);
}

#[test]
fn the_table_and_its_solution_agree() {
    let (table, solved) = (json("armageddon table --step 0.05"), json("armageddon solve --step 0.05"));
    for column in 0..=20 {
        let win = |share: &Value| {
            let row = (number(&share["declare"]) * 20.0).round() as usize;
            number(&share["probability"]) * number(&table["win_chance"][row][column])
        };
        assert!(solved["strategy"].as_array().unwrap().iter().map(win).sum::<f64>() >= 0.5 - 1e-9);
    }
    assert_eq!(
        text("armageddon table --step 0.5 --csv"),
        "declare,0,0.5,1\n0,0.5,0.375,0\n0.5,0.625,0.5,0.5\n1,1,0.5,0.5\n"
    );
}

#[test]
fn the_referee_applies_each_part_of_the_rule() {
    for (declared, ran, first, winner) in [
        ("2:14.20 2:20", "134.2 2:00", json!(1), json!(1)),
        ("2:20 2:14.20", "2:20 2:14.21", json!(2), json!(1)),
        ("60 70", "72 71", json!(1), json!(2)),
        ("60 60", "59 58", json!(null), json!(2)),
        ("60 70", "DNF dnf", json!(1), json!(null)),
    ] {
        let ruling = json(&format!("armageddon referee --declared {declared} --ran {ran}"));
        assert_eq!((&ruling["first"], &ruling["winner"]), (&first, &winner), "{}", ruling["reason"]);
    }
}

#[test]
fn typed_runs_give_the_reference_chances() {
    let advice = json(
        "armageddon advise --times 55 58 60 66 --rival-times 57 60 61 62 70 --model empirical --step 1 --declare 66 --against 62",
    );
    assert_near(&advice["race_chance"], 0.675, 1e-12);
    assert_near(&advice["declared"]["guarantee"], 0.2, 1e-12);
    assert_near(&advice["reply"]["win_chance"], 0.8, 1e-12);
    assert_eq!(
        [&advice["step"], &advice["safest"]["declare"], &advice["reply"]["declare"]],
        [1.0, 60.0, 60.0]
    );
}

#[test]
fn degenerate_matches_have_checked_answers() {
    for (runners, value) in [
        ("--times 60 60 60 60 60 --rival-times 60 60 60 60 60", 0.5),
        ("--times 60", 0.5),
        ("--times 60 DNF DNF --step 10:00", 0.5),
        ("--times 50 51 --rival-times 500 510", 1.0),
        ("--times 500 --rival-times 50", 0.0),
        ("--times 0.001 1000d 0.001 1000d", 0.5),
        ("docs/samples/mine.lss --step 0.001", 0.5),
    ] {
        for model in ["trend", "empirical"] {
            let advise = format!("armageddon advise {runners} --model {model}");
            let advice = json(&advise);
            assert_near(&advice["win_chance"], value, 1e-9);
            assert!(number(&advice["gap"]) <= 1e-9);
            assert_eq!(text(&advise).contains("lopsided"), value != 0.5);
            figure("degenerate", &advise);
        }
    }
}

/// Plays the rule out on runs drawn from each runner's forecast, and checks every stated chance.
pub fn assert_simulation_confirms(mine: &[f64], rival: &[f64]) -> f64 {
    let spelled = |times: &[f64]| times.iter().map(|time| format!("{time} ")).collect::<String>();
    let advice =
        json(&format!("armageddon advise --times {} --rival-times {}", spelled(mine), spelled(rival)));
    let mut rng = Rng::with_seed(1);
    let [mine, rival] = [mine, rival].map(|times| {
        let mut times = times.iter().map(|seconds| Time::from_nanos((seconds * 1e9).round() as u64));
        let mut forecast = Forecast::new(times.next().unwrap());
        times.for_each(|time| forecast.observe(time));
        (0..60_000).map(|_| forecast.time_for(Chance::new(rng.f64()).unwrap()).seconds()).collect::<Vec<_>>()
    });
    let mut draws = |key: &str| {
        let shares: Vec<_> = advice[key]
            .as_array()
            .unwrap()
            .iter()
            .map(|share| (number(&share["declare"]), number(&share["probability"])))
            .collect();
        let draw = |mut left: f64| {
            shares
                .iter()
                .find(|(_, chance)| {
                    left -= chance;
                    left < 1e-9
                })
                .unwrap()
                .0
        };
        mine.iter().map(|_| draw(rng.f64())).collect::<Vec<_>>()
    };
    let (my_mix, rival_mix) = (draws("strategy"), draws("rival_strategy"));
    let wins = |my_time: &dyn Fn(usize) -> f64, rival_time: &dyn Fn(usize) -> f64| {
        let won = |&at: &usize| match (my_time(at), rival_time(at), mine[at], rival[at]) {
            (s, t, x, y) if s < t => x <= s || y > t && x < y,
            (s, t, x, y) if s > t => y > t && (x <= s || x < y),
            (.., x, y) => x < y,
        };
        (0..mine.len()).filter(won).count() as f64 / mine.len() as f64
    };
    let (safest, step) = (number(&advice["safest"]["declare"]), number(&advice["step"]));
    assert_near(&advice["race_chance"], wins(&|_| 0.0, &|_| 0.0), 0.01);
    assert_near(&advice["win_chance"], wins(&|at| my_mix[at], &|at| rival_mix[at]), 0.01);
    let replies = || rival_mix.iter().take(20).copied().chain([safest - step, safest, 1e9]);
    let worst =
        |my_time: &dyn Fn(usize) -> f64| replies().map(|reply| wins(my_time, &|_| reply)).fold(1.0, f64::min);
    assert_near(&advice["safest"]["guarantee"], worst(&|_| safest), 0.01);
    assert_near(&advice["win_chance"], worst(&|at| my_mix[at]), 0.01);
    number(&advice["win_chance"])
}

#[test]
fn a_simulation_confirms_the_advice_on_the_samples() {
    let [mine, rival] = ["mine", "rival"]
        .map(|name| numbers(&json(&format!("armageddon runs docs/samples/{name}.lss"))["times"]));
    assert!((0.3..0.7).contains(&assert_simulation_confirms(&mine, &rival)));
}

#[test]
fn a_draw_comes_from_the_mix_and_repeats_with_its_seed() {
    let advice = |seed: u32| json(&format!("armageddon advise {SAMPLES} --draw --seed {seed}"));
    let [first, again, other] = [1, 1, 2].map(advice);
    assert!(first["draw"] == again["draw"] && first["draw"] != other["draw"]);
    assert!(first["strategy"].as_array().unwrap().iter().any(|share| share["declare"] == first["draw"]));
}

#[test]
fn with_typed_times_the_only_file_is_the_rival_s() {
    assert_near(&json("armageddon advise docs/samples/rival.lss --times 10:00")["win_chance"], 1.0, 1e-9);
    assert_near(
        &json("armageddon advise docs/samples/mine.lss --rival-times 10:00")["win_chance"],
        0.0,
        1e-9,
    );
}

#[test]
fn histories_that_differ_get_a_warning() {
    let mine = fs::read_to_string(crate::run::root().join("docs/samples/mine.lss")).unwrap();
    let warnings = |rival: String| run("armageddon advise docs/samples/mine.lss -", rival).stderr;
    assert_eq!(warnings(mine.replace("Any%", "ANY%")), "");
    assert!(warnings(mine.replace("Any%", "100%")).contains("differ in category"));
    assert!(warnings(mine.replace("Tower", "&#27;[31mCave")).contains("differ in game"));
    assert!(warnings(mine.replace("RealTime", "GameTime")).contains("differ in clock"));
    assert!(warnings("52:00\n51:00".into()).contains("only 2 finishes"));
}

#[test]
fn the_backtest_scores_one_known_forecast() {
    let backtest = json("armageddon backtest --times 10 20 30 40 50 15");
    assert_eq!(backtest["forecasts"], 1);
    assert_eq!(backtest["chances"][0]["last_five"]["met"], 1.0);
    assert_near(&backtest["chances"][0]["last_five"]["loss"], 0.75 * (20_f64 / 15.0).ln(), 1e-12);
}

#[test]
fn figures_carry_their_numbers() {
    for (arguments, shown) in [
        ("", "0.4142 guarantees 41.42%"),
        ("odds 0.5", "0.5000 guarantees 37.50%"),
        ("odds 0.5 0.4", "wins 42.50%"),
        ("table", "wins 53.5%"),
        ("solve", "Solved on this table"),
    ] {
        assert!(figure("equal", &format!("armageddon {arguments}")).contains(shown), "{arguments}");
    }
    figure("advice", &format!("armageddon advise {SAMPLES}"));
    let committed = crate::run::root().join("docs/advice.svg");
    assert!(
        fs::read(scratch("advice.svg")).unwrap() == fs::read(committed).unwrap(),
        "docs/advice.svg is out of date"
    );
}
