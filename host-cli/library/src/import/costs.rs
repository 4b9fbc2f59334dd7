//! A price for each number, from a list or a sheet.

use itertools::Itertools;

use super::grid::cut::{self, Separator, counts_rows, one_or_two};
use super::grid::list::bracketed;
use super::grid::{Grid, LINE_BREAKS, MAX_LINES, lines, unquoted};
use super::table::propose::{self, CostPlan};
use super::{Options, cell, foreign, workbook};
use crate::message::{list, quoted};
use crate::parse::keyboard::narrowed;
use crate::parse::number::{is_digits, whole_amount, without_currency};
use crate::{Diagnostic, Message, Result, error, require, say, warning};

/// Only this many summaries are named.
const MOST_WARNINGS: usize = 5;

/// The prices in a file.
#[derive(Clone, Debug, PartialEq)]
pub struct CostList {
    /// In the order of the rows' numbers, where they have them.
    pub prices: Vec<u64>,
    /// What was read, in sentences.
    pub plan: Message,
    /// What was passed over.
    pub warnings: Vec<Diagnostic>,
}

/// Reads a list or a sheet of costs.
pub fn costs(bytes: &[u8], options: &Options) -> Result<CostList> {
    foreign::refuse(bytes)?;
    if let Some(grid) = workbook::grid(bytes)? {
        return of_grid(&grid, options);
    }
    let text = options.encoding.unwrap_or_default().decode(bytes)?;
    let has_columns = options.column.is_some();
    // In a sheet, a Japanese comma may be part of a cell, so only a list has it as a separator.
    if !has_columns
        && options.separator.is_none()
        && let Some(cells) = in_one_row(&narrowed(&text))
    {
        return of_row(&cells);
    }
    let separator = match options.separator {
        Some(separator) => separator,
        None => separator(&text, has_columns)?,
    };
    of_grid(&cut::grid(&text, separator)?, options)
}

/// `1,500` or `1 500` on each line is one cost, unless the first parts count the rows.
fn separator(text: &str, has_columns: bool) -> Result<Separator> {
    for mark in [' ', ','] {
        if let Some([(left, right), _, ..]) = numbered_amounts(text, mark).as_deref() {
            if has_columns {
                return Ok(Separator::at(mark));
            }
            let (question, answers) = one_or_two(left, mark, right);
            return Err(question.asking(answers.into()));
        }
    }
    if !has_columns && has_commas_only_in_amounts(text) {
        return Ok(Separator::None);
    }
    cut::separator(text, has_columns)
}

/// Each line's two parts, if each line is an amount and its part before the `mark` counts the rows.
fn numbered_amounts(text: &str, mark: char) -> Option<Vec<(&str, &str)>> {
    let mut pairs = Vec::new();
    for (_, line) in lines(text) {
        if pairs.len() == MAX_LINES || !is_an_amount(line) {
            return None;
        }
        pairs.push(line.split_once(mark)?);
    }
    counts_rows(pairs.iter().map(|&(left, _)| left)).then_some(pairs)
}

fn is_an_amount(text: &str) -> bool {
    whole_amount(unquoted(text)).is_some()
}

/// The comma of `Cost, in dollars` over `1,500` and `800` separates nothing.
fn has_commas_only_in_amounts(text: &str) -> bool {
    if text.contains(['\t', ';', '|']) {
        return false;
    }
    let mut has_one_without = false;
    for (_, line) in lines(text) {
        if whole_amount(line).is_some() {
            has_one_without |= !line.contains(',');
        } else if without_currency(line).starts_with(char::is_numeric) {
            return false;
        }
        if line.contains(',') && line.contains(char::is_numeric) && !is_an_amount(line) {
            return false;
        }
    }
    has_one_without
}

fn of_row(cells: &[&str]) -> Result<CostList> {
    require!(
        cells.len() <= MAX_LINES,
        "too-many-lines",
        limit = MAX_LINES
    );
    require!(!cells.is_empty(), "no-costs");
    let mut prices = Vec::new();
    for (place, &cell) in (1_usize..).zip(cells) {
        let is_a_group = cell != "0" && is_digits(cell) && cell.starts_with('0');
        require!(!is_a_group, "cost-split", text = quoted(cell));
        prices.push(cost(cell).map_err(|error| error.at(say!("value", place)))?);
    }
    let plan = say!(
        "costs-listed",
        count = prices.len(),
        costs = list(prices.iter().copied())
    );
    Ok(CostList {
        prices,
        plan,
        warnings: Vec::new(),
    })
}

