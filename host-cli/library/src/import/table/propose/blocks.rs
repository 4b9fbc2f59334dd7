//! The tables that stand one under another in a sheet, each with its title and its header.

use std::mem;
use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use super::header::{
    are_units, first_header, has_label, headings, is_comment, is_distance, is_text, title_above,
};
use crate::import::cell::{self, Kind, is_figure, is_marked};
use crate::import::grid::{Grid, Row};
use crate::import::heading::Heading;
use crate::import::options::{Header, Options};
use crate::import::status;
use crate::parse::number::is_digits;
use crate::parse::time;
use crate::parse::words::{List, comparable};
use crate::{Result, require};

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
        self.keys().eq(other.keys())
    }

    fn keys(&self) -> impl Iterator<Item = &str> {
        self.headings.iter().map(|heading| heading.key.as_str())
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
        let (_, title) = above.map(Row::first).or(own).unwrap_or_default();
        Self {
            header: Some(header.place),
            headings,
            ..self.titled(title)
        }
    }

    fn repeats_its_header(&self, row: Row) -> bool {
        for (column, heading) in self.headings.iter().enumerate() {
            if !heading.text.eq_ignore_ascii_case(row.cell(column)) {
                return false;
            }
        }
        !self.headings.is_empty()
    }

    /// Whether a row is the header of another table.
    fn is_ended_by_header(&self, row: Row) -> bool {
        self.repeats_its_header(row) || self.starts_like_its_header(row) || looks_like_a_header(row)
    }

    fn starts_like_its_header(&self, row: Row) -> bool {
        let (column, first) = row.first();
        let Some(heading) = self.headings.get(column) else {
            return false;
        };
        heading.text.eq_ignore_ascii_case(first) && heading.is_usual() && !row.has(is_marked)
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
        if self.rows.is_empty() {
            return true;
        }
        let above = grid.rows_at(&self.rows).rev().take(COMPARED);
        let below = grid.rows(row.place..row.sheet_places().end).take(COMPARED);
        let pairs = above
            .filter_map(longest_time)
            .cartesian_product(below.filter_map(longest_time))
            .collect_vec();
        !pairs.is_empty()
            && pairs
                .iter()
                .all(|&(a, b)| a.max(b) / a.min(b) > OTHER_LEVEL)
    }
}

/// Whether a row has only words, and one of them is a usual header.
fn looks_like_a_header(row: Row) -> bool {
    !row.is_lone()
        && !row.has(|cell| cell.starts_with(char::is_numeric))
        && row.has(|cell| Heading::may_be_usual(cell) && cell::label(cell).is_none())
        && !row.has(|cell| Kind::of(cell) < Kind::Words)
}

/// In seconds, of the cells that can hardly be anything but times.
pub fn longest_time(row: Row) -> Option<f64> {
    let mut longest = None;
    for (_, cell) in row.filled() {
        if cell.contains([':', '.']) {
            longest = longest.max(time::time(&cell::time_text(cell)).ok());
        }
    }
    Some(longest?.seconds())
}

/// The blocks that hold runs, in the file's order.
pub fn find(grid: &Grid, options: &Options) -> Result<Vec<Block>> {
    let mut width = 0;
    let mut sheets = Vec::new();
    for (name, places) in grid.sheets() {
        sheets.push(split(grid, name, places, options, &mut width)?);
    }
    let is_alone = sheets.iter().map(Vec::len).sum::<usize>() == 1;
    for blocks in &mut sheets {
        if !is_alone {
            blocks.retain(|block| grid.rows_at(&block.rows).any(has_a_result));
        }
        tell_apart(blocks);
    }
    Ok(sheets.into_iter().flatten().collect())
}

fn has_a_result(row: Row) -> bool {
    row.has(|cell| Kind::of(cell).is_time() || status::may_end(cell)) && !has_label(row)
}

/// Numbers the blocks of a sheet that lack a title of their own. A number that would give one the
/// title of another is passed over.
fn tell_apart(blocks: &mut [Block]) {
    if let [only] = blocks {
        only.title.clear();
        return;
    }
    let uses = blocks.iter().counts_by(|block| comparable(&block.title));
    let mut number = 0;
    for block in blocks {
        number += 1;
        if !block.title.is_empty() && uses[&comparable(&block.title)] == 1 {
            continue;
        }
        let numbered = |number| format!("{} {number}", block.title).trim().to_owned();
        while uses.contains_key(&comparable(&numbered(number))) {
            number += 1;
        }
        block.title = numbered(number);
        block.is_untitled = true;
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
    let is_preamble = |&row: &Row| {
        // Of what stands above a header that we found, runs are kept, as a block of their own.
        let is_kept = options.header.is_none() && looks_like_a_run(row);
        Some(row.place) < header && !is_kept
    };
    let mut splitter = Splitter {
        grid,
        header,
        block,
        divider: None,
    };
    let mut blocks = Vec::new();
    for row in rows.skip_while(is_preamble) {
        let Some(next) = splitter.block_started_by(row) else {
            continue;
        };
        *width += row.width().max(next.headings.len());
        require!(
            *width <= MAX_BLOCK_COLUMNS,
            "too-many-blocks",
            limit = MAX_BLOCK_COLUMNS
        );
        splitter.divider = None;
        blocks.push(mem::replace(&mut splitter.block, next));
    }
    blocks.push(splitter.block);
    blocks.retain(|block| !block.rows.is_empty());
    Ok(blocks)
}

fn looks_like_a_run(row: Row) -> bool {
    let has_a_key = !row.is_lone() && cell::is_key(row.first_cell());
    (row.has(is_marked) || has_a_key) && !has_label(row)
}

/// Goes down a sheet, and tells where one block ends.
struct Splitter<'g> {
    grid: &'g Grid,
    /// The place of the sheet's first header.
    header: Option<usize>,
    block: Block,
    /// The title of the next block, if the times change their level under it.
    divider: Option<&'g str>,
}

impl<'g> Splitter<'g> {
    /// If the row starts none, the block at hand takes it.
    fn block_started_by(&mut self, row: Row<'g>) -> Option<Block> {
        if Some(row.place) == self.header || self.block.is_ended_by_header(row) {
            return self.block_under_header(row);
        }
        if is_comment(row) {
            self.divider = Some(row.first_cell());
            return None;
        }
        if self.block.is_ended_by_title(row) {
            return Some(self.block.titled(row.first_cell()));
        }
        if let Some(title) = self.divider.take()
            && self.block.changes_level_at(self.grid, row)
        {
            return Some(Block {
                rows: vec![row.place as u32],
                ..self.block.titled(title)
            });
        }
        if self.block.may_be_ended_by_title(row) {
            self.divider = Some(row.first_cell());
        }
        if !self.block.rows.is_empty() || !are_units(row) {
            self.block.rows.push(row.place as u32);
        }
        None
    }

    fn block_under_header(&mut self, header: Row<'g>) -> Option<Block> {
        let title = title_above(header);
        if let Some(title) = title {
            self.block.rows.pop_if(|last| *last as usize == title.place);
        } else if self.block.repeats_its_header(header) && !header.follows_a_gap() {
            // Files that were joined repeat their header, with no title or blank line before it.
            self.divider = Some("");
            return None;
        }
        Some(self.block.under(header, title))
    }
}
