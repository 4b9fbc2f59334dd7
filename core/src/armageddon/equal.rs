//! Runners of equal skill, where a declaration is just its [`Chance`] of being met.
//!
//! ```
//! use oddsmith_core::armageddon::{Chance, equal};
//!
//! let win = equal::win_chance(Chance::new(0.5)?, Chance::new(0.4)?);
//! assert!((win - 0.425).abs() < 1e-15);
//! assert!((equal::guarantee(equal::SAFEST) - 0.414_213_562).abs() < 1e-9);
//! assert!((equal::mix_quantile(Chance::new(0.5)?).get() - 0.433_176_874).abs() < 1e-9);
//! # Ok::<(), oddsmith_core::Error>(())
//! ```

use core::f64::consts::SQRT_2;
use core::num::NonZeroU32;

use super::time::NANOS_PER_SECOND;
use super::{Chance, Declaration, Game, Time};
use crate::{Error, take};

/// The single declaration with the best [`guarantee`]: √2 − 1.
pub const SAFEST: Chance = Chance(SQRT_2 - 1.0);

/// The chance that declaring `mine` beats declaring `rival`: S1 for the one who runs first, and
/// S2 for the other.
///
/// ```text
/// a < b:  S1 = 1/2 + ab − b²/2        a > b:  S2 = 1/2 − ab + a²/2
/// ```
pub fn win_chance(mine: Chance, rival: Chance) -> f64 {
    let (a, b) = (mine.0, rival.0);
    if a < b {
        0.5 + b * (a - 0.5 * b)
    } else if a > b {
        0.5 + a * (0.5 * a - b)
    } else {
        0.5
    }
}

/// The win chance that `mine` keeps against every rival declaration: `min(a, (1 − a²)/2)`, as the
/// worst rival declares 1, or just under `a`.
pub fn guarantee(mine: Chance) -> f64 {
    let undercut = 0.5 - 0.5 * mine.0 * mine.0;
    if mine.0 < undercut { mine.0 } else { undercut }
}

/// The declarations `0, 1/steps, … 1` that head the rows and columns of the table.
pub fn declarations(steps: NonZeroU32) -> impl Iterator<Item = Chance> + Clone {
    (0..=steps.get()).map(move |index| Chance(f64::from(index) / f64::from(steps.get())))
}

/// The table as a [`Game`], in a buffer of `steps + 1`, for up to 10⁹ steps.
///
/// Times are uniform over one second, so read each declaration by [`Declaration::chance`].
pub fn game(steps: NonZeroU32, mut buffer: &mut [Declaration]) -> Result<Game<'_>, Error> {
    if u64::from(steps.get()) > NANOS_PER_SECOND {
        return Err(Error::TooLarge);
    }
    let rows = take(&mut buffer, steps.get() as usize + 1)?;
    for (row, Chance(a)) in rows.iter_mut().zip(declarations(steps)) {
        let time = Time((a * NANOS_PER_SECOND as f64 + 0.5) as u64);
        *row = Declaration {
            time,
            mine: a,
            rival: a,
            late_win: 0.5 - 0.5 * a * a,
        };
    }
    Ok(Game::new(rows, 0.5))
}

/// The chance that the random strategy that guarantees 50% declares `declaration` or less.
pub fn mix_distribution(declaration: Chance) -> f64 {
    if declaration.0 == 0.0 {
        return 0.0;
    }
    into_unit(mix_curve(libm::log(declaration.0)).0)
}

/// The inverse of [`mix_distribution`]. Give it a uniform random number to play the strategy.
pub fn mix_quantile(share: Chance) -> Chance {
    /// Just under the logarithm of the mix's lowest declaration, √2·ln(√2 − 1) = −1.2465.
    const FIRST_LOG: f64 = -1.25;
    /// The farthest root, at a share of 1, takes five to reach; the rest are a margin.
    const NEWTON_STEPS: usize = 8;
    // The curve is concave in the logarithm, so Newton's steps climb to the root from the left.
    let mut log = FIRST_LOG;
    for _ in 0..NEWTON_STEPS {
        let (value, slope) = mix_curve(log);
        log += (share.0 - value) / slope;
    }
    Chance(into_unit(libm::exp(log)))
}

/// The distribution function and its slope, over the declaration's logarithm. With `p = √2 + 1` and
/// `m = √2 − 1`, whose product is 1:
///
/// ```text
/// F(a) = (p²·a^m − m²·a^−p) / (4√2)        dF/d(ln a) = (p·a^m + m·a^−p) / (4√2)
/// ```
fn mix_curve(log: f64) -> (f64, f64) {
    const PLUS: f64 = SQRT_2 + 1.0;
    const MINUS: f64 = SQRT_2 - 1.0;
    let rising = libm::exp(MINUS * log) * (PLUS / (4.0 * SQRT_2));
    let falling = libm::exp(-PLUS * log) * (MINUS / (4.0 * SQRT_2));
    (PLUS * rising - MINUS * falling, rising + falling)
}

fn into_unit(value: f64) -> f64 {
    value.clamp(0.0, 1.0)
}
