//! A field of runners, against their matches one by one.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::run::{
    assert_near, assert_refused, command, figure, json, json_from, number, numbers, run, scratch,
    text,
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
        for (key, tolerance) in [("win_chance", 0.002), ("race_chance", 1e-9)] {
            assert_near(&field[key][row][column], number(&advice[key]), tolerance);
        }
    }
    let totals: Vec<f64> = (0..5)
        .map(|row| numbers(&field["win_chance"][row]).iter().sum())
        .collect();
    assert!(totals.is_sorted_by(|one, next| one >= next), "{totals:?}");
    assert_eq!(field["left_out"], json!([{ "name": "Fay", "finishes": 2 }]));
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let on = |threads| {
        let mut command = command(&format!("armageddon field {SHEET} --json"));
        let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
        assert!(output.status.success());
        output.stdout
    };
    assert_eq!(on("1"), on("7"));
}

#[test]
fn a_series_and_a_knockout_are_what_their_games_give_when_played() {
    const PLAYED: usize = 200_000;
    let field = json(&format!("armageddon field {SHEET} --first-to 2 --knockout"));
    let mut rng = fastrand::Rng::with_seed(1);
    for (table, title) in [
        ("win_chance", "title_chance"),
        ("race_chance", "race_title_chance"),
    ] {
        let games: Vec<_> = (0..5).map(|row| numbers(&field[table][row])).collect();
        let mut meet = |one: usize, other: usize| {
            let wins = (0..3).filter(|_| rng.f64() < games[one][other]).count();
            if wins >= 2 { one } else { other }
        };
        let mut titles = [0.0; 5];
        for _ in 0..PLAYED {
            // The first three seeds have byes.
            let fourth = meet(3, 4);
            let (top, bottom) = (meet(0, fourth), meet(1, 2));
            titles[meet(top, bottom)] += 1.0 / PLAYED as f64;
        }
        for (seed, played) in titles.into_iter().enumerate() {
            assert_near(&field["runners"][seed][title], played, 0.004);
        }
    }
    for (row, column) in [(0, 3), (4, 1), (2, 2)] {
        let game = number(&field["win_chance"][row][column]);
        let two_of_three = game * game * (3.0 - 2.0 * game);
        assert_near(&field["series_chance"][row][column], two_of_three, 1e-12);
    }
    for wins in ["0", "101", "4294967297"] {
        assert_refused(
            &format!("armageddon field {SHEET} --first-to {wins}"),
            "",
            "1 to 100",
        );
    }
}

