//! Which finishes are believed. The core judges the whole history once, so that the verdict on a run
//! does not depend on how many of the others count.

use oddsmith_core::armageddon::{Forecast, Time, disbelieved, fast_strays};

use super::{Entry, Ledger, Reason};
use crate::armageddon::request::Model;
use crate::history::{History, Origin};

/// So many different times go from fastest to slowest by chance once in 120.
const SORTED: usize = 5;

/// A file that gives its finishes from fastest to slowest, with nothing else to show their order, is a
/// sample in no order.
pub(super) fn suited_model(history: &History, entries: &[Entry]) -> Model {
    let saved = &entries[..history.saved()];
    let times: Vec<_> = saved.iter().filter_map(Entry::true_finish).collect();
    let may_be_sorted = history.origin == Origin::Table && !history.ordered;
    if may_be_sorted && times.is_sorted() && times.chunk_by(PartialEq::eq).count() >= SORTED {
        Model::Steady
    } else {
        Model::Trend
    }
}

impl Ledger {
    /// Marks the finishes, and the given best, that are far faster than the rest. Such a finish stays in
    /// the list where the user `keeps_all`, or the model takes every finish as it is.
    pub(super) fn judge(&mut self, keeps_all: bool) {
        let (mut attempts, mut times) = (Vec::new(), Vec::new());
        for (attempt, entry) in self.entries.iter().enumerate() {
            if let Some(time) = entry.true_finish() {
                attempts.push(attempt);
                times.push(time);
            }
        }
        self.false_best = self.given_best.take_if(|best| !is_believed(*best, &times));

        let best = self.known_best();
        let places = match self.model {
            Model::Steady => strays_in_no_order(&times, best),
            Model::Trend | Model::Empirical => disbelieved(&times, best).collect(),
        };
        for place in places {
            let entry = &mut self.entries[attempts[place]];
            entry.is_disbelieved = true;
            if !keeps_all && self.model != Model::Empirical {
                entry.left_out = Some(Reason::Disbelieved);
            }
        }
    }
}

fn is_believed(best: Time, finishes: &[Time]) -> bool {
    let forecast = Forecast::of(finishes.iter().copied().map(Some), Some(best));
    finishes.is_empty() || forecast.is_ok_and(|forecast| forecast.believes_best())
}

/// The places of the fast strays that are under any known `best`.
fn strays_in_no_order(times: &[Time], best: Option<Time>) -> Vec<usize> {
    let mut ranked = times.to_vec();
    ranked.sort_unstable();
    let slowest_stray = fast_strays(&ranked).last().copied();
    let is_stray = |time: Time| Some(time) <= slowest_stray && best.is_none_or(|best| time < best);
    (0..times.len())
        .filter(|&place| is_stray(times[place]))
        .collect()
}
