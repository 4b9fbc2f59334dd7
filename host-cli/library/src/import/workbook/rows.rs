//! Gathers a workbook's cells into the rows of a grid, and spreads merged cells over what they cover.

use std::collections::BTreeMap;

use crate::import::grid::{Grid, Look, MAX_COLUMNS, Position};
use crate::import::status::{self, Says};
use crate::{Result, require};

/// A cell as its user sees it.
#[derive(Clone, Default)]
pub struct Shown {
    pub text: String,
    pub look: Look,
}

/// How many more rows and columns a merged cell covers.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub down: usize,
    pub right: usize,
}

/// One sheet in the making. Rows and columns count from 0.
pub struct Rows<'g> {
    grid: &'g mut Grid,
    row: usize,
    cells: BTreeMap<usize, Shown>,
    /// For each column, the merged cell that reaches down into it, and the last row that it covers.
    merged: BTreeMap<usize, (String, usize)>,
}

impl<'g> Rows<'g> {
    pub fn new(grid: &'g mut Grid, sheet: &str) -> Result<Self> {
        grid.start_sheet(sheet)?;
        Ok(Self {
            grid,
            row: 0,
            cells: BTreeMap::new(),
            merged: BTreeMap::new(),
        })
    }

    /// The cells come row by row.
    pub fn add(&mut self, row: usize, column: usize, cell: Shown, span: Span) -> Result<()> {
        if cell.text.trim().is_empty() {
            return Ok(());
        }
        if row != self.row {
            require!(row > self.row, "workbook-damaged");
            self.end_row()?;
            self.row = row;
        }
        require!(
            column < MAX_COLUMNS,
            "too-many-columns",
            line = row + 1,
            limit = MAX_COLUMNS
        );
        if span.down > 0 || span.right > 0 {
            // A title over several columns stays one cell, but a DNF over a run's splits is in each of them.
            let is_in_each = status::note(&cell.text).is_some_and(Says::is_ending);
            let last = if is_in_each {
                column.saturating_add(span.right)
            } else {
                column
            };
            for covered in column..=last.min(MAX_COLUMNS - 1) {
                self.merged
                    .insert(covered, (cell.text.clone(), row.saturating_add(span.down)));
            }
        }
        self.cells.insert(column, cell);
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        self.end_row()
    }

    fn end_row(&mut self) -> Result<()> {
        let row = self.row;
        self.merged.retain(|_, (_, last)| *last >= row);
        for (&column, (text, _)) in &self.merged {
            self.cells.entry(column).or_insert_with(|| Shown {
                text: text.clone(),
                look: Look::Merged,
            });
        }
        let cells = self
            .cells
            .iter()
            .map(|(&column, cell)| (column, cell.text.as_str(), cell.look));
        self.grid.push_cells(Position::line(row + 1), cells)?;
        self.cells.clear();
        Ok(())
    }
}
