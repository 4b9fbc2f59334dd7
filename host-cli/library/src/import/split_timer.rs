//! What the files of split timers share: numbered attempts, and segment histories that cite them.

use std::collections::BTreeMap;

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;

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
    /// For each clock: how many faults, the one to show, and whether it shows damage.
    faults: BTreeMap<Clock, (usize, Fault, bool)>,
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
        self.places.extend(
            entry
                .number
                .filter(|&number| number > 0)
                .map(|number| (number, place)),
        );
        self.pauses
            .extend(entry.paused.map(|paused| (place, paused)));
        let date = entry.date.filter(|date| date.year() >= FIRST_YEAR);
        self.attempts.push(Attempt {
            times: entry.times,
            date,
            ..Attempt::default()
        });
        for (clock, fault) in entry.faults {
            let damaged = fault.flaw == TimerFlaw::Garbled && !entry.times.any();
            let (count, example, shows_damage) =
                self.faults
                    .entry(clock)
                    .or_insert((0, fault.clone(), false));
            *count += 1;
            if damaged && !*shows_damage {
                (*example, *shows_damage) = (fault, true);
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
    pub fn finish(self, file: &str) -> History {
        let Self {
            count,
            mut attempts,
            pauses,
            mut segments,
            places,
            splits,
            faults,
        } = self;
        forget_stray_dates(&mut attempts);
        let placed = |(number, segment, times)| {
            Some(SegmentTime {
                attempt: *places.get(&number)?,
                segment,
                times,
            })
        };
        let mut splits: Vec<_> = splits.into_iter().filter_map(placed).collect();
        splits.sort_by_key(|split| (split.attempt, split.segment));
        splits.dedup_by_key(|split| (split.attempt, split.segment));
        for clock in [Clock::Real, Clock::Game] {
            mend_mistyped_bests(&attempts, &mut segments, &mut splits, clock);
        }
        let unreadable = |(clock, (count, fault, damaged)): (_, (_, Fault, _))| Unreadable {
            clock,
            count,
            example: fault.diagnostic(file),
            damaged,
        };
        History {
            starts_late: places.keys().next().is_some_and(|&first| first > 1)
                || count > 2 * attempts.len() + 10,
            attempts,
            stored_best: segments
                .last()
                .map(|last| last.in_personal_best.above_zero())
                .unwrap_or_default(),
            segments: segments.into(),
            splits: splits.into(),
            pauses: pauses.into(),
            unreadable: faults.into_iter().map(unreadable).collect(),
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

/// When a best segment is edited, LiveSplit raises the segment's shorter times to it, and leaves the
/// attempts' own times. So a best is mistyped if most finishes have it, and are too short to hold it.
fn mend_mistyped_bests(
    attempts: &[Attempt],
    segments: &mut [Segment],
    splits: &mut [SegmentTime],
    clock: Clock,
) {
    let nanos = |times: Times| times.on(clock).map_or(0, |time| u128::from(time.nanos()));
    let mut sums = vec![0; attempts.len()];
    splits
        .iter()
        .for_each(|split| sums[split.attempt] += nanos(split.times));
    // This is what the finish leaves for a split that was raised to the best.
    let remainder = |split: &SegmentTime, best: Times| {
        let (total, sum) = (nanos(attempts[split.attempt].times), sums[split.attempt]);
        let is_raised = nanos(split.times) == nanos(best) && 10 * sum > 11 * total;
        (total + nanos(split.times))
            .checked_sub(sum)
            .filter(|&left| is_raised && left > 0)
    };
    // For each segment, these count the finishes that time it, and those of them that it spoils.
    let mut counts = vec![(0, 0); segments.len()];
    for split in splits
        .iter()
        .filter(|split| nanos(attempts[split.attempt].times) > 0)
    {
        counts[split.segment].0 += 1;
        counts[split.segment].1 +=
            usize::from(remainder(split, segments[split.segment].best).is_some());
    }
    let is_mistyped =
        |segment: usize| counts[segment].1 > 1 && 2 * counts[segment].1 > counts[segment].0;
    for split in splits.iter_mut().filter(|split| is_mistyped(split.segment)) {
        let best = segments[split.segment].best;
        if nanos(split.times) == nanos(best) {
            *split.times.on_mut(clock) =
                remainder(split, best).map(|left| Time::from_nanos(left as u64));
        }
    }

    // Without such a history, a best is mistyped if it alone is longer than the fastest finish.
    let fastest = attempts
        .iter()
        .map(|attempt| nanos(attempt.times))
        .filter(|&total| total > 0)
        .min()
        .unwrap_or(0);
    let sum: u128 = segments.iter().map(|segment| nanos(segment.best)).sum();
    let fits_stored_best = segments
        .last()
        .is_some_and(|last| sum <= nanos(last.in_personal_best));
    for (place, segment) in segments.iter_mut().enumerate() {
        let best = nanos(segment.best);
        if is_mistyped(place)
            || counts[place].0 < 2
                && !fits_stored_best
                && best > fastest
                && (fastest / 3..fastest).contains(&(sum - best))
        {
            *segment.best.on_mut(clock) = None;
        }
    }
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
