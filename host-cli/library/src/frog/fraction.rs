use std::f64::consts::LOG10_2;
use std::fmt;

use num_bigint::BigUint;
use num_integer::Integer;

/// A chance in lowest terms.
pub struct Fraction {
    numerator: BigUint,
    denominator: BigUint,
}

impl Fraction {
    /// The denominator is given as `(base, exponent)` factors. Only its small bases can cancel,
    /// which is far cheaper than a gcd of two long numbers.
    pub fn new(mut numerator: BigUint, powers: &[(u32, u32)]) -> Self {
        let mut denominator: BigUint = powers
            .iter()
            .map(|&(base, times)| BigUint::from(base).pow(times))
            .product();
        let Some(twos) = numerator.trailing_zeros() else {
            return Self {
                numerator,
                denominator: 1_u8.into(),
            };
        };
        let twos = twos.min(denominator.trailing_zeros().unwrap_or(0));
        numerator >>= twos;
        denominator >>= twos;
        for &(base, _) in powers {
            // Squaring what cancelled removes a high power in few rounds.
            let mut trial = BigUint::from(base);
            loop {
                let common = trial
                    .gcd(&(&numerator % &trial))
                    .gcd(&(&denominator % &trial));
                if common.bits() == 1 {
                    break;
                }
                numerator /= &common;
                denominator /= &common;
                trial = common.pow(2);
            }
        }
        Self {
            numerator,
            denominator,
        }
    }

    /// `None` for 0.
    pub fn log10(&self) -> Option<f64> {
        let [(above, above_shift), (below, below_shift)] = [&self.numerator, &self.denominator]
            .map(|number| {
                let shift = number.bits().saturating_sub(64);
                (
                    (number >> shift).iter_u64_digits().next().unwrap_or(0) as f64,
                    shift as f64,
                )
            });
        (above > 0.0).then(|| (above / below).log10() + (above_shift - below_shift) * LOG10_2)
    }
}

impl From<oddsmith_core::frog::Fraction> for Fraction {
    fn from(fraction: oddsmith_core::frog::Fraction) -> Self {
        Self {
            numerator: fraction.numerator.into(),
            denominator: fraction.denominator.into(),
        }
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}
