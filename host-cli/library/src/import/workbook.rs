//! Excel's .xlsx and .xls, and OpenDocument's .ods. Each sheet becomes a grid, by its cells' own types.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use quick_xml::events::Event;
use zip::ZipArchive;

use super::MAX_FILE_BYTES;
use super::table::grid::{Grid, MAX_COLUMNS, Source};
use crate::parse::time::{self, MILLISECOND};
use crate::{Diagnostic, Result, error, require};

const MAX_UNPACKED_MIB: u64 = 64;
/// An .xls or .ods is held whole, with every empty cell between the filled ones.
const MAX_SPANNED_CELLS: usize = 2_000_000;
/// A spreadsheet's number for a day in 1927. A smaller one that is shown as a date is a duration.
const FIRST_DATE: f64 = 10_000.0;

type Bytes<'a> = Cursor<&'a [u8]>;

/// The sheets that are not hidden, or nothing if the bytes are no archive of any kind.
pub fn sheets(bytes: &[u8]) -> Result<Option<Vec<Grid>>> {
    let is_old = bytes.starts_with(b"\xd0\xcf\x11\xe0");
    if !is_old && !bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    require!(
        bytes.len() <= MAX_FILE_BYTES,
        "file-too-large",
        limit = MAX_FILE_BYTES >> 20
    );
    let bytes = Cursor::new(bytes);
    if is_old {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_SPANNED_CELLS;
        return match Xls::new_with_options(bytes, options) {
            Ok(workbook) => held_whole(workbook).map(Some),
            Err(XlsError::CellLimitExceeded { .. }) => {
                Err(error!("workbook-too-wide", limit = MAX_SPANNED_CELLS))
            }
            Err(_) => Err(error!("not-a-workbook")),
        };
    }
    let mut archive = ZipArchive::new(bytes.clone()).map_err(damaged)?;
    let mut kind = String::new();
    archive
        .by_name("mimetype")
        .map(|part| part.take(100).read_to_string(&mut kind))
        .ok();
    let is_excel = archive.index_for_name("xl/workbook.xml").is_some();
    let is_document =
        archive.index_for_name("word/document.xml").is_some() || kind.ends_with(".text");
    require!(!is_document, "a-document");
    require!(is_excel || kind.contains("spreadsheet"), "an-archive");
    check_unpacked_size(&mut archive)?;
    if is_excel {
        return streamed(Xlsx::new(bytes).map_err(damaged)?).map(Some);
    }
    check_repeats(archive.by_name("content.xml").map_err(damaged)?)?;
    held_whole(Ods::new(bytes).map_err(damaged)?).map(Some)
}

fn damaged<E>(_: E) -> Diagnostic {
    error!("workbook-damaged")
}

/// The sizes that an archive declares need not be true, so each part is unpacked and counted.
fn check_unpacked_size(archive: &mut ZipArchive<Bytes>) -> Result<()> {
    let mut room = MAX_UNPACKED_MIB << 20;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(damaged)?;
        require!(
            part.size() <= room,
            "workbook-too-large",
            limit = MAX_UNPACKED_MIB
        );
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room
            .checked_sub(size)
            .ok_or(error!("workbook-too-large", limit = MAX_UNPACKED_MIB))?;
    }
    Ok(())
}

/// An .ods can repeat a row or a cell a million times in a few bytes.
fn check_repeats(content: impl Read) -> Result<()> {
    let (mut reader, mut buffer) = (
        quick_xml::Reader::from_reader(BufReader::new(content)),
        Vec::new(),
    );
    reader.config_mut().expand_empty_elements = true;
    // These are the current row and column, and the last of each that has a filled cell.
    let (mut rows, mut columns, mut height, mut width) = (0_u64, 0_u64, 0_u64, 0_u64);
    let (mut earlier_cells, mut text_bytes, mut repeats) = (0_u64, 0_u64, [1_u64; 2]);
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer).map_err(damaged)?;
        let (mut is_filled, length) = (false, event.len() as u64);
        match &event {
            Event::Eof => return Ok(()),
            Event::Start(tag) => {
                let attribute = |name: &str| tag.try_get_attribute(name).ok().flatten();
                let count = |name| {
                    attribute(name)
                        .and_then(|count| count.value.parse::<u32>().ok())
                        .map_or(1, u64::from)
                };
                match tag.local_name().into_inner() {
                    "table" => {
                        (earlier_cells, rows, height, width) =
                            (earlier_cells + height * width, 0, 0, 0)
                    }
                    "table-row" => {
                        (repeats, rows, columns) = (
                            [count("table:number-rows-repeated"), 1],
                            rows + count("table:number-rows-repeated"),
                            0,
                        )
                    }
                    "table-cell" | "covered-table-cell" => {
                        repeats[1] = count("table:number-columns-repeated");
                        columns += repeats[1];
                        is_filled = tag.contains("value") || tag.contains("formula");
                    }
                    "s" => {
                        text_bytes = text_bytes
                            .saturating_add(count("text:c").saturating_mul(repeats[0] * repeats[1]))
                    }
                    _ => {}
                }
            }
            Event::Text(text) => is_filled = !text.trim().is_empty(),
            _ => {}
        }
        if is_filled {
            (height, width) = (rows, width.max(columns));
            text_bytes = text_bytes.saturating_add(length.saturating_mul(repeats[0] * repeats[1]));
        }
        require!(
            height.saturating_mul(width).saturating_add(earlier_cells) <= MAX_SPANNED_CELLS as u64,
            "workbook-too-wide",
            limit = MAX_SPANNED_CELLS
        );
        require!(
            text_bytes <= MAX_UNPACKED_MIB << 20,
            "workbook-too-large",
            limit = MAX_UNPACKED_MIB
        );
    }
}

