//! All that a request asked for.

use oddsmith_core::guess::{self, Method, Span};
use serde::{Serialize, Serializer};

use super::game::Paid;
use super::request::Request;
use super::solved::Solved;
use super::views::{CostTable, Openings, Tree};
use crate::input::View;
use crate::{Input, Message, Report, Result, Watcher};

/// The answer to a [`Request`]. It serialises as the command's JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Solution {
    /// The numbers that the secret may be.
    #[serde(skip)]
    pub span: Span,
    /// Whether the right guess is paid for too.
    #[serde(skip)]
    pub pay_all: bool,
    /// What was read of a file of costs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub costs_read: Option<Message>,
    /// The least budget that always suffices.
    pub cost: u64,
    /// A best first guess, unless there is only one number and it is free.
    pub first_guess: Option<u64>,
    /// The guesses that a worst case pays for.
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
    /// The answer to [`View::Sum`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<u128>,
    /// The answer to [`View::Tree`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tree: Option<Tree>,
    /// The answer to [`View::Openings`].
    #[serde(flatten)]
    pub openings: Option<Openings>,
    /// The answer to [`View::List`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub costs: Option<Vec<u64>>,
    /// The answer to [`View::Table`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<CostTable>,
}

fn by_name<S: Serializer>(method: &Method, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(method.name())
}

/// Answers a request. `watcher` hears of the progress, and can stop it.
pub fn answer(request: &Request, watcher: Watcher) -> Report<Solution> {
    let mut diagnostics = Vec::new();
    let mut answer = None;
    if let Some(puzzle) = request.check().take(&mut diagnostics) {
        let numbers = match puzzle.prices {
            Some(_) => Input::Costs,
            None => Input::To,
        };
        answer = Report::of(|_| puzzle.solve(watcher, |solved| solved.answer()))
            .blaming(|error| error.about(numbers))
            .take(&mut diagnostics);
    }
    Report {
        answer,
        diagnostics,
    }
}

impl Solved<'_> {
    /// The cost, and all else that the request asked for.
    pub fn answer(&self) -> Result<Solution> {
        let shows = |view| self.puzzle.views.contains(&view);
        let paid = self
            .puzzle
            .secret
            .map(|secret| self.pay(secret))
            .transpose()?;
        let mut worst_path = Vec::new();
        let worst_secret = guess::worst_path(self.solver, |guess| worst_path.push(guess))?;
        if self.puzzle.pay_all {
            worst_path.push(worst_secret);
        }
        let prices = worst_path.iter().map(|&guess| self.solver.price(guess));
        Ok(Solution {
            span: self.puzzle.span,
            pay_all: self.puzzle.pay_all,
            costs_read: self.puzzle.costs_read.clone(),
            cost: prices.sum::<Result<_, _>>()?,
            first_guess: worst_path.first().copied(),
            worst_path,
            worst_secret,
            bisection_cost: self.solver.bisection_cost()?,
            method: self.puzzle.method,
            paid,
            sum: shows(View::Sum).then(|| self.sum()).transpose()?,
            openings: shows(View::Openings).then(|| self.openings()).transpose()?,
            costs: shows(View::List).then(|| self.list()).transpose()?,
            tree: (shows(View::Tree) || shows(View::TreeToDraw) || shows(View::TreeToExport))
                .then(|| self.tree())
                .transpose()?,
            table: shows(View::Table).then(|| self.table()).transpose()?,
        })
    }
}
