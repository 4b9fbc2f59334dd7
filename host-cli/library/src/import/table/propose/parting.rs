//! Whether a column's values part the times into kinds.
//!
//! With n log times in k groups, the share of their variance that the groups explain is
//!
//! ```text
//! clarity = 1 − (within / (n − k)) / (total / (n − 1))
//! ```
//!
//! where `total` is the sum of squares around the mean of all, and `within` around each group's own.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::proposer::Study;
use super::sample::Sample;
use crate::import::cell::{self, Kind};
use crate::import::grid::{Grid, Row};
use crate::import::role::Role;
use crate::import::status;
use crate::import::table::reading::{Reading, Table};
use crate::parse::number::is_digits;
use crate::parse::words::{List, comparable};

/// A parting is clear from this clarity on.
const CLEAR: f64 = 0.6;
/// Its slowest group must also take this many times as long as its fastest.
const LEAST_RATIO: f64 = 1.1;
/// With fewer runs than this beyond one in each group, chance parts them too easily, and the ratio is higher.
const ENOUGH_SPARE_RUNS: f64 = 8.0;
const LEAST_RATIO_OF_A_FEW: f64 = 1.3;
/// Runners differ by more than that, and so do the groups that they fall into.
const LEAST_RATIO_IN_A_FIELD: f64 = 1.5;
/// A column with more values than this is no list of kinds.
const MOST_KINDS: usize = 1000;
/// Some column of figures parts a few times by chance, so figures need this many runs.
const LEAST_RUNS_FOR_FIGURES: usize = 8;

/// A run that has a result, or may have one.
pub struct RunResult {
    pub place: u32,
    /// The logarithm of its seconds, if it is a finish.
    log: Option<f32>,
}

/// The runs that share a value.
pub struct Group<'g> {
    pub first: Row<'g>,
    pub rows: usize,
    finishes: f64,
    sum: f64,
    squares: f64,
}

/// A table's runs, other than its resets.
pub fn timed(grid: &Grid, reading: &Reading, table: &Table) -> Vec<RunResult> {
    let mut runs = Vec::new();
    for row in reading.rows_of(grid, table) {
        for found in reading.runs_in(table, row) {
            let time = match found {
                Ok(run) if run.time().is_none() && !run.attempt.failed => continue,
                Ok(run) => run.time(),
                Err(_) => table
                    .times
                    .first()
                    .and_then(|column| table.spelled(row, column).ok()?.time()),
            };
            let log = time.map(|time| time.seconds().ln() as f32);
            runs.push(RunResult {
                place: row.place as u32,
                log,
            });
        }
    }
    runs
}

/// The columns that could part the times, though their headers do not say so.
pub fn candidates(table: &Table, study: &Study) -> Vec<usize> {
    let mut columns = Vec::new();
    for sample in &study.samples {
        let is_a_guessed_note =
            table.role(sample.index) == Role::Note && study.given.role(sample.index).is_none();
        let is_unexplained = study.unexplained.contains(&sample.index) || is_a_guessed_note;
        if is_unexplained && !follows_from_the_run(sample) && could_name_kinds(sample) {
            columns.push(sample.index);
        }
    }
    columns
}

/// A place, a score or an age follows from the time, or from the runner. So does a year.
fn follows_from_the_run(sample: &Sample) -> bool {
    let heading = &sample.heading;
    if heading.words.is_any(&[List::Rank, List::Period]) || sample.is_of_many_runs() {
        return true;
    }
    !sample.is_wordy() && (heading.words.is(List::Aside) || heading.claim.is_some())
}

/// Words and whole numbers could, but not shares, links, or yes and no.
fn could_name_kinds(sample: &Sample) -> bool {
    sample.spelling <= Some(Kind::Whole)
        && !sample.filled.iter().all(|cell| is_a_share(cell))
        && !sample.most(status::is_reference)
        && !sample.holds_answers()
}

fn is_a_share(cell: &str) -> bool {
    cell.starts_with(char::is_numeric) && cell.ends_with('%')
}

/// The runs, by their values in these columns, in the order in which the values first occur.
pub fn groups<'g>(
    grid: &'g Grid,
    table: &Table,
    columns: &[usize],
    runs: &[RunResult],
) -> Vec<Group<'g>> {
    groups_up_to(grid, table, columns, runs, usize::MAX).unwrap_or_default()
}

