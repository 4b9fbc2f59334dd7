//! Which run is the oldest.

use std::iter::repeat;

use itertools::Itertools;
use jiff::civil::Date;

use super::proposer::Proposer;
use super::sample::{self, Sample};
use super::sheets;
use crate::import::cell::{self, Kind};
use crate::import::grid::{Look, Row};
use crate::import::order::{self, DAY_FIRST, Key, MONTH_FIRST, Order, Standing};
use crate::import::role::Role;
use crate::import::table::reading::{RowAt, RunnerRows, Table};
use crate::message::quoted;
use crate::parse::date;
use crate::parse::words::{List, Meaning};
use crate::{Answer, Diagnostic, Input, Message, Result, error, require, say};

/// A runner's rows, and the date and number of each.
struct KeyedRunner {
    rows: Vec<RowAt>,
    keys: Vec<Key>,
}

/// An order that the dates allow, and how each runner's rows stand in it.
struct Candidate {
    order: Order,
    standings: Vec<Standing>,
}

fn all_keys(runners: &[KeyedRunner]) -> impl Iterator<Item = &Key> {
    runners.iter().flat_map(|runner| &runner.keys)
}

impl Proposer<'_> {
    pub(super) fn settle_order(&mut self, is_sorted_by_time: bool) -> Result<()> {
        if let Some(order) = self.options.order {
            return self.take_order(order);
        }
        if self.is_of_cells() {
            return Ok(());
        }
        let runners = self.timed_runners()?;
        let order = if self.reading.has(Role::Date) {
            self.by_dates(&runners, is_sorted_by_time)
        } else if self.reading.has(Role::Number) {
            self.by_numbers(&runners)
        } else {
            self.without_keys()
        };
        let is_moot = runners.iter().all(|runner| runner.rows.len() < 2);
        self.reading.order = match order {
            Ok(order) => order,
            // A timer's rows stand in order unless their keys say otherwise.
            Err(_) if is_moot || self.reading.is_timer => Order::Top,
            Err(question) => return Err(question),
        };
        Ok(())
    }

    /// Takes the order that the user gave, if the sheet has the column for it.
    fn take_order(&mut self, order: Order) -> Result<()> {
        let has_keys = if order == Order::Numbers {
            self.reading.has(Role::Number)
        } else {
            self.reading.has(Role::Date) || !order.is_by_dates()
        };
        require!(
            has_keys,
            Input::Order,
            "no-keys",
            order = order.to_string(),
            setting = Input::Role
        );
        self.reading.order = order;
        Ok(())
    }

    /// The runners who have a time.
    fn timed_runners(&self) -> Result<Vec<KeyedRunner>> {
        let mut runners = Vec::new();
        for runner in self.reading.each_runner(self.grid)? {
            if runner.rows.iter().any(|&at| self.is_timed(at)) {
                let keys = self.reading.keys(self.grid, &runner);
                let RunnerRows { rows, .. } = runner;
                runners.push(KeyedRunner { rows, keys });
            }
        }
        Ok(runners)
    }

    fn is_timed(&self, at: RowAt) -> bool {
        let (table, row) = self.reading.locate(self.grid, at);
        table.is_timed(row)
    }

    /// The table and the column that have this key.
    fn key_column(&self, role: Role) -> (&Table, usize) {
        for table in &self.reading.tables {
            if let Some(column) = table.with(role).next() {
                return (table, column);
            }
        }
        unreachable!("a table has been found to have this key")
    }

    fn by_dates(&self, runners: &[KeyedRunner], is_sorted_by_time: bool) -> Result<Order> {
        let ways = self.ways_of_reading_dates(runners);
        let mut candidates = Vec::new();
        for &order in &ways {
            if let Some(standings) = self.standings(order, runners) {
                candidates.push(Candidate { order, standings });
            }
        }
        let may_be_newest_first = candidates
            .iter()
            .any(|candidate| candidate.standings.contains(&Standing::NewestFirst));
        if may_be_newest_first && self.has_days_as_headings() {
            let orders = [Order::Days, Order::Bottom];
            return Err(self.which_order(error!("days-newest-first"), Role::Date, &orders));
        }
        if let [one, other] = &candidates[..] {
            if one.standings == other.standings {
                return Ok(Order::Dates);
            }
            self.keep_the_likelier(&mut candidates, runners, is_sorted_by_time);
        }
        match &candidates[..] {
            [only] => Ok(only.order),
            _ => Err(self.dates_unsettled(ways, runners)),
        }
    }

    /// Of 01/02 and 02/01, the reading that agrees with the numbers is right, or else the one that
    /// runs one way, unless the rows were sorted by time.
    fn keep_the_likelier(
        &self,
        candidates: &mut Vec<Candidate>,
        runners: &[KeyedRunner],
        is_sorted_by_time: bool,
    ) {
        let has_numbers = all_keys(runners).any(|key| key.number.is_some());
        if has_numbers
            && let Some(by_numbers) = self.standings(Order::Numbers, runners)
            && candidates.iter().any(|one| one.standings == by_numbers)
        {
            candidates.retain(|one| one.standings == by_numbers);
        } else if is_sorted_by_time {
            candidates.clear();
        } else {
            candidates.retain(|one| !one.standings.iter().any(Standing::is_mixed));
        }
    }

    fn dates_unsettled(&self, ways: Vec<Order>, runners: &[KeyedRunner]) -> Diagnostic {
        let has_a_date = all_keys(runners).any(|key| key.moment.is_some());
        let mut orders = if has_a_date { ways } else { Vec::new() };
        if self.reading.has(Role::Number) {
            orders.push(Order::Numbers);
        }
        orders.extend([Order::Top, Order::Bottom]);
        let (table, column) = self.key_column(Role::Date);
        let question = error!("dates-unsettled", column = table.title(column));
        self.which_order(question, Role::Date, &orders)
    }

    fn ways_of_reading_dates(&self, runners: &[KeyedRunner]) -> Vec<Order> {
        let mut telling = Vec::new();
        for &key in all_keys(runners) {
            if key.moment.is_some_and(order::depends_on_the_way) {
                telling.push(key);
            }
        }
        if telling.is_empty() {
            return vec![Order::Dates];
        }
        // Other runners' rows also show whether the day or the month comes first.
        if order::ways(&telling).len() > 1 {
            telling.extend(self.sampled_dates());
        }
        let mut orders = Vec::new();
        for way in order::ways(&telling) {
            orders.push(match way {
                DAY_FIRST => Order::DayFirst,
                _ => Order::MonthFirst,
            });
        }
        orders
    }

    fn sampled_dates(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        for (table, study) in self.tables() {
            for column in table.with(Role::Date) {
                let Some(sample) = study.samples.get(column) else {
                    continue;
                };
                for cell in &sample.filled {
                    keys.push(Key {
                        moment: date::moment(cell, true),
                        number: None,
                    });
                }
            }
        }
        keys
    }

    /// How each runner's rows stand in an order, unless their keys leave a doubt.
    fn standings(&self, order: Order, runners: &[KeyedRunner]) -> Option<Vec<Standing>> {
        let mut standings = Vec::new();
        for runner in runners {
            if runner.rows.len() < 2 {
                continue;
            }
            let (standing, is_sure) = order.arrange(&runner.keys);
            if !is_sure || (order.is_by_dates() && self.lacks_dates(runner, &standing)) {
                return None;
            }
            standings.push(standing);
        }
        Some(standings)
    }

    /// Whether a run has no place for want of a date, or most of the dates cannot be read.
    fn lacks_dates(&self, runner: &KeyedRunner, standing: &Standing) -> bool {
        let mut unread = 0;
        for (&at, key) in runner.rows.iter().zip(&runner.keys) {
            if key.moment.is_some() || !self.is_timed(at) {
                continue;
            }
            // A row without a date has a place only between its neighbours.
            if standing.is_mixed() {
                return true;
            }
            let (table, row) = self.reading.locate(self.grid, at);
            if !table.cell(row, Role::Date).is_empty() {
                unread += 1;
            }
        }
        2 * unread > runner.keys.len()
    }

    /// Under a day's heading, its runs may stand either way if the newest day is first.
    fn has_days_as_headings(&self) -> bool {
        if !self.grid.is_a_list() {
            return false;
        }
        let (table, column) = self.key_column(Role::Date);
        let is_under_a_heading = |row: Row| row.look(column) == Look::Merged;
        for (one, next) in self.grid.rows_at(&table.rows).tuple_windows() {
            if is_under_a_heading(one)
                && is_under_a_heading(next)
                && one.cell(column) == next.cell(column)
            {
                return true;
            }
        }
        false
    }

    fn by_numbers(&self, runners: &[KeyedRunner]) -> Result<Order> {
        if self.standings(Order::Numbers, runners).is_some() {
            return Ok(Order::Numbers);
        }
        let (table, column) = self.key_column(Role::Number);
        let question = error!("numbers-unsettled", column = table.title(column));
        let orders = [Order::Top, Order::Bottom, Order::Numbers];
        Err(self.which_order(question, Role::Number, &orders))
    }

    /// The top row is the oldest, unless a title or an unknown column may say otherwise.
    fn without_keys(&self) -> Result<Order> {
        let either_end = [Order::Bottom, Order::Top];
        for (table, study) in self.tables() {
            let title = Meaning::of_words(&sheets::titles(self.grid, table));
            if title.is(List::Newest) && title.is(List::First) {
                return Err(error!("title-says-reversed").asking(self.order_answers(&either_end)));
            }
            let rows = sample::rows(self.grid, table);
            for sample in &study.samples {
                let is_unread = study.unexplained.contains(&sample.index)
                    || matches!(table.role(sample.index), Role::Note | Role::Time);
                if is_unread && goes_back(table, sample, &rows) {
                    let question = error!("maybe-reversed", column = table.title(sample.index));
                    return Err(question
                        .asking(self.order_answers(&either_end))
                        .pointing_at(None, Some(sample.index)));
                }
            }
        }
        Ok(Order::Top)
    }

    fn which_order(&self, question: Diagnostic, key: Role, orders: &[Order]) -> Diagnostic {
        let (_, column) = self.key_column(key);
        question
            .asking(self.order_answers(orders))
            .pointing_at(None, Some(column))
    }

    /// Each order, shown by the row or the date that it makes the oldest.
    fn order_answers(&self, orders: &[Order]) -> Vec<Answer> {
        let mut answers = Vec::new();
        for &order in orders {
            let label = match order {
                Order::Top => say!(
                    "answer-top",
                    time = quoted(self.time_cells().next().unwrap_or(""))
                ),
                Order::Bottom => say!(
                    "answer-bottom",
                    time = quoted(self.time_cells().last().unwrap_or(""))
                ),
                Order::Days => say!("answer-days"),
                Order::Numbers => say!("answer-numbers"),
                Order::Dates => say!("answer-dates"),
                Order::DayFirst => self.example_of_reading(DAY_FIRST),
                Order::MonthFirst => self.example_of_reading(MONTH_FIRST),
            };
            answers.push(Answer::new(label, Input::Order, order));
        }
        answers
    }

    /// Every row that is read, with its table.
    fn rows_read(&self) -> impl Iterator<Item = (&Table, Row<'_>)> {
        let tables = self.reading.tables.iter();
        tables.flat_map(|table| repeat(table).zip(self.reading.rows_of(self.grid, table)))
    }

    /// The time of each row that has one, from the top.
    fn time_cells(&self) -> impl Iterator<Item = &str> {
        self.rows_read()
            .filter(|&(table, row)| table.is_timed(row))
            .map(|(table, row)| row.cell(table.times[0].index))
    }

    /// What one way makes of the first date that can be read in two.
    fn example_of_reading(&self, way: usize) -> Message {
        let mut text = "";
        let mut day = Date::default();
        for (table, row) in self.rows_read() {
            let cell = table.cell(row, Role::Date);
            if let Some(moment) = date::moment(cell, true)
                && order::depends_on_the_way(moment)
            {
                text = cell;
                day = moment.days[way].unwrap_or_default();
                break;
            }
        }
        say!(
            "answer-day-order",
            text = quoted(text),
            day = day.day() as u8,
            month = day.month() as u8
        )
    }
}

