//! Which columns hold the runs' times. A guess needs evidence.

use itertools::Itertools;

use super::sample::Sample;
use crate::history::Clock;
use crate::import::cell::{self, Kind};
use crate::import::heading::Claim;
use crate::import::role::Role;
use crate::import::table::reading::Table;
use crate::parse::words::{List, words};

const TOTALS: [List; 2] = [List::Total, List::Result];
/// A column under this share of another's times holds splits, and no other run or runner.
const LEAST_PEER: f64 = 0.6;
/// One unit in another: seconds, minutes, hundredths, milliseconds and days.
const UNIT_RATIOS: [f64; 5] = [1.0, 60.0, 100.0, 1000.0, 86_400.0];
/// Times within this share of each other are the same, but for rounding and for a late start.
const SAME_LEVEL: f64 = 0.98;
/// Times that are this much longer than others are not the same.
const LONGER: f64 = 1.02;
/// A run's game time is at least this share of its real time.
const LEAST_GAME_TIME: f64 = 0.7;

/// A table's columns, with the role that each could have.
pub struct Columns<'c, 'g> {
    pub table: &'c Table,
    pub samples: &'c [Sample<'g>],
    pub roles: &'c [Role],
}

impl<'c, 'g> Columns<'c, 'g> {
    pub fn with(&self, role: Role) -> impl Iterator<Item = &'c Sample<'g>> + Clone + use<'c, 'g> {
        let roles = self.roles;
        self.samples
            .iter()
            .filter(move |sample| roles[sample.index] == role)
    }

    /// The columns that could each be the times, with equal right.
    pub fn rivals(&self, is_field: bool) -> Vec<&'c Sample<'g>> {
        let mut times = self.distinct_times();
        if self.has_several_parts(&times, is_field) {
            // Beside several runs or runners, a total may be their sum.
            times.retain(|sample| !sample.heading.is(List::Total));
        }
        let has_timed = times.iter().any(|sample| sample.is_timed());
        let best = times
            .iter()
            .filter_map(|sample| claim(sample, has_timed))
            .min();
        match best {
            None => self.believed(times),
            Some(Claim::Qualified) => self.believed(claimed_or_longer(times, has_timed)),
            Some(best) => {
                // A total is a rival to any other name, unless it only adds the penalties.
                let has_penalties = self.roles.contains(&Role::Penalty);
                times.retain(|sample| {
                    claim(sample, has_timed) == Some(best)
                        || (!has_penalties && is_a_total(sample, best))
                });
                times
            }
        }
    }

    /// Whether several of these columns each hold one run, or one runner of a field.
    fn has_several_parts(&self, times: &[&Sample], is_field: bool) -> bool {
        let may_be_runners = is_field && !self.has_runners();
        let mut parts = 0;
        for sample in times {
            if is_one_run(sample) || (may_be_runners && sample.heading.claim.is_none()) {
                parts += 1;
            }
        }
        parts > 1
    }

    pub fn has_runners(&self) -> bool {
        self.roles.contains(&Role::Runner)
    }

    /// Of columns that hold the same times, such as `time` and `time_seconds`, only the best is kept.
    fn distinct_times(&self) -> Vec<&'c Sample<'g>> {
        let best_first = self.with(Role::Time).sorted_by_key(|sample| {
            let claim = sample.heading.claim;
            (claim.is_none(), claim, !sample.is_timed())
        });
        let mut distinct = Vec::<&Sample>::new();
        for sample in best_first {
            if !distinct.iter().any(|kept| are_twins(kept, sample)) {
                distinct.push(sample);
            }
        }
        distinct.sort_by_key(|sample| sample.index);
        distinct
    }

    /// Bare numbers are never the times beside what nearly parses as one, but they may be a rival to it.
    fn believed(&self, mut times: Vec<&'c Sample<'g>>) -> Vec<&'c Sample<'g>> {
        if let [only] = self.samples {
            return vec![only];
        }
        let has_a_likelier = self.has_what_nearly_parses();
        let has_timed = times.iter().any(|sample| sample.is_timed());
        let mut longest_with_colons = f64::NEG_INFINITY;
        for sample in &times {
            if sample.is_timed() && sample.most(cell::has_colon) {
                longest_with_colons = longest_with_colons.max(sample.level);
            }
        }
        times.retain(|sample| {
            let heading = &sample.heading;
            let Some(spelling) = sample.spelling else {
                return !sample.filled.is_empty() || heading.names_the_run();
            };
            if !has_a_likelier || heading.unit.is_some() || heading.claim.is_some() {
                return true;
            }
            has_timed && (spelling > Kind::Whole || sample.level > longest_with_colons)
        });
        times
    }

