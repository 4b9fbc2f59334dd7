//! The tables and lists that csTimer and Twisty Timer write.
//!
//! Their columns are known, so nothing about them is guessed, and their comments are only comments.

use itertools::Itertools;

use super::cell::is_time;
use super::grid::cut::Separator;
use super::grid::{Grid, MAX_COLUMNS, MadeFrom, Position, Row, lines, unquoted};
use super::role::Role;
use super::status::{Says, is_reference};
use super::time_list;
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
    let mut top = lines(text).map(|(_, line)| line);
    let first = top.next().unwrap_or_default();
    let second = top.next().unwrap_or_default();
    if is_cstimer_header(first) {
        cstimer_csv(text).map(Some)
    } else if starts_twisty(first, second) {
        twisty(text).map(Some)
    } else {
        time_list::grid(text)
    }
}

/// The phases of a solve may follow the usual columns, as `P.1` and `P.2`.
fn is_cstimer_header(line: &str) -> bool {
    let Some(phases) = line.strip_prefix(&CSTIMER.join(";")) else {
        return false;
    };
    phases
        .split(';')
        .skip(1)
        .all(|phase| phase.starts_with("P."))
}

/// Twisty Timer's files start with a solve, or with a backup's header and then a solve.
fn starts_twisty(first: &str, second: &str) -> bool {
    if first.starts_with('"') {
        let cells = twisty_cells(first);
        if is_backup_row(&cells) || is_export_row(&cells) {
            return true;
        }
    }
    key(first) == key(&TWISTY_BACKUP.concat())
        && second.starts_with('"')
        && second.contains("\";\"")
}

/// What is read of a solve in csTimer's CSV.
struct Solve<'t> {
    line: usize,
    number: &'t str,
    time: &'t str,
    date: &'t str,
}

impl Solve<'_> {
    fn add_to(self, grid: &mut Grid) -> Result<()> {
        grid.push(
            Position::line(self.line),
            &[self.number, self.time, self.date],
        )
    }
}

/// A comment or a scramble may run over several lines, so a solve ends where the next begins.
fn cstimer_csv(text: &str) -> Result<Grid> {
    let mut grid = Grid::of_timer(&["No.", "Time", "Date"])?;
    let mut open: Option<Solve> = None;
    for (line, text) in lines(text).skip(1) {
        if text.starts_with("No.;") {
            continue;
        }
        let cells = text.split(';').take(MAX_COLUMNS).collect_vec();
        if let [number, time, _, ..] = cells[..]
            && (is_digits(number.trim_end_matches(".0")) || (number.is_empty() && is_time(time)))
            && let Some(ended) = open.replace(Solve {
                line,
                number,
                time,
                date: "",
            })
        {
            ended.add_to(&mut grid)?;
        }
        if let Some(solve) = &mut open
            && let Some(date) = cells.into_iter().rfind(|cell| is_date_and_hour(cell))
        {
            solve.date = date;
        }
    }
    if let Some(last) = open {
        last.add_to(&mut grid)?;
    }
    Ok(grid)
}

fn is_date_and_hour(cell: &str) -> bool {
    cell.len() > 9 && cell.contains(' ') && date::moment(cell, false).is_some()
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
    let ([time, scramble, date] | [time, scramble, date, "" | "DNF"]) = *cells else {
        return false;
    };
    is_time(time)
        && is_reference(scramble)
        && date.contains('T')
        && date::moment(date, false).is_some()
}

/// The reading of a grid that has a timer's columns, even after a spreadsheet saved it.
pub fn known(grid: &Grid) -> Option<TimerTable> {
    let sheets = grid.sheets().filter(|(_, places)| !places.is_empty());
    if sheets.count() != 1 || grid.is_a_list() {
        return None;
    }
    let header = grid.rows(0..ROWS_ABOVE + 1).find(|&row| {
        grid.made_from == MadeFrom::Timer
            || has_headers(row, &CSTIMER)
            || has_headers(row, &TWISTY_BACKUP)
    });
    let (names, first) = match header {
        Some(header) => (cells_of(header), header.place + 1),
        None => (unwritten_headers(grid)?.to_vec(), 0),
    };
    let mut rows = Vec::new();
    let mut width = names.len();
    for row in grid.rows(first..grid.len()) {
        let is_only_headers = row
            .filled()
            .all(|(column, cell)| names.get(column) == Some(&cell));
        if !is_only_headers {
            rows.push(row.place as u32);
            width = width.max(row.width());
        }
    }
    let mut headers = names.into_iter().map(String::from).collect_vec();
    headers.resize(width, String::new());
    let roles = headers.iter().map(|header| role_of(header)).collect_vec();
    Some(TimerTable {
        header: header.map(|header| header.place),
        codes: penalty_codes(&roles),
        headers,
        roles,
        rows,
    })
}

fn cells_of(row: Row<'_>) -> Vec<&str> {
    (0..row.width()).map(|column| row.cell(column)).collect()
}

/// Twisty Timer's files may have no header, so their first solve tells them.
fn unwritten_headers(grid: &Grid) -> Option<&'static [&'static str]> {
    let first = cells_of(grid.row(0));
    if is_backup_row(&first) {
        return Some(&TWISTY_BACKUP);
    }
    let mut rows = grid.rows(0..grid.len());
    if is_export_row(&first) && rows.all(|row| row.width() <= TWISTY_EXPORT.len()) {
        return Some(&TWISTY_EXPORT);
    }
    None
}

fn role_of(header: &str) -> Role {
    for (name, role) in ROLES {
        if key(name) == key(header) {
            return role;
        }
    }
    Role::Ignored
}

/// A spreadsheet may have saved a code with a decimal.
fn penalty_codes(roles: &[Role]) -> Vec<(usize, String, Says)> {
    let mut codes = Vec::new();
    if let Some(column) = roles.iter().position(|&role| role == Role::Status) {
        for (code, says) in TWISTY_PENALTIES {
            codes.push((column, code.into(), says));
            codes.push((column, format!("{code}.0"), says));
        }
    }
    codes
}

/// Whether a row has these headers and no others, or these and csTimer's phases.
fn has_headers(row: Row, names: &[&str]) -> bool {
    let is_phase = |cell: &str| key(cell).strip_prefix('p').is_some_and(is_digits);
    let has_all = names
        .iter()
        .all(|name| row.has(|cell| key(cell) == key(name)));
    has_all && (row.filled().count() == names.len() || row.has(is_phase))
}
