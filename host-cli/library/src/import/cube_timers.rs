//! The tables and lists that csTimer and Twisty Timer write.
//!
//! Their columns are known, so nothing about them is guessed, and their comments are only comments.

use itertools::Itertools;

use super::cell::is_time;
use super::grid::cut::Separator;
use super::grid::{Grid, MAX_COLUMNS, MadeFrom, Position, Row, lines, unquoted};
use super::role::Role;
use super::status::{Says, is_reference};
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
const TWISTY_EXPORT: [&str; 4] = ["Time", "Scramble", "Date", "Penalty"];
/// The timers' other columns say nothing of a solve's result.
const ROLES: [(&str, Role); 8] = [
    ("No.", Role::Number),
    ("Time", Role::Time),
    ("Time(millis)", Role::Time),
    ("Date", Role::Date),
    ("Date(millis)", Role::Date),
    ("Puzzle", Role::Category),
    ("Category", Role::Category),
    ("Penalty", Role::Status),
];
/// The time of a 1, which is +2, includes it. A 10 is a hidden solve that keeps a category alive.
const TWISTY_PENALTIES: [(&str, Says); 4] = [
    ("0", Says::Nothing),
    ("1", Says::Nothing),
    ("2", Says::Failed),
    ("10", Says::NoRun),
];
/// A spreadsheet's user may have put this many rows above a timer's header.
const ROWS_ABOVE: usize = 4;

/// A timer's table.
pub struct TimerTable {
    pub header: Option<usize>,
    pub headers: Vec<String>,
    pub roles: Vec<Role>,
    pub rows: Vec<u32>,
    /// What the values of some columns mean.
    pub codes: Vec<(usize, String, Says)>,
}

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
    let mut grid = Grid::new(MadeFrom::Timer);
    grid.push(Position::line(1), header).map(|()| grid)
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
                .map_or(Ok(()), |(line, cells)| {
                    grid.push(Position::line(line), &cells)
                })?;
        }
        let date = cells.iter().rev().find(|cell| {
            cell.len() > 9 && cell.contains(' ') && date::moment(cell, false).is_some()
        });
        if let (Some((_, solve)), Some(date)) = (&mut solve, date) {
            solve[2] = date;
        }
    }
    solve.map_or(Ok(()), |(line, cells)| {
        grid.push(Position::line(line), &cells)
    })?;
    Ok(grid)
}

fn twisty_cells(row: &str) -> Vec<&str> {
    unquoted(row).splitn(TWISTY_BACKUP.len(), "\";\"").collect()
}

/// A row ends at a quotation mark before a line that starts with one.
fn twisty(text: &str) -> Result<Grid> {
    let mut grid = Grid::new(MadeFrom::Separated(Separator::Mark(';')));
    let is_header = |text: &str| text.len() <= 2 * LONGEST && text.contains("Time(millis)");
    let mut lines = lines(text).filter(|(_, text)| !is_header(text)).peekable();
    let mut inner_breaks = 0;
    while let Some((line, first)) = lines.next() {
        let position = Position {
            line,
            number: line - inner_breaks,
        };
        let mut row = String::from(first);
        while let Some((_, more)) =
            lines.next_if(|(_, next)| !row.ends_with('"') || !next.starts_with('"'))
        {
            row.extend(["\n", more]);
            inner_breaks += 1;
        }
        grid.push(position, &twisty_cells(&row))?;
    }
    Ok(grid)
}

fn is_backup_row(cells: &[&str]) -> bool {
    let ([_, _, time, date, _, penalty] | [_, _, time, date, _, penalty, _]) = *cells else {
        return false;
    };
    // Some timers write the same columns with the date in seconds.
    let has_a_date = date.len() == 13 || date.len() == 10 && is_reference(cells[4]);
    [time, date, penalty].into_iter().all(is_digits) && (has_a_date || penalty == "10")
}

fn is_export_row(cells: &[&str]) -> bool {
    matches!(*cells, [time, scramble, date] | [time, scramble, date, "" | "DNF"]
        if is_time(time) && is_reference(scramble) && date.contains('T') && date::moment(date, false).is_some())
}

/// The reading of a grid that has a timer's columns, even after a spreadsheet saved it.
pub fn known(grid: &Grid) -> Option<TimerTable> {
    if grid
        .sheets()
        .filter(|(_, places)| !places.is_empty())
        .count()
        != 1
        || grid.is_a_list()
    {
        return None;
    }
    let cells = |row: Row<'_>| {
        (0..row.width())
            .map(|column| row.cell(column).to_owned())
            .collect_vec()
    };
    let is_header = |&row: &Row| {
        grid.made_from == MadeFrom::Timer
            || has_headers(row, &CSTIMER)
            || has_headers(row, &TWISTY_BACKUP)
    };
    let header = grid.rows(0..ROWS_ABOVE + 1).find(is_header);
    let first = cells(grid.row(0));
    let first = first.iter().map(String::as_str).collect_vec();
    let mut headers = match header {
        Some(header) => cells(header),
        None if is_backup_row(&first) => TWISTY_BACKUP.map(String::from).into(),
        None if is_export_row(&first)
            && grid
                .rows(0..grid.len())
                .all(|row| row.width() <= TWISTY_EXPORT.len()) =>
        {
            TWISTY_EXPORT.map(String::from).into()
        }
        None => return None,
    };
    let rows = grid.rows(header.map_or(0, |header| header.place + 1)..grid.len());
    let rows = rows.filter(|row| {
        !row.is_empty()
            && row
                .filled()
                .any(|(column, cell)| headers.get(column).is_none_or(|own| own != cell))
    });
    let width = rows.clone().map(Row::width).fold(headers.len(), usize::max);
    let rows = rows.map(|row| row.place as u32).collect();
    headers.resize(width, String::new());

    let role = |header: &String| {
        ROLES
            .iter()
            .find(|(name, _)| key(name) == key(header))
            .map_or(Role::Ignored, |&(_, role)| role)
    };
    let roles = headers.iter().map(role).collect_vec();
    let mut codes = Vec::new();
    if let Some(column) = roles.iter().position(|&role| role == Role::Status) {
        for (code, says) in TWISTY_PENALTIES {
            codes.extend([
                (column, code.into(), says),
                (column, format!("{code}.0"), says),
            ]);
        }
    }
    Some(TimerTable {
        header: header.map(|header| header.place),
        headers,
        roles,
        rows,
        codes,
    })
}

/// Whether a row has these headers and no others, or these and csTimer's phases.
fn has_headers(row: Row, names: &[&str]) -> bool {
    let is_phase = |cell: &str| key(cell).strip_prefix('p').is_some_and(is_digits);
    let has_all = names
        .iter()
        .all(|name| row.has(|cell| key(cell) == key(name)));
    has_all && (row.filled().count() == names.len() || row.has(is_phase))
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
            grid.push(
                Position::line(line),
                &[solve(&text[start..]).unwrap_or_default().0, date],
            )?;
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
                grid.push(Position::line(line), &[time])?;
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
