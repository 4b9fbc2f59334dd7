//! What a job finds. It serializes to the command's JSON.

use oddsmith_core::frog::{Croak, Moves};
use serde::Serialize;

use super::request::{Frog, Method};

/// The chance, and whatever else was asked for.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Solution {
    #[serde(skip)]
    pub(crate) frog: Frog,
    #[serde(skip)]
    pub(crate) croaks: usize,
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
    /// Where the frog was over time.
    #[serde(skip)]
    pub track: Option<Track>,
}

/// Where the frog probably was at evenly spaced croaks.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// Whether each square is marked, from square 1 on.
    pub(crate) marks: Vec<bool>,
    pub(crate) marks_are_primes: bool,
    pub(crate) moves: Moves,
    pub(crate) is_ring: bool,
    pub(crate) croaks: Vec<Croak>,
    /// Each square's chance at each of those croaks.
    pub(crate) columns: Vec<Vec<f64>>,
    /// A likeliest square for every croak.
    pub(crate) path: Vec<u32>,
}

/// What each [`Method`] gives. A logarithm of `None` means a chance of 0.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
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

/// The product of each croak's own chance.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Naive {
    /// `p/q`, in lowest terms.
    #[serde(rename = "naive_fraction")]
    pub fraction: String,
    /// Its logarithm; `None` for 0.
    #[serde(rename = "naive_log10")]
    pub log10: Option<f64>,
}

/// Each square's chance at one croak, given all the croaks.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Location {
    /// The croak, from 1.
    #[serde(skip)]
    pub at: usize,
    /// The chances, from square 1 on.
    #[serde(rename = "location")]
    pub chances: Vec<f64>,
}

/// So many of the likeliest squares are listed.
const SQUARES_LISTED: usize = 8;
/// Chances that differ by less than this share are equal but for rounding.
const TIE: f64 = 1e-7;

impl Location {
    /// The few likeliest squares with their chances. Of squares that tie, the lowest come first.
    pub fn likeliest(&self) -> Vec<(usize, f64)> {
        let mut ranked: Vec<(usize, f64)> = Vec::new();
        for (square, &chance) in (1..)
            .zip(&self.chances)
            .filter(|(_, chance)| **chance > 0.0)
        {
            let place = ranked.partition_point(|&(_, other)| other >= chance * (1.0 - TIE));
            ranked.insert(place, (square, chance));
            ranked.truncate(SQUARES_LISTED);
        }
        ranked
    }

    /// How many squares have at least this chance, but for rounding.
    pub(crate) fn count_with(&self, least: f64) -> usize {
        let has_it = |chance: &&f64| **chance >= least * (1.0 - TIE);
        self.chances.iter().filter(has_it).count()
    }

    /// The squares that [`likeliest`](Self::likeliest) leaves out, though they tie with its last.
    pub(crate) fn tied_unlisted(&self) -> Vec<usize> {
        let listed = self.likeliest();
        let Some(&(_, least)) = listed.last() else {
            return Vec::new();
        };
        let ties = |square: usize| self.chances[square - 1] >= least * (1.0 - TIE);
        let is_listed = |square: usize| listed.iter().any(|&(other, _)| other == square);
        (1..=self.chances.len())
            .filter(|&square| ties(square) && !is_listed(square))
            .collect()
    }
}

/// One jointly likeliest sequence of squares.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

/// The frog was probably not near the path at the last croak.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Elsewhere {
    /// The first square near the path's last.
    pub low: usize,
    /// The last such square. It is the lower of the two where they run round a ring.
    pub high: usize,
    /// The chance that the frog was on one of them.
    pub chance: f64,
    #[serde(skip)]
    pub(crate) touches_an_end: bool,
}

/// What is known after one croak, given the croaks so far. Once their chance is 0, nothing is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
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
