//! Workbooks. Those in tests/seeds were written by openpyxl, xlwt, odfpy and LibreOffice,
//! and the others are made here.

use std::io::{Cursor, Write};

use oddsmith_library::import;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::read::{THREE, file};

/// One workbook in each format, with a sheet for each way in which a cell shows more than its value.
pub const LOOKS: [&[u8]; 3] = [
    include_bytes!("../seeds/looks.xlsx"),
    include_bytes!("../seeds/looks.xls"),
    include_bytes!("../seeds/looks.ods"),
];

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive
            .start_file(
                *name,
                SimpleFileOptions::default().compression_level(Some(1)),
            )
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="A">{rows}</table:table></office:document-content>"#
    );
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

fn row(repeats: [u32; 2], number: u32) -> String {
    let [rows, columns] = repeats;
    format!(
        r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell office:value-type="float" office:value="{number}" table:number-columns-repeated="{columns}"/></table:table-row>"#
    )
}

#[test]
fn each_kind_is_read_by_its_cells_own_types() {
    for bytes in [
        &include_bytes!("../seeds/book.xlsx")[..],
        include_bytes!("../seeds/book.xls"),
        include_bytes!("../seeds/book.ods"),
    ] {
        file(bytes)
            .asks("several-tables")
            .offering(&["Any%", "Typed", "Club", "*"]);
        // Its dates are newest first, and one time is shown as mm:ss.0 without its hour.
        file(bytes)
            .select("any%")
            .gives([3130.0, 3722.5, 3140.0])
            .failed(1)
            .planning("plan-newest-first")
            .quietly();
        file(bytes)
            .select("Any%")
            .since("2026-03-03")
            .gives([3140.0]);
        file(bytes).select("Typed").asks("minutes-made-hours");
        file(bytes).select("Typed").unit("m:ss").gives(THREE);
        file(bytes)
            .select("Club")
            .asks("which-runner")
            .offering(&["Ann", "Bo", "*"]);
        file(bytes)
            .select("Club / Ann")
            .gives([14.21, 13.87])
            .failed(1);
        let is_old = bytes.starts_with(b"\xd0");
        file(&bytes[..bytes.len() / 2]).is_refused(if is_old {
            "not-a-workbook"
        } else {
            "workbook-damaged"
        });
    }
}

/// A workbook with one number in each of two sheets.
pub fn two_sheets(numbers: [u32; 2]) -> Vec<u8> {
    ods(&numbers
        .map(|number| row([1, 1], number))
        .join(r#"</table:table><table:table table:name="B">"#))
}

#[test]
fn a_cell_is_read_as_its_user_sees_it() {
    for book in LOOKS {
        let sheet = |name| file(book).with("sheet", name);
        sheet("Minutes").gives([2850.0, 2640.0, 2715.0]);
        for name in ["Digits", "Worked out", "Filtered"] {
            sheet(name).gives(THREE).quietly();
        }
        // A merged name covers its own rows, and no other empty cell.
        sheet("Merged")
            .asks("which-runner")
            .offering(&["Ann", "Bo", "", "*"]);
        sheet("Merged").select("Ann").gives(THREE);
        sheet("Of day")
            .asks("minutes-made-hours")
            .answer("--unit m:ss")
            .gives(THREE);
        sheet("Hidden").is_refused("no-such-sheet");
    }
}

#[test]
fn costs_may_be_in_a_workbook() {
    let book = ods(&(row([2, 1], 1500) + &row([1, 1], 7)));
    assert_eq!(
        import::costs(&book, &import::Options::default())
            .unwrap()
            .prices,
        [1500, 1500, 7]
    );
}

#[test]
fn another_archive_is_refused_as_what_it_is() {
    file(archive(&[("word/document.xml", "")])).is_refused("a-document");
    file(archive(&[(
        "mimetype",
        "application/vnd.oasis.opendocument.text",
    )]))
    .is_refused("a-document");
    file(archive(&[("runs.csv", "60")])).is_refused("an-archive");
}

#[test]
fn a_small_workbook_that_unpacks_to_too_much_is_refused() {
    file(archive(&[("xl/workbook.xml", &" ".repeat(65 << 20))])).is_refused("workbook-too-large");
    file(ods(&row([1_000_001, 1], 60))).is_refused("too-many-lines");
    file(ods(&row([1, u32::MAX], 60))).is_refused("too-many-columns");
    // LibreOffice ends a sheet with a million empty rows.
    let empty = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>"#;
    file(ods(&(row([2, 1], 60) + empty))).gives([60.0, 60.0]);
}
