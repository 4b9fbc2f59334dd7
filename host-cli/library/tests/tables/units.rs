//! What the numbers stand for.

use crate::read::{THREE, file, forms, pasted, typed};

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
        file(format!("Note;{header}\nx;{cell}\nx;DNF\n"))
            .gives([seconds])
            .failed(1);
    }
    forms("Time,Unit\n1.5,min\n83450,ms\n61,")
        .iter()
        .for_each(|form| drop(form.gives([90.0, 83.45, 61.0])));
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
        "Time (2nd try)",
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
        file(format!(
            "Date\t{header}\n2026-03-01\t12.45\n2026-03-02\t12.31\n"
        ))
        .gives([12.45, 12.31]);
    }
    file("Time (jiffies)\n83\n").asks("strange-unit");
    let titled = || file("All times in minutes,\nRun,Time\n1,47.5\n2,44");
    titled().asks("title-says-unit");
    titled().unit("min").gives([2850.0, 2640.0]);
    file("Time (jiffies)\n83\n").unit("s").gives([83.0]);
    file("Time (jiffies)\n1:23\n").gives([83.0]).quietly();
    file("Time (frames)\n5007\n").is_refused("frames");
    file("Time (h:mm)\n1:02\n90\n").asks("what-is-this");
}

#[test]
fn a_header_that_looks_like_a_time_is_no_run() {
    for table in [
        "Run,60 m\n1,7.45\n2,7.31",
        "Tag,24h\n1.3.2026,7.45\n2.3.2026,7.31",
        "Date,3x3\n2026-03-01,7.45\n2026-03-02,7.31",
    ] {
        forms(table)
            .iter()
            .for_each(|form| drop(form.gives([7.45, 7.31])));
    }
    file("45m\n44m\n").gives([2700.0, 2640.0]).quietly();
    file("4m\n3:59\n").gives([240.0, 239.0]).quietly();
}

#[test]
fn times_that_may_mean_something_else_are_asked_about_until_the_unit_is_given() {
    type Cures = &'static [(&'static str, &'static [f64])];
    let cures: [(&str, &str, Cures); 12] = [
        (
            "0.036226852 0.0364583",
            "fractions-of-a-day",
            &[
                ("days", &[3130.0, 3150.0]),
                ("s", &[0.036226852, 0.0364583]),
            ],
        ),
        (
            "52:20 0.036226852",
            "fractions-of-a-day",
            &[("days", &[3140.0, 3130.0])],
        ),
        (
            "14210 16930",
            "large-numbers",
            &[
                ("ms", &[14.21, 16.93]),
                ("cs", &[142.1, 169.3]),
                ("s", &[14210.0, 16930.0]),
            ],
        ),
        ("1421 -1 1693", "what-is-this", &[("cs", &[14.21, 16.93])]),
        (
            "3,130 3,108",
            "thousands-or-decimals",
            &[("ms", &[3.13, 3.108])],
        ),
        (
            "52:10:00 51:48:00",
            "minutes-made-hours",
            &[
                ("m:ss", &[3130.0, 3108.0]),
                ("min", &[3130.0, 3108.0]),
                ("h:mm", &[187_800.0, 186_480.0]),
                ("h:mm:ss", &[187_800.0, 186_480.0]),
            ],
        ),
        (
            "58:45 1:01 59:30",
            "hours-or-minutes",
            &[
                ("h:mm", &[3525.0, 3660.0, 3570.0]),
                ("m:ss", &[3525.0, 61.0, 3570.0]),
            ],
        ),
        (
            "1:58:45 2:01",
            "hours-or-minutes",
            &[("h:mm", &[7125.0, 7260.0])],
        ),
        (
            "3:41:10 3:45 3:50:00",
            "hours-or-minutes",
            &[("h:mm", &[13_270.0, 13_500.0, 13_800.0])],
        ),
        (
            "1:58 2:01:00 1:59",
            "hours-or-minutes",
            &[
                ("h:mm", &[7080.0, 7260.0, 7140.0]),
                ("m:ss", &[118.0, 121.0, 119.0]),
            ],
        ),
        (
            "52:30 52.10 52:20",
            "seconds-or-minutes",
            &[("s", &[3150.0, 52.1, 3140.0])],
        ),
        (
            "52:10:45 52:30",
            "hours-or-minutes",
            &[("m:ss:cs", &[3130.45, 3150.0])],
        ),
    ];
    for (times, cause, cures) in cures {
        let ways = || {
            [
                file(format!("Time\n{}", times.replace(' ', "\n"))),
                file(times),
                pasted(times),
                typed(times),
            ]
        };
        ways().iter().for_each(|way| drop(way.asks(cause)));
        for (unit, times) in cures {
            ways()
                .into_iter()
                .for_each(|way| drop(way.unit(unit).gives(times).quietly()));
        }
    }
}

