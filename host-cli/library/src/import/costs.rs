//! A price for each number, from a list or a sheet.

use super::table::block::{self, Block};
use super::table::cell::{self, Kind};
use super::table::choose;
use super::table::column::{self, Column};
use super::table::cut::{self, LINE_BREAKS, counts_rows, unquoted};
use super::table::grid::{MAX_LINES, Source};
use super::table::role::{Role, are_consecutive};
use super::{Options, foreign, select, workbook};
use crate::message::{list, quoted};
use crate::parse::number::{is_digits, ungrouped};
use crate::parse::words::{LONGEST, List};
use crate::{Diagnostic, Input, Result, error, require, say, warning};

/// The prices, and what was passed over.
pub fn costs(bytes: &[u8], options: &Options) -> Result<(Vec<u64>, Vec<Diagnostic>)> {
    let wanted = options.column.as_deref();
    foreign::refuse(bytes)?;
    let grids = match workbook::sheets(bytes)? {
        Some(sheets) => sheets,
        None => {
            let text = options.encoding.decode(bytes)?;
            if let Some(cells) = in_one_row(&text).filter(|_| wanted.is_none()) {
                return Ok((of_row(&cells)?, Vec::new()));
            }
            vec![cut::grid(&text, wanted.is_some())?]
        }
    };
    let blocks = block::find(&grids, wanted)?;
    let names: Vec<_> = blocks.iter().map(Block::label).collect();
    require!(
        blocks.len() < 2,
        "several-cost-tables",
        names = select::listed(&names)
    );
    of_block(blocks.first().ok_or(error!("no-costs"))?, wanted)
}

fn of_row(cells: &[&str]) -> Result<Vec<u64>> {
    require!(
        cells.len() <= MAX_LINES,
        "too-many-lines",
        limit = MAX_LINES
    );
    require!(!cells.is_empty(), "no-costs");
    let in_row = |(place, &cell): (usize, &&str)| {
        require!(
            cell == "0" || !is_digits(cell) || !cell.starts_with('0'),
            "cost-split",
            text = quoted(cell)
        );
        cost(cell).map_err(|error| error.at(say!("value", place)))
    };
    (1..).zip(cells).map(in_row).collect()
}

/// The costs come in the order of the rows' numbers, where they have them.
fn of_block(block: &Block, wanted: Option<&str>) -> Result<(Vec<u64>, Vec<Diagnostic>)> {
    let (grid, columns) = (block.grid, column::study(block));
    let main = match wanted {
        _ if grid.source == Source::Lines => &columns[2],
        Some(wanted) => choose::named(&columns, wanted)?,
        None => only_column(&columns)?,
    };
    let starts: Option<Vec<_>> = main
        .filled
        .iter()
        .map(|cell| Some(cell.split_once(' ')?.0))
        .collect();
    require!(
        !starts.is_some_and(|starts| starts.len() > 1 && counts_rows(starts.into_iter())),
        "cost-or-columns"
    );
    let numbers = columns
        .iter()
        .find(|column| column.role == Role::Number && column.index != main.index);

    let (mut rows, mut warnings, mut sum) = (Vec::new(), Vec::new(), 0_u128);
    for row in block.rows() {
        let (place, number) = (
            || grid.place(row.line),
            numbers.and_then(|numbers| cell::number(row.cell(numbers.index))),
        );
        let label = row
            .filled()
            .find(|(_, cell)| cell::label(cell).is_some_and(|list| list != List::Record))
            .filter(|_| number.is_none());
        // An item may be called "max", so such a word labels a summary only in place of a number.
        if let Some((_, label)) = label.filter(|(_, label)| {
            numbers.is_some()
                || cell::label(label) == Some(List::Statistic)
                || label.len() > 3 && row.first().1 == *label
        }) {
            warnings.extend(
                (warnings.len() < 5)
                    .then(|| warning!("summary-passed-over", text = quoted(label)).at(place())),
            );
            continue;
        }
        let whole = row.cell(main.index);
        let cost = cost(whole).map_err(|error| error.at(place()))?;
        if numbers.is_some() && number.is_none() && rows.len() > 1 && u128::from(cost) == sum {
            warnings.extend(
                (warnings.len() < 5)
                    .then(|| warning!("summary-passed-over", text = quoted(whole)).at(place())),
            );
            continue;
        }
        sum += u128::from(cost);
        rows.push((number, cost));
    }
    require!(!rows.is_empty(), "no-costs");
    if let Some(column) = numbers {
        let numbers: Vec<_> = rows.iter().filter_map(|&(number, _)| number).collect();
        if numbers.len() == rows.len() && are_consecutive(&numbers) {
            rows.sort_unstable();
        } else {
            require!(
                numbers.is_sorted(),
                "numbers-unsettled",
                column = column.title()
            );
            warnings.push(warning!("costs-renumbered"));
        }
    }
    Ok((rows.into_iter().map(|(_, cost)| cost).collect(), warnings))
}

