//! A reading as sentences for people, and as options for the next command.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use itertools::Itertools;
use oddsmith_core::armageddon::Time;

use super::reading::{Column, Reading, Table};
use crate::import::cell::Kind;
use crate::import::grid::cut::Separator;
use crate::import::grid::{Grid, MadeFrom, Row};
use crate::import::options::{
    ColumnIs, Ditto, EVERY, Filter, Header, Options, RowIs, RowsAre, RunnersIn, Value, ValueMeans,
};
use crate::import::order::{Order, Standing};
use crate::import::role::Role;
use crate::import::status::Says;
use crate::message::{list, quoted};
use crate::parse::time::MINUTE;
use crate::parse::unit::Unit;
use crate::{Message, say};

/// This many rows show whether a column has bare numbers.
const ROWS_LOOKED_AT: usize = 200;
/// A longer list of meanings is left to the options.
const MOST_MEANINGS: usize = 6;

/// What applying a reading came to.
#[derive(Default)]
pub struct Findings {
    /// The titles of the columns that failed a run, and of those that gave a penalty.
    pub failures: BTreeMap<usize, Message>,
    pub penalties: BTreeMap<usize, Message>,
    standing: Option<Standing>,
}

impl Findings {
    /// Adds how one runner's rows stand.
    pub fn stands(&mut self, standing: Standing) {
        match &self.standing {
            _ if standing == Standing::Tied => {}
            Some(other) if *other != standing => self.standing = Some(Standing::Mixed(Vec::new())),
            _ => self.standing = Some(standing),
        }
    }
}

/// The reading in sentences. Values along a line need none.
pub fn plan(grid: &Grid, reading: &Reading, findings: &Findings) -> Option<Message> {
    let table = reading.tables.first()?;
    if matches!(grid.made_from, MadeFrom::Values | MadeFrom::Typed) {
        return None;
    }
    let mut sentences = Vec::new();
    match reading.sheet.as_deref() {
        Some(EVERY) => sentences.push(say!("plan-every-sheet")),
        Some(name) => sentences.push(say!("plan-sheet", name = quoted(name))),
        None => {}
    }
    sentences.push(on_times(grid, reading, table)?);
    if table.times.iter().any(|column| column.made_hours.is_some()) {
        sentences.push(say!("plan-mended"));
    }
    if let Some(game) = &table.game {
        sentences.push(say!("plan-game-time", column = table.title(game.index)));
    }
    if table.has(Role::Best) {
        sentences.push(say!(
            "plan-bests",
            columns = titles(table, table.with(Role::Best))
        ));
    }
    sentences.extend(on_names(reading, table));
    if !reading.is_timer {
        sentences.extend(on_meanings(table));
    }
    sentences.extend(on_rows(grid, reading));
    sentences.extend(on_penalties(table, findings));
    if !table.has_only_bests {
        sentences.push(on_failures(grid, reading, findings));
        if reading.cells.is_empty() || reading.order != Order::Top || reading.runners.is_some() {
            sentences.push(on_order(grid, reading.order, table, findings));
        }
    }
    sentences
        .into_iter()
        .reduce(|first, second| say!("sentences", first, second))
}

fn titles(table: &Table, columns: impl Iterator<Item = usize>) -> Message {
    list(columns.map(|column| table.title(column)).collect_vec())
}

fn has_bare_numbers(grid: &Grid, table: &Table, column: &Column) -> bool {
    let mut rows = grid.rows_at(&table.rows).take(ROWS_LOOKED_AT);
    rows.any(|row| Kind::of(row.cell(column.index)) < Kind::Timed)
}

fn on_times(grid: &Grid, reading: &Reading, table: &Table) -> Option<Message> {
    let first = table.times.first()?;
    let unit = match first.unit {
        Some(unit) => say!("plan-unit", unit = unit.to_string()),
        None if has_bare_numbers(grid, table, first) => say!("plan-seconds"),
        None => say!("plan-as-written"),
    };
    let columns = titles(table, table.times.iter().map(|column| column.index));
    Some(if reading.runners == Some(RunnersIn::Columns) {
        say!("plan-runner-columns", unit)
    } else if reading.is_of_cells() {
        say!(
            "plan-cells",
            cells = list(reading.cells.iter().map(ToString::to_string)),
            unit
        )
    } else if grid.is_a_list() {
        say!("plan-list", unit)
    } else if table.has_only_bests {
        say!("plan-only-bests", columns, unit)
    } else if table.is_in_parts() {
        say!("plan-parts", columns)
    } else if table.times.len() > 1 {
        say!("plan-run-columns", columns, unit)
    } else {
        say!("plan-column", column = columns, unit)
    })
}

