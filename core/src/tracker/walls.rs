//! The ends of a line.

use super::fraction::{HALF, POINT};
use super::ring;
use super::state::{EQUAL_WEIGHT, Step};

/// Takes out of the row all that the motion would carry past a wall, and then turns it. What is left
/// can be stepped as a ring is.
pub(super) fn stop_and_turn(step: &mut Step) {
    if step.state.tally.sum == 0 {
        write_equal_weights(step);
    }
    let squares = step.cells.len() as i32;
    let width = i32::from(step.motion.width);
    // A longer shift would do no more.
    let shift = step.motion.shift.max(-squares - width).min(squares);
    step.best = step.state.best_square(step.cells.len()) as i32 + shift;

    let clear_of_low_wall = (-shift).max(0).min(squares);
    let near_high_wall = (squares - shift - (width - 1)).max(clear_of_low_wall);
    for square in 0..clear_of_low_wall {
        stop(step, square, square + shift);
    }
    for square in near_high_wall..squares {
        stop(step, square, square + shift);
    }
    ring::turn(step);
}

/// A ring leaves them to the floor, but here they must be there to pile up.
fn write_equal_weights(step: &mut Step) {
    step.cells.fill(EQUAL_WEIGHT);
    step.state.tally.recount(step.cells);
    step.state.owed = 0;
    step.state.owe_floor(step.cells.len());
}

/// The motion's first weight takes `square` to `place`, which is near a wall or past it.
fn stop(step: &mut Step, square: i32, mut place: i32) {
    let squares = step.cells.len() as i32;
    let Some(cell) = step.square(square as usize) else {
        return;
    };
    let weight = *cell;
    if weight == 0 {
        return;
    }
    if !(0..squares).contains(&place) {
        *cell = 0;
    }
    if let Some(before) = step.before.get_mut((-1 - place) as usize) {
        *before = weight;
    }
    for &share in step.motion.weights.iter().take(step.motion.width.into()) {
        let part = (u32::from(weight) * u32::from(share) + HALF) >> POINT;
        if place < 0 {
            step.low_pile += part;
        } else if place >= squares {
            step.high_pile += part;
        }
        place += 1;
    }
}
