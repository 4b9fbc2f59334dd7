//! Several columns of times, and tables that stand side by side or one under another.

use crate::read::{THREE, file, forms};

/// The three runs in the last column, under this header and after these cells.
fn beside(header: &str, cells: &str) -> String {
    let rows = cells
        .split('|')
        .zip(["4:31", "4:12", "4:25"])
        .map(|(cells, time)| format!("\n{cells},{time}"));
    header.to_owned() + &rows.collect::<String>()
}

#[test]
fn a_column_is_the_times_if_its_header_names_the_whole_run_or_no_other_could_be() {
    for (header, cells) in [
        ("Halfway,Total", "2:00|2:05|2:10"),
        ("前半,合計", "2:00|2:05|2:10"),
        ("Forest,Cave,Overall", "2:00,2:31|2:05,2:07|2:10,2:15"),
        ("Swim,T1,Overall", "2:00,0:10|2:05,0:11|2:10,0:09"),
        ("Split 1,Any%", "2:00|2:05|2:10"),
        ("Total,Time", "4:31|8:43|13:08"),
        ("Score,Any%", "3000|5000|4000"),
        ("Lives,Any%", "3|5|4"),
        ("Time (opponent),Time", "4:20|4:05|4:40"),
        ("HR,Any%", "150|160|155"),
        ("Best,Any%", "4:31|4:12|4:12"),
        ("Played,Any%", "7:30 PM|8:15 PM|6:00 PM"),
    ] {
        forms(&beside(header, cells))
            .iter()
            .for_each(|form| drop(form.gives(THREE).quietly()));
    }
    file(beside("Halfway,Total", "2:00|2:05|2:10"))
        .gives(THREE)
        .planning("plan-as-written");
    for (header, cells) in [
        ("Time,Total", "2:00|2:05|2:10"),
        ("Time,Any% final", "2:00|2:05|2:10"),
        ("Halfway,End", "2:00|2:05|2:10"),
        ("Halfway,Any%", "~2:00|~2:05|~2:10"),
        ("Any%,Halfway", "12:52:10 AM|12:52:30 AM|12:52:20 AM"),
        ("Km,Any%", "5.2|5.1|5.0"),
        ("Total,Any%", "3000|5000|4000"),
    ] {
        file(beside(header, cells)).asks("which-column");
        file(beside(header, cells)).column("2").gives(THREE);
    }
    file(beside("Climb,Any%", "120 m|95 m|80 m")).gives(THREE);
}

#[test]
fn bare_numbers_beside_what_looks_more_like_times_are_never_read() {
    file("Score,Any%\n3000,52:75\n5000,52:80").asks("what-is-this");
    file("Score,Any%\n3000,52-10\n5000,52-30").asks("which-column");
    file("Start,End,Km\n18:00,18:30,5.2\n19:00,19:31,5.1").asks("which-column");
    file("Began,Finish time\n20:00:00,20:52:10\n19:00:00,19:52:30").asks("which-column");
    for table in [
        "Tries,Best\n3,4:31\n5,4:12",
        "Split 1,Lives\n2:00,3\n2:05,5",
        "Distance,Pace\n10,5:13\n10,5:15",
        "Coins,Any%\n300,########\n500,########",
        "Coins,Any%\n300,4 minutes and 31 seconds\n500,4 minutes and 12 seconds",
        "Date,Deaths\n2026-03-01,3\n2026-03-02,5",
    ] {
        file(table).asks("which-column");
    }
    file("Rating,5k\n4.5,11:41:00 PM\n4.0,11:52:00 PM").asks("which-column");
    file("Halfway,Total\n2:00,\n2:05,").asks("which-column");
    file("Time save,Any%\n0:30,271\n0:50,252").asks("which-column");
    for table in [
        "Halfway,Total (s)\n2:00,271\n2:05,252",
        "Time loss,Final time\n0:10,271\n0:25,252",
    ] {
        file(table).gives([271.0, 252.0]);
    }
}

#[test]
fn a_row_may_hold_several_runs() {
    let table = "Runner,Race 1,Race 2,Race 3,Total\nAnn,4:31,4:12,4:25,13:08";
    let each = "--role Race 1=time --role Race 2=time --role Race 3=time";
    file(table).asks("which-column").answer(each).gives(THREE);
    file(table).column("Race 2").gives([252.0]);
    file("Run,Ann\nRace 1,4:31\nRace 2,4:12\nRace 3,4:25\nTotal,13:08").gives(THREE);

    let each = "--role Run 1=time --role Run 2=time";
    let days = "Date,Run 1,Run 2\n2026-03-02,4:25,\n2026-03-01,4:31,4:12";
    file(days)
        .asks("which-column")
        .answer(each)
        .gives(THREE)
        .attempts(3);
    let judged = "Run 1,Penalty,Run 2,Penalty\n4:31,,4:10,+2\n1:00,DNF,4:25,";
    file(judged)
        .asks("which-column")
        .answer(each)
        .gives(THREE)
        .failed(1);
}

