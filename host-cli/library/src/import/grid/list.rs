//! Lists as they are typed or pasted: a time on each line, or several along it.

use itertools::Itertools;

use super::lines::{LINE_BREAKS, is_decoration, lines, unquoted};
use super::{Grid, Look, MAX_LINES, MAX_ROW_MIB, MadeFrom, Position};
use crate::import::cell::{self, Kind};
use crate::import::status::{self, Says};
use crate::message::quoted;
use crate::parse::number::{is_digits, ungrouped};
use crate::parse::words::{LONGEST, List, Meaning, has_digit, is_letter};
use crate::parse::{date, time::parse_run};
use crate::{Result, error, require, say};

pub const BULLETS: [char; 6] = ['-', '–', '—', '*', '•', '・'];
/// The times at one place in each line are a column of their own if they are this far from another's.
const OTHER_COLUMN: f64 = 1.6;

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

/// Words may follow a line's number or date, as in `1. Ann` or `2026-03-01 DNF at`.
fn key_and_words(lead: &str) -> [&str; 2] {
    let is_half = |word: &str| Meaning::of(word).is_any(&[List::Morning, List::Afternoon]);
    for (key, words) in lead
        .match_indices(' ')
        .map(|(at, _)| (&lead[..at], lead[at..].trim_start()))
    {
        let are_words =
            words.starts_with(is_letter) && !has_digit(words) && !words.split(' ').any(is_half);
        if are_words && (is_date(key) || cell::is_key(key) && !is_date(lead)) {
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
    let is_gap = |c: char| c.is_whitespace() || ":：・".contains(c);
    let gaps = line
        .match_indices(is_gap)
        .take_while(|&(at, _)| at < LONGEST)
        .take(10);
    // A comment is not cut, and "1 500" may be one number.
    let gaps = gaps.filter(|_| !line.starts_with("# ") && ungrouped(line).is_none());
    let gaps =
        gaps.filter(|&(at, gap)| gap.trim().is_empty() || !line[..at].ends_with(char::is_numeric));
    for (lead, rest) in [(0, "")]
        .into_iter()
        .chain(gaps)
        .map(|(at, gap)| line.split_at(at + gap.len()))
    {
        let (value, remark) = cell::split(rest);
        let lead = lead.trim_matches(|c| is_gap(c) || BULLETS.contains(&c));
        // The 1 of "1. 52:10" is the row's number, "Day 1" is a title, and the first of two times is no name.
        let is_number = value.contains(". ") || is_digits(value) && cell::is_marked(remark);
        let has_time = || cell::has_colon(lead) || lead.split(' ').take(1).any(cell::is_time);
        let is_a_name = || !is_digits(value) && !lead.contains('(') && !has_time();
        let is_a_key =
            || cell::is_key(lead) && (!cell::has_colon(lead) || key_and_words(lead)[1].is_empty());
        let is_led = || lead.is_empty() || is_a_name() || is_a_key() || cell::label(lead).is_some();
        let is_an_ending = || !value.starts_with(char::is_numeric) && parse_run(value).is_ok();
        let is_a_dated_ending = || {
            cell::is_key(lead)
                && status::note(rest.trim_start_matches(|c| is_gap(c) || BULLETS.contains(&c)))
                    .is_some_and(Says::is_ending)
        };
        if !is_number && (cell::is_time(value) || is_an_ending()) && is_led() || is_a_dated_ending()
        {
            let is_dated = lead.is_empty() && is_date(remark);
            return if is_dated {
                [remark, value]
            } else {
                [lead, rest]
            };
        }
    }
    ["", line]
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
    let is_a_list = || {
        if text.contains(LINE_BREAKS) {
            are_lists(text, pasted)
        } else {
            is_a_list(text)
        }
    };
    let bracketed = text
        .strip_prefix('[')
        .and_then(|text| text.strip_suffix(']'));
    let Some(body) = bracketed.or_else(|| is_a_list().then_some(text)) else {
        return Ok(None);
    };
    if let Some(doubtful) = lines(body).find_map(|(_, line)| doubtful_comma(line)) {
        return Err(error!("one-time-or-two", text = quoted(&doubtful)));
    }
    let made_from = if pasted && !text.contains('\t') {
        MadeFrom::Typed
    } else {
        MadeFrom::Values
    };
    of_items(
        lines(body).flat_map(|(_, line)| items(line, MAX_LINES + 1)),
        made_from,
    )
    .map(Some)
}

/// The first so many items of a line, cut at the surest separator that it has.
fn items(line: &str, most: usize) -> Vec<&str> {
    let line = line.trim_end_matches([',', ';', '、']);
    match ["\t", ";", "|", "、", "，", ", "]
        .into_iter()
        .find(|mark| line.contains(mark))
    {
        None if line.contains(char::is_whitespace) => {
            line.split_whitespace().take(most).map(unquoted).collect()
        }
        mark => line
            .split(mark.unwrap_or(","))
            .take(most)
            .map(unquoted)
            .collect(),
    }
}

/// It is not one time, such as `1m 23s` or `83,45`, nor one row of a table, such as `1;4:31;fell`.
fn is_a_list(line: &str) -> bool {
    let items = items(line, 100);
    let times = items
        .iter()
        .filter(|item| parse_run(cell::without_remark(item)).is_ok())
        .count();
    let is_mistyped =
        items.len() > 1 && items.iter().all(|item| item.starts_with(char::is_numeric));
    let is_one_time =
        |pair: &[&str]| !pair[0].ends_with(char::is_numeric) && cell::is_time(&pair.join(" "));
    let is_cut_apart = !line.contains([',', ';', '\t']) && items.windows(2).any(is_one_time);
    let is_mixed = line.contains(':') && !line.contains(' ');
    let is_numbered =
        times <= 2 && (cell::number(items[0]) == Some(1) || is_digits(items[0]) && is_mixed);
    let is_dated = items.iter().any(|item| Kind::of(item) == Kind::Date);
    (times > 1 || is_mistyped) && !cell::is_time(line) && !is_cut_apart && !is_numbered && !is_dated
}

/// Lines of nothing but times are lists where they do not look like columns.
fn are_lists(text: &str, pasted: bool) -> bool {
    let runs = |line| {
        if cell::is_time(line) {
            vec![line]
        } else {
            items(line, 100)
        }
        .into_iter()
        .map(parse_run)
    };
    let rows = lines(text)
        .take(30)
        .map(|(_, line)| runs(line).collect::<Result<Vec<_>, _>>());
    let rows: Vec<_> = rows.try_collect().unwrap_or_default();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let levels =
        (0..width).filter_map(|place| rows.iter().filter_map(|row| row.get(place)?.time()).min());
    let is_level = levels
        .minmax()
        .into_option()
        .is_some_and(|(a, b)| b.seconds() <= OTHER_COLUMN * a.seconds());
    // A spreadsheet never puts a space between cells, and "45:10 DNF" is a time and its status.
    let is_typed = !text.contains('\t') && (pasted || text.contains(' '));
    let has_status = text.contains('(') || rows.iter().flatten().any(|run| run.time().is_none());
    let are_pairs_a_list = !has_status && (pasted || rows.iter().any(|row| row.len() == 1));
    is_level && is_typed && (width > 2 || width == 2 && are_pairs_a_list)
}

/// Two numbers around a comma that may be a decimal mark or a separator.
fn doubtful_comma(line: &str) -> Option<String> {
    let items = items(line, MAX_LINES);
    let mut times = items.iter().filter(|item| item.contains(char::is_numeric));
    if line.contains(|c: char| c.is_whitespace() || ";|、，".contains(c)) {
        // `60,5, 61,5` has decimals, but `60,61, 62` may have lost a space.
        let with_comma = times.clone().find(|item| item.contains(','))?;
        return (line.contains(", ") && times.any(|item| !item.contains(',')))
            .then(|| (*with_comma).into());
    }
    // Whole numbers alone are a list. Among other times, one may be the decimals of the time before.
    let all_whole = times.all(|item| is_digits(item));
    let may_be_decimals = |item: &str| is_digits(item) && (!all_whole || item.starts_with('0'));
    let has_none = |item: &str| item.ends_with(char::is_numeric) && !item.contains('.');
    items
        .windows(2)
        .find(|pair| has_none(pair[0]) && may_be_decimals(pair[1]))
        .map(|pair| pair.join(","))
}
