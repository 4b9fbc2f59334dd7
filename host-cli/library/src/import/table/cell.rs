//! What one cell holds.

use super::status;
use crate::parse::date;
use crate::parse::number::{is_digits, ungrouped};
use crate::parse::time::{self, Flaw, Run, is_bare, plain};
use crate::parse::words::{LONGEST, List, Meaning, folded, has_digit, is_letter, words};

/// The lists of the words that label a summary, the surest first.
pub const LABELS: [List; 3] = [List::Statistic, List::Superlative, List::Record];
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
        let (value, is_worded) = (split(cell).0, cell.starts_with(is_letter));
        let nearly_parses = || has_colon(cell) && (!is_worded || words(cell).count() < 2);
        match is_time(value).then(|| plain(value)) {
            Some(value) if is_digits(&value) => Self::Whole,
            Some(value) if is_bare(&value) => Self::Decimal,
            Some(_) => Self::Timed,
            None if cell.is_empty() => Self::Empty,
            None if time::parse_run(cell).is_ok() => Self::NoTime,
            None if date::moment(cell, false).is_some() => Self::Date,
            None if nearly_parses() && !cell.ends_with(')') => Self::Timed,
            None if !has_digit(cell) || cell == "+2" || is_worded && !cell.contains('.') => {
                Self::Words
            }
            None if cell.matches(is_letter).count() < 2 && !cell.contains('%') => Self::Figures,
            None => Self::Words,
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

/// What may be a time, after any place in a race, and the remark after it. In any doubt, nothing is cut off.
pub fn split(cell: &str) -> (&str, &str) {
    if cell
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b':' || byte == b'.')
    {
        return (cell, "");
    }
    let (first, rest) = cell
        .trim_start_matches(char::is_numeric)
        .split_once(' ')
        .unwrap_or_default();
    let is_placed = cell.starts_with(char::is_numeric) && first.starts_with(is_letter);
    let text = if is_placed && List::Place.has(first) {
        rest.trim()
    } else {
        cell
    };
    let (value, after) = text.split_at(text.len() - after_time(text).len());
    let remark = after.trim_start_matches(|c: char| c.is_whitespace() || ",;".contains(c));
    let is_cut = has_digit(value) && !remark.is_empty() && is_remark(value, after, remark);
    if is_cut { (value, remark) } else { (text, "") }
}

/// `after` is the remark with any space or comma before it.
fn is_remark(value: &str, after: &str, remark: &str) -> bool {
    let outside = remark
        .split(['(', '[', '（', '=', '@'])
        .next()
        .unwrap_or_default();
    // "55%", "3-1" and "3x3" are each one figure.
    let has_more_digits = after.chars().take(2).any(char::is_numeric) && outside == after;
    let is_one_figure = has_more_digits || after.starts_with(is_letter) || after.starts_with('%');
    // "3 deaths" and "14 days later" count something else, but "3 🎉" does not.
    let is_open = value
        .rsplit(' ')
        .take(1)
        .all(|last| is_digits(last) || last.chars().all(is_letter));
    let is_a_count = is_open && outside.starts_with(|c: char| c.is_ascii() || is_letter(c));
    let is_a_status =
        || remark.len() > 1 && !remark.starts_with('+') && status::status(remark).is_some();
    // "1m 75s" and "25:00 52:10" hold more than one time.
    let (next, rest) = outside.split_once(' ').unwrap_or((outside, ""));
    let is_counted = is_digits(next) && rest.starts_with(is_letter);
    let may_go_on = value.ends_with(is_letter) && has_digit(outside);
    let goes_on =
        || may_go_on || has_colon(outside) || !is_counted && is_time(next.trim_end_matches(','));
    (!is_one_figure && !is_a_count || is_a_status())
        && (!goes_on() || date::moment(remark, false).is_some())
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
        let word = rest
            .trim_start()
            .split(|c| !is_letter(c))
            .next()
            .unwrap_or_default();
        let is_half =
            || word.len() > 1 && Meaning::of(word).is_any(&[List::Morning, List::Afternoon]);
        if !word.is_empty()
            && if has_colon(number) {
                is_half()
            } else {
                time::unit(word).is_some()
            }
        {
            rest = &rest.trim_start()[word.len()..];
            rest = Some(rest.trim_start())
                .filter(|next| next.starts_with(char::is_numeric))
                .unwrap_or(rest);
        }
    }
    rest.trim_start_matches(['+', ')'])
}

/// A row's number: `7`, `7.`, `#7`, `Run 7:`, `7回目`, `1,007` or a spreadsheet's `7.0`.
pub fn number(cell: &str) -> Option<u32> {
    let cell = folded(Some(cell).filter(|cell| has_digit(cell))?);
    let is_digit = |c: char| c.is_ascii_digit();
    let (start, end) = (cell.find(is_digit)?, cell.rfind(is_digit)? + 1);
    let counts =
        |word: &str| word.trim_matches(['.', ')', ':', ' ']).is_empty() || List::Number.has(word);
    let digits =
        Some(&cell[start..end]).filter(|_| counts(&cell[..start]) && counts(&cell[end..]))?;
    let whole = digits
        .parse::<f64>()
        .ok()
        .filter(|number| number.fract() == 0.0 && *number < 4e9);
    whole
        .map(|number| number as u32)
        .or_else(|| ungrouped(digits)?.parse().ok())
}

/// Whether a cell is a row's number or date.
pub fn is_key(cell: &str) -> bool {
    number(cell).is_some() || date::moment(cell, false).is_some()
}

/// The surest list of labels that a cell has a word of, if it has no other words.
pub fn label(cell: &str) -> Option<List> {
    let (text, mut surest) = (
        folded(Some(cell).filter(|cell| cell.len() <= LONGEST)?),
        LABELS.len(),
    );
    for meaning in words(&text)
        .map(Meaning::of)
        .filter(|meaning| !meaning.is(List::Filler))
    {
        surest = surest.min(LABELS.iter().position(|&list| meaning.is(list))?);
    }
    // "45 min" is no minimum.
    LABELS
        .get(surest)
        .copied()
        .filter(|_| !is_time(split(cell).0))
}

/// Whether a cell is a cube's scramble or an address, which say nothing of how a run ended.
pub fn is_reference(cell: &str) -> bool {
    let is_move = |c: char| "RLUDFBMESxyzrludfbw'+-(),/ \n…".contains(c) || c.is_ascii_digit();
    let is_scramble = cell.chars().all(is_move) && words(cell).all(|word| word.len() < 3);
    is_scramble && cell.contains(' ') || cell.contains("://")
}
