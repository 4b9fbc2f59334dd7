//! The guessing game, in sentences.

use oddsmith_core::guess::{Hint, Prospect};

use crate::guess::{Challenge, Move, Openings, Paid, Solution};
use crate::message::list;
use crate::{Message, say};

impl Solution {
    /// What the cost means, and how to keep to it.
    pub fn summary(&self) -> Vec<Message> {
        let Some(guess) = self.first_guess else {
            return vec![say!("one-number")];
        };
        let low = self.span.low();
        let high = self.span.high();
        let secret = self.worst_secret;
        let opening = say!("open-with", guess, bisection = self.bisection_cost);
        let guesses = list(self.worst_path.iter().copied());
        if self.pay_all {
            vec![
                say!("least-budget-all", low, high),
                opening,
                say!("worst-case-all", secret, guesses),
            ]
        } else {
            vec![
                say!("least-budget", low, high),
                opening,
                say!("worst-case", secret, guesses),
            ]
        }
    }
}

impl Paid {
    /// Tells the game, and sets it beside the `cost` of its range.
    pub fn summary(&self, cost: u64) -> Vec<Message> {
        let guesses = list(self.guesses.iter().copied());
        let found = if self.counts_the_right_guess() {
            say!("secret-found-all", secret = self.secret, guesses)
        } else {
            say!("secret-found", secret = self.secret, guesses)
        };
        vec![found, say!("never-more", cost)]
    }
}

impl Openings {
    /// Sets the best first guess beside the middle one, which bisection takes.
    pub fn summary(&self) -> Vec<Message> {
        let best = self.best_guesses();
        let middle = self.span.low().midpoint(self.span.high());
        let why = |guess: u64| self.why(&self.all[(guess - self.span.low()) as usize]);
        let heading = match best[..] {
            _ if self.all.len() == 1 => return vec![why(middle)],
            [guess] if guess != middle => say!("why-not-middle", guess, middle),
            [guess] => say!("middle-is-best", guess),
            _ => say!("openings-tie", guesses = list(best.iter().copied())),
        };
        if best.contains(&middle) {
            vec![heading, why(middle)]
        } else {
            vec![heading, why(best[0]), why(middle)]
        }
    }

    /// How the cost of an opening comes about.
    fn why(&self, opening: &Prospect) -> Message {
        let (guess, cost) = (opening.guess, opening.cost);
        let (hint, low, high, rest) = match opening.dearest_hint() {
            None if self.pay_all => return say!("only-number-paid", guess, cost),
            None => return say!("only-number", guess),
            Some(Hint::Lower) => (
                say!("hint-lower"),
                self.span.low(),
                guess - 1,
                opening.lower,
            ),
            Some(Hint::Higher) => (
                say!("hint-higher"),
                guess + 1,
                self.span.high(),
                opening.higher,
            ),
        };
        let left = if low == high {
            say!("only", low)
        } else {
            say!("range", low, high)
        };
        let rest = rest.unwrap_or(0);
        match cost - self.least {
            0 => say!(
                "opening-least",
                guess,
                hint,
                left,
                price = cost - rest,
                rest,
                cost
            ),
            excess => say!(
                "opening-dearer",
                guess,
                hint,
                left,
                price = cost - rest,
                rest,
                cost,
                excess
            ),
        }
    }
}

impl Move {
    /// The answer to the guess, and how the guess compares with the best.
    pub fn summary(&self) -> Message {
        let Self {
            guess,
            price,
            hint,
            best_guess,
            excess,
        } = *self;
        let answer = match hint {
            Hint::Higher => say!("move-higher", guess, price),
            Hint::Lower => say!("move-lower", guess, price),
        };
        let rating = if excess == 0 {
            say!("move-best")
        } else {
            say!("move-dearer", best_guess, excess)
        };
        say!("sentences", first = answer, second = rating)
    }
}

impl Challenge<'_> {
    /// At the end, the total beside the best.
    pub fn verdict(&self) -> Option<Message> {
        let end @ Paid { secret, paid, .. } = self.end()?;
        let best = self.best();
        let total = match paid - best {
            0 => say!("challenge-best", secret, paid),
            excess => say!("challenge-dearer", secret, paid, excess, best),
        };
        Some(if end.counts_the_right_guess() {
            say!(
                "sentences",
                first = total,
                second = say!("right-guess-counted", secret)
            )
        } else {
            total
        })
    }
}
