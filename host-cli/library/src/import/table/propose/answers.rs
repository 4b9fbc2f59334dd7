//! The answers that several questions share.

use super::proposer::Proposer;
use super::sample::Sample;
use crate::import::grid::Row;
use crate::import::options::{ColumnIs, RowIs};
use crate::import::role::Role;
use crate::import::table::describe::rows_are;
use crate::import::table::reading::Table;
use crate::message::{list, quoted};
use crate::parse::unit::Unit;
use crate::{Answer, Diagnostic, Input, Message, Setting, say};

/// The setting that gives a column a role.
pub fn role_setting(table: &Table, column: usize, role: Role, unit: Option<Unit>) -> Setting {
    let column = table.name(column);
    Setting::new(Input::Role, ColumnIs { column, role, unit })
}

/// The answer that gives a column a role.
pub fn giving_role(label: Message, table: &Table, column: usize, role: Role) -> Answer {
    let settings = vec![role_setting(table, column, role, None)];
    Answer { label, settings }
}

/// The answer that a column says nothing of the runs.
pub fn ignoring(table: &Table, column: usize) -> Answer {
    let label = say!("answer-ignore", column = table.title(column));
    giving_role(label, table, column, Role::Ignored)
}

/// A column, shown by its title and one of its cells.
pub fn column_label(table: &Table, sample: &Sample) -> Message {
    let column = table.title(sample.index);
    say!("answer-column", column, example = quoted(sample.example()))
}

/// The answer that a column is the one of the values.
pub fn choosing(table: &Table, sample: &Sample) -> Answer {
    Answer::new(
        column_label(table, sample),
        Input::Column,
        table.name(sample.index),
    )
}

impl Proposer<'_> {
    /// Adds the answers that say what all of these rows are, or what the first of them is.
    pub(super) fn which_rows(
        &self,
        question: Diagnostic,
        rows: &[Row],
        kinds: &[RowIs],
    ) -> Diagnostic {
        let mut answers = Vec::new();
        for &are in kinds {
            answers.push(self.rows_answer(rows, are));
        }
        if rows.len() > 1 {
            for &are in kinds {
                answers.push(self.rows_answer(&rows[..1], are));
            }
        }
        question
            .at(rows[0].whereabouts())
            .asking(answers)
            .pointing_at(Some(rows[0].place), None)
    }

    fn rows_answer(&self, rows: &[Row], are: RowIs) -> Answer {
        let count = rows.len();
        let numbers = list(rows.iter().map(|row| row.position().number));
        let label = match are {
            RowIs::Run => say!("answer-rows-run", count, numbers),
            RowIs::Failed => say!("answer-rows-failed", count, numbers),
            RowIs::Reset => say!("answer-rows-reset", count, numbers),
            RowIs::NoRun => say!("answer-rows-no-run", count, numbers),
        };
        let mut settings = Vec::new();
        for of_a_sheet in rows_are(self.grid, rows.iter().copied(), are) {
            settings.push(Setting::new(Input::Row, of_a_sheet));
        }
        Answer { label, settings }
    }
}