fn groups_up_to<'g>(
    grid: &'g Grid,
    table: &Table,
    columns: &[usize],
    runs: &[RunResult],
    most: usize,
) -> Option<Vec<Group<'g>>> {
    let mut groups = Vec::new();
    // Each spelling is made comparable only once.
    let mut by_spelling = HashMap::new();
    let mut by_value = HashMap::new();
    let mut last_place = None;
    for run in runs {
        let row = grid.row(run.place as usize);
        let spelling: Cow<str> = match columns {
            [column] => table.value(grid, row, *column).into(),
            _ => columns
                .iter()
                .map(|&column| table.value(grid, row, column))
                .join(" | ")
                .into(),
        };
        let place = *by_spelling.entry(spelling).or_insert_with_key(|spelling| {
            *by_value.entry(comparable(spelling)).or_insert(groups.len())
        });
        if place == most {
            return None;
        }
        if place == groups.len() {
            groups.push(Group {
                first: row,
                rows: 0,
                finishes: 0.0,
                sum: 0.0,
                squares: 0.0,
            });
        }
        let group = &mut groups[place];
        group.rows += usize::from(last_place.replace(run.place) != Some(run.place));
        if let Some(log) = run.log.map(f64::from) {
            group.finishes += 1.0;
            group.sum += log;
            group.squares += log * log;
        }
    }
    Some(groups)
}

/// A column's groups, if there are several, and its values repeat as the names of kinds do.
pub fn few_groups<'g>(
    grid: &'g Grid,
    table: &Table,
    sample: &Sample,
    runs: &[RunResult],
) -> Option<Vec<Group<'g>>> {
    let rows = runs.iter().map(|run| run.place).dedup().count();
    let most = match sample.is_wordy() {
        true => 2 * rows / 3,
        false if rows >= LEAST_RUNS_FOR_FIGURES => rows / 3,
        false => 0,
    };
    let groups = groups_up_to(grid, table, &[sample.index], runs, most.min(MOST_KINDS))?;
    let is_blank = |group: &&Group| group.first.cell(sample.index).is_empty();
    let blanks = groups.iter().find(is_blank).map_or(0, |group| group.rows);
    (groups.len() > 1 && 5 * blanks <= rows).then_some(groups)
}

/// How clearly the groups part the times, if they do.
pub fn clarity(groups: &[Group], is_field: bool) -> Option<f64> {
    let groups = groups
        .iter()
        .filter(|group| group.finishes > 0.0)
        .collect_vec();
    let count: f64 = groups.iter().map(|group| group.finishes).sum();
    let sum: f64 = groups.iter().map(|group| group.sum).sum();
    let squares: f64 = groups.iter().map(|group| group.squares).sum();
    let total = squares - sum * sum / count;
    let within: f64 = groups
        .iter()
        .map(|group| group.squares - group.sum * group.sum / group.finishes)
        .sum();
    let clarity = 1.0 - (within / (count - groups.len() as f64)) / (total / (count - 1.0));

    let (fastest, slowest) = groups
        .iter()
        .map(|group| group.sum / group.finishes)
        .minmax()
        .into_option()?;
    let least = if is_field {
        LEAST_RATIO_IN_A_FIELD
    } else if count - (groups.len() as f64) < ENOUGH_SPARE_RUNS {
        LEAST_RATIO_OF_A_FEW
    } else {
        LEAST_RATIO
    };
    // With one run in each group, nothing shows their spread, and only the ratio counts.
    let is_clear = clarity >= CLEAR || count == groups.len() as f64;
    (is_clear && (slowest - fastest).exp() >= least).then_some(clarity.max(CLEAR))
}

/// Whether a column's words may be people's names, who can be equally fast. They lead the row, or have
/// no header, or several of them have one run each on most dates.
pub fn may_be_people(grid: &Grid, table: &Table, sample: &Sample, runs: &[RunResult]) -> bool {
    let heading = &sample.heading;
    let is_unknown =
        !heading.meaning.is_known() && !heading.words.is_known() && !heading.is_an_id();
    if table.has(Role::Runner) || !is_unknown || !sample.most(cell::is_name) {
        return false;
    }
    if sample.index == 0 || heading.text.is_empty() {
        return true;
    }
    // A count that starts again for each runner is not taken for the runs' numbers, so it has no role.
    let has_keys = table.has(Role::Date) || table.has(Role::Number);
    let may_have_a_count = !has_keys && table.role(0) == Role::Ignored;
    let mut entries = Vec::new();
    for place in runs.iter().map(|run| run.place).dedup().take(MOST_KINDS) {
        let row = grid.row(place as usize);
        let count = Some(row.cell(0)).filter(|cell| may_have_a_count && is_digits(cell));
        let race = (
            table.cell(row, Role::Date),
            table.cell(row, Role::Number),
            count,
        );
        entries.push((race, row.cell(sample.index)));
    }
    let races: HashSet<_> = entries.iter().map(|(race, _)| race).collect();
    races.len() > 1 && 3 * races.len() <= 2 * entries.len() && entries.iter().all_unique()
}
