use num_integer::Integer;

use super::{MAX_CROAKS, MAX_SQUARES};
use crate::Error;

/// What the frog says of its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Croak {
    /// "Prime."
    P,
    /// "Not prime."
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

/// The chance that a croak is true, as a ratio in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Truth {
    pub(super) truths: u32,
    pub(super) lies: u32,
}

impl Truth {
    /// The puzzle's own 2/3.
    pub const TWO_THIRDS: Self = Self { truths: 2, lies: 1 };

    /// The largest denominator, in lowest terms.
    pub const MAX_DENOMINATOR: u32 = 1_000_000_000;

    /// The ratio `numerator / denominator`, from 0 to 1.
    pub fn new(numerator: u64, denominator: u64) -> Result<Self, Error> {
        let lies = denominator.checked_sub(numerator).ok_or(Error::BadChance)?;
        let common = numerator.gcd(&lies);
        let (truths, lies) =
            numerator.checked_div(common).zip(lies.checked_div(common)).ok_or(Error::BadChance)?;
        if truths.saturating_add(lies) > Self::MAX_DENOMINATOR.into() {
            return Err(Error::TooLarge);
        }
        Ok(Self { truths: truths as u32, lies: lies as u32 })
    }

    /// The numerator in lowest terms.
    pub const fn numerator(self) -> u32 {
        self.truths
    }

    /// The denominator in lowest terms.
    pub const fn denominator(self) -> u32 {
        self.truths.wrapping_add(self.lies)
    }

    /// The chance of `croak`, times the denominator.
    #[inline(always)]
    pub(super) fn factors(self, croak: Croak) -> Factors<u32> {
        match croak {
            Croak::P => Factors { on_prime: self.truths, elsewhere: self.lies },
            Croak::N => Factors { on_prime: self.lies, elsewhere: self.truths },
        }
    }

    /// One croak multiplies a square's weight by at most 2 to this power.
    pub(super) const fn bits_per_croak(self) -> usize {
        let most = if self.truths > self.lies { self.truths } else { self.lies };
        // Two neighbours, times `most`: the logarithm of that, rounded up.
        (u32::BITS - most.wrapping_mul(2).wrapping_sub(1).leading_zeros()) as usize
    }
}

/// What one croak multiplies a weight by, on each kind of square.
#[derive(Clone, Copy)]
pub(super) struct Factors<T> {
    on_prime: T,
    elsewhere: T,
}

impl<T: Copy> Factors<T> {
    #[inline(always)]
    pub(super) fn on(self, prime: bool) -> T {
        if prime { self.on_prime } else { self.elsewhere }
    }

    #[inline(always)]
    pub(super) fn map<U>(self, convert: impl Fn(T) -> U) -> Factors<U> {
        Factors { on_prime: convert(self.on_prime), elsewhere: convert(self.elsewhere) }
    }
}

/// Where the frog most likely is, given the croaks so far.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Likeliest {
    /// The lowest of the squares whose weight, as rounded, is the greatest.
    pub square: usize,
    /// The chance that the frog is there, within 1e-9 for each croak.
    pub chance: f64,
}

/// The squares `1..=N`, the frog's honesty and its start.
///
/// ```
/// use oddsmith_core::frog::{Board, Truth};
///
/// let mut primes = [false; 10];
/// let board = Board::new(&mut primes)?.with_truth(Truth::new(3, 4)?).starting_on(7)?;
/// assert_eq!(board.squares(), 10);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Board<'a> {
    pub(super) primes: &'a [bool],
    pub(super) truth: Truth,
    /// An index, not a square.
    pub(super) start: Option<usize>,
}

impl<'a> Board<'a> {
    /// A board with a square for each item of `primes`, which it sieves. The truth is 2/3, and
    /// every start is equally likely.
    pub fn new(primes: &'a mut [bool]) -> Result<Self, Error> {
        match primes.len() {
            ..2 => return Err(Error::SmallBoard),
            2..=MAX_SQUARES => sieve(primes),
            _ => return Err(Error::TooLarge),
        }
        Ok(Self { primes, truth: Truth::TWO_THIRDS, start: None })
    }

    /// The same board with another truth ratio.
    pub const fn with_truth(self, truth: Truth) -> Self {
        Self { truth, ..self }
    }

    /// The same board with a known first square.
    pub const fn starting_on(self, square: usize) -> Result<Self, Error> {
        if square == 0 || square > self.squares() {
            return Err(Error::OutOfRange);
        }
        Ok(Self { start: Some(square - 1), ..self })
    }

    /// How many squares there are.
    pub const fn squares(&self) -> usize {
        self.primes.len()
    }

    /// Whether `square` is a prime on the board.
    pub fn is_prime(&self, square: usize) -> bool {
        self.primes.get(square.wrapping_sub(1)) == Some(&true)
    }

    /// The denominator of [`exact_digits`](super::exact_digits), as `(base, exponent)` factors.
    pub const fn denominator(&self, croaks: u32) -> [(u32, u32); 2] {
        [(self.starts(), 1), (self.truth.denominator().wrapping_mul(2), croaks)]
    }

    /// The denominator of the product of [`each_croak_alone`](super::each_croak_alone)'s chances, as
    /// `(base, exponent)` factors, or [`Error::Overflow`] past 92,681 croaks.
    pub fn naive_denominator(&self, croaks: u32) -> Result<[(u32, u32); 3], Error> {
        // The t-th chance has t twos, and 1 + 2 + … + T = T·(T + 1)/2.
        let twos = u64::from(croaks).wrapping_mul(u64::from(croaks).wrapping_add(1)) / 2;
        let twos = twos.try_into().map_err(|_| Error::Overflow)?;
        Ok([(self.starts(), croaks), (self.truth.denominator(), croaks), (2, twos)])
    }

    pub(super) const fn starts(&self) -> u32 {
        if self.start.is_some() { 1 } else { self.squares() as u32 }
    }

    pub(super) const fn is_end(&self, index: usize) -> bool {
        index == 0 || index.wrapping_add(1) == self.squares()
    }

    /// Each square's chance of `croak`, times the truth's denominator.
    #[inline(always)]
    pub(super) fn factors(&self, croak: Croak) -> impl Iterator<Item = u32> + use<'a> {
        let factor = self.truth.factors(croak);
        self.primes.iter().map(move |&prime| factor.on(prime))
    }
}

/// Marks each square, from 1, by whether it is prime.
pub(super) fn sieve(primes: &mut [bool]) {
    primes.fill(true);
    let [one, ..] = primes else { return };
    *one = false;
    let mut factor = 2_usize;
    while let Some(first) = factor.checked_mul(factor).filter(|&square| square <= primes.len()) {
        if primes.get(factor.wrapping_sub(1)) == Some(&true) {
            let mut index = first.wrapping_sub(1);
            while let Some(multiple) = primes.get_mut(index) {
                *multiple = false;
                index = index.wrapping_add(factor);
            }
        }
        factor = factor.wrapping_add(1);
    }
}

/// The first croak and the rest, of a string that is neither empty nor past the limit.
pub(super) fn split_string(croaks: &[Croak]) -> Result<(Croak, &[Croak]), Error> {
    match croaks {
        [] => Err(Error::OutOfRange),
        _ if croaks.len() > MAX_CROAKS => Err(Error::TooLarge),
        [first, rest @ ..] => Ok((*first, rest)),
    }
}
