//! Times as people write and read them.

use oddsmith_core::Error as Fault;
use oddsmith_core::armageddon::Time;
use unicode_normalization::UnicodeNormalization;

use super::keyboard::narrowed;
use super::number::{self, is_digits};
use super::words::{LONGEST, List, Meaning};
use crate::message::quoted;
use crate::{Diagnostic, Result, error};

/// In nanoseconds.
pub(crate) const SECOND: u64 = 1_000_000_000;
pub(crate) const MILLISECOND: u64 = SECOND / 1000;
pub(crate) const MINUTE: u64 = 60 * SECOND;
pub(crate) const HOUR: u64 = 60 * MINUTE;
pub(crate) const DAY: u64 = 24 * HOUR;

/// Each unit's length, names and symbol, longest first.
const UNITS: [(u64, List, &str); 9] = [
    (DAY, List::Days, "days"),
    (HOUR, List::Hours, "h"),
    (MINUTE, List::Minutes, "min"),
    (SECOND, List::Seconds, "s"),
    (SECOND / 10, List::Tenths, "ds"),
    (SECOND / 100, List::Hundredths, "cs"),
    (MILLISECOND, List::Millis, "ms"),
    (1000, List::Micros, "µs"),
    (1, List::Nanos, "ns"),
];

/// A time itself is written only in these. "3DS" is none.
const PARTS: [u64; 5] = [DAY, HOUR, MINUTE, SECOND, MILLISECOND];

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

impl Run {
    /// The time of a finish.
    pub fn time(self) -> Option<Time> {
        if let Self::Finished(time) = self {
            Some(time)
        } else {
            None
        }
    }
}

/// A time, a failure such as `DNF` or `forfeit`, or a reset.
pub fn run(text: &str) -> Result<Run> {
    parse_run(text).map_err(|flaw| flaw.of(text))
}

/// A time above zero, in any spelling.
pub fn time(text: &str) -> Result<Time> {
    parse_time(&narrowed(text)).map_err(|flaw| flaw.of(text))
}

/// Why a text is no time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    Spelling,
    Zero,
    TooLong,
}

impl Flaw {
    pub fn of(self, text: &str) -> Diagnostic {
        let is_negative = narrowed(text).trim().starts_with('-');
        let text = quoted(text);
        match self {
            Self::Zero => error!("time-zero", text),
            Self::TooLong => error!("time-too-long", text),
            Self::Spelling if is_negative => error!("time-negative", text),
            Self::Spelling => error!("not-a-time", text),
        }
    }
}

/// As [`run`], without the cost of a message.
pub(crate) fn parse_run(text: &str) -> Result<Run, Flaw> {
    let text = narrowed(text);
    let text = text.trim();
    // Cubers bracket an average's best and worst solve.
    let text = text
        .strip_prefix('(')
        .and_then(|text| text.strip_suffix(')'))
        .unwrap_or(text);
    if text.len() <= LONGEST && !text.starts_with(char::is_numeric) {
        let meaning = Meaning::before_brackets(text);
        if meaning.is(List::Failure) {
            return Ok(Run::Failed);
        } else if meaning.is_any(&[List::NoTime, List::Reset]) {
            return Ok(Run::Reset);
        }
    }
    // csTimer's mark for a penalty, which the time already includes.
    parse_time(text.strip_suffix('+').unwrap_or(text)).map(Run::Finished)
}

fn parse_time(text: &str) -> Result<Time, Flaw> {
    let text = text.trim();
    // A date is no time, and most lines of a list start with one.
    if text.len() > LONGEST || (text.contains(' ') && text.contains(['-', '/'])) {
        return Err(Flaw::Spelling);
    }
    let plain = normalized(text);
    let mut plain = past_an_hour(&plain).unwrap_or(plain);
    if !is_as_on_a_clock(&plain) {
        let nanos = with_units(&plain).or_else(|| iso_8601(&plain));
        return checked(nanos.ok_or(Flaw::Spelling)?);
    }
    if plain.starts_with('.') {
        plain.insert(0, '0');
    }
    match plain.parse::<Time>() {
        Ok(time) => checked(time.nanos().into()),
        Err(Fault::TooLarge) => Err(Flaw::TooLong),
        Err(_) => Err(Flaw::Spelling),
    }
}

