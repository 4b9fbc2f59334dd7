//! The frog's answers, in sentences.

use oddsmith_core::frog::Moves;

use crate::frog::{Chance, Elsewhere, Frog, Location, Method, Naive, Path, Solution};
use crate::message::{list, percent};
use crate::{Message, say};

/// Longer fractions are not shown.
const LONGEST_FRACTION: usize = 2000;

impl Method {
    pub(crate) fn name(self) -> Message {
        match self {
            Self::Exact => say!("method-exact"),
            Self::Fixed => say!("method-fixed"),
            Self::Float => say!("method-float"),
        }
    }
}

impl Solution {
    /// What the chance is of, with every way in which the frog is not the puzzle's.
    pub fn subject(&self) -> Vec<Message> {
        let Frog {
            squares,
            ref marks,
            truths,
            start,
            moves,
            ring,
            ..
        } = self.frog;
        let [truth, elsewhere] =
            truths.map(|truth| format!("{}/{}", truth.numerator(), truth.denominator()));
        let count = self.croaks;
        let method = self.method.name();
        let [left, stay, right] = moves.weights();
        let sentences = [
            Some(match marks {
                _ if truth == elsewhere => say!("frog-subject", count, squares, truth, method),
                Some(_) => say!(
                    "frog-subject-marked",
                    count,
                    squares,
                    truth,
                    elsewhere,
                    method
                ),
                None => say!(
                    "frog-subject-primes",
                    count,
                    squares,
                    truth,
                    elsewhere,
                    method
                ),
            }),
            marks.as_ref().map(|marks| {
                say!(
                    "frog-marks",
                    count = marks.0.len(),
                    marks = list(marks.0.iter().copied())
                )
            }),
            start.map(|start| say!("frog-start", start)),
            (moves != Moves::PUZZLE).then(|| say!("frog-moves", left, stay, right)),
            ring.then(|| say!("frog-ring", squares)),
        ];
        sentences.into_iter().flatten().collect()
    }
}

impl Location {
    /// The likeliest square, and how many tie with it.
    pub fn on_likeliest(&self) -> Option<Message> {
        let &(square, chance) = self.likeliest().first()?;
        let others = self.count_with(chance) - 1;
        let (at, chance) = (self.at, percent(chance));
        Some(if others == 0 {
            say!("frog-is-on", at, square, chance)
        } else {
            say!("frog-is-on-one-of", at, square, chance, others)
        })
    }

    /// That more squares are just as likely as the last one listed, if any are.
    pub fn on_ties(&self) -> Option<Message> {
        let tied = self.tied_unlisted();
        (!tied.is_empty()).then(|| say!("squares-tie", count = tied.len(), squares = list(tied)))
    }
}

impl Chance {
    /// The chance, as far as its method knows it.
    pub fn message(&self) -> Message {
        match *self {
            Self::Exact {
                ref fraction,
                log10,
            } => exactly(fraction, log10),
            Self::Float { log10: Some(log10) } => {
                say!(
                    "chance-about",
                    rounded = power_of_ten(log10),
                    log = format!("{log10:.9}")
                )
            }
            Self::Fixed {
                log10_lower: Some(lower),
                log10_upper: Some(upper),
            } => {
                let down = (lower * 1e9).floor() / 1e9;
                let up = (upper * 1e9).ceil() / 1e9;
                let rounded = power_of_ten(lower.midpoint(upper));
                say!(
                    "chance-between",
                    rounded,
                    lower = format!("{down:.9}"),
                    upper = format!("{up:.9}")
                )
            }
            Self::Float { .. } | Self::Fixed { .. } => say!("chance-plain", chance = "0"),
        }
    }

    /// Whether there is a fraction, but one too long to be shown.
    pub fn is_abridged(&self) -> bool {
        matches!(self, Self::Exact { fraction, .. } if fraction.len() > LONGEST_FRACTION)
    }
}

impl Naive {
    /// The wrong answer.
    pub fn message(&self) -> Message {
        exactly(&self.fraction, self.log10)
    }

    /// Whether the fraction is too long to be shown.
    pub fn is_abridged(&self) -> bool {
        self.fraction.len() > LONGEST_FRACTION
    }
}

impl Path {
    /// How likely the path is.
    pub fn on_chance(&self) -> Message {
        say!("path-chance", chance = power_of_ten(self.log10))
    }
}

impl Elsewhere {
    /// That the path misleads, and why.
    pub fn summary(&self) -> [Message; 2] {
        // The path itself ends there, so the chance is never 0.
        let chance = percent(self.chance.max(1e-6));
        let why = if self.touches_an_end {
            say!("paths-favour-ends")
        } else {
            say!("paths-elsewhere")
        };
        [
            say!("path-unlikely", low = self.low, high = self.high, chance),
            why,
        ]
    }
}

fn exactly(fraction: &str, log10: Option<f64>) -> Message {
    match log10.map(power_of_ten) {
        None => say!("chance-plain", chance = fraction),
        Some(rounded) if fraction.len() <= LONGEST_FRACTION => {
            say!("chance-fraction", fraction, rounded)
        }
        Some(rounded) => say!("chance-long-fraction", rounded, digits = fraction.len() - 1),
    }
}

/// Ten to a power that may be far below the range of `f64`, for people.
pub fn power_of_ten(log10: f64) -> String {
    /// This is just over `log10(10 / 9.99995)`, so that no mantissa rounds up to 10.0000.
    const NUDGE: f64 = 2.2e-6;
    if log10 > -3.0 {
        return format!("{:.6}", 10_f64.powf(log10));
    }
    let exponent = (log10 + NUDGE).floor();
    format!("{:.4}e{exponent}", 10_f64.powf(log10 - exponent))
}
