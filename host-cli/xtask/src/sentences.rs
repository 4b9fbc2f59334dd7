//! The page's fixed text, from the library's catalogue.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, anyhow};
use fluent_syntax::ast::{Entry, Pattern, PatternElement};

use crate::root;

/// The topics of the catalogue that the markup and the scripts may quote.
const TOPICS: [&str; 2] = ["page", "views"];

/// By code.
pub type Sentences = BTreeMap<String, String>;

/// The sentences that take no argument, in each language. English stands in for a missing one.
pub fn by_language() -> Result<BTreeMap<&'static str, Sentences>> {
    let english = read("en", " ")?;
    let mut japanese = english.clone();
    japanese.extend(read("ja", "")?);
    Ok(BTreeMap::from([("en", english), ("ja", japanese)]))
}

/// `line_break` is what a break inside a sentence stands for.
fn read(language: &str, line_break: &str) -> Result<Sentences> {
    let mut sentences = Sentences::new();
    for topic in TOPICS {
        let name = format!("host-cli/library/messages/{language}/{topic}.ftl");
        let text = fs::read_to_string(root().join(&name))
            .with_context(|| format!("cannot read {name}"))?;
        let resource = fluent_syntax::parser::parse_runtime(text.as_str())
            .map_err(|(_, errors)| anyhow!("{name}: {errors:?}"))?;
        for entry in resource.body {
            if let Entry::Message(message) = entry
                && let Some(text) = message.value.as_ref().and_then(fixed_text)
            {
                sentences.insert(message.id.name.into(), text.replace('\n', line_break));
            }
        }
    }
    Ok(sentences)
}

fn fixed_text(pattern: &Pattern<&str>) -> Option<String> {
    let pieces = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => Some(*value),
        PatternElement::Placeable { .. } => None,
    });
    pieces.collect()
}
