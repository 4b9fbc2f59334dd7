//! Which rows are runs. The others sum them up, are struck through, or only hold a remark.

use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use super::given::sheet_named;
use super::proposer::Proposer;
use super::sample::Sample;
use super::values::FinishCell;
use crate::import::cell::{self, Kind};
use crate::import::grid::address::{Area, Corner};
use crate::import::grid::cut::Separator;
use crate::import::grid::{Grid, Look, MadeFrom, Row};
use crate::import::options::{ColumnIs, Filter, RowIs, Value};
use crate::import::role::Role;
use crate::import::status;
use crate::import::table::describe::rows_are;
use crate::import::table::reading::Table;
use crate::message::{list, quoted};
use crate::parse::number::is_digits;
use crate::parse::time::decimals;
use crate::parse::words::{List, Meaning, has_digit, is_letter, may_have_words};
use crate::{Answer, Diagnostic, Input, Message, Result, Setting, error, require, say, warning};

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

    /// Whether a time is their mean, their best or their worst.
    fn is_summed_up_by(&self, seconds: f64) -> bool {
        [self.sum / self.count, self.best, self.worst]
            .into_iter()
            .any(|figure| self.is_near(seconds, figure))
    }
}

impl<'g> Proposer<'g> {
    /// Takes what the user says that rows are. A row without a sheet's name is in each sheet that is read.
    pub(super) fn take_given_rows(&mut self) -> Result<()> {
        for given in &self.options.rows {
            let sheets = match &given.sheet {
                Some(name) => vec![sheet_named(self.grid, name, Input::Row)?],
                None => self.sheets_read(),
            };
            for numbers in &given.numbers {
                let (first, last) = (*numbers.start(), *numbers.end());
                let mut exists = false;
                for sheet in &sheets {
                    for place in self.grid.numbered(sheet.clone(), first, last) {
                        self.reading.rows.insert(place, given.are);
                        exists = true;
                    }
                }
                require!(exists, Input::Row, "no-such-row", number = first);
            }
        }
        Ok(())
    }

    /// The places of the rows of each sheet that has a table.
    fn sheets_read(&self) -> Vec<Range<usize>> {
        let tables = self.reading.tables.iter();
        let rows = tables.flat_map(|table| self.grid.rows_at(&table.rows));
        rows.map(Row::sheet_places).dedup().collect()
    }
    /// Passes over the rows that say that they are summaries.
    pub(super) fn pass_over_summaries(&mut self) {
        let mut summaries = Vec::new();
        for table in &self.reading.tables {
            let rows = self
                .grid
                .rows_at(&table.rows)
                .filter(|&row| self.reading.row_is(row).is_none());
            let labelled = rows.filter_map(|row| {
                Some((
                    row,
                    label(self.grid, table, row)
                        .filter(|label| label.is_sure)?
                        .text,
                ))
            });
            let labelled = labelled.collect_vec();
            let uses = labelled.iter().counts_by(|(_, text)| *text);
            let is_a_value = |text| uses[text] > COMMON && COMMON * uses[text] > table.rows.len();
            summaries.extend(labelled.iter().filter(|(_, text)| !is_a_value(text)));
        }
        for (row, text) in summaries {
            self.pass_over(row, text);
        }
    }

    fn pass_over(&mut self, row: Row, text: &str) {
        self.reading.rows.insert(row.place, RowIs::NoRun);
        if self.reading.warnings.len() < MOST_WARNINGS {
            self.reading
                .warnings
                .push(warning!("summary-passed-over", text = quoted(text)).at(row.whereabouts()));
        }
    }

