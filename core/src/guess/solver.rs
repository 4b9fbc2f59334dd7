use super::Span;
use crate::Error;

/// A first guess, and the least budget that always suffices with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Opening {
    /// The number to guess.
    pub guess: u64,
    /// What is paid at worst, this guess included.
    pub cost: u64,
}

/// What both [`Table`](super::Table) and [`Search`](super::Search) know. The trait is sealed.
///
/// A number or span outside [`span`](Self::span) is [`Error::OutOfRange`].
pub trait Solver: Budgeted {
    /// All the numbers of this game.
    fn span(&self) -> Span;

    /// What a wrong guess of `number` costs.
    fn price(&self, number: u64) -> Result<u64, Error>;

    /// Whether the right guess costs its price too, even when it is the only number left.
    fn pays_all(&self) -> bool;

    /// The least budget that always finds a secret in `span`.
    fn cost(&self, span: Span) -> Result<u64, Error>;

    /// The worst case of always guessing the middle, rounded down.
    fn bisection_cost(&self) -> Result<u64, Error>;

    /// A first guess that keeps to the cost of `span`. For a single number, that number.
    fn best_guess(&self, span: Span) -> Result<u64, Error> {
        Ok(self.best_opening(span)?.guess)
    }

    /// The [`cost`](Self::cost) of `span` with its [`best_guess`](Self::best_guess), for the work
    /// of one.
    fn best_opening(&self, span: Span) -> Result<Opening, Error> {
        let cost = self.cost(span)?;
        Ok(Opening {
            guess: self.guess_within(span, cost)?,
            cost,
        })
    }
}

impl dyn Solver + '_ {
    /// What a right guess of `number` costs.
    pub(super) fn price_if_right(&self, number: u64) -> Result<u64, Error> {
        if self.pays_all() {
            self.price(number)
        } else {
            Ok(0)
        }
    }
}

/// Questions that are cheaper than a cost when the budget is known. They do not check their
/// arguments, and are not part of the public interface.
#[doc(hidden)]
pub trait Budgeted {
    /// Whether `budget` suffices for `span`.
    fn fits(&self, span: Span, budget: u64) -> Result<bool, Error>;

    /// A first guess that keeps to `budget`, which must suffice.
    fn guess_within(&self, span: Span, budget: u64) -> Result<u64, Error>;
}
