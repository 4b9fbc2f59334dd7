//! The tables that stand one under another in a sheet, each with its title and its header.

use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use crate::import::cell::{self, Kind, is_figure, is_marked};
use crate::import::grid::{Grid, Row};
use crate::import::heading::{BRACKETS, Heading};
use crate::import::options::{Header, Options};
use crate::import::status;
use crate::parse::number::is_digits;
use crate::parse::time;
use crate::parse::unit::Unit;
use crate::parse::words::{List, Meaning, comparable, has_digit, is_letter, key};
use crate::{Result, require};

/// This many rows may stand above the header.
const PREAMBLE: usize = 30;
/// This is for all of a file's blocks together, since each column costs a study of its first rows.
const MAX_BLOCK_COLUMNS: usize = 10_000;
/// Runs on either side of a comment or a repeated header are of two kinds if they are this far apart.
pub const OTHER_LEVEL: f64 = 1.25;

/// Rows under one header.
#[derive(Clone, Default)]
pub struct Block {
    pub sheet: String,
    /// What tells it from the other blocks of its sheet. A sheet's only block has none.
    pub title: String,
    /// Whether it has no title in the file, but only a number from us.
    pub is_untitled: bool,
    pub header: Option<usize>,
    /// It is empty if there is no header.
    pub headings: Rc<[Heading]>,
    pub rows: Vec<u32>,
}

impl Block {
    /// Its names, as the user would give them.
    pub fn label(&self) -> String {
        [&self.sheet, &self.title]
            .into_iter()
            .filter(|name| !name.is_empty())
            .join(" / ")
    }

    pub fn has_the_columns_of(&self, other: &Self) -> bool {
        let key = |heading: &Heading| heading.key.clone();
        self.headings
            .iter()
            .map(key)
            .eq(other.headings.iter().map(key))
    }

    /// The next block under the same header.
    fn titled(&self, title: &str) -> Self {
        Self {
            sheet: self.sheet.clone(),
            title: title.trim_matches(['#', ' ', '-', '=', ':']).into(),
            is_untitled: false,
            header: self.header,
            headings: self.headings.clone(),
            rows: Vec::new(),
        }
    }

    /// The block that a header starts. Without a title, it goes by a header of its own.
    fn under(&self, header: Row, above: Option<Row>) -> Self {
        let headings = headings(header, above);
        let own = header
            .filled()
            .find(|&(column, _)| !headings[column].is_usual());
        let title = above.map(Row::first).or(own).unwrap_or_default().1;
        Self {
            header: Some(header.place),
            headings,
            ..self.titled(title)
        }
    }

    fn repeats_its_header(&self, row: Row) -> bool {
        let is_same =
            |(column, own): (usize, &Heading)| own.text.eq_ignore_ascii_case(row.cell(column));
        !self.headings.is_empty() && self.headings.iter().enumerate().all(is_same)
    }

    /// Whether a row is the header of another table.
    fn is_ended_by_header(&self, row: Row) -> bool {
        let (column, first) = row.first();
        let is_same =
            |heading: &Heading| heading.text.eq_ignore_ascii_case(first) && heading.is_usual();
        if self.repeats_its_header(row)
            || self.headings.get(column).is_some_and(is_same) && !row.has(is_marked)
        {
            return true;
        }
        let is_usual = |cell: &str| Heading::may_be_usual(cell) && cell::label(cell).is_none();
        !row.is_lone()
            && !row.has(|cell| cell.starts_with(char::is_numeric))
            && row.has(is_usual)
            && !row.has(|cell| Kind::of(cell) < Kind::Words)
    }

    /// Whether a row is the title of those under it. Elsewhere a word may be a mistyped time or a note.
    fn is_ended_by_title(&self, row: Row) -> bool {
        let (column, text) = row.first();
        if !row.is_lone() || !text.contains(is_text) {
            return false;
        }
        let Some(below) = row.below() else {
            return false;
        };
        let is_leftmost = self
            .headings
            .iter()
            .take(column)
            .all(|own| own.text.is_empty());
        let is_data = cell::has_colon(text) || status::is_known(text) || status::may_end(text);
        if !is_leftmost || is_data || cell::label(text).is_some() {
            return false;
        }
        let is_a_name = !is_figure(text) || is_distance(text, below.cell(column));
        match self.headings.get(column) {
            Some(heading) if heading.meaning.is_any(&[List::Date, List::Number]) => {
                !cell::is_key(text)
            }
            Some(heading) if !heading.names_values() => !heading.is_usual() && is_a_name,
            _ => (self.rows.is_empty() || row.follows_a_gap()) && is_a_name,
        }
    }

    /// A row with one word and no time may be a title too, unless that is a runner's name.
    fn may_be_ended_by_title(&self, row: Row) -> bool {
        let (column, text) = row.first();
        let is_a_name = self
            .headings
            .get(column)
            .is_some_and(|own| own.is(List::Runner));
        row.is_lone()
            && self.headings.len() > 1
            && !is_marked(text)
            && !is_digits(text)
            && !is_a_name
    }

