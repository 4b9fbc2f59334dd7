//! How a block is read: which column holds the times, and what each other column says of them.

use itertools::Itertools;

use super::{Block, Column, Kind, Role, Row, Source, Unit, choose::Main};
use crate::import::{Options, select::Wanted};
use crate::parse::words::List;

/// A column under this share of the times holds splits, and no other runner's.
const LEAST_PEER: f64 = 0.6;

/// One role for each column of a block.
pub struct Plan<'p> {
    pub block: &'p Block<'p>,
    pub columns: &'p [Column<'p>],
    pub roles: Vec<Role>,
    pub main: &'p Column<'p>,
    /// The main column's name, if it was chosen among others. It is then the only one to be read.
    pub name: Option<&'p str>,
    /// The columns of game time beside it.
    pub games: Vec<&'p Column<'p>>,
    /// The columns of other runners' times, and the columns that could speak of those too.
    pub peers: Vec<usize>,
    pub shared: Vec<usize>,
    /// The unit that the user gave.
    unit: Option<Unit>,
}

impl<'p> Plan<'p> {
    pub fn new(
        block: &'p Block,
        columns: &'p [Column],
        (main, name): Main<'p>,
        options: &Options,
    ) -> Self {
        let (heading, wanted) = (&main.heading, Wanted::new(options.select.as_deref()));
        let others = columns
            .iter()
            .filter(|other| other.index != main.index && other.role == Role::Times);
        let is_game =
            |other: &&Column| other.heading.is_game() && name.is_none() && !heading.is_game();
        let is_alike =
            |other: &Column| other.heading.rank == heading.rank || heading.words.is(List::Rival);
        let is_near =
            |other: &Column| other.level >= LEAST_PEER * main.level || other.spelling.is_none();
        let is_peer = |other: &&Column| name.is_some() && is_alike(other) && is_near(other);
        let peers = others
            .clone()
            .filter(is_peer)
            .map(|peer| peer.index)
            .collect();
        let (games, unit) = (others.filter(is_game).collect(), options.unit);
        let (roles, shared) = (Vec::new(), Vec::new());
        let mut plan = Self {
            block,
            columns,
            roles,
            main,
            name,
            games,
            peers,
            shared,
            unit,
        };
        for column in columns {
            let is_own = plan.is_own(column);
            // Any column of words holds names if the user selects one of them.
            let is_selected = column.filled.iter().any(|cell| wanted.mentions(cell));
            plan.shared.extend(is_own.is_none().then_some(column.index));
            plan.roles.push(match column.role {
                _ if column.index == main.index => Role::Times,
                _ if is_own == Some(false) => Role::Aside,
                _ if column.may_be_a_runner() && name.is_some() && heading.rank.is_none() => {
                    Role::Times
                }
                Role::Times if is_game(&column) || column.spelling.is_none() => Role::Times,
                Role::Times if column.heading.rank.is_some() || is_peer(&column) => Role::Aside,
                Role::Times if column.spelling == Some(Kind::Whole) => Role::Note,
                Role::MaybeName | Role::Note if is_selected && !column.heading.is(List::Note) => {
                    Role::Name
                }
                role => role,
            });
        }
        // Only one column of each kind gives the order.
        // A form's timestamp says when a run was entered.
        let is_entered = |own: &Column| own.heading.name == "timestamp";
        let rank = |own: &Column| (is_entered(own), !own.heading.is_usual(), own.has_repeats());
        for role in [Role::Date, Role::Number] {
            let own = columns
                .iter()
                .filter(|column| plan.role(column.index) == role);
            own.sorted_by_cached_key(|own| rank(own))
                .skip(1)
                .for_each(|own| plan.roles[own.index] = Role::Aside);
        }
        plan
    }

    /// A cell past the columns that were studied is a note.
    pub fn role(&self, column: usize) -> Role {
        self.roles.get(column).copied().unwrap_or(Role::Note)
    }

    /// The first column that has a role.
    pub fn column(&self, role: Role) -> Option<&'p Column<'p>> {
        self.columns
            .iter()
            .find(|column| self.role(column.index) == role)
    }

    /// A row's first cell that has a role and holds something.
    pub fn cell<'g>(&self, row: &Row<'g>, role: Role) -> &'g str {
        row.filled()
            .find(|&(column, _)| self.role(column) == role)
            .unwrap_or_default()
            .1
    }

    /// The columns whose times are read.
    pub fn times(&self) -> impl Iterator<Item = &'p Column<'p>> {
        [self.main].into_iter().chain(self.games.first().copied())
    }

    pub fn unit(&self, column: &Column) -> Option<Unit> {
        self.unit
            .filter(|_| self.block.grid.source != Source::Timer)
            .or(column.heading.unit)
    }

    /// Whether the times are without their penalties.
    pub fn adds_penalties(&self) -> bool {
        let heading = &self.main.heading;
        let is_final = heading.meaning.is_any(&[List::FinalTime, List::Total]);
        let says_so = heading.words.is(List::Penalty) && !heading.words.is(List::Without);
        let is_raw =
            |other: &Column| other.index != self.main.index && other.heading.is(List::RawTime);
        !is_final && !says_so && !self.columns.iter().any(is_raw)
    }

    /// Whether a column speaks of the main one's runs, if that can be told.
    fn is_own(&self, column: &Column) -> Option<bool> {
        let (at, main, was_chosen) = (column.index, self.main.index, self.name.is_some());
        if matches!(column.role, Role::Times | Role::Aside) {
            return Some(true);
        } else if column.heading.words.is(List::Rival) {
            return Some(self.main.heading.words.is(List::Rival));
        }
        let times = self
            .columns
            .iter()
            .positions(|other| other.role == Role::Times || other.index == main);
        // "Bob's status" goes with "Bob" or "Time (Bob)".
        let parts = |at: usize| {
            self.columns[at]
                .heading
                .text
                .split(|c: char| !c.is_alphanumeric())
        };
        let owner = |part| {
            times
                .clone()
                .filter(|&at| parts(at).contains(&part))
                .exactly_one()
                .ok()
        };
        let mut own = parts(at).filter(|part| !part.is_empty() && !self.peers.is_empty());
        if let Some(owner) = own.find_map(owner) {
            return Some(owner == main);
        }

        let needs_no_name = column.role == Role::Date || was_chosen && column.role != Role::Note;
        let is_named_alike =
            |other: &Column| needs_no_name || other.heading.name == column.heading.name;
        let twins = self
            .columns
            .iter()
            .positions(|other| other.role == column.role && is_named_alike(other));
        let (times, twins, judges) = (
            times.collect_vec(),
            twins.collect_vec(),
            column.role >= Role::Note,
        );
        let part =
            |by: &[usize], a: usize, b: usize| by.iter().any(|&at| a.min(b) < at && at < a.max(b));
        // Columns of one kind, with times between them, all stand before their times or all after.
        if times.len() > 1 && part(&times, twins[0], twins[twins.len() - 1]) {
            let (before, after) = twins.split_at(twins.partition_point(|&twin| twin < main));
            let nearest = if twins[0] < times[0] {
                before.last()
            } else {
                after.first()
            };
            let is_beside = nearest.is_some_and(|&nearest| !part(&times, nearest, at));
            return Some(is_beside && !(judges && part(&self.peers, at, main)));
        }
        // A lone status is surely of the times before it only if the next ones follow.
        match times
            .iter()
            .rfind(|&&place| place < at)
            .filter(|_| times.last() > Some(&at))
        {
            _ if !judges || self.peers.is_empty() => Some(true),
            Some(&before) if before == main || self.peers.contains(&before) => Some(before == main),
            _ => None,
        }
    }
}
