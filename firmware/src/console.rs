//! The lines that commands read and write.

use core::fmt;

use oddsmith_core::Watch;

use crate::editor::{Editor, End};
use crate::failure::Failure;
use crate::system::System;

pub struct Console<'a> {
    next_byte: &'a mut dyn FnMut() -> Result<u8, Failure>,
    screen: &'a mut dyn fmt::Write,
    editor: &'a mut Editor,
    pub system: &'a dyn System,
    /// How long the last command took.
    pub last_ticks: Option<u32>,
}

impl<'a> Console<'a> {
    pub fn new(
        next_byte: &'a mut dyn FnMut() -> Result<u8, Failure>,
        screen: &'a mut dyn fmt::Write,
        editor: &'a mut Editor,
        system: &'a dyn System,
    ) -> Self {
        Self {
            next_byte,
            screen,
            editor,
            system,
            last_ticks: None,
        }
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
            match self
                .editor
                .feed(byte, |echo| _ = self.screen.write_str(echo))
            {
                Some(end) => break end,
                None if !self.editor.is_damaged() && is_whole(self.line()) => break End::Entered,
                None => {}
            }
        };
        self.say(format_args!(
            "{}",
            if end == End::Cancelled { "^C" } else { "" }
        ));
        if self.editor.is_damaged() {
            self.editor.clear();
        }
        match end {
            End::Entered => Ok(()),
            End::Cancelled => Err(Failure::Cancelled),
            End::TooLong => Err(Failure::Refused(
                "the line is too long; the limit is 512 characters",
            )),
            End::Damaged => Err(Failure::Refused(
                "the start of that line was lost; send it again",
            )),
        }
    }

    /// Reads a line inside `play` or `listen`, where a word can end the mode too.
    pub fn read_reply(&mut self, prompt: &str, is_whole: fn(&str) -> bool) -> Result<(), Failure> {
        self.read_line(prompt, is_whole)?;
        if matches!(self.line(), "q" | "quit" | "exit" | "stop") {
            Err(Failure::Cancelled)
        } else {
            Ok(())
        }
    }

    /// The last line read, in lower case.
    pub fn line(&self) -> &str {
        self.editor.line().trim_ascii()
    }

    /// The words after the command.
    pub fn arguments(&self) -> impl Iterator<Item = &str> {
        self.line().split_ascii_whitespace().skip(1)
    }

    pub fn no_arguments(&self) -> Result<(), Failure> {
        self.arguments().next().map_or(Ok(()), |_| {
            Err(Failure::Refused("this command takes nothing after it"))
        })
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
        crate::log::error(message);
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
