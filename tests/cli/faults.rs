//! The awkward files of tests/fixtures, and their right results.

use std::fs;

use serde_json::Value;

use crate::questions::{answers_needed, ask};
use crate::run::{assert_refused, json, json_from, number, numbers, root, run};

fn fixture(file: &str) -> Vec<u8> {
    fs::read(root().join("tests/fixtures").join(file)).unwrap()
}

fn rows<const CELLS: usize>(file: &str) -> Vec<[String; CELLS]> {
    let text = String::from_utf8(fixture(file)).unwrap();
    let cells =
        |line: &str| std::array::from_fn(|cell| line.split('\t').nth(cell).unwrap_or("").into());
    let rows: Vec<_> = text.lines().skip(1).map(cells).collect();
    assert!(!rows.is_empty());
    rows
}

fn seconds(times: &str) -> Vec<f64> {
    times.split(' ').map(|time| time.parse().unwrap()).collect()
}

/// The question, or else the words, where the table describes a message.
fn meant_by(message: &str) -> Result<&'static str, &'static [&'static str]> {
    match message {
        "a refusal that names both puzzles and --select" => Ok("which-value"),
        "a refusal that names the entrants and --select" => Ok("which-runner"),
        "a refusal or a warning that these look like fractions of a day" => {
            Ok("fractions-of-a-day")
        }
        "a refusal or a warning that 1:02 may be hours and minutes" => Ok("hours-or-minutes"),
        "a refusal that names the encoding and --encoding" | "the encoding, and --encoding" => {
            Ok("which-encoding")
        }
        "both blocks" => Ok("several-tables"),
        "and a warning that a run was paused" => Err(&["warning: ", "pause"]),
        "a refusal that lists the formats read" => {
            Err(&["error: ", "LiveSplit", "csTimer", "racetime.gg", "CSV"])
        }
        "a refusal that names line 2" => Err(&["error: ", "line 2:"]),
        "that the session counts moves" => Err(&["error: ", "counts moves"]),
        "that the file holds two exports" => Err(&["error: ", "two csTimer exports"]),
        other => panic!("this test must be taught what to look for in \"{other}\""),
    }
}

#[test]
fn every_fault_gives_its_result() {
    check_folder("faults");
}

#[test]
fn every_misread_is_read_right_or_asked_about() {
    check_folder("misreads");
}

fn check_folder(folder: &str) {
    // No answer makes a time of a start and a finish.
    const REFUSED: &str = "start-and-finish.csv";
    for [name, options, times, failed, message] in rows(&format!("{folder}/expected.tsv")) {
        let options = options.replace("'Ann / *'", "Ann/*");
        let given = Vec::from_iter(options.split_whitespace().map(String::from));
        let file = root().join("tests/fixtures").join(folder).join(&name);
        if !times.is_empty() {
            // Where the table allows a message, one answer must be enough.
            let most = usize::from(!message.is_empty());
            let is_wanted = |read: &Value| {
                numbers(&read["times"]) == seconds(&times)
                    && read["failed"] == failed.parse::<u64>().unwrap()
            };
            let needed = answers_needed("runs", &file, given.clone(), most, is_wanted);
            assert_eq!(needed.is_some(), name != REFUSED, "{name}");
        }
        if !times.is_empty() && !message.starts_with("and ") {
            continue;
        }
        match meant_by(&message) {
            Ok(code) => assert_eq!(
                ask("runs", &file, &given).unwrap()["question"]["code"],
                code,
                "{name}"
            ),
            Err(parts) => {
                let ran = run(
                    &format!("armageddon runs - {options}"),
                    fs::read(&file).unwrap(),
                );
                assert!(
                    parts.iter().all(|part| ran.stderr.contains(part)),
                    "{name}: {}",
                    ran.stderr
                );
            }
        }
    }
}

#[test]
fn every_awkward_input_gives_its_result() {
    for [name, attempts, result] in rows("inputs/expected.tsv") {
        let file = fixture(&format!("inputs/{name}"));
        if let Some(causes) = result.strip_prefix("names ") {
            causes
                .split(" and ")
                .for_each(|cause| assert_refused("armageddon runs -", &file, cause));
        } else {
            let read = json_from("armageddon runs -", &file);
            assert_eq!(
                (read["attempts"].to_string(), numbers(&read["times"])),
                (attempts, seconds(&result)),
                "{name}"
            );
        }
    }
}

#[test]
fn a_stray_time_or_an_old_route_does_not_mislead_the_forecast() {
    for (name, usual) in [
        ("cs-misfire.csv", 14.5),
        ("first-run-slow.txt", 3005.0),
        ("outlier-fast.txt", 3005.0),
        ("outlier-slow.txt", 3005.0),
        ("route-change.txt", 2391.0),
    ] {
        let read = json(&format!(
            "armageddon runs tests/fixtures/faults/{name} --chance 0.41"
        ));
        let forecast = number(&read["time_for_chance"]);
        assert!((forecast / usual - 1.0).abs() < 0.06, "{name}: {forecast}");
    }
}

#[test]
fn the_mix_for_two_long_lists_passes_its_check() {
    let advice = json(
        "armageddon advise tests/fixtures/faults/gap-a.txt tests/fixtures/faults/gap-b.txt --model empirical \
         --step 0.01",
    );
    assert!(number(&advice["gap"]) <= 1e-9);
}
