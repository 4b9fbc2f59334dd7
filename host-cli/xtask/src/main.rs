//! The builds that Cargo cannot finish alone. .cargo/config.toml gives each its short command.

mod board;
mod bundle;
mod cargo;
mod flash;
mod packing;
mod page;
mod sentences;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::board::{BOARDS, Board};

const USAGE: &str = "usage: cargo xtask page | files | file BOARD | boot BOARD [QEMU's options] | flash BOARD [probe-rs's options]";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["page"] => deliver("oddsmith.html", page::build()?.as_bytes()),
        ["files"] => BOARDS.iter().try_for_each(deliver_file),
        ["file", name] => deliver_file(Board::named(name)?),
        ["boot", name, ref options @ ..] => Board::named(name)?.boot(options),
        ["flash", name, ref options @ ..] => Board::named(name)?.flash(options),
        _ => bail!(USAGE),
    }
}

fn deliver_file(board: &Board) -> Result<()> {
    deliver(&board.file_name(), &board.file()?)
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
fn deliver(name: &str, contents: &[u8]) -> Result<()> {
    let folder = root().join("target");
    let path = folder.join(name);
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(&path, contents))
        .with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}", path.display());
    Ok(())
}