    pub(super) fn settle_doubtful_rows(&mut self) -> Result<()> {
        for number in 0..self.reading.tables.len() {
            let table = &self.reading.tables[number];
            self.check_widths(table, number)?;
            self.ask_about(
                table,
                |row| is_out_of_place(table, row),
                |text| error!("time-out-of-place", text),
            )?;
            let is_left =
                |&row: &Row| !is_only_a_remark(table, row) || self.reading.row_is(row).is_some();
            let rows = self
                .grid
                .rows_at(&table.rows)
                .filter(is_left)
                .map(|row| row.place as u32)
                .collect();
            self.reading.tables[number].rows = Rc::new(rows);

            let table = &self.reading.tables[number];
            let with_look = |row: Row<'g>, look| {
                let column = table
                    .clocks()
                    .find(|column| row.look(column.index) == look)?;
                Some(row.cell(column.index))
            };
            self.ask_about(
                table,
                |row| with_look(row, Look::Struck),
                |text| error!("struck-row", text),
            )?;
            self.ask_about(
                table,
                |row| with_look(row, Look::SumsUp),
                |text| error!("formula-sums-up", text),
            )?;
            self.find_unlabelled_summaries(number)?;
        }
        Ok(())
    }

    /// Asks about the rows that have a doubtful cell, unless the user has said what they are.
    fn ask_about(
        &self,
        table: &Table,
        doubt: impl Fn(Row<'g>) -> Option<&'g str>,
        question: impl Fn(Message) -> Diagnostic,
    ) -> Result<()> {
        let open = self
            .grid
            .rows_at(&table.rows)
            .filter(|&row| self.reading.row_is(row).is_none());
        let doubtful = open
            .filter_map(|row| Some((row, doubt(row)?)))
            .collect_vec();
        let Some(&(first, text)) = doubtful.first() else {
            return Ok(());
        };
        let kinds: &[_] = match table.is_timed(first) {
            true => &[RowIs::NoRun, RowIs::Run, RowIs::Failed],
            false => &[RowIs::NoRun, RowIs::Reset, RowIs::Failed],
        };
        Err(self.which_rows(
            question(quoted(text)),
            &doubtful.iter().map(|doubt| doubt.0).collect_vec(),
            kinds,
        ))
    }

    /// Adds the answers that say what the first of these rows is, or what all of them are.
    pub(super) fn which_rows(
        &self,
        question: Diagnostic,
        rows: &[Row],
        kinds: &[RowIs],
    ) -> Diagnostic {
        let answer = |rows: &[Row], are: RowIs| {
            let count = rows.len();
            let numbers = list(rows.iter().map(|row| row.position().number));
            let label = match are {
                RowIs::Run => say!("answer-rows-run", count, numbers),
                RowIs::Failed => say!("answer-rows-failed", count, numbers),
                RowIs::Reset => say!("answer-rows-reset", count, numbers),
                RowIs::NoRun => say!("answer-rows-no-run", count, numbers),
            };
            let options = rows_are(self.grid, rows.iter().copied(), are);
            Answer {
                label,
                settings: options
                    .into_iter()
                    .map(|own| Setting::new(Input::Row, own))
                    .collect(),
            }
        };
        let mut answers = kinds.iter().map(|&are| answer(rows, are)).collect_vec();
        if rows.len() > 1 {
            answers.extend(kinds.iter().map(|&are| answer(&rows[..1], are)));
        }
        question
            .at(rows[0].whereabouts())
            .asking(answers)
            .pointing_at(Some(rows[0].place), None)
    }

    /// In `1,4:31,20` under `Run,Time`, the last cell may be the decimals of the time.
    fn check_widths(&self, table: &Table, number: usize) -> Result<()> {
        let (Some(header), [time]) = (table.header, &table.times[..]) else {
            return Ok(());
        };
        let width = self.grid.row(header).width();
        if self.grid.made_from != MadeFrom::Separated(Separator::Mark(','))
            || self.studies[number].given.role(width).is_some()
        {
            return Ok(());
        }
        let is_cut = |row: &Row| {
            let (whole, decimals) = (row.cell(time.index), row.cell(time.index + 1));
            !row.cell(width).is_empty()
                && has_digit(whole)
                && !whole.contains('.')
                && is_digits(decimals)
                && decimals.len() <= 3
        };
        let Some(row) = self.reading.rows_of(self.grid, table).find(is_cut) else {
            return Ok(());
        };
        let (whole, decimals) = (row.cell(time.index), row.cell(time.index + 1));
        let role = ColumnIs {
            column: table.name(width),
            role: Role::Ignored,
            unit: None,
        };
        let answer = Answer::new(
            say!("answer-extra-cell", time = quoted(whole)),
            Input::Role,
            role,
        );
        let question = error!(
            "comma-in-a-number",
            text = quoted(&format!("{whole},{decimals}"))
        );
        Err(question
            .at(row.whereabouts())
            .asking(vec![answer])
            .pointing_at(Some(row.place), Some(time.index)))
    }

    /// A row with no date or number may hold the sum, the mean or the best of those above.
    fn find_unlabelled_summaries(&mut self, number: usize) -> Result<()> {
        let (grid, table) = (self.grid, &self.reading.tables[number]);
        let rows = self.reading.rows_of(grid, table).collect_vec();
        let have_keys = rows.iter().map(|&row| table.has_key(row)).collect_vec();
        if !have_keys.contains(&false) {
            return Ok(());
        }
        let has_keys = have_keys.contains(&true);
        let is_surely_a_run = |place: usize| {
            if has_keys {
                have_keys[place]
            } else {
                label(grid, table, rows[place]).is_none()
            }
        };
        let last_run = (0..rows.len()).rfind(|&place| is_surely_a_run(place));

        let mut above = Above::NOTHING;
        let mut summaries = Vec::new();
        let mut doubtful = Vec::new();
        for (place, &row) in rows.iter().enumerate() {
            let Some(time) = table
                .spelled(row, &table.times[0])
                .ok()
                .and_then(|run| run.time())
            else {
                continue;
            };
            let seconds = time.seconds();
            above.step = above.step.min(0.1_f64.powi(decimals(time) as i32));
            if have_keys[place] || self.reading.row_is(row).is_some() {
                above.add(seconds, true);
                continue;
            }
            let is_last = Some(place) > last_run;
            let is_among_them = is_last && (above.best..=above.worst).contains(&seconds);
            let label = is_among_them.then(|| label(grid, table, row)).flatten();
            let label = label.filter(|label| !is_said_of_a_run(label.text, &rows[..place]));
            let is_tiny = above.count > 1.0 && 2.0 * seconds < above.best;
            let follows_keyed_rows = has_keys && above.are_all_keyed && is_last;
            let shown = row.cell(table.times[0].index);

            if above.is_near(seconds, above.sum) && (has_keys || above.count > 2.0) {
                summaries.push((row, shown));
            } else if let Some(label) =
                label.filter(|_| follows_keyed_rows || above.is_summed_up_by(seconds))
            {
                summaries.push((row, label.text));
            } else if let Some(text) = label
                .map(|label| label.text)
                .or(stranger(grid, table, row, has_keys))
            {
                doubtful.push((row, error!("run-or-summary", text = quoted(text))));
            } else if follows_keyed_rows && (is_tiny || above.is_summed_up_by(seconds)) {
                doubtful.push((row, error!("run-or-mean", text = quoted(shown))));
            } else {
                above.add(seconds, false);
            }
        }
        for (row, text) in summaries {
            self.pass_over(row, text);
        }
        let rows = doubtful.iter().map(|doubt| doubt.0).collect_vec();
        match doubtful.into_iter().next() {
            Some((_, question)) => {
                Err(self.which_rows(question, &rows, &[RowIs::NoRun, RowIs::Run]))
            }
            None => Ok(()),
        }
    }

    /// Asks whether the rows are the splits of one run: each has a label of its own, and they only grow or have a total.
    pub(super) fn settle_splits(&self, finishes: &[FinishCell]) -> Result<()> {
        let (Ok((table, study)), [first, .., last]) = (self.tables().exactly_one(), finishes)
        else {
            return Ok(());
        };
        if self.is_field || table.times.len() > 1 || self.wanted.takes_the_rest() {
            return Ok(());
        }
        let only_grows = finishes.is_sorted_by(|one, next| one.time < next.time);
        let grows =
            finishes.len() > 2 && only_grows && last.time.seconds() > 2.0 * first.time.seconds();
        let total = self
            .reading
            .rows
            .keys()
            .map(|&place| self.grid.row(place))
            .find(|row| row.has(|cell| List::Total.has(cell)));
        let main = table.times[0].index;
        let holds_labels = |sample: &&Sample| {
            let is_open = !table.filters.contains_key(&sample.index)
                && study.given.role(sample.index).is_none();
            let is_likely = sample.heading.is(List::Segment) && !sample.heading.is(List::Lap)
                || (grows || total.is_some()) && !table.has(Role::Date) && sample.index < main;
            let is_a_label = |kind| {
                matches!(kind, Kind::Words | Kind::Figures)
                    || kind == Kind::Whole && !sample.heading.text.is_empty()
            };
            let are_labels =
                sample.count(is_a_label) == sample.cells.len() && !sample.has_repeats();
            is_open
                && is_likely
                && are_labels
                && !sample.heading.is_usual()
                && !sample.heading.is(List::Lap)
        };
        let Some(labels) = study.samples.iter().find(holds_labels) else {
            return Ok(());
        };

        let mut answers = Vec::new();
        let end = total.or(only_grows.then(|| self.grid.row(last.place as usize)));
        if let Some(row) = end.filter(|row| has_digit(row.cell(main))) {
            let corner = Corner {
                column: main,
                row: Some(row.position().number),
            };
            let sheet = self
                .grid
                .has_several_sheets()
                .then(|| row.sheet_name().into());
            let label = say!("answer-one-run", time = quoted(row.cell(main)));
            answers.push(Answer::new(
                label,
                Input::Cells,
                Area {
                    sheet,
                    from: corner,
                    to: corner,
                },
            ));
        }
        let every = Filter {
            column: table.name(labels.index),
            value: Value::Every,
        };
        answers.push(Answer::new(say!("answer-whole-runs"), Input::Where, every));
        let question = error!("rows-are-splits", column = table.title(labels.index));
        Err(question
            .asking(answers)
            .pointing_at(None, Some(labels.index)))
    }
}