fn of_grid(grid: &Grid, options: &Options) -> Result<CostList> {
    let CostPlan {
        rows,
        mut summaries,
        column,
        title,
        numbers,
        header,
    } = propose::costs(grid, options)?;
    let mut numbered = Vec::new();
    let mut sum = 0;
    for row in rows {
        let price = cost(row.cell(column)).map_err(|error| error.at(row.whereabouts()))?;
        let number = numbers
            .as_ref()
            .and_then(|(numbers, _)| cell::number(row.cell(*numbers)));
        if numbers.is_some() && number.is_none() && numbered.len() > 1 && u128::from(price) == sum {
            summaries.push((row, row.cell(column)));
            continue;
        }
        sum += u128::from(price);
        numbered.push((number, price));
    }
    require!(!numbered.is_empty(), "no-costs");

    let mut warnings = Vec::new();
    for (row, text) in summaries.into_iter().take(MOST_WARNINGS) {
        warnings.push(warning!("summary-passed-over", text = quoted(text)).at(row.whereabouts()));
    }
    let mut remark = header.map(|header| {
        say!(
            "costs-header",
            text = quoted(header.cell(column)),
            place = header.whereabouts()
        )
    });
    if let Some((_, column)) = numbers {
        let numbers = numbered
            .iter()
            .filter_map(|&(number, _)| number)
            .collect_vec();
        if numbers.len() < numbered.len() || !are_consecutive(&numbers) {
            require!(numbers.is_sorted(), "cost-numbers-unsettled", column);
            warnings.push(warning!("costs-renumbered"));
        } else if !numbers.is_sorted() {
            numbered.sort_unstable();
            remark = Some(say!("costs-sorted", column));
        }
    }
    let prices = numbered.into_iter().map(|(_, price)| price).collect_vec();
    let count = prices.len();
    let costs = list(prices.iter().copied());
    let mut plan = match title {
        Some(column) => say!("costs-in-column", count, column, costs),
        None => say!("costs-listed", count, costs),
    };
    if let Some(second) = remark {
        plan = say!("sentences", first = plan, second);
    }
    Ok(CostList {
        prices,
        plan,
        warnings,
    })
}

/// Whether the numbers, in any order, have no gap and no repeat.
fn are_consecutive(numbers: &[u32]) -> bool {
    let mut pairs = numbers.iter().sorted().tuple_windows();
    pairs.all(|(one, next)| next - one == 1)
}

/// The values of a file that is one line, or one bracketed list.
fn in_one_row(text: &str) -> Option<Vec<&str>> {
    let text = text.trim();
    let row = match bracketed(text) {
        Some(row) => row,
        None if text.contains(LINE_BREAKS) => return None,
        None => text,
    };
    let row = row.trim().trim_end_matches([',', ';']);
    // In `1,500, 2,500` and `$1,500 $2,500` only the space separates.
    let has_signs = without_currency(row) != row;
    let comma = if has_amounts_between(row, ", ") {
        ", "
    } else if has_signs && (has_amounts_between(row, " ") || whole_amount(row).is_some()) {
        " "
    } else {
        ","
    };
    for separator in ["\t", ";", comma] {
        if row.contains(separator) {
            return Some(
                row.split(separator)
                    .take(MAX_LINES + 1)
                    .map(unquoted)
                    .collect(),
            );
        }
    }
    Some(
        row.split_whitespace()
            .take(MAX_LINES + 1)
            .map(unquoted)
            .collect(),
    )
}

fn has_amounts_between(row: &str, separator: &str) -> bool {
    row.contains(separator) && row.split(separator).take(MAX_LINES).all(is_an_amount)
}

fn cost(cell: &str) -> Result<u64> {
    let digits = whole_amount(cell).ok_or_else(|| error!("not-a-cost", text = quoted(cell)))?;
    digits
        .parse()
        .map_err(|_| error!("cost-too-large", text = quoted(cell)))
}
