use std::io::{self, Write};

use anyhow::{Context, Result};
use oddsmith_core::guess::{self, Node, Solver, Span};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::Method;
use crate::output::Report;
use oddsmith_library::text::list;

#[derive(Serialize)]
pub struct Answer {
    #[serde(skip)]
    pub span: Span,
    pub cost: u64,
    first_guess: Option<u64>,
    pub worst_path: Vec<u64>,
    #[serde(skip)]
    pub worst_secret: u64,
    bisection_cost: u64,
    method: Method,
    #[serde(flatten)]
    pub paid: Option<Paid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tree: Option<Tree>,
}

#[derive(Serialize)]
pub struct Paid {
    pub secret: u64,
    pub paid: u64,
    pub guesses: Vec<u64>,
}

pub struct Tree(pub Vec<Node>);

impl Answer {
    pub fn new(solver: &dyn Solver, method: Method) -> Result<Self> {
        let mut worst_path = Vec::new();
        let worst_secret = guess::worst_path(solver, |guess| worst_path.push(guess))?;
        Ok(Self {
            span: solver.span(),
            cost: solver.cost(solver.span())?,
            first_guess: worst_path.first().copied(),
            worst_path,
            worst_secret,
            bisection_cost: solver
                .bisection_cost()
                .context("bisection's cost passes 64 bits; scale the costs down")?,
            method,
            paid: None,
            sum: None,
            tree: None,
        })
    }
}

impl Report for Answer {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (cost, low, high) = (self.cost, self.span.low(), self.span.high());
        if let Some(sum) = self.sum {
            writeln!(out, "Sum: {sum}\nThat adds up the cost of {low} to n, for every n up to {high}.")?;
        }
        if let Some(Paid { secret, paid, guesses }) = &self.paid {
            writeln!(
                out,
                "Paid: {paid}\nThe secret {secret} is found after these wrong guesses: {}.",
                list(guesses)
            )?;
            writeln!(out, "The best strategy never pays more than {cost}.")?;
        }
        if self.sum.is_none() && self.paid.is_none() {
            writeln!(out, "Cost: {cost}")?;
            match self.first_guess {
                None => writeln!(out, "There is only one number, so the first guess is right.")?,
                Some(first) => {
                    writeln!(
                        out,
                        "That is the least budget that always finds a number from {low} to {high}."
                    )?;
                    writeln!(out, "Open with {first}. Bisection would need {}.", self.bisection_cost)?;
                    writeln!(
                        out,
                        "At worst the secret is {}, after {}.",
                        self.worst_secret,
                        list(&self.worst_path)
                    )?;
                }
            }
        }
        if let Some(Tree(nodes)) = &self.tree {
            writeln!(out)?;
            write_branch(out, nodes, 0, "guess", 0)?;
        }
        Ok(())
    }
}

fn write_branch(
    out: &mut dyn Write,
    nodes: &[Node],
    index: usize,
    lead: &str,
    indent: usize,
) -> io::Result<()> {
    let node = &nodes[index];
    let pays = if node.span.count() == 1 { format!(" (paid {})", node.paid) } else { String::new() };
    writeln!(out, "{:indent$}{lead} {}{pays}", "", node.guess)?;
    for (lead, next) in [("lower:", node.lower), ("higher:", node.higher)] {
        next.map_or(Ok(()), |next| write_branch(out, nodes, next, lead, indent + 2))?;
    }
    Ok(())
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Branch(&self.0, 0).serialize(serializer)
    }
}

struct Branch<'a>(&'a [Node], usize);

impl Serialize for Branch<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(nodes, index) = *self;
        let mut object = serializer.serialize_struct("Branch", 3)?;
        object.serialize_field("guess", &nodes[index].guess)?;
        object.serialize_field("lower", &nodes[index].lower.map(|next| Branch(nodes, next)))?;
        object.serialize_field("higher", &nodes[index].higher.map(|next| Branch(nodes, next)))?;
        object.end()
    }
}
