//! Settles each column's role, from what the user gave and what its sample shows.

use std::rc::Rc;

use itertools::Itertools;

use super::given::Given;
use super::guess;
use super::owners::{Owner, owners};
use super::proposer::{Proposer, Study};
use super::sample::{self, Sample};
use super::times::{Columns, is_one_run};
use crate::history::{Clock, Unreadable};
use crate::import::cell::{self, Kind};
use crate::import::heading::Claim;
use crate::import::options::{ColumnIs, RunnersIn};
use crate::import::role::Role;
use crate::import::status;
use crate::import::status::Says;
use crate::import::table::reading::{Column, Table};
use crate::message::quoted;
use crate::parse::date;
use crate::parse::number::is_digits;
use crate::parse::unit::Unit;
use crate::parse::words::List;
use crate::{Answer, Input, Result, error, require, say};

/// The columns that were chosen to be read as times.
struct Chosen {
    columns: Vec<usize>,
    /// Whether the user picked them out of others that are like them.
    is_among_others: bool,
    /// Whether they hold personal bests, and no runs.
    are_bests: bool,
}

impl<'g> Proposer<'g> {
    pub(super) fn settle_columns(&mut self) -> Result<()> {
        for number in 0..self.reading.tables.len() {
            let study = self.settle_table(number)?;
            self.studies.push(Rc::new(study));
        }
        if self.is_field {
            self.check_runners_are_named()?;
        }
        Ok(())
    }

    pub(super) fn check_runners_are_named(&mut self) -> Result<()> {
        let runners = *self.reading.runners.get_or_insert(RunnersIn::Rows);
        let has_names = self
            .reading
            .tables
            .iter()
            .any(|table| table.has(Role::Runner));
        require!(runners != RunnersIn::Rows || has_names, "no-runners");
        Ok(())
    }

    fn settle_table(&mut self, number: usize) -> Result<Study<'g>> {
        let mut table = self.reading.tables[number].clone();
        let given = Given::new(self.grid, self.options, &table, &self.reading.tables)?;
        let samples = sample::of_table(self.grid, &table);
        let mut roles = match self.grid.is_a_list() {
            true => guess::roles_in_a_list(&samples),
            false => guess::roles(&samples),
        };
        let guessed = roles.clone();
        for (index, role) in roles.iter_mut().enumerate() {
            *role = given.role(index).unwrap_or(*role);
        }
        // A question about the times still shows what else is known.
        self.reading.tables[number].others = columns_beside(&samples, &roles, &given);

        let columns = Columns {
            table: &table,
            samples: &samples,
            roles: &roles,
        };
        let chosen = self.choose_times(&columns, &given)?;
        let game = self.choose_game_time(&columns, &given, &chosen);
        let main = &samples[chosen.columns[0]];
        let peers = match self.reading.runners {
            Some(RunnersIn::Columns) => chosen.columns.clone(),
            _ if chosen.is_among_others && chosen.columns.len() == 1 && !columns.has_runners() => {
                let columns = Columns {
                    roles: &guessed,
                    ..columns
                };
                columns.peers(main).iter().map(|peer| peer.index).collect()
            }
            _ => Vec::new(),
        };
        let runner = self.choose_runner_column(&columns, &given)?;

        let read = chosen.columns.iter().chain(&game).copied().collect_vec();
        table.times = chosen
            .columns
            .iter()
            .map(|&index| self.time_column(&samples[index], &given, chosen.columns.len()))
            .collect();
        table.has_only_bests = chosen.are_bests;
        table.game = game.map(|index| Column {
            role: Role::GameTime,
            ..self.time_column(&samples[index], &given, 1)
        });
        if runs_go_leftwards(&samples, &chosen.columns) {
            table.times.reverse();
        }
        if let Some(runner) = runner {
            roles[runner] = Role::Runner;
        }
        let mut unexplained = Vec::new();
        let owners = owners(&samples, &roles, &peers);
        for sample in &samples {
            let index = sample.index;
            let is_of_another = peers.contains(&index)
                || matches!(owners[index], Owner::Only(other) if !read.contains(&other));
            if read.contains(&index)
                || roles[index].is_time()
                || is_of_another && given.role(index).is_none()
            {
                roles[index] = Role::Ignored;
            }
            if given.role(index).is_some() || read.contains(&index) || is_of_another {
                continue;
            }
            if owners[index] == Owner::Unknown {
                roles[index] = Role::Ignored;
            }
            if is_the_other_clock(sample, main) {
                roles[index] = Role::Note;
            }
            if roles[index] == Role::Ignored && !sample.heading.words.is(List::Rival) {
                unexplained.push(index);
            }
        }
        if self.reading.runners != Some(RunnersIn::Columns) {
            keep_one_of_each(&samples, &mut roles, &given, main.index);
        }
        mark_paid_penalties(&samples, &mut roles, &given, main);

