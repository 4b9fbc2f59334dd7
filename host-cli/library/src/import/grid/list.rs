//! Lists as they are typed or pasted: a time on each line, or several along it.

use itertools::Itertools;

use super::lines::{LINE_BREAKS, is_decoration, lines, unquoted};
use super::{Grid, Look, MAX_LINES, MAX_ROW_MIB, MadeFrom, Position};
use crate::import::cell::{self, Kind};
use crate::import::status::{self, Says};
use crate::message::quoted;
use crate::parse::date;
use crate::parse::number::{is_digits, ungrouped};
use crate::parse::time::{Run, parse_run};
use crate::parse::words::{LONGEST, List, Meaning, has_digit, is_letter};
use crate::{Result, error, require, say};

pub const BULLETS: [char; 6] = ['-', '–', '—', '*', '•', '・'];
/// The times at one place in each line are a column of their own if they are this far from another's.
const OTHER_COLUMN: f64 = 1.6;
/// This many lines show whether a text is a list along its lines.
const LINES_TRIED: usize = 30;
/// So do this many items of each.
const ITEMS_TRIED: usize = 100;

/// A grid with a row for each line, and the values in its last column.
///
/// A date on a line of its own is that of the times under it, as a merged cell would be.
pub fn by_lines(text: &str) -> Result<Grid> {
    let mut grid = Grid::new(MadeFrom::Lines);
    let mut day = None;
    for (line, text) in lines(text).filter(|(_, text)| !is_decoration(text)) {
        require!(
            text.len() <= MAX_ROW_MIB << 20,
            "line-too-long",
            line,
            limit = MAX_ROW_MIB
        );
        let position = Position::line(line);
        if !cell::has_colon(text) && is_date(text) && !cell::is_time(text) {
            match key_and_words(text) {
                [_, ""] => day = Some(text),
                [date, words] => grid.push(position, &[date, "", words])?,
            }
            continue;
        }
        let [lead, value] = lead_and_rest(unquoted(text));
        let [key, words] = key_and_words(lead);
        // What was run gets a column, so that its rows can be chosen.
        let (words, value) = match cell::split(value) {
            (time, kind) if words.is_empty() && cell::is_a_kind_of_run(kind) => (kind, time),
            _ => (words, value),
        };
        let key = match day {
            Some(day) if cell::is_figure(value) => (0, day, Look::Merged),
            _ => (0, key, Look::Plain),
        };
        let cells = [key, (1, words, Look::Plain), (2, value, Look::Plain)];
        grid.push_cells(position, cells.into_iter())?;
    }
    grid.close_up();
    Ok(grid)
}

fn is_date(text: &str) -> bool {
    date::moment(text, false).is_some()
}

/// The "pm" of a date is no word of its own.
fn are_words(text: &str) -> bool {
    let is_half_of_day = |word: &str| Meaning::of(word).is_any(&[List::Morning, List::Afternoon]);
    text.starts_with(is_letter) && !has_digit(text) && !text.split(' ').any(is_half_of_day)
}

/// Words may follow a line's number or date, as in `1. Ann` or `2026-03-01 DNF at`.
fn key_and_words(lead: &str) -> [&str; 2] {
    for (at, _) in lead.match_indices(' ') {
        let (key, words) = (&lead[..at], lead[at..].trim_start());
        if are_words(words) && (is_date(key) || (cell::is_key(key) && !is_date(lead))) {
            return [key, words];
        }
    }
    let is_figure = lead.starts_with(char::is_numeric) && lead.contains(['-', '/', '.', ' ']);
    if is_figure || cell::is_key(lead) {
        [lead, ""]
    } else {
        ["", lead]
    }
}

/// A line's number, date, name or label, and the rest from its value on. A date may also follow the time.
pub fn lead_and_rest(line: &str) -> [&str; 2] {
    if cell::is_plain(line) || date::duration_as_date(line).is_some() {
        return ["", line];
    }
    for start in value_starts(line) {
        let (lead, rest) = line.split_at(start);
        let lead = lead.trim_matches(is_gap_or_bullet);
        let (value, remark) = cell::split(rest);
        if (is_a_result(value, remark) && may_lead(lead, value)) || is_a_dated_ending(lead, rest) {
            if lead.is_empty() && is_date(remark) {
                return [remark, value];
            }
            return [lead, rest];
        }
    }
    ["", line]
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || ":：・".contains(c)
}

