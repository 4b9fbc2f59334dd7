//! Walks JSON a part at a time, so that a large file needs no tree and an unused part no sense.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::{Error, Result};

/// Whether the text opens an object, or a list of objects or lists. `[60, 61]` is a typed list.
pub fn begins(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{')
        || text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['{', '[']))
}

/// Visits each object at the top: the only one, several in a row, or the items of a list.
pub fn documents<'a>(text: &'a str, mut visit: impl FnMut(&'a str) -> Result<()>) -> Result<()> {
    for document in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let document =
            document.map_err(|error| Error::new(error).at("the JSON is cut off or damaged"))?.get();
        let mut visit = |part: &'a str| if part.starts_with('{') { visit(part) } else { Ok(()) };
        if document.starts_with('[') { parts(document, |_, part| visit(part)) } else { visit(document) }?;
    }
    Ok(())
}

/// Whether one of the [`documents`] has such a key.
pub fn has_key(text: &str, is_it: fn(&str) -> bool) -> Result<bool> {
    let mut found = false;
    documents(text, |document| {
        parts(document, |key, _| {
            found |= is_it(key);
            Ok(())
        })
    })?;
    Ok(found)
}

/// Visits each value of an object, after its key, or each item of a list, after an empty key.
pub fn parts<'a>(json: &'a str, visit: impl FnMut(&str, &'a str) -> Result<()>) -> Result<()> {
    let mut walk = Walk { visit, outcome: Ok(()) };
    let walked = serde_json::Deserializer::from_str(json).deserialize_any(&mut walk);
    walk.outcome.and(walked.map_err(unexpected))
}

/// A part, as a value of its own.
pub fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    serde_json::from_str(json).map_err(unexpected)
}

/// A position within a part would mislead, and a quoted value may be long.
fn unexpected(error: serde_json::Error) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    Error::new(crate::sheet::words::clipped(cause))
}

struct Walk<F> {
    visit: F,
    outcome: Result<()>,
}

impl<'a, F: FnMut(&str, &'a str) -> Result<()>> Walk<F> {
    fn step<E: de::Error>(&mut self, key: &str, part: &'a RawValue) -> Result<(), E> {
        self.outcome = (self.visit)(key, part.get());
        self.outcome.as_ref().map(|_| ()).map_err(E::custom)
    }
}

impl<'a, F: FnMut(&str, &'a str) -> Result<()>> Visitor<'a> for &mut Walk<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.step("", item)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some((key, value)) = entries.next_entry::<String, _>()? {
            self.step(&key, value)?;
        }
        Ok(())
    }
}