    /// Whether a column that has no other role mostly holds what looks like times.
    fn has_what_nearly_parses(&self) -> bool {
        for (sample, role) in self.samples.iter().zip(self.roles) {
            if !role.is_key() && !role.is_name() && sample.most(nearly_parses) {
                return true;
            }
        }
        false
    }

    /// `Best time` is each row's time where nothing else could be, as in a ranking.
    pub fn only_best(&self) -> Option<&'c Sample<'g>> {
        let timed = self.with(Role::Ignored).filter(|sample| sample.is_timed());
        let only = timed.exactly_one().ok()?;
        (only.is_of_many_runs() && only.heading.words.is(List::Time)).then_some(only)
    }

    /// The columns that show that the one with the best claim may be something else.
    pub fn challengers(&self, main: &Sample) -> Vec<&'c Sample<'g>> {
        let mut others = self.distinct_times();
        others.retain(|other| other.index != main.index);
        let mut challengers = Vec::new();
        if main.heading.is_a_unit() {
            // `Minutes` and `Seconds` are parts of one time.
            challengers.extend(others.iter().filter(|other| other.heading.is_a_unit()));
        }
        challengers.extend(others.iter().filter(|other| may_be_a_leg_of(main, other)));
        if challengers.is_empty() && may_say_when(main) {
            return self.runs_beside_a_time_of_day(main, others);
        }
        challengers
    }

    /// The columns that may say how long a run took, where `main` says when it was.
    fn runs_beside_a_time_of_day(
        &self,
        main: &Sample,
        mut runs: Vec<&'c Sample<'g>>,
    ) -> Vec<&'c Sample<'g>> {
        let has_days = self
            .with(Role::Date)
            .any(|dates| !dates.most(cell::has_colon));
        runs.retain(|other| {
            let is_named = other.heading.names_the_run() || other.heading.unit.is_some();
            is_named || (has_days && (other.is_timed() || other.heading.claim.is_some()))
        });
        if are_explained_by(&runs, main) {
            return Vec::new();
        }
        runs
    }

    /// The columns that hold other runs or runners like those of `main`, which is among them.
    pub fn peers(&self, main: &Sample) -> Vec<&'c Sample<'g>> {
        let mut peers = Vec::new();
        for (other, &role) in self.samples.iter().zip(self.roles) {
            let is_like = other.heading.claim == main.heading.claim
                && other.level >= LEAST_PEER * main.level
                && other.is_timed() == main.is_timed();
            if other.index == main.index || (role == Role::Time && (is_like || other.is_wordy())) {
                peers.push(other);
            }
        }
        peers
    }

    /// The column that names each row's runner, or that may.
    pub fn names_in_rows(&self) -> Option<&'c Sample<'g>> {
        let named = self.with(Role::Runner).next();
        named.or(self.may_name_runners().first().copied())
    }

    /// The columns of words whose headers say nothing else of them.
    pub fn may_name_runners(&self) -> Vec<&'c Sample<'g>> {
        const KNOWN: [List; 6] = [
            List::Aside,
            List::Event,
            List::Course,
            List::Number,
            List::Segment,
            List::Rival,
        ];
        let mut columns = Vec::new();
        for sample in self.with(Role::Ignored) {
            let is_known =
                sample.heading.words.is_any(&KNOWN) || sample.heading.meaning.is_any(&KNOWN);
            let is_mostly_filled =
                sample.index == 0 || 2 * sample.filled.len() > sample.cells.len();
            if sample.most(cell::is_name) && !is_known && is_mostly_filled {
                columns.push(sample);
            }
        }
        columns
    }
}

/// What a column's header claims. In a table that `has_timed` columns, a `Total` of whole numbers is a score.
fn claim(sample: &Sample, has_timed: bool) -> Option<Claim> {
    let is_bare = sample.spelling == Some(Kind::Whole) && sample.heading.unit.is_none();
    let is_a_score = has_timed && is_bare && sample.heading.meaning.is_any(&TOTALS);
    if is_a_score || sample.filled.is_empty() {
        return None;
    }
    sample.heading.claim
}

/// `Time save` is no sure run beside numbers that are larger, so those stay too.
fn claimed_or_longer<'c, 'g>(
    mut times: Vec<&'c Sample<'g>>,
    has_timed: bool,
) -> Vec<&'c Sample<'g>> {
    let mut longest_claimed = 0.0;
    for sample in &times {
        if claim(sample, has_timed).is_some() {
            longest_claimed = sample.level.max(longest_claimed);
        }
    }
    times.retain(|sample| {
        claim(sample, has_timed).is_some() || sample.is_timed() || sample.level > longest_claimed
    });
    times
}

