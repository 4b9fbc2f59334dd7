//! The times that the figure of the advice shows.

use oddsmith_core::armageddon::Time;

use crate::armageddon::advice::Advice;
use crate::figure::{Ticks, round_step, ticks_every};
use crate::history::spelling::{SECOND, decimals};

/// How far the tails may stretch the axis on each side, as a share of the part that matters.
const TAIL_ROOM: f64 = 0.7;
/// The same for a declaration that the user asked about.
const ASKED_ROOM: f64 = 2.0;

pub fn time_of(seconds: f64) -> Time {
    Time::from_nanos((seconds * SECOND as f64).round() as u64)
}

/// In seconds: the safest time and the bulk of both runners' finishes, and as much of the rest as
/// does not squeeze those.
pub fn range(advice: &Advice) -> (f64, f64) {
    let quantiles = |shares: [f64; 2]| {
        advice.runners.into_iter().flat_map(move |runner| shares.map(|share| runner.finish_quantile(share)))
    };
    let safest = advice.safest.declare.seconds();
    let widen = |(from, to): (f64, f64), time: f64| (from.min(time), to.max(time));
    let (from, to) = quantiles([0.1, 0.7]).map(Time::seconds).fold((safest, safest), widen);
    let bulk = (to - from).max(0.01 * safest);
    let within = |room: f64| move |time: Time| time.seconds().clamp(from - room * bulk, to + room * bulk);

    let mix = advice.mixes.strategy.iter().map(|share| share.declare);
    let tails = quantiles([0.01, 0.99]).chain(advice.runners.map(|runner| runner.best)).chain(mix);
    let asked = advice
        .declared
        .map(|declared| declared.time)
        .into_iter()
        .chain(advice.reply.map(|reply| reply.against));
    let (from, to) =
        tails.map(within(TAIL_ROOM)).chain(asked.map(within(ASKED_ROOM))).fold((from, to), widen);
    let margin = (0.04 * (to - from)).max(advice.step.seconds()).max(1e-3);
    ((from - margin).max(0.0), to + margin)
}

/// At most `most` ticks, at a distance that reads well on a clock.
pub fn ticks(range: (f64, f64), most: f64) -> Ticks {
    let least = (range.1 - range.0) / most;
    let on_clock = [5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0];
    let round_at_least = |least: f64| round_step((0.0, 7.0 * least));
    let step = match on_clock.into_iter().find(|&step| step >= least) {
        _ if least <= 2.0 => round_at_least(least),
        Some(step) => step,
        None => 3600.0 * round_at_least(least / 3600.0),
    };
    ticks_every(step, range, |at| format!("{:.*}", decimals(time_of(step)) as usize, time_of(at)))
}
