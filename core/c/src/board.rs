//! The frog's board, as C describes it.

use core::ptr::null;

use oddsmith_core::Error;
use oddsmith_core::frog::{self, MAX_SQUARES, Truth};

use crate::pointers::{Memory, inputs};
use crate::status::Status;

/// `oddsmith_frog`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Frog {
    squares: u32,
    truth: [u32; 2],
    start: u32,
}

/// `oddsmith_moves`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Moves {
    left: u32,
    stay: u32,
    right: u32,
}

/// `oddsmith_board`. Each truth is a numerator and a denominator.
#[repr(C)]
pub struct Board {
    marks: *const u8,
    pub squares: u32,
    truth: [u32; 2],
    elsewhere: [u32; 2],
    start: u32,
    moves: Moves,
    ring: i32,
}

impl Moves {
    pub fn checked(self) -> Result<frog::Moves, Error> {
        frog::Moves::new(self.left, self.stay, self.right)
    }
}

impl From<Frog> for Board {
    fn from(
        Frog {
            squares,
            truth,
            start,
        }: Frog,
    ) -> Self {
        Self {
            marks: null(),
            squares,
            truth,
            elsewhere: [0, 0],
            start,
            moves: Moves::default(),
            ring: 0,
        }
    }
}

impl Board {
    /// The size that the header's macros give.
    pub fn size(&self, per_square: usize, more: usize) -> Result<usize, Error> {
        let squares = Some(self.squares as usize).filter(|&squares| squares <= MAX_SQUARES);
        Ok(squares
            .ok_or(Error::TooLarge)?
            .wrapping_mul(per_square)
            .wrapping_add(more))
    }

    /// The core's board, with its marks in `memory`.
    ///
    /// # Safety
    ///
    /// `marks` keeps the crate's contract, for `squares` bytes.
    pub unsafe fn build<'a>(&self, memory: &mut Memory<'a>) -> Result<frog::Board<'a>, Status> {
        let fraction =
            |[numerator, denominator]: [u32; 2]| Truth::new(numerator.into(), denominator.into());
        let mut truth = fraction(self.truth)?;
        if self.elsewhere != [0, 0] {
            truth = truth.with_elsewhere(fraction(self.elsewhere)?)?;
        }
        let marks = memory.filled(self.squares as usize, false)?;
        let mut board = if self.marks.is_null() {
            frog::Board::new(marks)?
        } else {
            // SAFETY: as this function asks.
            let given = unsafe { inputs(self.marks, marks.len()) }?;
            marks
                .iter_mut()
                .zip(given)
                .for_each(|(mark, &given)| *mark = given != 0);
            frog::Board::from_marks(marks)?
        };
        if self.start != 0 {
            board = board.starting_on(self.start as usize)?;
        }
        if self.moves != Moves::default() {
            board = board.with_moves(self.moves.checked()?);
        }
        if self.ring != 0 {
            board = board.in_a_ring();
        }
        Ok(board.with_truth(truth))
    }
}
