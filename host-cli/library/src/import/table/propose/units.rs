//! Times that read well one by one, but whose company shows that they may mean something else.
//!
//! They are mended where only one reading makes sense. Otherwise each reading is an answer.

use std::ops::RangeInclusive;

use super::clock_times::ClockTimes;
use super::proposer::Proposer;
use super::unit_doubts::Doubt;
use super::values::FinishCell;
use crate::history::{Clock, Unreadable};
use crate::import::options::Value;
use crate::import::status::Says;
use crate::import::table::reading::Table;
use crate::parse::time::{self, SECOND};
use crate::parse::unit::Unit;
use crate::{Diagnostic, Result};

impl Proposer<'_> {
    pub(super) fn settle_units(&mut self, finishes: &mut [FinishCell]) -> Result<()> {
        if self.reading.tables.iter().any(Table::is_in_parts) {
            return Ok(());
        }
        for clock in [Clock::Real, Clock::Game] {
            let mut times = ClockTimes::new(self, clock, finishes);
            if let Some(range) = times.made_hours(None) {
                self.mend(clock, &range, finishes);
                times = ClockTimes::new(self, clock, finishes);
            }
            let Some(doubt) = times.doubt() else {
                continue;
            };
            let is_main = doubt.finish.is_main;
            let question = self.which_unit(&times, doubt);
            if is_main {
                return Err(question);
            }
            self.reading
                .unreadable
                .push(Unreadable::in_doubt(clock, question));
        }
        Ok(())
    }

    /// Has the times in this range read as minutes, and reads those finishes again.
    fn mend(&mut self, clock: Clock, range: &RangeInclusive<u64>, finishes: &mut [FinishCell]) {
        for table in &mut self.reading.tables {
            for column in table.times.iter_mut().chain(&mut table.game) {
                if column.clock() == clock {
                    column.made_hours = Some(range.clone());
                }
            }
        }
        for finish in finishes {
            if finish.clock != clock || !range.contains(&finish.nanos()) {
                continue;
            }
            let (table, row, column) = self.cell_of(finish);
            if let Some(Says::Time(time)) = table.result(row, column) {
                finish.time = time;
            }
        }
    }

    /// A doubt as a question, with an answer for each different time that its cell may be.
    fn which_unit(&self, times: &ClockTimes, doubt: Doubt) -> Diagnostic {
        let (table, row, column) = self.cell_of(&doubt.finish);
        let text = times.written(&doubt.finish).text;
        let mut answers = Vec::new();
        let mut offered = Vec::new();
        for unit in doubt.units.iter().copied().filter_map(Unit::named) {
            let Some(time) = times.tried_out(unit, &doubt.finish) else {
                continue;
            };
            // Such a reading would only be questioned in its turn.
            let is_absurd = unit.first() < SECOND && time.nanos() < SECOND;
            if !is_absurd && !offered.contains(&time) {
                offered.push(time);
                answers.push(self.unit_answer(table, column, unit, &text, time));
            }
        }
        for nanos in doubt.times {
            if let Ok(time) = time::checked(nanos.into()) {
                let value = Value::of(row.cell(column.index));
                answers.push(self.means(table, column.index, value, Says::Time(time)));
            }
        }
        let question = doubt.question.at(row.whereabouts());
        if answers.is_empty() {
            return question;
        }
        question
            .asking(answers)
            .pointing_at(Some(row.place), Some(column.index))
    }
}
