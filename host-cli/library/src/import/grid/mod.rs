//! Rows of cells, whether they came from a text, a workbook or the command line.

pub mod address;
pub mod cut;
mod lines;
pub mod list;

use std::ops::Range;

pub use self::lines::{LINE_BREAKS, lines, unquoted};
use super::decode::MAX_FILE_BYTES;
use crate::parse::words::{KEPT, clipped, may_have_words};
use crate::{Message, Result, require, say};

/// The most lines of a table, and the most runs of any other list.
pub const MAX_LINES: usize = 1_000_000;
pub const MAX_COLUMNS: usize = 1000;
pub const MAX_ROW_MIB: usize = 1;
const MAX_SHEETS: usize = 1000;
// Together these keep the reading of any table to a few seconds.
const MAX_CELLS: usize = 10_000_000;
const MAX_WORDED_CELLS: usize = 3_000_000;
const MAX_NON_ASCII_MIB: usize = 12;

/// What a grid was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MadeFrom {
    /// Text with this separator.
    Separated(cut::Separator),
    /// Text with a value on each line. Any number or date, and any words before it, have a column each.
    Lines,
    /// Values along a line, each of which became a row.
    Values,
    /// The same, but no spreadsheet has had them.
    Typed,
    Workbook,
    /// A cube timer's own text, of which only some columns are kept.
    Timer,
}

/// What a workbook knows of a cell, beyond its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plain,
    /// A line goes through it.
    Struck,
    /// Its formula sums up other cells of its column.
    SumsUp,
    /// It has a formula, but no value. The text is the formula.
    Unsolved,
    /// Its format shows a time, but hides the days that it holds. The text is their number.
    HidesDays,
    /// It only continues a merged cell.
    Merged,
}

const LOOKS: [Look; 6] = [
    Look::Plain,
    Look::Struck,
    Look::SumsUp,
    Look::Unsolved,
    Look::HidesDays,
    Look::Merged,
];

/// A cell's column, its look, and where it ends in its row's text. Ten million of them take 40 MB.
#[derive(Clone, Copy, Debug)]
struct Packed(u32);

impl Packed {
    const END_BITS: u32 = 17;
    const LOOK_BITS: u32 = 3;

    fn new(column: usize, look: Look, end: usize) -> Self {
        const { assert!(MAX_COLUMNS * (KEPT + "…".len()) < 1 << Self::END_BITS) };
        let column_and_look = (column as u32) << Self::LOOK_BITS | look as u32;
        Self(column_and_look << Self::END_BITS | end as u32)
    }

    fn column(self) -> usize {
        (self.0 >> (Self::END_BITS + Self::LOOK_BITS)) as usize
    }

    fn look(self) -> Look {
        LOOKS[(self.0 >> Self::END_BITS) as usize % (1 << Self::LOOK_BITS)]
    }

    fn end(self) -> usize {
        self.0 as usize % (1 << Self::END_BITS)
    }
}

/// Where a row is in its file.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// The line that an editor shows it on.
    pub line: usize,
    /// The number that a spreadsheet gives it. It is lower after a cell of several lines.
    pub number: usize,
}

impl Position {
    pub fn line(line: usize) -> Self {
        Self { line, number: line }
    }
}

#[derive(Clone, Copy, Debug)]
struct RowStart {
    line: u32,
    number: u32,
    text: u32,
    cell: u32,
}

/// What a file's cells have held so far.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    worded_cells: usize,
    non_ascii_bytes: usize,
}

/// The cells that hold something, of all of a file's sheets. A row goes by its *place* among their rows.
#[derive(Debug)]
pub struct Grid {
    pub made_from: MadeFrom,
    text: String,
    cells: Vec<Packed>,
    rows: Vec<RowStart>,
    /// Each sheet's name, and the place of its first row. A text has one sheet, with no name.
    sheets: Vec<(String, usize)>,
    tally: Tally,
}

impl Grid {
    /// A grid for a timer's solves, under a header of our own.
    pub fn of_timer(header: &[&str]) -> Result<Self> {
        let mut grid = Self::new(MadeFrom::Timer);
        grid.push(Position::line(1), header)?;
        Ok(grid)
    }

    pub fn new(made_from: MadeFrom) -> Self {
        let mut sheets = Vec::new();
        if made_from != MadeFrom::Workbook {
            sheets.push((String::new(), 0));
        }
        Self {
            made_from,
            text: String::new(),
            cells: Vec::new(),
            rows: Vec::new(),
            sheets,
            tally: Tally::default(),
        }
    }

    pub fn start_sheet(&mut self, name: &str) -> Result<()> {
        require!(
            self.sheets.len() < MAX_SHEETS,
            "too-many-sheets",
            limit = MAX_SHEETS
        );
        self.sheets.push((clipped(name).into(), self.rows.len()));
        Ok(())
    }

