//! The tables that stand one under another in a grid, each with its title and its header.

use std::rc::Rc;

use itertools::Itertools;

use super::cell::{self, is_figure, is_marked};
use super::{Grid, Heading, Kind, Row, Source, Unit, heading::BRACKETS, status};
use crate::parse::time;
use crate::parse::words::{List, Meaning, folded, has_digit, is_letter, key, words};
use crate::{Result, require};

/// This many rows may stand above the header.
const PREAMBLE: usize = 30;
/// This is for all of a file's blocks together, since each column costs a study of its first rows.
const MAX_BLOCK_COLUMNS: usize = 10_000;
/// Runs on either side of a comment or a repeated header are of two kinds if they are this far apart.
const OTHER_LEVEL: f64 = 1.25;

/// Rows under one header.
pub struct Block<'g> {
    pub grid: &'g Grid,
    /// The names of its sheet and of itself. A grid's only block has none.
    pub names: [String; 2],
    /// It is empty if there is no header.
    pub headings: Rc<[Heading]>,
    pub places: Vec<u32>,
}

/// The blocks that hold runs. `column` is a header that the user named.
pub fn find<'g>(grids: &'g [Grid], column: Option<&str>) -> Result<Vec<Block<'g>>> {
    let (mut all, mut width) = (Vec::new(), 0);
    for grid in grids {
        let mut blocks = split(grid, column, &mut width)?;
        let is_result = |cell: &str| Kind::of(cell).is_time() || status::may_end(cell);
        let is_alone = blocks.len() == 1 && grids.len() == 1;
        blocks.retain(|block| {
            is_alone
                || block
                    .rows()
                    .any(|row| row.has(is_result) && !has_label(&row))
        });
        let uses = blocks
            .iter()
            .counts_by(|block| folded(&block.names[1]).into_owned());
        for (number, name) in (1..).zip(blocks.iter_mut().map(|block| &mut block.names[1])) {
            match uses[&*folded(name)] {
                1 if uses.len() == 1 => name.clear(),
                1 if !name.is_empty() => {}
                _ => *name = format!("{name} {number}").trim().into(),
            }
        }
        all.extend(blocks);
    }
    Ok(all)
}

/// `width` counts the columns of all the blocks so far.
fn split<'g>(grid: &'g Grid, column: Option<&str>, width: &mut usize) -> Result<Vec<Block<'g>>> {
    let names = [grid.name.clone(), String::new()];
    let mut block = Block {
        grid,
        names,
        headings: Rc::new([]),
        places: Vec::new(),
    };
    let is_free = matches!(
        grid.source,
        Source::Separated(_) | Source::Lines | Source::Workbook
    );
    let header = first_header(grid, column).filter(|_| is_free || grid.source == Source::Timer);
    // Of what stands above the header, only runs are kept, as a block of their own.
    let is_run = |row: &Row| row.has(is_marked) || !row.is_lone() && cell::is_key(row.first().1);
    let is_preamble = |row: &Row| Some(row.place) < header && (!is_run(row) || has_label(row));
    // A divider is the title of the next block, if the times change their level there.
    let (mut blocks, mut divider) = (Vec::new(), None);
    for row in grid.rows(0..grid.len()).skip_while(is_preamble) {
        let next = if Some(row.place) == header || is_free && block.is_header(&row) {
            let title = title_above(grid, &row);
            block.places.pop_if(|last| {
                title
                    .as_ref()
                    .is_some_and(|title| title.place == *last as usize)
            });
            // Files that were joined repeat their header, with no title or blank line before it.
            if block.repeats(&row) && title.is_none() && !grid.follows_a_gap(&row) {
                divider = Some("");
                continue;
            }
            block.under(&row, title.as_ref())
        } else if is_free && is_comment(&row) {
            divider = Some(row.first().1);
            continue;
        } else if is_free && block.is_title(&row) {
            block.titled(row.first().1, None)
        } else if let Some(title) = divider.take().filter(|_| block.is_over_before(&row)) {
            block.titled(title, Some(&row))
        } else {
            // A row with no time may be a title too.
            let may_divide =
                is_free && row.is_lone() && block.headings.len() > 1 && !row.has(is_marked);
            divider = may_divide.then_some(row.first().1);
            if !(block.places.is_empty() && are_units(&row)) {
                block.places.push(row.place as u32);
            }
            continue;
        };
        *width += row.cells.len().max(next.headings.len());
        require!(
            *width <= MAX_BLOCK_COLUMNS,
            "too-many-blocks",
            limit = MAX_BLOCK_COLUMNS
        );
        blocks.push(std::mem::replace(&mut block, next));
    }
    Ok(blocks
        .into_iter()
        .chain([block])
        .filter(|block| !block.places.is_empty())
        .collect())
}

