//! A runner's attempts, from any file that holds them.

pub mod dates;
mod livesplit;
mod note;
pub(crate) mod record;
pub mod spelling;
mod splits_io;
mod table;
mod units;

pub use self::note::Note;
pub use self::record::{Clock, History};
use crate::{Encoding, Result};

/// How to read a file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reading {
    /// Where the file has no byte-order mark.
    pub encoding: Encoding,
    /// A sheet's column of times, by header or number.
    pub column: Option<String>,
    /// One runner, puzzle or session, where the file holds several.
    pub select: Option<String>,
}

impl Reading {
    /// The contents decide the format, so that renamed files and pipes work.
    pub fn read(&self, bytes: &[u8]) -> Result<History> {
        let text = self.encoding.decode(bytes)?;
        match text.trim_start().as_bytes() {
            [b'<', ..] => livesplit::read(&text),
            [b'{', ..] => splits_io::read(&text),
            _ => table::read(&text, self.column.as_deref()),
        }
    }
}
