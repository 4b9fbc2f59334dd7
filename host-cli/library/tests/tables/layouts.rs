//! Separators, headers, quotes, encodings and typed lists.

use crate::read::{THREE, file, forms, pasted};

#[test]
fn lists_and_sheets_give_the_same_runs_however_they_are_saved() {
    for text in [
        "271.2\n252.05\n260",
        "\u{feff}4:31.20\r\n\r\n 4:12.05 \r\n4:20\r\n\0\0\0",
        "4:31,20\r4:12,05\r4:20,00\r",
        "Practice, March\n4:31,20\n4:12,05\n4:20,00\n",
        "# week 1\n271,2\n252,05\n260\n",
        "```\n271.2\n252.05\n260\n```\n",
        "run,time\n1,271.2\n2,252.05\n3,260\nAverage,261.08\n",
        "1,4:31.2\n2,4:12.05\n3,4:20\n",
        "1. 4:31.2\n2. (4:12.05)   R U2 (1,0)\n3. 4:20\n",
        "Run 1: 4:31.2\nRun 2: 4:12.05\nRun 3: 4:20\n",
        "My runs:\n- 4:31.2\n- 4:12.05\n- 4:20\n",
        "1) 271,2\n2) 252,05\n3) 260\n",
        "Time,Note\n\"4:31,20\",\"fell, twice\"\n4:12.05,\"two\nlines\"\n4:20,time\n",
        "sep=|\nTIME|x\n4m31.2s|1\n4'12\"05|2\n4分20秒|3\n",
        "| Run | Time |\n|---|---:|\n| 1 | 4:31.2 |\n| 2 | **4:12.05** |\n| 3 | 4:20 |\n",
        "My runs;;\n;;\nPäivä;Kesto;Kuolemat\n1.3.2026;4:31,20;4\n2.3.2026;4:12,05;7\n3.3.2026;4:20;2\n",
        "Date\tTime (ms)\n2026-03-03\t260000\n2026-03-02\t252050\n2026-03-01\t271200\n",
        "Date,Time\n\"Mar 2, 2026\",4:12.05\n\"Mar 3, 2026\",4:20\n\"Mar 1, 2026\",4:31.2\n",
        "Date,Time\n,[min]\n2026-03-01,4.52\n2026-03-02,4:12.05\n2026-03-03,4:20\n",
        "Times\n1;271.2\n2;252.05\n3;260\n",
        "#,Time\n3,4:20\n2,4:12.05\n1,4:31.2\n",
        "Attempt,Any%\n4,271.2\n9,252.05\n17,260\n",
        "Best,4:12.05\nRuns,3\n\nRun,Time\n1,4:31.2\n2,4:12.05\n3,4:20\n",
        "No.;Time;Comment;Scramble;Date;P.1\n1;4:31.20+;;R U;2026-01-05 10:00:00;4:29.20\n\
         2;4:12.05;;L;2026-01-05 10:09:00;4:12.05\n3;DNF(9.1);;D;2026-01-05 10:15:00;9.1\n4;4:20;;F;2026-01-05 10:20:00;4:20",
    ] {
        file(text).gives([271.2, 252.05, 260.0]);
    }
}

#[test]
fn ordinary_extra_columns_cause_no_refusal_and_no_warning() {
    for table in [
        "Date,Attempt,Time,Deaths,Notes\n2026-03-01,4,4:31,3,bad start\n2026-03-01,9,4:12,2,PB\n2026-03-02,11,4:25,1,average",
        "No.,Time,Scramble,ao5,Comment\n1,4:31,R U2 F',-,\n2,4:12,B2 D' R2,DNF,best\n3,4:25,L' F2 U,4:22,died once",
        "Runner,Game,Category,Time,Video\nMax,FF,Any%,4:31,http://a/1\nMax,FF,Any%,4:12,http://a/2\nMax,FF,Any%,4:25,",
        "Date,Opponent,Time,Opponent result,Result\n2026-03-01,Max,4:31,DNF,Win\n2026-03-02,Anna,4:12,4:10,Loss\n2026-03-03,Max,4:25,4:30,W",
        "Game,Time,Place,Resets\n1,4:31,3,12\n2,4:12,2,0\n3,4:25,1,1",
        "Time,Weather,Mood,Platform,Activity type\n4:31,sun,calm,PC,Run\n4:12,rain,calm,PC,Run\n4:25,sun,tense,Wii,Race",
        "Time,Version,State\n4:31,1.2.10,CA\n4:12,1.1.10,TX\n4:25,1.0.10,NY",
    ] {
        forms(table)
            .iter()
            .for_each(|form| drop(form.gives(THREE).failed(0).quietly()));
    }
    file("Time,Lives\n4:31,3\n4:12,2\n4:25,1")
        .gives(THREE)
        .quietly();
}

