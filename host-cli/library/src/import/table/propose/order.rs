//! Which run is the oldest.

use itertools::Itertools;

use super::proposer::Proposer;
use super::sample::{self, Sample};
use super::sheets;
use crate::import::cell::{self, Kind};
use crate::import::grid::{Look, Row};
use crate::import::order::{self, Key, Order, Standing};
use crate::import::role::Role;
use crate::import::table::reading::{RunnerRows, Table};
use crate::message::quoted;
use crate::parse::date;
use crate::parse::words::{List, Meaning};
use crate::{Answer, Diagnostic, Input, Result, error, require, say};

/// The runners who have an order to settle, each with their rows' keys.
type Keyed = [(RunnerRows, Vec<Key>)];

impl Proposer<'_> {
    pub(super) fn settle_order(&mut self, is_sorted_by_time: bool) -> Result<()> {
        let has = |role| self.reading.tables.iter().any(|table| table.has(role));
        let (has_dates, has_numbers) = (has(Role::Date), has(Role::Number));
        if let Some(order) = self.options.order {
            let has_keys = if order == Order::Numbers {
                has_numbers
            } else {
                has_dates || !order.is_by_dates()
            };
            require!(
                has_keys,
                Input::Order,
                "no-keys",
                order = order.to_string(),
                setting = Input::Role
            );
            self.reading.order = order;
            return Ok(());
        }
        if self.is_of_cells() {
            return Ok(());
        }

        let mut runners = Vec::new();
        for runner in self.reading.each_runner(self.grid)? {
            let keys = self.reading.keys(self.grid, &runner);
            runners.push((runner, keys));
        }
        let is_timed = |&row: &(u32, u32)| {
            let (table, row) = self.reading.locate(self.grid, row);
            table.is_timed(row)
        };
        runners.retain(|(runner, _)| runner.rows.iter().any(is_timed));
        let is_moot = runners.iter().all(|(runner, _)| runner.rows.len() < 2);
        let order = if has_dates {
            self.by_dates(&runners, is_sorted_by_time)
        } else if has_numbers {
            self.by_numbers(&runners)
        } else {
            self.without_keys()
        };
        self.reading.order = match order {
            Ok(order) => order,
            // A timer's rows stand in order unless their keys say otherwise.
            Err(_) if is_moot || self.reading.is_timer => Order::Top,
            Err(question) => return Err(question),
        };
        Ok(())
    }

    /// The table and the column that have this key.
    fn key_column(&self, role: Role) -> (&Table, usize) {
        let mut columns = self
            .reading
            .tables
            .iter()
            .filter_map(|table| Some((table, table.with(role).next()?)));
        columns
            .next()
            .expect("a table has been found to have this key")
    }

    fn by_dates(&self, runners: &Keyed, is_sorted_by_time: bool) -> Result<Order> {
        let ways = self.ways_of_reading_dates(runners);
        let mut possible = ways
            .iter()
            .map(|&order| (order, self.standings(order, runners)))
            .collect_vec();
        possible.retain(|(_, standings)| standings.is_some());
        if self.has_days_as_headings()
            && possible
                .iter()
                .any(|(_, own)| own.iter().flatten().contains(&Standing::NewestFirst))
        {
            return Err(self.which_order(
                error!("days-newest-first"),
                Role::Date,
                &[Order::Days, Order::Bottom],
            ));
        }
        if let [(_, Some(one)), (_, Some(other))] = &possible[..] {
            if one == other {
                return Ok(Order::Dates);
            }
            // Of 01/02 and 02/01, the reading that agrees with the numbers is right, or else the one that
            // runs one way, unless the rows were sorted by time.
            let has_numbers = runners
                .iter()
                .any(|(_, keys)| keys.iter().any(|key| key.number.is_some()));
            let by_numbers = self.standings(Order::Numbers, runners);
            let runs_one_way = |standings: &[Standing]| {
                !is_sorted_by_time && !standings.iter().any(Standing::is_mixed)
            };
            let agrees = |own: &Option<Vec<Standing>>| has_numbers && *own == by_numbers;
            if possible.iter().any(|(_, own)| agrees(own)) {
                possible.retain(|(_, own)| agrees(own));
            } else {
                possible.retain(|(_, own)| own.as_deref().is_some_and(runs_one_way));
            }
        }
        if let [(order, _)] = possible[..] {
            return Ok(order);
        }

        let mut orders = ways;
        orders.retain(|_| {
            runners
                .iter()
                .any(|(_, keys)| keys.iter().any(|key| key.moment.is_some()))
        });
        if self
            .reading
            .tables
            .iter()
            .any(|table| table.has(Role::Number))
        {
            orders.push(Order::Numbers);
        }
        orders.extend([Order::Top, Order::Bottom]);
        let (table, column) = self.key_column(Role::Date);
        Err(self.which_order(
            error!("dates-unsettled", column = table.title(column)),
            Role::Date,
            &orders,
        ))
    }

    /// Other runners' rows also show whether the day or the month comes first.
    fn ways_of_reading_dates(&self, runners: &Keyed) -> Vec<Order> {
        let own = runners.iter().flat_map(|(_, keys)| keys).copied();
        let telling = |key: &Key| {
            key.moment
                .is_some_and(|moment| moment.days[0] != moment.days[1])
        };
        let mut keys = own.filter(telling).collect_vec();
        if keys.is_empty() {
            return vec![Order::Dates];
        }
        if order::ways(&keys).len() > 1 {
            for (table, study) in self.tables() {
                let cells = table
                    .with(Role::Date)
                    .filter_map(|column| study.samples.get(column))
                    .flat_map(|sample| &sample.filled);
                keys.extend(cells.map(|cell| Key {
                    moment: date::moment(cell, true),
                    number: None,
                }));
            }
        }
        order::ways(&keys)
            .into_iter()
            .map(|way| [Order::DayFirst, Order::MonthFirst][way])
            .collect()
    }

    /// How each runner's rows stand in an order, unless their keys leave a doubt.
    fn standings(&self, order: Order, runners: &Keyed) -> Option<Vec<Standing>> {
        let mut standings = Vec::new();
        for (runner, keys) in runners.iter().filter(|(runner, _)| runner.rows.len() > 1) {
            let (standing, is_sure) = order.arrange(keys);
            let undated = runner
                .rows
                .iter()
                .zip(keys)
                .filter(|(_, key)| key.moment.is_none() && order.is_by_dates());
            let undated = undated
                .map(|(&row, _)| self.reading.locate(self.grid, row))
                .filter(|&(table, row)| table.is_timed(row));
            // A row without a date has a place only between its neighbours.
            let has_no_place = standing.is_mixed() && undated.clone().next().is_some();
            let unread = undated
                .filter(|&(table, row)| !table.cell(row, Role::Date).is_empty())
                .count();
            if !is_sure || has_no_place || 2 * unread > keys.len() {
                return None;
            }
            standings.push(standing);
        }
        Some(standings)
    }

    /// Under a day's heading, its runs may stand either way if the newest day is first.
    fn has_days_as_headings(&self) -> bool {
        let (table, column) = self.key_column(Role::Date);
        let mut rows = self
            .grid
            .rows_at(&table.rows)
            .map(|row| (row.look(column), row.cell(column)))
            .tuple_windows();
        self.grid.is_a_list() && rows.any(|(one, next)| one.0 == Look::Merged && one == next)
    }

    fn by_numbers(&self, runners: &Keyed) -> Result<Order> {
        if self.standings(Order::Numbers, runners).is_some() {
            return Ok(Order::Numbers);
        }
        let (table, column) = self.key_column(Role::Number);
        let question = error!("numbers-unsettled", column = table.title(column));
        Err(self.which_order(
            question,
            Role::Number,
            &[Order::Top, Order::Bottom, Order::Numbers],
        ))
    }

    /// The top row is the oldest, unless a title or an unknown column may say otherwise.
    fn without_keys(&self) -> Result<Order> {
        let answers = || {
            [Order::Bottom, Order::Top]
                .map(|order| self.order_answer(order))
                .into()
        };
        for (table, study) in self.tables() {
            let title = Meaning::of_words(&sheets::titles(self.grid, table));
            if title.is(List::Newest) && title.is(List::First) {
                return Err(error!("title-says-reversed").asking(answers()));
            }
            let rows = sample::rows(self.grid, table);
            let is_unread = |sample: &&Sample| {
                study.unexplained.contains(&sample.index)
                    || matches!(table.role(sample.index), Role::Note | Role::Time)
            };
            if let Some(sample) = study
                .samples
                .iter()
                .filter(is_unread)
                .find(|sample| goes_back(table, sample, &rows))
            {
                let question = error!("maybe-reversed", column = table.title(sample.index));
                return Err(question
                    .asking(answers())
                    .pointing_at(None, Some(sample.index)));
            }
        }
        Ok(Order::Top)
    }

    fn which_order(&self, question: Diagnostic, key: Role, orders: &[Order]) -> Diagnostic {
        let answers = orders
            .iter()
            .map(|&order| self.order_answer(order))
            .collect();
        question
            .asking(answers)
            .pointing_at(None, Some(self.key_column(key).1))
    }

    /// An order, shown by the row or the date that it makes the oldest.
    fn order_answer(&self, order: Order) -> Answer {
        let rows = self.reading.tables.iter().flat_map(|table| {
            self.reading
                .rows_of(self.grid, table)
                .map(move |row| (table, row))
        });
        let shown = |found: Option<(&Table, Row)>| {
            quoted(found.map_or("", |(table, row)| row.cell(table.times[0].index)))
        };
        let mut timed = rows.clone().filter(|&(table, row)| table.is_timed(row));
        let label = match order {
            Order::Top => say!("answer-top", time = shown(timed.next())),
            Order::Bottom => say!("answer-bottom", time = shown(timed.last())),
            Order::Days => say!("answer-days"),
            Order::Numbers => say!("answer-numbers"),
            Order::Dates => say!("answer-dates"),
            Order::DayFirst | Order::MonthFirst => {
                let dates = rows.map(|(table, row)| table.cell(row, Role::Date));
                let mut days = dates.filter_map(|text| Some((text, date::moment(text, true)?)));
                let telling = days.find(|(_, moment)| moment.days[0] != moment.days[1]);
                let day = telling
                    .and_then(|(_, moment)| moment.days[order.way()?])
                    .unwrap_or_default();
                let text = quoted(telling.map_or("", |(text, _)| text));
                say!(
                    "answer-day-order",
                    text,
                    day = day.day() as u8,
                    month = day.month() as u8
                )
            }
        };
        Answer::new(label, Input::Order, order)
    }
}

