//! Which of a file's sheets and tables is read.

use std::rc::Rc;

use itertools::Itertools;

use super::blocks::{self, Block, OTHER_LEVEL, longest_time};
use super::header::is_comment;
use super::proposer::Proposer;
use crate::import::cell;
use crate::import::grid::Grid;
use crate::import::heading::Heading;
use crate::import::options::{EVERY, Options, RunnersIn};
use crate::import::role::Role;
use crate::import::select::{self, Wanted};
use crate::import::table::reading::Table;
use crate::message::quoted;
use crate::parse::date;
use crate::parse::words::{List, Meaning, folded, spelled_out};
use crate::{Answer, Diagnostic, Input, Result, error, require, say};

/// This many of a block's rows show its level.
const ROWS_FOR_A_LEVEL: usize = 100;

impl Proposer<'_> {
    pub(super) fn choose_tables(&mut self) -> Result<()> {
        let mut blocks = blocks::find(self.grid, self.options)?;
        require!(!blocks.is_empty(), "no-times");
        let count = blocks.len();
        let mut takes_all = keep_given(&mut blocks, self.options)? || self.wanted.takes_the_rest();
        let count_given = blocks.len();
        keep_named(&mut blocks, &self.wanted);
        self.table_names = vec![blocks[0].sheet.clone(), blocks[0].title.clone()];
        if blocks.len() < count_given {
            for name in &self.table_names {
                self.wanted.found(name);
            }
        }

        if blocks.len() > 1 && self.are_runners(&blocks) {
            self.reading.runners = Some(RunnersIn::Sheets);
            takes_all = true;
        }
        if blocks.len() > 1 && !takes_all && !are_periods(self.grid, &blocks) {
            return Err(which(self.grid, &blocks, true));
        }
        if count > 1 {
            self.reading.sheet = Some(match &blocks[..] {
                [only] => spelled_out(&only.label()),
                _ if blocks.len() == count => EVERY.into(),
                _ => every_table_of(&blocks),
            });
        }
        self.take_blocks(blocks);
        Ok(())
    }

    /// Whether each of a field's tables is a runner's. They are unless they name runners, or are years.
    fn are_runners(&self, blocks: &[Block]) -> bool {
        if !self.is_field {
            return false;
        }
        if let Some(runners) = self.options.runners {
            return runners == RunnersIn::Sheets;
        }
        if self
            .options
            .roles
            .iter()
            .any(|given| given.role == Role::Runner)
        {
            return false;
        }
        for block in blocks {
            if block.is_untitled || block.headings.iter().any(names_runners) {
                return false;
            }
        }
        !are_periods(self.grid, blocks)
    }

    /// Blocks that follow one another with the same columns become one table.
    fn take_blocks(&mut self, blocks: Vec<Block>) {
        if self.reading.runners == Some(RunnersIn::Sheets) {
            let are_sheets = blocks.iter().map(|block| &block.sheet).all_unique();
            let is_one_sheet = are_in_one_sheet(&blocks);
            for block in blocks {
                let runner = Some(if are_sheets {
                    block.sheet.clone()
                } else if is_one_sheet {
                    block.title.clone()
                } else {
                    block.label()
                });
                self.reading.tables.push(Table {
                    runner,
                    ..table(self.grid, block)
                });
            }
            return;
        }
        let mut joined = Vec::<Block>::new();
        for block in blocks {
            match joined.last_mut() {
                Some(last) if last.has_the_columns_of(&block) => last.rows.extend(block.rows),
                _ => joined.push(block),
            }
        }
        self.reading.tables = joined
            .into_iter()
            .map(|block| table(self.grid, block))
            .collect();
    }
}

fn names_runners(heading: &Heading) -> bool {
    heading.meaning.is_any(&[List::Runner, List::Surname])
}

fn are_in_one_sheet(blocks: &[Block]) -> bool {
    blocks.iter().map(|block| &block.sheet).all_equal()
}

/// A block as a table whose columns are yet to be settled.
pub fn table(grid: &Grid, block: Block) -> Table {
    let width = grid
        .rows_at(&block.rows)
        .map(|row| row.width())
        .max()
        .unwrap_or(0);
    let mut headings = block.headings.to_vec();
    headings.resize(width.max(headings.len()), Heading::default());
    // A list's header stands over its values, wherever its line started.
    if grid.is_a_list() && block.header.is_some() {
        let last = headings.len() - 1;
        headings.swap(block.headings.len() - 1, last);
    }
    Table {
        header: block.header,
        headings: headings.into(),
        rows: Rc::new(block.rows),
        ..Table::default()
    }
}

/// The titles and comments just above a table, folded.
pub fn titles(grid: &Grid, table: &Table) -> String {
    const ROWS_ABOVE: usize = 3;
    let first = table.rows.first().map_or(0, |&place| place as usize);
    let first = table.header.map_or(first, |header| first.min(header + 1));
    let above = grid
        .rows(first.saturating_sub(ROWS_ABOVE)..first)
        .filter(|&row| row.is_lone() || is_comment(row));
    folded(&above.map(|row| row.first_cell()).join(" ")).into()
}

