//! The frog, and what can be asked of it.

use oddsmith_core::frog::{self, Board, MAX_CROAKS, MAX_SQUARES, Moves, Truth};
use serde::Serialize;

use crate::memory::filled;
use crate::message::quoted;
use crate::parse::keyboard::narrowed;
use crate::parse::number;
use crate::{Input, Result, error, require};

/// A board's size, as people type it.
pub fn squares(text: &str) -> Result<usize> {
    let squares = number::up_to::<MAX_SQUARES>(text)
        .ok()
        .filter(|&squares| squares >= 2);
    squares.ok_or_else(|| error!("board-size", most = MAX_SQUARES))
}

/// The chance that a croak is true, as people type it.
pub fn truth(text: &str) -> Result<Truth> {
    match number::ratio(text).map(|(numerator, denominator)| Truth::new(numerator, denominator)) {
        Some(Ok(truth)) => Ok(truth),
        Some(Err(oddsmith_core::Error::TooLarge)) => Err(error!("truth-too-fine")),
        _ => Err(error!("not-a-truth")),
    }
}

/// The weights of a jump left, staying and a jump right, such as `1:0:1`.
pub fn moves(text: &str) -> Result<Moves> {
    let weights = narrowed(text)
        .split(':')
        .map(|weight| number::whole(weight).ok())
        .collect::<Option<Vec<_>>>();
    let Some(&[left, stay, right]) = weights.as_deref() else {
        return Err(error!("not-moves"));
    };
    let too_large = || error!("moves-too-large", most = Moves::MAX_TOTAL);
    let narrow = |weight: u64| u32::try_from(weight).map_err(|_| too_large());
    Moves::new(narrow(left)?, narrow(stay)?, narrow(right)?).map_err(|error| {
        if error == oddsmith_core::Error::TooLarge {
            too_large()
        } else {
            error!("no-moves")
        }
    })
}

/// The squares that take the primes' place, ascending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks(pub(crate) Vec<usize>);

/// Squares and stretches of them, such as `1, 4, 20-29`, or `none`.
pub fn marks(text: &str) -> Result<Marks> {
    let list = narrowed(text)
        .trim()
        .trim_start_matches('[')
        .trim_end_matches(']')
        .replace('~', "-");
    if list.eq_ignore_ascii_case("none") {
        return Ok(Marks(Vec::new()));
    }
    let mut marked = filled(MAX_SQUARES + 1, false)?;
    for item in list
        .split(|c: char| c.is_whitespace() || ",;".contains(c))
        .filter(|item| !item.is_empty())
    {
        // This would be the tail of a number such as 1,050.
        require!(
            item.len() != 3 || !item.starts_with('0') || item.contains('-'),
            "marks-grouped"
        );
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        match [first, last].map(number::up_to::<MAX_SQUARES>) {
            [Ok(first), Ok(last)] if first <= last => marked[first..=last].fill(true),
            _ => {
                return Err(error!(
                    "not-a-mark",
                    text = quoted(item),
                    most = MAX_SQUARES
                ));
            }
        }
    }
    require!(marked.contains(&true), "no-marks");
    Ok(Marks(
        (1..=MAX_SQUARES).filter(|&square| marked[square]).collect(),
    ))
}

/// A frog's board, honesty, start and moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frog {
    pub(crate) squares: usize,
    /// `None` marks the primes.
    pub(crate) marks: Option<Marks>,
    /// The truth on a marked square, and elsewhere.
    pub(crate) truths: [Truth; 2],
    /// Those two as one.
    pub(super) truth: Truth,
    pub(crate) start: Option<usize>,
    pub(crate) moves: Moves,
    pub(crate) ring: bool,
}

impl Frog {
    /// The puzzle's frog. With no `start`, every first square is equally likely.
    pub fn new(squares: usize, truth: Truth, start: Option<usize>) -> Result<Self> {
        if let Some(start) = start {
            require!(
                (1..=squares).contains(&start),
                Input::Start,
                "start-off-board",
                start,
                squares
            );
        }
        Ok(Self {
            squares,
            marks: None,
            truths: [truth; 2],
            truth,
            start,
            moves: Moves::PUZZLE,
            ring: false,
        })
    }

