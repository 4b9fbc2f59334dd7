//! The best mix of a few bands.
//!
//! A mix of a few single times does badly, since the rival can undercut each. So I choose a band
//! and declare evenly within it, and the rival chooses the first time of a band, or the slowest time
//! of all. That is a small matrix game. A band's row has my mean chance over the band, and the rival's
//! chances at its first time. There the rival matches one of my `n` times and undercuts the rest:
//!
//! ```text
//! diagonal = A + (race chance − A) / (n · m)
//! ```
//!
//! `m` is the number of times in the band before. If that is 1, the diagonal is exact. If not, the
//! column must also stand for the time just before, which undercuts all `n`, so the match counts less.

use super::contest::{Contest, Knots, NextRun};
use super::cuts::Cutter;
use super::grid::Grid;
use super::mix::Band;
use super::safest::{self, Safest};
use super::simplex::Tableau;
use crate::armageddon::{Declaration, Game};
use crate::{Error, Watch};

/// Bands that are less likely than this are left out.
const LEAST_PROBABILITY: f64 = 1e-3;

/// The memory of a game of bands. The rival has up to `SIZE` choices, and I have one fewer.
#[derive(Clone, Debug)]
pub(super) struct Workspace<const SIZE: usize> {
    pub bands: [Band; SIZE],
    /// Each band's first time, with my mean chance over the band, and then the slowest time of all.
    choices: [Declaration; SIZE],
    flaws: [f64; SIZE],
    tableau: Tableau<SIZE>,
}

impl<const SIZE: usize> Workspace<SIZE> {
    pub(super) const EMPTY: Self = Self {
        bands: [Band::EMPTY; SIZE],
        choices: [Declaration::EMPTY; SIZE],
        flaws: [0.0; SIZE],
        tableau: Tableau::EMPTY,
    };

    /// Returns the safest time, and how many of the `bands` the best mix takes.
    pub(super) fn solve(
        &mut self,
        mine: &NextRun,
        rival: &NextRun,
        grid: Grid,
        watch: &dyn Watch,
    ) -> Result<(Safest, usize), Error> {
        let (safest, count) = self.lay_out(mine, rival, grid, watch)?;
        self.fill_tableau(count, safest.race_chance, grid, watch)?;
        self.tableau.solve(count, watch)?;

        let total: f64 = (0..count).map(|index| self.tableau.weight(index)).sum();
        let mut kept = 0_usize;
        for index in 0..count {
            let probability = self.tableau.weight(index) / total;
            if probability >= LEAST_PROBABILITY {
                let band = *self.bands.get(index).ok_or(Error::Internal)?;
                *self.bands.get_mut(kept).ok_or(Error::Internal)? = Band {
                    probability,
                    ..band
                };
                kept = kept.saturating_add(1);
            }
        }
        let bands = self.bands.get_mut(..kept).ok_or(Error::Internal)?;
        let total: f64 = bands.iter().map(|band| band.probability).sum();
        for band in bands {
            band.probability /= total;
        }
        Ok((safest, kept))
    }

    /// Returns the safest time, and the number of bands.
    #[inline(never)] // The knots leave the stack when it returns.
    fn lay_out(
        &mut self,
        mine: &NextRun,
        rival: &NextRun,
        grid: Grid,
        watch: &dyn Watch,
    ) -> Result<(Safest, usize), Error> {
        let (_, bands) = self.bands.split_last_mut().ok_or(Error::ShortBuffer)?;
        let mut knots = Knots::EMPTY;
        let contest = Contest::new(mine, rival, &mut knots);
        let safest = safest::find(&contest, grid, watch)?;
        let cutter = Cutter {
            contest: &contest,
            grid,
            safest: contest.declaration(safest.time),
        };
        let count = cutter.cut(bands, &mut self.flaws, watch)?;

        let mut choices = self.choices.iter_mut();
        for (band, choice) in bands.iter().take(count).zip(&mut choices) {
            watch.report(1)?;
            *choice = Declaration {
                mine: cutter.mean_chance(band),
                ..contest.declaration(band.first)
            };
        }
        *choices.next().ok_or(Error::Internal)? = contest.endless;
        Ok((safest, count))
    }

    fn fill_tableau(
        &mut self,
        count: usize,
        race_chance: f64,
        grid: Grid,
        watch: &dyn Watch,
    ) -> Result<(), Error> {
        let choices = self.choices.get(..=count).ok_or(Error::Internal)?;
        let mut len_before = 1.0;
        for (index, (band, mine)) in (0..count).zip(self.bands.iter().zip(choices)) {
            watch.report(1)?;
            let len = band.len(grid) as f64;
            let diagonal = mine.late_win + (race_chance - mine.late_win) / (len * len_before);
            let game = Game::new(choices, diagonal);
            self.tableau.set_wins(
                index,
                choices.iter().map(|rival| game.win_chance(mine, rival)),
            );
            len_before = len;
        }
        Ok(())
    }
}