        table.others = columns_beside(&samples, &roles, &given);
        given.add_meanings(&mut table);
        // A blank beside other runs or runners is no attempt.
        if peers.len() > 1 || table.times.len() > 1 && !table.is_in_parts() {
            for column in &mut table.times {
                column.meanings.propose("", Says::NoRun);
            }
        }
        self.reading.tables[number] = table;
        Ok(Study {
            samples,
            given,
            unexplained,
        })
    }

    fn choose_times(&mut self, columns: &Columns, given: &Given) -> Result<Chosen> {
        let picked = match (given.column, given.with(Role::Time), given.with(Role::Part)) {
            (Some(column), ..) => vec![column],
            (None, times, _) if !times.is_empty() => times,
            (None, _, parts) => parts,
        };
        let rivals = columns.rivals(self.is_field);
        if !picked.is_empty() {
            let are_runners =
                picked.len() > 1 && !columns.has_runners() && given.with(Role::Part).is_empty();
            let implied = if are_runners {
                RunnersIn::Columns
            } else {
                RunnersIn::Rows
            };
            if self.is_field && self.reading.runners.is_none() {
                self.reading.runners = Some(self.options.runners.unwrap_or(implied));
            }
            return Ok(Chosen {
                are_bests: picked
                    .iter()
                    .all(|&column| given.role(column) == Some(Role::Best)),
                columns: picked,
                is_among_others: true,
            });
        }

        if let Some(bests) = self.only_bests(columns, given, &rivals)? {
            return Ok(Chosen {
                columns: bests,
                is_among_others: false,
                are_bests: true,
            });
        }
        let named = columns
            .with(Role::Time)
            .filter(|sample| self.wanted.mentions(&sample.heading.owner));
        if let Ok(sample) = named.exactly_one() {
            self.wanted.found(&sample.heading.owner);
            return Ok(Chosen {
                columns: vec![sample.index],
                is_among_others: true,
                are_bests: false,
            });
        }
        let alone = |columns: Vec<usize>| {
            Ok(Chosen {
                columns,
                is_among_others: false,
                are_bests: false,
            })
        };
        if self.is_field
            && let Some(runners) = self.runners_of(columns, &rivals)
        {
            self.reading.runners = Some(runners);
            return alone(rivals.iter().map(|sample| sample.index).collect());
        }
        match rivals[..] {
            [] => match given
                .with(Role::GameTime)
                .first()
                .copied()
                .or(columns.only_best().map(|only| only.index))
            {
                Some(only) => alone(vec![only]),
                None => Err(columns.which(&[], self.is_field)),
            },
            [main] => match columns.challengers(main) {
                others if others.is_empty() => alone(vec![main.index]),
                others => Err(columns.which(&[others, vec![main]].concat(), false)),
            },
            _ => {
                let likeliest_first = rivals
                    .into_iter()
                    .sorted_by_key(|sample| (!sample.is_timed(), sample.heading.claim.is_none()));
                Err(columns.which(&likeliest_first.collect_vec(), self.is_field))
            }
        }
    }

    /// Where the runners are, if a field's several columns of times leave no doubt of that.
    fn runners_of(&self, columns: &Columns, rivals: &[&Sample]) -> Option<RunnersIn> {
        let known = self.reading.runners.or(self.options.runners);
        if rivals.is_empty() || rivals.len() == 1 && known != Some(RunnersIn::Columns) {
            return None;
        }
        if known == Some(RunnersIn::Columns) {
            return known;
        }
        if rivals.iter().all(|sample| is_one_run(sample)) {
            return known.or(Some(RunnersIn::Rows));
        }
        let is_a_name = |sample: &&Sample| {
            let heading = &sample.heading;
            !heading.owner.is_empty() && (!heading.names_the_run() || heading.owner != heading.text)
        };
        let have_names = rivals.iter().all(is_a_name)
            && rivals
                .iter()
                .map(|sample| &sample.heading.owner)
                .all_unique();
        (known.is_none() && have_names && columns.names_in_rows().is_none())
            .then_some(RunnersIn::Columns)
    }

    /// A field with a runner in each row, under a header that does not say so.
    fn choose_runner_column(&self, columns: &Columns, given: &Given) -> Result<Option<usize>> {
        let needs_names = self.is_field
            && self
                .reading
                .runners
                .is_none_or(|runners| runners == RunnersIn::Rows);
        if !needs_names || columns.has_runners() || given.rest.is_some() {
            return Ok(None);
        }
        let likely = columns.may_name_runners();
        // Unknown words that lead the rows are their runners. Further in, a team may be meant instead.
        let has_names_before = |only: &Sample| {
            columns.with(Role::Ignored).any(|other| {
                other.index < only.index && other.most(cell::is_name) && other.differs()
            })
        };
        if let [only] = likely[..]
            && !has_names_before(only)
        {
            return Ok(Some(only.index));
        }
        let may_be_ids = |sample: &&Sample| {
            sample.spelling <= Some(Kind::Whole)
                && sample.most(|cell| !status::is_known(cell))
                && !sample.holds_answers()
        };
        let others = columns
            .with(Role::Ignored)
            .chain(columns.with(Role::Category))
            .chain(columns.with(Role::Number))
            .chain(
                columns
                    .with(Role::Time)
                    .filter(|sample| sample.heading.claim.is_none()),
            )
            .filter(|sample| sample.differs())
            .filter(may_be_ids);
        let answer = |sample: &Sample| {
            let label = say!(
                "answer-column",
                column = columns.table.title(sample.index),
                example = quoted(sample.example())
            );
            let column = columns.table.name(sample.index);
            Answer::new(
                label,
                Input::Role,
                ColumnIs {
                    column,
                    role: Role::Runner,
                    unit: None,
                },
            )
        };
        let answers = likely
            .into_iter()
            .chain(others)
            .unique_by(|sample| sample.index)
            .map(answer)
            .collect_vec();
        require!(!answers.is_empty(), "no-runners");
        Err(error!("which-runner-column").asking(answers))
    }

    /// Game time is read beside a real time that was not picked out by itself.
    fn choose_game_time(
        &mut self,
        columns: &Columns,
        given: &Given,
        chosen: &Chosen,
    ) -> Option<usize> {
        let [main] = chosen.columns[..] else {
            return None;
        };
        let is_alone =
            chosen.are_bests || given.column.is_some() || given.role(main) == Some(Role::Part);
        if is_alone || self.time_column(&columns.samples[main], given, 1).role == Role::GameTime {
            return None;
        }
        if let Some(&game) = given.with(Role::GameTime).last() {
            return Some(game);
        }
        let is_game = |sample: &&Sample| {
            sample.heading.claim == Some(Claim::Game) && given.role(sample.index).is_none()
        };
        let games = columns.with(Role::Time).filter(is_game).collect_vec();
        if chosen.is_among_others && given.with(Role::Time).is_empty() {
            return None;
        }
        if games.len() > 1 {
            let answer = |sample: &&Sample| {
                let column = columns.table.name(sample.index);
                let role = ColumnIs {
                    column,
                    role: Role::GameTime,
                    unit: None,
                };
                Answer::new(columns.table.title(sample.index), Input::Role, role)
            };
            let example = error!("which-game-time").asking(games.iter().map(answer).collect());
            self.reading.unreadable.push(Unreadable {
                clock: Clock::Game,
                count: 1,
                example,
                damaged: true,
            });
        }
        games.first().map(|sample| sample.index)
    }

    /// One of `count` columns of times, with its clock and its unit.
    fn time_column(&self, sample: &Sample, given: &Given, count: usize) -> Column {
        let own = given.roles.get(&sample.index).map(|&(role, _)| role);
        let role = match own {
            Some(Role::Part) if given.column.is_none() && given.with(Role::Time).is_empty() => {
                Role::Part
            }
            Some(role @ (Role::Time | Role::GameTime)) => role,
            _ if count == 1 && sample.heading.clock == Some(Clock::Game) => Role::GameTime,
            _ => Role::Time,
        };
        let for_all = self
            .options
            .unit
            .filter(|_| role != Role::Part || sample.heading.unit.is_none());
        let unit = given.unit(sample.index).or(for_all).or(sample.heading.unit);
        Column {
            unit: unit.or_else(|| only_unit_that_fits(sample)),
            ..Column::new(sample.index, role)
        }
    }

    /// Makes a table of each runner's column, with the columns that speak of that runner.
    pub(super) fn split_runner_columns(&mut self) {
        if self.reading.runners != Some(RunnersIn::Columns) {
            return;
        }
        let tables = std::mem::take(&mut self.reading.tables);
        for (table, study) in tables.into_iter().zip(std::mem::take(&mut self.studies)) {
            let roles = (0..table.headings.len())
                .map(|index| table.role(index))
                .collect_vec();
            let times = table
                .times
                .iter()
                .map(|column| column.index)
                .sorted()
                .collect_vec();
            let owners = owners(&study.samples, &roles, &times);
            let bare = Table {
                times: Vec::new(),
                others: Vec::new(),
                ..table.clone()
            };
            for column in &table.times {
                let is_own = |other: &&Column| !matches!(owners[other.index], Owner::Only(own) if own != column.index);
                let name = match table.headings[column.index].owner.as_str() {
                    "" => crate::import::grid::address::letters(column.index),
                    name => name.into(),
                };
                self.reading.tables.push(Table {
                    times: vec![column.clone()],
                    others: table.others.iter().filter(is_own).cloned().collect(),
                    runner: Some(name),
                    ..bare.clone()
                });
                self.studies.push(study.clone());
            }
        }
    }
}

