//! Which rows are runs. The others are struck through, have slipped, or only hold a remark.

use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use super::answers::giving_role;
use super::given::sheet_named;
use super::proposer::Proposer;
use crate::import::cell::{self};
use crate::import::grid::cut::Separator;
use crate::import::grid::{Look, MadeFrom, Row};
use crate::import::options::RowIs;
use crate::import::role::Role;
use crate::import::status;
use crate::import::table::reading::Table;
use crate::message::quoted;
use crate::parse::number::is_digits;
use crate::parse::words::has_digit;
use crate::{Diagnostic, Input, Message, Result, error, require, say};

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

    pub(super) fn settle_doubtful_rows(&mut self) -> Result<()> {
        for number in 0..self.reading.tables.len() {
            self.check_widths(number)?;
            self.ask_about(number, time_out_of_place, |text| {
                error!("time-out-of-place", text)
            })?;
            self.drop_remarks(number);
            self.ask_about(number, struck_time, |text| error!("struck-row", text))?;
            self.ask_about(number, summing_formula, |text| {
                error!("formula-sums-up", text)
            })?;
            self.find_unlabelled_summaries(number)?;
        }
        Ok(())
    }

    fn drop_remarks(&mut self, number: usize) {
        let table = &self.reading.tables[number];
        let mut kept = Vec::with_capacity(table.rows.len());
        for row in self.grid.rows_at(&table.rows) {
            if !is_only_a_remark(table, row) || self.reading.row_is(row).is_some() {
                kept.push(row.place as u32);
            }
        }
        self.reading.tables[number].rows = Rc::new(kept);
    }

    /// Asks about the rows that have a doubtful cell, unless the user has said what they are.
    fn ask_about(
        &self,
        number: usize,
        doubtful_cell: fn(&Table, Row<'g>) -> Option<&'g str>,
        question: fn(Message) -> Diagnostic,
    ) -> Result<()> {
        let table = &self.reading.tables[number];
        let mut rows = Vec::new();
        let mut first_cell = None;
        for row in self.reading.open_rows(self.grid, table) {
            if let Some(cell) = doubtful_cell(table, row) {
                rows.push(row);
                first_cell.get_or_insert(cell);
            }
        }
        let Some(text) = first_cell else {
            return Ok(());
        };
        let as_it_stands = if table.is_timed(rows[0]) {
            RowIs::Run
        } else {
            RowIs::Reset
        };
        let kinds = [RowIs::NoRun, as_it_stands, RowIs::Failed];
        Err(self.which_rows(question(quoted(text)), &rows, &kinds))
    }

    /// In `1,4:31,20` under `Run,Time`, the last cell may be the decimals of the time.
    fn check_widths(&self, number: usize) -> Result<()> {
        let table = &self.reading.tables[number];
        let (Some(header), [time]) = (table.header, &table.times[..]) else {
            return Ok(());
        };
        let extra = self.grid.row(header).width();
        let has_commas = self.grid.made_from == MadeFrom::Separated(Separator::Mark(','));
        if !has_commas || self.studies[number].given.role(extra).is_some() {
            return Ok(());
        }
        for row in self.reading.rows_of(self.grid, table) {
            let whole = row.cell(time.index);
            let decimals = row.cell(time.index + 1);
            if row.cell(extra).is_empty() || !may_be_one_number(whole, decimals) {
                continue;
            }
            let label = say!("answer-extra-cell", time = quoted(whole));
            let text = quoted(&format!("{whole},{decimals}"));
            return Err(error!("comma-in-a-number", text)
                .at(row.whereabouts())
                .asking(vec![giving_role(label, table, extra, Role::Ignored)])
                .pointing_at(Some(row.place), Some(time.index)));
        }
        Ok(())
    }
}

fn may_be_one_number(whole: &str, decimals: &str) -> bool {
    const MOST_DECIMALS: usize = 3;
    has_digit(whole)
        && !whole.contains('.')
        && is_digits(decimals)
        && decimals.len() <= MOST_DECIMALS
}

fn struck_time<'g>(table: &Table, row: Row<'g>) -> Option<&'g str> {
    time_with_look(table, row, Look::Struck)
}

fn summing_formula<'g>(table: &Table, row: Row<'g>) -> Option<&'g str> {
    time_with_look(table, row, Look::SumsUp)
}

fn time_with_look<'g>(table: &Table, row: Row<'g>, look: Look) -> Option<&'g str> {
    let column = table
        .clocks()
        .find(|column| row.look(column.index) == look)?;
    Some(row.cell(column.index))
}

/// The time of a row that has slipped into a column of words.
fn time_out_of_place<'g>(table: &Table, row: Row<'g>) -> Option<&'g str> {
    if table.fills_a_clock(row) {
        return None;
    }
    for (column, text) in row.filled() {
        let is_for_words = matches!(table.role(column), Role::Note | Role::Number | Role::Date);
        if is_for_words
            && cell::has_colon(text)
            && cell::is_time(text)
            && table.headings[column].is_usual()
        {
            return Some(text);
        }
    }
    None
}

/// Whether a row without a time is not even a reset: a name by itself, a spare row of boxes that are not
/// ticked, or a remark among numbered rows.
fn is_only_a_remark(table: &Table, row: Row) -> bool {
    if table.fills_a_clock(row) || !table.cell(row, Role::Best).is_empty() {
        return false;
    }
    let is_spare = table.has_key_column() && !row.has(|cell| !cell.eq_ignore_ascii_case("false"));
    let is_a_name =
        !table.has_only_bests && row.is_lone() && table.role(row.first_column()).is_name();
    let is_judged = table
        .others
        .iter()
        .any(|column| column.role.judges() && status::may_end(row.cell(column.index)));
    is_spare || is_a_name || table.has(Role::Number) && !table.has_key(row) && !is_judged
}