/// The word that may make a summary of a row.
fn label<'g>(grid: &Grid, table: &Table, row: Row<'g>) -> Option<SummaryLabel<'g>> {
    if !row.has(may_have_words) {
        return None;
    }
    // A row of totals may add up the runs' numbers too, but has no date.
    let (column, first) = row.first();
    let leads_with_a_total = || {
        List::Total.has(first)
            && table.role(column) != Role::Note
            && table.cell(row, Role::Date).is_empty()
    };
    if table.has_key(row) && !leads_with_a_total() {
        return None;
    }
    let labels = row
        .filled()
        .filter_map(|(column, cell)| label_in(grid, table, row, column, cell));
    labels.max_by_key(|label| label.is_sure)
}

fn label_in<'g>(
    grid: &Grid,
    table: &Table,
    row: Row<'g>,
    column: usize,
    cell: &'g str,
) -> Option<SummaryLabel<'g>> {
    if !may_have_words(cell) {
        return None;
    }
    let role = table.role(column);
    let labelled = |is_sure| {
        Some(SummaryLabel {
            text: cell,
            is_sure,
        })
    };
    if stands_for_a_key(grid, table, row, column) {
        let is_a_stand_in = Meaning::of_words(cell).is(List::StandIn) || cell::is_relative(cell);
        return labelled(true)
            .filter(|_| Meaning::of_words(cell).is_any(&cell::LABELS) && !is_a_stand_in);
    }
    let remark = if role.is_time() {
        cell::split(cell).1
    } else {
        ""
    };
    let list = cell::label(if remark.is_empty() { cell } else { remark })?;
    let is_a_name = role.is_name() && List::GivenName.has(cell);
    if is_a_name || matches!(role, Role::Status | Role::Unit) || is_in_a_box(table, row, column) {
        return None;
    }
    let leads = column < table.times[0].index
        && column == row.first_column()
        && !table.headings[column].is_usual();
    match list {
        List::Record if !remark.is_empty() => None,
        _ if List::GivenName.has(cell) => labelled(false),
        List::Statistic => labelled(true),
        List::Record => labelled(role.is_name()),
        _ => labelled(leads || role.is_name() || role.is_time() && remark.is_empty()),
    }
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