fn is_gap_or_bullet(c: char) -> bool {
    is_gap(c) || BULLETS.contains(&c)
}

/// Where a line's value could start: at its beginning, or after one of its first gaps.
fn value_starts(line: &str) -> Vec<usize> {
    const GAPS_TRIED: usize = 10;
    let mut starts = vec![0];
    // A comment is not cut, and "1 500" may be one number.
    if line.starts_with("# ") || ungrouped(line).is_some() {
        return starts;
    }
    for (at, gap) in line.match_indices(is_gap).take(GAPS_TRIED) {
        let is_in_a_time = !gap.trim().is_empty() && line[..at].ends_with(char::is_numeric);
        if at < LONGEST && !is_in_a_time {
            starts.push(at + gap.len());
        }
    }
    starts
}

/// Whether it is a time or a word such as `DNF`. The 1 of "1. 52:10" is only the row's number.
fn is_a_result(value: &str, remark: &str) -> bool {
    if value.contains(". ") || (is_digits(value) && cell::is_marked(remark)) {
        return false;
    }
    cell::is_time(value) || (!value.starts_with(char::is_numeric) && parse_run(value).is_ok())
}

/// Whether a text can stand before a value, as its name, its number, its date or its label.
fn may_lead(lead: &str, value: &str) -> bool {
    // "Day 1" is a title, and the first of two times is no name.
    let has_a_time = cell::has_colon(lead) || lead.split(' ').next().is_some_and(cell::is_time);
    if lead.is_empty() || (!is_digits(value) && !lead.contains('(') && !has_a_time) {
        return true;
    }
    let is_a_key =
        cell::is_key(lead) && (!cell::has_colon(lead) || matches!(key_and_words(lead), [_, ""]));
    is_a_key || cell::label(lead).is_some()
}

/// Whether a line is like "2026-03-01 - gave up".
fn is_a_dated_ending(lead: &str, rest: &str) -> bool {
    cell::is_key(lead)
        && status::note(rest.trim_start_matches(is_gap_or_bullet)).is_some_and(Says::is_ending)
}

/// A grid with a row for each item.
pub fn of_items<'a>(items: impl IntoIterator<Item = &'a str>, made_from: MadeFrom) -> Result<Grid> {
    let mut grid = Grid::new(made_from);
    for (place, item) in (1..).zip(items) {
        if item.trim().is_empty() {
            return Err(error!("not-a-time", text = quoted(item)).at(say!("value", place)));
        }
        grid.push(Position::line(place), &[item])?;
    }
    Ok(grid)
}

/// Nothing, unless times follow one another along the lines. What was `pasted` is likelier to.
pub fn along_lines(text: &str, pasted: bool) -> Result<Option<Grid>> {
    let text = text.trim();
    let body = match bracketed(text) {
        Some(body) => body,
        None if text.contains(LINE_BREAKS) && are_lists(text, pasted) => text,
        None if !text.contains(LINE_BREAKS) && is_a_list(text) => text,
        None => return Ok(None),
    };
    for (_, line) in lines(body) {
        if let Some(doubtful) = doubtful_comma(line) {
            return Err(error!("one-time-or-two", text = quoted(&doubtful)));
        }
    }
    let made_from = if pasted && !text.contains('\t') {
        MadeFrom::Typed
    } else {
        MadeFrom::Values
    };
    let all = lines(body).flat_map(|(_, line)| items(line, MAX_LINES + 1));
    of_items(all, made_from).map(Some)
}

/// What stands inside a program's list, such as `[1, 2]`.
pub fn bracketed(text: &str) -> Option<&str> {
    text.strip_prefix('[')?.strip_suffix(']')
}

/// The first so many items of a line, cut at the surest separator that it has.
fn items(line: &str, most: usize) -> Vec<&str> {
    let line = line.trim_end_matches([',', ';', '、']);
    let mut surest_first = ["\t", ";", "|", "、", "，", ", "].into_iter();
    let mark = surest_first.find(|mark| line.contains(mark));
    if mark.is_none() && line.contains(char::is_whitespace) {
        return line.split_whitespace().take(most).map(unquoted).collect();
    }
    line.split(mark.unwrap_or(","))
        .take(most)
        .map(unquoted)
        .collect()
}

