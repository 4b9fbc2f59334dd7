//! A lower bound on what a mix of bands guarantees, with no buffer.
//!
//! Whatever both declare, a slower run of mine never helps me, and nor does a faster one of the
//! rival's. So cut each runner's finishes into [`CELLS`] equally likely cells, and let me always run
//! the slowest time of my cell, and the rival the fastest. In that game the rival need only consider
//! the cells' times, rounded up, and a sweep over them gives the worst case exactly.
//!
//! The sweep counts pairs of cells, one of each runner's, so it needs few soft floats. Say that `i`
//! of my cells and `j` of the rival's lie within a time, and that mine is the faster in `e` of those
//! pairs. Against the rival's `t`, my declaration `s` wins this many pairs more than a straight race:
//!
//! ```text
//! i(s)·j(t) − e(t)   if s < t            i(s)·j(s) − e(s) − i(s)·j(t)   if s > t
//! ```

use core::iter::{from_fn, once};

use super::cells::{CELLS, Cells, End};
use super::contest::{NextRun, race_chance};
use super::grid::Grid;
use super::mix::Band;
use crate::armageddon::Time;
use crate::{Error, Watch};

/// The whole mix, in the units in which the sweep weighs it. Times `2·CELLS²`, it fits 52 bits.
const WHOLE_MIX: f64 = (1_u64 << 32) as f64;
/// With the 32 bits of a weight, this many fit one product of integers.
const WIDTH_BITS: u32 = 31;
/// Slower than every declaration, with room to be rounded up.
const ENDLESS: Time = Time(u64::MAX / 2);
/// Covers the rounding of the weights and of the last sums.
const MARGIN: f64 = 1e-7;

#[inline(never)]
pub(super) fn guarantee(
    mine: &NextRun,
    rival: &NextRun,
    bands: &[Band],
    grid: Grid,
    watch: &dyn Watch,
) -> Result<f64, Error> {
    // The sweep needs the mix's whole sum of `i` from its start, and its other sums only at its end.
    let all_met = all_met(mine, bands, grid, watch)?;
    let (mut passed, mut last) = (MixSums::default(), Counts::default());
    let mut worst = i64::MAX;
    for stride in strides(mine, rival, bands, grid) {
        watch.report(1)?;
        passed.add(&stride.from, stride.between);
        let earlier = passed;
        passed.add(&stride.to, stride.at_end);
        last = stride.to;

        let later_met = all_met - passed.met;
        let both_meet = i64::from(2 * last.rival) * (earlier.met - later_met);
        worst =
            worst.min(both_meet - earlier.weight * i64::from(last.half_wins) - passed.half_losses);
    }
    let worst = worst.saturating_add(passed.half_losses);
    let half_pair = mine.finish_chance * rival.finish_chance / f64::from(2 * CELLS * CELLS);
    let race_chance = race_chance(mine, rival, half_pair * f64::from(last.half_wins));
    Ok((race_chance + half_pair * worst as f64 / WHOLE_MIX - MARGIN).max(0.0))
}

/// The sum of `i` over the whole mix. Each of my cells lies within the declarations from its own time on.
#[inline(never)] // Its cells leave the stack when it returns.
fn all_met(mine: &NextRun, bands: &[Band], grid: Grid, watch: &dyn Watch) -> Result<i64, Error> {
    let mut cells = Cells::new(&mine.outlook, End::Slowest);
    let mut mix = Declared::new(bands, grid, 0);
    let (mut passed, mut missed) = (0, 0);
    while let Some(time) = cells.next() {
        watch.report(1)?;
        let multiple = grid.round_up(time);
        let count = cells.pass(multiple);
        missed += i64::from(count - passed) * mix.under(multiple);
        passed = count;
    }
    Ok(i64::from(CELLS) * mix.under(ENDLESS) - missed)
}

