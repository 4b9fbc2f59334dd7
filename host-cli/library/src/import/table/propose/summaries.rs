//! The rows that sum the runs up, whether a label says so or only their figure does.

use itertools::Itertools;

use super::proposer::Proposer;
use crate::import::cell::{self};
use crate::import::grid::{Grid, Row};
use crate::import::options::RowIs;
use crate::import::role::Role;
use crate::import::status;
use crate::import::table::reading::Table;
use crate::message::quoted;
use crate::parse::time::decimals;
use crate::parse::words::{List, Meaning, has_digit, is_letter, may_have_words};
use crate::{Result, error, warning};
/// Only this many summaries are named.
const MOST_WARNINGS: usize = 5;
/// A word on more than one row in this many is a value, whatever else it may mean.
const COMMON: usize = 3;

/// A word such as `Total` or `Best`, in a row with no date or number.
#[derive(Clone, Copy)]
struct SummaryLabel<'g> {
    text: &'g str,
    /// If not, it may be a note on a run.
    is_sure: bool,
}

/// What the times above a row come to.
struct Above {
    count: f64,
    sum: f64,
    best: f64,
    worst: f64,
    /// The last digit that any of them has. A spreadsheet may round a mean to it.
    step: f64,
    are_all_keyed: bool,
}

impl Above {
    const NOTHING: Self = Self {
        count: 0.0,
        sum: 0.0,
        best: f64::INFINITY,
        worst: 0.0,
        step: 1.0,
        are_all_keyed: true,
    };

    fn add(&mut self, seconds: f64, has_key: bool) {
        self.count += 1.0;
        self.sum += seconds;
        self.best = self.best.min(seconds);
        self.worst = self.worst.max(seconds);
        self.are_all_keyed &= has_key;
    }

    fn is_near(&self, seconds: f64, figure: f64) -> bool {
        self.count > 1.0 && (seconds - figure).abs() < 0.999 * self.step
    }

    /// The sum of two is often a slow run, so it counts only where a key is missing too.
    fn has_the_sum(&self, seconds: f64, has_keys: bool) -> bool {
        self.is_near(seconds, self.sum) && (has_keys || self.count > 2.0)
    }

    fn spans(&self, seconds: f64) -> bool {
        (self.best..=self.worst).contains(&seconds)
    }

    /// Whether a time is so short that it may be their spread.
    fn dwarfs(&self, seconds: f64) -> bool {
        self.count > 1.0 && 2.0 * seconds < self.best
    }

    /// Whether a time is their mean, their best or their worst.
    fn is_summed_up_by(&self, seconds: f64) -> bool {
        [self.sum / self.count, self.best, self.worst]
            .into_iter()
            .any(|figure| self.is_near(seconds, figure))
    }
}

impl<'g> Proposer<'g> {
    /// Passes over the rows that say that they are summaries.
    pub(super) fn pass_over_summaries(&mut self) {
        let mut summaries = Vec::new();
        for table in &self.reading.tables {
            let mut labelled = Vec::new();
            for row in self.reading.open_rows(self.grid, table) {
                if let Some(label) = label(self.grid, table, row)
                    && label.is_sure
                {
                    labelled.push((row, label.text));
                }
            }
            let uses = labelled.iter().counts_by(|&(_, text)| text);
            for (row, text) in labelled {
                let is_a_value = uses[text] > COMMON && COMMON * uses[text] > table.rows.len();
                if !is_a_value {
                    summaries.push((row, text));
                }
            }
        }
        for (row, text) in summaries {
            self.pass_over(row, text);
        }
    }

    fn pass_over(&mut self, row: Row, text: &str) {
        self.reading.rows.insert(row.place, RowIs::NoRun);
        if self.reading.warnings.len() < MOST_WARNINGS {
            let warning = warning!("summary-passed-over", text = quoted(text));
            self.reading.warnings.push(warning.at(row.whereabouts()));
        }
    }

    /// A row with no date or number may hold the sum, the mean or the best of those above.
    pub(super) fn find_unlabelled_summaries(&mut self, number: usize) -> Result<()> {
        let grid = self.grid;
        let table = &self.reading.tables[number];
        let rows = self.reading.rows_of(grid, table).collect_vec();
        let is_keyed = rows.iter().map(|&row| table.has_key(row)).collect_vec();
        if !is_keyed.contains(&false) {
            return Ok(());
        }
        let has_keys = is_keyed.contains(&true);
        let last_sure_run = if has_keys {
            is_keyed.iter().rposition(|&has_key| has_key)
        } else {
            rows.iter()
                .rposition(|&row| label(grid, table, row).is_none())
        };

        let times = &table.times[0];
        let mut above = Above::NOTHING;
        let mut summaries = Vec::new();
        let mut doubtful = Vec::new();
        let mut first_question = None;
        for (place, &row) in rows.iter().enumerate() {
            let Some(time) = table.spelled_time(row, times) else {
                continue;
            };
            let seconds = time.seconds();
            above.step = above.step.min(0.1_f64.powi(decimals(time) as i32));
            if is_keyed[place] || self.reading.row_is(row).is_some() {
                above.add(seconds, true);
                continue;
            }
            let shown = row.cell(times.index);
            if above.has_the_sum(seconds, has_keys) {
                summaries.push((row, shown));
                continue;
            }

            let is_at_the_end = last_sure_run.is_none_or(|last| place > last);
            let follows_keyed_rows = has_keys && above.are_all_keyed && is_at_the_end;
            let is_a_statistic = above.is_summed_up_by(seconds);
            let label = if is_at_the_end && above.spans(seconds) {
                new_label(grid, table, row, &rows[..place])
            } else {
                None
            };
            if let Some(text) = label
                && (follows_keyed_rows || is_a_statistic)
            {
                summaries.push((row, text));
            } else if let Some(text) = label.or(stranger(grid, table, row, has_keys)) {
                doubtful.push(row);
                first_question.get_or_insert(error!("run-or-summary", text = quoted(text)));
            } else if follows_keyed_rows && (is_a_statistic || above.dwarfs(seconds)) {
                doubtful.push(row);
                first_question.get_or_insert(error!("run-or-mean", text = quoted(shown)));
            } else {
                above.add(seconds, false);
            }
        }
        for (row, text) in summaries {
            self.pass_over(row, text);
        }
        match first_question {
            Some(question) => {
                Err(self.which_rows(question, &doubtful, &[RowIs::NoRun, RowIs::Run]))
            }
            None => Ok(()),
        }
    }
}

