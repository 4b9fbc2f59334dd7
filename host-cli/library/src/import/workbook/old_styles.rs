//! The number formats and the struck fonts of an .xls, which the workbook library does not give.
//!
//! The stream `Workbook` is a list of records, each a kind, a length and its fields, in little-endian
//! words of 16 bits. The names are those of Microsoft's MS-XLS, for Excel 97 and later.
//!
//! ```text
//! Font         height, flags (bit 3 is fStrikeOut), …
//! Format       id, count of characters, a byte that is 1 if they are UTF-16, characters
//! XF           font, format's id, …
//! BoundSheet8  where the sheet's records start (32 bits), …
//! a cell       row, column, XF, …
//! MulRk        row, first column, then for each cell its XF and 32 bits, last column
//! ```

use std::collections::HashMap;
use std::io::{Cursor, Read};

use super::formats::Style;

const END_OF_SHEET: u16 = 0x000a;
const FONT: u16 = 0x0031;
const FORMAT: u16 = 0x041e;
const XF: u16 = 0x00e0;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00bd;
/// Formula, LabelSst, Number, Label and RK.
const CELLS: [u16; 5] = [0x0006, 0x00fd, 0x0203, 0x0204, 0x027e];
const STRUCK: u16 = 1 << 3;
/// No font has this number, so those after it are one further on than they stand.
const MISSING_FONT: usize = 4;

pub struct OldStyles {
    styles: Vec<Style>,
    plain: Style,
    /// Each cell's place in `styles`, by its sheet, its row and its column.
    cells: HashMap<(usize, u32, u32), u16>,
}

impl OldStyles {
    /// A workbook from before Excel 97 has no such stream, and so only plain cells.
    pub fn read(bytes: &[u8]) -> Self {
        let mut own = Self {
            styles: Vec::new(),
            plain: Style::new("", false),
            cells: HashMap::new(),
        };
        let mut stream = Vec::new();
        let mut file = cfb::CompoundFile::open(Cursor::new(bytes));
        if let Ok(Ok(workbook)) = file.as_mut().map(|file| file.open_stream("/Workbook")) {
            workbook
                .take(bytes.len() as u64)
                .read_to_end(&mut stream)
                .ok();
        }
        let starts = own.read_styles(&stream);
        let mut end = 0;
        let mut sheets: Vec<_> = starts.into_iter().enumerate().collect();
        sheets.sort_by_key(|&(_, start)| start);
        for (sheet, start) in sheets {
            if start >= end {
                end = start + own.read_cells(sheet, stream.get(start..).unwrap_or_default());
            }
        }
        own
    }

    pub fn of(&self, sheet: usize, (row, column): (u32, u32)) -> &Style {
        let place = self.cells.get(&(sheet, row, column));
        place
            .and_then(|&place| self.styles.get(usize::from(place)))
            .unwrap_or(&self.plain)
    }

    /// Gives where each sheet starts.
    fn read_styles(&mut self, stream: &[u8]) -> Vec<usize> {
        let mut are_struck = Vec::new();
        let mut codes = HashMap::new();
        let mut starts = Vec::new();
        for (kind, fields) in records(stream) {
            match kind {
                FONT => are_struck.push(word(fields, 2) & STRUCK != 0),
                FORMAT => drop(codes.insert(word(fields, 0), code(fields))),
                BOUND_SHEET => {
                    starts.push(usize::from(word(fields, 0)) | usize::from(word(fields, 2)) << 16)
                }
                XF if self.styles.len() <= usize::from(u16::MAX) => {
                    let (font, id) = (usize::from(word(fields, 0)), word(fields, 2));
                    let font = if font > MISSING_FONT { font - 1 } else { font };
                    let code = codes
                        .get(&id)
                        .map(String::as_str)
                        .or(ssfmt::format_code_from_id(id.into()));
                    self.styles.push(Style::new(
                        code.unwrap_or_default(),
                        are_struck.get(font) == Some(&true),
                    ));
                }
                _ => {}
            }
        }
        starts
    }

    /// Gives how many bytes the sheet has.
    fn read_cells(&mut self, sheet: usize, stream: &[u8]) -> usize {
        const MUL_RK_CELL: usize = 6;
        let mut length = 1;
        for (kind, fields) in records(stream) {
            length += fields.len();
            let row = u32::from(word(fields, 0));
            let column = u32::from(word(fields, 2));
            if CELLS.contains(&kind) {
                self.cells.insert((sheet, row, column), word(fields, 4));
            } else if kind == MUL_RK {
                let cells = fields
                    .get(4..)
                    .unwrap_or_default()
                    .chunks_exact(MUL_RK_CELL);
                self.cells.extend(
                    (column..)
                        .zip(cells)
                        .map(|(column, cell)| ((sheet, row, column), word(cell, 0))),
                );
            }
        }
        length
    }
}

/// Each record's kind and fields, up to the end of the sheet.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (head, rest) = stream.split_at_checked(4)?;
        let (fields, rest) = rest.split_at_checked(word(head, 2).into())?;
        stream = rest;
        Some((word(head, 0), fields)).filter(|&(kind, _)| kind != END_OF_SHEET)
    })
}

/// Past the end, it is 0.
fn word(fields: &[u8], offset: usize) -> u16 {
    match fields.get(offset..offset + 2) {
        Some(&[low, high]) => u16::from_le_bytes([low, high]),
        _ => 0,
    }
}

fn code(fields: &[u8]) -> String {
    let characters = fields.get(5..).unwrap_or_default();
    match fields.get(4) {
        Some(1) => encoding_rs::UTF_16LE
            .decode_without_bom_handling(characters)
            .0
            .into(),
        _ => encoding_rs::mem::decode_latin1(characters).into(),
    }
}
