//! The safest declaration, by bisection.
//!
//! The worst rival declares the slowest time, matches, or undercuts by one step. Against the first,
//! my chance rises with my declaration. Against the last it falls, give or take what one step holds.
//! So the best guarantee lies where the two cross, and the equally good times lie around it.

use super::contest::Contest;
use super::grid::Grid;

use crate::armageddon::{Game, Time};
use crate::{Error, Watch};

/// Guarantees this close count as equally good.
const TOLERANCE: f64 = 0.0005;
/// On a plateau without end, the choice is the first time that this share of my finishes meet.
const SURE: f64 = 0.99;
/// How many steps on either side of the crossing a coarse step can move the best declaration.
const REACH: u64 = 3;

/// The single declaration with the best guarantee. Among equally good ones it has the most room for
/// error, as in [`Game::safest_with_room`].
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

pub(super) fn find(contest: &Contest, grid: Grid, watch: &dyn Watch) -> Result<Safest, Error> {
    let (race_chance, endless) = (contest.race_chance, contest.endless());
    let rate = |time: Time| {
        let mine = contest.declaration(time);
        let rivals = [contest.declaration(grid.previous(time)), mine, endless];
        let guarantee = Game::new(&rivals, race_chance).guarantee(&mine);
        Safest { time, chance: mine.mine, guarantee, race_chance }
    };
    let fastest = grid.round_up(contest.mine.time_for(0.0).min(contest.rival.time_for(0.0)));
    let slowest = grid.round_up(contest.mine.time_for(1.0).max(contest.rival.time_for(1.0)));

    let crossing = grid.first(fastest, slowest, &|time| {
        let mine = contest.declaration(time);
        mine.mine * endless.rival + endless.late_win >= mine.late_win
    });
    let nearest = (0..REACH).fold(crossing, |time, _| grid.previous(time)).max(fastest);
    let mut best = rate(nearest);
    for other in (1..=2 * REACH).map(|steps| rate(grid.after(nearest, steps))) {
        if other.guarantee > best.guarantee {
            best = other;
        }
    }

    watch.report(1)?;
    let is_as_good = |time| rate(time).guarantee >= best.guarantee - TOLERANCE;
    let from = grid.first(fastest, best.time, &is_as_good);
    watch.report(1)?;
    let beyond = grid.next(slowest.max(best.time));
    let roomiest = if is_as_good(beyond) {
        from.max(grid.round_up(contest.mine.time_for(SURE)))
    } else {
        let to = grid.previous(grid.first(best.time, beyond, &|time| !is_as_good(time)));
        // The first multiple at which `time / from` has caught up with `to / time`.
        grid.first(from, to, &|time| time.0 as f64 * grid.next(time).0 as f64 >= from.0 as f64 * to.0 as f64)
    };
    Ok(if is_as_good(roomiest) { rate(roomiest) } else { best })
}