/// The place of the first row that names the values, or else of the last one above the data.
fn first_header(grid: &Grid, wanted: Option<&str>) -> Option<usize> {
    let top = grid
        .rows(0..2 * PREAMBLE)
        .filter(|row| !is_comment(row))
        .collect_vec();
    // A lone "Times" above a wider table is its title.
    let is_title = |row: &Row, next: &Row| row.is_lone() && row.first().0 == 0 && !next.is_lone();
    let rows = top
        .iter()
        .circular_tuple_windows()
        .take(PREAMBLE)
        .filter(|(row, next)| !is_title(row, next));
    let is_wanted =
        |row: &Row| row.place == 0 && row.has(|cell| wanted.map(key) == Some(key(cell)));
    let may_head =
        |&(row, next): &(&Row, &Row)| !is_data(row, next) || is_wanted(row) && !row.has(is_marked);
    let names_values = |cell: &str| Heading::new(cell).names_values();
    let named = rows
        .clone()
        .find(|pair| pair.0.has(names_values) && may_head(pair));
    let last = || {
        rows.take_while(may_head)
            .filter(|(row, _)| row.place == 0 || !are_units(row))
            .last()
    };
    named.or_else(last).map(|(row, _)| row.place)
}

/// A header may have something like a time, as `Date,100 m` has. `DNF` is one over a yes or a no.
fn is_data(row: &Row, next: &Row) -> bool {
    let pairs = row.filled().map(|(column, cell)| (cell, next.cell(column)));
    let is_a_time = |cell| Kind::of(cell).is_time() && status::answer(cell).is_none();
    let ends_a_run =
        |(cell, below)| status::may_end(cell) && (is_a_time(below) || status::may_end(below));
    let has_distance = pairs.clone().any(|(cell, below)| is_distance(cell, below));
    let names_a_key =
        |(cell, below): (&str, &str)| Heading::new(cell).is_usual() && cell::is_key(below);
    let first = Heading::new(row.first().1);
    let heads = first.is_usual() && !row.has(cell::is_time) || pairs.clone().any(names_a_key);
    let is_plain = !row.has(|cell| is_marked(cell) || Kind::of(cell) == Kind::Date);
    let has_distance = has_distance && (row.is_lone() || !cell::is_key(&first.text));
    let is_header = first.is(List::Time) || is_plain && (heads || has_distance);
    (row.has(is_figure) || row.has(cell::has_colon) || pairs.into_iter().any(ends_a_run))
        && !is_header
}

/// Whether a cell is like "800 m" or "2026", over a time that is written in another way.
fn is_distance(cell: &str, below: &str) -> bool {
    let is_year = matches!(cell.parse(), Ok(2000..2100)) && cell::has_colon(below);
    let is_long = cell.find(|c: char| !c.is_numeric()) > Some(1) && cell.ends_with(is_letter);
    is_year || is_long && !is_marked(cell) && has_digit(below) && !below.contains(is_letter)
}

