//! From a reading to each runner's history. Nothing here guesses.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::describe::{self, Findings};
use super::reading::{Reading, RunnerRows, Table};
use crate::history::{History, HowRead, Origin};
use crate::import::grid::Grid;
use crate::import::options::Options;
use crate::import::order::{Order, Standing};
use crate::import::role::Role;
use crate::import::status::Says;
use crate::parse::typed::Spelling;
use crate::{Result, error};

/// So many times show how a runner's are written.
const SPELLINGS_SEEN: usize = 20;

/// Each runner's name and history. Outside a field there is at most one, without a name.
///
/// `options` are those that the reading was proposed from.
pub fn apply(grid: &Grid, reading: &Reading, options: &Options) -> Result<Vec<(String, History)>> {
    let mut findings = Findings::default();
    let mut histories = Vec::new();
    for runner in reading.each_runner(grid)? {
        let history = history(grid, reading, &runner, &mut findings)?;
        if !history.attempts.is_empty() || history.given_best.is_some() {
            histories.push((runner.name, history));
        }
    }
    let how = Rc::new(HowRead {
        plan: describe::plan(grid, reading, &findings),
        settings: describe::options(grid, reading, options).settings(),
    });
    for (_, history) in &mut histories {
        history.reading = how.clone();
    }
    Ok(histories)
}

fn history(
    grid: &Grid,
    reading: &Reading,
    runner: &RunnerRows,
    findings: &mut Findings,
) -> Result<History> {
    let keys = reading.keys(grid, runner);
    let (standing, _) = reading.order.arrange(&keys);
    let days = reading.order.days(&keys);
    drop(keys);

    let mut history = History {
        origin: if reading.is_timer {
            Origin::CubeTimer
        } else {
            Origin::Table
        },
        // Numbers that count the rows from the top may only be places in a ranking.
        ordered: match reading.order {
            Order::Top => false,
            Order::Numbers => !matches!(standing, Standing::OldestFirst | Standing::Tied),
            _ => standing != Standing::Tied,
        },
        warnings: reading.warnings.clone(),
        unreadable: reading.unreadable.clone(),
        names_no_clock: reading.tables.iter().all(Table::names_no_clock),
        ..History::default()
    };
    let mut spelled = 0;
    history.attempts.reserve(runner.rows.len());
    let mut bests = Vec::new();
    for place in standing.places(runner.rows.len()) {
        let (table, row) = reading.locate(grid, runner.rows[place]);
        for column in table
            .others
            .iter()
            .filter(|column| column.role == Role::Best)
        {
            if let Some(Says::Time(best)) = table.result(row, column) {
                bests.push((best, table.spelling(row, column.index)));
            }
        }
        for found in reading.runs_in(table, row) {
            // A proposal asks about every cell that its reading does not explain.
            let mut outcome =
                found.map_err(|column| error!("internal", error = row.cell(column.index)))?;
            outcome.attempt.date = days[place];
            if outcome.time().is_some() && !reading.is_timer && spelled < SPELLINGS_SEEN {
                let spelling = table.spelling(row, outcome.column);
                history.spelling = history.spelling.max(spelling);
                history.has_colons |= spelling == Spelling::Colons;
                spelled += 1;
            }
            if let Some(best) = outcome.time().filter(|_| table.has_only_bests) {
                bests.push((best, table.spelling(row, outcome.column)));
            } else {
                history.attempts.push(outcome.attempt);
            }

            let note = |columns: &mut BTreeMap<_, _>, column: Option<usize>| {
                if let Some(column) = column {
                    columns.entry(column).or_insert_with(|| table.title(column));
                }
            };
            note(&mut findings.failures, outcome.failed_by);
            note(&mut findings.penalties, outcome.penalized_by);
        }
    }
    if let Some((best, spelling)) = bests.into_iter().min() {
        history.given_best = Some(best);
        history.best_spelling = spelling;
    }
    findings.stands(standing);
    Ok(history)
}
