//! A day, as people type it.

use jiff::civil::Date;

use crate::sheet::date;

/// A day that the user typed, in any spelling that a sheet may have.
pub fn day(text: &str) -> Result<Date, String> {
    match date::moment(text.trim(), false).filter(|moment| moment.has_year).map(|moment| moment.days) {
        Some([Some(one), Some(other)]) if one != other => {
            Err("the day and month could be swapped; write the date as year-month-day, such as 2026-03-01"
                .into())
        }
        Some([Some(day), _] | [_, Some(day)]) => Ok(day),
        _ => Err("expected a date such as 2026-03-01".into()),
    }
}
