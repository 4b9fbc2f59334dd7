//! Every part of a reading can be set.

use oddsmith_library::import::Options;
use oddsmith_library::{Input, Setting};

use crate::read::{THREE, file, typed};

const LOG: &str = "My log\nDate,Shoes,Time,Warm-up\n2026-03-01,Road,4:31,9:00\n2026-03-02,Trail,4:40,9:10\n\n\
                   2026-03-03,road,4:12,\"9:20\nslow\"\n2026-03-04,Track,DNF,9:30\n2026-03-05,Road,4:25,9:40\n";

#[test]
fn a_filter_keeps_rows_by_any_column() {
    for filter in ["Shoes=Road", "shoes= ROAD", "2=Road", "B=road"] {
        file(LOG)
            .with("where", filter)
            .gives(THREE)
            .failed(0)
            .planning("plan-filter");
    }
    file(LOG)
        .with("where", "Shoes=Road")
        .with("where", "Shoes=Track")
        .gives(THREE)
        .failed(1);
    file(LOG)
        .with("where", "Shoes=Road")
        .with("where", "Date=2026-03-03")
        .gives([252.0]);
    file(LOG)
        .with("where", "Shoes=*")
        .gives([271.0, 280.0, 252.0, 265.0]);
    file(LOG)
        .with("where", "Shoes=Sand")
        .is_refused("no-such-value");
    file(LOG)
        .with("where", "Socks=Road")
        .is_refused("no-such-column");
    file("A,A,Time\nx,y,60")
        .with("where", "A=x")
        .is_refused("name-by-number");
    typed("60 61")
        .with("where", "1=60")
        .is_refused("no-columns");
}

#[test]
fn cells_are_named_as_a_spreadsheet_names_them() {
    let cells = |areas: &[&str]| {
        areas
            .iter()
            .fold(file(LOG), |file, area| file.with("cells", area))
    };
    // The empty line is a row, and the cell of two lines is only one.
    cells(&["C3", "C6:C8"])
        .gives(THREE)
        .failed(1)
        .planning("plan-cells");
    cells(&["c3", "$C$6:$C$999"]).gives(THREE).attempts(4);
    cells(&["C8:C6", "C3"]).gives([265.0, 252.0, 271.0]);
    cells(&["C6:C"]).gives([252.0, 265.0]);
    cells(&["C3:D4"]).gives([271.0, 540.0, 280.0, 550.0]);
    cells(&["D3:C3"]).gives([540.0, 271.0]);
    cells(&["C3:C8"]).with("where", "Shoes=Road").gives(THREE);
    cells(&["C2:C4"])
        .asks("what-is-this")
        .answer("--means *=Time=no-run")
        .gives([271.0, 280.0]);
    cells(&["H1:H9"]).is_refused("cells-empty");
    cells(&["Spring!C3"]).is_refused("no-sheets");
    cells(&["C3"])
        .column("Time")
        .gives([271.0])
        .warning("no-effect-on-cells");

    file("sep=;\nTime;x\n4:31;1\n4:12;2\n4:25;3")
        .with("cells", "A2:A4")
        .gives(THREE);
    file("4:31,4:12,4:25").with("cells", "A1:C1").gives(THREE);
    file("Best 4:12\n4:31,0\n4:12,0\n4:25,0")
        .with("cells", "A2:A4")
        .gives(THREE);
}

#[test]
fn nothing_beside_the_cells_is_looked_at() {
    let table = "Runner,Time (ms),Status,Date\nAnn,271,DNF,2026-03-03\nBo,252,??,2026-03-02\nTotal,265,reset,2026-03-01";
    file(table)
        .with("cells", "B2:B4")
        .gives(THREE)
        .failed(0)
        .quietly();
    file("14210\n16930")
        .with("cells", "A1:A2")
        .asks("large-numbers")
        .answer("--unit ms")
        .gives([14.21, 16.93]);
}

#[test]
fn each_refusal_of_a_table_offers_cells() {
    for text in [
        "A,B\n61.5,62.5",
        "1,fast\n2,slow",
        "Time (frames)\n5007",
        "4:31,20,4:12,05",
    ] {
        assert_eq!(file(text).fault().way_round, Some(Input::Cells), "{text}");
    }
    assert_eq!(typed("14210").fault().way_round, None);
}