/// Whether it has nothing but digits, colons and points.
fn is_as_on_a_clock(text: &str) -> bool {
    text.bytes()
        .all(|byte| byte.is_ascii_digit() || b":.".contains(&byte))
}

/// Twisty Timer writes 1:02:03.45 as `1h 2:03.45`, and 1:00:03.45 as `1h 03.45`.
fn past_an_hour(plain: &str) -> Option<String> {
    let (hours, rest) = plain.split_once("h ")?;
    if !is_digits(hours) || !is_as_on_a_clock(rest) {
        return None;
    }
    if rest.contains(':') {
        return Some(format!("{hours}:{rest}"));
    }
    rest.contains('.').then(|| format!("{hours}:0:{rest}"))
}

pub(crate) fn checked(nanos: u128) -> Result<Time, Flaw> {
    match u64::try_from(nanos).map(Time::from_nanos) {
        Ok(time) if time.nanos() == 0 => Err(Flaw::Zero),
        Ok(time) if time <= Time::MAX => Ok(time),
        _ => Err(Flaw::TooLong),
    }
}

/// In lower case, with plain digits and quotes, and a point as the only mark in a number.
fn normalized(text: &str) -> String {
    if is_as_on_a_clock(text) {
        return text.into();
    }
    let straighten = |c| match c {
        '‘' | '’' | '′' => '\'',
        '“' | '”' => '"',
        ',' => '.',
        other => other,
    };
    let text = plain_number(text).unwrap_or_else(|| text.into());
    if text.is_ascii() && text.len() <= LONGEST {
        return text.to_ascii_lowercase().replace(',', ".");
    }
    text.nfkc()
        .take(LONGEST + 1)
        .map(straighten)
        .flat_map(char::to_lowercase)
        .collect()
}

/// A time with plain digits and marks, and without a cuber's brackets or plus.
pub(crate) fn plain(value: &str) -> String {
    normalized(value.trim_matches(['(', ')']).trim_end_matches('+'))
}

/// Whether a [`plain`] text is a number and no more.
pub(crate) fn is_bare(number: &str) -> bool {
    number.contains(char::is_numeric) && number.chars().all(|c| c.is_ascii_digit() || c == '.')
}

/// Undoes a spreadsheet's `8.345E+01`, `1,284.1`, `1.284,1` or `1 284`.
fn plain_number(text: &str) -> Option<String> {
    if has_an_exponent(text) {
        let value: f64 = text.replace(',', ".").parse().ok()?;
        return (1e-9..1e20).contains(&value).then(|| value.to_string());
    }
    let Some(mark) = text.chars().rfind(|c| matches!(c, '.' | ',')) else {
        // A plain space may separate two numbers, so only these group thousands.
        if !text.contains(['\u{a0}', '\u{202f}']) {
            return None;
        }
        return number::ungrouped(text);
    };
    let (units, decimals) = text.split_once(mark)?;
    // In `1'234.5`, the mark may be that of minutes.
    if !is_digits(decimals) || units.contains(['\'', '’']) {
        return None;
    }
    let units = number::ungrouped(&units.replace('.', ","))?;
    Some(format!("{units}.{decimals}"))
}

fn has_an_exponent(text: &str) -> bool {
    let mut signs = text.match_indices(['+', '-']);
    signs.any(|(at, _)| text[..at].ends_with(['E', 'e']))
}

/// The length of the unit that has this name.
pub(crate) fn unit(text: &str) -> Option<u64> {
    let text = text.trim();
    // Only the marks for minutes and seconds are not words.
    if !text.chars().all(char::is_alphabetic) && !text.trim_matches(['\'', '"']).is_empty() {
        return None;
    }
    let meaning = Meaning::of(text);
    for (length, names, _) in UNITS {
        if meaning.is(names) {
            return Some(length);
        }
    }
    None
}

pub(crate) fn symbol(length: u64) -> &'static str {
    for (own, _, symbol) in UNITS {
        if own == length {
            return symbol;
        }
    }
    ""
}

/// A [`plain`] number of units, in nanoseconds.
pub(crate) fn amount(number: &str, unit: u64) -> Option<u128> {
    /// More would not fit, and are far under a nanosecond.
    const MOST_DECIMALS: usize = 18;
    let (whole, decimals) = number.split_once('.').unwrap_or((number, "0"));
    if !is_digits(decimals) {
        return None;
    }
    let decimals = &decimals[..decimals.len().min(MOST_DECIMALS)];
    let in_unit =
        |digits: &str| Some(u128::from(number::digits::<u64>(digits)?) * u128::from(unit));
    Some(in_unit(whole)? + in_unit(decimals)? / 10_u128.pow(decimals.len() as u32))
}