/// Keeps the blocks of the sheet that was given. It says whether all of those are wanted.
pub fn keep_given(blocks: &mut Vec<Block>, options: &Options) -> Result<bool> {
    let Some(name) = &options.sheet else {
        return Ok(false);
    };
    if let Ok(only) = blocks
        .iter()
        .filter(|block| spelled_out(&block.label()) == *name)
        .exactly_one()
    {
        *blocks = vec![only.clone()];
        return Ok(false);
    }
    let labels = blocks.iter().map(Block::label).collect_vec();
    let mut wanted = Wanted::new(Some(name));
    keep_named(blocks, &wanted);
    wanted.found(&blocks[0].sheet);
    wanted.found(&blocks[0].title);
    let names = select::listed(&labels);
    require!(
        !wanted.lacks_a_name() || labels == [""],
        Input::Sheet,
        "no-such-sheet",
        name = quoted(name),
        names
    );
    require!(
        !wanted.lacks_a_name(),
        Input::Sheet,
        "no-sheets",
        name = quoted(name)
    );
    Ok(wanted.takes_the_rest())
}

/// Keeps the blocks whose names fit best. If none is named, that is all of them.
fn keep_named(blocks: &mut Vec<Block>, wanted: &Wanted) {
    if !wanted.is_given() {
        return;
    }
    let fit = |block: &Block| {
        let mention = |name: &str| wanted.mention(name).filter(|_| !name.is_empty());
        let [sheet, title] = [mention(&block.sheet), mention(&block.title)];
        (sheet.is_none(), sheet, title.is_none(), title)
    };
    *blocks = std::mem::take(blocks).into_iter().min_set_by_key(fit);
}

/// The name of all of these blocks, which share their sheet or their title.
fn every_table_of(blocks: &[Block]) -> String {
    let mut shared = "";
    if are_in_one_sheet(blocks) {
        shared = &blocks[0].sheet;
    } else if blocks.iter().map(|block| &block.title).all_equal() {
        shared = &blocks[0].title;
    }
    if shared.is_empty() {
        return EVERY.into();
    }
    format!("{} / {EVERY}", spelled_out(shared))
}

/// Whether the blocks are one history, cut into years or weeks: they have the same columns and the same level.
fn are_periods(grid: &Grid, blocks: &[Block]) -> bool {
    let is_one_sheet = are_in_one_sheet(blocks);
    let mut wordings = Vec::new();
    for block in blocks {
        let name = if is_one_sheet {
            block.title.clone()
        } else {
            block.label()
        };
        if !names_a_period(&name) || !block.has_the_columns_of(&blocks[0]) {
            return false;
        }
        wordings.push(name.replace(char::is_numeric, ""));
    }
    if !wordings.iter().all_equal() {
        return false;
    }
    let levels = blocks.iter().filter_map(|block| level(grid, block));
    match levels.minmax().into_option() {
        Some((low, high)) => high <= OTHER_LEVEL * low,
        None => true,
    }
}

/// Whether a name is like "2025", "Week 3" or a date. "2000m" is a distance.
fn names_a_period(name: &str) -> bool {
    for number in name.split(|c: char| !c.is_ascii_digit()) {
        let is_year =
            matches!(number.parse(), Ok(1900..2100)) && !name.contains(&format!("{number}m"));
        if is_year && !cell::is_discipline(name) {
            return true;
        }
    }
    Meaning::of_words(name).is(List::Period) || date::moment(name, false).is_some()
}

/// The middle one of a block's first times.
fn level(grid: &Grid, block: &Block) -> Option<f64> {
    let rows = grid.rows_at(&block.rows).take(ROWS_FOR_A_LEVEL);
    let mut times = rows.filter_map(longest_time).collect_vec();
    times.sort_by(f64::total_cmp);
    times.get(times.len() / 2).copied()
}

fn answer(name: &str, count: usize, sheet: String) -> Answer {
    let label = say!("answer-value", value = quoted(name), count);
    Answer::new(label, Input::Sheet, sheet)
}

/// The question of which block is meant. Where they `may_be_joined`, all of them are an answer too.
pub fn which(grid: &Grid, blocks: &[Block], may_be_joined: bool) -> Diagnostic {
    let mut answers = Vec::new();
    for sheet in blocks.chunk_by(|one, other| one.sheet == other.sheet) {
        if may_be_joined && sheet.len() > 1 && are_periods(grid, sheet) {
            let count = sheet.iter().map(|block| block.rows.len()).sum();
            answers.push(answer(&sheet[0].sheet, count, every_table_of(sheet)));
            continue;
        }
        for block in sheet {
            answers.push(answer(
                &block.label(),
                block.rows.len(),
                spelled_out(&block.label()),
            ));
        }
    }
    if may_be_joined {
        answers.push(Answer::new(
            say!("answer-all"),
            Input::Sheet,
            every_table_of(blocks),
        ));
    }
    error!("several-tables").asking(answers)
}
