//! The tables and lists that csTimer and Twisty Timer write.
//!
//! Each has a fixed plan: it becomes a grid with a known header, plain penalties and no comments.

use super::table::cell::{is_reference, is_time};
use super::table::cut::{lines, unquoted};
use super::table::grid::{Grid, MAX_COLUMNS, Source};
use crate::Result;
use crate::parse::date;
use crate::parse::number::is_digits;
use crate::parse::words::{LONGEST, key};

const CSTIMER: [&str; 5] = ["No.", "Time", "Comment", "Scramble", "Date"];
const TWISTY_BACKUP: [&str; 7] = [
    "Puzzle",
    "Category",
    "Time(millis)",
    "Date(millis)",
    "Scramble",
    "Penalty",
    "Comment",
];

/// A timer's file as the timer saved it. Neither quotes its comments as CSV asks.
pub fn cut(text: &str) -> Result<Option<Grid>> {
    let mut first = lines(text).map(|(_, line)| line);
    let (first, second) = (
        first.next().unwrap_or_default(),
        first.next().unwrap_or_default(),
    );
    let is_twisty = |line: &str| {
        let cells = twisty_cells(line);
        line.starts_with('"') && (is_backup_row(&cells) || is_export_row(&cells))
    };
    let phases = first.strip_prefix(&CSTIMER.join(";"));
    if phases.is_some_and(|phases| {
        phases
            .split(';')
            .skip(1)
            .all(|phase| phase.starts_with("P."))
    }) {
        cstimer_csv(text).map(Some)
    } else if is_twisty(first)
        || key(first) == key(&TWISTY_BACKUP.concat())
            && second.starts_with('"')
            && second.contains("\";\"")
    {
        twisty(text).map(Some)
    } else {
        time_list(text)
    }
}

fn with_header(header: &[&str]) -> Result<Grid> {
    let mut grid = Grid::new(Source::Timer);
    grid.push(1, header).map(|()| grid)
}

/// A comment or a scramble may run over several lines, so a solve ends where the next begins.
fn cstimer_csv(text: &str) -> Result<Grid> {
    let (mut grid, mut solve) = (with_header(&["No.", "Time", "Date"])?, None);
    for (line, text) in lines(text)
        .skip(1)
        .filter(|(_, text)| !text.starts_with("No.;"))
    {
        let cells: Vec<_> = text.split(';').take(MAX_COLUMNS).collect();
        if cells.len() > 2
            && (is_digits(cells[0].trim_end_matches(".0"))
                || cells[0].is_empty() && is_time(cells[1]))
        {
            solve
                .replace((line, [cells[0], cells[1], ""]))
                .map_or(Ok(()), |(line, cells)| grid.push(line, &cells))?;
        }
        let date = cells.iter().rev().find(|cell| {
            cell.len() > 9 && cell.contains(' ') && date::moment(cell, false).is_some()
        });
        if let (Some((_, solve)), Some(date)) = (&mut solve, date) {
            solve[2] = date;
        }
    }
    solve.map_or(Ok(()), |(line, cells)| grid.push(line, &cells))?;
    Ok(grid)
}

fn twisty_cells(row: &str) -> Vec<&str> {
    unquoted(row).splitn(TWISTY_BACKUP.len(), "\";\"").collect()
}

/// A row ends at a quotation mark before a line that starts with one.
fn twisty(text: &str) -> Result<Grid> {
    let (mut grid, mut row, mut start) = (Grid::new(Source::Separated(b';')), String::new(), 0);
    let mut lines = lines(text)
        .filter(|(_, text)| text.len() > 2 * LONGEST || !text.contains("Time(millis)"))
        .peekable();
    while let Some((line, text)) = lines.next() {
        start = if row.is_empty() { line } else { start };
        row.extend([text, "\n"]);
        if lines
            .peek()
            .is_none_or(|(_, next)| text.ends_with('"') && next.starts_with('"'))
        {
            grid.push(start, &twisty_cells(&row))?;
            row.clear();
        }
    }
    Ok(grid)
}

fn is_backup_row(cells: &[&str]) -> bool {
    let ([_, _, time, date, _, penalty] | [_, _, time, date, _, penalty, _]) = *cells else {
        return false;
    };
    [time, date, penalty].into_iter().all(is_digits) && (date.len() == 13 || penalty == "10")
}

fn is_export_row(cells: &[&str]) -> bool {
    matches!(*cells, [time, scramble, date] | [time, scramble, date, "" | "DNF"]
        if is_time(time) && is_reference(scramble) && date.contains('T') && date::moment(date, false).is_some())
}

