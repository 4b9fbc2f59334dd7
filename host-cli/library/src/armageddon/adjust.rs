//! A correction to a forecast, for what no history shows.

use std::str::FromStr;

use crate::message::quoted;
use crate::parse::keyboard::narrowed;
use crate::parse::number;
use crate::{Diagnostic, Result, error, require};

/// How much slower than forecast every time is. It parses from `2%`, or `-2%` for faster.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Adjust(f64);

impl Adjust {
    /// The change as a fraction of each time, from −0.9 to 10.
    pub fn fraction(self) -> f64 {
        self.0
    }

    /// Adds a few percent. It is rounded, so that 2% and 1% make 0.03 to the last digit.
    pub(super) fn shifted(self, fraction: f64) -> Self {
        Self(((self.0 + fraction) * 1e12).round() / 1e12)
    }
}

impl FromStr for Adjust {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let text = narrowed(text);
        let text = text.trim();
        let (sign, size) = match text.strip_prefix('-') {
            Some(size) => (-1.0, size),
            None => (1.0, text.strip_prefix('+').unwrap_or(text)),
        };
        let digits = size.trim_end_matches('%');
        let Some((numerator, denominator)) =
            number::ratio(digits).filter(|&(_, denominator)| denominator > 0)
        else {
            return Err(error!("not-a-percentage", text = quoted(text)));
        };
        let percent = sign * numerator as f64 / denominator as f64;
        // Scripts hold fractions, and 0.02 read as 0.02% would change nothing without a word.
        let may_be_fraction = digits == size && percent != 0.0 && percent.abs() < 1.0;
        require!(
            !may_be_fraction,
            "fraction-or-percentage",
            text = quoted(text)
        );
        require!((-90.0..=1000.0).contains(&percent), "adjustment-range");
        Ok(Self(percent / 100.0))
    }
}
