//! The safest declaration, by bisection.
//!
//! The worst rival declares the slowest time, matches, or undercuts by one step. Against the first,
//! my chance rises with my declaration. Against the last it falls, give or take what one step holds.
//! So the best guarantee lies where the two cross, and the equally good times lie around it.

use super::contest::Contest;
use super::grid::Grid;
use crate::armageddon::room::{LONG_SHOT, PRICE_OF_REACH, SURE, WITHIN_REACH};
use crate::armageddon::{Game, Time};
use crate::{Error, Watch};

/// How many steps on either side of the crossing a coarse step can move the best declaration.
const NEARBY: u64 = 3;

/// The single declaration with the best guarantee. Among equally good ones it has the most room for
/// error, as in [`Game::safest_within_reach`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Safest {
    /// What to declare.
    pub time: Time,
    /// My chance of finishing within it.
    pub chance: f64,
    /// My chance of winning, against the worst rival declaration.
    pub guarantee: f64,
    /// My chance of winning a straight race.
    pub race_chance: f64,
}

/// What a declaration of your own is worth, from [`Advisor::rate`](super::Advisor::rate).
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Rating {
    /// My chance of finishing within it.
    pub chance: f64,
    /// My chance of winning, against the worst rival declaration.
    pub guarantee: f64,
}

/// `time` need not be a multiple of the step, but the rival's declarations are.
pub(super) fn rate(contest: &Contest, grid: Grid, time: Time) -> Rating {
    let (mine, multiple) = (contest.declaration(time), grid.round_up(time));
    let matched = if multiple == time {
        mine
    } else {
        contest.endless
    };
    let rivals = [
        contest.declaration(grid.previous(multiple)),
        matched,
        contest.endless,
    ];
    Rating {
        chance: mine.mine,
        guarantee: Game::new(&rivals, contest.race_chance).guarantee(&mine),
    }
}

pub(super) fn find(contest: &Contest, grid: Grid, watch: &dyn Watch) -> Result<Safest, Error> {
    let Contest { mine, rival, .. } = contest;
    let (safest, _) = find_from(
        mine.time_for(0.0).min(rival.time_for(0.0)),
        contest,
        grid,
        watch,
    )?;
    if safest.chance >= LONG_SHOT || mine.finish_chance < WITHIN_REACH {
        return Ok(safest);
    }
    let (reachable, most) = find_from(
        mine.time_for(WITHIN_REACH / mine.finish_chance),
        contest,
        grid,
        watch,
    )?;
    Ok(if most >= safest.guarantee - PRICE_OF_REACH {
        reachable
    } else {
        safest
    })
}

/// The safest of the multiples from `fastest` on, and the most that any of them guarantees.
fn find_from(
    fastest: Time,
    contest: &Contest,
    grid: Grid,
    watch: &dyn Watch,
) -> Result<(Safest, f64), Error> {
    let &Contest {
        race_chance,
        endless,
        ..
    } = contest;
    let rate = |time: Time| {
        let Rating { chance, guarantee } = rate(contest, grid, time);
        Safest {
            time,
            chance,
            guarantee,
            race_chance,
        }
    };
    let fastest = grid.round_up(fastest);
    let slowest = grid.round_up(contest.mine.time_for(1.0).max(contest.rival.time_for(1.0)));

    watch.report(1)?;
    let crossing = grid.first(fastest, slowest, &|time| {
        let mine = contest.declaration(time);
        mine.mine * endless.rival + endless.late_win >= mine.late_win
    });
    let nearest = (0..NEARBY)
        .fold(crossing, |time, _| grid.previous(time))
        .max(fastest);
    let mut best = rate(nearest);
    for other in (1..=2 * NEARBY).map(|steps| rate(grid.after(nearest, steps))) {
        if other.guarantee > best.guarantee {
            best = other;
        }
    }

    watch.report(1)?;
    let is_as_good = |time| rate(time).guarantee >= best.guarantee - Game::FORECAST_TIE;
    let from = grid.first(fastest, best.time, &is_as_good);
    watch.report(1)?;
    let beyond = grid.next(slowest.max(best.time));
    let roomiest = if is_as_good(beyond) {
        from.max(grid.round_up(contest.mine.time_for(SURE)))
    } else {
        let to = grid.previous(grid.first(best.time, beyond, &|time| !is_as_good(time)));
        // The first multiple at which `time / from` has caught up with `to / time`.
        grid.first(from, to, &|time| {
            time.0 as f64 * grid.next(time).0 as f64 >= from.0 as f64 * to.0 as f64
        })
    };
    Ok((
        if is_as_good(roomiest) {
            rate(roomiest)
        } else {
            best
        },
        best.guarantee,
    ))
}
