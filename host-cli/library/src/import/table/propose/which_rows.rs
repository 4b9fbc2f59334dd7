//! The question of which rows are wanted, where a table holds several runners or kinds of run.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::guess::SAME_DISTANCE;
use super::parting::{self, Group, RunResult};
use super::proposer::{Proposer, Study};
use crate::import::cell;
use crate::import::grid::Row;
use crate::import::options::{Filter, RunnersIn, Value};
use crate::import::role::Role;
use crate::import::table::reading::Table;
use crate::message::{list, quoted};
use crate::parse::words::List;
use crate::question::MOST_ANSWERS;
use crate::{Answer, Diagnostic, Input, Result, Setting, error, say};

/// A column in which all the results have the same value, and a row that has it.
pub struct OnlyValue<'g> {
    pub column: usize,
    pub row: Row<'g>,
}

/// A column with several values, and the results that have each.
struct OpenColumn<'g> {
    column: usize,
    groups: Vec<Group<'g>>,
}

impl<'g> Proposer<'g> {
    /// The columns of runners and of categories that no filter has settled.
    pub(super) fn open_names(&self, table: &Table) -> (Vec<usize>, Vec<usize>) {
        let mut runner = unfiltered(table, table.with(Role::Runner));
        if self.is_field {
            runner.clear();
        }
        (runner, unfiltered(table, table.with(Role::Category)))
    }

    /// Asks about one column at a time, since an answer often settles the rest.
    pub(super) fn ask_which_rows(
        &self,
        table: &Table,
        study: &Study,
    ) -> Result<Vec<OnlyValue<'g>>> {
        let (runner, categories) = self.open_names(table);
        let partings = unfiltered(table, parting::candidates(table, study));
        let mut only_values = Vec::new();
        if runner.is_empty() && categories.is_empty() && partings.is_empty() {
            return Ok(only_values);
        }

        let runs = parting::timed(self.grid, &self.reading, table);
        if !runner.is_empty() {
            let groups = parting::groups(self.grid, table, &runner, &runs);
            if groups.len() > 1 {
                return Err(self.which_value(table, &runner, &groups));
            }
            if let [only] = &groups[..] {
                for column in runner {
                    only_values.push(OnlyValue {
                        column,
                        row: only.first,
                    });
                }
            }
        }
        let mut choices = Vec::new();
        for column in categories {
            let groups = parting::groups(self.grid, table, &[column], &runs);
            if let [only] = &groups[..] {
                only_values.push(OnlyValue {
                    column,
                    row: only.first,
                });
            } else if !groups.is_empty() && !self.is_a_runner_s_own(table, column, &groups, &runs) {
                choices.push(OpenColumn { column, groups });
            }
        }
        match finest(table, choices).or_else(|| self.clearest(table, study, &partings, &runs)) {
            Some(choice) => Err(self.which_value(table, &[choice.column], &choice.groups)),
            None => Ok(only_values),
        }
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
        for run in runs {
            let row = self.grid.row(run.place as usize);
            let category = table.value(self.grid, row, column);
            let earlier = categories.insert(table.runner_of(self.grid, row), category);
            if earlier.is_some_and(|earlier| earlier != category) {
                return false;
            }
        }
        true
    }

    /// The column that most surely holds something to choose from, though its header does not say so.
    fn clearest(
        &self,
        table: &Table,
        study: &Study,
        columns: &[usize],
        runs: &[RunResult],
    ) -> Option<OpenColumn<'g>> {
        let mut best = None;
        let mut best_clarity = f64::NEG_INFINITY;
        for &column in columns {
            let sample = &study.samples[column];
            let Some(groups) = parting::few_groups(self.grid, table, sample, runs) else {
                continue;
            };
            let clarity = match parting::clarity(&groups, self.is_field) {
                Some(clarity) => clarity,
                None if !self.is_field
                    && parting::may_be_people(self.grid, table, sample, runs) =>
                {
                    0.0
                }
                None => continue,
            };
            if clarity > best_clarity {
                best_clarity = clarity;
                best = Some(OpenColumn { column, groups });
            }
        }
        best
    }

    /// The question of which of a column's values is meant. A name may have two columns.
    fn which_value(&self, table: &Table, columns: &[usize], groups: &[Group]) -> Diagnostic {
        let first_column = columns[0];
        let mut kinds = if table.headings[first_column].names_a_distance() {
            same_distances(groups, first_column)
        } else {
            groups.iter().map(|group| vec![group]).collect()
        };
        kinds.sort_by_key(|kind| Reverse(rows_in(kind)));
        let mut answers = Vec::new();
        for kind in kinds.iter().take(MOST_ANSWERS - 1) {
            answers.push(self.answer_of_kind(table, columns, kind));
        }
        let unlisted = kinds.len() - answers.len();
        answers.push(answer_of_all(table, columns));

        let column = list(columns.iter().map(|&column| table.title(column)));
        let error = match table.role(first_column) {
            Role::Runner => error!("which-runner", column, count = groups.len()),
            _ => error!("which-value", column, count = groups.len()),
        };
        let mut error = error.asking(answers).pointing_at(None, Some(first_column));
        if let Some(question) = &mut error.question {
            question.unlisted = unlisted;
        }
        error
    }

    /// The answer that keeps the rows of these groups.
    fn answer_of_kind(&self, table: &Table, columns: &[usize], kind: &[&Group]) -> Answer {
        let mut names = Vec::new();
        let mut settings = Vec::new();
        for group in kind {
            let mut parts = Vec::new();
            for &column in columns {
                let part = table.value(self.grid, group.first, column);
                settings.push(filter(table, column, Value::of(part)));
                parts.push(part);
            }
            names.push(parts.join(" "));
        }
        let count = rows_in(kind);
        let first = names[0].trim();
        let label = match &names[..] {
            _ if first.is_empty() => say!("answer-empty", count),
            [_, .., last] => say!(
                "answer-values",
                from = quoted(first),
                to = quoted(last),
                count
            ),
            _ => say!("answer-value", value = quoted(first), count),
        };
        Answer { label, settings }
    }
}

fn unfiltered(table: &Table, columns: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut columns = Vec::from_iter(columns);
    columns.retain(|&column| !table.is_filtered_by(column));
    columns
}

/// The column with the most values. Words go before the ids that stand for them.
fn finest<'g>(table: &Table, choices: Vec<OpenColumn<'g>>) -> Option<OpenColumn<'g>> {
    choices.into_iter().max_by_key(|choice| {
        let heading = &table.headings[choice.column];
        (
            choice.groups.len(),
            heading.last.is(List::Name),
            !heading.is_an_id(),
            Reverse(choice.column),
        )
    })
}

fn answer_of_all(table: &Table, columns: &[usize]) -> Answer {
    let mut settings = Vec::new();
    for &column in columns {
        settings.push(filter(table, column, Value::Every));
    }
    let label = say!("answer-all");
    Answer { label, settings }
}

fn filter(table: &Table, column: usize, value: Value) -> Setting {
    let column = table.name(column);
    Setting::new(Input::Where, Filter { column, value })
}

fn rows_in(kind: &[&Group]) -> usize {
    kind.iter().map(|group| group.rows).sum()
}

/// The groups, with those together whose distances differ no more than a watch's measures of one course.
fn same_distances<'a, 'g>(groups: &'a [Group<'g>], column: usize) -> Vec<Vec<&'a Group<'g>>> {
    let length = |group: &Group| {
        let text = group.first.cell(column).replace(',', ".");
        text.parse().unwrap_or(f64::NAN)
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
