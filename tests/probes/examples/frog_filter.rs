//! 100 steps of the filter on 100 squares, with moves that differ at each step.

#![no_std]
#![no_main]

use oddsmith_core::frog::{Board, EULER_CROAKS, Fixed, Moves, Truth};
use probes::{black_box, entry, measure};

#[entry]
fn main() -> ! {
    measure(|| {
        let (mut marks, mut row) = ([false; 100], [[0; 2]; 100]);
        marks.iter_mut().step_by(7).for_each(|mark| *mark = true);
        let truth = Truth::new(9, 10)?.with_elsewhere(Truth::new(17, 20)?)?;
        let mut filter = Fixed::new(
            black_box(Board::from_marks(&marks)?.with_truth(truth)),
            &mut row,
        )?;
        for (right, &croak) in (1..101).zip(EULER_CROAKS.iter().cycle()) {
            filter.hear_after(black_box(Moves::new(5, 12, right)?), black_box(croak))?;
        }
        Ok(filter.likeliest_square())
    })
}