/// It is not one time, such as `1m 23s` or `83,45`, nor one row of a table, such as `1;4:31;fell`.
fn is_a_list(line: &str) -> bool {
    let items = items(line, ITEMS_TRIED);
    let mut runs = 0;
    for item in &items {
        if Kind::of(item) == Kind::Date {
            return false;
        }
        runs += usize::from(parse_run(cell::without_remark(item)).is_ok());
    }
    let may_be_mistyped =
        items.len() > 1 && items.iter().all(|item| item.starts_with(char::is_numeric));
    if (runs < 2 && !may_be_mistyped) || cell::is_time(line) {
        return false;
    }
    let is_cut_apart = !line.contains([',', ';', '\t']) && items.windows(2).any(are_one_time);
    let is_cut_like_a_row = line.contains(':') && !line.contains(' ');
    let has_a_row_number =
        cell::number(items[0]) == Some(1) || (is_digits(items[0]) && is_cut_like_a_row);
    let is_a_numbered_row = runs <= 2 && has_a_row_number;
    !is_cut_apart && !is_a_numbered_row
}

/// Whether two items are like `1m` and `23s`.
fn are_one_time(pair: &[&str]) -> bool {
    !pair[0].ends_with(char::is_numeric) && cell::is_time(&pair.join(" "))
}

/// Lines of nothing but times are lists where they do not look like columns.
fn are_lists(text: &str, pasted: bool) -> bool {
    // A spreadsheet never puts a space between cells.
    let is_typed = !text.contains('\t') && (pasted || text.contains(' '));
    let rows: Option<Vec<_>> = lines(text)
        .take(LINES_TRIED)
        .map(|(_, line)| runs_along(line))
        .collect();
    let Some(rows) = rows else {
        return false;
    };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if !is_typed || !have_one_level(&rows, width) {
        return false;
    }
    // "45:10 DNF" is a time and its status.
    let has_status = text.contains('(') || rows.iter().flatten().any(|run| run.time().is_none());
    let are_pairs_a_list = !has_status && (pasted || rows.iter().any(|row| row.len() == 1));
    width > 2 || (width == 2 && are_pairs_a_list)
}

/// The runs of a line that has nothing else.
fn runs_along(line: &str) -> Option<Vec<Run>> {
    let items = if cell::is_time(line) {
        vec![line]
    } else {
        items(line, ITEMS_TRIED)
    };
    items.into_iter().map(|item| parse_run(item).ok()).collect()
}

/// Whether the best times at each place along the lines are near each other.
fn have_one_level(rows: &[Vec<Run>], width: usize) -> bool {
    let mut bests = Vec::new();
    for place in 0..width {
        bests.extend(rows.iter().filter_map(|row| row.get(place)?.time()).min());
    }
    match bests.into_iter().minmax().into_option() {
        Some((low, high)) => high.seconds() <= OTHER_COLUMN * low.seconds(),
        None => false,
    }
}

/// Two numbers around a comma that may be a decimal mark or a separator.
fn doubtful_comma(line: &str) -> Option<String> {
    let items = items(line, MAX_LINES);
    let mut times = items.iter().filter(|item| item.contains(char::is_numeric));
    if line.contains(|c: char| c.is_whitespace() || ";|、，".contains(c)) {
        // `60,5, 61,5` has decimals, but `60,61, 62` may have lost a space.
        let with_comma = times.clone().find(|item| item.contains(','))?;
        let is_doubtful = line.contains(", ") && times.any(|item| !item.contains(','));
        return is_doubtful.then(|| with_comma.to_string());
    }
    // Whole numbers alone are a list. Among other times, one may be the decimals of the time before.
    let are_all_whole = times.all(|item| is_digits(item));
    for (one, next) in items.iter().tuple_windows() {
        let has_no_decimals = one.ends_with(char::is_numeric) && !one.contains('.');
        let may_be_decimals = is_digits(next) && (!are_all_whole || next.starts_with('0'));
        if has_no_decimals && may_be_decimals {
            return Some(format!("{one},{next}"));
        }
    }
    None
}
