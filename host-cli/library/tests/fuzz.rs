//! Seeded mutation fuzzing of every reader. All the seeds are made up.
//!
//! By default each reader gets a few hundred files, the same every time. For a long run:
//!
//! ```text
//! ODDSMITH_FUZZ_SECONDS=600 ODDSMITH_FUZZ_SEED=7 cargo test -p oddsmith-library --test fuzz tables -- --nocapture
//! ```
//!
//! The word after `fuzz` picks the reader, by its test's name. `ODDSMITH_FUZZ_READER` does the same.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;
use std::{env, iter};

use fastrand::Rng;
use oddsmith_core::armageddon::Time;
use oddsmith_library::guess::costs;
use oddsmith_library::history::{Clock, History, Reading};
use oddsmith_library::selection::{Filter, Runs};
use oddsmith_library::{Error, Result};

const QUICK_FILES: u64 = 400;

/// Spliced into the seeds. Spaces separate them.
const PIECES: &str = "\" \"\" , ; \t | \n \r\n \r : . - + # ( ) [ ] { } < > / & \\ \0 \u{feff} \u{2028} \x1b 0 1 2 -1 60 999 \
    1e9 1E+308 -0 NaN null true 18446744073709551616 0.000000001 86400000 DNF reset +2 Total Best PB Max Time Date Run \
    Status Penalty Runner IGT (ms) (h:mm) (min.sec) 2026-03-01 1.3.26 03/04/2026 9999-12-31 23:59:60 PM +14:00 PT1H \
    分 １ İ ﷺ é sep= ``` <![CDATA[ &amp; \\u0000 \\ud800 \"session2\": \"races\":";

const TABLES: &[&str] = &[
    "Practice, March\n\nDate;Run;TIME;Note\n01.03.2026;1;4:31,20;fell\n02.03.2026;2;-;reset\n03.03.2026;3;4:12,05;\"good; calm\"\nTotal;;8:43;\n",
    "Runner,Date,RTA,IGT,Status,Penalty\nAnna,3/4/2026 6:00 PM,4:31,4:10,Finished,\nMax,3/2/2026 9:00 AM,1:02,,DNF,\nAnna,3/1/2026 1:00 PM,4:12,4:01,OK,+2\n",
    "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\"333\";\"Main\";\"14210\";\"1772388000000\";\"R U\";\"0\";\"\"\n\"333\";\"Main\";\"6120\";\"1772388120000\";\"F\nD\";\"2\";\"\"\n",
    "\"14.21\";\"R U2\";\"2026-03-01T18:00:11.250+01:00\"\n\"6.12\";\"L\";\"2026-03-01T17:02:11.250Z\";\"DNF\"\n",
    "Time (h:mm)\tNote\tUnit\tFinished\n1:02\t\t\tyes\n0:59\tPB\t\tyes\n61\t\tmin\tno\n1:00\tAverage\t\tx\n",
    "Date,Time,Any%\nMar 14,19:30,4:31.2\nMar 2,20:15,4:25.1\n",
    "Time List:\n1. 14.21   R U2\n2. (DNF(6.12))   L' F2\n3. 16.93+   B2\n",
    "# week 1\n83.45\n1m23.45s\n1'23\"45\n1分23秒45\nPT1M23S\n1,284.1\n",
    "4:31, (4:12), DNF, 4m 25s",
    "[271,252,265]",
];
const CSTIMER: &[&str] = &[
    r#"{"session1":[[[0,14210],"R U","",1772388000],[[2000,14930,9000],"B2","ok",1772388060],[[-1,6120],"L","",1772388120]],"session2":[],"properties":{"sessionData":"{\"1\":{\"name\":\"Max\",\"opt\":{}}}"}}"#,
    r#"{"session1":"[[[0,61000],\"R\",\"\"]]","session3":[[[0,4100],"F","",5]],"properties":"{\"sessionData\":\"{\\\"3\\\":{\\\"name\\\":333}}\"}"}"#,
];
const RACETIME: &[&str] = &[r#"{"count":3,"races":[
{"name":"t/b","status":{"value":"finished"},"started_at":"2026-03-09T19:00:00.123Z","goal":{"name":"Any%"},"category":{"name":"Tower","slug":"t"},"entrants":[
{"user":{"id":"a","full_name":"Anna#1","name":"Anna"},"status":{"value":"done"},"finish_time":"P0DT00H04M25.5S"},
{"user":{"id":"m","name":"Max"},"status":{"value":"dnf"},"finish_time":null}]},
{"name":"t/a","started_at":"2026-03-02T19:00:00Z","goal":{"name":"Any%"},"category":{"name":"Tower"},"entrants":[
{"user":null,"status":{"value":"dq"}},
{"user":{"id":"a","full_name":"Anna#1"},"status":{"value":"done"},"finish_time":"PT4M31S"}]}]}"#];
const COSTS: &[&str] = &[
    "My prices\n1,500\n0\n7.0\n2\nTotal 1509\n",
    "number;cost;note\n3;7;\"a\nb\"\n1;1 500,00;\n2;0;best\n",
    "1500, 0, 7, 2,",
    "[\n15,\n0, 7\n]",
];