/// Gives a grid the fixed plan if it has a timer's columns, even after a spreadsheet saved it.
pub fn fixed(grid: Grid) -> Result<Grid> {
    let Some(first) = grid
        .rows(0..1)
        .next()
        .filter(|_| grid.source != Source::Timer)
    else {
        return Ok(grid);
    };
    let places = |names: &[&str]| {
        let keys: Vec<_> = names.iter().map(|name| key(name)).collect();
        let is_phase = |cell: &str| key(cell).strip_prefix('p').is_some_and(is_digits);
        grid.rows(0..5).find_map(|row| {
            let place = |name: &String| row.cells.iter().position(|cell| key(cell) == *name);
            let places = keys.iter().map(place).collect::<Option<Vec<_>>>()?;
            let has_phases = row.filled().any(|(_, cell)| is_phase(cell));
            (has_phases || row.filled().count() == places.len()).then_some((row.place + 1, places))
        })
    };
    let (start, header, blanked, penalty): (_, Vec<_>, _, _) =
        if let Some((start, places)) = places(&CSTIMER) {
            (start, grid.row(start - 1).cells, places[2], None)
        } else if let Some((start, places)) = places(&TWISTY_BACKUP) {
            (start, grid.row(start - 1).cells, places[6], Some(places[5]))
        } else if is_backup_row(&first.cells) {
            (0, TWISTY_BACKUP.into(), 6, Some(5))
        } else if is_export_row(&first.cells)
            && grid.rows(0..grid.len()).all(|row| row.cells.len() <= 4)
        {
            (0, vec!["Time", "Scramble", "Date", "Penalty"], 1, None)
        } else {
            return Ok(grid);
        };
    let mut fixed = with_header(&header)?;
    fixed.name.clone_from(&grid.name);
    for mut row in grid
        .rows(start..grid.len())
        .filter(|row| row.cells != header)
    {
        row.cells.resize(header.len(), "");
        row.cells[blanked] = "";
        if let Some(code) = penalty.map(|column| &mut row.cells[column]) {
            // The time of a 1, which is +2, includes it. A 10 is a hidden solve that keeps a category alive.
            *code = match code.trim_end_matches(".0") {
                "0" | "1" => "",
                "2" => "DNF",
                "10" => continue,
                _ => code,
            };
        }
        fixed.push(row.line, &row.cells)?;
    }
    Ok(fixed)
}

/// csTimer's statistics have summaries in any language, and then the solves, as
/// `1. 12.34=2.10+10.24[comment]   scramble   @date` or `12.34, 13.56`.
fn time_list(text: &str) -> Result<Option<Grid>> {
    let is_credit = |line: &str| {
        line.len() < 200
            && line.to_lowercase().contains("cstimer")
            && line.split(['-', '/']).count() > 2
    };
    if !lines(text).take(3).any(|(_, line)| is_credit(line))
        && !lines(text)
            .take(60)
            .any(|(_, line)| line.eq_ignore_ascii_case("Time List:"))
    {
        return Ok(None);
    }
    let numbered = |line: &'_ str| {
        line.split_once(". ")
            .filter(|(number, rest)| is_digits(number) && solve(rest).is_some())
            .map(|(number, _)| number.len() + 2)
    };
    let is_numbered = lines(text).any(|(_, line)| numbered(line).is_some());
    let (mut grid, mut has_begun) = (with_header(&["Time", "Date"])?, false);
    for (line, text) in lines(text) {
        if let Some(start) = numbered(text) {
            let date = text.rsplit_once("   @").map_or("", |(_, date)| date);
            grid.push(line, &[solve(&text[start..]).unwrap_or_default().0, date])?;
        } else if !is_numbered {
            // Each summary starts with a word or a whole number.
            let is_solve =
                |(time, _): (&str, &str)| time == "DNF" || time.contains('.') && is_time(time);
            has_begun = has_begun && !is_credit(text) || solve(text).is_some_and(is_solve);
            let mut rest = if has_begun { text } else { "" };
            while !rest.is_empty() {
                let Some((time, after)) =
                    solve(rest).filter(|(_, after)| after.is_empty() || after.starts_with(','))
                else {
                    return Ok(None);
                };
                grid.push(line, &[time])?;
                rest = after.trim_start_matches([',', ' ']);
            }
        }
    }
    Ok(Some(grid).filter(|grid| grid.len() > 1))
}

/// The time that a text starts with, and what follows its phases and its comment.
fn solve(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches([' ', '(']);
    let end = text
        .find(['=', '[', ' ', '\t', ',', '(', ')'])
        .unwrap_or(text.len());
    let (time, rest) = text.split_at(end);
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || "()=+:.".contains(c));
    let rest = match rest.strip_prefix('[') {
        Some(comment) => comment
            .match_indices(']')
            .map(|(at, _)| comment[at + 1..].trim_start_matches(')'))
            .find(|after| after.is_empty() || after.starts_with([',', ' ']))
            .unwrap_or(""),
        None => rest,
    };
    (time == "DNF" || time.starts_with(|c: char| c.is_ascii_digit())).then_some((time, rest))
}
