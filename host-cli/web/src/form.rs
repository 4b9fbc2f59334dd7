//! A form's fields, as they were entered.

use std::collections::BTreeMap;

use oddsmith_library::Side;
use oddsmith_library::present::Language;
use oddsmith_library::present::figure::Layout;

/// Each control's value, by its name. A file's value is its bytes.
pub struct Form(BTreeMap<Vec<u8>, Vec<u8>>);

impl Form {
    /// Takes names and values, in turn.
    pub fn new(strings: Vec<Vec<u8>>) -> Self {
        let mut strings = strings.into_iter();
        Self(std::iter::from_fn(|| strings.next().zip(strings.next())).collect())
    }

    /// Whether the two differ in no more than how the answer is worded and drawn.
    pub fn asks_the_same(&self, other: &Self) -> bool {
        let is_asked = |(name, _): &(&Vec<u8>, _)| !matches!(&name[..], b"language" | b"layout");
        let asked = self.0.iter().filter(is_asked);
        asked.eq(other.0.iter().filter(is_asked))
    }

    pub fn bytes(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name.as_bytes()).map(Vec::as_slice)
    }

    /// The text as it was entered: in a pasted sheet, a leading tab is an empty cell.
    pub fn pasted(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.bytes(name)?)
            .ok()
            .filter(|text| !text.trim().is_empty())
    }

    /// The text without the spaces around it, and empty if there is no such field.
    pub fn text(&self, name: &str) -> &str {
        self.pasted(name).unwrap_or_default().trim()
    }

    /// A text field's value, unless it is empty.
    pub fn owned(&self, name: &str) -> Option<String> {
        self.pasted(name).map(|text| text.trim().into())
    }

    /// Eight bytes from the browser's secure generator, fresh for each press of a button.
    pub fn random(&self) -> Option<u64> {
        Some(u64::from_le_bytes(self.bytes("random")?.try_into().ok()?))
    }

    /// The form whose fields are read, which for the draw, the habits and the game is not the one that asks.
    pub fn owner(&self) -> &str {
        match self.text("form") {
            "draw" | "habits" => "advice",
            "game" => "guess",
            form => form,
        }
    }

    /// What the names of a card's controls start with. Only a match has a card for each side.
    pub fn group(&self, side: Side) -> &str {
        match (self.owner(), side) {
            ("advice", Side::Me) => "me",
            ("advice", Side::Rival) => "rival",
            ("match", Side::Me) => "one",
            ("match", Side::Rival) => "two",
            (form, _) => form,
        }
    }

    /// The language that the page shows.
    pub fn language(&self) -> Language {
        if self.text("language") == "ja" {
            Language::Japanese
        } else {
            Language::English
        }
    }

    /// How much room the figures have.
    pub fn layout(&self) -> Layout {
        if self.text("layout") == "narrow" {
            Layout::Narrow
        } else {
            Layout::Wide
        }
    }
}
