//! The splits.io exchange format, versions 1.0.0 and 1.0.1.
//!
//! Each part is parsed on its own, so that a fault in one that can be spared spoils nothing else.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use jiff::fmt::strtime::BrokenDownTime;
use oddsmith_core::armageddon::Time;
use serde::Deserialize;
use serde::de::{self, Deserializer as _, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::json;
use super::split_timer::{
    Builder, Fault, LoggedAttempt, MAX_ATTEMPTS, MAX_SEGMENTS, MAX_SPLITS, TimerFlaw, line_at,
    shortened,
};
use crate::history::{Clock, History, Segment, SegmentTime, Times};
use crate::{Result, error};

/// A part that may be missing or null, still as text.
type RawPart<'a> = Option<&'a RawValue>;

#[derive(Deserialize)]
struct Exchange<'a> {
    #[serde(borrow)]
    attempts: RawPart<'a>,
    game: RawPart<'a>,
    category: RawPart<'a>,
    segments: RawPart<'a>,
}

#[derive(Deserialize)]
struct Attempts<'a> {
    #[serde(borrow)]
    histories: RawPart<'a>,
    total: RawPart<'a>,
}

#[derive(Deserialize)]
struct LongName {
    longname: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RawAttempt<'a> {
    #[serde(borrow)]
    attempt_number: RawPart<'a>,
    started_at: RawPart<'a>,
    /// Without it, the times stand beside the attempt's number.
    duration: RawPart<'a>,
}

/// A segment of the stored run, or an entry in a segment's history.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stage<'a> {
    #[serde(borrow)]
    attempt_number: RawPart<'a>,
    name: RawPart<'a>,
    ended_at: RawPart<'a>,
    best_duration: RawPart<'a>,
    is_skipped: RawPart<'a>,
    is_reset: RawPart<'a>,
    histories: RawPart<'a>,
}

#[derive(Default, Deserialize)]
struct Duration<'a> {
    #[serde(borrow, rename = "realtimeMS")]
    real: RawPart<'a>,
    #[serde(rename = "gametimeMS")]
    game: RawPart<'a>,
}

pub fn read(file: &str) -> Result<History> {
    let exchange: Exchange = serde_json::from_str(file).map_err(|error| json::damaged(&error))?;
    let mut builder = Builder::default();
    let name = |part| {
        object(part)
            .map(|LongName { longname }| shortened(&longname))
            .unwrap_or_default()
    };
    let cited = read_segments(exchange.segments, &mut builder)?;
    read_attempts(file, exchange.attempts, cited, &mut builder)?;
    let mut history = History {
        game: name(exchange.game),
        category: name(exchange.category),
        ..builder.finish(file)
    };
    if !holds_durations(&history) {
        take_differences(&mut history.splits);
    }
    Ok(history)
}

