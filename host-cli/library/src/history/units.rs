//! What the numbers in a spreadsheet's column of times stand for.

use super::spelling::{self, Run};
use crate::Result;
use crate::error::refuse;
use crate::number::is_digits;
use crate::sheet::{Column, Row};
use crate::text::quoted;

/// What a header such as "Time (ms)" or "Time (h:mm)" says of the cells under it.
pub enum Unit {
    Unstated,
    OfBareNumbers(String),
    HoursAndMinutes,
}

impl Unit {
    pub fn named_in(header: &str) -> Self {
        let mut words = header.split(|c: char| !c.is_alphabetic() && c != ':' && c != '\'');
        match words.rfind(|word| spelling::is_unit(word) || matches!(*word, "h:mm" | "hh:mm")) {
            Some("h:mm" | "hh:mm") => Self::HoursAndMinutes,
            Some(unit) => Self::OfBareNumbers(unit.into()),
            None => Self::Unstated,
        }
    }

    pub fn read(&self, cell: &str) -> Result<Run> {
        match self {
            Self::OfBareNumbers(unit) if is_bare(cell) => {
                spelling::run(&format!("{} {unit}", spelling::plain_number(cell)))
            }
            Self::HoursAndMinutes if cell.matches(':').count() == 1 => spelling::run(&format!("{cell}:00")),
            _ => spelling::run(cell),
        }
    }
}

fn is_bare(cell: &str) -> bool {
    cell.starts_with(char::is_numeric)
        && spelling::plain_number(cell).chars().all(|c| c.is_numeric() || ".,".contains(c))
}

/// A row under the header that has no digits, and either a unit or no run in the time's place.
pub fn is_units_row(row: &Row, column: usize) -> bool {
    let unit = row.cell(column).trim_matches(['(', ')', '[', ']']).to_lowercase();
    let is_unit = spelling::is_unit(&unit) || unit.contains("m:s") || unit.contains("h:m");
    (is_unit || unit.is_empty()) && !row.cells.as_slice().contains(char::is_numeric)
}

/// `1,284` is 1.284 s among `11,824` and `9,5`, but may be 1284 s among `983` or `83.45`.
pub fn refuse_mixed_separators(column: &Column) -> Result<()> {
    let bare = || column.cells().filter(|(_, cell)| is_bare(cell));
    for (mark, other_mark) in [(',', '.'), ('.', ',')] {
        let grouped = |cell: &str| {
            cell.split_once(mark)
                .is_some_and(|(before, after)| before.len() <= 2 && after.len() == 3 && is_digits(after))
        };
        let doubtful = bare().find(|(_, cell)| grouped(cell));
        let contrary = bare().find(|(_, cell)| {
            cell.contains(other_mark) && !cell.contains(mark) || is_digits(cell) && cell.len() == 3
        });
        if let Some(((line, cell), (_, other))) = doubtful.zip(contrary) {
            let (cell, other) = (quoted(cell), quoted(other));
            refuse!(
                "line {line}: beside {other}, {cell} may have thousands or decimals; write times as 21:24 or 0:01.284"
            );
        }
    }
    Ok(())
}