#[test]
fn times_on_one_line_are_a_list() {
    for text in [
        "4:31 4:12 4:25",
        "4:31, 4:12, 4:25,\n",
        "4:31,4:12,4:25",
        "271,252,265",
        "271 252 265",
        "271.0,252.0,265.0",
        "4:31,0 4:12,0 4:25,0",
        "4:31,0, 4:12,0, 4:25,0",
        "271,0; 252,0; 265,0",
        "4:31\t4:12\t4:25",
        "4m31s 4m12s 4m25s",
        "4m 31s, 4m 12s, 4m 25s",
        "4分31秒、4分12秒、4分25秒",
        "[271, 252, 265]",
        "[\n  \"4:31\",\n  \"4:12\",\n  \"4:25\"\n]",
        "[\n271,\n252, 265\n]",
    ] {
        file(text).gives(THREE).quietly();
    }
    file("12.31, (11.02), DNF, 13.40+, (DNF(9.10))")
        .gives([12.31, 11.02, 13.4])
        .failed(2);
    file("61.5 DNF - 62.5")
        .gives([61.5, 62.5])
        .failed(1)
        .attempts(4);
    for one_run in [
        "4m 31s",
        "271,0",
        "4:31,00",
        "1;4:31;fell",
        "1,4:31",
        "2026-03-01,4:31",
        "4:31,fell",
        "7\t4:31",
    ] {
        file(one_run).gives([271.0]);
    }
    file("4:31, 4:75, 4:25").asks("what-is-this");
    file("60 6l").asks("what-is-this");
    file("4:31,20,4:12,05").is_refused("one-time-or-two");
    file("60,61, 62").is_refused("one-time-or-two");
    file("12,34,13,05").is_refused("one-time-or-two");
    file("4m 31s 4m 12s").is_refused("no-times");
}

#[test]
fn a_column_is_chosen_by_header_or_number() {
    file("A,B\n61.5,62.5\n").column("b").gives([62.5]);
    file("61.5,62.5\n").column("2").gives([62.5]);
    file("222,333\n4.1,14.2\n").column("333").gives([14.2]);
    file("Time (first),Time (second)\n61,62\n")
        .column("time (second)")
        .gives([62.0]);
    file("A,B\n61.5,62.5\n")
        .column("c")
        .is_refused("no-such-column");
    file("Date;Anna;Max\n1.3.2026;61.5;62.5\n").asks("which-column");
    file("Time,Duration\n61,59\n").asks("which-column");
    file("Minutes,Seconds\n4,31\n4,12\n").asks("which-column");
}

#[test]
fn a_time_of_day_is_not_taken_for_the_run() {
    for table in [
        "Date,Time,Run length\n2026-03-01,19:30,4:31\n2026-03-02,20:15,4:12",
        "Datum,Zeit,Any%\n1.3.2026,09:30:00,4:31\n2.3.2026,20:15:10,4:12",
        "Time,Elapsed\n19:30,271\n20:15,252",
    ] {
        forms(table)
            .iter()
            .for_each(|form| drop(form.asks("which-column")));
    }
    for table in [
        "Datum,Uhrzeit,Any%\n1.3.2026,19:30,4:31\n2.3.2026,20:15,4:12",
        "Date,Time,Any%\n2026-03-01,7:30 PM,4:31\n2026-03-02,8:15 PM,4:12",
        "Date,Start,Time\n2026-03-01,19:30,4:31\n2026-03-02,20:15,4:12",
    ] {
        forms(table)
            .iter()
            .for_each(|form| drop(form.gives([271.0, 252.0])));
    }
    for row in [
        "23:30,0:22",
        "9:00,16:52",
        "20:00,20:52:10",
        "2026-03-01 20:00,20:52",
    ] {
        file(format!("Start,End\n{row}")).asks("which-column");
    }
    let runs = [1170.0, 1155.0];
    for header in ["Start,Finish time", "Start,Finish", "Start,End"] {
        let table = format!("{header}\n18:40,19:30\n18:20,19:15");
        file(&table).asks("which-column");
        file(&table).column("2").gives(runs);
    }
    file("Date,Time,Best\n2026-03-01,19:30,19:30\n2026-03-02,19:15,19:15")
        .gives(runs)
        .quietly();
    file("Date,Time,Forest,Castle\n2026-03-01,19:30,9:30,10:00\n2026-03-02,19:15,9:15,10:00")
        .gives(runs);
}

