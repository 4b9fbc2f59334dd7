//! What the segments of the current route really take, on one clock.

use oddsmith_core::armageddon::Time;

use super::strays::{haste, strays};
use crate::history::record::Split;
use crate::history::{Clock, History};

/// A segment's time is a stray if the majority of its times are this many times as long.
const GAP: f64 = 2.0;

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
    /// In seconds. A shorter time is a key pressed in haste.
    haste: f64,
}

/// The times of a segment that can be believed.
pub(super) struct Believed {
    /// With their attempts, oldest first.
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
            leg.in_personal_best =
                end.zip(start).and_then(|(end, start)| end.checked_sub(start)).map(Time::from_nanos);
            leg.timed |= leg.stored_best.is_some() || end.is_some();
            start = if leg.timed { end } else { start };
        }
        let mut route = Self { clock, legs };
        // Nothing is hasty yet, so the first pass gathers every time, from which to tell what is.
        route.gather(history);
        for leg in &mut route.legs {
            leg.stored_best = leg.stored_best.filter(|&best| leg.times.iter().all(|&(_, time)| best < time));
            let times = leg.times.drain(..).map(|(_, time)| time);
            leg.haste = haste(times.chain(leg.stored_best).chain(leg.in_personal_best));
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
                let is_own = !spans_a_skip && !attempt[at..].iter().take(2).any(|split| self.is_hasty(split));
                let (leg, time) = (&mut self.legs[split.segment], split.times.on(self.clock));
                leg.times.extend(time.filter(|_| is_own).map(|time| (split.attempt, time)));
                spans_a_skip = time.is_none() && (leg.timed || spans_a_skip);
            }
        }
    }

    pub fn is_hasty(&self, split: &Split) -> bool {
        split.times.on(self.clock).is_some_and(|time| time.seconds() < self.legs[split.segment].haste)
    }

    /// Each segment's times in the attempts that are `sound`, without strays. The stored personal
    /// best's are among them if it is `stored_best_is_sound`.
    pub fn believed(&self, sound: impl Fn(usize) -> bool, stored_best_is_sound: bool) -> Vec<Believed> {
        let believe = |(segment, leg): (usize, &Leg)| {
            let stored =
                |time: Option<Time>| time.filter(|time| time.seconds() >= leg.haste).map(|time| (None, time));
            let attempts = leg.times.iter().filter(|&&(attempt, _)| sound(attempt));
            // A best segment that no attempt accounts for is old. The personal best is current.
            let mut all: Vec<_> = stored(leg.stored_best).into_iter().collect();
            all.extend(attempts.map(|&(attempt, time)| (Some(attempt), time)));
            all.extend(stored(leg.in_personal_best).filter(|_| stored_best_is_sound));
            let strays = strays(&all.iter().map(|&(_, time)| time).collect::<Vec<_>>(), GAP);
            let kept = || all.iter().zip(&strays).filter(|&(_, &stray)| !stray).map(|(&entry, _)| entry);
            let part_of_next = !leg.timed && segment + 1 < self.legs.len();
            Believed {
                times: kept()
                    .filter_map(|(attempt, time)| Some((attempt?, time)))
                    .filter(|(_, time)| time.nanos() > 0)
                    .collect(),
                best: kept().map(|(_, time)| time).min().or(part_of_next.then_some(Time::from_nanos(0))),
            }
        };
        self.legs.iter().enumerate().map(believe).collect()
    }

    /// Nothing, unless each segment has a best. A personal best's splits alone tell of no best segments.
    pub fn sum_of_best(&self, believed: &[Believed]) -> Option<Time> {
        let known = self.legs.iter().any(|leg| leg.stored_best.is_some() || !leg.times.is_empty());
        let sum = believed.iter().try_fold(0_u64, |sum, segment| sum.checked_add(segment.best?.nanos()))?;
        (known && sum > 0).then_some(Time::from_nanos(sum))
    }
}
