//! A correction to a forecast, for what no history shows.

use std::fmt;
use std::str::FromStr;

use crate::error::{refuse, require};
use crate::text::quoted;
use crate::{Error, Result, number};

/// How much slower than forecast every time is. It parses from `2%`, or `-2%` for faster.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Adjust(f64);

impl Adjust {
    /// As a fraction of each time, from −0.9 to 10.
    pub fn fraction(self) -> f64 {
        self.0
    }

    /// Further by a few percent. It is rounded, so that 2% and 1% make 0.03 to the last digit.
    pub(super) fn shifted(self, fraction: f64) -> Self {
        Self(((self.0 + fraction) * 1e12).round() / 1e12)
    }
}

impl FromStr for Adjust {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let (sign, size) = match text.strip_prefix(['-', '−']) {
            Some(size) => (-1.0, size),
            None => (1.0, text.strip_prefix('+').unwrap_or(text)),
        };
        let digits = size.trim_end_matches(['%', '％']);
        let Some((numerator, denominator)) =
            number::ratio(digits).filter(|&(_, denominator)| denominator > 0)
        else {
            refuse!("{} is not a percentage, such as 2% for slower or -2% for faster", quoted(text))
        };
        let percent = sign * numerator as f64 / denominator as f64;
        // Scripts hold fractions, and 0.02 read as 0.02% would change nothing without a word.
        let may_be_fraction = digits == size && percent != 0.0 && percent.abs() < 1.0;
        require!(!may_be_fraction, "{} may be a fraction or a percentage; write it with %", quoted(text));
        require!((-90.0..=1000.0).contains(&percent), "an adjustment must be from -90% to 1000%");
        Ok(Self(percent / 100.0))
    }
}

/// "2% slower" or "0.5% faster".
impl fmt::Display for Adjust {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = (self.0.abs() * 1e6).round() / 1e4;
        write!(f, "{percent}% {}", if self.0 < 0.0 { "faster" } else { "slower" })
    }
}
