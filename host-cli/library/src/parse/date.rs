//! Dates and times of day, as people, spreadsheets and timers write them.

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use rustc_hash::FxHashMap;

use super::keyboard::narrowed;
use super::words::{LONGEST, List, Meaning, folded, has_digit, may_have_words, words};
use crate::{Result, error};

pub(crate) const MILLIS_PER_HOUR: i32 = 3_600_000;
pub(crate) const MILLIS_PER_DAY: i64 = 86_400_000;
/// A spreadsheet's number for 1 January 1970.
const SERIAL_1970: f64 = 25_569.0;
const DAY_ZERO: Date = Date::constant(1899, 12, 30);
/// From this many days after day zero on, a date is a date.
const LONGEST_AS_DATE: i64 = 30;
/// The oldest records of races are from this century.
const FIRST_YEAR: i16 = 1800;
/// Stands in for a missing year. It has a 29 February.
const LEAP_YEAR: i16 = 2000;

/// A day, and perhaps a time of day.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// With the day before the month, and with the month before the day. Most spellings give the same.
    pub days: [Option<Date>; 2],
    pub has_year: bool,
    /// Milliseconds since midnight, less any offset from UTC.
    pub clock: Option<i32>,
}

impl Moment {
    /// From a spreadsheet's count of days.
    pub fn from_serial(days: f64) -> Option<Self> {
        Self::from_millis(((days - SERIAL_1970) * MILLIS_PER_DAY as f64).round() as i64)
    }

    /// From milliseconds since 1970, in UTC.
    pub fn from_millis(millis: i64) -> Option<Self> {
        let day = Offset::UTC
            .to_datetime(Timestamp::from_millisecond(millis).ok()?)
            .date();
        let clock = millis.rem_euclid(MILLIS_PER_DAY) as i32;
        Some(Self {
            days: [Some(day); 2],
            has_year: true,
            clock: Some(clock),
        })
    }
}

/// A day that the user typed, in any spelling that a sheet may have.
pub fn day(text: &str) -> Result<Date> {
    let moment = moment(narrowed(text).trim(), false).filter(|moment| moment.has_year);
    match moment.map(|moment| moment.days) {
        Some([Some(one), Some(other)]) if one != other => Err(error!("date-ambiguous")),
        Some([Some(day), _] | [_, Some(day)]) => Ok(day),
        _ => Err(error!("not-a-date")),
    }
}

/// A bare number or `3/14` is a date only where a header says so.
pub(crate) fn moment(text: &str, headed: bool) -> Option<Moment> {
    if let Some(day) = iso_day(text) {
        return Some(day);
    }
    let text = without_zone_name(text);
    if text.len() > LONGEST || !has_digit(text) || duration_as_date(text).is_some() {
        return None;
    }
    let text = folded(text);
    if headed && let Some(moment) = counted(&text) {
        return Some(moment);
    }
    let (day, time) = text.split_at(clock_start(&text).unwrap_or(text.len()));
    let clock = if time.is_empty() {
        None
    } else {
        Some(clock(&text)?)
    };
    Some(Moment {
        clock,
        ..calendar(day, headed)?
    })
}

/// The usual spelling, `2026-03-14`, needs none of the work that the others do.
fn iso_day(text: &str) -> Option<Moment> {
    let [_, _, _, _, b'-', _, _, b'-', _, _] = text.as_bytes() else {
        return None;
    };
    let day = text
        .parse::<Date>()
        .ok()
        .filter(|day| day.year() >= FIRST_YEAR)?;
    Some(Moment {
        days: [Some(day); 2],
        has_year: true,
        clock: None,
    })
}

/// JavaScript ends a date with its zone, as in `GMT+0100 (British Summer Time)`.
fn without_zone_name(text: &str) -> &str {
    if text.ends_with(')')
        && let Some((date, _)) = text.split_once(" (")
        && date.contains("GMT")
    {
        return date;
    }
    text
}

