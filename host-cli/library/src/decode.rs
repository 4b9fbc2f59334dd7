//! A file's bytes, as text.

use std::str::FromStr;

use crate::error::require;
use crate::text::quoted;
use crate::{Cure, Error, Result, Setting};

const MAX_MIB: usize = 64;
/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = MAX_MIB << 20;

pub(crate) const NAME_THE_ENCODING: Cure =
    Setting::Encoding.to("name its encoding, such as shift_jis or windows-1252,");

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
    /// What `reader` makes of the text, and the encoding's name if some bytes did not fit it.
    pub(crate) fn read<T>(
        self,
        bytes: &[u8],
        reader: impl FnOnce(&str) -> Result<T>,
    ) -> Result<(T, Option<&'static str>)> {
        check_size(bytes.len())?;
        let (text, encoding, malformed) = self.0.decode(bytes);
        // A crash while saving can leave NULs after the text.
        let text = text.trim_end_matches('\0');
        require!(!text.trim().is_empty(), "the file is empty");
        require!(
            !text.contains('\0'),
            cure: Setting::Encoding.to("save it as CSV in UTF-8, or name another encoding"),
            "this is not a text file in {}, since it holds NUL characters",
            encoding.name()
        );
        // A refusal that has a cure and shows no garbled text stands on its own.
        let is_garbled = |error: &Error| error.cure().is_none() || error.to_string().contains('\u{fffd}');
        match check_size(text.len()).and_then(|()| reader(text)) {
            Err(error) if malformed && is_garbled(&error) => Err(error
                .at(format_args!("the file's encoding is not {}", encoding.name()))
                .cured_by(NAME_THE_ENCODING)),
            read => Ok((read?, malformed.then(|| encoding.name()))),
        }
    }
}

fn check_size(bytes: usize) -> Result<()> {
    require!(bytes <= MAX_FILE_BYTES, "the file is too large: the limit is {MAX_MIB} MiB");
    Ok(())
}