fn visible<'a>(workbook: &impl Reader<Bytes<'a>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    let sheets = sheets.filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    sheets.map(|sheet| sheet.name.clone()).collect()
}

fn held_whole<'a>(mut workbook: impl Reader<Bytes<'a>>) -> Result<Vec<Grid>> {
    let mut sheets = Sheets::default();
    for name in visible(&workbook) {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let cells = range
            .used_cells()
            .map(|(row, column, cell)| Ok(((top + row as u32, left + column as u32), text(cell))));
        sheets.add(name, cells)?;
    }
    Ok(sheets.grids)
}

fn streamed(mut workbook: Xlsx<Bytes>) -> Result<Vec<Grid>> {
    let mut sheets = Sheets::default();
    for name in visible(&workbook) {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let cells = std::iter::from_fn(|| reader.next_cell().map_err(damaged).transpose());
        let cells = cells.map(|cell| {
            cell.map(|cell| (cell.get_position(), text(&cell.get_value().clone().into())))
        });
        sheets.add(name, cells)?;
    }
    Ok(sheets.grids)
}

#[derive(Default)]
struct Sheets {
    grids: Vec<Grid>,
}

impl Sheets {
    /// The cells come row by row, each after its row and column.
    fn add(
        &mut self,
        name: String,
        cells: impl Iterator<Item = Result<((u32, u32), String)>>,
    ) -> Result<()> {
        const MAX_SHEETS: usize = 1000;
        require!(
            self.grids.len() < MAX_SHEETS,
            "too-many-sheets",
            limit = MAX_SHEETS
        );
        let (mut grid, mut line, mut row) = (Grid::new(Source::Workbook), 0, Vec::new());
        (grid.name, grid.tally) = (
            name,
            self.grids.last().map(|last| last.tally).unwrap_or_default(),
        );
        for cell in cells.filter(|cell| !cell.as_ref().is_ok_and(|(_, text)| text.is_empty())) {
            let ((own_row, column), text) = cell?;
            if own_row as usize + 1 != line {
                grid.push(line, &std::mem::take(&mut row))?;
                line = own_row as usize + 1;
            }
            require!(
                (column as usize) < MAX_COLUMNS,
                "too-many-columns",
                line,
                limit = MAX_COLUMNS
            );
            row.resize(row.len().max(column as usize + 1), String::new());
            row[column as usize] = text;
        }
        grid.push(line, &row)?;
        self.grids.push(grid);
        Ok(())
    }
}

/// A cell, spelled so that it can be read only as its own type.
fn text(cell: &Data) -> String {
    let duration = |millis: u64| {
        let (seconds, decimals) = (millis / 1000, format!(".{:03}", millis % 1000));
        format!(
            "{}:{:02}:{:02}{}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60,
            decimals.trim_end_matches(['0']).trim_end_matches('.')
        )
    };
    match cell {
        // A formula's result may be a little off in its last digits.
        Data::Float(number) => format!("{number:.10}")
            .trim_end_matches('0')
            .trim_end_matches('.')
            .into(),
        Data::DateTime(value) if value.as_f64() < 0.0 => value.as_f64().to_string(),
        Data::DateTime(value) if value.is_duration() || value.as_f64() < FIRST_DATE => {
            duration((value.as_f64() * 86_400_000.0).round() as u64)
        }
        Data::DateTime(value) => match value.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, 0) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, milli) => {
                format!("{year}-{month:02}-{day:02} {hour}:{minute:02}:{second:02}.{milli:03}")
            }
        },
        Data::DurationIso(text) => time::time(text).map_or(text.clone(), |time| {
            duration((time.nanos() + MILLISECOND / 2) / MILLISECOND)
        }),
        Data::DateTimeIso(text) => text.trim_end_matches("T00:00:00").into(),
        other => other.to_string(),
    }
}