/// "Best" is a note if an earlier run has it too.
fn is_said_of_a_run(text: &str, earlier: &[Row]) -> bool {
    const LOOKED_AT: usize = 1000;
    earlier
        .iter()
        .take(LOOKED_AT)
        .any(|row| row.has(|cell| cell == text))
}

/// An unknown word in place of a row's date or number, or a word such as "goal" after its time.
fn stranger<'g>(grid: &Grid, table: &Table, row: Row<'g>, has_keys: bool) -> Option<&'g str> {
    let is_strange = |&(column, cell): &(usize, &str)| {
        if table.role(column).is_time() {
            return Meaning::of_words(cell::split(cell).1).is(List::Statistic);
        }
        if column != row.first_column() && !stands_for_a_key(grid, table, row, column) {
            return false;
        }
        let is_a_word = cell.starts_with(is_letter) || cell.starts_with(['#', '=']);
        let is_known = Meaning::of_words(cell).is(List::StandIn)
            || cell::is_relative(cell)
            || status::is_known(cell);
        let is_a_record = column == row.first_column()
            && column < table.times[0].index
            && !table.headings[column].is_usual()
            && List::Record.has(cell);
        is_a_record
            || is_a_word
                && !is_known
                && stands_for_a_key(grid, table, row, column)
                && (has_keys || grid.is_a_list())
    };
    row.filled()
        .filter(|&(_, cell)| may_have_words(cell) || cell == "=")
        .find(is_strange)
        .map(|(_, cell)| cell)
}

