//! A price for each number, from a list or a sheet.

use itertools::Itertools;

use super::grid::cut::{self, Separator, counts_rows};
use super::grid::{Grid, LINE_BREAKS, MAX_LINES, Row, lines, unquoted};
use super::table::propose::{self, CostPlan};
use super::{Options, cell, foreign, workbook};
use crate::message::{list, quoted};
use crate::parse::number::{is_digits, whole_amount, without_currency};
use crate::{Answer, Diagnostic, Input, Message, Result, error, require, say, warning};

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
    if let Some(cells) = in_one_row(&text).filter(|_| !has_columns && options.separator.is_none()) {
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
    let values = lines(text)
        .map(|(_, line)| line)
        .filter(|line| whole_amount(unquoted(line)).is_some());
    for (mark, separator) in [(' ', Separator::Spaces), (',', Separator::Mark(','))] {
        let pairs: Option<Vec<_>> = values
            .clone()
            .take(MAX_LINES)
            .map(|line| line.split_once(mark))
            .collect();
        if let Some(pairs @ [(left, right), _, ..]) = pairs.as_deref()
            && counts_rows(pairs.iter().map(|pair| pair.0))
            && lines(text).count() == pairs.len()
        {
            if has_columns {
                return Ok(separator);
            }
            let two = say!(
                "answer-two-columns",
                left = quoted(left),
                right = quoted(right)
            );
            return Err(error!(
                "comma-or-columns",
                text = quoted(&format!("{left}{mark}{right}"))
            )
            .asking(vec![
                Answer::new(say!("answer-one-number"), Input::Separator, Separator::None),
                Answer::new(two, Input::Separator, separator),
            ]));
        }
    }
    // The comma of `Cost, in dollars` over `1,500` separates nothing either.
    let figures =
        lines(text).filter(|(_, line)| without_currency(line).starts_with(char::is_numeric));
    let are_amounts = figures
        .clone()
        .all(|(_, line)| whole_amount(line).is_some());
    let has_one_cell =
        lines(text).any(|(_, line)| !line.contains(',') && whole_amount(line).is_some());
    if are_amounts && has_one_cell && !has_columns && !text.contains(['\t', ';', '|']) {
        let is_a_row = |line: &str| {
            line.contains(',')
                && line.contains(char::is_numeric)
                && whole_amount(unquoted(line)).is_none()
        };
        if !lines(text).any(|(_, line)| is_a_row(line)) {
            return Ok(Separator::None);
        }
    }
    cut::separator(text, has_columns)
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

    let passed_over = |&(row, text): &(Row, &str)| {
        warning!("summary-passed-over", text = quoted(text)).at(row.whereabouts())
    };
    let mut warnings = summaries
        .iter()
        .take(MOST_WARNINGS)
        .map(passed_over)
        .collect_vec();
    let mut more = header.map(|header| {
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
        let are_consecutive = numbers
            .iter()
            .sorted()
            .tuple_windows()
            .all(|(one, next)| next - one == 1);
        if numbers.len() == numbered.len() && are_consecutive {
            numbered.sort_unstable();
            more = (!numbers.is_sorted())
                .then(|| say!("costs-sorted", column))
                .or(more);
        } else {
            require!(numbers.is_sorted(), "cost-numbers-unsettled", column);
            warnings.push(warning!("costs-renumbered"));
        }
    }
    let prices = numbered.into_iter().map(|(_, price)| price).collect_vec();
    let (count, costs) = (prices.len(), list(prices.iter().copied()));
    let first = match title {
        Some(column) => say!("costs-in-column", count, column, costs),
        None => say!("costs-listed", count, costs),
    };
    let plan = more.map_or(first.clone(), |second| say!("sentences", first, second));
    Ok(CostList {
        prices,
        plan,
        warnings,
    })
}

/// The values of a file that is one line, or one bracketed list.
fn in_one_row(text: &str) -> Option<Vec<&str>> {
    let text = text.trim();
    let bracketed = text
        .strip_prefix('[')
        .and_then(|text| text.strip_suffix(']'));
    let row = bracketed.or((!text.contains(LINE_BREAKS)).then_some(text))?;
    let row = row.trim().trim_end_matches([',', ';']);
    // In `1,500, 2,500` and `$1,500 $2,500` only the space separates.
    let are_amounts = |mark| {
        row.contains(mark)
            && row
                .split(mark)
                .take(MAX_LINES)
                .all(|cell| whole_amount(unquoted(cell)).is_some())
    };
    let has_signs = without_currency(row) != row;
    let comma = if are_amounts(", ") {
        ", "
    } else if has_signs && (are_amounts(" ") || whole_amount(row).is_some()) {
        " "
    } else {
        ","
    };
    let cells = match ["\t", ";", comma]
        .into_iter()
        .find(|separator| row.contains(separator))
    {
        Some(separator) => row.split(separator).take(MAX_LINES + 1).collect_vec(),
        None => row.split_whitespace().take(MAX_LINES + 1).collect_vec(),
    };
    Some(cells.into_iter().map(unquoted).collect())
}

fn cost(cell: &str) -> Result<u64> {
    let digits = whole_amount(cell).ok_or_else(|| error!("not-a-cost", text = quoted(cell)))?;
    digits
        .parse()
        .map_err(|_| error!("cost-too-large", text = quoted(cell)))
}