#[test]
fn both_clocks_are_read_and_a_fault_in_one_leaves_the_other() {
    for header in [
        "RTA,IGT",
        "Real time,Game time",
        "Time,Loadless",
        "Time (RTA),Time (IGT)",
    ] {
        for form in forms(&format!("{header}\n4:31,4:10\n4:12,?\n4:25,4:05\nDNF,1:00")) {
            form.gives(THREE).failed(1).quietly();
            form.game_time().asks("what-is-this");
        }
    }
    file("IGT\n4:10\n").game_time().gives([250.0]);
    file("RTA,IGT\n4:31,4:10\n4:75,?\n").asks("what-is-this");
    file("RTA,IGT\n4:31,4:10\n4:12,-\n")
        .game_time()
        .gives([250.0])
        .planning("plan-game-time");
    let three = "RTA,IGT,LRT\n4:31,4:10,4:20\n";
    file(three).gives([271.0]);
    file(three).game_time().asks("which-game-time");
    file(three).game_time().column("LRT").gives([260.0]);
}

#[test]
fn valid_quoting_is_read_and_an_open_quote_hides_no_row() {
    for note in [
        "\"fell,\nthen, ok, fine\"",
        "\"a \"\"b\"\"\r\n,,,\r\nc\"",
        "5\" short",
        "\"lucky\" skip",
        "\"\"",
    ] {
        file(format!("Time,Note\n4:31,{note}\n4:12,x\n4:25,\"open"))
            .gives(THREE)
            .quietly();
    }
    file("Time,Note\n4:31,\"\n4:12,\"\n4:25,\n").is_refused("quoted-rows");
    file("No.\tTime\tNote\tOwn\n1\t4:31\t\"a\n2;4:12;b\"\t7\n").is_refused("quoted-rows");
    for text in [
        "time;note\n60;\"open\n61;fine\n",
        "time,note\r60,\"open\r61\r62",
        "time,note\r\n60,\"open\r\n61,\"also\r\n62,\r\n",
        "time,note\n60,\"open\n61,\"closed\"\n62,\n",
        "60,\n\"61,\n62,\n",
    ] {
        file(text).is_refused("open-quote");
    }
    file("time,note\n60,\"a\nb\"\n\n1:75,\n").asks("what-is-this");
}

#[test]
fn text_that_does_not_decode_is_blamed_on_its_encoding() {
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    file(utf16("\u{feff}タイム\tメモ\r\n１：２３．４５\t\r\n"))
        .gives([83.45])
        .quietly();
    file(utf16("61\n62\n")).asks("which-encoding");
    file(utf16("61\n62\n"))
        .encoding("utf-16le")
        .gives([61.0, 62.0]);

    let japanese = encoding_rs::SHIFT_JIS
        .encode("記録,状態\n1分01秒,完走\n0分30秒,棄権\n1分02秒,完走\n")
        .0;
    file(&japanese).asks("which-encoding");
    file(&japanese)
        .encoding("Shift_JIS")
        .gives([61.0, 62.0])
        .failed(1)
        .quietly();
    file(b"Time,Note\n61,caf\xe9\n62,\n").asks("which-encoding");
}

#[test]
fn a_broken_file_is_refused_with_its_cause() {
    for (text, cause) in [
        (" \n", "file-empty"),
        ("\0\0\0", "file-empty"),
        ("PK\x03\x04\0\0x", "workbook-damaged"),
        ("DNF\n-\n", "no-finish"),
        ("Dear diary,\nno runs today.\n", "no-times"),
        ("Date,Time\n", "no-times"),
        ("1,fast\n2,slow\n", "no-column-of-times"),
    ] {
        file(text).is_refused(cause);
    }
}

