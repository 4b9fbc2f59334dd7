//! Which rows are wanted, where a table holds several runners or kinds of run.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use itertools::Itertools;

use super::guess::SAME_DISTANCE;
use super::parting::{self, Group, RunResult};
use super::proposer::{Proposer, Study};
use super::sample::Sample;
use crate::import::cell;
use crate::import::grid::{Grid, Row};
use crate::import::options::{Filter, RunnersIn, Value};
use crate::import::role::Role;
use crate::import::select::{self, Wanted};
use crate::import::table::reading::{Dittos, Table, is_ditto};
use crate::message::{list, quoted};
use crate::parse::words::{List, comparable};
use crate::question::MOST_ANSWERS;
use crate::{Answer, Diagnostic, Input, Result, Setting, error, say};

impl<'g> Proposer<'g> {
    pub(super) fn settle_names(&mut self) -> Result<()> {
        let mut refusal = None;
        for number in 0..self.reading.tables.len() {
            let mut table = self.reading.tables[number].clone();
            if let Err(error) = self.narrow(&mut table, &self.studies[number]) {
                // What one table lacks, another may have.
                refusal = refusal.or(Some(error));
                table.rows = Rc::default();
            }
            if self.reading.tables.len() > 1 || refusal.is_none() {
                self.reading.tables[number] = table;
            }
        }
        let tables = &self.reading.tables;
        if let Some(refusal) = refusal
            .filter(|_| tables.len() == 1 || tables.iter().all(|table| table.rows.is_empty()))
        {
            return Err(refusal);
        }
        for number in 0..self.reading.tables.len() {
            self.ask_which_rows(number)?;
        }
        Ok(())
    }

    /// Keeps the rows that the user asked for.
    fn narrow(&self, table: &mut Table, study: &Study) -> Result<()> {
        let grid = self.grid;
        table.filters.clone_from(&study.given.filters);
        let mut wanted = self.wanted.clone();
        for columns in selectable(table, study) {
            if wanted.lacks_a_name() {
                select_in(grid, table, &columns, &mut wanted);
            }
        }
        for name in &self.table_names {
            wanted.found(name);
        }
        if wanted.lacks_a_name() {
            return Err(self.unknown_name(table));
        }

        let names = table
            .others
            .iter()
            .filter(|column| column.role.is_name())
            .map(|column| column.index);
        let columns: BTreeSet<_> = names
            .chain(table.filters.keys().copied())
            .chain(study.given.dittos.keys().copied())
            .collect();
        for column in columns {
            if let Some(dittos) = dittos(
                grid,
                table,
                column,
                study.given.dittos.get(&column).copied(),
            ) {
                table.dittos.insert(column, Rc::new(dittos));
            }
        }
        if study.given.keeps_no_row {
            table.rows = Rc::default();
        }
        for column in table.filters.keys().copied().collect_vec() {
            keep(grid, table, column)?;
        }
        Ok(())
    }

    fn unknown_name(&self, table: &Table) -> Diagnostic {
        let name = quoted(self.options.select.as_deref().unwrap_or_default());
        let mut names = self.table_names.clone();
        // A field takes all its runners, so only its events can be chosen.
        if self.reading.runners == Some(RunnersIn::Sheets) {
            names.clear();
        }
        let is_a_choice = |role: Role| role == Role::Category || role.is_name() && !self.is_field;
        for column in table
            .others
            .iter()
            .filter(|column| is_a_choice(column.role))
        {
            names.extend(values_of(self.grid, table, column.index));
        }
        names.retain(|name| !name.is_empty());
        if names.is_empty() && self.is_field {
            return error!(Input::Select, "no-events", name, setting = Input::Select);
        }
        if names.is_empty() {
            return error!(Input::Select, "no-names", name);
        }
        error!(
            "unknown-name",
            name,
            names = select::listed(&names),
            setting = Input::Select
        )
    }

