use std::process::Command;

use serde_json::Value;

/// What the command-line program answers.
pub fn host(arguments: &str) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_oddsmith"))
        .args(arguments.split(' '))
        .arg("--json")
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{arguments}: {output:?}"))
}
