//! Which columns hold the runs' times. A guess needs evidence.

use itertools::Itertools;

use super::sample::Sample;
use crate::history::Clock;
use crate::import::cell::{self, Kind};
use crate::import::heading::Claim;
use crate::import::options::{ColumnIs, RunnersIn};
use crate::import::role::Role;
use crate::import::table::reading::Table;
use crate::message::{list, quoted};
use crate::parse::words::{List, words};
use crate::{Answer, Diagnostic, Input, Setting, error, say};

const TOTALS: [List; 2] = [List::Total, List::Result];
/// A column under this share of another's times holds splits, and no other run or runner.
const LEAST_PEER: f64 = 0.6;
/// One unit in another: seconds, minutes, hundredths, milliseconds and days.
const UNIT_RATIOS: [f64; 5] = [1.0, 60.0, 100.0, 1000.0, 86_400.0];
/// A question offers this many columns of bare numbers that nothing speaks for.
const MOST_BARE_OFFERED: usize = 12;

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
        // Beside several runs or runners, a total may be their sum.
        let is_a_part = |sample: &Sample| {
            is_one_run(sample) || is_field && sample.heading.claim.is_none() && !self.has_runners()
        };
        if times.iter().filter(|sample| is_a_part(sample)).count() > 1 {
            times.retain(|sample| !sample.heading.is(List::Total));
        }

        let has_timed = times.iter().any(|sample| sample.is_timed());
        let claim = |sample: &Sample| {
            let is_bare = sample.spelling == Some(Kind::Whole) && sample.heading.unit.is_none();
            let is_a_score = sample.heading.meaning.is_any(&TOTALS) && is_bare && has_timed;
            sample
                .heading
                .claim
                .filter(|_| !is_a_score && !sample.filled.is_empty())
        };
        match times.iter().filter_map(|sample| claim(sample)).min() {
            None => self.believed(times),
            Some(Claim::Qualified) => {
                // `Time save` is no run beside numbers that are larger.
                let claimed = times.iter().filter(|sample| claim(sample).is_some());
                let longest = claimed.map(|sample| sample.level).fold(0.0, f64::max);
                times.retain(|sample| {
                    claim(sample).is_some() || sample.is_timed() || sample.level > longest
                });
                self.believed(times)
            }
            best => {
                // A total is a rival to any other name, unless it only adds the penalties.
                let has_penalties = self.with(Role::Penalty).next().is_some();
                let is_a_total = |sample: &Sample| {
                    sample.heading.words.is_any(&TOTALS) && sample.spelling > Some(Kind::Whole)
                };
                let is_same_clock = |sample: &Sample| {
                    (sample.heading.clock == Some(Clock::Game)) == (best == Some(Claim::Game))
                };
                times.retain(|sample| {
                    claim(sample) == best
                        || is_a_total(sample) && is_same_clock(sample) && !has_penalties
                });
                times
            }
        }
    }

    pub fn has_runners(&self) -> bool {
        self.roles.contains(&Role::Runner)
    }

    /// Of columns that hold the same times, such as `time` and `time_seconds`, only the best is kept.
    fn distinct_times(&self) -> Vec<&'c Sample<'g>> {
        let by_merit = |sample: &&Sample| {
            (
                sample.heading.claim.is_none(),
                sample.heading.claim,
                !sample.is_timed(),
            )
        };
        let mut distinct = Vec::<&Sample>::new();
        for sample in self.with(Role::Time).sorted_by_key(by_merit) {
            // Two runners may tie, so one of the two must be headed as a time.
            let is_a_twin = |kept: &&Sample| {
                kept.heading.claim.is_some() && !is_one_run(kept) && are_twins(kept, sample)
            };
            if !distinct.iter().any(is_a_twin) {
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
        let nearly_parses = |cell: &str| {
            let is_figure = cell.starts_with(char::is_numeric)
                || cell.starts_with('#')
                || cell::has_colon(cell);
            is_figure && Kind::of(cell) > Kind::Decimal && !cell.ends_with('%')
        };
        let is_free = |sample: &&Sample| {
            !self.roles[sample.index].is_key() && !self.roles[sample.index].is_name()
        };
        let has_a_likelier = self
            .samples
            .iter()
            .filter(is_free)
            .any(|sample| sample.most(nearly_parses));
        let timed = times
            .iter()
            .filter(|sample| sample.is_timed() && sample.most(cell::has_colon));
        let longest = timed.map(|sample| sample.level).reduce(f64::max);
        let has_timed = times.iter().any(|sample| sample.is_timed());
        times.retain(|sample| match sample.spelling {
            None => !sample.filled.is_empty() || sample.heading.names_the_run(),
            Some(_) if !has_a_likelier || sample.heading.unit.is_some() => true,
            Some(_) if sample.heading.claim.is_some() => true,
            Some(kind) => has_timed && (kind > Kind::Whole || Some(sample.level) > longest),
        });
        times
    }

    /// `Best time` is each row's time where nothing else could be, as in a ranking.
    pub fn only_best(&self) -> Option<&'c Sample<'g>> {
        let timed = self
            .samples
            .iter()
            .filter(|sample| sample.is_timed() && self.roles[sample.index] == Role::Ignored);
        let only = timed.exactly_one().ok()?;
        (only.is_of_many_runs() && only.heading.words.is(List::Time)).then_some(only)
    }

    /// The columns that show that the one with the best claim may be something else.
    pub fn challengers(&self, main: &Sample) -> Vec<&'c Sample<'g>> {
        let others = self
            .distinct_times()
            .into_iter()
            .filter(|other| other.index != main.index)
            .collect_vec();
        let with = |test: &dyn Fn(&Sample) -> bool| {
            others
                .iter()
                .copied()
                .filter(|other| test(other))
                .collect_vec()
        };
        let parts = with(&|other| other.heading.is_a_unit() && main.heading.is_a_unit());
        // `Run time` may be one leg of `Overall time`.
        let is_longer =
            |other: &Sample| other.is_timed() && main.is_timed() && other.level > 1.02 * main.level;
        let longer = with(&|other| {
            other.heading.claim.is_some()
                && other.heading.clock != Some(Clock::Game)
                && is_longer(other)
        });
        if !parts.is_empty() || !longer.is_empty() {
            return [parts, longer].concat();
        }

        // A column named "Time" may say when the run was, and another how long it took.
        let heading = &main.heading;
        if !heading.is(List::Time)
            || heading.unit.is_some()
            || heading.clock.is_some()
            || !main.may_be_times_of_day()
        {
            return Vec::new();
        }
        let has_days = self
            .with(Role::Date)
            .any(|dates| !dates.most(cell::has_colon));
        let is_named =
            |other: &Sample| other.heading.names_the_run() || other.heading.unit.is_some();
        let runs = with(&|other| {
            is_named(other) || has_days && (other.is_timed() || other.heading.claim.is_some())
        });
        // Splits add up to the run or end at it, and game time is a little under it.
        let is_near =
            |level: f64, share: f64| (share..=1.0 / share).contains(&(level / main.level));
        let share = |other: &Sample| {
            if other.heading.clock == Some(Clock::Game) {
                0.7
            } else {
                0.98
            }
        };
        let is_explained = is_near(runs.iter().map(|other| other.level).sum(), 0.98)
            || runs.iter().any(|other| is_near(other.level, share(other)));
        if is_explained { Vec::new() } else { runs }
    }

    /// The columns that hold other runs or runners like those of `main`, which is among them.
    pub fn peers(&self, main: &Sample) -> Vec<&'c Sample<'g>> {
        let is_like = |other: &&Sample| {
            let is_near =
                other.level >= LEAST_PEER * main.level && other.is_timed() == main.is_timed();
            other.heading.claim == main.heading.claim && is_near || other.is_wordy()
        };
        let is_peer = |other: &&Sample| {
            other.index == main.index || self.roles[other.index] == Role::Time && is_like(other)
        };
        self.samples.iter().filter(is_peer).collect()
    }

    /// The question of which column holds the times. `rivals` are the likeliest.
    pub fn which(&self, rivals: &[&'c Sample<'g>], is_field: bool) -> Diagnostic {
        let single = |sample: &&Sample| {
            let label = say!(
                "answer-column",
                column = self.table.title(sample.index),
                example = quoted(sample.example())
            );
            Answer::new(label, Input::Column, self.table.name(sample.index))
        };
        let singles = self.offered(rivals).iter().map(single).collect_vec();
        let together = self.together(rivals, is_field);
        let is_likelier_together = rivals
            .iter()
            .all(|sample| is_one_run(sample) || sample.heading.is_a_unit())
            || is_field
                && are_alike(rivals)
                && rivals.iter().all(|sample| sample.heading.claim.is_none());
        let answers = if is_likelier_together {
            [together, singles]
        } else {
            [singles, together]
        }
        .concat();
        if answers.is_empty() {
            return error!("no-column-of-times");
        }
        let question = if is_field && rivals.len() > 1 {
            error!("which-columns-of-a-field")
        } else {
            error!("which-column")
        };
        question.asking(answers)
    }

    /// Every column that could be read as times, the likeliest first.
    fn offered(&self, rivals: &[&'c Sample<'g>]) -> Vec<&'c Sample<'g>> {
        let is_likely = |sample: &&Sample| sample.is_timed() || sample.heading.claim.is_some();
        let others = self
            .samples
            .iter()
            .filter(|sample| !sample.is_wordy() && !self.roles[sample.index].is_key());
        let others = others.sorted_by_key(|sample| {
            (
                self.roles[sample.index] == Role::TimeOfDay,
                self.roles[sample.index] != Role::Time,
            )
        });
        let (likely, bare): (Vec<_>, Vec<_>) = others.partition(is_likely);
        let bare = bare
            .into_iter()
            .filter(|sample| !sample.holds_answers())
            .take(MOST_BARE_OFFERED);
        let all = rivals.iter().copied().chain(likely).chain(bare);
        all.filter(|sample| !sample.filled.is_empty())
            .unique_by(|sample| sample.index)
            .collect()
    }

    /// The answers that read several columns at once.
    fn together(&self, rivals: &[&'c Sample<'g>], is_field: bool) -> Vec<Answer> {
        let mut columns = rivals
            .iter()
            .copied()
            .sorted_by_key(|sample| sample.index)
            .collect_vec();
        if columns.iter().filter(|sample| sample.is_timed()).count() > 1 {
            columns.retain(|sample| sample.is_timed() || sample.is_wordy());
        }
        // Beside `Solve 1` and `Solve 2`, another column is their best or their mean.
        if columns.iter().filter(|sample| is_one_run(sample)).count() > 1 {
            columns.retain(|sample| is_one_run(sample));
        }
        if columns.len() < 2 {
            return Vec::new();
        }
        let titles = list(columns.iter().map(|sample| self.table.title(sample.index)));
        let role = |sample: &Sample, role| {
            Setting::new(
                Input::Role,
                ColumnIs {
                    column: self.table.name(sample.index),
                    role,
                    unit: None,
                },
            )
        };
        let all = |own: Role| columns.iter().map(|sample| role(sample, own)).collect_vec();
        let mut answers = Vec::new();
        let are_units = columns.iter().all(|sample| sample.heading.is_a_unit());
        if !are_units && !is_field {
            answers.push(Answer {
                label: say!("answer-a-run-each", columns = titles.clone()),
                settings: all(Role::Time),
            });
        }
        if !are_units && is_field {
            let runners = |runners| vec![Setting::new(Input::Runners, runners)];
            if let Some(names) = self.names_in_rows() {
                let settings = [
                    all(Role::Time),
                    runners(RunnersIn::Rows),
                    vec![role(names, Role::Runner)],
                ];
                let keeps_names = usize::from(self.has_runners());
                answers.push(Answer {
                    label: say!(
                        "answer-runners-in-rows",
                        example = quoted(names.example()),
                        columns = titles.clone()
                    ),
                    settings: settings[..settings.len() - keeps_names].concat(),
                });
            }
            answers.push(Answer {
                label: say!("answer-runners-in-columns", columns = titles.clone()),
                settings: [all(Role::Time), runners(RunnersIn::Columns)].concat(),
            });
        }
        if are_units || columns.iter().all(|sample| sample.is_timed()) {
            answers.push(Answer {
                label: say!("answer-parts", columns = titles),
                settings: all(Role::Part),
            });
        }
        answers
    }

    /// The column that names each row's runner, or that may.
    pub fn names_in_rows(&self) -> Option<&'c Sample<'g>> {
        self.with(Role::Runner)
            .next()
            .or(self.may_name_runners().into_iter().next())
    }

    /// The columns of words whose headers say nothing else of them.
    pub fn may_name_runners(&self) -> Vec<&'c Sample<'g>> {
        let known = [
            List::Aside,
            List::Event,
            List::Course,
            List::Number,
            List::Segment,
            List::Rival,
        ];
        let is_free = |sample: &&Sample| {
            !sample.heading.words.is_any(&known) && !sample.heading.meaning.is_any(&known)
        };
        let is_mostly_filled =
            |sample: &&Sample| sample.index == 0 || 2 * sample.filled.len() > sample.cells.len();
        let words = self
            .with(Role::Ignored)
            .filter(|sample| sample.most(cell::is_name));
        words.filter(is_free).filter(is_mostly_filled).collect()
    }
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
    let levels = columns
        .iter()
        .filter(|sample| !sample.is_wordy())
        .map(|sample| sample.level);
    levels
        .minmax()
        .into_option()
        .is_some_and(|(low, high)| low >= LEAST_PEER * high)
}

/// Whether two columns have the same times on the same clock, perhaps in other units.
fn are_twins(one: &Sample, other: &Sample) -> bool {
    let is_game = |sample: &Sample| sample.heading.clock == Some(Clock::Game);
    let pairs = one
        .seconds
        .iter()
        .zip(&other.seconds)
        .filter_map(|(one, other)| one.zip(*other));
    let fits = |ratio: f64| {
        pairs
            .clone()
            .all(|(one, other)| (one * ratio - other).abs() <= 1e-3 * other)
    };
    let has_the_same_rows = one
        .seconds
        .iter()
        .map(Option::is_some)
        .eq(other.seconds.iter().map(Option::is_some));
    let may_differ_in_unit = one.is_timed() && !other.is_timed() && other.heading.unit.is_none();
    let ratios = &UNIT_RATIOS[..if may_differ_in_unit {
        UNIT_RATIOS.len()
    } else {
        1
    }];
    is_game(one) == is_game(other)
        && one.heading.owner != other.heading.owner
        && one.heading.owner == one.heading.text
        && has_the_same_rows
        && pairs.clone().next().is_some()
        && ratios.iter().any(|&ratio| fits(ratio) || fits(1.0 / ratio))
}
