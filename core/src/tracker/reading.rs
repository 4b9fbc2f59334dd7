//! The forms that a reading takes.

use super::MAX_SQUARES;
use crate::Error;

/// How likely a reading is on each square.
pub(super) trait Reading: Copy {
    /// What is looked up for a square.
    type Key: Copy;

    /// At least one for each square.
    fn keys(&self) -> &[Self::Key];

    fn likelihood(&self, key: Self::Key) -> u16;

    /// No square's likelihood is under the first, or over the second.
    fn range(&self) -> (u32, u32);

    #[inline(never)]
    fn on_square(&self, index: usize) -> u32 {
        self.keys()
            .get(index)
            .map_or(0, |&key| self.likelihood(key).into())
    }
}

/// A likelihood for each kind of square.
#[derive(Clone, Copy)]
pub(super) struct ByKind<'a> {
    kinds: &'a [u8],
    pub likelihoods: &'a [u16],
}

impl<'a> ByKind<'a> {
    #[inline(always)]
    pub(super) fn new(kinds: &'a [u8], likelihoods: &'a [u16]) -> Result<Self, Error> {
        if all_below(kinds, likelihoods.len()) {
            Ok(Self { kinds, likelihoods })
        } else {
            Err(Error::UnknownKind)
        }
    }
}

/// The map is checked at every step, so this takes its bytes four at a time.
///
/// A byte is under a power of two if it has none of the bits from there up. For any other limit, it
/// must stay so when it is lifted by the difference. Only a byte that has failed already can carry.
#[inline]
fn all_below(kinds: &[u8], limit: usize) -> bool {
    const EACH_BYTE: u32 = 0x0101_0101;
    if !(1..=128).contains(&limit) {
        return kinds.iter().all(|&kind| usize::from(kind) < limit);
    }
    let power = limit.next_power_of_two() as u32;
    let lift = (power - limit as u32) * EACH_BYTE;
    let bits = |word: u32| word | word.wrapping_add(lift);

    let (head, blocks, tail) = bytemuck::pod_align_to::<u8, [u32; 2]>(kinds);
    let mut seen = 0;
    for &[first, second] in blocks {
        seen |= bits(first) | bits(second);
    }
    for &kind in head {
        seen |= bits(kind.into());
    }
    for &kind in tail {
        seen |= bits(kind.into());
    }
    seen & !((power - 1) * EACH_BYTE) == 0
}

pub(super) fn greatest(likelihoods: &[u16]) -> u16 {
    let mut greatest = 0;
    for &likelihood in likelihoods {
        greatest = greatest.max(likelihood);
    }
    greatest
}

impl Reading for ByKind<'_> {
    type Key = u8;

    fn keys(&self) -> &[u8] {
        self.kinds
    }

    #[inline(always)]
    fn likelihood(&self, kind: u8) -> u16 {
        self.likelihoods
            .get(usize::from(kind))
            .copied()
            .unwrap_or(0)
    }

    fn range(&self) -> (u32, u32) {
        let (mut least, mut greatest) = (u32::MAX, 0);
        for &likelihood in self.likelihoods {
            least = least.min(likelihood.into());
            greatest = greatest.max(likelihood.into());
        }
        (least, greatest)
    }
}

/// A likelihood for each square.
#[derive(Clone, Copy)]
pub(super) struct BySquare<'a>(pub &'a [u16]);

impl Reading for BySquare<'_> {
    type Key = u16;

    fn keys(&self) -> &[u16] {
        self.0
    }

    #[inline(always)]
    fn likelihood(&self, likelihood: u16) -> u16 {
        likelihood
    }

    /// Finding the least would cost more than it saves.
    fn range(&self) -> (u32, u32) {
        (0, greatest(self.0).into())
    }
}

/// As likely on every square.
#[derive(Clone, Copy)]
pub(super) struct NoReading;

impl Reading for NoReading {
    type Key = ();

    fn keys(&self) -> &[()] {
        &[(); MAX_SQUARES]
    }

    fn likelihood(&self, (): ()) -> u16 {
        u16::MAX
    }

    fn range(&self) -> (u32, u32) {
        (u16::MAX.into(), u16::MAX.into())
    }
}
