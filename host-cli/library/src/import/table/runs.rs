//! From a plan's rows to each runner's runs.

use std::{collections::HashMap, mem, slice};

use itertools::Itertools;

use super::{Column, Doubt, Entry, Kind, Plan, Role, Row, Source, choose::titles, spoiled::Times};
use crate::history::{Clock, History, Origin, Unreadable};
use crate::import::order::{self, Keyed};
use crate::import::select::{Choice, Wanted};
use crate::message::quoted;
use crate::parse::time::{self, MILLISECOND};
use crate::parse::words::{List, folded};
use crate::{Diagnostic, Input, Message, Result, error, require, say, warning};

const KEYS: [Role; 2] = [Role::Date, Role::Number];
const MAX_RUNNERS: usize = 10_000;
/// A table with more columns of names is not a history.
const MOST_NAMES: usize = 8;
/// Only this many summaries are named.
const MOST_WARNINGS: usize = 5;

/// A runner's runs in the file's order.
#[derive(Default)]
pub struct Runs {
    name: String,
    /// The rows of the plan that is being read, and those of the plans before it.
    entries: Vec<Entry>,
    rows: Vec<Keyed>,
    /// The titles of the columns of dates and of numbers.
    keys: [Option<Message>; 2],
    /// All else that the history will have.
    history: History,
}

/// The name of a runner or of what was run. If a column holds it, an empty cell repeats the one above.
struct Name<'n> {
    text: &'n str,
    column: Option<usize>,
    is_runner: bool,
}

/// A field's runners are in a column of runners, or else a plan each, or else in a column of words.
fn names<'p>(
    plan: &Plan<'p>,
    wanted: &Wanted,
    is_field: bool,
    has_siblings: bool,
) -> Vec<Name<'p>> {
    let is_unnamed = is_field && !plan.roles.contains(&Role::Runner);
    let naming = if is_unnamed && !has_siblings {
        Role::MaybeName
    } else {
        Role::Runner
    };
    let mut names = Vec::new();
    for text in plan
        .block
        .names
        .iter()
        .map(String::as_str)
        .chain(plan.name)
        .filter(|text| !text.is_empty())
    {
        let tells_apart =
            has_siblings && plan.name.is_none_or(|own| own == text) && !wanted.mentions(text);
        names.push(Name {
            text,
            column: None,
            is_runner: is_unnamed && tells_apart,
        });
    }
    for (column, &role) in plan.columns.iter().zip(&plan.roles) {
        let (text, is_runner) = (
            column.filled.first().unwrap_or(&""),
            is_field && role == naming,
        );
        let is_guessed = role == Role::MaybeName && !wanted.is_given();
        if is_runner || is_guessed || matches!(role, Role::Runner | Role::Name) {
            names.push(Name {
                text,
                column: Some(column.index),
                is_runner,
            });
        }
    }
    names.into_iter().take(MOST_NAMES).collect()
}

/// Reads the rows that the choice takes. In a field, every runner's are taken.
pub fn gather(plans: &[Plan], choice: &mut Choice, is_field: bool) -> Result<Vec<Runs>> {
    let (mut runners, mut places) = (Vec::<Runs>::new(), HashMap::new());
    for plan in plans {
        let (mut names, mut taken) = (names(plan, &choice.wanted, is_field, plans.len() > 1), None);
        for row in plan.block.rows() {
            let entry = plan.identify(&row);
            for name in names.iter_mut().filter(|_| entry.doubt != Doubt::Summary) {
                let text = name.column.map_or("", |column| row.cell(column));
                if !text.is_empty() && text != name.text && !List::Ditto.has(text) {
                    (name.text, taken) = (text, None);
                }
            }
            // The choice is asked again only when a name has changed.
            if taken.is_none() {
                let (own, things): (Vec<_>, _) = names.iter().partition(|name| name.is_runner);
                let name = own.iter().map(|name| name.text).join(" / ");
                let things = things
                    .iter()
                    .map(|name| slice::from_ref(&name.text))
                    .collect_vec();
                let key = choice.offer(&things).then(|| folded(&name).into_owned());
                let place = key.map(|key| *places.entry(key).or_insert(runners.len()));
                runners.extend((place == Some(runners.len())).then(|| Runs {
                    name,
                    ..Runs::default()
                }));
                require!(
                    runners.len() <= MAX_RUNNERS,
                    "too-many-names",
                    limit = MAX_RUNNERS
                );
                taken = Some(place);
            }
            let is_only_a_name =
                row.is_lone() && names.iter().any(|name| name.column == Some(row.first().0));
            if let Some(place) = taken.flatten().filter(|_| !is_only_a_name) {
                runners[place].add(plan, &row, entry)?;
            }
        }
        for runs in runners
            .iter_mut()
            .filter(|runs| !runs.entries.is_empty() && !choice.is_open())
        {
            let is_mended = runs.check(plan, choice.wanted.takes_the_rest())?;
            runs.keep(plan, is_mended)?;
        }
    }
    Ok(runners
        .into_iter()
        .filter(|runs| !runs.rows.is_empty())
        .collect())
}

