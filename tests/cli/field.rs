//! A field of runners, against their matches one by one.

use std::fmt::Write;

use serde_json::json;

use crate::run::{
    assert_near, assert_refused, figure, json, json_from, number, numbers, run, scratch,
};

const SHEET: &str = "docs/samples/results.csv";

#[test]
fn every_cell_is_what_the_pair_s_own_match_gives() {
    let field = json(&format!("armageddon field {SHEET}"));
    let names: Vec<_> = field["runners"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["name"].as_str().unwrap())
        .collect();
    assert_eq!(names.len(), 5);
    for (row, column) in [(0, 1), (1, 0), (0, 4), (3, 2)] {
        let (me, rival) = (names[row], names[column]);
        let advice = json(&format!(
            "armageddon advise {SHEET} --select {me} --rival-select {rival}"
        ));
        for key in ["win_chance", "race_chance"] {
            assert_near(&field[key][row][column], number(&advice[key]), 1e-6);
        }
    }
    let totals: Vec<f64> = (0..5)
        .map(|row| numbers(&field["win_chance"][row]).iter().sum())
        .collect();
    assert!(totals.is_sorted_by(|one, next| one >= next), "{totals:?}");
    assert_eq!(field["left_out"], json!([{ "name": "Fay", "finishes": 2 }]));
}

#[test]
fn a_straight_race_is_every_pair_of_runs_counted() {
    let sheet =
        "Runner,Time\nAnn,10\nBo,11\nCy,DNF\nDi,9\nAnn,12\nBo,13\nAnn,14\nBo,DNF\nAnn,16\nBo,12\n";
    let field = json_from("armageddon field - --model empirical", sheet);
    assert_eq!(
        (&field["runners"][0]["name"], &field["runners"][1]["name"]),
        (&json!("Ann"), &json!("Bo"))
    );
    // Ann's 10 beats all four, her 12 beats two and ties one, and her 14 and 16 beat the DNF.
    assert_near(&field["race_chance"][0][1], 8.5 / 16.0, 1e-12);
    assert_eq!(
        field["left_out"],
        json!([{ "name": "Cy", "finishes": 0 }, { "name": "Di", "finishes": 1 }])
    );
}

#[test]
fn a_field_that_is_too_small_or_too_large_is_refused_with_a_cure() {
    let two = "Runner,Time\nAnn,4:31\nBo,5:00\n";
    assert_refused("armageddon field -", two, "--least");
    assert!(run("armageddon field - --least 1", two).succeeded);
    assert_refused(
        "armageddon field -",
        "4:31\n4:12\n4:20\n",
        "names no runners",
    );
    let mut crowd = String::from("Runner,Time\n");
    (0..257).for_each(|runner| writeln!(crowd, "Runner {runner},4:{}", 10 + runner % 50).unwrap());
    assert_refused("armageddon field - --least 1", crowd, "256 runners");
}

#[test]
fn names_stay_text_in_the_terminal_and_the_figure() {
    let sheet = "Runner,Time\n<b>&Ann,4:31\nBo\x1b[2J,5:00\n";
    std::fs::write(scratch("names.csv"), sheet).unwrap();
    assert!(figure("names", "armageddon field @names.csv --least 1").contains("&lt;b&gt;&amp;Ann"));
}
