//! Keeps the rows that the user asked for, by a name or by a filter.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use itertools::Itertools;

use super::parting;
use super::proposer::{Proposer, Study};
use super::which_rows::OnlyValue;
use crate::import::grid::Grid;
use crate::import::options::{RunnersIn, Value};
use crate::import::role::Role;
use crate::import::select::{self, Wanted};
use crate::import::table::reading::{Dittos, Table, is_ditto};
use crate::message::quoted;
use crate::parse::words::{List, comparable};
use crate::{Diagnostic, Input, Result, error};

impl<'g> Proposer<'g> {
    pub(super) fn settle_names(&mut self) -> Result<()> {
        self.narrow_tables()?;
        for number in 0..self.reading.tables.len() {
            let table = &self.reading.tables[number];
            if self.wanted.takes_the_rest() {
                let (runner, categories) = self.open_names(table);
                for column in runner.into_iter().chain(categories) {
                    self.reading.tables[number]
                        .filters
                        .insert(column, vec![Value::Every]);
                }
                continue;
            }
            for only in self.ask_which_rows(table, &self.studies[number])? {
                keep_only(self.grid, &mut self.reading.tables[number], &only)?;
            }
        }
        Ok(())
    }

    /// What one table lacks, another may have, so it is refused only if no rows are left.
    fn narrow_tables(&mut self) -> Result<()> {
        let mut refusal = None;
        for number in 0..self.reading.tables.len() {
            let mut table = self.reading.tables[number].clone();
            if let Err(error) = self.narrow(&mut table, &self.studies[number]) {
                if self.reading.tables.len() == 1 {
                    return Err(error);
                }
                refusal = refusal.or(Some(error));
                table.rows = Rc::default();
            }
            self.reading.tables[number] = table;
        }
        let has_rows = self
            .reading
            .tables
            .iter()
            .any(|table| !table.rows.is_empty());
        match refusal {
            Some(refusal) if !has_rows => Err(refusal),
            _ => Ok(()),
        }
    }

    fn narrow(&self, table: &mut Table, study: &Study) -> Result<()> {
        table.filters.clone_from(&study.given.filters);
        let mut wanted = self.wanted.clone();
        for columns in selectable(table, study) {
            if wanted.lacks_a_name() {
                select_in(self.grid, table, &columns, &mut wanted);
            }
        }
        for name in &self.table_names {
            wanted.found(name);
        }
        if wanted.lacks_a_name() {
            return Err(self.unknown_name(table));
        }
        find_dittos(self.grid, table, study);
        if study.given.keeps_no_row {
            table.rows = Rc::default();
        }
        for column in table.filters.keys().copied().collect_vec() {
            keep(self.grid, table, column)?;
        }
        Ok(())
    }

    fn unknown_name(&self, table: &Table) -> Diagnostic {
        let name = quoted(self.options.select.as_deref().unwrap_or_default());
        // A field takes all its runners, so only its events can be chosen.
        let mut names = match self.reading.runners {
            Some(RunnersIn::Sheets) => Vec::new(),
            _ => self.table_names.clone(),
        };
        for column in table.name_columns() {
            if !self.is_field || table.role(column) == Role::Category {
                names.extend(values_of(self.grid, table, column));
            }
        }
        names.retain(|name| !name.is_empty());
        if names.is_empty() && self.is_field {
            return error!(Input::Select, "no-events", name, setting = Input::Select);
        }
        if names.is_empty() {
            return error!(Input::Select, "no-names", name);
        }
        let names = select::listed(&names);
        error!("unknown-name", name, names, setting = Input::Select)
    }
}

/// The rows without a result that have another name are not this runner's resets.
fn keep_only(grid: &Grid, table: &mut Table, &OnlyValue { column, row }: &OnlyValue) -> Result<()> {
    let value = table.value(grid, row, column);
    let has_another = grid
        .rows_at(&table.rows)
        .any(|row| ![value, ""].contains(&table.value(grid, row, column)));
    if has_another && values_of(grid, table, column).len() > 1 {
        table.filters.insert(column, vec![Value::of(value)]);
        keep(grid, table, column)?;
    }
    Ok(())
}

/// The columns in which a selected name is looked for, the likeliest first. A runner's name may have two.
fn selectable(table: &Table, study: &Study) -> Vec<Vec<usize>> {
    let partings = parting::candidates(table, study);
    let mut of_words = Vec::new();
    let mut of_figures = Vec::new();
    for sample in &study.samples {
        let is_text = matches!(table.role(sample.index), Role::Ignored | Role::Note);
        let may_name = sample.is_wordy() || partings.contains(&sample.index);
        if !is_text || !may_name || sample.heading.words.is(List::Rival) {
            continue;
        }
        if sample.is_wordy() || sample.heading.is(List::Event) {
            of_words.push(sample.index);
        } else {
            of_figures.push(sample.index);
        }
    }

    let mut all = Vec::new();
    let runner = table.with(Role::Runner).collect_vec();
    if runner.len() > 1 {
        all.push(runner);
    }
    for column in table
        .name_columns()
        .chain(of_words)
        .chain(of_figures)
        .unique()
    {
        all.push(vec![column]);
    }
    all.retain(|columns| {
        !columns
            .iter()
            .any(|&column| takes_every_value(table, column))
    });
    all
}

fn takes_every_value(table: &Table, column: usize) -> bool {
    match table.filters.get(&column) {
        Some(values) => values.contains(&Value::Every),
        None => false,
    }
}

