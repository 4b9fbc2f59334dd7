//! The one answer to "does this run count?". The forecast, the best, the listing and the figure all
//! read it.

mod belief;
mod false_finishes;
mod route;
mod warnings;

use std::collections::BTreeMap;

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;

use self::route::Route;
use super::request::{Choices, Model};
use crate::history::{Attempt, Clock, History, Origin};
use crate::message::hundredths;
use crate::parse::time::Run;
use crate::{Diagnostic, Input, Message, Result, error, require, say};

/// Why a run does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// The user left it out.
    LeftOut,
    /// Its time is zero.
    NoTime,
    /// It is under three quarters of this stored best, and no segments vouch for it.
    FarUnderStoredBest(Time),
    /// It is too far under the other finishes, or the best segments, to be the same run.
    FarUnderOthers,
    /// Its closing splits were pressed in quick succession, and their time is missing from it.
    Mashed,
    /// It ends before the route's last segment.
    EndedEarly,
    /// It has no time in the last segment, and is far from the finishes that have one.
    OutOfLine,
    /// The forecast does not believe it, as with a typo or a timer's misfire.
    Disbelieved,
    /// Neither its date nor its neighbours' show that it is from the first day on.
    Undated,
    /// It is older than this first day.
    BeforeDay(Date),
    /// This many newer finishes count.
    BeforeLast(usize),
}

impl Reason {
    /// Whether the time is no true finish of the current route. The others are only too old.
    fn is_false(self) -> bool {
        !matches!(
            self,
            Self::Undated | Self::BeforeDay(_) | Self::BeforeLast(_)
        )
    }

    /// The reason in a phrase.
    pub fn message(self) -> Message {
        match self {
            Self::LeftOut => say!("reason-left-out"),
            Self::NoTime => say!("reason-no-time"),
            Self::FarUnderStoredBest(best) => {
                say!("reason-under-stored-best", best = hundredths(best))
            }
            Self::FarUnderOthers => say!("reason-too-fast"),
            Self::Mashed => say!("reason-mashed"),
            Self::EndedEarly => say!("reason-ended-early"),
            Self::OutOfLine => say!("reason-out-of-line"),
            Self::Disbelieved => say!("reason-disbelieved"),
            Self::Undated => say!("reason-undated"),
            Self::BeforeDay(day) => say!("reason-before-day", day = day.to_string()),
            Self::BeforeLast(count) => say!("reason-before-last", count),
        }
    }
}

/// One attempt, on the ledger's clock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// A finish that has a time only on the other clock is a reset here.
    pub run: Run,
    /// It counts unless there is a reason here.
    pub left_out: Option<Reason>,
    /// Whether it is far faster than the rest. It may still be kept, but is never the best.
    is_disbelieved: bool,
    /// Whether it has a time on either clock.
    is_timed: bool,
    /// Whether the last segment's history has a time for it.
    is_complete: bool,
}

impl Entry {
    /// Its time, if it is a finish that counts.
    pub fn counted(&self) -> Option<Time> {
        self.run.time().filter(|_| self.left_out.is_none())
    }

    /// Its time, if a forecast by this `model` rests on it. Only one model takes every finish as it is.
    fn used(&self, model: Model) -> Option<Time> {
        self.counted()
            .filter(|_| !self.is_disbelieved || model == Model::Empirical)
    }

    /// Its time, if it is a true finish of the current route, however old.
    pub fn true_finish(&self) -> Option<Time> {
        self.run
            .time()
            .filter(|_| !self.is_disbelieved && !self.left_out.is_some_and(Reason::is_false))
    }
}

/// One attempt, as a listing shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listed {
    /// From 1, oldest first.
    pub number: usize,
    /// How it ended, on the ledger's clock.
    pub run: Run,
    /// Why it does not count, unless it does, or is only a reset.
    pub left_out: Option<Reason>,
}

impl Listed {
    /// Whether it is among the finishes and failures that the forecast rests on.
    pub fn counts(&self) -> bool {
        self.left_out.is_none() && self.run != Run::Reset
    }
}

/// Every attempt of a history, with whether it counts and why not.
#[derive(Clone, Debug)]
pub struct Ledger {
    /// What the runs are timed by.
    pub clock: Clock,
    /// There is one for each attempt, oldest first.
    pub(super) entries: Vec<Entry>,
    /// The best that the file stores, believed or not.
    stored_best: Option<Time>,
    /// The best that the user gave, if it is believed.
    pub(super) given_best: Option<Time>,
    /// The same if it is not.
    false_best: Option<Time>,
    /// How the finishes are judged, and so how they must be forecast.
    pub(super) model: Model,
    /// The first attempt after the old routes' last finish.
    route_start: usize,
    /// Each segment's believable times, with their attempts, oldest first.
    segments: Vec<Vec<(usize, Time)>>,
    sum_of_best: Option<Time>,
}

