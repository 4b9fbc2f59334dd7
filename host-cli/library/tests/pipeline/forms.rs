//! What must hold for every pair of the options that describe a runner, on seeded made-up runs.

use fastrand::Rng;
use oddsmith_library::armageddon::{Advice, Clock, Model, RunnerRequest, Source};
use oddsmith_library::import::File;

use crate::matches::report;
use crate::support::{assert_near, livesplit, spelled};

/// How the same runs can be given.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Typed,
    TypedInMillis,
    Sheet,
    /// A sheet that has another runner's runs too.
    SharedSheet,
    /// A sheet, and the last two runs typed beside it.
    SheetAndLater,
    /// A split timer's file of one segment, which has no failed runs.
    Timer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Extra {
    Nothing,
    Best,
    Last,
    LeaveOut,
    KeepAll,
    Steady,
    Empirical,
    Adjust,
    RealTime,
    /// One run is far too fast.
    Typo,
    Failure,
}

const FORMS: [Form; 6] = [
    Form::Typed,
    Form::TypedInMillis,
    Form::Sheet,
    Form::SharedSheet,
    Form::SheetAndLater,
    Form::Timer,
];
const EXTRAS: [Extra; 11] = [
    Extra::Nothing,
    Extra::Best,
    Extra::Last,
    Extra::LeaveOut,
    Extra::KeepAll,
    Extra::Steady,
    Extra::Empirical,
    Extra::Adjust,
    Extra::RealTime,
    Extra::Typo,
    Extra::Failure,
];

/// In milliseconds. `None` failed.
type Results = Vec<Option<u64>>;

fn runs(rng: &mut Rng, extras: [Extra; 2]) -> Results {
    let (level, progress) = (rng.u64(500_000..510_000), rng.u64(..1000));
    let count = rng.u64(15..20);
    let mut runs: Results = (0..count)
        .map(|run| Some(level - progress * run + rng.u64(..12_000)))
        .collect();
    if extras.contains(&Extra::Typo) {
        runs[9] = Some(400_000);
    }
    if extras.contains(&Extra::Failure) {
        runs[11] = None;
    }
    runs
}

fn with_colons(run: &Option<u64>) -> String {
    run.map_or("DNF".into(), |millis| {
        format!(
            "{}:{:02}.{:03}",
            millis / 60_000,
            millis / 1000 % 60,
            millis % 1000
        )
    })
}

fn source(file: File) -> Option<Source<'static>> {
    Some(Source::File(Box::leak(file.into())))
}

fn typed(runs: &[Option<u64>], spell: fn(&Option<u64>) -> String) -> Option<Source<'static>> {
    Some(Source::Typed(Vec::from_iter(runs.iter().map(spell)).leak()))
}

fn sheet(runs: &[Option<u64>], other_row: &str) -> Option<Source<'static>> {
    let rows = runs
        .iter()
        .map(|run| format!("Ada,{}\n{other_row}", with_colons(run)));
    source(File::new(
        format!("Runner,Time\n{}", String::from_iter(rows)).into(),
    ))
}

