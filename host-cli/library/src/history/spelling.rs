//! Times as people write and read them.

use oddsmith_core::Error;
use oddsmith_core::armageddon::Time;
use unicode_normalization::UnicodeNormalization;

use crate::Result;
use crate::error::refuse;
use crate::number::{self, is_digits};
use crate::text::quoted;

/// In nanoseconds.
pub const SECOND: u64 = 1_000_000_000;

/// Each unit's length in milliseconds, and its names.
const UNITS: [(u64, &[&str]); 5] = [
    (86_400_000, &["d", "day", "days", "日", "天", "일"]),
    (3_600_000, &["h", "hr", "hrs", "hour", "hours", "時間", "時", "小时", "时", "시간"]),
    (60_000, &["m", "min", "mins", "minute", "minutes", "'", "分", "分钟", "분"]),
    (1000, &["s", "sec", "secs", "second", "seconds", "\"", "''", "秒", "초"]),
    (1, &["ms", "msec", "millis", "milliseconds"]),
];

const FAILURES: &[&str] = &["dnf", "dns", "dq", "dsq", "ff", "forfeit", "forfeited", "棄権", "失格"];

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    /// In this time.
    Finished(Time),
    /// A DNF: it counts as an infinite time.
    Failed,
    /// Given up by choice, as in practice. It counts only as an attempt.
    Reset,
}

pub(super) fn is_unit(word: &str) -> bool {
    UNITS.iter().any(|(_, names)| names.contains(&word))
}

fn normalized(text: &str) -> String {
    let straighten = |c| match c {
        '‘' | '’' | '′' => '\'',
        '“' | '”' => '"',
        ',' => '.',
        other => other,
    };
    text.nfkc().map(straighten).collect::<String>().trim().to_lowercase()
}

/// A time, a failure such as `DNF` or `forfeit`, or a reset.
pub fn run(text: &str) -> Result<Run> {
    Ok(match normalized(text).as_str() {
        "-" | "--" | "–" | "—" | "reset" => Run::Reset,
        word if word.split('(').next().is_some_and(|word| FAILURES.contains(&word.trim())) => Run::Failed,
        // csTimer's mark for a penalty, which the time already includes.
        _ => Run::Finished(time(text.trim().strip_suffix('+').unwrap_or(text))?),
    })
}

/// Undoes a spreadsheet's `8.345E+01`, `1,284.1` or `1.284,1`. Anything else stays as it is.
pub(super) fn plain_number(text: &str) -> String {
    let ungrouped = || {
        let mark = text.chars().rfind(|c| matches!(c, '.' | ','))?;
        let (units, decimals) = text.split_once(mark).filter(|(units, _)| !units.contains(['\'', '’']))?;
        Some(format!("{}.{decimals}", number::ungrouped(&units.replace('.', ","))?))
            .filter(|_| is_digits(decimals))
    };
    let scientific = text.parse::<f64>().ok().filter(|_| text.contains("E+") || text.contains("E-"));
    scientific.map(|value| value.to_string()).or_else(ungrouped).unwrap_or_else(|| text.into())
}

/// A time above zero, in any spelling.
pub fn time(text: &str) -> Result<Time> {
    let plain = normalized(&plain_number(text));
    let parsed = match plain.chars().all(|c| c.is_ascii_digit() || ":.".contains(c)) {
        true if plain.starts_with('.') => format!("0{plain}").parse(),
        true => plain.parse(),
        false => with_units(&plain).ok_or(Error::BadTime),
    };
    match parsed {
        Ok(time) if time.nanos() == 0 => {
            refuse!("{} is zero; a time must be longer, and a reset is written -", quoted(text))
        }
        Ok(time) if time <= Time::MAX => Ok(time),
        Ok(_) | Err(Error::TooLarge) => refuse!("{} is too long; the limit is 1000 days", quoted(text)),
        Err(_) if plain.starts_with(['-', '−']) => {
            refuse!("{} is negative; a time must be more than zero", quoted(text))
        }
        Err(_) => refuse!(
            "{} is not a time; write one as 83.45, 1:23.45, 1:02:03 or 1m23s, with minutes and seconds under 60",
            quoted(text)
        ),
    }
}

