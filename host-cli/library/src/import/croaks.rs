//! Strings of croaks, as people type and save them.

use oddsmith_core::frog::Croak;

use super::Encoding;
use crate::memory::filled;
use crate::message::quoted;
use crate::parse::keyboard::narrowed;
use crate::{Result, error, require};

/// What a sheet or a program's list puts between its items.
const PUNCTUATION: [char; 7] = [',', ';', '|', '"', '\'', '[', ']'];

/// Reads letters P and N in either case, with any spaces or a list's punctuation between them.
pub fn croaks(bytes: &[u8]) -> Result<Vec<Croak>> {
    let text = Encoding::default().text(bytes)?.0;
    let text = narrowed(text.trim_end_matches('\0'));
    let (mut count, mut line) = (0_usize, 1);
    for letter in text.chars() {
        match Croak::try_from(letter) {
            Ok(_) => count += 1,
            Err(_) if letter == '\n' => line += 1,
            Err(_) if letter.is_whitespace() || PUNCTUATION.contains(&letter) => {}
            Err(_) => {
                return Err(error!(
                    "not-a-croak",
                    number = count + 1,
                    text = quoted(&letter.to_string())
                )
                .at_line(line));
            }
        }
    }
    require!(count > 0, "no-croaks");
    let mut croaks = filled(count, Croak::P)?;
    let letters = text
        .chars()
        .filter_map(|letter| Croak::try_from(letter).ok());
    for (slot, croak) in croaks.iter_mut().zip(letters) {
        *slot = croak;
    }
    Ok(croaks)
}
