//! Runs a batch of croaks on a stretch of the board, in plain `f64` wherever that is safe.
//!
//! Factors are whole numbers, so a weight that is not zero never shrinks. If the stretch's weights
//! and their growth fit the range of `f64` at the start, none can underflow or overflow. Odd and
//! even squares never mix, so each kind gets its own scale.

use core::ops::Range;

use super::Croak;
use super::recurrence::{self, FactorRows, Weight};
use super::rows::{copy, indexed};
use super::wide::{Wide, WideSlot, max_or_second};

/// The squares that one tile writes.
pub(super) const TILE: usize = 512;
/// The most croaks in a batch, and so the margin that a tile reads on each side.
pub(super) const BATCH: usize = 128;
/// A tile with its margins.
pub(super) const WINDOW: usize = TILE + 2 * BATCH;

/// The smallest weight is scaled to 2 to minus this, and none may grow past 2 to plus this.
const EXPONENT_LIMIT: f64 = 1020.0;

/// One batch of croaks, and each square's factors for P and for N.
pub(super) struct Batch<'a> {
    pub croaks: &'a [Croak],
    pub factors: FactorRows<'a>,
    /// How many bits a weight can gain.
    pub growth: f64,
}

/// The power of two by which the weights are divided, at even and at odd offsets.
#[derive(Clone, Copy)]
struct Scales {
    even: f64,
    odd: f64,
}

/// The range of the exponents of some weights that are not zero.
#[derive(Clone, Copy)]
struct Exponents {
    least: f64,
    most: f64,
}

impl Exponents {
    const NONE: Self = Self {
        least: f64::INFINITY,
        most: f64::NEG_INFINITY,
    };

    #[inline(always)]
    fn with(self, &slot: &WideSlot) -> Self {
        let Wide { exponent, mantissa } = slot.into();
        let present = if mantissa == 0.0 {
            f64::INFINITY
        } else {
            exponent
        };
        let least = if present < self.least {
            present
        } else {
            self.least
        };
        Self {
            least,
            most: max_or_second(exponent, self.most),
        }
    }

    /// The scale that leaves room for so much growth, if `f64` has the range.
    #[inline(always)]
    fn scale(self, growth: f64) -> Option<f64> {
        (self.most - self.least + growth < 2.0 * EXPONENT_LIMIT)
            .then_some(self.least + EXPONENT_LIMIT)
    }
}

impl Batch<'_> {
    /// Writes the `tile` of `next`, from `row`. `scratch` needs two items a square of the window.
    #[inline(always)]
    pub(super) fn run(
        &self,
        row: &[WideSlot],
        next: &mut [WideSlot],
        tile: Range<usize>,
        scratch: &mut [f64],
    ) -> Option<()> {
        let steps = self.croaks.len();
        let window =
            tile.start.saturating_sub(steps)..tile.end.saturating_add(steps).min(row.len());
        let margin = tile.start.min(steps);
        let (source, target) = (row.get(window.clone())?, next.get_mut(tile)?);

        let Some(scales) = self.scales(source) else {
            let weights: &mut [WideSlot] = scratch.as_chunks_mut().0.get_mut(..source.len())?;
            copy(source, weights);
            self.steps::<Wide>(weights, window)?;
            copy(weights.get(margin..)?, target);
            return Some(());
        };
        let weights = scratch.get_mut(..source.len())?;
        convert(source, weights, scales, |slot, scale| {
            Wide::from(slot).narrow(scale)
        });
        self.steps::<f64>(weights, window)?;
        // Each croak swaps the two kinds, and so does an odd margin.
        let scales = if margin % 2 == steps % 2 {
            scales
        } else {
            Scales {
                even: scales.odd,
                odd: scales.even,
            }
        };
        convert(weights.get(margin..)?, target, scales, |weight, scale| {
            Wide::new(weight, scale).into()
        });
        Some(())
    }

    #[inline(always)]
    fn scales(&self, weights: &[WideSlot]) -> Option<Scales> {
        let (mut evens, mut odds) = (Exponents::NONE, Exponents::NONE);
        let (pairs, last) = weights.as_chunks();
        for [even, odd] in pairs {
            (evens, odds) = (evens.with(even), odds.with(odd));
        }
        let evens = last.iter().fold(evens, Exponents::with);
        Some(Scales {
            even: evens.scale(self.growth)?,
            odd: odds.scale(self.growth)?,
        })
    }

    /// A window's edges pass for ends of the board. What they get wrong spreads inward one square
    /// a croak, so it never leaves the margins.
    #[inline(always)]
    fn steps<W: Weight<Factor = f64>>(
        &self,
        weights: &mut [W::Slot],
        window: Range<usize>,
    ) -> Option<()> {
        let factors = self.factors.within(window)?;
        for &croak in self.croaks {
            recurrence::step::<W, _>(weights, factors.of(croak), |factor| factor);
        }
        Some(())
    }
}

#[inline(always)]
fn convert<A: Copy, B>(from: &[A], to: &mut [B], scales: Scales, scaled: impl Fn(A, f64) -> B) {
    for (offset, (to, from)) in indexed(to.iter_mut().zip(from)) {
        *to = scaled(
            *from,
            if offset % 2 == 0 {
                scales.even
            } else {
                scales.odd
            },
        );
    }
}
