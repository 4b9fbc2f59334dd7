//! Plain lists, spreadsheets' CSV and TSV, and csTimer's export.

use jiff::civil::DateTime;

use super::note::Note;
use super::record::{Attempt, History};
use super::units::{Unit, is_units_row, refuse_mixed_separators};
use super::{dates, spelling};
use crate::Result;
use crate::sheet::{Column, Kind, counts_rows, header_name};

const TIMES: Kind = Kind {
    noun: "time",
    headers: &[
        "time",
        "times",
        "runtime",
        "finaltime",
        "finishtime",
        "totaltime",
        "realtime",
        "rta",
        "gametime",
        "igt",
        "duration",
        "result",
        "seconds",
        "zeit",
        "dauer",
        "temps",
        "durée",
        "tiempo",
        "tempo",
        "tijd",
        "tid",
        "czas",
        "čas",
        "время",
        "タイム",
        "時間",
        "記録",
        "时间",
        "成绩",
        "시간",
        "기록",
    ],
    is_value: |cell| spelling::run(cell).is_ok(),
};

pub fn read(text: &str, wanted: Option<&str>) -> Result<History> {
    let mut column = Column::find(text, &TIMES, wanted)?;
    let mut notes = std::mem::take(&mut column.notes);
    let mut header = column.header.as_ref().map_or("", |header| header.cell(column.index)).to_owned();
    let on_game_clock = matches!(header_name(&header).as_str(), "gametime" | "igt");
    if column.rows.first().is_some_and(|row| is_units_row(row, column.index)) && column.header.is_some() {
        let units = column.rows.remove(0);
        header = format!("{header} {}", units.cell(column.index));
        notes.push(format!("line {}: passed over a row of units", units.line));
    }
    let unit = Unit::named_in(&header.to_lowercase());
    refuse_mixed_separators(&column)?;

    let mut attempts = Vec::new();
    for (line, cell) in column.cells() {
        let mut attempt: Attempt = if cell.is_empty() {
            notes.push(format!("line {line}: there is no time, so the row counts as a reset"));
            Attempt::default()
        } else {
            unit.read(cell).map_err(|error| error.at(format!("line {line}")))?.into()
        };
        if on_game_clock {
            attempt.times.game = attempt.times.real.take();
        }
        attempts.push(attempt);
    }

    let readings = date_readings(&column, &mut notes);
    if let [dates] = &readings[..] {
        attempts.iter_mut().zip(dates).for_each(|(attempt, date)| attempt.date = Some(date.date()));
    }
    let order = oldest_first(&column, &readings, &mut notes);
    Ok(History {
        attempts: order.into_iter().map(|row| attempts[row]).collect(),
        notes: notes.into_iter().map(Note::Sheet).collect(),
        ..History::default()
    })
}

/// The other columns, each as its cells.
fn other_columns(column: &Column) -> impl Iterator<Item = Vec<&str>> {
    let width = column.rows.first().map_or(0, |row| row.cells.len());
    let others = (0..width).filter(|&other| other != column.index);
    others.map(|other| column.rows.iter().map(|row| row.cell(other)).collect())
}

/// The readings of the first column of dates. An empty cell repeats the date above it.
fn date_readings(column: &Column, notes: &mut Vec<String>) -> Vec<Vec<DateTime>> {
    let Some(mut cells) = other_columns(column).find(|cells| !dates::readings(&cells[..1]).is_empty()) else {
        return Vec::new();
    };
    for row in 1..cells.len() {
        if cells[row].is_empty() {
            cells[row] = cells[row - 1];
        }
    }
    let readings = dates::readings(&cells);
    if readings.is_empty() {
        notes.push(
            "the dates are not all in one format, so the rows are taken as undated and oldest first".into(),
        );
    }
    readings
}

/// The model needs the order of the runs, and sheets are often sorted another way.
fn oldest_first(column: &Column, readings: &[Vec<DateTime>], notes: &mut Vec<String>) -> Vec<usize> {
    let mut order: Vec<_> = (0..column.rows.len()).collect();
    let counts_down = |cells: Vec<&str>| cells.len() > 1 && counts_rows(cells.into_iter().rev());
    let ascends = readings.iter().any(|dates| dates.is_sorted());
    let descends = readings.iter().any(|dates| dates.iter().rev().is_sorted());
    match (ascends, descends, readings) {
        (true, false, _) => {}
        (false, true, _) => {
            order.reverse();
            notes.push("the dates run from newest to oldest, so the rows are read from the bottom up".into());
        }
        (false, false, [dates]) => {
            order.sort_by_key(|&row| dates[row]);
            notes.push("the rows are out of order, so they are sorted by date".into());
        }
        _ if other_columns(column).any(counts_down) => {
            order.reverse();
            notes.push("the run numbers count down, so the rows are read from the bottom up".into());
        }
        (_, _, [_, _, ..]) => {
            notes.push("days and months could be swapped, so the rows are taken as oldest first".into())
        }
        _ => {}
    }
    order
}
