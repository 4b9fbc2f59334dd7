//! Any row of the game between two forecasts, without the rows before it.
//!
//! With `F` and `G` the chances that I and the rival finish within a time, a row also needs
//!
//! ```text
//! E(t) = ∫ F dG up to t        the rival finishes within t, and I am faster
//! ```
//!
//! The knots are the corners of both runners' curves. Between two knots `F` and `G` are straight
//! lines on log times, so the trapezoid rule gives `E` exactly, and a row costs one logarithm.

use super::quick_log::{MOST_ERROR, quick_log};
use crate::armageddon::{Chance, Declaration, Outlook, Time};

const KNOTS: usize = 2 * Outlook::CORNERS;

/// A runner's next run.
pub(super) struct NextRun {
    pub outlook: Outlook,
    pub finish_chance: f64,
}

impl NextRun {
    /// The time that this `share` of the finishes meet.
    pub(super) fn time_for(&self, share: f64) -> Time {
        self.outlook.time_for(Chance(share.min(1.0)))
    }
}

/// The chance of winning a straight race, from `E` past every finish.
pub(super) fn race_chance(mine: &NextRun, rival: &NextRun, early_win: f64) -> f64 {
    let both_fail_or_i_finish = 0.5 * (1.0 - mine.finish_chance) + mine.finish_chance;
    (early_win + (1.0 - rival.finish_chance) * both_fail_or_i_finish).min(1.0)
}

/// `F`, `G` and `E` at the log of a time.
#[derive(Clone, Copy)]
struct Knot {
    log: f64,
    mine: f64,
    rival: f64,
    early_win: f64,
}

impl Knot {
    const START: Self = Self {
        log: f64::NEG_INFINITY,
        mine: 0.0,
        rival: 0.0,
        early_win: 0.0,
    };

    /// The next knot, from the runners' own curves.
    fn on_to(&self, log: f64, runners: [&NextRun; 2]) -> Self {
        let [mine, rival] =
            runners.map(|runner| runner.finish_chance * runner.outlook.chance_within_log(log));
        self.followed_by(log, mine, rival)
    }

    /// A point between this knot and the `next`.
    fn toward(&self, next: &Self, log: f64) -> Self {
        let share = (log - self.log) / (next.log - self.log);
        let mine = self.mine + share * (next.mine - self.mine);
        let rival = self.rival + share * (next.rival - self.rival);
        self.followed_by(log, mine, rival)
    }

    /// By the trapezoid rule. A jump of both runners at once is a tie, and counts half.
    fn followed_by(&self, log: f64, mine: f64, rival: f64) -> Self {
        let early_win = self.early_win + 0.5 * (self.mine + mine) * (rival - self.rival);
        Self {
            log,
            mine,
            rival,
            early_win,
        }
    }
}

pub(super) struct Contest<'a> {
    pub mine: &'a NextRun,
    pub rival: &'a NextRun,
    pub race_chance: f64,
    /// A declaration that every finish meets.
    pub endless: Declaration,
    knots: &'a Knots,
}

/// The memory of a [`Contest`]. The caller holds it, so that it is never copied on a small stack.
pub(super) struct Knots([Knot; KNOTS]);

impl Knots {
    pub(super) const EMPTY: Self = Self([Knot::START; KNOTS]);
}

impl<'a> Contest<'a> {
    pub(super) fn new(mine: &'a NextRun, rival: &'a NextRun, knots: &'a mut Knots) -> Self {
        let logs = |runner: &'a NextRun| runner.outlook.corners().map(|(_, log)| log).peekable();
        let (mut mine_ahead, mut rival_ahead) = (logs(mine), logs(rival));
        let (mut last, mut last_corner) = (Knot::START, f64::NEG_INFINITY);
        for knot in &mut knots.0 {
            let limit = rival_ahead.peek().copied().unwrap_or(f64::INFINITY);
            // Not `next_if`, whose assertion survives at `opt-level = "z"`.
            let mine_is_next = mine_ahead.peek().is_some_and(|&log| log <= limit);
            let corner = if mine_is_next {
                mine_ahead.next()
            } else {
                rival_ahead.next()
            };
            let corner = corner.unwrap_or(last_corner);
            // A jump is several corners at one log. The first knot lies just before it, and the rest on it.
            last = last.on_to(
                if corner > last_corner {
                    corner.next_down()
                } else {
                    corner
                },
                [mine, rival],
            );
            (*knot, last_corner) = (last, corner);
        }
        let end = last.on_to(f64::INFINITY, [mine, rival]);
        let race_chance = race_chance(mine, rival, end.early_win);
        Self {
            mine,
            rival,
            race_chance,
            endless: row(Time(u64::MAX), &end, race_chance),
            knots,
        }
    }

    pub(super) fn declaration(&self, time: Time) -> Declaration {
        let log = quick_log(time);
        let knot = match self.between(|knot| knot.log.total_cmp(&log).is_le()) {
            Some((before, after))
                if log - before.log > MOST_ERROR && after.log - log > MOST_ERROR =>
            {
                before.toward(after, log)
            }
            // A curve may jump at a knot, so there only the exact log will do.
            _ => self.exactly_at(time),
        };
        row(time, &knot, self.race_chance)
    }

    fn exactly_at(&self, time: Time) -> Knot {
        // Times are rounded to the nanosecond, so half of one more is still within `time`.
        let log = libm::log(time.0 as f64 + 0.5);
        let passed = self.knots.0.iter().take_while(|knot| knot.log <= log);
        let before = passed.last().unwrap_or(&Knot::START);
        before.on_to(log, [self.mine, self.rival])
    }

    /// About the first time at which `F + G` reaches `sum`, unless that is at one end.
    pub(super) fn time_for_sum(&self, sum: f64) -> Option<Time> {
        let sum_at = |knot: &Knot| knot.mine + knot.rival;
        let (before, after) = self.between(|knot| sum_at(knot) < sum)?;
        let share = (sum - sum_at(before)) / (sum_at(after) - sum_at(before));
        Some(Time(
            libm::exp(before.log + share * (after.log - before.log)) as u64,
        ))
    }

    /// The last knot that `is_passed`, and the next.
    fn between(&self, is_passed: impl Fn(&Knot) -> bool) -> Option<(&Knot, &Knot)> {
        let knots = &self.knots.0;
        let passed = knots.partition_point(is_passed);
        knots.get(passed.checked_sub(1)?).zip(knots.get(passed))
    }
}

fn row(time: Time, knot: &Knot, race_chance: f64) -> Declaration {
    Declaration {
        time,
        mine: knot.mine,
        rival: knot.rival,
        late_win: race_chance - knot.early_win,
    }
}
