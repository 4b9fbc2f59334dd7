//! The chance of a string, in integers.

use num_bigint::BigUint;
use oddsmith_core::Error;
use oddsmith_core::frog::{self, Board, Croak, Fixed, Truth};

use super::answer::{Chance, Naive};
use super::fraction::Fraction;
use super::limits::Meter;
use crate::Result;
use crate::memory::filled;

pub fn exact(board: &Board, truth: Truth, croaks: &[Croak], meter: &Meter) -> Result<Chance> {
    let short = frog::exact(board, croaks, &mut filled(board.squares(), 0)?);
    let fraction = if short == Err(Error::Overflow) {
        let mut buffer = filled(frog::digits_len(board.squares(), truth, croaks.len()), 0)?;
        let digits = frog::exact_digits(board, croaks, &mut buffer, meter)?;
        Fraction::new(
            BigUint::new(digits.collect()),
            &board.denominator(croaks.len() as u32),
        )
    } else {
        short?.into()
    };
    Ok(Chance::Exact {
        log10: fraction.log10(),
        fraction: fraction.to_string(),
    })
}

pub fn fixed(board: &Board, croaks: &[Croak], meter: &Meter) -> Result<Chance> {
    let mut row = filled(board.squares(), [0; 2])?;
    let mut pass = Fixed::new(*board, &mut row)?;
    for &croak in croaks {
        pass.hear(croak)?;
        meter.count_croak()?;
    }
    let (log10_lower, log10_upper) = pass
        .bounds()
        .map(|bounds| (bounds.log10_lower, bounds.log10_upper))
        .unzip();
    Ok(Chance::Fixed {
        log10_lower,
        log10_upper,
    })
}

pub fn naive(board: &Board, croaks: &[Croak], meter: &Meter) -> Result<Naive> {
    // Any truth's length will do, and this one's is the least.
    let mut buffer = filled(
        frog::digits_len(board.squares(), Truth::new(1, 2)?, croaks.len()),
        0,
    )?;
    let (mut numerator, mut proceed) = (BigUint::from(1_u8), Ok(()));
    frog::each_croak_alone(board, croaks, &mut buffer, |digits| {
        numerator *= BigUint::new(digits.collect());
        proceed = proceed.and_then(|()| meter.count_croak());
    })?;
    proceed?;
    let fraction = Fraction::new(numerator, &board.naive_denominator(croaks.len() as u32)?);
    Ok(Naive {
        log10: fraction.log10(),
        fraction: fraction.to_string(),
    })
}
