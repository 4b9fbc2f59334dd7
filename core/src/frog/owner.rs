use super::board::sieve;
use super::{Board, Croak, Fixed, Fraction, MAX_SQUARES, Truth, exact};
use crate::Error;

/// A board of `N` squares that owns its buffers, 17 bytes a square, for a `static` or the stack.
///
/// ```
/// use oddsmith_core::frog::{Croak, Frog, Truth};
///
/// let mut frog = Frog::<10>::new();
/// frog.set_truth(Truth::new(1, 1)?);
/// frog.set_start(Some(2));
/// assert_eq!(frog.exact(&[Croak::P, Croak::P])?.denominator, 2);
///
/// let mut listener = frog.listen()?;
/// listener.hear(Croak::N)?;
/// assert_eq!(listener.bounds(), None);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Frog<const N: usize> {
    row: [u128; N],
    primes: [bool; N],
    truth: Option<Truth>,
    start: Option<usize>,
}

impl<const N: usize> Frog<N> {
    /// The puzzle's frog: the truth is 2/3, and every start is equally likely.
    pub const fn new() -> Self {
        const {
            assert!(
                2 <= N && N <= MAX_SQUARES,
                "a board has 2 to MAX_SQUARES squares"
            )
        };
        // All zeros, so that a `static` takes no flash and a local is never copied.
        Self {
            row: [0; N],
            primes: [false; N],
            truth: None,
            start: None,
        }
    }

    /// Changes the truth ratio.
    pub const fn set_truth(&mut self, truth: Truth) {
        self.truth = Some(truth);
    }

    /// Fixes the first square, or frees it. One off the board is reported when it is used.
    pub const fn set_start(&mut self, square: Option<usize>) {
        self.start = square;
    }

    /// The chance of `croaks`, as by [`exact`].
    pub fn exact(&mut self, croaks: &[Croak]) -> Result<Fraction, Error> {
        let (board, row) = self.parts()?;
        exact(&board, croaks, row)
    }

    /// Starts a [`Fixed`] pass, for strings too long for `exact` or that come a croak at a time.
    pub fn listen(&mut self) -> Result<Fixed<'_>, Error> {
        let (board, row) = self.parts()?;
        Fixed::new(
            board,
            bytemuck::try_cast_slice_mut(row).map_err(|_| Error::Internal)?,
        )
    }

    fn parts(&mut self) -> Result<(Board<'_>, &mut [u128]), Error> {
        sieve(&mut self.primes);
        let board = Board::of(&self.primes).with_truth(self.truth.unwrap_or(Truth::TWO_THIRDS));
        Ok((
            self.start
                .map_or(Ok(board), |square| board.starting_on(square))?,
            &mut self.row,
        ))
    }
}

impl<const N: usize> Default for Frog<N> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(feature = "defmt")]
impl<const N: usize> defmt::Format for Frog<N> {
    fn format(&self, f: defmt::Formatter) {
        let truth = self.truth.unwrap_or(Truth::TWO_THIRDS);
        defmt::write!(f, "Frog {{ squares: {}, truth: {}, .. }}", N, truth);
    }
}