fn on_names(reading: &Reading, table: &Table) -> Vec<Message> {
    let mut sentences = Vec::new();
    match reading.runners {
        Some(RunnersIn::Rows) => {
            sentences.push(say!(
                "plan-runners",
                columns = titles(table, table.with(Role::Runner))
            ));
        }
        Some(RunnersIn::Sheets) => sentences.push(say!("plan-runner-sheets")),
        Some(RunnersIn::Columns) | None => {}
    }
    for (&index, values) in &table.filters {
        let column = table.title(index);
        if !values.contains(&Value::Every) {
            let values = list(values.iter().map(|value| quoted(&value.to_string())));
            sentences.push(say!("plan-filter", column, values));
        } else if table.role(index).is_name() {
            sentences.push(say!("plan-every-value", column));
        }
    }
    for (&index, _) in table.dittos.iter().filter(|(_, dittos)| dittos.has_blanks) {
        sentences.push(say!("plan-dittos", column = table.title(index)));
    }
    sentences
}

/// What a value stands for, in a few words.
pub fn meaning(says: Says) -> Message {
    match says {
        Says::Nothing => say!("means-nothing"),
        Says::Finished => say!("means-finished"),
        Says::Failed => say!("means-failed"),
        Says::Reset => say!("means-reset"),
        Says::NoRun => say!("means-no-run"),
        Says::Penalty(time) => say!("means-penalty", time = seconds_or_more(time)),
        Says::Time(time) => say!("means-time", time = seconds_or_more(time)),
    }
}

/// A time under a minute is in seconds, and says so.
pub fn seconds_or_more(time: Time) -> Message {
    if time.nanos() < MINUTE {
        say!("plain-seconds", text = time.seconds())
    } else {
        say!("plain-time", text = time)
    }
}

fn on_meanings(table: &Table) -> Vec<Message> {
    let mut sentences = Vec::new();
    for column in table.columns() {
        for (value, says) in column.meanings.all() {
            let (column, meaning) = (table.title(column.index), meaning(says));
            match value {
                Value::Only(text) if text.is_empty() => {}
                Value::Only(text) => {
                    sentences.push(say!("plan-meaning", text = quoted(&text), column, meaning))
                }
                Value::Every => sentences.push(say!("plan-other-meaning", column, meaning)),
            }
        }
    }
    sentences.truncate(MOST_MEANINGS);
    sentences
}

fn on_rows(grid: &Grid, reading: &Reading) -> Option<Message> {
    let left_out = reading.rows.iter().filter(|(_, is)| **is == RowIs::NoRun);
    let numbers = left_out
        .map(|(&place, _)| grid.row(place).position().number)
        .collect_vec();
    let count = numbers.len();
    (count > 0).then(|| say!("plan-rows-left-out", count, rows = list(numbers)))
}

fn on_penalties(table: &Table, findings: &Findings) -> Option<Message> {
    let &first = findings.penalties.keys().next()?;
    let columns = list(findings.penalties.values().cloned());
    Some(match table.role(first) {
        Role::PaidPenalty => say!("plan-penalties-included", columns),
        _ => say!("plan-penalties-added", columns),
    })
}

fn on_failures(grid: &Grid, reading: &Reading, findings: &Findings) -> Message {
    if findings.failures.is_empty() {
        say!("plan-no-failures")
    } else if grid.is_a_list() || !reading.cells.is_empty() {
        say!("plan-failures-listed")
    } else {
        say!(
            "plan-failures",
            columns = list(findings.failures.values().cloned())
        )
    }
}

fn on_order(grid: &Grid, order: Order, table: &Table, findings: &Findings) -> Message {
    let key = table
        .with(if order.is_by_dates() {
            Role::Date
        } else {
            Role::Number
        })
        .next();
    let column = match (order, key) {
        (Order::Bottom, _) => return say!("plan-from-the-bottom"),
        (Order::Top, _) | (_, None) => return say!("plan-as-they-stand"),
        _ if grid.is_a_list() => say!("column-before"),
        (_, Some(key)) => table.title(key),
    };
    let column = match order {
        Order::DayFirst => say!("plan-day-first", column),
        Order::MonthFirst => say!("plan-month-first", column),
        _ => column,
    };
    match findings.standing {
        Some(Standing::OldestFirst) => say!("plan-oldest-first", column),
        Some(Standing::NewestFirst) => say!("plan-newest-first", column),
        Some(Standing::Mixed(_)) => say!("plan-sorted", column),
        Some(Standing::Tied) | None => say!("plan-as-they-stand"),
    }
}

