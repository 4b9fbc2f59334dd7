//! The awkward files of tests/fixtures, and their right results.

use std::fs;

use serde_json::Value;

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

/// What standard error must hold where the table asks for a message in words.
fn parts_of(message: &str) -> &'static [&'static str] {
    match message {
        "and a warning that a run was paused" => &["warning: ", "pause"],
        "a refusal that lists the formats read" => {
            &["error: ", "LiveSplit", "csTimer", "racetime.gg", "CSV"]
        }
        "a refusal that names both puzzles and --select" => {
            &["error: ", "'333'", "'222'", "--select"]
        }
        "a refusal that names the entrants and --select" => {
            &["error: ", "'ann#1'", "'bob#2'", "--select"]
        }
        "a refusal or a warning that these look like fractions of a day" => {
            &["error: ", "fractions of a day"]
        }
        "a refusal that names line 2" => &["error: ", "line 2:"],
        "a refusal that names both columns" => &["error: ", "'Time'", "'Run length'"],
        "a refusal or a warning that 1:02 may be hours and minutes" => {
            &["error: ", "'1:02'", "hours and minutes"]
        }
        "a refusal that names the encoding and --encoding" => &["error: ", "UTF-8", "--encoding"],
        "line 4, as either a run or a mean" => &["error: ", "line 4:", "a run or the mean"],
        "times of day as the cause" => &["error: ", "times of day"],
        "the encoding, and --encoding" => &["error: ", "UTF-8", "--encoding"],
        "the spreadsheet as the cause, and --unit" => &["error: ", "spreadsheet", "--unit"],
        "fractions of a day, and --unit" => &["error: ", "fractions of a day", "--unit"],
        "hours and minutes as the cause" => &["error: ", "hours and minutes", "--unit"],
        "--unit" => &["error: ", "milliseconds", "--unit"],
        "that the rows are splits" => &["error: ", "splits of one run"],
        "both blocks" => &["error: ", "'Any%', '100%'", "--select"],
        "the dates" => &["error: ", "the dates in 'Date'"],
        "that the session counts moves" => &["error: ", "counts moves"],
        "that the file holds two exports" => &["error: ", "two csTimer exports"],
        other => {
            panic!("the file must be read, or this test be taught what to look for in \"{other}\"")
        }
    }
}

#[test]
fn every_fault_gives_its_result() {
    check_folder("faults");
}

#[test]
fn every_misread_is_read_right_or_refused() {
    check_folder("misreads");
}

fn check_folder(folder: &str) {
    for [name, options, times, failed, message] in rows(&format!("{folder}/expected.tsv")) {
        let options = options.replace("'Ann / *'", "Ann/*");
        let ran = run(
            &format!("--json armageddon runs - {options}"),
            fixture(&format!("{folder}/{name}")),
        );
        let is_read = ran.succeeded && !times.is_empty();
        if is_read {
            let read: Value = serde_json::from_str(&ran.stdout).unwrap();
            assert_eq!(
                (numbers(&read["times"]), read["failed"].to_string()),
                (seconds(&times), failed),
                "{name}"
            );
        }
        if !is_read || message.starts_with("and ") {
            assert!(!message.is_empty(), "{name}: {}", ran.stderr);
            assert!(
                parts_of(&message)
                    .iter()
                    .all(|part| ran.stderr.contains(part)),
                "{name}: {}",
                ran.stderr
            );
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
