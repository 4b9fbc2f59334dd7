//! Times in a unit that a header or the user gave.

use std::str::FromStr;

use itertools::Itertools;

use super::date::time_of_day;
use super::number::{is_digits, ungrouped};
use super::time::{self, DAY, Flaw, HOUR, MILLISECOND, MINUTE, Run, SECOND, is_bare};
use super::words::folded;
use crate::message::quoted;
use crate::{Diagnostic, Message, Result, error, say};

/// What bare or spoiled times are in. It parses from a name such as `ms`, `days` or `h:mm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    /// What each field counts, in nanoseconds. One after the seconds holds their decimals.
    fields: [Option<u64>; 3],
    /// The mark between the fields.
    mark: char,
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
        Some(Self { fields, mark })
    }

    /// What the first field counts.
    pub(crate) fn first(self) -> u64 {
        self.fields[0].unwrap_or(SECOND)
    }

    /// Whether it says what the fields of `1:02` count, as `h:mm:ss` does not.
    pub(crate) fn settles_pairs(self) -> bool {
        matches!(self.first(), HOUR | MINUTE) && self.fields[2] != Some(SECOND)
    }

    pub(crate) fn name(self) -> Message {
        let mut symbols = self.fields.into_iter().flatten().map(time::symbol);
        say!("plan-unit", unit = symbols.join(&self.mark.to_string()))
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
    }) = unit
    else {
        return time::parse_run(cell);
    };
    let number = time::plain(cell);
    let is_grouped = !number.starts_with('0') && ungrouped(&number.replace('.', ",")).is_some();
    let fields = number
        .split(if lengths[1].is_some() { mark } else { ':' })
        .collect_vec();
    let nanos = match (lengths, &fields[..]) {
        // The WCA and some timers write these among whole hundredths or milliseconds.
        ([Some(..SECOND), None, _], ["-1" | "-2"]) => return Ok(Run::Failed),
        // Nobody times a run to a thousandth of a millisecond: 12,340 has thousands.
        ([Some(length @ ..SECOND), ..], _) if is_grouped => {
            time::amount(&number.replace('.', ""), length)
        }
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
