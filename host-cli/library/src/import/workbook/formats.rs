//! A typed cell, spelled as its format shows it, but with all of its digits.

use ssfmt::{FormatOptions, NumberFormat};

use super::rows::Shown;
use crate::import::cell::{SECONDS_PER_DAY, SMALL_HOURS, with_hours};
use crate::import::grid::Look;
use crate::import::grid::address::letters;
use crate::parse::date::{self, MILLIS_PER_DAY, Moment};

/// A spreadsheet's number for a day in 1927. From here on, a time is a moment and no duration.
const FIRST_MOMENT: f64 = 10_000.0;
/// Minutes that were taken for hours, up to 96:00, stay under this many days.
const MOST_DAYS_OF_HOURS: f64 = 4.0;
/// Excel takes no longer format.
const LONGEST_CODE: usize = 255;
const SUMMARIES: [&str; 10] = [
    "SUM", "AVERAGE", "MIN", "MAX", "MEDIAN", "STDEV", "COUNT", "SMALL", "LARGE", "TRIMMEAN",
];

/// What a format shows of a time.
#[derive(Clone, Copy)]
pub struct Dial {
    pub has_hours: bool,
    /// Whether its first field goes on counting, as in `[h]:mm`, or a date stands before it.
    pub counts_on: bool,
    pub has_am_or_pm: bool,
}

impl Dial {
    pub const WHOLE: Self = Self {
        has_hours: true,
        counts_on: true,
        has_am_or_pm: false,
    };

    fn of_code(code: &str) -> Self {
        let code = code.to_ascii_lowercase();
        let counts_on = ["[h", "[m", "[s"].iter().any(|field| code.contains(field));
        // Every second piece is in quotes or brackets, such as `"h"` or `[White]`.
        let fields: String = code.split(['"', '[', ']']).step_by(2).collect();
        if !fields.contains(['h', 'm', 's']) && !counts_on {
            return Self::WHOLE;
        }
        Self {
            has_hours: fields.contains('h') || code.contains("[h"),
            counts_on: counts_on || fields.contains(['d', 'y']),
            has_am_or_pm: fields.contains("am/pm") || fields.contains("a/p"),
        }
    }

    /// What the text that was saved with a time shows of its format.
    pub fn of_shown(shown: &str, days: f64) -> Self {
        let numbers = shown
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|number| number.parse().ok());
        let seconds = (days * SECONDS_PER_DAY + 1e-3) as u64;
        let [first, second, ..] = numbers.collect::<Vec<u64>>()[..] else {
            return Self::WHOLE;
        };
        let has_am_or_pm = date::time_of_day(shown).is_some();
        let are_minutes = first % 60 == seconds / 60 % 60 && second.abs_diff(seconds % 60) <= 1;
        let has_hours = has_am_or_pm || shown.matches(':').count() != 1 || !are_minutes;
        let counts_on = first == seconds / if has_hours { 3600 } else { 60 };
        Self {
            has_hours,
            counts_on,
            has_am_or_pm,
        }
    }

    /// A time that is stored as so many days.
    pub fn show(self, days: f64) -> Shown {
        let plain = |text| Shown {
            text,
            look: Look::Plain,
        };
        if days >= FIRST_MOMENT {
            return plain(moment(days).unwrap_or_else(|| number(days)));
        }
        // 58.99 that is typed into a cell of `mm:ss.00` is days, of which the cell shows only the last minutes.
        let most_shown = if self.has_hours {
            MOST_DAYS_OF_HOURS
        } else {
            1.0
        };
        if !self.counts_on && days >= most_shown {
            return Shown {
                text: number(days),
                look: Look::HidesDays,
            };
        }
        if days < 0.0 {
            return plain(number(days));
        }
        let text = with_hours(days * SECONDS_PER_DAY);
        let (hours, rest) = text.split_once(':').unwrap_or_default();
        let is_by_day = (f64::from(SMALL_HOURS) / MILLIS_PER_DAY as f64..1.0).contains(&days);
        plain(match hours.parse::<u32>() {
            Ok(0) if !self.has_hours => rest.strip_prefix('0').unwrap_or(rest).into(),
            Ok(hour @ ..12) if self.has_am_or_pm && is_by_day => format!("{hour}:{rest} AM"),
            Ok(hour @ ..24) if self.has_am_or_pm && is_by_day => {
                format!("{}:{rest} PM", (hour - 1) % 12 + 1)
            }
            _ => text,
        })
    }
}

/// A spreadsheet's number for a moment, as a date and a time.
fn moment(days: f64) -> Option<String> {
    let Moment {
        days: [day, _],
        clock,
        ..
    } = Moment::from_serial(days)?;
    Some(format!("{} {}", day?, with_hours(f64::from(clock?) / 1e3)))
}

/// A formula's result may be a little off in its last digits.
pub fn number(value: f64) -> String {
    format!("{value:.10}")
        .trim_end_matches('0')
        .trim_end_matches('.')
        .into()
}

/// A number, or what its format shows if that is more than a number: `52:10`, `52.1 min` or `DNF`.
pub fn number_or_shown(value: f64, shown: &str) -> String {
    let is_plain = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,'’-+()E#".contains(c);
    if shown.chars().all(is_plain) {
        number(value)
    } else {
        shown.trim().into()
    }
}

/// How one of Excel's cells looks.
pub struct Style {
    pub dial: Dial,
    /// Its format, if that has any text of its own.
    format: Option<NumberFormat>,
    pub is_struck: bool,
}

impl Style {
    pub fn new(code: &str, is_struck: bool) -> Self {
        let has_text = code.contains(|c: char| "\"\\%:[$".contains(c) || !c.is_ascii());
        let format =
            (has_text && code.len() <= LONGEST_CODE).then(|| NumberFormat::parse(code).ok());
        Self {
            dial: Dial::of_code(code),
            format: format.flatten(),
            is_struck,
        }
    }

    pub fn number(&self, value: f64) -> String {
        let format = self
            .format
            .as_ref()
            .filter(|format| !format.is_date_format() && value.abs() < 1e15);
        let shown =
            format.and_then(|format| format.try_format(value, &FormatOptions::default()).ok());
        number_or_shown(value, &shown.unwrap_or_default())
    }
}

/// Whether a formula is like `AVERAGE(B2:B9)`, over other cells of its own column.
pub fn sums_up(formula: &str, column: usize) -> bool {
    let formula = formula
        .to_ascii_uppercase()
        .replace(['$', '[', ']', '.'], "");
    let own = letters(column);
    let is_own = |cell: &str| cell.trim_end_matches(|c: char| c.is_ascii_digit()) == own;
    let mut parts = formula.split(|c: char| !c.is_ascii_alphanumeric() && c != ':');
    let is_down_the_column = parts.any(|part| {
        part.split_once(':')
            .is_some_and(|(from, to)| is_own(from) && is_own(to))
    });
    formula.contains("SUBTOTAL(")
        || is_down_the_column && SUMMARIES.iter().any(|name| formula.contains(name))
}
