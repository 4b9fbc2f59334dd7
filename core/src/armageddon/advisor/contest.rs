//! Any row of the game between two forecasts, without the rows before it.
//!
//! With `F` and `G` the chances that I and the rival finish within a time, a row also needs
//!
//! ```text
//! E(t) = ∫ F dG up to t        the rival finishes within t, and I am faster
//! ```
//!
//! The trapezoid rule gives it at the knots, which are quantiles of both runners, and from the last
//! knot on to `t`. Between two knots neither `F` nor `G` rises by over 1/[`PARTS`].

use crate::armageddon::{Chance, Declaration, Outlook, Time};
use crate::{Error, Watch};

/// Into how many equally likely parts the knots cut each runner's finishes.
const PARTS: u32 = 24;
const KNOTS: usize = 2 * (PARTS as usize + 1);

/// A runner's next run.
pub(super) struct Prospect {
    pub outlook: Outlook,
    pub finish_chance: f64,
}

impl Prospect {
    /// The time that this `share` of the finishes meet.
    pub(super) fn time_for(&self, share: f64) -> Time {
        self.outlook.time_for(Chance(share.min(1.0)))
    }

    fn chance_within(&self, time: Time) -> f64 {
        self.finish_chance * self.outlook.chance_within(time)
    }

    /// Each knot but the last lies just before its quantile, so that none steps over a jump of `F`.
    fn knots(&self) -> impl Iterator<Item = Time> {
        (0..=PARTS).map(|part| {
            let quantile = self.time_for(f64::from(part) / f64::from(PARTS));
            Time(quantile.0.saturating_sub((part < PARTS).into()))
        })
    }
}

/// The chance of winning a straight race, from `E` past every finish.
pub(super) fn race_chance(mine: &Prospect, rival: &Prospect, early_win: f64) -> f64 {
    let both_fail_or_i_finish = 0.5 * (1.0 - mine.finish_chance) + mine.finish_chance;
    (early_win + (1.0 - rival.finish_chance) * both_fail_or_i_finish).min(1.0)
}

/// `F`, `G` and `E` at a time.
#[derive(Clone, Copy)]
pub(super) struct Knot {
    pub time: Time,
    pub mine: f64,
    pub rival: f64,
    pub early_win: f64,
}

impl Knot {
    pub(super) const START: Self = Self { time: Time(0), mine: 0.0, rival: 0.0, early_win: 0.0 };

    /// The next knot, by the trapezoid rule. It is exact if both rise at once, or only one rises.
    pub(super) fn on_to(&self, time: Time, mine: f64, rival: f64) -> Self {
        let early_win = self.early_win + 0.5 * (self.mine + mine) * (rival - self.rival);
        Self { time, mine, rival, early_win }
    }

    pub(super) fn declaration(&self, race_chance: f64) -> Declaration {
        let Self { time, mine, rival, early_win } = *self;
        Declaration { time, mine, rival, late_win: race_chance - early_win }
    }
}

pub(super) struct Contest<'a> {
    pub mine: &'a Prospect,
    pub rival: &'a Prospect,
    pub race_chance: f64,
    knots: &'a [Knot; KNOTS],
}

impl<'a> Contest<'a> {
    pub(super) const NO_KNOTS: [Knot; KNOTS] = [Knot::START; KNOTS];

    pub(super) fn new(
        mine: &'a Prospect,
        rival: &'a Prospect,
        knots: &'a mut [Knot; KNOTS],
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let mut mine_ahead = mine.knots().peekable();
        let mut rival_ahead = rival.knots().peekable();
        let mut last = Knot::START;
        for knot in &mut *knots {
            watch.report(1)?;
            let limit = rival_ahead.peek().copied().unwrap_or(Time::MAX);
            // Not `next_if`, whose assertion survives at `opt-level = "z"`.
            let mine_is_next = mine_ahead.peek().is_some_and(|&time| time <= limit);
            let time = if mine_is_next { mine_ahead.next() } else { rival_ahead.next() };
            let time = time.unwrap_or(last.time);
            last = last.on_to(time, mine.chance_within(time), rival.chance_within(time));
            *knot = last;
        }
        Ok(Self { mine, rival, race_chance: race_chance(mine, rival, last.early_win), knots })
    }

    pub(super) fn declaration(&self, time: Time) -> Declaration {
        let before = self.knots.iter().take_while(|knot| knot.time <= time).last().unwrap_or(&Knot::START);
        before
            .on_to(time, self.mine.chance_within(time), self.rival.chance_within(time))
            .declaration(self.race_chance)
    }

    /// A declaration that every finish meets.
    pub(super) fn endless(&self) -> Declaration {
        let [.., last] = self.knots;
        Declaration { time: Time(u64::MAX), ..last.declaration(self.race_chance) }
    }
}
