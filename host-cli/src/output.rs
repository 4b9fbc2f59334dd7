//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anyhow::Result;
use oddsmith_library::message::{plain, steers_a_terminal};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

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
}

pub fn json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, Harmless))?;
    writeln!(out)
}

/// JSON lets most of what could steer a terminal stand in a string. This escapes that too.
struct Harmless;

impl Formatter for Harmless {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (at, c) in text.char_indices() {
            if steers_a_terminal(c) {
                write!(out, "{}\\u{:04x}", &text[written..at], u32::from(c))?;
                written = at + c.len_utf8();
            }
        }
        out.write_all(&text.as_bytes()[written..])
    }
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
    for sentence in sentences {
        writeln!(out, "{sentence}")?;
    }
    Ok(())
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