#[test]
fn the_splits_of_one_run_are_asked_about() {
    for text in [
        "Split,Time\nForest,1:00\nCave,1:10\nCastle,1:05",
        "Checkpoint,Time\nForest,1:00\nCave,1:10\nCastle,1:05",
        "区間,タイム\n森,1:00\n洞窟,1:10\n城,1:05",
        "Area,Time\nForest,1:00\nCave,2:10\nCastle,3:15",
        "Area,Time\nForest,1:00\nCave,1:10\nCastle,1:05\nTotal,3:15",
        "Split,Time\n1,1:00\n2,1:10\n3,1:05",
        "Km,Time\n1,1:00\n2,2:10\n3,3:15",
        "1-1,1:00\n1-2,2:10\n4-1,3:15",
    ] {
        file(text).asks("rows-are-splits");
        file(text).select("*").gives(if text.contains("1:05") {
            [60.0, 70.0, 65.0]
        } else {
            [60.0, 130.0, 195.0]
        });
    }
}

#[test]
fn runners_side_by_side_keep_their_own_dates_statuses_and_penalties() {
    for table in [
        "Date,Ann,Bo\n2026-03-01,4:31,DNF\n2026-03-02,4:12,DNF\n2026-03-03,4:25,",
        "Bo,Ann\nDNF,271\n300,252\n310,265",
        "Bo,Status,Ann,Status\n1:00,DNF,4:31,done\n5:00,done,4:12,done\n5:10,done,4:25,done",
        "Status,Ann,Status,Bo\nok,4:31,DNF,1:00\nok,4:12,ok,5:00\nok,4:25,ok,5:10",
        "Bo,Status,Ann\n1:00,DNF,4:31\n5:00,done,4:12\n5:10,done,4:25",
        "Bo,Notes,Ann,Notes\n1:00,reset,4:31,\n5:00,DNF,4:12,\n5:10,,4:25,",
        "Bo,Penalty,Ann,Penalty\n5:00,+2,4:31,\n5:00,,4:10,+2\n5:10,DNF,4:25,",
        "Ann,Bo,Ann status,Bo status\n4:31,1:00,ok,DNF\n4:12,5:00,ok,ok\n4:25,5:10,ok,ok",
        "Date,Bo,Date,Ann\n2026-03-01,5:00,2026-03-03,4:25\n2026-03-02,5:10,2026-03-02,4:12\n,,2026-03-01,4:31",
        "Bo,Date,,Ann,Date\n5:00,2026-03-01,,4:25,2026-03-03\n5:10,2026-03-02,,4:12,2026-03-02\n,,,4:31,2026-03-01",
        "Date,Ann,Max\n2026-03-01,4:31,DNF\n2026-03-02,4:12,DNF\n2026-03-03,4:25,",
        "Ann,Bo,Status (Ann),Status (Bo)\n4:31,,ok,DNF\n4:12,5:00,ok,ok\n4:25,5:10,ok,ok",
        "Bo date,Ann date,Bo,Ann\n2026-03-01,2026-03-03,5:00,4:25\n2026-03-02,2026-03-02,5:10,4:12\n,2026-03-01,,4:31",
        "Bo,,Ann,\nRun,Time,Run,Time\n1,5:00,3,4:25\n2,5:10,2,4:12\n3,DNF,1,4:31",
    ] {
        file(table).asks("which-column");
        file(table)
            .column("Ann")
            .gives(THREE)
            .failed(0)
            .attempts(3)
            .quietly();
        file(table).select("Ann").gives(THREE).failed(0);
    }
    file("Ann,Bo,Status\n4:31,5:00,DNF\n4:12,5:10,ok")
        .column("Ann")
        .asks("stray-status");
    for table in [
        "Ann,Cy,Bo\n4:31,DNF,5:00\n4:12,DNF,5:10\n4:25,DNF,",
        "Bo,Ann,Cy\n5:00,4:31,DNF\n5:10,4:12,DNF\n,4:25,DNF",
    ] {
        file(table).select("Ann").gives(THREE).failed(0);
    }
    file("Ann,Bo\n4:31,5:00\n,DNF\n4:12,\n4:25,")
        .column("Ann")
        .gives(THREE)
        .failed(0);
    file("My time,Bo\n4:31,DNF\n4:12,\n4:25,")
        .column("1")
        .gives(THREE)
        .failed(0);
    file("Ann,Bo,Status\n4:31,DNF,\n4:12,5:10,ok")
        .column("Ann")
        .gives([271.0, 252.0]);
    file("Halfway,Any%,Status\n2:00,4:31,ok\n2:05,3:00,DNF")
        .column("Any%")
        .gives([271.0])
        .failed(1);
}