/// Every time is `scale` times as long.
fn runner(runs: &Results, form: Form, extras: [Extra; 2], scale: u64) -> RunnerRequest<'static> {
    let runs: Results = runs
        .iter()
        .map(|run| run.map(|millis| scale * millis))
        .collect();
    let mut runner = RunnerRequest::default();
    let (saved, later) = runs.split_at(runs.len() - 2);
    runner.source = match form {
        Form::Typed => typed(&runs, with_colons),
        Form::TypedInMillis => typed(&runs, |run| {
            run.map_or("DNF".into(), |millis| millis.to_string())
        }),
        Form::Sheet => sheet(&runs, ""),
        Form::SharedSheet => sheet(&runs, "Ben,9:00\n"),
        Form::SheetAndLater => sheet(saved, ""),
        Form::Timer => {
            let attempts = Vec::from_iter(runs.iter().map(|run| Vec::from_iter(*run)));
            source(File::new(livesplit(&["Game"], &attempts).into()))
        }
    };
    match form {
        Form::TypedInMillis => runner.choices.reading.unit = "ms".parse().ok(),
        Form::SharedSheet => runner.choices.reading.select = Some("Ada".into()),
        Form::SheetAndLater => runner.later = typed(later, with_colons),
        Form::Timer => runner.choices.clock = Some(Clock::Real),
        Form::Typed | Form::Sheet => {}
    }
    for extra in extras {
        match extra {
            Extra::Best => runner.best = Some(spelled(&with_colons(&Some(scale * 470_000)))),
            Extra::Last => runner.choices.last = Some(13),
            Extra::LeaveOut => runner.choices.leave_out = vec![3],
            Extra::KeepAll => runner.choices.keep_all = Some(true),
            Extra::Steady => runner.choices.model = Some(Model::Steady),
            Extra::Empirical => runner.choices.model = Some(Model::Empirical),
            Extra::Adjust => runner.adjust = "1%".parse().unwrap(),
            Extra::RealTime => runner.choices.clock = Some(Clock::Real),
            Extra::Nothing | Extra::Typo | Extra::Failure => {}
        }
    }
    runner
}

fn advise(me: &RunnerRequest, rival: &RunnerRequest, scale: u64) -> Advice {
    let step = Some(spelled(&scale.to_string()).value);
    report(me, rival, |ask| ask.questions.step = step)
        .unwrap()
        .0
}

/// Checks each pair of extras, given to one runner in a form that `check` may change.
fn each_pair(
    seed: u64,
    check: impl Fn(&dyn Fn(Form, u64) -> [RunnerRequest<'static>; 2], Form, [Extra; 2]),
) {
    let mut rng = Rng::with_seed(seed);
    for (place, &one) in EXTRAS.iter().enumerate() {
        for &other in &EXTRAS[place + 1..] {
            let (extras, of_rival) = ([one, other], [rng.choice(EXTRAS).unwrap(), Extra::Nothing]);
            let (mine, theirs) = (runs(&mut rng, extras), runs(&mut rng, of_rival));
            let [form, rival_form] = [(); 2].map(|()| rng.choice(FORMS).unwrap());
            println!("{extras:?} as {form:?}, against {of_rival:?} as {rival_form:?}");
            let pair = |form, scale| {
                [
                    runner(&mine, form, extras, scale),
                    runner(&theirs, rival_form, of_rival, scale),
                ]
            };
            check(&pair, form, extras);
        }
    }
}

#[test]
fn swapping_the_runners_mirrors_the_chances() {
    each_pair(1, |pair, form, _| {
        let [me, rival] = pair(form, 1);
        let (mine, theirs) = (advise(&me, &rival, 1), advise(&rival, &me, 1));
        assert_near(mine.race_chance, 1.0 - theirs.race_chance, 1e-9);
        assert_near(mine.mixes.win_chance, 1.0 - theirs.mixes.win_chance, 1e-6);
    });
}

#[test]
fn scaling_every_time_changes_no_chance() {
    each_pair(2, |pair, form, _| {
        let [plain, scaled] = [1, 3].map(|scale| {
            let [me, rival] = pair(form, scale);
            advise(&me, &rival, scale)
        });
        assert_near(plain.race_chance, scaled.race_chance, 1e-6);
        assert_near(plain.mixes.win_chance, scaled.mixes.win_chance, 1e-6);
        assert_near(plain.safest.guarantee, scaled.safest.guarantee, 1e-3);
    });
}

#[test]
fn the_same_runs_in_any_form_give_the_same_answer() {
    each_pair(3, |pair, _, extras| {
        let answer = |form| {
            let [me, rival] = pair(form, 1);
            let advice = advise(&me, &rival, 1);
            (
                advice.runners[0].best,
                advice.runners[0].forecast(),
                advice.safest.declare,
                advice.race_chance,
            )
        };
        let expected = answer(Form::Typed);
        for form in FORMS {
            if form != Form::Timer || !extras.contains(&Extra::Failure) {
                assert_eq!(answer(form), expected, "{form:?}");
            }
        }
    });
}
