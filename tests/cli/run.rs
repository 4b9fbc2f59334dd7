//! Runs the program from the repository's root.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use quick_xml::events::Event;
use serde_json::Value;

pub struct Ran {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Words are split at spaces, and `@name` stands for a scratch file.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
    let words = arguments
        .split_whitespace()
        .map(|word| word.strip_prefix('@').map_or(word.into(), scratch));
    command
        .current_dir(root())
        .args(words)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command(arguments).spawn().unwrap();
    // The program may refuse before it has read everything.
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(
        !stderr.contains("panicked") && output.status.code().is_some(),
        "{arguments}: {stderr}"
    );
    assert!(
        !stdout.contains('\x1b') && !stderr.contains('\x1b'),
        "{arguments} wrote an escape to a pipe"
    );
    Ran {
        succeeded: output.status.success(),
        stdout,
        stderr,
    }
}

pub fn text(arguments: &str) -> String {
    let ran = run(arguments, "");
    assert!(ran.succeeded, "{arguments}: {}", ran.stderr);
    ran.stdout
}

pub fn json_from(arguments: &str, input: impl AsRef<[u8]>) -> Value {
    let ran = run(&format!("--json {arguments}"), &input);
    assert!(
        ran.succeeded,
        "{arguments} on {:?}: {}",
        String::from_utf8_lossy(input.as_ref()),
        ran.stderr
    );
    serde_json::from_str(&ran.stdout).unwrap()
}

pub fn json(arguments: &str) -> Value {
    json_from(arguments, "")
}

pub fn number(value: &Value) -> f64 {
    value
        .as_f64()
        .unwrap_or_else(|| panic!("{value} is no number"))
}

pub fn numbers(value: &Value) -> Vec<f64> {
    value.as_array().unwrap().iter().map(number).collect()
}

#[track_caller]
pub fn assert_near(value: &Value, expected: f64, tolerance: f64) {
    assert!(
        (number(value) - expected).abs() <= tolerance,
        "{value} is not {expected}"
    );
}

/// A failure with nothing on standard output, and one message that holds `cause`.
#[track_caller]
pub fn assert_refused(arguments: &str, input: impl AsRef<[u8]>, cause: &str) {
    let Ran {
        succeeded,
        stdout,
        stderr,
    } = run(arguments, input);
    assert!(!succeeded && stdout.is_empty(), "{arguments} gave {stdout}");
    assert!(
        stderr.matches("error:").count() == 1 && stderr.contains(cause),
        "{arguments}: {stderr} lacks {cause}"
    );
}

/// The command's figure, which must be well-formed, small, and free of broken numbers.
pub fn figure(name: &str, arguments: &str) -> String {
    text(&format!("{arguments} --plot @{name}.svg"));
    let svg = fs::read_to_string(scratch(&format!("{name}.svg"))).unwrap();
    let mut reader = quick_xml::Reader::from_str(&svg);
    while reader.read_event().unwrap() != Event::Eof {}
    assert!(
        svg.ends_with("</svg>\n")
            && svg.len() < 2 << 20
            && !svg.contains("NaN")
            && !svg.contains("inf"),
        "{arguments}"
    );
    svg
}
