//! Which runs count.

use std::fmt::Write;

use oddsmith_core::armageddon::Time;
use oddsmith_library::armageddon::{Choices, Clock, Model, Reason, RunnerRequest, Source};
use oddsmith_library::import::File;
use oddsmith_library::parse::date;
use oddsmith_library::{Input, say};

use crate::support::{Cure, Read, read as choose, read_runner, refusal};

/// A LiveSplit file, an attempt to a row. A row is its segments' seconds, where `_` is a skip and
/// `.` a hole. It ends in `=` if it is a finish, and then in its total if that is not their sum.
/// `best` and `gold` start the rows of the personal best's segments and of the best segments.
fn lss(segments: usize, rows: &str) -> String {
    let real = |seconds: f64| format!("<RealTime>{seconds:.3}</RealTime>");
    let (mut attempts, mut stored, mut histories) = (
        String::new(),
        vec![String::new(); segments],
        vec![String::new(); segments],
    );
    for (id, row) in (1..).zip(rows.split(',').map(str::trim)) {
        let (cells, total) = row
            .split_once('=')
            .map_or((row, None), |(cells, total)| (cells, Some(total)));
        let (kind, cells) = cells.split_once(':').unwrap_or(("attempt", cells));
        let mut sum = 0.0;
        for (segment, cell) in cells
            .split_whitespace()
            .enumerate()
            .filter(|&(_, cell)| cell != ".")
        {
            let seconds = cell.parse::<f64>().ok();
            sum += seconds.unwrap_or(0.0);
            let own = seconds.map(real).unwrap_or_default();
            match kind {
                "best" => {
                    write!(
                        stored[segment],
                        "<PersonalBestSplitTime>{}</PersonalBestSplitTime>",
                        real(sum)
                    )
                }
                "gold" => write!(stored[segment], "<BestSegmentTime>{own}</BestSegmentTime>"),
                _ => write!(histories[segment], "<Time id='{id}'>{own}</Time>"),
            }
            .unwrap();
        }
        if kind == "attempt" {
            let total = total
                .map(|total| real(total.trim().parse().unwrap_or(sum)))
                .unwrap_or_default();
            write!(
                attempts,
                "<Attempt id='{id}' started='03/{id:02}/2026'>{total}</Attempt>"
            )
            .unwrap();
        }
    }
    let segment = |(stored, history)| {
        format!("<Segment>{stored}<SegmentHistory>{history}</SegmentHistory></Segment>")
    };
    let segments: String = stored.into_iter().zip(histories).map(segment).collect();
    format!("<Run><AttemptHistory>{attempts}</AttemptHistory><Segments>{segments}</Segments></Run>")
}

/// Five true finishes of three segments, from 1,000 to 1,040 s.
const STEADY: &str = "310 520 210 =, 305 515 205 =, 300 510 200 =, 300 500 200 =, 295 515 205 =";

/// On a route of three segments, where `*` stands for [`STEADY`].
fn runs(rows: &str) -> Read {
    choose(&lss(3, &rows.replace('*', STEADY)), |_| ()).unwrap()
}

fn seconds(times: impl IntoIterator<Item = Time>) -> Vec<f64> {
    times.into_iter().map(Time::seconds).collect()
}

fn dropped(runs: &Read) -> Vec<f64> {
    seconds(runs.ledger().dropped().map(|(time, _)| time))
}

fn bests(runs: &Read) -> (f64, Option<f64>) {
    (
        runs.profile.best.seconds(),
        runs.ledger().sum_of_best().map(Time::seconds),
    )
}

/// Each segment's times, with their attempts.
fn segment(runs: &Read, segment: usize) -> Vec<(f64, usize)> {
    runs.ledger().segments_from(0)[segment]
        .iter()
        .map(|&(attempt, time)| (time.seconds(), attempt))
        .collect()
}

