//! The order of the runs. The forecast needs it, and sheets are often sorted another way.

use itertools::Itertools;
use jiff::civil::Date;

use crate::history::Attempt;
use crate::parse::date::{MILLIS_PER_DAY, Moment};
use crate::{Message, Result, error, say};

/// Dates without a year that lie further apart are on either side of New Year.
const HALF_A_YEAR: i64 = 183 * MILLIS_PER_DAY;

/// An attempt, and what its row says of its place in the order.
#[derive(Clone, Copy, Default)]
pub struct Keyed {
    pub attempt: Attempt,
    pub moment: Option<Moment>,
    pub number: Option<u32>,
}

impl Keyed {
    pub fn has_key(&self) -> bool {
        self.moment.is_some() || self.number.is_some()
    }
}

type Ordered = (Vec<Attempt>, Option<Message>);

/// How the rows stand.
#[derive(Clone, PartialEq, Eq)]
enum Order {
    OldestFirst,
    NewestFirst,
    /// It holds the rows' places, oldest first.
    Mixed(Vec<usize>),
    /// Every row has the same key.
    Tied,
}

impl Order {
    fn of<Key: Ord>(keys: &[Key]) -> Self {
        match (keys.is_sorted(), keys.iter().rev().is_sorted()) {
            (true, true) => Self::Tied,
            (true, false) => Self::OldestFirst,
            (false, true) => Self::NewestFirst,
            (false, false) => Self::Mixed(
                (0..keys.len())
                    .sorted_by_key(|&place| &keys[place])
                    .collect(),
            ),
        }
    }

    fn is_mixed(&self) -> bool {
        matches!(self, Self::Mixed(_))
    }

    /// The attempts, oldest first. They have their dates if those can be read only one way.
    fn apply(&self, mut rows: Vec<Keyed>) -> Vec<Attempt> {
        if let [reading] = readings(&rows)[..] {
            let mut day = None;
            for row in &mut rows {
                day = row.moment.map_or(day, |moment| {
                    moment.days[reading].filter(|_| moment.has_year)
                });
                row.attempt.date = day;
            }
        }
        match self {
            Self::OldestFirst | Self::Tied => rows.iter().map(|row| row.attempt).collect(),
            Self::NewestFirst => rows.iter().rev().map(|row| row.attempt).collect(),
            Self::Mixed(places) => places.iter().map(|&place| rows[place].attempt).collect(),
        }
    }
}

/// A table's attempts, oldest first, and a sentence if one of the columns with these titles gave the order.
pub fn of_table(rows: Vec<Keyed>, keys: [Option<Message>; 2], is_timer: bool) -> Result<Ordered> {
    let [dates, numbers] = keys.map(|column| column.filter(|_| rows.len() > 1));
    let dates = dates.map(|column| (by_dates(&rows), column));
    let has_numbers = rows.iter().any(|row| row.number.is_some());
    let (order, column) = match (
        dates,
        numbers
            .filter(|_| has_numbers)
            .map(|own| (by_numbers(&rows), own)),
    ) {
        (Some((Some(order), column)), _) if order != Order::Tied => (order, Some(column)),
        (_, Some((Some(order), column))) if order != Order::Tied => (order, Some(column)),
        // A timer's rows stand in order unless their keys say otherwise.
        (Some((None, column)), _) if !is_timer => return Err(error!("dates-unsettled", column)),
        (_, Some((None, column))) if !is_timer => return Err(error!("numbers-unsettled", column)),
        _ => (Order::Tied, None),
    };
    let sentence = column.map(|column| match order {
        Order::NewestFirst => say!("plan-newest-first", column),
        Order::Mixed(_) => say!("plan-sorted", column),
        _ => say!("plan-oldest-first", column),
    });
    Ok((order.apply(rows), sentence))
}

/// The attempts of a timer or a site, oldest first. Their dates leave no doubt.
pub fn oldest_first(rows: Vec<Keyed>) -> Vec<Attempt> {
    by_reading(&rows, 0)
        .unwrap_or(Order::OldestFirst)
        .apply(rows)
}

