//! Cuts a text into a grid at its separator.

use csv_core::{ReadRecordResult as Read, ReaderBuilder};
use itertools::Itertools;

use super::{Grid, Heading, Source, cell, grid::MAX_COLUMNS, list};
use crate::message::quoted;
use crate::parse::number::ungrouped;
use crate::parse::words::{LONGEST, List, has_digit};
use crate::{Input, Result, error, require};

pub const LINE_BREAKS: [char; 2] = ['\n', '\r'];
pub const MAX_ROW_MIB: usize = 1;
/// The comma comes last, since numbers and notes hold commas too.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// This many lines settle the separator.
const LINES_TRIED: usize = 200;

/// The lines that hold something, each after its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let all = text
        .split('\n')
        .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    (1..)
        .zip(all.map(|line| line.trim_matches(' ')))
        .filter(|(_, line)| !line.trim().is_empty())
}

/// A cell without its quotes, or the stars that make it bold in Markdown.
pub fn unquoted(cell: &str) -> &str {
    let inside = |mark| cell.trim().strip_prefix(mark)?.strip_suffix(mark);
    inside("\"").or_else(|| inside("**")).unwrap_or(cell.trim())
}

/// If the user named a column, the text has columns.
pub fn grid(text: &str, has_columns: bool) -> Result<Grid> {
    let lines = lines(text)
        .take(LINES_TRIED)
        .map(|(_, line)| line)
        .collect_vec();
    let data = lines.iter().filter(|line| has_digit(line)).collect_vec();
    let most = |test: &dyn Fn(&str) -> bool| {
        2 * data.iter().filter(|line| test(line)).count() > data.len()
    };
    let first = |test: &dyn Fn(char) -> bool| SEPARATORS.into_iter().find(|&mark| test(mark));
    // Excel's own way to name the separator is a first line such as `sep=;`.
    let is_declared = |mark| {
        lines
            .iter()
            .take(1)
            .any(|line| line.trim_matches('"') == format!("sep={mark}"))
    };
    let is_quoted = |mark| most(&|line| line.contains(&format!("\"{mark}\"")));
    let cuts_a_header = |mark: char| {
        let cut = lines
            .iter()
            .filter(|line| line.contains(mark))
            .take(30)
            .collect_vec();
        let mut cells = cut
            .iter()
            .flat_map(|line| line.split(mark).take(MAX_COLUMNS));
        cut.len() > 1
            && cells.any(|cell| cell.len() <= LONGEST && Heading::new(cell).names_values())
    };
    let sure = first(&is_declared)
        .or_else(|| first(&is_quoted))
        .or_else(|| first(&cuts_a_header));
    // The comma of `1) 271,2` or `Mar 3, 2026 52:10` separates nothing.
    let is_led = |lead: &str| cell::is_key(lead) && !lead.ends_with(',');
    let is_cut = |(key, rest): (&str, &str)| cell::is_key(key) && !rest.starts_with(' ');
    let is_listed = |line: &str| {
        is_led(list::lead_and_rest(line)[0]) && !line.split_once(',').is_some_and(is_cut)
            || line.starts_with(list::BULLETS)
    };
    let is_usual = |mark| most(&|line| line.contains(mark)) && (mark != ',' || !most(&is_listed));
    let Some(mark) = sure.or_else(|| first(&is_usual)) else {
        return list::by_lines(text);
    };
    let may_be_decimal = mark == ',' && sure.is_none() && !has_columns && most(&is_value);
    if may_be_decimal && !are_columns(&lines)? {
        list::by_lines(text)
    } else {
        separated(text, mark)
    }
}

fn is_value(text: &str) -> bool {
    text.len() <= LONGEST && (cell::is_time(unquoted(text)) || ungrouped(unquoted(text)).is_some())
}

/// Whole lines read as values, but `1,83` and `2,85` may also be a row's number and a value.
fn are_columns(lines: &[&str]) -> Result<bool> {
    let header = lines
        .iter()
        .take_while(|line| !is_value(line))
        .last()
        .and_then(|line| line.split_once(','));
    let values = lines
        .iter()
        .filter(|line| is_value(line) && line.contains(','))
        .collect_vec();
    let pairs = values.iter().filter_map(|line| line.split_once(','));
    let is_numbered = counts_rows(pairs.clone().map(|(before, _)| before.trim()));
    let has_points = pairs.clone().all(|(_, after)| after.contains('.'));
    // "Practice, March" may be a title.
    let heads =
        |(first, rest): (_, &str)| !rest.starts_with(' ') || has_points && List::Number.has(first);
    let are_columns = header.is_some_and(|header| is_numbered || heads(header));
    let may_be = header.is_some() || is_numbered && values.len() > 1 || has_points;
    let is_sure = are_columns
        || !may_be
        || values.is_empty()
        || pairs.clone().any(|pair| pair.0.contains(':'));
    require!(
        is_sure,
        "comma-or-columns",
        text = quoted(values[0]),
        setting = Input::Column
    );
    Ok(are_columns)
}

