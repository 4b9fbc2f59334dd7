//! The readers of LiveSplit and splits.io files. Every history here is made up.

use oddsmith_library::history::{Clock, Reading, dates};
use oddsmith_library::selection::{Doubt, Filter, Reason, Runs};
use oddsmith_library::{Result, Setting};

const LSS: &str = include_str!("seeds/splits.lss");
const EXCHANGE: &str = include_str!("seeds/splits.json");

fn choose(file: &str, clock: Clock, filter: Filter) -> Result<Runs> {
    filter.choose(&Reading::default().read(file.as_bytes())?, clock)
}

fn on(clock: Clock, file: &str) -> Runs {
    choose(file, clock, Filter::default()).unwrap()
}

fn seconds(runs: &Runs) -> Vec<f64> {
    runs.times.iter().map(|time| time.seconds()).collect()
}

fn times(file: &str) -> Vec<f64> {
    seconds(&on(Clock::Real, file))
}

fn segments(runs: &Runs) -> Vec<Vec<f64>> {
    runs.segments.iter().map(|segment| segment.iter().map(|entry| entry.time.seconds()).collect()).collect()
}

fn warns(runs: &Runs, words: &str) -> bool {
    runs.doubts.iter().any(|doubt| doubt.to_string().contains(words))
}

#[track_caller]
fn assert_refused(file: &str, cause: &str) {
    let error = choose(file, Clock::Real, Filter::default()).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

/// Each attempt's children are on a line of their own, from line 2.
fn attempts(children: &[&str]) -> String {
    let attempts: String = children.iter().map(|inside| format!("\n<Attempt>{inside}</Attempt>")).collect();
    format!("<Run><AttemptHistory>{attempts}</AttemptHistory></Run>")
}

fn exchange(histories: &str, segments: &str) -> String {
    format!(r#"{{"attempts": {{"histories": [{histories}]}}, "segments": [{segments}]}}"#)
}

#[test]
fn both_formats_give_the_same_history() {
    for file in [LSS, EXCHANGE] {
        let history = Reading::default().read(file.as_bytes()).unwrap();
        assert_eq!((history.game(), history.category()), ("Paper & Ink", "Any%"));
        let runs = on(Clock::Real, file);
        assert_eq!((runs.attempts, runs.finished, seconds(&runs)), (6, 4, vec![211.75, 207.5, 206.5]));
        assert_eq!(
            segments(&runs),
            [&[61.5, 60.0, 59.0, 58.5][..], &[120.25, 118.0, 119.0], &[30.0, 29.5, 29.0]]
        );
        assert_eq!((runs.best.seconds(), runs.sum_of_best.unwrap().seconds()), (206.5, 205.5));
        let game = on(Clock::Game, file);
        assert_eq!(
            (seconds(&game), &segments(&game)[2][..]),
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
    let clean = format!("{:?}", on(Clock::Real, LSS));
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
        assert_eq!(format!("{:?}", on(Clock::Real, &file)), clean, "{file}");
    }
    let clean = format!("{:?}", on(Clock::Real, EXCHANGE));
    for file in [
        EXCHANGE.replace("\"gametimeMS\": ", "\"gametimeMS\": -"),
        EXCHANGE.replace("\"gametimeMS\": ", "\"gametimeMS\": \"none\", \"was\": "),
        EXCHANGE.replace("\"startedAt\": ", "\"startedAt\": 7, \"was\": "),
        EXCHANGE.replace("\"category\": ", "\"category\": 7, \"was\": "),
        EXCHANGE.replace("\"bestDuration\": ", "\"bestDuration\": \"fast\", \"was\": "),
    ] {
        assert_eq!(format!("{:?}", on(Clock::Real, &file)), clean, "{file}");
    }
}

#[test]
fn old_versions_are_read() {
    let two_clocks = "<Run><RunHistory><Time id='1'>00:10:00.1 | 00:09:00</Time><Time id='2'> | </Time></RunHistory>\
        <Segments><Segment><SegmentHistory><Time id='1'>00:04:00 | 00:03:00</Time><Time id='2'>00:03:50 | </Time></SegmentHistory></Segment>\
        <Segment><SegmentHistory><Time id='1'>00:06:00.1|00:06:00</Time></SegmentHistory></Segment></Segments></Run>";
    assert_eq!(segments(&on(Clock::Real, two_clocks)), [&[240.0, 230.0][..], &[360.1]]);
    assert_eq!(seconds(&on(Clock::Game, two_clocks)), [540.0]);

    let one_clock = "<Run><Segments><Segment><PersonalBestSplitTime>1.02:03:04</PersonalBestSplitTime>\
        <BestSegmentTime>1.02:00:00</BestSegmentTime></Segment></Segments><RunHistory><Time id='1'>1.03:00:00</Time><Time/></RunHistory></Run>";
    let runs = on(Clock::Real, one_clock);
    assert_eq!((runs.attempts, seconds(&runs), runs.best.seconds()), (2, vec![97_200.0], 93_784.0));
    assert_eq!(runs.sum_of_best.unwrap().seconds(), 93_600.0);
}

#[test]
fn a_fault_in_the_clock_in_use_is_named() {
    let good = "<RealTime>00:10:05</RealTime><GameTime>00:09:00</GameTime>";
    let negative = attempts(&[good, "<RealTime>00:10:00</RealTime><GameTime>-00:00:01.5</GameTime>"]);
    let runs = on(Clock::Game, &negative);
    assert!(seconds(&runs) == [540.0] && warns(&runs, "line 3: '-00:00:01.5' is negative"));
    assert_eq!(times(&attempts(&[good, "<RealTime>-00:00:02</RealTime>"])), [605.0]);
    assert_eq!(times(&attempts(&[good, "<GameTime>??</GameTime>"])), [605.0]);

    assert_refused(&attempts(&[good, "<RealTime>00:75:00</RealTime>"]), "line 3: '00:75:00'");
    assert_refused(&exchange("\n{\"duration\": {\"realtimeMS\": -4}}", ""), "line 2: '-4' is negative");
    assert_refused(&exchange(r#"{"realtimeMS": 5}, {"realtimeMS": 1e300}"#, ""), "1000 days");
    assert_refused(&exchange(r#"{"realtimeMS": 5}, {"realtimeMS": "NaN"}"#, ""), "NaN");
    let only_game = attempts(&["<RealTime>x</RealTime><GameTime>00:09:00</GameTime>"]);
    let error = choose(&only_game, Clock::Real, Filter::default()).unwrap_err();
    assert_eq!(error.cure().unwrap().setting, Setting::GameClock);
}

#[test]
fn only_a_pause_in_a_finish_that_counts_is_warned_of() {
    assert!(warns(&on(Clock::Real, LSS), "1 finished run was paused, for up to 0:20"));
    assert!(!warns(&on(Clock::Game, LSS), "paused"));
    let mut newest = Filter::default();
    newest.last = Some(1);
    assert!(!warns(&choose(LSS, Clock::Real, newest).unwrap(), "paused"));
    let runs =
        on(Clock::Real, &attempts(&["<PauseTime>00:01:00</PauseTime>", "<RealTime>00:10:00</RealTime>"]));
    assert_eq!((runs.attempts, runs.finished, runs.doubts.len()), (2, 1, 0));
}

#[test]
fn a_bad_date_is_placed_by_its_neighbours() {
    let since = |day: &str, date: &str| {
        let mut filter = Filter::default();
        filter.since = Some(dates::day(day).unwrap());
        choose(&LSS.replace("started=\"03/03/2026 18:00:00\"", date), Clock::Real, filter).unwrap()
    };
    for date in
        ["", "started='01/01/0001 00:00:00'", "started='01/01/1970'", "started='03/03/2099'", "started='x'"]
    {
        assert_eq!(seconds(&since("2026-03-02", date)), [207.5, 206.5], "{date}");
        assert_eq!(seconds(&since("2026-03-05", date)), [206.5], "{date}");
        let unsure = since("2026-03-03", date);
        assert!(unsure.doubts.contains(&Doubt::LeftOut(1, Reason::Undated)), "{date}");
    }
    let by_its_end = since("2026-03-03", "started='01/01/0001 00:00:00' ended='03/03/2026 19:00:00'");
    assert_eq!(seconds(&by_its_end), [207.5, 206.5]);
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
        assert_eq!((runs.attempts, seconds(&runs)), (3, vec![61.0005, 60.0]));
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
        let runs = on(Clock::Real, &exchange(r#"{"attemptNumber": 1, "realtimeMS": 300000}"#, &route));
        assert_eq!(segments(&runs), [&[100.0, 90.0][..], &[200.0]]);
        assert_eq!(runs.attempts, 2, "an attempt that only a segment cites is a reset");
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
        assert_eq!(times(&exchange(r#"{"realtimeMS": 600000}"#, &route)), [600.0]);
    }
    let alone = on(Clock::Real, &format!(r#"{{"segments": [{{{end}}}]}}"#));
    assert_eq!(alone.only_best().unwrap().seconds(), 9000.0);
}

#[test]
fn a_broken_file_is_refused_with_its_cause() {
    for (file, cause) in [
        (&LSS[..LSS.len() - 8], "cut off"),
        (&LSS[..LSS.len() / 2], "cut off"),
        (&LSS.replacen("</Attempt>", "</Atempt>", 1), "line 6"),
        (&LSS.repeat(2), "one LiveSplit file at a time"),
        ("<html></html>", "not a LiveSplit file"),
        (&attempts(&[""]), "no finish among 1 attempt"),
        (&attempts(&["<GameTime>00:01:00</GameTime>"]), "no finish on real time"),
        (&EXCHANGE[..EXCHANGE.len() - 4], "line"),
        (&exchange("\n\n7", ""), "line 3: this is not an attempt"),
        (&exchange(r#"{"duration": 60000}"#, ""), "not a duration"),
        (
            &exchange(r#"{"duration": {"realtimeMS": 5, "realtimeMS": 6}}, {"realtimeMS": 5}"#, ""),
            "not a duration",
        ),
    ] {
        assert_refused(file, cause);
    }
}

#[test]
fn a_file_past_the_limits_is_refused() {
    assert_refused(&format!("<Run>{}", "<a>".repeat(100)), "nested too deeply");
    assert_refused(&format!("<Run><Segments>{}", "<Segment/>".repeat(10_001)), "too many segments");
    assert_refused(&exchange("", &["{}"; 10_001].join(",")), "too many segments");
    assert_refused(&exchange(&("0,".repeat(1_000_000) + "0"), ""), "too many attempts");
}