/// `1h 2m 3s`, `1m23`, `1'23"45` or `1分23秒45`.
fn with_units(mut rest: &str) -> Option<Time> {
    let is_number = |c: char| c.is_ascii_digit() || c == '.';
    let (mut nanos, mut previous) = (0_u128, None::<usize>);
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(|c| !is_number(c)).unwrap_or(rest.len()));
        let (name, after) = after.split_at(after.find(is_number).unwrap_or(after.len()));
        rest = after;
        let larger = previous.map(|unit| UNITS[unit].0);
        let (number, unit) = match name.trim() {
            // A last number without a unit: decimals after seconds, or else the next unit down.
            "" if rest.is_empty() && larger == Some(1000) => (format!("0.{number}"), 3),
            "" if rest.is_empty() => (number.into(), previous? + 1),
            name => (
                number.into(),
                UNITS
                    .iter()
                    .position(|(_, names)| names.contains(&name))
                    .filter(|&unit| Some(unit) > previous)?,
            ),
        };
        if !rest.is_empty() && !is_digits(&number) {
            return None;
        }
        let amount = u128::from(number.parse::<Time>().ok()?.nanos()) * u128::from(UNITS.get(unit)?.0) / 1000;
        if larger.is_some_and(|larger| amount >= u128::from(larger) * 1_000_000) {
            return None;
        }
        (nanos, previous) = (nanos + amount, Some(unit));
    }
    Some(Time::from_nanos(nanos.try_into().unwrap_or(u64::MAX)))
}

/// The fewest decimals that show `time` exactly.
pub fn decimals(time: Time) -> u32 {
    (0..9).find(|decimals| time.nanos().is_multiple_of(10_u64.pow(9 - decimals))).unwrap_or(9)
}

/// Rounds before it splits into fields, so that 119.996 s shows as 2:00.00.
pub fn show(time: Time, decimals: u32) -> String {
    let (unit, per_second) = (10_u64.pow(9 - decimals), 10_u64.pow(decimals));
    let ticks = time.nanos().saturating_add(unit / 2) / unit;
    let (seconds, width) = (ticks / per_second, decimals as usize);
    let fraction = if decimals == 0 { String::new() } else { format!(".{:0width$}", ticks % per_second) };
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}{fraction}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}{fraction}"),
    }
}

/// With as many decimals as it has.
pub fn show_exactly(time: Time) -> String {
    show(time, decimals(time))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_reads_the_same() {
        let spellings = "83.45|8.345E+01|1:23.45|1:23,45|0:01:23.450|1m23.45s|1 min 23.45 s|1M 23S 450MS|1m23,45|1'23\"45|1’23”45|\
                         1′23″45|1'23''45|1'23.45|1分23秒45|１：２３．４５|83.45s|83\"45|83450ms|83.45+";
        for text in spellings.split('|') {
            assert!(run(text).unwrap() == Run::Finished(Time::from_nanos(83_450_000_000)), "{text}");
        }
        for (text, seconds) in [
            ("1h 2m 3s", 3723.0),
            ("1h3s", 3603.0),
            ("1h02", 3720.0),
            ("1.5h", 5400.0),
            ("10:15", 615.0),
            ("1,284.1", 1284.1),
            ("1.284,1", 1284.1),
        ] {
            assert_eq!(time(text).unwrap().seconds(), seconds, "{text}");
        }
    }

    #[test]
    fn forfeits_are_failed_runs() {
        for text in ["DNF", "dnf(44.83)", "ff", "Forfeit", "DNS", "DQ", "棄権"] {
            assert_eq!(run(text), Ok(Run::Failed), "{text}");
        }
    }

    #[test]
    fn doubtful_spellings_are_refused() {
        for text in
            "1:75|1:2:3:4|-5|0|1m75s|3s 2m|1m 2m|1.5m 3s|1 23|1,234,5|nan|1e3|m|5x|1:23 PM|1001d||1ms 2"
                .split('|')
        {
            assert!(time(text).is_err(), "{text}");
        }
    }

    #[test]
    fn rounding_carries_into_minutes() {
        assert_eq!(show(Time::from_nanos(119_996_000_000), 2), "2:00.00");
        assert_eq!(show(Time::from_nanos(3_599_500_000_000), 0), "1:00:00");
    }
}
