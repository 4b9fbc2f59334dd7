//! What one cell holds.

use std::borrow::Cow;

use super::status;
use crate::parse::date::{self, MILLIS_PER_HOUR};
use crate::parse::number::{is_digits, ungrouped};
use crate::parse::time::{self, Flaw, Run, is_bare, plain};
use crate::parse::words::{
    LONGEST, List, Meaning, folded, has_digit, is_letter, may_have_words, words,
};

/// The lists of the words that label a summary, the surest first.
pub const LABELS: [List; 3] = [List::Statistic, List::Superlative, List::Record];
/// A spreadsheet shows a run of a few hours as a time before this hour of the night.
pub const SMALL_HOURS: i32 = 5 * MILLIS_PER_HOUR;
/// A spreadsheet keeps a time as a number of days.
pub const SECONDS_PER_DAY: f64 = 86_400.0;
/// These may stand inside a time. Only a quote can also end it.
const MARKS: [char; 6] = [':', '.', ',', '：', '．', '\u{a0}'];
const QUOTES: [char; 6] = ['\'', '"', '’', '”', '′', '″'];

/// What a cell holds. The later of the first three is the surer sign of a time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Whole,
    Decimal,
    /// A time with a colon or a unit, even a mistyped one.
    Timed,
    Date,
    /// Other numbers, such as `3-1`.
    Figures,
    /// A failure or a reset.
    NoTime,
    Words,
    Empty,
}

impl Kind {
    pub fn of(cell: &str) -> Self {
        if cell.is_empty() {
            return Self::Empty;
        }
        let (value, _) = time_and_remark(cell);
        if is_time(&value) {
            return Self::of_time(&plain(&value));
        }
        if time::parse_run(cell).is_ok() || status::is_placeholder(cell) {
            return Self::NoTime;
        }
        if date::moment(cell, false).is_some() {
            return Self::Date;
        }
        let starts_with_a_letter = cell.starts_with(is_letter);
        let is_a_phrase = starts_with_a_letter && words(cell).count() > 1 || cell.ends_with(')');
        if has_colon(cell) && !is_a_phrase {
            return Self::Timed;
        }
        let is_a_name = starts_with_a_letter && !cell.contains('.');
        let has_words = cell.matches(is_letter).count() > 1 || cell.contains('%');
        if !has_digit(cell) || cell == "+2" || is_a_name || has_words {
            Self::Words
        } else {
            Self::Figures
        }
    }

    fn of_time(plain: &str) -> Self {
        if is_digits(plain) {
            Self::Whole
        } else if is_bare(plain) {
            Self::Decimal
        } else {
            Self::Timed
        }
    }

    pub fn is_time(self) -> bool {
        self <= Self::Timed
    }
}

/// Whether a cell is data, and no header or title.
pub fn is_figure(cell: &str) -> bool {
    Kind::of(cell) <= Kind::Figures
}

/// Whether a cell is a time with a colon or a point, which no header has.
pub fn is_marked(cell: &str) -> bool {
    cell.contains([':', '：', '.']) && Kind::of(cell).is_time()
}

/// Whether a colon stands between two digits.
pub fn has_colon(text: &str) -> bool {
    let is_between = |(at, colon): (usize, &str)| {
        text[..at].ends_with(char::is_numeric)
            && text[at + colon.len()..].starts_with(char::is_numeric)
    };
    text.match_indices([':', '：']).any(is_between)
}

/// Whether a text is spelled as a time, even one that is zero or too long.
pub fn is_time(text: &str) -> bool {
    let parses = || {
        matches!(
            time::parse_run(text),
            Ok(Run::Finished(_)) | Err(Flaw::Zero | Flaw::TooLong)
        )
    };
    has_digit(text) && (parses() || date::time_of_day(text).is_some())
}

/// Whether a cell has nothing but digits, colons and points, as nearly every time has.
pub fn is_plain(cell: &str) -> bool {
    cell.bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b':' || byte == b'.')
}

/// As [`split`], but a duration that a script wrote as a date of 1899 is spelled as a time.
pub fn time_and_remark(cell: &str) -> (Cow<'_, str>, &str) {
    if let Some(seconds) = date::duration_as_date(cell) {
        return (with_hours(seconds).into(), "");
    }
    let (value, remark) = split(cell);
    (value.into(), remark)
}

/// The first part of [`time_and_remark`].
pub fn time_text(cell: &str) -> Cow<'_, str> {
    let (text, _) = time_and_remark(cell);
    text
}

