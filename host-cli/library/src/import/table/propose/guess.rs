//! What each column stands for, by its header and its sample. `Role::Time` is any that could be the times.

use itertools::Itertools;

use super::sample::{FROM_THE_TOP, Sample};
use crate::import::cell::{self, Kind, SMALL_HOURS};
use crate::import::heading::Claim;
use crate::import::role::Role;
use crate::import::status::{self, Says};
use crate::parse::date::{self, MILLIS_PER_HOUR};
use crate::parse::number::is_digits;
use crate::parse::words::{List, folded, has_digit, is_letter, words};

/// A time under this share of another may not be that of a whole run.
const FAR_UNDER: f64 = 0.9;
/// Nobody's runs all start before this hour.
const EARLIEST: i32 = 7 * MILLIS_PER_HOUR;
/// Distances that are within this ratio are one distance, as a watch measures it.
pub const SAME_DISTANCE: f64 = 1.1;
/// A column is compared with this many others that could be the times.
const MOST_COMPARED: usize = 20;

/// A role for each of a table's columns.
pub fn roles(samples: &[Sample]) -> Vec<Role> {
    let alone = samples.iter().map(Sample::role_alone).collect_vec();
    let with = |role| {
        samples
            .iter()
            .filter(|sample| alone[sample.index] == role)
            .take(MOST_COMPARED)
            .collect_vec()
    };
    let (times, clocks) = (with(Role::Time), with(Role::TimeOfDay));
    let categories = with(Role::Category).len();
    let names = unheaded_names(samples, &alone);
    let among = |sample: &Sample| {
        let others = times
            .iter()
            .copied()
            .filter(|other| other.index != sample.index)
            .collect_vec();
        match alone[sample.index] {
            Role::Time if sample.is_a_running_total(&others) => Role::Ignored,
            Role::Time if sample.is_a_clock_among(&others, &clocks, samples) => Role::TimeOfDay,
            Role::Time if sample.is_a_length_among(&others) && sample.has_repeats() => {
                Role::Category
            }
            Role::Time if sample.is_a_length_among(&others) => Role::Ignored,
            // Beside a distance, an event is only the name of a race.
            Role::Category if sample.heading.is(List::Event) && categories > 1 => Role::Ignored,
            Role::Ignored if names == Some(sample.index) => Role::Runner,
            Role::Note if sample.labels_a_box(samples) => Role::Ignored,
            Role::Ignored if sample.is_a_runner_who_never_finished(&others) => Role::Time,
            role => role,
        }
    };
    samples.iter().map(among).collect()
}

/// Undated rows may each be someone else's, under a header that we do not know. They are if they are
/// ranked 1, 2, 3, or if nearly each has a proper name of its own.
fn unheaded_names(samples: &[Sample], roles: &[Role]) -> Option<usize> {
    if roles.contains(&Role::Runner) || roles.contains(&Role::Date) {
        return None;
    }
    let is_ranked = samples.iter().any(|sample| {
        sample.heading.is(List::Rank)
            && sample
                .numbers()
                .is_some_and(|all| all.starts_with(&[1, 2, 3]))
    });
    let is_proper = |cell: &str| {
        let first_and_last = [cell.split(' ').next(), cell.split(' ').next_back()];
        !has_digit(cell)
            && first_and_last
                .into_iter()
                .flatten()
                .all(|word| word.starts_with(char::is_uppercase))
    };
    let are_names = |sample: &&Sample| {
        let is_unknown = !sample.heading.words.is_known() && !sample.heading.meaning.is_known();
        let different = sample.filled.iter().unique().count();
        // One word that leads its row is as likely a split or a kind of race.
        let is_placed_as_a_name = sample.index > 0 || sample.most(|cell| cell.contains(' '));
        let are_proper = is_placed_as_a_name
            && sample.is_full()
            && sample.most(is_proper)
            && different > 1
            && 4 * different > 3 * sample.cells.len();
        roles[sample.index] == Role::Ignored
            && is_unknown
            && sample.most(cell::is_name)
            && (is_ranked || are_proper)
    };
    samples.iter().find(are_names).map(|sample| sample.index)
}

/// A list has its values last. Before them may stand a number or a date, and words.
pub fn roles_in_a_list(samples: &[Sample]) -> Vec<Role> {
    let role = |sample: &Sample| {
        let names = sample
            .filled
            .iter()
            .filter(|cell| cell::is_name(cell))
            .count();
        if sample.index == samples.len() - 1 {
            Role::Time
        } else if sample.holds_dates() {
            Role::Date
        } else if sample.most(|cell| cell::is_key(cell) || Kind::of(cell) <= Kind::Figures) {
            Role::Number
        } else if 2 * names > sample.cells.len() && !sample.most(cell::is_a_kind_of_run) {
            Role::Runner
        } else {
            Role::Note
        }
    };
    samples.iter().map(role).collect()
}