/// Whether the cells count up from 0 or 1.
pub fn counts_rows<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Vec<_> = cells
        .map(cell::number)
        .collect::<Option<_>>()
        .unwrap_or_default();
    matches!(numbers[..], [0 | 1, ..]) && numbers.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1))
}

/// Whether a line is Excel's `sep=;`, or a fence of Markdown.
pub fn is_decoration(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("sep=")
}

fn separated(text: &str, separator: char) -> Result<Grid> {
    let mut grid = Grid::new(Source::Separated(separator as u8));
    let mut reader = ReaderBuilder::new().delimiter(separator as u8).build();
    let (mut bytes, mut ends) = (
        vec![0; (text.len() + 2).min(MAX_ROW_MIB << 20)],
        vec![0; MAX_COLUMNS],
    );
    let (mut rest, mut line) = (text.trim_start_matches(LINE_BREAKS), 1);
    let mut passed = &text[..text.len() - rest.len()];
    while !rest.is_empty() {
        let lone_returns = passed
            .split('\r')
            .skip(1)
            .filter(|rest| !rest.starts_with('\n'))
            .count();
        line += passed.bytes().filter(|&byte| byte == b'\n').count() + lone_returns;
        let (mut read, mut written, mut count) = (0, 0, 0);
        // The added line break ends a last row, or else shows that a quote is still open.
        for input in [rest, "\n", ""] {
            let more =
                reader.read_record(input.as_bytes(), &mut bytes[written..], &mut ends[count..]);
            (read, written, count) = (read + more.1, written + more.2, count + more.3);
            match more.0 {
                Read::InputEmpty => {}
                Read::Record | Read::End => break,
                Read::OutputEndsFull => {
                    return Err(error!("too-many-columns", line, limit = MAX_COLUMNS));
                }
                Read::OutputFull if bytes.contains(&b'\n') => {
                    return Err(error!("open-quote").at_line(line));
                }
                Read::OutputFull => return Err(error!("line-too-long", line, limit = MAX_ROW_MIB)),
            }
        }
        let (raw, after) = rest.split_at(read.min(rest.len()));
        let record = str::from_utf8(&bytes[..written]).unwrap_or_default();
        let cells = [0]
            .iter()
            .chain(&ends[..count])
            .tuple_windows()
            .map(|(&from, &to)| &record[from..to]);
        if raw.contains('"') && record.contains(LINE_BREAKS) {
            check_quotes(raw, cells.clone(), separator).map_err(|error| error.at_line(line))?;
        }
        // After a space, quotes are no longer the CSV's own.
        let cells = cells.map(unquoted).collect_vec();
        if !is_decoration(cells[0]) {
            grid.push(line, &cells)?;
        }
        (passed, rest) = rest.split_at(rest.len() - after.trim_start_matches(LINE_BREAKS).len());
    }
    Ok(grid)
}

/// The library forgives any quoting, so a row of several lines must be valid CSV and hide no other row.
fn check_quotes<'c>(mut raw: &str, cells: impl Iterator<Item = &'c str>, mark: char) -> Result<()> {
    let mut shapes = lines(raw).map(|(_, line)| line.split(mark).map(is_value).collect_vec());
    // A spreadsheet may have saved a timer's row inside a cell.
    let is_a_solve =
        |line: &str| line.matches(';').count() > 1 && line.split(';').any(cell::is_marked);
    for cell in
        cells.filter(|cell| cell.contains(LINE_BREAKS) && cell.trim().contains(['\n', '\r', mark]))
    {
        raw = raw
            .split_once(&format!("\"{}\"", cell.replace('"', "\"\"")))
            .ok_or(error!("open-quote"))?
            .1;
        require!(!cell.lines().skip(1).any(is_a_solve), "quoted-rows");
    }
    let first = shapes.next().unwrap_or_default();
    require!(
        !first.contains(&true) || shapes.all(|shape| shape != first),
        "quoted-rows"
    );
    Ok(())
}
