//! The two games, over standard input.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Result, ensure};
use oddsmith_library::guess::{Paid, Solved};
use oddsmith_library::parse::number;

use crate::output::Format;

const MAX_LINE: usize = 1000;

/// `--play`: the program guesses, and the user answers.
pub fn play(solved: Solved, cost: u64, format: Format) -> Result<Paid> {
    let (mut out, mut game) = (dialogue(format), solved.play(&[])?);
    let (low, high) = (game.remaining().low(), game.remaining().high());
    writeln!(
        out,
        "Think of a number from {low} to {high}. I will pay {cost} at most."
    )?;
    loop {
        if let Some(paid) = game.end() {
            writeln!(out, "It must be {}.", paid.secret)?;
            return Ok(paid);
        }
        writeln!(out, "Is it {}? (higher, lower or yes)", game.guess())?;
        if let Err(error) = read_line("answer higher, lower or yes")?
            .parse()
            .and_then(|reply| game.reply(reply))
        {
            writeln!(out, "Sorry, {error}.")?;
        }
    }
}

/// `--challenge`: the user guesses, and the program answers.
pub fn challenge(solved: Solved, format: Format) -> Result<Paid> {
    let (mut out, mut game) = (dialogue(format), solved.challenge(&[])?);
    writeln!(
        out,
        "Find my number. I give the dearest answers, and the best play pays {}.",
        game.best()
    )?;
    loop {
        if let Some((paid, verdict)) = game.end().zip(game.verdict()) {
            writeln!(out, "{verdict}")?;
            return Ok(paid);
        }
        let (low, high) = (game.remaining().low(), game.remaining().high());
        writeln!(
            out,
            "Your guess, from {low} to {high}? ({} paid so far)",
            game.paid()
        )?;
        match number::meant_for(game.remaining(), &read_line("give one guess a line")?)
            .and_then(|guess| game.guess(guess))
        {
            Ok(made) => made
                .iter()
                .try_for_each(|made| writeln!(out, "{}", made.summary()))?,
            Err(error) => writeln!(out, "Sorry, {error}.")?,
        }
    }
}

/// Where the questions go. Under `--json`, standard output holds only the object.
fn dialogue(format: Format) -> Box<dyn Write> {
    if format == Format::Json {
        Box::new(io::stderr())
    } else {
        Box::new(io::stdout())
    }
}

fn read_line(advice: &str) -> Result<String> {
    let mut line = Vec::new();
    let length = io::stdin()
        .lock()
        .take(MAX_LINE as u64)
        .read_until(b'\n', &mut line)?;
    ensure!(
        length > 0,
        "the input ended before the number was found; {advice}"
    );
    ensure!(length < MAX_LINE, "that line is too long; {advice}");
    Ok(String::from_utf8_lossy(&line).into_owned())
}