#[test]
fn a_column_s_role_can_be_set() {
    let table =
        "Id,X,Y,Z,Time\n3,4:25,ok,,1:00\n1,4:31,ok,,1:00\n4,1:00,DNF,,1:00\n2,4:10,ok,2,1:00";
    let roles = ["X=time", "Id=number", "Y=status", "Z=penalty:s"];
    roles
        .iter()
        .fold(file(table), |file, role| file.with("role", role))
        .gives(THREE)
        .failed(1);

    let table = "Time,Status,Date\n4:31,DNF,2026-03-03\n4:12,ok,2026-03-02\n4:25,ok,2026-03-01";
    file(table)
        .with("role", "Status=ignored")
        .with("role", "Date=ignored")
        .gives(THREE);
    file(table)
        .with("role", "Time=time")
        .with("role", "*=ignored")
        .gives(THREE);
    file("RTA,X\n5:00,271000\n5:00,252000")
        .with("role", "X=game-time:ms")
        .game_time()
        .gives([271.0, 252.0]);
    file("Time,Shoes\n4:31,a\n4:12,b")
        .with("role", "Shoes=runner")
        .asks("which-runner");
    file("H,M,S\n,4,31\n0,4,12.0\n0,4,25")
        .with("role", "1=part:h")
        .with("role", "2=part:min")
        .with("role", "3=part:s")
        .gives(THREE);
}

#[test]
fn so_can_a_row_a_value_the_header_and_the_order() {
    let table = "Time,Note\n4:25,\n9:59,walked\n4:12,\n8:43,Total\n4:31,";
    let reversed = || file(table).with("order", "bottom");
    reversed()
        .with("row", "3=no-run")
        .gives(THREE)
        .attempts(3)
        .planning("plan-from-the-bottom");
    reversed().with("row", "3=failed").gives(THREE).failed(1);
    reversed()
        .with("means", "Note=walked=reset")
        .gives(THREE)
        .attempts(4)
        .planning("plan-meaning");
    reversed()
        .with("means", "Time=9:59=4:20")
        .with("row", "5=run")
        .gives([271.0, 523.0, 252.0, 260.0, 265.0]);
    reversed().with("row", "2-3,5=no-run").gives([271.0, 252.0]);
    file(table).with("row", "9=run").is_refused("no-such-row");
    file(table).with("order", "dates").is_refused("no-keys");

    file("1:00,x\n4:31,a\n4:12,b\n4:25,c")
        .with("header", "1")
        .gives(THREE);
    file("Time,1\n4:31,2")
        .with("header", "none")
        .asks_something();
    file("1,271\n2,252\n3,265")
        .with("separator", ",")
        .gives(THREE);
}

#[test]
fn any_attempt_can_be_left_out() {
    let times = || typed("4:31 - 1:00 DNF 4:12 4:25");
    let read = times()
        .with("leave-out", "3")
        .with("leave-out", "4")
        .gives(THREE)
        .failed(0)
        .attempts(6);
    assert_eq!(read.runs.best().seconds(), 252.0);
    let counts: Vec<_> = read
        .runs
        .listing()
        .map(|attempt| (attempt.number, attempt.counts()))
        .collect();
    assert_eq!(
        counts,
        [
            (1, true),
            (2, false),
            (3, false),
            (4, false),
            (5, true),
            (6, true)
        ]
    );

    // The numbers go by age, and not by row.
    file("Run,Time\n4,4:25\n3,4:12\n2,4:31\n1,9:59")
        .with("leave-out", "1")
        .gives(THREE);
    times().with("leave-out", "7").is_refused("no-such-attempt");
    typed("60")
        .with("leave-out", "1")
        .is_refused("all-left-out");
}

#[test]
fn a_setting_that_cannot_be_parsed_says_what_it_takes() {
    for (name, value, code) in [
        ("cells", "B0", "not-cells"),
        ("cells", "2:9", "not-cells"),
        ("where", "Ann", "not-like"),
        ("role", "A=stopwatch", "not-a-role"),
        ("role", "A=time:jiffies", "not-a-unit"),
        ("means", "A=MP", "not-like"),
        ("means", "A=MP=odd", "not-a-meaning"),
        ("row", "seven=run", "not-rows"),
        ("ditto", "A=maybe", "not-like"),
        ("order", "random", "not-an-order"),
        ("header", "0", "not-a-header"),
        ("separator", "x", "not-a-separator"),
        ("runners", "boxes", "not-runners"),
    ] {
        let setting = Setting::new(Input::named(name).unwrap(), value);
        assert_eq!(
            Options::default().set(&setting).unwrap_err().code(),
            code,
            "{name} {value}"
        );
    }
}
