//! Each limit, from both sides where that is quick.

use oddsmith_library::import::MAX_FILE_BYTES;

use crate::read::file;

#[test]
fn a_table_has_a_size() {
    file(vec![b'9'; MAX_FILE_BYTES + 1]).is_refused("file-too-large");
    let wide = |columns: usize| format!("Time{0}\n60{0}\n", ",".repeat(columns - 1));
    file(wide(1000)).gives([60.0]);
    file(wide(1001)).is_refused("too-many-columns");
    let long = |lines: usize| format!("60{}61", "\n".repeat(lines - 1));
    file(long(1_000_000)).gives([60.0, 61.0]);
    file(long(1_000_001)).is_refused("too-many-lines");
    let noted = |bytes: usize| format!("Time,Note\n60,{}\n", "a".repeat(bytes));
    file(noted(1_000_000)).gives([60.0]);
    file(noted(1 << 20)).is_refused("line-too-long");
}

#[test]
fn so_has_what_its_cells_hold() {
    let sheet = |rows: usize, cell: &str| {
        format!("Time{}\n", ",".repeat(999))
            + &format!("60{}\n", format!(",{cell}").repeat(999)).repeat(rows)
    };
    file(sheet(10_001, ".")).is_refused("too-many-cells");
    file(sheet(3004, "a")).is_refused("too-many-words");
    file(sheet(130, &"走".repeat(30))).gives([60.0; 130]);
    file(sheet(140, &"走".repeat(30))).is_refused("too-much-text");
}

#[test]
fn deep_json_is_refused_or_passed_over_without_recursion() {
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    file(&deep).is_refused("unknown-json");
    file(&deep[..150_000]).is_refused("json-damaged");
    file(format!(
        r#"{{"session1": [[[0, 61000], "", "", 5, {deep}]], "properties": {deep}}}"#
    ))
    .gives([61.0]);
}

#[test]
fn the_limit_on_text_counts_all_of_a_long_cell() {
    let noted = |rows: usize| {
        format!(
            "Time,Note\n{}",
            format!("60,{}\n", "走".repeat(100_000)).repeat(rows)
        )
    };
    file(noted(41)).gives([60.0; 41]);
    file(noted(42)).is_refused("too-much-text");
}

#[test]
fn so_have_the_tables_of_one_file() {
    let tables = |count: usize| format!("Time{}\n60\n\n", ",a".repeat(999)).repeat(count);
    file(tables(10)).asks("several-tables");
    file(tables(11)).is_refused("too-many-blocks");
}
