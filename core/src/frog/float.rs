use core::mem;
use core::ops::RangeInclusive;

use super::recurrence::{self, FactorRows, Weight};
use super::rows::{ROW_PADDING, indexed, take_row};
use super::tile::{BATCH, Batch, TILE, WINDOW};
use super::walk::{self, Direction, Walk};
use super::wide::{Wide, WideSlot};
use super::{Board, Croak, Likeliest, MAX_CROAKS};
use crate::{Error, take};

/// A batch is cut short to keep its growth under this many bits.
const MAX_GROWTH: usize = 512;
/// The same for another walk than the puzzle's, whose drift spreads the weights further.
const MAX_GROWTH_OF_WALK: usize = 384;

/// The buffer length that [`Float`] needs.
pub const fn float_len(squares: usize) -> usize {
    // Two rows of wide weights, the factors for P and for N, and a window of wide weights.
    squares
        .saturating_mul(6)
        .saturating_add(2 * window_len(squares) + 3 * ROW_PADDING)
}

const fn window_len(squares: usize) -> usize {
    if squares < WINDOW { squares } else { WINDOW }
}

/// A pass in floating point that no string can underflow: each square has its own exponent. It
/// takes croaks as they come, up to [`MAX_CROAKS`].
///
/// ```
/// use oddsmith_core::frog::{Board, Croak, Float, float_len};
///
/// let (mut primes, mut buffer) = ([false; 500], [0.0; float_len(500)]);
/// let mut pass = Float::new(Board::new(&mut primes)?, &mut buffer)?;
/// for _ in 0..1500 {
///     pass.hear(Croak::P)?;
/// }
/// assert!((pass.log10()?.unwrap() + 430.819_500_227_6).abs() < 1e-9);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Float<'a> {
    board: Board<'a>,
    direction: Direction,
    /// How many bits a weight can gain at a croak.
    bits_per_croak: usize,
    row: &'a mut [WideSlot],
    next: &'a mut [WideSlot],
    factors: FactorRows<'a>,
    scratch: &'a mut [f64],
    denominator: Wide,
    heard: usize,
    pending: heapless::Vec<Croak, BATCH>,
}

impl<'a> Float<'a> {
    /// `buffer` needs [`float_len`] items.
    pub fn new(board: Board<'a>, buffer: &'a mut [f64]) -> Result<Self, Error> {
        Self::going(Direction::Forward, board, buffer)
    }

    /// A backward pass hears the croaks from the last one on.
    pub(super) fn going(
        direction: Direction,
        board: Board<'a>,
        mut buffer: &'a mut [f64],
    ) -> Result<Self, Error> {
        // The truth's bits allow for two neighbours with a weight of 1 each.
        let bits_of_moves = if board.has_own_walk() {
            u32::BITS.wrapping_sub(board.moves.total().wrapping_sub(1).leading_zeros())
        } else {
            0
        };
        let squares = board.squares();
        let scratch = take_row(&mut buffer, 2 * window_len(squares))?;
        let factors = FactorRows::new(&board, &mut buffer, f64::from)?;
        let mut rows = buffer.as_chunks_mut().0;
        let (row, next) = (take(&mut rows, squares)?, take(&mut rows, squares)?);
        let denominator = Wide::new(board.starts().into(), 0.0);
        Ok(Self {
            board,
            direction,
            bits_per_croak: board
                .truth
                .bits_per_croak()
                .wrapping_add(bits_of_moves as usize),
            row,
            next,
            factors,
            scratch,
            denominator,
            heard: 0,
            pending: heapless::Vec::new(),
        })
    }