/// The word that may make a summary of a row.
fn label<'g>(grid: &Grid, table: &Table, row: Row<'g>) -> Option<SummaryLabel<'g>> {
    if !row.has(may_have_words) || table.has_key(row) && !leads_with_a_total(table, row) {
        return None;
    }
    row.filled()
        .filter_map(|(column, _)| label_in(grid, table, row, column))
        .max_by_key(|label| label.is_sure)
}

/// A row of totals may add up the runs' numbers too, but has no date.
fn leads_with_a_total(table: &Table, row: Row) -> bool {
    let (column, first) = row.first();
    table.cell(row, Role::Date).is_empty()
        && table.role(column) != Role::Note
        && List::Total.has(first)
}

/// A row's label, unless an `earlier` run has it too. Then a word such as "Best" is a note.
fn new_label<'g>(grid: &Grid, table: &Table, row: Row<'g>, earlier: &[Row]) -> Option<&'g str> {
    const LOOKED_AT: usize = 1000;
    let text = label(grid, table, row)?.text;
    for other in earlier.iter().take(LOOKED_AT) {
        if other.has(|cell| cell == text) {
            return None;
        }
    }
    Some(text)
}

/// One cell as a label, if it is one.
fn label_in<'g>(
    grid: &Grid,
    table: &Table,
    row: Row<'g>,
    column: usize,
) -> Option<SummaryLabel<'g>> {
    let text = row.cell(column);
    if !may_have_words(text) {
        return None;
    }
    if stands_for_a_key(grid, table, row, column) {
        let is_a_label = Meaning::of_words(text).is_any(&cell::LABELS) && !is_a_stand_in(text);
        return is_a_label.then_some(SummaryLabel {
            text,
            is_sure: true,
        });
    }

    let role = table.role(column);
    let remark = if role.is_time() {
        cell::remark(text)
    } else {
        ""
    };
    let list = cell::label(if remark.is_empty() { text } else { remark })?;
    // "Max" may be a person.
    let may_be_a_name = List::GivenName.has(text);
    let is_a_value = role.is_name() && may_be_a_name || matches!(role, Role::Status | Role::Unit);
    // "4:12 PB" is a run.
    let marks_a_run = list == List::Record && !remark.is_empty();
    if is_a_value || marks_a_run || is_in_a_box(table, row, column) {
        return None;
    }
    let is_sure = match list {
        List::Statistic => true,
        List::Record => role.is_name(),
        _ => {
            leads_its_row(table, row, column)
                || role.is_name()
                || role.is_time() && remark.is_empty()
        }
    };
    Some(SummaryLabel {
        text,
        is_sure: is_sure && !may_be_a_name,
    })
}

/// Whether a cell starts its row, before the time and under no usual header.
fn leads_its_row(table: &Table, row: Row, column: usize) -> bool {
    column == row.first_column()
        && column < table.times[0].index
        && !table.headings[column].is_usual()
}

/// Whether a cell is like "unknown" or "yesterday", which people write in place of a date.
fn is_a_stand_in(cell: &str) -> bool {
    Meaning::of_words(cell).is(List::StandIn) || cell::is_relative(cell)
}

/// Whether a cell stands where a date or a number would. In a list, any words before a time do.
fn stands_for_a_key(grid: &Grid, table: &Table, row: Row, column: usize) -> bool {
    let role = table.role(column);
    role.is_key() || grid.is_a_list() && role == Role::Note && column == row.first_column()
}

/// A box of totals beside the table labels its own figures.
pub fn is_in_a_box(table: &Table, row: Row, column: usize) -> bool {
    let is_unheaded = table.header.is_some() && table.headings[column].text.is_empty();
    let is_apart = is_unheaded && column > table.times[0].index && row.cell(column - 1).is_empty();
    let is_a_header_too = cell::label(&table.headings[column].text).is_some();
    has_digit(row.cell(column + 1)) && (is_apart || is_a_header_too)
}

/// An unknown word in place of a row's date or number, or a word such as "goal" after its time.
fn stranger<'g>(grid: &Grid, table: &Table, row: Row<'g>, has_keys: bool) -> Option<&'g str> {
    let expects_a_key = has_keys || grid.is_a_list();
    for (column, text) in row.filled() {
        if !may_have_words(text) && text != "=" {
            continue;
        }
        let is_strange = if table.role(column).is_time() {
            Meaning::of_words(cell::remark(text)).is(List::Statistic)
        } else if leads_its_row(table, row, column) && List::Record.has(text) {
            true
        } else {
            expects_a_key && stands_for_a_key(grid, table, row, column) && is_an_unknown_word(text)
        };
        if is_strange {
            return Some(text);
        }
    }
    None
}

fn is_an_unknown_word(cell: &str) -> bool {
    let is_a_word = cell.starts_with(is_letter) || cell.starts_with(['#', '=']);
    is_a_word && !is_a_stand_in(cell) && !status::is_known(cell)
}