/// `34:889` can be read in only one way, if that is how the column is written.
fn only_unit_that_fits(sample: &Sample) -> Option<Unit> {
    let has_thousandths = |cell: &str| {
        cell.rsplit_once(':')
            .is_some_and(|(_, last)| last.len() == 3 && is_digits(last))
    };
    Unit::named("m:ss:ms").filter(|_| sample.most(has_thousandths))
}

/// A failure under `RTA` is one under `IGT` too, and the other way round.
fn is_the_other_clock(sample: &Sample, main: &Sample) -> bool {
    let is_game = |sample: &Sample| sample.heading.clock == Some(Clock::Game);
    sample.heading.names_the_run() && is_game(sample) != is_game(main)
}

/// Whether the headers of a row's runs have the newest date or number first.
fn runs_go_leftwards(samples: &[Sample], columns: &[usize]) -> bool {
    let headers = columns
        .iter()
        .map(|&column| samples[column].heading.owner.as_str());
    let numbers: Option<Vec<_>> = headers.clone().map(cell::number).collect();
    let days = |way: usize| {
        let day = |header| date::moment(header, true)?.days[way];
        headers.clone().map(day).collect::<Option<Vec<_>>>()
    };
    let days = [0, 1].into_iter().filter_map(days).collect_vec();
    let go_back = days.iter().any(|days| days.is_sorted_by(|a, b| a > b))
        && !days.iter().any(|days| days.is_sorted());
    columns.len() > 1
        && (go_back || numbers.is_some_and(|numbers| numbers.is_sorted_by(|a, b| a > b)))
}