/// `1h 2m 3s`, `1m23`, `1'23"45` or `1分23秒45`.
fn with_units(mut rest: &str) -> Option<u128> {
    let is_number = |c: char| c.is_ascii_digit() || c == '.';
    let mut nanos = 0;
    let mut larger = None;
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(|c| !is_number(c)).unwrap_or(rest.len()));
        let (name, after) = after.split_at(after.find(is_number).unwrap_or(after.len()));
        rest = after;
        let (part, length) = part_of_time(number, name, larger)?;
        let has_early_decimals = !rest.is_empty() && !is_digits(number);
        let is_out_of_order = larger.is_some_and(|larger| part >= larger.into());
        if has_early_decimals || is_out_of_order {
            return None;
        }
        nanos += part;
        larger = Some(length);
    }
    larger.and(Some(nanos))
}

/// The nanoseconds in a number with the `name` of its unit, and that unit. `larger` is the unit before it.
fn part_of_time(number: &str, name: &str, larger: Option<u64>) -> Option<(u128, u64)> {
    let length = match (name, larger) {
        // A last number without a unit: decimals after seconds, or else the next unit down.
        ("", Some(SECOND)) => return Some((amount(&format!("0.{number}"), SECOND)?, SECOND)),
        ("", Some(DAY)) => HOUR,
        ("", Some(HOUR)) => MINUTE,
        ("", Some(MINUTE)) => SECOND,
        ("", _) => return None,
        (name, _) => unit(name)?,
    };
    if !PARTS.contains(&length) || larger.is_some_and(|larger| length >= larger) {
        return None;
    }
    Some((amount(number, length)?, length))
}

/// `PT16M9S` or `P0DT00H52M10.5S`. Before the T, an M would be months.
fn iso_8601(plain: &str) -> Option<u128> {
    let rest = plain.strip_prefix('p')?;
    let (days, time) = rest.split_once('t').unwrap_or((rest, ""));
    if !rest.ends_with(['d', 'h', 'm', 's']) || !(days.is_empty() || days.ends_with('d')) {
        return None;
    }
    with_units(&format!("{days}{time}"))
}

/// The fewest decimals that show `time` exactly.
pub(crate) fn decimals(time: Time) -> u32 {
    (0..9)
        .find(|decimals| time.nanos().is_multiple_of(10_u64.pow(9 - decimals)))
        .unwrap_or(9)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_reads_the_same() {
        let spellings = "83.45|8.345E+01|1:23.45|1:23,45|0:01:23.450|1m23.45s|1 min 23.45 s|1M 23S 450MS|1m23,45|1'23\"45|1’23”45|\
                         1′23″45|1'23''45|1'23.45|1分23秒45|１：２３．４５|83.45s|83\"45|83450ms|83.45+|(83.45)|PT1M23.45S|\
                         P0DT00H01M23.450000S|pt83,45s|1 Min 23,45 Sek|8.345e+01";
        for text in spellings.split('|') {
            assert!(
                run(text).unwrap() == Run::Finished(Time::from_nanos(83_450_000_000)),
                "{text}"
            );
        }
        for (text, seconds) in [
            ("1h 2m 3s", 3723.0),
            ("1h3s", 3603.0),
            ("1h02", 3720.0),
            ("1h 2:03.5", 3723.5),
            ("1h 03.5", 3603.5),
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
        for text in [
            "DNF",
            "dnf(44.83)",
            "ff",
            "Forfeit",
            "DNS",
            "DQ",
            "棄権",
            "リタイア",
            "失敗",
        ] {
            assert_eq!(run(text), Ok(Run::Failed), "{text}");
        }
    }

    #[test]
    fn doubtful_spellings_are_refused() {
        for text in
            "1:75|1:2:3:4|-5|0|1m75s|3s 2m|1m 2m|1.5m 3s|1 23|1,234,5|nan|1e3|m|5x|1:23 PM|1001d||1ms 2|3DS|P1M|PT|PT5|1m-5s"
                .split('|')
        {
            assert!(time(text).is_err(), "{text}");
        }
    }
}
