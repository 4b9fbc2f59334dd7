//! Runs a batch of croaks on a stretch of the board, in plain `f64` wherever that is safe.
//!
//! Factors are whole numbers, so a weight that is not zero never shrinks. If the stretch's weights
//! and their growth fit the range of `f64` at the start, none can underflow or overflow. Odd and
//! even squares never mix, so each kind gets its own scale.

use core::ops::Range;

use super::Croak;
use super::recurrence::{self, Weight};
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
    pub factors: [&'a [f64]; 2],
    /// How many bits a weight can gain.
    pub growth: f64,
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
        let window = tile.start.saturating_sub(steps)..(tile.end + steps).min(row.len());
        let margin = tile.start - window.start;
        let (source, target) = (row.get(window.clone())?, next.get_mut(tile)?);

        let Some(scales) = self.scales(source) else {
            let weights: &mut [WideSlot] = scratch.as_chunks_mut().0.get_mut(..source.len())?;
            weights.copy_from_slice(source);
            self.steps::<Wide>(weights, window)?;
            target.copy_from_slice(weights.get(margin..)?.get(..target.len())?);
            return Some(());
        };
        let weights = scratch.get_mut(..source.len())?;
        convert(source, weights, scales, |slot, scale| Wide::from(slot).narrow(scale));
        self.steps::<f64>(weights, window)?;
        let scales = if (margin + steps).is_multiple_of(2) { scales } else { [scales[1], scales[0]] };
        convert(weights.get(margin..)?.get(..target.len())?, target, scales, |weight, scale| {
            Wide::new(weight, scale).into()
        });
        Some(())
    }

    /// The scales for even and odd offsets, if `f64` has the range.
    #[inline(always)]
    fn scales(&self, weights: &[WideSlot]) -> Option<[f64; 2]> {
        let extend = |[least, most]: [f64; 2], &slot: &WideSlot| {
            let weight = Wide::from(slot);
            let present = if weight.mantissa == 0.0 { f64::INFINITY } else { weight.exponent };
            [if present < least { present } else { least }, max_or_second(weight.exponent, most)]
        };
        let mut ranges = [[f64::INFINITY, f64::NEG_INFINITY]; 2];
        let (pairs, last) = weights.as_chunks();
        for [even, odd] in pairs {
            ranges = [extend(ranges[0], even), extend(ranges[1], odd)];
        }
        let ranges = [last.iter().fold(ranges[0], extend), ranges[1]];
        let fits = ranges.iter().all(|[least, most]| most - least + self.growth < 2.0 * EXPONENT_LIMIT);
        fits.then(|| ranges.map(|[least, _]| least + EXPONENT_LIMIT))
    }

    /// A window's edges pass for ends of the board. What they get wrong spreads inward one square
    /// a croak, so it never leaves the margins.
    #[inline(always)]
    fn steps<W: Weight<Factor = f64>>(&self, weights: &mut [W::Slot], window: Range<usize>) -> Option<()> {
        let [on_p, on_n] = [self.factors[0].get(window.clone())?, self.factors[1].get(window)?];
        for &croak in self.croaks {
            recurrence::step::<W, _>(weights, if croak == Croak::P { on_p } else { on_n }, |factor| factor);
        }
        Some(())
    }
}

#[inline(always)]
fn convert<A: Copy, B>(from: &[A], to: &mut [B], scales: [f64; 2], scaled: impl Fn(A, f64) -> B) {
    for (offset, (to, from)) in to.iter_mut().zip(from).enumerate() {
        *to = scaled(*from, if offset % 2 == 0 { scales[0] } else { scales[1] });
    }
}
