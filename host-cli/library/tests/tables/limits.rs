//! Each limit, from both sides where that is quick.

use oddsmith_library::import::MAX_FILE_BYTES;

use crate::read::file;

#[test]
fn a_table_has_a_size() {
    file(vec![b'9'; MAX_FILE_BYTES + 1]).is_refused("the limit is 64 MiB");
    let wide = |columns: usize| format!("Time{0}\n60{0}\n", ",".repeat(columns - 1));
    file(wide(1000)).gives([60.0]);
    file(wide(1001)).is_refused("line 1 is too wide: the limit is 1000 columns");
    let long = |lines: usize| format!("60{}61", "\n".repeat(lines - 1));
    file(long(1_000_000)).gives([60.0, 61.0]);
    file(long(1_000_001)).is_refused("the limit is 1000000 lines");
    let noted = |bytes: usize| format!("Time,Note\n60,{}\n", "a".repeat(bytes));
    file(noted(1_000_000)).gives([60.0]);
    file(noted(1 << 20)).is_refused("line 2 is too long: the limit is 1 MiB");
}

#[test]
fn so_has_what_its_cells_hold() {
    let sheet = |rows: usize, cell: &str| {
        format!("Time{}\n", ",".repeat(999))
            + &format!("60{}\n", format!(",{cell}").repeat(999)).repeat(rows)
    };
    file(sheet(10_001, ".")).is_refused("the limit is 10000000 cells that are not empty");
    file(sheet(3004, "a")).is_refused("the limit is 3000000 cells with words");
    file(sheet(130, &"走".repeat(30))).gives([60.0; 130]);
    file(sheet(140, &"走".repeat(30))).is_refused("the limit is 12 MiB of characters beyond ASCII");
}

#[test]
fn deep_json_is_refused_or_passed_over_without_recursion() {
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    file(&deep).is_refused("unknown kind");
    file(&deep[..150_000]).is_refused("cut off or damaged");
    file(format!(
        r#"{{"session1": [[[0, 61000], "", "", 5, {deep}]], "properties": {deep}}}"#
    ))
    .gives([61.0]);
}
