//! The pass for any motion, with no reading.

use super::state::Step;

/// The motion's weights are in 65,536ths, so a `shift` of 16 keeps the weights' scale. It is at least 2.
#[inline(always)]
pub(super) fn pass(step: &mut Step, shift: u32) {
    let shares = &step.motion.weights;
    let part = |weight: u16, share: u16| u32::from(weight) * u32::from(share);
    let rounding = 1 << (shift - 2);
    // The last six weights, nearest first. A build for size would keep an array in memory.
    let [mut a, mut b, mut c, mut d, mut e, mut f] = step.before;
    let mut index = usize::from(step.state.origin);
    for _ in 0..step.cells.len() {
        if index >= step.cells.len() {
            index = 0;
        }
        let Some(cell) = step.cells.get_mut(index) else {
            return;
        };
        let moved = part(f, shares[6])
            + part(e, shares[5])
            + part(d, shares[4])
            + part(c, shares[3])
            + part(b, shares[2])
            + part(a, shares[1])
            + part(*cell, shares[0]);
        [a, b, c, d, e, f] = [*cell, a, b, c, d, e];
        // It is halved first, since the rounding could take it past 32 bits.
        *cell = ((moved / 2 + rounding) >> (shift - 1)) as u16;
        index += 1;
    }
}