    /// Asks about one column at a time, since an answer often settles the rest.
    fn ask_which_rows(&mut self, number: usize) -> Result<()> {
        let (grid, study) = (self.grid, self.studies[number].clone());
        let takes_all = self.wanted.takes_the_rest();
        let table = &self.reading.tables[number];
        let is_open = |column: &usize| !table.filters.contains_key(column);
        let runner = table
            .with(Role::Runner)
            .filter(is_open)
            .filter(|_| !self.is_field)
            .collect_vec();
        let categories = table.with(Role::Category).filter(is_open).collect_vec();
        let partings = parting::candidates(table, &study)
            .into_iter()
            .filter(is_open)
            .collect_vec();
        if takes_all {
            let all = runner
                .into_iter()
                .chain(categories)
                .map(|column| (column, vec![Value::Every]));
            self.reading.tables[number].filters.extend(all);
            return Ok(());
        }
        if runner.is_empty() && categories.is_empty() && partings.is_empty() {
            return Ok(());
        }

        let runs = parting::timed(grid, &self.reading, table);
        let groups = |columns: &[usize]| parting::groups(grid, table, columns, &runs);
        let mut only_values = Vec::new();
        if !runner.is_empty() {
            match &groups(&runner)[..] {
                [] => {}
                [only] => only_values.extend(runner.iter().map(|&column| (column, only.first))),
                several => return Err(self.which(table, &runner, several)),
            }
        }
        let mut doubts = Vec::new();
        for column in categories {
            match groups(&[column]) {
                own if own.len() == 1 => only_values.push((column, own[0].first)),
                own if own.is_empty() || self.is_a_runner_s_own(table, column, &own, &runs) => {}
                own => doubts.push((column, own)),
            }
        }
        // The finest column goes first, and words before the ids that stand for them.
        let merit = |(column, groups): &(usize, Vec<Group>)| {
            let heading = &table.headings[*column];
            (
                groups.len(),
                heading.last.is(List::Name),
                !heading.is_an_id(),
                std::cmp::Reverse(*column),
            )
        };
        if let Some((column, groups)) = doubts.into_iter().max_by_key(merit) {
            return Err(self.which(table, &[column], &groups));
        }
        if let Some((column, groups)) = self.clearest(table, &study, &partings, &runs) {
            return Err(self.which(table, &[column], &groups));
        }

        // The rows without a result that have another name are not this runner's resets.
        let table = &mut self.reading.tables[number];
        for (column, row) in only_values {
            let value = table.value(grid, row, column);
            let is_other = |row: Row| ![value, ""].contains(&table.value(grid, row, column));
            if grid.rows_at(&table.rows).any(is_other) && values_of(grid, table, column).len() > 1 {
                table.filters.insert(column, vec![Value::of(value)]);
                keep(grid, table, column)?;
            }
        }
        Ok(())
    }

    /// In a race's results, a category such as an age group belongs to the runner, and not to the race.
    fn is_a_runner_s_own(
        &self,
        table: &Table,
        column: usize,
        groups: &[Group],
        runs: &[RunResult],
    ) -> bool {
        let is_of_the_race = table.headings[column].names_a_distance()
            || groups
                .iter()
                .any(|group| cell::is_discipline(table.value(self.grid, group.first, column)));
        if self.reading.runners != Some(RunnersIn::Rows)
            || is_of_the_race
            || parting::clarity(groups, true).is_some()
        {
            return false;
        }
        let mut categories = HashMap::new();
        runs.iter().all(|run| {
            let row = self.grid.row(run.place as usize);
            let category = table.value(self.grid, row, column);
            *categories
                .entry(table.runner_of(self.grid, row))
                .or_insert(category)
                == category
        })
    }

    /// The column that most surely holds something to choose from, though its header does not say so.
    fn clearest(
        &self,
        table: &Table,
        study: &Study,
        columns: &[usize],
        runs: &[RunResult],
    ) -> Option<(usize, Vec<Group<'g>>)> {
        let mut best: Option<(f64, usize, Vec<Group>)> = None;
        for &column in columns {
            let sample = &study.samples[column];
            let Some(groups) = parting::few_groups(self.grid, table, sample, runs) else {
                continue;
            };
            let may_be_people =
                !self.is_field && parting::may_be_people(self.grid, table, sample, runs);
            let clarity = parting::clarity(&groups, self.is_field).or(may_be_people.then_some(0.0));
            if let Some(clarity) =
                clarity.filter(|&own| best.as_ref().is_none_or(|other| own > other.0))
            {
                best = Some((clarity, column, groups));
            }
        }
        best.map(|(_, column, groups)| (column, groups))
    }