    /// Adds a row of plain cells, unless it is empty.
    pub fn push(&mut self, position: Position, cells: &[&str]) -> Result<()> {
        let cells = cells.iter().enumerate();
        self.push_cells(
            position,
            cells.map(|(column, text)| (column, *text, Look::Plain)),
        )
    }

    /// The same for cells that each give their column, from left to right.
    pub fn push_cells<'c>(
        &mut self,
        position: Position,
        cells: impl Iterator<Item = (usize, &'c str, Look)>,
    ) -> Result<()> {
        let start = self.next_start(position);
        let line = position.line;
        let mut bytes = 0;
        for (column, text, look) in cells {
            let text = text.trim();
            if text.is_empty() {
                continue;
            }
            require!(
                column < MAX_COLUMNS,
                "too-many-columns",
                line,
                limit = MAX_COLUMNS
            );
            bytes += text.len();
            self.push_text(text);
            let end = self.text.len() - start.text as usize;
            self.cells.push(Packed::new(column, look, end));
        }
        if bytes == 0 {
            return Ok(());
        }
        self.rows.push(start);
        require!(
            bytes <= MAX_ROW_MIB << 20,
            "line-too-long",
            line,
            limit = MAX_ROW_MIB
        );
        require!(
            line.max(self.rows.len()) <= MAX_LINES,
            "too-many-lines",
            limit = MAX_LINES
        );
        self.check_size()
    }

    fn next_start(&self, position: Position) -> RowStart {
        RowStart {
            line: position.line as u32,
            number: position.number as u32,
            text: self.text.len() as u32,
            cell: self.cells.len() as u32,
        }
    }

    fn push_text(&mut self, text: &str) {
        if text.contains('\r') {
            self.text += &clipped(&text.replace("\r\n", "\n"));
        } else {
            self.text += &clipped(text);
        }
        self.tally.worded_cells += usize::from(may_have_words(text));
        if !text.is_ascii() {
            self.tally.non_ascii_bytes += text.bytes().filter(|byte| !byte.is_ascii()).count();
        }
    }

    fn check_size(&self) -> Result<()> {
        let Tally {
            worded_cells,
            non_ascii_bytes,
        } = self.tally;
        require!(
            self.cells.len() <= MAX_CELLS,
            "too-many-cells",
            limit = MAX_CELLS
        );
        require!(
            worded_cells <= MAX_WORDED_CELLS,
            "too-many-words",
            limit = MAX_WORDED_CELLS
        );
        require!(
            non_ascii_bytes <= MAX_NON_ASCII_MIB << 20,
            "too-much-text",
            limit = MAX_NON_ASCII_MIB
        );
        require!(
            self.text.len() <= MAX_FILE_BYTES,
            "file-too-large",
            limit = MAX_FILE_BYTES >> 20
        );
        Ok(())
    }

    /// Moves the columns to the left, so that none is empty.
    fn close_up(&mut self) {
        let mut is_used = [false; MAX_COLUMNS];
        for cell in &self.cells {
            is_used[cell.column()] = true;
        }
        for cell in &mut self.cells {
            let column = is_used[..cell.column()]
                .iter()
                .filter(|&&is_used| is_used)
                .count();
            *cell = Packed::new(column, cell.look(), cell.end());
        }
    }

    /// A copy with only some of the cells. Its rows keep their places, so some may be empty.
    pub fn cropped(&self, keeps: impl Fn(Row, usize) -> bool) -> Self {
        let mut cropped = Self::new(self.made_from);
        cropped.sheets.clone_from(&self.sheets);
        for row in self.rows(0..self.len()) {
            let start = cropped.next_start(row.position());
            for (column, text) in row.filled().filter(|&(column, _)| keeps(row, column)) {
                cropped.text += text;
                let end = cropped.text.len() - start.text as usize;
                cropped
                    .cells
                    .push(Packed::new(column, row.look(column), end));
            }
            cropped.rows.push(start);
        }
        cropped
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, place: usize) -> Row<'_> {
        let start = self.rows[place];
        let end = self
            .rows
            .get(place + 1)
            .map_or(self.cells.len(), |next| next.cell as usize);
        Row {
            grid: self,
            place,
            text: &self.text[start.text as usize..],
            cells: &self.cells[start.cell as usize..end],
        }
    }

    /// Those of these rows that exist.
    pub fn rows(&self, places: Range<usize>) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        (places.start..places.end.min(self.len())).map(|place| self.row(place))
    }

    /// The rows at these places.
    pub fn rows_at(&self, places: &[u32]) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        places.iter().map(|&place| self.row(place as usize))
    }

    /// Each sheet's name, and the places of its rows.
    pub fn sheets(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        (0..self.sheets.len()).map(|index| self.sheet(index))
    }

    fn sheet(&self, index: usize) -> (&str, Range<usize>) {
        let (name, first) = &self.sheets[index];
        let end = match self.sheets.get(index + 1) {
            Some(&(_, first_of_next)) => first_of_next,
            None => self.len(),
        };
        (name, *first..end)
    }

    pub fn has_several_sheets(&self) -> bool {
        self.sheets.len() > 1
    }

    /// Of the rows at `places`, which are in one sheet, those that have these numbers.
    pub fn numbered(&self, places: Range<usize>, first: usize, last: usize) -> Range<usize> {
        let rows = &self.rows[places.clone()];
        let start = rows.partition_point(|row| (row.number as usize) < first);
        let end = rows.partition_point(|row| row.number as usize <= last);
        places.start + start..places.start + end
    }

    /// Whether the user made no columns.
    pub fn is_a_list(&self) -> bool {
        matches!(
            self.made_from,
            MadeFrom::Lines | MadeFrom::Values | MadeFrom::Typed
        )
    }

    /// Whether a spreadsheet would show the file with these rows and columns.
    pub fn is_as_saved(&self) -> bool {
        matches!(
            self.made_from,
            MadeFrom::Separated(_) | MadeFrom::Lines | MadeFrom::Workbook
        )
    }
}

