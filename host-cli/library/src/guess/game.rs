//! A game in either role, and the price of a known secret.

use std::str::FromStr;

use oddsmith_core::guess::{Hint, Round, Solver, Span};
use serde::Serialize;

use super::solved::Solved;
use crate::parse::keyboard::narrowed;
use crate::{Diagnostic, Input, Result, error, require};

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Paid {
    /// The number that was found.
    pub secret: u64,
    /// The price of the guesses.
    pub paid: u64,
    /// The guesses that were paid for, in order. The right one is among them only if it costs too.
    pub guesses: Vec<u64>,
}

impl Paid {
    /// A round that is over, given its wrong guesses.
    fn of(solver: &dyn Solver, round: &Round, mut guesses: Vec<u64>) -> Self {
        let secret = round.remaining().low();
        if solver.pays_all() {
            guesses.push(secret);
        }
        Self {
            secret,
            paid: round.paid(),
            guesses,
        }
    }

    pub(crate) fn counts_the_right_guess(&self) -> bool {
        self.guesses.last() == Some(&self.secret)
    }
}

impl Solved<'_> {
    pub(super) fn pay(&self, secret: u64) -> Result<Paid> {
        let (mut round, mut guesses) = (Round::new(self.solver), Vec::new());
        let Some(given) = &self.puzzle.guesses else {
            round.find(secret, |guess| guesses.push(guess))?;
            return Ok(Paid::of(self.solver, &round, guesses));
        };
        for (index, &guess) in given.iter().enumerate() {
            check_guess(round.remaining(), guess)?;
            if round.guess_against(guess, secret)?.is_some() {
                guesses.push(guess);
            } else {
                require!(
                    index + 1 == given.len(),
                    Input::Guesses,
                    "guesses-go-on",
                    secret
                );
            }
        }
        round.hit(secret)?;
        Ok(Paid::of(self.solver, &round, guesses))
    }
}

fn check_guess(remaining: Span, guess: u64) -> Result<()> {
    let (low, high) = (remaining.low(), remaining.high());
    require!(
        remaining.contains(guess),
        Input::Guesses,
        "guess-ruled-out",
        guess,
        low,
        high,
        count = remaining.count()
    );
    Ok(())
}

/// Once one number is left, nobody need be asked to guess it.
fn guess_the_last(round: &mut Round) -> Result<()> {
    let left = round.remaining();
    if left.count() == 1 {
        round.hit(left.low())?;
    }
    Ok(())
}

/// What the user says to a guess. It parses from `higher`, `lower`, `yes` and their short forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// The secret is above the guess.
    Higher,
    /// The secret is below the guess.
    Lower,
    /// The guess is right.
    Yes,
}

impl FromStr for Response {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match narrowed(text).trim().to_ascii_lowercase().as_str() {
            "higher" | "h" | ">" | "+" => Self::Higher,
            "lower" | "l" | "<" | "-" => Self::Lower,
            "yes" | "y" | "=" => Self::Yes,
            _ => return Err(error!("not-a-response")),
        })
    }
}

/// A game in which the program makes the best guesses.
pub struct BestPlay<'a> {
    solver: &'a dyn Solver,
    round: Round<'a>,
    guess: u64,
    wrong: Vec<u64>,
}

impl<'a> Solved<'a> {
    /// The game after these replies.
    pub fn play(&self, replies: &[Response]) -> Result<BestPlay<'a>> {
        let mut round = Round::new(self.solver);
        guess_the_last(&mut round)?;
        let mut play = BestPlay {
            solver: self.solver,
            round,
            guess: round.best_guess()?,
            wrong: Vec::new(),
        };
        replies.iter().try_for_each(|&reply| play.reply(reply))?;
        Ok(play)
    }
}

impl BestPlay<'_> {
    /// Answers the guess. A reply that cannot be true is refused, and changes nothing.
    pub fn reply(&mut self, reply: Response) -> Result<()> {
        let (low, high) = (self.remaining().low(), self.remaining().high());
        let hint = match reply {
            Response::Higher => Hint::Higher,
            Response::Lower => Hint::Lower,
            Response::Yes => return Ok(self.round.hit(self.guess)?),
        };
        let is_possible = low < high && self.round.miss(self.guess, hint).is_ok();
        require!(
            is_possible,
            "response-impossible",
            low,
            high,
            count = high - low + 1
        );
        self.wrong.push(self.guess);
        self.guess = self.round.best_guess()?;
        guess_the_last(&mut self.round)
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

    /// All that was paid.
    pub fn paid(&self) -> u64 {
        self.round.paid()
    }

    /// The outcome, once one number is left.
    pub fn end(&self) -> Option<Paid> {
        self.round
            .is_over()
            .then(|| Paid::of(self.solver, &self.round, self.wrong.clone()))
    }
}

/// A wrong guess of the user's, and how it compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let mut game = Challenge {
            solver,
            round: Round::new(solver),
            best,
            moves: Vec::new(),
        };
        guess_the_last(&mut game.round)?;
        guesses
            .iter()
            .try_for_each(|&guess| game.guess(guess).map(drop))?;
        Ok(game)
    }
}

impl Challenge<'_> {
    /// Makes a guess, which is wrong unless it is the last number. A guess that is ruled out is
    /// refused, and changes nothing.
    pub fn guess(&mut self, guess: u64) -> Result<Option<Move>> {
        check_guess(self.remaining(), guess)?;
        let prospect = self.round.weigh(guess)?;
        let Some(hint) = prospect.dearest_hint() else {
            return Ok(None);
        };
        let best = self.solver.best_opening(self.remaining())?;
        let price = self.solver.price(guess)?;
        self.round.miss(guess, hint)?;
        guess_the_last(&mut self.round)?;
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

    /// All that was paid.
    pub fn paid(&self) -> u64 {
        self.round.paid()
    }

    /// What the best play pays for the whole game.
    pub fn best(&self) -> u64 {
        self.best
    }

    /// The outcome, once one number is left.
    pub fn end(&self) -> Option<Paid> {
        let wrong = self.moves.iter().map(|made| made.guess);
        self.round
            .is_over()
            .then(|| Paid::of(self.solver, &self.round, wrong.collect()))
    }
}
