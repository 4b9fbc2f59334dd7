//! csTimer's export, and JSON of other kinds.

use crate::read::{THREE, file};
use serde_json::{Value, json};

fn solves() -> Value {
    json!([
        [[0, 271_000], "R U", "", 1_772_388_000],
        [
            [2000, 250_000, 90_000, 30_000],
            "F2",
            "two phases",
            1_772_474_400,
            ["R@0 U@120", "333"]
        ],
        [[-1, 6120], "L", "", 1_772_474_460],
        [[0, 265_000], "D", "", 1_772_474_520],
    ])
}

fn export(second: &Value, names: &Value) -> Value {
    json!({"session1": [], "session2": second, "session10": solves(), "properties": {"sessionData": names.to_string()}})
}

#[test]
fn cstimer_s_only_session_with_solves_is_read() {
    let export = export(&json!([]), &json!({}));
    file(export.to_string()).gives(THREE).failed(1).quietly();
    file(format!("{export:#}"))
        .since("2026-03-02")
        .gives(&THREE[1..]);
    // Old exports hold strings of JSON, and no dates.
    let old = json!({"session1": "[[[0,61000],\"R\",\"\"],[[2000,60000],\"U\",\"\"]]", "session2": "[]", "properties": "{}"});
    file(old.to_string()).gives([61.0, 62.0]).quietly();
    file(r#"{"session1": [[[0, 62000], "", "", 9], [[0, 61000], "", "", 5]], "properties": 7}"#)
        .gives([61.0, 62.0]);
    file(r#"{"session1": [], "session2": [ ]}"#).is_refused("cstimer-empty");
}

#[test]
fn cstimer_s_sessions_are_selected_by_name() {
    let small = json!([[[0, 4100], "R", "", 1_772_388_000]]);
    let named = export(
        &small,
        &json!({"1": {"name": "unused"}, "2": {"name": 222}, "10": {"name": "Main"}}),
    )
    .to_string();
    file(&named)
        .asks("several-histories")
        .offering(&["222", "Main", "*"]);
    file(&named).select("222").gives([4.1]);
    file(&named).select("MAIN").gives(THREE);
    file(&named).select("session10").gives(THREE);
    file(export(&small, &json!(null)).to_string())
        .asks("several-histories")
        .offering(&["2", "10", "*"]);

    let twins = export(
        &small,
        &json!({"2": {"name": "3x3"}, "10": {"name": "3x3"}}),
    )
    .to_string();
    file(&twins)
        .select("3x3")
        .asks("several-histories")
        .offering(&["session2 (3x3)", "session10 (3x3)", "*"]);
    file(&twins).select("session10 (3x3)").gives(THREE);
}

#[test]
fn a_fault_refuses_only_its_own_session() {
    for (solve, cause) in [
        (json!([[0, 0]]), "time-zero"),
        (json!([[-2, 100]]), "not-a-solve"),
        (json!(5), "json-unexpected"),
    ] {
        let broken = export(&json!([[[0, 4100]], solve]), &json!({})).to_string();
        file(&broken).select("10").gives(THREE);
        file(&broken).select("2").is_refused(cause);
    }
}

#[test]
fn other_json_is_told_what_is_read() {
    for text in [
        r#"{"name": 1}"#,
        r#"{"sessions": [], "solves": []}"#,
        r#"[{"time": 61}]"#,
        "[[61, 62]]",
    ] {
        let message = file(text).is_refused("unknown-json").to_string();
        assert!(
            ["LiveSplit", "csTimer", "Twisty Timer", "racetime.gg", "CSV"]
                .iter()
                .all(|name| message.contains(name))
        );
    }
    file("{\"session1\": [\n[[0, 61").is_refused("json-damaged");
}

#[test]
fn a_session_that_is_not_of_times_is_refused_as_what_it_is() {
    for (event, cause) in [("333fm", "cstimer-moves"), ("r3ni", "cstimer-multi-blind")] {
        let text = export(
            &json!([[[0, 31_000]]]),
            &json!({"2": {"opt": {"scrType": event}}}),
        )
        .to_string();
        file(&text).select("2").is_refused(cause);
        file(&text).select("10").gives(THREE);
    }
}

#[test]
fn an_unnamed_session_goes_by_the_number_that_cstimer_shows() {
    let text = export(
        &json!([[[0, 4100]]]),
        &json!({"2": {"rank": 7}, "10": {"name": "", "rank": 2}}),
    )
    .to_string();
    file(&text).select("2").gives(THREE);
    file(&text).select("session2").gives([4.1]);
}

#[test]
fn two_exports_in_one_file_are_refused() {
    let one = export(&json!([]), &json!({}));
    file(format!("{one}\n{one}")).is_refused("cstimer-twice");
}
