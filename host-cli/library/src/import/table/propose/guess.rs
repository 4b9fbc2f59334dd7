//! What each column stands for, by its header and its sample. `Role::Time` is any that could be the times.

use std::ops::Range;

use itertools::Itertools;

use super::sample::{FROM_THE_TOP, Sample};
use crate::import::cell::{self, Kind, SMALL_HOURS};
use crate::import::grid::Grid;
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
pub fn roles(grid: &Grid, samples: &[Sample]) -> Vec<Role> {
    if grid.is_a_list() {
        roles_in_a_list(samples)
    } else {
        roles_in_a_table(samples)
    }
}

/// Each column is judged by itself, and then again among the others.
fn roles_in_a_table(samples: &[Sample]) -> Vec<Role> {
    let alone = samples.iter().map(Sample::role_alone).collect_vec();
    let with = |role| {
        let having = samples.iter().filter(|sample| alone[sample.index] == role);
        having.take(MOST_COMPARED).collect_vec()
    };
    let times = with(Role::Time);
    let clocks = with(Role::TimeOfDay);
    let categories = with(Role::Category).len();
    let names = unheaded_names(samples, &alone);

    let mut roles = Vec::new();
    for sample in samples {
        let mut others = times.clone();
        others.retain(|other| other.index != sample.index);
        roles.push(match alone[sample.index] {
            Role::Time => sample.role_among_times(&others, &clocks, samples),
            // Beside a distance, an event is only the name of a race.
            Role::Category if sample.heading.is(List::Event) && categories > 1 => Role::Ignored,
            Role::Note if sample.labels_a_box(samples) => Role::Ignored,
            Role::Ignored if names == Some(sample.index) => Role::Runner,
            Role::Ignored if sample.is_a_runner_who_never_finished(&others) => Role::Time,
            role => role,
        });
    }
    roles
}

/// Undated rows may each be someone else's, under a header that we do not know. They are if they are
/// ranked 1, 2, 3, or if nearly each has a proper name of its own.
fn unheaded_names(samples: &[Sample], roles: &[Role]) -> Option<usize> {
    if roles.contains(&Role::Runner) || roles.contains(&Role::Date) {
        return None;
    }
    let is_ranked = samples.iter().any(Sample::holds_a_ranking);
    for sample in samples {
        let is_unknown = roles[sample.index] == Role::Ignored && !sample.heading.is_known();
        if is_unknown && sample.most(cell::is_name) && (is_ranked || sample.holds_proper_names()) {
            return Some(sample.index);
        }
    }
    None
}

/// Whether a cell is like `Ann` or `Bo van Dam`.
fn is_a_proper_name(cell: &str) -> bool {
    let last_word = cell.rsplit(' ').next().unwrap_or_default();
    !has_digit(cell)
        && cell.starts_with(char::is_uppercase)
        && last_word.starts_with(char::is_uppercase)
}

