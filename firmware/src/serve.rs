//! The loop that reads a line, runs it and reports what went wrong.

use core::fmt;

use embedded_io::{Read, Write};

use crate::commands;
use crate::console::Console;
use crate::editor::Editor;
use crate::failure::Failure;
use crate::system::System;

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
    answer_all(&mut Console::new(
        &mut next_byte,
        &mut Screen(output),
        &mut Editor::default(),
        system,
    ));
}

fn answer_all(console: &mut Console) {
    console.say(format_args!(
        "oddsmith {}: type help",
        env!("CARGO_PKG_VERSION")
    ));
    loop {
        let message = match answer_next(console) {
            Ok(()) | Err(Failure::Cancelled) => continue,
            Err(Failure::Closed) => return,
            Err(Failure::Lost) => "input was lost, so some lines got no answer; send them again",
            Err(Failure::Refused(message)) => message,
        };
        console.complain(message);
    }
}

fn answer_next(console: &mut Console) -> Result<(), Failure> {
    console.read_line("> ", |_| false)?;
    #[cfg(feature = "defmt")]
    crate::log::command(console.line());
    let began = console.system.ticks();
    let result = commands::run(console);
    console.last_ticks = began
        .zip(console.system.ticks())
        .map(|(began, now)| now.wrapping_sub(began));
    result
}

struct Screen<W>(W);

impl<W: Write> fmt::Write for Screen<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0
            .write_all(text.as_bytes())
            .and_then(|()| self.0.flush())
            .map_err(|_| fmt::Error)
    }
}
