use super::{Croak, MAX_CROAKS, MAX_SQUARES, Moves, Truth};
use crate::Error;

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

/// The squares `1..=N` and which of them are marked, with the frog's honesty, start and moves.
///
/// ```
/// use oddsmith_core::frog::{Board, Truth};
///
/// let mut primes = [false; 10];
/// let board = Board::new(&mut primes)?.with_truth(Truth::new(3, 4)?).starting_on(7)?;
/// assert_eq!(board.squares(), 10);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Board<'a> {
    pub(super) marks: &'a [bool],
    pub(super) truth: Truth,
    /// An index, not a square.
    pub(super) start: Option<usize>,
    pub(super) moves: Moves,
    pub(super) ring: bool,
}

impl<'a> Board<'a> {
    /// The puzzle's board, with a square for each item of `primes`, which it sieves. The truth is
    /// 2/3, and every start is equally likely.
    ///
    /// The items must be all alike, or be the primes already. Anything else looks like marks, which
    /// belong in [`from_marks`](Self::from_marks). It is left as it is, with [`Error::MarksInBuffer`].
    pub fn new(primes: &'a mut [bool]) -> Result<Self, Error> {
        Board::from_marks(primes)?;
        if !primes.contains(&true) || !primes.contains(&false) {
            sieve(primes);
        } else if !are_the_primes(primes) {
            return Err(Error::MarksInBuffer);
        }
        Ok(Self::of(primes))
    }

    /// A board on which the squares that are `true` take the primes' place. The first item is
    /// square 1.
    ///
    /// ```
    /// use oddsmith_core::frog::{Board, Croak, exact};
    ///
    /// let board = Board::from_marks(&[true, false, false, true, false])?;
    /// let chance = exact(&board, &[Croak::P], &mut [0; 5])?;
    /// assert_eq!((chance.numerator, chance.denominator), (7, 15));
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub const fn from_marks(marks: &'a [bool]) -> Result<Self, Error> {
        match marks.len() {
            ..2 => Err(Error::SmallBoard),
            2..=MAX_SQUARES => Ok(Self::of(marks)),
            _ => Err(Error::TooLarge),
        }
    }

    /// The puzzle's frog on `marks`, whose length the caller has checked.
    pub(super) const fn of(marks: &'a [bool]) -> Self {
        Self {
            marks,
            truth: Truth::TWO_THIRDS,
            start: None,
            moves: Moves::PUZZLE,
            ring: false,
        }
    }

    /// The same board with another truth ratio.
    #[must_use]
    pub const fn with_truth(self, truth: Truth) -> Self {
        Self { truth, ..self }
    }

    /// The same board with a known first square.
    pub const fn starting_on(self, square: usize) -> Result<Self, Error> {
        if square == 0 || square > self.squares() {
            return Err(Error::OutOfRange);
        }
        Ok(Self {
            start: Some(square - 1),
            ..self
        })
    }

    /// The same board with other moves. The methods that give fractions refuse it, with
    /// [`Error::OwnMoves`].
    #[must_use]
    pub const fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// The same board with its two ends as neighbours. The methods that give fractions refuse it,
    /// with [`Error::Ring`].
    #[must_use]
    pub const fn in_a_ring(self) -> Self {
        Self { ring: true, ..self }
    }

    /// How many squares there are.
    pub const fn squares(&self) -> usize {
        self.marks.len()
    }

    /// Whether `square` is on the board and marked.
    pub fn is_marked(&self, square: usize) -> bool {
        self.marks.get(square.wrapping_sub(1)) == Some(&true)
    }

    /// The denominator of [`exact_digits`](super::exact_digits), as `(base, exponent)` factors.
    pub const fn denominator(&self, croaks: u32) -> [(u32, u32); 2] {
        [
            (self.starts(), 1),
            (self.truth.denominator().wrapping_mul(2), croaks),
        ]
    }