#[test]
fn false_finishes_and_old_routes_are_left_out_with_or_without_a_stored_best() {
    for (rows, expected, reason) in [
        ("*, 5 1 0.2 =", &[6.2][..], Reason::FarUnderOthers),
        (
            "2 1 1 =, 1 1 1 =, 3 1 1 =, 300 500 200 =",
            &[4.0, 3.0, 5.0],
            Reason::FarUnderOthers,
        ),
        ("*, 90 150 60 =, *", &[300.0], Reason::FarUnderOthers),
        ("*, 130 210 90 =, *", &[430.0], Reason::FarUnderOthers),
        ("*, _ _ 195 =, *", &[195.0], Reason::FarUnderOthers),
        ("*, 0.5 0.5 210 =", &[211.0], Reason::FarUnderOthers),
        ("*, 301 0.5 0.5 =", &[302.0], Reason::FarUnderOthers),
        ("*, 301 520 1 =", &[822.0], Reason::Mashed),
        ("*, 301 520 =", &[821.0], Reason::EndedEarly),
        (
            "300 500 =, 320 560 =, *",
            &[800.0, 880.0],
            Reason::EndedEarly,
        ),
        ("*, = 4, *", &[4.0], Reason::OutOfLine),
        ("*, = 850", &[850.0], Reason::OutOfLine),
        ("*, 300 500 200 = 0.3, *", &[0.3], Reason::OutOfLine),
        ("= 3100, = 2900, *", &[3100.0, 2900.0], Reason::OutOfLine),
        // The old route's first runs happen to take as long as the new route's.
        (
            "= 1020, = 950, = 820, = 800, = 790, *",
            &[1020.0, 950.0, 820.0, 800.0, 790.0],
            Reason::OutOfLine,
        ),
    ] {
        let false_best = format!(
            "best: 0 0 {}",
            expected.iter().copied().fold(f64::MAX, f64::min)
        );
        for best in ["gold:", "best: 300 500 200", &false_best] {
            let rows = format!("{rows}, {best}");
            let runs = runs(&rows);
            assert_eq!(
                (&dropped(&runs)[..], runs.profile.best.seconds()),
                (expected, 1000.0),
                "{rows}"
            );
            let warning = say!(
                "left-out",
                count = expected.len(),
                reason = reason.message(),
                setting = Input::KeepAll
            );
            assert!(runs.says(warning), "{rows}: {:?}", runs.warnings);
            let all = choose(&lss(3, &rows.replace('*', STEADY)), |filter| {
                filter.keep_all = Some(true)
            })
            .unwrap();
            assert_eq!(
                (all.times().len(), dropped(&all).len()),
                (runs.ledger().finished(), 0),
                "{rows}"
            );
        }
    }
}

#[test]
fn no_true_finish_is_left_out() {
    for (what, rows) in [
        ("holes", "300 . 200 = 1010, *, . . 190 = 980"),
        ("an inserted segment", "300 _ 690 =, 280 _ 500 =, *"),
        ("skips", "*, _ _ 960 =, 290 _ 660 ="),
        (
            "edited best segments",
            "*, 330 550 220 = 990, gold: 330 550 220",
        ),
        (
            "a forgotten split, pressed late",
            "*, 290 690 0.4 =, 780 0.3 190 =",
        ),
        ("the last segment cut in two", "300 720 =, 295 690 =, *"),
        (
            "a cleared history",
            "= 1900, = 1400, = 1150, = 3000, = 1030, = 990, *",
        ),
        ("a finish with no segments", "*, = 1010, *, = 985"),
        ("a breakthrough", "*, 300 60 200 =, best: 300 500 200"),
        ("a breakthrough everywhere", "*, 120 200 80 ="),
        ("a disaster", "300 9500 200 =, 300 500 200 ="),
        ("disasters", "*, 300 9500 200 =, 8000 500 200 =, *"),
        (
            "mostly disasters",
            "300 500 200 =, 300 9500 200 =, 290 . 190 = 990, 790 0.3 200 =, 305 7000 210 =, 280 8000 200 =",
        ),
        (
            "a beginner",
            "9000 20000 7000 =, 8000 15000 6000 =, 2000 4000 1500 =, 900 2000 700 =, *",
        ),
        (
            "a last segment that is no longer run",
            "*, 300 500 1 =, 299 498 1 =, 302 505 1 =",
        ),
        (
            "a much shorter route",
            "*, *, 20 30 15 =, 21 29 15 =, 20 28 16 =",
        ),
    ] {
        assert_eq!(dropped(&runs(rows)), [0.0; 0], "{what}");
    }
}

