//! Tells a header, a title, a row of units and a comment from a row of data.

use std::rc::Rc;

use itertools::Itertools;

use crate::import::cell::{self, Kind, is_figure, is_marked};
use crate::import::grid::Row;
use crate::import::heading::{BRACKETS, Heading};
use crate::import::status;
use crate::parse::number::is_digits;
use crate::parse::unit::Unit;
use crate::parse::words::{List, Meaning, has_digit, is_letter, key};

/// This many rows may stand above the header.
const PREAMBLE: usize = 30;

/// A header's cells, with any units from the row under it, and any names from the row above.
pub fn headings(header: Row, above: Option<Row>) -> Rc<[Heading]> {
    let units = header.below().filter(|&row| are_units(row));
    let mut headings = Vec::new();
    for column in 0..header.width() {
        let text = header.cell(column);
        let mut heading = match units.map_or("", |row| row.cell(column)) {
            "" | "-" => Heading::new(text),
            unit => Heading::new(&format!("{text} ({})", unit.trim_matches(BRACKETS))),
        };
        heading.owner = text.into();
        // A name over several columns stands only in the first of them.
        if let Some(names) = above.filter(|row| !row.is_lone() && heading.names_the_run())
            && let Some((_, name)) = names.filled().take_while(|&(at, _)| at <= column).last()
        {
            heading.owner = name.into();
        }
        headings.push(heading);
    }
    headings.into()
}

/// The place of the first row that names the values, or else of the last one above the data.
pub fn first_header<'g>(
    rows: impl Iterator<Item = Row<'g>>,
    wanted: Option<&str>,
) -> Option<usize> {
    let top = rows
        .take(2 * PREAMBLE)
        .filter(|&row| !is_comment(row))
        .collect_vec();
    let mut last_above_data = None;
    let mut has_seen_data = false;
    for (&row, &next) in top.iter().circular_tuple_windows().take(PREAMBLE) {
        // A lone "Times" above a wider table is its title.
        if row.is_lone() && row.first_column() == 0 && !next.is_lone() {
            continue;
        }
        let is_named =
            row.place == top[0].place && wanted.is_some_and(|name| has_header(row, name));
        if is_data(row, next) && !is_named {
            has_seen_data = true;
        } else if row.has(|cell| Heading::new(cell).names_values()) {
            return Some(row.place);
        } else if !has_seen_data && (row.place == top[0].place || !are_units(row)) {
            last_above_data = Some(row.place);
        }
    }
    last_above_data
}

/// Whether a row has the header that the user named. That may be a number, as `333` is, if it cannot be counted to.
fn has_header(row: Row, name: &str) -> bool {
    for (_, cell) in row.filled() {
        let is_a_position = cell
            .parse()
            .is_ok_and(|number: usize| number <= row.width());
        if key(cell) == key(name) && !is_a_position {
            return !row.has(is_marked);
        }
    }
    false
}

fn is_data(row: Row, next: Row) -> bool {
    let has_values = row.has(is_figure) || row.has(cell::has_colon) || ends_a_run(row, next);
    has_values && !is_a_header_with_figures(row, next)
}

/// `DNF` ends a run over a time or another ending. Over a yes or a no, it is a header.
fn ends_a_run(row: Row, next: Row) -> bool {
    for (column, cell) in row.filled() {
        let below = next.cell(column);
        let is_over_a_time = Kind::of(below).is_time() && status::answer(below).is_none();
        if status::may_end(cell) && (is_over_a_time || status::may_end(below)) {
            return true;
        }
    }
    false
}

