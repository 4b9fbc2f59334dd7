//! Words, matched whatever their letter case, accents, width or punctuation.

use std::collections::HashSet;
use std::sync::OnceLock;

use unicode_normalization::char::{decompose_canonical, decompose_compatible, is_combining_mark};

/// No word, date or value is longer, in bytes.
pub const LONGEST: usize = 64;
/// Of a longer name or note, only this many bytes are kept.
const KEPT: usize = 120;

/// A closed list of words or phrases.
pub struct Words {
    list: &'static str,
    keys: OnceLock<HashSet<String>>,
}

impl Words {
    /// Spaces separate the entries, so a phrase is written without its own.
    pub const fn new(list: &'static str) -> Self {
        Self { list, keys: OnceLock::new() }
    }

    /// Whether a [`key`] or a [`name`] is listed.
    pub fn has(&self, wanted: &str) -> bool {
        self.keys.get_or_init(|| self.list.split_whitespace().map(key).collect()).contains(wanted)
    }
}

/// In lower case, without accents or full-width forms.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    let mut keep = |c: char| folded.extend(c.to_lowercase().filter(|&c| !is_combining_mark(c)));
    for c in text.chars() {
        match c {
            '\u{ff00}'..='\u{ffef}' => decompose_compatible(c, &mut keep),
            _ if c.is_whitespace() => keep(' '),
            _ => decompose_canonical(c, &mut keep),
        }
    }
    folded
}

/// The letters and digits, folded. A text that has none, such as `#`, is its own key.
pub fn key(text: &str) -> String {
    let mut key = folded(text.trim());
    if key.contains(char::is_alphanumeric) {
        key.retain(char::is_alphanumeric);
    }
    key
}

/// The key of what stands before any bracket: `Real time (s)` is `realtime`.
pub fn name(text: &str) -> String {
    key(text.split(['(', '[', '（', '［']).next().unwrap_or(text))
}

/// The runs of letters in a folded text.
pub fn words(folded: &str) -> impl Iterator<Item = &str> + Clone {
    folded.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether there is a digit of any script.
pub fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// Appends a text, or the start of a long one, so that no later step has to mind its length.
pub fn push_clipped(onto: &mut String, text: &str) {
    let end = (0..=text.len().min(KEPT)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    onto.push_str(&text[..end]);
    onto.extend((end < text.len()).then_some('…'));
}

/// A text, or the start of a long one.
pub fn clipped(text: &str) -> String {
    let mut start = String::new();
    push_clipped(&mut start, text);
    start
}
