//! Every history here is made up.

use serde_json::{Value, json};

use crate::run::{assert_refused, json_from, numbers, run};

const RUNS: &str = "armageddon runs -";

fn times(options: &str, file: impl AsRef<[u8]>) -> Vec<f64> {
    numbers(&json_from(&format!("{RUNS} {options}"), file)["times"])
}

fn lss(attempts: &str, best: &str) -> String {
    let split = |time: &str| {
        format!(
            "<Segment><SplitTimes><SplitTime name=\"Personal Best\">{time}</SplitTime></SplitTimes></Segment>"
        )
    };
    let first = split("<RealTime>-00:00:02</RealTime>");
    format!(
        "\u{feff}<Run>\n<AttemptHistory>\n{attempts}</AttemptHistory>\n<Segments>{first}{}</Segments></Run>",
        split(best)
    )
}

fn finish(day: u32, clock: &str, time: &str) -> String {
    format!("<Attempt started=\"03/{day:02}/2026 19:00:00\"><{clock}Time>{time}</{clock}Time></Attempt>\n")
}

#[test]
fn lists_and_sheets_give_the_same_runs_however_they_are_saved() {
    for file in [
        "271.2\n252.05\n260",
        "\u{feff}4:31.20\r\n\r\n 4:12.05 \r\n4:20\r\n",
        "4:31,20\r4:12,05\r4:20,00\r",
        "Practice, March\n4:31,20\n4:12,05\n4:20,00\n",
        "# week 1\n271,2\n252,05\n260\n",
        "run,time\n1,271.2\n2,252.05\n3,260\nAverage,261.08\n",
        "1,4:31.2\n2,4:12.05\n3,4:20\n",
        "Time,Note\n\"4:31,20\",\"fell, twice\"\n4:12.05,\"two\nlines\"\n4:20,time\n",
        "sep=|\nTIME|x\n4m31.2s|1\n4'12\"05|2\n4分20秒|3\n",
        "My runs;;\n;;\nPäivä;Aika;Kuolemat\n1.3.2026;4:31,20;4\n2.3.2026;4:12,05;7\n3.3.2026;4:20;2\n",
        "Date\tTime (ms)\n2026-03-03\t260000\n2026-03-02\t252050\n2026-03-01\t271200\n",
        "Date,Time\n\"Mar 2, 2026\",4:12.05\n\"Mar 3, 2026\",4:20\n\"Mar 1, 2026\",4:31.2\n",
        "Date,Time\n,[min]\n2026-03-01,4.52\n2026-03-02,4:12.05\n2026-03-03,4:20\n",
        "Times\n1;271.2\n2;252.05\n3;260\n",
        "#,Time\n3,4:20\n2,4:12.05\n1,4:31.2\n",
        "No.;Time;Comment;Scramble;Date;P.1\n1;4:31.20+;;R U;2026-01-05 10:00:00;4:29.20\n\
         2;4:12.05;;L;2026-01-05 10:09:00;4:12.05\n3;DNF(9.1);;D;2026-01-05 10:15:00;9.1\n4;4:20;;F;2026-01-05 10:20:00;4:20",
    ] {
        assert_eq!(times("", file), [271.2, 252.05, 260.0], "{file:?}");
    }
    let utf16: Vec<u8> =
        "\u{feff}タイム\tメモ\r\n１：２３．４５\t\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(times("", utf16), [83.45]);
    assert_eq!(times("", "Time (h:mm)\n1:02\n"), [3720.0]);
    assert_eq!(times("--column b", "A,B\n61.5,62.5\n"), times("--column 2", "61.5,62.5\n"));
}

#[test]
fn what_is_passed_over_is_named() {
    let ran = run(RUNS, "Week 1\nrun;time\n1;60\n2;\n3;-\nTotal;60\n");
    assert!(
        ["line 1: passed over 'Week 1'", "line 4: there is no time", "line 6: passed over"]
            .iter()
            .all(|note| ran.stderr.contains(note))
    );
    assert!(ran.stdout.contains("3 attempts, 1 finish"));
}

#[test]
fn failures_lower_every_chance() {
    let for_chance =
        |chance| json_from(&format!("{RUNS} --model empirical --chance {chance}"), "62\nDNF\n-\n60\n61");
    let found: Vec<Value> =
        [0.25, 0.26, 0.75, 0.76].map(|chance| for_chance(chance)["time_for_chance"].take()).into();
    assert_eq!(found, [json!(60.0), json!(61.0), json!(62.0), json!(null)]);
    assert_eq!(["attempts", "finished", "failed"].map(|key| for_chance(0.5)[key].take()), [5, 3, 1]);
    assert_eq!(json_from(&format!("{RUNS} --last 2"), "62\nDNF\n60\nDNF\n61")["failed"], 1);
}