/// `cited` are the numbers that the segments' histories cite. Those that are not listed are resets.
fn read_attempts(
    file: &str,
    part: RawPart,
    mut cited: BTreeSet<i64>,
    builder: &mut Builder,
) -> Result<()> {
    let offset = |part: &RawValue| part.get().as_ptr().addr() - file.as_ptr().addr();
    let unexpected = |part: &RawValue| error!("not-splits-io").at_line(line_at(file, offset(part)));
    let too_many = || error!("too-many-attempts", limit = MAX_ATTEMPTS);
    let listing = part.map(|part| object::<Attempts>(Some(part)).ok_or_else(|| unexpected(part)));
    let listing = listing.transpose()?;
    builder.count = listing
        .as_ref()
        .and_then(|attempts| whole(attempts.total)?.try_into().ok())
        .unwrap_or(0);
    let list = listing.and_then(|attempts| attempts.histories);
    if let Some(list) = list.filter(|list| !is_list(list)) {
        return Err(unexpected(list));
    }
    let mut attempts = Vec::new();
    // Files list the newest first; numbers, where all have one, say so for sure.
    for part in items(list, MAX_ATTEMPTS)
        .ok_or_else(too_many)?
        .into_iter()
        .rev()
    {
        let attempt: RawAttempt = object(Some(part)).ok_or_else(|| unexpected(part))?;
        let part = attempt.duration.unwrap_or(part);
        let duration: Duration = object(Some(part)).ok_or_else(|| unexpected(part))?;
        attempts.push((
            whole(attempt.attempt_number),
            day(attempt.started_at),
            duration,
        ));
    }
    if attempts.iter().all(|(number, ..)| number.is_some()) {
        for number in attempts.iter().filter_map(|&(number, ..)| number) {
            cited.remove(&number);
        }
        attempts.extend(
            cited
                .range(1..)
                .map(|&number| (Some(number), None, Duration::default())),
        );
        attempts.sort_by_key(|&(number, ..)| number);
    }
    for (number, date, duration) in attempts {
        let mut entry = LoggedAttempt {
            number,
            date,
            ..LoggedAttempt::default()
        };
        for (clock, part) in duration.clocks() {
            match time(part) {
                Ok(time) => *entry.times.on_mut(clock) = Some(time),
                Err(flaw) => entry
                    .faults
                    .extend([(clock, Fault::new(flaw, part.get(), offset(part)))]),
            }
        }
        // A reset is stored as 0.
        builder.attempt(LoggedAttempt {
            times: entry.times.above_zero(),
            ..entry
        })?;
    }
    Ok(())
}

/// Returns the numbers of the attempts that the histories cite.
fn read_segments(list: RawPart, builder: &mut Builder) -> Result<BTreeSet<i64>> {
    // After a reset, the times of the same run's later segments mean nothing.
    let (mut stored_run_was_reset, mut reset) = (false, BTreeSet::new());
    let (mut cited, mut entries) = (BTreeSet::new(), 0);
    for part in items(list, MAX_SEGMENTS)
        .ok_or_else(|| error!("too-many-segments", limit = MAX_SEGMENTS))?
    {
        let segment: Stage = object(Some(part)).unwrap_or_default();
        let history = items(segment.histories, MAX_SPLITS - entries)
            .ok_or_else(|| error!("too-many-splits", limit = MAX_SPLITS))?;
        entries += history.len();
        for entry in history
            .into_iter()
            .filter_map(|part| object::<Stage>(Some(part)))
        {
            let Some(number) = whole(entry.attempt_number) else {
                continue;
            };
            cited.insert(number);
            if entry.was_reset() {
                reset.insert(number);
            } else if !reset.contains(&number) {
                builder.split(number, entry.end())?;
            }
        }
        stored_run_was_reset |= segment.was_reset();
        let in_personal_best = if stored_run_was_reset {
            Times::default()
        } else {
            segment.end()
        };
        builder.segment(Segment {
            name: text(segment.name),
            best: times(segment.best_duration),
            in_personal_best,
        })?;
    }
    Ok(cited)
}

impl<'a> Duration<'a> {
    fn clocks(self) -> impl Iterator<Item = (Clock, &'a RawValue)> {
        let clocks = [(Clock::Real, self.real), (Clock::Game, self.game)];
        clocks
            .into_iter()
            .filter_map(|(clock, part)| Some((clock, part?)))
    }
}

impl Stage<'_> {
    fn was_reset(&self) -> bool {
        plain(self.is_reset) == Some(true)
    }

    fn end(&self) -> Times {
        if plain(self.is_skipped) == Some(true) {
            Times::default()
        } else {
            times(self.ended_at)
        }
    }
}

/// The schema has a history's `endedAt` count from the start of the run, but livesplit-core takes
/// it as the segment's own duration. Whichever agrees with more of the finishes is meant.
fn holds_durations(history: &History) -> bool {
    let mut votes = 0;
    for splits in history.splits.chunk_by(|a, b| a.attempt == b.attempt) {
        for clock in [Clock::Real, Clock::Game] {
            let Some(total) = history.attempts[splits[0].attempt].times.on(clock) else {
                continue;
            };
            let times = || {
                splits
                    .iter()
                    .filter_map(|split| split.times.on(clock))
                    .map(Time::seconds)
            };
            let agrees = |seconds: f64| i32::from((seconds / total.seconds() - 1.0).abs() < 0.001);
            votes += agrees(times().sum()) - times().next_back().map_or(0, agrees);
        }
    }
    votes > 0
}