/// Filters the table by the value of these columns that is wanted, if just one fits best.
fn select_in(grid: &Grid, table: &mut Table, columns: &[usize], wanted: &mut Wanted) {
    // The name may only repeat a filter that was given.
    if let [column] = columns
        && let Some([Value::Only(value)]) = table.filters.get(column).map(Vec::as_slice)
        && wanted.mentions(value)
    {
        wanted.found(value);
        return;
    }
    let mut seen = HashSet::new();
    let mut fits = Vec::new();
    for row in grid.rows_at(&table.rows) {
        let ends = [row.cell(columns[0]), row.cell(columns[columns.len() - 1])];
        if ends == [""; 2] || !seen.insert(ends) {
            continue;
        }
        let name = columns.iter().map(|&column| row.cell(column)).join(" ");
        if let Some(mention) = wanted.mention(&name) {
            fits.push((mention, name, row));
        }
    }
    let best = fits.into_iter().min_set_by_key(|(mention, ..)| *mention);
    let distinct = best.into_iter().unique_by(|(_, name, _)| comparable(name));
    if let Ok((_, name, row)) = distinct.exactly_one() {
        wanted.found(&name);
        for &column in columns {
            table
                .filters
                .insert(column, vec![Value::of(row.cell(column))]);
        }
    }
}

/// Keeps the rows that pass one column's filter.
fn keep(grid: &Grid, table: &mut Table, column: usize) -> Result<()> {
    let values = &table.filters[&column];
    let wanted: Option<HashSet<_>> = values.iter().map(Value::comparable).collect();
    let Some(wanted) = wanted else {
        return Ok(());
    };
    // A sheet has few different cells here, and it is slow to make each comparable.
    let mut is_wanted = HashMap::new();
    let mut missing = wanted.clone();
    let mut kept = Vec::new();
    for row in grid.rows_at(&table.rows) {
        let cell = table.value(grid, row, column);
        let passes = is_wanted.entry(cell).or_insert_with(|| {
            let value = comparable(cell);
            missing.remove(&value);
            wanted.contains(&value)
        });
        if *passes {
            kept.push(row.place as u32);
        }
    }
    for value in values {
        if !table.rows.is_empty() && value.comparable().is_some_and(|own| missing.contains(&own)) {
            return Err(no_such_value(grid, table, column, value));
        }
    }
    table.rows = Rc::new(kept);
    Ok(())
}

fn no_such_value(grid: &Grid, table: &Table, column: usize, value: &Value) -> Diagnostic {
    error!(
        Input::Where,
        "no-such-value",
        value = quoted(&value.to_string()),
        column = table.title(column),
        values = select::listed(&values_of(grid, table, column))
    )
}

/// The first of a column's different values, for a message.
fn values_of(grid: &Grid, table: &Table, column: usize) -> Vec<String> {
    const ENOUGH: usize = 100;
    let cells = grid
        .rows_at(&table.rows)
        .map(|row| table.value(grid, row, column));
    let mut seen = HashSet::new();
    let mut values = Vec::new();
    for cell in cells.unique() {
        if !cell.is_empty() && seen.insert(comparable(cell)) {
            values.push(cell.into());
        }
        if values.len() == ENOUGH {
            break;
        }
    }
    values
}

/// Notes which cells stand for the name above them, in every column that names or filters.
fn find_dittos(grid: &Grid, table: &mut Table, study: &Study) {
    let mut columns: BTreeSet<usize> = table.name_columns().collect();
    columns.extend(table.filters.keys());
    columns.extend(study.given.dittos.keys());
    for column in columns {
        let given = study.given.dittos.get(&column).copied();
        if let Some(dittos) = dittos(grid, table, column, given) {
            table.dittos.insert(column, Rc::new(dittos));
        }
    }
}

/// A column's dittos, if it has any. The user may have `given` whether empty cells are among them.
fn dittos(grid: &Grid, table: &Table, column: usize, given: Option<bool>) -> Option<Dittos> {
    let mut blanks = 0;
    let mut has_marks = false;
    let mut named = Vec::new();
    for row in grid.rows_at(&table.rows) {
        match row.cell(column) {
            "" if table.is_timed(row) => blanks += 1,
            "" => {}
            cell if is_ditto(cell) => has_marks = true,
            _ => named.push(row.place as u32),
        }
    }
    let has_blanks = match given {
        Some(has_blanks) => has_blanks,
        None if blanks > 0 && is_in_blocks(grid, table, column, blanks) => true,
        None if has_marks => false,
        None => return None,
    };
    named.sort_unstable();
    Some(Dittos { has_blanks, named })
}

/// Whether each name is plainly written once, at the top of its runs. In a site's export, where
/// every row has its name, an empty one is a guest's.
fn is_in_blocks(grid: &Grid, table: &Table, column: usize, blanks: usize) -> bool {
    let mut names = 0;
    let mut above = "";
    for row in grid.rows_at(&table.rows) {
        let cell = row.cell(column);
        if cell.is_empty() && !table.is_timed(row) {
            continue;
        }
        let is_run_of_nobody = cell.is_empty() && names == 0;
        let is_repeated = !cell.is_empty() && cell == above;
        if is_run_of_nobody || is_repeated {
            return false;
        }
        if !cell.is_empty() {
            names += 1;
        }
        above = cell;
    }
    names > 0 && 2 * blanks >= names
}
