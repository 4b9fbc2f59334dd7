//! `advise`, `runs` and `referee`.

use crate::run::{assert_near, assert_refused, figure, json, number, run, scratch, text};
use fastrand::Rng;
use oddsmith_core::armageddon::{Chance, Forecast, Time};
use serde_json::{Value, json};
use std::fs;

const SAMPLES: &str = "docs/samples/mine.lss docs/samples/rival.lss";

/// Plays the rule out on runs drawn from each runner's forecast, and checks every stated chance.
pub fn assert_simulation_confirms(mine: &[f64], rival: &[f64]) -> f64 {
    let spelled = |times: &[f64]| {
        times
            .iter()
            .map(|time| format!("{time} "))
            .collect::<String>()
    };
    let advice = json(&format!(
        "armageddon advise --times {} --rival-times {}",
        spelled(mine),
        spelled(rival)
    ));
    let mut rng = Rng::with_seed(1);
    let [mine, rival] = [mine, rival].map(|times| {
        let runs = times
            .iter()
            .map(|seconds| Some(Time::from_nanos((seconds * 1e9).round() as u64)));
        let outlook = Forecast::of(runs, None).unwrap().outlook();
        let mut run = |_| match outlook.time_for(Chance::new(rng.f64()).unwrap()) {
            // Two failures differ by a random time, which gives each half of their races.
            _ if rng.f64() < outlook.fail_chance().get() => 1e12 * (1.0 + rng.f64()),
            time => time.seconds(),
        };
        (0..60_000).map(&mut run).collect::<Vec<_>>()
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
    let (safest, step) = (
        number(&advice["safest"]["declare"]),
        number(&advice["step"]),
    );
    assert_near(&advice["race_chance"], wins(&|_| 0.0, &|_| 0.0), 0.01);
    assert_near(
        &advice["win_chance"],
        wins(&|at| my_mix[at], &|at| rival_mix[at]),
        0.01,
    );
    let replies = || {
        rival_mix
            .iter()
            .take(20)
            .copied()
            .chain([safest - step, safest, 1e9])
    };
    let worst = |my_time: &dyn Fn(usize) -> f64| {
        replies()
            .map(|reply| wins(my_time, &|_| reply))
            .fold(1.0, f64::min)
    };
    assert_near(&advice["safest"]["guarantee"], worst(&|_| safest), 0.01);
    assert_near(&advice["win_chance"], worst(&|at| my_mix[at]), 0.01);
    number(&advice["win_chance"])
}

#[test]
fn a_draw_comes_from_the_mix_and_repeats_with_its_seed() {
    let advice = |seed: u32| json(&format!("armageddon advise {SAMPLES} --draw --seed {seed}"));
    let [first, again, other] = [1, 1, 2].map(advice);
    assert!(first["draw"] == again["draw"] && first["draw"] != other["draw"]);
    assert!(
        first["strategy"]
            .as_array()
            .unwrap()
            .iter()
            .any(|share| share["declare"] == first["draw"])
    );
}

#[test]
fn each_choice_reaches_the_runners_that_it_should() {
    let sheet = "Date,Runner,Time,Bonus\n2026-03-01,Ada,50,70\n2026-03-02,Ada,62,61\n\
                 2026-03-01,Ben,60,40\n2026-03-02,Ben,64,63\n";
    fs::write(scratch("two-runners.csv"), sheet).unwrap();
    let both = "@two-runners.csv --select Ada --rival-select Ben --model empirical";
    for (choices, race_chance) in [
        ("", 0.75),
        ("@two-runners.csv", 0.75),
        ("--last 1", 1.0),
        ("--last 1 --rival-last 2", 0.5),
        ("--my-last 1", 0.5),
        ("--my-since 2026-03-02", 0.5),
        ("--since 2026-03-02", 1.0),
        ("--since 2026-03-02 --rival-since 2026-03-01", 0.5),
        ("--column Bonus", 0.25),
        ("--rival-column Bonus", 0.5),
        ("--adjust -5%", 1.0),
        ("--rival-adjust=-25%", 0.0),
    ] {
        assert_eq!(
            json(&format!("armageddon advise {both} {choices}"))["race_chance"],
            race_chance,
            "{choices}"
        );
    }
    let advice = json(&format!("armageddon advise {both} --rival-model steady"));
    assert_eq!(
        [&advice["model"], &advice["rival_model"]],
        ["empirical", "steady"]
    );
    assert_refused(
        "armageddon advise --pb 60 --rival @two-runners.csv --select Ada",
        "",
        "leave out --select",
    );
    json("armageddon advise docs/samples/mine.lss --since 2026-01-10 --rival-times 52:00");
}

#[test]
fn warnings_go_to_both_outputs_and_name_the_runner_s_own_flags() {
    let ran = run(
        "armageddon advise docs/samples/mine.lss --rival-pb 52:00 --rival-last 3 --json",
        "",
    );
    let advice: Value = serde_json::from_str(&ran.stdout).unwrap();
    let [warning] = &advice["warnings"].as_array().unwrap()[..] else {
        panic!("{}", ran.stderr)
    };
    assert_eq!(
        ran.stderr,
        format!("warning: {}\n", warning.as_str().unwrap())
    );
    assert!(ran.stderr.contains("--rival-last"));
}

#[test]
fn typed_times_are_an_established_runner_s_latest() {
    let race_chance =
        |runners: &str| number(&json(&format!("armageddon advise {runners}"))["race_chance"]);
    assert!(race_chance("--times 53:00 --rival-pb 50:00") < 0.5);
    assert!((race_chance("--times 53:00 53:00 --rival-times 53:00") - 0.5).abs() < 0.02);
}

#[test]
fn runs_answers_for_a_time_and_for_a_chance() {
    let runs =
        json("armageddon runs --times 50 60 70 DNF --model empirical --time 1:05 --chance 0.6");
    assert_eq!(
        [
            &runs["chance_for_time"],
            &runs["time_for_chance"],
            &runs["best"]
        ],
        [0.5, 70.0, 50.0]
    );
    assert_eq!(runs["forecast"][3], json!({"chance": 0.41, "time": 60.0}));
    assert!(runs["forecast"][7]["time"].is_null() && runs["sum_of_best"].is_null());
}

#[test]
fn the_referee_takes_the_runs_made_so_far() {
    let decided =
        |ran| json(&format!("armageddon referee --declared 60 70 {ran}"))["decided"].clone();
    assert_eq!(
        ["", "--ran - -", "--ran 65 -", "--ran 59", "--ran 65 ff"].map(decided),
        [false, false, false, true, true]
    );
    assert_refused(
        "armageddon referee --declared 70 60 --ran 59",
        "",
        "whose run",
    );
}

#[test]
fn the_advice_fits_one_screen_and_starts_with_who_is_who_and_the_time() {
    for asked in [
        "",
        "--draw",
        "--draw --declare 52:30 --against 51:45 --first-to 3 --score 1-0",
    ] {
        let advice = text(&format!("armageddon advise {SAMPLES} {asked}"));
        assert!(
            advice.lines().count() <= 24 && advice.lines().all(|line| line.len() <= 80),
            "{advice}"
        );
        assert!(
            advice.starts_with("You: docs/samples/mine.lss. The rival: docs/samples/rival.lss.")
        );
        assert!(advice.lines().nth(1).unwrap().contains("declare"));
    }
}

#[test]
fn histories_that_differ_get_a_warning() {
    let mine = fs::read_to_string(crate::run::root().join("docs/samples/mine.lss")).unwrap();
    let warnings = |rival: String| run("armageddon advise docs/samples/mine.lss -", rival).stderr;
    assert_eq!(warnings(mine.replace("Any%", "ANY%")), "");
    assert!(warnings(mine.replace("Any%", "100%")).contains("differ in category"));
    assert!(warnings(mine.replace("Tower", "&#27;[31mCave")).contains("differ in game"));
    let on_two_clocks = run(
        "armageddon advise docs/samples/mine.lss - --clock real --rival-clock game",
        mine.replace("RealTime", "GameTime"),
    );
    assert!(on_two_clocks.succeeded && on_two_clocks.stderr.contains("differ in clock"));
    assert!(warnings("52:00\n51:00".into()).contains("only 2 finishes"));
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
        assert!(
            figure("equal", &format!("armageddon {arguments}")).contains(shown),
            "{arguments}"
        );
    }
}
