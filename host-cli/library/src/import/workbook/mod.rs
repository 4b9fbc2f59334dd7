//! Excel's .xlsx and .xls, and OpenDocument's .ods, as their user sees them. Hidden sheets are left out.

mod excel;
mod formats;
mod ods;
mod old_styles;
mod rows;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::decode::MAX_FILE_BYTES;
use super::grid::Grid;
use crate::{Diagnostic, Result, error, require};

const MAX_UNPACKED_MIB: u64 = 64;

type Bytes<'a> = Cursor<&'a [u8]>;

/// The workbook's cells, or nothing if the bytes are no archive of any kind.
pub fn grid(bytes: &[u8]) -> Result<Option<Grid>> {
    let is_old = bytes.starts_with(b"\xd0\xcf\x11\xe0");
    if !is_old && !bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    require!(
        bytes.len() <= MAX_FILE_BYTES,
        "file-too-large",
        limit = MAX_FILE_BYTES >> 20
    );
    if is_old {
        return excel::xls(bytes).map(Some);
    }

    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let kind = start_of(&mut archive, "mimetype");
    let is_document =
        archive.index_for_name("word/document.xml").is_some() || kind.ends_with(".text");
    require!(!is_document, "a-document");
    let is_excel = archive
        .index_for_name("[Content_Types].xml")
        .or(archive.index_for_name("xl/workbook.xml"))
        .is_some();
    require!(is_excel || kind.contains("spreadsheet"), "an-archive");
    check_unpacked_size(&mut archive)?;
    if is_excel {
        // Slides and Excel's binary .xlsb are packed alike.
        let parts = start_of(&mut archive, "[Content_Types].xml");
        require!(
            parts.is_empty()
                || parts.contains("spreadsheetml")
                || parts.contains("macroEnabled.main+xml"),
            "an-archive"
        );
        return excel::xlsx(bytes).map(Some);
    }
    require!(
        !start_of(&mut archive, "META-INF/manifest.xml").contains("encryption-data"),
        "not-a-workbook"
    );
    ods::read(archive.by_name("content.xml").map_err(damaged)?).map(Some)
}

fn damaged<E>(_: E) -> Diagnostic {
    error!("workbook-damaged")
}

/// The start of one of the small parts that say what an archive is. It is empty if there is no such part.
fn start_of(archive: &mut ZipArchive<Bytes>, name: &str) -> String {
    const ENOUGH: u64 = 1 << 20;
    let mut bytes = Vec::new();
    if let Ok(part) = archive.by_name(name) {
        part.take(ENOUGH).read_to_end(&mut bytes).ok();
    }
    String::from_utf8_lossy(&bytes).into()
}

/// The sizes that an archive declares need not be true, so each part is unpacked and counted.
fn check_unpacked_size(archive: &mut ZipArchive<Bytes>) -> Result<()> {
    let mut room = MAX_UNPACKED_MIB << 20;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(damaged)?;
        require!(
            part.size() <= room,
            "workbook-too-large",
            limit = MAX_UNPACKED_MIB
        );
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        require!(size <= room, "workbook-too-large", limit = MAX_UNPACKED_MIB);
        room -= size;
    }
    Ok(())
}