/// Whether it is a total of times, on the clock of the `best` claim.
fn is_a_total(sample: &Sample, best: Claim) -> bool {
    sample.heading.words.is_any(&TOTALS)
        && sample.spelling > Some(Kind::Whole)
        && is_game_time(sample) == (best == Claim::Game)
}

fn is_game_time(sample: &Sample) -> bool {
    sample.heading.clock == Some(Clock::Game)
}

fn nearly_parses(cell: &str) -> bool {
    let is_figure =
        cell.starts_with(char::is_numeric) || cell.starts_with('#') || cell::has_colon(cell);
    is_figure && Kind::of(cell) > Kind::Decimal && !cell.ends_with('%')
}

/// `Run time` may be one leg of `Overall time`.
fn may_be_a_leg_of(leg: &Sample, whole: &Sample) -> bool {
    whole.heading.claim.is_some()
        && !is_game_time(whole)
        && whole.is_timed()
        && leg.is_timed()
        && whole.level > LONGER * leg.level
}

/// A column named just "Time" may say when the run was.
fn may_say_when(sample: &Sample) -> bool {
    let heading = &sample.heading;
    heading.is(List::Time)
        && heading.unit.is_none()
        && heading.clock.is_none()
        && sample.may_be_times_of_day()
}

/// Splits add up to the run or end at it, and game time is a little under it.
fn are_explained_by(others: &[&Sample], run: &Sample) -> bool {
    let is_near = |level: f64, share: f64| (share..=1.0 / share).contains(&(level / run.level));
    let mut sum = 0.0;
    for other in others {
        let share = if is_game_time(other) {
            LEAST_GAME_TIME
        } else {
            SAME_LEVEL
        };
        if is_near(other.level, share) {
            return true;
        }
        sum += other.level;
    }
    is_near(sum, SAME_LEVEL)
}

/// Whether it is headed `Race 1`, `value2` or the like, or by a date.
pub fn is_one_run(sample: &Sample) -> bool {
    let heading = &sample.heading;
    if cell::is_key(&heading.owner) {
        // `333` is a puzzle, and `100` a distance.
        return Kind::of(&heading.owner) != Kind::Whole
            || !matches!(cell::number(&heading.owner), Some(50..1900));
    }
    let is_numbered = heading.name.ends_with(char::is_numeric) && words(&heading.name).count() == 1;
    let is_a_part = heading
        .words
        .is_any(&[List::Segment, List::Runner, List::Length, List::Aside]);
    is_numbered
        && !is_a_part
        && heading
            .words
            .is_any(&[List::Time, List::Result, List::Cost, List::Event])
}

/// Whether the columns' times are near enough to be those of the same race.
pub fn are_alike(columns: &[&Sample]) -> bool {
    let mut levels = Vec::new();
    for sample in columns {
        if !sample.is_wordy() {
            levels.push(sample.level);
        }
    }
    match levels.into_iter().minmax().into_option() {
        Some((low, high)) => low >= LEAST_PEER * high,
        None => false,
    }
}

/// Whether two columns have the same times on the same clock, perhaps in other units.
fn are_twins(one: &Sample, other: &Sample) -> bool {
    // Two runners, or two runs, may tie.
    let is_headed_as_the_time = one.heading.claim.is_some() && !is_one_run(one);
    let is_no_runner_s =
        one.heading.owner == one.heading.text && one.heading.owner != other.heading.owner;
    if !is_headed_as_the_time || !is_no_runner_s || is_game_time(one) != is_game_time(other) {
        return false;
    }
    let mut pairs = Vec::new();
    for (&own, &theirs) in one.seconds.iter().zip(&other.seconds) {
        match (own, theirs) {
            (Some(own), Some(theirs)) => pairs.push((own, theirs)),
            (None, None) => {}
            _ => return false,
        }
    }
    let may_differ_in_unit = one.is_timed() && !other.is_timed() && other.heading.unit.is_none();
    let ratios: &[f64] = if may_differ_in_unit {
        &UNIT_RATIOS
    } else {
        &[1.0]
    };
    !pairs.is_empty()
        && ratios
            .iter()
            .any(|&ratio| have_ratio(&pairs, ratio) || have_ratio(&pairs, 1.0 / ratio))
}

fn have_ratio(pairs: &[(f64, f64)], ratio: f64) -> bool {
    const ROUNDING: f64 = 1e-3;
    pairs
        .iter()
        .all(|(one, other)| (one * ratio - other).abs() <= ROUNDING * other)
}