/// A row's cells, trimmed.
#[derive(Clone, Copy)]
pub struct Row<'g> {
    grid: &'g Grid,
    pub place: usize,
    text: &'g str,
    cells: &'g [Packed],
}

impl<'g> Row<'g> {
    /// Where a column's cell is among those that hold something.
    fn find(self, column: usize) -> Option<usize> {
        match self.cells.get(column) {
            Some(cell) if cell.column() == column => Some(column),
            _ => self
                .cells
                .binary_search_by_key(&column, |cell| cell.column())
                .ok(),
        }
    }

    fn text_of(self, index: usize) -> &'g str {
        let start = if index == 0 {
            0
        } else {
            self.cells[index - 1].end()
        };
        &self.text[start..self.cells[index].end()]
    }

    pub fn cell(self, column: usize) -> &'g str {
        self.find(column).map_or("", |index| self.text_of(index))
    }

    pub fn look(self, column: usize) -> Look {
        self.find(column)
            .map_or(Look::Plain, |index| self.cells[index].look())
    }

    /// The cells that hold something, each after its column.
    pub fn filled(self) -> impl Iterator<Item = (usize, &'g str)> + Clone {
        (0..self.cells.len()).map(move |index| (self.cells[index].column(), self.text_of(index)))
    }

    /// The first cell that holds something, after its column.
    pub fn first(self) -> (usize, &'g str) {
        self.filled().next().unwrap_or_default()
    }

    pub fn first_column(self) -> usize {
        let (column, _) = self.first();
        column
    }

    pub fn first_cell(self) -> &'g str {
        let (_, cell) = self.first();
        cell
    }

    pub fn has(self, test: impl Fn(&str) -> bool) -> bool {
        self.filled().any(|(_, cell)| test(cell))
    }

    pub fn is_empty(self) -> bool {
        self.cells.is_empty()
    }

    pub fn is_lone(self) -> bool {
        self.cells.len() == 1
    }

    /// The number of columns up to its last cell.
    pub fn width(self) -> usize {
        self.cells.last().map_or(0, |cell| cell.column() + 1)
    }

    pub fn position(self) -> Position {
        let start = self.grid.rows[self.place];
        Position {
            line: start.line as usize,
            number: start.number as usize,
        }
    }

    /// The name of its sheet, and the places of that sheet's rows.
    fn sheet(self) -> (&'g str, Range<usize>) {
        let sheets = &self.grid.sheets;
        let begun = sheets.partition_point(|&(_, first)| first <= self.place);
        self.grid.sheet(begun - 1)
    }

    pub fn sheet_name(self) -> &'g str {
        let (name, _) = self.sheet();
        name
    }

    /// The places of all the rows of its sheet.
    pub fn sheet_places(self) -> Range<usize> {
        let (_, places) = self.sheet();
        places
    }

    /// The row before it in its sheet that holds something.
    pub fn above(self) -> Option<Self> {
        let mut rows = self.grid.rows(self.sheet_places().start..self.place);
        rows.rfind(|row| !row.is_empty())
    }

    /// The same for the row after it.
    pub fn below(self) -> Option<Self> {
        let mut rows = self.grid.rows(self.place + 1..self.sheet_places().end);
        rows.find(|row| !row.is_empty())
    }

    pub fn follows_a_gap(self) -> bool {
        self.above()
            .is_some_and(|above| above.position().number + 1 < self.position().number)
    }

    /// Where the user would look for it.
    pub fn whereabouts(self) -> Message {
        let line = self.position().line;
        match self.grid.made_from {
            MadeFrom::Values | MadeFrom::Typed => say!("value", place = line),
            MadeFrom::Workbook => say!("sheet-row", sheet = self.sheet_name(), line),
            _ => say!("line", line),
        }
    }
}
