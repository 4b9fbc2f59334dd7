//! The forms that a reading takes.

use crate::Error;

/// The most squares on a board.
pub const MAX_SQUARES: usize = 16_384;

/// How likely a reading is on each square.
pub(super) trait Reading: Copy {
    /// What is looked up for a square.
    type Key: Copy;

    /// One for each square.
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
#[inline(always)]
fn all_below(kinds: &[u8], limit: usize) -> bool {
    const EACH_BYTE: u32 = 0x0101_0101;
    const TOP_BIT: u32 = 0x80;
    match limit {
        2 => bits_of_all(kinds, |word| word) & !EACH_BYTE == 0,
        // The lift sets the top bit of a byte from the limit to 127. A larger byte has that bit
        // already, so what it carries into its neighbour does no harm.
        1..=128 => {
            let lift = (TOP_BIT - limit as u32) * EACH_BYTE;
            bits_of_all(kinds, |word| word | word.wrapping_add(lift)) & (TOP_BIT * EACH_BYTE) == 0
        }
        _ => kinds.iter().all(|&kind| usize::from(kind) < limit),
    }
}

/// Every bit that `bits` gives for any word of the bytes. An odd byte at either end is a word by itself.
#[inline(always)]
fn bits_of_all(bytes: &[u8], bits: impl Fn(u32) -> u32) -> u32 {
    let (head, words, tail) = bytemuck::pod_align_to::<u8, u32>(bytes);
    let (blocks, odd_words) = words.as_chunks();
    let mut all = 0;
    for &[first, second, third, fourth] in blocks {
        all |= bits(first) | bits(second) | bits(third) | bits(fourth);
    }
    for &word in odd_words {
        all |= bits(word);
    }
    for &byte in head {
        all |= bits(byte.into());
    }
    for &byte in tail {
        all |= bits(byte.into());
    }
    all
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
pub(super) struct NoReading(&'static [()]);

impl NoReading {
    pub(super) fn on(squares: usize) -> Self {
        Self([(); MAX_SQUARES].get(..squares).unwrap_or(&[]))
    }
}

impl Reading for NoReading {
    type Key = ();

    fn keys(&self) -> &[()] {
        self.0
    }

    fn likelihood(&self, (): ()) -> u16 {
        u16::MAX
    }

    fn range(&self) -> (u32, u32) {
        (u16::MAX.into(), u16::MAX.into())
    }
}
