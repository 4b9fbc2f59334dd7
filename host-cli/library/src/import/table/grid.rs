//! Rows of cells, whether they came from a text, a workbook or the command line.

use std::ops::Range;

use crate::import::MAX_FILE_BYTES;
use crate::parse::words::{clipped, may_have_words};
use crate::{Message, Result, require, say};

/// The most lines of a table, and the most runs of any other list.
pub const MAX_LINES: usize = 1_000_000;
pub const MAX_COLUMNS: usize = 1000;
// Together these keep the reading of any table to a few seconds.
const MAX_CELLS: usize = 10_000_000;
const MAX_WORDED_CELLS: usize = 3_000_000;
const MAX_NON_ASCII_MIB: usize = 12;

/// What a grid was made from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Source {
    /// Text with this separator.
    Separated(u8),
    /// Text with a value on each line. A row has its number or date, any words, and the rest.
    Lines,
    /// Values along a line, each of which became a row.
    Values,
    /// The same, but no spreadsheet has had them.
    Typed,
    #[default]
    Workbook,
    /// A cube timer's file, under our own header.
    Timer,
}

/// The rows that hold something.
#[derive(Default)]
pub struct Grid {
    /// The name of a workbook's sheet.
    pub name: String,
    pub source: Source,
    /// Every cell, with a NUL after it, so that a cell costs no more than it did in the file.
    text: String,
    /// Each row's line, and its start in the text.
    rows: Vec<(u32, u32)>,
    pub tally: Tally,
}

/// What a file's cells have held so far.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    bytes: usize,
    rows: usize,
    cells: usize,
    worded_cells: usize,
    non_ascii_bytes: usize,
}

/// A row's cells, trimmed.
pub struct Row<'g> {
    /// Its place in the grid.
    pub place: usize,
    pub line: usize,
    pub cells: Vec<&'g str>,
}

impl<'g> Row<'g> {
    /// Past the row's end, cells are empty.
    pub fn cell(&self, column: usize) -> &'g str {
        self.cells.get(column).unwrap_or(&"")
    }

    /// The cells that hold something, each after its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &'g str)> + Clone {
        self.cells
            .iter()
            .copied()
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
    }

    pub fn first(&self) -> (usize, &'g str) {
        self.filled().next().unwrap_or_default()
    }

    pub fn has(&self, test: impl Fn(&str) -> bool) -> bool {
        self.filled().any(|(_, cell)| test(cell))
    }

    pub fn is_lone(&self) -> bool {
        self.filled().nth(1).is_none()
    }
}

impl Grid {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            ..Self::default()
        }
    }

    /// Adds a row, unless it is empty.
    pub fn push(&mut self, line: usize, cells: &[impl AsRef<str>]) -> Result<()> {
        let cells = cells.iter().map(|cell| cell.as_ref().trim());
        if cells.clone().all(str::is_empty) {
            return Ok(());
        }
        require!(
            cells.len() <= MAX_COLUMNS,
            "too-many-columns",
            line,
            limit = MAX_COLUMNS
        );
        let (start, tally) = (self.text.len(), &mut self.tally);
        for cell in cells {
            match cell.bytes().min() {
                Some(..=b'\r') => {
                    self.text += &clipped(&cell.replace("\r\n", "\n").replace('\0', " "))
                }
                _ => self.text += &clipped(cell),
            }
            self.text.push('\0');
            tally.cells += usize::from(!cell.is_empty());
            tally.worded_cells += usize::from(may_have_words(cell));
        }
        self.rows.push((line as u32, start as u32));
        require!(
            line.max(tally.rows) <= MAX_LINES,
            "too-many-lines",
            limit = MAX_LINES
        );
        tally.rows += 1;
        tally.bytes += self.text.len() - start - 1;
        tally.non_ascii_bytes += self.text[start..]
            .bytes()
            .filter(|byte| !byte.is_ascii())
            .count();
        require!(
            tally.cells <= MAX_CELLS,
            "too-many-cells",
            limit = MAX_CELLS
        );
        require!(
            tally.worded_cells <= MAX_WORDED_CELLS,
            "too-many-words",
            limit = MAX_WORDED_CELLS
        );
        let limit = MAX_NON_ASCII_MIB;
        require!(tally.non_ascii_bytes <= limit << 20, "too-much-text", limit);
        require!(
            tally.bytes <= MAX_FILE_BYTES,
            "file-too-large",
            limit = MAX_FILE_BYTES >> 20
        );
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, place: usize) -> Row<'_> {
        let (line, start) = self.rows[place];
        let end = self
            .rows
            .get(place + 1)
            .map_or(self.text.len(), |next| next.1 as usize);
        Row {
            place,
            line: line as usize,
            cells: self.text[start as usize..end - 1].split(['\0']).collect(),
        }
    }

    /// Those of these rows that exist.
    pub fn rows(&self, places: Range<usize>) -> impl Iterator<Item = Row<'_>> {
        (places.start..places.end.min(self.len())).map(|place| self.row(place))
    }

    pub fn follows_a_gap(&self, row: &Row) -> bool {
        row.place > 0 && self.rows[row.place - 1].0 as usize + 1 < row.line
    }

    /// Whether the user made no columns.
    pub fn is_a_list(&self) -> bool {
        matches!(self.source, Source::Lines | Source::Values | Source::Typed)
    }

    /// A line, as the user would look for it.
    pub fn place(&self, line: usize) -> Message {
        match self.source {
            Source::Values | Source::Typed => say!("value", place = line),
            Source::Workbook => say!("sheet-row", sheet = &self.name, line),
            _ => say!("line", line),
        }
    }
}
