//! The step of the fixed-point filter for moves of the caller's own, on a line or a ring.
//!
//! With the weights `L`, `S` and `R` for a jump left, staying and a jump right, a croak makes
//!
//! ```text
//! w′(i) = e(i)·R·w(i−1) + e(i)·S·w(i) + e(i)·L·w(i+1)
//! ```
//!
//! and multiplies the denominator by `L + S + R`. On a ring the indices wrap. On a line, an end has
//! no outer neighbour, and gives `L + R` to its inner one.

use core::cell::Cell;

use super::croak::Factors;
use super::leading::{Leading, Multiplier};
use super::recurrence::Weight;
use super::{Board, Moves};

/// A term is cut in its factor and in its product, and the three terms in two sums.
pub(super) const CUTS_PER_STEP: f64 = 4.0;

/// What a square's next weight takes of each weight around it, with its own croak's factor.
struct Multipliers {
    from_left: Multiplier,
    from_own: Multiplier,
    from_right: Multiplier,
    from_end: Multiplier,
}

/// The inflows of a bare square and of a marked one.
struct Inflows([Multipliers; 2]);

impl Inflows {
    fn new(Moves { left, stay, right }: Moves, croak: Factors<u32>) -> Self {
        let inflow = |factor| Multipliers {
            from_left: Multiplier::product(factor, right),
            from_own: Multiplier::product(factor, stay),
            from_right: Multiplier::product(factor, left),
            from_end: Multiplier::product(factor, left.wrapping_add(right)),
        };
        Self([inflow(croak.on(false)), inflow(croak.on(true))])
    }

    #[inline(always)]
    fn on(&self, marked: bool) -> &Multipliers {
        let [bare, on_mark] = &self.0;
        if marked { on_mark } else { bare }
    }
}

/// Moves the row on by one jump and one croak, in place. The ends of a line stay doubled, as the
/// puzzle's own step keeps them, so that the two steps can take turns.
#[inline(never)] // Its registers and frame stay out of the puzzle's step.
pub(super) fn step(board: &Board, row: &mut [[u32; 2]], croak: Factors<u32>) {
    let (inflows, last) = (Inflows::new(board.moves, croak), row.len().wrapping_sub(1));
    let edges = [0, 1, last.wrapping_sub(1), last]
        .map(|index| (index, at_edge(board, row, &inflows, index)));
    inner_squares(row, board.marks, &inflows);
    for (index, weight) in edges {
        if let Some(slot) = row.get_mut(index) {
            *slot = weight.into();
        }
    }
}

/// Steps all squares but the first two and the last two.
#[inline(never)] // Inlined, it would choose each word of an inflow by itself.
fn inner_squares(row: &mut [[u32; 2]], marks: &[bool], inflows: &Inflows) {
    let row = Cell::from_mut(row).as_slice_of_cells();
    let ([_, second, slots @ ..], [_, _, _, rights @ .., _], [_, _, marks @ ..]) =
        (row, row, marks)
    else {
        return;
    };
    let mut left = Leading::from(second.get());
    for ((slot, right), &marked) in slots.iter().zip(rights).zip(marks) {
        let (inflow, own) = (inflows.on(marked), Leading::from(slot.get()));
        let sum = left
            .times(&inflow.from_left)
            .plus(own.times(&inflow.from_own));
        slot.set(
            sum.plus(Leading::from(right.get()).times(&inflow.from_right))
                .into(),
        );
        left = own;
    }
}

/// The next weight of a square that is an end, or is next to one.
#[inline(never)]
fn at_edge(board: &Board, row: &[[u32; 2]], inflows: &Inflows, index: usize) -> Leading {
    let inflow = inflows.on(board.marks.get(index) == Some(&true));
    let [before, after] = if board.ring {
        board.neighbours(index)
    } else {
        [index.wrapping_sub(1), index.wrapping_add(1)]
    };
    let mut sum = Leading::ZERO;
    for &(from, share) in &[
        (before, &inflow.from_left),
        (index, &inflow.from_own),
        (after, &inflow.from_right),
    ] {
        let Some(weight) = row.get(from).copied().map(Leading::from) else {
            continue;
        };
        let share = if board.is_end(from) && from != index {
            &inflow.from_end
        } else {
            share
        };
        sum = sum.plus(
            if board.is_end(from) {
                weight.halved()
            } else {
                weight
            }
            .times(share),
        );
    }
    if board.is_end(index) {
        sum.doubled()
    } else {
        sum
    }
}
