//! Settles each column's role, from what the user gave and what its sample shows.

use std::rc::Rc;

use itertools::Itertools;

use super::beside::{columns_beside, keep_one_of_each, keep_own_roles, mark_paid_penalties};
use super::chosen::Chosen;
use super::given::Given;
use super::guess;
use super::proposer::{Proposer, Study};
use super::sample::{self, Sample};
use super::times::Columns;
use crate::Result;
use crate::import::cell::{self};
use crate::import::options::RunnersIn;
use crate::import::order::{self, DAY_FIRST, MONTH_FIRST};
use crate::import::role::Role;
use crate::import::status::Says;
use crate::import::table::reading::Column;
use crate::parse::date;

impl<'g> Proposer<'g> {
    pub(super) fn settle_columns(&mut self) -> Result<()> {
        for number in 0..self.reading.tables.len() {
            let study = self.settle_table(number)?;
            self.studies.push(Rc::new(study));
        }
        if self.is_field {
            self.check_runners_are_named()?;
        }
        Ok(())
    }

    fn settle_table(&mut self, number: usize) -> Result<Study<'g>> {
        let mut table = self.reading.tables[number].clone();
        let given = Given::new(self.grid, self.options, &table, &self.reading.tables)?;
        let samples = sample::of_table(self.grid, &table);
        let guessed = guess::roles(self.grid, &samples);
        let mut roles = guessed.clone();
        for (index, role) in roles.iter_mut().enumerate() {
            *role = given.role(index).unwrap_or(*role);
        }
        // A question about the times still shows what else is known.
        self.reading.tables[number].others = columns_beside(&samples, &roles, &given);

        let columns = Columns {
            table: &table,
            samples: &samples,
            roles: &roles,
        };
        let chosen = self.choose_times(&columns, &given)?;
        let game = self.choose_game_time(&columns, &given, &chosen);
        let peers = self.peers(&columns, &chosen, &guessed);
        if let Some(runner) = self.choose_runner_column(&columns, &given)? {
            roles[runner] = Role::Runner;
        }

        let mut read = chosen.columns.clone();
        for &index in &chosen.columns {
            let column = self.time_column(&samples[index], &given, chosen.columns.len());
            table.times.push(column);
        }
        if runs_go_leftwards(&samples, &chosen.columns) {
            table.times.reverse();
        }
        if let Some(index) = game {
            let column = self.time_column(&samples[index], &given, 1);
            table.game = Some(Column {
                role: Role::GameTime,
                ..column
            });
            read.push(index);
        }
        table.has_only_bests = chosen.are_bests;

        let main = &samples[chosen.columns[0]];
        let unexplained = keep_own_roles(&samples, &mut roles, &given, &read, &peers);
        if self.reading.runners != Some(RunnersIn::Columns) {
            keep_one_of_each(&samples, &mut roles, &given, main.index);
        }
        mark_paid_penalties(&samples, &mut roles, &given, main);
        table.others = columns_beside(&samples, &roles, &given);
        given.add_meanings(&mut table);

        // A blank beside other runs or runners is no attempt.
        let has_several_runs = table.times.len() > 1 && !table.is_in_parts();
        if peers.len() > 1 || has_several_runs {
            for column in &mut table.times {
                column.meanings.propose("", Says::NoRun);
            }
        }
        self.reading.tables[number] = table;
        Ok(Study {
            samples,
            given,
            unexplained,
        })
    }

    /// The columns of the runners who stand side by side, with the chosen ones among them.
    fn peers(&self, columns: &Columns, chosen: &Chosen, guessed: &[Role]) -> Vec<usize> {
        if self.reading.runners == Some(RunnersIn::Columns) {
            return chosen.columns.clone();
        }
        if let [main] = chosen.columns[..]
            && chosen.is_among_others
            && !columns.has_runners()
        {
            // A column that the user has set aside is still another runner's.
            let as_guessed = Columns {
                roles: guessed,
                ..*columns
            };
            return sample::indices(&as_guessed.peers(&columns.samples[main]));
        }
        Vec::new()
    }
}

/// Whether the headers of a row's runs have the newest date or number first.
fn runs_go_leftwards(samples: &[Sample], columns: &[usize]) -> bool {
    if columns.len() < 2 {
        return false;
    }
    let headers = columns
        .iter()
        .map(|&column| samples[column].heading.owner.as_str())
        .collect_vec();
    let numbers: Option<Vec<_>> = headers.iter().copied().map(cell::number).collect();
    if numbers.is_some_and(|numbers| order::falls(&numbers)) {
        return true;
    }
    // Dates must go back in one way of reading them, and forward in neither.
    let mut go_back = false;
    for way in [DAY_FIRST, MONTH_FIRST] {
        let day = |header: &&str| date::moment(header, true)?.days[way];
        let Some(days) = headers.iter().map(day).collect::<Option<Vec<_>>>() else {
            continue;
        };
        if days.is_sorted() {
            return false;
        }
        go_back |= order::falls(&days);
    }
    go_back
}
