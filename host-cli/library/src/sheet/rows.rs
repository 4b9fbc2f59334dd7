//! Cuts a list or a spreadsheet's text into rows and cells.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{Kind, PREAMBLE, counts_rows};
use crate::error::{refuse, require};
use crate::text::quoted;
use crate::{Error, Result, Setting};

const MAX_LINES: usize = 1_000_000;
const MAX_COLUMNS: usize = 1000;
/// No file holds this, so as a separator it leaves every line whole.
const WHOLE_LINES: u8 = 0;

/// A row with something in it.
pub struct Row {
    pub line: usize,
    pub cells: StringRecord,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    /// The number of cells, without the empty ones at the end.
    pub fn width(&self) -> usize {
        (0..self.cells.len()).rfind(|&column| !self.cell(column).is_empty()).map_or(0, |last| last + 1)
    }
}

/// The rows, and whether commas separate their cells.
pub fn split(text: &str, kind: &Kind, column_named: bool) -> Result<(Vec<Row>, bool)> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    require!(text.lines().count() <= MAX_LINES, "the file is too long: the limit is {MAX_LINES} lines");
    // Excel's own way to name the separator.
    let named = text.lines().next().and_then(|line| line.trim_matches('"').strip_prefix("sep="));
    let separator = match named.map(str::as_bytes) {
        Some(&[separator]) => separator,
        _ => separator(&text, kind, column_named)?,
    };

    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.as_bytes());
    let (mut rows, mut line, mut counted) = (Vec::new(), 1, 0);
    for cells in reader.records().skip(named.iter().len()) {
        let cells = cells.map_err(Error::new)?;
        // A record's position is that of the empty lines before it.
        let position = cells.position().map_or(counted, |position| position.byte() as usize);
        let start = position + text.as_bytes()[position..].iter().take_while(|&&byte| byte == b'\n').count();
        line += text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count();
        counted = start;
        require!(cells.len() <= MAX_COLUMNS, "line {line} is too wide: the limit is {MAX_COLUMNS} columns");
        let swallowed = |cell: &str| {
            let is_row = |line: &str| line.split(char::from(separator)).count() >= cells.len();
            cell.lines().skip(1).any(is_row)
        };
        if cells.iter().any(swallowed) {
            refuse!(
                "line {line}: a quotation mark is never closed, and hides the rows after it; close or remove it"
            );
        }
        let row = Row { line, cells };
        rows.extend((row.width() > 0).then_some(row));
    }
    Ok((rows, separator == b','))
}

fn separator(text: &str, kind: &Kind, column_named: bool) -> Result<u8> {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).take(200).collect();
    // A header with a known name settles it, whatever the titles and notes hold.
    for line in lines.iter().take(PREAMBLE) {
        let names = |separator: &char| {
            line.contains(*separator) && line.split(*separator).any(|cell| kind.is_header(cell))
        };
        let in_use = |separator: &char| lines.iter().filter(|line| line.contains(*separator)).count() > 1;
        if let Some(separator) = ['\t', ';', '|', ','].into_iter().filter(in_use).find(names) {
            return Ok(separator as u8);
        }
    }
    let is_value = |line: &str| (kind.is_value)(line.trim().trim_matches('"'));
    let numeric: Vec<_> =
        lines.iter().copied().filter(|line| line.contains(|c: char| c.is_numeric())).collect();
    let most =
        |test: &dyn Fn(&str) -> bool| 2 * numeric.iter().filter(|line| test(line)).count() > numeric.len();
    if let Some(separator) =
        ['\t', ';', '|'].into_iter().find(|&separator| most(&|line| line.contains(separator)))
    {
        return Ok(separator as u8);
    }
    if !most(&|line| line.contains(',')) {
        return Ok(WHOLE_LINES);
    }
    if column_named || !most(&is_value) {
        return Ok(b',');
    }
    // Whole lines read as values, but `1,83` and `2,85` may also be a row number and a value.
    let values: Vec<_> =
        numeric.iter().filter(|line| is_value(line)).filter_map(|line| line.split_once(',')).collect();
    let numbered = counts_rows(values.iter().map(|(before, _)| before.trim()));
    let header =
        lines.iter().take_while(|line| !is_value(line)).last().is_some_and(|line| line.contains(','));
    let clock_times = values.iter().any(|(before, _)| before.contains(':'));
    let two_marks = values.len() == numeric.len() && values.iter().all(|(_, after)| after.contains('.'));
    match values.first() {
        _ if numbered && header => Ok(b','),
        Some((before, after)) if !clock_times && (header || numbered && values.len() > 1 || two_marks) => {
            refuse!(
                cure: Setting::Column.to("write numbers without a comma, or name the column"),
                "{} may be one {} or two columns",
                quoted(&format!("{before},{after}")),
                kind.noun
            )
        }
        _ => Ok(WHOLE_LINES),
    }
}
