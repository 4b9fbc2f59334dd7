//! A grid with its reading marked on it, for a frontend to show. An open question leaves it partly marked.

use std::ops::Range;
use std::rc::Rc;

use super::reading::{Reading, Table};
use crate::import::cell;
use crate::import::grid::address::letters;
use crate::import::grid::{Grid, Row};
use crate::import::options::Value;
use crate::import::role::Role;

/// A file's rows and columns, and what is made of them so far.
#[derive(Debug)]
pub struct Sheet {
    pub(in crate::import) grid: Rc<Grid>,
    pub(in crate::import) reading: Reading,
}

/// What a reading makes of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It is a finish's time.
    Time,
    /// It is the place of a failed run's time, or says that the run failed.
    Failed,
    /// It is the place of a reset's time.
    Reset,
    /// Nothing explains it yet.
    Unclear,
}

/// One column of a [`Sheet`].
#[derive(Clone, Debug)]
pub struct SheetColumn {
    /// Its name in a spreadsheet.
    pub letters: String,
    /// Its header, which is users' text.
    pub header: String,
    /// How an option names it.
    pub name: String,
    /// What it stands for.
    pub role: Role,
}

/// One row of a [`Sheet`].
#[derive(Clone, Debug)]
pub struct SheetRow<'s> {
    /// Its place among the rows of all of the file's sheets.
    pub place: usize,
    /// Its number in a spreadsheet.
    pub number: usize,
    /// Whether it is the header of the table that is read.
    pub is_header: bool,
    /// Whether it is read for runs.
    pub is_kept: bool,
    /// A cell for each column.
    pub cells: Vec<SheetCell<'s>>,
}

/// One cell of a [`Sheet`].
#[derive(Clone, Copy, Debug)]
pub struct SheetCell<'s> {
    /// It is users' text.
    pub text: &'s str,
    /// What is made of it.
    pub mark: Option<Mark>,
}

impl Sheet {
    /// The name of each sheet that holds something, and the places of its rows. A text has one, with no name.
    pub fn sheets(&self) -> Vec<(&str, Range<usize>)> {
        self.grid
            .sheets()
            .filter(|(_, places)| !places.is_empty())
            .collect()
    }

    /// The place of the first row that is read, or of its header.
    pub fn start(&self) -> usize {
        let Some(table) = self.reading.tables.first() else {
            return 0;
        };
        let first = table.rows.first().map(|&place| place as usize);
        table.header.or(first).unwrap_or(0)
    }

    /// What goes before an address in the sheet of the row at `place`.
    pub fn prefix(&self, place: usize) -> String {
        self.grid.row(place).prefix()
    }

    /// The number of the last row of that sheet.
    pub fn last_number(&self, place: usize) -> usize {
        let end = self.grid.row(place).sheet_places().end;
        self.grid.row(end - 1).position().number
    }

    /// The place of that sheet's first row with this number or a later one, or else of its last.
    pub fn place_of(&self, place: usize, number: usize) -> usize {
        let places = self.grid.row(place).sheet_places();
        self.grid
            .numbered(places.clone(), number, usize::MAX)
            .start
            .min(places.end - 1)
    }

    /// Whether it has columns of its own, and is no list.
    pub fn has_columns(&self) -> bool {
        !self.grid.is_a_list()
    }

    /// Whether any cell is spelled as a time.
    pub fn has_times(&self) -> bool {
        let mut rows = self.grid.rows(0..self.grid.len());
        rows.any(|row| row.has(|text| cell::Kind::of(text).is_time()))
    }

    /// The tables that are read in the sheet of the row at `place`.
    fn tables_near(&self, place: usize) -> impl Iterator<Item = &Table> + Clone {
        let places = self.grid.row(place).sheet_places();
        self.reading.tables.iter().filter(move |table| {
            let mut own = table
                .rows
                .iter()
                .map(|&place| place as usize)
                .chain(table.header);
            own.any(|place| places.contains(&place))
        })
    }

    /// The columns of the rows at `places`, which are in one sheet.
    pub fn columns(&self, places: Range<usize>) -> Vec<SheetColumn> {
        let tables: Vec<_> = self.tables_near(places.start).collect();
        let first = tables.first();
        let widths = self.grid.rows(places).map(Row::width);
        let width = widths
            .chain(first.map(|table| table.headings.len()))
            .max()
            .unwrap_or(0);
        let column = |index: usize| {
            let table = first.filter(|table| index < table.headings.len());
            let mut roles = tables
                .iter()
                .filter_map(|table| Some(table.stated_role(table.column(index)?)));
            SheetColumn {
                letters: letters(index),
                header: table.map_or(String::new(), |table| table.headings[index].text.clone()),
                name: table.map_or((index + 1).to_string(), |table| table.name(index)),
                role: roles
                    .find(|&role| role != Role::Ignored)
                    .unwrap_or(Role::Ignored),
            }
        };
        (0..width).map(column).collect()
    }

    /// The row at `place`, with `width` cells.
    pub fn row(&self, place: usize, width: usize) -> SheetRow<'_> {
        let row = self.grid.row(place);
        let cell = |column| SheetCell {
            text: row.cell(column),
            mark: None,
        };
        let mut shown = SheetRow {
            place,
            number: row.position().number,
            is_header: self
                .reading
                .tables
                .iter()
                .any(|table| table.header == Some(place)),
            is_kept: false,
            cells: (0..width).map(cell).collect(),
        };
        for table in self
            .reading
            .tables
            .iter()
            .filter(|table| has_row(table, place))
        {
            // Until the times are chosen, nothing is left out.
            shown.is_kept |= table.times.is_empty();
            for found in self.reading.runs_in(table, row) {
                shown.is_kept = true;
                let (columns, mark) = match found {
                    Err(column) => (vec![column.index], Mark::Unclear),
                    Ok(run) if run.attempt.failed => (
                        [run.column].into_iter().chain(run.failed_by).collect(),
                        Mark::Failed,
                    ),
                    Ok(run) if run.time().is_none() => (vec![run.column], Mark::Reset),
                    Ok(_) if table.is_in_parts() || table.game.is_some() => (
                        table.clocks().map(|column| column.index).collect(),
                        Mark::Time,
                    ),
                    Ok(run) => (vec![run.column], Mark::Time),
                };
                for column in columns.into_iter().filter(|&column| column < width) {
                    shown.cells[column].mark = Some(mark);
                }
            }
        }
        shown
    }

    /// A cell's text, as an option such as `COLUMN=VALUE` takes it.
    pub fn spelled(text: &str) -> String {
        Value::of(text).to_string()
    }
}

/// The cells that a user names may run upwards.
fn has_row(table: &Table, place: usize) -> bool {
    let place = place as u32;
    if table.rows.first() <= table.rows.last() {
        table.rows.binary_search(&place).is_ok()
    } else {
        table
            .rows
            .binary_search_by(|other| place.cmp(other))
            .is_ok()
    }
}
