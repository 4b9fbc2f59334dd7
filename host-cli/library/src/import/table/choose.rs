//! Which column holds the runs' times. A guess needs evidence.

use itertools::Itertools;

use super::{Column, Heading, Kind, Role, cell};
use crate::history::Clock;
use crate::import::select::Wanted;
use crate::message::{list, quoted};
use crate::parse::date::{self, MILLIS_PER_HOUR};
use crate::parse::words::{List, key};
use crate::{Diagnostic, Input, Message, Result, error, require};

/// Nobody's runs all start before this hour.
const EARLIEST: i32 = 7 * MILLIS_PER_HOUR;
const TOTALS: [List; 2] = [List::Total, List::Result];
const SETTING: Input = Input::Column;

/// A column of times, with its name if it was chosen among others.
pub type Main<'c> = (&'c Column<'c>, Option<&'c str>);

/// The columns of times to read. A field `takes_all` of those that stand side by side.
pub fn times<'c>(columns: &'c [Column], wanted: &Wanted, takes_all: bool) -> Result<Vec<Main<'c>>> {
    let rivals = candidates(columns, takes_all);
    let chosen = rivals
        .iter()
        .map(|&column| (column, Some(&*column.heading.owner)));
    let selected = chosen
        .clone()
        .filter(|main| wanted.mentions(&main.0.heading.owner))
        .collect_vec();
    let have_names = chosen
        .clone()
        .map(|main| main.1)
        .chain([Some("")])
        .all_unique();
    let are_runs = rivals.iter().all(|column| is_one_run(column));
    let clocks = columns
        .iter()
        .filter(|column| column.role == Role::TimeOfDay)
        .collect_vec();
    match rivals[..] {
        [main] => check(main, columns).map(|()| vec![(main, None)]),
        [] if clocks.is_empty() => Err(error!("no-column-of-times", setting = SETTING)),
        [] => Err(error!(
            "only-times-of-day",
            columns = titles(&clocks),
            setting = SETTING
        )),
        _ if selected.len() == 1 => Ok(selected),
        _ if are_runs => Err(error!(
            "runs-side-by-side",
            columns = titles(&rivals),
            setting = SETTING
        )),
        _ if takes_all && have_names => Ok(chosen.collect()),
        _ => Err(several(&rivals)),
    }
}

/// Whether it is headed `Race 1` or the like, or by a date.
fn is_one_run(column: &Column) -> bool {
    cell::is_key(&column.heading.owner) && Kind::of(&column.heading.owner) != Kind::Whole
}

/// The columns that could each be the times, with equal right.
fn candidates<'c>(columns: &'c [Column], takes_all: bool) -> Vec<&'c Column<'c>> {
    let with = |role| columns.iter().filter(move |column| column.role == role);
    // A total may be a score, or the sum of several runs or runners.
    let is_a_part =
        |column: &&Column| is_one_run(column) || takes_all && column.heading.rank.is_none();
    let has_parts = with(Role::Times).filter(is_a_part).count() > 1;
    let times = with(Role::Times).filter(|column| !(has_parts && column.heading.is(List::Total)));
    let timed = with(Role::Times)
        .filter(|column| column.spelling == Some(Kind::Timed))
        .collect_vec();
    let is_bare = |own: &Column| own.spelling == Some(Kind::Whole) && own.heading.unit.is_none();
    let is_a_score =
        |own: &Column| own.heading.meaning.is_any(&TOTALS) && is_bare(own) && !timed.is_empty();
    let rank = |own: &Column| {
        own.heading
            .rank
            .filter(|_| !is_a_score(own) && !own.filled.is_empty())
    };
    if let Some(best) = times.clone().filter_map(rank).min() {
        // A total is a rival to any other name, unless it only adds the penalties.
        let has_penalties = with(Role::Penalty).count() > 0;
        let is_total =
            |own: &Column| own.heading.words.is_any(&TOTALS) && own.spelling > Some(Kind::Whole);
        return times
            .filter(|own| rank(own) == Some(best) || is_total(own) && !has_penalties)
            .collect();
    }

    // Bare numbers are never the times beside what nearly parses as one, but they may be a rival to it.
    let nearly_parses = |cell: &str| {
        let is_figure =
            cell.starts_with(char::is_numeric) || cell.starts_with('#') || cell::has_colon(cell);
        is_figure && Kind::of(cell) > Kind::Decimal
    };
    let is_free = |column: &&Column| !matches!(column.role, Role::Date | Role::Number | Role::Name);
    let has_timed = columns
        .iter()
        .filter(is_free)
        .any(|column| column.most(nearly_parses));
    let longest = timed
        .iter()
        .filter(|own| own.most(cell::has_colon))
        .map(|own| own.level)
        .reduce(f64::max);
    let is_believed = |column: &&Column| match column.spelling {
        None => true,
        Some(_) if !has_timed || column.heading.unit.is_some() => true,
        Some(kind) => !timed.is_empty() && (kind > Kind::Whole || Some(column.level) > longest),
    };
    if let [only] = columns {
        vec![only]
    } else {
        times.filter(is_believed).collect()
    }
}

