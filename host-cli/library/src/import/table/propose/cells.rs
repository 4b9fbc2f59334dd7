//! The readings that need no guess about columns: the cells that the user named, and a timer's own table.

use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use super::blocks;
use super::given::{Given, sheet_named};
use super::proposer::Proposer;
use crate::import::cube_timers::TimerTable;
use crate::import::grid::address::Area;
use crate::import::grid::{Grid, Row};
use crate::import::heading::Heading;
use crate::import::options::{Options, Value};
use crate::import::role::Role;
use crate::import::select::Wanted;
use crate::import::status::Says;
use crate::import::table::reading::{Column, Table};
use crate::message::quoted;
use crate::parse::words::spelled_out;
use crate::{Answer, Input, Result, error, require, warning};

/// The places of an area's rows, from the top down.
pub fn places(grid: &Grid, area: &Area, options: &Options) -> Result<Range<usize>> {
    let (from, to) = area.rows();
    let within = |sheet: Range<usize>| grid.numbered(sheet, from.min(to), from.max(to));
    if let Some(name) = area.sheet.as_ref().or(options.sheet.as_ref()) {
        return sheet_named(grid, name, Input::Cells).map(within);
    }
    let columns = area.columns();
    let wanted = Wanted::new(options.select.as_deref());
    let mut sheets = grid.sheets().collect_vec();
    if sheets.iter().any(|(name, _)| wanted.mentions(name)) {
        sheets.retain(|(name, _)| wanted.mentions(name));
    }
    sheets.retain(|(_, sheet)| {
        let mut rows = grid.rows(within(sheet.clone()));
        grid.is_a_list()
            || rows.any(|row| row.filled().any(|(column, _)| columns.contains(&column)))
    });
    match &sheets[..] {
        [] => Err(error!(
            Input::Cells,
            "cells-empty",
            cells = area.to_string()
        )),
        [(_, sheet)] => Ok(within(sheet.clone())),
        _ => {
            let answer =
                |(name, _): &(&str, _)| Answer::new(quoted(name), Input::Sheet, spelled_out(name));
            Err(error!("cells-in-which-sheet", cells = area.to_string())
                .asking(sheets.iter().map(answer).collect()))
        }
    }
}

impl Proposer<'_> {
    /// Each area is a table with nothing but times.
    pub(super) fn take_cells(&mut self) -> Result<()> {
        let (grid, options) = (self.grid, self.options);
        self.reading.sheet.clone_from(&options.sheet);
        for area in &options.cells {
            let places = places(grid, area, options)?;
            let mut table = self.table_of(area, places.clone())?;
            let is_filled = |row: Row| {
                table
                    .times
                    .iter()
                    .any(|column| !row.cell(column.index).is_empty())
            };
            require!(
                grid.rows(places.clone()).any(is_filled),
                Input::Cells,
                "cells-empty",
                cells = area.to_string()
            );
            self.table_names
                .push(grid.row(places.start).sheet_name().into());

            let own = Options {
                column: None,
                roles: Vec::new(),
                ..options.clone()
            };
            let given = Given::new(grid, &own, &table, &[])?;
            given.add_meanings(&mut table);
            // Under one another, an empty cell is a reset. Side by side, it is only a run that was not made.
            if table.times.len() > 1 {
                for column in &mut table.times {
                    column.meanings.propose("", Says::NoRun);
                }
            }
            self.add_known_table(table, given);
        }
        let unused = [
            (Input::Column, options.column.is_some()),
            (Input::Role, !options.roles.is_empty()),
        ];
        for (setting, is_given) in unused {
            if is_given {
                self.reading
                    .warnings
                    .push(warning!(setting, "no-effect-on-cells", setting));
            }
        }
        Ok(())
    }

    fn table_of(&self, area: &Area, places: Range<usize>) -> Result<Table> {
        let grid = self.grid;
        let width = grid
            .rows(places.clone())
            .map(|row| row.width())
            .max()
            .unwrap_or(0);
        let mut columns = area.columns();
        // A spreadsheet has the whole of a list's line in its first column.
        if grid.is_a_list() && columns == [0] {
            columns = vec![width.saturating_sub(1)];
        }
        let is_alone = columns.len() == 1;
        columns.retain(|&column| column < width || is_alone);

        let mut headings = self.headings_for_filters(places.start)?;
        let width = columns
            .iter()
            .map(|column| column + 1)
            .fold(width.max(headings.len()), usize::max);
        headings.resize(width, Heading::default());
        let mut rows = places.map(|place| place as u32).collect_vec();
        if area.rows().0 > area.rows().1 {
            rows.reverse();
        }
        let column = |index| Column {
            unit: self.options.unit,
            ..Column::new(index, Role::Time)
        };
        Ok(Table {
            headings: headings.into(),
            rows: Rc::new(rows),
            times: columns.into_iter().map(column).collect(),
            ..Table::default()
        })
    }

    /// The headers over a row. They are looked at only if an option may name one.
    fn headings_for_filters(&self, place: usize) -> Result<Vec<Heading>> {
        if self.options.filters.is_empty()
            && self
                .options
                .meanings
                .iter()
                .all(|given| given.column.parse::<usize>().is_ok())
        {
            return Ok(Vec::new());
        }
        let blocks = blocks::find(self.grid, self.options)?;
        let over = blocks
            .iter()
            .rfind(|block| block.header.is_some_and(|header| header <= place));
        Ok(over.map_or(Vec::new(), |block| block.headings.to_vec()))
    }

    pub(super) fn take_timer(&mut self, known: TimerTable) -> Result<()> {
        let grid = self.grid;
        self.reading.is_timer = true;
        self.table_names = grid.sheets().map(|(name, _)| name.into()).collect();
        let mut table = Table {
            header: known.header,
            headings: known
                .headers
                .iter()
                .map(|header| Heading::new(header))
                .collect(),
            rows: Rc::new(known.rows),
            ..Table::default()
        };
        let given = Given::new(grid, self.options, &table, &[])?;
        let chosen = given.column.or(given.with(Role::Time).first().copied());
        for (index, own) in known.roles.into_iter().enumerate() {
            let given_role = given.roles.get(&index).map(|&(role, _)| role);
            let role = if chosen == Some(index) {
                Role::Time
            } else if let Some(role) = given_role.filter(|role| !role.is_time()) {
                role
            } else if own == Role::Time && chosen.is_some() {
                Role::Ignored
            } else {
                own
            };
            let column = Column {
                unit: given.unit(index).or(table.headings[index].unit),
                ..Column::new(index, role)
            };
            match role {
                Role::Time => table.times.push(column),
                Role::Ignored => {}
                _ => table.others.push(column),
            }
        }
        for (column, code, says) in known.codes {
            table
                .column_mut(column)
                .meanings
                .set(Value::of(&code), says);
        }
        given.add_meanings(&mut table);
        self.add_known_table(table, given);
        if self.is_field {
            self.check_runners_are_named()?;
        }
        Ok(())
    }
}