/// The columns that have a role beside the times.
fn columns_beside(samples: &[Sample], roles: &[Role], given: &Given) -> Vec<Column> {
    let mut columns = Vec::new();
    for (sample, &role) in samples.iter().zip(roles) {
        if role.is_time() || role == Role::Ignored {
            continue;
        }
        let mut column = Column::new(sample.index, role);
        if matches!(role, Role::Penalty | Role::PaidPenalty | Role::Best) {
            column.unit = given.unit(sample.index).or(sample.heading.unit);
        }
        // Under `Reset at`, any place is a yes.
        if sample.heading.words.is(List::At) && given.role(sample.index).is_none() {
            column.meanings.other = role.asks().filter(|asked| asked.is_ending());
        }
        columns.push(column);
    }
    columns
}

/// Only one column of each kind gives the order, and only one name is the runner's.
fn keep_one_of_each(samples: &[Sample], roles: &mut [Role], given: &Given, main: usize) {
    let with = |roles: &[Role], role| {
        samples
            .iter()
            .filter(|sample| roles[sample.index] == role)
            .collect_vec()
    };
    let is_guessed = |sample: &Sample| given.role(sample.index).is_none();
    for role in [Role::Date, Role::Number, Role::TimeOfDay] {
        let merit = |sample: &&Sample| {
            // A form's timestamp says when a run was entered.
            let is_entered = sample.heading.name == "timestamp";
            let is_headed = sample.heading.is_usual() || sample.heading.words.is(List::Date);
            (
                is_guessed(sample),
                is_entered,
                !is_headed,
                role == Role::Number && sample.has_repeats(),
            )
        };
        for sample in with(roles, role)
            .into_iter()
            .sorted_by_cached_key(merit)
            .skip(1)
        {
            roles[sample.index] = Role::Ignored;
        }
    }

    let runners = with(roles, Role::Runner);
    let name = parts_of_the_name(&runners, given);
    for sample in runners
        .iter()
        .filter(|sample| !name.contains(&sample.index))
    {
        roles[sample.index] = Role::Category;
    }
    // A list beside the table, such as a menu's choices, may repeat one of its headers.
    for (_, twins) in with(roles, Role::Category)
        .into_iter()
        .into_group_map_by(|sample| &sample.heading.key)
    {
        let nearest_first = twins
            .iter()
            .sorted_by_key(|sample| (sample.index > main, sample.index.abs_diff(main)));
        for sample in nearest_first
            .skip(1)
            .filter(|sample| is_guessed(sample) && !sample.heading.key.is_empty())
        {
            roles[sample.index] = Role::Ignored;
        }
    }
}

