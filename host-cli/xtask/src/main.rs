//! The builds that Cargo cannot finish alone. .cargo/config.toml gives each its short command.

mod board;
mod bundle;
mod cargo;
mod page;
mod sentences;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};

const USAGE: &str = "usage: cargo xtask page | hex v1 | hex v2 | microbit [QEMU's options]";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["page"] => deliver("oddsmith.html", &page::build()?),
        ["hex", "v1"] => deliver("oddsmith-microbit-v1.hex", &board::V1.hex()?),
        ["hex", "v2"] => deliver("oddsmith-microbit-v2.hex", &board::V2.hex()?),
        ["microbit", ref options @ ..] => board::boot_v1(options),
        _ => bail!(USAGE),
    }
}

/// The checkout's top folder.
fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("this crate is two folders down")
        .into()
}

/// Writes a finished file where the docs say that it is, and prints its path.
fn deliver(name: &str, text: &str) -> Result<()> {
    let folder = root().join("target");
    let path = folder.join(name);
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(&path, text))
        .with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}", path.display());
    Ok(())
}
