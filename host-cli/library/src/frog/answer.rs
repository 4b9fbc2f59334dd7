//! What a job finds, and its sentences. It serializes to the command's JSON.

use std::fmt;

use oddsmith_core::frog::Croak;
use serde::Serialize;

use super::request::{Frog, Method};
use crate::text::{counted, percent};

/// Longer fractions are not displayed.
const LONGEST_FRACTION: usize = 2000;

/// The chance, and whatever else was asked for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    #[serde(skip)]
    pub(super) frog: Frog,
    #[serde(skip)]
    pub(super) croaks: usize,
    /// How the chance was found.
    pub method: Method,
    /// The chance of the whole string.
    #[serde(flatten)]
    pub chance: Chance,
    /// The wrong answer.
    #[serde(flatten)]
    pub naive: Option<Naive>,
    /// Where the frog was at one croak.
    #[serde(flatten)]
    pub location: Option<Location>,
    /// A likeliest path.
    #[serde(flatten)]
    pub path: Option<Path>,
    /// A step for each croak.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Vec<Step>>,
    /// SVG text.
    #[serde(skip)]
    pub figure: Option<String>,
}

impl Answer {
    /// A sentence on what the chance is of.
    pub fn subject(&self) -> String {
        let Frog { squares, truth, .. } = self.frog;
        let method = match self.method {
            Method::Exact => "exact",
            Method::Fixed => "fixed",
            Method::Float => "float",
        };
        format!(
            "That is for {} on {squares} squares, each true with chance {}/{}. Method: {method}.",
            counted(self.croaks, "croak", "croaks"),
            truth.numerator(),
            truth.denominator()
        )
    }
}

/// What each [`Method`] gives. A logarithm of `None` means a chance of 0.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Chance {
    /// The chance itself.
    Exact {
        /// `p/q`, in lowest terms.
        fraction: String,
        /// Its logarithm.
        log10: Option<f64>,
    },
    /// Bounds on its logarithm.
    Fixed {
        /// It is no less than this.
        log10_lower: Option<f64>,
        /// It is no more than this.
        log10_upper: Option<f64>,
    },
    /// Its logarithm.
    Float {
        /// Within `1e-9 · max(1, |log10|)`.
        log10: Option<f64>,
    },
}

impl Chance {
    /// Whether there is a fraction, but one too long to be displayed.
    pub fn is_abridged(&self) -> bool {
        matches!(self, Self::Exact { fraction, .. } if fraction.len() > LONGEST_FRACTION)
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exact { ref fraction, log10 } => exactly(f, fraction, log10),
            Self::Float { log10: Some(log10) } => {
                write!(f, "about {} (log10 {log10:.9})", power_of_ten(log10))
            }
            Self::Fixed { log10_lower: Some(lower), log10_upper: Some(upper) } => {
                let (down, up) = ((lower * 1e9).floor() / 1e9, (upper * 1e9).ceil() / 1e9);
                write!(f, "between 10^{down:.9} and 10^{up:.9}")
            }
            Self::Float { .. } | Self::Fixed { .. } => f.write_str("0"),
        }
    }
}

/// The product of each croak's own chance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Naive {
    /// `p/q`, in lowest terms.
    #[serde(rename = "naive_fraction")]
    pub fraction: String,
    /// Its logarithm; `None` for 0.
    #[serde(rename = "naive_log10")]
    pub log10: Option<f64>,
}

impl Naive {
    /// Why it is wrong.
    pub const MISTAKE: &str =
        "That takes the croaks as independent, though each tells of the next one's square.";

    /// Whether the fraction is too long to be displayed.
    pub fn is_abridged(&self) -> bool {
        self.fraction.len() > LONGEST_FRACTION
    }
}

impl fmt::Display for Naive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        exactly(f, &self.fraction, self.log10)
    }
}

fn exactly(f: &mut fmt::Formatter<'_>, fraction: &str, log10: Option<f64>) -> fmt::Result {
    match log10.map(power_of_ten) {
        None => f.write_str(fraction),
        Some(rounded) if fraction.len() <= LONGEST_FRACTION => write!(f, "{fraction}, about {rounded}"),
        Some(rounded) => write!(f, "about {rounded}, a fraction of {} digits", fraction.len() - 1),
    }
}

/// Ten to a power that may be far below the range of `f64`, for people.
pub fn power_of_ten(log10: f64) -> String {
    /// Just over `log10(10 / 9.99995)`, so that no mantissa rounds up to 10.0000.
    const NUDGE: f64 = 2.2e-6;
    if log10 > -3.0 {
        return format!("{:.6}", 10_f64.powf(log10));
    }
    let exponent = (log10 + NUDGE).floor();
    format!("{:.4}e{exponent}", 10_f64.powf(log10 - exponent))
}

/// Each square's chance at one croak, given all the croaks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Location {
    /// The croak, from 1.
    #[serde(skip)]
    pub at: usize,
    /// From square 1 on.
    #[serde(rename = "location")]
    pub chances: Vec<f64>,
}

impl Location {
    /// Up to `count` squares with their chances, likeliest first.
    pub fn likeliest(&self, count: usize) -> Vec<(usize, f64)> {
        let mut ranked: Vec<(usize, f64)> = Vec::new();
        for (square, &chance) in (1..).zip(&self.chances).filter(|(_, chance)| **chance > 0.0) {
            ranked.insert(ranked.partition_point(|&(_, other)| other >= chance), (square, chance));
            ranked.truncate(count);
        }
        ranked
    }
}

/// One jointly likeliest sequence of squares.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Path {
    /// A square for each croak.
    #[serde(rename = "path")]
    pub squares: Vec<u32>,
    /// The logarithm of its chance, together with the croaks.
    #[serde(rename = "path_log10")]
    pub log10: f64,
    /// A caution to show with a path that lies where the frog is unlikely to be.
    #[serde(rename = "path_unlikely")]
    pub elsewhere: Option<Elsewhere>,
}

/// The frog was probably not near the path at the last croak. It displays as sentences, a line each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Elsewhere {
    /// The first square near the path's last.
    pub low: usize,
    /// The last such square.
    pub high: usize,
    /// The chance that the frog was on one of them.
    pub chance: f64,
    #[serde(skip)]
    pub(super) touches_an_end: bool,
}

impl fmt::Display for Elsewhere {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { low, high, chance, touches_an_end } = *self;
        // The path itself ends there, so the chance is never 0.
        let chance = percent(chance.max(1e-6));
        writeln!(
            f,
            "The frog is unlikely to be where this path ends: squares {low} to {high} have chance {chance}."
        )?;
        f.write_str(if touches_an_end {
            "Likeliest paths favour the board's ends, where a jump costs no coin flip."
        } else {
            "Paths elsewhere are each no likelier, but there are far more of them."
        })
    }
}

/// What is known after one croak, given the croaks so far. Once their chance is 0, nothing is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The croak.
    #[serde(skip)]
    pub croak: Croak,
    /// The logarithm of the chance of the string so far.
    pub log10: Option<f64>,
    /// A likeliest square.
    pub square: Option<u32>,
    /// The chance that the frog is there.
    pub chance: Option<f64>,
}