#[test]
fn without_segment_histories_the_stored_best_and_the_other_finishes_decide() {
    let stored = runs("= 1020, = 740, = 760, = 1000, best: 300 500 200");
    assert_eq!(
        stored.ledger().dropped().collect::<Vec<_>>(),
        [(
            Time::from_nanos(740_000_000_000),
            Reason::FarUnderStoredBest(Time::from_nanos(1_000_000_000_000))
        )]
    );
    assert!(stored.says(say!(
        "under-stored-best",
        count = 1_u8,
        best = "16:40.00",
        fastest = "12:40.00"
    )));
    assert_eq!(stored.ledger().sum_of_best(), None);

    let false_best = runs("= 1020, = 1000, = 6, best: 0 0 6");
    assert_eq!(
        (dropped(&false_best), false_best.profile.best.seconds()),
        (vec![6.0], 1000.0)
    );
    assert!(false_best.says(say!("false-stored-best", best = "0:06.00")));

    let mixed = runs(
        "= 750, = 20, = 65, = 35, = 900, = 740, = 700, = 690, = 680, = 720, = 400, = 280, = 250, = 9",
    );
    assert_eq!(dropped(&mixed), [20.0, 65.0, 35.0, 9.0]);
    assert_eq!(
        dropped(&runs("= 1020, = 1010, = 480, = 1000, = 1030")),
        [480.0]
    );
}

#[test]
fn a_stored_best_stands_in_where_there_is_no_true_finish() {
    for rows in [
        "300, 310 520, best: 300 500 200",
        "best: 300 500 200",
        "2 1 1 =, best: 300 500 200",
    ] {
        let runs = runs(rows);
        assert_eq!(
            (runs.times().len(), runs.profile.best.seconds()),
            (0, 1000.0),
            "{rows}"
        );
        assert!(runs.warns("only-stored-best"), "{rows}");
    }
    let only_false = refusal(&lss(3, "300 500, 310, 2 1 1 =, best: 2 1 1"), |_| ());
    assert_eq!(only_false.cure(), Some(Input::KeepAll));
    assert!(runs("300, 310 520 =").warns("none-complete"));
}

#[test]
fn the_best_and_the_sum_of_best_can_be_believed() {
    for (what, rows, expected) in [
        ("a reset's best segment", "*, 280", (1000.0, 980.0)),
        (
            "stored ones that are older than the history",
            "*, best: 290 490 190, gold: 280 480 180",
            (970.0, 940.0),
        ),
        (
            "a stale stored best",
            "*, best: 310 520 210",
            (1000.0, 995.0),
        ),
        (
            "a stored best far under every finish",
            "*, best: 200 300 100",
            (1000.0, 995.0),
        ),
        (
            "a mashed reset",
            "*, 250 0.2, gold: 250 0.2 200",
            (1000.0, 995.0),
        ),
        (
            "a split pressed early",
            "*, 100 700 205 =, *, gold: 100 500 200",
            (1000.0, 995.0),
        ),
        (
            "impossible best segments",
            "*, gold: 2 90 0",
            (1000.0, 995.0),
        ),
        (
            "a segment that is always skipped",
            "300 _ 710 =, 310 _ 690 =",
            (1000.0, 990.0),
        ),
        ("a best that spans a skip", "*, 300 _ 600 =", (900.0, 900.0)),
    ] {
        assert_eq!(bests(&runs(rows)), (expected.0, Some(expected.1)), "{what}");
    }
    assert_eq!(bests(&runs("= 1000, 300 500")), (1000.0, None));
}

#[test]
fn segments_follow_the_runs_that_count() {
    let file = lss(
        3,
        "= 400, 250, = 410, 310 520 210 =, 305, 1 1 1 =, _ 810 205 =, 300 . 200 = 1000, 295 515",
    );
    let all = choose(&file, |_| ()).unwrap();
    assert_eq!(
        segment(&all, 0),
        [(310.0, 3), (305.0, 4), (300.0, 7), (295.0, 8)]
    );
    assert_eq!(segment(&all, 1), [(520.0, 3), (515.0, 8)]);
    assert_eq!(
        (
            all.ledger().attempts(),
            all.ledger().finished(),
            all.ledger().on_route()
        ),
        (9, 6, (6, 3))
    );

    let last = choose(&file, |filter| filter.last = Some(1)).unwrap();
    assert_eq!(segment(&last, 0), [(300.0, 7), (295.0, 8)]);
    let since = choose(&file, |filter| filter.since = date::day("2026-03-05").ok()).unwrap();
    assert_eq!(segment(&since, 2), [(205.0, 6), (200.0, 7)]);
}