    /// The question of which of a column's values is meant. A name may have two columns.
    fn which(&self, table: &Table, columns: &[usize], groups: &[Group]) -> Diagnostic {
        let names = columns
            .iter()
            .map(|&column| table.name(column))
            .collect_vec();
        let filter = |name: &String, value| {
            Setting::new(
                Input::Where,
                Filter {
                    column: name.clone(),
                    value,
                },
            )
        };
        let parts = |group: &Group| {
            let values = columns
                .iter()
                .map(|&column| table.value(self.grid, group.first, column));
            values.map(String::from).collect_vec()
        };
        let rows = |kind: &[&Group]| kind.iter().map(|group| group.rows).sum::<usize>();
        let answer = |kind: &Vec<&Group>| {
            let [first, last] = [kind[0], kind[kind.len() - 1]].map(|group| parts(group).join(" "));
            let count = rows(kind);
            let label = match first.trim() {
                "" => say!("answer-empty", count),
                name if kind.len() == 1 => say!("answer-value", value = quoted(name), count),
                name => say!(
                    "answer-values",
                    from = quoted(name),
                    to = quoted(&last),
                    count
                ),
            };
            let mut settings = Vec::new();
            for group in kind {
                settings.extend(
                    names
                        .iter()
                        .zip(parts(group))
                        .map(|(name, part)| filter(name, Value::of(&part))),
                );
            }
            Answer { label, settings }
        };
        let mut kinds = if table.headings[columns[0]].names_a_distance() {
            same_distances(groups, columns[0])
        } else {
            groups.iter().map(|group| vec![group]).collect()
        };
        kinds.sort_by_key(|kind| std::cmp::Reverse(rows(kind)));
        let mut answers = kinds
            .iter()
            .take(MOST_ANSWERS - 1)
            .map(answer)
            .collect_vec();
        let unlisted = kinds.len() - answers.len();
        answers.push(Answer {
            label: say!("answer-all"),
            settings: names
                .iter()
                .map(|name| filter(name, Value::Every))
                .collect(),
        });

        let column = list(columns.iter().map(|&column| table.title(column)));
        let mut question = match table.role(columns[0]) {
            Role::Runner => error!("which-runner", column, count = groups.len()),
            _ => error!("which-value", column, count = groups.len()),
        }
        .asking(answers)
        .pointing_at(None, Some(columns[0]));
        if let Some(question) = &mut question.question {
            question.unlisted = unlisted;
        }
        question
    }
}

/// The groups, with those together whose distances differ no more than a watch's measures of one course.
fn same_distances<'a, 'g>(groups: &'a [Group<'g>], column: usize) -> Vec<Vec<&'a Group<'g>>> {
    let length = |group: &Group| {
        group
            .first
            .cell(column)
            .replace(',', ".")
            .parse::<f64>()
            .unwrap_or(f64::NAN)
    };
    let mut shortest_first = groups.iter().collect_vec();
    shortest_first.sort_by(|one, other| length(one).total_cmp(&length(other)));
    let mut kinds = Vec::<Vec<&Group>>::new();
    for group in shortest_first {
        match kinds.last_mut() {
            Some(kind) if length(group) <= SAME_DISTANCE * length(kind[0]) => kind.push(group),
            _ => kinds.push(vec![group]),
        }
    }
    kinds
}

/// The columns in which a selected name is looked for, the likeliest first.
fn selectable(table: &Table, study: &Study) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    let runner = table.with(Role::Runner).collect_vec();
    if runner.len() > 1 {
        all.push(runner);
    }
    let names = table
        .others
        .iter()
        .filter(|column| column.role.is_name())
        .map(|column| column.index);
    let partings = parting::candidates(table, study);
    let is_free = |sample: &&Sample| {
        let is_text = matches!(table.role(sample.index), Role::Ignored | Role::Note);
        is_text
            && !sample.heading.words.is(List::Rival)
            && (sample.is_wordy() || partings.contains(&sample.index))
    };
    let is_only_figures = |sample: &&Sample| !sample.is_wordy() && !sample.heading.is(List::Event);
    let others = study
        .samples
        .iter()
        .filter(is_free)
        .sorted_by_key(is_only_figures)
        .map(|sample| sample.index);
    all.extend(names.chain(others).unique().map(|column| vec![column]));
    all.retain(|columns| {
        columns.iter().all(|column| {
            !table
                .filters
                .get(column)
                .is_some_and(|values| values.contains(&Value::Every))
        })
    });
    all
}

