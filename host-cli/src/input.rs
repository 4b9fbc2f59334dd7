//! Users' files, as text. They are only ever read.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::output::plain;

pub const MAX_MIB: u64 = 64;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call a file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { plain(&path.to_string_lossy()) }
}

/// A file as UTF-8, whichever byte-order mark it has.
pub fn open(path: &Path) -> Result<impl Read + use<>> {
    let bytes: Box<dyn Read> =
        if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    Ok(DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes))
}

pub fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    open(path)?.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(!bytes.contains(&0), "this is not a text file; save it as CSV or plain text, in UTF-8");
    ensure!(bytes.len() as u64 <= MAX_MIB << 20, "the file is too large: the limit is {MAX_MIB} MiB");
    let text = String::from_utf8(bytes)?;
    ensure!(!text.trim().is_empty(), "the file is empty");
    Ok(text)
}
