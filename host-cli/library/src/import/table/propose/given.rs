//! What the user has set, by the columns and the rows of the grid.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;

use crate::import::grid::Grid;
use crate::import::grid::address::column_of;
use crate::import::heading::columns_named;
use crate::import::options::{EVERY, Options, Value};
use crate::import::role::Role;
use crate::import::select;
use crate::import::status::Says;
use crate::import::table::reading::Table;
use crate::message::{list, quoted};
use crate::parse::keyboard::narrowed;
use crate::parse::unit::Unit;
use crate::parse::words::comparable;
use crate::{Answer, Diagnostic, Input, Result, error, require};

/// What the user has set of one table's columns.
#[derive(Default)]
pub struct Given {
    /// The one column of times.
    pub column: Option<usize>,
    pub roles: BTreeMap<usize, (Role, Option<Unit>)>,
    /// The role of every other column.
    pub rest: Option<Role>,
    /// A meaning with no column holds in all that are read.
    pub meanings: Vec<(Option<usize>, Value, Says)>,
    pub filters: BTreeMap<usize, Vec<Value>>,
    /// Whether a filter is of a column that only other tables have.
    pub keeps_no_row: bool,
    pub dittos: BTreeMap<usize, bool>,
}

impl Given {
    /// Where there are `others`, a column needs to be in only one of the tables.
    pub fn new(grid: &Grid, options: &Options, table: &Table, others: &[Table]) -> Result<Self> {
        let column = |name: &str, input: Input| {
            let found = find(table, name, input)?;
            if found.is_none() && !any_has_column(others, name) {
                return Err(no_such_column(grid, table, name, input));
            }
            Ok(found)
        };
        let mut given = Self::default();
        if let Some(name) = &options.column {
            given.column = find(table, name, Input::Column)?;
            if given.column.is_none() {
                return Err(no_such_column(grid, table, name, Input::Column));
            }
        }
        for own in &options.roles {
            if own.column == EVERY {
                given.rest = Some(own.role);
            } else if let Some(index) = column(&own.column, Input::Role)? {
                given.roles.insert(index, (own.role, own.unit));
            }
        }
        for own in &options.meanings {
            if own.column == EVERY {
                given.meanings.push((None, own.value.clone(), own.says));
            } else if let Some(index) = column(&own.column, Input::Means)? {
                given
                    .meanings
                    .push((Some(index), own.value.clone(), own.says));
            }
        }
        for own in &options.dittos {
            if let Some(index) = column(&own.column, Input::Ditto)? {
                given.dittos.insert(index, own.repeats);
            }
        }
        // A runner's own filters of a column take the place of the shared ones.
        for filters in [&options.shared_filters, &options.filters] {
            let mut by_column = BTreeMap::<_, Vec<_>>::new();
            for filter in filters {
                match column(&filter.column, Input::Where)? {
                    Some(index) => by_column
                        .entry(index)
                        .or_default()
                        .push(filter.value.clone()),
                    None => given.keeps_no_row |= filter.value != Value::Every,
                }
            }
            for (index, values) in by_column {
                let distinct = values.into_iter().unique_by(Value::comparable);
                given.filters.insert(index, distinct.collect());
            }
        }
        Ok(given)
    }

    pub fn role(&self, column: usize) -> Option<Role> {
        self.own_role(column).or(self.rest)
    }

    /// The role that was given to this very column, and not to all the rest.
    pub fn own_role(&self, column: usize) -> Option<Role> {
        self.roles.get(&column).map(|&(role, _)| role)
    }

    pub fn unit(&self, column: usize) -> Option<Unit> {
        self.roles.get(&column).and_then(|&(_, unit)| unit)
    }

    /// The columns that were each given this role.
    pub fn with(&self, role: Role) -> Vec<usize> {
        let mut columns = Vec::new();
        for (&column, &(own, _)) in &self.roles {
            if own == role {
                columns.push(column);
            }
        }
        columns
    }

    pub fn has(&self, role: Role) -> bool {
        !self.with(role).is_empty()
    }

    /// The columns that were named as the runs' times or, failing that, as their parts.
    pub fn times(&self) -> Vec<usize> {
        if let Some(column) = self.column {
            vec![column]
        } else if self.has(Role::Time) {
            self.with(Role::Time)
        } else {
            self.with(Role::Part)
        }
    }

    /// Gives a table's columns the meanings of their values.
    pub fn add_meanings(&self, table: &mut Table) {
        for (column, value, says) in &self.meanings {
            let columns = match column {
                Some(column) => vec![*column],
                None => {
                    let read = table
                        .columns()
                        .filter(|own| own.role.is_time() || own.role.judges());
                    read.map(|own| own.index).collect()
                }
            };
            for column in columns {
                table.column_mut(column).meanings.set(value.clone(), *says);
            }
        }
    }
}

fn any_has_column(tables: &[Table], name: &str) -> bool {
    tables
        .iter()
        .any(|table| !columns_named(name, &table.headings).is_empty())
}

/// The column that has this header, number or letter.
pub fn find(table: &Table, name: &str, input: Input) -> Result<Option<usize>> {
    match columns_named(name, &table.headings)[..] {
        [] => Ok(column_of(narrowed(name).trim()).filter(|&column| column < table.headings.len())),
        [column] => Ok(Some(column)),
        ref twins if input == Input::Column => {
            let answer = |&column: &usize| Answer::new(table.title(column), input, column + 1);
            Err(error!("twin-columns", name = quoted(name))
                .asking(twins.iter().map(answer).collect()))
        }
        ref twins => {
            let numbers = list(twins.iter().map(|column| column + 1));
            Err(error!(
                input,
                "name-by-number",
                name = quoted(name),
                numbers
            ))
        }
    }
}

fn no_such_column(grid: &Grid, table: &Table, name: &str, input: Input) -> Diagnostic {
    let mut cells = Vec::new();
    if let Some(place) = table.start() {
        for (_, cell) in grid.row(place).filled() {
            cells.push(quoted(cell));
        }
    }
    error!(
        input,
        "no-such-column",
        name = quoted(name),
        cells = list(cells)
    )
}

/// The places of the rows of the sheet that has this name.
pub fn sheet_named(grid: &Grid, name: &str, input: Input) -> Result<Range<usize>> {
    for (own, places) in grid.sheets() {
        if comparable(own) == comparable(name) {
            return Ok(places);
        }
    }
    let names = grid.sheets().map(|(name, _)| name.to_owned()).collect_vec();
    require!(names != [""], input, "no-sheets", name = quoted(name));
    Err(error!(
        input,
        "no-such-sheet",
        name = quoted(name),
        names = select::listed(&names)
    ))
}
