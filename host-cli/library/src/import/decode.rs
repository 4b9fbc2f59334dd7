//! A file's bytes, as text.

use std::borrow::Cow;
use std::fmt;
use std::hash::BuildHasher;
use std::str::FromStr;

use rustc_hash::FxBuildHasher;

use crate::message::quoted;
use crate::{Answer, Diagnostic, Input, Result, error, require, say};

const MAX_MIB: usize = 64;
/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = MAX_MIB << 20;

/// What spreadsheets save in, around the world.
const USUAL: [&str; 8] = [
    "windows-1252",
    "shift_jis",
    "windows-1251",
    "windows-1250",
    "gbk",
    "big5",
    "euc-kr",
    "macintosh",
];
const WIDE: [&str; 2] = ["utf-16le", "utf-16be"];
/// An encoding is shown by this many characters.
const SHOWN: usize = 24;

/// The encoding of a file that has no byte-order mark. It parses from a label such as `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// Its name, which parses back to it.
impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.name().to_lowercase())
    }
}

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Diagnostic;

    fn from_str(label: &str) -> Result<Self> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        encoding
            .map(Self)
            .ok_or_else(|| error!("not-an-encoding", text = quoted(label)))
    }
}

impl Encoding {
    /// The text, unless some bytes do not fit the encoding.
    pub(crate) fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>> {
        let (text, encoding, malformed) = self.text(bytes)?;
        // A crash while saving can leave NULs after the text.
        let length = text.trim_end_matches('\0').len();
        require!(!text[..length].trim().is_empty(), "file-empty");
        let name = encoding.name();
        if text[..length].contains('\0') {
            return Err(which(name, bytes, &WIDE).unwrap_or(error!("not-text", name)));
        }
        if malformed {
            return Err(which(name, bytes, &USUAL).unwrap_or(error!("wrong-encoding", name)));
        }
        Ok(match text {
            Cow::Borrowed(text) => Cow::Borrowed(&text[..length]),
            Cow::Owned(mut text) => {
                text.truncate(length);
                Cow::Owned(text)
            }
        })
    }

    /// The text, the encoding that a byte-order mark may have chosen, and whether any bytes did not fit.
    pub(super) fn text(
        self,
        bytes: &[u8],
    ) -> Result<(Cow<'_, str>, &'static encoding_rs::Encoding, bool)> {
        require!(
            bytes.len() <= MAX_FILE_BYTES,
            "file-too-large",
            limit = MAX_MIB
        );
        let decoded = self.0.decode(bytes);
        require!(
            decoded.0.len() <= MAX_FILE_BYTES,
            "file-too-large",
            limit = MAX_MIB
        );
        Ok(decoded)
    }
}

/// The question of which encoding it is, if the bytes fit any of these. Each is shown by what it makes of them.
fn which(name: &str, bytes: &[u8], labels: &[&str]) -> Option<Diagnostic> {
    let mut answers = Vec::new();
    let mut texts = Vec::new();
    for encoding in labels
        .iter()
        .filter_map(|label| label.parse::<Encoding>().ok())
    {
        let Ok((text, used, false)) = encoding.text(bytes) else {
            continue;
        };
        let start = text.find(|c: char| !c.is_ascii()).unwrap_or(0);
        let word = text[..start]
            .trim_end_matches(|c: char| c.is_ascii_alphabetic())
            .len();
        let line = text[word..].lines().next().unwrap_or_default();
        let example: String = line.chars().take(SHOWN).collect();
        // Encodings that give the same text are one answer.
        let hash = FxBuildHasher.hash_one(&text);
        if used == encoding.0
            && !text.trim_end_matches('\0').contains('\0')
            && !texts.contains(&hash)
        {
            texts.push(hash);
            let label = say!(
                "answer-encoding",
                name = used.name(),
                example = quoted(&example)
            );
            answers.push(Answer::new(label, Input::Encoding, encoding));
        }
    }
    (!answers.is_empty()).then(|| error!("which-encoding", name).asking(answers))
}