#[test]
fn a_cell_that_is_no_time_is_asked_about_by_its_line() {
    for (text, line) in [
        ("1:10\n\n1:75\n", 3),
        ("1:75\n1:10\n", 1),
        ("60\nfast\n", 2),
        ("60\n4:12 4:25 or so\n", 2),
        ("60\n#REF!\n", 2),
        ("60\n-5\n", 2),
        ("60\n\x1b[2J\n", 2),
    ] {
        file(text).asks("what-is-this").at_line(line);
    }
    file("1,83\n2,85\n3,81\n").asks("comma-or-columns");
    file("5,183.45\n6,184.10\n").asks("comma-or-columns");
    file("run,time\n1,4:31,20\n")
        .asks("comma-in-a-number")
        .at_line(2);
    file("Date,Time\n2026-03-01,1:00\n2026-03-02,1:02\n1:01\n")
        .asks("time-out-of-place")
        .at_line(4);
    file("run;note;time\n1;;1:00\n2;1:01\n")
        .asks("time-out-of-place")
        .at_line(3);
}

#[test]
fn spaces_may_separate_the_columns() {
    for text in [
        "Date Time\n2026-03-03 4:25\n2026-03-02 4:12\n2026-03-01 4:31",
        "Runner     Time  Laps\nAnn Lee    4:31     3\nAnn Lee    4:12     3\nAnn Lee    4:25     3",
    ] {
        file(text).gives(THREE);
    }
    file("2:00 4:31\n2:05 4:12\n2:10 4:25")
        .asks("which-column")
        .answer("--column 2")
        .gives(THREE);
}

#[test]
fn a_first_run_is_not_lost_to_the_header() {
    let dated = "Day;Secs;Note\n1.3.2026;61;fell\n2.3.2026;62;2\n3.3.2026;63;4\n";
    file(dated).column("2").gives([61.0, 62.0, 63.0]);
    file("Race,271\nPractice,252\nLadder,265").gives(THREE);
    file("Date,5k\n1 Mar 2026,271\n2 Mar 2026,252\n3 Mar 2026,265").gives(THREE);
    file("Run;100\n1;62\n2;63\n")
        .column("2")
        .gives([62.0, 63.0])
        .planning("plan-column");
}

