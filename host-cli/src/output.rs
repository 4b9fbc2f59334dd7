//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anyhow::Result;
use oddsmith_library::message::plain;
use serde::Serialize;

use crate::refusal::Refusal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

/// A command's result. Text and JSON render the same value.
pub trait Render: Serialize {
    fn text(&self, out: &mut dyn Write) -> io::Result<()>;
}

impl Format {
    pub fn print(self, report: &impl Render) -> Result<()> {
        print(|out| match self {
            Self::Text => report.text(out),
            Self::Json => json(out, report),
        })
    }

    /// Where the user `wants_questions`, an open question is the command's result, and no error.
    pub fn or_question(self, result: Result<()>, wants_questions: bool) -> Result<()> {
        let refusal = result
            .as_ref()
            .err()
            .and_then(|error| error.downcast_ref::<Refusal>());
        match refusal.and_then(Refusal::asked) {
            Some(asked) if wants_questions && self == Self::Json => print(|out| json(out, &asked)),
            _ => result,
        }
    }
}

fn json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// An answer, with the warnings that its JSON repeats.
#[derive(Serialize)]
pub struct Warned<T> {
    #[serde(flatten)]
    pub answer: T,
    pub warnings: Vec<String>,
}

/// Writes a sentence a line.
pub fn lines(
    out: &mut dyn Write,
    sentences: impl IntoIterator<Item = impl Display>,
) -> io::Result<()> {
    sentences
        .into_iter()
        .try_for_each(|sentence| writeln!(out, "{sentence}"))
}

/// Colours are stripped in a pipe and under `NO_COLOR`.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, anstream::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

/// Writes one line to standard error, whatever the message holds.
/// If that fails, there is nowhere left to say so.
pub fn note(message: impl Display) {
    writeln!(io::stderr(), "{}", plain(&message.to_string())).ok();
}

pub fn warn(message: impl Display) {
    note(format_args!("warning: {message}"));
}
