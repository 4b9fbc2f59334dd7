//! Walks JSON a part at a time, so that a large file needs no tree and an unused part no sense.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::message::quoted;
use crate::{Diagnostic, Result, error};

/// Whether the text opens an object, or a list of objects or lists. `[60, 61]` is a typed list.
pub fn begins(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{')
        || text
            .strip_prefix('[')
            .is_some_and(|rest| rest.trim_start().starts_with(['{', '[']))
}

/// Visits each object at the top: the only one, several in a row, or the items of a list.
pub fn documents<'a>(text: &'a str, mut visit: impl FnMut(&'a str) -> Result<()>) -> Result<()> {
    for document in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let document = document.map_err(|error| damaged(&error))?.get();
        let mut visit = |part: &'a str| {
            if part.starts_with('{') {
                visit(part)
            } else {
                Ok(())
            }
        };
        if document.starts_with('[') {
            parts(document, |_, part| visit(part))
        } else {
            visit(document)
        }?;
    }
    Ok(())
}

/// What `meaning` makes of the first key of the [`documents`] that it knows.
pub fn first_key<T>(text: &str, meaning: fn(&str) -> Option<T>) -> Result<Option<T>> {
    let mut found = None;
    documents(text, |document| {
        parts(document, |key, _| {
            found = found.take().or_else(|| meaning(key));
            Ok(())
        })
    })?;
    Ok(found)
}

/// Visits each value of an object, after its key, or each item of a list, after an empty key.
pub fn parts<'a>(json: &'a str, visit: impl FnMut(&str, &'a str) -> Result<()>) -> Result<()> {
    let mut walk = JsonWalk {
        visit,
        outcome: Ok(()),
    };
    let walked = serde_json::Deserializer::from_str(json).deserialize_any(&mut walk);
    walk.outcome.and(walked.map_err(|_| unexpected(json)))
}

/// A part, as a value of its own.
pub fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| unexpected(json))
}

/// The error for a whole file that is not JSON.
pub fn damaged(error: &serde_json::Error) -> Diagnostic {
    error!("json-damaged", column = error.column()).at_line(error.line())
}

/// A position within a part would mislead, so the message quotes its start.
fn unexpected(json: &str) -> Diagnostic {
    error!("json-unexpected", text = quoted(json))
}

struct JsonWalk<F> {
    visit: F,
    outcome: Result<()>,
}

impl<'a, F: FnMut(&str, &'a str) -> Result<()>> JsonWalk<F> {
    fn step<E: de::Error>(&mut self, key: &str, part: &'a RawValue) -> Result<(), E> {
        self.outcome = (self.visit)(key, part.get());
        self.outcome.as_ref().map(|_| ()).map_err(E::custom)
    }
}

impl<'a, F: FnMut(&str, &'a str) -> Result<()>> Visitor<'a> for &mut JsonWalk<F> {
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
