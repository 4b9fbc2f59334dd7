//! A finish that is far faster than the rest. The times are made up.

use serde_json::Value;

use crate::run::{json, run, text};

const CLOSE: [&str; 3] = ["52:10", "52:20", "52:40"];

fn advise(arguments: &str) -> Value {
    json(&format!("armageddon advise --questions {arguments}"))
}

fn answers(asked: &Value) -> Vec<String> {
    let mut spelled = Vec::new();
    for answer in asked["question"]["answers"].as_array().unwrap() {
        let arguments: Vec<String> = serde_json::from_value(answer["arguments"].clone()).unwrap();
        spelled.push(arguments.join(" "));
    }
    spelled
}

#[test]
fn beside_three_close_finishes_it_is_asked_about_and_both_answers_work() {
    for (own, other) in [("--", "--rival-pb 51:30"), ("--rival-", "--pb 51:30")] {
        let without = advise(&format!("{other} {own}times {}", CLOSE.join(" ")));
        for place in 0..=CLOSE.len() {
            let mut times = CLOSE.to_vec();
            times.insert(place, "42:10");
            let given = format!("{other} {own}times {}", times.join(" "));
            let as_a_typo = format!("{own}leave-out {}", place + 1);
            let as_the_best = format!("{own}pb 42:10");
            assert_eq!(answers(&advise(&given)), [&*as_a_typo, &*as_the_best]);

            let mended = advise(&format!("{given} {as_a_typo}"));
            assert_eq!(mended["race_chance"], without["race_chance"]);
            let believed = text(&format!("armageddon advise {given} {as_the_best}"));
            assert!(believed.contains("best 42:10.00"), "{believed}");
        }
    }
}

#[test]
fn no_choice_of_runs_hides_the_question() {
    for choice in ["--last 2", "--keep-all", "--model steady", "--pb 51:00"] {
        let asked = advise(&format!("{choice} --times 42:10 52:10 DNF 52:20 52:40"));
        assert_eq!(answers(&asked)[0], "--leave-out 1", "{choice}");
    }
}

#[test]
fn a_good_run_among_loose_times_is_not_asked_about() {
    for times in ["52:10 54:20 56:40 42:10", "52:10 52:11 52:12 48:00"] {
        assert!(advise(&format!("--times {times}"))["question"].is_null());
    }
}

#[test]
fn runs_lists_the_attempts_in_doubt_and_warns() {
    let listed = run("armageddon runs --times 52:10 52:20 42:10 52:40", "");
    assert!(listed.stderr.contains("attempt 3, 42:10.00"));
    assert!(listed.stdout.contains("4 finishes"));
}

#[test]
fn it_is_no_unfinished_attempt_and_no_part_of_the_forecast() {
    for choice in ["", "--keep-all", "--leave-out 3"] {
        let listing = text(&format!(
            "armageddon runs {choice} --times 52:10 52:20 42:10 52:40 52:15 DNF"
        ));
        assert!(listing.contains("80% of 5 attempts finished"), "{listing}");
        assert!(!listing.contains("42:10.00  yes"), "{listing}");
        assert!(listing.contains("52:40.00  yes"), "{listing}");
    }
}
