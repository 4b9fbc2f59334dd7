//! A file's bytes, as text.

use std::borrow::Cow;
use std::str::FromStr;

use crate::error::require;
use crate::text::quoted;
use crate::{Error, Result};

const MAX_MIB: usize = 64;
/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = MAX_MIB << 20;

/// The encoding of a file that has no byte-order mark. It parses from a label such as `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            Error::new(format_args!(
                "{} is not an encoding, such as shift_jis or windows-1252",
                quoted(label)
            ))
        })
    }
}

impl Encoding {
    pub(crate) fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>> {
        require!(bytes.len() <= MAX_FILE_BYTES, "the file is too large: the limit is {MAX_MIB} MiB");
        let (text, _, _) = self.0.decode(bytes);
        let length = text.trim_end_matches('\0').len();
        let text = match text {
            Cow::Borrowed(text) => Cow::Borrowed(&text[..length]),
            Cow::Owned(mut text) => {
                text.truncate(length);
                Cow::Owned(text)
            }
        };
        require!(!text.contains('\0'), "this is not a text file; save it as CSV or plain text, in UTF-8");
        require!(!text.trim().is_empty(), "the file is empty");
        Ok(text)
    }
}
