//! Whether a table's rows are the splits of one run, and no runs of their own.

use itertools::Itertools;

use super::given::Given;
use super::proposer::Proposer;
use super::sample::Sample;
use super::values::FinishCell;
use crate::import::cell::Kind;
use crate::import::grid::Row;
use crate::import::grid::address::{Area, Corner};
use crate::import::options::{Filter, Value};
use crate::import::role::Role;
use crate::import::table::reading::Table;
use crate::message::quoted;
use crate::parse::words::{List, has_digit};
use crate::{Answer, Diagnostic, Input, Result, error, say};

impl<'g> Proposer<'g> {
    /// Asks whether the rows are splits: each has a label of its own, and they only grow or have a total.
    pub(super) fn settle_splits(&self, finishes: &[FinishCell]) -> Result<()> {
        let Ok((table, study)) = self.tables().exactly_one() else {
            return Ok(());
        };
        let [first, .., last] = finishes else {
            return Ok(());
        };
        if self.is_field || table.times.len() > 1 || self.wanted.takes_the_rest() {
            return Ok(());
        }
        let only_grows = finishes.is_sorted_by(|one, next| one.time < next.time);
        let doubles = last.time.seconds() > 2.0 * first.time.seconds();
        let total = self.row_of_the_total();
        let look_like_splits = total.is_some() || finishes.len() > 2 && only_grows && doubles;

        for sample in &study.samples {
            let leads_undated_rows = !table.has(Role::Date) && sample.index < table.times[0].index;
            let is_likely =
                sample.heading.is(List::Segment) || look_like_splits && leads_undated_rows;
            if is_likely && is_open(table, &study.given, sample.index) && holds_labels(sample) {
                let end = match total {
                    None if only_grows => Some(self.grid.row(last.place as usize)),
                    total => total,
                };
                return Err(self.splits_or_runs(table, sample.index, end));
            }
        }
        Ok(())
    }

    /// A row that was set aside, and that has a word such as `Total`.
    fn row_of_the_total(&self) -> Option<Row<'g>> {
        let mut set_aside = self.reading.rows.keys().map(|&place| self.grid.row(place));
        set_aside.find(|row| row.has(|cell| List::Total.has(cell)))
    }

    /// The question. The row at the `end` would hold the time of the one run.
    fn splits_or_runs(&self, table: &Table, labels: usize, end: Option<Row>) -> Diagnostic {
        let main = table.times[0].index;
        let mut answers = Vec::new();
        if let Some(row) = end
            && has_digit(row.cell(main))
        {
            let corner = Corner {
                column: main,
                row: Some(row.position().number),
            };
            let cell = Area {
                sheet: self
                    .grid
                    .has_several_sheets()
                    .then(|| row.sheet_name().into()),
                from: corner,
                to: corner,
            };
            let label = say!("answer-one-run", time = quoted(row.cell(main)));
            answers.push(Answer::new(label, Input::Cells, cell));
        }
        let every = Filter {
            column: table.name(labels),
            value: Value::Every,
        };
        answers.push(Answer::new(say!("answer-whole-runs"), Input::Where, every));
        error!("rows-are-splits", column = table.title(labels))
            .asking(answers)
            .pointing_at(None, Some(labels))
    }
}

/// Whether the user has said nothing of a column.
fn is_open(table: &Table, given: &Given, column: usize) -> bool {
    !table.is_filtered_by(column) && given.role(column).is_none()
}

/// Whether each row has a label of its own, such as `Cave` or `1-2`. A lap is a run.
fn holds_labels(sample: &Sample) -> bool {
    let heading = &sample.heading;
    let is_a_label = |kind| match kind {
        Kind::Words | Kind::Figures => true,
        Kind::Whole => !heading.text.is_empty(),
        _ => false,
    };
    sample.count(is_a_label) == sample.cells.len()
        && !sample.has_repeats()
        && !heading.is_usual()
        && !heading.is(List::Lap)
}