/// Filters the table by the value of these columns that is wanted, if just one fits best.
fn select_in(grid: &Grid, table: &mut Table, columns: &[usize], wanted: &mut Wanted) {
    if columns.len() == 1
        && table
            .filters
            .get(&columns[0])
            .is_some_and(|values| values.len() == 1)
    {
        // The name may only repeat a filter that was given.
        if let Some(Value::Only(value)) = table.filters[&columns[0]].first()
            && wanted.mentions(value)
        {
            wanted.found(value);
            return;
        }
    }
    let parts = |row: Row<'_>| {
        columns
            .iter()
            .map(|&column| row.cell(column).to_owned())
            .collect_vec()
    };
    let mut seen = HashSet::new();
    let mut fits = Vec::new();
    for row in grid.rows_at(&table.rows) {
        let cells = [columns[0], columns[columns.len() - 1]].map(|column| row.cell(column));
        if cells != [""; 2] && seen.insert(cells) {
            let name = parts(row).join(" ");
            fits.extend(
                wanted
                    .mention(&name)
                    .map(|mention| (mention, name, parts(row))),
            );
        }
    }
    let best = fits.into_iter().min_set_by_key(|fit| fit.0);
    if let Ok((_, name, parts)) = best
        .into_iter()
        .unique_by(|fit| comparable(&fit.1))
        .exactly_one()
    {
        wanted.found(&name);
        for (&column, part) in columns.iter().zip(parts) {
            table.filters.insert(column, vec![Value::of(&part)]);
        }
    }
}

/// Keeps the rows that pass one column's filter.
fn keep(grid: &Grid, table: &mut Table, column: usize) -> Result<()> {
    let values = &table.filters[&column];
    let Some(wanted) = values
        .iter()
        .map(Value::comparable)
        .collect::<Option<HashSet<_>>>()
    else {
        return Ok(());
    };
    let mut passes = HashMap::new();
    let mut kept = Vec::new();
    let mut found = HashSet::new();
    for row in grid.rows_at(&table.rows) {
        let cell = table.value(grid, row, column);
        let is_wanted = *passes.entry(cell).or_insert_with(|| {
            let value = comparable(cell);
            let is_wanted = wanted.contains(&value);
            found.extend(is_wanted.then_some(value));
            is_wanted
        });
        if is_wanted {
            kept.push(row.place as u32);
        }
    }
    let is_missing = |value: &&Value| value.comparable().is_some_and(|own| !found.contains(&own));
    if let Some(missing) = values
        .iter()
        .find(is_missing)
        .filter(|_| !table.rows.is_empty())
    {
        let values = select::listed(&values_of(grid, table, column));
        let (value, column) = (quoted(&missing.to_string()), table.title(column));
        return Err(error!(Input::Where, "no-such-value", value, column, values));
    }
    table.rows = Rc::new(kept);
    Ok(())
}

/// The first of a column's different values, for a message.
fn values_of(grid: &Grid, table: &Table, column: usize) -> Vec<String> {
    const ENOUGH: usize = 100;
    let values = grid
        .rows_at(&table.rows)
        .map(|row| table.value(grid, row, column))
        .unique();
    let filled = values
        .filter(|value| !value.is_empty())
        .unique_by(|value| comparable(value));
    filled.take(ENOUGH).map(String::from).collect()
}

/// A column's dittos, if it has any. The user may have `given` whether empty cells are among them.
fn dittos(grid: &Grid, table: &Table, column: usize, given: Option<bool>) -> Option<Dittos> {
    let rows = grid.rows_at(&table.rows);
    let is_repeated = |row: &Row| row.cell(column).is_empty() || is_ditto(row.cell(column));
    let blanks = rows
        .clone()
        .filter(|&row| row.cell(column).is_empty() && table.is_timed(row))
        .count();
    let has_blanks =
        given.unwrap_or_else(|| blanks > 0 && is_in_blocks(grid, table, column, blanks));
    if !has_blanks && given.is_none() && !rows.clone().any(|row| is_ditto(row.cell(column))) {
        return None;
    }
    let named = rows
        .filter(|row| !is_repeated(row))
        .map(|row| row.place as u32)
        .sorted()
        .collect();
    Some(Dittos { has_blanks, named })
}

/// Whether each name is plainly written once, at the top of its runs. In a site's export, where
/// every row has its name, an empty one is a guest's.
fn is_in_blocks(grid: &Grid, table: &Table, column: usize, blanks: usize) -> bool {
    let rows = grid
        .rows_at(&table.rows)
        .filter(|&row| table.is_timed(row) || !row.cell(column).is_empty());
    let cells = rows.map(|row| row.cell(column));
    let names = cells.clone().filter(|cell| !cell.is_empty());
    let starts_with_a_name = cells.clone().next().is_some_and(|cell| !cell.is_empty());
    let is_ever_repeated = cells
        .tuple_windows()
        .any(|(one, next)| one == next && !one.is_empty());
    starts_with_a_name && !is_ever_repeated && 2 * blanks >= names.count()
}
