use core::fmt;

use super::{Solver, Span};
use crate::Error;

/// Where the secret is, seen from a wrong guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Hint {
    /// Below the guess.
    Lower,
    /// Above the guess.
    Higher,
}

/// What a guess leads to, with the best play after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Prospect {
    /// The number guessed.
    pub guess: u64,
    /// The cost of the numbers below it, if any are left.
    pub lower: Option<u64>,
    /// The cost of the numbers above it, if any are left.
    pub higher: Option<u64>,
    /// Its price and the dearer side's cost together. The last number is free, unless the solver
    /// [pays all](Solver::pays_all).
    pub cost: u64,
}

impl Prospect {
    /// The hint that leaves the most to pay, and "higher" in a tie. The last number has none.
    pub fn dearest_hint(&self) -> Option<Hint> {
        if self.lower > self.higher {
            Some(Hint::Lower)
        } else {
            self.higher.map(|_| Hint::Higher)
        }
    }
}

/// One game in progress: the numbers still possible, and what was paid.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    solver: &'a dyn Solver,
    remaining: Span,
    paid: u64,
    found: bool,
}

impl<'a> Round<'a> {
    /// Starts a game on the whole span of `solver`.
    pub fn new(solver: &'a dyn Solver) -> Self {
        Self {
            solver,
            remaining: solver.span(),
            paid: 0,
            found: false,
        }
    }

    /// The numbers that the secret can still be.
    pub const fn remaining(&self) -> Span {
        self.remaining
    }

    /// The price of the guesses so far.
    pub const fn paid(&self) -> u64 {
        self.paid
    }

    /// Whether the secret is known and nothing is left to pay. If the solver
    /// [pays all](Solver::pays_all), even the last number must still be guessed.
    pub fn is_over(&self) -> bool {
        self.found || self.remaining.count() == 1 && !self.solver.pays_all()
    }

    /// The best guess for the remaining numbers.
    pub fn best_guess(&self) -> Result<u64, Error> {
        self.solver.best_guess(self.remaining)
    }

    /// What any `guess` among the remaining numbers would lead to.
    ///
    /// ```
    /// use oddsmith_core::guess::{Hint, Round, Search, Span};
    ///
    /// let search = Search::new(Span::new(1, 10)?, &());
    /// let five = Round::new(&search).weigh(5)?;
    /// assert_eq!((five.lower, five.higher, five.cost), (Some(4), Some(16), 21));
    /// assert_eq!(five.dearest_hint(), Some(Hint::Higher));
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub fn weigh(&self, guess: u64) -> Result<Prospect, Error> {
        if !self.remaining.contains(guess) {
            return Err(Error::OutOfRange);
        }
        let cost_of = |side: Option<Span>| side.map(|side| self.solver.cost(side)).transpose();
        let (lower, higher) = (
            cost_of(self.remaining.below(guess))?,
            cost_of(self.remaining.above(guess))?,
        );
        let cost = match lower.max(higher) {
            Some(rest) => self
                .solver
                .price(guess)?
                .checked_add(rest)
                .ok_or(Error::Overflow)?,
            None if self.found => 0,
            None => self.solver.price_if_right(guess)?,
        };
        Ok(Prospect {
            guess,
            lower,
            higher,
            cost,
        })
    }

    /// Pays for a wrong guess. A guess that was ruled out, or a hint that leaves no number, is
    /// [`Error::OutOfRange`] and changes nothing.
    pub fn miss(&mut self, guess: u64, hint: Hint) -> Result<(), Error> {
        let remaining = match hint {
            _ if !self.remaining.contains(guess) => None,
            Hint::Lower => self.remaining.below(guess),
            Hint::Higher => self.remaining.above(guess),
        };
        let remaining = remaining.ok_or(Error::OutOfRange)?;
        self.paid = self
            .paid
            .checked_add(self.solver.price(guess)?)
            .ok_or(Error::Overflow)?;
        self.remaining = remaining;
        Ok(())
    }

