//! The game in which the user guesses, and the program gives the dearest answers.

use std::fmt;

use oddsmith_core::guess::{Hint, Round, Solver, Span};

use super::game::{Paid, check_guess};
use super::solved::{Solved, explained};
use crate::Result;

/// A wrong guess of the user's, and how it compares with the best. It displays as sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The number guessed.
    pub guess: u64,
    /// What it cost.
    pub price: u64,
    /// The opponent's answer.
    pub hint: Hint,
    /// A best guess in its place.
    pub best_guess: u64,
    /// What it adds to the least total. These sum to all that is paid above the best.
    pub excess: u64,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { guess, price, best_guess, excess, .. } = self;
        let side = if self.hint == Hint::Higher { "Higher" } else { "Lower" };
        write!(f, "{side} than {guess}. You pay {price}. ")?;
        match excess {
            0 => write!(f, "No guess was better."),
            _ => write!(f, "Guessing {best_guess} would have saved {excess} in the end."),
        }
    }
}

/// A game against an opponent who keeps no secret, and gives whichever answer leaves most to pay.
pub struct Challenge<'a> {
    solver: &'a dyn Solver,
    round: Round<'a>,
    best: u64,
    moves: Vec<Move>,
}

impl<'a> Solved<'a> {
    /// The game after these guesses.
    pub fn challenge(&self, guesses: &[u64]) -> Result<Challenge<'a>> {
        let solver = self.solver;
        let best = solver.cost(solver.span())?;
        let mut game = Challenge { solver, round: Round::new(solver), best, moves: Vec::new() };
        guesses.iter().try_for_each(|&guess| game.guess(guess).map(drop))?;
        Ok(game)
    }
}

impl Challenge<'_> {
    /// Makes a guess, which is wrong unless it is the last number. A guess that is ruled out is
    /// refused, and changes nothing.
    pub fn guess(&mut self, guess: u64) -> Result<Option<Move>> {
        check_guess(self.remaining(), guess)?;
        let prospect = self.round.weigh(guess).map_err(explained)?;
        let Some(hint) = prospect.dearest_hint() else { return Ok(None) };
        let (best, price) = (self.solver.best_opening(self.remaining())?, self.solver.price(guess)?);
        self.round.miss(guess, hint).map_err(explained)?;
        self.moves.push(Move {
            guess,
            price,
            hint,
            best_guess: best.guess,
            excess: prospect.cost - best.cost,
        });
        Ok(self.moves.last().copied())
    }

    /// The numbers that the secret can still be.
    pub fn remaining(&self) -> Span {
        self.round.remaining()
    }

    /// The wrong guesses so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Their price.
    pub fn paid(&self) -> u64 {
        self.round.paid()
    }

    /// What the best play pays for the whole game.
    pub fn best(&self) -> u64 {
        self.best
    }

    /// The outcome, once one number is left.
    pub fn end(&self) -> Option<Paid> {
        (self.remaining().count() == 1).then(|| Paid {
            secret: self.remaining().low(),
            paid: self.paid(),
            guesses: self.moves.iter().map(|made| made.guess).collect(),
        })
    }

    /// At the end, the total beside the best, in words.
    pub fn verdict(&self) -> Option<String> {
        let (Paid { secret, paid, .. }, best) = (self.end()?, self.best);
        Some(match paid - best {
            0 => format!("It must be {secret}. You paid {paid}, and no play does better."),
            excess => {
                format!("It must be {secret}. You paid {paid}, which is {excess} more than the best, {best}.")
            }
        })
    }
}
