//! A runner's attempts, from any file that holds them.

mod choice;
mod cstimer;
pub mod dates;
mod json;
mod livesplit;
pub(crate) mod note;
mod order;
mod racetime;
pub(crate) mod record;
pub mod spelling;
mod splits_io;
mod table;

pub use self::note::Note;
pub use self::record::{Clock, History};
use crate::error::refuse;
use crate::sheet::MAX_LINES;
use crate::{Encoding, Result, memory};

/// How to read a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// Where the file has no byte-order mark.
    pub encoding: Encoding,
    /// A sheet's column of times, by header or number.
    pub column: Option<String>,
    /// One runner, puzzle or session, where the file holds several, or `*` for all of them.
    pub select: Option<String>,
}

impl Reading {
    /// The contents decide the format, so that renamed files, pipes and pasted text work.
    pub fn read(&self, bytes: &[u8]) -> Result<History> {
        let (mut history, misfit) = self.encoding.read(bytes, |text| self.read_text(text))?;
        history.notes.splice(..0, misfit.map(|encoding| Note::Undecoded { encoding }));
        Ok(history)
    }

    fn read_text(&self, text: &str) -> Result<History> {
        memory::check(memory_for(text))?;
        let select = self.select.as_deref();
        if text.trim_start().starts_with('<') {
            return Ok(choice::sole(livesplit::read(text)?, select));
        }
        if !json::begins(text) {
            return table::read(text, self.column.as_deref(), select);
        }
        let has_key = |is_it: fn(&str) -> bool| json::has_key(text, is_it);
        if has_key(|key| key == "races")? {
            racetime::read(text, select)
        } else if has_key(|key| cstimer::session_number(key).is_some())? {
            cstimer::read(text, select)
        } else if has_key(|key| matches!(key, "attempts" | "segments" | "_schemaVersion"))? {
            Ok(choice::sole(splits_io::read(text)?, select))
        } else {
            refuse!(
                "this JSON is of an unknown kind; the formats read are LiveSplit's .lss, csTimer's export, \
                 Twisty Timer's export and backup, a racetime.gg user's races, splits.io exchange JSON, \
                 CSV or TSV, and a list of times"
            )
        }
    }
}

/// About the most that reading a text and forecasting from it take. Nearly every run has a number.
fn memory_for(text: &str) -> usize {
    const BYTES_PER_RUN: usize = 220;
    let numbers = text.as_bytes().split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
    BYTES_PER_RUN * numbers.take(MAX_LINES).count()
}
