//! The chance of a string, by each method.

use anyhow::Result;
use num_bigint::BigUint;
use oddsmith_core::frog::{self, Board, Croak, Fixed, Float, Truth};
use oddsmith_core::{Error, Watch};
use serde::Serialize;

use super::croaks::Croaks;
use super::fraction::Fraction;
use crate::progress::Progress;

#[derive(Clone, Copy, clap::ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// The fraction; squares × croaks² up to 1e13
    Exact,
    /// Sure bounds, from integers alone; squares × croaks up to 2e10
    Fixed,
    /// The logarithm to nine digits, fastest; squares × croaks up to 1e11
    Float,
}

/// A logarithm of `None` means a chance of 0.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Chance {
    Exact { fraction: String, log10: Option<f64> },
    Fixed { log10_lower: Option<f64>, log10_upper: Option<f64> },
    Float { log10: Option<f64> },
}

#[derive(Serialize)]
pub struct Naive {
    pub naive_fraction: String,
    pub naive_log10: Option<f64>,
}

pub fn compute(method: Method, board: &Board, truth: Truth, croaks: &Croaks) -> Result<Chance> {
    let progress = Progress::new(croaks.len() as u64);
    let stream = || croaks.iter().inspect(|_| _ = progress.proceed(1));
    Ok(match method {
        Method::Exact => {
            let fraction = exact(board, truth, &croaks.to_vec(), &progress)?;
            Chance::Exact { log10: fraction.log10(), fraction: fraction.to_string() }
        }
        Method::Fixed => {
            let mut row = vec![[0; 2]; board.squares()];
            let mut pass = Fixed::new(*board, &mut row)?;
            stream().try_for_each(|croak| pass.hear(croak))?;
            let (log10_lower, log10_upper) =
                pass.bounds().map(|bounds| (bounds.log10_lower, bounds.log10_upper)).unzip();
            Chance::Fixed { log10_lower, log10_upper }
        }
        Method::Float => {
            let mut buffer = vec![0.0; frog::float_len(board.squares())];
            let mut pass = Float::new(*board, &mut buffer)?;
            stream().try_for_each(|croak| pass.hear(croak))?;
            Chance::Float { log10: pass.log10()? }
        }
    })
}

fn exact(board: &Board, truth: Truth, croaks: &[Croak], progress: &Progress) -> Result<Fraction> {
    match frog::exact(board, croaks, &mut vec![0; board.squares()]) {
        Err(Error::Overflow) => {
            let mut buffer = vec![0; frog::digits_len(board.squares(), truth, croaks.len())];
            let digits = frog::exact_digits(board, croaks, &mut buffer, progress)?;
            Ok(Fraction::new(BigUint::new(digits.collect()), &board.denominator(croaks.len() as u32)))
        }
        small => Ok(small?.into()),
    }
}

/// The product of each croak's own chance.
pub fn naive(board: &Board, truth: Truth, croaks: &[Croak]) -> Result<Naive> {
    let count = croaks.len() as u32;
    let progress = Progress::new(count.into());
    let mut numerator = BigUint::from(1_u8);
    let mut buffer = vec![0; frog::digits_len(board.squares(), Truth::TWO_THIRDS, croaks.len())];
    frog::each_croak_alone(board, croaks, &mut buffer, |digits| {
        numerator *= BigUint::new(digits.collect());
        progress.proceed(1);
    })?;
    let [(starts, _), _] = board.denominator(count);
    let fraction = Fraction::new(
        numerator,
        &[(starts, count), (truth.denominator(), count), (2, count * (count + 1) / 2)],
    );
    Ok(Naive { naive_log10: fraction.log10(), naive_fraction: fraction.to_string() })
}
