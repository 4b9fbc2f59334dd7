//! `--play`: the program guesses, and the user answers.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Result, ensure};
use oddsmith_core::guess::{Hint, Round, Solver};

use super::report::Paid;
use crate::output::Format;

const MAX_LINE: u64 = 1000;

pub fn interact(solver: &dyn Solver, cost: u64, format: Format) -> Result<Paid> {
    let mut out: Box<dyn Write> =
        if format == Format::Json { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    let (mut round, mut guesses) = (Round::new(solver), Vec::new());
    let (low, high) = (solver.span().low(), solver.span().high());
    writeln!(out, "Think of a number from {low} to {high}. I will pay {cost} at most.")?;
    let mut guess = round.best_guess()?;
    loop {
        if round.remaining().count() == 1 {
            writeln!(out, "It must be {guess}.")?;
            break;
        }
        writeln!(out, "Is it {guess}? (higher, lower or yes)")?;
        let mut line = Vec::new();
        let length = io::stdin().lock().take(MAX_LINE).read_until(b'\n', &mut line)?;
        ensure!(length > 0, "the input ended before the number was found; answer higher, lower or yes");
        ensure!(length < MAX_LINE as usize, "that answer is too long; answer higher, lower or yes");
        let hint = match line.trim_ascii().to_ascii_lowercase().as_slice() {
            b"higher" | b"h" | b">" | b"+" => Hint::Higher,
            b"lower" | b"l" | b"<" | b"-" => Hint::Lower,
            b"yes" | b"y" | b"=" => break,
            _ => {
                writeln!(out, "Please answer higher, lower or yes.")?;
                continue;
            }
        };
        let (low, high) = (round.remaining().low(), round.remaining().high());
        match round.miss(guess, hint) {
            Ok(()) => {
                guesses.push(guess);
                guess = round.best_guess()?;
            }
            Err(_) => writeln!(out, "That cannot be: your answers leave only {low} to {high}.")?,
        }
    }
    Ok(Paid { secret: guess, paid: round.paid(), guesses })
}