/// The column that is headed as the costs, or else the only one of whole numbers that counts nothing else.
fn only_column<'c, 'g>(columns: &'c [Column<'g>]) -> Result<&'c Column<'g>> {
    let has_costs = |column: &&Column| column.most(|cell| digits(cell).is_some());
    let mut candidates: Vec<_> = columns
        .iter()
        .filter(|column| column.heading.is(List::Cost))
        .collect();
    if candidates.is_empty() {
        let is_free = |column: &&Column| {
            column.role == Role::Times
                || column.cells.iter().all(|&(_, kind)| kind == Kind::Figures)
        };
        candidates = columns.iter().filter(has_costs).filter(is_free).collect();
    }
    match (&candidates[..], columns) {
        (&[column], _) | (_, [column]) => Ok(column),
        ([], _) => Err(error!("no-costs")),
        _ => Err(error!(
            "several-cost-columns",
            columns = list(candidates.iter().map(|column| column.title())),
            setting = Input::Column
        )),
    }
}

/// The values of a file that is one line, or one bracketed list.
fn in_one_row(text: &str) -> Option<Vec<&str>> {
    let text = text.trim();
    let bracketed = text
        .strip_prefix('[')
        .and_then(|text| text.strip_suffix(']'));
    let row = bracketed
        .or(Some(text).filter(|text| !text.contains(LINE_BREAKS)))?
        .trim()
        .trim_end_matches([',', ';']);
    // In `1,500, 2,500` only a comma before a space separates.
    let is_grouped = row.contains(", ")
        && row
            .split(", ")
            .take(MAX_LINES)
            .all(|cell| digits(unquoted(cell)).is_some());
    let separator = ["\t", ";", if is_grouped { ", " } else { "," }]
        .into_iter()
        .find(|separator| row.contains(separator));
    let cells: Vec<_> = match separator {
        Some(separator) => row.split(separator).take(MAX_LINES + 1).collect(),
        None => row.split_whitespace().take(MAX_LINES + 1).collect(),
    };
    Some(cells.into_iter().map(unquoted).collect())
}

/// The digits of a whole number, which may have grouped thousands or a spreadsheet's `.00`.
fn digits(cell: &str) -> Option<String> {
    let zeros = |decimals: &str| {
        decimals.len() != 3 && is_digits(decimals) && decimals.bytes().all(|digit| digit == b'0')
    };
    let cell = Some(cell).filter(|cell| cell.len() <= LONGEST)?;
    ungrouped(
        cell.rsplit_once(['.', ','])
            .filter(|(_, decimals)| zeros(decimals))
            .map_or(cell, |(units, _)| units),
    )
}

fn cost(cell: &str) -> Result<u64> {
    let digits = digits(cell).ok_or_else(|| error!("not-a-cost", text = quoted(cell)))?;
    digits
        .parse()
        .map_err(|_| error!("cost-too-large", text = quoted(cell)))
}
