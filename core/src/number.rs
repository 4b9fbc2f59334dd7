//! Whole numbers as people write them. The command and the console both read them here.

use crate::Error;

const DIGITS: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
/// The digits of a power that is written above the line.
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// What may stand between groups of three digits.
const SEPARATORS: [char; 7] = [',', '_', ' ', '\'', '’', '\u{a0}', '\u{202f}'];

/// Reads `2500000`, `2,500,000`, `2.5e6`, `2.5E+06`, `2.5×10⁶`, `10^6`, `10**6` or `2²⁰`, exactly.
///
/// Anything else is [`Error::BadNumber`], a fraction such as `1.25e1` included. So is `1.000`, which
/// is one in some countries and a thousand in others. A number past `u64` is [`Error::Overflow`].
pub fn whole(text: &str) -> Result<u64, Error> {
    let mut rest = Rest(text.chars());
    let units = rest.grouped_digits()?;
    let value = if let Some(power) = rest.power()? {
        units.checked_pow(power)
    } else {
        let (digits, decimals) = rest.with_decimals(units)?;
        let zeros = match (rest.power_of_ten()?, decimals) {
            (Some(power), _) => power
                .checked_sub(decimals.unwrap_or(0))
                .ok_or(Error::BadNumber)?,
            (None, None) => 0,
            (None, Some(_)) => return Err(Error::BadNumber),
        };
        (0..zeros.min(u64::BITS)).try_fold(digits, |value, _| value.checked_mul(10))
    };
    if rest.0.next().is_some() {
        Err(Error::BadNumber)
    } else {
        value.ok_or(Error::Overflow)
    }
}

/// The letters that are not yet read.
struct Rest<'a>(core::str::Chars<'a>);

impl Rest<'_> {
    /// Takes the next letter if it is one of these, and says which.
    fn take(&mut self, letters: &[char]) -> Option<usize> {
        let next = self.0.clone().next()?;
        letters
            .iter()
            .position(|&letter| letter == next)
            .inspect(|_| _ = self.0.next())
    }

    /// Appends the digits that come next to `number`, and counts them.
    fn append(&mut self, mut number: u64, digits: &[char; 10]) -> Result<(u64, u32), Error> {
        let mut count = 0_u32;
        while let Some(digit) = self.take(digits) {
            number = appended(number, digit)?;
            count = count.saturating_add(1);
        }
        Ok((number, count))
    }

    fn grouped_digits(&mut self) -> Result<u64, Error> {
        let (mut number, mut count) = self.append(0, &DIGITS)?;
        while (1..=3).contains(&count) && self.take(&SEPARATORS).is_some() {
            (number, count) = self.append(number, &DIGITS)?;
            if count != 3 {
                return Err(Error::BadNumber);
            }
        }
        if count == 0 {
            Err(Error::BadNumber)
        } else {
            Ok(number)
        }
    }

    /// All the digits as one number and, if a point comes next, how many of them follow it. Zeros at
    /// the end are dropped.
    fn with_decimals(&mut self, mut digits: u64) -> Result<(u64, Option<u32>), Error> {
        if self.take(&['.']).is_none() {
            return Ok((digits, None));
        }
        let (mut kept, mut seen) = (0, 0_u32);
        while let Some(digit) = self.take(&DIGITS) {
            seen = seen.saturating_add(1);
            if digit > 0 {
                digits = appended(
                    (kept..seen.saturating_sub(1))
                        .try_fold(digits, |digits, _| appended(digits, 0))?,
                    digit,
                )?;
                kept = seen;
            }
        }
        Ok((digits, Some(kept)))
    }

    /// `^6`, `**6` or `⁶`, if one comes next.
    fn power(&mut self) -> Result<Option<u32>, Error> {
        let text = self.0.as_str();
        match text.strip_prefix('^').or(text.strip_prefix("**")) {
            Some(after) => {
                self.0 = after.chars();
                self.exponent(&DIGITS).map(Some)
            }
            None if text.starts_with(SUPERSCRIPTS) => self.exponent(&SUPERSCRIPTS).map(Some),
            None => Ok(None),
        }
    }

    /// `e6`, `e+06` or `×10⁶`, if one comes next.
    fn power_of_ten(&mut self) -> Result<Option<u32>, Error> {
        if self.take(&['e', 'E']).is_some() {
            self.take(&['+']);
            self.exponent(&DIGITS).map(Some)
        } else if self.take(&['×', 'x', 'X', '*']).is_some() {
            let is_ten = self.append(0, &DIGITS)? == (10, 2);
            self.power()?
                .filter(|_| is_ten)
                .map(Some)
                .ok_or(Error::BadNumber)
        } else {
            Ok(None)
        }
    }

    fn exponent(&mut self, digits: &[char; 10]) -> Result<u32, Error> {
        match self.append(0, digits)? {
            (_, 0) => Err(Error::BadNumber),
            (power, _) => power.try_into().map_err(|_| Error::Overflow),
        }
    }
}

fn appended(number: u64, digit: usize) -> Result<u64, Error> {
    number
        .checked_mul(10)
        .and_then(|tens| tens.checked_add(digit as u64))
        .ok_or(Error::Overflow)
}
