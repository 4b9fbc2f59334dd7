//! The motion's shift, which turns the row under the map.

use super::state::{Step, wrap};

/// A ring's first part of a step. What lies before its square 0 is the row's other end.
#[inline(always)]
pub(super) fn turn_and_look_round(step: &mut Step) {
    turn(step);
    let squares = step.cells.len();
    step.best = step.state.best_square(squares) as i32;
    let mut cell = usize::from(step.state.origin);
    let mut reached = 1;
    for before in &mut step.before {
        cell = if cell == 0 { squares } else { cell } - 1;
        let Some(&weight) = step.cells.get(cell) else {
            break;
        };
        *before = weight;
        reached += 1;
        if reached >= step.motion.width {
            break;
        }
    }
}

/// Moves every weight on by the shift, round the row's end.
#[inline(always)]
pub(super) fn turn(step: &mut Step) {
    let (origin, shift) = (step.state.origin, step.motion.shift);
    let squares = step.cells.len();
    let mut turned = i32::from(origin).wrapping_sub(shift) as usize;
    if turned >= squares {
        turned = wrap(usize::from(origin) + backwards(shift, squares), squares);
    }
    step.state.origin = turned as u16;
}

/// `−shift` modulo `squares`, or `squares` in place of 0. It subtracts, since `%` would bring a
/// Cortex-M0 ten times as much code.
#[inline(never)]
fn backwards(shift: i32, squares: usize) -> usize {
    let mut distance = shift.unsigned_abs();
    while distance >= squares as u32 {
        let mut laps = squares as u32;
        while laps <= distance / 2 {
            laps *= 2;
        }
        distance -= laps;
    }
    if shift < 0 {
        distance as usize
    } else {
        squares - distance as usize
    }
}