/// The time of a row that has slipped into a column of words.
fn is_out_of_place<'g>(table: &Table, row: Row<'g>) -> Option<&'g str> {
    if table
        .clocks()
        .any(|column| !row.cell(column.index).is_empty())
    {
        return None;
    }
    let holds_words = |column: usize| {
        matches!(table.role(column), Role::Note | Role::Number | Role::Date)
            && table.headings[column].is_usual()
    };
    let is_a_time = |cell: &str| cell::has_colon(cell) && cell::is_time(cell);
    row.filled()
        .find(|&(column, cell)| is_a_time(cell) && holds_words(column))
        .map(|(_, cell)| cell)
}

/// Whether a row without a time is not even a reset: a name by itself, a spare row of boxes that are not
/// ticked, or a remark among numbered rows.
fn is_only_a_remark(table: &Table, row: Row) -> bool {
    if table
        .clocks()
        .any(|column| !row.cell(column.index).is_empty())
        || !table.cell(row, Role::Best).is_empty()
    {
        return false;
    }
    let has_keys = table.has(Role::Date) || table.has(Role::Number);
    let is_spare = has_keys && !row.has(|cell| !cell.eq_ignore_ascii_case("false"));
    let is_a_name =
        !table.has_only_bests && row.is_lone() && table.role(row.first_column()).is_name();
    let is_judged = table
        .others
        .iter()
        .any(|column| column.role.judges() && status::may_end(row.cell(column.index)));
    is_spare || is_a_name || table.has(Role::Number) && !table.has_key(row) && !is_judged
}
