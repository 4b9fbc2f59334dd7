//! What the segments of recent attempts, finished or not, say of the next finish.

use super::beginner::FORM_RATE;
use super::form::MOST_DELAY;
use super::outlook::{bounded, log_of};
use super::window::{FadingMean, Ranked, Window, ceiling};
use crate::armageddon::Time;

/// How many of a segment's latest times count.
const LATEST: usize = 8;

/// The log of the sum of every segment's form. A slower time never lowers it.
///
/// There is none if a segment has no time, or if the only segment is the finish itself.
pub(super) fn pace(segments: &[&[Time]]) -> Option<f64> {
    if segments.len() < 2 || segments.iter().any(|times| times.is_empty()) {
        return None;
    }
    Some(libm::log(
        segments.iter().map(|times| libm::exp(form(times))).sum(),
    ))
}

fn form(times: &[Time]) -> f64 {
    let mut logs = Window::EMPTY;
    logs.fill(&mut times.iter().rev().take(LATEST).copied().map(log_of));
    let median = Ranked::new(&logs).median();
    let (least, most) = (median - MOST_DELAY, ceiling(&logs).min(median + MOST_DELAY));
    FadingMean::new(
        1.0 - FORM_RATE,
        &mut logs.iter().map(|&log| bounded(log, least, most)),
    )
    .get()
}
