//! All that was decided about a grid.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;

use crate::history::{Clock, Unreadable};
use crate::import::cell;
use crate::import::grid::address::Area;
use crate::import::grid::{Grid, Row};
use crate::import::heading::{Heading, columns_named};
use crate::import::options::{RowIs, RunnersIn, Value};
use crate::import::order::{Key, Order};
use crate::import::role::Role;
use crate::import::status::Says;
use crate::message::quoted;
use crate::parse::date;
use crate::parse::unit::Unit;
use crate::parse::words::{List, comparable, spelled_out};
use crate::{Diagnostic, Message, Result, require, say};

const MAX_RUNNERS: usize = 10_000;
/// A longer header is easier to give by its column's number.
const LONGEST_HEADER_GIVEN: usize = 40;

/// How a grid is read. It owns its data, and prints as sentences and as options.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// There are several where tables differ in their columns, or where each is a runner's.
    pub tables: Vec<Table>,
    /// The sheet or table that was chosen among several, or `*`.
    pub sheet: Option<String>,
    /// The cells that the user named.
    pub cells: Vec<Area>,
    /// The rows that are not what their cells say, or that were in doubt, by their places.
    pub rows: BTreeMap<usize, RowIs>,
    pub order: Order,
    /// Only a field has runners.
    pub runners: Option<RunnersIn>,
    /// Whether the columns are a cube timer's own.
    pub is_timer: bool,
    pub warnings: Vec<Diagnostic>,
    /// The doubts about one clock, which matter only if that is the one in use.
    pub unreadable: Vec<Unreadable>,
}

/// Rows that share their columns.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// The place of the header, if there is one.
    pub header: Option<usize>,
    /// Every column has one, which may be empty.
    pub headings: Rc<[Heading]>,
    /// The places of the rows that pass the filters.
    pub rows: Rc<Vec<u32>>,
    /// A row has a run in each of these, or one run of which they are the parts.
    pub times: Vec<Column>,
    /// Whether those times are the runners' personal bests, so that the table has no runs.
    pub has_only_bests: bool,
    /// The game time beside a single real time.
    pub game: Option<Column>,
    /// The other columns that have a role, or a value with a meaning.
    pub others: Vec<Column>,
    /// The values that each column was filtered by.
    pub filters: BTreeMap<usize, Vec<Value>>,
    /// The columns in which a cell may repeat the one above.
    pub dittos: BTreeMap<usize, Rc<Dittos>>,
    /// Whose runs they all are, if the table itself says.
    pub runner: Option<String>,
}

/// How one column is read.
#[derive(Clone, Debug)]
pub struct Column {
    pub index: usize,
    pub role: Role,
    pub unit: Option<Unit>,
    pub meanings: Meanings,
    /// Times such as `52:10:00` in this range, in nanoseconds, are minutes that a spreadsheet made hours.
    pub made_hours: Option<RangeInclusive<u64>>,
}

impl Column {
    pub fn new(index: usize, role: Role) -> Self {
        Self {
            index,
            role,
            unit: None,
            meanings: Meanings::default(),
            made_hours: None,
        }
    }

    pub fn clock(&self) -> Clock {
        if self.role == Role::GameTime {
            Clock::Game
        } else {
            Clock::Real
        }
    }
}

/// What some of a column's values mean.
#[derive(Clone, Debug, Default)]
pub struct Meanings {
    /// By the value as it is compared.
    values: BTreeMap<String, (Value, Says)>,
    /// What any value means that is not otherwise understood.
    pub other: Option<Says>,
}

impl Meanings {
    pub fn set(&mut self, value: Value, says: Says) {
        match value.comparable() {
            Some(key) => {
                self.values.insert(key, (value, says));
            }
            None => self.other = Some(says),
        }
    }

    /// Sets a value's meaning, unless the user has.
    pub fn propose(&mut self, cell: &str, says: Says) {
        self.values
            .entry(comparable(cell))
            .or_insert((Value::of(cell), says));
    }

    pub fn of(&self, cell: &str) -> Option<Says> {
        if self.values.is_empty() {
            return None;
        }
        self.values.get(&comparable(cell)).map(|&(_, says)| says)
    }

    pub fn all(&self) -> impl Iterator<Item = (Value, Says)> {
        let other = self.other.map(|says| (Value::Every, says));
        self.values.values().cloned().chain(other)
    }
}

/// Where a column's names stand, for the rows that only repeat one.
#[derive(Debug)]
pub struct Dittos {
    /// Whether an empty cell is a ditto too.
    pub has_blanks: bool,
    /// The places of the rows that spell their name out.
    pub named: Vec<u32>,
}

