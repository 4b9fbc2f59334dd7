//! What some of its rows show of each column.

use itertools::Itertools;

use crate::import::cell::{self, Kind};
use crate::import::grid::{Grid, Row};
use crate::import::heading::Heading;
use crate::import::table::reading::Table;
use crate::parse::unit;
use crate::parse::words::{List, Meaning, comparable};

/// This many rows are taken from the top, and as many again from all over the rest.
pub const FROM_THE_TOP: usize = 100;

#[derive(Clone, Copy)]
pub struct SampleCell<'g> {
    pub text: &'g str,
    pub kind: Kind,
}

/// One column, in the rows that stand for its table.
pub struct Sample<'g> {
    pub index: usize,
    pub heading: Heading,
    pub cells: Vec<SampleCell<'g>>,
    /// The cells that hold something other than the label of a summary.
    pub filled: Vec<&'g str>,
    /// The surest kind of time that it holds, if times are most of its figures.
    pub spelling: Option<Kind>,
    /// Each cell's time, and the middle one of those.
    pub seconds: Vec<Option<f64>>,
    pub level: f64,
}

/// The rows that stand for a table.
pub fn rows<'g>(grid: &'g Grid, table: &Table) -> Vec<Row<'g>> {
    let (top, rest) = table.rows.split_at(FROM_THE_TOP.min(table.rows.len()));
    let step = rest.len().div_ceil(FROM_THE_TOP).max(1);
    let places = top.iter().chain(rest.iter().step_by(step));
    places.map(|&place| grid.row(place as usize)).collect()
}

/// One sample for each of a table's columns.
pub fn of_table<'g>(grid: &'g Grid, table: &Table) -> Vec<Sample<'g>> {
    let rows = rows(grid, table);
    let columns = table.headings.iter().cloned().enumerate();
    columns
        .map(|(index, heading)| Sample::new(index, heading, &rows))
        .collect()
}

/// The columns that these are samples of.
pub fn indices(samples: &[&Sample]) -> Vec<usize> {
    samples.iter().map(|sample| sample.index).collect()
}

/// Whether a cell holds something other than the label of a summary. "Max" may be a person.
fn is_a_value(cell: &str) -> bool {
    if cell.is_empty() {
        return false;
    }
    cell::label(cell).is_none() || Meaning::of(cell).is_any(&[List::GivenName, List::Ago])
}

impl<'g> Sample<'g> {
    fn new(index: usize, heading: Heading, rows: &[Row<'g>]) -> Self {
        let mut sample = Self {
            index,
            heading,
            cells: Vec::new(),
            filled: Vec::new(),
            spelling: None,
            seconds: Vec::new(),
            level: 0.0,
        };
        for row in rows {
            let text = row.cell(index);
            let kind = Kind::of(text);
            sample.cells.push(SampleCell { text, kind });
            if is_a_value(text) {
                sample.filled.push(text);
            }
        }
        sample.spelling = sample.own_spelling();
        for row in rows {
            sample.seconds.push(sample.seconds_of(row.cell(index)));
        }
        let mut times = sample.seconds.iter().flatten().copied().collect_vec();
        times.sort_by(f64::total_cmp);
        sample.level = times.get(times.len() / 2).copied().unwrap_or(0.0);
        sample
    }

    fn own_spelling(&self) -> Option<Kind> {
        let times = self.count(Kind::is_time);
        let is_wordy =
            !self.heading.names_values() && 3 * times < self.count(|kind| kind == Kind::Words);
        if is_wordy || 2 * times < self.count(|kind| kind <= Kind::Figures) {
            return None;
        }
        self.cells
            .iter()
            .map(|cell| cell.kind)
            .filter(|kind| kind.is_time())
            .max()
    }

    fn seconds_of(&self, cell: &str) -> Option<f64> {
        self.spelling?;
        let run = unit::read(&cell::time_text(cell), self.heading.unit).ok()?;
        Some(run.time()?.seconds())
    }

    pub fn count(&self, test: impl Fn(Kind) -> bool) -> usize {
        self.cells.iter().filter(|cell| test(cell.kind)).count()
    }

    /// Whether at least half of its filled cells pass a test, and at least one.
    pub fn most(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.filled.iter().filter(|cell| test(cell)).count() >= self.filled.len().max(1)
    }

    pub fn is_wordy(&self) -> bool {
        self.spelling.is_none()
    }

    /// Whether its times have colons or units.
    pub fn is_timed(&self) -> bool {
        self.spelling == Some(Kind::Timed)
    }

    pub fn is_full(&self) -> bool {
        self.filled.len() == self.cells.len()
    }

    /// Whether it has more than one value.
    pub fn differs(&self) -> bool {
        !self.filled.iter().all_equal()
    }

    pub fn has_repeats(&self) -> bool {
        !self.filled.iter().map(|cell| comparable(cell)).all_unique()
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

    /// A cell that shows what it holds.
    pub fn example(&self) -> &'g str {
        match self
            .cells
            .iter()
            .find(|cell| Some(cell.kind) == self.spelling)
        {
            Some(time) => time.text,
            None => self.filled.first().copied().unwrap_or_default(),
        }
    }
}