#[test]
fn livesplit_s_false_finishes_are_dropped_and_listed() {
    let attempts = [
        finish(1, "Real", "00:53:00"),
        finish(2, "Real", "00:00:04"),
        finish(13, "Real", "00:50:20.0000000"),
    ];
    let reset = "<Attempt><PauseTime>00:01:00</PauseTime></Attempt><Attempt/>";
    let file = lss(&(attempts.concat() + reset), "<RealTime>00:50:20</RealTime>");
    let read = json_from(RUNS, &file);
    assert_eq!(
        (&read["attempts"], &read["times"], &read["dropped"][0]["time"]),
        (&json!(5), &json!([3180.0, 3020.0]), &json!(4.0))
    );
    assert_eq!(times("--keep-all", &file), [3180.0, 4.0, 3020.0]);
    assert_eq!([times("--last 1", &file), times("--since 2026-03-13", &file)], [[3020.0]; 2]);
    assert_eq!(times("", lss(&attempts.concat(), "")).len(), 3);
    assert!(
        run(RUNS, lss(&attempts.concat(), "<RealTime>00:52:00</RealTime>"))
            .stderr
            .contains("kept 1 finish faster")
    );
}

#[test]
fn the_clock_is_real_unless_only_game_time_is_there() {
    let (real, game) = (finish(1, "Real", "1.02:03:04"), finish(2, "Game", "00:04:10.5"));
    let both = lss(&(real + &game), "");
    assert_eq!([times("", &both), times("--clock game", &both)], [[93_784.0], [250.5]]);
    assert!(run(RUNS, &both).stderr.contains("left out 1 finish with no real time"));
    assert_eq!(json_from(RUNS, lss(&game, ""))["clock"], "game");
}

#[test]
fn old_livesplit_and_splits_io_files_are_read_oldest_first() {
    for file in [
        "<Run><RunHistory><Time id='1'>00:01:01</Time><Time id='2'/><Time><RealTime>00:01:00</RealTime></Time></RunHistory></Run>",
        r#"{"attempts": {"histories": [{"realtimeMS": 60000}, {"realtimeMS": 0}, {"realtimeMS": 61000, "gametimeMS": null}]}}"#,
        r#"{"attempts": {"histories": [{"attemptNumber": 2, "duration": {}}, {"attemptNumber": 3, "duration": {"realtimeMS": 60000}},
            {"attemptNumber": 1, "duration": {"realtimeMS": 61000}}]}}"#,
    ] {
        let read = json_from(RUNS, file);
        assert_eq!((&read["attempts"], &read["times"]), (&json!(3), &json!([61.0, 60.0])), "{file}");
    }
}

#[test]
fn a_doubtful_or_broken_file_is_refused_with_its_cause() {
    let whole = lss(&finish(1, "Real", "00:53:00"), "");
    for (file, cause) in [
        (" \n", "standard input: the file is empty"),
        ("PK\x03\x04\0\0", "not a text file"),
        ("1:10\n\n1:75\n", "line 3: '1:75'"),
        ("1:75\n1:10\n", "line 1: '1:75'"),
        ("60\nfast\n", "line 2: 'fast'"),
        ("60\n-5\n", "negative"),
        ("60\n\x1b[2J\n", "line 2"),
        ("DNF\n-\n", "no finish"),
        ("Dear diary,\nno runs today.\n", "no "),
        ("1,83\n2,85\n3,81\n", "one time or two columns"),
        ("983\n1,284\n", "line 2: beside '983', '1,284'"),
        ("83,45\n1.284\n", "thousands or decimals"),
        ("5,183.45\n6,184.10\n", "one time or two columns"),
        ("a;b\n61.5;62.5\n", "--column"),
        ("Real time;Game time\n61;59\n", "--column"),
        ("run,time\n1,4:31,20\n", "line 2: there are more cells"),
        ("run;note;time\n1;;60\n2;ok\n", "line 3"),
        ("time;note\n60;\"open\n61;fine\n", "line 2: a quotation mark"),
        (&whole[..whole.len() - 8], "cut off"),
        (&whole.replace("00:53:00", "00:75:00"), "line 3: '00:75:00'"),
        (&lss("<Attempt/>", ""), "no finish among 1 attempt"),
        ("<html></html>", "not a LiveSplit file"),
        (&format!("<Run>{}", "<a>".repeat(100_000)), "nested too deeply"),
        ("{\"name\": 1}", "splits.io"),
        ("{\"attempts\": {\"histories\": [\n{\"duration\": {\"realtimeMS\": -4}}]}}", "line 2"),
        (&format!("{{\"attempts\": {{\"histories\": [{{\"x\": {}", "[".repeat(100_000)), "recursion limit"),
        (&"9".repeat(65 << 20), "too large"),
    ] {
        assert_refused(RUNS, file, cause);
    }
    assert_refused(&format!("{RUNS} --since 2026-01-01"), "60\n", "needs dates");
    assert_refused(&format!("{RUNS} --since 2026-01-01"), "Date,Time\n01/02/2026,60\n", "no clear date");
    assert_refused(&format!("{RUNS} --since 2027-01-01"), &whole, "no finish is left");
    assert_refused(&format!("{RUNS} --clock game"), &whole, "--clock real");
}