#[test]
fn so_are_those_that_only_a_spreadsheet_writes() {
    for (times, cause, unit, right) in [
        (
            "4:31:00\n4:12:00\n4:25:00",
            "minutes-made-hours",
            "m:ss",
            [271.0, 252.0, 265.0],
        ),
        (
            "4:31:00.000\n4:12:00.000\n4:25:00.000",
            "minutes-made-hours",
            "m:ss",
            [271.0, 252.0, 265.0],
        ),
        (
            "0.21\n0.25\n0.5",
            "fractions-of-a-day",
            "s",
            [0.21, 0.25, 0.5],
        ),
        (
            "59:30.0\n02:03.5\n58:50.0",
            "lost-hour",
            "m:ss",
            [3570.0, 123.5, 3530.0],
        ),
        (
            "59:30.0\n12:03.5\n58:50.0",
            "lost-hour",
            "m:ss",
            [3570.0, 723.5, 3530.0],
        ),
        (
            "14210.0\n16930.0\n13870.0",
            "large-numbers",
            "ms",
            [14.21, 16.93, 13.87],
        ),
        (
            "11:41:00 PM\n11:52:00 PM\n11:18:00 PM",
            "time-of-day",
            "m:ss",
            [1421.0, 1432.0, 1398.0],
        ),
        (
            "9:00:01 AM\n9:00:02 AM\n9:00:03 AM",
            "time-of-day",
            "h:mm:ss",
            [32_401.0, 32_402.0, 32_403.0],
        ),
    ] {
        file(times).asks(cause);
        file(times).unit(unit).gives(right);
    }
    typed("13183.0 12001.0").gives([13_183.0, 12_001.0]);
    file("13183.000\n12001.000").gives([13_183.0, 12_001.0]);
    typed("1:30:00 1:35:00 1:40:00").gives([5400.0, 5700.0, 6000.0]);
    file("Time,Scramble\n9870,R U\n14210,F D").asks("large-numbers");
    file("14.21\n16.93").unit("ms").asks("unit-absurd");
    file("983\n1,284\n").asks("thousands-beside");
    file("83,45\n1.284\n").asks("thousands-beside");
    file("Run;Time\n1;2.142\n2;2.088").asks("thousands-or-decimals");
    file("Time\n12:5+:10 AM").asks("what-is-this");
    file("04:31:00 AM\n04:12:00 AM").asks("minutes-made-hours");
    file("23:41:00\n23:52:00").asks("minutes-made-hours");
    file("1:02\n1:01\n1:03\n59:30\n2:30:00").asks("hours-or-minutes");
    file("983\n21:24\n").gives([983.0, 1284.0]);
}

#[test]
fn spoiled_times_are_mended_where_only_one_reading_makes_sense() {
    file("23:41\n24:05:00\n23:52")
        .gives([1421.0, 1445.0, 1432.0])
        .planning("plan-mended");
    file("59:30:00\n1:02:00\n58:00:00").gives([3570.0, 3720.0, 3480.0]);
    file("59:30:00\n1:02:00\n58:00:00")
        .unit("m:ss")
        .gives([3570.0, 3720.0, 3480.0]);
    file("4:31:00\n4:12.5\n4:25:00").gives([271.0, 252.5, 265.0]);
    file("Time (mm:ss)\n52:10:00\n52:30:00").gives([3130.0, 3150.0]);
    file("12:52:10 AM\n1:02:03 AM").gives([3130.0, 3723.0]);
    file("Run;Zeit\n1;3,130\n2;3,108").gives([3.13, 3.108]);
    for (text, times) in [
        ("Time (s)\n0.21\n0.25", [0.21, 0.25]),
        ("1:02\n59.30", [62.0, 59.3]),
        ("1:40:00\n1:42:00", [6000.0, 6120.0]),
        ("Time (mm:ss)\n59:30\n1:02:00", [3570.0, 3720.0]),
        ("1:30.22\n1.52", [90.22, 1.52]),
        ("9870\n10500", [9870.0, 10500.0]),
    ] {
        file(text).gives(times).quietly();
    }
}

#[test]
fn other_programs_spellings_are_read() {
    let script =
        |day: &str, clock: &str| format!("{day} {clock} GMT+0100 (Central European Standard Time)");
    let days = ["00:04:31", "00:04:12", "00:04:25"].map(|clock| script("Sat Dec 30 1899", clock));
    file(format!("Time\n{}", days.join("\n"))).gives(THREE);
    file("Time\n1899-12-31 00:04:31\n1899-12-31T00:04:12Z\n12/30/1899 0:04:25").gives(THREE);
    let hours = [
        script("Sat Dec 30 1899", "23:41:00"),
        script("Sun Dec 31 1899", "00:05:00"),
    ];
    file(format!("Time\n{}", hours.join("\n")))
        .asks("minutes-made-hours")
        .answer("--unit m:ss")
        .gives([1421.0, 1445.0]);

    file("Time\n34:889\n1:02:345\n36:120").gives([34.889, 62.345, 36.12]);
    file("Time\n52:10\n52:100\n52:20").asks("what-is-this");
    file("Time\n5.54.45\n5.55.23")
        .asks("what-is-this")
        .answer("--unit min.sec.cs")
        .gives([354.45, 355.23]);
    file("Time\n4:31\n-:--.---\n4:12\nuntimed\n4:25")
        .gives(THREE)
        .failed(0)
        .attempts(5);
}
