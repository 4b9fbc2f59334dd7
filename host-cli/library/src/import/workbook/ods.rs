//! OpenDocument's .ods, whose `content.xml` has each cell's value and the text that it shows.
//!
//! The workbook library gives only the value, and not that text, nor merged cells, nor struck ones.

use std::collections::HashSet;
use std::io::{BufReader, Read};

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use super::damaged;
use super::formats::{self, Dial};
use super::rows::{Rows, Shown, Span};
use crate::Result;
use crate::import::cell::SECONDS_PER_DAY;
use crate::import::grid::{Grid, Look, MAX_COLUMNS, MadeFrom};
use crate::parse::words::clipped;

/// The XML, and the styles that it has named so far.
struct Content<R> {
    reader: quick_xml::Reader<BufReader<R>>,
    buffer: Vec<u8>,
    struck_styles: HashSet<String>,
    hidden_styles: HashSet<String>,
}

/// What comes next in the XML.
enum Next {
    Start(Tag),
    Text(String),
    /// It holds the element's name, without its prefix.
    End(String),
}

struct Tag(BytesStart<'static>);

impl Tag {
    fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    /// It is empty if there is no such attribute.
    fn attribute(&self, name: &str) -> String {
        let attribute = self.0.try_get_attribute(name).ok().flatten();
        let value = attribute
            .as_ref()
            .and_then(|own| quick_xml::escape::unescape(&own.value).ok());
        value.unwrap_or_default().into()
    }

    fn count(&self, name: &str) -> usize {
        self.attribute(name)
            .parse::<u32>()
            .map_or(1, |count| count.max(1) as usize)
    }
}

pub fn read(xml: impl Read) -> Result<Grid> {
    let mut content = Content {
        reader: quick_xml::Reader::from_reader(BufReader::new(xml)),
        buffer: Vec::new(),
        struck_styles: HashSet::new(),
        hidden_styles: HashSet::new(),
    };
    content.reader.config_mut().expand_empty_elements = true;
    let mut grid = Grid::new(MadeFrom::Workbook);
    let mut style = String::new();
    while let Some(next) = content.next()? {
        let Next::Start(tag) = next else {
            continue;
        };
        match tag.name() {
            "style" => style = tag.attribute("style:name"),
            "text-properties"
                if !["", "none"]
                    .contains(&tag.attribute("style:text-line-through-style").as_str()) =>
            {
                content.struck_styles.insert(style.clone());
            }
            "table-properties" if tag.attribute("table:display") == "false" => {
                content.hidden_styles.insert(style.clone());
            }
            "table"
                if !content
                    .hidden_styles
                    .contains(&tag.attribute("table:style-name")) =>
            {
                content.read_sheet(Rows::new(&mut grid, &tag.attribute("table:name"))?)?;
            }
            _ => {}
        }
    }
    Ok(grid)
}

impl<R: Read> Content<R> {
    fn next(&mut self) -> Result<Option<Next>> {
        loop {
            self.buffer.clear();
            return Ok(Some(
                match self
                    .reader
                    .read_event_into(&mut self.buffer)
                    .map_err(damaged)?
                {
                    Event::Eof => return Ok(None),
                    Event::Start(tag) => Next::Start(Tag(tag.into_owned())),
                    Event::End(tag) => Next::End(tag.local_name().into_inner().into()),
                    Event::Text(text) => Next::Text(text.to_string()),
                    Event::GeneralRef(name) => match name.resolve_char_ref().map_err(damaged)? {
                        Some(c) => Next::Text(c.into()),
                        None => {
                            Next::Text(resolve_predefined_entity(&name).unwrap_or_default().into())
                        }
                    },
                    _ => continue,
                },
            ));
        }
    }

    /// The same inside an element, where the XML must not end.
    fn inside(&mut self) -> Result<Next> {
        self.next()?.ok_or_else(|| damaged(()))
    }

    fn is_struck(&self, tag: &Tag, attribute: &str) -> Option<bool> {
        let style = tag.attribute(attribute);
        (!style.is_empty()).then(|| self.struck_styles.contains(&style))
    }

    fn read_sheet(&mut self, mut rows: Rows) -> Result<()> {
        // A cell with no style of its own has that of its row, or else of its column.
        let mut struck_columns = Vec::new();
        let mut row = 0_usize;
        loop {
            match self.inside()? {
                Next::End(name) if name == "table" => return rows.finish(),
                Next::Start(tag) if tag.name() == "table-column" => {
                    let is_struck =
                        self.is_struck(&tag, "table:default-cell-style-name") == Some(true);
                    let count = struck_columns.len()
                        + tag.count("table:number-columns-repeated").min(MAX_COLUMNS);
                    struck_columns.resize(count.min(MAX_COLUMNS), is_struck);
                }
                Next::Start(tag) if tag.name() == "table-row" => {
                    let is_struck = self.is_struck(&tag, "table:default-cell-style-name");
                    let cells = self.read_row(|column| {
                        is_struck.unwrap_or(struck_columns.get(column) == Some(&true))
                    })?;
                    let end = row.saturating_add(tag.count("table:number-rows-repeated"));
                    for row in (row..end).take_while(|_| !cells.is_empty()) {
                        for (column, cell, span) in &cells {
                            rows.add(row, *column, cell.clone(), *span)?;
                        }
                    }
                    row = end;
                }
                _ => {}
            }
        }
    }

    /// The cells that hold something. It keeps one past the last column that is allowed, for the refusal.
    fn read_row(&mut self, is_struck: impl Fn(usize) -> bool) -> Result<Vec<(usize, Shown, Span)>> {
        let mut cells = Vec::new();
        let mut column = 0_usize;
        loop {
            let tag = match self.inside()? {
                Next::End(name) if name == "table-row" => return Ok(cells),
                Next::Start(tag) if tag.name().ends_with("table-cell") => tag,
                _ => continue,
            };
            let mut cell = shown(&tag, self.read_text()?, column);
            if self
                .is_struck(&tag, "table:style-name")
                .unwrap_or(is_struck(column))
                && matches!(cell.look, Look::Plain | Look::SumsUp)
            {
                cell.look = Look::Struck;
            }
            let span = Span {
                down: tag.count("table:number-rows-spanned") - 1,
                right: tag.count("table:number-columns-spanned") - 1,
            };
            let end = column.saturating_add(tag.count("table:number-columns-repeated"));
            // What a merged cell covers is not seen.
            if !cell.text.trim().is_empty() && tag.name() == "table-cell" {
                let room = (MAX_COLUMNS + 1).saturating_sub(cells.len());
                cells.extend(
                    (column..end)
                        .take(room)
                        .map(|column| (column, cell.clone(), span)),
                );
            }
            column = end;
        }
    }

    /// A cell's paragraphs, without any comment on it.
    fn read_text(&mut self) -> Result<String> {
        let mut text = String::new();
        let mut is_in_a_paragraph = false;
        let mut is_in_a_comment = false;
        loop {
            match self.inside()? {
                Next::End(name) if name.ends_with("table-cell") => return Ok(clipped(&text).into()),
                Next::End(name) if name == "annotation" => is_in_a_comment = false,
                Next::Start(tag) if tag.name() == "annotation" => is_in_a_comment = true,
                _ if is_in_a_comment => {}
                Next::Start(tag) if tag.name() == "p" => {
                    is_in_a_paragraph = true;
                    text.extend((!text.is_empty()).then_some('\n'));
                }
                Next::End(name) if name == "p" => is_in_a_paragraph = false,
                Next::Start(tag) if matches!(tag.name(), "s" | "tab" | "line-break") => {
                    text.push(' ')
                }
                Next::Text(more) if is_in_a_paragraph => text += &more,
                _ => {}
            }
        }
    }
}

fn shown(tag: &Tag, text: String, column: usize) -> Shown {
    let plain = |text| Shown {
        text,
        look: Look::Plain,
    };
    let kind = tag.attribute("office:value-type");
    let formula = tag.attribute("table:formula");
    let mut cell = match kind.as_str() {
        "float" | "percentage" | "currency" => match tag.attribute("office:value").parse() {
            Ok(value) => plain(formats::number_or_shown(value, &text)),
            Err(_) => plain(text),
        },
        "time" => match days(&tag.attribute("office:time-value")) {
            Some(days) => Dial::of_shown(&text, days).show(days),
            None => plain(text),
        },
        "date" => plain(
            tag.attribute("office:date-value")
                .trim_end_matches("T00:00:00")
                .into(),
        ),
        "boolean" => plain(tag.attribute("office:boolean-value")),
        "" if text.is_empty() && !formula.is_empty() => {
            let formula = formula.strip_prefix("of:").unwrap_or(&formula);
            Shown {
                text: clipped(formula).into(),
                look: Look::Unsolved,
            }
        }
        _ if text.is_empty() => plain(clipped(&tag.attribute("office:string-value")).into()),
        _ => plain(text),
    };
    if !formula.is_empty() && formats::sums_up(&formula, column) {
        cell.look = Look::SumsUp;
    }
    cell
}

/// A duration such as `PT00H52M10S`. A moment that is shown as a time has over a million hours.
fn days(duration: &str) -> Option<f64> {
    let span: jiff::Span = duration.parse().ok()?;
    let hours = f64::from(span.get_hours()) + 24.0 * f64::from(span.get_days());
    let millis = span.get_milliseconds() as f64 + span.get_microseconds() as f64 / 1e3;
    let seconds = 3600.0 * hours
        + 60.0 * span.get_minutes() as f64
        + span.get_seconds() as f64
        + millis / 1e3;
    Some(seconds / SECONDS_PER_DAY)
}
