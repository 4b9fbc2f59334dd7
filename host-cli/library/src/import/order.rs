//! The order of the runs. The forecast needs it, and sheets are often sorted another way.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use jiff::civil::Date;

use crate::history::Attempt;
use crate::message::{list, quoted};
use crate::parse::date::{MILLIS_PER_DAY, Moment};
use crate::parse::words::key;
use crate::{Diagnostic, Result, error};

/// Dates without a year that lie further apart are on either side of New Year.
const HALF_A_YEAR: i64 = 183 * MILLIS_PER_DAY;

/// The two ways to read a date such as 01/02, as places in [`Moment::days`].
pub(crate) const DAY_FIRST: usize = 0;
pub(crate) const MONTH_FIRST: usize = 1;

/// Which run is the oldest. It parses from its name in lower case, such as `day-first`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// The one in the top row.
    #[default]
    Top,
    /// The one in the bottom row.
    Bottom,
    /// The one with the first date, where it does not matter whether the day or the month comes first.
    Dates,
    /// The same, where 01/02 is in February.
    DayFirst,
    /// The same, where 01/02 is in January.
    MonthFirst,
    /// The top one of the first day, even where the newest day is at the top.
    Days,
    /// The one with the lowest number.
    Numbers,
}

impl Order {
    const ALL: [(Self, &str); 7] = [
        (Self::Top, "top"),
        (Self::Bottom, "bottom"),
        (Self::Dates, "dates"),
        (Self::DayFirst, "day-first"),
        (Self::MonthFirst, "month-first"),
        (Self::Days, "days"),
        (Self::Numbers, "numbers"),
    ];

    pub(crate) fn is_by_dates(self) -> bool {
        matches!(
            self,
            Self::Dates | Self::DayFirst | Self::MonthFirst | Self::Days
        )
    }

    /// The place in [`Moment::days`] that it reads, if it says.
    pub(crate) fn way(self) -> Option<usize> {
        match self {
            Self::DayFirst => Some(DAY_FIRST),
            Self::MonthFirst => Some(MONTH_FIRST),
            _ => None,
        }
    }

    /// How rows with these keys stand, and whether the keys leave no doubt of that.
    pub(crate) fn arrange(self, keys: &[Key]) -> (Standing, bool) {
        let way = self
            .way()
            .or(ways(keys).first().copied())
            .unwrap_or(DAY_FIRST);
        match self {
            Self::Top => (Standing::OldestFirst, true),
            Self::Bottom => (Standing::NewestFirst, true),
            Self::Dates | Self::DayFirst | Self::MonthFirst => by_dates(keys, way),
            Self::Days => match instants(keys, way) {
                Some(days) => (Standing::sorted(&days), true),
                None => (Standing::Tied, true),
            },
            Self::Numbers => by_numbers(keys),
        }
    }

    /// Each row's day, if the dates can be read only one way. A row without one has that of the row above.
    pub(crate) fn days(self, keys: &[Key]) -> Vec<Option<Date>> {
        let way = self.way().or(ways(keys).into_iter().exactly_one().ok());
        let mut day = None;
        let mut days = Vec::with_capacity(keys.len());
        for key in keys {
            if let (Some(moment), Some(way)) = (key.moment, way) {
                day = moment.days[way].filter(|_| moment.has_year);
            }
            days.push(day);
        }
        days
    }
}

impl FromStr for Order {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        for (order, name) in Self::ALL {
            if key(name) == key(text) {
                return Ok(order);
            }
        }
        let orders = list(Self::ALL.map(|(_, name)| name));
        Err(error!("not-an-order", text = quoted(text), orders))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (_, name) = Self::ALL[*self as usize];
        f.pad(name)
    }
}

/// What a row says of its place in the order.
#[derive(Clone, Copy, Default)]
pub(crate) struct Key {
    pub moment: Option<Moment>,
    pub number: Option<u32>,
}

/// How the rows stand.
#[derive(Clone, PartialEq, Eq)]
pub enum Standing {
    OldestFirst,
    NewestFirst,
    /// It holds the rows' places, oldest first.
    Mixed(Vec<u32>),
    /// Every row has the same key.
    Tied,
}

impl Standing {
    fn of<K: Ord>(keys: &[K]) -> Self {
        match (keys.is_sorted(), keys.iter().rev().is_sorted()) {
            (true, true) => Self::Tied,
            (true, false) => Self::OldestFirst,
            (false, true) => Self::NewestFirst,
            (false, false) => Self::sorted(keys),
        }
    }

    fn sorted<K: Ord>(keys: &[K]) -> Self {
        let places = 0..keys.len() as u32;
        Self::Mixed(
            places
                .sorted_by_key(|&place| &keys[place as usize])
                .collect(),
        )
    }

