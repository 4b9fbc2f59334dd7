//! Columns of personal bests, which must never be taken for typical runs.

use itertools::Itertools;

use super::given::Given;
use super::proposer::Proposer;
use super::sample::Sample;
use super::times::{Columns, is_one_run};
use crate::import::grid::Row;
use crate::import::options::{ColumnIs, RunnersIn, Value};
use crate::import::role::Role;
use crate::import::status::Says;
use crate::import::table::reading::Table;
use crate::message::quoted;
use crate::parse::words::{List, comparable};
use crate::{Answer, Diagnostic, Input, Result, Setting, error, require, say};

impl Proposer<'_> {
    /// The columns of bests, if the table has no runs beside them. `rivals` could each be the times.
    pub(super) fn only_bests(
        &self,
        columns: &Columns,
        given: &Given,
        rivals: &[&Sample],
    ) -> Result<Option<Vec<usize>>> {
        let stated = given.with(Role::Best);
        let headed = columns
            .samples
            .iter()
            .filter(|sample| given.role(sample.index).is_none() && is_headed_as_a_best(sample))
            .collect_vec();
        let others = rivals
            .iter()
            .copied()
            .filter(|sample| !is_headed_as_a_best(sample))
            .collect_vec();
        if others.iter().any(|sample| shows_runs(sample)) || !given.with(Role::GameTime).is_empty()
        {
            return Ok(None);
        }
        if !stated.is_empty() {
            return match others[..] {
                [] => Ok(Some(stated)),
                _ => Err(runs_beside_bests(columns, &others)),
            };
        }

        let runners = self.reading.runners.or(self.options.runners);
        let is_by_rows = runners.is_none_or(|runners| runners == RunnersIn::Rows);
        let Some(names) = columns.names_in_rows().filter(|_| is_by_rows) else {
            return Ok(None);
        };
        // Outside a field, `Best time` may head one runner's result of each day.
        let is_one_history = !self.is_field
            && (!columns.has_runners() || !rivals.is_empty() || columns.only_best().is_some());
        match headed[..] {
            _ if is_one_history => Ok(None),
            [] => Ok(None),
            [only] if others.is_empty() && self.has_a_row_each(columns, names) => {
                Ok(Some(vec![only.index]))
            }
            _ => Err(bests_or_runs(columns, &headed, &others)),
        }
    }

    fn has_a_row_each(&self, columns: &Columns, names: &Sample) -> bool {
        let parts = columns.with(Role::Runner).chain([names]).collect_vec();
        let rows = self.grid.rows_at(&columns.table.rows);
        let name = |row: Row| {
            let parts = parts.iter().map(|part| comparable(row.cell(part.index)));
            parts.collect::<String>()
        };
        rows.map(name).filter(|name| !name.is_empty()).all_unique()
    }

    /// A best beside the runs is read as they are, and each of its cells must be clear.
    pub(super) fn settle_bests(&mut self) -> Result<()> {
        for table in &mut self.reading.tables {
            let Some(times) = table.times.first() else {
                continue;
            };
            for column in table
                .others
                .iter_mut()
                .filter(|column| column.role == Role::Best)
            {
                column.unit = column.unit.or(times.unit);
                column.made_hours.clone_from(&times.made_hours);
            }
        }
        for table in &self.reading.tables {
            self.check_bests(table)?;
        }
        Ok(())
    }

    fn check_bests(&self, table: &Table) -> Result<()> {
        for column in table
            .others
            .iter()
            .filter(|column| column.role == Role::Best)
        {
            require!(
                self.reading.runners != Some(RunnersIn::Columns),
                "bests-need-rows"
            );
            let mut rows = self.reading.rows_of(self.grid, table);
            let Some(row) = rows.find(|&row| table.result(row, column).is_none()) else {
                continue;
            };
            let cell = row.cell(column.index);
            let value = Value::of(cell);
            let answer = Answer {
                label: say!("answer-no-best"),
                ..self.means(table, column.index, value, Says::NoRun)
            };
            let question = error!(
                "not-a-best",
                text = quoted(cell),
                column = table.title(column.index)
            );
            return Err(question
                .at(row.whereabouts())
                .asking(vec![answer])
                .pointing_at(Some(row.place), Some(column.index)));
        }
        Ok(())
    }
}

/// `PB`, `Best time` and `Any% PB` are. `Sum of best`, `Best lap` and `PB date` are not.
fn is_headed_as_a_best(sample: &Sample) -> bool {
    let words = sample.heading.words.or(sample.heading.meaning);
    let of_something_else = [
        List::Aside,
        List::Statistic,
        List::Lap,
        List::Rival,
        List::Date,
    ];
    words.is(List::Best) && !words.is_any(&of_something_else) && !sample.is_wordy()
}

/// Bare numbers under an unknown header may as well be ratings or ages.
fn shows_runs(sample: &Sample) -> bool {
    let heading = &sample.heading;
    heading.claim.is_some() || heading.unit.is_some() || sample.is_timed() || is_one_run(sample)
}

fn role(columns: &Columns, sample: &Sample, role: Role) -> Setting {
    let column = columns.table.name(sample.index);
    Setting::new(
        Input::Role,
        ColumnIs {
            column,
            role,
            unit: None,
        },
    )
}

fn as_runs(columns: &Columns, sample: &Sample) -> Answer {
    let column = columns.table.title(sample.index);
    let label = say!("answer-runs-in", column, example = quoted(sample.example()));
    Answer::new(label, Input::Column, columns.table.name(sample.index))
}

fn ignoring(columns: &Columns, others: &[&Sample]) -> Vec<Setting> {
    let settings = others
        .iter()
        .map(|other| role(columns, other, Role::Ignored));
    settings.collect()
}

fn runs_beside_bests(columns: &Columns, others: &[&Sample]) -> Diagnostic {
    let mut answers = vec![Answer {
        label: say!("answer-only-bests"),
        settings: ignoring(columns, others),
    }];
    answers.extend(others.iter().map(|other| as_runs(columns, other)));
    error!("bests-or-runs").asking(answers)
}

fn bests_or_runs(columns: &Columns, headed: &[&Sample], others: &[&Sample]) -> Diagnostic {
    let mut answers = Vec::new();
    for sample in headed {
        let column = columns.table.title(sample.index);
        let mut settings = vec![role(columns, sample, Role::Best)];
        settings.extend(ignoring(columns, others));
        answers.push(Answer {
            label: say!(
                "answer-bests-in",
                column,
                example = quoted(sample.example())
            ),
            settings,
        });
    }
    answers.extend(
        others
            .iter()
            .chain(headed)
            .map(|sample| as_runs(columns, sample)),
    );
    error!("bests-or-runs").asking(answers)
}
