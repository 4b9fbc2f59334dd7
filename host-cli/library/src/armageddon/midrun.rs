//! A run that is under way: which split it has passed, and the forecast of its final time.

use oddsmith_core::armageddon::{Forecast, Outlook, Time};
use serde::Serialize;

use super::adjust::Adjust;
use super::forecast::{self, Basis, NextRun, Prospect};
use super::form_warnings::median;
use super::ledger::Ledger;
use super::request::{Model, Split};
use super::{scale, seconds};
use crate::history::{Clock, History};
use crate::message::{hundredths, list, quoted};
use crate::parse::number;
use crate::parse::typed::{Spelling, Typed, times_apart};
use crate::parse::words::comparable;
use crate::{Diagnostic, Result, error, require, warning};

/// A time under this share of the fastest at its split is more likely one segment's, or another split's.
const FAR_UNDER: f64 = 0.7;
/// A time over this multiple of the slowest recent one at its split may be a later split's.
const FAR_OVER: f64 = 1.3;
/// So many of the latest finishes show the usual time at a split.
const USUAL: usize = 9;

/// A run that has passed a split.
#[derive(Clone, Debug, Serialize)]
pub struct UnderWay {
    /// The split's number, from 1.
    pub number: usize,
    /// Its name, which is users' text and may be empty.
    pub name: String,
    /// The time at it, from the start of the run.
    #[serde(with = "seconds")]
    pub time: Time,
    #[serde(skip)]
    pub(super) finish: NextRun,
}

/// How earlier runs went before and after one split, oldest first.
struct Passages {
    segment: usize,
    elapsed: Vec<Time>,
    rests: Vec<Time>,
    /// Whether no finish has the split, so that the stored best stands in.
    is_of_the_best: bool,
}

impl UnderWay {
    /// `whole` is the forecast of the runner's next run. The adjustment reaches only what is left.
    pub(super) fn new(
        split: &Split,
        history: &History,
        ledger: &Ledger,
        whole: &NextRun,
        adjust: Adjust,
    ) -> Result<Self> {
        let passages = passages_named(split, history, ledger)?;
        check_time(split.time, &passages)?;
        let rest = rest(&passages, history, ledger)?.adjusted(adjust.fraction());
        Ok(Self {
            number: passages.segment + 1,
            name: shown_name(&history.segments[passages.segment].name).into(),
            time: split.time.value,
            finish: rest.after(split.time.value, whole),
        })
    }
}

/// Questions a time that is far from all those at its split.
pub(super) fn question(
    number: usize,
    time: Time,
    history: &History,
    ledger: &Ledger,
) -> Result<Option<Diagnostic>> {
    let split = Split {
        name: number.to_string(),
        time: time.into(),
    };
    let passages = passages_named(&split, history, ledger)?;
    if !passages.is_far_under(time) && !passages.is_far_over(time) {
        return Ok(None);
    }
    let usual = hundredths(passages.usual());
    Ok(Some(warning!("split-unlike-runner", time, usual)))
}

/// The names of the splits before the finish, in order.
pub(super) fn split_names(history: &History) -> Vec<&str> {
    let before_finish = &history.segments[..history.segments.len().saturating_sub(1)];
    before_finish
        .iter()
        .map(|segment| shown_name(&segment.name))
        .collect()
}

/// LiveSplit writes a subsplit as `-Name`, and the last of a group as `{Group}Name`.
fn shown_name(name: &str) -> &str {
    let in_group = name.strip_prefix('{').and_then(|rest| rest.split_once('}'));
    let own = in_group.map_or(name.strip_prefix('-').unwrap_or(name), |(_, own)| own);
    if own.trim().is_empty() {
        name
    } else {
        own.trim()
    }
}

/// Routes repeat names, and name splits by numbers. Of those that fit, the time shows which is meant.
fn passages_named(split: &Split, history: &History, ledger: &Ledger) -> Result<Passages> {
    let count = history.segments.len();
    require!(count > 1, "no-segments");
    let wanted = comparable(&split.name);
    let number = number::whole(&split.name).ok();
    let mut places = Vec::new();
    for (place, segment) in history.segments.iter().enumerate() {
        let names = [&*segment.name, shown_name(&segment.name)];
        if number == Some(place as u64 + 1)
            || names.into_iter().any(|name| comparable(name) == wanted)
        {
            places.push(place);
        }
    }
    let name = quoted(&split.name);
    if places.is_empty() {
        let names = list(split_names(history).into_iter().map(quoted));
        return Err(error!("no-such-split", name, count = count - 1, names));
    }
    require!(places != [count - 1], "split-is-the-finish", name);

    let mut nearest: Option<(f64, Passages)> = None;
    for place in places {
        let Some(passages) = Passages::at(place, history, ledger) else {
            continue;
        };
        let apart = times_apart(split.time.value, passages.usual());
        if nearest.as_ref().is_none_or(|(least, _)| apart < *least) {
            nearest = Some((apart, passages));
        }
    }
    let clock = ledger.clock.name();
    nearest
        .map(|(_, passages)| passages)
        .ok_or(error!("split-never-timed", name, clock))
}

