//! The loop that reads a line, runs it and reports what went wrong.

use core::fmt;

use embedded_io::{Read, Write};
use oddsmith_core::{Error, Watch};

use crate::commands;
use crate::editor::{Editor, End};

/// What the console asks of the board, besides its port. Every method has a default.
pub trait System {
    /// Whether Ctrl-C has come since the last byte read. Long jobs ask often.
    fn stop_requested(&self) -> bool {
        false
    }

    /// A free-running counter, for `stats`.
    fn ticks(&self) -> Option<u32> {
        None
    }

    /// The bytes of stack that were never used, for `stats`.
    fn stack_free(&self) -> Option<usize> {
        None
    }

    /// Causes a fault, for `crash`. Returning means that the board cannot.
    fn crash(&self) {}
}

/// Answers commands until `input` ends. A read error counts as lost input, and is reported.
pub fn serve(mut input: impl Read, output: impl Write, system: &dyn System) {
    let mut next_byte = || {
        let mut byte = [0];
        match input.read(&mut byte) {
            Ok(0) => Err(Failure::Closed),
            Ok(_) => Ok(byte[0]),
            Err(_) => Err(Failure::Lost),
        }
    };
    let mut screen = Screen(output);
    Console {
        next_byte: &mut next_byte,
        screen: &mut screen,
        editor: &mut Editor::default(),
        system,
        last_ticks: None,
    }
    .run();
}

/// Why a line got no answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    Refused(&'static str),
    Cancelled,
    Lost,
    Closed,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error.message())
    }
}

pub struct Console<'a> {
    next_byte: &'a mut dyn FnMut() -> Result<u8, Failure>,
    screen: &'a mut dyn fmt::Write,
    editor: &'a mut Editor,
    pub system: &'a dyn System,
    /// How long the last command took.
    pub last_ticks: Option<u32>,
}

impl<'a> Console<'a> {
    fn run(&mut self) {
        self.say(format_args!("oddsmith {}: type help", env!("CARGO_PKG_VERSION")));
        loop {
            let message = match self.next_command() {
                Ok(()) | Err(Failure::Cancelled) => continue,
                Err(Failure::Closed) => return,
                Err(Failure::Lost) => "input was lost, so some lines got no answer; send them again",
                Err(Failure::Refused(message)) => message,
            };
            self.complain(message);
        }
    }

    fn next_command(&mut self) -> Result<(), Failure> {
        self.read_line("> ", |_| false)?;
        #[cfg(feature = "defmt")]
        defmt::info!("command: {=str}", self.line());
        let began = self.system.ticks();
        let result = commands::run(self);
        self.last_ticks = began.zip(self.system.ticks()).map(|(began, now)| now.wrapping_sub(began));
        result
    }

    /// Reads until Enter, or until `is_whole` accepts what was typed so far.
    pub fn read_line(&mut self, prompt: &str, is_whole: fn(&str) -> bool) -> Result<(), Failure> {
        if !self.editor.is_damaged() {
            self.editor.clear();
        }
        self.put(format_args!("{prompt}"));
        let end = loop {
            let byte = match (self.next_byte)() {
                Ok(byte) => byte,
                Err(failure) => {
                    self.editor.damage();
                    self.say(format_args!(""));
                    return Err(failure);
                }
            };
            match self.editor.feed(byte, |echo| _ = self.screen.write_str(echo)) {
                Some(end) => break end,
                None if !self.editor.is_damaged() && is_whole(self.line()) => break End::Entered,
                None => {}
            }
        };
        self.say(format_args!("{}", if end == End::Cancelled { "^C" } else { "" }));
        if self.editor.is_damaged() {
            self.editor.clear();
        }
        match end {
            End::Entered => Ok(()),
            End::Cancelled => Err(Failure::Cancelled),
            End::TooLong => Err(Failure::Refused("the line is too long; the limit is 512 characters")),
            End::Damaged => Err(Failure::Refused("the start of that line was lost; send it again")),
        }
    }

    /// The last line read, in lower case.
    pub fn line(&self) -> &str {
        self.editor.line().trim_ascii()
    }

    /// With no other way to report it, a port's write error is dropped.
    pub fn put(&mut self, text: fmt::Arguments) {
        self.screen.write_fmt(text).ok();
    }

    pub fn say(&mut self, text: fmt::Arguments) {
        self.put(format_args!("{text}\r\n"));
    }

    pub fn complain(&mut self, message: &str) {
        #[cfg(feature = "defmt")]
        defmt::warn!("error: {=str}", message);
        self.say(format_args!("error: {message}"));
    }

    pub fn watch(&self) -> Stopper<'a> {
        Stopper(self.system)
    }
}

/// Stops a job on Ctrl-C.
pub struct Stopper<'a>(&'a dyn System);

impl Watch for Stopper<'_> {
    fn proceed(&self, _work: u64) -> bool {
        !self.0.stop_requested()
    }
}

struct Screen<W>(W);

impl<W: Write> fmt::Write for Screen<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_all(text.as_bytes()).and_then(|()| self.0.flush()).map_err(|_| fmt::Error)
    }
}
