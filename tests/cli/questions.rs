//! Follows the command's questions, as a user who knows their file would.

use std::path::Path;

use serde_json::Value;

use crate::run::{command, numbers, root};

/// What the command prints for a file: what it read, or its question. `None` is a refusal.
pub fn ask(subcommand: &str, file: &Path, arguments: &[String]) -> Option<Value> {
    let mut command = command(&format!("armageddon {subcommand} --json --questions"));
    let ran = command.arg(file).args(arguments).output().unwrap();
    assert!(
        matches!(ran.status.code(), Some(0 | 1)),
        "{file:?}: {ran:?}"
    );
    ran.status
        .success()
        .then(|| serde_json::from_slice(&ran.stdout).unwrap())
}

/// The fewest answers, up to `most`, after which a file is read as wanted. A file that is read in
/// another way with no question asked fails the test.
pub fn answers_needed(
    subcommand: &str,
    file: &Path,
    given: Vec<String>,
    most: usize,
    is_wanted: impl Fn(&Value) -> bool,
) -> Option<usize> {
    let mut level = vec![given];
    for answers in 0..=most {
        let mut next = Vec::new();
        for arguments in level {
            let Some(read) = ask(subcommand, file, &arguments) else {
                continue;
            };
            let Some(offered) = read["question"]["answers"].as_array() else {
                if is_wanted(&read) {
                    return Some(answers);
                }
                assert!(answers > 0, "{file:?} is misread: {read}");
                continue;
            };
            for answer in offered {
                let more: Vec<String> =
                    serde_json::from_value(answer["arguments"].clone()).unwrap();
                next.push([arguments.clone(), more].concat());
            }
        }
        level = next;
    }
    None
}

fn are_near(ours: &[f64], right: &[f64]) -> bool {
    ours.len() == right.len() && ours.iter().zip(right).all(|(a, b)| (a - b).abs() < 0.002)
}

/// A name may be spelled in several ways, so a runner is known by their best and their count of finishes.
fn is_the_field(read: &Value, runners: &Value) -> bool {
    let sorted = |mut all: Vec<[f64; 2]>| {
        all.sort_by(|a, b| a.partial_cmp(b).unwrap());
        all.concat()
    };
    let ours = read["runners"].as_array().unwrap().iter();
    let ours = ours.map(|runner| ["best", "finishes"].map(|key| runner[key].as_f64().unwrap()));
    let right = runners.as_object().unwrap().values().map(numbers);
    let right = right.map(|times| {
        [
            times.iter().copied().fold(f64::MAX, f64::min),
            times.len() as f64,
        ]
    });
    are_near(&sorted(ours.collect()), &sorted(right.collect()))
}

#[test]
fn every_sheet_is_read_after_about_as_many_answers_as_a_careful_reader_needs() {
    const LATE: [&str; 1] = ["kart-email"];
    let folder = root().join("tests/fixtures/sheets");
    let cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let mut needless = Vec::new();
    for case in &cases {
        let name = case["file"].as_str().unwrap();
        let (file, careful) = (
            folder.join(name),
            case["questions"].as_u64().unwrap() as usize,
        );
        let most = careful + 1 + usize::from(LATE.iter().any(|late| name.starts_with(late)));
        let needed = if case["runners"].is_object() {
            answers_needed("field --least 1", &file, vec![], most, |read| {
                is_the_field(read, &case["runners"])
            })
        } else if case["times"].is_null() {
            let read = ask("runs", &file, &[]);
            assert!(
                read.is_none_or(|read| read["question"].is_object()),
                "{name} has no right reading"
            );
            continue;
        } else {
            answers_needed("runs", &file, vec![], most, |read| {
                are_near(&numbers(&read["times"]), &numbers(&case["times"]))
                    && read["failed"] == case["failed"]
            })
        };
        assert!(needed.is_some(), "{name} is not read after {most} answers");
        if careful == 0 && needed > Some(0) {
            needless.push(name);
        }
    }
    assert!(
        needless.len() <= 2,
        "these are plain, yet asked about: {needless:?}"
    );
}
