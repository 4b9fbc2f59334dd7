//! The best mix of a few bands.
//!
//! A mix of a few single times does badly, since the rival can undercut each. So I choose a band
//! and declare evenly within it, and the rival chooses the first time of a band, or the slowest time
//! of all. That is a [`Game`] again. A band's row has my mean chance over the band, and the rival's
//! chances at its first time. There the rival matches one of my `n` times and undercuts the rest:
//!
//! ```text
//! diagonal = A + (race chance − A) / n
//! ```

use super::contest::{Contest, Prospect};
use super::grid::Grid;
use super::mix::Band;
use super::safest::{self, Safest};
use crate::armageddon::{Declaration, Game, Time, solve_len};
use crate::{Error, Watch};

/// The gap at which the game of bands counts as solved. The bands themselves lose more.
const GAP: f64 = 2e-4;
/// Bands that are less likely than this are left out.
const LEAST_PROBABILITY: f64 = 1e-3;
/// What a mix must gain on the safest time to be worth its while.
const LEAST_GAIN: f64 = 1e-3;
/// At how many evenly spread times my chance is taken for a band's mean.
const SAMPLES: u32 = 4;

/// The memory of a game of bands, whose last row holds the rival's slowest time in place of a band.
#[derive(Clone, Debug)]
pub(super) struct Workspace<const ROWS: usize> {
    bands: [Band; ROWS],
    rows: [Declaration; ROWS],
    diagonal: [f64; ROWS],
    scratch: [[f64; solve_len(1)]; ROWS],
}

impl<const ROWS: usize> Workspace<ROWS> {
    pub(super) const EMPTY: Self = Self {
        bands: [Band::EMPTY; ROWS],
        rows: [Declaration::EMPTY; ROWS],
        diagonal: [0.0; ROWS],
        scratch: [[0.0; solve_len(1)]; ROWS],
    };

    pub(super) fn solve(
        &mut self,
        mine: &Prospect,
        rival: &Prospect,
        grid: Grid,
        watch: &dyn Watch,
    ) -> Result<&[Band], Error> {
        let Self { bands, rows, diagonal, scratch } = self;
        let (safest, count) = lay_out(mine, rival, grid, Table { bands, rows, diagonal }, watch)?;
        let (rows, diagonal) = rows.get(..count).zip(diagonal.get(..count)).ok_or(Error::ShortBuffer)?;
        let game = Game::with_diagonal(rows, diagonal);
        let (win_chance, probabilities) = game.solve_roughly(GAP, scratch.as_flattened_mut(), watch)?;

        let bands = bands.get_mut(..count).ok_or(Error::Internal)?;
        if win_chance < safest.guarantee + LEAST_GAIN {
            let only = bands.first_mut().ok_or(Error::Internal)?;
            *only = Band { first: safest.time, last: safest.time, probability: 1.0 };
            return Ok(core::slice::from_ref(only));
        }
        let mut kept = 0;
        for (index, probability) in probabilities.enumerate().take(count.saturating_sub(1)) {
            if probability >= LEAST_PROBABILITY {
                let band = *bands.get(index).ok_or(Error::Internal)?;
                *bands.get_mut(kept).ok_or(Error::Internal)? = Band { probability, ..band };
                kept = kept.saturating_add(1);
            }
        }
        let bands = bands.get_mut(..kept).ok_or(Error::Internal)?;
        let total: f64 = bands.iter().map(|band| band.probability).sum();
        bands.iter_mut().for_each(|band| band.probability /= total);
        Ok(bands)
    }
}

struct Table<'a> {
    bands: &'a mut [Band],
    rows: &'a mut [Declaration],
    diagonal: &'a mut [f64],
}

/// Cuts my times into bands, over each of which `F + G` rises about as much. Returns the safest
/// time, and the number of rows.
#[inline(never)] // The knots leave the stack before the solver needs it.
fn lay_out(
    mine: &Prospect,
    rival: &Prospect,
    grid: Grid,
    table: Table,
    watch: &dyn Watch,
) -> Result<(Safest, usize), Error> {
    let mut knots = Contest::NO_KNOTS;
    let contest = Contest::new(mine, rival, &mut knots, watch)?;
    let safest = safest::find(&contest, grid, watch)?;
    let progress = |time: Time| {
        let row = contest.declaration(time);
        row.mine + row.rival
    };
    let mut first = grid.round_up(mine.time_for(0.0));
    let end = grid.next(grid.round_up(mine.time_for(1.0)));
    let whole = progress(end);
    let count = table.rows.len();
    for (index, ((band, row), diagonal)) in
        table.bands.iter_mut().zip(table.rows).zip(table.diagonal).enumerate()
    {
        watch.report(1)?;
        let bands_left = count.saturating_sub(index).saturating_sub(1);
        if first >= end || bands_left == 0 {
            // With no chance of my own, I never choose this row.
            *row = Declaration { mine: 0.0, ..contest.endless() };
            *diagonal = row.late_win;
            return Ok((safest, index.saturating_add(1)));
        }
        let passed = progress(grid.previous(first));
        let aim = passed + (whole - passed) / bands_left as f64;
        let next = if bands_left == 1 {
            end
        } else {
            grid.first(grid.next(first), end, &|time| progress(time) > aim)
        };
        *band = Band { first, last: grid.previous(next), probability: 0.0 };
        *row = Declaration { mine: mean_chance(&contest, band, grid), ..contest.declaration(first) };
        *diagonal = row.late_win + (contest.race_chance - row.late_win) / band.len(grid) as f64;
        first = next;
    }
    Err(Error::ShortBuffer)
}

fn mean_chance(contest: &Contest, band: &Band, grid: Grid) -> f64 {
    let spacing = band.len(grid) as f64 / f64::from(SAMPLES);
    let times =
        (0..SAMPLES).map(|sample| grid.after(band.first, ((f64::from(sample) + 0.5) * spacing) as u64));
    times.map(|time| contest.declaration(time).mine).sum::<f64>() / f64::from(SAMPLES)
}
