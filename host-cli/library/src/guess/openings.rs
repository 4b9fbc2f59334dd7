//! Every first guess, and why the best is best.

use oddsmith_core::guess::{Hint, Prospect, Round, Span};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::solved::{Solved, explained};
use crate::text::list;
use crate::{Result, memory};

/// What each first guess costs at worst, with the best play after it.
#[derive(Clone, Debug)]
pub struct Openings {
    span: Span,
    all: Vec<Prospect>,
    least: u64,
}

impl Solved<'_> {
    pub(super) fn openings(&self) -> Result<Openings> {
        let (span, round) = (self.request.span, Round::new(self.solver));
        let watch = (self.watcher)(span.count());
        let weigh = |guess| round.weigh(guess).map_err(explained);
        let mut all = memory::filled(span.count() as usize, weigh(span.low())?)?;
        for (guess, opening) in (span.low()..).zip(&mut all) {
            *opening = weigh(guess)?;
            if !watch.proceed(1) {
                return Err(oddsmith_core::Error::Stopped.into());
            }
        }
        Ok(Openings { span, all, least: self.solver.cost(span)? })
    }
}

impl Openings {
    /// One for each number, in order.
    pub fn all(&self) -> &[Prospect] {
        &self.all
    }

    /// Whether no first guess is cheaper than `opening`.
    pub fn is_best(&self, opening: &Prospect) -> bool {
        opening.cost == self.least
    }

    /// Every first guess that ties for the least cost.
    fn best_guesses(&self) -> Vec<u64> {
        self.all.iter().filter(|opening| self.is_best(opening)).map(|opening| opening.guess).collect()
    }

    /// Sentences that set the best first guess beside the middle one, which bisection takes.
    pub fn summary(&self) -> Vec<String> {
        let (best, middle) = (self.best_guesses(), self.span.low().midpoint(self.span.high()));
        let heading = match best[..] {
            _ if self.all.len() == 1 => return self.why(middle).into_iter().collect(),
            [only] if only != middle => format!("Why {only} and not the middle, {middle}?"),
            [only] => format!("The middle, {only}, is the one best first guess."),
            _ => format!("These first guesses tie for the best: {}.", list(&best)),
        };
        let compared = if best.contains(&middle) { vec![middle] } else { vec![best[0], middle] };
        [heading].into_iter().chain(compared.into_iter().filter_map(|guess| self.why(guess))).collect()
    }

    /// How the cost of opening with `guess` comes about, in words. `None` outside the range.
    pub fn why(&self, guess: u64) -> Option<String> {
        let opening = self.all.get(usize::try_from(guess.checked_sub(self.span.low())?).ok()?)?;
        let (answer, low, high, rest) = match opening.dearest_hint() {
            None => return Some(format!("{guess} is the only number, so it is right and free.")),
            Some(Hint::Lower) => ("lower", self.span.low(), guess - 1, opening.lower?),
            Some(Hint::Higher) => ("higher", guess + 1, self.span.high(), opening.higher?),
        };
        let left = if low == high { format!("only {low}") } else { format!("{low} to {high}") };
        let (cost, price) = (opening.cost, opening.cost - rest);
        let rank = match cost - self.least {
            0 => "the least".into(),
            excess => format!("{excess} more than the least"),
        };
        Some(format!(
            "After {guess}, at worst \"{answer}\" leaves {left}: {price} + {rest} = {cost}, {rank}."
        ))
    }
}

/// The keys `openings` and `best_guesses`.
impl Serialize for Openings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Openings", 2)?;
        object.serialize_field("openings", &Costs(&self.all))?;
        object.serialize_field("best_guesses", &self.best_guesses())?;
        object.end()
    }
}

struct Costs<'a>(&'a [Prospect]);

impl Serialize for Costs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Opening {
            guess: u64,
            cost: u64,
        }
        serializer.collect_seq(self.0.iter().map(|&Prospect { guess, cost, .. }| Opening { guess, cost }))
    }
}