/// Why a history has no ledger.
pub(super) enum Unusable {
    /// It is sound, but no finish or best counts. That only leaves a runner out of a field.
    NothingCounts(Diagnostic),
    /// It is damaged, or a choice does not fit it.
    Fault(Diagnostic),
}

impl From<Unusable> for Diagnostic {
    fn from(unusable: Unusable) -> Self {
        match unusable {
            Unusable::NothingCounts(why) | Unusable::Fault(why) => why,
        }
    }
}

impl Ledger {
    /// Refuses a history that leaves neither a finish nor a best on `clock`.
    pub(super) fn new(
        history: &History,
        given_best: Option<Time>,
        clock: Clock,
        choices: &Choices,
    ) -> Result<Self, Unusable> {
        require_readable(history, clock).map_err(Unusable::Fault)?;
        require_times(history, clock, given_best).map_err(Unusable::NothingCounts)?;
        let entry = |(place, attempt): (usize, &Attempt)| {
            let time = attempt.times.on(clock);
            Entry {
                run: attempt.run(clock),
                left_out: time
                    .filter(|time| time.nanos() == 0)
                    .map(|_| Reason::NoTime),
                is_disbelieved: false,
                is_timed: attempt.times.above_zero().any(),
                is_complete: time
                    .is_some_and(|time| false_finishes::is_complete(history, clock, place, time)),
            }
        };
        let mut entries: Vec<_> = history.attempts.iter().enumerate().map(entry).collect();
        for &number in &choices.leave_out {
            let count = entries.len();
            if !(1..=count).contains(&number) {
                let fault = error!(Input::LeaveOut, "no-such-attempt", number, count);
                return Err(Unusable::Fault(fault));
            }
            entries[number - 1].left_out = Some(Reason::LeftOut);
        }
        let route = Route::new(history, clock);
        let keeps_all = choices.keep_all == Some(true);
        if history.origin == Origin::SplitTimer && !keeps_all {
            false_finishes::mark(&mut entries[..history.saved()], history, clock, &route);
        }
        let mut ledger = Self {
            clock,
            route_start: route_start(&entries),
            model: choices
                .model
                .unwrap_or_else(|| belief::suited_model(history, &entries)),
            entries,
            stored_best: history.stored_best.on(clock),
            given_best,
            false_best: None,
            segments: Vec::new(),
            sum_of_best: None,
        };
        ledger.judge(keeps_all);
        if let Some(first_day) = choices.since {
            mark_before_day(&mut ledger.entries, history, first_day).map_err(Unusable::Fault)?;
        }
        if let Some(count) = choices.last {
            mark_before_last(&mut ledger.entries, count, ledger.model);
        }
        ledger
            .require_something_left()
            .map_err(Unusable::NothingCounts)?;
        let has_true_splits = |attempt: usize| {
            !matches!(
                ledger.entries[attempt].left_out,
                Some(
                    Reason::LeftOut | Reason::FarUnderOthers | Reason::Mashed | Reason::Disbelieved
                )
            )
        };
        let segments = route.believed(has_true_splits, ledger.believed_stored_best().is_some());
        ledger.sum_of_best = route.sum_of_best(&segments);
        ledger.segments = segments.into_iter().map(|segment| segment.times).collect();
        Ok(ledger)
    }

    /// The finishes that count, oldest first.
    pub fn finishes(&self) -> impl DoubleEndedIterator<Item = Time> + Clone {
        self.entries.iter().filter_map(Entry::counted)
    }

    /// Every attempt, oldest first.
    pub fn listing(&self) -> impl DoubleEndedIterator<Item = Listed> + Clone {
        let listed = |(place, entry): (usize, &Entry)| Listed {
            number: place + 1,
            run: entry.run,
            left_out: entry.left_out,
        };
        self.entries.iter().enumerate().map(listed)
    }

    /// The finishes that the forecast rests on, each after its attempt.
    pub(super) fn used(&self) -> impl DoubleEndedIterator<Item = (usize, Time)> {
        let used = |(attempt, entry): (usize, &Entry)| Some((attempt, entry.used(self.model)?));
        self.entries.iter().enumerate().filter_map(used)
    }

