//! Bytes as text that a page can hold. `embedded` in script/dom.js is the other side.

use std::io::Write;
use std::num::NonZeroU64;

use anyhow::{Context, Result};
use zopfli::{BlockType, Format, GzipEncoder, Options};

/// A browser replaces the first, tools rewrite the line ends, and the last could end the element.
const RESERVED: [u8; 4] = [0, b'\n', b'\r', b'<'];
/// The first of the letters that stand for a reserved septet and the septet after it.
const FIRST_PAIR: u32 = 0x100;

/// Zopfli packs over 4% tighter than the best gzip.
pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    // More rounds than these gain little.
    let options = Options {
        iteration_count: NonZeroU64::new(4).context("no rounds")?,
        ..Options::default()
    };
    let mut packed = Vec::new();
    zopfli::compress(options, Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}

/// The same format with no compression, which takes no time.
pub fn stored(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzipEncoder::new(Options::default(), BlockType::Uncompressed, Vec::new())?;
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// Seven bits in each byte of UTF-8, where base64 has six.
///
/// Each septet is that character of ASCII. A reserved one shares a letter of two bytes with the next
/// septet, so it costs nothing more. Zeros fill up the end, so a reader must know how many bytes to expect.
pub fn as_text(bytes: &[u8]) -> String {
    let mut septets = septets(bytes).into_iter();
    let mut text = String::new();
    while let Some(septet) = septets.next() {
        let Some(place) = RESERVED.iter().position(|&reserved| reserved == septet) else {
            text.push(septet.into());
            continue;
        };
        let next = u32::from(septets.next().unwrap_or(0));
        text.extend(char::from_u32(FIRST_PAIR + 128 * place as u32 + next));
    }
    text
}

/// The bits in groups of seven, the highest first.
fn septets(bytes: &[u8]) -> Vec<u8> {
    let mut septets = Vec::new();
    let mut bits = 0_u16;
    let mut count = 0;
    for &byte in bytes {
        bits = bits << 8 | u16::from(byte);
        count += 8;
        while count >= 7 {
            count -= 7;
            septets.push((bits >> count) as u8 & 127);
        }
    }
    if count > 0 {
        septets.push((bits << (7 - count)) as u8 & 127);
    }
    septets
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads the text back through a string of binary digits.
    fn read(text: &str, length: usize) -> Vec<u8> {
        let mut digits = String::new();
        for code in text.chars().map(u32::from) {
            if let Some(pair) = code.checked_sub(FIRST_PAIR) {
                digits += &format!("{:07b}", RESERVED[pair as usize / 128]);
            }
            digits += &format!("{:07b}", code % 128);
        }
        let byte = |index| u8::from_str_radix(&digits[8 * index..][..8], 2).unwrap();
        (0..length).map(byte).collect()
    }

    #[test]
    fn any_bytes_come_back_from_a_text_that_is_a_seventh_longer() {
        for length in 0..16 {
            for first in 0..=u8::MAX {
                for stride in [0, 1, 60, 151] {
                    let byte = |index: u8| first.wrapping_add(index.wrapping_mul(stride));
                    let bytes: Vec<_> = (0..length).map(byte).collect();
                    let text = as_text(&bytes);
                    assert_eq!(read(&text, bytes.len()), bytes);
                    assert!(!text.contains(['\0', '\n', '\r', '<']));
                    assert!(text.len() <= (8 * bytes.len()).div_ceil(7) + 1);
                }
            }
        }
    }
}
