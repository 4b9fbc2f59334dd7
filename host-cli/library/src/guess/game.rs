//! What every game shares: its account, and the price of a known secret.

use oddsmith_core::guess::{Round, Span};
use serde::Serialize;

use super::solved::{Solved, explained};
use crate::Result;
use crate::error::require;
use crate::text::list;

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Paid {
    /// The number that was found.
    pub secret: u64,
    /// The price of the wrong guesses.
    pub paid: u64,
    /// The wrong guesses, in order.
    pub guesses: Vec<u64>,
}

impl Paid {
    /// Sentences that tell the game, and set it beside the `cost` of its range.
    pub fn summary(&self, cost: u64) -> Vec<String> {
        vec![
            format!(
                "The secret {} is found after these wrong guesses: {}.",
                self.secret,
                list(&self.guesses)
            ),
            format!("The best strategy never pays more than {cost}."),
        ]
    }
}

impl Solved<'_> {
    pub(super) fn pay(&self, secret: u64) -> Result<Paid> {
        let (mut round, mut guesses) = (Round::new(self.solver), Vec::new());
        let Some(given) = &self.request.guesses else {
            let paid = round.find(secret, |guess| guesses.push(guess))?;
            return Ok(Paid { secret, paid, guesses });
        };
        for (index, &guess) in given.iter().enumerate() {
            check_guess(round.remaining(), guess)?;
            if round.guess_against(guess, secret).map_err(explained)?.is_some() {
                guesses.push(guess);
            } else {
                require!(index + 1 == given.len(), "the play goes on after finding {secret}; end it there");
            }
        }
        Ok(Paid { secret, paid: round.paid(), guesses })
    }
}

pub(super) fn check_guess(remaining: Span, guess: u64) -> Result<()> {
    let (low, high) = (remaining.low(), remaining.high());
    let possible = if low == high { format!("{low} is") } else { format!("{low} to {high} are") };
    require!(remaining.contains(guess), "the guess {guess} is ruled out: only {possible} possible");
    Ok(())
}