impl Sample<'_> {
    fn role_alone(&self) -> Role {
        let heading = &self.heading;
        if heading.words.is(List::Rival) {
            return Role::Ignored;
        }
        if heading.names_the_run()
            && !self.is_wordy()
            && !self.holds_unix_times()
            && !self.holds_answers_to_finish()
        {
            return Role::Time;
        }
        if let Some(role) = self.failure_or_penalty() {
            return role;
        }
        if self.holds_dates() {
            return if heading.words.is(List::OtherDate) {
                Role::Ignored
            } else {
                Role::Date
            };
        }
        if self.holds_times_of_day() {
            return Role::TimeOfDay;
        }
        if heading.is(List::Unit) {
            return Role::Unit;
        }
        if self.holds_run_numbers() {
            return Role::Number;
        }
        if self.names_runners() {
            return Role::Runner;
        }
        if self.names_what_was_run() {
            return Role::Category;
        }
        match self.status_or_note() {
            Some(role) => role,
            None if self.may_hold_times() => Role::Time,
            None => Role::Ignored,
        }
    }

    pub fn holds_answers(&self) -> bool {
        self.filled
            .iter()
            .all(|cell| status::answer(cell).is_some())
    }

    /// "Finish" may stand over times, or over ones and zeros.
    fn holds_answers_to_finish(&self) -> bool {
        self.heading.is(List::Finished) && self.holds_answers()
    }

    /// The role under a header such as `DNF`, `has_forfeited`, `Reset at`, `+2` or `Penalty`.
    fn failure_or_penalty(&self) -> Option<Role> {
        let heading = &self.heading;
        if (heading.text.contains("+2") || heading.is(List::PlusTwo)) && self.level <= 2.0 {
            return Some(Role::PlusTwo);
        }
        let is_qualified =
            heading.words.is_any(&[List::With, List::Without]) || heading.text.contains(" + ");
        if heading.first.is(List::Penalty) || heading.words.is(List::Penalty) && !is_qualified {
            return Some(Role::Penalty);
        }

        let is_plain =
            |meaning: crate::parse::words::Meaning| meaning.is_any(&[List::Failure, List::Reset]);
        let is_a_count =
            heading.words.is_any(&[List::Number, List::Statistic]) && !heading.is(List::Failure);
        let is_a_mark = self.holds_answers() || self.is_wordy();
        let says_where = !self.is_full() && (self.is_wordy() || heading.words.is(List::At));
        let asked = match Says::of(heading.meaning) {
            Some(asked) if is_a_mark || heading.is(List::Failure) => asked,
            _ if is_plain(heading.last) && !is_a_count && (self.holds_answers() || says_where) => {
                Says::of(heading.last)?
            }
            _ if is_plain(heading.first) && says_where => Says::of(heading.first)?,
            _ => return None,
        };
        match asked {
            Says::Failed => Some(Role::Failed),
            Says::Reset => Some(Role::Reset),
            _ => None,
        }
    }

    fn status_or_note(&self) -> Option<Role> {
        let heading = &self.heading;
        let is = |list| heading.is(list) || self.is_wordy() && heading.last.is(list);
        if heading.is(List::Finished)
            && !self.filled.is_empty()
            && (self.holds_answers() || self.is_wordy() && !heading.names_the_run())
        {
            return Some(Role::Finished);
        }
        // A column that is not headed as the status may also hold places or scores.
        let has_places = self
            .filled
            .iter()
            .any(|cell| cell.starts_with(char::is_numeric));
        if is(List::Status)
            || is(List::Result) && !has_places && self.count(|kind| kind == Kind::Words) > 0
        {
            return Some(Role::Status);
        }
        let is_free_text =
            heading.text.is_empty() && self.is_wordy() && self.index > 0 && !self.is_full();
        (is(List::Note)
            || is(List::Result) && self.is_wordy()
            || heading.is(List::Rank)
            || is_free_text)
            .then_some(Role::Note)
    }

    fn may_hold_times(&self) -> bool {
        let heading = &self.heading;
        if heading.names_the_run()
            || heading.claim.is_some() && self.count(|kind| kind <= Kind::Figures) > 0
        {
            return !self.is_of_many_runs() || heading.names_the_run();
        }
        let is_something_else =
            heading.words.is(List::Aside) || heading.meaning.is_any(&[List::Event, List::Course]);
        !self.is_wordy() && !is_something_else && !self.is_of_many_runs() && !heading.is_an_id()
    }

    /// Whether it is headed `Best`, `ao5`, `Average time` or the like.
    pub fn is_of_many_runs(&self) -> bool {
        cell::label(&self.heading.text).is_some() && !self.heading.is(List::GivenName)
    }

    pub fn holds_dates(&self) -> bool {
        let heading = &self.heading;
        let is_headed = heading.is(List::Date) || words(&folded(&heading.text)).contains("date");
        // A version such as 1.2.10 is spelled as a date is.
        let speaks_of_time = heading.words.is_any(&[List::Date, List::Start, List::Time]);
        if heading.words.is(List::Aside) && !is_headed && !speaks_of_time {
            return false;
        }
        let leads = self.index == 0 && heading.text.is_empty();
        let may_lack_a_year =
            |cell: &str| is_headed || leads && (cell.contains('/') || cell.ends_with('.'));
        let is_date = |cell: &str| date::moment(cell, may_lack_a_year(cell)).is_some();
        if self.most(is_date) || self.most(cell::is_relative) || self.holds_unix_times() {
            return true;
        }
        let are_clocks = self.most(|cell| cell::is_plain(cell) && date::clock(cell).is_some());
        is_headed && !self.filled.is_empty() && self.numbers().is_none() && !are_clocks
    }

    /// Ids can be as large, so the header must be missing, or speak of time.
    fn holds_unix_times(&self) -> bool {
        let heading = &self.heading;
        let speaks_of_time = heading.words.is_any(&[List::Time, List::Date, List::Start])
            || heading.last.is(List::At);
        let is_unix_time =
            |cell: &str| is_digits(cell) && matches!(cell.len(), 10 | 13) && cell.starts_with('1');
        (heading.text.is_empty() || speaks_of_time && heading.unit.is_none())
            && self.most(is_unix_time)
    }

    fn holds_times_of_day(&self) -> bool {
        let is_headed = self.heading.meaning.is_any(&[List::Start, List::Date])
            || self.heading.first.is(List::Start);
        self.most(cell::is_by_day)
            || is_headed && self.is_timed() && self.most(|cell| date::clock(cell).is_some())
    }

    /// Years count, and so may games with one row each. Under an unknown header, only the first column may.
    fn holds_run_numbers(&self) -> bool {
        let heading = &self.heading;
        let Some(mut numbers) = self.numbers().filter(|_| !heading.names_values()) else {
            return false;
        };
        if heading.meaning.is_any(&[List::Number, List::Date]) {
            return true;
        }
        // "Race 1" is a run's number under any header.
        if self.index == 0
            && self.most(|cell| cell.parse::<f64>().is_err() && !cell.contains(','))
            && !heading.is(List::Category)
        {
            return true;
        }
        let are_years = numbers.iter().all(|number| (1850..2100).contains(number));
        let run_one_way = numbers.is_sorted() || numbers.iter().rev().is_sorted();
        if self.index == 0
            && are_years
            && run_one_way
            && numbers.len() > 2
            && self.spelling == Some(Kind::Whole)
            && !heading.text.is_empty()
        {
            return true;
        }
        numbers.truncate(FROM_THE_TOP);
        let counts = numbers.len() > 1 && are_consecutive(&numbers);
        let is_known = heading.words.is_any(&[List::Aside, List::Runner])
            || heading.meaning.is_any(&[List::Runner, List::Segment]);
        match (
            heading.text.is_empty(),
            heading.meaning.is_any(&[List::Category, List::Event]),
        ) {
            (true, _) => counts && (self.index == 0 || numbers.contains(&1)),
            (_, true) => counts && numbers.contains(&1),
            _ => counts && self.index == 0 && numbers.is_sorted() && !is_known,
        }
    }

    fn names_runners(&self) -> bool {
        let heading = &self.heading;
        let is_numbered = words(&heading.name).count() == 1
            && heading.first.is(List::Runner)
            && has_digit(&heading.name);
        let is_a_name = heading.meaning.is_any(&[List::FirstName, List::Surname]) || is_numbered;
        heading.is(List::Runner) && self.spelling <= Some(Kind::Whole)
            || is_a_name && self.is_wordy()
    }

    /// Whether the runs of two of its values are hardly one history.
    fn names_what_was_run(&self) -> bool {
        let heading = &self.heading;
        if heading.is(List::Category) {
            return true;
        }
        if heading.names_a_distance() {
            let lengths = self.seconds.iter().flatten().minmax().into_option();
            return lengths.is_none_or(|(low, high)| *high > SAME_DISTANCE * low)
                || self.count(|kind| kind == Kind::Words) > 0;
        }
        // An event may be "100 Free", or only a venue.
        let is_coded = |cell: &str| has_digit(cell) && cell.contains(is_letter);
        let is_headed = heading.is(List::Course)
            || heading.is(List::Segment) && self.is_wordy()
            || heading.is(List::Event) && self.most(is_coded);
        self.has_repeats() && (is_headed || self.is_wordy() && self.most(cell::is_discipline))
    }

    /// A box of totals has no header, an empty column before it, and figures after its labels.
    fn labels_a_box(&self, all: &[Self]) -> bool {
        let Some([before, _, after]) = self
            .index
            .checked_sub(1)
            .and_then(|from| all.get(from..from + 3))
        else {
            return false;
        };
        let is_apart = before.heading.text.is_empty() && before.filled.is_empty();
        self.heading.text.is_empty() && is_apart && after.most(has_digit)
    }

    /// `2500 m` is also a time, of 2,500 minutes.
    fn is_a_length_among(&self, times: &[&Self]) -> bool {
        let is_a_length =
            |sample: &Self| sample.most(cell::is_discipline) && sample.heading.claim.is_none();
        is_a_length(self)
            && times
                .iter()
                .any(|other| other.spelling > Some(Kind::Whole) && !is_a_length(other))
    }

    fn is_a_running_total(&self, times: &[&Self]) -> bool {
        let adds_up = |other: &&Self| {
            let rows = self.seconds.iter().zip(&other.seconds).take(FROM_THE_TOP);
            let pairs = rows
                .filter_map(|(sum, time)| sum.zip(*time))
                .tuple_windows();
            let gaps = pairs
                .map(|((before, _), (sum, time))| sum - before - time)
                .collect_vec();
            2 * gaps.iter().filter(|gap| gap.abs() <= 1.0).count() > gaps.len()
        };
        self.heading.is(List::Total) && times.iter().any(adds_up)
    }

    /// Whether every time in it could be a time of day, and some are past the early morning.
    pub fn may_be_times_of_day(&self) -> bool {
        let times = self.cells.iter().filter(|(_, kind)| kind.is_time());
        let clocks: Option<Vec<_>> = times
            .map(|(cell, _)| date::clock(cell).filter(|_| !cell.contains('.')))
            .collect();
        clocks.is_some_and(|clocks| clocks.iter().any(|&clock| clock >= EARLIEST))
    }

    /// Whether the other columns show that it says when the run was, and not how long it took.
    fn is_a_clock_among(&self, times: &[&Self], clocks: &[&Self], all: &[Self]) -> bool {
        let heading = &self.heading;
        let has_a_start = all.iter().any(|other| other.heading.is(List::Start));
        let may_be_an_end =
            !heading.names_the_run() || heading.first.is(List::End) || heading.name == "finishtime";
        if heading.is(List::End) && has_a_start
            || may_be_an_end && clocks.iter().any(|start| self.ends_after(start))
        {
            return true;
        }
        if self.most(cell::is_by_day) {
            return all.iter().any(|other| {
                other.index != self.index && other.is_timed() && !other.most(cell::is_by_day)
            });
        }
        // Nobody's `Total` is a tenth of their `Time` of 15:45:00.
        let is_the_run = |other: &&Self| {
            let is_whole =
                other.heading.claim == Some(Claim::Whole) || other.heading.is(List::Total);
            is_whole && other.is_timed() && 10.0 * other.level < self.level
        };
        let has_hours = self.most(|cell| cell.matches(':').count() == 2);
        heading.is(List::Time)
            && has_hours
            && self.may_be_times_of_day()
            && times.iter().any(is_the_run)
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
        let is_by_day = start.may_be_times_of_day();
        is_by_day
            && 2 * gaps.filter(|gap| (1..SMALL_HOURS).contains(gap)).count()
                >= self.filled.len().max(1)
    }

    /// A run that failed has no time or a short one, so failures beside whole times are another runner's.
    fn is_a_runner_who_never_finished(&self, times: &[&Self]) -> bool {
        let is_known = self.heading.text.is_empty()
            || self.heading.words.is_any(&[List::Aside, List::Rival])
            || self.is_of_many_runs();
        let has_only_failures =
            self.count(|kind| kind == Kind::NoTime) == self.filled.len() && !self.filled.is_empty();
        let is_belied = |other: &&Self| {
            let mut rows = self.cells.iter().zip(&other.seconds);
            rows.any(|(cell, &time)| {
                cell.1 == Kind::NoTime && time >= Some(FAR_UNDER * other.level)
            })
        };
        let are_runners = times
            .iter()
            .all(|other| !other.heading.names_the_run() || other.heading.name == "mytime");
        has_only_failures
            && !is_known
            && are_runners
            && !times.is_empty()
            && times.iter().all(is_belied)
    }
}

/// Whether the numbers, in some order, have no gap and no repeat.
pub fn are_consecutive(numbers: &[u32]) -> bool {
    numbers
        .iter()
        .sorted()
        .tuple_windows()
        .all(|(before, after)| after - before == 1)
}
