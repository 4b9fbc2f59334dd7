use super::board::sieve;
use super::fixed::{PassResult, Progress};
use super::rows::copy;
use super::{Board, Bounds, Croak, Fixed, Likeliest, MAX_SQUARES, Moves, Truth};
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
    marks: [bool; N],
    /// Until this is set, the first croak sieves the primes into `marks`.
    has_marks: bool,
    ring: bool,
    moves: Option<Moves>,
    truth: Option<Truth>,
    /// An index, not a square.
    start: Option<usize>,
    progress: Progress,
    heard: u32,
}

impl<const N: usize> Listener<N> {
    /// The puzzle's frog, before its first croak: the truth is 2/3, and every start is equally likely.
    pub const fn new() -> Self {
        const {
            assert!(
                2 <= N && N <= MAX_SQUARES,
                "a board has 2 to MAX_SQUARES squares"
            )
        };
        // All zeros, so that a `static` takes no flash and a local is never copied.
        Self {
            row: [[0; 2]; N],
            marks: [false; N],
            has_marks: false,
            ring: false,
            moves: None,
            truth: None,
            start: None,
            progress: Progress::NONE,
            heard: 0,
        }
    }

    /// Forgets the croaks, and listens on a copy of `board`. One that does not have `N` squares is
    /// [`Error::OutOfRange`], and changes nothing.
    ///
    /// ```
    /// use oddsmith_core::frog::{Board, Croak, Listener, Moves};
    ///
    /// let mut wheel = Listener::<4>::new();
    /// wheel.restart_on(Board::from_marks(&[true, false, false, false])?.in_a_ring())?;
    /// wheel.hear(Croak::P)?;
    /// wheel.hear_after(Moves::new(0, 0, 1)?, Croak::N)?;
    /// assert_eq!(wheel.likeliest().unwrap().square, 2);
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub fn restart_on(&mut self, board: Board) -> Result<(), Error> {
        if board.squares() != N {
            return Err(Error::OutOfRange);
        }
        copy(board.marks, &mut self.marks);
        (self.has_marks, self.ring, self.moves) = (true, board.ring, Some(board.moves));
        (self.truth, self.start) = (Some(board.truth), board.start);
        (self.progress, self.heard) = (Progress::NONE, 0);
        Ok(())
    }

    /// Takes the next croak, as [`Fixed::hear`] does.
    pub fn hear(&mut self, croak: Croak) -> Result<(), Error> {
        self.run(|pass| pass.hear(croak))?;
        self.heard = self.heard.wrapping_add(1);
        Ok(())
    }

    /// Takes a jump and then a croak, as [`Fixed::hear_after`] does.
    pub fn hear_after(&mut self, moves: Moves, croak: Croak) -> Result<(), Error> {
        self.run(|pass| pass.hear_after(moves, croak))?;
        self.heard = self.heard.wrapping_add(1);
        Ok(())
    }

    /// Takes a jump with no croak, as [`Fixed::jump`] does.
    pub fn jump(&mut self, moves: Moves) -> Result<(), Error> {
        self.run(|pass| pass.jump(moves))
    }

    /// How many croaks it has taken.
    pub const fn heard(&self) -> u32 {
        self.heard
    }

    /// The chance of the croaks so far; `None` if it is exactly 0.
    pub fn bounds(&self) -> Option<Bounds> {
        self.tally().bounds()
    }

    /// The likeliest square at the last croak; `None` before the first, or if the chance is 0. It
    /// takes no floating point.
    pub fn likeliest_square(&self) -> Option<usize> {
        self.tally().likeliest_square()
    }

    /// That square, with its chance given the croaks so far.
    pub fn likeliest(&self) -> Option<Likeliest> {
        self.tally().likeliest()
    }

    /// The chance of each square from 1 to `N` at the last croak; `None` as for
    /// [`likeliest`](Self::likeliest).
    pub fn chances(&self) -> Option<impl Iterator<Item = f64>> {
        self.tally().chances()
    }

    fn run(&mut self, step: impl FnOnce(&mut Fixed) -> Result<(), Error>) -> Result<(), Error> {
        if !self.has_marks {
            sieve(&mut self.marks);
            self.has_marks = true;
        }
        let Board {
            truth,
            start,
            moves,
            ring,
            ..
        } = self.tally().board;
        let board = Board {
            marks: &self.marks,
            truth,
            start,
            moves,
            ring,
        };
        let mut pass = Fixed {
            board,
            row: &mut self.row,
            progress: self.progress,
        };
        step(&mut pass)?;
        self.progress = pass.progress;
        Ok(())
    }

    fn tally(&self) -> PassResult<'_> {
        let (truth, moves) = (
            self.truth.unwrap_or(Truth::TWO_THIRDS),
            self.moves.unwrap_or(Moves::PUZZLE),
        );
        let board = Board {
            marks: &self.marks,
            truth,
            start: self.start,
            moves,
            ring: self.ring,
        };
        PassResult {
            board,
            row: &self.row,
            progress: self.progress,
        }
    }
}

impl<const N: usize> Default for Listener<N> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(feature = "defmt")]
impl<const N: usize> defmt::Format for Listener<N> {
    fn format(&self, f: defmt::Formatter) {
        let likeliest = self.likeliest_square();
        defmt::write!(
            f,
            "Listener {{ squares: {}, likeliest: {}, .. }}",
            N,
            likeliest
        );
    }
}
