//! What the numbers stand for.

use crate::read::{file, forms};

#[test]
fn a_unit_in_the_header_applies_to_the_cells() {
    for (header, cell, seconds) in [
        ("Time (ms)", "83450", 83.45),
        ("Time (ms)", "83,450", 83.45),
        ("Time (ms)", "83\u{a0}450", 83.45),
        ("Time [ms]", "93784000", 93_784.0),
        ("time_ms", "83450", 83.45),
        ("timeMs", "83450", 83.45),
        ("Time/min", "1,5", 90.0),
        ("Time in minutes", "1.5", 90.0),
        ("Time (in min.)", "1.5", 90.0),
        ("Any% minutes", "1.5", 90.0),
        ("Minutes", "1.5", 90.0),
        ("Zeit (Minuten)", "1,5", 90.0),
        ("Время (мин)", "1,5", 90.0),
        ("タイム（分）", "1.5", 90.0),
        ("Time (RTA, cs)", "8345", 83.45),
        ("Time (µs)", "83450000", 83.45),
        ("duration_ns", "83450000000", 83.45),
        ("Time (m)", "1.5", 90.0),
        ("Time (days)", "0.125", 10_800.0),
        ("Time (min)", "1:23.45", 83.45),
        ("Time (h:mm)", "1:02", 3720.0),
        ("Time (h:min)", "1:02", 3720.0),
        ("Time HH:MM", "01:02", 3720.0),
        ("Time (hours:minutes)", "1:02", 3720.0),
        ("Zeit (Std:Min)", "1:02", 3720.0),
        ("Time (h:mm)", "1:02:03", 3723.0),
        ("Time (h:mm:ss)", "59:30", 3570.0),
        ("Time (min:sec)", "1:23.45", 83.45),
        ("Time (MM:SS.SSS)", "01:23.450", 83.45),
        ("Time (mm:ss:ms)", "01:23:450", 83.45),
        ("Time (min.sec)", "4.31", 271.0),
        ("Time (min.sec)", "4.3", 270.0),
    ] {
        file(format!("Note;{header}\nx;{cell}\nx;DNF\n")).gives([seconds]).failed(1);
    }
    forms("Time,Unit\n1.5,min\n83450,ms\n61,").iter().for_each(|form| drop(form.gives([90.0, 83.45, 61.0])));
}

#[test]
fn a_unit_is_matched_as_a_whole() {
    for header in [
        "Time (100m)",
        "Time (100 m)",
        "Time (3D World)",
        "Time (10,000 m)",
        "Time (Day 2)",
        "Time (Max's)",
        "Time (5 min rest)",
        "Day 1",
        "Day",
        "200 m",
        "50m",
        "Plan D",
        "Size M",
        "10 min race",
        "Le Mans 24 hours",
        "時間",
        "시간",
        "Times",
        "Sam's",
    ] {
        file(format!("{header}\n12.45\n12.31\n")).gives([12.45, 12.31]);
        file(format!("Date\t{header}\n2026-03-01\t12.45\n2026-03-02\t12.31\n")).gives([12.45, 12.31]);
    }
    file("Time (jiffies)\n83\n").gives([83.0]).noting("'jiffies' in the header is not a unit");
    file("Time (jiffies)\n1:23\n").gives([83.0]).quietly();
    file("Time (frames)\n5007\n").is_refused("counts frames");
    file("Time (h:mm)\n1:02\n90\n").is_refused("line 3: '90'");
}

#[test]
fn a_header_that_looks_like_a_time_is_no_run() {
    for table in [
        "Run,60 m\n1,7.45\n2,7.31",
        "Tag,24h\n1.3.2026,7.45\n2.3.2026,7.31",
        "Date,3x3\n2026-03-01,7.45\n2026-03-02,7.31",
    ] {
        forms(table).iter().for_each(|form| drop(form.gives([7.45, 7.31]).noting("as the header")));
    }
    file("45m\n44m\n").gives([2700.0, 2640.0]).quietly();
    file("4m\n3:59\n").gives([240.0, 239.0]).quietly();
}

#[test]
fn numbers_that_may_mean_something_else_are_doubted() {
    file("983\n1,284\n").is_refused("line 2: beside '983', '1,284'");
    file("83,45\n1.284\n").is_refused("thousands or decimals");
    file("0,0211805\n0,0210879\n").gives([0.0211805, 0.0210879]).noting("fractions of a day");
    file("3,130\n3,108\n").gives([3.13, 3.108]).noting("if it groups thousands");
    file("Time (s)\n0.21\n0.25\n").gives([0.21, 0.25]).quietly();
    file("58:45\n1:01\n59:30\n")
        .gives([3525.0, 61.0, 3570.0])
        .noting("'1:01' is read as minutes and seconds");
    file("1:58:45 2:01").gives([7125.0, 121.0]).noting("write '2:01:00'");
    file("1:02\n59.30\n").gives([62.0, 59.3]).quietly();
    file("52:10:00\n51:48:00\n52:31:00\n").gives([187_800.0, 186_480.0, 189_060.0]).noting("ends in :00");
}
