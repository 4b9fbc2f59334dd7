//! A run that has passed a split, and the odds of its match.

use oddsmith_core::armageddon::{Runner, Time, Turn, referee};
use oddsmith_library::armageddon::{Clock, Model, Profile, RunnerRequest, Split};
use oddsmith_library::import::File;
use oddsmith_library::{Input, Result, Side};

use crate::matches::{best, in_file, report, typed};
use crate::support::{assert_near, livesplit, read_runner, spelled, time};

const NAMES: [&str; 5] = ["Boss", "-Cave", "{Depths}Boss", "1", "End"];

/// One finish skips the second split, and one attempt is reset.
fn file() -> File {
    let attempts = [
        vec![60, 62, 61, 59, 60],
        vec![61, 0, 125, 60, 62],
        vec![59, 60],
        vec![58, 61, 60, 58, 59],
        vec![62, 60, 63, 61, 64],
    ];
    let in_millis = attempts.map(|attempt| attempt.iter().map(|seconds| 1000 * seconds).collect());
    File::new(livesplit(&NAMES, &in_millis).into())
}

fn passing<'a>(runner: RunnerRequest<'a>, name: &str, at: &str) -> RunnerRequest<'a> {
    let (name, time) = (name.into(), spelled(at));
    RunnerRequest {
        split: Some(Split { name, time }),
        ..runner
    }
}

fn exactly(file: &File, clock: Clock) -> RunnerRequest<'_> {
    let mut runner = in_file(file);
    (runner.choices.model, runner.choices.clock) = (Some(Model::Empirical), Some(clock));
    runner
}

fn profile(runner: &RunnerRequest) -> Result<Profile> {
    Ok(read_runner(runner)?.profile)
}

#[test]
fn the_rest_of_each_finish_is_added_to_the_time_so_far() {
    let file = file();
    for (clock, split, at, finals) in [
        (Clock::Real, "1", "1:00", &[302.0, 307.0, 298.0, 308.0][..]),
        // The finish that skipped this split cannot say what came after it.
        (Clock::Real, "2", "2:00", &[300.0, 297.0, 308.0]),
        (Clock::Real, "3", "3:00", &[299.0, 302.0, 297.0, 305.0]),
        (Clock::Game, "3", "2:40", &[267.1, 269.8, 265.3, 272.5]),
    ] {
        let profile = profile(&passing(exactly(&file, clock), split, at)).unwrap();
        for last in finals {
            let share =
                finals.iter().filter(|other| *other <= last).count() as f64 / finals.len() as f64;
            let within = |seconds: f64| {
                profile
                    .present_run()
                    .chance_within(time(&format!("{seconds:.3}")))
            };
            assert_near(within(*last), share, 1e-12);
            assert!(within(last - 0.001) < share);
        }
    }
}

#[test]
fn a_split_is_known_by_its_number_or_its_name_and_the_time_settles_a_tie() {
    let file = file();
    for (name, at, number) in [
        ("cave", "2:01", 2),
        ("-Cave", "2:01", 2),
        ("BOSS", "1:01", 1),
        ("Boss", "3:02", 3),
        ("1", "1:01", 1),
        ("1", "4:00", 4),
    ] {
        let profile = profile(&passing(in_file(&file), name, at)).unwrap();
        assert_eq!(profile.under_way.as_ref().unwrap().number, number, "{name}");
        assert_eq!(profile.split_names(), ["Boss", "Cave", "Boss", "1"]);
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let file = file();
    let always_skipped = File::new(livesplit(&NAMES[..3], &[vec![60_000, 0, 120_000]]).into());
    for (runner, name, at, code) in [
        (best("5:00"), "1", "1:00", "no-segments"),
        (typed("5:00 5:10", Model::Trend), "1", "1:00", "no-segments"),
        (in_file(&file), "Castle", "1:00", "no-such-split"),
        (in_file(&file), "6", "1:00", "no-such-split"),
        (in_file(&file), "End", "5:00", "split-is-the-finish"),
        (in_file(&file), "3", "1:01", "split-far-under"),
        (in_file(&file), "3", "3.02", "time-far-off"),
        (in_file(&file), "3", "302", "colon-missing"),
        (in_file(&always_skipped), "2", "2:00", "split-never-timed"),
    ] {
        let error = profile(&passing(runner, name, at)).unwrap_err();
        assert_eq!((error.code(), error.input), (code, Some(Input::Split)));
    }
    assert!(profile(&passing(in_file(&file), "3", "61s")).is_ok());
}

#[test]
fn the_odds_are_those_of_the_rule_played_out_and_the_advice_stays() {
    let file = file();
    let runner = exactly(&file, Clock::Real);
    let declared = [time("5:00"), time("5:04")];
    let advise = |me: &RunnerRequest, rival: &RunnerRequest| {
        let asked = report(me, rival, |ask| {
            ask.questions.declare = Some(declared[0].into());
            ask.questions.against = vec![declared[1].into()];
        });
        asked.unwrap().0
    };
    let (me, rival) = (
        passing(runner.clone(), "3", "3:00"),
        passing(runner.clone(), "2", "2:00"),
    );
    let whole = [302, 308, 296, 310];
    for (me, mine, rival, theirs) in [
        (&me, &[299, 302, 297, 305][..], &runner, &whole[..]),
        (&runner, &whole, &rival, &[300, 297, 308]),
        (&me, &[299, 302, 297, 305], &rival, &[300, 297, 308]),
    ] {
        let mut points = 0.0;
        for (one, other) in mine
            .iter()
            .flat_map(|one| theirs.iter().map(move |other| (one, other)))
        {
            let runs = [one, other].map(|seconds| Some(Time::from_millis(1000 * seconds)));
            points += referee(declared, runs)
                .winner
                .map_or(0.5, |winner| f64::from(winner == Runner::One));
        }
        let advice = advise(me, rival);
        assert_near(
            advice.live.unwrap().win_chance,
            points / (mine.len() * theirs.len()) as f64,
            1e-12,
        );
        assert_eq!(
            advice.mixes.win_chance,
            advise(&runner, &runner).mixes.win_chance
        );
    }
    let live = advise(&me, &rival).live.unwrap();
    assert_near(live.mine.unwrap().declaration_chance, 0.5, 1e-12);
    assert_near(live.rival.unwrap().declaration_chance, 2.0 / 3.0, 1e-12);
}

#[test]
fn a_split_needs_a_run_that_is_under_way() {
    let file = file();
    let (me, rival) = (
        exactly(&file, Clock::Real),
        passing(exactly(&file, Clock::Real), "1", "1:00"),
    );
    let undeclared = report(&me, &rival, |_| ()).unwrap_err();
    let finished = report(&me, &rival, |ask| {
        ask.questions.declare = Some(spelled("5:00"));
        ask.questions.against = vec![spelled("5:04")];
        ask.questions.ran = Some([Turn::Pending.into(), Turn::Failed.into()]);
    });
    for (error, code) in [
        (undeclared, "split-needs-declarations"),
        (finished.unwrap_err(), "split-after-the-run"),
    ] {
        assert_eq!((error.code(), error.side), (code, Some(Side::Rival)));
    }
}
