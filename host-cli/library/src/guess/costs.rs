//! A price for each number, from a list or a sheet.

use crate::Error;
use crate::Result;
use crate::error::{refuse, require};
use crate::history::{Note, Reading};
use crate::number::{is_digits, ungrouped};
use crate::sheet::{Column, Kind, counts_rows};
use crate::text::quoted;

const COSTS: Kind = Kind {
    noun: "cost",
    headers: &[
        "cost", "costs", "price", "prices", "value", "kosten", "preis", "coût", "prix", "costo", "coste",
        "precio",
    ],
    is_value: |cell| cost(cell).is_ok(),
};

/// The prices, and what was passed over.
pub fn read(bytes: &[u8], reading: &Reading) -> Result<(Vec<u64>, Vec<Note>)> {
    let (text, column) = (reading.encoding.decode(bytes)?, reading.column.as_deref());
    let mut notes = Vec::new();
    let costs: Vec<u64> = match in_one_row(&text).filter(|_| column.is_none()) {
        Some(cells) => {
            let in_row = |(position, cell): (usize, &str)| {
                require!(
                    cell == "0" || !cell.starts_with('0'),
                    "line 1: {} may be part of a number with a thousands separator; put each cost on its own line",
                    quoted(cell)
                );
                cost(cell).map_err(|error| error.at(format!("value {position}")))
            };
            (1..).zip(cells).map(in_row).collect::<Result<_>>()?
        }
        None => {
            let column = Column::find(&text, &COSTS, column)?;
            notes.extend(column.notes.iter().cloned().map(Note::Sheet));
            let numbers: Option<Vec<_>> =
                column.cells().map(|(_, cell)| Some(cell.split_once(' ')?.0)).collect();
            require!(
                !numbers.is_some_and(|numbers| numbers.len() > 1 && counts_rows(numbers.into_iter())),
                "each line may be one cost, or a row number and a cost; separate columns with a tab or ;"
            );
            let in_column = |(line, cell)| cost(cell).map_err(|error| error.at(format!("line {line}")));
            column.cells().map(in_column).collect::<Result<_>>()?
        }
    };
    require!(!costs.is_empty(), "there is no cost in the file; give one whole number a line");
    Ok((costs, notes))
}

/// The values of a file that is one line, or one bracketed list.
fn in_one_row(text: &str) -> Option<Vec<&str>> {
    let text = text.trim();
    let bracketed = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
    let row = bracketed.or(Some(text).filter(|text| !text.contains(['\n', '\r'])))?;
    let cells: Vec<_> = match ['\t', ';', ','].into_iter().find(|&separator| row.contains(separator)) {
        Some(separator) => row.trim().trim_end_matches(separator).split(separator).collect(),
        None => row.split_whitespace().collect(),
    };
    Some(cells.into_iter().map(|cell| cell.trim().trim_matches('"')).collect())
}

/// A whole number, perhaps with grouped thousands or a spreadsheet's `.00`.
fn cost(cell: &str) -> Result<u64> {
    let zeros = |decimals: &str| {
        decimals.len() != 3 && is_digits(decimals) && decimals.bytes().all(|digit| digit == b'0')
    };
    let units =
        cell.rsplit_once(['.', ',']).filter(|(_, decimals)| zeros(decimals)).map_or(cell, |(units, _)| units);
    let Some(digits) = ungrouped(units) else {
        refuse!("{} is not a cost; give a whole number of 0 or more, such as 1500", quoted(cell))
    };
    digits.parse().map_err(|_| Error::new(format!("{} is too large; a cost must fit 64 bits", quoted(cell))))
}
