//! Strings of croaks, as people type and save them.

use oddsmith_core::frog::{Croak, EULER_CROAKS, MAX_CROAKS};

use crate::error::{refuse, require};
use crate::memory::filled;
use crate::text::quoted;
use crate::{Encoding, Error, Result};

/// What a sheet or a program's list puts between its items.
const PUNCTUATION: [char; 7] = [',', ';', '|', '"', '\'', '[', ']'];
const NO_CROAKS: &str = "there are no croaks; give letters P and N, such as PPNPN";

/// From one croak to [`MAX_CROAKS`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Croaks(Vec<Croak>);

impl Croaks {
    /// The string of Project Euler's problem 329.
    pub fn euler() -> Self {
        Self(EULER_CROAKS.into())
    }

    /// Letters P and N in either case, with any spaces or a list's punctuation between them.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        require!(!bytes.trim_ascii().is_empty(), "{NO_CROAKS}");
        // Croaks have no encoding to choose, so a refusal drops that cure.
        Encoding::default().read(bytes, Self::parse).map(|(croaks, _)| croaks).map_err(Error::new)
    }

    /// The croaks, in order.
    pub fn as_slice(&self) -> &[Croak] {
        &self.0
    }

    fn parse(text: &str) -> Result<Self> {
        let (mut count, mut line) = (0, 1);
        for letter in text.chars() {
            match Croak::try_from(letter) {
                Ok(_) => count += 1,
                Err(_) if letter == '\n' => line += 1,
                Err(_) if letter.is_whitespace() || PUNCTUATION.contains(&letter) => {}
                Err(_) => refuse!(
                    "line {line}: croak {} is {}; use only the letters P and N, with spaces or commas",
                    count + 1,
                    quoted(&letter.to_string())
                ),
            }
        }
        require!(count > 0, "{NO_CROAKS}");
        require!(count <= MAX_CROAKS, "there are too many croaks: the limit is {MAX_CROAKS}");
        let mut croaks = filled(count, Croak::P)?;
        let letters = text.chars().filter_map(|letter| Croak::try_from(letter).ok());
        croaks.iter_mut().zip(letters).for_each(|(slot, croak)| *slot = croak);
        Ok(Self(croaks))
    }
}
