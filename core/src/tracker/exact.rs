//! The slow pass, for a reading alone. It looks for the true peak first, so it loses no precision
//! however much the reading surprises.

use super::fraction::{ONE, POINT, part_of};
use super::reading::Reading;
use super::state::Step;
use crate::Error;

/// It rounds up, so that whatever is possible stays so. An impossible reading counts as none.
#[inline(never)]
pub(super) fn pass(step: &mut Step, reading: &impl Reading) -> Result<(), Error> {
    let floor = step.pay_floor();
    let (whole, fraction) = (floor >> POINT, floor as u16);

    let mut greatest = 0;
    let mut is_possible = false;
    each_square(step, reading, |cell, likelihood| {
        greatest = greatest.max((u32::from(*cell) + whole + 1) * likelihood);
        if likelihood > 0 && (*cell > 0 || floor > 0) {
            is_possible = true;
        }
    });
    if !is_possible {
        for cell in &mut *step.cells {
            *cell += whole as u16;
        }
        step.state.owed = fraction.into();
        step.state.peak = 0;
        return Err(Error::ImpossibleReading);
    }

    let scale = step.set_peak(greatest / 4 + 1);
    each_square(step, reading, |cell, likelihood| {
        let gain = scale.gain(likelihood);
        let weight = (u32::from(*cell) + whole) * gain + part_of(gain, fraction);
        *cell = ((weight + (ONE - 1)) >> POINT) as u16;
    });
    Ok(())
}

/// Shows `visit` each square's cell and likelihood.
#[inline(always)]
fn each_square(step: &mut Step, reading: &impl Reading, mut visit: impl FnMut(&mut u16, u32)) {
    let mut index = usize::from(step.state.origin);
    for &key in reading.keys() {
        if index >= step.cells.len() {
            index = 0;
        }
        if let Some(cell) = step.cells.get_mut(index) {
            visit(cell, reading.likelihood(key).into());
        }
        index += 1;
    }
}
