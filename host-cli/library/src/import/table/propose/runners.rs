//! Where a field's runners are named: in a column, or over each column of times.

use itertools::Itertools;

use super::answers::{column_label, giving_role};
use super::given::Given;
use super::owners::owners;
use super::proposer::Proposer;
use super::sample::Sample;
use super::times::{Columns, is_one_run};
use crate::import::cell::{self, Kind};
use crate::import::grid::address::letters;
use crate::import::options::RunnersIn;
use crate::import::role::Role;
use crate::import::status;
use crate::import::table::reading::Table;
use crate::{Result, error, require};

impl Proposer<'_> {
    pub(super) fn check_runners_are_named(&mut self) -> Result<()> {
        let runners = *self.reading.runners.get_or_insert(RunnersIn::Rows);
        require!(
            runners != RunnersIn::Rows || self.reading.has(Role::Runner),
            "no-runners"
        );
        Ok(())
    }

    /// Where the runners are, if a field's several columns of times leave no doubt of that.
    pub(super) fn runners_of(&self, columns: &Columns, rivals: &[&Sample]) -> Option<RunnersIn> {
        let known = self.reading.runners.or(self.options.runners);
        if known == Some(RunnersIn::Columns) && !rivals.is_empty() {
            return known;
        }
        if rivals.len() < 2 {
            return None;
        }
        if rivals.iter().all(|sample| is_one_run(sample)) {
            return known.or(Some(RunnersIn::Rows));
        }
        if known.is_none() && are_headed_by_names(rivals) && columns.names_in_rows().is_none() {
            return Some(RunnersIn::Columns);
        }
        None
    }

    /// A field with a runner in each row, under a header that does not say so.
    pub(super) fn choose_runner_column(
        &self,
        columns: &Columns,
        given: &Given,
    ) -> Result<Option<usize>> {
        let is_by_rows = matches!(self.reading.runners, None | Some(RunnersIn::Rows));
        if !self.is_field || !is_by_rows || columns.has_runners() || given.rest.is_some() {
            return Ok(None);
        }
        let mut offered = columns.may_name_runners();
        // Unknown words that lead the rows are their runners. Further in, a team may be meant instead.
        if let [only] = offered[..]
            && !has_names_before(columns, only.index)
        {
            return Ok(Some(only.index));
        }
        for role in [Role::Ignored, Role::Category, Role::Number, Role::Time] {
            for sample in columns.with(role) {
                let is_headed_as_times = role == Role::Time && sample.heading.claim.is_some();
                if !is_headed_as_times && may_hold_ids(sample) {
                    offered.push(sample);
                }
            }
        }
        require!(!offered.is_empty(), "no-runners");

        let mut answers = Vec::new();
        for sample in offered.into_iter().unique_by(|sample| sample.index) {
            let label = column_label(columns.table, sample);
            answers.push(giving_role(
                label,
                columns.table,
                sample.index,
                Role::Runner,
            ));
        }
        Err(error!("which-runner-column").asking(answers))
    }

    /// Makes a table of each runner's column, with the columns that speak of that runner.
    pub(super) fn split_runner_columns(&mut self) {
        if self.reading.runners != Some(RunnersIn::Columns) {
            return;
        }
        let tables = std::mem::take(&mut self.reading.tables);
        let studies = std::mem::take(&mut self.studies);
        for (table, study) in tables.into_iter().zip(studies) {
            for own in table_for_each_runner(table, &study.samples) {
                self.reading.tables.push(own);
                self.studies.push(study.clone());
            }
        }
    }
}

fn table_for_each_runner(mut shared: Table, samples: &[Sample]) -> Vec<Table> {
    let roles = (0..shared.headings.len())
        .map(|index| shared.role(index))
        .collect_vec();
    let times = std::mem::take(&mut shared.times);
    let others = std::mem::take(&mut shared.others);
    let from_the_left = times
        .iter()
        .map(|column| column.index)
        .sorted()
        .collect_vec();
    let owners = owners(samples, &roles, &from_the_left);

    let mut tables = Vec::new();
    for column in times {
        let mut table = shared.clone();
        for other in &others {
            if !owners[other.index].is_none_of(&[column.index]) {
                table.others.push(other.clone());
            }
        }
        table.runner = Some(match shared.headings[column.index].owner.as_str() {
            "" => letters(column.index),
            name => name.into(),
        });
        table.times.push(column);
        tables.push(table);
    }
    tables
}

/// Whether each column has a name of its own, as its header or over a header such as `Time`.
fn are_headed_by_names(columns: &[&Sample]) -> bool {
    for sample in columns {
        let heading = &sample.heading;
        let is_only_a_time = heading.names_the_run() && heading.owner == heading.text;
        if heading.owner.is_empty() || is_only_a_time {
            return false;
        }
    }
    columns
        .iter()
        .map(|sample| &sample.heading.owner)
        .all_unique()
}

fn has_names_before(columns: &Columns, column: usize) -> bool {
    columns
        .with(Role::Ignored)
        .any(|other| other.index < column && other.most(cell::is_name) && other.differs())
}

/// Whether its words or whole numbers could tell runners apart.
fn may_hold_ids(sample: &Sample) -> bool {
    sample.differs()
        && sample.spelling <= Some(Kind::Whole)
        && sample.most(|cell| !status::is_known(cell))
        && !sample.holds_answers()
}
