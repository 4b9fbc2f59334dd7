//! What can be asked, and its limits.

use oddsmith_core::guess::{Method, Span};

use crate::error::require;
use crate::{Error, Result, Setting};

/// The most numbers that the table method takes, and so the most prices.
const MAX_TABLE_METHOD: u64 = 20_000;

/// A part of an [`Answer`](super::Answer) that is only made on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// The cost of every first guess.
    Openings,
    /// The cost from the lowest number to each number.
    List,
    /// The sum of that list.
    Sum,
    /// The cost of every range.
    Table,
    /// Those costs as a heat map.
    TableFigure,
    /// The whole strategy.
    Tree,
    /// The strategy, drawn.
    TreeFigure,
}

impl View {
    /// The most numbers that it takes.
    pub const fn limit(self) -> u64 {
        match self {
            Self::TreeFigure => 1000,
            Self::Table | Self::TableFigure => 2000,
            Self::Openings | Self::Tree => 100_000,
            Self::List => 10_000_000,
            Self::Sum => 100_000_000,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Openings => "the list of openings",
            Self::List => "the list of costs",
            Self::Sum => "the sum",
            Self::Table | Self::TableFigure => "the table of costs",
            Self::Tree => "the tree",
            Self::TreeFigure => "the tree's figure",
        }
    }
}

/// A game and what to say about it. Each setter refuses at once, so a frontend knows which of
/// its inputs is at fault.
#[derive(Clone, Debug)]
pub struct Request {
    pub(super) span: Span,
    pub(super) prices: Option<Vec<u64>>,
    pub(super) method: Method,
    pub(super) secret: Option<u64>,
    pub(super) guesses: Option<Vec<u64>>,
    views: Vec<View>,
}

impl Request {
    /// The numbers from `low` to `high`, each priced at its value.
    pub fn range(low: u64, high: u64) -> Result<Self> {
        require!(low > 0 && high > 0, "the numbers start at 1, so 0 does not work");
        require!(low <= high, "the range is reversed: {low} is above {high}; swap them");
        let span = Span::new(low, high)
            .map_err(|_| Error::new(format_args!("{high} is too large; the limit is 10^17")))?;
        let method = Method::choose(span, MAX_TABLE_METHOD as usize);
        Ok(Self { span, prices: None, method, secret: None, guesses: None, views: Vec::new() })
    }

    /// The numbers from 1 on, each with its own price.
    pub fn priced(prices: Vec<u64>) -> Result<Self> {
        let count = prices.len() as u64;
        require!(count > 0, "there is no cost; give one for each number");
        require!(
            count <= MAX_TABLE_METHOD,
            "listed costs take up to {MAX_TABLE_METHOD} numbers, not {count}"
        );
        Ok(Self { prices: Some(prices), method: Method::Table, ..Self::range(1, count)? })
    }

    /// The numbers that the secret may be.
    pub fn span(&self) -> Span {
        self.span
    }

    /// Overrides the choice of solver.
    pub fn set_method(&mut self, method: Method) -> Result<()> {
        let count = self.span.count();
        require!(
            method == Method::Table || self.prices.is_none(),
            cure: Setting::TableMethod.to("solve them"),
            "the search cannot take listed costs"
        );
        require!(
            method != Method::Table || count <= MAX_TABLE_METHOD,
            cure: Setting::SearchMethod.to("solve them"),
            "the table takes up to {MAX_TABLE_METHOD} numbers, not {count}"
        );
        self.method = method;
        Ok(())
    }

    /// Asks what `secret` pays: against these `guesses`, or else against the best ones.
    pub fn set_secret(&mut self, secret: u64, guesses: Option<Vec<u64>>) -> Result<()> {
        let (low, high) = (self.span.low(), self.span.high());
        require!(
            self.span.contains(secret),
            "the secret {secret} is out of range; give one from {low} to {high}"
        );
        (self.secret, self.guesses) = (Some(secret), guesses);
        Ok(())
    }

    /// Asks for `view`, unless there are more numbers than its [`limit`](View::limit).
    pub fn show(&mut self, view: View) -> Result<()> {
        let (limit, count) = (view.limit(), self.span.count());
        require!(count <= limit, "{} takes up to {limit} numbers, not {count}", view.name());
        self.views.push(view);
        Ok(())
    }

    pub(super) fn shows(&self, view: View) -> bool {
        self.views.contains(&view)
    }
}