/// Whether a cell is the word or the sign for "the same".
pub fn is_ditto(cell: &str) -> bool {
    const LONGEST: usize = "ditto".len() + 1;
    (1..=LONGEST).contains(&cell.len()) && List::Ditto.has(cell)
}

impl Table {
    /// The place of its header, or else of its first row.
    pub fn start(&self) -> Option<usize> {
        let first = self.rows.first().map(|&place| place as usize);
        self.header.or(first)
    }

    /// The columns whose times are read.
    pub fn clocks(&self) -> impl Iterator<Item = &Column> + Clone {
        self.times.iter().chain(&self.game)
    }

    pub fn columns(&self) -> impl Iterator<Item = &Column> + Clone {
        self.clocks().chain(&self.others)
    }

    pub fn column(&self, index: usize) -> Option<&Column> {
        self.columns().find(|column| column.index == index)
    }

    /// The same, for a column that need not have had a role.
    pub fn column_mut(&mut self, index: usize) -> &mut Column {
        if self.column(index).is_none() {
            self.others.push(Column::new(index, Role::Ignored));
        }
        let mut columns = self
            .times
            .iter_mut()
            .chain(&mut self.game)
            .chain(&mut self.others);
        columns
            .find(|column| column.index == index)
            .expect("it was there, or has been added")
    }

    pub fn role(&self, index: usize) -> Role {
        self.column(index)
            .map_or(Role::Ignored, |column| column.role)
    }

    /// A column's role as the user knows it. Bests that stand alone are read as any times are.
    pub fn stated_role(&self, column: &Column) -> Role {
        if self.has_only_bests && column.role.is_time() {
            Role::Best
        } else {
            column.role
        }
    }

    /// The columns beside the times that have a role.
    pub fn columns_with(&self, role: Role) -> impl Iterator<Item = &Column> + Clone {
        self.others.iter().filter(move |column| column.role == role)
    }

    /// The indices of those columns.
    pub fn with(&self, role: Role) -> impl Iterator<Item = usize> + Clone {
        self.columns_with(role).map(|column| column.index)
    }

    /// The columns that say whose run a row is, or of what.
    pub fn name_columns(&self) -> impl Iterator<Item = usize> {
        let names = self.others.iter().filter(|column| column.role.is_name());
        names.map(|column| column.index)
    }

    pub fn is_filtered_by(&self, column: usize) -> bool {
        self.filters.contains_key(&column)
    }

    /// Whether the value of a row's cell has been given a meaning of its own.
    pub fn has_meaning(&self, row: Row, column: usize) -> bool {
        self.column(column)
            .is_some_and(|own| own.meanings.of(row.cell(column)).is_some())
    }

    /// Whether a row has anything at all under the times.
    pub fn fills_a_clock(&self, row: Row) -> bool {
        self.clocks()
            .any(|column| !row.cell(column.index).is_empty())
    }

    /// Whether any column can give the order.
    pub fn has_key_column(&self) -> bool {
        self.has(Role::Date) || self.has(Role::Number)
    }

    pub fn has(&self, role: Role) -> bool {
        self.with(role).next().is_some()
    }

