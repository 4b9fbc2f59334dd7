//! Cuts a text into a grid at its separator.

use std::fmt;
use std::str::FromStr;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use itertools::Itertools;

use super::lines::{LINE_BREAKS, is_decoration, lines, unquoted};
use super::{Grid, MAX_COLUMNS, MAX_ROW_MIB, MadeFrom, Position, list};
use crate::import::cell::{self, Kind};
use crate::import::heading::Heading;
use crate::message::quoted;
use crate::parse::number::{ungrouped, without_currency};
use crate::parse::words::{LONGEST, List, has_digit};
use crate::{Answer, Diagnostic, Input, Result, error, require, say};

/// The comma comes last, since numbers and notes hold commas too.
const MARKS: [char; 4] = ['\t', ';', '|', ','];
/// This many lines settle the separator.
const LINES_TRIED: usize = 200;
/// A header is among this many of the first lines that have its separator.
const LINES_FOR_A_HEADER: usize = 30;
/// Any text has spaces, so a header between them must be among these first few lines.
const LINES_FOR_A_SPACED_HEADER: usize = 3;

/// What stands between the cells of a line. It parses from the mark itself, `tab`, `space` or `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// A tab, a semicolon, a bar or a comma, with quotes as in CSV.
    Mark(char),
    /// Spaces, which may line the columns up.
    Spaces,
    /// Nothing: each line has one value.
    None,
}

impl Separator {
    /// The separator that this character stands for.
    pub(crate) fn at(mark: char) -> Self {
        match mark {
            ' ' => Self::Spaces,
            mark => Self::Mark(mark),
        }
    }
}

impl FromStr for Separator {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_lowercase().as_str() {
            "tab" | "\t" | "\\t" => Ok(Self::Mark('\t')),
            ";" | "semicolon" => Ok(Self::Mark(';')),
            "|" | "bar" => Ok(Self::Mark('|')),
            "," | "comma" => Ok(Self::Mark(',')),
            " " | "space" => Ok(Self::Spaces),
            "none" => Ok(Self::None),
            _ => Err(error!("not-a-separator", text = quoted(text))),
        }
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Mark('\t') => "tab",
            Self::Mark(';') => "semicolon",
            Self::Mark('|') => "bar",
            Self::Mark(_) => "comma",
            Self::Spaces => "space",
            Self::None => "none",
        })
    }
}

pub fn grid(text: &str, separator: Separator) -> Result<Grid> {
    match separator {
        Separator::Mark(mark) => at_a_mark(text, mark),
        Separator::Spaces => at_spaces(text),
        Separator::None => list::by_lines(text),
    }
}

/// The separator that a text has. If the user named a column, the text `has_columns`.
pub fn separator(text: &str, has_columns: bool) -> Result<Separator> {
    let top = Top::of(text);
    if let Some(mark) = top.sure_mark() {
        return Ok(Separator::Mark(mark));
    }
    match MARKS.into_iter().find(|&mark| top.mostly_has(mark)) {
        Some(',') if !has_columns && top.most(is_value) => top.comma_or_none(),
        Some(mark) => Ok(Separator::Mark(mark)),
        None if top.has_spaced_columns() => Ok(Separator::Spaces),
        None => Ok(Separator::None),
    }
}

/// The first lines of a text.
struct Top<'t> {
    lines: Vec<&'t str>,
    /// Those that have a digit.
    data: Vec<&'t str>,
}

impl<'t> Top<'t> {
    fn of(text: &'t str) -> Self {
        let lines = lines(text)
            .take(LINES_TRIED)
            .map(|(_, line)| line)
            .collect_vec();
        let data = lines
            .iter()
            .copied()
            .filter(|line| has_digit(line))
            .collect();
        Self { lines, data }
    }

    fn most(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.data.iter().filter(|line| test(line)).count() > self.data.len()
    }

    fn mostly_has(&self, mark: char) -> bool {
        self.most(|line| line.contains(mark)) && (mark != ',' || !self.most(is_listed))
    }

    fn sure_mark(&self) -> Option<char> {
        let surest_first = [Self::declares, Self::quotes_around, Self::has_header_cut_by];
        for shows in surest_first {
            for mark in MARKS {
                if shows(self, mark) {
                    return Some(mark);
                }
            }
        }
        None
    }

    /// Excel's own way to name the separator is a first line such as `sep=;`.
    fn declares(&self, mark: char) -> bool {
        let first = self.lines.first().unwrap_or(&"");
        first.trim_matches('"') == format!("sep={mark}")
    }

    fn quotes_around(&self, mark: char) -> bool {
        let joint = format!("\"{mark}\"");
        self.most(|line| line.contains(&joint))
    }

