//! The one answer to "does this run count?". The forecast, the best, the listing and the figure all
//! read it.

mod belief;
mod doubt;
mod entry;
mod false_finishes;
mod pace;
mod recent;
mod route;
mod warnings;

use std::collections::BTreeMap;

use oddsmith_core::armageddon::Time;

pub(super) use self::doubt::Doubt;
use self::entry::Entry;
pub use self::entry::Reason;
use self::recent::{mark_before_day, mark_before_last};
use self::route::Route;
use super::request::{Choices, Model};
use crate::history::{Clock, History, Origin};
use crate::parse::time::Run;
use crate::{Diagnostic, Input, Result, error, require, say};

/// One attempt, as a listing shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listed {
    /// From 1, oldest first.
    pub number: usize,
    /// How it ended, on the ledger's clock.
    pub run: Run,
    /// Why it does not count, unless it does, or is only a reset.
    pub left_out: Option<Reason>,
    /// Whether it is kept among the finishes, though the forecast does not believe it.
    pub is_only_kept: bool,
}

impl Listed {
    /// Whether it is a finish or a failure, and is not left out.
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
        let mut entries = entries(history, clock, &choices.leave_out).map_err(Unusable::Fault)?;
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
        let has_true_splits = |attempt: usize| ledger.entries[attempt].has_true_splits();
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
            is_only_kept: entry.counted().is_some() && entry.used(self.model).is_none(),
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
        for (time, reason) in self.dropped() {
            dropped.entry(reason).or_default().push(time);
        }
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

    /// How many attempts the current route has, however old, and how many were truly finished. A typo, or
    /// an attempt that the user left out, says nothing of how often runs are finished.
    pub fn on_route(&self) -> (usize, usize) {
        let (mut attempts, mut finished) = (0, 0);
        for entry in &self.entries[self.route_start..] {
            if entry.is_disbelieved || entry.left_out == Some(Reason::LeftOut) {
                continue;
            }
            // A time of zero on this clock may be a true finish on the other.
            let is_false = entry
                .left_out
                .is_some_and(|why| why.is_false() && why != Reason::NoTime);
            attempts += 1;
            finished += usize::from(entry.is_timed && !is_false);
        }
        (attempts, finished)
    }

    /// Whether the history starts on an old route.
    pub fn has_an_old_route(&self) -> bool {
        self.route_start > 0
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
        let mut is_logged = false;
        for entry in &self.entries {
            if entry.run.time().is_some_and(|time| is_same(time, stored)) {
                if entry.true_finish().is_some() {
                    return entry.true_finish();
                }
                is_logged = true;
            }
        }
        if is_logged {
            return None;
        }
        let Some(fastest) = self.fastest() else {
            return Some(stored);
        };
        let finishes = self.entries.iter().filter_map(Entry::true_finish);
        let count = finishes.take(5).count() as f64;
        let least_share = (count + 1.0) / (count + 3.0);
        (stored.seconds() >= least_share * fastest.seconds()).then_some(stored)
    }

    /// A best stands in only where no finish is true, and not where the user left them out.
    fn require_something_left(&self) -> Result<()> {
        let has_only_a_best = self.fastest().is_none() && self.known_best().is_some();
        if self.finishes().next().is_some() || has_only_a_best {
            return Ok(());
        }
        let newest_first: Vec<_> = self.dropped().rev().map(|(_, reason)| reason).collect();
        let Some(newest) = newest_first.first() else {
            return Err(error!(
                "none-left",
                reason = Reason::NoTime.message(),
                setting = Input::KeepAll
            ));
        };
        if newest_first.iter().all(|&reason| reason == Reason::LeftOut) {
            return Err(error!(
                Input::LeaveOut,
                "all-left-out",
                setting = Input::LeaveOut
            ));
        }
        Err(
            match newest_first.iter().find(|reason| !reason.is_false()) {
                Some(too_old) => error!(
                    "none-left-since",
                    reason = too_old.message(),
                    setting = Input::Since
                ),
                None => error!(
                    "none-left",
                    reason = newest.message(),
                    setting = Input::KeepAll
                ),
            },
        )
    }
}

/// An entry for each attempt. So far only the user's choices, and times of zero, are left out.
fn entries(history: &History, clock: Clock, leave_out: &[usize]) -> Result<Vec<Entry>> {
    let mut entries = Vec::with_capacity(history.attempts.len());
    for (place, attempt) in history.attempts.iter().enumerate() {
        let mut entry = Entry {
            run: attempt.run(clock),
            left_out: None,
            is_disbelieved: false,
            is_timed: attempt.times.above_zero().any(),
            is_complete: false,
        };
        if let Some(time) = attempt.times.on(clock) {
            entry.is_complete = false_finishes::is_complete(history, clock, place, time);
            if time.nanos() == 0 {
                entry.left_out = Some(Reason::NoTime);
            }
        }
        entries.push(entry);
    }
    let count = entries.len();
    for &number in leave_out {
        require!(
            (1..=count).contains(&number),
            Input::LeaveOut,
            "no-such-attempt",
            number,
            count
        );
        entries[number - 1].left_out = Some(Reason::LeftOut);
    }
    Ok(entries)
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
    let has_other = history.has(clock.other());
    let setting = clock.other().input();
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
