use core::fmt::{self, Alignment, Write};
use core::iter::{repeat_n, successors};
use core::str::FromStr;

use crate::Error;

pub(super) const NANOS_PER_SECOND: u64 = 1_000_000_000;
/// A nanosecond is the ninth decimal.
const DECIMALS: usize = 9;

/// A run's or a declaration's time, in whole nanoseconds, so that equal times compare equal.
///
/// It parses from `[[[days.]hours:]minutes:]seconds[.fraction]`, up to [`Time::MAX`]. Digits past
/// the ninth decimal are dropped.
///
/// It displays as a runner writes it, `[hours:]minutes:seconds[.fraction]`, with the fewest decimals
/// that are exact. A precision rounds it, halves up, and a width pads it as it would a number.
///
/// ```
/// use oddsmith_core::armageddon::Time;
///
/// assert_eq!("1:23.45".parse::<Time>()?.seconds(), 83.45);
/// assert_eq!("1.02:03:04".parse::<Time>()?.seconds(), 93_784.0);
/// assert!("1:75".parse::<Time>().is_err());
/// assert_eq!(Time::from_millis(83_450).to_string(), "1:23.45");
/// assert_eq!(format!("{:.2}", Time::from_millis(119_996)), "2:00.00");
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Time(pub(super) u64);

impl Time {
    /// The longest time that parses: 1,000 days.
    pub const MAX: Self = Self(1000 * 86_400 * NANOS_PER_SECOND);

    /// A time of `nanos` nanoseconds.
    pub const fn from_nanos(nanos: u64) -> Self {
        Self(nanos)
    }

    /// A time of `millis` milliseconds. It saturates at 584 years.
    pub const fn from_millis(millis: u64) -> Self {
        Self(millis.saturating_mul(NANOS_PER_SECOND / 1000))
    }

    /// The time in nanoseconds.
    pub const fn nanos(self) -> u64 {
        self.0
    }

    /// The time in seconds.
    pub fn seconds(self) -> f64 {
        self.0 as f64 / NANOS_PER_SECOND as f64
    }

    /// The least multiple of `step` that is no faster.
    pub(super) fn round_up(self, step: Self) -> Result<Self, Error> {
        if step.0 == 0 {
            return Err(Error::BadTime);
        }
        self.0
            .checked_next_multiple_of(step.0)
            .map(Self)
            .ok_or(Error::Overflow)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or_else(|| exact_decimals(self.0));
        let text = backwards(self.0, decimals.min(DECIMALS));
        let zeros = decimals.saturating_sub(DECIMALS);
        // `Formatter::pad` would cut the text off at the precision.
        let padding = f
            .width()
            .unwrap_or(0)
            .saturating_sub(zeros.saturating_add(text.len()));
        let before = match f.align() {
            Some(Alignment::Left) => 0,
            Some(Alignment::Center) => padding / 2,
            Some(Alignment::Right) | None => padding,
        };
        repeat_n(f.fill(), before)
            .chain(text.iter().rev().map(|&byte| byte.into()))
            .chain(repeat_n('0', zeros))
            .chain(repeat_n(f.fill(), padding.saturating_sub(before)))
            .try_for_each(|letter| f.write_char(letter))
    }
}

fn exact_decimals(nanos: u64) -> usize {
    let fraction = (nanos % NANOS_PER_SECOND) as u32;
    let rests = successors(Some(fraction), |rest| Some(rest % 100_000_000 * 10));
    (0..DECIMALS)
        .zip(rests)
        .find(|&(_, rest)| rest == 0)
        .map_or(DECIMALS, |(decimals, _)| decimals)
}

/// A time's text from its last letter to its first. The longest is `5124095:34:33.709551615`.
fn backwards(nanos: u64, decimals: usize) -> heapless::Vec<u8, 23> {
    // Rounding comes first, so that it carries into every field.
    let (kept, up) =
        (decimals..DECIMALS).fold((nanos, false), |(kept, _), _| (kept / 10, kept % 10 >= 5));
    let mut rest = kept.saturating_add(up.into());
    let mut text = heapless::Vec::new();
    let mut put = |letter: u8| text.push(letter).unwrap_or_default();
    for _ in 0..decimals {
        put(take_digit::<10>(&mut rest));
    }
    if decimals > 0 {
        put(b'.');
    }
    for _ in 0..if rest < 3600 { 1 } else { 2 } {
        put(take_digit::<10>(&mut rest));
        put(take_digit::<6>(&mut rest));
        put(b':');
    }
    put(take_digit::<10>(&mut rest));
    while rest > 0 {
        put(take_digit::<10>(&mut rest));
    }
    text
}

fn take_digit<const BASE: u64>(number: &mut u64) -> u8 {
    let digit = (*number % BASE) as u8;
    *number /= BASE;
    b'0'.saturating_add(digit)
}

impl FromStr for Time {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut fields = text.as_bytes().rsplit(|&byte| byte == b':');
        let (seconds, fraction) = split_at_point(fields.next().ok_or(Error::BadTime)?);
        let minutes = fields.next();
        let (days, hours) = match fields.next().map(split_at_point) {
            Some((days, Some(hours))) => (Some(days), Some(hours)),
            Some((hours, None)) => (None, Some(hours)),
            None => (None, None),
        };
        if fields.next().is_some() {
            return Err(Error::BadTime);
        }
        // Only the leading field may pass its unit's size: 75:00 is a time, and 1:75 is not.
        let mut whole: Option<u64> = None;
        for (field, size) in [(days, 1), (hours, 24), (minutes, 60), (Some(seconds), 60)] {
            let Some(value) = field.map(number).transpose()? else {
                continue;
            };
            whole = Some(match whole {
                Some(_) if value >= size => return Err(Error::BadTime),
                Some(larger) => larger.saturating_mul(size).saturating_add(value),
                None => value,
            });
        }
        let nanos = whole.unwrap_or(0).saturating_mul(NANOS_PER_SECOND);
        let time = Self(nanos.saturating_add(fraction.map_or(Ok(0), fraction_nanos)?));
        if time > Self::MAX {
            Err(Error::TooLarge)
        } else {
            Ok(time)
        }
    }
}

fn split_at_point(field: &[u8]) -> (&[u8], Option<&[u8]>) {
    let mut parts = field.splitn(2, |&byte| byte == b'.');
    (parts.next().unwrap_or_default(), parts.next())
}

fn number(digits: &[u8]) -> Result<u64, Error> {
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Err(Error::BadTime);
    }
    Ok(digits.iter().fold(0, |value: u64, digit| {
        value
            .saturating_mul(10)
            .saturating_add(digit.saturating_sub(b'0').into())
    }))
}

fn fraction_nanos(digits: &[u8]) -> Result<u64, Error> {
    number(digits)?;
    let mut padded = [b'0'; DECIMALS];
    for (slot, digit) in padded.iter_mut().zip(digits) {
        *slot = *digit;
    }
    number(&padded)
}
