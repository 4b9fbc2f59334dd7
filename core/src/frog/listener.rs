use super::board::sieve;
use super::fixed::Tally;
use super::{Board, Bounds, Croak, Fixed, Likeliest, MAX_SQUARES, Truth};
use crate::Error;

/// A [`Fixed`] pass on `N` squares that owns its memory, 9 bytes a square. It borrows nothing, so it
/// can live in a `static` and be given each croak as it comes.
///
/// ```
/// use oddsmith_core::frog::{Croak, Listener};
///
/// let mut frog = Listener::<500>::new();
/// for croak in [Croak::N, Croak::P, Croak::P] {
///     frog.hear(croak)?;
/// }
/// let likeliest = frog.likeliest().unwrap();
/// assert_eq!(likeliest.square, 3);
/// assert!(likeliest.chance < 0.02 && frog.bounds().unwrap().log10_upper < -1.0);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Listener<const N: usize> {
    row: [[u32; 2]; N],
    /// Sieved at the first croak.
    primes: [bool; N],
    truth: Option<Truth>,
    /// An index, not a square.
    start: Option<usize>,
    heard: u32,
}

impl<const N: usize> Listener<N> {
    /// The puzzle's frog, before its first croak: the truth is 2/3, and every start is equally likely.
    pub const fn new() -> Self {
        const { assert!(2 <= N && N <= MAX_SQUARES, "a board has 2 to MAX_SQUARES squares") };
        // All zeros, so that a `static` takes no flash and a local is never copied.
        Self { row: [[0; 2]; N], primes: [false; N], truth: None, start: None, heard: 0 }
    }

    /// Forgets the croaks, and listens to a frog with this truth and, if it is known, first square.
    /// After an error nothing has changed.
    pub fn restart(&mut self, truth: Truth, start: Option<usize>) -> Result<(), Error> {
        self.start = match start {
            Some(square) => self.tally().board.starting_on(square)?.start,
            None => None,
        };
        (self.truth, self.heard) = (Some(truth), 0);
        Ok(())
    }

    /// Takes the next croak, up to [`MAX_CROAKS`](super::MAX_CROAKS).
    pub fn hear(&mut self, croak: Croak) -> Result<(), Error> {
        if self.heard == 0 {
            sieve(&mut self.primes);
        }
        let board = Board { primes: &self.primes, truth: self.truth(), start: self.start };
        let mut pass = Fixed { board, row: &mut self.row, heard: self.heard };
        pass.hear(croak)?;
        self.heard = pass.heard;
        Ok(())
    }

    /// How many croaks it has taken.
    pub const fn heard(&self) -> u32 {
        self.heard
    }

    /// The chance of the croaks so far; `None` if it is exactly 0.
    pub fn bounds(&self) -> Option<Bounds> {
        self.tally().bounds()
    }

    /// The likeliest square at the last croak; `None` before the first, or if the chance is 0.
    pub fn likeliest(&self) -> Option<Likeliest> {
        self.tally().likeliest()
    }

    /// The chance of each square from 1 to `N` at the last croak; `None` as for
    /// [`likeliest`](Self::likeliest).
    pub fn chances(&self) -> Option<impl Iterator<Item = f64>> {
        self.tally().chances()
    }

    fn truth(&self) -> Truth {
        self.truth.unwrap_or(Truth::TWO_THIRDS)
    }

    fn tally(&self) -> Tally<'_> {
        let board = Board { primes: &self.primes, truth: self.truth(), start: self.start };
        Tally { board, row: &self.row, heard: self.heard }
    }
}

impl<const N: usize> Default for Listener<N> {
    fn default() -> Self {
        Self::new()
    }
}
