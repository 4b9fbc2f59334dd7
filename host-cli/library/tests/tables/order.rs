//! Which run is the newest.

use oddsmith_library::parse::date;

use crate::read::{THREE, file, forms};

const TIMES: [&str; 3] = ["4:31", "4:12", "4:25"];

/// The three runs under their keys, in each of the six orders.
fn shuffled(header: &str, keys: &str) -> [String; 6] {
    let rows: Vec<_> = keys
        .split('|')
        .zip(TIMES)
        .map(|(key, time)| format!("{key};{time}\n"))
        .collect();
    [
        [0, 1, 2],
        [2, 1, 0],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
    ]
    .map(|order| {
        format!(
            "{header};Time\n{}",
            order.map(|row| rows[row].as_str()).concat()
        )
    })
}

#[test]
fn dates_in_any_spelling_give_the_order() {
    for dates in [
        "2025-12-31|2026-03-02|2026-03-14",
        "2025/12/31|2026/3/2|2026/3/14",
        "31.12.2025|2.3.2026|14.03.26",
        "31. 12. 2025|2. 3. 2026|14. 3. 2026",
        "31/12/2025|02/03/2026|14/03/2026",
        "12/31/25|3/2/26|3/14/26",
        "31-Dec-25|2-Mar-26|14-Mar-26",
        "Wednesday, December 31st, 2025|Mon, Mar 2nd, 2026|Sat 14 March 2026",
        "31. Dezember 2025|2. März 2026|14. Mär. 2026",
        "mer. 31 déc. 2025|lun. 2 mars 2026|sam. 14 mars 2026",
        "31 de diciembre de 2025|2 de marzo de 2026|14 de marzo de 2026",
        "31 декабря 2025 г.|2 марта 2026 г.|14 марта 2026 г.",
        "2025年12月31日|2026年3月2日(月)|２０２６年３月１４日",
        "2025년 12월 31일|2026년 3월 2일|2026. 3. 14.",
        "20251231|20260302|20260314",
        "46022|46083.5|46095",
        "1767139200|1772409600|1773446400",
        "1767139200000|1772409600000|1773446400000",
        "2025-12-31|2 Mar 2026|14.3.2026",
    ] {
        let [in_order, reversed, jumbled @ ..] = shuffled("Date", dates);
        file(&in_order).gives(THREE).quietly();
        file(&reversed)
            .since("2026-03-02")
            .gives(&THREE[1..])
            .planning("plan-newest-first");
        jumbled
            .iter()
            .for_each(|text| drop(file(text).gives(THREE).planning("plan-sorted")));
    }
}

#[test]
fn the_time_of_day_and_then_the_number_order_the_runs_of_a_day() {
    for (header, keys) in [
        (
            "Date",
            "2026-03-03 12:05 AM|2026-03-03 9:00 am|2026-03-03 1:00 PM",
        ),
        (
            "Date",
            "2026-03-03 9:00:00 AM +0000|2026-03-03 12:30:00 PM +0000|2026-03-03 6:00:00 PM +0000",
        ),
        (
            "Date",
            "Mar 3, 2026 at 11:00\u{202f}a.m.|Mar 3, 2026 at 1:00\u{202f}p.m.|Mar 3, 2026 at 2:00PM",
        ),
        (
            "日時",
            "2026/3/3 午前11:00|2026/3/3 午後1:00|2026/3/3 午後2:00",
        ),
        (
            "When",
            "2026-03-03T18:00:00.1Z|2026-03-03T18:00:00.2Z|2026-03-03T18:00:00.3Z",
        ),
        (
            "When",
            "2026-03-04T01:00+09:00|2026-03-03T17:00Z|2026-03-03T13:00-05:00",
        ),
        (
            "Date;Start",
            "2026-03-03;9:00 AM|2026-03-03;1:00 PM|2026-03-04;8:00 AM",
        ),
        ("Date;Run", "2026-03-03;1|2026-03-03;2|2026-03-04;1"),
        ("Date;Run", "2026-03-03;7|2026-03-03;8|2026-03-03;12"),
        ("Date;Run", "01/03/2026;1|02/02/2027;2|03/01/2027;3"),
        ("Attempt #", "9|41.0|157"),
        ("Versuch", "1.|2.|3."),
        ("Run", "#9|Run 10|1.1E+01"),
        ("回", "１|２|１０"),
        ("Session", "1|2|3"),
        (
            "Timestamp;Date of run",
            "2026-03-09 10:02;2026-03-01|2026-03-09 10:00;2026-03-02|2026-03-09 10:01;2026-03-03",
        ),
        ("Year", "2023|2024|2026"),
        ("Notes", "2026-03-01|2026-03-02|2026-03-03"),
        ("", "1|2|3"),
    ] {
        shuffled(header, keys)
            .iter()
            .for_each(|text| drop(file(text).gives(THREE)));
    }
}

