//! What the user should hear of a ledger.

use super::{Entry, Ledger, Reason, is_clearly_under, is_same};
use crate::armageddon::request::Model;
use crate::history::{Clock, History};
use crate::message::{hundredths, list};
use crate::{Diagnostic, Input, warning};

/// A shorter pause, in seconds, is a slip of the hand.
const SHORTEST_PAUSE: f64 = 1.0;

impl Ledger {
    /// `history` is the one that the ledger was made from.
    pub(in crate::armageddon) fn warnings(&self, history: &History) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        let count = history
            .attempts
            .iter()
            .filter(|attempt| attempt.times.any())
            .count()
            - self.finished();
        if count > 0 {
            let (clock, setting) = (self.clock.name(), self.clock.other().input());
            warnings.push(warning!("not-on-clock", count, clock, setting));
        }
        for fault in history
            .unreadable
            .iter()
            .filter(|fault| fault.clock == self.clock)
        {
            warnings.push(warning!(
                "unreadable-times",
                count = fault.count,
                example = fault.example.sentence()
            ));
        }
        for (why, times) in self.dropped_by_reason() {
            let (count, reason) = (times.len(), why.message());
            warnings.push(match why {
                Reason::LeftOut
                | Reason::NoTime
                | Reason::Disbelieved
                | Reason::BeforeDay(_)
                | Reason::BeforeLast(_) => {
                    continue;
                }
                Reason::Undated => {
                    warning!("left-out-undated", count, reason, setting = Input::Last)
                }
                _ => warning!("left-out", count, reason, setting = Input::KeepAll),
            });
        }
        warnings.extend(self.on_disbelieved());
        warnings.extend(self.on_given_best());
        warnings.extend(self.on_stored_best(history));
        if !history.splits.is_empty() && !self.is_of_this_route(history) {
            warnings.push(warning!("none-complete"));
        }
        warnings.extend(self.on_pauses(history));
        warnings
    }

    fn on_disbelieved(&self) -> Option<Diagnostic> {
        let is_empirical = self.model == Model::Empirical;
        let mut times = Vec::new();
        for entry in &self.entries {
            if entry.is_disbelieved && (entry.left_out.is_none() || !is_empirical) {
                times.extend(entry.run.time().map(hundredths));
            }
        }
        let (count, times) = (times.len(), list(times));
        if count == 0 {
            None
        } else if is_empirical {
            Some(warning!("counts-strays", count, times))
        } else {
            Some(warning!("disbelieved", count, times))
        }
    }

    fn on_given_best(&self) -> Option<Diagnostic> {
        if let Some(best) = self.false_best {
            return Some(warning!(Input::Best, "false-best", best = hundredths(best)));
        }
        let given = self
            .given_best
            .filter(|&given| is_clearly_under(self.best(), given))?;
        let (given, best) = (hundredths(given), hundredths(self.best()));
        let is_the_best = |entry: &Entry| entry.true_finish() == Some(self.best());
        Some(match self.entries.iter().position(is_the_best) {
            Some(place) => {
                let (number, setting) = (place + 1, Input::LeaveOut);
                warning!(
                    Input::Best,
                    "best-over-finish",
                    given,
                    best,
                    number,
                    setting
                )
            }
            None => warning!(Input::Best, "best-over-stored", given, best),
        })
    }

    fn on_stored_best(&self, history: &History) -> Option<Diagnostic> {
        let stored = self.stored_best?;
        let best = hundredths(stored);
        if self.finishes().next().is_none() {
            return (stored == self.best()).then(|| warning!("only-stored-best", best));
        }
        let is_left_out = self
            .dropped()
            .any(|(time, why)| why == Reason::LeftOut && is_same(time, stored));
        if is_clearly_under(stored, self.best()) && !is_left_out {
            return Some(warning!("false-stored-best", best));
        }
        let faster = self.entries[..history.saved()]
            .iter()
            .filter_map(Entry::counted)
            .filter(|&time| is_clearly_under(time, stored));
        let fastest = hundredths(faster.clone().min()?);
        Some(warning!(
            "under-stored-best",
            count = faster.count(),
            best,
            fastest
        ))
    }

    /// Whether a finish that counts, if any does, is complete or is the stored best.
    fn is_of_this_route(&self, history: &History) -> bool {
        let mut any_counts = false;
        for entry in &self.entries[..history.saved()] {
            let Some(time) = entry.counted() else {
                continue;
            };
            if entry.is_complete || self.stored_best.is_some_and(|best| is_same(time, best)) {
                return true;
            }
            any_counts = true;
        }
        !any_counts
    }

    /// LiveSplit leaves pauses out of real time.
    fn on_pauses(&self, history: &History) -> Option<Diagnostic> {
        if self.clock != Clock::Real {
            return None;
        }
        let mut pauses = Vec::new();
        for &(attempt, pause) in history.pauses.iter() {
            if self.entries[attempt].counted().is_some() && pause.seconds() >= SHORTEST_PAUSE {
                pauses.push(pause);
            }
        }
        let longest = format!("{:.0}", pauses.iter().max()?);
        Some(warning!("paused", count = pauses.len(), longest))
    }
}
