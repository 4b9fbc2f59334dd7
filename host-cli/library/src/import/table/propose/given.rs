//! What the user has set, by the columns and the rows of the grid.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;

use crate::import::grid::Grid;
use crate::import::grid::address::column_of;
use crate::import::heading::columns_named;
use crate::import::options::{EVERY, Filter, Options, Value};
use crate::import::role::Role;
use crate::import::select;
use crate::import::status::Says;
use crate::import::table::reading::Table;
use crate::message::{list, quoted};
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
        let column = |name: &str, input: Input| match find(table, name, input) {
            Ok(None)
                if others
                    .iter()
                    .any(|other| !columns_named(name, &other.headings).is_empty()) =>
            {
                Ok(None)
            }
            Ok(None) => Err(no_such_column(grid, table, name, input)),
            found => found,
        };
        let mut given = Self::default();
        if let Some(name) = &options.column {
            let found = find(table, name, Input::Column)?;
            given.column =
                Some(found.ok_or_else(|| no_such_column(grid, table, name, Input::Column))?);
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
        for filters in [&options.shared_filters, &options.filters] {
            let mut by_column = BTreeMap::<_, Vec<_>>::new();
            for Filter {
                column: name,
                value,
            } in filters
            {
                match column(name, Input::Where)? {
                    Some(index) => by_column.entry(index).or_default().push(value.clone()),
                    None => given.keeps_no_row |= *value != Value::Every,
                }
            }
            given
                .filters
                .extend(by_column.into_iter().map(|(index, mut values)| {
                    values.dedup();
                    (
                        index,
                        values.into_iter().unique_by(Value::comparable).collect(),
                    )
                }));
        }
        Ok(given)
    }

    pub fn role(&self, column: usize) -> Option<Role> {
        self.roles.get(&column).map(|&(role, _)| role).or(self.rest)
    }

    pub fn unit(&self, column: usize) -> Option<Unit> {
        self.roles.get(&column).and_then(|&(_, unit)| unit)
    }

    /// The columns that were each given this role.
    pub fn with(&self, role: Role) -> Vec<usize> {
        let columns = self.roles.iter().filter(|(_, given)| given.0 == role);
        columns.map(|(&column, _)| column).collect()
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

/// The column that has this header, number or letter.
pub fn find(table: &Table, name: &str, input: Input) -> Result<Option<usize>> {
    match columns_named(name, &table.headings)[..] {
        [] => Ok(column_of(name.trim()).filter(|&column| column < table.headings.len())),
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

pub fn no_such_column(grid: &Grid, table: &Table, name: &str, input: Input) -> Diagnostic {
    let first = table
        .header
        .or(table.rows.first().map(|&place| place as usize));
    let cells = first.into_iter().flat_map(|place| grid.row(place).filled());
    let cells = list(cells.map(|(_, cell)| quoted(cell)).collect_vec());
    error!(input, "no-such-column", name = quoted(name), cells)
}

/// The places of the rows of the sheet that has this name.
pub fn sheet_named(grid: &Grid, name: &str, input: Input) -> Result<Range<usize>> {
    if let Some((_, places)) = grid
        .sheets()
        .find(|(own, _)| comparable(own) == comparable(name))
    {
        return Ok(places);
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
