//! What the segments of recent attempts, finished or not, say of the next finish.

use super::beginner::FORM_RATE;
use super::form::{MOST_DELAY, RECENT};
use super::latest::quantiles;
use super::outlook::{Curve, bounded, log_of};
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
    let least = median - MOST_DELAY;
    let most = ceiling(&logs).min(median + MOST_DELAY);
    FadingMean::new(
        1.0 - FORM_RATE,
        &mut logs.iter().map(|&log| bounded(log, least, most)),
    )
    .get()
}

/// The curve of a run that does as well in each of the `segments` as in every other, by their recent
/// times. There is none if a segment has no time.
pub(super) fn in_step(segments: &[&[Time]]) -> Option<Curve> {
    if segments.is_empty() || segments.iter().any(|times| times.is_empty()) {
        return None;
    }
    let (mut sums, mut logs) = (Curve::default(), Window::EMPTY);
    for times in segments {
        logs.fill(&mut times.iter().rev().take(RECENT).copied().map(log_of));
        let median = Ranked::new(&logs).median();
        for log in logs.iter_mut() {
            *log = bounded(*log, median - MOST_DELAY, median + MOST_DELAY);
        }
        for (sum, log) in sums.iter_mut().zip(quantiles(&logs)) {
            *sum += libm::exp(log);
        }
    }
    Some(sums.map(libm::log))
}
