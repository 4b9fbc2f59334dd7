//! Numbers on the console. `core`'s own float text is large, and flash is short.

use core::fmt;

use oddsmith_core::Error;
use oddsmith_core::armageddon::{Chance, Time};

use crate::failure::Failure;

/// Plain decimals, such as `0.41`, `.5` or `1`.
pub fn chance(word: &str) -> Result<Chance, Failure> {
    let (units, decimals) = word.split_once('.').unwrap_or((word, ""));
    let (mut digits, mut scale) = (0.0, 1.0);
    for digit in units.chars().chain(decimals.chars()) {
        digits = 10.0 * digits + digit.to_digit(10).map_or(f64::NAN, f64::from);
    }
    decimals.chars().for_each(|_| scale *= 10.0);
    let chance = Chance::new(digits / scale).ok().filter(|_| word != ".");
    chance.ok_or(Failure::Refused(
        "a chance must be from 0 to 1, such as 0.41",
    ))
}

/// A run's time, or `None` for `dnf`.
pub fn run(word: &str) -> Result<Option<Time>, Failure> {
    if word == "dnf" {
        return Ok(None);
    }
    match word.parse::<Time>() {
        Err(Error::BadTime) => Err(Failure::Refused(
            "a run is a time such as 83.45, 1:23.45 or 1:02:03, or dnf",
        )),
        Ok(time) if time.nanos() == 0 => Err(Failure::Refused("a time must be more than zero")),
        time => Ok(Some(time?)),
    }
}

/// A 128-bit number. Its own `Display` takes 2 KiB of flash.
pub struct Wide(pub u128);

impl fmt::Display for Wide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NINETEEN_DIGITS: u128 = 10_u128.pow(19);
        match (self.0 / NINETEEN_DIGITS, (self.0 % NINETEEN_DIGITS) as u64) {
            (0, low) => write!(f, "{low}"),
            (high, low) => write!(f, "{}{low:019}", Self(high)),
        }
    }
}

/// A chance, to the nearest whole percent.
pub struct Percent(pub f64);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", (self.0 * 100.0 + 0.5) as u64)
    }
}

/// A number with a fixed count of decimals.
pub struct Decimal {
    scaled: i64,
    decimals: u32,
}

impl Decimal {
    /// Six decimals, to the nearest.
    pub fn chance(value: f64) -> Self {
        Self {
            scaled: (value * 1e6 + 0.5) as i64,
            decimals: 6,
        }
    }

    /// Six decimals, rounded down.
    pub fn chance_at_least(value: f64) -> Self {
        Self {
            scaled: (value * 1e6) as i64,
            decimals: 6,
        }
    }

    /// Two decimals, of a time in whole hundredths.
    pub fn seconds(time: Time) -> Self {
        Self {
            scaled: (time.nanos() / 10_000_000) as i64,
            decimals: 2,
        }
    }

    /// Nine decimals of two bounds that are not positive, rounded outward.
    pub fn enclosing(lower: f64, upper: f64) -> [Self; 2] {
        [(lower * 1e9) as i64 - 1, (upper * 1e9) as i64].map(|scaled| Self {
            scaled,
            decimals: 9,
        })
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.scaled.unsigned_abs();
        let one = 10_u64.pow(self.decimals);
        let width = self.decimals as usize;
        write!(
            f,
            "{}{}.{:0width$}",
            if self.scaled < 0 { "-" } else { "" },
            size / one,
            size % one
        )
    }
}