#[test]
fn a_time_may_have_a_place_or_a_date_before_it_and_a_remark_after() {
    for text in [
        "4:31 PB\n4:12 (PB)\n4:25 🎉",
        "4:31🎉\n4:12PB\n4:25(tired, slow)",
        "4:31 - bad start\n4:12, clean\n4:25 3 deaths",
        "4:31 (IGT 4:10)\n4:12 [was 4:31]\n4:25*",
        "3rd 4:31\n1st 4:12\n2nd 4:25",
        "1回目　４：３１\n2回目　４：１２\n3回目　４：２５",
        "3位 4:31\n1位 4:12\n2位 4:25",
        "・10/17　4:31\n・10/18　4:12\n・10/19　4:25",
        "#1 4:31\n#2 4:12\n#3 4:25",
        "3 4:25\n2 4:12\n1 4:31",
        "Run 1 - 4m 31s\nRun 2 - 4m 12s (PB)\nRun 3 - 4m 25s",
        "2026-03-03 4:25\n2026-03-02 4:12 PB\n2026-03-01 4:31",
        "Mar 3, 2026: 4:25\nMar 2, 2026: 4:12\nMar 1, 2026: 4:31",
        "2026-03-01 20:00 4:25\n2026-03-01 19:00 4:12\n2026-03-01 18:00 4:31",
        "4:25 2026-03-03\n4:12 2026-03-02\n4:31 2026-03-01",
        "2026-03-01\n4:31\n4:12\n\n2026-03-02\n4:25",
        "14.3. 4:25\n10.3. 4:12\n1.3. 4:31",
        "2026\n4:31 a good one\n4:12\n4:25",
        "Monday 4:31\nTuesday 4:12\nFriday 4:25",
        "Date,Time\n2026-03-01,2nd 4:31\n2026-03-02,4:12 (PB)\n2026-03-03,4:25 min",
        "4:31\n#N/A\n4:12\nN/A\nNA\n#NV\n4:25",
    ] {
        file(text).gives(THREE).failed(0).quietly();
    }
    file("4:31\n1:05 DNF\nDNF 1:10\n2:00 (reset)\n4:12\nリタイア\n失敗\n4:25")
        .gives(THREE)
        .failed(4)
        .attempts(8);
    for ending in [
        "DNF",
        "DNF - crashed",
        "gave up",
        "forfeit",
        "DNF 1:05",
        "DNF at 4:20",
    ] {
        for day in ["2026-03-0", "Mar "] {
            file(format!(
                "{day}1 4:31\n{day}2 {ending}\n{day}3 4:12\n{day}4 4:25"
            ))
            .gives(THREE)
            .failed(1);
        }
    }
    file("4:31\n(DNF) 4:20\n4:12 (4:10)\n4:25")
        .gives(THREE)
        .failed(1);

    file("4:31\n4:02 +10s").asks("unclear-note");
    file("My runs\n7 Feb 4:31\n14 Feb – DNF, calf went at 3k\n21 Feb 4:12\n28 Feb 4:25")
        .gives(THREE)
        .failed(1);
    for text in [
        "Jan 18 - 4:12 PB by 0:19\nJan 19 - 4:25",
        "My runs\n4:31\nJan 18 - 4:12 PB by 0:19\n4:25",
    ] {
        file(text).select("*").asks("what-is-this");
    }
    file("4:31 any%\n9:59 100%\n4:12 any%")
        .asks("which-value")
        .offering(&["any%", "100%", "*"]);
    file("Ann 4:31\nBo 4:12\nAnn 4:25")
        .asks("which-runner")
        .offering(&["Ann", "Bo", "*"]);
    file("1. Ann 4:12\n2. Bo 4:31")
        .asks("which-runner")
        .offering(&["Ann", "Bo", "*"]);
    file("2026-03-03 Ann 4:25\n2026-03-02 Bo 4:12\n2026-03-01 Ann 4:31")
        .select("Ann")
        .gives([271.0, 265.0]);
    file("14.21\n14.33 days later").asks("what-is-this");
    file("4m 31s\n4m 12s 3 deaths").asks("what-is-this");
    file("1:02 h\n1:05 h").gives([3720.0, 3900.0]);
}

#[test]
fn times_may_run_over_several_lines() {
    let six = [THREE, THREE].concat();
    for text in [
        "4:31 4:12 4:25\n4:31 4:12 4:25",
        "4:31 4:12 4:25 4:31\n4:12 4:25",
        "4:31, 4:12, 4:25, 4:31, 4:12,\n4:25",
        "4:31\n4:12 4:25 4:31 DNF\n4:12 4:25",
    ] {
        file(text).gives(&six);
        pasted(text).gives(&six);
    }
    // In a file these may be two columns.
    let pairs = "4:31 4:12\n4:25 4:31\n4:12 4:25";
    pasted(pairs).gives(&six);
    file(pairs).asks("which-column");
    pasted("2:00 4:31\n2:05 4:12").asks("which-column");
    pasted("4:31\t4:12\n4:25\t4:31").asks("which-column");
}

#[test]
fn a_file_of_another_kind_is_refused_as_what_it_is() {
    for (start, cause) in [
        (&b"\x89PNG\r\n\x1a\n\0\0"[..], "a-picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a-picture"),
        (b"\0\0\0\x18ftypheic", "a-picture"),
        (b"<svg></svg>", "a-picture"),
        (b"%PDF-1.7\n1 0 obj", "a-document"),
        (b"{\\rtf1 52:10}", "a-document"),
        (b"<!DOCTYPE html>\n<html lang=en><p>52:10", "a-web-page"),
        (
            b"<?xml version=\"1.0\"?><Layout version=\"1.6.1\"></Layout>",
            "a-layout",
        ),
        (br#"{"components": [], "general": {}}"#, "a-layout"),
        (b"\x1f\x8b\x08\0", "an-archive"),
    ] {
        file(start).is_refused(cause);
    }
}
