//! Lists, sheets and workbooks. A table is read right, or refused with its cause and a cure.
//!
//! ```text
//! text or workbook ─cut→ Grid ─find→ Block ─study, choose→ Plan ─read→ Entries ─check, order→ History
//! ```
//!
//! `cut` and `list` make the grid, `column` and `role` study a block, `row` reads by the plan, and
//! `doubts` and `spoiled` check what only all of the rows can show.

pub mod block;
pub mod cell;
pub mod choose;
pub mod column;
pub mod cut;
mod doubts;
pub mod grid;
mod heading;
pub mod list;
mod plan;
pub mod role;
mod row;
mod runs;
mod spoiled;
mod status;

use itertools::Itertools;

use self::{
    block::Block, cell::Kind, column::Column, grid::Grid, grid::Row, grid::Source, role::Role,
};
use self::{heading::Heading, plan::Plan, row::Doubt, row::Entry, runs::Runs, status::Says};
use super::Options;
use super::select::{self, Wanted};
use crate::history::History;
use crate::parse::unit::Unit;
use crate::{Result, require};

/// Each runner of a field whose times stand side by side costs a reading of the whole table.
const MAX_CELLS_READ: usize = 30_000_000;

/// Each runner's name and history. Outside a field there is at most one, without a name.
pub fn read(grids: Vec<Grid>, options: &Options, is_field: bool) -> Result<Vec<(String, History)>> {
    let runners = read_rows(&grids, options, is_field)?;
    // Putting the runs in order takes the memory that this frees.
    drop(grids);
    runners.into_iter().map(Runs::history).collect()
}

fn read_rows(grids: &[Grid], options: &Options, is_field: bool) -> Result<Vec<Runs>> {
    let wanted = Wanted::new(options.select.as_deref());
    // "Any% / NG+" mentions "Any%" too, so the longest name counts.
    let fit = |block: &Block| {
        block
            .names
            .each_ref()
            .map(|name| wanted.mentions(name).then_some(name.len()))
    };
    let blocks = block::find(grids, options.column.as_deref())?
        .into_iter()
        .max_set_by_key(fit);
    if blocks.len() > 1 && !wanted.takes_the_rest() && !is_field {
        return Err(select::several(
            &blocks.iter().map(Block::label).collect_vec(),
        ));
    }

    let (studies, mut plans) = (blocks.iter().map(column::study).collect_vec(), Vec::new());
    for (block, columns) in blocks.iter().zip(&studies) {
        let takes_all =
            is_field && blocks.len() == 1 && columns.iter().all(|own| own.role != Role::Runner);
        let mains = match &options.column {
            _ if block.grid.is_a_list() => vec![(&columns[2], None)],
            Some(name) => vec![(choose::named(columns, name)?, Some(""))],
            None => choose::times(columns, &wanted, takes_all)?,
        };
        let cells = mains.len() * block.places.len() * columns.len();
        require!(
            mains.len() == 1 || cells <= MAX_CELLS_READ,
            "field-too-wide"
        );
        plans.extend(
            mains
                .into_iter()
                .map(|main| Plan::new(block, columns, main, options)),
        );
    }
    select::choose(&wanted, |choice| runs::gather(&plans, choice, is_field))
}