#[test]
fn livesplit() {
    fuzz("livesplit", &[include_str!("seeds/splits.lss")], check_history);
}

#[test]
fn splits_io() {
    fuzz("splits_io", &[include_str!("seeds/splits.json")], check_history);
}

#[test]
fn cstimer() {
    fuzz("cstimer", CSTIMER, check_history);
}

#[test]
fn racetime() {
    fuzz("racetime", RACETIME, check_history);
}

#[test]
fn tables() {
    fuzz("tables", TABLES, check_history);
}

#[test]
fn costs() {
    fuzz("costs", COSTS, check_costs);
}

fn setting(name: &str) -> Option<u64> {
    env::var(name).ok().map(|value| value.parse().unwrap())
}

/// `check` says whether the file was read.
fn fuzz(reader: &str, seeds: &[&str], check: fn(&[u8], &Reading, &mut Rng) -> bool) {
    if env::var("ODDSMITH_FUZZ_READER").is_ok_and(|wanted| wanted != reader) {
        return;
    }
    let (seconds, start) = (setting("ODDSMITH_FUZZ_SECONDS"), Instant::now());
    let mut rng = Rng::with_seed(setting("ODDSMITH_FUZZ_SEED").unwrap_or(1));
    let (mut files, mut read) = (0, 0);
    while seconds.map_or(files < QUICK_FILES, |seconds| start.elapsed().as_secs() < seconds) {
        let (file, reading) = (mutated(seeds, &mut rng), reading(&mut rng));
        match catch_unwind(AssertUnwindSafe(|| check(&file, &reading, &mut rng))) {
            Ok(was_read) => (files, read) = (files + 1, read + u64::from(was_read)),
            Err(_) => panic!("file {files}, with {reading:?}: b\"{}\"", file.escape_ascii()),
        }
    }
    println!("{reader}: {files} files, of which {read} were read");
    assert!(
        (files / 20..files).contains(&read),
        "the mutations should leave some files whole, and break some"
    );
}

fn mutated(seeds: &[&str], rng: &mut Rng) -> Vec<u8> {
    let pieces: Vec<_> = PIECES.split(' ').chain([" "]).collect();
    let mut file = rng.choice(seeds).unwrap().as_bytes().to_vec();
    for _ in 0..=rng.usize(..8).min(rng.usize(..8)).min(rng.usize(..8)) {
        let start = rng.usize(..=file.len());
        let up_to =
            |ends: fn(&u8) -> bool| start + file[start..].iter().take_while(|byte| !ends(byte)).count();
        let (word_end, line_end) =
            (up_to(|byte| !byte.is_ascii_alphanumeric()), up_to(|&byte| byte == b'\n'));
        let some_end = (start + rng.usize(..12)).min(file.len());
        let piece = rng.choice(&pieces).unwrap().as_bytes().to_vec();
        let other = rng.choice(seeds).unwrap().as_bytes();
        let (end, put) = match rng.u8(..16) {
            0..4 => (word_end, piece),
            4..6 => (start, piece),
            6 => (some_end, Vec::new()),
            7 => (line_end, Vec::new()),
            8 => (start, file[start..(line_end + 1).min(file.len())].repeat(rng.usize(1..4))),
            9 => (
                some_end,
                other.iter().copied().skip(rng.usize(..other.len())).take(rng.usize(..60)).collect(),
            ),
            10 => (start, vec![rng.u8(..)]),
            11 if rng.bool() => (file.len(), Vec::new()),
            // Another number in a number's place keeps the file whole, and so reaches further.
            _ => {
                let digit = up_to(u8::is_ascii_digit);
                file.get_mut(digit).into_iter().for_each(|digit| *digit = rng.u8(b'0'..=b'9'));
                continue;
            }
        };
        file.splice(start..end, put);
    }
    file
}

fn reading(rng: &mut Rng) -> Reading {
    let mut sometimes =
        |texts: &[&str]| rng.choice(texts).filter(|_| rng.u8(..4) == 0).map(|&text| text.to_owned());
    let mut reading = Reading::default();
    reading.select = sometimes(&["*", "anna", "Max", "333 / Main", "", "/"]);
    reading.column = sometimes(&["1", "2", "3", "time", "IGT", "0", ""]);
    reading.encoding =
        sometimes(&["utf-8", "shift_jis", "latin1"]).map(|label| label.parse().unwrap()).unwrap_or_default();
    reading
}

