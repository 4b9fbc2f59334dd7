use super::grid::Grid;
use super::safest::Safest;
use crate::armageddon::{Chance, Time};

/// The multiples of the step from `first` to `last`, each as likely to be declared as the others.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Band {
    /// The fastest of them.
    pub first: Time,
    /// The slowest, which may be the same.
    pub last: Time,
    /// The chance of declaring one of them.
    pub probability: f64,
}

impl Band {
    pub(super) const EMPTY: Self = Self {
        first: Time(0),
        last: Time(0),
        probability: 0.0,
    };

    pub(super) fn len(&self, grid: Grid) -> u64 {
        grid.count(self.first, grid.next(self.last))
    }
}

/// A random declaration, from [`Advisor::mix`](super::Advisor::mix).
#[derive(Clone, Copy, Debug)]
pub struct Mix<'a> {
    bands: &'a [Band],
    grid: Grid,
    guarantee: f64,
    safest: Safest,
}

impl<'a> Mix<'a> {
    pub(super) const fn new(bands: &'a [Band], grid: Grid, guarantee: f64, safest: Safest) -> Self {
        Self {
            bands,
            grid,
            guarantee,
            safest,
        }
    }

    /// What [`Advisor::safest`](super::Advisor::safest) gives. The mix has already done that work.
    pub const fn safest(&self) -> Safest {
        self.safest
    }

    /// A lower bound on what the mix wins, whichever multiple of the step the rival declares.
    ///
    /// Where no mix beats the safest time, the mix is that time alone. The bound may then lie a few
    /// tenths of a point under [`Safest::guarantee`](super::Safest::guarantee), which is an estimate.
    pub const fn guarantee(&self) -> f64 {
        self.guarantee
    }

    /// The bands, fastest first. They do not overlap, and their probabilities add up to 1.
    pub const fn bands(&self) -> &'a [Band] {
        self.bands
    }

    /// One declaration from the mix. Give it a uniform random number in `[0, 1]`.
    pub fn draw(&self, uniform: Chance) -> Time {
        let mut rest = uniform.0;
        for band in self.bands {
            if rest < band.probability {
                let steps = rest / band.probability * band.len(self.grid) as f64;
                return self.grid.after(band.first, steps as u64).min(band.last);
            }
            rest -= band.probability;
        }
        self.bands.last().unwrap_or(&Band::EMPTY).last
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Mix<'_> {
    fn format(&self, f: defmt::Formatter) {
        defmt::write!(
            f,
            "Mix {{ guarantee: {}, bands: {}, .. }}",
            self.guarantee,
            self.bands
        );
    }
}
