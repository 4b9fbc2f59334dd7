//! Several runners, puzzles or sessions in one table.

use oddsmith_library::Input;

use crate::read::{THREE, file, forms};

#[test]
fn several_are_refused_by_name_until_one_is_selected() {
    for (header, one, other) in [
        ("Runner", "Max", "Anna"),
        ("Player name", "Min", "Max"),
        ("Name", "Zoë", "Zoe B"),
        ("Entrant", "ann#1234", "anna#1"),
        ("Läufer", "Jörg", "Max"),
        ("名前", "太郎", "花子"),
        ("Puzzle", "333", "222"),
        ("Event", "100 m", "200 m"),
        ("Category", "Any%", "100%"),
        ("Kategorie", "Any%", "Any% NMG"),
        ("Session", "1", "2"),
        ("session_id", "a", "b"),
        ("Split", "Forest", "Castle"),
    ] {
        let table =
            format!("{header},Time\n{one},4:31\n{other},9:59\n{one},4:12\n,4:25\n{other},oops");
        file(table.replace("oops", "9:58")).needs(Input::Select, &format!("'{one}', '{other}'"));
        forms(&table)
            .into_iter()
            .for_each(|form| drop(form.select(one).gives(THREE).quietly()));
        file(&table).select("Nobody").needs(
            Input::Select,
            &format!("nothing is named 'Nobody'; the file holds '{one}', '{other}'"),
        );
    }
}

#[test]
fn one_name_in_several_spellings_is_one() {
    file("Runner,Time\nZoë A,4:31\nZOË\u{a0}A ,4:12\nZoe\u{308} A,4:25")
        .gives(THREE)
        .quietly();
}

#[test]
fn a_ditto_repeats_the_name_above() {
    file("Runner,Time\nAnn,4:31\n〃,4:12\nditto,4:25\nBo,9:59\n〃,9:58")
        .select("Ann")
        .gives(THREE);
}

#[test]
fn a_selection_narrows_until_one_is_left() {
    let table = "Puzzle;Category;Time\n333;Main;4:31\n333;OH, fast;9:59\n222;Main;1:00\n333;Main;4:12\n333;Main;4:25";
    file(table).needs(
        Input::Select,
        "several histories: '333 / Main', '333 / OH, fast', '222 / Main'",
    );
    file(table).select("333").needs(
        Input::Select,
        "several histories: '333 / Main', '333 / OH, fast'",
    );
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
fn words_that_may_be_names_are_refused_until_one_is_selected() {
    for table in [
        "Max,4:31\nMax,4:12\nAnna,9:59\nMax,4:25",
        "Kuka,Time\nMax,4:31\nMax,4:12\nAnna,9:59\nMax,4:25",
    ] {
        file(table).needs(Input::Select, "'Max', 'Anna'");
        file(table).select("*").gives([271.0, 252.0, 599.0, 265.0]);
        file(table).select("max").gives(THREE).quietly();
    }
    file("4:31\n4:12\n")
        .select("Max")
        .is_refused("no runner, puzzle or session in the file is named 'Max'");
}

#[test]
fn a_long_list_of_names_is_cut_short() {
    let rows: String = (0..500)
        .map(|number| format!("runner {number},60\n"))
        .collect();
    file(format!("Name,Time\n{rows}")).needs(Input::Select, "'runner 29' and more");
    file(format!("Name,Time\n{rows}"))
        .select("runner 499")
        .gives([60.0]);
}

#[test]
fn one_runner_is_chosen_across_events() {
    let table = "Event,Athlete,Time\nLake,Ann,4:31\nLake,Bo,9:59\nHill,Ann,4:12\nLake,Ann,4:25";
    file(table)
        .select("Ann")
        .needs(Input::Select, "'Lake / Ann', 'Hill / Ann'");
    for name in ["Ann / *", "* / ann", "ann/*"] {
        file(table).select(name).gives(THREE);
    }
    file(table).select("Lake / *").gives([271.0, 599.0, 265.0]);
}

#[test]
fn each_name_is_accepted_as_the_refusal_quoted_it() {
    let long = "A name that goes on ".repeat(8);
    for (one, other) in [
        ("Any% / NG+;Ann", "Any%;Bo"),
        ("1;2", "2;1"),
        ("a;ann", "a;ann#2"),
        ("a;", "b;Bo, Jr."),
        ("a;\"two\nlines\"", "a;O'Neil"),
        (&format!("a;{long}"), "b;Bo"),
    ] {
        let table = format!("Category;Runner;Time\n{one};4:31\n{other};4:12");
        let refusal = file(&table).is_refused("several histories: ").to_string();
        let names = refusal
            .split_once(": ")
            .unwrap()
            .1
            .rsplit_once("; choose")
            .unwrap()
            .0;
        let (first, second) = names.split_once("', '").unwrap();
        file(&table).select(&first[1..]).gives([271.0]);
        file(&table).select(&format!("'{second}")).gives([252.0]);
    }
}