    /// The same frog with these marks in the primes' place, and this truth on the other squares.
    /// `None` leaves either as it is.
    pub fn marked(self, marks: Option<Marks>, elsewhere: Option<Truth>) -> Result<Self> {
        let (squares, [on_mark, _]) = (self.squares, self.truths);
        if let Some(&mark) = marks.as_ref().and_then(|marks| marks.0.last()) {
            require!(
                mark <= squares,
                Input::Marks,
                "mark-off-board",
                mark,
                squares,
                setting = Input::Squares
            );
        }
        let elsewhere = elsewhere.unwrap_or(on_mark);
        let truth = on_mark
            .with_elsewhere(elsewhere)
            .map_err(|_| error!(Input::TruthElsewhere, "truths-too-fine"))?;
        Ok(Self {
            marks,
            truths: [on_mark, elsewhere],
            truth,
            ..self
        })
    }

    /// The same frog with these moves, on a ring or a line.
    #[must_use]
    pub fn moving(self, moves: Moves, ring: bool) -> Self {
        Self {
            moves,
            ring,
            ..self
        }
    }

    /// The input that makes its walk differ from the puzzle's, if one does. There is then no
    /// exact fraction.
    pub(super) fn own_walk(&self) -> Option<Input> {
        (self.moves != Moves::PUZZLE)
            .then_some(Input::Moves)
            .or(self.ring.then_some(Input::Ring))
    }

    /// Makes up `length` croaks. The same seed gives the same ones.
    pub fn simulate(&self, length: usize, seed: u64) -> Result<Simulation> {
        let mut letters = filled(length, 0)?;
        let mut squares = filled(length, 0)?;
        let (mut marks, mut rng) = (Vec::new(), fastrand::Rng::with_seed(seed));
        let hops = frog::simulate(self.board(&mut marks)?, |bound| rng.u32(..bound));
        for (slots, (square, croak)) in letters.iter_mut().zip(&mut squares).zip(hops) {
            (*slots.0, *slots.1) = (char::from(croak) as u8, square as u32);
        }
        Ok(Simulation {
            croaks: String::from_utf8(letters).expect("P and N are ASCII"),
            squares,
        })
    }

    /// Its board, whose marks are kept in `buffer`.
    pub(super) fn board<'a>(&self, buffer: &'a mut Vec<bool>) -> Result<Board<'a>> {
        *buffer = filled(self.squares, false)?;
        let board = match &self.marks {
            Some(Marks(squares)) => {
                for square in squares {
                    buffer[square - 1] = true;
                }
                Board::from_marks(buffer)?
            }
            None => Board::new(buffer)?,
        };
        let board = board.with_truth(self.truth).with_moves(self.moves);
        let board = if self.ring { board.in_a_ring() } else { board };
        Ok(self
            .start
            .map_or(Ok(board), |square| board.starting_on(square))?)
    }
}

/// A random frog.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Simulation {
    /// Letters P and N.
    pub croaks: String,
    /// Where it was at each.
    pub squares: Vec<u32>,
}

/// The arithmetic in which the chance is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// The fraction.
    Exact,
    /// Sure bounds, from integers alone.
    Fixed,
    /// The logarithm to nine digits, fastest.
    Float,
}

/// A frog, its croaks, and what to find besides their chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request<'a> {
    /// The frog.
    pub frog: &'a Frog,
    /// The croaks as they were typed or saved. `None` is the string of Project Euler's problem 329.
    pub croaks: Option<&'a [u8]>,
    /// `None` is exact while that is quick, and then float. Other moves and a ring get fixed.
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
    /// Where the frog probably was over time, for a figure.
    pub track: bool,
    /// The most that this frontend takes.
    pub limits: Limits,
}

/// The most that a frontend takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The length of the string.
    pub croaks: usize,
    /// The work of all the parts of a job together. A desktop does about 3·10⁹ a second.
    pub work: u64,
}

impl Limits {
    /// What the library can do.
    pub const MOST: Self = Self {
        croaks: MAX_CROAKS,
        work: 1_000_000_000_000,
    };
}