/// Whether a column has dates or numbers that fall from each row to the next.
fn goes_back(table: &Table, sample: &Sample, rows: &[Row]) -> bool {
    let has_the_times = table.role(sample.index) == Role::Time;
    let mut cells = Vec::new();
    for row in rows {
        let cell = row.cell(sample.index);
        // A date may stand beside a time, as in "52:10 (3 May)".
        cells.push(if has_the_times {
            cell::remark(cell)
        } else {
            cell
        });
    }
    let is_an_id = sample.heading.is_an_id();
    let leads_the_table = sample.index == 0 && !sample.heading.words.is(List::Aside);
    if !has_the_times && (leads_the_table || is_an_id) && counts_down(&cells) {
        return true;
    }
    !is_an_id && (days_go_back(&cells, DAY_FIRST) || days_go_back(&cells, MONTH_FIRST))
}

fn counts_down(cells: &[&str]) -> bool {
    let numbers: Option<Vec<u64>> = cells.iter().map(|cell| cell.parse().ok()).collect();
    numbers.is_some_and(|numbers| numbers.len() > 1 && order::falls(&numbers))
}

fn days_go_back(cells: &[&str], way: usize) -> bool {
    let mut days = Vec::new();
    for cell in cells {
        if Kind::of(cell) != Kind::Decimal
            && let Some(moment) = date::moment(cell, true)
        {
            days.extend(moment.days[way]);
        }
    }
    days.dedup();
    days.len() > 2 && order::falls(&days)
}
