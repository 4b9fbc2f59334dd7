//! Dates as people and spreadsheets write them.

use jiff::civil::{Date, DateTime};
use jiff::fmt::strtime::BrokenDownTime;

/// Two-digit years come last, since they would take the start of a longer one.
const FORMATS: &[&str] = &[
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%Y年%m月%d日",
    "%d.%m.%Y",
    "%d/%m/%Y",
    "%m/%d/%Y",
    "%d-%m-%Y",
    "%m-%d-%Y",
    "%d %B %Y",
    "%d %b %Y",
    "%B %d, %Y",
    "%b %d, %Y",
    "%B %d %Y",
    "%b %d %Y",
    "%d-%b-%Y",
    "%d.%m.%y",
    "%d/%m/%y",
    "%m/%d/%y",
    "%d-%b-%y",
];
const CLOCKS: &[&str] = &["%I:%M:%S %p", "%I:%M %p", "%H:%M:%S", "%H:%M"];

/// A date in `format`, and the time of day if one follows.
pub(super) fn parse(format: &str, text: &str) -> Option<DateTime> {
    let (parts, length) = BrokenDownTime::parse_prefix(format, text).ok()?;
    let date = parts.to_date().ok().filter(|date| date.year() >= 1970)?;
    let rest = text.get(length..)?;
    if rest.is_empty() {
        return Some(date.into());
    }
    let clock = rest.strip_prefix([' ', 'T', ','])?.trim();
    let time = CLOCKS
        .iter()
        .find_map(|format| BrokenDownTime::parse_prefix(format, clock).ok()?.0.to_time().ok())?;
    Some(date.to_datetime(time))
}

/// Every way to read the texts as dates in one format: two, if days and months could be swapped.
pub(super) fn readings(texts: &[&str]) -> Vec<Vec<DateTime>> {
    let mut readings: Vec<Vec<_>> =
        FORMATS.iter().filter_map(|format| texts.iter().map(|text| parse(format, text)).collect()).collect();
    readings.dedup();
    readings
}

/// A day that the user typed.
pub fn day(text: &str) -> Result<Date, String> {
    match &readings(&[text.trim()])[..] {
        [only] => Ok(only[0].date()),
        [] => Err("expected a date such as 2026-03-01".into()),
        _ => {
            Err("the day and month could be swapped; write the date as year-month-day, such as 2026-03-01"
                .into())
        }
    }
}
