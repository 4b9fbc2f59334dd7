//! What a column stands for, by its header and its first cells.

use itertools::Itertools;

use super::{Column, Kind, Says, cell, doubts::FAR_UNDER, status};
use crate::parse::date::{self, MILLIS_PER_HOUR};
use crate::parse::words::{List, Meaning, folded, has_digit, words};

/// A spreadsheet shows a run of a few hours as a time before this hour of the night.
const SMALL_HOURS: i32 = 5 * MILLIS_PER_HOUR;

/// What a column stands for. Those from `Note` on can fail a run, reset it or change its time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum Role {
    /// The runs' times, or what could be.
    Times,
    Date,
    TimeOfDay,
    Number,
    Runner,
    /// What was run, such as a puzzle, a category or a segment.
    Name,
    /// Words that repeat, and so may be names.
    MaybeName,
    /// The unit of each row's time.
    Unit,
    /// What says nothing of this run.
    Aside,
    Note,
    Status,
    /// A yes or a no to this, under a header such as `DNF`, `Finished`, `Reset at` or `+2`.
    Flag(Says),
    Penalty,
}

impl Column<'_> {
    /// A list has a number or a date, any words, and the time.
    pub(super) fn role_in_a_list(&self) -> Role {
        let are_names =
            2 * self.filled.iter().filter(|cell| is_name(cell)).count() > self.cells.len();
        match self.index {
            0 | 1 if self.holds_dates() => Role::Date,
            0 if !self.filled.is_empty() => Role::Number,
            1 if are_names => Role::Runner,
            0 | 1 => Role::Note,
            _ => Role::Times,
        }
    }

    /// Whether it has nothing but failures, under a header that may be a name.
    pub fn may_be_a_runner(&self) -> bool {
        let is_known =
            self.heading
                .words
                .is_any(&[List::Note, List::Result, List::Status, List::Aside]);
        let has_no_finish = self
            .cells
            .iter()
            .all(|cell| matches!(cell.1, Kind::NoTime | Kind::Empty));
        let has_only_failures = has_no_finish && !self.filled.is_empty();
        self.role == Role::Note && has_only_failures && !is_known && !self.heading.text.is_empty()
    }

    /// The role that it has by itself.
    pub(super) fn role(&self) -> Role {
        let (heading, is_wordy) = (&self.heading, self.spelling.is_none());
        let is_full = self.filled.len() == self.cells.len();
        // "Anna's status" is a status, and "Runner 1" a runner.
        let first = words(&heading.text).next().unwrap_or_default();
        let last = words(&heading.text).next_back().unwrap_or_default();
        let is = |list| heading.is(list) || is_wordy && list.has(last);
        let is_of_many_runs = cell::label(&heading.text).is_some() && !heading.is(List::GivenName);
        let is_aside = heading.words.is_any(&[List::Aside, List::Rival]);
        let is_qualified =
            heading.words.is_any(&[List::With, List::Without]) || heading.text.contains(" + ");
        let is_penalty =
            List::Penalty.has(first) || heading.words.is(List::Penalty) && !is_qualified;
        let is_plus_two = heading.text.contains("+2") || List::PlusTwo.has(&heading.name);
        let is_clock = heading.is(List::Start) || heading.is(List::Date);
        // "Finish" may stand over times.
        let are_answers = self
            .filled
            .iter()
            .all(|cell| status::answer(cell).is_some());
        let asked =
            Says::of(heading.meaning).filter(|_| is_wordy || are_answers || is(List::Failure));
        let says_where = heading.words.is(List::At) || is_wordy;
        let asked = asked.or(status::plain_ending(last).filter(|_| are_answers));
        match asked.or(status::plain_ending(first).filter(|_| says_where && !is_full)) {
            _ if !is_wordy && (heading.rank.is_some() || heading.is(List::Time)) => Role::Times,
            _ if is_plus_two && self.level <= 2.0 => Role::Flag(Says::PLUS_TWO),
            _ if is_penalty => Role::Penalty,
            _ if is_wordy && heading.is(List::Segment) && self.has_repeats() => Role::Name,
            _ if is_wordy && heading.is(List::Segment) || is(List::Note) && !self.holds_dates() => {
                Role::Note
            }
            _ if is_of_many_runs && heading.rank.is_none() && !self.most(is_name) => Role::Aside,
            _ if is_aside && self.spelling > Some(Kind::Whole) => Role::Aside,
            _ if is(List::Status) || is(List::Result) => Role::Status,
            _ if is_aside => Role::Note,
            _ if heading.is(List::Unit) => Role::Unit,
            _ if !is_wordy && is_clock && self.most(|cell| date::clock(cell).is_some()) => {
                Role::TimeOfDay
            }
            _ if self.most(is_by_day) => Role::TimeOfDay,
            _ if self.holds_dates() => Role::Date,
            _ if heading.is(List::Runner) || is_wordy && List::Runner.has(first) => Role::Runner,
            _ if self.holds_numbers() => Role::Number,
            _ if heading.is(List::Category) || heading.is(List::Event) && self.has_repeats() => {
                Role::Name
            }
            Some(asked) => Role::Flag(asked),
            _ if !is_wordy && !heading.is(List::Event) || heading.rank.is_some() => Role::Times,
            _ if is_full && self.has_repeats() && self.most(is_name) => Role::MaybeName,
            _ => Role::Note,
        }
    }

    /// Its role, now that the other columns can show it to be something else.
    pub(super) fn role_among(&self, columns: &[Self]) -> Role {
        let with = |role| {
            columns
                .iter()
                .filter(move |other| other.role == role && other.index != self.index)
        };
        let (heading, times) = (&self.heading, with(Role::Times).take(20).collect_vec());
        let is_named = times
            .iter()
            .any(|own| own.heading.rank.is_some() && own.heading.name != "mytime");
        let is_a_sum = heading.is(List::Total) && times.iter().any(|other| self.adds_up(other));
        let may_be_an_end = heading.rank.is_none() || heading.name == "finishtime";
        let is_headed_so =
            heading.is(List::End) && columns.iter().any(|other| other.heading.is(List::Start));
        let is_an_end = may_be_an_end
            && with(Role::TimeOfDay)
                .take(1)
                .any(|start| self.ends_after(start));
        // A run that failed has no time or a short one, so other failures are those of another runner.
        let belies = |other: &&Self| {
            let mut rows = self.cells.iter().zip(&other.seconds);
            rows.any(|(cell, &time)| {
                cell.1 == Kind::NoTime && time >= Some(FAR_UNDER * other.level)
            })
        };
        match self.role {
            Role::Times if is_a_sum => Role::Aside,
            Role::Times if is_an_end || is_headed_so || is_named && self.most(is_by_day) => {
                Role::TimeOfDay
            }
            _ if self.may_be_a_runner() && !is_named && times.iter().all(belies) => Role::Times,
            role => role,
        }
    }

    /// Whether it is the running total of another.
    fn adds_up(&self, other: &Self) -> bool {
        let rows = self
            .seconds
            .iter()
            .zip(&other.seconds)
            .filter_map(|(sum, time)| sum.zip(*time));
        let gaps = rows
            .tuple_windows()
            .map(|((before, _), (sum, time))| sum - before - time)
            .collect_vec();
        2 * gaps.iter().filter(|gap| gap.abs() <= 1.0).count() > gaps.len()
    }

    /// Whether it holds times of day that are a little after those of another.
    fn ends_after(&self, start: &Self) -> bool {
        let rows = self
            .cells
            .iter()
            .zip(&start.cells)
            .map(|(end, start)| (end.0, start.0));
        let alike =
            rows.filter(|(end, start)| end.matches(':').count() == start.matches(':').count());
        let gaps = alike.filter_map(|(end, start)| Some(date::clock(end)? - date::clock(start)?));
        2 * gaps.filter(|gap| (1..SMALL_HOURS).contains(gap)).count() >= self.filled.len().max(1)
    }

    fn holds_dates(&self) -> bool {
        let is_headed =
            self.heading.is(List::Date) || words(&folded(&self.heading.text)).contains("date");
        let leads = self.index == 0 && self.heading.text.is_empty();
        let may_lack_a_year =
            |cell: &str| is_headed || leads && (cell.contains('/') || cell.ends_with('.'));
        let is_date = |cell: &str| date::moment(cell, may_lack_a_year(cell)).is_some();

        let are_strange = is_headed && !self.filled.is_empty() && self.numbers().is_none();
        are_strange || self.most(is_date) || self.most(is_relative)
    }

    /// Years count, and so may games with one row each. Under an unknown header, only the first column may.
    fn holds_numbers(&self) -> bool {
        let Some(numbers) = self.numbers().filter(|_| !self.heading.names_values()) else {
            return false;
        };
        let (is_bare, is_category) = (
            self.heading.text.is_empty(),
            self.heading.is(List::Category),
        );
        let counts = numbers.len() > 1 && are_consecutive(&numbers);
        let is_worded = self.most(|cell| cell.parse::<f64>().is_err() && !cell.contains(','));
        self.heading.meaning.is_any(&[List::Number, List::Date])
            || (is_category || is_bare) && counts && numbers.contains(&1)
            || self.index == 0
                && !is_category
                && (is_worded || counts && (is_bare || numbers.is_sorted()))
    }
}

/// Whether a cell is like "yesterday" or "2 days ago".
pub fn is_relative(cell: &str) -> bool {
    List::Ago.has(cell)
        || has_digit(cell) && cell.len() < 20 && Meaning::of_words(cell).is(List::Ago)
}

/// Whether a cell has an AM or a PM that a spreadsheet would not give to a run's time.
pub fn is_by_day(cell: &str) -> bool {
    date::time_of_day(cell)
        .is_some_and(|millis| millis >= SMALL_HOURS || cell.matches(':').count() < 2)
}

fn is_name(cell: &str) -> bool {
    let is_plain =
        (!has_digit(cell) || cell.len() < 12) && !cell.contains(':') && !cell::is_reference(cell);
    is_plain && Kind::of(cell) == Kind::Words && !status::is_known(cell)
}

/// Whether the numbers, in some order, have no gap and no repeat.
pub fn are_consecutive(numbers: &[u32]) -> bool {
    numbers
        .iter()
        .sorted()
        .tuple_windows()
        .all(|(before, after)| after - before == 1)
}
