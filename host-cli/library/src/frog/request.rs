//! The frog, and what can be asked of it.

use oddsmith_core::frog::{self, Board, MAX_CROAKS, MAX_SQUARES, Truth};
use serde::Serialize;

use crate::error::require;
use crate::figure::Layout;
use crate::memory::filled;
use crate::{Result, number};

/// A board's size, as people type it.
pub fn squares(text: &str) -> Result<usize, String> {
    let squares = number::up_to::<MAX_SQUARES>(text).ok().filter(|&squares| squares >= 2);
    squares.ok_or_else(board_sizes)
}

fn board_sizes() -> String {
    format!("a board has from 2 to {MAX_SQUARES} squares")
}

/// The chance that a croak is true, as people type it.
pub fn truth(text: &str) -> Result<Truth, String> {
    match number::ratio(text).map(|(numerator, denominator)| Truth::new(numerator, denominator)) {
        Some(Ok(truth)) => Ok(truth),
        Some(Err(oddsmith_core::Error::TooLarge)) => {
            Err("the ratio is too fine; give at most 9 decimals, or a fraction such as 2/3".into())
        }
        _ => Err("expected a chance between 0 and 1, such as 2/3, 0.75 or 75%".into()),
    }
}

/// A frog's board, honesty and start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frog {
    pub(super) squares: usize,
    pub(super) truth: Truth,
    start: Option<usize>,
}

impl Frog {
    /// With no `start`, every first square is equally likely.
    pub fn new(squares: usize, truth: Truth, start: Option<usize>) -> Result<Self> {
        require!((2..=MAX_SQUARES).contains(&squares), "{}", board_sizes());
        if let Some(start) = start {
            require!(
                (1..=squares).contains(&start),
                "a start on {start} is off the board; give a square from 1 to {squares}"
            );
        }
        Ok(Self { squares, truth, start })
    }

    /// Makes up `length` croaks. The same seed gives the same ones.
    pub fn simulate(self, length: usize, seed: u64) -> Result<Simulation> {
        require!((1..=MAX_CROAKS).contains(&length), "a string has from 1 to {MAX_CROAKS} croaks");
        let (mut letters, mut squares) = (filled(length, 0)?, filled(length, 0)?);
        let (mut primes, mut rng) = (filled(self.squares, false)?, fastrand::Rng::with_seed(seed));
        let hops = frog::simulate(self.board(&mut primes)?, |bound| rng.u32(..bound));
        for (slots, (square, croak)) in letters.iter_mut().zip(&mut squares).zip(hops) {
            (*slots.0, *slots.1) = (char::from(croak) as u8, square as u32);
        }
        Ok(Simulation { croaks: String::from_utf8(letters).expect("P and N are ASCII"), squares })
    }

    /// `primes` has an item for each square.
    pub(super) fn board(self, primes: &mut [bool]) -> Result<Board<'_>> {
        let board = Board::new(primes)?.with_truth(self.truth);
        Ok(self.start.map_or(Ok(board), |square| board.starting_on(square))?)
    }
}

/// A random frog.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Simulation {
    /// Letters P and N.
    pub croaks: String,
    /// Where it was at each.
    pub squares: Vec<u32>,
}

/// The arithmetic in which the chance is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// The fraction.
    Exact,
    /// Sure bounds, from integers alone.
    Fixed,
    /// The logarithm to nine digits, fastest.
    Float,
}

/// What to find besides the chance. The default is nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// `None` is exact while that is quick, and then float.
    pub method: Option<Method>,
    /// The wrong answer that takes croaks as independent.
    pub naive: bool,
    /// Each square's chance at one croak, given all the croaks.
    pub locate: bool,
    /// That croak, from 1. `None` is the last.
    pub at: Option<usize>,
    /// A likeliest sequence of squares.
    pub path: bool,
    /// The chance and the likeliest square after each croak.
    pub trace: bool,
    /// The figure of where the frog probably was.
    pub figure: bool,
    /// The room that the figure has.
    pub layout: Layout,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            method: None,
            naive: false,
            locate: false,
            at: None,
            path: false,
            trace: false,
            figure: false,
            layout: Layout::Wide,
        }
    }
}
