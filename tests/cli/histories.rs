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
        (b"Runner,Time\nAnna,61\nMax,62\nAnna,63\n", "--select", "anna"),
        (b"61\x95b\n63\x95b\n", "--encoding", "shift_jis"),
    ] {
        assert_refused(RUNS, file, &format!(" with {flag}"));
        assert_eq!(times(&format!("{flag} {value}"), file), [61.0, 63.0]);
    }
    assert_refused(&format!("{RUNS} --encoding klingon"), "61\n", "'klingon' is not an encoding");
}

#[test]
fn what_is_passed_over_is_named_on_standard_error() {
    let ran = run(RUNS, "\"Week\n1\"\nrun;time\n1;60\n2;\n3;-\nTotal;60\n");
    for note in ["line 1: passed over 'Week\\n1'", "line 5: there is no time", "line 7: passed over"] {
        assert!(ran.stderr.contains(&format!("warning: standard input: {note}")), "{}", ran.stderr);
    }
    assert!(ran.stdout.contains("3 attempts, 1 finish"), "{}", ran.stdout);
}

#[test]
fn endless_input_is_cut_off_at_the_limit() {
    assert_refused(RUNS, "9".repeat(65 << 20), "standard input: the file is too large");
}

#[test]
fn failures_lower_every_chance() {
    let for_chance =
        |chance| json_from(&format!("{RUNS} --model empirical --chance {chance}"), "62\nDNF\n-\n60\n61");
    let found: Vec<Value> =
        [0.25, 0.26, 0.75, 0.76].map(|chance| for_chance(chance)["time_for_chance"].take()).into();
    assert_eq!(found, [json!(60.0), json!(61.0), json!(62.0), json!(null)]);
    assert_eq!(["attempts", "finished", "failed"].map(|key| for_chance(0.5)[key].take()), [5, 3, 1]);
}
