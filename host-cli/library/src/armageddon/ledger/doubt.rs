//! A finish that looks mistyped, in a list that is too short to show it.
//!
//! The core leaves out a finish that four close ones deny. Three cannot outvote it, so the user is asked.

use oddsmith_core::armageddon::Time;

use super::{Ledger, is_clearly_under};
use crate::armageddon::request::Model;
use crate::history::{History, Origin};
use crate::message::hundredths;
use crate::parse::typed::times_apart;
use crate::{Answer, Input, Message, say};

/// The least gap up to the other finishes, on log times.
const LEAST_GAP: f64 = 0.1;
/// The gap must also be this many times their range. About 1 in 200 real sets of four finishes has such a gap.
const RANGES: f64 = 12.0;

/// A finish that may be a typo or a personal best.
#[derive(Clone, Debug)]
pub(in crate::armageddon) struct Doubt {
    /// What is odd about it.
    pub cause: Message,
    /// The ways to settle it.
    pub answers: Vec<Answer>,
}

impl Ledger {
    /// `history` is the one that the ledger was made from.
    pub(in crate::armageddon) fn doubt(&self, history: &History) -> Option<Doubt> {
        let is_written_by_hand = matches!(history.origin, Origin::Table | Origin::Typed);
        if !is_written_by_hand || self.model == Model::Empirical {
            return None;
        }
        let (place, [fastest, _, usual, _]) = self.lone_fast_finish()?;
        if self
            .given_best
            .is_some_and(|best| !is_clearly_under(fastest, best))
        {
            return None;
        }
        let (number, time, usual) = (place + 1, hundredths(fastest), hundredths(usual));
        let mut answers = vec![Answer::new(say!("answer-a-typo"), Input::LeaveOut, number)];
        // A best cannot be given twice, so one that is there has to be corrected.
        let cause = if self.given_best.or(self.false_best).is_some() {
            say!(
                "typo-under-best",
                number,
                time,
                usual,
                setting = Input::Best
            )
        } else {
            answers.push(Answer::new(say!("answer-a-best"), Input::Best, fastest));
            say!("typo-or-best", number, time, usual)
        };
        Some(Doubt { cause, answers })
    }

    /// Where there are just four finishes and one is far under the rest, its place and all four, fastest first.
    fn lone_fast_finish(&self) -> Option<(usize, [Time; 4])> {
        let mut finishes = Vec::new();
        for (place, entry) in self.entries.iter().enumerate() {
            finishes.extend(entry.true_finish().map(|time| (time, place)));
            if finishes.len() > 4 {
                return None;
            }
        }
        let mut finishes = <[_; 4]>::try_from(finishes).ok()?;
        finishes.sort_unstable();
        let times = finishes.map(|(time, _)| time);
        let gap = times_apart(times[0], times[1]).ln();
        let range = times_apart(times[1], times[3]).ln();
        (gap > LEAST_GAP.max(RANGES * range)).then_some((finishes[0].1, times))
    }
}