    /// Takes the next croak. Croaks are run in batches, so most calls return at once.
    pub fn hear(&mut self, croak: Croak) -> Result<(), Error> {
        let has_own_walk = self.board.has_own_walk();
        match self.heard {
            0 if has_own_walk => walk::begin::<Wide>(&self.board, self.row, self.factors.of(croak)),
            0 => recurrence::begin::<Wide>(
                &self.board,
                self.row,
                self.board.factors(croak).map(f64::from),
            ),
            MAX_CROAKS.. => return Err(Error::TooLarge),
            _ => self.pending.push(croak).map_err(|_| Error::Internal)?,
        }
        // The first croak follows no jump, and its 2 is for the doubling of the weights.
        let jumps = if self.heard == 0 {
            2
        } else {
            self.board.moves.total()
        };
        self.heard += 1;
        // A running product, because squaring would magnify its first rounding.
        let per_croak = f64::from(self.board.truth.denominator()) * f64::from(jumps);
        self.denominator = self.denominator.times(per_croak);
        let max_growth = if has_own_walk {
            MAX_GROWTH_OF_WALK
        } else {
            MAX_GROWTH
        };
        if self.pending.is_full() || self.growth() >= max_growth {
            self.row()?;
        }
        Ok(())
    }

    /// The base-10 logarithm of the chance so far, within `1e-9 · max(1, |log10|)`; `None` if the
    /// chance is exactly 0.
    pub fn log10(&mut self) -> Result<Option<f64>, Error> {
        if self.heard == 0 {
            return Ok(Some(0.0));
        }
        let total = Wide::sum(self.weights()?);
        Ok((total != Wide::ZERO).then(|| total.log10_over(self.denominator).min(0.0)))
    }

    /// The likeliest square at the last croak; `None` before the first, or if the chance is 0.
    pub fn likeliest(&mut self) -> Result<Option<Likeliest>, Error> {
        if self.heard == 0 {
            return Ok(None);
        }
        let weights = self.weights()?;
        let (mut square, mut heaviest) = (0, Wide::ZERO);
        for (candidate, weight) in (1..usize::MAX).zip(weights.clone()) {
            if weight > heaviest {
                (square, heaviest) = (candidate, weight);
            }
        }
        Ok((square > 0).then(|| Likeliest {
            square,
            chance: heaviest.share_of(Wide::sum(weights)),
        }))
    }

    /// The chance that the frog is on one of `squares` at the last croak; `None` as for
    /// [`likeliest`](Self::likeliest).
    pub fn chance_on(&mut self, squares: RangeInclusive<usize>) -> Result<Option<f64>, Error> {
        if self.heard == 0 {
            return Ok(None);
        }
        let weights = self.weights()?;
        let total = Wide::sum(weights.clone());
        let chosen = (1..usize::MAX)
            .zip(weights)
            .filter(|(square, _)| squares.contains(square));
        Ok((total != Wide::ZERO).then(|| {
            Wide::sum(chosen.map(|(_, weight)| weight))
                .share_of(total)
                .min(1.0)
        }))
    }

    /// The weights all doubled, as the puzzle's ends already are.
    fn weights(&mut self) -> Result<impl Iterator<Item = Wide> + Clone, Error> {
        let board = self.board;
        Ok(indexed(&*self.row()?).map(move |(index, &slot)| {
            let weight = Wide::from(slot);
            if board.is_doubled(index) {
                weight
            } else {
                weight.doubled()
            }
        }))
    }

    fn growth(&self) -> usize {
        self.pending.len().saturating_mul(self.bits_per_croak)
    }

    /// The weights after every croak heard.
    pub(super) fn row(&mut self) -> Result<&mut [WideSlot], Error> {
        if self.pending.is_empty() {
            return Ok(self.row);
        }
        let batch = Batch {
            croaks: &self.pending,
            factors: self.factors,
            growth: self.growth() as f64,
        };
        let Self {
            board,
            row,
            next,
            scratch,
            ..
        } = self;
        if board.has_own_walk() {
            let walk = Walk::new(board, self.direction, f64::from);
            recurrence::vectorized(
                #[inline(always)]
                || batch.run_walk(&walk, board.alternates(), row, next),
            )
            .ok_or(Error::Internal)?;
        } else {
            for start in (0..row.len()).step_by(TILE) {
                let tile = start..start.saturating_add(TILE).min(row.len());
                recurrence::vectorized(
                    #[inline(always)]
                    || batch.run(row, next, tile, scratch),
                )
                .ok_or(Error::Internal)?;
            }
            mem::swap(row, next);
        }
        self.pending.clear();
        Ok(self.row)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Float<'_> {
    fn format(&self, f: defmt::Formatter) {
        defmt::write!(f, "Float {{ squares: {}, .. }}", self.board.squares());
    }
}