impl Runs {
    fn add(&mut self, plan: &Plan, row: &Row, mut entry: Entry) -> Result<()> {
        // A sheet's spare rows hold nothing but boxes that are not ticked.
        let is_spare = !row.has(|cell| !cell.eq_ignore_ascii_case("false"));
        if is_spare && plan.roles.iter().any(|role| KEYS.contains(role)) {
            return Ok(());
        }
        let place = |error: Diagnostic| error.at(plan.block.grid.place(row.line));
        if entry.doubt != Doubt::Summary
            && let Some((clock, error)) = plan.read(row, &mut entry).map_err(place)?
        {
            self.spoil(clock, place(error));
        }
        // A blank beside other runners' times is no attempt, and nor is a remark among numbered rows.
        let is_blank = plan.times().all(|times| row.cell(times.index).is_empty());
        let is_remark = || !entry.run.has_key() && plan.roles.contains(&Role::Number);
        if !is_blank || entry.run.attempt.failed || plan.peers.is_empty() && !is_remark() {
            self.entries.push(entry);
        }
        Ok(())
    }

    /// Keeps a fault that refuses the file only where its clock is the one in use.
    fn spoil(&mut self, clock: Clock, example: Diagnostic) {
        if self
            .history
            .unreadable
            .iter()
            .all(|fault| fault.clock != clock)
        {
            self.history.unreadable.push(Unreadable {
                clock,
                count: 1,
                example,
                damaged: true,
            });
        }
    }

    /// Settles what only all of a plan's rows can show. It says whether any time was mended.
    fn check(&mut self, plan: &Plan, takes_all: bool) -> Result<bool> {
        let (mut has_total, mut is_mended) = (false, false);
        plan.find_summaries(&mut self.entries)?;
        for entry in self
            .entries
            .extract_if(.., |entry| entry.doubt == Doubt::Summary)
        {
            let label = Some(plan.cause(&entry)).filter(|label| !label.is_empty());
            let label = label.unwrap_or_else(|| plan.row_of(&entry).first().1);
            let warning = || {
                plan.blame(
                    &entry,
                    warning!("summary-passed-over", text = quoted(label)),
                )
            };
            self.history
                .warnings
                .extend((self.history.warnings.len() < MOST_WARNINGS).then(warning));
            has_total |= List::Total.has(label);
        }
        if plan.block.grid.source == Source::Timer {
            return Ok(false);
        } else if plan.games.len() > 1 {
            let columns = titles(&plan.games);
            self.spoil(
                Clock::Game,
                error!("several-game-times", columns, setting = Input::Column),
            );
        }
        for column in plan.times() {
            let mut times = Times {
                plan,
                column,
                entries: &mut self.entries,
            };
            is_mended |= times.mend();
            match times.doubt() {
                Some(doubt) if column.index == plan.main.index => return Err(doubt),
                doubt => doubt
                    .into_iter()
                    .for_each(|doubt| self.spoil(Clock::Game, doubt)),
            }
        }
        plan.find_failures(&mut self.entries)?;
        plan.check_not_reversed(&self.entries)?;
        if !takes_all {
            plan.check_not_splits(&self.entries, has_total)?;
        }
        plan.check_fastest(&self.entries, takes_all)
            .map(|()| is_mended)
    }