/// A list has its values last. Before them may stand a number or a date, and words.
fn roles_in_a_list(samples: &[Sample]) -> Vec<Role> {
    let mut roles = Vec::new();
    for sample in samples {
        let names = sample.filled.iter().filter(|cell| cell::is_name(cell));
        let role = if sample.index == samples.len() - 1 {
            Role::Time
        } else if sample.holds_dates() {
            Role::Date
        } else if sample.most(|cell| cell::is_key(cell) || cell::is_figure(cell)) {
            Role::Number
        } else if 2 * names.count() > sample.cells.len() && !sample.most(cell::is_a_kind_of_run) {
            Role::Runner
        } else {
            Role::Note
        };
        roles.push(role);
    }
    roles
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

    /// The role of a column that could be the times by itself, beside the other `times`.
    fn role_among_times(&self, times: &[&Self], clocks: &[&Self], all: &[Self]) -> Role {
        if self.is_a_running_total(times) {
            Role::Ignored
        } else if self.is_a_clock_among(times, clocks, all) {
            Role::TimeOfDay
        } else if !self.is_a_length_among(times) {
            Role::Time
        } else if self.has_repeats() {
            Role::Category
        } else {
            Role::Ignored
        }
    }

    fn holds_a_ranking(&self) -> bool {
        self.heading.is(List::Rank)
            && self
                .numbers()
                .is_some_and(|all| all.starts_with(&[1, 2, 3]))
    }

    /// Whether every row has a proper name, and over three in four have one of their own.
    fn holds_proper_names(&self) -> bool {
        let different = self.filled.iter().unique().count();
        // One word that leads its row is as likely a split or a kind of race.
        let is_placed_as_a_name = self.index > 0 || self.most(|cell| cell.contains(' '));
        is_placed_as_a_name
            && self.is_full()
            && self.most(is_a_proper_name)
            && different > 1
            && 4 * different > 3 * self.cells.len()
    }

    /// Whether it holds nothing but yes and no.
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

        match self.asked_by_header()? {
            Says::Failed => Some(Role::Failed),
            Says::Reset => Some(Role::Reset),
            _ => None,
        }
    }

    /// What a mark in this column would say, by the whole of its header, or by the last or the first word.
    fn asked_by_header(&self) -> Option<Says> {
        const ENDINGS: [List; 2] = [List::Failure, List::Reset];
        let heading = &self.heading;
        if let Some(asked) = Says::of(heading.meaning)
            && (self.holds_answers() || self.is_wordy() || heading.is(List::Failure))
        {
            return Some(asked);
        }
        let is_a_count =
            heading.words.is_any(&[List::Number, List::Statistic]) && !heading.is(List::Failure);
        let says_where = !self.is_full() && (self.is_wordy() || heading.words.is(List::At));
        if heading.last.is_any(&ENDINGS) && !is_a_count && (self.holds_answers() || says_where) {
            return Says::of(heading.last);
        }
        if heading.first.is_any(&ENDINGS) && says_where {
            return Says::of(heading.first);
        }
        None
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
        let is_a_result_in_words = is(List::Result) && self.is_wordy();
        if is(List::Note) || is_a_result_in_words || heading.is(List::Rank) || is_free_text {
            return Some(Role::Note);
        }
        None
    }

    fn may_hold_times(&self) -> bool {
        let heading = &self.heading;
        if heading.names_the_run() {
            return true;
        }
        if heading.claim.is_some() && self.count(|kind| kind <= Kind::Figures) > 0 {
            return !self.is_of_many_runs();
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
        if heading.names_values() {
            return false;
        }
        let Some(mut numbers) = self.numbers() else {
            return false;
        };
        if heading.meaning.is_any(&[List::Number, List::Date]) {
            return true;
        }
        let is_first = self.index == 0;
        if is_first && (self.holds_worded_numbers() || self.holds_years(&numbers)) {
            return true;
        }
        numbers.truncate(FROM_THE_TOP);
        if numbers.len() < 2 || !are_consecutive(&numbers) {
            return false;
        }
        if heading.text.is_empty() {
            return is_first || numbers.contains(&1);
        }
        if heading.meaning.is_any(&[List::Category, List::Event]) {
            return numbers.contains(&1);
        }
        let counts_something_else = heading.words.is_any(&[List::Aside, List::Runner])
            || heading.meaning.is_any(&[List::Runner, List::Segment]);
        is_first && numbers.is_sorted() && !counts_something_else
    }

    /// "Race 1" is a run's number under nearly any header.
    fn holds_worded_numbers(&self) -> bool {
        let is_worded = |cell: &str| cell.parse::<f64>().is_err() && !cell.contains(',');
        self.most(is_worded) && !self.heading.is(List::Category)
    }

    /// Whether its `numbers` are several years that run one way, under a header.
    fn holds_years(&self, numbers: &[u32]) -> bool {
        const YEARS: Range<u32> = 1850..2100;
        let run_one_way = numbers.is_sorted() || numbers.iter().rev().is_sorted();
        numbers.len() > 2
            && numbers.iter().all(|number| YEARS.contains(number))
            && run_one_way
            && self.spelling == Some(Kind::Whole)
            && !self.heading.text.is_empty()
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
        if self.index == 0 || self.index + 1 >= all.len() {
            return false;
        }
        let before = &all[self.index - 1];
        let after = &all[self.index + 1];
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
        self.heading.is(List::Total) && times.iter().any(|other| self.adds_up(other))
    }

    /// Whether it mostly grows by the time of the `other` column, to within a second.
    fn adds_up(&self, other: &Self) -> bool {
        let rows = self.seconds.iter().zip(&other.seconds).take(FROM_THE_TOP);
        let timed = rows.filter_map(|(sum, time)| sum.zip(*time));
        let mut steps = 0;
        let mut fitting = 0;
        for ((before, _), (sum, time)) in timed.tuple_windows() {
            steps += 1;
            if (sum - before - time).abs() <= 1.0 {
                fitting += 1;
            }
        }
        2 * fitting > steps
    }

    /// Whether every time in it could be a time of day, and some are past the early morning.
    pub fn may_be_times_of_day(&self) -> bool {
        let mut is_ever_by_day = false;
        for cell in self.cells.iter().filter(|cell| cell.kind.is_time()) {
            match date::clock(cell.text) {
                Some(clock) if !cell.text.contains('.') => is_ever_by_day |= clock >= EARLIEST,
                _ => return false,
            }
        }
        is_ever_by_day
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
    fn ends_after(&self, starts: &Self) -> bool {
        let mut soon_after = 0;
        for (end, start) in self.cells.iter().zip(&starts.cells) {
            if end.text.matches(':').count() == start.text.matches(':').count()
                && let Some(end) = date::clock(end.text)
                && let Some(start) = date::clock(start.text)
                && (1..SMALL_HOURS).contains(&(end - start))
            {
                soon_after += 1;
            }
        }
        starts.may_be_times_of_day() && 2 * soon_after >= self.filled.len().max(1)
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
                cell.kind == Kind::NoTime && time >= Some(FAR_UNDER * other.level)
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
