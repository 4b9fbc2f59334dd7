//! What a declaration is for, and round times in place of those from the far end of a forecast.
//!
//! The best mix often holds the slowest time of all. That is sound: it means running second on
//! purpose. But the end of a model's tail looks mad, and a round time far nearer does almost as well.

use oddsmith_core::armageddon::{Declaration, Game, Time};

use super::mix::{Mixes, Share};
use super::profile::Profile;

/// A time is a slow one for me if this share of my finishes meet it.
const SURE: f64 = 0.9;
/// The shares of my finishes at which a round time is tried, until one does well enough.
const SLOWEST_TRIED: [f64; 9] = [SURE, 0.93, 0.95, 0.96, 0.97, 0.98, 0.99, 0.995, 1.0];
/// A round time may lose this much win chance, which is just under a point.
pub(super) const PRICE_OF_ROUNDING: f64 = 0.009;
/// Round times are multiples of one of these, in milliseconds.
const UNITS: [u64; 12] = [
    10, 100, 500, 1000, 5000, 10_000, 30_000, 60_000, 300_000, 600_000, 1_800_000, 3_600_000,
];
/// A unit is at most this share of the time, and no wider than my finishes spread.
const COARSEST: f64 = 0.1;

/// What a declaration is for. A slower time never comes earlier in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// It mostly runs first, and wins by being met.
    GoFirst,
    /// It mostly runs second, but runs first against a rival who declares a slow time.
    Hedge,
    /// My finishes mostly meet it, and the rival would mostly miss it.
    SureTime,
    /// Both would mostly meet it, so it lets the rival run first, and wins if they miss.
    RunSecond,
}

/// The neighbouring declarations of a mix that have one aim.
#[derive(Clone, Copy, Debug)]
pub struct Play {
    /// What they are for.
    pub aim: Aim,
    /// How often one of them is declared.
    pub share: f64,
    /// The fastest.
    pub from: Time,
    /// The slowest, which may be the same.
    pub to: Time,
    /// How often I meet the one that is declared, failed runs and all.
    pub chance: f64,
}

/// Names and rounds the declarations of one game.
pub(super) struct Playbook<'a> {
    game: &'a Game<'a>,
    /// The game's own.
    pub step: Time,
    /// From this time on, my finishes mostly meet it.
    sure: Time,
    /// From this time on, a declaration is one to run second with.
    second: Time,
    /// The units to round by, coarsest first. There are none where the game has to stay exact.
    units: Vec<Time>,
    /// The round times that may stand for the slowest one, fastest first.
    slowest: Vec<Time>,
}

impl<'a> Playbook<'a> {
    /// `rival_median` is of the rival's finishes.
    pub fn new(
        game: &'a Game<'a>,
        step: Time,
        me: &Profile,
        rival_median: Time,
        is_exact: bool,
    ) -> Self {
        let sure = me.finish_quantile(SURE);
        let second = sure.max(rival_median);
        let spread = me.finish_quantile(0.99).seconds() - me.finish_quantile(0.1).seconds();
        let coarsest = spread.min(COARSEST * second.seconds());
        let mut units = Vec::new();
        if !is_exact {
            for unit in UNITS.into_iter().rev().map(Time::from_millis) {
                if unit.nanos().is_multiple_of(step.nanos()) && unit.seconds() <= coarsest {
                    units.push(unit);
                }
            }
            units.push(step);
        }
        let mut slowest = Vec::new();
        if let Some(&unit) = units.first() {
            for share in SLOWEST_TRIED {
                slowest.push(round_up(me.finish_quantile(share).max(second), unit));
            }
            slowest.dedup();
        }
        Self {
            game,
            step,
            sure,
            second,
            units,
            slowest,
        }
    }

    /// Whether `time` is one to run second with.
    pub fn runs_second(&self, time: Time) -> bool {
        time >= self.second
    }

    /// The aim of `time`, which runs first with the chance `first`.
    pub fn aim(&self, time: Time, first: f64) -> Aim {
        if self.runs_second(time) {
            Aim::RunSecond
        } else if time >= self.sure {
            Aim::SureTime
        } else if first >= 0.5 {
            Aim::GoFirst
        } else {
            Aim::Hedge
        }
    }

    /// For a time to run second with, the first round one whose `value` is at most `price` lower.
    pub fn rounded(
        &self,
        exact: Declaration,
        price: f64,
        value: impl Fn(&Declaration) -> f64,
    ) -> Declaration {
        if !self.runs_second(exact.time()) {
            return exact;
        }
        let least = value(&exact) - price;
        for &time in &self.slowest {
            let round = self.game.declaration_at(time);
            if value(&round) >= least {
                return round;
            }
        }
        exact
    }

    /// My mix, with round times to run second with. As a whole it guarantees under a point less.
    /// Each declaration keeps its place, so several may now have one time.
    pub fn rounded_mix(&self, mixes: &Mixes<Time>) -> Vec<Share<Time>> {
        // Round times come before a nearer end, and the step itself is the last resort.
        for &unit in &self.units {
            for &slowest in &self.slowest {
                let mut mix = mixes.strategy.clone();
                for share in &mut mix {
                    if self.runs_second(share.declare) {
                        share.declare = round_up(share.declare, unit).min(slowest);
                    }
                }
                if self.guarantee(&mix) >= mixes.win_chance - PRICE_OF_ROUNDING {
                    return mix;
                }
            }
        }
        mixes.strategy.clone()
    }

    fn guarantee(&self, mix: &[Share<Time>]) -> f64 {
        let mut rows = Vec::new();
        for share in mix {
            rows.push((self.game.declaration_at(share.declare), share.probability));
        }
        self.game.mix_guarantee(&rows)
    }

    /// `mix` as a few plays, against the rival's `rival_mix`.
    pub fn plays(&self, mix: &[Share<Time>], rival_mix: &[Share<Time>]) -> Vec<Play> {
        let mut plays = Vec::<Play>::new();
        let mut later = rival_mix.iter().peekable();
        let mut first = 1.0;
        for &Share {
            declare,
            probability,
        } in mix
        {
            while let Some(passed) = later.next_if(|rival| rival.declare <= declare) {
                first -= passed.probability;
            }
            let aim = self.aim(declare, first);
            let chance = self.game.declaration_at(declare).chance();
            match plays.last_mut().filter(|play| play.aim == aim) {
                Some(play) => {
                    play.to = declare;
                    play.share += probability;
                    play.chance += (chance - play.chance) * probability / play.share;
                }
                None => plays.push(Play {
                    aim,
                    share: probability,
                    from: declare,
                    to: declare,
                    chance,
                }),
            }
        }
        plays
    }
}

fn round_up(time: Time, unit: Time) -> Time {
    Time::from_nanos(time.nanos().next_multiple_of(unit.nanos()))
}
