//! What the frog says, and how often it is true.

use super::ratio::in_lowest_terms;
use crate::Error;

/// What the frog says of its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Croak {
    /// "Prime", or on a board of your own, "marked".
    P,
    /// "Not prime", or "not marked".
    N,
}

/// The string of Project Euler's problem 329: `PPPPNNPPPNPPNPN`.
pub const EULER_CROAKS: [Croak; 15] = {
    use Croak::{N, P};
    [P, P, P, P, N, N, P, P, P, N, P, P, N, P, N]
};

impl TryFrom<char> for Croak {
    type Error = Error;

    /// Takes either case.
    fn try_from(letter: char) -> Result<Self, Error> {
        match letter {
            'P' | 'p' => Ok(Self::P),
            'N' | 'n' => Ok(Self::N),
            _ => Err(Error::BadCroak),
        }
    }
}

impl From<Croak> for char {
    fn from(croak: Croak) -> Self {
        match croak {
            Croak::P => 'P',
            Croak::N => 'N',
        }
    }
}

/// The chance that a croak is true, on a marked square and elsewhere.
///
/// ```
/// use oddsmith_core::frog::Truth;
///
/// // A sensor sees 9 marks in 10, and takes one bare square in 4 for a mark.
/// let sensor = Truth::new(9, 10)?.with_elsewhere(Truth::new(3, 4)?)?;
/// assert_eq!(sensor.denominator(), 20);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Truth {
    on_mark: u32,
    elsewhere: u32,
    /// The least denominator that serves both numerators.
    out_of: u32,
}

impl Truth {
    /// The puzzle's own 2/3.
    pub const TWO_THIRDS: Self = Self {
        on_mark: 2,
        elsewhere: 2,
        out_of: 3,
    };

    /// Croaks that say nothing of their square.
    pub(super) const HALF: Self = Self {
        on_mark: 1,
        elsewhere: 1,
        out_of: 2,
    };

    /// The largest denominator, in lowest terms.
    const MAX_DENOMINATOR: u32 = 1_000_000_000;

    /// The ratio `numerator / denominator`, from 0 to 1, on every square. In lowest terms, its
    /// denominator may be up to 10⁹.
    pub const fn new(numerator: u64, denominator: u64) -> Result<Self, Error> {
        if numerator > denominator {
            return Err(Error::BadChance);
        }
        Self::reduced(numerator, numerator, denominator)
    }

    /// This truth on the marked squares, and `other` on the rest. It is [`Error::TooLarge`] if their
    /// least common denominator passes 10⁹.
    pub const fn with_elsewhere(self, other: Self) -> Result<Self, Error> {
        const fn times(left: u32, right: u32) -> u64 {
            (left as u64).wrapping_mul(right as u64)
        }
        Self::reduced(
            times(self.on_mark, other.out_of),
            times(other.elsewhere, self.out_of),
            times(self.out_of, other.out_of),
        )
    }

    /// Neither numerator is more than `out_of`.
    const fn reduced(on_mark: u64, elsewhere: u64, out_of: u64) -> Result<Self, Error> {
        let Some([on_mark, elsewhere, out_of]) = in_lowest_terms([on_mark, elsewhere, out_of])
        else {
            return Err(Error::BadChance);
        };
        if out_of > Self::MAX_DENOMINATOR as u64 {
            return Err(Error::TooLarge);
        }
        Ok(Self {
            on_mark: on_mark as u32,
            elsewhere: elsewhere as u32,
            out_of: out_of as u32,
        })
    }

    /// The numerator on a marked square.
    pub const fn numerator(self) -> u32 {
        self.on_mark
    }

    /// The least denominator that serves both kinds of square.
    pub const fn denominator(self) -> u32 {
        self.out_of
    }

    /// The chance of a true croak, times the denominator.
    pub(super) const fn truths(self) -> Factors<u32> {
        Factors {
            on_mark: self.on_mark,
            elsewhere: self.elsewhere,
        }
    }

    /// The chance of `croak`, times the denominator.
    #[inline(always)]
    pub(super) const fn factors(self, croak: Croak) -> Factors<u32> {
        let Self {
            on_mark,
            elsewhere,
            out_of,
        } = self;
        match croak {
            Croak::P => Factors {
                on_mark,
                elsewhere: out_of.wrapping_sub(elsewhere),
            },
            Croak::N => Factors {
                on_mark: out_of.wrapping_sub(on_mark),
                elsewhere,
            },
        }
    }

    /// The factors of a croak that nobody heard: it was surely one or the other.
    pub(super) const fn unheard(self) -> Factors<u32> {
        Factors {
            on_mark: self.out_of,
            elsewhere: self.out_of,
        }
    }

    /// One croak multiplies a square's weight by at most 2 to this power.
    pub(super) const fn bits_per_croak(self) -> usize {
        const fn greater(left: u32, right: u32) -> u32 {
            if left > right { left } else { right }
        }
        let (p, n) = (self.factors(Croak::P), self.factors(Croak::N));
        let most = greater(
            greater(p.on_mark, p.elsewhere),
            greater(n.on_mark, n.elsewhere),
        );
        // A weight is two neighbours times `most`. This is the logarithm of that, rounded up.
        (u32::BITS - most.wrapping_mul(2).wrapping_sub(1).leading_zeros()) as usize
    }
}

/// What one croak multiplies a weight by, on each kind of square.
#[derive(Clone, Copy)]
pub(super) struct Factors<T> {
    on_mark: T,
    elsewhere: T,
}

impl<T: Copy> Factors<T> {
    #[inline(always)]
    pub(super) fn on(self, marked: bool) -> T {
        if marked { self.on_mark } else { self.elsewhere }
    }

    #[inline(always)]
    pub(super) fn map<U>(self, convert: impl Fn(T) -> U) -> Factors<U> {
        Factors {
            on_mark: convert(self.on_mark),
            elsewhere: convert(self.elsewhere),
        }
    }
}
