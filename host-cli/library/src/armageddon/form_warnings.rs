//! What the user should hear of a runner's latest finishes.

use oddsmith_core::armageddon::Time;

use crate::message::{hundredths, list};
use crate::parse::typed::times_apart;
use crate::{Diagnostic, Input, warning};

/// A level is the median of this many finishes. Fewer at a new one do not restart the forecast.
const LEVEL: usize = 5;
/// So many of the latest finishes are recent.
const RECENT: usize = 24;
/// Finishes this far from the earlier level, on log times, are worth a warning.
const FAR: f64 = 0.12;
/// They must also be this many of the runner's usual changes from it.
const FAR_IN_CHANGES: f64 = 3.0;
/// After n finishes they must be this far, over n, since so few cannot show how much they vary.
const FAR_FROM_FEW: f64 = 1.5;

/// Tells of a recent restart, unless it only ends a beginner's first few finishes or follows a small step.
pub(super) fn new_level(forgotten: &[Time], remembered: &[Time]) -> Option<Diagnostic> {
    let (before, level) = (latest(forgotten, LEVEL), median(remembered));
    let far = before.iter().filter(|&&time| distance(time, level) >= FAR);
    let count = remembered.len();
    if far.count() < LEVEL - 1 || count > RECENT {
        return None;
    }
    let (level, earlier) = (hundredths(level), hundredths(median(before)));
    Some(warning!("new-level", count, level, earlier))
}

/// Tells of the last few finishes, if all lie well to one side of those before them.
pub(super) fn far_off(times: &[Time]) -> Option<Diagnostic> {
    for count in (1..LEVEL.min(times.len())).rev() {
        let (earlier, last) = times.split_at(times.len() - count);
        if stand_apart(last, earlier) {
            let times = list(last.iter().copied().map(hundredths));
            let earlier = hundredths(median(latest(earlier, LEVEL)));
            return Some(warning!(
                "far-off",
                count,
                times,
                earlier,
                setting = Input::Last
            ));
        }
    }
    None
}

/// The fewer the `earlier` finishes, and the more they vary, the further the `last` must lie. One slow
/// finish is ordinary.
fn stand_apart(last: &[Time], earlier: &[Time]) -> bool {
    let mut before = latest(earlier, LEVEL).to_vec();
    before.sort_unstable();
    let fastest = before[0];
    let slowest = before[before.len().saturating_sub(2)];
    let least = FAR
        .max(distance(fastest, slowest))
        .max(FAR_IN_CHANGES * usual_change(latest(earlier, RECENT)))
        .max(FAR_FROM_FEW / earlier.len() as f64);
    let is_faster = |time: &Time| *time < fastest && distance(*time, fastest) > least;
    let is_slower = |time: &Time| *time > slowest && distance(*time, slowest) > least;
    last.iter().all(is_faster)
        || last.iter().all(is_slower) && (last.len() > 1 || earlier.len() == 1)
}

/// The median change from run to run.
fn usual_change(times: &[Time]) -> f64 {
    let mut changes: Vec<_> = times
        .windows(2)
        .map(|pair| distance(pair[0], pair[1]))
        .collect();
    changes.sort_unstable_by(f64::total_cmp);
    changes.get(changes.len() / 2).copied().unwrap_or(0.0)
}

fn distance(one: Time, other: Time) -> f64 {
    times_apart(one, other).ln()
}

fn latest(times: &[Time], count: usize) -> &[Time] {
    &times[times.len().saturating_sub(count)..]
}

/// The lower median of at least one time.
pub(super) fn median(times: &[Time]) -> Time {
    let mut times = times.to_vec();
    times.sort_unstable();
    times[(times.len() - 1) / 2]
}
