//! Where to cut my times into bands.
//!
//! The game of bands only guards against a rival at a band's first time. Further in, the rival gains
//! where `G` bends away from a straight line, since my declarations are spread evenly. A wide band
//! also costs its probability times what `F` and `G` rise over it, and in an optimal mix that
//! probability goes with `ΔG / G`. So the band with the largest
//!
//! ```text
//! flaw = stake · (bend of G + RIVAL_RISE · ΔG² / G + MY_RISE · ΔF² / F)
//! ```
//!
//! is halved, by `F + G`, until there are enough. The weights only decide how close to optimal the
//! mix is, which core/tests/advisor.rs measures. Its guarantee is true whatever they are.

use core::mem::replace;

use super::contest::Contest;
use super::grid::Grid;
use super::mix::Band;
use crate::armageddon::{Declaration, Time};
use crate::{Error, Watch};

const RIVAL_RISE: f64 = 0.2;
const MY_RISE: f64 = 0.05;
/// A bend under the line costs this share of one over it.
const SAG: f64 = 0.3;
/// Added to a chance before dividing by it.
const SMALL_CHANCE: f64 = 0.01;
/// A band is sampled in the middles of this many equal parts.
const SAMPLES: u32 = 4;

pub(super) struct Cutter<'a> {
    pub contest: &'a Contest<'a>,
    pub grid: Grid,
    pub safest: Declaration,
}

impl Cutter<'_> {
    /// Fills `bands`, fastest first, and returns how many it took. `flaws` is as long, to work in.
    pub(super) fn cut(
        &self,
        bands: &mut [Band],
        flaws: &mut [f64],
        watch: &dyn Watch,
    ) -> Result<usize, Error> {
        let [first, last] =
            [0.0, 1.0].map(|share| self.grid.round_up(self.contest.mine.time_for(share)));
        let Some((band, flaw)) = bands.first_mut().zip(flaws.first_mut()) else {
            return Ok(0);
        };
        (*band, *flaw) = self.rated(first, last);
        for count in 1..bands.len() {
            watch.report(1)?;
            let worst = flaws.iter().take(count).copied().fold(0.0, f64::max);
            if worst == 0.0 {
                return Ok(count);
            }
            let mut slots = bands.iter_mut().zip(&mut *flaws);
            let (band, flaw) = slots
                .find(|(_, flaw)| **flaw == worst)
                .ok_or(Error::Internal)?;
            let middle = self.middle(band);
            let mut carried = self.rated(middle, band.last);
            (*band, *flaw) = self.rated(band.first, self.grid.previous(middle));
            for (band, flaw) in slots {
                carried = (replace(band, carried.0), replace(flaw, carried.1));
            }
        }
        Ok(bands.len())
    }

    /// My mean chance over the band.
    pub(super) fn mean_chance(&self, band: &Band) -> f64 {
        self.samples(band).map(|sample| sample.mine).sum::<f64>() / f64::from(SAMPLES)
    }

    /// The band, and about what it costs to leave it whole.
    fn rated(&self, first: Time, last: Time) -> (Band, f64) {
        let band = Band {
            first,
            last,
            probability: 0.0,
        };
        if first == last {
            return (band, 0.0);
        }
        let [before, start, end] = [self.grid.previous(first), first, self.grid.next(last)]
            .map(|time| self.contest.declaration(time));
        let since_first = |time: Time| time.0.saturating_sub(first.0) as f64;
        let slope = (end.rival - start.rival) / since_first(end.time);
        let leads = self
            .samples(&band)
            .map(|sample| sample.rival - start.rival - slope * since_first(sample.time));
        let bend = leads.map(|lead| lead.max(-SAG * lead)).fold(0.0, f64::max);
        // A jump at either end counts, so that the times on both sides of it get bands of their own.
        let rise = |from: f64, to: f64| (to - from) * (to - from) / (to + SMALL_CHANCE);
        let flaw = bend
            + RIVAL_RISE * rise(before.rival, end.rival)
            + MY_RISE * rise(before.mine, end.mine);
        (band, flaw * self.stake(&start, &end))
    }

    /// How much of a flaw between these two reaches the guarantee, from 0 to 1.
    fn stake(&self, start: &Declaration, end: &Declaration) -> f64 {
        let safest = &self.safest;
        // A mix has little use for times well under the safest.
        let nearness = (progress(end) / progress(safest)).min(1.0);
        // Above it, the rival gains on what I declare later still, and on what I meet less often.
        let declared_later = (safest.rival + SMALL_CHANCE) / (start.rival + SMALL_CHANCE);
        nearness
            * nearness
            * nearness
            * (declared_later + (end.mine - safest.mine).max(0.0)).min(1.0)
    }

    /// The first time of the band's second half.
    fn middle(&self, band: &Band) -> Time {
        let progress = |time| progress(&self.contest.declaration(time));
        let halfway =
            0.5 * (progress(self.grid.previous(band.first)) + progress(self.grid.next(band.last)));
        let middle = self.contest.time_for_sum(halfway).unwrap_or(band.last);
        self.grid
            .round_up(middle)
            .max(self.grid.next(band.first))
            .min(band.last)
    }

    fn samples(&self, band: &Band) -> impl Iterator<Item = Declaration> {
        let spacing = band.len(self.grid) as f64 / f64::from(SAMPLES);
        let steps = (0..SAMPLES).map(move |sample| ((f64::from(sample) + 0.5) * spacing) as u64);
        steps.map(|steps| self.contest.declaration(self.grid.after(band.first, steps)))
    }
}

/// `F + G`.
fn progress(row: &Declaration) -> f64 {
    row.mine + row.rival
}
