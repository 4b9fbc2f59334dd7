//! Finds the one column that matters in a list or a spreadsheet's CSV or TSV.

mod rows;

use unicode_normalization::UnicodeNormalization;

pub use self::rows::Row;
use crate::error::{refuse, require};
use crate::number::is_digits;
use crate::text::quoted;
use crate::{Error, Result, Setting};

/// How many rows of titles may stand above the header.
const PREAMBLE: usize = 30;
/// First cells of rows that sum up the others.
const SUMMARIES: &[&str] = &[
    "total",
    "totals",
    "sum",
    "average",
    "avg",
    "mean",
    "median",
    "best",
    "worst",
    "min",
    "max",
    "summe",
    "gesamt",
    "mittelwert",
    "durchschnitt",
    "moyenne",
    "promedio",
    "media",
    "合計",
    "平均",
    "итого",
];

/// What to look for.
pub struct Kind {
    pub noun: &'static str,
    /// Names of such a column, as [`header_name`] spells them.
    pub headers: &'static [&'static str],
    pub is_value: fn(&str) -> bool,
}

impl Kind {
    fn is_header(&self, cell: &str) -> bool {
        self.headers.contains(&header_name(cell).as_str())
    }
}

/// A header in lower case, without its unit, spaces or punctuation: `Real time (s)` is `realtime`.
pub fn header_name(cell: &str) -> String {
    let name = cell.nfkc().take_while(|c| !matches!(c, '(' | '['));
    name.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether the cells count up from 0 or 1.
pub fn counts_rows<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Option<Vec<u64>> = cells.map(|cell| cell.trim_end_matches('.').parse().ok()).collect();
    numbers.is_some_and(|numbers| {
        matches!(numbers[..], [0 | 1, ..]) && numbers.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1))
    })
}

pub struct Column {
    pub index: usize,
    pub header: Option<Row>,
    /// The rows of data.
    pub rows: Vec<Row>,
    /// What was passed over or assumed, for the user.
    pub notes: Vec<String>,
}

impl Column {
    /// `wanted` is a header or a column number, from the user.
    pub fn find(text: &str, kind: &Kind, wanted: Option<&str>) -> Result<Self> {
        let (mut rows, commas) = rows::split(text, kind, wanted.is_some())?;
        let mut notes = Vec::new();
        let mut skip = |row: &Row, what: &str| {
            let text = row.cells.iter().find(|cell| !cell.is_empty()).unwrap_or_default();
            notes.push(format!("line {}: passed over {} as {what}", row.line, quoted(text)));
        };
        let is_comment = |row: &mut Row| {
            let remark = row.cell(0).strip_prefix('#').is_some_and(|rest| rest.contains(char::is_alphabetic));
            remark && row.width() == 1 && !kind.is_header(row.cell(0))
        };
        rows.extract_if(.., is_comment).for_each(|row| skip(&row, "a comment"));

        let (index, start) = match named_column(&rows, kind, wanted)? {
            Some(found) => found,
            None => {
                let number = wanted
                    .map(|number| number.parse::<usize>().ok().and_then(|number| number.checked_sub(1)));
                let index = match number {
                    Some(index) => index.ok_or_else(|| {
                        Error::new(format!("no column is named {}", quoted(wanted.unwrap_or_default())))
                    })?,
                    None => column_by_content(&rows, kind)?,
                };
                (index, rows.iter().position(|row| looks_like_data(row, index, kind)).unwrap_or(rows.len()))
            }
        };
        let mut titles: Vec<_> = rows.drain(..start).collect();
        let header = titles.pop_if(|row| !row.cell(index).is_empty());
        for row in &titles {
            require!(
                !(kind.is_value)(row.cell(index)),
                "line {}: there is a {} above the header; move it",
                row.line,
                kind.noun
            );
            skip(row, "a title");
        }
        if let Some(row) = header.as_ref().filter(|row| wanted.is_none() && !kind.is_header(row.cell(index)))
        {
            skip(row, "the header");
        }

        let repeats_header = |row: &mut Row| header.as_ref().is_some_and(|header| header.cells == row.cells);
        rows.extract_if(.., repeats_header).for_each(|row| skip(&row, "a repeated header"));
        let is_summary = |row: &mut Row| {
            let label = row.cells.iter().take(index.max(1)).find(|cell| !cell.is_empty());
            label.is_some_and(|label| SUMMARIES.contains(&header_name(label).as_str()))
        };
        rows.extract_if(.., is_summary).for_each(|row| skip(&row, "a summary"));

        let column = Self { index, header, rows, notes };
        column.check_widths(commas)?;
        Ok(column)
    }

