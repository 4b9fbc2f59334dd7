use crate::Error;

/// The numbers `low..=high` that a secret may be. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Span {
    pub(super) low: u64,
    pub(super) high: u64,
}

impl Span {
    /// The highest number allowed, 10¹⁷. Costs up to there stay below 2⁶³.
    pub const MAX: u64 = 100_000_000_000_000_000;

    /// Checks that `1 <= low <= high <= MAX`.
    pub const fn new(low: u64, high: u64) -> Result<Self, Error> {
        if low == 0 || low > high {
            Err(Error::BadSpan)
        } else if high > Self::MAX {
            Err(Error::TooLarge)
        } else {
            Ok(Self { low, high })
        }
    }

    /// The lowest number.
    pub const fn low(self) -> u64 {
        self.low
    }

    /// The highest number.
    pub const fn high(self) -> u64 {
        self.high
    }

    /// How many numbers there are.
    pub const fn count(self) -> u64 {
        self.high - self.low + 1
    }

    /// Whether `number` is one of them.
    pub const fn contains(self, number: u64) -> bool {
        self.low <= number && number <= self.high
    }

    pub(super) fn must_cover(self, inner: Self) -> Result<(), Error> {
        let covers = self.contains(inner.low) && self.contains(inner.high);
        if covers {
            Ok(())
        } else {
            Err(Error::OutOfRange)
        }
    }

    pub(super) fn below(self, guess: u64) -> Option<Self> {
        (guess > self.low).then(|| Self {
            high: guess - 1,
            ..self
        })
    }

    pub(super) fn above(self, guess: u64) -> Option<Self> {
        (guess < self.high).then(|| Self {
            low: guess + 1,
            ..self
        })
    }

    pub(super) fn middle(self) -> u64 {
        self.low + (self.high - self.low) / 2
    }
}
