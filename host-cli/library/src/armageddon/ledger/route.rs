//! What the segments of the current route really take, on one clock.

use itertools::izip;
use oddsmith_core::armageddon::Time;

use crate::history::{Clock, History, SegmentTime};

/// A segment's time stands apart if the majority of its times are this many times as long.
const GAP: f64 = 2.0;
/// A split pressed again in haste comes within this many seconds.
const HASTE: f64 = 10.0;
/// It also takes under this share of the usual time.
const HASTE_SHARE: f64 = 0.05;
/// A time under this many seconds stands apart even without a gap, if it is brief enough.
const BRIEF: f64 = 120.0;
/// Brief enough is under this share of the median.
const BRIEF_SHARE: f64 = 0.1;
/// The newest times may be a breakthrough, down to this share of the median.
const BREAKTHROUGH_SHARE: f64 = 0.2;
/// Past that, it takes this many to show a new, shorter route.
pub(super) const HABIT: usize = 3;
/// Each of those takes this many seconds or more.
const SHORTEST_ROUTE: f64 = 30.0;

/// The route's segments, with all that the file says of each.
pub(super) struct Route {
    clock: Clock,
    legs: Vec<Leg>,
}

#[derive(Default)]
struct Leg {
    /// Its own durations, with their attempts, oldest first.
    times: Vec<(usize, Time)>,
    /// The stored best segment, if no attempt accounts for it.
    stored_best: Option<Time>,
    /// Its own duration in the stored personal best.
    in_personal_best: Option<Time>,
    /// Whether anything times it. If not, it is always skipped, and counts as part of the next.
    timed: bool,
    /// A time of fewer seconds than this is a key pressed in haste.
    haste: f64,
}

/// The times of a segment that can be believed.
pub(super) struct SegmentTimes {
    /// Each comes with its attempt, oldest first.
    pub times: Vec<(usize, Time)>,
    /// It is zero for a segment that counts as part of the next.
    pub best: Option<Time>,
}

impl Route {
    pub fn new(history: &History, clock: Clock) -> Self {
        let mut legs: Vec<_> = history.segments.iter().map(|_| Leg::default()).collect();
        for split in &history.splits {
            legs[split.segment].timed |= split.times.on(clock).is_some();
        }
        let mut start = Some(0);
        for (leg, segment) in legs.iter_mut().zip(&history.segments) {
            leg.stored_best = segment.best.on(clock);
            let end = segment.in_personal_best.on(clock).map(Time::nanos);
            if let (Some(start), Some(end)) = (start, end) {
                leg.in_personal_best = end.checked_sub(start).map(Time::from_nanos);
            }
            leg.timed |= leg.stored_best.is_some() || end.is_some();
            if leg.timed {
                start = end;
            }
        }
        let mut route = Self { clock, legs };
        // Nothing is hasty yet, so the first pass gathers every time, from which to tell what is.
        route.gather(history);
        for leg in &mut route.legs {
            let times: Vec<_> = leg.times.drain(..).map(|(_, time)| time).collect();
            if times.iter().any(|&time| Some(time) <= leg.stored_best) {
                leg.stored_best = None;
            }
            let stored = [leg.stored_best, leg.in_personal_best]
                .into_iter()
                .flatten();
            leg.haste = haste(stored.chain(times));
        }
        route.gather(history);
        route
    }

    /// Gives each segment its own durations. A time is not one if it spans a skipped split, is hasty,
    /// or comes just before a hasty one: then the split was pressed late, or the segment given up.
    fn gather(&mut self, history: &History) {
        for attempt in history.splits.chunk_by(|a, b| a.attempt == b.attempt) {
            let mut spans_a_skip = false;
            for (at, split) in attempt.iter().enumerate() {
                let is_before_haste = attempt.get(at + 1).is_some_and(|next| self.is_hasty(next));
                let is_own = !spans_a_skip && !self.is_hasty(split) && !is_before_haste;
                let leg = &mut self.legs[split.segment];
                let time = split.times.on(self.clock);
                if is_own && let Some(time) = time {
                    leg.times.push((split.attempt, time));
                }
                spans_a_skip = time.is_none() && (leg.timed || spans_a_skip);
            }
        }
    }

    pub fn is_hasty(&self, split: &SegmentTime) -> bool {
        split
            .times
            .on(self.clock)
            .is_some_and(|time| time.seconds() < self.legs[split.segment].haste)
    }

