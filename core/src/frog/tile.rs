//! Runs a batch of croaks on a stretch of the board, in plain `f64` wherever that is safe.
//!
//! Factors are whole numbers, so a weight that is not zero never shrinks. If the stretch's weights
//! and their growth fit the range of `f64` at the start, none can underflow or overflow. Odd and
//! even squares never mix, so each kind gets its own scale. Other walks than the puzzle's run on the
//! whole board at once, and may mix the two kinds.

use core::mem;
use core::ops::Range;

use super::Croak;
use super::recurrence::{self, FactorRows, Weight};
use super::rows::{copy, indexed};
use super::walk::{Blend, Walk};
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

impl Scales {
    /// The same, after the two kinds have changed places so many `times`.
    #[inline(always)]
    fn swapped(self, times: usize) -> Self {
        if times.is_multiple_of(2) {
            self
        } else {
            Self {
                even: self.odd,
                odd: self.even,
            }
        }
    }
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

    #[inline(always)]
    fn joined(self, other: Self) -> Self {
        Self {
            least: self.least.min(other.least),
            most: self.most.max(other.most),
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

        let Some(scales) = self.scales(source, true) else {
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
        let scales = scales.swapped(margin.wrapping_add(steps));
        convert(weights.get(margin..)?, target, scales, |weight, scale| {
            Wide::new(weight, scale).into()
        });
        Some(())
    }

    /// Moves the whole `row` on by another walk than the puzzle's. `spare` is as long as it.
    #[inline(always)]
    pub(super) fn run_walk(
        &self,
        walk: &Walk,
        alternates: bool,
        row: &mut [WideSlot],
        spare: &mut [WideSlot],
    ) -> Option<()> {
        let Some(scales) = self.scales(row, alternates) else {
            return self.walk::<Wide>(walk, row, spare);
        };
        let (weights, spare) = spare.as_flattened_mut().split_at_mut_checked(row.len())?;
        convert(row, weights, scales, |slot, scale| {
            Wide::from(slot).narrow(scale)
        });
        self.walk::<f64>(walk, weights, spare)?;
        let scales = scales.swapped(self.croaks.len());
        convert(weights, row, scales, |weight, scale| {
            Wide::new(weight, scale).into()
        });
        Some(())
    }

    #[inline(always)]
    fn walk<'a, W: Blend>(
        &self,
        walk: &Walk,
        mut row: &'a mut [W::Slot],
        mut next: &'a mut [W::Slot],
    ) -> Option<()> {
        for &croak in self.croaks {
            walk.step::<W>(row, next, self.factors.of(croak), 0..row.len())?;
            mem::swap(&mut row, &mut next);
        }
        if !self.croaks.len().is_multiple_of(2) {
            copy(row, next);
        }
        Some(())
    }

    /// The two kinds share one scale, unless the frog `alternates` between them.
    #[inline(always)]
    fn scales(&self, weights: &[WideSlot], alternates: bool) -> Option<Scales> {
        let (mut evens, mut odds) = (Exponents::NONE, Exponents::NONE);
        let (pairs, last) = weights.as_chunks();
        for [even, odd] in pairs {
            (evens, odds) = (evens.with(even), odds.with(odd));
        }
        evens = last.iter().fold(evens, Exponents::with);
        if !alternates {
            evens = evens.joined(odds);
            odds = evens;
        }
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