#[test]
fn dates_with_gaps_or_without_a_year_give_the_order_where_they_can() {
    for table in [
        "Date,Time\nMar 14,4:25\nMar 10,4:12\nFeb 28,4:31",
        "Date,Time\n14/3,4:25\n10/3,4:12\n28/2,4:31",
        "Date,Time\n3月14日,4:25\n3月10日,4:12\n2月28日,4:31",
        "Date,Time\n,4:25\n2026-03-10,4:12\n2026-03-02,4:31",
        "Date,Time\n2026-03-10,4:25\n,4:12\n2026-03-02,4:31",
        "Date,Time\n2026-03-10,4:25\n2026-02-31,4:12\n2026-02-02,4:31",
        "Date,Time\n03/03/2026,4:25\n02/03/2026,4:12\n01/03/2026,4:31",
        "Date,Run,Time\n2026-03-10,2,4:25\n2026-03-10,1,4:12\n2026-03-02,1,4:31",
    ] {
        forms(table)
            .iter()
            .for_each(|form| drop(form.gives(THREE).planning("plan-newest-first")));
    }
}

#[test]
fn keys_that_can_only_run_one_way_give_the_order() {
    for (header, keys) in [
        ("Date", "Dec 30|Dec 31|Jan 2"),
        ("Date", "02/01/2026|01/02/2026|03/02/2026"),
        ("Date", "2024|2025|2026"),
    ] {
        shuffled(header, keys)[..2]
            .iter()
            .for_each(|text| drop(file(text).gives(THREE).quietly()));
    }
    for (header, keys) in [
        ("Date", "2026-03-01|2026-03-01|2026-03-01"),
        ("Run", "1|2|1"),
        ("Pisteet", "57|9|41"),
    ] {
        file(&shuffled(header, keys)[0]).gives(THREE).quietly();
    }
}

#[test]
fn an_order_that_is_not_settled_is_asked_for() {
    for (header, keys) in [
        ("Date", "Mar 3|Mar 1|Mar 2"),
        ("Date", "01/03/2026|02/02/2026|03/01/2026"),
        ("Date", "14/03/2026|03/15/2026|03/16/2026"),
        ("Date", "Friday|Thursday|Monday"),
        ("Played", "2 days ago|3 months ago|1 year ago"),
        ("Gespielt", "vor 2 Tagen|vor 3 Monaten|vor 1 Jahr"),
        ("Jugado", "hace 2 días|hace 3 meses|hace 1 año"),
        ("走った日", "2日前|5日前|9日前"),
        ("When", "today|yesterday|last week"),
    ] {
        file(&shuffled(header, keys)[0]).asks("dates-unsettled");
    }
    file(&shuffled("Run", "5|3|5")[0]).asks("numbers-unsettled");
    file("today 4:25\nyesterday 4:12\nlast week 4:31\nlast month 4:40").asks("dates-unsettled");
    file("2026-03-02\n4:12\n4:25\n2026-03-01\n4:31")
        .asks("days-newest-first")
        .answer("--order days")
        .gives(THREE);
    file("Date,Time\n2026-03-02,4:12\n,4:20\n2026-03-03,4:25\n2026-03-01,4:31")
        .asks("dates-unsettled");
    for (header, keys) in [
        ("Sorszám", "9|41|57"),
        ("Mistakes", "1|2|3"),
        ("Played", "3/1|3/10|3/14"),
        ("Month", "January 2026|February 2026|March 2026"),
        ("Note;created", "a;1767139200|b;1772409600|c;1773446400"),
    ] {
        let [oldest_first, newest_first, ..] = shuffled(header, keys);
        file(oldest_first).gives(THREE);
        file(newest_first).asks("maybe-reversed");
    }
    file("Time,Deaths\n4:25 (2026-03-03),1\n4:12 (2026-03-02),2\n4:31 (2026-03-01),1")
        .asks("maybe-reversed");
    file(&shuffled("Run", "9|41|57")[1]).gives(THREE);
}

#[test]
fn a_first_day_needs_dates_that_read_one_way() {
    for text in [
        "60\n",
        "Date,Time\n01/02/2026,60\n",
        "Date,Time\nMar 2,60\n",
    ] {
        file(text)
            .since("2026-01-01")
            .is_refused("since-needs-dates");
    }
    assert_eq!(
        ["2026-03-14", "14.3.2026", "3/14/26", "14 Mar 2026"].map(date::day),
        [(); 4].map(|()| Ok("2026-03-14".parse().unwrap()))
    );
    assert!(date::day("2026-03-14 10:00+62268").is_ok());
    assert_eq!(
        date::day("01/02/2026").unwrap_err().code(),
        "date-ambiguous"
    );
    assert!(
        ["Mar 14", "2026-02-30", "2026", "46095", "R2 U2 F22"]
            .iter()
            .all(|text| date::day(text).is_err())
    );
}
