//! The refusals whose cure is an edit. Each file is edited as its message says, and is then read.

use crate::read::{THREE, file};

#[test]
fn each_edit_that_a_refusal_names_cures_it() {
    for (text, advice, from, to) in [
        (
            "Time,Note\n4:31,\"open\n4:12,\n4:25,",
            "close or remove it",
            "\"open",
            "\"open\"",
        ),
        (
            "Time,Note\n4:31,\"\n4:12,\"\n4:25,",
            "remove the marks",
            "\"",
            "",
        ),
        ("1,271\n2,252\n3,265", "without a comma", ",", ";"),
        (
            "Run,Time\n1,4:31,0\n2,4:12\n3,4:25",
            "in quotes",
            "4:31,0",
            "\"4:31,0\"",
        ),
        ("4:31,00,4:12,00,4:25,00", "with spaces or ;", "00,", "00;"),
        (
            "Deaths;Note\n271;a\n252;b\n265;c",
            "head it Time",
            "Deaths",
            "Time",
        ),
        ("Time (frames)\n271\n252\n265", "in seconds", "frames", "s"),
        ("4:31\n4.12\n4:25", "write it with a colon", ".", ":"),
        (
            "Run,Time\n1,4:31\n2,1/2/1900 4:10:00 AM\n3,4:25",
            "[h]:mm:ss",
            "1/2/1900 4:10:00 AM",
            "0:04:12",
        ),
        (
            "2:00 4:31\n2:01 4:12\n2:02 4:25",
            "keep one a line",
            "2:00 4:31\n2:01 4:12\n2:02",
            "4:31\n4:12\n",
        ),
        (
            "Run,Note,Time\n1,,4:31\n2,4:12\n3,,4:25",
            "move it there",
            "2,4:12",
            "2,,4:12",
        ),
        (
            "Time,Status\n4:31,\n4:12,pending\n4:25,",
            "write finished, DNF or reset",
            "pending",
            "finished",
        ),
        (
            "Time,DNF\n4:31,no\n4:12,maybe\n4:25,no",
            "write one",
            "maybe",
            "no",
        ),
        (
            "Time,Finished\n4:31,yes\n4:12,\n4:25,yes",
            "write yes or no",
            "4:12,",
            "4:12,yes",
        ),
        (
            "Time,Penalty\n4:31,\n4:10,2\n4:25,",
            "write one as +2",
            ",2",
            ",+2",
        ),
        (
            "Time,Note\n4:31,\n4:10,+2\n4:25,",
            "add any penalty to the time",
            "4:10,+2",
            "4:12,\"finished, +2\"",
        ),
        (
            "Run,Time\n1,4:31\nextra,4:12\n3,4:25",
            "remove that word",
            "extra",
            "",
        ),
        (
            "Date,Time\nMar 3,4:25\nMar 1,4:31\nMar 2,4:12",
            "write each as 2026-03-14",
            "Mar ",
            "2026-03-0",
        ),
        (
            "Run,Time\n5,4:12\n3,4:31\n5,4:25",
            "a number of its own",
            "5,4:25",
            "6,4:25",
        ),
        (
            "Latest on top\n4:25\n4:12\n4:31",
            "number or date the runs",
            "4:25\n4:12\n4:31",
            "3. 4:25\n2. 4:12\n1. 4:31",
        ),
        (
            "Newest first\n4:25\n4:12\n4:31",
            "remove the title",
            "Newest first\n4:25\n4:12\n4:31",
            "4:31\n4:12\n4:25",
        ),
        (
            "Sorszám,Time\n57,4:25\n41,4:12\n9,4:31",
            "a column named Date or Run",
            "Sorszám",
            "Run",
        ),
    ] {
        file(text).is_refused(advice);
        file(text.replace(from, to)).gives(THREE);
    }
}