    /// A row's first cell that has a role and holds something.
    pub fn cell<'g>(&self, row: Row<'g>, role: Role) -> &'g str {
        let mut cells = self.with(role).map(|index| row.cell(index));
        cells.find(|cell| !cell.is_empty()).unwrap_or_default()
    }

    /// A cell or, if that is a ditto, what it repeats.
    pub fn value<'g>(&self, grid: &'g Grid, row: Row<'g>, column: usize) -> &'g str {
        let cell = row.cell(column);
        let Some(dittos) = self.dittos.get(&column) else {
            return cell;
        };
        let repeats = is_ditto(cell) || cell.is_empty() && dittos.has_blanks;
        if !repeats {
            return cell;
        }
        let above = dittos
            .named
            .partition_point(|&place| (place as usize) < row.place);
        match dittos.named[..above].last() {
            Some(&place) => grid.row(place as usize).cell(column),
            None => cell,
        }
    }

    /// The name of a row's runner, from all of its parts.
    pub fn runner_of(&self, grid: &Grid, row: Row) -> String {
        if let Some(name) = &self.runner {
            return name.clone();
        }
        let parts = self
            .with(Role::Runner)
            .map(|column| self.value(grid, row, column));
        parts.filter(|part| !part.is_empty()).join(" ")
    }

    pub fn key(&self, row: Row) -> Key {
        let mut moment = date::moment(self.cell(row, Role::Date), true);
        if let Some(moment) = &mut moment
            && moment.clock.is_none()
        {
            moment.clock = date::clock(self.cell(row, Role::TimeOfDay));
        }
        let number = cell::number(self.cell(row, Role::Number));
        Key { moment, number }
    }

    /// Whether a row has a date or a number.
    pub fn has_key(&self, row: Row) -> bool {
        cell::number(self.cell(row, Role::Number)).is_some()
            || date::moment(self.cell(row, Role::Date), true).is_some()
    }

    /// A column's header or its number, for a message.
    pub fn title(&self, column: usize) -> Message {
        let text = &self.headings[column].text;
        let number = column + 1;
        if text.is_empty() {
            return say!("column-numbered", number);
        }
        let alike = self.headings.iter().filter(|other| other.text == *text);
        if alike.count() > 1 {
            return say!("column-twin", header = quoted(text), number);
        }
        quoted(text)
    }

    /// How an option names a column: by its header if that is plain and its own, or else by its number.
    pub fn name(&self, column: usize) -> String {
        let header = spelled_out(&self.headings[column].text);
        let is_plain = header.starts_with(char::is_alphanumeric)
            && header.len() <= LONGEST_HEADER_GIVEN
            && !header.contains(['=', '＝']);
        if is_plain && columns_named(&header, &self.headings) == [column] {
            header
        } else {
            (column + 1).to_string()
        }
    }
}

/// The rows of one runner, in the file's order.
pub struct RunnerRows {
    pub name: String,
    pub rows: Vec<RowAt>,
}

/// Where a row is.
#[derive(Clone, Copy)]
pub struct RowAt {
    /// A place in [`Reading::tables`].
    table: u32,
    place: u32,
}

impl Reading {
    /// Whether the user pointed at the runs themselves, and not at a field's table.
    pub fn is_of_cells(&self) -> bool {
        !self.cells.is_empty() && self.runners.is_none()
    }

    /// Whether any table has a column with this role beside its times.
    pub fn has(&self, role: Role) -> bool {
        self.tables.iter().any(|table| table.has(role))
    }

    /// The rows of a table of which nothing has yet said what they are.
    pub fn open_rows<'g>(&self, grid: &'g Grid, table: &Table) -> impl Iterator<Item = Row<'g>> {
        grid.rows_at(&table.rows)
            .filter(|&row| self.row_is(row).is_none())
    }

    pub fn row_is(&self, row: Row) -> Option<RowIs> {
        self.rows.get(&row.place).copied()
    }

    /// The rows of a table that may hold runs.
    pub fn rows_of<'g>(
        &self,
        grid: &'g Grid,
        table: &Table,
    ) -> impl Iterator<Item = Row<'g>> + Clone {
        grid.rows_at(&table.rows)
            .filter(|&row| self.row_is(row) != Some(RowIs::NoRun))
    }

    /// Outside a field there is one, without a name.
    pub fn each_runner(&self, grid: &Grid) -> Result<Vec<RunnerRows>> {
        let mut runners = Vec::<RunnerRows>::new();
        let mut by_name = BTreeMap::new();
        let mut last: Option<(String, usize)> = None;
        for (number, table) in self.tables.iter().enumerate() {
            for row in self.rows_of(grid, table) {
                let name = match self.runners {
                    Some(_) => table.runner_of(grid, row),
                    None => String::new(),
                };
                let place = match &last {
                    Some((same, place)) if *same == name => *place,
                    _ => *by_name.entry(comparable(&name)).or_insert(runners.len()),
                };
                if place == runners.len() {
                    require!(place < MAX_RUNNERS, "too-many-names", limit = MAX_RUNNERS);
                    runners.push(RunnerRows {
                        name: name.clone(),
                        rows: Vec::new(),
                    });
                }
                runners[place].rows.push(RowAt {
                    table: number as u32,
                    place: row.place as u32,
                });
                last = Some((name, place));
            }
        }
        Ok(runners)
    }

    /// One of a [`RunnerRows`]'s rows, and its table.
    pub fn locate<'g>(&self, grid: &'g Grid, at: RowAt) -> (&Table, Row<'g>) {
        (&self.tables[at.table as usize], grid.row(at.place as usize))
    }

    pub fn keys(&self, grid: &Grid, runner: &RunnerRows) -> Vec<Key> {
        let mut keys = Vec::with_capacity(runner.rows.len());
        for &at in &runner.rows {
            let (table, row) = self.locate(grid, at);
            keys.push(table.key(row));
        }
        keys
    }
}