/// The first part of [`split`].
pub fn without_remark(cell: &str) -> &str {
    let (value, _) = split(cell);
    value
}

/// The second part of [`split`].
pub fn remark(cell: &str) -> &str {
    let (_, remark) = split(cell);
    remark
}

/// A duration as a spreadsheet shows it, such as `0:52:10.5`, to the millisecond.
pub fn with_hours(seconds: f64) -> String {
    let millis = (seconds * 1e3).round() as u64;
    let hours = millis / 3_600_000;
    let minutes = millis / 60_000 % 60;
    let seconds = millis / 1000 % 60;
    let text = format!("{hours}:{minutes:02}:{seconds:02}.{:03}", millis % 1000);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

/// What may be a time, after any place in a race, and the remark after it. In any doubt, nothing is cut off.
pub fn split(cell: &str) -> (&str, &str) {
    if is_plain(cell) {
        return (cell, "");
    }
    let text = without_place(cell);
    let (value, after) = text.split_at(text.len() - after_time(text).len());
    let remark = after.trim_start_matches(|c: char| c.is_whitespace() || ",;".contains(c));
    let is_cut = has_digit(value) && !remark.is_empty() && is_remark(value, after, remark);
    if is_cut { (value, remark) } else { (text, "") }
}

/// `3rd 52:10` without its `3rd`.
fn without_place(cell: &str) -> &str {
    if cell.starts_with(char::is_numeric)
        && let Some((ending, rest)) = cell.trim_start_matches(char::is_numeric).split_once(' ')
        && ending.starts_with(is_letter)
        && List::Place.has(ending)
    {
        return rest.trim();
    }
    cell
}

/// `after` is the remark with any space or comma before it.
fn is_remark(value: &str, after: &str, remark: &str) -> bool {
    // What follows a bracket or a sign is surely an aside.
    let outside = remark
        .split(['(', '[', '（', '=', '@'])
        .next()
        .unwrap_or_default();
    let is_part_of_the_value = is_one_figure(after, outside) || is_a_count(value, outside);
    if is_part_of_the_value && !is_a_status(remark) {
        return false;
    }
    !goes_on(value, outside) || date::moment(remark, false).is_some()
}

/// "55%", "3-1" and "3x3" are each one figure.
fn is_one_figure(after: &str, outside: &str) -> bool {
    let has_more_digits = after.chars().take(2).any(char::is_numeric) && outside == after;
    has_more_digits || after.starts_with(is_letter) || after.starts_with('%')
}

/// "3 deaths" and "14 days later" count something else, but "3 🎉" does not.
fn is_a_count(value: &str, outside: &str) -> bool {
    let last = value.rsplit(' ').next().unwrap_or_default();
    let is_open = is_digits(last) || last.chars().all(is_letter);
    is_open && outside.starts_with(|c: char| c.is_ascii() || is_letter(c))
}

fn is_a_status(remark: &str) -> bool {
    remark.len() > 1 && !remark.starts_with('+') && status::status(remark).is_some()
}

/// "1m 75s" and "25:00 52:10" hold more than one time.
fn goes_on(value: &str, outside: &str) -> bool {
    if value.ends_with(is_letter) && has_digit(outside) || has_colon(outside) {
        return true;
    }
    let (next, rest) = outside.split_once(' ').unwrap_or((outside, ""));
    let is_counted = is_digits(next) && rest.starts_with(is_letter);
    !is_counted && is_time(next.trim_end_matches(','))
}

/// What follows the numbers that a text starts with, and the unit or the AM or PM of each.
fn after_time(text: &str) -> &str {
    let mut rest = text.strip_prefix('(').unwrap_or(text);
    while rest.starts_with(char::is_numeric) {
        let is_past = |c: char| !c.is_numeric() && !MARKS.contains(&c) && !QUOTES.contains(&c);
        let number = rest
            .split(is_past)
            .next()
            .unwrap_or_default()
            .trim_end_matches(MARKS);
        rest = &rest[number.len()..];
        let word = first_word(rest);
        if belongs_to(number, word) {
            rest = &rest.trim_start()[word.len()..];
            if rest.trim_start().starts_with(char::is_numeric) {
                rest = rest.trim_start();
            }
        }
    }
    rest.trim_start_matches(['+', ')'])
}

/// The letters that a text starts with, after any spaces.
fn first_word(text: &str) -> &str {
    let mut words = text.trim_start().split(|c| !is_letter(c));
    words.next().unwrap_or_default()
}

/// Whether a word is the unit of the number before it, or the AM or PM of a time of day.
fn belongs_to(number: &str, word: &str) -> bool {
    if word.is_empty() {
        false
    } else if has_colon(number) {
        word.len() > 1 && is_am_or_pm(word)
    } else {
        time::unit(word).is_some()
    }
}

pub fn is_am_or_pm(word: &str) -> bool {
    Meaning::of(word).is_any(&[List::Morning, List::Afternoon])
}

/// A row's number: `7`, `7.`, `#7`, `Run 7:`, `7回目`, `1,007` or a spreadsheet's `7.0`.
pub fn number(cell: &str) -> Option<u32> {
    const LARGEST: f64 = 4e9;
    if is_digits(cell) {
        return cell.parse().ok();
    }
    if !has_digit(cell) {
        return None;
    }
    let cell = folded(cell);
    let start = cell.find(|c: char| c.is_ascii_digit())?;
    let end = cell.rfind(|c: char| c.is_ascii_digit())? + 1;
    if !may_frame_a_number(&cell[..start]) || !may_frame_a_number(&cell[end..]) {
        return None;
    }
    let digits = &cell[start..end];
    match digits.parse::<f64>() {
        Ok(number) if number.fract() == 0.0 && number < LARGEST => Some(number as u32),
        _ => ungrouped(digits)?.parse().ok(),
    }
}

/// Whether a text is like `Run ` or `.`, which may stand before or after a row's number.
fn may_frame_a_number(text: &str) -> bool {
    text.trim_matches(['.', ')', ':', ' ']).is_empty() || List::Number.has(text)
}

/// Whether a cell is a row's number or date.
pub fn is_key(cell: &str) -> bool {
    number(cell).is_some() || date::moment(cell, false).is_some()
}

/// The surest list of labels that a cell has a word of, if it has no other words.
pub fn label(cell: &str) -> Option<List> {
    if !may_have_words(cell) || cell.len() > LONGEST {
        return None;
    }
    let mut surest = LABELS.len();
    for meaning in words(&folded(cell)).map(Meaning::of) {
        if !meaning.is(List::Filler) {
            let own = LABELS.iter().position(|&list| meaning.is(list))?;
            surest = surest.min(own);
        }
    }
    let &list = LABELS.get(surest)?;
    // "45 min" is no minimum.
    if is_time(without_remark(cell)) {
        None
    } else {
        Some(list)
    }
}

/// Whether a cell is like "yesterday" or "2 days ago".
pub fn is_relative(cell: &str) -> bool {
    const LONGEST: usize = 20;
    List::Ago.has(cell)
        || has_digit(cell) && cell.len() < LONGEST && Meaning::of_words(cell).is(List::Ago)
}

/// Whether a cell has an AM or a PM that a spreadsheet would not give to a run's time.
pub fn is_by_day(cell: &str) -> bool {
    date::time_of_day(cell)
        .is_some_and(|millis| millis >= SMALL_HOURS || cell.matches(':').count() < 2)
}

/// Whether a cell could name a person or a kind of race.
pub fn is_name(cell: &str) -> bool {
    const LONGEST_WITH_DIGITS: usize = 20;
    let is_an_id = has_digit(cell) && cell.len() > LONGEST_WITH_DIGITS || cell.contains(':');
    !is_an_id
        && !status::is_reference(cell)
        && Kind::of(cell) == Kind::Words
        && !status::is_known(cell)
}

/// Whether a cell starts with the length of a race or the size of a cube: `5k`, `2500 m`, `3x3`.
pub fn is_discipline(cell: &str) -> bool {
    let cell = folded(cell);
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
    let word = first_word(rest);
    let is_a_cube = rest
        .strip_prefix('x')
        .is_some_and(|rest| rest.starts_with(char::is_numeric));
    let is_a_time = rest.trim_start()[word.len()..]
        .trim_start()
        .starts_with(char::is_numeric);
    cell.starts_with(char::is_numeric) && (is_a_cube || List::Length.has(word) && !is_a_time)
}

/// Whether a cell is like "5k", "any%" or "100%".
pub fn is_a_kind_of_run(cell: &str) -> bool {
    is_discipline(cell) && !is_time(cell)
        || cell.ends_with('%') && !cell.contains([' ', '+', '-', '.'])
}