/// The order of the dates, then the times of day, then the numbers, if the dates settle it.
fn by_dates(rows: &[Keyed]) -> Option<Order> {
    let mut orders = readings(rows)
        .into_iter()
        .map(|reading| by_reading(rows, reading))
        .dedup()
        .collect_vec();
    // Of 01/02 and 02/01, the reading that runs one way is right, unless the rows were sorted by time.
    if orders.len() > 1 && !is_sorted_by_time(rows) && rows.iter().all(|row| row.number.is_none()) {
        orders.retain(|order| order.as_ref().is_some_and(|order| !order.is_mixed()));
    }
    let order = orders.into_iter().exactly_one().ok()?;
    // A row without a date has a place only between its neighbours.
    let is_placed =
        |row: &Keyed| row.moment.is_some() || !row.attempt.times.any() && !row.attempt.failed;
    order.filter(|order| !order.is_mixed() || rows.iter().all(is_placed))
}

/// The order of the rows' numbers, if they settle it.
fn by_numbers(rows: &[Keyed]) -> Option<Order> {
    let numbers = filled(rows.iter().map(|row| row.number))?;
    match Order::of(&numbers) {
        Order::Mixed(places) => {
            let are_distinct = places
                .windows(2)
                .all(|pair| numbers[pair[0]] != numbers[pair[1]]);
            let start_again = numbers.is_sorted_by(|before, after| before <= after || *after <= 1);
            are_distinct
                .then_some(Order::Mixed(places))
                .or(start_again.then_some(Order::OldestFirst))
        }
        order => Some(order),
    }
}

/// Whether three finishes or more go from the fastest to the slowest.
fn is_sorted_by_time(rows: &[Keyed]) -> bool {
    let times = rows
        .iter()
        .filter_map(|row| row.attempt.times.real.or(row.attempt.times.game));
    times.clone().count() > 2 && times.is_sorted()
}

/// The places in [`Moment::days`] under which every date exists, if they differ.
fn readings(rows: &[Keyed]) -> Vec<usize> {
    let moments = || rows.iter().filter_map(|row| row.moment);
    let count = if moments().all(|moment| moment.days[0] == moment.days[1]) {
        1
    } else {
        2
    };
    (0..count)
        .filter(|&reading| moments().all(|moment| moment.days[reading].is_some()))
        .collect()
}

fn by_reading(rows: &[Keyed], reading: usize) -> Option<Order> {
    let moments = || rows.iter().filter_map(|row| row.moment);
    let has_years = moments().any(|moment| moment.has_year);
    let has_clocks = moments().all(|moment| moment.clock.is_some());
    let millis = |moment: Moment| {
        let day = moment.days[reading].filter(|_| moment.has_year == has_years)?;
        let clock = moment.clock.filter(|_| has_clocks).unwrap_or(0);
        Some(day.duration_since(Date::ZERO).as_millis() as i64 + i64::from(clock))
    };
    let mut instants = filled(rows.iter().map(|row| row.moment.and_then(millis)))?;
    if !has_years {
        // Each date is in the year that brings it nearest to the one above.
        for place in 1..instants.len() {
            let step =
                (instants[place] - instants[place - 1] + HALF_A_YEAR).rem_euclid(2 * HALF_A_YEAR);
            instants[place] = instants[place - 1] + step - HALF_A_YEAR;
        }
    }
    let order = Order::of(&instants);
    if order.is_mixed() && moments().any(|moment| !moment.has_year) {
        return None;
    }
    // Numbers order the runs of one day, unless they start again within it.
    let Some(numbers) = filled(rows.iter().map(|row| row.number)) else {
        return Some(order);
    };
    let mut keys: Vec<_> = instants.into_iter().zip(numbers).collect();
    let finer = Order::of(&keys);
    keys.sort_unstable();
    Some(if keys.windows(2).any(|pair| pair[0] == pair[1]) {
        order
    } else {
        finer
    })
}

/// Gives each gap the value above it or, at the top, the first value.
fn filled<T: Copy>(values: impl Iterator<Item = Option<T>> + Clone) -> Option<Vec<T>> {
    let mut last = values.clone().flatten().next()?;
    let fill = |value: Option<T>| {
        last = value.unwrap_or(last);
        last
    };
    Some(values.map(fill).collect())
}
