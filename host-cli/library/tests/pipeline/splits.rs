//! The readers of LiveSplit and splits.io files.

use oddsmith_library::armageddon::{Choices, Clock, Reason};
use oddsmith_library::parse::date;
use oddsmith_library::{Input, say};

use crate::support::{Cure, Read, read, refusal};

const LSS: &str = include_str!("../seeds/splits.lss");
const EXCHANGE: &str = include_str!("../seeds/splits.json");

fn on(clock: Clock, file: &str) -> Read {
    read(file, |choices| choices.clock = Some(clock)).unwrap()
}

fn times(file: &str) -> Vec<f64> {
    on(Clock::Real, file).times()
}

fn segments(runs: &Read) -> Vec<Vec<f64>> {
    let segments = runs.ledger().segments_from(0);
    segments
        .iter()
        .map(|segment| segment.iter().map(|(_, time)| time.seconds()).collect())
        .collect()
}

/// All that the ledger holds and says, on real time.
fn account(file: &str) -> String {
    let runs = on(Clock::Real, file);
    format!("{:?} {:?}", runs.ledger(), runs.warnings)
}

fn real_time(choices: &mut Choices) {
    choices.clock = Some(Clock::Real);
}

#[track_caller]
fn assert_refused(file: &str, code: &str, line: Option<usize>) {
    let error = refusal(file, real_time);
    assert_eq!(
        (error.code(), error.line().filter(|_| line.is_some())),
        (code, line)
    );
}

/// Each attempt's children are on a line of their own, from line 2.
fn attempts(children: &[&str]) -> String {
    let attempts: String = children
        .iter()
        .map(|inside| format!("\n<Attempt>{inside}</Attempt>"))
        .collect();
    format!("<Run><AttemptHistory>{attempts}</AttemptHistory></Run>")
}

