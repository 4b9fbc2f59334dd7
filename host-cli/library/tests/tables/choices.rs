//! Several runners, puzzles or sessions in one table.

use crate::read::{THREE, file, forms};

#[test]
fn several_are_asked_about_by_name() {
    for (header, one, other, code) in [
        ("Runner", "Max", "Anna", "which-runner"),
        ("Player name", "Min", "Max", "which-runner"),
        ("Name", "Zoë", "Zoe B", "which-runner"),
        ("Entrant", "ann#1234", "anna#1", "which-runner"),
        ("athlete_id", "9001", "17", "which-runner"),
        ("Läufer", "Jörg", "Max", "which-runner"),
        ("名前", "ポポ", "ボボ", "which-runner"),
        ("Puzzle", "333", "222", "which-value"),
        ("Event", "100 m", "200 m", "which-value"),
        ("Category", "Any%", "100%", "which-value"),
        ("Kategorie", "Any%", "Any% NMG", "which-value"),
        ("Distance", "5k", "10k", "which-value"),
        ("Track", "Oval", "Hill", "which-value"),
        ("Split", "Forest", "Castle", "which-value"),
    ] {
        // They are equally fast, so only the header shows that they differ.
        let table = format!(
            "{header},Time\n{one},4:31\n{other},4:20\n{one},4:12\n{one},4:25\n{other},oops"
        );
        let asked = file(&table).asks(code).offering(&[one, other, "*"]);
        asked
            .answer(&format!("--where {header}={one}"))
            .gives(THREE);
        for form in forms(&table) {
            form.select(one).gives(THREE).quietly();
        }
        file(&table).select("Nobody").is_refused("unknown-name");
    }
}

#[test]
fn any_other_column_is_asked_about_only_if_it_parts_the_times() {
    let rows = |slow: u32| {
        let row = |run: u32| {
            format!(
                "{},{},{}\n",
                250 + run % 5 * 4 + run % 2 * slow,
                150 + run % 2 * 50,
                ["a", "b"][run as usize % 2]
            )
        };
        (0..12).map(row).collect::<String>()
    };
    for header in ["Session,Venue", "cc,Weather", "Kart,Shoes"] {
        file(format!("Time,{header}\n{}", rows(100))).asks("which-value");
        let alike: Vec<_> = (0..12).map(|run| f64::from(250 + run % 5 * 4)).collect();
        file(format!("Time,{header}\n{}", rows(0)))
            .gives(alike)
            .quietly();
    }
    // These follow from the time, or from the calendar.
    let table = "Time,Pos,Age grade,Year\n4:31,2,54%,2025\n4:31,2,54%,2025\n2:12,1,71%,2026\n2:12,1,71%,2026";
    file(table).gives([271.0, 271.0, 132.0, 132.0]);
}

#[test]
fn one_name_in_several_spellings_is_one() {
    file("Runner,Time\nZoë A,4:31\nZOË\u{a0}A ,4:12\nZoe\u{308}  A,4:25")
        .gives(THREE)
        .quietly();
}

#[test]
fn a_first_name_and_a_surname_are_one_name() {
    let table = "First name,Surname,Time\nAnn,Lee,4:31\nAnn,Ray,9:59\nBo,Lee,9:58\nAnn,Lee,4:12\nAnn,Lee,4:25";
    file(table)
        .asks("which-runner")
        .answer("--where First name=Ann --where Surname=Lee")
        .gives(THREE);
    file(table).select("ann lee").gives(THREE);
    file(table).select("Ray").gives([599.0]);
}

#[test]
fn an_empty_name_is_a_ditto_only_where_the_sheet_is_written_in_blocks() {
    for table in [
        "Runner,Time\nAnn,4:31\n〃,4:12\nditto,4:25\nBo,9:59\n〃,9:58",
        "Runner,Time\nAnn,4:31\n,4:12\n,4:25\nBo,9:59\n,9:58",
        "Runner,Time\nAnn,\n,4:31\n,4:12\n,4:25\nBo,\n,9:59",
    ] {
        file(table)
            .asks("which-runner")
            .offering(&["Ann", "Bo", "*"]);
        file(table).select("Ann").gives(THREE).attempts(3);
    }
    let export = "Runner,Time\nAnn,4:31\nAnn,4:12\n,1:00\nBo,9:59\nAnn,4:25";
    let asked = file(export)
        .asks("which-runner")
        .offering(&["Ann", "", "Bo", "*"]);
    asked.answer("--where Runner=Ann").gives(THREE);
    asked.answer("--where Runner=").gives([60.0]);
    file(export)
        .select("Ann")
        .with("ditto", "Runner=yes")
        .gives([271.0, 252.0, 60.0, 265.0]);
}