/// A message is one short line that cannot steer a terminal, and leaves flags to the frontend.
fn check_message(message: impl Display, file: &[u8]) {
    let message = message.to_string();
    assert!(!message.is_empty() && message.len() < 20_000, "{message}");
    assert!(!message.contains(|c: char| c.is_control() || c == '\u{2028}'), "{message:?}");
    assert!(!message.contains(" --select") && !message.contains(" --column"), "{message}");
    if let Some(line) = message.strip_prefix("line ").and_then(|rest| rest.split([':', ' ']).next()) {
        assert!((1..=lines(file)).contains(&line.parse().unwrap()), "{message}");
    }
}

fn lines(file: &[u8]) -> usize {
    1 + file.iter().filter(|byte| b"\r\n".contains(byte)).count()
}

/// The same text as Windows would save it, unless the file is not plain UTF-8 with Unix line ends.
fn as_utf16_with_crlf(file: &[u8], reading: &Reading) -> Option<Vec<u8>> {
    let text = str::from_utf8(file).ok().filter(|text| !text.contains(['\r', '\u{feff}']))?;
    let text = Some(text.replace('\n', "\r\n")).filter(|_| reading.encoding == Default::default())?;
    Some(iter::once(0xfeff).chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect())
}

fn check_history(file: &[u8], reading: &Reading, rng: &mut Rng) -> bool {
    let history = reading.read(file);
    let all = |history: &Result<History>| {
        let mut filter = Filter::default();
        filter.keep_all = true;
        let runs = |clock| filter.choose(history.as_ref().ok()?, clock).ok();
        [Clock::Real, Clock::Game]
            .map(runs)
            .map(|runs| runs.map(|runs| (runs.times, runs.failed, runs.attempts)))
    };
    if let Some(saved_again) = as_utf16_with_crlf(file, reading) {
        assert_eq!(all(&history), all(&reading.read(&saved_again)), "the line ends or the encoding matter");
    }
    let history = match history {
        Ok(history) => history,
        Err(error) => return refused(&error, file),
    };
    let mut filter = Filter::default();
    filter.keep_all = rng.bool();
    filter.last = rng.bool().then(|| rng.usize(1..5));
    filter.since = (rng.u8(..4) == 0).then(|| jiff::civil::date(2026, 3, rng.i8(1..15)));
    for clock in [Clock::Real, Clock::Game] {
        match filter.choose(&history, clock) {
            Ok(runs) => check_runs(&runs, filter, file),
            Err(error) => check_message(error, file),
        }
    }
    true
}

fn refused(error: &Error, file: &[u8]) -> bool {
    check_message(error, file);
    false
}

fn check_runs(runs: &Runs, filter: Filter, file: &[u8]) {
    assert!(
        runs.times.iter().all(|time| (Time::from_nanos(1)..=Time::MAX).contains(time) && runs.best <= *time)
    );
    assert!(runs.best.nanos() > 0 && runs.sum_of_best.is_none_or(|sum| sum <= runs.best));
    assert_eq!(runs.finished, runs.times.len() + runs.dropped.len());
    assert!(runs.finished + runs.failed <= runs.attempts && runs.attempts <= file.len());
    assert!(filter.last.is_none_or(|last| runs.times.len() <= last));
    assert!(runs.share_finished().is_none_or(|share| (0.0..=1.0).contains(&share)));
    runs.doubts.iter().for_each(|doubt| check_message(doubt, file));
}

fn check_costs(file: &[u8], reading: &Reading, _: &mut Rng) -> bool {
    let read = costs::read(file, reading);
    if let Some(saved_again) = as_utf16_with_crlf(file, reading) {
        let again = costs::read(&saved_again, reading);
        assert_eq!(read.as_ref().ok().map(|read| &read.0), again.as_ref().ok().map(|read| &read.0));
    }
    let (costs, notes) = match read {
        Ok(read) => read,
        Err(error) => return refused(&error, file),
    };
    notes.iter().for_each(|note| check_message(note, file));
    // Each cost is spelled out in the file, and a clean list of them reads the same.
    let digits: String =
        file.iter().filter(|byte| byte.is_ascii_digit()).map(|&byte| char::from(byte)).collect();
    assert!(!costs.is_empty() && costs.iter().all(|cost| digits.contains(&cost.to_string())));
    let clean: String = costs.iter().map(|cost| format!("{cost}\n")).collect();
    assert_eq!(costs::read(clean.as_bytes(), &Reading::default()), Ok((costs, Vec::new())));
    true
}