    /// Whether the block is empty, or its last few times are all far from the first few from a row on.
    fn changes_level_at(&self, grid: &Grid, row: Row) -> bool {
        const COMPARED: usize = 3;
        let above = grid
            .rows_at(&self.rows)
            .rev()
            .take(COMPARED)
            .filter_map(longest_time);
        let below = grid
            .rows(row.place..row.sheet_places().end)
            .take(COMPARED)
            .filter_map(longest_time);
        let mut ratios = above
            .cartesian_product(below)
            .map(|(a, b)| a.max(b) / a.min(b))
            .peekable();
        self.rows.is_empty() || ratios.peek().is_some() && ratios.all(|ratio| ratio > OTHER_LEVEL)
    }
}

/// In seconds, of the cells that can hardly be anything but times.
pub fn longest_time(row: Row) -> Option<f64> {
    let marked = row.filled().filter(|(_, cell)| cell.contains([':', '.']));
    let times = marked.filter_map(|(_, cell)| time::time(&cell::time_text(cell)).ok());
    times.max().map(|time| time.seconds())
}

/// The blocks that hold runs, in the file's order.
pub fn find(grid: &Grid, options: &Options) -> Result<Vec<Block>> {
    let mut width = 0;
    let mut sheets = Vec::new();
    for (name, places) in grid.sheets() {
        sheets.push(split(grid, name, places, options, &mut width)?);
    }
    let is_alone = sheets.iter().map(Vec::len).sum::<usize>() == 1;
    let is_result = |cell: &str| Kind::of(cell).is_time() || status::may_end(cell);
    for blocks in &mut sheets {
        blocks.retain(|block| {
            is_alone
                || grid
                    .rows_at(&block.rows)
                    .any(|row| row.has(is_result) && !has_label(row))
        });
        tell_apart(blocks);
    }
    Ok(sheets.into_iter().flatten().collect())
}

/// Numbers the blocks of a sheet that lack a title of their own.
fn tell_apart(blocks: &mut [Block]) {
    let uses = blocks.iter().counts_by(|block| comparable(&block.title));
    let is_alone = blocks.len() == 1;
    for (number, block) in (1..).zip(blocks) {
        if is_alone {
            block.title.clear();
        } else if block.title.is_empty() || uses[&comparable(&block.title)] > 1 {
            block.is_untitled = true;
            block.title = format!("{} {number}", block.title).trim().into();
        }
    }
}