    fn has_header_cut_by(&self, mark: char) -> bool {
        let cut = self.lines.iter().filter(|line| line.contains(mark));
        let cut = cut.take(LINES_FOR_A_HEADER).collect_vec();
        let mut cells = cut
            .iter()
            .flat_map(|line| line.split(mark).take(MAX_COLUMNS));
        cut.len() > 1
            && cells.any(|cell| cell.len() <= LONGEST && Heading::new(cell).names_values())
    }

    /// Whether spaces separate columns, where a list would have one time and its remark.
    fn has_spaced_columns(&self) -> bool {
        let is_lined_up = self.is_lined_up();
        let width = |line: &str| spaced_cells(line, is_lined_up).len();
        for line in self.lines.iter().take(LINES_FOR_A_SPACED_HEADER) {
            let cells = spaced_cells(line, is_lined_up);
            let headers = cells.iter().filter(|cell| Heading::new(cell).is_usual());
            if headers.count() > 1 && self.most(|row| width(row) == cells.len()) {
                return true;
            }
        }
        let [first, _, ..] = self.data[..] else {
            return false;
        };
        self.most(|line| width(line) == width(first))
            && self.most(|line| has_several_times(&spaced_cells(line, is_lined_up)))
    }

    /// Whether several spaces stand between the columns, so that a single one may stand in a name.
    fn is_lined_up(&self) -> bool {
        self.data.iter().all(|line| line.contains("  "))
    }

    /// Whole lines read as values, but `1,83` and `2,85` may also be a row's number and a value.
    fn comma_or_none(&self) -> Result<Separator> {
        let above = self.lines.iter().take_while(|line| !is_value(line)).last();
        let header = above.and_then(|line| line.split_once(','));
        let values = self.lines.iter().filter(|line| is_value(line));
        let pairs = values.filter_map(|line| line.split_once(',')).collect_vec();
        let is_numbered = counts_rows(pairs.iter().map(|(left, _)| left.trim()));
        let has_points = pairs.iter().all(|(_, right)| right.contains('.'));
        if let Some((first, rest)) = header {
            // "Practice, March" may be a title.
            let heads = !rest.starts_with(' ') || (has_points && List::Number.has(first));
            if heads || is_numbered {
                return Ok(Separator::Mark(','));
            }
        }
        let may_be_columns = header.is_some() || has_points || (is_numbered && pairs.len() > 1);
        let is_in_a_time = pairs.iter().any(|(left, _)| left.contains(':'));
        match pairs.first() {
            Some(&(left, right)) if may_be_columns && !is_in_a_time => {
                let (question, [one, two]) = one_or_two(left, ',', right);
                Err(question.asking(vec![two, one]))
            }
            _ => Ok(Separator::None),
        }
    }
}

/// The question of whether a comma or a space stands in one number or between two columns, and those answers.
pub fn one_or_two(left: &str, mark: char, right: &str) -> (Diagnostic, [Answer; 2]) {
    let question = error!(
        "comma-or-columns",
        text = quoted(&format!("{left}{mark}{right}"))
    );
    let one = Answer::new(say!("answer-one-number"), Input::Separator, Separator::None);
    let label = say!(
        "answer-two-columns",
        left = quoted(left),
        right = quoted(right)
    );
    let two = Answer::new(label, Input::Separator, Separator::at(mark));
    (question, [one, two])
}

/// In `2026-03-01 20:00 4:25`, the first time is the time of day, and does not count.
fn has_several_times(cells: &[&str]) -> bool {
    let times = cells
        .iter()
        .filter(|cell| cell::is_marked(cell) && cell::is_plain(cell));
    let has_a_date = cells.iter().any(|cell| Kind::of(cell) == Kind::Date);
    times.count() > if has_a_date { 2 } else { 1 }
}

/// The comma of `1) 271,2` or `Mar 3, 2026 52:10` separates nothing.
fn is_listed(line: &str) -> bool {
    let [lead, _] = list::lead_and_rest(line);
    let is_led = cell::is_key(lead) && !lead.ends_with(',');
    let is_cut = |(key, rest): (&str, &str)| cell::is_key(key) && !rest.starts_with(' ');
    (is_led && !line.split_once(',').is_some_and(is_cut)) || line.starts_with(list::BULLETS)
}

/// Whether a text is one time or one cost.
fn is_value(text: &str) -> bool {
    let value = unquoted(text);
    text.len() <= LONGEST && (cell::is_time(value) || ungrouped(without_currency(value)).is_some())
}

/// Whether the cells count up from 0 or 1.
pub fn counts_rows<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Vec<_> = cells
        .map(cell::number)
        .collect::<Option<_>>()
        .unwrap_or_default();
    matches!(numbers[..], [0 | 1, ..]) && numbers.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1))
}

fn spaced_cells(line: &str, is_lined_up: bool) -> Vec<&str> {
    let cells = line
        .split(if is_lined_up { "  " } else { " " })
        .map(unquoted);
    cells
        .filter(|cell| !cell.is_empty())
        .take(MAX_COLUMNS + 1)
        .collect()
}

