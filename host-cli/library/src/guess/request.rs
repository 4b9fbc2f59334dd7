//! What can be asked, and its limits.

use oddsmith_core::guess::{Method, Span};

use crate::input::View;
use crate::{Diagnostic, Input, Message, Report, Result, error, import, require, say};

/// The most numbers that the table method takes.
const MAX_TABLE_METHOD: u64 = 20_000;

/// A game, and what to say about it.
#[derive(Clone, Debug)]
pub struct Request<'a> {
    /// What the secret may be, and what a guess costs.
    pub numbers: Numbers<'a>,
    /// Whether the right guess is paid for too.
    pub pay_all: bool,
    /// By default the solver suits the numbers.
    pub method: Option<Method>,
    /// A secret to price.
    pub secret: Option<u64>,
    /// The guesses to play against that secret, in place of the best ones.
    pub guesses: Option<Vec<u64>>,
    /// The parts of the answer that are only made on request.
    pub views: Vec<View>,
    /// The most that this frontend takes.
    pub limits: Limits,
}

/// The numbers of a game.
#[derive(Clone, Debug)]
pub enum Numbers<'a> {
    /// Those from the first to the second, each priced at its value.
    Range(u64, u64),
    /// Those from 1 on, priced by the list or sheet in these bytes.
    Costs(&'a [u8], Box<import::Options>),
}

/// The most numbers that each part takes.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each is named after its part")]
pub struct Limits {
    /// Listed costs and paying for every guess both need the table method.
    pub by_table: u64,
    pub openings: u64,
    pub list: u64,
    pub sum: u64,
    pub table: u64,
    pub tree: u64,
    pub tree_to_draw: u64,
}

impl Limits {
    /// What the library can do. A frontend may take less.
    pub const MOST: Self = Self {
        by_table: MAX_TABLE_METHOD,
        openings: 100_000,
        list: 10_000_000,
        sum: 100_000_000,
        table: 2000,
        tree: 100_000,
        tree_to_draw: 1000,
    };

    fn check(&self, view: View, count: u64) -> Result<()> {
        let (most, part) = match view {
            View::Openings => (self.openings, say!("part-openings")),
            View::List => (self.list, say!("part-list")),
            View::Sum => (self.sum, say!("part-sum")),
            View::Table => (self.table, say!("part-table")),
            View::Tree | View::TreeToExport => (self.tree, say!("part-tree")),
            View::TreeToDraw => (self.tree_to_draw, say!("part-tree-figure")),
        };
        require!(
            count <= most,
            Input::View(view),
            "too-many-numbers",
            part,
            most,
            count
        );
        Ok(())
    }
}

/// A request that has been checked, and can be solved.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) span: Span,
    pub(super) prices: Option<Vec<u64>>,
    pub(super) costs_read: Option<Message>,
    pub(super) pay_all: bool,
    pub(super) method: Method,
    pub(super) secret: Option<u64>,
    pub(super) guesses: Option<Vec<u64>>,
    pub(super) views: Vec<View>,
}

impl Request<'_> {
    /// A secret or a view at fault is left out with its error, since the cost stands without it.
    pub fn check(&self) -> Report<Puzzle> {
        Report::of(|diagnostics| {
            let mut costs_read = None;
            let (span, prices) = match &self.numbers {
                Numbers::Range(low, high) => (span(*low, *high)?, None),
                Numbers::Costs(bytes, options) => {
                    let blame = |diagnostic: Diagnostic| diagnostic.about(Input::Costs);
                    let import::CostList {
                        prices,
                        plan,
                        warnings,
                    } = import::costs(bytes, options).map_err(blame)?;
                    costs_read = Some(plan);
                    diagnostics.extend(warnings.into_iter().map(blame));
                    let (count, most) = (prices.len() as u64, self.limits.by_table);
                    require!(count <= most, Input::Costs, "too-many-costs", most, count);
                    (Span::new(1, count)?, Some(prices))
                }
            };
            let method = self.method(span, prices.is_some())?;
            let mut passes =
                |checked: Result<()>| checked.map_err(|error| diagnostics.push(error)).is_ok();
            let secret = self
                .secret
                .filter(|&secret| passes(check_secret(secret, span)));
            let mut views = self.views.clone();
            views.retain(|&view| passes(self.limits.check(view, span.count())));
            Ok(Puzzle {
                span,
                prices,
                costs_read,
                pay_all: self.pay_all,
                method,
                secret,
                guesses: self.guesses.clone(),
                views,
            })
        })
    }

    fn method(&self, span: Span, is_priced: bool) -> Result<Method> {
        if self.pay_all {
            let count = span.count();
            let most = self.limits.by_table;
            let setting = Input::PayAll;
            require!(
                count <= most,
                Input::To,
                "too-many-to-pay-all",
                setting,
                most,
                count
            );
            let cure = Input::TableMethod;
            require!(
                self.method != Some(Method::Search),
                Input::SearchMethod,
                "search-takes-no-pay-all",
                setting,
                cure
            );
        }
        let suited = if is_priced || self.pay_all {
            Method::Table
        } else {
            Method::choose(span, MAX_TABLE_METHOD as usize)
        };
        let method = self.method.unwrap_or(suited);
        let count = span.count();
        let most = MAX_TABLE_METHOD;
        if method == Method::Table {
            require!(
                count <= most,
                Input::TableMethod,
                "table-too-large",
                most,
                count,
                setting = Input::SearchMethod
            );
        } else {
            require!(
                !is_priced,
                Input::SearchMethod,
                "search-takes-no-costs",
                setting = Input::TableMethod
            );
        }
        Ok(method)
    }
}

fn span(low: u64, high: u64) -> Result<Span> {
    let too_large = |input, number: u64| error!(input, "range-too-large", number);
    require!(low > 0, Input::From, "range-starts-at-one");
    require!(high > 0, Input::To, "range-starts-at-one");
    Span::new(low, low).map_err(|_| too_large(Input::From, low))?;
    require!(low <= high, Input::To, "range-reversed", low, high);
    Span::new(low, high).map_err(|_| too_large(Input::To, high))
}

fn check_secret(secret: u64, span: Span) -> Result<()> {
    let (low, high) = (span.low(), span.high());
    require!(
        span.contains(secret),
        Input::Secret,
        "secret-out-of-range",
        secret,
        low,
        high
    );
    Ok(())
}