/// The seconds of a duration that a script wrote as a date, counting from a spreadsheet's day zero.
///
/// That is 30 December 1899 for Google's scripts, which write `GMT`. Readers of Excel's files take the
/// 31st, or 1 January, so only their first day can be told from a later one.
pub(crate) fn duration_as_date(text: &str) -> Option<f64> {
    if text.len() < "1899-12-30 0:00".len() || !text.contains("1899") && !text.contains("1900") {
        return None;
    }
    let text = folded(without_zone_name(text));
    let (day, time) = text.split_at(clock_start(&text)?);
    let day = calendar(day, false)?.days.into_iter().flatten().next()?;
    let mut days = day.duration_since(DAY_ZERO).as_hours() / 24;
    // The clock is the one that the sheet showed, whatever its offset from UTC.
    let time = match time.split_once("gmt") {
        Some((local, _)) => local,
        None if days <= 1 => {
            days = days.min(0);
            time
        }
        None => return None,
    };
    let millis = days * MILLIS_PER_DAY + i64::from(clock(time)?);
    (0..LONGEST_AS_DATE)
        .contains(&days)
        .then_some(millis as f64 / 1e3)
}

/// A spreadsheet's serial number, `20260301`, or Unix time in seconds or milliseconds.
fn counted(text: &str) -> Option<Moment> {
    let number: f64 = text.replace(',', ".").parse().ok()?;
    match number {
        serial @ SERIAL_1970..1e5 => Moment::from_serial(serial),
        1.97e7..1e8 => {
            let (year, month, day) = (text.get(..4)?, text.get(4..6)?, text.get(6..)?);
            calendar(&format!("{year}-{month}-{day}"), false)
        }
        seconds @ 1e9..1e10 => Moment::from_millis((seconds * 1e3) as i64),
        millis @ 1e12..1e13 => Moment::from_millis(millis as i64),
        _ => None,
    }
}

fn calendar(text: &str, headed: bool) -> Option<Moment> {
    let numerals = Numerals::find(text, headed)?;
    let year = match numerals.year {
        Some(year) => full_year(year)?,
        None => LEAP_YEAR,
    };
    let as_written = Date::new(year, numerals.month, numerals.day).ok();
    let swapped = if numerals.may_swap {
        Date::new(year, numerals.day, numerals.month).ok()
    } else {
        as_written
    };
    as_written.or(swapped)?;
    Some(Moment {
        days: [as_written, swapped],
        has_year: numerals.year.is_some(),
        clock: None,
    })
}

/// The parts of a date, which may not exist.
struct Numerals<'a> {
    year: Option<&'a str>,
    month: i8,
    day: i8,
    /// Whether the day and the month may be the other way round, as in `3/4/2026`.
    may_swap: bool,
}

impl<'a> Numerals<'a> {
    fn find(text: &'a str, headed: bool) -> Option<Self> {
        let is_no_digit = |c: char| !c.is_ascii_digit();
        // A weekday, in any language, may stand before or after.
        let inner = text.trim_matches(is_no_digit);
        if words(inner).any(|word| !List::Joint.has(word) && month(word).is_none()) {
            return None;
        }
        let mut numbers: Vec<_> = text.split(is_no_digit).collect();
        numbers.retain(|number| !number.is_empty());
        match words(text).filter_map(month).next_back() {
            Some(month) if numbers.len() <= 2 => Self::with_month(month, &numbers, headed),
            _ => Self::in_figures(inner, &numbers, headed),
        }
    }

