use core::str::FromStr;

use crate::Error;

pub(super) const NANOS_PER_SECOND: u64 = 1_000_000_000;

/// A run's or a declaration's time, in whole nanoseconds, so that equal times compare equal.
///
/// It parses from `[[[days.]hours:]minutes:]seconds[.fraction]`, up to [`Time::MAX`]. Digits past
/// the ninth decimal are dropped.
///
/// ```
/// use oddsmith_core::armageddon::Time;
///
/// assert_eq!("1:23.45".parse::<Time>()?.seconds(), 83.45);
/// assert_eq!("1.02:03:04".parse::<Time>()?.seconds(), 93_784.0);
/// assert!("1:75".parse::<Time>().is_err());
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Time(pub(super) u64);

impl Time {
    /// The longest time that parses: 1,000 days.
    pub const MAX: Self = Self(1000 * 86_400 * NANOS_PER_SECOND);

    /// A time of `nanos` nanoseconds.
    pub const fn from_nanos(nanos: u64) -> Self {
        Self(nanos)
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
        self.0.checked_next_multiple_of(step.0).map(Self).ok_or(Error::Overflow)
    }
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
            let Some(value) = field.map(number).transpose()? else { continue };
            whole = Some(match whole {
                Some(_) if value >= size => return Err(Error::BadTime),
                Some(larger) => larger.saturating_mul(size).saturating_add(value),
                None => value,
            });
        }
        let nanos = whole.unwrap_or(0).saturating_mul(NANOS_PER_SECOND);
        let time = Self(nanos.saturating_add(fraction.map_or(Ok(0), fraction_nanos)?));
        if time > Self::MAX { Err(Error::TooLarge) } else { Ok(time) }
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
    Ok(digits
        .iter()
        .fold(0, |value: u64, digit| value.saturating_mul(10).saturating_add((digit - b'0').into())))
}

fn fraction_nanos(digits: &[u8]) -> Result<u64, Error> {
    number(digits)?;
    let mut padded = [b'0'; 9];
    padded.iter_mut().zip(digits).for_each(|(slot, digit)| *slot = *digit);
    number(&padded)
}
