//! What the first rows show of each column.

use itertools::Itertools;

use super::{Block, Heading, Kind, Role, Row, cell};
use crate::message::quoted;
use crate::parse::unit;
use crate::parse::words::{List, Meaning, folded};
use crate::{Message, say};

/// This many rows settle what each column is.
const SAMPLE: usize = 130;

pub struct Column<'g> {
    pub index: usize,
    pub heading: Heading,
    pub cells: Vec<(&'g str, Kind)>,
    /// The cells that hold something other than the label of a summary.
    pub filled: Vec<&'g str>,
    /// The surest kind of time that it holds, if times are most of its figures.
    pub spelling: Option<Kind>,
    /// Each cell's time, and the middle one of those.
    pub seconds: Vec<Option<f64>>,
    pub level: f64,
    pub role: Role,
}

/// A block's columns.
pub fn study<'g>(block: &Block<'g>) -> Vec<Column<'g>> {
    let rows = block.rows().take(SAMPLE).collect_vec();
    let width = rows
        .iter()
        .map(|row| row.cells.len())
        .fold(block.headings.len(), usize::max);
    let mut columns = (0..width)
        .map(|index| Column::new(index, block, &rows))
        .collect_vec();
    for index in (0..width).filter(|_| !block.grid.is_a_list()) {
        columns[index].role = columns[index].role_among(&columns);
    }
    columns
}

impl<'g> Column<'g> {
    fn new(index: usize, block: &Block<'g>, rows: &[Row<'g>]) -> Self {
        let heading = block.headings.get(index).cloned().unwrap_or_default();
        let cells = rows
            .iter()
            .map(|row| (row.cell(index), Kind::of(row.cell(index))))
            .collect_vec();
        let is_value = |cell: &&str| {
            cell::label(cell).is_none() || Meaning::of(cell).is_any(&[List::GivenName, List::Ago])
        };
        let filled = rows
            .iter()
            .map(|row| row.cell(index))
            .filter(|cell| !cell.is_empty())
            .filter(is_value);
        let count = |test: fn(Kind) -> bool| cells.iter().filter(|cell| test(cell.1)).count();
        let (times, figures) = (count(Kind::is_time), count(|kind| kind <= Kind::Figures));
        let is_wordy = !heading.names_values() && 3 * times < count(|kind| kind == Kind::Words);
        let spelling = cells
            .iter()
            .map(|cell| cell.1)
            .filter(|kind| kind.is_time())
            .max();
        let spelling = spelling.filter(|_| 2 * times >= figures && !is_wordy);
        let seconds = |cell| {
            Some(
                unit::read(cell::split(cell).0, heading.unit)
                    .ok()?
                    .time()?
                    .seconds(),
            )
        };
        let seconds = cells
            .iter()
            .map(|cell| spelling.and_then(|_| seconds(cell.0)))
            .collect_vec();
        let level = seconds
            .iter()
            .flatten()
            .copied()
            .sorted_by(f64::total_cmp)
            .nth(times / 2)
            .unwrap_or(0.0);
        let (filled, role) = (filled.collect(), Role::Times);
        let column = Self {
            index,
            heading,
            cells,
            filled,
            spelling,
            seconds,
            level,
            role,
        };
        Self {
            role: if block.grid.is_a_list() {
                column.role_in_a_list()
            } else {
                column.role()
            },
            ..column
        }
    }

    /// Its header or its number, for a message.
    pub fn title(&self) -> Message {
        let numbered = || say!("column-numbered", number = self.index + 1);
        if self.heading.text.is_empty() {
            numbered()
        } else {
            quoted(&self.heading.text)
        }
    }

    /// Whether at least half of its filled cells pass a test, and at least one.
    pub fn most(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.filled.iter().filter(|cell| test(cell)).count() >= self.filled.len().max(1)
    }

    pub fn has_repeats(&self) -> bool {
        !self.filled.iter().map(|cell| folded(cell)).all_unique()
    }

    /// Its whole numbers, if they are most of its cells.
    pub fn numbers(&self) -> Option<Vec<u32>> {
        let numbers = self
            .filled
            .iter()
            .filter_map(|cell| cell::number(cell))
            .collect_vec();
        (2 * numbers.len() >= self.filled.len().max(1)).then_some(numbers)
    }
}
