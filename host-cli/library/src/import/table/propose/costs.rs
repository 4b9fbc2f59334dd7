//! Which column of which table holds the costs, and which of its rows only sum them up.

use itertools::Itertools;

use super::given::Given;
use super::sample::{self, Sample};
use super::{blocks, guess, sheets};
use crate::import::cell::{self, Kind};
use crate::import::grid::{Grid, Row};
use crate::import::options::{Header, Options};
use crate::import::role::Role;
use crate::import::table::reading::Table;
use crate::message::quoted;
use crate::parse::number::whole_amount;
use crate::parse::words::{List, has_digit};
use crate::{Answer, Input, Message, Result, error, require, say};

/// How a grid of costs is read.
pub struct CostPlan<'g> {
    /// The rows that hold a cost each, and those that sum them up, with their labels.
    pub rows: Vec<Row<'g>>,
    pub summaries: Vec<(Row<'g>, &'g str)>,
    pub column: usize,
    /// What the column is called, unless the costs are a list.
    pub title: Option<Message>,
    /// The column that numbers the rows, and what that is called.
    pub numbers: Option<(usize, Message)>,
    /// The row that was taken for a header.
    pub header: Option<Row<'g>>,
}

pub fn costs<'g>(grid: &'g Grid, options: &Options) -> Result<CostPlan<'g>> {
    let mut blocks = blocks::find(grid, options)?;
    require!(!blocks.is_empty(), "no-costs");
    sheets::keep_given(&mut blocks, options)?;
    if blocks.len() > 1 {
        return Err(sheets::which(grid, &blocks, false));
    }
    let table = sheets::table(grid, blocks.remove(0));
    let samples = sample::of_table(grid, &table);
    let roles = guess::roles(grid, &samples);
    let column = match Given::new(grid, options, &table, &[])?.column {
        _ if grid.is_a_list() => samples.len() - 1,
        Some(column) => column,
        None => only_column(&table, &samples, &roles)?,
    };
    let header = table.header.map(|place| grid.row(place));
    if let Some(header) = header.filter(|_| options.header.is_none()) {
        check_header(&table, header, column)?;
    }

    let numbers = (0..roles.len()).find(|&other| roles[other] == Role::Number && other != column);
    let mut plan = CostPlan {
        rows: Vec::new(),
        summaries: Vec::new(),
        column,
        title: (!grid.is_a_list()).then(|| table.title(column)),
        numbers: numbers.map(|numbers| (numbers, table.title(numbers))),
        header,
    };
    for row in grid.rows_at(&table.rows) {
        match label(row, numbers) {
            Some(label) => plan.summaries.push((row, label)),
            None => plan.rows.push(row),
        }
    }
    Ok(plan)
}

/// The column that is headed as the costs, or else the only one of whole numbers that counts nothing else.
fn only_column(table: &Table, samples: &[Sample], roles: &[Role]) -> Result<usize> {
    let has_costs = |sample: &&Sample| sample.most(|cell| whole_amount(cell).is_some());
    let is_free = |sample: &&Sample| {
        matches!(roles[sample.index], Role::Time | Role::Ignored) && !sample.heading.is_an_id()
    };
    let mut likely = samples
        .iter()
        .filter(|sample| sample.heading.is(List::Cost))
        .collect_vec();
    if likely.is_empty() {
        likely = samples.iter().filter(has_costs).filter(is_free).collect();
    }
    if let [only] = likely[..] {
        return Ok(only.index);
    }
    if let [only] = samples {
        return Ok(only.index);
    }
    let answer = |sample: &Sample| {
        let label = say!(
            "answer-column",
            column = table.title(sample.index),
            example = quoted(sample.example())
        );
        Answer::new(label, Input::Column, table.name(sample.index))
    };
    let offered = likely
        .into_iter()
        .chain(samples.iter().filter(has_costs))
        .unique_by(|sample| sample.index);
    let answers = offered.map(answer).collect_vec();
    require!(!answers.is_empty(), "no-costs");
    Err(error!("which-cost-column").asking(answers))
}

/// A first cost with a slip in it, such as `1O0` or `l5`, must not pass for a header.
fn check_header(table: &Table, header: Row, column: usize) -> Result<()> {
    let cell = header.cell(column);
    let is_a_header = header
        .filled()
        .any(|(other, _)| table.headings[other].is_usual());
    if is_a_header || !is_nearly_a_cost(cell) {
        return Ok(());
    }
    let number = header.position().number;
    let answer = Answer::new(
        say!("answer-a-header", text = quoted(cell)),
        Input::Header,
        Header(Some(number)),
    );
    Err(error!("cost-or-header", text = quoted(cell))
        .at(header.whereabouts())
        .asking(vec![answer]))
}

fn is_nearly_a_cost(cell: &str) -> bool {
    let letters = cell.matches(char::is_alphabetic).count();
    let lookalikes = cell.matches(['O', 'o', 'l', 'I']).count();
    let has_a_slip = has_digit(cell) && letters <= 2;
    let looks_like_digits = letters > 0 && letters == lookalikes && cell.len() <= 2;
    has_a_slip || looks_like_digits || Kind::of(cell) == Kind::NoTime
}

/// An item may be called "max", so such a word labels a summary only in place of a number.
fn label(row: Row<'_>, numbers: Option<usize>) -> Option<&str> {
    if numbers.is_some_and(|column| cell::number(row.cell(column)).is_some()) {
        return None;
    }
    let is_a_label = |&(column, text): &(usize, &str)| match cell::label(text) {
        None | Some(List::Record) => false,
        Some(List::Statistic) => true,
        Some(_) => numbers.is_some() || column == row.first_column() && !List::GivenName.has(text),
    };
    row.filled().find(is_a_label).map(|(_, text)| text)
}
