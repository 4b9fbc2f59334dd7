//! The best mix of a few bands.
//!
//! A mix of a few single times does badly, since the rival can undercut each. So I choose a band
//! and declare evenly within it, and the rival chooses the first time of a band, or the slowest time
//! of all. That is a [`Game`] again. A band's row has my mean chance over the band, and the rival's
//! chances at its first time. There the rival matches one of my `n` times and undercuts the rest:
//!
//! ```text
//! diagonal = A + (race chance − A) / (n · m)
//! ```
//!
//! `m` is the number of times in the band before. If that is 1, the diagonal is exact. If not, the
//! column must also stand for the time just before, which undercuts all `n`, so the match counts less.

use super::contest::{Contest, Prospect};
use super::cuts::Cutter;
use super::grid::Grid;
use super::mix::Band;
use super::safest;
use crate::armageddon::{Declaration, Game, Time, solve_len};
use crate::{Error, Watch};

/// The gap at which the game of bands counts as solved. The bands themselves lose more.
const GAP: f64 = 2e-4;
/// Bands that are less likely than this are left out.
const LEAST_PROBABILITY: f64 = 1e-3;

/// The memory of a game of bands, whose last row holds the rival's slowest time in place of a band.
#[derive(Clone, Debug)]
pub(super) struct Workspace<const ROWS: usize> {
    pub bands: [Band; ROWS],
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

    /// Returns the safest time, and how many of the `bands` the best mix takes.
    pub(super) fn solve(
        &mut self,
        mine: &Prospect,
        rival: &Prospect,
        grid: Grid,
        watch: &dyn Watch,
    ) -> Result<(Time, usize), Error> {
        let (safest, count) = self.lay_out(mine, rival, grid, watch)?;
        let Self { bands, rows, diagonal, scratch } = self;
        let (rows, diagonal) = rows.get(..count).zip(diagonal.get(..count)).ok_or(Error::Internal)?;
        let game = Game::with_diagonal(rows, diagonal);
        let probabilities = game.solve_roughly(GAP, scratch.as_flattened_mut(), watch)?;

        let mut kept = 0_usize;
        for (index, probability) in (0..count.saturating_sub(1)).zip(probabilities) {
            if probability >= LEAST_PROBABILITY {
                let band = *bands.get(index).ok_or(Error::Internal)?;
                *bands.get_mut(kept).ok_or(Error::Internal)? = Band { probability, ..band };
                kept = kept.saturating_add(1);
            }
        }
        let bands = bands.get_mut(..kept).ok_or(Error::Internal)?;
        let total: f64 = bands.iter().map(|band| band.probability).sum();
        bands.iter_mut().for_each(|band| band.probability /= total);
        Ok((safest, kept))
    }

    /// Returns the safest time, and the number of rows.
    #[inline(never)] // The knots leave the stack before the solver needs it.
    fn lay_out(
        &mut self,
        mine: &Prospect,
        rival: &Prospect,
        grid: Grid,
        watch: &dyn Watch,
    ) -> Result<(Time, usize), Error> {
        let (_, bands) = self.bands.split_last_mut().ok_or(Error::ShortBuffer)?;
        let mut knots = Contest::NO_KNOTS;
        let contest = Contest::new(mine, rival, &mut knots, watch)?;
        let safest = safest::find(&contest, grid, watch)?.time;
        let cutter = Cutter { contest: &contest, grid, safest: contest.declaration(safest) };
        let count = cutter.cut(bands, &mut self.diagonal, watch)?;

        let mut len_before = 1.0;
        let mut slots = self.rows.iter_mut().zip(&mut self.diagonal);
        for (band, (row, diagonal)) in bands.iter().take(count).zip(&mut slots) {
            watch.report(1)?;
            *row = Declaration { mine: cutter.mean_chance(band), ..contest.declaration(band.first) };
            let len = band.len(grid) as f64;
            *diagonal = row.late_win + (contest.race_chance - row.late_win) / (len * len_before);
            len_before = len;
        }
        // With no chance of my own in it, I never choose the last row.
        let (row, diagonal) = slots.next().ok_or(Error::Internal)?;
        *row = Declaration { mine: 0.0, ..contest.endless() };
        *diagonal = row.late_win;
        Ok((safest, count.saturating_add(1)))
    }
}
