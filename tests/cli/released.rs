//! What the docs of release 0.2.0 promise of the command: every flag, and every JSON key.
//!
//! tests/released/commands.jsonl has that release's answers. Keys may be added. Forecasts, wording
//! and the choice among ties may change, so a pattern such as `"<number>"` stands in their place.

use std::fs::{self, File};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::run::{command, scratch};

#[derive(Deserialize)]
struct Recorded {
    /// They are parted by spaces.
    arguments: String,
    /// One more, which holds spaces of its own.
    last_argument: Option<String>,
    #[serde(default)]
    input: String,
    #[serde(flatten)]
    output: Output,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Output {
    Json(Value),
    Csv(String),
}

/// The first key, such as `.reply.declare`, at which `given` breaks the promise of `old`.
fn broken_key(key: &str, old: &Value, given: &Value) -> Option<String> {
    let holds = match (old, given) {
        (Value::Object(old), Value::Array(given))
            if old.contains_key("<one or more>") && !given.is_empty() =>
        {
            return given
                .iter()
                .find_map(|given| broken_key(key, &old["<one or more>"], given));
        }
        (Value::Object(old), Value::Object(given)) => {
            return old.iter().find_map(|(name, old)| {
                let key = format!("{key}.{name}");
                given
                    .get(name)
                    .map_or(Some(key.clone()), |given| broken_key(&key, old, given))
            });
        }
        (Value::Array(old), Value::Array(given)) if old.len() == given.len() => {
            return old
                .iter()
                .zip(given)
                .find_map(|(old, given)| broken_key(key, old, given));
        }
        (Value::String(pattern), _) => match pattern.as_str() {
            "<number>" => given.is_number(),
            "<number or null>" => given.is_number() || given.is_null(),
            "<text>" => given.as_str().is_some_and(|text| !text.is_empty()),
            "<list>" => given.is_array(),
            "<anything>" => true,
            _ => old == given,
        },
        (Value::Number(old), Value::Number(given)) if old.is_f64() => {
            // A mix is pinned down only as far as its gap of 1e-9 allows, and bounds only to their width.
            let is_rough = ["probability", "log10_lower", "log10_upper"]
                .iter()
                .any(|end| key.ends_with(end));
            (old.as_f64().unwrap() - given.as_f64().unwrap()).abs()
                <= if is_rough { 1e-6 } else { 1e-8 }
        }
        _ => old == given,
    };
    (!holds).then(|| key.into())
}

impl Recorded {
    /// Runs the command, and says what it no longer gives.
    fn check(&self) -> Result<(), String> {
        let figure = scratch("released.svg");
        fs::remove_file(&figure).ok();
        let input = scratch("released-input");
        fs::write(&input, &self.input).unwrap();

        let mut command = command(&self.arguments);
        command.args(&self.last_argument);
        if matches!(self.output, Output::Json(_)) {
            command.arg("--json");
        }
        let ran = command.stdin(File::open(input).unwrap()).output().unwrap();
        if !ran.status.success() {
            return Err(String::from_utf8_lossy(&ran.stderr).into());
        }
        if figure.exists() != self.arguments.contains("--plot") {
            return Err("the figure".into());
        }
        match &self.output {
            Output::Json(old) => {
                let given = serde_json::from_slice(&ran.stdout).unwrap();
                broken_key("", old, &given).map_or(Ok(()), Err)
            }
            Output::Csv(old) if old.as_bytes() == ran.stdout => Ok(()),
            Output::Csv(_) => Err("the CSV".into()),
        }
    }
}

#[test]
fn every_recorded_answer_still_holds() {
    let mut broken = Vec::new();
    for line in include_str!("../released/commands.jsonl").lines() {
        let recorded: Recorded = serde_json::from_str(line).unwrap();
        if let Err(fault) = recorded.check() {
            broken.push(format!(
                "{} on {:?}: {fault}",
                recorded.arguments, recorded.input
            ));
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn a_changed_value_a_lost_key_and_an_emptied_list_are_noticed() {
    let old = json!({"path": [7, 9], "mix": {"<one or more>": {"declare": "<number>"}}});
    let broken = |path: Value, mix: Value| broken_key("", &old, &json!({"path": path, "mix": mix}));
    assert_eq!(
        broken(
            json!([7, 9]),
            json!([{"declare": 1}, {"declare": 2.5, "added": 1}])
        ),
        None
    );
    assert_eq!(
        broken(json!([7, 8]), json!([{"declare": 1}])).unwrap(),
        ".path"
    );
    assert_eq!(broken(json!([]), json!([{"declare": 1}])).unwrap(), ".path");
    assert_eq!(broken(json!([7, 9]), json!([])).unwrap(), ".mix");
    assert_eq!(
        broken(json!([7, 9]), json!([{"declare": 1}, {}])).unwrap(),
        ".mix.declare"
    );
    assert_eq!(
        broken(json!([7, 9]), json!([{"declare": "1"}])).unwrap(),
        ".mix.declare"
    );
}