    /// Each segment's times in the attempts that are `sound`, without those that stand apart. The stored personal
    /// best's are among them if it is `stored_best_is_sound`.
    pub fn believed(
        &self,
        sound: impl Fn(usize) -> bool,
        stored_best_is_sound: bool,
    ) -> Vec<SegmentTimes> {
        let mut segments = Vec::new();
        for (place, leg) in self.legs.iter().enumerate() {
            let mut segment = leg.believed(&sound, stored_best_is_sound);
            let is_part_of_next = !leg.timed && place + 1 < self.legs.len();
            if is_part_of_next {
                segment.best.get_or_insert(Time::from_nanos(0));
            }
            segments.push(segment);
        }
        segments
    }

    /// There is none unless each segment has a best. A personal best's splits alone tell of no best segments.
    pub fn sum_of_best(&self, believed: &[SegmentTimes]) -> Option<Time> {
        let known = self
            .legs
            .iter()
            .any(|leg| leg.stored_best.is_some() || !leg.times.is_empty());
        let mut sum = 0_u64;
        for segment in believed {
            sum = sum.checked_add(segment.best?.nanos())?;
        }
        (known && sum > 0).then_some(Time::from_nanos(sum))
    }
}

impl Leg {
    fn believed(&self, sound: impl Fn(usize) -> bool, stored_best_is_sound: bool) -> SegmentTimes {
        let unless_hasty =
            |stored: Option<Time>| stored.filter(|time| time.seconds() >= self.haste);
        // A best segment that no attempt accounts for is old. The personal best is current.
        let mut oldest_first = Vec::new();
        if let Some(time) = unless_hasty(self.stored_best) {
            oldest_first.push((None, time));
        }
        for &(attempt, time) in &self.times {
            if sound(attempt) {
                oldest_first.push((Some(attempt), time));
            }
        }
        if stored_best_is_sound && let Some(time) = unless_hasty(self.in_personal_best) {
            oldest_first.push((None, time));
        }

        let (attempts, times): (Vec<_>, Vec<_>) = oldest_first.into_iter().unzip();
        let apart = stand_apart(&times, GAP);
        let mut believed = SegmentTimes {
            times: Vec::new(),
            best: None,
        };
        for (attempt, time, is_apart) in izip!(attempts, times, apart) {
            if is_apart {
                continue;
            }
            believed.best = Some(time.min(believed.best.unwrap_or(time)));
            if let Some(attempt) = attempt
                && time.nanos() > 0
            {
                believed.times.push((attempt, time));
            }
        }
        believed
    }
}

/// The seconds under which a time is a key pressed in haste. The upper quartile stands for the usual
/// time, since most of a short history can be mashed.
pub(super) fn haste(times: impl Iterator<Item = Time>) -> f64 {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    times
        .get(3 * times.len() / 4)
        .map_or(0.0, |usual| HASTE.min(HASTE_SHARE * usual.seconds()))
}

/// Which of `times`, oldest first, stand apart: they lie below the majority, which is `gap`
/// times as slow with nothing between, and the runner did not stay there. However far a runner
/// improves, steps leave no such gap; and a disaster is no majority.
pub(super) fn stand_apart(times: &[Time], gap: f64) -> Vec<bool> {
    let mut sorted: Vec<_> = times.iter().map(|time| time.seconds()).collect();
    sorted.sort_unstable_by(f64::total_cmp);
    sorted.truncate(times.len().div_ceil(2));
    let Some(&median) = sorted.last() else {
        return Vec::new();
    };
    let above_gap = sorted
        .windows(2)
        .rfind(|pair| pair[1] >= gap * pair[0])
        .map_or(0.0, |pair| pair[1]);
    let floor = above_gap.max(BRIEF.min(BRIEF_SHARE * median));

    // A time lasted if the later ones are at least as often under the floor as over it.
    let mut apart = vec![false; times.len()];
    let mut lasting = Vec::new();
    let mut lead = 0_isize;
    for (at, time) in times.iter().enumerate().rev() {
        let seconds = time.seconds();
        apart[at] = seconds < floor;
        if apart[at] && lead >= 0 {
            lasting.push((at, seconds));
        }
        lead += if apart[at] { 1 } else { -1 };
    }
    let whole_runs = lasting
        .iter()
        .filter(|&&(_, seconds)| seconds >= SHORTEST_ROUTE);
    let is_a_new_route = whole_runs.count() >= HABIT;
    for (at, seconds) in lasting {
        let is_of_that_route = is_a_new_route && seconds >= SHORTEST_ROUTE;
        apart[at] = seconds < BREAKTHROUGH_SHARE * median && !is_of_that_route;
    }
    apart
}