    /// `14 March 2026`, `2026 Mar 14`, `March 14` or, under a header, `March 2026`.
    fn with_month(month: i8, numbers: &[&'a str], headed: bool) -> Option<Self> {
        let (year, day) = match *numbers {
            [year] if headed && year.len() == 4 => (Some(year), "1"),
            [day] => (None, day),
            [year, day] if year.len() == 4 => (Some(year), day),
            [day, year] => (Some(year), day),
            _ => return None,
        };
        Some(Self {
            year,
            month,
            day: day.parse().ok()?,
            may_swap: false,
        })
    }

    /// `2026-03-14`, `3月14日`, `14.3.26` or, under a header, `14/3`.
    fn in_figures(text: &str, numbers: &[&'a str], headed: bool) -> Option<Self> {
        let is_east_asian =
            !text.is_ascii() && (text.contains(['年', '月']) || text.contains(&*folded("월")));
        // Only those who write the day first write dots.
        let has_no_dots = !text.contains('.');
        let (year, month, day, may_swap) = match *numbers {
            [year, month, day] if year.len() == 4 || is_east_asian => {
                (Some(year), month, day, false)
            }
            [month, day] if is_east_asian => (None, month, day, false),
            [day, month, year] => (Some(year), month, day, has_no_dots),
            [day, month] if headed => (None, month, day, has_no_dots),
            _ => return None,
        };
        Some(Self {
            year,
            month: month.parse().ok()?,
            day: day.parse().ok()?,
            may_swap,
        })
    }
}

fn full_year(digits: &str) -> Option<i16> {
    match (digits.len(), digits.parse().ok()?) {
        (4, year @ FIRST_YEAR..) => Some(year),
        (2, year @ ..70) => Some(2000 + year),
        (2, year) => Some(1900 + year),
        _ => None,
    }
}

fn month(word: &str) -> Option<i8> {
    /// Each start of a name, and its month unless two months share it.
    static STARTS: LazyLock<FxHashMap<&str, Option<i8>>> = LazyLock::new(|| {
        let mut starts = FxHashMap::default();
        for (month, names) in (1..).zip(List::Month.text().lines()) {
            for name in names.split(' ') {
                for (place, letter) in name.char_indices().skip(2) {
                    let known = starts
                        .entry(&name[..place + letter.len_utf8()])
                        .or_insert(Some(month));
                    *known = known.filter(|&other| other == month);
                }
            }
        }
        starts
    });
    *STARTS.get(word)?
}

fn clock_start(text: &str) -> Option<usize> {
    let (before_colon, _) = text.split_once(':')?;
    Some(
        before_colon
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .len(),
    )
}

/// The time of day in a text, in milliseconds: `18:00`, `6:00:00 p.m.` or `T18:00:11.250+01:00`.
pub(crate) fn clock(text: &str) -> Option<i32> {
    let text = folded(text);
    let (before, time) = text.split_at(clock_start(&text)?);
    let end = time.find(|c: char| !c.is_ascii_digit() && !":.".contains(c));
    let (time, after) = time.split_at(end.unwrap_or(time.len()));
    let mut fields = time.splitn(3, ':');
    let hour = fields.next()?.parse::<u8>().ok()?;
    let minute = fields.next()?.parse::<u8>().ok()?;
    let second = fields.next().map_or(Ok(0.0), str::parse::<f64>).ok()?;
    // "a" and "p" are the starts of "a.m." and "p.m.". Before the time they would be other words.
    let marked = |marks: List| {
        words(after).next().is_some_and(|word| marks.has(word))
            || words(before)
                .next_back()
                .is_some_and(|word| !word.is_ascii() && marks.has(word))
    };
    if hour > 23 || minute > 59 || second >= 61.0 {
        return None;
    }
    let hour = match hour {
        12 if marked(List::Morning) => 0,
        ..12 if marked(List::Afternoon) => hour + 12,
        _ => hour,
    };
    let minutes = 60 * i32::from(hour) + i32::from(minute) - offset_minutes(after).unwrap_or(0);
    Some(60_000 * minutes + (second * 1e3).round() as i32)
}

/// A time with AM or PM and nothing else, in milliseconds since midnight.
pub(crate) fn time_of_day(text: &str) -> Option<i32> {
    if text.len() > 24 || !may_have_words(text) || !text.contains([':', '：']) {
        return None;
    }
    let text = folded(text);
    let is_half = |word| Meaning::of(word).is_any(&[List::Morning, List::Afternoon]);
    let is_marked =
        words(&text).next().is_some_and(is_half) && words(&text).skip(1).all(|word| word == "m");
    let is_alone = text
        .split([' ', ',', '/', '-', '+'])
        .filter(|part| has_digit(part))
        .count()
        == 1;
    if is_marked && is_alone {
        clock(&text)
    } else {
        None
    }
}

/// `+01:00`, `-0500` or `GMT+9`.
fn offset_minutes(text: &str) -> Option<i32> {
    let (sign, rest) = text[text.find(['+', '-'])?..].split_at(1);
    let digits = rest.split(' ').next()?.replace(':', "");
    let number = i32::from(digits.parse::<u16>().ok().filter(|&number| number < 2400)?);
    let minutes = if digits.len() <= 2 {
        60 * number
    } else {
        60 * (number / 100) + number % 100
    };
    Some(if sign == "-" { -minutes } else { minutes })
}
