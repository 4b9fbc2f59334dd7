//! What the steps of a proposal share. Each step is a method in the file of its subject.

use std::rc::Rc;

use super::given::Given;
use super::sample::Sample;
use crate::import::grid::Grid;
use crate::import::options::Options;
use crate::import::select::Wanted;
use crate::import::table::reading::{Reading, Table};

/// A reading in the making.
pub struct Proposer<'g> {
    pub grid: &'g Grid,
    pub options: &'g Options,
    pub is_field: bool,
    /// What is still to be found of the names that were selected.
    pub wanted: Wanted<'g>,
    /// The names of the tables that are read, which may be selected though they narrow nothing.
    pub table_names: Vec<String>,
    pub reading: Reading,
    /// There is one for each of the reading's tables.
    pub studies: Vec<Rc<Study<'g>>>,
}

/// What is known of a table's columns.
pub struct Study<'g> {
    pub samples: Vec<Sample<'g>>,
    pub given: Given,
    /// The columns that no role explains, and whose cells may yet matter.
    pub unexplained: Vec<usize>,
}

impl<'g> Proposer<'g> {
    pub fn new(grid: &'g Grid, options: &'g Options, is_field: bool) -> Self {
        Self {
            grid,
            options,
            is_field,
            wanted: Wanted::new(options.select.as_deref()),
            table_names: Vec::new(),
            reading: Reading::default(),
            studies: Vec::new(),
        }
    }

    /// Each table, with what is known of its columns.
    pub fn tables(&self) -> impl Iterator<Item = (&Table, &Study<'g>)> + Clone {
        let studies = self.studies.iter().map(Rc::as_ref);
        self.reading.tables.iter().zip(studies)
    }

    /// Whether the user pointed at the runs. In a field, the cells are only the bounds of the table.
    pub fn is_of_cells(&self) -> bool {
        !self.options.cells.is_empty() && !self.is_field
    }

    /// Adds a table whose columns need no guess.
    pub fn add_known_table(&mut self, table: Table, given: Given) {
        self.reading.tables.push(table);
        self.studies.push(Rc::new(Study {
            samples: Vec::new(),
            given,
            unexplained: Vec::new(),
        }));
    }
}
