//! Turns a [`Message`] into words, by the Fluent files in `messages/`.

use std::cell::Cell;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Serialize, Serializer};

use crate::message::plain;
use crate::{Argument, Diagnostic, Input, Message, say};

/// Holds an input's place in a sentence. It cannot come from users' text, whose control characters
/// are spelled out.
const INPUT_MARK: char = '\u{1}';
/// Fluent holds numbers as floats, which are exact up to here.
const LARGEST_NUMBER: u128 = 1 << f64::MANTISSA_DIGITS;

macro_rules! catalogue {
    ($language:literal) => {
        catalogue!($language: "common" "parse" "import" "table" "questions" "runs" "advice" "match" "equal" "guess" "frog" "page" "views")
    };
    ($language:literal: $($topic:literal)*) => {
        LazyLock::new(|| bundle($language, concat!($(include_str!(concat!("../../messages/", $language, "/", $topic, ".ftl"))),*)))
    };
}

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = catalogue!("en");
static JAPANESE: LazyLock<FluentBundle<FluentResource>> = catalogue!("ja");

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

/// A language of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// The command's only language, and that of all JSON.
    English,
    /// The page has it too.
    Japanese,
}

impl Language {
    /// The one in which this thread words its messages. It is English, except inside [`speak`](Self::speak).
    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    /// Runs `work`, whose sentences and figures are then in this language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(self);
        let result = work();
        SPOKEN.set(before);
        result
    }

    /// Its sentences, and what a line break inside one stands for.
    fn catalogue(self) -> (&'static FluentBundle<FluentResource>, &'static str) {
        match self {
            Self::English => (&ENGLISH, " "),
            Self::Japanese => (&JAPANESE, ""),
        }
    }
}

fn bundle(language: &str, sentences: &str) -> FluentBundle<FluentResource> {
    let mut bundle =
        FluentBundle::new_concurrent(vec![language.parse().expect("the language has a tag")]);
    bundle.set_use_isolating(false);
    let sentences = FluentResource::try_new(sentences.into()).expect("a test parses the catalogue");
    bundle
        .add_resource(sentences)
        .expect("a test finds each code once");
    bundle
}

/// A stretch of a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// Words, which are safe for a terminal.
    Text(String),
    /// The place for the name of a flag or a control.
    Input(Input),
}

impl Message {
    /// The words, and between them the inputs that a frontend has to name.
    pub fn parts(&self) -> Vec<Part> {
        let mut inputs = Vec::new();
        let words = self.words(&mut inputs);
        // Between each pair of marks stands a place in `inputs`.
        let part = |(index, text): (usize, &str)| match text.parse::<usize>() {
            Ok(place) if index % 2 == 1 => Part::Input(inputs[place]),
            _ => Part::Text(text.into()),
        };
        words.split(INPUT_MARK).enumerate().map(part).collect()
    }

    /// The words, with each input as `name` gives it.
    pub fn naming(&self, name: impl Fn(Input) -> String) -> String {
        let text = |part| match part {
            Part::Text(text) => text,
            Part::Input(input) => name(input),
        };
        self.parts().into_iter().map(text).collect()
    }

    fn words(&self, inputs: &mut Vec<Input>) -> String {
        let found = [Language::spoken(), Language::English]
            .into_iter()
            .find_map(|language| {
                let (bundle, line_break) = language.catalogue();
                Some((bundle, bundle.get_message(self.code)?.value()?, line_break))
            });
        let Some((bundle, pattern, line_break)) = found else {
            return self.code.into();
        };
        let mut values = FluentArgs::new();
        for (name, argument) in &self.arguments {
            match *argument {
                Argument::Whole(number @ ..=LARGEST_NUMBER) => values.set(*name, number),
                _ => values.set(*name, FluentValue::from(argument.words(inputs))),
            }
        }
        // A long sentence is broken over lines in the catalogue, and is one line here.
        bundle
            .format_pattern(pattern, Some(&values), &mut Vec::new())
            .replace('\n', line_break)
    }
}

impl Argument {
    fn words(&self, inputs: &mut Vec<Input>) -> String {
        match self {
            Self::Whole(number) => number.to_string(),
            Self::Text(text) => plain(text),
            Self::Message(message) => message.words(inputs),
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(|item| item.words(inputs)).collect();
                items.join(&say!("list-separator").words(inputs))
            }
            Self::Input(input) => {
                inputs.push(*input);
                format!("{INPUT_MARK}{}{INPUT_MARK}", inputs.len() - 1)
            }
        }
    }
}

/// A frontend shows a sentence that names an input by [`Message::parts`] instead.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.naming(|input| format!("{input:?}")))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence().fmt(f)
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Language::English.speak(|| serializer.collect_str(self))
    }
}