/// Turns times since the start into times since the last split. What follows a missing entry spans
/// it, so that time is lost.
fn take_differences(splits: &mut [SegmentTime]) {
    for attempt in splits.chunk_by_mut(|a, b| a.attempt == b.attempt) {
        for clock in [Clock::Real, Clock::Game] {
            let (mut start, mut next_segment) = (Some(0), 0);
            for split in attempt.iter_mut() {
                start = start.filter(|_| split.segment == next_segment);
                next_segment = split.segment + 1;
                let time = split.times.on_mut(clock);
                if let Some(end) = time.map(Time::nanos) {
                    *time = start
                        .replace(end)
                        .and_then(|start| end.checked_sub(start))
                        .map(Time::from_nanos);
                }
            }
        }
    }
}

fn is_list(part: &RawValue) -> bool {
    part.get().starts_with('[')
}

/// Only an object is tried: serde would take a list as the fields in order, and copy a string of
/// any length into its error.
fn object<'a, T: Deserialize<'a>>(part: RawPart<'a>) -> Option<T> {
    serde_json::from_str(
        part.map(RawValue::get)
            .filter(|text| text.starts_with('{'))?,
    )
    .ok()
}

/// A number or a truth value, which scripts sometimes put in quotes.
fn plain<T: FromStr>(part: RawPart) -> Option<T> {
    part?.get().trim_matches('"').parse().ok()
}

fn text(part: RawPart) -> String {
    let text = part.and_then(|part| serde_json::from_str::<String>(part.get()).ok());
    shortened(&text.unwrap_or_default())
}

/// JSON does not tell 3 from 3.0.
fn whole(part: RawPart) -> Option<i64> {
    plain::<f64>(part)
        .filter(|number| number.fract() == 0.0)
        .map(|number| number as i64)
}

fn day(part: RawPart) -> Option<Date> {
    BrokenDownTime::parse_prefix("%Y-%m-%d", part?.get().strip_prefix('"')?)
        .ok()?
        .0
        .to_date()
        .ok()
}

/// Whichever of a duration's times can be read.
fn times(duration: RawPart) -> Times {
    let mut times = Times::default();
    let duration: Duration = object(duration).unwrap_or_default();
    duration
        .clocks()
        .for_each(|(clock, part)| *times.on_mut(clock) = time(part).ok());
    times.above_zero()
}

fn time(millis: &RawValue) -> Result<Time, TimerFlaw> {
    let millis = plain::<f64>(Some(millis))
        .filter(|millis| millis.is_finite())
        .ok_or(TimerFlaw::Garbled)?;
    if millis < 0.0 {
        return Err(TimerFlaw::Negative);
    }
    // In two parts, since a float holds whole milliseconds exactly, but not their nanoseconds.
    let nanos = (millis as u64)
        .saturating_mul(1_000_000)
        .saturating_add((millis.fract() * 1e6).round() as u64);
    Some(Time::from_nanos(nanos))
        .filter(|&time| time <= Time::MAX)
        .ok_or(TimerFlaw::Garbled)
}

/// The items of a list, and none of anything else. Past `limit` it gives `None`, before memory is spent.
fn items<'a>(list: RawPart<'a>, limit: usize) -> Option<Vec<&'a RawValue>> {
    struct UpTo(usize);

    impl<'a> Visitor<'a> for UpTo {
        type Value = Vec<&'a RawValue>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut items = Vec::new();
            while let Some(item) = list.next_element()? {
                if items.len() == self.0 {
                    return Err(de::Error::invalid_length(self.0 + 1, &self));
                }
                items.push(item);
            }
            Ok(items)
        }
    }

    let Some(list) = list.filter(|list| is_list(list)) else {
        return Some(Vec::new());
    };
    serde_json::Deserializer::from_str(list.get())
        .deserialize_seq(UpTo(limit))
        .ok()
}
