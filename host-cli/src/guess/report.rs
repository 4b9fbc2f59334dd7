//! An answer as text.

use std::io::{self, IsTerminal, Write};

use anstyle::{RgbColor, Style};
use oddsmith_library::guess::{CostTable, Node, Openings, Solution};
use oddsmith_library::present::figure::shade;
use oddsmith_library::say;

use crate::output::{self, Render};

/// The heat map keeps to this width in a terminal, where longer lines would wrap.
const TERMINAL_COLUMNS: usize = 80;
/// The darkest shade on which black digits are easy to read.
const DARKEST: f64 = 0.7;

impl Render for Solution {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (low, high) = (self.span.low(), self.span.high());
        output::lines(out, &self.costs_read)?;
        if let Some(sum) = self.sum {
            writeln!(
                out,
                "Sum: {sum}\nThat adds up the cost of {low} to n, for every n up to {high}."
            )?;
        }
        if let Some(paid) = &self.paid {
            writeln!(out, "Paid: {}", paid.paid)?;
            output::lines(out, paid.summary(self.cost))?;
        }
        if self.sum.is_none() && self.paid.is_none() {
            writeln!(out, "Cost: {}", self.cost)?;
            output::lines(out, self.summary())?;
        }
        if let Some(tree) = &self.tree {
            writeln!(out)?;
            write_branch(out, &tree.nodes, 0, "guess", 0)?;
        }
        if let Some(openings) = &self.openings {
            write_openings(out, openings)?;
        }
        if let Some(costs) = &self.costs {
            let width = digits(high);
            writeln!(out, "\n{:>width$}  Cost of {low} to n", "n")?;
            (low..)
                .zip(costs)
                .try_for_each(|(n, cost)| writeln!(out, "{n:width$}  {cost}"))?;
        }
        self.table
            .iter()
            .try_for_each(|table| write_table(out, table, self))
    }
}

fn digits(number: u64) -> usize {
    number.to_string().len()
}

fn write_branch(
    out: &mut dyn Write,
    nodes: &[Node],
    index: usize,
    lead: &str,
    indent: usize,
) -> io::Result<()> {
    let node = &nodes[index];
    write!(out, "{:indent$}{lead} {} ", "", node.guess)?;
    match node.span.count() {
        1 => writeln!(out, "(paid {})", node.paid)?,
        _ => writeln!(out, "(at most {} to pay)", node.cost)?,
    }
    for (lead, next) in [("lower:", node.lower), ("higher:", node.higher)] {
        next.map_or(Ok(()), |next| {
            write_branch(out, nodes, next, lead, indent + 2)
        })?;
    }
    Ok(())
}

fn write_openings(out: &mut dyn Write, openings: &Openings) -> io::Result<()> {
    let widest = openings
        .all
        .iter()
        .map(|opening| opening.cost.max(opening.guess))
        .max();
    let width = widest.map_or(0, digits).max("If higher".len());
    let side = |cost: Option<u64>| cost.map_or("-".into(), |cost| cost.to_string());
    writeln!(out, "\n{}", say!("how-openings-cost"))?;
    writeln!(
        out,
        "{:>width$} {:>width$} {:>width$} {:>width$}",
        "Guess", "If lower", "If higher", "At worst"
    )?;
    for opening in &openings.all {
        let (lower, higher) = (side(opening.lower), side(opening.higher));
        let mark = if openings.is_best(opening) {
            "  best"
        } else {
            ""
        };
        writeln!(
            out,
            "{:width$} {lower:>width$} {higher:>width$} {:width$}{mark}",
            opening.guess, opening.cost
        )?;
    }
    writeln!(out)?;
    output::lines(out, openings.summary())
}

fn write_table(out: &mut dyn Write, table: &CostTable, answer: &Solution) -> io::Result<()> {
    let label_width = digits(answer.span.high());
    let count = table.rows().len();
    let width = 1 + label_width.max(digits(answer.cost));
    let room = if io::stdout().is_terminal() {
        (TERMINAL_COLUMNS - label_width) / width
    } else {
        count
    };
    let numbers = table.sample(room);
    writeln!(out, "\nThe cost from a row's number to a column's.")?;
    if numbers.len() < count {
        writeln!(
            out,
            "{} of the {count} numbers fit here; --csv gives them all.",
            numbers.len()
        )?;
    }
    write!(out, "{:label_width$}", "")?;
    numbers
        .iter()
        .try_for_each(|high| write!(out, "{high:width$}"))?;
    for &low in &numbers {
        write!(out, "\n{low:label_width$}")?;
        for &high in &numbers {
            let Some(cost) = table.cost(low, high) else {
                write!(out, "{:width$}", "")?;
                continue;
            };
            let [red, green, blue] = shade(DARKEST * table.heat(cost));
            let style: Style = RgbColor(0, 0, 0).on(RgbColor(red, green, blue));
            write!(out, "{style}{cost:width$}{style:#}")?;
        }
    }
    writeln!(out)
}
