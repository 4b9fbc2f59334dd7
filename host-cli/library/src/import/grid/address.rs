//! Cells and rows, as a spreadsheet names them.

use std::fmt;
use std::str::FromStr;

use super::{MAX_COLUMNS, Row};
use crate::message::quoted;
use crate::parse::number::is_digits;
use crate::parse::words::{folded, spelled_out};
use crate::{Diagnostic, Result, error};

const ALPHABET: usize = 26;

/// `A` for column 0, and `AA` for column 26.
pub fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % ALPHABET) as u8);
    match column / ALPHABET {
        0 => last.into(),
        before => format!("{}{last}", letters(before - 1)),
    }
}

/// The column that has these letters.
pub fn column_of(letters: &str) -> Option<usize> {
    if !(1..=3).contains(&letters.len()) || !letters.bytes().all(|byte| byte.is_ascii_alphabetic())
    {
        return None;
    }
    let mut number = 0;
    for letter in letters.to_ascii_uppercase().bytes() {
        number = number * ALPHABET + usize::from(letter - b'A') + 1;
    }
    (number <= MAX_COLUMNS).then_some(number - 1)
}

/// The sheet that `Spring!B2` or `'Any %'!B2` names, and the rest.
pub fn sheet_and_rest(text: &str) -> (Option<String>, &str) {
    let Some((sheet, rest)) = text.rsplit_once('!') else {
        return (None, text);
    };
    let sheet = sheet.trim();
    let unquoted = sheet
        .strip_prefix('\'')
        .and_then(|name| name.strip_suffix('\''));
    (
        Some(unquoted.map_or(sheet.into(), |name| name.replace("''", "'"))),
        rest,
    )
}

/// What goes before an address in this sheet.
pub fn sheet_prefix(sheet: Option<&str>) -> String {
    match sheet.map(spelled_out) {
        None => String::new(),
        Some(name) if name.contains('\'') => format!("'{}'!", name.replace('\'', "''")),
        Some(name) => format!("{name}!"),
    }
}

impl Row<'_> {
    /// What goes before its number, or a cell's address, to tell its sheet from the others.
    pub fn prefix(self) -> String {
        sheet_prefix(self.grid.has_several_sheets().then_some(self.sheet_name()))
    }
}

/// One corner of an [`Area`]. With no row, it is the column's top or its bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    pub column: usize,
    pub row: Option<usize>,
}

impl Corner {
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().replace('$', "");
        let start = text
            .find(|c: char| c.is_ascii_digit())
            .unwrap_or(text.len());
        let (letters, digits) = text.split_at(start);
        let row = match digits {
            "" => None,
            _ if is_digits(digits) => Some(digits.parse().ok().filter(|&row| row > 0)?),
            _ => return None,
        };
        let column = column_of(letters)?;
        Some(Self { column, row })
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&letters(self.column))?;
        self.row.map_or(Ok(()), |row| write!(f, "{row}"))
    }
}

/// The cells from one corner to another. It parses from `B2:B9`, `B2`, `B2:B` or `Spring!B9:B2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub(crate) sheet: Option<String>,
    pub(crate) from: Corner,
    pub(crate) to: Corner,
}

impl Area {
    /// The numbers of the rows that it starts and ends in.
    pub(crate) fn rows(&self) -> (usize, usize) {
        (
            self.from.row.unwrap_or(1),
            self.to.row.unwrap_or(usize::MAX),
        )
    }

    /// Its columns, from the first corner's to the second's.
    pub(crate) fn columns(&self) -> Vec<usize> {
        let (from, to) = (self.from.column, self.to.column);
        if from <= to {
            (from..=to).collect()
        } else {
            (to..=from).rev().collect()
        }
    }
}

impl FromStr for Area {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let (sheet, corners) = sheet_and_rest(text);
        let corners = folded(corners);
        let (from, to) = corners.split_once(':').unwrap_or((&corners, &corners));
        match (Corner::parse(from), Corner::parse(to)) {
            (Some(from), Some(to)) => Ok(Self { sheet, from, to }),
            _ => Err(error!("not-cells", text = quoted(text))),
        }
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", sheet_prefix(self.sheet.as_deref()), self.from)?;
        if self.to != self.from {
            write!(f, ":{}", self.to)?;
        }
        Ok(())
    }
}
