//! The JSON that release 5375044 gave for every command and option. Keys may be added, and only
//! forecasts, wording and the choice among ties may change.

use serde::Deserialize;
use serde_json::Value;

use crate::run::json_from;

#[derive(Deserialize)]
struct Recorded {
    arguments: String,
    #[serde(default)]
    input: String,
    /// Keys, such as `reply.declare`, that keep their type but not their value.
    #[serde(default)]
    may_change: Vec<String>,
    json: Value,
}

impl Recorded {
    /// The first key at which `given` breaks the promise of `old`.
    fn broken_key(&self, key: &str, old: &Value, given: &Value) -> Option<String> {
        let is_free = self.may_change.iter().any(|free| key == free || key.starts_with(&format!("{free}.")));
        let holds = match (old, given) {
            (Value::Object(old), Value::Object(given)) => {
                return old.iter().find_map(|(name, old)| {
                    let key = if key.is_empty() { name.clone() } else { format!("{key}.{name}") };
                    given.get(name).map_or(Some(key.clone()), |given| self.broken_key(&key, old, given))
                });
            }
            (Value::Array(old), Value::Array(given)) if is_free || old.len() == given.len() => {
                return old.iter().zip(given).find_map(|(old, given)| self.broken_key(key, old, given));
            }
            _ if is_free => std::mem::discriminant(old) == std::mem::discriminant(given),
            // A mix is pinned down only as far as its gap of 1e-9 allows.
            (Value::Number(old), Value::Number(given)) if old.is_f64() => {
                let tolerance = if key.ends_with("probability") { 1e-6 } else { 1e-9 };
                (old.as_f64().unwrap() - given.as_f64().unwrap()).abs() <= tolerance
            }
            _ => old == given,
        };
        (!holds).then(|| key.into())
    }
}

fn recorded() -> impl Iterator<Item = Recorded> {
    include_str!("../released/commands.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn every_recorded_answer_still_holds() {
    let broken = recorded().filter_map(|record| {
        let given = json_from(&record.arguments, &record.input);
        Some(format!("{}: {}", record.arguments, record.broken_key("", &record.json, &given)?))
    });
    assert_eq!(broken.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_changed_value_or_a_lost_key_is_noticed() {
    let record = recorded().find(|record| record.arguments == "guess 10").unwrap();
    let broken = |change: fn(&mut Value)| {
        let mut given = record.json.clone();
        change(&mut given);
        record.broken_key("", &record.json, &given)
    };
    assert_eq!(broken(|json| json["added"] = 1.into()), None);
    assert_eq!(broken(|json| json["worst_path"][1] = 8.into()).unwrap(), "worst_path");
    assert_eq!(broken(|json| _ = json.as_object_mut().unwrap().remove("method")).unwrap(), "method");
}
