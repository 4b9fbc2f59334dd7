//! The question of which column holds the times, and its answers.

use itertools::Itertools;

use super::answers::{choosing, role_setting};
use super::sample::Sample;
use super::times::{Columns, are_alike, is_one_run};
use crate::import::options::RunnersIn;
use crate::import::role::Role;
use crate::message::{list, quoted};
use crate::{Answer, Diagnostic, Input, Message, Setting, error, say};

/// A question offers this many columns of bare numbers that nothing speaks for.
const MOST_BARE_OFFERED: usize = 12;

impl<'c, 'g> Columns<'c, 'g> {
    /// Asks it. `rivals` are the likeliest.
    pub fn which(&self, rivals: &[&'c Sample<'g>], is_field: bool) -> Diagnostic {
        let mut singles = Vec::new();
        for sample in self.offered(rivals) {
            singles.push(choosing(self.table, sample));
        }
        let together = self.together(rivals, is_field);
        let answers = if are_likelier_together(rivals, is_field) {
            [together, singles].concat()
        } else {
            [singles, together].concat()
        };
        if answers.is_empty() {
            return error!("no-column-of-times");
        }
        if is_field && rivals.len() > 1 {
            return error!("which-columns-of-a-field").asking(answers);
        }
        error!("which-column").asking(answers)
    }

    /// Every column that could be read as times, the likeliest first.
    fn offered(&self, rivals: &[&'c Sample<'g>]) -> Vec<&'c Sample<'g>> {
        let mut others = self.samples.iter().collect_vec();
        others.sort_by_key(|sample| {
            let role = self.roles[sample.index];
            (role == Role::TimeOfDay, role != Role::Time)
        });
        let mut offered = rivals.to_vec();
        let mut bare = Vec::new();
        for sample in others {
            if sample.is_wordy() || self.roles[sample.index].is_key() {
                continue;
            }
            if sample.is_timed() || sample.heading.claim.is_some() {
                offered.push(sample);
            } else if !sample.holds_answers() && bare.len() < MOST_BARE_OFFERED {
                bare.push(sample);
            }
        }
        offered.append(&mut bare);
        offered.retain(|sample| !sample.filled.is_empty());
        offered
            .into_iter()
            .unique_by(|sample| sample.index)
            .collect()
    }

    /// The answers that read several columns at once.
    fn together(&self, rivals: &[&'c Sample<'g>], is_field: bool) -> Vec<Answer> {
        let columns = of_one_kind(rivals);
        if columns.len() < 2 {
            return Vec::new();
        }
        let are_units = columns.iter().all(|sample| sample.heading.is_a_unit());
        let mut answers = Vec::new();
        if !are_units && is_field {
            answers.extend(self.runners_in_rows(&columns));
            answers.push(self.runners_in_columns(&columns));
        } else if !are_units {
            answers.push(Answer {
                label: say!("answer-a-run-each", columns = self.titles(&columns)),
                settings: self.all_as(&columns, Role::Time),
            });
        }
        if are_units || columns.iter().all(|sample| sample.is_timed()) {
            answers.push(Answer {
                label: say!("answer-parts", columns = self.titles(&columns)),
                settings: self.all_as(&columns, Role::Part),
            });
        }
        answers
    }

    fn runners_in_rows(&self, columns: &[&Sample]) -> Option<Answer> {
        let names = self.names_in_rows()?;
        let mut settings = self.all_as(columns, Role::Time);
        settings.push(Setting::new(Input::Runners, RunnersIn::Rows));
        if !self.has_runners() {
            settings.push(role_setting(self.table, names.index, Role::Runner, None));
        }
        let example = quoted(names.example());
        let label = say!(
            "answer-runners-in-rows",
            example,
            columns = self.titles(columns)
        );
        Some(Answer { label, settings })
    }

    fn runners_in_columns(&self, columns: &[&Sample]) -> Answer {
        let mut settings = self.all_as(columns, Role::Time);
        settings.push(Setting::new(Input::Runners, RunnersIn::Columns));
        let label = say!("answer-runners-in-columns", columns = self.titles(columns));
        Answer { label, settings }
    }

    fn all_as(&self, columns: &[&Sample], role: Role) -> Vec<Setting> {
        let mut settings = Vec::new();
        for sample in columns {
            settings.push(role_setting(self.table, sample.index, role, None));
        }
        settings
    }

    fn titles(&self, columns: &[&Sample]) -> Message {
        list(columns.iter().map(|sample| self.table.title(sample.index)))
    }
}

/// Whether the columns look like several runs, the parts of a time, or a field's runners.
fn are_likelier_together(rivals: &[&Sample], is_field: bool) -> bool {
    if rivals
        .iter()
        .all(|sample| is_one_run(sample) || sample.heading.is_a_unit())
    {
        return true;
    }
    is_field && are_alike(rivals) && rivals.iter().all(|sample| sample.heading.claim.is_none())
}

/// Those of the columns that could be read together, from the left.
fn of_one_kind<'c, 'g>(rivals: &[&'c Sample<'g>]) -> Vec<&'c Sample<'g>> {
    let mut columns = rivals.to_vec();
    columns.sort_by_key(|sample| sample.index);
    if columns.iter().filter(|sample| sample.is_timed()).count() > 1 {
        columns.retain(|sample| sample.is_timed() || sample.is_wordy());
    }
    // Beside `Solve 1` and `Solve 2`, another column is their best or their mean.
    if columns.iter().filter(|sample| is_one_run(sample)).count() > 1 {
        columns.retain(|sample| is_one_run(sample));
    }
    columns
}