/// A header may have something like a time or a date: `Date,100 m`, `Runner,2026-03-01` or `Name,1,2,3`.
fn is_a_header_with_figures(row: Row, next: Row) -> bool {
    let first = Heading::new(row.first_cell());
    if first.is(List::Time) {
        return true;
    }
    if row.has(is_marked) {
        return false;
    }
    let mut races = 0;
    let mut has_a_distance = false;
    let mut heads_a_key = false;
    for (column, cell) in row.filled() {
        let below = next.cell(column);
        races += usize::from(heads_a_race(cell, below));
        has_a_distance |= is_distance(cell, below);
        heads_a_key |= cell::is_key(below) && Heading::new(cell).is_usual();
    }
    let has_a_corner = first.is_usual() || row.first_column() > 0;
    if has_a_corner && races > 1 {
        return true;
    }
    if row.has(|cell| Kind::of(cell) == Kind::Date) {
        return false;
    }
    if first.is_usual() && !row.has(cell::is_time) {
        return true;
    }
    heads_a_key || (has_a_distance && (row.is_lone() || !cell::is_key(&first.text)))
}

/// Whether a cell is a race's date or number, over a time.
fn heads_a_race(cell: &str, below: &str) -> bool {
    let is_a_date = matches!(Kind::of(cell), Kind::Date | Kind::Figures);
    let is_a_number = is_digits(cell) && cell::has_colon(below);
    (is_a_date || is_a_number) && is_marked(below)
}

/// Whether a cell is like "800 m" or "2026", over a time that is written in another way.
pub fn is_distance(cell: &str, below: &str) -> bool {
    let is_year = matches!(cell.parse(), Ok(2000..2100)) && cell::has_colon(below);
    let is_long = cell.find(|c: char| !c.is_numeric()) > Some(1) && cell.ends_with(is_letter);
    is_year || is_long && !is_marked(cell) && has_digit(below) && !below.contains(is_letter)
}

/// Above a wider header, even "3000 m" is a title.
pub fn title_above(header: Row) -> Option<Row> {
    let above = header.above()?;
    let is_narrow = above.is_lone() && !header.is_lone();
    for (_, cell) in above.filled() {
        let is_a_value =
            is_marked(cell) || Kind::of(cell) == Kind::NoTime || (is_figure(cell) && !is_narrow);
        if is_a_value || !cell.contains(is_text) {
            return None;
        }
    }
    Some(above)
}

/// A title such as "100%" has no letter.
pub fn is_text(c: char) -> bool {
    is_letter(c) || c == '%'
}

pub fn has_label(row: Row) -> bool {
    let first = row.first_cell();
    Meaning::of_words(first).is_any(&cell::LABELS) && !List::GivenName.has(first)
}

pub fn are_units(row: Row) -> bool {
    row.has(may_be_a_unit) && !row.has(|cell| cell != "-" && !may_be_a_unit(cell))
}

fn may_be_a_unit(cell: &str) -> bool {
    let is_aside = cell.starts_with(['(', '[']) && !has_digit(cell) && !status::may_end(cell);
    is_aside || Unit::named(cell).is_some()
}

/// Whether a row is a comment or a rule. `#REF!` stands for a value, and `#` may head the rows' numbers.
pub fn is_comment(row: Row) -> bool {
    let first = row.first_cell();
    if let Some(rest) = first.strip_prefix('#') {
        let is_an_error =
            !rest.contains(' ') && rest.ends_with(['!', '?']) || List::NoTime.has(rest);
        let has_values = row.has(|cell| cell::is_time(cell) || Heading::new(cell).names_values());
        let is_a_rule =
            rest.starts_with("##") && row.is_lone() && follows_a_comment_or_nothing(row);
        return (rest.contains(is_text) && !is_an_error || is_a_rule) && !has_values;
    }
    let are_dashes = !row.has(|cell| !cell.trim_matches(['-', ':', '=']).is_empty());
    are_dashes && (!row.is_lone() || first.len() > 2)
}

/// Under a run, `####` is a number that was too wide for its column. Under a comment, it is a rule.
fn follows_a_comment_or_nothing(row: Row) -> bool {
    row.above()
        .is_none_or(|above| above.first_cell().starts_with("# "))
}