/// The options that give this reading again. `given` are those that it was proposed from.
pub fn options(grid: &Grid, reading: &Reading, given: &Options) -> Options {
    let is_constant = reading.is_timer || !grid.is_as_saved();
    let is_one_layout = reading.tables.len() == 1 || reading.runners == Some(RunnersIn::Columns);
    let mut options = Options {
        encoding: given.encoding,
        separator: match grid.made_from {
            _ if is_constant => given.separator,
            MadeFrom::Separated(separator) => Some(separator),
            MadeFrom::Lines => Some(Separator::None),
            _ => None,
        },
        sheet: reading.sheet.clone(),
        header: given.header,
        cells: reading.cells.clone(),
        runners: reading.runners,
        order: Some(reading.order).filter(|_| !is_constant).or(given.order),
        rows: rows(grid, reading),
        ..Options::default()
    };
    let is_of_cells = reading.is_of_cells();
    let [table, ..] = &reading.tables[..] else {
        return options;
    };
    if is_constant || is_of_cells || !is_one_layout {
        // Their columns are known, or are not the same in every table, so the user's own words stand.
        let mut filters = given.shared_filters.clone();
        filters.retain(|shared| given.filters.iter().all(|own| own.column != shared.column));
        filters.extend_from_slice(&given.filters);
        return Options {
            select: given.select.clone(),
            column: given.column.clone(),
            unit: given.unit,
            filters,
            roles: given.roles.clone(),
            meanings: given.meanings.clone(),
            dittos: given.dittos.clone(),
            ..options
        };
    }

    if reading.sheet.is_none() && !grid.has_several_sheets() && !grid.is_a_list() {
        options.header = Some(Header(
            table.header.map(|place| grid.row(place).position().number),
        ));
    }
    for (&index, values) in &table.filters {
        let filter = |value: &Value| Filter {
            column: table.name(index),
            value: value.clone(),
        };
        options.filters.extend(values.iter().map(filter));
    }
    for (&index, dittos) in &table.dittos {
        options.dittos.push(Ditto {
            column: table.name(index),
            repeats: dittos.has_blanks,
        });
    }
    let columns = reading
        .tables
        .iter()
        .flat_map(|own| own.columns().map(move |column| (own, column)));
    for (own, column) in columns.unique_by(|(_, column)| column.index) {
        add_column(&mut options, grid, own, column);
    }
    options.roles.push(ColumnIs {
        column: EVERY.into(),
        role: Role::Ignored,
        unit: None,
    });
    options
}

fn add_column(options: &mut Options, grid: &Grid, table: &Table, column: &Column) {
    let name = table.name(column.index);
    let implied = if column.made_hours.is_some() {
        Unit::named("m:ss")
    } else if column.role.is_time() && has_bare_numbers(grid, table, column) {
        Unit::named("s")
    } else {
        None
    };
    if column.role != Role::Ignored {
        options.roles.push(ColumnIs {
            column: name.clone(),
            role: table.stated_role(column),
            unit: column.unit.or(implied),
        });
    }
    for (value, says) in column.meanings.all() {
        options.meanings.push(ValueMeans {
            column: name.clone(),
            value,
            says,
        });
    }
}

fn rows(grid: &Grid, reading: &Reading) -> Vec<RowsAre> {
    let kinds = [RowIs::Run, RowIs::Failed, RowIs::Reset, RowIs::NoRun];
    let of_kind = |are: RowIs| {
        let places = reading.rows.iter().filter(move |(_, is)| **is == are);
        rows_are(grid, places.map(|(&place, _)| grid.row(place)), are)
    };
    kinds.into_iter().flat_map(of_kind).collect()
}

/// The options that say what some rows are: one for each sheet.
pub fn rows_are<'g>(grid: &Grid, rows: impl Iterator<Item = Row<'g>>, are: RowIs) -> Vec<RowsAre> {
    let mut options = Vec::new();
    for (sheet, rows) in &rows.chunk_by(|row| row.sheet_name()) {
        let mut numbers = Vec::<RangeInclusive<usize>>::new();
        for number in rows.map(|row| row.position().number) {
            match numbers.last_mut() {
                Some(last) if last.end() + 1 == number => *last = *last.start()..=number,
                _ => numbers.push(number..=number),
            }
        }
        let sheet = grid.has_several_sheets().then(|| sheet.into());
        options.push(RowsAre {
            sheet,
            numbers,
            are,
        });
    }
    options
}
