//! Armageddon for runners of equal skill.

use oddsmith_core::Error;
use oddsmith_core::armageddon::{Chance, equal};

use crate::pointers::output;
use crate::status::Status;

/// # Safety
///
/// The pointer keeps the crate's contract.
unsafe fn answer(place: *mut f64, chance: Result<f64, Error>) -> Status {
    Status::of(|| {
        // SAFETY: as this function asks.
        unsafe { output(place) }?.write(chance?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn oddsmith_equal_safest() -> f64 {
    equal::SAFEST.get()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_equal_guarantee(mine: f64, guarantee: *mut f64) -> Status {
    // SAFETY: the crate's contract.
    unsafe { answer(guarantee, Chance::new(mine).map(equal::guarantee)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_equal_win_chance(
    mine: f64,
    rival: f64,
    win_chance: *mut f64,
) -> Status {
    let chance =
        Chance::new(mine).and_then(|mine| Ok(equal::win_chance(mine, Chance::new(rival)?)));
    // SAFETY: the crate's contract.
    unsafe { answer(win_chance, chance) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn oddsmith_equal_draw(uniform: f64, declaration: *mut f64) -> Status {
    let drawn = Chance::new(uniform).map(|uniform| equal::mix_quantile(uniform).get());
    // SAFETY: the crate's contract.
    unsafe { answer(declaration, drawn) }
}