#[test]
fn one_column_is_asked_about_at_a_time() {
    let table = "Puzzle;Category;Time\n333;Main;4:31\n333;OH, fast;9:59\n222;Main;1:00\n333;Main;4:12\n333;Main;4:25";
    let asked = file(table)
        .asks("which-value")
        .offering(&["333", "222", "*"]);
    asked.answer("--where Puzzle=222").gives([60.0]);
    let asked = asked.answer("--where Puzzle=333").asks("which-value");
    asked.answer("--where Category=Main").gives(THREE);

    file(table)
        .select("333")
        .asks("which-value")
        .offering(&["Main", "OH, fast", "*"]);
    for name in ["333 / Main", "333/main", "main, 333"] {
        file(table).select(name).gives(THREE);
    }
    file(table).select("oh, fast").gives([599.0]);
    file(table).select("333 / OH, fast").gives([599.0]);
    file(table)
        .select("*")
        .gives([271.0, 599.0, 60.0, 252.0, 265.0]);
}

#[test]
fn words_that_may_be_names_are_asked_about() {
    for table in [
        "Max,4:31\nMax,4:12\nAnna,4:20\nMax,4:25",
        "Kuka,Time\nMax,4:31\nMax,4:12\nAnna,4:20\nMax,4:25",
    ] {
        file(table)
            .asks("which-value")
            .offering(&["Max", "Anna", "*"]);
        file(table).select("*").gives([271.0, 252.0, 260.0, 265.0]);
        file(table).select("max").gives(THREE).quietly();
    }
    file("Race,Kuka,Time\n1,Max,4:31\n1,Anna,4:20\n2,Max,4:12\n2,Anna,4:21").asks("which-value");
    file("4:31\n4:12\n").select("Max").is_refused("no-names");
}

#[test]
fn any_row_s_name_can_be_chosen() {
    let rows: String = (0..1500)
        .map(|number| format!("runner {number}x,{}\n", 60 + number))
        .collect();
    for header in ["Name", "Kuka"] {
        file(format!("{header},Time\n{rows}"))
            .select("runner 1499x")
            .gives([1559.0]);
    }
    let asked = file(format!("Name,Time\n{rows}")).asks("which-runner");
    assert_eq!(
        asked.answers().len() + asked.diagnostic.question.as_ref().unwrap().unlisted,
        1501
    );
    assert_eq!(asked.arguments().last().unwrap(), "--where Name=*");
}

#[test]
fn one_runner_is_chosen_across_events() {
    let table = "Course,Athlete,Time\nLake,Ann,4:31\nLake,Bo,9:59\nHill,Ann,4:12\nLake,Ann,4:25";
    file(table)
        .select("Ann")
        .asks("which-value")
        .offering(&["Lake", "Hill", "*"]);
    for name in ["Ann / *", "* / ann", "ann/*"] {
        file(table).select(name).gives(THREE);
    }
    file(table).select("Lake / *").gives([271.0, 599.0, 265.0]);
}

#[test]
fn each_name_can_be_given_back_however_it_is_spelled() {
    let long = "A name that goes on ".repeat(8);
    for (one, other) in [
        ("Any% / NG+", "Any%"),
        ("ann", "ann#2"),
        ("*", "-1"),
        ("a=b", "Bo, Jr."),
        ("\"two\nlines\"", "O'Neil"),
        ("bell\u{7}", "bell"),
        (&long, "Bo"),
    ] {
        let table = format!("Runner;Time\n{one};4:31\n{other};4:12");
        let asked = file(&table).asks("which-runner");
        let arguments = asked.arguments();
        asked.answer(&arguments[0]).gives([271.0]);
        asked.answer(&arguments[1]).gives([252.0]);
    }
}

#[test]
fn runners_are_found_by_a_ranking_or_by_a_count_that_starts_again() {
    file("Rank,Kuka,Time\n1,ann,4:12\n2,bo,4:25\n3,cy,4:31").asks("which-runner");
    let laps = "Kierros,Time,Kuka\n1,4:31,Ann\n2,4:12,Ann\n3,4:25,Ann\n1,4:30,Bo\n2,4:15,Bo";
    file(laps)
        .asks("which-value")
        .answer("--where Kuka=Ann")
        .gives(THREE);
}

#[test]
fn undated_rows_with_a_proper_name_each_are_several_runners() {
    let table = "Sija,Kuka,Time\n1,Ann Lee,4:12\n2,Bo Ray,4:25\n3,Cy Orr,4:31";
    file(table)
        .asks("which-runner")
        .offering(&["Ann Lee", "Bo Ray", "Cy Orr", "*"]);
}

#[test]
fn distances_that_a_watch_measured_are_offered_together() {
    for header in ["Distance", "distance_km", "dist", "Miles"] {
        let table = format!("{header},Time\n1.02,4:31\n2.5,9:59\n0.99,4:12\n1.0,4:25");
        let asked = file(table).asks("which-value");
        let arguments = asked.arguments();
        assert_eq!(arguments.len(), 3);
        asked.answer(&arguments[0]).gives(THREE);
        asked.answer(&arguments[1]).gives([599.0]);
    }
}