/// Refuses the only candidate if the columns beside it show that it may be something else.
fn check(main: &Column, columns: &[Column]) -> Result<()> {
    let (heading, column) = (&main.heading, main.title());
    let others = columns
        .iter()
        .filter(|other| other.role == Role::Times && other.index != main.index);
    if let Some(part) = others
        .clone()
        .find(|other| other.heading.is_a_unit() && heading.is_a_unit())
    {
        return Err(error!(
            "parts-of-a-time",
            column,
            other = part.title(),
            setting = SETTING
        ));
    }

    // A column named "Time" may say when the run was, and another how long it took.
    let is_plain = heading.is(List::Time) && heading.unit.is_none() && heading.clock.is_none();
    let clocks = main
        .cells
        .iter()
        .filter(|(_, kind)| kind.is_time())
        .map(|(cell, _)| date::clock(cell));
    let is_by_day =
        clocks.clone().all(|clock| clock.is_some()) && clocks.max().flatten() >= Some(EARLIEST);
    let has_days = columns
        .iter()
        .any(|dates| dates.role == Role::Date && !dates.most(cell::has_colon));
    let is_named = |other: &Column| other.heading.rank.is_some() || other.heading.unit.is_some();
    let may_be_the_run =
        |other: &&Column| is_named(other) || other.spelling > Some(Kind::Whole) && has_days;
    let rivals = others.filter(may_be_the_run).collect_vec();
    // Splits add up to the run or end at it, and game time is a little under it.
    let is_near = |level: f64, share: f64| (share..=1.0 / share).contains(&(level / main.level));
    let share = |rival: &Column| {
        if rival.heading.clock == Some(Clock::Game) {
            0.7
        } else {
            1.0
        }
    };
    let is_explained = is_near(rivals.iter().map(|rival| rival.level).sum(), 0.98)
        || rivals
            .iter()
            .any(|rival| is_near(rival.level, share(rival)));
    let is_sure = !is_plain || !is_by_day || rivals.is_empty() || is_explained;
    require!(
        is_sure,
        "maybe-time-of-day",
        column,
        others = titles(&rivals),
        setting = SETTING
    );
    Ok(())
}

/// The column that the user named by its number or its header.
pub fn named<'c>(columns: &'c [Column], wanted: &str) -> Result<&'c Column<'c>> {
    let wanted = wanted.trim().trim_matches('\'');
    let (whole, without_unit) = (key(wanted), Heading::new(wanted).name);
    // The earlier of these is the closer fit.
    let fit = |column: &&Column| {
        let Heading {
            text,
            owner,
            name,
            clock,
            ..
        } = &column.heading;
        let fits = [
            wanted.parse() == Ok(column.index + 1),
            text == wanted
                || wanted
                    .strip_suffix('…')
                    .is_some_and(|start| text.starts_with(start)),
            key(text) == whole || key(owner) == whole && *clock != Some(Clock::Game),
            *name == without_unit && !wanted.contains('('),
        ];
        fits.iter().position(|&fits| fits)
    };
    let first = |own: &'c Column| {
        if own.heading.text.is_empty() {
            own.cells[0].0
        } else {
            &own.heading.text
        }
    };
    let cells = || {
        list(
            columns
                .iter()
                .map(first)
                .filter(|cell| !cell.is_empty())
                .map(quoted)
                .collect_vec(),
        )
    };
    match columns
        .iter()
        .filter(|column| fit(column).is_some())
        .min_set_by_key(fit)[..]
    {
        [column] => Ok(column),
        [] => Err(error!(
            SETTING,
            "no-such-column",
            name = quoted(wanted),
            cells = cells()
        )),
        ref twins => Err(several(twins)),
    }
}

pub fn titles(columns: &[&Column]) -> Message {
    list(columns.iter().map(|column| column.title()))
}

/// Columns with one header go by their numbers.
fn several(rivals: &[&Column]) -> Diagnostic {
    let are_apart = rivals
        .iter()
        .map(|column| &column.heading.text)
        .all_unique();
    let columns = if are_apart {
        titles(rivals)
    } else {
        list(rivals.iter().map(|column| column.index + 1))
    };
    error!("several-columns", columns, setting = SETTING)
}
