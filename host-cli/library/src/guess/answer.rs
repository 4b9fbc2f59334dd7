//! All that a request asked for.

use oddsmith_core::guess::{self, Method, Span};
use serde::{Serialize, Serializer};

use super::game::Paid;
use super::openings::Openings;
use super::request::View;
use super::solved::{Solved, explained};
use super::table::CostTable;
use super::tree::Tree;
use crate::Result;
use crate::text::list;

/// The answer to a [`Request`](super::Request). It serialises as the command's JSON.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The numbers that the secret may be.
    #[serde(skip)]
    pub span: Span,
    /// The least budget that always suffices.
    pub cost: u64,
    /// A best first guess, unless there is only one number.
    pub first_guess: Option<u64>,
    /// The wrong guesses of a worst case.
    pub worst_path: Vec<u64>,
    /// Its secret.
    #[serde(skip)]
    pub worst_secret: u64,
    /// The worst case of always guessing the middle.
    pub bisection_cost: u64,
    /// The solver that was used.
    #[serde(serialize_with = "by_name")]
    pub method: Method,
    /// What the request's secret pays.
    #[serde(flatten)]
    pub paid: Option<Paid>,
    /// [`View::Sum`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<u128>,
    /// [`View::Tree`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tree: Option<Tree>,
    /// [`View::Openings`].
    #[serde(flatten)]
    pub openings: Option<Openings>,
    /// [`View::List`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub costs: Option<Vec<u64>>,
    /// [`View::Table`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<CostTable>,
    /// [`View::TreeFigure`], as SVG.
    #[serde(skip)]
    pub tree_figure: Option<String>,
    /// [`View::TableFigure`], as SVG.
    #[serde(skip)]
    pub table_figure: Option<String>,
}

fn by_name<S: Serializer>(method: &Method, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(method.name())
}

impl Solved<'_> {
    /// The cost, and all else that the request asked for.
    pub fn answer(&self) -> Result<Answer> {
        let shows = |view| self.request.shows(view);
        let paid = self.request.secret.map(|secret| self.pay(secret)).transpose()?;
        let mut worst_path = Vec::new();
        let worst_secret = guess::worst_path(self.solver, |guess| worst_path.push(guess))?;
        let prices = worst_path.iter().map(|&guess| self.solver.price(guess));
        let tree = (shows(View::Tree) || shows(View::TreeFigure)).then(|| self.tree()).transpose()?;
        let table = (shows(View::Table) || shows(View::TableFigure)).then(|| self.table()).transpose()?;
        Ok(Answer {
            span: self.request.span,
            cost: prices.sum::<Result<_, _>>()?,
            first_guess: worst_path.first().copied(),
            worst_path,
            worst_secret,
            bisection_cost: self.solver.bisection_cost().map_err(explained)?,
            method: self.request.method,
            paid,
            sum: shows(View::Sum).then(|| self.sum()).transpose()?,
            openings: shows(View::Openings).then(|| self.openings()).transpose()?,
            costs: shows(View::List).then(|| self.list()).transpose()?,
            tree_figure: tree
                .as_ref()
                .filter(|_| shows(View::TreeFigure))
                .map(|tree| tree.figure(worst_secret)),
            table_figure: table.as_ref().filter(|_| shows(View::TableFigure)).map(CostTable::figure),
            tree: tree.filter(|_| shows(View::Tree)),
            table: table.filter(|_| shows(View::Table)),
        })
    }
}

impl Answer {
    /// Sentences that say what the cost means, and how to keep to it.
    pub fn summary(&self) -> Vec<String> {
        let Some(first) = self.first_guess else {
            return vec!["There is only one number, so the first guess is right.".into()];
        };
        let (low, high) = (self.span.low(), self.span.high());
        vec![
            format!("That is the least budget that always finds a number from {low} to {high}."),
            format!("Open with {first}. Bisection would need {}.", self.bisection_cost),
            format!("At worst the secret is {}, after {}.", self.worst_secret, list(&self.worst_path)),
        ]
    }
}
