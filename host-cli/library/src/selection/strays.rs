//! Times that are too fast to be what the others are: of whole runs, or of one segment.

use oddsmith_core::armageddon::Time;

/// A split pressed again in haste comes within this many seconds,
const HASTE: f64 = 10.0;
/// and in under this share of the usual time.
const HASTE_SHARE: f64 = 0.05;

/// A time under this many seconds stands apart even without a gap,
const BRIEF: f64 = 120.0;
/// if it is under this share of the median.
const BRIEF_SHARE: f64 = 0.1;

/// The newest times may be a breakthrough, down to this share of the median.
const BREAKTHROUGH_SHARE: f64 = 0.2;
/// Past that, it takes this many to show a new, shorter route,
pub(super) const HABIT: usize = 3;
/// each of this many seconds or more.
const SHORTEST_ROUTE: f64 = 30.0;

/// The seconds under which a time is a key pressed in haste. The upper quartile stands for the usual
/// time, since most of a short history can be mashed.
pub(super) fn haste(times: impl Iterator<Item = Time>) -> f64 {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    times.get(3 * times.len() / 4).map_or(0.0, |usual| HASTE.min(HASTE_SHARE * usual.seconds()))
}

/// Which of `times`, oldest first, are strays: they stand apart below the majority, which is `gap`
/// times as slow with nothing between, and the runner did not stay there. However far a runner
/// improves, steps leave no such gap; and a disaster is no majority.
pub(super) fn strays(times: &[Time], gap: f64) -> Vec<bool> {
    let mut sorted: Vec<_> = times.iter().map(|time| time.seconds()).collect();
    sorted.sort_unstable_by(f64::total_cmp);
    sorted.truncate(times.len().div_ceil(2));
    let Some(&median) = sorted.last() else { return Vec::new() };
    let above_gap = sorted.windows(2).rfind(|pair| pair[1] >= gap * pair[0]).map_or(0.0, |pair| pair[1]);
    let floor = above_gap.max(BRIEF.min(BRIEF_SHARE * median));

    // A time lasted if the later ones are at least as often under the floor as over it.
    let (mut strays, mut lasting, mut lead) = (vec![false; times.len()], Vec::new(), 0_isize);
    for (at, seconds) in times.iter().map(|time| time.seconds()).enumerate().rev() {
        strays[at] = seconds < floor;
        lasting.extend((strays[at] && lead >= 0).then_some((at, seconds)));
        lead += if strays[at] { 1 } else { -1 };
    }
    let new_route = lasting.iter().filter(|&&(_, seconds)| seconds >= SHORTEST_ROUTE).count() >= HABIT;
    for (at, seconds) in lasting {
        strays[at] = seconds < BREAKTHROUGH_SHARE * median && !(new_route && seconds >= SHORTEST_ROUTE);
    }
    strays
}