#[test]
fn tables_one_under_another_are_asked_about() {
    for (text, one, other) in [
        (
            "Any%,\nRun,Time\n1,4:31\n2,4:12\n3,4:25\n,\n100%,\nRun,Time\n1,9:59",
            "Any%",
            "100%",
        ),
        (
            "Run,Time\nMile,\n1,4:31\n2,4:12\n3,4:25\n3000 m,\n4,9:59",
            "Mile",
            "3000 m",
        ),
        (
            "Run,Ann\n1,4:31\n2,4:12\n3,4:25\nRun,Bo\n1,9:59",
            "Ann",
            "Bo",
        ),
        (
            "Run,Time\n1,4:31\n2,4:12\n3,4:25\n\nRun,Time\n1,9:59",
            "1",
            "2",
        ),
        (
            "Run,Time\n1,4:31\n2,4:12\n3,4:25\nRun,Time\n1,9:59",
            "1",
            "2",
        ),
        ("1,4:31\n2,4:12\n3,4:25\nRun,Time\n4,9:59", "1", "2"),
        ("4:31\n4:12\n4:25\nTime\n9:59", "1", "2"),
        ("4:31\n4:12\n4:25\n---\n9:59", "1", "2"),
        ("800 m\n4:31\n4:12\n4:25\n\n1500 m\n9:59", "800 m", "1500 m"),
        (
            "Time,Notes\n4:31,\n4:12,\n4:25,\n,now 3000 m\n9:59,",
            "1",
            "now 3000 m",
        ),
        (
            "# Any%\nRun,Time\n1,4:31\n2,4:12\n3,4:25\n# 100%\nRun,Time\n4,9:59",
            "Any%",
            "100%",
        ),
        ("# Any%\n4:31\n4:12\n4:25\n# 100%\n9:59", "Any%", "100%"),
        (
            "Run,Time\n# Mile\n1,4:31\n2,4:12\n# tired\n3,4:25\n# 3000 m\n4,9:59",
            "Mile",
            "3000 m",
        ),
        ("Ann\n4:31\n4:12\n4:25\nBo\n9:59", "Ann", "Bo"),
    ] {
        file(text)
            .asks("several-tables")
            .offering(&[one, other, "*"]);
        file(text).select(one).gives(THREE);
        file(text).select(other).gives([599.0]);
        file(text).select("*").gives([271.0, 252.0, 265.0, 599.0]);
    }

    file("Run,Time\n1,4:31\n,DNF\nRun,Time\n3,4:12\n4,4:25")
        .gives(THREE)
        .failed(1);
    let turned =
        "Ann\nRun,Time\n1,9:59\nBo\nTime (s),Status,Run\n265,ok,4\n252,ok,3\n9,DNF,2\n271,ok,1";
    file(turned).select("Bo").gives(THREE).failed(1);
}

#[test]
fn a_table_that_we_number_never_gets_the_title_of_another() {
    let heats = "Heat\nRun,Time\n1,4:31\nHeat\nRun,Time\n1,7:31\nHeat 1\nRun,Time\n1,9:59";
    file(heats)
        .asks("several-tables")
        .offering(&["Heat 2", "Heat 3", "Heat 1", "*"]);
    file(heats).select("Heat 1").gives([599.0]);
    file(heats).select("Heat 2").gives([271.0]);
}

#[test]
fn the_years_of_one_history_are_read_together() {
    let years = "2026 season\nDate,Time\n2026-03-01,4:12\n2026-03-02,4:25\n2025 season\nDate,Time\n2025-03-01,4:31";
    file(years).gives(THREE).planning("plan-every-sheet");
    file(years).select("2025 season").gives([271.0]);
    file(years.replace("4:31", "9:59")).asks("several-tables");
}

#[test]
fn columns_with_the_same_times_are_one() {
    for header in [
        "time,time_seconds",
        "Time,Duration",
        "Work time (formatted),Work time (seconds)",
    ] {
        for form in forms(&format!("{header}\n4:31,271\n4:12,252\n4:25,265")) {
            form.gives(THREE);
        }
    }
    file("final_time,final_time_raw\n4:31,271000\n4:12,252000\n4:25,265000").gives(THREE);
    file("Run time,Overall time\n1:31,4:31\n1:12,4:12").asks("which-column");
}
