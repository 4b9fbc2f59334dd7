//! Who is who in `advise`, and what reaches the times that are typed for a match.

use std::fs;

use serde_json::Value;

use crate::run::{assert_refused, json, run, scratch, text};

const MINE: &str = "docs/samples/mine.lss";
const RIVAL: &str = "docs/samples/rival.lss";

fn advise(arguments: &str) -> Value {
    json(&format!("armageddon advise {arguments}"))
}

/// The numbers of an answer, without what names its sources.
fn chances(arguments: &str) -> [Value; 3] {
    let advice = advise(arguments);
    ["race_chance", "win_chance", "safest"].map(|key| advice[key].clone())
}

#[test]
fn a_file_that_could_be_either_runner_s_is_asked_about_and_both_answers_work() {
    for (beside, if_mine, if_the_rivals) in [
        ("--times 52:00", ["trend", "trend"], ["trend", "trend"]),
        (
            "--times 52:00 --rival-pb 51:00",
            ["trend", "pb"],
            ["trend", "trend"],
        ),
        ("--pb 50:00", ["trend", "trend"], ["pb", "trend"]),
    ] {
        let asked = &advise(&format!("{MINE} {beside} --questions"))["question"];
        let answers = asked["answers"].as_array().unwrap();
        assert_eq!(answers.len(), 2);
        for (answer, (flag, models)) in answers
            .iter()
            .zip([("--mine", if_mine), ("--rival", if_the_rivals)])
        {
            assert_eq!(answer["arguments"], serde_json::json!([flag, MINE]));
            let advice = advise(&format!("{MINE} {beside} {flag} {MINE}"));
            assert_eq!([&advice["model"], &advice["rival_model"]], models);
            assert_eq!(advice, advise(&format!("{beside} {flag} {MINE}")));
            let who = advice["who"].as_str().unwrap();
            assert_eq!(
                who.starts_with(&format!("You: {MINE}")),
                flag == "--mine",
                "{who}"
            );
        }
    }
}

#[test]
fn any_other_lone_file_is_mine() {
    for beside in [
        "",
        "--rival-pb 51:00",
        "--pb 50:00 --rival-pb 51:00",
        "--pb 50:00 --rival-times 52:00",
        "--times 52:00 --rival-times 53:00",
    ] {
        assert_eq!(
            advise(&format!("{MINE} {beside}")),
            advise(&format!("--mine {MINE} {beside}"))
        );
    }
    let both = advise(&format!("{MINE} {RIVAL}"));
    for files in [
        format!("{RIVAL} --mine {MINE}"),
        format!("--rival {RIVAL} {MINE}"),
    ] {
        assert_eq!(advise(&files), both);
    }
    assert_refused(
        &format!("armageddon advise --rival {RIVAL}"),
        "",
        "give your history",
    );
}

#[test]
fn a_runner_for_each_side_settles_it_and_each_keeps_their_own_best_runs_and_warnings() {
    let sheet = "Runner,Time\nAda,52:10\nBen,51:00\nAda,51:40\nBen,52:30\n";
    fs::write(scratch("owners.csv"), sheet).unwrap();
    let picked = "@owners.csv --select Ada --rival-select Ben";
    let typed = "--times 52:10 51:40 53:00 --rival-times 51:00 52:30 DNF";
    let bests = "--pb 50:30 --rival-pb 49:00";
    assert_eq!(
        chances(&format!("{picked} {bests} --times 53:00 --rival-times DNF")),
        chances(&format!("{typed} {bests}"))
    );
    let warnings = run(&format!("armageddon advise {picked} --pb 50:30"), "").stderr;
    assert!(
        warnings.contains("(Ada): only 2") && warnings.contains("(Ben): only 2"),
        "{warnings}"
    );
}

#[test]
fn later_runs_keep_the_file_s_segments_and_count_as_today_s() {
    let runs = |more: &str| json(&format!("armageddon runs {MINE} {more}"));
    let (saved, later) = (runs(""), runs("--times 55:00 DNF 55:30"));
    let count = |runs: &Value| runs["times"].as_array().unwrap().len();
    assert_eq!(
        (count(&later), &later["failed"]),
        (count(&saved) + 2, &1.into())
    );
    assert_eq!(later["sum_of_best"], saved["sum_of_best"]);
    let median = |runs: &Value| runs["finish_forecast"][4]["time"].as_f64().unwrap();
    assert!(median(&later) > median(&saved) + 30.0);
    assert_eq!(count(&runs("--times 55:00 --since 2099-01-01")), 1);
    assert!(runs("--times 55:00 --split 2 20:00")["split"].is_object());
}

#[test]
fn the_unit_reaches_every_typed_time() {
    let with = |times: [&str; 7]| {
        let [mine, best, rival, declare, against, ran, step] = times;
        format!(
            "--times {mine} --pb {best} --rival-pb {rival} --declare {declare} --against {against} --ran {ran} - --step {step}"
        )
    };
    let millis = with([
        "14210 15000 13900",
        "13500",
        "13000",
        "13800",
        "14000",
        "14100",
        "100",
    ]);
    let seconds = with(["14.21 15 13.9", "13.5", "13", "13.8", "14", "14.1", "0.1"]);
    for key in ["safest", "live", "reply"] {
        assert_eq!(
            advise(&format!("{millis} --unit ms"))[key],
            advise(&seconds)[key]
        );
    }
    assert_refused(
        "armageddon advise --times 14210 15000 --unit ms --rival-pb 13",
        "",
        "far off",
    );
    let runs = json("armageddon runs --times 14210 15000 --unit ms --time 14500");
    assert!((0.3..0.6).contains(&runs["chance_for_time"].as_f64().unwrap()));
}

#[test]
fn the_cure_for_my_change_of_route_spares_the_rival() {
    let mine = "50:10 49:55 50:20 50:05 49:48 50:15 50:02 49:58 50:11 50:07 60:00 60:10";
    let ran = run(
        &format!("armageddon advise --times {mine} --rival {RIVAL}"),
        "",
    );
    assert!(ran.stderr.contains("--my-last"), "{}", ran.stderr);
}

#[test]
fn the_odds_are_shown_before_any_run_and_at_a_split() {
    let game = format!("armageddon advise {MINE} {RIVAL} --declare 52:00 --against 52:30");
    assert!(text(&format!("{game} --ran - -")).contains("your win chance is"));
    let at = |time: &str| json(&format!("{game} --split 2 {time}"))["live"]["win_chance"].as_f64();
    assert!(at("1000s") > at("2000s"));
    assert_refused(
        &format!("{game} --against 53:00 --ran - -"),
        "",
        "--against once",
    );
}