fn exchange(histories: &str, segments: &str) -> String {
    format!(r#"{{"attempts": {{"histories": [{histories}]}}, "segments": [{segments}]}}"#)
}

#[test]
fn both_formats_give_the_same_history() {
    for file in [LSS, EXCHANGE] {
        let runs = on(Clock::Real, file);
        let history = runs.profile.history.as_ref().unwrap();
        assert_eq!([&history.game, &history.category], ["Paper & Ink", "Any%"]);
        assert_eq!(
            (
                runs.ledger().attempts(),
                runs.ledger().finished(),
                runs.times()
            ),
            (6, 4, vec![211.75, 207.5, 206.5])
        );
        assert_eq!(
            segments(&runs),
            [
                &[61.5, 60.0, 59.0, 58.5][..],
                &[120.25, 118.0, 119.0],
                &[30.0, 29.5, 29.0]
            ]
        );
        assert_eq!(
            (
                runs.profile.best.seconds(),
                runs.ledger().sum_of_best().unwrap().seconds()
            ),
            (206.5, 205.5)
        );
        let game = on(Clock::Game, file);
        assert_eq!(
            (game.times(), &segments(&game)[2][..]),
            (vec![190.575, 186.75, 185.85], &[27.0, 26.55, 26.1][..])
        );
    }
}

#[test]
fn what_is_not_used_changes_nothing() {
    let settings = "<AutoSplitterSettings><GameName>X</GameName><Segments><Segment>boss &nbsp; R&D</Segment></Segments>\
                    <AttemptHistory><Attempt id='9'><RealTime>1</RealTime></Attempt></AttemptHistory><Run/></AutoSplitterSettings>";
    let comparison = "<SplitTimes><SplitTime name='Goal'><RealTime>soon</RealTime></SplitTime>";
    let orphans = "<SegmentHistory><Time id='0'>00:00:40</Time><Time id='-1'/><Time id='77'>00:00:40</Time><Time>x</Time>";
    let clean = account(LSS);
    for file in [
        LSS.replace("</Run>", &format!("{settings}</Run>")),
        LSS.replace("<AttemptHistory>", &format!("{settings}<AttemptHistory>")),
        LSS.replace("<SplitTimes>", comparison),
        LSS.replace("<SegmentHistory>", orphans),
        LSS.replace("<GameTime>", "<GameTime>-"),
        LSS.replace("<GameTime>", "<GameTime>?"),
        LSS.replace(".5000000", ",5").replace('\n', "\r\n"),
        format!("\u{feff}{LSS}\0\0\0\0"),
        format!("{LSS}ment></Segments>\n</Run>"),
    ] {
        assert_eq!(account(&file), clean, "{file}");
    }
    let clean = account(EXCHANGE);
    for file in [
        EXCHANGE.replace("\"gametimeMS\": ", "\"gametimeMS\": -"),
        EXCHANGE.replace("\"gametimeMS\": ", "\"gametimeMS\": \"none\", \"was\": "),
        EXCHANGE.replace("\"startedAt\": ", "\"startedAt\": 7, \"was\": "),
        EXCHANGE.replace("\"category\": ", "\"category\": 7, \"was\": "),
        EXCHANGE.replace(
            "\"bestDuration\": ",
            "\"bestDuration\": \"fast\", \"was\": ",
        ),
    ] {
        assert_eq!(account(&file), clean, "{file}");
    }
}

#[test]
fn old_versions_are_read() {
    let two_clocks = "<Run><RunHistory><Time id='1'>00:10:00.1 | 00:09:00</Time><Time id='2'> | </Time></RunHistory>\
        <Segments><Segment><SegmentHistory><Time id='1'>00:04:00 | 00:03:00</Time><Time id='2'>00:03:50 | </Time></SegmentHistory></Segment>\
        <Segment><SegmentHistory><Time id='1'>00:06:00.1|00:06:00</Time></SegmentHistory></Segment></Segments></Run>";
    assert_eq!(
        segments(&on(Clock::Real, two_clocks)),
        [&[240.0, 230.0][..], &[360.1]]
    );
    assert_eq!(on(Clock::Game, two_clocks).times(), [540.0]);

    let one_clock = "<Run><Segments><Segment><PersonalBestSplitTime>1.02:03:04</PersonalBestSplitTime>\
        <BestSegmentTime>1.02:00:00</BestSegmentTime></Segment></Segments><RunHistory><Time id='1'>1.03:00:00</Time><Time/></RunHistory></Run>";
    let runs = on(Clock::Real, one_clock);
    assert_eq!(
        (
            runs.ledger().attempts(),
            runs.times(),
            runs.profile.best.seconds()
        ),
        (2, vec![97_200.0], 93_784.0)
    );
    assert_eq!(runs.ledger().sum_of_best().unwrap().seconds(), 93_600.0);
}

#[test]
fn a_fault_in_the_clock_in_use_is_named() {
    let good = "<RealTime>00:10:05</RealTime><GameTime>00:09:00</GameTime>";
    let negative = attempts(&[
        good,
        "<RealTime>00:10:00</RealTime><GameTime>-00:00:01.5</GameTime>",
    ]);
    let runs = on(Clock::Game, &negative);
    let cause = say!(
        "timer-time-negative",
        text = say!("quoted", text = "-00:00:01.5")
    );
    let example = say!("placed", place = say!("line", line = 3_u8), cause);
    assert!(runs.times() == [540.0] && runs.says(say!("unreadable-times", count = 1_u8, example)));
    assert_eq!(
        times(&attempts(&[good, "<RealTime>-00:00:02</RealTime>"])),
        [605.0]
    );
    assert_eq!(
        times(&attempts(&[good, "<GameTime>??</GameTime>"])),
        [605.0]
    );

    assert_refused(
        &attempts(&[good, "<RealTime>00:75:00</RealTime>"]),
        "timer-time-garbled",
        Some(3),
    );
    assert_refused(
        &exchange("\n{\"duration\": {\"realtimeMS\": -4}}", ""),
        "timer-time-negative",
        Some(2),
    );
    assert_refused(
        &exchange(r#"{"realtimeMS": 5}, {"realtimeMS": 1e300}"#, ""),
        "timer-time-garbled",
        Some(1),
    );
    assert_refused(
        &exchange(r#"{"realtimeMS": 5}, {"realtimeMS": "NaN"}"#, ""),
        "timer-time-garbled",
        Some(1),
    );
    let only_game = attempts(&["<RealTime>x</RealTime><GameTime>00:09:00</GameTime>"]);
    assert_eq!(
        refusal(&only_game, real_time).cure(),
        Some(Input::GameClock)
    );
}

#[test]
fn only_a_pause_in_a_finish_that_counts_is_warned_of() {
    assert!(on(Clock::Real, LSS).says(say!("paused", count = 1_u8, longest = "0:20")));
    assert!(!on(Clock::Game, LSS).warns("paused"));
    assert!(
        !read(LSS, |choices| choices.last = Some(1))
            .unwrap()
            .warns("paused")
    );
    let runs = on(
        Clock::Real,
        &attempts(&[
            "<PauseTime>00:01:00</PauseTime>",
            "<RealTime>00:10:00</RealTime>",
        ]),
    );
    assert_eq!(
        (
            runs.ledger().attempts(),
            runs.ledger().finished(),
            runs.warns("paused")
        ),
        (2, 1, false)
    );
}

#[test]
fn a_bad_date_is_placed_by_its_neighbours() {
    let since = |day: &str, date: &str| {
        let file = LSS.replace("started=\"03/03/2026 18:00:00\"", date);
        read(&file, |choices| choices.since = date::day(day).ok()).unwrap()
    };
    for date in [
        "",
        "started='01/01/0001 00:00:00'",
        "started='01/01/1970'",
        "started='03/03/2099'",
        "started='x'",
    ] {
        assert_eq!(since("2026-03-02", date).times(), [207.5, 206.5], "{date}");
        assert_eq!(since("2026-03-05", date).times(), [206.5], "{date}");
        let unsure = since("2026-03-03", date);
        assert!(
            unsure.ledger().dropped_by_reason()[&Reason::Undated].len() == 1,
            "{date}"
        );
    }
    let by_its_end = since(
        "2026-03-03",
        "started='01/01/0001 00:00:00' ended='03/03/2026 19:00:00'",
    );
    assert_eq!(by_its_end.times(), [207.5, 206.5]);
}

#[test]
fn exchange_attempts_are_put_oldest_first() {
    for histories in [
        r#"{"realtimeMS": 60000}, {"realtimeMS": 0}, {"realtimeMS": 61000.5, "gametimeMS": null}"#,
        r#"{"attemptNumber": 2, "duration": {}}, {"attemptNumber": 1, "duration": {"realtimeMS": 61000.5}},
           {"attemptNumber": 3, "duration": {"realtimeMS": 6e4}}"#,
        r#"{"attemptNumber": 1.0, "realtimeMS": "61000.5"}, {"attemptNumber": "2"}, {"attemptNumber": 3, "realtimeMS": 60000.0}"#,
    ] {
        let runs = on(Clock::Real, &exchange(histories, ""));
        assert_eq!(
            (runs.ledger().attempts(), runs.times()),
            (3, vec![61.0005, 60.0])
        );
    }
}

#[test]
fn exchange_histories_may_hold_ends_or_durations() {
    let entry = |number, seconds: u32| {
        format!(r#"{{"attemptNumber": {number}, "endedAt": {{"realtimeMS": {seconds}000}}}}"#)
    };
    for second_segment in [300, 200] {
        let route = format!(
            r#"{{"histories": [{}, {}]}}, {{"histories": [{}]}}"#,
            entry(1, 100),
            entry(2, 90),
            entry(1, second_segment)
        );
        let runs = on(
            Clock::Real,
            &exchange(r#"{"attemptNumber": 1, "realtimeMS": 300000}"#, &route),
        );
        assert_eq!(segments(&runs), [&[100.0, 90.0][..], &[200.0]]);
        assert_eq!(
            runs.ledger().attempts(),
            2,
            "an attempt that only a segment cites is a reset"
        );
    }
}

#[test]
fn a_stored_exchange_run_is_a_best_only_if_it_was_finished() {
    let end = r#""endedAt": {"realtimeMS": 9000000}"#;
    for route in [
        format!(r#"{{{end}, "isReset": true}}"#),
        format!(r#"{{{end}, "isSkipped": true}}"#),
        format!(r#"{{"isReset": true}}, {{{end}}}"#),
    ] {
        assert_eq!(
            times(&exchange(r#"{"realtimeMS": 600000}"#, &route)),
            [600.0]
        );
    }
    let alone = on(Clock::Real, &format!(r#"{{"segments": [{{{end}}}]}}"#));
    assert_eq!(
        (alone.times().len(), alone.profile.best.seconds()),
        (0, 9000.0)
    );
}

#[test]
fn a_broken_file_is_refused_with_its_cause() {
    for (file, code, line) in [
        (&LSS[..LSS.len() - 7], "livesplit-cut-off", None),
        (&LSS[..LSS.len() / 2], "livesplit-cut-off", None),
        (
            &LSS.replacen("</Attempt>", "</Atempt>", 1),
            "xml-damaged",
            Some(6),
        ),
        (&LSS.repeat(2), "livesplit-twice", None),
        ("<html></html>", "a-web-page", Some(1)),
        (&attempts(&[""]), "no-finish", None),
        (
            &attempts(&["<GameTime>00:01:00</GameTime>"]),
            "none-on-clock",
            None,
        ),
        (&EXCHANGE[..EXCHANGE.len() - 4], "json-damaged", None),
        (&exchange("\n\n7", ""), "not-splits-io", Some(3)),
        (
            &exchange(r#"{"duration": 60000}"#, ""),
            "not-splits-io",
            Some(1),
        ),
        (
            &exchange(
                r#"{"duration": {"realtimeMS": 5, "realtimeMS": 6}}, {"realtimeMS": 5}"#,
                "",
            ),
            "not-splits-io",
            Some(1),
        ),
    ] {
        assert_refused(file, code, line);
    }
}

#[test]
fn a_file_past_the_limits_is_refused() {
    assert_refused(&format!("<Run>{}", "<a>".repeat(100)), "xml-too-deep", None);
    assert_refused(
        &format!("<Run><Segments>{}", "<Segment/>".repeat(10_001)),
        "too-many-segments",
        None,
    );
    assert_refused(
        &exchange("", &["{}"; 10_001].join(",")),
        "too-many-segments",
        None,
    );
    assert_refused(
        &exchange(&("0,".repeat(1_000_000) + "0"), ""),
        "too-many-attempts",
        None,
    );
}
