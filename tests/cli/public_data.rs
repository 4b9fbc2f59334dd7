//! Real histories, which the project cannot ship. `tests/run data` runs these tests on the folder
//! that `ODDSMITH_PUBLIC_DATA` names, and docs/development.md gives its layout.

use std::path::PathBuf;
use std::{env, fs};

use crate::armageddon::assert_simulation_confirms;
use crate::run::{assert_refused, json_from, number, numbers, root, run, scratch};

/// Where the segments show more than the three-quarters rule behind the last column of SOURCES.tsv.
const KEPT_BY_SEGMENTS: [(&str, &str); 2] = [
    // The first 26 have no segments, and all beat the stored best, the latest by 19%.
    ("sm64-120-star.lss", "6"),
    // One ends after 7 of 13 segments, a quarter of an hour faster than its neighbours.
    ("dishonored.lss", "82"),
];

fn folder() -> PathBuf {
    root().join(
        env::var("ODDSMITH_PUBLIC_DATA").expect("ODDSMITH_PUBLIC_DATA must name the data's folder"),
    )
}

fn public(file: &str) -> Vec<u8> {
    fs::read(folder().join(file)).unwrap()
}

fn rows(file: &str) -> Vec<Vec<String>> {
    let text = String::from_utf8(public(file)).unwrap();
    let rows: Vec<_> = text
        .lines()
        .skip(1)
        .map(|line| line.split('\t').map(str::to_owned).collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs ODDSMITH_PUBLIC_DATA"]
fn every_history_gives_its_counts() {
    for mut row in rows("histories/SOURCES.tsv") {
        if let Some(&(_, kept)) = KEPT_BY_SEGMENTS.iter().find(|(name, _)| *name == row[0]) {
            row[7] = kept.into();
        }
        let file = public(&format!("histories/{}", row[0]));
        let real = json_from("armageddon runs - --clock real", &file);
        let game = if row[6] == "0" {
            assert_refused(
                "armageddon runs - --clock game",
                &file,
                "no finish on game time",
            );
            0.into()
        } else {
            json_from("armageddon runs - --clock game", &file)["finished"].take()
        };
        let counts = [
            &real["attempts"],
            &real["finished"],
            &game,
            &numbers(&real["times"]).len().into(),
        ];
        assert_eq!(counts.map(ToString::to_string), row[4..], "{}", row[0]);
    }
}

#[test]
#[ignore = "needs ODDSMITH_PUBLIC_DATA"]
fn mixed_files_keep_only_their_current_route() {
    for (file, kept, best) in [
        ("Astyrrean/Medusa.lss", 2, 902.0),
        ("tomdicarlo/Celeste-City-A-Side.lss", 6, 78.0),
        ("VoldemortsWand/DT-Ch2-SnowgraveGlitchless.lss", 6, 2180.0),
        ("drush211/Defeat-Lynx.lss", 6, 9084.0),
        ("soarqin/Dyson-Sphere-Program-Any.lss", 1, 988.0),
        // Its last segment was cut in two, which is no new route.
        ("drush211/X-Men-Arcade-6P-Japanese-Expert.lss", 26, 901.0),
    ] {
        let read = json_from("armageddon runs -", public(&format!("corpus/{file}")));
        assert_eq!(
            (numbers(&read["times"]).len(), number(&read["best"]).round()),
            (kept, best),
            "{file}"
        );
    }
    let read = json_from(
        "armageddon runs -",
        public("corpus/HandsomeStrife/The-Blues-Brothers-NES-Any.lss"),
    );
    let times = numbers(&read["times"]);
    assert!(times.len() == 32 && times.iter().all(|&time| time > 240.0));
    assert!(read["warnings"].to_string().contains("the last 4 finishes"));
}

#[test]
#[ignore = "needs ODDSMITH_PUBLIC_DATA"]
fn every_file_of_the_corpus_has_believable_bests_or_no_finish() {
    let inside = |folder: PathBuf| {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
    };
    let mut sums = 0;
    for path in inside(folder().join("corpus")).flat_map(inside) {
        let ran = run("armageddon runs - --json", fs::read(&path).unwrap());
        let Ok(read) = serde_json::from_str::<serde_json::Value>(&ran.stdout) else {
            assert!(
                ran.stderr.contains("no finish among"),
                "{}: {}",
                path.display(),
                ran.stderr
            );
            continue;
        };
        let best = number(&read["best"]);
        assert!(
            numbers(&read["times"]).iter().all(|&time| best <= time),
            "{}",
            path.display()
        );
        if let Some(sum) = read["sum_of_best"].as_f64() {
            assert!(
                (0.5 * best..=best).contains(&sum),
                "{}: {sum} beside {best}",
                path.display()
            );
            sums += 1;
        }
    }
    assert!(sums > 100);
}

#[test]
#[ignore = "needs ODDSMITH_PUBLIC_DATA"]
fn lopsided_pairs_are_called_so() {
    for game in ["sunshine", "celeste"] {
        fs::write(
            scratch("lopsided.lss"),
            public(&format!("histories/{game}-b.lss")),
        )
        .unwrap();
        let ran = run(
            "armageddon advise - @lopsided.lss",
            public(&format!("histories/{game}-a.lss")),
        );
        assert!(
            ran.stdout.contains("lopsided") && !ran.stderr.contains("differ"),
            "{}",
            ran.stderr
        );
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
        let times =
            numbers(&json_from("armageddon runs -", public(&format!("histories/{file}")))["times"]);
        let win_chance = assert_simulation_confirms(&times[mine], &times[rival]);
        // A lopsided match would confirm any advice.
        assert!((0.2..0.8).contains(&win_chance), "{file}: {win_chance}");
    }
}