#[test]
fn last_and_since_drop_older_runs_but_not_the_best() {
    let file = lss(3, &format!("{STEADY}, = 5, = 0"));
    let since = |day| move |filter: &mut Choices| filter.since = date::day(day).ok();
    for runs in [
        choose(&file, |filter| filter.last = Some(1)).unwrap(),
        choose(&file, since("2026-03-05")).unwrap(),
    ] {
        assert_eq!(
            (
                runs.times(),
                runs.profile.best.seconds(),
                runs.ledger().finished()
            ),
            (vec![1015.0], 1000.0, 7)
        );
        assert_eq!(runs.ledger().dropped().last().unwrap().1, Reason::NoTime);
    }
    assert_eq!(
        refusal(&file, since("2026-03-06")).cure(),
        Some(Input::Since)
    );
    assert_eq!(
        choose("62\nDNF\n60\nDNF\n61", |filter| filter.last = Some(2))
            .unwrap()
            .ledger()
            .failed(),
        1
    );
    assert_eq!(
        refusal("60\n", since("2026-03-06")).code(),
        "since-needs-dates"
    );
}

#[test]
fn typed_and_pasted_times_take_any_clock_and_any_first_day() {
    let words = ["50:00", "0:04", "50:10", "49:50", "50:05"].map(String::from);
    let (clock, since, model) = (
        Some(Clock::Game),
        date::day("2026-03-01").ok(),
        Some(Model::Empirical),
    );
    let pasted = File::pasted(&words.join("\n"));
    for source in [Source::Typed(&words), Source::File(&pasted)] {
        let choices = Choices {
            clock,
            since,
            model,
            ..Choices::default()
        };
        let runs = read_runner(&RunnerRequest {
            source: Some(source),
            choices,
            ..RunnerRequest::default()
        })
        .unwrap();
        assert!(runs.times().len() == 5 && runs.warns("since-typed"));
    }
}

/// Plays out a runner who improves, resets, skips, splits late, has disasters and mashes the key,
/// in a file whose history was cleaned here and there.
#[test]
fn a_simulated_runner_s_true_finishes_are_exactly_those_kept() {
    for seed in 0..400 {
        let mut random = fastrand::Rng::with_seed(seed);
        let route: Vec<f64> = (0..random.usize(2..12))
            .map(|_| 60.0 + 400.0 * random.f64())
            .collect();
        let (mut rows, mut truth) = (Vec::new(), Vec::new());
        for attempt in 0..random.u32(5..50) {
            let form = 1.0 + 0.5 / f64::from(attempt + 1);
            let mut times: Vec<f64> = route
                .iter()
                .map(|time| (time * form * (1.0 + 0.1 * random.f64())).round())
                .collect();
            let (at, mut finished, mut is_true) = (random.usize(..route.len() - 1), true, true);
            let mut mark = None;
            match if attempt == 0 { 9 } else { random.u32(..12) } {
                0..3 => (finished, times) = (false, times[..at].to_vec()),
                3 => (is_true, times) = (false, times.iter().map(|_| 0.25).collect()),
                4 => times[at] *= 30.0,
                5 => (times[at], times[at + 1]) = (times[at] + times[at + 1], 0.25),
                6 => (times[at + 1], times[at], mark) = (times[at] + times[at + 1], 0.0, Some("_")),
                7 => mark = Some("."),
                _ => {}
            }
            let total: f64 = times.iter().sum();
            let cell = |(segment, time): (usize, &f64)| {
                mark.filter(|_| segment == at)
                    .map_or(time.to_string(), String::from)
            };
            let cells: Vec<_> = times.iter().enumerate().map(cell).collect();
            rows.push(
                cells.join(" ")
                    + &if finished {
                        format!(" = {total}")
                    } else {
                        String::new()
                    },
            );
            truth.extend((finished && is_true).then_some(total));
        }
        let runs = choose(&lss(route.len(), &rows.join(",")), |_| ()).unwrap();
        let (best, sum) = bests(&runs);
        assert_eq!(runs.times(), truth, "seed {seed}: {rows:#?}");
        assert_eq!(
            Some(best),
            truth.into_iter().reduce(f64::min),
            "seed {seed}"
        );
        let least = route.iter().map(|time| time.floor()).sum::<f64>();
        assert!(
            sum.is_some_and(|sum| (least..=best).contains(&sum)),
            "seed {seed}: {sum:?}"
        );
    }
}