impl Passages {
    /// `None` if no run has a time at the end of this `segment`, and a rest.
    fn at(segment: usize, history: &History, ledger: &Ledger) -> Option<Self> {
        let mut passages = Self {
            segment,
            elapsed: Vec::new(),
            rests: Vec::new(),
            is_of_the_best: false,
        };
        for (attempt, total) in ledger.used() {
            if let Some(rest) = rest_of(history, attempt, segment, ledger.clock) {
                passages.add(total, rest);
            }
        }
        if passages.rests.is_empty() {
            let total = history.stored_best.on(ledger.clock)?;
            let elapsed = history.segments[segment]
                .in_personal_best
                .on(ledger.clock)?;
            passages.add(total, total.nanos().checked_sub(elapsed.nanos())?);
            passages.is_of_the_best = true;
        }
        (!passages.rests.is_empty()).then_some(passages)
    }

    /// `rest` is in nanoseconds.
    fn add(&mut self, total: Time, rest: u64) {
        if (1..total.nanos()).contains(&rest) {
            self.elapsed.push(Time::from_nanos(total.nanos() - rest));
            self.rests.push(Time::from_nanos(rest));
        }
    }

    fn is_far_under(&self, time: Time) -> bool {
        self.elapsed
            .iter()
            .all(|other| time.seconds() < FAR_UNDER * other.seconds())
    }

    fn is_far_over(&self, time: Time) -> bool {
        self.recent()
            .iter()
            .all(|other| time.seconds() > FAR_OVER * other.seconds())
    }

    fn usual(&self) -> Time {
        median(self.recent())
    }

    fn recent(&self) -> &[Time] {
        &self.elapsed[self.elapsed.len().saturating_sub(USUAL)..]
    }
}

/// The nanoseconds that an attempt took after a segment. A split that it skipped is part of the next, so
/// only this one and the last must have a time.
fn rest_of(history: &History, attempt: usize, segment: usize, clock: Clock) -> Option<u64> {
    let splits = history.splits_of(attempt);
    let place = splits.iter().position(|split| split.segment == segment)?;
    let last = splits
        .last()
        .filter(|last| last.segment + 1 == history.segments.len())?;
    splits[place].times.on(clock).and(last.times.on(clock))?;
    let mut later = splits[place + 1..]
        .iter()
        .filter_map(|split| split.times.on(clock));
    later.try_fold(0_u64, |sum, time| sum.checked_add(time.nanos()))
}

fn check_time(time: Typed, passages: &Passages) -> Result<()> {
    let usual = Typed {
        value: passages.usual(),
        spelling: Spelling::Logged,
    };
    scale::check(time, usual)?;
    let (read, seconds) = (time.value, time.value.seconds());
    require!(
        time.spelling == Spelling::Sure || !passages.is_far_under(read),
        "split-far-under",
        read,
        usual = hundredths(usual.value),
        seconds
    );
    Ok(())
}

/// The rest of the run, by the model of the whole. A split that was pressed late or twice makes a stray
/// rest of a true finish, so here the core judges the times itself.
fn rest(passages: &Passages, history: &History, ledger: &Ledger) -> Result<NextRun> {
    let mut rests = passages.rests.clone();
    if passages.is_of_the_best {
        return Ok(NextRun::from_best(rests[0]));
    }
    let prospect = match ledger.model {
        Model::Trend => {
            let segments = forecast::segments(ledger, 0);
            let to_come = segments.iter().skip(passages.segment + 1);
            let to_come: Vec<_> = to_come.map(Vec::as_slice).collect();
            let forecast = Forecast::of(rests.into_iter().map(Some), None)?;
            Prospect::Curve(
                forecast.outlook_of_rest(forecast::experience(history, ledger), &to_come),
            )
        }
        Model::Steady => {
            rests.sort_unstable();
            Prospect::Curve(Outlook::steady(&rests)?)
        }
        Model::Empirical => Prospect::Sample(rests, 0),
    };
    Ok(NextRun::of(Basis::Finishes(ledger.model), prospect))
}
