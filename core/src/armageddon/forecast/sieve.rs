//! Which of a runner's latest finishes the trend model believes, and where their level began.
//!
//! Misfires go first. The other finishes are cut into levels, and each level loses its strays.
//! Every decision counts the slowest finish as the second slowest. What is left out has no further
//! part in the forecast.

use core::f64::consts::LN_10;
use core::mem;
use core::ops::Range;

use super::outlook::log_of;
use super::strays::{SECOND, count_strays, misfire_floor};
use super::window::{LENGTH, Ranked, Window, ceiling, newest};
use crate::armageddon::Time;

/// This many steady finishes in a row can show a new level.
const NEW_LEVEL: usize = 5;
/// They are set beside at most this many earlier ones.
const EARLIER: usize = 19;
/// The least distance of a new level from the earlier finishes.
const LEAST_JUMP: f64 = 0.06;
/// Finishes as fast as misfires are steady only within this range.
const STEADY_RANGE: f64 = 0.3;
/// An old finish is judged with at least this many on either side of it, if there are so many.
const CONTEXT: usize = LENGTH / 4;

/// The places in `finishes`, which are oldest first, that a [`Forecast`](super::Forecast) with this
/// known `best` does not believe. The newest comes first.
///
/// Among the finishes that the forecast rests on, these are exactly the ones that it leaves out.
/// Older ones are judged by the same rules, among their neighbours.
///
/// ```
/// use oddsmith_core::armageddon::{Time, disbelieved};
///
/// let solves = [14_210, 1, 15_930, 13_870, 90, 15_040].map(Time::from_millis);
/// assert!(disbelieved(&solves, None).eq([4, 1]));
/// ```
pub fn disbelieved(finishes: &[Time], best: Option<Time>) -> impl Iterator<Item = usize> {
    let mut judged = Judged {
        start: finishes.len(),
        end: 0,
        left_out: Ages::NONE,
    };
    (0..finishes.len()).rev().filter(move |&place| {
        if place < judged.start {
            judged = Judged::before(judged.start, finishes, best);
        }
        let age = judged.end.saturating_sub(place).saturating_sub(1);
        judged.left_out.has(age)
    })
}

/// A window of a long history. It ends before `end`, and speaks for the places from `start` on.
struct Judged {
    start: usize,
    end: usize,
    left_out: Ages,
}

impl Judged {
    /// The window that speaks for the finishes just before `place`.
    fn before(place: usize, finishes: &[Time], best: Option<Time>) -> Self {
        let end = place
            .saturating_add(CONTEXT)
            .max(LENGTH)
            .min(finishes.len());
        let up_to_end = finishes.get(..end).unwrap_or(finishes);
        let mut logs = Window::EMPTY;
        logs.fill(&mut up_to_end.iter().rev().copied().map(log_of));
        let left_out = Sifted::new(&mut logs, best).left_out;

        // The oldest few lack their context, but the newest window speaks for all that the forecast rests on.
        let mut spoken_for = LENGTH - CONTEXT;
        if end == finishes.len() {
            let level = Level::latest(&mut logs);
            if let Some(oldest_age) = left_out.others().take(level.len).last() {
                spoken_for = spoken_for.max(oldest_age.saturating_add(1));
            }
        }
        let start = if end <= LENGTH {
            0
        } else {
            end.saturating_sub(spoken_for)
        };
        Self {
            start,
            end,
            left_out,
        }
    }
}

/// A set of a window's finishes.
#[derive(Clone, Copy)]
pub(super) struct Ages(u64);

impl Ages {
    pub(super) const NONE: Self = Self(0);

    #[inline(never)] // A shift of 64 bits is long on a chip.
    pub(super) fn has(self, age: usize) -> bool {
        age < LENGTH && self.0 >> age & 1 == 1
    }

    #[inline(never)]
    fn add(&mut self, age: usize) {
        self.0 |= 1 << (age % LENGTH);
    }

    /// The ages that are not in the set, newest first.
    pub(super) fn others(self) -> impl Iterator<Item = usize> {
        (0..LENGTH).filter(move |&age| !self.has(age))
    }
}

/// The verdict on a window of finishes.
pub(super) struct Sifted {
    pub left_out: Ages,
    /// The known best, unless it is a misfire itself.
    pub best: Option<f64>,
}

impl Sifted {
    /// Leaves in `logs` the believed finishes. There is one at least, if there was any.
    #[inline(never)]
    pub(super) fn new(logs: &mut Window, best: Option<Time>) -> Self {
        let slowest = Slowest::lower(logs);
        let ranked = Ranked::new(logs);
        let floor = misfire_floor(logs.len(), &|rank| ranked.at(rank));
        let repeated = repeated(logs).filter(|&log| log >= floor.min(SECOND));
        let misfires = misfires(logs, floor, if repeated.is_some() { 3 } else { 0 });
        logs.keep(&mut misfires.others());

        // A finish that is no faster than a known best, or than three equal ones, is no stray.
        let best = best.map(log_of).filter(|&log| log >= floor);
        let vouched = best
            .unwrap_or(f64::INFINITY)
            .min(repeated.unwrap_or(f64::INFINITY));
        let (_, strays) = levels(logs, vouched);
        let mut left_out = misfires;
        for (index, age) in (0..logs.len()).zip(misfires.others()) {
            if strays.has(index) {
                left_out.add(age);
            }
        }
        logs.keep(&mut strays.others());
        slowest.restore(logs, left_out);
        Self { left_out, best }
    }
}

