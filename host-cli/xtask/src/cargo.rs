//! Asks Cargo for a build for another target.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Runs `cargo build` with these arguments and environment variables, and returns the file that it made for the crate or example
/// `name`. Cargo says where that is, so any target folder works.
pub fn build(
    name: &str,
    target: &str,
    arguments: &[&str],
    variables: &[(&str, String)],
) -> Result<PathBuf> {
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .envs(variables.iter().cloned())
        .current_dir(crate::root())
        .args([
            "build",
            "--locked",
            "--message-format=json-render-diagnostics",
            "--target",
            target,
        ])
        .args(arguments)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "{name} did not build; if Rust lacks the target, run `rustup target add {target}`"
    );
    let mut messages = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<Value>()
        .flatten();
    let artifact = messages.find(|message| {
        message["reason"] == "compiler-artifact" && message["target"]["name"] == name
    });
    artifact
        .and_then(|artifact| artifact["filenames"][0].as_str().map(PathBuf::from))
        .context("cargo named no file")
}
