//! What the models make of made-up histories, and what they warn of.

use fastrand::Rng;
use oddsmith_core::armageddon::{Chance, Time};
use oddsmith_library::armageddon::{Basis, Choices, Model, Reason, RunnerRequest, Source};
use oddsmith_library::import::File;

use crate::support::{self, Read, time};

const STEADY: &str = "50:10 49:55 50:20 50:05 49:48 50:15 50:02 49:58 50:11 50:07";

fn read(file: &str, model: Model) -> Read {
    support::read(file, |choices| choices.model = Some(model)).unwrap()
}

fn listed(times: &str, model: Model) -> Read {
    read(&times.replace(' ', "\n"), model)
}

/// A LiveSplit file of three segments. An attempt with all three is a finish, `untimed` seconds
/// longer than they are.
fn splits(attempts: &[&[u64]], untimed: u64) -> Read {
    let real = |seconds: u64| {
        format!(
            "<RealTime>00:{:02}:{:02}</RealTime>",
            seconds / 60,
            seconds % 60
        )
    };
    let mut file = String::from(r#"<Run version="1.7.0"><AttemptHistory>"#);
    for (id, own) in (1..).zip(attempts) {
        let total = if own.len() == 3 {
            real(own.iter().sum::<u64>() + untimed)
        } else {
            String::new()
        };
        file += &format!(r#"<Attempt id="{id}">{total}</Attempt>"#);
    }
    file += "</AttemptHistory><Segments>";
    for segment in 0..3 {
        file += "<Segment><SegmentHistory>";
        for (id, own) in (1..).zip(attempts).filter(|(_, own)| segment < own.len()) {
            file += &format!(r#"<Time id="{id}">{}</Time>"#, real(own[segment]));
        }
        file += "</SegmentHistory></Segment>";
    }
    read(&(file + "</Segments></Run>"), Model::Trend)
}

/// With every choice at its default.
fn given(source: Source, best: Option<&str>) -> Read {
    let request = RunnerRequest {
        source: Some(source),
        best: best.map(support::spelled),
        ..RunnerRequest::default()
    };
    support::read_runner(&request).unwrap()
}

fn typed(times: &str, best: Option<&str>) -> Read {
    given(
        Source::Typed(&Vec::from_iter(times.split(' ').map(String::from))),
        best,
    )
}

fn in_file(text: &str) -> Read {
    given(Source::File(&File::new(text.into())), None)
}

/// A LiveSplit file of one segment, with finishes and a stored best in minutes.
fn timer(finishes: &[u64], best: u64) -> String {
    let real = |minutes: u64| {
        format!(
            "<RealTime>{:02}:{:02}:00</RealTime>",
            minutes / 60,
            minutes % 60
        )
    };
    let each = |tag: &str| -> String {
        (1..)
            .zip(finishes)
            .map(|(id, &time)| format!(r#"<{tag} id="{id}">{}</{tag}>"#, real(time)))
            .collect()
    };
    format!(
        r#"<Run><AttemptHistory>{}</AttemptHistory><Segments><Segment><SplitTimes>
        <SplitTime name="Personal Best">{}</SplitTime></SplitTimes>
        <SegmentHistory>{}</SegmentHistory></Segment></Segments></Run>"#,
        each("Attempt"),
        real(best),
        each("Time")
    )
}

fn median(read: &Read) -> f64 {
    read.profile
        .next_run()
        .time_for(Chance::new(0.5).unwrap())
        .map(Time::seconds)
        .unwrap()
}

/// The codes of the warnings, but for that of having few finishes.
fn warnings(read: &Read) -> Vec<&'static str> {
    read.codes()
        .into_iter()
        .filter(|code| *code != "few-finishes")
        .collect()
}

#[test]
fn only_a_file_is_taken_as_sorted_by_time() {
    let sorted = "4:01 4:05 4:05 4:09 4:12 4:20";
    let read = in_file(&sorted.replace(' ', "\n"));
    assert_eq!(
        read.profile.forecast(),
        listed("4:12 4:01 4:20 4:05 4:09 4:05", Model::Steady)
            .profile
            .forecast()
    );
    assert_eq!(warnings(&read), [""; 0]);

    let dated = (1..)
        .zip(sorted.split(' '))
        .map(|(day, time)| format!("2026-03-0{day},{time}\n"));
    let mut in_order = vec![
        typed(sorted, None),
        in_file(&format!("Date,Time\n{}", String::from_iter(dated))),
    ];
    let ordinary = [
        "4:01 4:05 4:09 4:12",
        "4:05 4:01 4:09 4:12 4:20",
        "4:20 4:12 4:09 4:05 4:01",
        "61 61 61 61 62",
    ];
    in_order.extend(ordinary.map(|times| in_file(&times.replace(' ', "\n"))));
    assert!(
        in_order
            .iter()
            .all(|read| read.profile.basis() == Basis::Finishes(Model::Trend))
    );
}

#[test]
fn only_a_timer_s_whole_history_is_a_beginner_s() {
    let (finishes, latest) = ([62, 58, 59, 55], typed("1:02:00 58:00 59:00 55:00", None));
    assert!(median(&in_file(&timer(&finishes, 55))) < 3300.0 && median(&latest) > 3300.0);

    let cut = support::read(&timer(&[70, 62, 58, 59, 55], 55), |choices| {
        (choices.model, choices.last) = (None, Some(4))
    });
    assert_eq!(cut.unwrap().profile.forecast(), latest.profile.forecast());
    let late = timer(&finishes, 55).replace("<Run>", "<Run><AttemptCount>900</AttemptCount>");
    assert_eq!(in_file(&late).profile.forecast(), latest.profile.forecast());
    let with_an_older_best = typed("1:02:00 58:00 59:00 55:00", Some("50:00"));
    assert_eq!(
        in_file(&timer(&finishes, 50)).profile.forecast(),
        with_an_older_best.profile.forecast()
    );
}

#[test]
fn it_takes_several_slow_finishes_to_overrule_a_stored_best() {
    let one = in_file(&timer(&[70], 50));
    assert!(
        one.profile.best == time("50:00") && median(&one) < 4100.0 && warnings(&one).is_empty()
    );
    let five = in_file(&timer(&[70, 71, 69, 70, 72], 50));
    assert!(five.profile.best == time("1:09:00") && five.warns("false-stored-best"));
}

#[test]
fn a_best_counts_beside_the_runs() {
    let (alone, both) = (
        typed("9:40 9:31 10:20", None),
        typed("9:40 9:31 10:20", Some("9:10")),
    );
    assert_eq!(
        (both.profile.best, both.times()),
        (time("9:10"), alone.times())
    );
    assert_ne!(both.profile.forecast(), alone.profile.forecast());
    let slower = typed("9:40 9:31 10:20", Some("9:50"));
    assert!(slower.warns("best-over-finish") && slower.profile.best == time("9:31"));

    let slip = typed("9:40 9:31 10:20", Some("20s"));
    assert!(slip.warns("false-best") && slip.profile.best == time("9:31"));
    assert_eq!(slip.profile.forecast(), alone.profile.forecast());

    assert!(typed("19.4 21.0 20.2", Some("0.33")).warns("false-best"));

    let failing = typed("DNF DNF", Some("9:10")).profile;
    assert!(failing.basis() == Basis::Best && failing.next_run().finish_chance() < 0.6);
}

#[test]
fn misfires_are_dropped_all_through_a_long_history() {
    let times = Vec::from_iter(
        STEADY
            .split(' ')
            .cycle()
            .take(400)
            .flat_map(|time| [time, "50:00", "0.1"]),
    );
    let file = times.join("\n");
    for (model, last) in [
        (Model::Trend, None),
        (Model::Steady, None),
        (Model::Trend, Some(30)),
    ] {
        let read = support::read(&file, |choices| {
            (choices.model, choices.last) = (Some(model), last)
        })
        .unwrap();
        let disbelieved = read
            .ledger()
            .dropped_by_reason()
            .remove(&Reason::Disbelieved);
        assert_eq!(
            (disbelieved, read.profile.best),
            (Some(vec![time("0.1"); 400]), time("49:48"))
        );
        assert!((median(&read) - 3003.0).abs() < 10.0);
    }
    let kept = support::read(&file, |choices| {
        (choices.model, choices.keep_all) = (None, Some(true))
    })
    .unwrap();
    assert!(kept.times().len() == 1200 && kept.warns("disbelieved"));
}

#[test]
fn a_fast_stray_is_left_out_wherever_it_stands_and_is_never_the_best() {
    for model in [Model::Trend, Model::Steady, Model::Empirical] {
        for count in [8, 40] {
            for place in 0..=count {
                let mut times: Vec<_> = STEADY.split(' ').cycle().take(count).collect();
                times.insert(place, "24:00");
                let read = listed(&times.join(" "), model);
                let dropped: Vec<_> = read.ledger().dropped().collect();
                if model == Model::Empirical {
                    assert!(
                        read.warns("counts-strays") && dropped.is_empty(),
                        "at {place}"
                    );
                } else {
                    assert!(
                        read.warns("disbelieved") && read.times().len() == count,
                        "at {place}"
                    );
                    assert_eq!(
                        (dropped, read.profile.best),
                        (vec![(time("24:00"), Reason::Disbelieved)], time("49:48"))
                    );
                }
                assert!((median(&read) - 3005.0).abs() < 20.0);
            }
        }
    }
}

#[test]
fn a_reset_in_a_list_changes_no_warning() {
    assert_eq!(
        listed("60 61 reset 62", Model::Trend).warnings,
        listed("60 61 62", Model::Trend).warnings
    );
}

#[test]
fn ordinary_histories_get_no_warning() {
    let beginner = "80:00 71:00 66:30 63:00 61:40 59:10 58:20 56:30 56:50 55:10 54:40";
    for times in [
        STEADY,
        beginner,
        "4:10 4:20 7:30 4:15",
        "4:10 4:20 4:15 42:00",
        "3:00:00 50:10 49:55",
    ] {
        assert_eq!(warnings(&listed(times, Model::Trend)), [""; 0], "{times}");
    }
}

#[test]
fn a_change_of_level_is_told_with_what_was_made_of_it() {
    let cases = [
        ("40:00 40:10 39:55", &["far-off"][..], 2400.0..2800.0),
        ("60:00 60:10", &["far-off"], 3020.0..3600.0),
        ("6:38 4:42 4:46 4:05", &["disbelieved"], 2990.0..3020.0),
        (
            "40:00 40:10 39:55 40:05 40:02 40:07",
            &["new-level"],
            2390.0..2410.0,
        ),
    ];
    for (last, codes, believable) in cases {
        let read = listed(&format!("{STEADY} {last}"), Model::Trend);
        assert_eq!(warnings(&read), codes, "{last}");
        assert!(
            believable.contains(&median(&read)),
            "{last}: {}",
            median(&read)
        );
    }
}

#[test]
fn a_steady_runner_who_varies_is_seldom_told_of_a_change() {
    let mut rng = Rng::with_seed(27);
    let mut told = 0;
    for _ in 0..600 {
        let count = rng.usize(3..30);
        let mut finish = |_| {
            let luck = (0..12).map(|_| rng.f64()).sum::<f64>() - 6.0;
            format!("{:.2}s", 3000.0 * (0.15 * luck).exp())
        };
        let times = Vec::from_iter((0..count).map(&mut finish)).join(" ");
        told += usize::from(typed(&times, None).warns("far-off"));
    }
    assert!(told <= 6, "{told}");
}

#[test]
fn what_is_believed_does_not_depend_on_what_counts() {
    let file = "Date,Time\n2026-03-01,52:10\n2026-03-02,52:40\n2026-03-03,53:01\n2026-03-04,52:22\n\
                2026-03-05,52:55\n2026-03-06,52:30\n2026-03-07,52:35\n2026-03-08,42:10\n2026-03-09,52:15\n";
    let without_typo = file.replace("2026-03-08,42:10\n", "");
    let cuts: [fn(&mut Choices); 5] = [
        |_| (),
        |choices| choices.last = Some(6),
        |choices| choices.last = Some(2),
        |choices| choices.since = "2026-03-07".parse().ok(),
        |choices| (choices.keep_all, choices.last) = (Some(true), Some(3)),
    ];
    for cut in cuts {
        for model in [Model::Trend, Model::Steady, Model::Empirical] {
            let [spoiled, clean] = [file, &without_typo].map(|file| {
                let choose = |choices: &mut Choices| {
                    choices.model = Some(model);
                    cut(choices);
                };
                support::read(file, choose).unwrap().profile
            });
            assert_eq!(spoiled.best, time("52:10"));
            // The empirical model takes every run as it is.
            assert_eq!(
                spoiled.forecast() == clean.forecast(),
                model != Model::Empirical
            );
        }
    }
}

#[test]
fn the_steady_model_ignores_order() {
    let mut times = ["1:20:10", "1:21:30", "DNF", "1:19:40", "1:24:00", "1:20:55"];
    let forecast = |times: &[&str]| {
        Vec::from_iter(
            listed(&times.join(" "), Model::Steady)
                .profile
                .forecast()
                .iter()
                .map(|quantile| quantile.time),
        )
    };
    let (first, mut rng) = (forecast(&times), Rng::with_seed(1));
    for _ in 0..10 {
        rng.shuffle(&mut times);
        assert_eq!(forecast(&times), first);
    }
}

#[test]
fn unfinished_attempts_move_the_forecast() {
    let finish: &[u64] = &[100, 100, 100];
    let alone = median(&splits(&[finish], 0));
    assert!((alone - median(&in_file(&timer(&[5], 5)))).abs() < 1e-6);
    assert!(median(&splits(&[finish, &[90, 92], &[88], &[89, 90]], 0)) < alone - 3.0);
    assert!(median(&splits(&[finish, &[110, 108], &[112], &[111, 110]], 0)) > alone + 3.0);
}

#[test]
fn segments_that_are_not_the_whole_run_are_not_used() {
    let with_a_segment_removed = splits(&[&[100, 100, 100], &[100, 100], &[101, 99, 100]], 60);
    assert_eq!(
        median(&with_a_segment_removed),
        median(&in_file(&timer(&[6, 6], 6)))
    );
}