impl<'g> Block<'g> {
    pub fn rows(&self) -> impl Iterator<Item = Row<'g>> {
        self.places
            .iter()
            .map(|&place| self.grid.row(place as usize))
    }

    /// The folded words of the titles above it.
    pub fn titles(&self) -> String {
        let first = self.places[0] as usize;
        let above = self
            .grid
            .rows(first.saturating_sub(3)..first)
            .filter(|row| row.is_lone() || is_comment(row));
        words(&folded(&above.map(|row| row.first().1).join(" "))).join(" ")
    }

    /// Its names, as the user would give them.
    pub fn label(&self) -> String {
        self.names
            .iter()
            .filter(|name| !name.is_empty())
            .join(" / ")
    }

    /// The next block under the same header.
    fn titled(&self, title: &str, first: Option<&Row>) -> Self {
        let names = [
            self.grid.name.clone(),
            title.trim_matches(['#', ' ', '-', '=', ':']).into(),
        ];
        let places = Vec::from_iter(first.map(|row| row.place as u32));
        Self {
            grid: self.grid,
            names,
            headings: self.headings.clone(),
            places,
        }
    }

    /// The block that a header and any row of units start. Without a title, it goes by a header of its own.
    fn under(&self, header: &Row, above: Option<&Row>) -> Self {
        let units = self
            .grid
            .rows(header.place + 1..header.place + 2)
            .find(are_units);
        let heading = |(column, text): (usize, &&str)| {
            let heading = match units.as_ref().map_or("", |row| row.cell(column)) {
                "" | "-" => Heading::new(text),
                unit => Heading::new(&format!("{text} ({})", unit.trim_matches(BRACKETS))),
            };
            // A merged cell spans the empty ones after it.
            let titles = above
                .filter(|row| !row.is_lone() && heading.rank.is_some())
                .into_iter();
            let title = titles
                .flat_map(Row::filled)
                .take_while(|&(at, _)| at <= column)
                .last();
            Heading {
                owner: title.map_or(*text, |title| title.1).into(),
                ..heading
            }
        };
        let headings: Rc<[_]> = header.cells.iter().enumerate().map(heading).collect();
        let own = header
            .filled()
            .find(|&(column, _)| !headings[column].is_usual())
            .unwrap_or_default();
        Self {
            headings,
            ..self.titled(above.map_or(own, Row::first).1, None)
        }
    }

    /// Whether a row is the header of another table.
    fn is_header(&self, row: &Row) -> bool {
        let (column, first) = row.first();
        let is_same =
            |heading: &Heading| heading.text.eq_ignore_ascii_case(first) && heading.is_usual();
        let is_usual = |cell: &str| Heading::may_be_usual(cell) && cell::label(cell).is_none();
        let is_wordy =
            || !row.has(|cell| cell.starts_with(char::is_numeric) || Kind::of(cell) < Kind::Words);
        let starts_alike = self.headings.get(column).is_some_and(is_same) && !row.has(is_marked);
        self.repeats(row) || starts_alike || !row.is_lone() && is_wordy() && row.has(is_usual)
    }

    fn repeats(&self, row: &Row) -> bool {
        let is_same =
            |(column, own): (usize, &Heading)| own.text.eq_ignore_ascii_case(row.cell(column));
        !self.headings.is_empty() && self.headings.iter().enumerate().all(is_same)
    }

    /// Whether a row is the title of those under it. Elsewhere a word may be a mistyped time or a note.
    fn is_title(&self, row: &Row) -> bool {
        let (column, cell) = row.first();
        let is_a_name =
            || !is_figure(cell) || is_distance(cell, self.grid.row(row.place + 1).cell(column));
        let has_room = || match self.headings.get(column) {
            Some(heading) if heading.meaning.is_any(&[List::Date, List::Number]) => {
                !cell::is_key(cell)
            }
            Some(heading) if !heading.names_values() => !heading.is_usual() && is_a_name(),
            _ => (self.places.is_empty() || self.grid.follows_a_gap(row)) && is_a_name(),
        };
        let is_words = row.is_lone() && cell.contains(is_text);
        let leads = self
            .headings
            .iter()
            .take(column)
            .all(|own| own.text.is_empty());
        let is_last = row.place + 1 == self.grid.len();
        let is_data = || cell::has_colon(cell) || status::is_known(cell) || status::may_end(cell);
        is_words && leads && !is_last && has_room() && !is_data() && cell::label(cell).is_none()
    }

    /// Whether the block is empty, or its last few times are all far from the first few from a row on.
    fn is_over_before(&self, row: &Row) -> bool {
        let time =
            |cell: &str| time::time(Some(cell).filter(|cell| cell.contains([':', '.']))?).ok();
        let longest = |place| {
            self.grid
                .row(place)
                .cells
                .into_iter()
                .filter_map(time)
                .max()
        };
        let above = self
            .places
            .iter()
            .rev()
            .take(3)
            .filter_map(|&place| longest(place as usize));
        let below = (row.place..self.grid.len()).take(3).filter_map(longest);
        let mut ratios = above
            .cartesian_product(below)
            .map(|(a, b)| a.max(b).seconds() / a.min(b).seconds());
        self.places.is_empty()
            || ratios.next() > Some(OTHER_LEVEL) && ratios.all(|ratio| ratio > OTHER_LEVEL)
    }
}

/// Above a wider header, even "3000 m" is a title.
fn title_above<'g>(grid: &'g Grid, header: &Row) -> Option<Row<'g>> {
    let above = grid.row(header.place.checked_sub(1)?);
    let is_a_name =
        |cell: &str| cell.contains(is_text) && !is_marked(cell) && Kind::of(cell) != Kind::NoTime;
    let is_narrow = above.is_lone() && !header.is_lone();
    (!above.has(|cell| !is_a_name(cell) || !is_narrow && is_figure(cell))).then_some(above)
}

/// A title such as "100%" has no letter.
fn is_text(c: char) -> bool {
    is_letter(c) || c == '%'
}

fn has_label(row: &Row) -> bool {
    Meaning::of_words(row.first().1).is_any(&cell::LABELS) && !List::GivenName.has(row.first().1)
}

fn are_units(row: &Row) -> bool {
    let is_aside =
        |cell: &str| cell.starts_with(['(', '[']) && !has_digit(cell) && !status::may_end(cell);
    let is_unit = |cell: &str| is_aside(cell) || Unit::named(cell).is_some();
    row.has(is_unit) && !row.has(|cell| cell != "-" && !is_unit(cell))
}

/// Whether a row is a comment or a rule. `#REF!` stands for a value, and `#` may head the rows' numbers.
fn is_comment(row: &Row) -> bool {
    let is_error =
        |rest: &str| !rest.contains(' ') && rest.ends_with(['!', '?']) || List::NoTime.has(rest);
    let is_remark = |rest: &str| rest.contains(is_text) && !is_error(rest);
    let has_values = || row.has(|cell| cell::is_time(cell) || Heading::new(cell).names_values());
    let are_dashes = !row.has(|cell| !cell.trim_matches(['-', ':', '=']).is_empty());
    let is_rule = are_dashes && (!row.is_lone() || row.first().1.len() > 2);
    is_rule || row.first().1.strip_prefix('#').is_some_and(is_remark) && !has_values()
}
