use crate::chip::pac;

/// Whether the chip reset itself from lock-up.
pub fn was_locked_up(power: pac::POWER) -> bool {
    let reasons = power.resetreas.read();
    // The reasons add up until they are cleared, so the next start must not find these.
    // SAFETY: writing back the set bits clears them.
    power.resetreas.write(|w| unsafe { w.bits(reasons.bits()) });
    // The nRF52's erratum 136: the reset button may set the other bits falsely.
    reasons.lockup().bit_is_set() && reasons.resetpin().bit_is_clear()
}
