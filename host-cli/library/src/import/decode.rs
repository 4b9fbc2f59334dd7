//! A file's bytes, as text.

use std::borrow::Cow;
use std::str::FromStr;

use crate::message::quoted;
use crate::{Diagnostic, Input, Result, error, require};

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
        let (name, setting) = (encoding.name(), Input::Encoding);
        require!(!text[..length].trim().is_empty(), "file-empty");
        require!(!text[..length].contains('\0'), "not-text", name, setting);
        require!(!malformed, "wrong-encoding", name, setting);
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