    /// Each row's line number and value.
    pub fn cells(&self) -> impl Iterator<Item = (usize, &str)> {
        self.rows.iter().map(|row| (row.line, row.cell(self.index)))
    }

    /// Refuses rows that were cut off, and those that a comma in a number split apart.
    fn check_widths(&self, commas: bool) -> Result<()> {
        let Some(first) = self.header.as_ref().or(self.rows.first()) else { return Ok(()) };
        for row in &self.rows {
            require!(
                row.cells.len() > self.index,
                "line {}: {} ends before column {}; complete or remove the row",
                row.line,
                quoted(row.cells.as_slice()),
                self.index + 1
            );
            require!(
                !(commas && row.width() > first.cells.len() && is_digits(row.cell(self.index + 1))),
                "line {}: there are more cells than on line {}; put a number that has a comma in quotes",
                row.line,
                first.line
            );
        }
        Ok(())
    }
}

/// The column and the first row of data, by a header.
fn named_column(rows: &[Row], kind: &Kind, wanted: Option<&str>) -> Result<Option<(usize, usize)>> {
    let is_it = |cell: &str| match wanted {
        Some(wanted) => !is_digits(wanted) && (cell == wanted || header_name(cell) == header_name(wanted)),
        None => kind.is_header(cell),
    };
    for (position, row) in rows.iter().enumerate().take(PREAMBLE) {
        let below = &rows[position + 1..];
        // A lone "Times" above a wider table or another header is its title.
        let is_title =
            row.width() == 1 && below.first().is_some_and(|next| next.width() > 1 || is_it(next.cell(0)));
        let named: Vec<_> = (0..row.width()).filter(|&column| !is_title && is_it(row.cell(column))).collect();
        let filled: Vec<_> =
            named.iter().copied().filter(|&column| holds_values(below, column, kind)).collect();
        match (&named[..], &filled[..]) {
            ([], _) => {}
            // A row of data whose note happens to say "time".
            (_, []) if row.cells.iter().any(kind.is_value) => {}
            (_, &[column]) | (&[column, ..], []) => return Ok(Some((column, position + 1))),
            _ => refuse!(
                cure: Setting::Column.to("choose one"),
                "line {}: {} could each be the {}",
                row.line,
                filled.iter().map(|&column| quoted(row.cell(column))).collect::<Vec<_>>().join(" and "),
                kind.noun
            ),
        }
    }
    Ok(None)
}

fn holds_values(rows: &[Row], column: usize, kind: &Kind) -> bool {
    let cells = rows.iter().take(200).map(|row| row.cell(column));
    let numeric: Vec<_> = cells.filter(|cell| cell.contains(|c: char| c.is_numeric())).collect();
    !numeric.is_empty() && 2 * numeric.iter().filter(|cell| (kind.is_value)(cell)).count() >= numeric.len()
}

/// Without a known header: the only column of values, row numbers aside.
fn column_by_content(rows: &[Row], kind: &Kind) -> Result<usize> {
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    let values =
        |column: usize| rows.iter().map(move |row| row.cell(column)).filter(|cell| (kind.is_value)(cell));
    let mut columns: Vec<_> = (0..width).filter(|&column| holds_values(rows, column, kind)).collect();
    let counts = |&column: &usize| counts_rows(values(column)) || counts_rows(values(column).rev());
    if let Some(counter) = columns.iter().position(counts).filter(|_| columns.len() > 1) {
        columns.remove(counter);
    }
    // A colon marks a time more surely than any other number does.
    if columns.iter().any(|&column| values(column).any(|cell| cell.contains(':'))) {
        columns.retain(|&column| !values(column).all(is_digits));
    }
    match columns[..] {
        [column] => Ok(column),
        [] if width == 1 => Ok(0),
        [] => {
            refuse!(
                "no column holds a {0}; give one {0} a line, or a table with a column named {0}",
                kind.noun
            )
        }
        _ => refuse!(
            cure: Setting::Column.to("choose one"),
            "columns {} could each be the {}",
            columns.iter().map(|column| (column + 1).to_string()).collect::<Vec<_>>().join(", "),
            kind.noun
        ),
    }
}

/// A value, or a mistyped one: that must be reported, and not taken for a title.
fn looks_like_data(row: &Row, column: usize, kind: &Kind) -> bool {
    let cell = row.cell(column);
    let mistyped =
        cell.contains(|c: char| c.is_numeric()) && cell.chars().filter(|c| c.is_alphabetic()).count() < 2;
    (kind.is_value)(cell) || mistyped
}