/// `i`, `j` and `2·e`. A tie is half a win, so pairs are counted in halves.
#[derive(Clone, Copy, Default)]
struct Counts {
    mine: u32,
    rival: u32,
    half_wins: u32,
}

/// Sums over some of my declarations, each with its weight in the mix.
#[derive(Clone, Copy, Default)]
struct MixSums {
    weight: i64,
    /// The sum of `i`.
    met: i64,
    /// The sum of `2·(i·j − e)`.
    half_losses: i64,
}

impl MixSums {
    fn add(&mut self, counts: &Counts, weight: i64) {
        self.weight += weight;
        self.met += weight * i64::from(counts.mine);
        self.half_losses += weight * i64::from(2 * counts.mine * counts.rival - counts.half_wins);
    }
}

/// From one multiple at which a count changes to the next.
struct Stride {
    from: Counts,
    to: Counts,
    /// The weight of my declarations between the two, which have the counts of `from`.
    between: i64,
    /// The weight of my declaring `to`.
    at_end: i64,
}

fn strides(
    mine: &NextRun,
    rival: &NextRun,
    bands: &[Band],
    grid: Grid,
) -> impl Iterator<Item = Stride> {
    let mut mine = Cells::new(&mine.outlook, End::Slowest);
    let mut rival = Cells::new(&rival.outlook, End::Fastest);
    let mut mix = Declared::new(bands, grid, 0);
    let mut counts = Counts::default();
    let (mut declared, mut endless) = (0, once(ENDLESS));
    from_fn(move || {
        let from = counts;
        let next_time =
            |mine: &Cells, rival: &Cells| mine.next().into_iter().chain(rival.next()).min();
        let end = grid.round_up(next_time(&mine, &rival).or_else(|| endless.next())?);
        while let Some(time) = next_time(&mine, &rival).filter(|&time| time <= end) {
            let (mine, rival) = (mine.pass(time), rival.pass(time));
            let half_wins = counts.half_wins + (counts.mine + mine) * (rival - counts.rival);
            counts = Counts {
                mine,
                rival,
                half_wins,
            };
        }
        let (before, with_end) = (mix.under(end), mix.under(grid.next(end)));
        let between = before - core::mem::replace(&mut declared, with_end);
        Some(Stride {
            from,
            to: counts,
            between,
            at_end: with_end - before,
        })
    })
}

/// A position in the mix.
struct Declared<'a> {
    /// The bands that are not yet passed.
    bands: &'a [Band],
    grid: Grid,
    /// The weight of the others.
    passed: i64,
    /// Times within the first band lose this many bits, so that they keep at most `WIDTH_BITS`.
    shift: u32,
    /// That band's weight for each unit of such a time, with `WIDTH_BITS` after the point.
    density: u64,
}

impl<'a> Declared<'a> {
    fn new(bands: &'a [Band], grid: Grid, passed: i64) -> Self {
        let band = bands.first().unwrap_or(&Band::EMPTY);
        let width = grid.next(band.last).0.saturating_sub(band.first.0);
        let shift = (u64::BITS - width.leading_zeros()).saturating_sub(WIDTH_BITS);
        let whole_band = WHOLE_MIX * band.probability * f64::from(1_u32 << WIDTH_BITS);
        let density = (whole_band / (width >> shift) as f64) as u64;
        Self {
            bands,
            grid,
            passed,
            shift,
            density,
        }
    }

    /// The weight of my declarations under `time`, a multiple that is no less than the last one.
    fn under(&mut self, time: Time) -> i64 {
        while let [band, later @ ..] = self.bands
            && band.first < time
        {
            if time <= band.last {
                let inside = (time.0 - band.first.0) >> self.shift;
                return self.passed + ((self.density * inside) >> WIDTH_BITS) as i64;
            }
            *self = Self::new(
                later,
                self.grid,
                self.passed + (WHOLE_MIX * band.probability) as i64,
            );
        }
        self.passed
    }
}