fn at_spaces(text: &str) -> Result<Grid> {
    let is_lined_up = Top::of(text).is_lined_up();
    let mut grid = Grid::new(MadeFrom::Separated(Separator::Spaces));
    for (line, text) in lines(text).filter(|(_, text)| !is_decoration(text)) {
        grid.push(Position::line(line), &spaced_cells(text, is_lined_up))?;
    }
    Ok(grid)
}

fn at_a_mark(text: &str, mark: char) -> Result<Grid> {
    let mut grid = Grid::new(MadeFrom::Separated(Separator::Mark(mark)));
    let mut records = Records::new(text, mark);
    let mut position = Position::line(1);
    let mut rest = text;
    loop {
        let start = rest.trim_start_matches(LINE_BREAKS);
        let breaks = count_line_breaks(&rest[..rest.len() - start.len()]);
        position.line += breaks;
        position.number += breaks;
        if start.is_empty() {
            return Ok(grid);
        }

        let (raw, cells) = records.read(start, position.line)?;
        let inner_breaks = if raw.contains('"') {
            count_line_breaks(raw)
        } else {
            0
        };
        if inner_breaks > 0 {
            check_quotes(raw, &cells, mark).map_err(|error| error.at_line(position.line))?;
        }
        // After a space, quotes are no longer the CSV's own.
        let cells = cells.into_iter().map(unquoted).collect_vec();
        let first = cells.first().copied().unwrap_or_default();
        if !is_decoration(first) {
            grid.push(position, &cells)?;
        } else if first.starts_with("sep=") {
            // A spreadsheet does not show this line.
            position.number -= 1;
        }
        position.line += inner_breaks;
        rest = &start[raw.len()..];
    }
}

fn count_line_breaks(text: &str) -> usize {
    let lone_returns = text
        .split('\r')
        .skip(1)
        .filter(|rest| !rest.starts_with('\n'));
    text.matches('\n').count() + lone_returns.count()
}

/// Reads one record of CSV at a time.
struct Records {
    reader: Reader,
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Records {
    fn new(text: &str, mark: char) -> Self {
        Self {
            reader: ReaderBuilder::new().delimiter(mark as u8).build(),
            bytes: vec![0; (text.len() + 2).min(MAX_ROW_MIB << 20)],
            ends: vec![0; MAX_COLUMNS],
        }
    }

    /// The record that `text` starts with: as it is written, up to its line break, and its cells.
    fn read<'t>(&mut self, text: &'t str, line: usize) -> Result<(&'t str, Vec<&str>)> {
        let (mut read, mut written, mut count) = (0, 0, 0);
        // The added line break ends a last row, or else shows that a quote is still open.
        for input in [text, "\n", ""] {
            let (result, more_read, more_written, more_ends) = self.reader.read_record(
                input.as_bytes(),
                &mut self.bytes[written..],
                &mut self.ends[count..],
            );
            read += more_read;
            written += more_written;
            count += more_ends;
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::Record | ReadRecordResult::End => break,
                ReadRecordResult::OutputEndsFull => {
                    return Err(error!("too-many-columns", line, limit = MAX_COLUMNS));
                }
                ReadRecordResult::OutputFull if self.bytes.contains(&b'\n') => {
                    return Err(error!("open-quote").at_line(line));
                }
                ReadRecordResult::OutputFull => {
                    return Err(error!("line-too-long", line, limit = MAX_ROW_MIB));
                }
            }
        }
        let record = str::from_utf8(&self.bytes[..written]).unwrap_or_default();
        let bounds = [0].iter().chain(&self.ends[..count]).tuple_windows();
        let cells = bounds.map(|(&from, &to)| &record[from..to]).collect();
        let raw = text[..read.min(text.len())].trim_end_matches(LINE_BREAKS);
        Ok((raw, cells))
    }
}

/// The library forgives any quoting, so a row of several lines must be valid CSV and hide no other row.
fn check_quotes(raw: &str, cells: &[&str], mark: char) -> Result<()> {
    // A spreadsheet may have saved a timer's row inside a cell.
    let is_a_solve =
        |line: &str| line.matches(';').count() > 1 && line.split(';').any(cell::is_marked);
    let mut rest = raw;
    for cell in cells {
        if !cell.contains(LINE_BREAKS) || !cell.trim().contains(['\n', '\r', mark]) {
            continue;
        }
        let as_written = format!("\"{}\"", cell.replace('"', "\"\""));
        let Some((_, after)) = rest.split_once(&as_written) else {
            return Err(error!("open-quote"));
        };
        rest = after;
        require!(!cell.lines().skip(1).any(is_a_solve), "quoted-rows");
    }
    let mut shapes = lines(raw).map(|(_, line)| line.split(mark).map(is_value).collect_vec());
    let first = shapes.next().unwrap_or_default();
    require!(
        !first.contains(&true) || shapes.all(|shape| shape != first),
        "quoted-rows"
    );
    Ok(())
}
