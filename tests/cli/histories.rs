//! What only a process shows of the readers. Every history here is made up.

use serde_json::{Value, json};

use crate::run::{assert_refused, json_from, numbers, run};

const RUNS: &str = "armageddon runs -";

fn times(options: &str, file: impl AsRef<[u8]>) -> Vec<f64> {
    numbers(&json_from(&format!("{RUNS} {options}"), file)["times"])
}

#[test]
fn a_refusal_names_the_flag_that_cures_it() {
    for (file, flag, value) in [
        (&b"A,B\n61,62\n63,64\n"[..], "--column", "a"),
        (
            b"Runner,Time\nAnna,61\nMax,62\nAnna,63\n",
            "--select",
            "anna",
        ),
        (b"61000\n63000\n", "--unit", "ms"),
        (b"61\x95b\n63\x95b\n", "--encoding", "shift_jis"),
    ] {
        assert_refused(RUNS, file, flag);
        assert_eq!(times(&format!("{flag} {value}"), file), [61.0, 63.0]);
    }
    assert_refused(
        &format!("{RUNS} --encoding klingon"),
        "61\n",
        "'klingon' is not an encoding",
    );
}

#[test]
fn the_plan_is_shown_and_a_summary_is_named_on_standard_error() {
    let ran = run(
        RUNS,
        "Week 1\nrun;time;status\n3;60;done\n2;;DNF\n1;-;\nTotal;60;\n",
    );
    assert!(
        ran.stderr
            .contains("warning: standard input: line 6: passed over 'Total'"),
        "{}",
        ran.stderr
    );
    let words = ran.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in [
        "3 attempts, 1 finish",
        "in 'time', with bare numbers as seconds",
        "By 'run'",
        "marked in 'status'",
    ] {
        assert!(words.contains(part), "{}", ran.stdout);
    }
}

#[test]
fn each_runner_has_a_unit() {
    let advise = |options: &str| {
        let mut advice = json_from(&format!("armageddon advise --times {options}"), "");
        let readings = ["reading", "rival_reading"].map(|key| advice[key].take().to_string());
        (advice, readings.concat())
    };
    let (in_seconds, _) = advise("14.21 15 --rival-times 13.87 16");
    assert_eq!(
        advise("14210 15000 --unit ms --rival-times 13870 16000"),
        (
            in_seconds.clone(),
            r#"["--unit","ms"]["--unit","ms"]"#.into()
        )
    );
    assert_eq!(
        advise("14210 15000 --unit ms --rival-times 1387 1600 --rival-unit cs"),
        (in_seconds, r#"["--unit","ms"]["--unit","cs"]"#.into())
    );
    assert_refused(
        "armageddon advise --times 14210 --unit ms --rival-times 13.87",
        "",
        "--rival-unit",
    );
    assert_refused(
        &format!("{RUNS} --unit jiffies"),
        "61\n",
        "'jiffies' is not a unit",
    );
}

#[test]
fn endless_input_is_cut_off_at_the_limit() {
    assert_refused(
        RUNS,
        "9".repeat(65 << 20),
        "standard input: the file is too large",
    );
}

#[test]
fn failures_lower_every_chance() {
    let for_chance = |chance| {
        json_from(
            &format!("{RUNS} --model empirical --chance {chance}"),
            "62\nDNF\n-\n60\n61",
        )
    };
    let found: Vec<Value> = [0.25, 0.26, 0.75, 0.76]
        .map(|chance| for_chance(chance)["time_for_chance"].take())
        .into();
    assert_eq!(found, [json!(60.0), json!(61.0), json!(62.0), json!(null)]);
    assert_eq!(
        ["attempts", "finished", "failed"].map(|key| for_chance(0.5)[key].take()),
        [5, 3, 1]
    );
}
