//! Real histories, which the project cannot ship. To run these, name a folder that holds
//! `histories/SOURCES.tsv` and `inputs/expected.tsv` in `ODDSMITH_PUBLIC_DATA`, and pass `--ignored`.

use std::{env, fs};

use crate::armageddon::assert_simulation_confirms;
use crate::run::{assert_refused, json_from, numbers, root, run};

fn public(file: &str) -> Vec<u8> {
    let folder = env::var("ODDSMITH_PUBLIC_DATA").expect("ODDSMITH_PUBLIC_DATA must name the data's folder");
    fs::read(root().join(folder).join(file)).unwrap()
}

fn rows(file: &str) -> Vec<Vec<String>> {
    let text = String::from_utf8(public(file)).unwrap();
    let rows: Vec<_> =
        text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs ODDSMITH_PUBLIC_DATA"]
fn every_history_gives_its_counts() {
    for row in rows("histories/SOURCES.tsv") {
        let file = public(&format!("histories/{}", row[0]));
        let real = json_from("armageddon runs - --clock real", &file);
        let game = if row[6] == "0" {
            assert_refused("armageddon runs - --clock game", &file, "no finish on game time");
            0.into()
        } else {
            json_from("armageddon runs - --clock game", &file)["finished"].take()
        };
        let counts = [&real["attempts"], &real["finished"], &game, &numbers(&real["times"]).len().into()];
        assert_eq!(counts.map(ToString::to_string), row[4..], "{}", row[0]);
    }
}

#[test]
#[ignore = "needs ODDSMITH_PUBLIC_DATA"]
fn every_awkward_input_gives_its_result() {
    for row in rows("inputs/expected.tsv") {
        let file = public(&format!("inputs/{}", row[0]));
        if row[1] == "error" {
            let causes = row[2].trim_start_matches("names ").split(" and ");
            causes.for_each(|cause| assert_refused("armageddon runs -", &file, cause));
        } else {
            let read = json_from("armageddon runs -", &file);
            let times: Vec<f64> = row[2].split(' ').map(|time| time.parse().unwrap()).collect();
            assert_eq!(
                (read["attempts"].to_string(), numbers(&read["times"])),
                (row[1].clone(), times),
                "{}",
                row[0]
            );
        }
    }
}

#[test]
#[ignore = "needs ODDSMITH_PUBLIC_DATA"]
fn lopsided_pairs_are_called_so() {
    for game in ["sunshine", "celeste"] {
        let ran = run(
            &format!(
                "armageddon advise {0}/histories/{game}-a.lss {0}/histories/{game}-b.lss",
                env::var("ODDSMITH_PUBLIC_DATA").unwrap()
            ),
            "",
        );
        assert!(ran.stdout.contains("lopsided") && !ran.stderr.contains("differ"), "{}", ran.stderr);
    }
}

#[test]
#[ignore = "needs ODDSMITH_PUBLIC_DATA"]
fn a_simulation_confirms_the_advice_for_two_stretches_of_one_history() {
    for (file, mine, rival) in [
        ("cubing.csv", 9000..9400, 8000..8400),
        ("dishonored.lss", 40..70, 30..62),
        ("hollow-knight-shards.lss", 20..38, 15..35),
    ] {
        let times = numbers(&json_from("armageddon runs -", public(&format!("histories/{file}")))["times"]);
        let win_chance = assert_simulation_confirms(&times[mine], &times[rival]);
        assert!((0.3..0.7).contains(&win_chance), "{file}: {win_chance}");
    }
}