    pub fn is_mixed(&self) -> bool {
        matches!(self, Self::Mixed(_))
    }

    /// The places of `count` rows, oldest first.
    pub fn places(&self, count: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..count).map(move |age| match self {
            Self::OldestFirst | Self::Tied => age,
            Self::NewestFirst => count - 1 - age,
            Self::Mixed(places) => places[age] as usize,
        })
    }
}

/// The attempts of a timer or a site, oldest first. Their dates leave no doubt.
pub(crate) fn oldest_first(attempts: &[(Attempt, Option<Moment>)]) -> Vec<Attempt> {
    let mut keys = Vec::with_capacity(attempts.len());
    for &(_, moment) in attempts {
        keys.push(Key {
            moment,
            number: None,
        });
    }
    let days = Order::Dates.days(&keys);
    let (standing, _) = Order::Dates.arrange(&keys);
    let mut ordered = Vec::with_capacity(attempts.len());
    for place in standing.places(attempts.len()) {
        let (attempt, _) = attempts[place];
        ordered.push(Attempt {
            date: days[place],
            ..attempt
        });
    }
    ordered
}

/// Whether each value is under the one before it.
pub(crate) fn falls<T: PartialOrd>(values: &[T]) -> bool {
    values.is_sorted_by(|one, next| one > next)
}

/// Whether a date is another, or none, if its day and its month change places.
pub(crate) fn depends_on_the_way(moment: Moment) -> bool {
    moment.days[DAY_FIRST] != moment.days[MONTH_FIRST]
}

/// The places in [`Moment::days`] under which every date exists. If they are all the same, only the first.
pub(crate) fn ways(keys: &[Key]) -> Vec<usize> {
    let moments = keys.iter().filter_map(|key| key.moment);
    let mut ways = vec![DAY_FIRST];
    if moments.clone().any(depends_on_the_way) {
        ways.push(MONTH_FIRST);
    }
    ways.retain(|&way| moments.clone().all(|moment| moment.days[way].is_some()));
    ways
}

fn by_numbers(keys: &[Key]) -> (Standing, bool) {
    let Some(numbers) = filled(keys.iter().map(|key| key.number)) else {
        return (Standing::Tied, true);
    };
    let standing = Standing::of(&numbers);
    if !standing.is_mixed() || numbers.iter().all_unique() {
        return (standing, true);
    }
    let start_again = numbers.is_sorted_by(|before, after| before <= after || *after <= 1);
    if start_again {
        (Standing::OldestFirst, true)
    } else {
        (standing, false)
    }
}

/// The order of the dates, then the times of day, then the numbers.
fn by_dates(keys: &[Key], way: usize) -> (Standing, bool) {
    let Some(instants) = instants(keys, way) else {
        return (Standing::Tied, false);
    };
    let standing = Standing::of(&instants);
    // Without years, only dates that run one way show where New Year was.
    let has_years = keys
        .iter()
        .filter_map(|key| key.moment)
        .all(|moment| moment.has_year);
    let is_sure = has_years || !standing.is_mixed();

    let Some(numbers) = filled(keys.iter().map(|key| key.number)) else {
        return (standing, is_sure);
    };
    // Numbers order the runs of one day, unless they start again within it.
    let mut finer = instants.into_iter().zip(numbers).collect_vec();
    let by_both = Standing::of(&finer);
    finer.sort_unstable();
    let start_again = finer.windows(2).any(|pair| pair[0] == pair[1]);
    (if start_again { standing } else { by_both }, is_sure)
}

/// Each row's moment in milliseconds, unless no row has one.
fn instants(keys: &[Key], way: usize) -> Option<Vec<i64>> {
    let moments = keys.iter().filter_map(|key| key.moment);
    let has_years = moments.clone().any(|moment| moment.has_year);
    let has_clocks = moments.clone().all(|moment| moment.clock.is_some());
    let millis = |key: &Key| {
        let moment = key.moment.filter(|moment| moment.has_year == has_years)?;
        let day = moment.days[way].or(moment.days[1 - way])?;
        let clock = moment.clock.filter(|_| has_clocks).unwrap_or(0);
        Some(day.duration_since(Date::ZERO).as_millis() as i64 + i64::from(clock))
    };
    let mut instants = filled(keys.iter().map(millis))?;
    if !has_years {
        // Each date is in the year that brings it nearest to the one above.
        for place in 1..instants.len() {
            let step =
                (instants[place] - instants[place - 1] + HALF_A_YEAR).rem_euclid(2 * HALF_A_YEAR);
            instants[place] = instants[place - 1] + step - HALF_A_YEAR;
        }
    }
    Some(instants)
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
