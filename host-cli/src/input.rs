//! Users' files. They are only ever read.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use oddsmith_library::import::MAX_FILE_BYTES;
use oddsmith_library::message::plain;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call a file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        "standard input".into()
    } else {
        plain(&path.to_string_lossy())
    }
}

/// A file's bytes: all of them, or one more than the library takes.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let source: Box<dyn Read> = if is_stdin(path) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source
            .take(MAX_FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map(|_| bytes)
    };
    read().with_context(|| name(path))
}
