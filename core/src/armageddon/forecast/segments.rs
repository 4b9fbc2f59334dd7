//! What the segments of recent attempts, finished or not, say of the next finish.

use super::outlook::{bounded, log_of};
use super::recent::{FORM_RATE, MOST_DELAY};
use super::window::{RecentMeans, Window};
use crate::armageddon::Time;

/// How many of a segment's latest times count.
const LATEST: usize = 8;

/// The log of the sum of every segment's form. A slower time never lowers it.
///
/// There is none if a segment has no time, or if the only segment is the finish itself.
pub(super) fn pace(segments: &[&[Time]]) -> Option<f64> {
    if segments.len() < 2 {
        return None;
    }
    segments.iter().map(|times| form(times).map(libm::exp)).sum::<Option<f64>>().map(libm::log)
}

fn form(times: &[Time]) -> Option<f64> {
    let mut logs = Window::EMPTY;
    let latest = times.get(times.len().saturating_sub(LATEST)..).filter(|latest| !latest.is_empty())?;
    latest.iter().for_each(|&time| logs.push(log_of(time)));
    let median = logs.ranked(LATEST).median_from(0);
    logs.discount_slowest();
    let mut form = RecentMeans::new(1.0 - FORM_RATE);
    logs.iter().rev().for_each(|log| form.add([bounded(*log, median - MOST_DELAY, median + MOST_DELAY)]));
    let [form] = form.get();
    Some(form)
}
