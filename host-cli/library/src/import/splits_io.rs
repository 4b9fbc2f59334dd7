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
use crate::{Diagnostic, Result, error};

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
    let cited = read_segments(exchange.segments, &mut builder)?;
    read_attempts(file, exchange.attempts, cited, &mut builder)?;
    let mut history = History {
        game: long_name(exchange.game),
        category: long_name(exchange.category),
        ..builder.finish(file)
    };
    if !holds_durations(&history) {
        take_differences(&mut history.splits);
    }
    Ok(history)
}

fn long_name(part: RawPart) -> String {
    match object(part) {
        Some(LongName { longname }) => shortened(&longname),
        None => String::new(),
    }
}

/// Where a part of the file starts.
fn offset(file: &str, part: &RawValue) -> usize {
    part.get().as_ptr().addr() - file.as_ptr().addr()
}

fn unexpected(file: &str, part: &RawValue) -> Diagnostic {
    error!("not-splits-io").at_line(line_at(file, offset(file, part)))
}

/// An object that cannot be spared.
fn required<'a, T: Deserialize<'a>>(file: &str, part: &'a RawValue) -> Result<T> {
    object(Some(part)).ok_or_else(|| unexpected(file, part))
}

/// `cited` are the numbers that the segments' histories cite. Those that are not listed are resets.
fn read_attempts(
    file: &str,
    part: RawPart,
    mut cited: BTreeSet<i64>,
    builder: &mut Builder,
) -> Result<()> {
    let mut list = None;
    if let Some(part) = part {
        let Attempts { histories, total } = required(file, part)?;
        builder.count = whole(total).unwrap_or(0).try_into().unwrap_or(0);
        list = histories;
    }
    if let Some(list) = list
        && !is_list(list)
    {
        return Err(unexpected(file, list));
    }
    let Some(parts) = items(list, MAX_ATTEMPTS) else {
        return Err(error!("too-many-attempts", limit = MAX_ATTEMPTS));
    };
    // Files list the newest first; numbers, where all have one, say so for sure.
    let mut attempts = Vec::new();
    for part in parts.into_iter().rev() {
        attempts.push(attempt(file, part)?);
    }
    let numbers: Option<Vec<i64>> = attempts.iter().map(|attempt| attempt.number).collect();
    if let Some(numbers) = numbers {
        for number in numbers {
            cited.remove(&number);
        }
        for &number in cited.range(1..) {
            attempts.push(LoggedAttempt {
                number: Some(number),
                ..LoggedAttempt::default()
            });
        }
        attempts.sort_by_key(|attempt| attempt.number);
    }
    for attempt in attempts {
        builder.attempt(attempt)?;
    }
    Ok(())
}

fn attempt(file: &str, part: &RawValue) -> Result<LoggedAttempt> {
    let raw: RawAttempt = required(file, part)?;
    let duration: Duration = required(file, raw.duration.unwrap_or(part))?;
    let mut attempt = LoggedAttempt {
        number: whole(raw.attempt_number),
        date: day(raw.started_at),
        ..LoggedAttempt::default()
    };
    for (clock, part) in duration.clocks() {
        match time(part) {
            Ok(time) => *attempt.times.on_mut(clock) = Some(time),
            Err(flaw) => {
                let fault = Fault::new(flaw, part.get(), offset(file, part));
                attempt.faults.insert(clock, fault);
            }
        }
    }
    // A reset is stored as 0.
    attempt.times = attempt.times.above_zero();
    Ok(attempt)
}

/// Returns the numbers of the attempts that the histories cite.
fn read_segments(list: RawPart, builder: &mut Builder) -> Result<BTreeSet<i64>> {
    let Some(segments) = items(list, MAX_SEGMENTS) else {
        return Err(error!("too-many-segments", limit = MAX_SEGMENTS));
    };
    // After a reset, the times of the same run's later segments mean nothing.
    let mut reset = BTreeSet::new();
    let mut stored_run_was_reset = false;
    let mut cited = BTreeSet::new();
    let mut entries = 0;
    for part in segments {
        let segment: Stage = object(Some(part)).unwrap_or_default();
        let Some(history) = items(segment.histories, MAX_SPLITS - entries) else {
            return Err(error!("too-many-splits", limit = MAX_SPLITS));
        };
        entries += history.len();
        for part in history {
            let entry: Stage = object(Some(part)).unwrap_or_default();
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
            let (mut sum, mut last) = (0.0, 0.0);
            for time in splits.iter().filter_map(|split| split.times.on(clock)) {
                last = time.seconds();
                sum += last;
            }
            let agrees = |seconds: f64| i32::from((seconds / total.seconds() - 1.0).abs() < 0.001);
            votes += agrees(sum) - agrees(last);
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
                if split.segment != next_segment {
                    start = None;
                }
                next_segment = split.segment + 1;
                let time = split.times.on_mut(clock);
                if let Some(end) = time.map(Time::nanos) {
                    *time = start
                        .and_then(|start| end.checked_sub(start))
                        .map(Time::from_nanos);
                    start = Some(end);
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
    let text = part?.get();
    if !text.starts_with('{') {
        return None;
    }
    serde_json::from_str(text).ok()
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
    let text = part?.get().strip_prefix('"')?;
    let (day, _) = BrokenDownTime::parse_prefix("%Y-%m-%d", text).ok()?;
    day.to_date().ok()
}

/// Whichever of a duration's times can be read.
fn times(duration: RawPart) -> Times {
    let mut times = Times::default();
    let duration: Duration = object(duration).unwrap_or_default();
    for (clock, part) in duration.clocks() {
        *times.on_mut(clock) = time(part).ok();
    }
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
