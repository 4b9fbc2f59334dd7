//! Excel's .xlsx and .xls.

use std::collections::HashMap;
use std::io::Cursor;
use std::panic::catch_unwind;

use calamine::{
    Data, DataRef, Dimensions, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
};

use super::formats::{self, Style};
use super::old_styles::OldStyles;
use super::rows::{Rows, Shown, Span};
use super::{Bytes, damaged};
use crate::import::cell::with_hours;
use crate::import::grid::{Grid, Look, MadeFrom};
use crate::parse::time;
use crate::parse::words::clipped;
use crate::{Result, error};

/// An .xls is held whole, with every empty cell between the filled ones.
const MAX_SPANNED_CELLS: usize = 2_000_000;
/// A number up to this, in a format with a date, is still a duration.
const LONGEST_DURATION_DAYS: f64 = 31.0;

/// A row and a column, from 0.
type RowAndColumn = (u32, u32);

/// What a sheet has beside its cells' values.
#[derive(Default)]
struct Extras {
    spans: HashMap<RowAndColumn, Span>,
    /// The formulas that sum up their column, or have no value.
    formulas: HashMap<RowAndColumn, Shown>,
}

impl Extras {
    fn new(merged: Vec<Dimensions>) -> Self {
        let span = |Dimensions { start, end }| {
            let down = end.0.saturating_sub(start.0) as usize;
            let right = end.1.saturating_sub(start.1) as usize;
            (start, Span { down, right })
        };
        Self {
            spans: merged.into_iter().map(span).collect(),
            ..Self::default()
        }
    }

    fn add_formula(&mut self, position: RowAndColumn, formula: &str, has_value: bool) {
        let look = if formats::sums_up(formula, position.1 as usize) {
            Look::SumsUp
        } else if !has_value {
            Look::Unsolved
        } else {
            return;
        };
        let text = if has_value {
            String::new()
        } else {
            format!("={}", clipped(formula))
        };
        self.formulas.insert(position, Shown { text, look });
    }

    fn add_cell(
        &mut self,
        rows: &mut Rows,
        position: RowAndColumn,
        value: &Data,
        style: &Style,
    ) -> Result<()> {
        let mut cell = shown(value, style);
        if let Some(formula) = self.formulas.remove(&position) {
            cell.look = formula.look;
            cell.text += &formula.text;
        }
        if style.is_struck && matches!(cell.look, Look::Plain | Look::SumsUp) {
            cell.look = Look::Struck;
        }
        let span = self.spans.get(&position).copied().unwrap_or_default();
        rows.add(position.0 as usize, position.1 as usize, cell, span)
    }
}

pub fn xlsx(bytes: &[u8]) -> Result<Grid> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut grid = Grid::new(MadeFrom::Workbook);
    let plain = Style::new("", false);
    let mut styles = Vec::new();
    for name in visible(&workbook) {
        let mut extras = Extras::new(workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?);
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell_with_formula().map_err(damaged)? {
            if let Some(formula) = &cell.formula {
                extras.add_formula(cell.pos, formula, cell.value != DataRef::Empty);
            }
        }
        drop(reader);

        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        if styles.is_empty() {
            styles.extend(reader.styles().iter().map(style_of));
        }
        let mut rows = Rows::new(&mut grid, &name)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let value = cell.get_value().clone().into();
            extras.add_cell(
                &mut rows,
                cell.get_position(),
                &value,
                styles.get(style).unwrap_or(&plain),
            )?;
        }
        rows.finish()?;
    }
    Ok(grid)
}

fn style_of(style: &calamine::Style) -> Style {
    let code = style
        .number_format
        .as_ref()
        .map_or("", |format| &format.format_code);
    Style::new(
        code,
        style
            .font
            .as_ref()
            .is_some_and(calamine::Font::has_strikethrough),
    )
}

pub fn xls(bytes: &[u8]) -> Result<Grid> {
    let open = || {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_SPANNED_CELLS;
        Xls::new_with_options(Cursor::new(bytes), options)
    };
    // calamine 0.41 panics on some records that are cut short.
    let mut workbook = match catch_unwind(open).map_err(|_| error!("workbook-damaged"))? {
        Ok(workbook) => workbook,
        Err(XlsError::CellLimitExceeded { .. }) => {
            return Err(error!("workbook-too-wide", limit = MAX_SPANNED_CELLS));
        }
        Err(_) => return Err(error!("not-a-workbook")),
    };
    let styles = OldStyles::read(bytes);
    let mut grid = Grid::new(MadeFrom::Workbook);
    for name in visible(&workbook) {
        let sheet = workbook
            .sheet_names()
            .iter()
            .position(|own| *own == name)
            .unwrap_or(0);
        let mut extras = Extras::new(workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?);
        let formulas = workbook.worksheet_formula(&name).map_err(damaged)?;
        for (position, formula) in positioned(&formulas) {
            extras.add_formula(position, formula, true);
        }
        let values = workbook.worksheet_range(&name).map_err(damaged)?;
        let mut rows = Rows::new(&mut grid, &name)?;
        for (position, value) in positioned(&values) {
            extras.add_cell(&mut rows, position, value, styles.of(sheet, position))?;
        }
        rows.finish()?;
    }
    Ok(grid)
}

fn positioned<T: calamine::CellType>(
    range: &calamine::Range<T>,
) -> impl Iterator<Item = (RowAndColumn, &T)> {
    let (top, left) = range.start().unwrap_or_default();
    range
        .used_cells()
        .map(move |(row, column, cell)| ((top + row as u32, left + column as u32), cell))
}

fn visible<'a>(workbook: &impl Reader<Bytes<'a>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    let shown = sheets.filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    shown.map(|sheet| sheet.name.clone()).collect()
}

fn shown(value: &Data, style: &Style) -> Shown {
    let text = match value {
        Data::Float(number) => style.number(*number),
        Data::Int(number) => style.number(*number as f64),
        Data::DateTime(value)
            if value.is_duration()
                || !style.dial.counts_on
                || value.as_f64() <= LONGEST_DURATION_DAYS =>
        {
            return style.dial.show(value.as_f64());
        }
        Data::DateTime(value) => match value.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, 0) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, milli) => {
                let clock = format!("{hour}:{minute:02}:{second:02}.{milli:03}");
                format!(
                    "{year}-{month:02}-{day:02} {}",
                    clock.trim_end_matches(".000")
                )
            }
        },
        Data::DurationIso(text) => {
            time::time(text).map_or(text.clone(), |time| with_hours(time.seconds()))
        }
        Data::DateTimeIso(text) => text.trim_end_matches("T00:00:00").into(),
        other => other.to_string(),
    };
    Shown {
        text,
        look: Look::Plain,
    }
}
