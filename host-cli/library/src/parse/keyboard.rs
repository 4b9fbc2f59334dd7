//! What a Japanese keyboard types in the place of ASCII. Every parser of a value starts here.

use std::borrow::Cow;

/// The full-width form of a character of ASCII lies this far above it.
const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;

/// The text as the same keys would have typed it on an English keyboard: `１〜５` becomes `1~5`.
///
/// This is not NFKC, which would turn `10⁶` into `106`, and leaves `。` and `ー` alone.
pub fn narrowed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut narrow = String::with_capacity(text.len());
    for letter in text.chars() {
        // In `エラー` or `アン・リー`, the mark is part of a word.
        let is_in_a_word = || narrow.ends_with(|c: char| !c.is_ascii() && c.is_alphabetic());
        match letter {
            '！'..='～' => narrow.extend(char::from_u32(letter as u32 - FULL_WIDTH)),
            '\u{3000}' => narrow.push(' '),
            // It only ever parts items. The space keeps it from marking decimals or thousands.
            '、' | '､' => narrow += ", ",
            '。' | '｡' => narrow.push('.'),
            '〜' => narrow.push('~'),
            '「' => narrow.push('['),
            '」' => narrow.push(']'),
            '−' | '‐' | '–' | '―' => narrow.push('-'),
            'ー' | 'ｰ' if !is_in_a_word() => narrow.push('-'),
            '・' | '･' if !is_in_a_word() => narrow.push('/'),
            _ => narrow.push(letter),
        }
    }
    narrow.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parse::{number, time};

    #[test]
    fn each_key_gives_what_it_would_in_english() {
        assert_eq!(narrowed("ＰＮ　１０＾６％"), "PN 10^6%");
        assert_eq!(narrowed("「２・３、ー０。５〜７」"), "[2/3, -0.5~7]");
        for kept in ["エラー", "アン・リー", "10⁶", "1分23秒"] {
            assert_eq!(narrowed(kept), kept);
        }
    }

    #[test]
    fn two_items_never_become_one_number() {
        assert!(number::whole("２、３４５").is_err());
        assert!(number::chance("０、５").is_err());
        assert!(time::time("５２、１０").is_err());
    }
}