    /// Ends the game with a right guess, which is paid for once if the solver
    /// [pays all](Solver::pays_all). A guess that was ruled out is [`Error::OutOfRange`].
    pub fn hit(&mut self, guess: u64) -> Result<(), Error> {
        if !self.remaining.contains(guess) {
            return Err(Error::OutOfRange);
        }
        if !self.found {
            self.paid = self
                .paid
                .checked_add(self.solver.price_if_right(guess)?)
                .ok_or(Error::Overflow)?;
        }
        (self.remaining, self.found) = (
            Span {
                low: guess,
                high: guess,
            },
            true,
        );
        Ok(())
    }

    /// Plays `guess` against a known secret. The hint is `None` when the guess is right.
    pub fn guess_against(&mut self, guess: u64, secret: u64) -> Result<Option<Hint>, Error> {
        if !self.remaining.contains(secret) {
            return Err(Error::OutOfRange);
        }
        if guess == secret {
            return self.hit(guess).map(|()| None);
        }
        let hint = if secret < guess {
            Hint::Lower
        } else {
            Hint::Higher
        };
        self.miss(guess, hint).map(|()| Some(hint))
    }

    /// Plays the best guesses until `secret` is found, and shows `on_miss` each wrong one.
    /// Returns all that was paid.
    pub fn find(&mut self, secret: u64, mut on_miss: impl FnMut(u64)) -> Result<u64, Error> {
        let mut cost = self.solver.cost(self.remaining)?;
        loop {
            let guess = self.solver.guess_within(self.remaining, cost)?;
            if self.guess_against(guess, secret)?.is_none() {
                return Ok(self.paid);
            }
            on_miss(guess);
            let enough = cost
                .checked_sub(self.solver.price(guess)?)
                .ok_or(Error::Internal)?;
            cost = cost_below(self.solver, self.remaining, enough)?;
        }
    }
}

/// The cost of `span`, given a budget that is `enough`. After a best guess little of that is spare,
/// so this steps down from it in growing strides before it bisects.
fn cost_below(solver: &dyn Solver, span: Span, mut enough: u64) -> Result<u64, Error> {
    const GROWTH: u64 = 256;
    let (mut least, mut stride) = (0, 1_u64);
    while least < enough {
        let budget = enough.saturating_sub(stride).max(least.midpoint(enough));
        if solver.fits(span, budget)? {
            (enough, stride) = (budget, stride.saturating_mul(GROWTH));
        } else {
            (least, stride) = (budget + 1, u64::MAX);
        }
    }
    Ok(enough)
}

/// Shows `on_miss` the wrong guesses of a worst case, and returns its secret. Their prices add up
/// to the cost, with the secret's own if the solver [pays all](Solver::pays_all).
///
/// ```
/// use oddsmith_core::guess::{Search, Span, worst_path};
///
/// let mut path = Vec::new();
/// let secret = worst_path(&Search::new(Span::new(1, 10)?, &()), |guess| path.push(guess))?;
/// assert_eq!((path, secret), (vec![7, 9], 10));
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn worst_path(solver: &dyn Solver, mut on_miss: impl FnMut(u64)) -> Result<u64, Error> {
    let mut span = solver.span();
    let mut budget = solver.cost(span)?;
    while span.count() > 1 {
        let guess = solver.guess_within(span, budget)?;
        on_miss(guess);
        // One side costs all that is left, or the budget was not the least.
        budget = budget.saturating_sub(solver.price(guess)?);
        span = match span.above(guess) {
            Some(right) if budget == 0 || !solver.fits(right, budget - 1)? => right,
            _ => span.below(guess).ok_or(Error::Internal)?,
        };
    }
    Ok(span.low)
}

impl fmt::Debug for Round<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Round")
            .field("remaining", &self.remaining)
            .field("paid", &self.paid)
            .finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Round<'_> {
    fn format(&self, f: defmt::Formatter) {
        let Self {
            remaining, paid, ..
        } = self;
        defmt::write!(
            f,
            "Round {{ remaining: {}, paid: {}, .. }}",
            remaining,
            paid
        );
    }
}