    /// Adds the penalties, and keeps the plan's rows.
    fn keep(&mut self, plan: &Plan, is_mended: bool) -> Result<()> {
        let (grid, adds_penalties) = (plan.block.grid, plan.adds_penalties());
        for entry in self
            .entries
            .iter_mut()
            .filter(|entry| adds_penalties && entry.penalty.0 > 0)
        {
            let (times, penalty) = (
                &mut entry.run.attempt.times,
                u64::from(entry.penalty.0) * MILLISECOND,
            );
            for time in [&mut times.real, &mut times.game].into_iter().flatten() {
                let sum = time::checked((time.nanos() + penalty).into());
                *time = sum.map_err(|flaw| flaw.of(&time.to_string()))?;
            }
        }

        let title = |own: &Column| {
            if grid.is_a_list() {
                say!("column-before")
            } else {
                own.title()
            }
        };
        self.keys = KEYS.map(|key| plan.column(key).map(title));
        self.history.origin = if grid.source == Source::Timer {
            Origin::CubeTimer
        } else {
            Origin::Table
        };
        self.history.plan = self
            .history
            .plan
            .take()
            .or_else(|| sentences(plan, &self.entries, is_mended));
        let rows = mem::take(&mut self.entries)
            .into_iter()
            .map(|entry| entry.run);
        match self.rows.len() {
            // This reuses the entries' memory.
            0 => self.rows = rows.collect(),
            _ => self.rows.extend(rows),
        }
        Ok(())
    }

    /// The runner's name and runs, oldest first.
    pub fn history(self) -> Result<(String, History)> {
        let Self {
            name,
            rows,
            keys,
            history,
            ..
        } = self;
        let (attempts, by) = order::of_table(rows, keys, history.origin == Origin::CubeTimer)?;
        let (ordered, second) = (by.is_some(), by.unwrap_or(say!("plan-as-they-stand")));
        let plan = history.plan.map(|first| say!("sentences", first, second));
        Ok((
            name,
            History {
                attempts,
                ordered,
                plan,
                ..history
            },
        ))
    }
}

/// What a plan came to, for the times and the failures. Values along a line need none.
fn sentences(plan: &Plan, entries: &[Entry], is_mended: bool) -> Option<Message> {
    let is_bare = plan.main.cells.iter().any(|&(_, kind)| kind < Kind::Timed);
    let implied = if is_bare {
        say!("plan-seconds")
    } else {
        say!("plan-as-written")
    };
    let unit = plan.unit(plan.main).map_or(implied, |unit| unit.name());
    let causes = |cause: fn(&Entry) -> Option<u16>| {
        let places = entries.iter().filter_map(cause).dedup().unique().sorted();
        let columns = places
            .filter_map(|at| plan.columns.get(usize::from(at)))
            .collect_vec();
        (!columns.is_empty()).then(|| titles(&columns))
    };
    let mut sentences = vec![match plan.block.grid.source {
        Source::Values | Source::Typed => return None,
        Source::Lines => say!("plan-list", unit),
        _ => say!("plan-column", column = plan.main.title(), unit),
    }];
    sentences.extend(is_mended.then(|| say!("plan-mended")));
    sentences.extend(
        plan.games
            .first()
            .map(|game| say!("plan-game-time", column = game.title())),
    );
    match causes(|entry| (entry.penalty.0 > 0 && entry.time().is_some()).then_some(entry.penalty.1))
    {
        Some(columns) if plan.adds_penalties() => {
            sentences.push(say!("plan-penalties-added", columns))
        }
        columns => {
            sentences.extend(columns.map(|columns| say!("plan-penalties-included", columns)))
        }
    }
    sentences.push(
        match causes(|entry| entry.run.attempt.failed.then_some(entry.cause)) {
            None => say!("plan-no-failures"),
            Some(_) if plan.block.grid.is_a_list() => say!("plan-failures-listed"),
            Some(columns) => say!("plan-failures", columns),
        },
    );
    sentences
        .into_iter()
        .reduce(|first, second| say!("sentences", first, second))
}