/// `width` counts the columns of all the blocks so far.
fn split(
    grid: &Grid,
    sheet: &str,
    places: Range<usize>,
    options: &Options,
    width: &mut usize,
) -> Result<Vec<Block>> {
    let mut block = Block {
        sheet: sheet.into(),
        ..Block::default()
    };
    let rows = grid.rows(places.clone()).filter(|row| !row.is_empty());
    if !grid.is_as_saved() {
        block.rows = rows.map(|row| row.place as u32).collect();
        return Ok(vec![block]);
    }
    let header = match options.header {
        Some(Header(Some(number))) => grid.numbered(places, number, number).next(),
        Some(Header(None)) => None,
        None => first_header(rows.clone(), options.column.as_deref()),
    };
    // Of what stands above the header, only runs are kept, as a block of their own.
    let is_run = |row: Row| row.has(is_marked) || !row.is_lone() && cell::is_key(row.first_cell());
    let is_preamble = |&row: &Row| {
        Some(row.place) < header && (options.header.is_some() || !is_run(row) || has_label(row))
    };

    let mut blocks = Vec::new();
    // A divider is the title of the next block, if the times change their level there.
    let mut divider = None;
    for row in rows.skip_while(is_preamble) {
        let next = if Some(row.place) == header || block.is_ended_by_header(row) {
            let title = title_above(row);
            block
                .rows
                .pop_if(|last| title.is_some_and(|title| title.place == *last as usize));
            // Files that were joined repeat their header, with no title or blank line before it.
            if block.repeats_its_header(row) && title.is_none() && !row.follows_a_gap() {
                divider = Some("");
                continue;
            }
            block.under(row, title)
        } else if is_comment(row) {
            divider = Some(row.first_cell());
            continue;
        } else if block.is_ended_by_title(row) {
            block.titled(row.first_cell())
        } else if let Some(title) = divider.take().filter(|_| block.changes_level_at(grid, row)) {
            Block {
                rows: vec![row.place as u32],
                ..block.titled(title)
            }
        } else {
            if block.may_be_ended_by_title(row) {
                divider = Some(row.first_cell());
            }
            if !block.rows.is_empty() || !are_units(row) {
                block.rows.push(row.place as u32);
            }
            continue;
        };
        divider = None;
        *width += row.width().max(next.headings.len());
        require!(
            *width <= MAX_BLOCK_COLUMNS,
            "too-many-blocks",
            limit = MAX_BLOCK_COLUMNS
        );
        blocks.push(std::mem::replace(&mut block, next));
    }
    blocks.push(block);
    blocks.retain(|block| !block.rows.is_empty());
    Ok(blocks)
}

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
fn first_header<'g>(rows: impl Iterator<Item = Row<'g>>, wanted: Option<&str>) -> Option<usize> {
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
        // A column that is named by a number may be headed so, as `333` is, if it cannot be counted to.
        let is_wanted = |cell: &str| {
            wanted.map(key) == Some(key(cell))
                && cell
                    .parse()
                    .map_or(true, |number: usize| number > row.width())
        };
        let is_named = row.place == top[0].place && row.has(is_wanted) && !row.has(is_marked);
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

fn is_data(row: Row, next: Row) -> bool {
    let is_a_time = |cell| Kind::of(cell).is_time() && status::answer(cell).is_none();
    // `DNF` is a header over a yes or a no.
    let ends_a_run = |(column, cell)| {
        status::may_end(cell)
            && (is_a_time(next.cell(column)) || status::may_end(next.cell(column)))
    };
    let has_values = row.has(is_figure) || row.has(cell::has_colon) || row.filled().any(ends_a_run);
    has_values && !is_a_header_with_figures(row, next)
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
    let mut pairs = row.filled().map(|(column, cell)| (cell, next.cell(column)));
    let has_a_corner = first.is_usual() || row.first_column() > 0;
    let heads_a_time = |(cell, below): (&str, &str)| {
        let is_a_race = matches!(Kind::of(cell), Kind::Date | Kind::Figures)
            || is_digits(cell) && cell::has_colon(below);
        is_a_race && is_marked(below)
    };
    if has_a_corner && pairs.clone().filter(|&pair| heads_a_time(pair)).count() > 1 {
        return true;
    }
    if row.has(|cell| Kind::of(cell) == Kind::Date) {
        return false;
    }
    let has_a_distance = pairs.clone().any(|(cell, below)| is_distance(cell, below));
    first.is_usual() && !row.has(cell::is_time)
        || has_a_distance && (row.is_lone() || !cell::is_key(&first.text))
        || pairs.any(|(cell, below)| Heading::new(cell).is_usual() && cell::is_key(below))
}

/// Whether a cell is like "800 m" or "2026", over a time that is written in another way.
fn is_distance(cell: &str, below: &str) -> bool {
    let is_year = matches!(cell.parse(), Ok(2000..2100)) && cell::has_colon(below);
    let is_long = cell.find(|c: char| !c.is_numeric()) > Some(1) && cell.ends_with(is_letter);
    is_year || is_long && !is_marked(cell) && has_digit(below) && !below.contains(is_letter)
}

/// Above a wider header, even "3000 m" is a title.
fn title_above(header: Row) -> Option<Row> {
    let above = header.above()?;
    let is_narrow = above.is_lone() && !header.is_lone();
    let is_a_name = |cell: &str| {
        cell.contains(is_text)
            && !is_marked(cell)
            && Kind::of(cell) != Kind::NoTime
            && (is_narrow || !is_figure(cell))
    };
    above
        .filled()
        .all(|(_, cell)| is_a_name(cell))
        .then_some(above)
}

/// A title such as "100%" has no letter.
fn is_text(c: char) -> bool {
    is_letter(c) || c == '%'
}

fn has_label(row: Row) -> bool {
    let first = row.first_cell();
    Meaning::of_words(first).is_any(&cell::LABELS) && !List::GivenName.has(first)
}

fn are_units(row: Row) -> bool {
    let is_aside =
        |cell: &str| cell.starts_with(['(', '[']) && !has_digit(cell) && !status::may_end(cell);
    let is_unit = |cell: &str| is_aside(cell) || Unit::named(cell).is_some();
    row.has(is_unit) && !row.has(|cell| cell != "-" && !is_unit(cell))
}

/// Whether a row is a comment or a rule. `#REF!` stands for a value, and `#` may head the rows' numbers.
pub fn is_comment(row: Row) -> bool {
    let first = row.first_cell();
    if let Some(rest) = first.strip_prefix('#') {
        let is_an_error =
            !rest.contains(' ') && rest.ends_with(['!', '?']) || List::NoTime.has(rest);
        let has_values = row.has(|cell| cell::is_time(cell) || Heading::new(cell).names_values());
        let is_a_rule =
            rest.starts_with("##") && row.is_lone() && row.follows_a_comment_or_nothing();
        return (rest.contains(is_text) && !is_an_error || is_a_rule) && !has_values;
    }
    let are_dashes = !row.has(|cell| !cell.trim_matches(['-', ':', '=']).is_empty());
    are_dashes && (!row.is_lone() || first.len() > 2)
}

impl Row<'_> {
    /// Under a run, `####` is a number that was too wide for its column. Under a comment, it is a rule.
    fn follows_a_comment_or_nothing(self) -> bool {
        self.above()
            .is_none_or(|above| above.first_cell().starts_with("# "))
    }
}