/// The runner's present level.
pub(super) struct Level {
    /// How many of the latest believed finishes are of it.
    pub len: usize,
    /// The time of the last three, if they are equal.
    pub repeated: Option<f64>,
}

impl Level {
    /// `logs` are believed, and end as they began.
    #[inline(never)]
    pub(super) fn latest(logs: &mut Window) -> Self {
        let slowest = Slowest::lower(logs);
        let (len, _) = levels(logs, f64::NEG_INFINITY);
        let repeated = repeated(logs);
        slowest.restore(logs, Ages::NONE);
        Self { len, repeated }
    }
}

/// The age and the log of the slowest finish, while it counts as the second slowest.
struct Slowest(Option<(usize, f64)>);

impl Slowest {
    #[inline(never)]
    fn lower(logs: &mut [f64]) -> Self {
        let ceiling = ceiling(logs);
        let slowest = logs.iter_mut().enumerate().find(|(_, log)| **log > ceiling);
        Self(slowest.map(|(age, log)| (age, mem::replace(log, ceiling))))
    }

    /// `logs` now lack those that are `left_out`.
    #[inline(never)]
    fn restore(self, logs: &mut [f64], left_out: Ages) {
        let Some((own_age, own_log)) = self.0 else {
            return;
        };
        for (log, age) in logs.iter_mut().zip(left_out.others()) {
            if age == own_age {
                *log = own_log;
            }
        }
    }
}

fn repeated(logs: &[f64]) -> Option<f64> {
    match *logs {
        [last, second, third, ..] if last == second && last == third => Some(last),
        _ => None,
    }
}

/// The finishes under `floor`, but for the newest `trusted` and those of a level that is so fast.
/// Such a level starts with five steady finishes of a second or more, and ends well over the floor.
fn misfires(logs: &[f64], floor: f64, trusted: usize) -> Ages {
    if logs.iter().all(|&log| log >= floor) {
        return Ages::NONE;
    }
    let (mut misfires, mut level_floor) = (Ages::NONE, floor);
    for (age, &log) in logs.iter().enumerate().skip(trusted).rev() {
        if let Some(fastest) = steady_level_from(age, logs) {
            level_floor = floor.min(fastest - LN_10);
        } else if log >= floor + STEADY_RANGE {
            level_floor = floor;
        }
        if log < level_floor {
            misfires.add(age);
        }
    }
    misfires
}

/// The fastest of the five finishes that start at this age, if they are steady and take a second or more.
fn steady_level_from(age: usize, logs: &[f64]) -> Option<f64> {
    let five = Ranked::new(logs.get(..=age)?.last_chunk::<NEW_LEVEL>()?);
    let is_steady = five.slowest() - five.fastest() <= STEADY_RANGE;
    (is_steady && five.fastest() >= SECOND).then_some(five.fastest())
}

/// How many of `logs` are of the latest level, and the strays of every level that are under `vouched`.
#[inline(never)]
fn levels(logs: &[f64], vouched: f64) -> (usize, Ages) {
    let mut strays = Ages::NONE;
    let mut judge = |ages: Range<usize>| {
        let level = logs.get(ages.clone()).unwrap_or_default();
        let ranked = Ranked::new(level);
        for rank in 0..count_strays(level.len(), &|rank| ranked.at(rank)) {
            if ranked.at(rank) < vouched {
                strays.add(ages.start.saturating_add(ranked.age_at(rank)));
            }
        }
    };
    let (mut level_len, mut unjudged) = (logs.len(), logs.len());
    for age in (0..logs.len()).rev() {
        if logs.get(age..level_len).is_some_and(ends_at_new_level) {
            level_len = age.saturating_add(NEW_LEVEL);
            // Fewer finishes are no level, and are judged with the next.
            if unjudged.saturating_sub(level_len) >= NEW_LEVEL {
                judge(level_len..unjudged);
                unjudged = level_len;
            }
        }
    }
    judge(0..unjudged);
    (level_len, strays)
}

/// Whether the newest five agree on a level that at most one in eight of the earlier ones is near.
fn ends_at_new_level(logs: &[f64]) -> bool {
    let Some((five, earlier @ [_, ..])) = logs.split_first_chunk::<NEW_LEVEL>() else {
        return false;
    };
    let (five, earlier) = (Ranked::new(five), newest(earlier, EARLIER));
    let level = five.median();
    let reach = LEAST_JUMP.max(1.5 * (five.slowest() - five.fastest()));
    let near = earlier.iter().filter(|&&log| (log - level).abs() < reach);
    near.count() <= earlier.len() / 8
}
