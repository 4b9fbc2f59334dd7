//! Lower bounds on what a single time and a mix of bands guarantee, with no buffer.
//!
//! Whatever both declare, a slower run of mine never helps me, and nor does a faster one of the
//! rival's. So cut each runner's finishes into [`CELLS`] equally likely cells, and let me always run
//! the slowest time of my cell, and the rival the fastest. In that game the rival need only consider
//! the cells' times, rounded up, and two sweeps over them give the worst case exactly.

use core::iter::{from_fn, once};

use super::contest::{Knot, Prospect, race_chance};
use super::grid::Grid;
use super::mix::Band;
use crate::armageddon::game::Tally;
use crate::armageddon::{Declaration, Game, Time};
use crate::{Error, Watch};

/// The bound loses about 1/`CELLS`. It holds for the forecasts themselves, and for evenly
/// spaced quantiles whose number is a multiple of this, such as 10,000.
const CELLS: u32 = 500;
const CELL: f64 = 1.0 / CELLS as f64;
/// Covers the rounding of the sums.
const MARGIN: f64 = 1e-9;

pub(super) struct Guarantees {
    pub single: f64,
    pub mix: f64,
}

#[inline(never)]
pub(super) fn guarantees(
    mine: &Prospect,
    rival: &Prospect,
    single: Time,
    bands: &[Band],
    grid: Grid,
    watch: &dyn Watch,
) -> Result<Guarantees, Error> {
    // The race chance adds the same to every win chance, so it counts as 0 until it is known.
    let as_rival_sees = |knot: &Knot| -> Declaration { knot.declaration(0.0).mirrored() };
    let mut tally = Tally::default();
    // The worst rivals of the single time: one undercuts it, one matches it, and one is sure.
    let mut rivals = [grid.previous(single), single, Time(u64::MAX)].map(|time| Knot { time, ..Knot::START });
    for stride in strides(mine, rival, bands, grid) {
        watch.report(1)?;
        tally.add(&as_rival_sees(&stride.from), stride.between);
        tally.add(&as_rival_sees(&stride.to), stride.at_end);
        for rival in rivals.iter_mut().filter(|rival| stride.to.time <= rival.time) {
            *rival = Knot { time: rival.time, ..stride.to };
        }
    }
    let mut worst_loss = 0.0_f64;
    for stride in strides(mine, rival, bands, grid) {
        watch.report(1)?;
        tally.pass(&as_rival_sees(&stride.from), 1.0, stride.between);
        worst_loss = worst_loss.max(tally.pass(&as_rival_sees(&stride.to), 1.0, stride.at_end));
    }

    let [.., sure] = &rivals;
    let race_chance = race_chance(mine, rival, sure.early_win);
    let rivals @ [_, single, _] = rivals.map(|rival| rival.declaration(race_chance));
    let single = Game::new(&rivals, race_chance).guarantee(&single);
    let mix = if bands.is_empty() { 0.0 } else { race_chance + 1.0 - worst_loss };
    let [single, mix] = [single, mix].map(|bound| (bound - MARGIN).max(0.0));
    Ok(Guarantees { single, mix })
}

/// From one multiple at which a chance changes to the next.
struct Stride {
    from: Knot,
    to: Knot,
    /// The chance that I declare a time between the two, which has the chances of `from`.
    between: f64,
    /// The chance that I declare `to`.
    at_end: f64,
}

fn strides(mine: &Prospect, rival: &Prospect, bands: &[Band], grid: Grid) -> impl Iterator<Item = Stride> {
    let (mut mine, mut rival) = (Cells::new(mine, 1), Cells::new(rival, 0));
    let (mut mix, mut knot) = (Declared { bands, grid, passed: 0.0 }, Knot::START);
    let (mut declared, mut endless) = (0.0, once(Time(u64::MAX / 2)));
    from_fn(move || {
        let from = knot;
        let next_time = |mine: &Cells, rival: &Cells| mine.next.into_iter().chain(rival.next).min();
        let end = grid.round_up(next_time(&mine, &rival).or_else(|| endless.next())?);
        while let Some(time) = next_time(&mine, &rival).filter(|&time| time <= end) {
            knot = knot.on_to(time, mine.pass(time), rival.pass(time));
        }
        let (before, with_end) = (mix.under(end), mix.under(grid.next(end)));
        let between = before - core::mem::replace(&mut declared, with_end);
        Some(Stride { from, to: knot, between, at_end: with_end - before })
    })
}

/// A position in one runner's cells.
struct Cells<'a> {
    prospect: &'a Prospect,
    /// Which end of a cell stands for it: 0 for the fastest, or 1.
    end: u32,
    passed: u32,
    chance: f64,
    next: Option<Time>,
}

impl<'a> Cells<'a> {
    fn new(prospect: &'a Prospect, end: u32) -> Self {
        Self { prospect, end, passed: 0, chance: 0.0, next: Some(prospect.time_for(f64::from(end) * CELL)) }
    }

    /// Moves past the cells up to `time`, and returns the chance of finishing within it.
    fn pass(&mut self, time: Time) -> f64 {
        while self.next.is_some_and(|next| next <= time) {
            self.passed = self.passed.saturating_add(1);
            self.chance += CELL * self.prospect.finish_chance;
            let share = f64::from(self.passed.saturating_add(self.end)) * CELL;
            self.next = (self.passed < CELLS).then(|| self.prospect.time_for(share));
        }
        self.chance
    }
}

/// A position in the mix.
struct Declared<'a> {
    bands: &'a [Band],
    grid: Grid,
    passed: f64,
}

impl Declared<'_> {
    /// The chance of declaring less than `time`, a multiple that is no less than the last one.
    fn under(&mut self, time: Time) -> f64 {
        while let [band, later @ ..] = self.bands
            && band.first < time
        {
            if time <= band.last {
                let part = |end: Time| end.0.saturating_sub(band.first.0) as f64;
                return self.passed + band.probability * part(time) / part(self.grid.next(band.last));
            }
            (self.bands, self.passed) = (later, self.passed + band.probability);
        }
        self.passed
    }
}
