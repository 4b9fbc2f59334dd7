//! The game in which the program guesses, and the user answers.

use std::str::FromStr;

use oddsmith_core::guess::{Hint, Round, Span};

use super::game::Paid;
use super::solved::Solved;
use crate::error::{refuse, require};
use crate::{Error, Result};

/// What the user says to a guess. It parses from `higher`, `lower`, `yes` and their short forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The secret is above the guess.
    Higher,
    /// The secret is below the guess.
    Lower,
    /// The guess is right.
    Yes,
}

impl FromStr for Reply {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.trim().to_ascii_lowercase().as_str() {
            "higher" | "h" | ">" | "+" => Self::Higher,
            "lower" | "l" | "<" | "-" => Self::Lower,
            "yes" | "y" | "=" => Self::Yes,
            _ => refuse!("answer higher, lower or yes"),
        })
    }
}

/// A game in which the program makes the best guesses.
pub struct Play<'a> {
    round: Round<'a>,
    guess: u64,
    wrong: Vec<u64>,
}

impl<'a> Solved<'a> {
    /// The game after these replies.
    pub fn play(&self, replies: &[Reply]) -> Result<Play<'a>> {
        let round = Round::new(self.solver);
        let mut play = Play { round, guess: round.best_guess()?, wrong: Vec::new() };
        replies.iter().try_for_each(|&reply| play.reply(reply))?;
        Ok(play)
    }
}

impl Play<'_> {
    /// Answers the guess. A reply that cannot be true is refused, and changes nothing.
    pub fn reply(&mut self, reply: Reply) -> Result<()> {
        let (low, high) = (self.remaining().low(), self.remaining().high());
        let hint = match reply {
            Reply::Higher => Hint::Higher,
            Reply::Lower => Hint::Lower,
            Reply::Yes => {
                self.round.guess_against(self.guess, self.guess)?;
                return Ok(());
            }
        };
        require!(low < high, "that cannot be: your answers leave only {low}");
        require!(
            self.round.miss(self.guess, hint).is_ok(),
            "that cannot be: your answers leave only {low} to {high}"
        );
        self.wrong.push(self.guess);
        self.guess = self.round.best_guess()?;
        Ok(())
    }

    /// The guess that waits for a reply or, at the end, the secret.
    pub fn guess(&self) -> u64 {
        self.guess
    }

    /// The numbers that the secret can still be.
    pub fn remaining(&self) -> Span {
        self.round.remaining()
    }

    /// The wrong guesses so far.
    pub fn guesses(&self) -> &[u64] {
        &self.wrong
    }

    /// Their price.
    pub fn paid(&self) -> u64 {
        self.round.paid()
    }

    /// The outcome, once one number is left.
    pub fn end(&self) -> Option<Paid> {
        (self.remaining().count() == 1).then(|| Paid {
            secret: self.guess,
            paid: self.paid(),
            guesses: self.wrong.clone(),
        })
    }
}