/// Whether a column has dates or numbers that fall from each row to the next.
fn goes_back(table: &Table, sample: &Sample, rows: &[Row]) -> bool {
    let is_main = table.role(sample.index) == Role::Time;
    let cells = rows.iter().map(|row| row.cell(sample.index));
    let cells = cells.map(|cell| if is_main { cell::split(cell).1 } else { cell });
    let dates = cells
        .clone()
        .filter(|cell| Kind::of(cell) != Kind::Decimal && !sample.heading.is_an_id());
    let dates = dates
        .filter_map(|cell| date::moment(cell, true))
        .collect_vec();
    let dates_go_back = |way: usize| {
        let days = dates
            .iter()
            .filter_map(|date| date.days[way])
            .dedup()
            .collect_vec();
        days.len() > 2 && days.is_sorted_by(|one, next| one > next)
    };
    let may_count = !is_main
        && (sample.index == 0 && !sample.heading.words.is(List::Aside)
            || sample.heading.is_an_id());
    let numbers: Option<Vec<u64>> = cells.map(|cell| cell.parse().ok()).collect();
    let counts_down =
        numbers.is_some_and(|all| all.len() > 1 && all.is_sorted_by(|one, next| one > next));
    may_count && counts_down || dates_go_back(0) || dates_go_back(1)
}