    /// The denominator of the product of [`each_croak_alone`](super::each_croak_alone)'s chances, as
    /// `(base, exponent)` factors, or [`Error::Overflow`] past 92,681 croaks.
    pub fn naive_denominator(&self, croaks: u32) -> Result<[(u32, u32); 3], Error> {
        // The t-th chance has t twos, and 1 + 2 + … + T = T·(T + 1)/2.
        let twos = u64::from(croaks).wrapping_mul(u64::from(croaks).wrapping_add(1)) / 2;
        let twos = twos.try_into().map_err(|_| Error::Overflow)?;
        Ok([
            (self.starts(), croaks),
            (self.truth.denominator(), croaks),
            (2, twos),
        ])
    }

    pub(super) const fn starts(&self) -> u32 {
        if self.start.is_some() {
            1
        } else {
            self.squares() as u32
        }
    }

    pub(super) const fn is_end(&self, index: usize) -> bool {
        !self.ring && (index == 0 || index.wrapping_add(1) == self.squares())
    }

    /// Where a jump to the left and one to the right land, as indices.
    pub(super) const fn neighbours(&self, index: usize) -> [usize; 2] {
        let last = self.squares().wrapping_sub(1);
        let [off_first, off_last] = if self.ring {
            [last, 0]
        } else {
            [1, last.wrapping_sub(1)]
        };
        [
            if index == 0 { off_first } else { index - 1 },
            if index == last {
                off_last
            } else {
                index.wrapping_add(1)
            },
        ]
    }

    /// The weight of the moves that lead from one index to another.
    pub(super) const fn move_weight(&self, from: usize, to: usize) -> u32 {
        let [before, after] = self.neighbours(from);
        let left = if to == before { self.moves.left } else { 0 };
        let stay = if to == from { self.moves.stay } else { 0 };
        let right = if to == after { self.moves.right } else { 0 };
        left.wrapping_add(stay).wrapping_add(right)
    }

    /// Whether the puzzle's recurrence does not describe its walk.
    pub(super) fn has_own_walk(&self) -> bool {
        self.require_puzzle_walk().is_err()
    }

    /// Whether the recurrence keeps this index's weight doubled.
    pub(super) fn is_doubled(&self, index: usize) -> bool {
        self.is_end(index) && !self.has_own_walk()
    }

    /// Whether the frog is on odd and even squares strictly in turn.
    pub(super) const fn alternates(&self) -> bool {
        self.moves.stay == 0 && (!self.ring || self.squares().is_multiple_of(2))
    }

    /// Refuses a walk that the puzzle's recurrence does not describe.
    pub(super) fn require_puzzle_walk(&self) -> Result<(), Error> {
        match (self.moves, self.ring) {
            (Moves::PUZZLE, false) => Ok(()),
            (Moves::PUZZLE, true) => Err(Error::Ring),
            _ => Err(Error::OwnMoves),
        }
    }

    /// Each square's chance of `croak`, times the truth's denominator.
    #[inline(always)]
    pub(super) fn factors(&self, croak: Croak) -> impl Iterator<Item = u32> + use<'a> {
        let factor = self.truth.factors(croak);
        self.marks.iter().map(move |&marked| factor.on(marked))
    }
}

/// Marks each square, from 1, by whether it is prime.
pub(super) fn sieve(primes: &mut [bool]) {
    primes.fill(true);
    let [one, ..] = primes else { return };
    *one = false;
    let mut factor = 2_usize;
    while let Some(first) = factor
        .checked_mul(factor)
        .filter(|&square| square <= primes.len())
    {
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

/// Whether `flags` are just the primes. It changes none, and divides by those that it has checked.
fn are_the_primes(flags: &[bool]) -> bool {
    let numbered = || (1..usize::MAX).zip(flags);
    numbered().all(|(number, &flag)| {
        let mut divisors =
            numbered().take_while(|&(divisor, _)| divisor.wrapping_mul(divisor) <= number);
        flag == (number > 1
            && !divisors.any(|(divisor, &prime)| prime && number.is_multiple_of(divisor)))
    })
}

/// The first croak and the rest, of a string that is neither empty nor past the limit.
pub(super) fn split_string(croaks: &[Croak]) -> Result<(Croak, &[Croak]), Error> {
    match croaks {
        [] => Err(Error::OutOfRange),
        _ if croaks.len() > MAX_CROAKS => Err(Error::TooLarge),
        [first, rest @ ..] => Ok((*first, rest)),
    }
}