    /// The same with the failed runs that count, oldest first. `None` failed.
    pub(super) fn runs(&self) -> impl Iterator<Item = Option<Time>> {
        self.entries.iter().filter_map(|entry| match entry.run {
            Run::Failed if entry.left_out.is_none() => Some(None),
            _ => entry.used(self.model).map(Some),
        })
    }

    /// Whether no true finish is left out for being too old.
    pub(super) fn counts_from_the_start(&self) -> bool {
        self.dropped().all(|(_, reason)| reason.is_false())
    }

    /// The finishes that do not count, oldest first, and why.
    pub fn dropped(&self) -> impl DoubleEndedIterator<Item = (Time, Reason)> + Clone {
        self.entries
            .iter()
            .filter_map(|entry| entry.run.time().zip(entry.left_out))
    }

    /// The same, gathered by reason.
    pub fn dropped_by_reason(&self) -> BTreeMap<Reason, Vec<Time>> {
        let mut dropped = BTreeMap::<_, Vec<_>>::new();
        self.dropped()
            .for_each(|(time, reason)| dropped.entry(reason).or_default().push(time));
        dropped
    }

    /// How many attempts the whole history has, resets included.
    pub fn attempts(&self) -> usize {
        self.entries.len()
    }

    /// How many finishes it has, whether they count or not.
    pub fn finished(&self) -> usize {
        self.entries
            .iter()
            .filter_map(|entry| entry.run.time())
            .count()
    }

    /// How many failed runs count.
    pub fn failed(&self) -> usize {
        self.runs().filter(Option::is_none).count()
    }

    /// How many attempts the current route has, however old, and how many were truly finished.
    pub fn on_route(&self) -> (usize, usize) {
        let attempts = &self.entries[self.route_start..];
        let is_false = |entry: &Entry| {
            entry
                .left_out
                .is_some_and(|why| why.is_false() && why != Reason::NoTime)
        };
        (
            attempts.len(),
            attempts
                .iter()
                .filter(|entry| entry.is_timed && !is_false(entry))
                .count(),
        )
    }

    /// The personal best on the current route, however old.
    pub fn best(&self) -> Time {
        let bests = [self.fastest(), self.believed_stored_best(), self.given_best];
        bests
            .into_iter()
            .flatten()
            .min()
            .expect("a ledger has a true finish or a best")
    }

    /// A best that tells the forecast more than the finishes do: the user's, or a stored one that
    /// beats every logged finish. That one is older than they are, so it counts only if they all do.
    pub(super) fn known_best(&self) -> Option<Time> {
        let is_unlogged = |&best: &Time| self.fastest().is_none_or(|fastest| best < fastest);
        let stored = self
            .believed_stored_best()
            .filter(is_unlogged)
            .filter(|_| self.counts_from_the_start());
        self.given_best.into_iter().chain(stored).min()
    }

    /// The sum of each segment's best believable time, where every segment has one.
    pub fn sum_of_best(&self) -> Option<Time> {
        // The best run's own segments add up to the best, whether or not the file still has them.
        self.sum_of_best.map(|sum| sum.min(self.best()))
    }

    /// Each segment's times in the attempts that count, from the attempt `first` on. A time that
    /// spans a skipped split is not listed, but a segment that is always skipped is part of the next.
    pub fn segments_from(&self, first: usize) -> Vec<Vec<(usize, Time)>> {
        let counts = |&(attempt, _): &(usize, Time)| {
            attempt >= first.max(self.route_start) && self.entries[attempt].left_out.is_none()
        };
        self.segments
            .iter()
            .map(|times| times.iter().copied().filter(counts).collect())
            .collect()
    }

    fn fastest(&self) -> Option<Time> {
        self.entries.iter().filter_map(Entry::true_finish).min()
    }

    /// The stored best, unless it is a false finish, or too far under every true one: under three
    /// quarters of five or more. Fewer may all be bad runs, so one finish must be twice as long.
    fn believed_stored_best(&self) -> Option<Time> {
        let stored = self.stored_best?;
        let own = || {
            self.entries
                .iter()
                .filter(|entry| entry.run.time().is_some_and(|time| is_same(time, stored)))
        };
        if own().next().is_some() {
            return own().find_map(Entry::true_finish);
        }
        let count = self
            .entries
            .iter()
            .filter_map(Entry::true_finish)
            .take(5)
            .count() as f64;
        let least_share = (count + 1.0) / (count + 3.0);
        self.fastest()
            .is_none_or(|fastest| stored.seconds() >= least_share * fastest.seconds())
            .then_some(stored)
    }