#[test]
fn many_who_are_left_out_are_only_counted() {
    let mut sheet = String::from("Runner,Time\nAnn,4:31\nBo,5:00\nAnn,4:35\nBo,4:50\n");
    (0..40).for_each(|guest| writeln!(sheet, "Guest {guest},4:{}", 10 + guest).unwrap());
    std::fs::write(scratch("guests.csv"), sheet).unwrap();
    let shown = text("armageddon field @guests.csv --least 2");
    assert!(
        shown.contains("40 runners") && !shown.contains("Guest"),
        "{shown}"
    );
    let field = json("armageddon field @guests.csv --least 2");
    assert_eq!(field["left_out"][39]["name"], "Guest 39");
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
fn a_refusal_names_the_choice_that_left_too_few() {
    for (choice, cause) in [
        ("--last 2", "--last leaves"),
        ("--since 2030-01-01", "--since leaves"),
        ("--where Runner=Ada", "--where leaves only 'Ada'"),
        ("--clock game", "--clock real"),
        ("--select Ada", "'Ada' is one of the runners"),
        ("--select Zed", "no event is named 'Zed'"),
        ("--least 50", "--least"),
    ] {
        assert_refused(&format!("armageddon field {SHEET} {choice}"), "", cause);
    }
    let columns = "Ann,Bo\n4:31,5:00\n4:12,4:50\n";
    assert_refused(
        "armageddon field - --select Bo",
        columns,
        "'Bo' is one of the runners",
    );
}

#[test]
fn a_best_counts_as_it_does_in_a_match() {
    let same = |field: &Value, runners: &str| {
        let advice = json(&format!("armageddon advise {runners}"));
        assert_near(
            &field["win_chance"][0][1],
            number(&advice["win_chance"]),
            0.002,
        );
        assert_near(
            &field["race_chance"][0][1],
            number(&advice["race_chance"]),
            1e-9,
        );
    };
    for (header, option) in [("PB", ""), ("Best time", ""), ("Time", "--pb-column Time")] {
        let sheet = format!("Runner,{header}\nAnn,50:00\nBo,53:00\nCy,\n");
        let field = json_from(&format!("armageddon field - {option}"), sheet);
        same(&field, "--pb 50:00 --rival-pb 53:00");
        assert_eq!(
            field["runners"][1],
            json!({ "name": "Bo", "finishes": 1, "best": 3180.0 })
        );
        assert_eq!(field["left_out"], json!([{ "name": "Cy", "finishes": 0 }]));
    }

    let sheet = "Runner,Time,Mark\nAnn,52:00,50:00\nAnn,53:10,\nBo,,55:00\nCy,51:00,-\n";
    let field = json_from("armageddon field - --pb-column Mark", sheet);
    same(&field, "--times 52:00 53:10 --pb 50:00 --rival-pb 55:00");
    assert_eq!(field["left_out"], json!([{ "name": "Cy", "finishes": 1 }]));
    std::fs::write(scratch("marks.csv"), sheet).unwrap();
    same(
        &field,
        "@marks.csv --role Mark=best --select Ann --rival-select Bo",
    );
}

#[test]
fn a_doubtful_best_is_named_with_a_cure_that_a_field_has() {
    let with_best = |best| format!("Runner,Time,PB\nAnn,52:00,50:00\nBo,54:00,{best}\n");
    let field = "armageddon field - --pb-column PB";
    assert_refused(field, with_best("51.30"), "Bo: ");
    assert!(run(field, with_best("51.3s")).succeeded);
    let slower = run(field, with_best("55:00")).stderr;
    assert!(
        slower.contains("Bo: ") && slower.contains("--row"),
        "{slower}"
    );
}

#[test]
fn a_runner_with_nothing_that_counts_is_left_out_and_a_fault_refuses() {
    let sheet = "Date,Runner,RTA,IGT\n2026-03-01,Ann,4:31,4:20\n2026-03-01,Bo,5:00,4:50\n\
                 2026-01-01,Old,4:40,4:30\n2026-03-01,Out,DNF,DNF\n2026-03-01,Real,4:45,\n";
    let field = "armageddon field - --least 1 --since 2026-02-01 --clock game";
    let left_out = ["Old", "Out", "Real"].map(|name| json!({ "name": name, "finishes": 0 }));
    assert_eq!(json_from(field, sheet)["left_out"], json!(left_out));
    assert_refused(field, sheet.replace("4:45,", "4:45,4;3x"), "line 6");
}

#[test]
fn names_stay_text_in_the_terminal_and_the_figure() {
    let sheet = "Runner,Time\n<b>&Ann,4:31\nBo\x1b[2J,5:00\n";
    std::fs::write(scratch("names.csv"), sheet).unwrap();
    assert!(figure("names", "armageddon field @names.csv --least 1").contains("&lt;b&gt;&amp;Ann"));
}

#[test]
fn a_name_in_json_cannot_steer_the_terminal() {
    let name = "A\u{9b}2J\u{202e}n\u{7f}\u{2028}é";
    let sheet = format!("Runner,PB\n{name},50:00\nBo,51:00\n");
    let printed = run("armageddon field - --json", &sheet).stdout;
    assert!(
        printed.contains(r"A\u009b2J\u202en\u007f\u2028é"),
        "{printed}"
    );
    assert!(!printed.contains(['\u{9b}', '\u{202e}']));
    assert_eq!(
        json_from("armageddon field -", &sheet)["runners"][0]["name"],
        name
    );
}
