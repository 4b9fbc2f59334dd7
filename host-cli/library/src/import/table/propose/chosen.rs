//! Chooses the columns that are read as times, on each clock, from what the user gave and what could be.

use itertools::Itertools;

use super::answers::giving_role;
use super::given::Given;
use super::proposer::Proposer;
use super::sample::{self, Sample};
use super::times::Columns;
use crate::history::{Clock, Unreadable};
use crate::import::heading::Claim;
use crate::import::options::RunnersIn;
use crate::import::role::Role;
use crate::import::table::reading::{Column, Table};
use crate::parse::number::is_digits;
use crate::parse::unit::Unit;
use crate::{Diagnostic, Result, error};

/// The columns that were chosen to be read as times.
pub struct Chosen {
    pub columns: Vec<usize>,
    /// Whether the user picked them out of others that are like them.
    pub is_among_others: bool,
    /// Whether they hold personal bests, and no runs.
    pub are_bests: bool,
}

impl Chosen {
    /// Columns of runs that no others are like.
    fn alone(columns: Vec<usize>) -> Self {
        Self {
            columns,
            is_among_others: false,
            are_bests: false,
        }
    }
}

impl Proposer<'_> {
    pub(super) fn choose_times(&mut self, columns: &Columns, given: &Given) -> Result<Chosen> {
        let picked = given.times();
        if !picked.is_empty() {
            return Ok(self.take_picked(picked, columns, given));
        }
        let rivals = columns.rivals(self.is_field);
        if let Some(bests) = self.only_bests(columns, given, &rivals)? {
            return Ok(Chosen {
                are_bests: true,
                ..Chosen::alone(bests)
            });
        }
        let named = columns
            .with(Role::Time)
            .filter(|sample| self.wanted.mentions(&sample.heading.owner));
        if let Ok(sample) = named.exactly_one() {
            self.wanted.found(&sample.heading.owner);
            return Ok(Chosen {
                is_among_others: true,
                ..Chosen::alone(vec![sample.index])
            });
        }
        if self.is_field
            && let Some(runners) = self.runners_of(columns, &rivals)
        {
            self.reading.runners = Some(runners);
            return Ok(Chosen::alone(sample::indices(&rivals)));
        }
        let only = self.only_times(columns, given, rivals)?;
        Ok(Chosen::alone(vec![only]))
    }

    /// Takes the columns that the user named. Several of them in a field may each be a runner's.
    fn take_picked(&mut self, picked: Vec<usize>, columns: &Columns, given: &Given) -> Chosen {
        if self.is_field && self.reading.runners.is_none() {
            let are_runners = picked.len() > 1 && !columns.has_runners() && !given.has(Role::Part);
            let implied = if are_runners {
                RunnersIn::Columns
            } else {
                RunnersIn::Rows
            };
            self.reading.runners = Some(self.options.runners.unwrap_or(implied));
        }
        Chosen {
            are_bests: picked
                .iter()
                .all(|&column| given.role(column) == Some(Role::Best)),
            columns: picked,
            is_among_others: true,
        }
    }

    /// The one column that can be the times, or else the question of which is.
    fn only_times<'c, 'g>(
        &self,
        columns: &Columns<'c, 'g>,
        given: &Given,
        mut rivals: Vec<&'c Sample<'g>>,
    ) -> Result<usize> {
        if let [main] = rivals[..] {
            let mut others = columns.challengers(main);
            if others.is_empty() {
                return Ok(main.index);
            }
            others.push(main);
            return Err(columns.which(&others, false));
        }
        if rivals.is_empty() {
            if let Some(&game) = given.with(Role::GameTime).first() {
                return Ok(game);
            }
            if let Some(best) = columns.only_best() {
                return Ok(best.index);
            }
        }
        // The likeliest come first.
        rivals.sort_by_key(|sample| (!sample.is_timed(), sample.heading.claim.is_none()));
        Err(columns.which(&rivals, self.is_field))
    }

    /// Game time is read beside a real time that was not picked out by itself.
    pub(super) fn choose_game_time(
        &mut self,
        columns: &Columns,
        given: &Given,
        chosen: &Chosen,
    ) -> Option<usize> {
        let [main] = chosen.columns[..] else {
            return None;
        };
        let is_alone =
            chosen.are_bests || given.column.is_some() || given.role(main) == Some(Role::Part);
        if is_alone || time_role(&columns.samples[main], given, 1) == Role::GameTime {
            return None;
        }
        if let Some(&game) = given.with(Role::GameTime).last() {
            return Some(game);
        }
        if chosen.is_among_others && !given.has(Role::Time) {
            return None;
        }
        let mut games = Vec::new();
        for sample in columns.with(Role::Time) {
            if sample.heading.claim == Some(Claim::Game) && given.role(sample.index).is_none() {
                games.push(sample.index);
            }
        }
        if games.len() > 1 {
            let question = which_game_time(columns.table, &games);
            self.reading
                .unreadable
                .push(Unreadable::in_doubt(Clock::Game, question));
        }
        games.first().copied()
    }

    /// One of `count` columns of times, with its clock and its unit.
    pub(super) fn time_column(&self, sample: &Sample, given: &Given, count: usize) -> Column {
        let role = time_role(sample, given, count);
        // Under `Minutes` and `Seconds`, one unit for all would make nonsense of the parts.
        let of_a_part = if role == Role::Part {
            sample.heading.unit
        } else {
            None
        };
        let unit = given
            .unit(sample.index)
            .or(of_a_part)
            .or(self.options.unit)
            .or(sample.heading.unit)
            .or_else(|| only_unit_that_fits(sample));
        Column {
            unit,
            ..Column::new(sample.index, role)
        }
    }
}

/// The role of one of `count` columns of times.
fn time_role(sample: &Sample, given: &Given, count: usize) -> Role {
    let has_whole_times = given.column.is_some() || given.has(Role::Time);
    match given.own_role(sample.index) {
        Some(Role::Part) if !has_whole_times => return Role::Part,
        Some(role @ (Role::Time | Role::GameTime)) => return role,
        _ => {}
    }
    if count == 1 && sample.heading.is_of_game_time() {
        Role::GameTime
    } else {
        Role::Time
    }
}

fn which_game_time(table: &Table, columns: &[usize]) -> Diagnostic {
    let mut answers = Vec::new();
    for &column in columns {
        answers.push(giving_role(
            table.title(column),
            table,
            column,
            Role::GameTime,
        ));
    }
    error!("which-game-time").asking(answers)
}

/// `34:889` can be read in only one way, if that is how the column is written.
fn only_unit_that_fits(sample: &Sample) -> Option<Unit> {
    let has_thousandths = |cell: &str| {
        cell.rsplit_once(':')
            .is_some_and(|(_, last)| last.len() == 3 && is_digits(last))
    };
    Unit::named("m:ss:ms").filter(|_| sample.most(has_thousandths))
}
