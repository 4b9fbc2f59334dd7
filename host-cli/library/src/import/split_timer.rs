//! What the files of split timers share: numbered attempts, and segment histories that cite them.

use std::collections::BTreeMap;

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;

use super::mistyped_bests;
use crate::history::{Attempt, Clock, History, Origin, Segment, SegmentTime, Times, Unreadable};
use crate::message::quoted;
use crate::{Diagnostic, Result, error, require};

pub const MAX_ATTEMPTS: usize = 1_000_000;
pub const MAX_SEGMENTS: usize = 10_000;
/// In all the segment histories together. The largest file, as LiveSplit writes it, holds fewer.
pub const MAX_SPLITS: usize = 2_000_000;

const MAX_SHOWN_CHARS: usize = 200;
/// No split timer is older, so an earlier date comes from a clock that was not set.
const FIRST_YEAR: i16 = 2000;

/// Why a text is no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimerFlaw {
    /// Timers do write these, after a countdown or a slip in removing loads.
    Negative,
    Garbled,
}

/// A time that could not be read.
#[derive(Clone, Debug)]
pub struct Fault {
    flaw: TimerFlaw,
    text: String,
    /// In bytes, from the start of the file.
    offset: usize,
}

impl Fault {
    pub fn new(flaw: TimerFlaw, text: &str, offset: usize) -> Self {
        Self {
            flaw,
            text: shortened(text),
            offset,
        }
    }

    /// `file` is the text that the offset points into.
    fn diagnostic(&self, file: &str) -> Diagnostic {
        let text = quoted(&self.text);
        let error = match self.flaw {
            TimerFlaw::Negative => error!("timer-time-negative", text),
            TimerFlaw::Garbled => error!("timer-time-garbled", text),
        };
        error.at_line(line_at(file, self.offset))
    }
}

/// An attempt, as its file gives it.
#[derive(Debug, Default)]
pub struct LoggedAttempt {
    pub number: Option<i64>,
    pub date: Option<Date>,
    pub times: Times,
    pub paused: Option<Time>,
    pub faults: BTreeMap<Clock, Fault>,
}

/// Gathers a file's parts, in any order.
#[derive(Debug, Default)]
pub struct Builder {
    /// The timer's own count of attempts, which outlives a cleared history.
    pub count: usize,
    attempts: Vec<Attempt>,
    pauses: Vec<(usize, Time)>,
    segments: Vec<Segment>,
    /// Each numbered attempt's place.
    places: BTreeMap<i64, usize>,
    /// Each segment's history: the attempt's number, the segment and the times.
    splits: Vec<(i64, usize, Times)>,
    faults: BTreeMap<Clock, Faults>,
}

/// The times on one clock that could not be read.
#[derive(Debug)]
struct Faults {
    count: usize,
    /// The first, or the first that shows damage.
    example: Fault,
    is_damaged: bool,
}

impl Builder {
    /// Adds the next newer attempt.
    pub fn attempt(&mut self, entry: LoggedAttempt) -> Result<()> {
        let place = self.attempts.len();
        require!(
            place < MAX_ATTEMPTS,
            "too-many-attempts",
            limit = MAX_ATTEMPTS
        );
        // Numbers under 1 mark imported bests in a segment's history, and name no attempt.
        if let Some(number @ 1..) = entry.number {
            self.places.insert(number, place);
        }
        if let Some(paused) = entry.paused {
            self.pauses.push((place, paused));
        }
        let date = entry.date.filter(|date| date.year() >= FIRST_YEAR);
        self.attempts.push(Attempt {
            times: entry.times,
            date,
            ..Attempt::default()
        });
        for (clock, fault) in entry.faults {
            let is_damaged = fault.flaw == TimerFlaw::Garbled && !entry.times.any();
            let faults = self.faults.entry(clock).or_insert_with(|| Faults {
                count: 0,
                example: fault.clone(),
                is_damaged,
            });
            faults.count += 1;
            if is_damaged && !faults.is_damaged {
                faults.example = fault;
                faults.is_damaged = true;
            }
        }
        Ok(())
    }

    /// Adds an entry to the history of the segment that will be added next.
    pub fn split(&mut self, number: i64, times: Times) -> Result<()> {
        require!(
            self.splits.len() < MAX_SPLITS,
            "too-many-splits",
            limit = MAX_SPLITS
        );
        self.splits.push((number, self.segments.len(), times));
        Ok(())
    }

    /// Adds the route's next segment.
    pub fn segment(&mut self, segment: Segment) -> Result<()> {
        require!(
            self.segments.len() < MAX_SEGMENTS,
            "too-many-segments",
            limit = MAX_SEGMENTS
        );
        self.segments.push(segment);
        Ok(())
    }

    /// `file` is the text that the faults' offsets point into.
    pub fn finish(mut self, file: &str) -> History {
        forget_stray_dates(&mut self.attempts);
        let mut splits = Vec::with_capacity(self.splits.len());
        for (number, segment, times) in self.splits {
            if let Some(&attempt) = self.places.get(&number) {
                splits.push(SegmentTime {
                    attempt,
                    segment,
                    times,
                });
            }
        }
        splits.sort_by_key(|split| (split.attempt, split.segment));
        splits.dedup_by_key(|split| (split.attempt, split.segment));
        for clock in [Clock::Real, Clock::Game] {
            mistyped_bests::mend(&self.attempts, &mut self.segments, &mut splits, clock);
        }
        let unreadable = self.faults.into_iter().map(|(clock, faults)| Unreadable {
            clock,
            count: faults.count,
            example: faults.example.diagnostic(file),
            damaged: faults.is_damaged,
        });
        let lacks_the_first = self.places.keys().next().is_some_and(|&first| first > 1);
        let lacks_most = self.count > 2 * self.attempts.len() + 10;
        let stored_best = self
            .segments
            .last()
            .map(|last| last.in_personal_best.above_zero());
        History {
            starts_late: lacks_the_first || lacks_most,
            attempts: self.attempts,
            stored_best: stored_best.unwrap_or_default(),
            segments: self.segments.into(),
            splits: splits.into(),
            pauses: self.pauses.into(),
            unreadable: unreadable.collect(),
            origin: Origin::SplitTimer,
            ..History::default()
        }
    }
}

/// The start of a text that is kept only to be shown.
pub fn shortened(text: &str) -> String {
    text.char_indices()
        .nth(MAX_SHOWN_CHARS)
        .map_or(text, |(end, _)| &text[..end])
        .into()
}

/// The line, from 1, that holds the byte at `offset`.
pub fn line_at(file: &str, offset: usize) -> usize {
    file.bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
        + 1
}

/// Attempts are logged in order, so a date is wrong if it lies outside those on both sides of it.
fn forget_stray_dates(attempts: &mut [Attempt]) {
    let dated: Vec<_> = attempts
        .iter()
        .enumerate()
        .filter_map(|(at, attempt)| Some((at, attempt.date?)))
        .collect();
    for three in dated.windows(3) {
        if let [(_, before), (at, date), (_, after)] = *three
            && before <= after
            && !(before..=after).contains(&date)
        {
            attempts[at].date = None;
        }
    }
}
