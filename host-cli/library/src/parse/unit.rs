//! Times in a unit that a header or the user gave.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::date::time_of_day;
use super::keyboard::narrowed;
use super::number::{is_digits, ungrouped};
use super::time::{self, DAY, Flaw, HOUR, MILLISECOND, MINUTE, Run, SECOND, is_bare};
use super::words::folded;
use crate::message::quoted;
use crate::{Diagnostic, Result, error};

/// What bare or spoiled times are in. It parses from a name such as `ms`, `days` or `h:mm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    /// What each field counts, in nanoseconds. One after the seconds holds their decimals.
    fields: [Option<u64>; 3],
    /// The mark between the fields.
    mark: char,
    /// Whether its numbers are whole, so that a point or a comma in one groups thousands.
    is_whole: bool,
}

/// The name of seconds that have no decimals.
const WHOLE_SECONDS: &str = "whole-s";

/// Its name, which parses back to it.
impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_whole && self.first() == SECOND {
            return f.pad(WHOLE_SECONDS);
        }
        let name = match (self.fields, self.mark) {
            ([Some(length), None, _], _) => time::symbol(length),
            ([Some(HOUR), _, None], ':') => "h:mm",
            ([Some(HOUR), _, None], _) => "h.min",
            ([Some(HOUR), ..], ':') => "h:mm:ss",
            ([Some(HOUR), ..], _) => "h.min.sec",
            ([_, _, None], ':') => "m:ss",
            ([_, _, None], _) => "min.sec",
            (_, ':') => "m:ss:cs",
            _ => "min.sec.cs",
        };
        f.pad(name)
    }
}

impl FromStr for Unit {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        Self::named(text).ok_or_else(|| error!("not-a-unit", text = quoted(text)))
    }
}

impl Unit {
    /// The unit that a text names as a whole.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let text = folded(Some(text.trim()).filter(|text| (1..=24).contains(&text.len()))?);
        if text == WHOLE_SECONDS {
            let seconds = Self::named("s")?;
            return Some(Self {
                is_whole: true,
                ..seconds
            });
        }
        let text = ["in ", "en ", "em "]
            .iter()
            .find_map(|word| text.strip_prefix(word))
            .unwrap_or(&text);
        let mark = if text.contains(':') { ':' } else { '.' };
        // The decimals of `mm:ss.sss` are read anyway.
        let text = text
            .split_once('.')
            .filter(|_| mark == ':')
            .map_or(text, |(fields, _)| fields);
        let length = |name: &str| match name.trim() {
            "hh" => Some(HOUR),
            "mm" if text.contains(mark) => Some(MINUTE),
            "ss" => Some(SECOND),
            name => time::unit(name),
        };
        let fields = match text
            .trim_end_matches('.')
            .split(mark)
            .map(length)
            .collect_vec()[..]
        {
            [first @ Some(_)] | [first @ Some(SECOND), _] => [first, None, None],
            [Some(HOUR), Some(MINUTE)] => [Some(HOUR), Some(MINUTE), None],
            [Some(MINUTE), Some(SECOND)] => [Some(MINUTE), Some(SECOND), None],
            [Some(HOUR), Some(MINUTE), Some(SECOND), ..] => [HOUR, MINUTE, SECOND].map(Some),
            [Some(MINUTE), Some(SECOND), _] => [MINUTE, SECOND, SECOND / 100].map(Some),
            _ => return None,
        };
        Some(Self {
            fields,
            mark: if fields[1].is_some() { mark } else { ':' },
            // Nobody times a run to a thousandth of a millisecond: 12,340 has thousands.
            is_whole: fields[0] < Some(SECOND),
        })
    }

    /// What the first field counts.
    pub(crate) fn first(self) -> u64 {
        self.fields[0].unwrap_or(SECOND)
    }

    /// Whether it says what the fields of `1:02` count, as `h:mm:ss` does not.
    pub(crate) fn settles_pairs(self) -> bool {
        matches!(self.first(), HOUR | MINUTE) && self.fields[2] != Some(SECOND)
    }

    /// Whether it has fields, as a time of day has.
    pub(crate) fn has_fields(self) -> bool {
        self.fields[1].is_some()
    }
}

/// A cell's time or ending.
pub(crate) fn read(cell: &str, unit: Option<Unit>) -> Result<Run, Flaw> {
    if let Some(millis) = time_of_day(cell) {
        return time::checked(u128::from(millis.unsigned_abs()) * u128::from(MILLISECOND))
            .map(Run::Finished);
    }
    let Some(Unit {
        fields: lengths,
        mark,
        is_whole,
    }) = unit
    else {
        return time::parse_run(cell);
    };
    let number = time::plain(&narrowed(cell));
    let is_grouped =
        is_whole && !number.starts_with('0') && ungrouped(&number.replace('.', ",")).is_some();
    let fields = number
        .split(if lengths[1].is_some() { mark } else { ':' })
        .collect_vec();
    let nanos = match (lengths, &fields[..]) {
        // The WCA and some timers write these among whole hundredths or milliseconds.
        ([Some(..SECOND), None, _], ["-1" | "-2"]) => return Ok(Run::Failed),
        ([Some(length), ..], _) if is_grouped => time::amount(&number.replace('.', ""), length),
        ([Some(DAY), ..], _) if is_bare(&number) => days(&number),
        ([Some(length), None, _], _) if is_bare(&number) => {
            time::amount(&format!("0{number}"), length)
        }
        ([Some(length), ..], [whole]) if mark == '.' && is_digits(whole) => {
            time::amount(whole, length)
        }
        ([Some(HOUR), _, None], [_]) if is_bare(&number) => None,
        _ if !fields.iter().all(|field| is_digits(field)) => return time::parse_run(cell),
        // A spreadsheet shows the number 4.30 as 4.3.
        ([Some(HOUR), _, None], [h, m]) => return time::parse_run(&format!("{h}:{m:0<2}:00")),
        ([_, Some(SECOND), None], [m, s]) if mark == '.' => {
            return time::parse_run(&format!("{m}:{s:0<2}"));
        }
        // Under a minute, `m:ss:ms` has only its last two fields.
        ([_, Some(SECOND), Some(_)], [s, decimals]) if decimals.len() == 3 || mark == '.' => {
            return time::parse_run(&format!("{s}.{decimals}"));
        }
        ([_, Some(SECOND), Some(_)], [m, s, cs]) => {
            return time::parse_run(&format!("{m}:{s}.{cs}"));
        }
        ([.., Some(SECOND)], [_, _, _]) => return time::parse_run(&fields.join(":")),
        _ => return time::parse_run(cell),
    };
    time::checked(nanos.ok_or(Flaw::Spelling)?).map(Run::Finished)
}

/// A spreadsheet rounds its fractions of a day, so this gives the roundest time that they fit.
fn days(number: &str) -> Option<u128> {
    let nanos = time::amount(&format!("0{number}"), DAY)?;
    let decimals = number
        .split_once('.')
        .map_or(0, |(_, decimals)| decimals.len())
        .min(9) as u32;
    let slack = if decimals < 5 {
        0
    } else {
        u128::from(DAY / 2 / 10_u64.pow(decimals))
    };
    let rounded = |step: u128| (nanos + step / 2) / step * step;
    let steps = (6..=9).rev().map(|digits| 10_u128.pow(digits));
    steps
        .map(rounded)
        .find(|near| near.abs_diff(nanos) <= slack)
        .or(Some(nanos))
}
