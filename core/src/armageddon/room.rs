//! The choice among declarations that are equally good.
//!
//! A game lists only the times at which a chance changes, so its best row is the very edge of what
//! is safe: the runner's slowest time, say, when the rival's fastest is minutes later. Here every
//! multiple of the step counts. Those within a tolerance of the best form plateaus, and the choice
//! is the geometric middle of the widest, since forecasts err by a share of the time.

use core::iter::Peekable;
use core::{iter, slice};

use super::{Choice, Declaration, Game, Time};
use crate::Error;

/// On a plateau without end, the choice is the first time that this share of my finishes meet.
pub(super) const SURE: f64 = 0.99;
/// A time that I meet less often than this is a long shot.
pub(super) const LONG_SHOT: f64 = 0.05;
/// A time that I meet this often is within reach.
pub(super) const WITHIN_REACH: f64 = 0.25;
/// A time within reach takes a long shot's place if its guarantee is at most this much lower.
pub(super) const PRICE_OF_REACH: f64 = 0.01;

/// Neighbouring multiples of a game's step, which all have the same chances.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Stretch {
    /// The fastest of them, and what each is worth.
    pub first: Choice,
    /// The slowest of them. The last stretch has no end, and holds the largest time that there is.
    pub last: Time,
}

const ENDLESS: Time = Time(u64::MAX);

impl<'a> Game<'a> {
    /// No forecast can tell win chances this close apart.
    pub const FORECAST_TIE: f64 = 0.0005;

    /// What every multiple of `step` guarantees, from the fastest declaration on. `step` is the
    /// game's own.
    pub fn guarantees_by_step(
        &self,
        step: Time,
    ) -> impl Iterator<Item = Stretch> + Clone + use<'a> {
        let (game, slowest) = (*self, self.declarations().next_back());
        // The worst rival undercuts by one step, matches, or declares the slowest time.
        stretches(self.declarations(), step, move |mine, undercut| {
            let rivals = [undercut, Some(mine), slowest.as_ref()]
                .into_iter()
                .flatten();
            rivals
                .map(|rival| game.win_chance(mine, rival))
                .fold(1.0, f64::min)
        })
    }

    /// Of the multiples of `step` that guarantee at most `tolerance` less than the
    /// [`safest`](Self::safest), the one with the most room for error. `step` is the game's own.
    pub fn safest_with_room(&self, step: Time, tolerance: f64) -> Choice {
        roomiest(self.guarantees_by_step(step), step, tolerance).unwrap_or(self.safest())
    }

    /// The safest time for runners who are forecast. It is never one that I meet under 5% of the
    /// time, if one that I meet 25% of the time guarantees within a point of it.
    pub fn safest_within_reach(&self, step: Time) -> Choice {
        let safest = self.safest_with_room(step, Self::FORECAST_TIE);
        let reachable = self
            .guarantees_by_step(step)
            .filter(|stretch| stretch.first.declaration.mine >= WITHIN_REACH);
        let is_near =
            |stretch: Stretch| stretch.first.win_chance >= safest.win_chance - PRICE_OF_REACH;
        if safest.declaration.mine >= LONG_SHOT || !reachable.clone().any(is_near) {
            return safest;
        }
        roomiest(reachable, step, Self::FORECAST_TIE).unwrap_or(safest)
    }

    /// The same as [`safest_with_room`](Self::safest_with_room), for the best reply to a rival known to declare `rival`, a multiple of `step`.
    pub fn best_reply_with_room(&self, rival: &Declaration, step: Time, tolerance: f64) -> Choice {
        self.best_reply_to_any(slice::from_ref(rival), step, tolerance)
            .unwrap_or(self.best_reply(rival))
    }

    /// The same for a rival who declares one of `rivals`, each as likely. They are multiples of `step`,
    /// must run from fastest to slowest, and may repeat. With none, the error is [`Error::NoFinish`].
    pub fn best_reply_to_any(
        &self,
        rivals: &[Declaration],
        step: Time,
        tolerance: f64,
    ) -> Result<Choice, Error> {
        if !rivals.iter().map(Declaration::time).is_sorted() {
            return Err(Error::Unsorted);
        }
        if rivals.is_empty() {
            return Err(Error::NoFinish);
        }
        let rows = merged(self.declarations(), rivals.iter().copied());
        let stretches = stretches(rows, step, |mine, _| {
            self.win_chance_against_any(mine, rivals)
        });
        roomiest(stretches, step, tolerance).ok_or(Error::Internal)
    }

    /// My chance when I declare `mine`, and the rival one of `rivals`, each as likely.
    pub fn win_chance_against_any(&self, mine: &Declaration, rivals: &[Declaration]) -> f64 {
        let wins = rivals.iter().map(|rival| self.win_chance(mine, rival));
        wins.sum::<f64>() / rivals.len().max(1) as f64
    }
}