    /// A best stands in only where no finish is true, and not where the user left them out.
    fn require_something_left(&self) -> Result<()> {
        if self.finishes().next().is_some()
            || self.fastest().is_none() && self.known_best().is_some()
        {
            return Ok(());
        }
        let reasons = || self.dropped().rev().map(|(_, reason)| reason);
        let setting = Input::LeaveOut;
        require!(
            !reasons().all(|reason| reason == Reason::LeftOut) || reasons().next().is_none(),
            setting,
            "all-left-out",
            setting
        );
        Err(match reasons().find(|reason| !reason.is_false()) {
            Some(reason) => error!(
                "none-left-since",
                reason = reason.message(),
                setting = Input::Since
            ),
            None => {
                let reason = reasons().next().unwrap_or(Reason::NoTime).message();
                error!("none-left", reason, setting = Input::KeepAll)
            }
        })
    }
}

/// Whether a time is under another by more than the hundredth that a stored time may be rounded to.
fn is_clearly_under(time: Time, other: Time) -> bool {
    time.seconds() + 0.01 < other.seconds()
}

/// Whether two times, as stored in different places of a file, are of one run.
fn is_same(time: Time, other: Time) -> bool {
    !is_clearly_under(time, other) && !is_clearly_under(other, time)
}

/// Refuses a history that is damaged on `clock`.
fn require_readable(history: &History, clock: Clock) -> Result<()> {
    let (has_other, setting) = (history.has(clock.other()), clock.other().input());
    if let Some(fault) = history.unreadable.iter().find(|fault| fault.clock == clock) {
        if has_other && !history.has_finish(clock) {
            let message = say!(
                "use-other-clock",
                cause = fault.example.message.clone(),
                setting
            );
            return Err(Diagnostic {
                message,
                ..fault.example.clone()
            });
        }
        if fault.damaged || !history.has(clock) {
            return Err(fault.example.clone());
        }
    }
    Ok(())
}

/// Refuses a history that has its times on the other clock, or has none.
fn require_times(history: &History, clock: Clock, given_best: Option<Time>) -> Result<()> {
    if history.has(clock) {
        return Ok(());
    }
    let (other, count) = (clock.other(), history.attempts.len());
    require!(
        !history.has(other),
        "none-on-clock",
        clock = clock.name(),
        setting = other.input()
    );
    require!(given_best.is_some(), "no-finish", count);
    Ok(())
}

fn route_start(entries: &[Entry]) -> usize {
    let first_true = entries
        .iter()
        .position(|entry| entry.true_finish().is_some())
        .unwrap_or(entries.len());
    let is_old =
        |entry: &Entry| matches!(entry.left_out, Some(Reason::OutOfLine | Reason::EndedEarly));
    entries[..first_true]
        .iter()
        .rposition(is_old)
        .map_or(0, |last| last + 1)
}

/// An attempt with no date is placed by the dates on both sides of it.
fn mark_before_day(entries: &mut [Entry], history: &History, first_day: Date) -> Result<()> {
    let count = history
        .attempts
        .iter()
        .filter(|attempt| attempt.times.any() || attempt.failed)
        .count();
    require!(
        history.has_dates() || count == 0,
        "since-needs-dates",
        count,
        setting = Input::Last
    );
    let nearest_is_recent = |known: &mut Option<bool>, attempt: &Attempt| {
        *known = attempt.date.map(|date| date >= first_day).or(*known);
        Some(*known)
    };
    let by_older = history.attempts.iter().scan(None, nearest_is_recent);
    let by_newer: Vec<_> = history
        .attempts
        .iter()
        .rev()
        .scan(None, nearest_is_recent)
        .collect();
    // The later runs are of today.
    for (entry, is_recent) in entries[..history.saved()]
        .iter_mut()
        .zip(by_older.zip(by_newer.into_iter().rev()))
    {
        entry.left_out = entry.left_out.or(match is_recent {
            (Some(true), Some(true) | None) => None,
            (Some(false) | None, Some(false)) => Some(Reason::BeforeDay(first_day)),
            _ => Some(Reason::Undated),
        });
    }
    Ok(())
}

fn mark_before_last(entries: &mut [Entry], count: usize, model: Model) {
    let mut newer = 0;
    for entry in entries.iter_mut().rev() {
        if newer >= count {
            entry.left_out.get_or_insert(Reason::BeforeLast(count));
        }
        newer += usize::from(entry.used(model).is_some());
    }
}