/// A first name and a surname together, or else the likeliest of the columns that name somebody.
fn parts_of_the_name(runners: &[&Sample], given: &Given) -> Vec<usize> {
    let own = given.with(Role::Runner);
    if !own.is_empty() {
        return own;
    }
    let headed = |list| {
        runners
            .iter()
            .find(|sample| sample.heading.is(list))
            .map(|sample| sample.index)
    };
    if let Some((first, last)) = headed(List::FirstName)
        .or(headed(List::Name))
        .zip(headed(List::Surname))
    {
        return vec![first, last];
    }
    // Beside a first name, `Nom` or `Name` is the surname.
    if let [one, other] = runners
        && one.heading.is(List::FirstName) != other.heading.is(List::FirstName)
        && one.is_wordy()
        && other.is_wordy()
    {
        return vec![one.index, other.index];
    }
    let merit = |sample: &&&Sample| {
        let heading = &sample.heading;
        let is_a_person_s_name = heading.last.is(List::Name) && !heading.is(List::Name);
        (
            !sample.is_wordy() || heading.is_an_id(),
            !is_a_person_s_name,
            heading.is(List::Name),
        )
    };
    runners
        .iter()
        .min_by_key(merit)
        .map(|sample| sample.index)
        .into_iter()
        .collect()
}

/// A time that is headed as final, or that stands beside a raw one, includes its penalties.
fn mark_paid_penalties(samples: &[Sample], roles: &mut [Role], given: &Given, main: &Sample) {
    let heading = &main.heading;
    let is_final = heading.meaning.is_any(&[List::FinalTime, List::Total]);
    let says_so = heading.words.is(List::Penalty) && !heading.words.is(List::Without);
    let has_raw = samples
        .iter()
        .any(|other| other.index != main.index && other.heading.is(List::RawTime));
    for (index, role) in roles.iter_mut().enumerate() {
        if (is_final || says_so || has_raw)
            && matches!(role, Role::Penalty | Role::PlusTwo)
            && given.role(index).is_none()
        {
            *role = Role::PaidPenalty;
        }
    }
}