/// Two ascending lists as one, which has each time once.
fn merged(
    one: impl Iterator<Item = Declaration> + Clone,
    other: impl Iterator<Item = Declaration> + Clone,
) -> impl Iterator<Item = Declaration> + Clone {
    let (mut one, mut other) = (one.peekable(), other.peekable());
    iter::from_fn(move || {
        let next = *one
            .peek()
            .into_iter()
            .chain(other.peek())
            .min_by_key(|row| row.time)?;
        pass(&mut one, next.time);
        pass(&mut other, next.time);
        Some(next)
    })
}

/// Moves past the rows at `time`. It does without `next_if`, whose assertion survives at `opt-level = "z"`.
fn pass(rows: &mut Peekable<impl Iterator<Item = Declaration>>, time: Time) {
    while rows.peek().is_some_and(|row| row.time == time) {
        rows.next();
    }
}

/// Each row, and then the multiples between it and the next. `value` also gets the row before.
fn stretches(
    rows: impl Iterator<Item = Declaration> + Clone,
    step: Time,
    value: impl Fn(&Declaration, Option<&Declaration>) -> f64 + Copy,
) -> impl Iterator<Item = Stretch> + Clone {
    let ends = rows
        .clone()
        .skip(1)
        .map(move |next| Time(next.time.0.saturating_sub(step.0)));
    let mut previous = None;
    rows.zip(ends.chain([ENDLESS])).flat_map(move |(row, end)| {
        let stretch = |declaration: Declaration, before: Option<Declaration>, last: Time| Stretch {
            first: Choice {
                declaration,
                win_chance: value(&declaration, before.as_ref()),
            },
            last,
        };
        let after = Declaration {
            time: Time(row.time.0.saturating_add(step.0)),
            ..row
        };
        let between = (after.time <= end).then(|| stretch(after, Some(row), end));
        Some(stretch(row, previous.replace(row), row.time))
            .into_iter()
            .chain(between)
    })
}

fn roomiest(
    stretches: impl Iterator<Item = Stretch> + Clone,
    step: Time,
    tolerance: f64,
) -> Option<Choice> {
    let best = stretches
        .clone()
        .map(|stretch| stretch.first.win_chance)
        .fold(0.0, f64::max);
    let (from, to) = widest_plateau(stretches.clone(), best - tolerance)?;
    let mut plateau = stretches.filter(move |stretch| stretch.last >= from);
    if to == ENDLESS {
        let finish_chance = plateau.clone().last()?.first.declaration.mine;
        return plateau
            .map(|stretch| stretch.first)
            .find(|choice| choice.declaration.mine >= SURE * finish_chance);
    }
    let middle = libm::sqrt(from.0 as f64 * to.0 as f64) as u64;
    let steps_in = middle
        .saturating_sub(from.0)
        .saturating_add(step.0 / 2)
        .checked_div(step.0)?;
    let time = Time(from.0.saturating_add(steps_in.saturating_mul(step.0))).min(to);
    let Choice {
        declaration,
        win_chance,
    } = plateau.find(|stretch| stretch.last >= time)?.first;
    Some(Choice {
        declaration: Declaration {
            time,
            ..declaration
        },
        win_chance,
    })
}

/// The ends of the unbroken run, worth `least` or more, whose ends have the largest ratio. Of
/// equals it takes the slowest, which is met most often.
fn widest_plateau(stretches: impl Iterator<Item = Stretch>, least: f64) -> Option<(Time, Time)> {
    let width = |(from, to): (Time, Time)| to.0 as f64 / from.0.max(1) as f64;
    let mut widest = None;
    let mut start = None;
    for Stretch { first, last } in stretches {
        if first.win_chance < least {
            start = None;
            continue;
        }
        let plateau = (*start.get_or_insert(first.declaration.time), last);
        if widest.is_none_or(|widest| width(plateau) >= width(widest)) {
            widest = Some(plateau);
        }
    }
    widest
}
