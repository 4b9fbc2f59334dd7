//! What describes the runners of a match, and what is said of them.

use oddsmith_core::armageddon::Chance;
use oddsmith_library::armageddon::{
    Adjust, Basis, Choices, Clock, MatchRequest, Model, RunnerRequest,
};
use oddsmith_library::import::{File, Options};
use oddsmith_library::{Input, Side};

use crate::matches::{RIVAL, adjusted, advise, best, in_file, report, typed};
use crate::support::{Cure, assert_near, read_runner, spelled, time};

#[test]
fn a_stand_in_is_the_unadjusted_runner() {
    let me = adjusted(&typed("100 200", Model::Empirical), "10%");
    let advice = advise(&me, &adjusted(&RunnerRequest::default(), "-2%"), |_| ());
    let slowest = advice.runners.map(|runner| {
        runner
            .next_run()
            .time_for(Chance::new(1.0).unwrap())
            .unwrap()
            .seconds()
    });
    assert_eq!(slowest, [220.0, 196.0]);
}

#[test]
fn adjustments_are_percentages() {
    for (text, fraction) in [
        ("2%", 0.02),
        ("-2%", -0.02),
        ("+0,5 %", 0.005),
        ("−3", -0.03),
        ("0", 0.0),
    ] {
        assert_eq!(text.parse::<Adjust>().unwrap().fraction(), fraction);
    }
    for (text, code) in [
        ("0.02", "fraction-or-percentage"),
        ("-100%", "adjustment-range"),
        ("fast", "not-a-percentage"),
        ("1/0", "not-a-percentage"),
    ] {
        assert_eq!(text.parse::<Adjust>().unwrap_err().code(), code, "{text}");
    }
}

#[test]
fn a_best_alone_is_a_forecast() {
    let read = read_runner(&RunnerRequest {
        best: Some(spelled("1:18:30")),
        ..RunnerRequest::default()
    })
    .unwrap();
    assert!(read.profile.basis() == Basis::Best && read.warnings.is_empty());
    assert!(read.profile.next_run().chance_within(time("1:18:30")) < 0.3);
}

#[test]
fn a_first_day_passes_over_a_runner_without_dates() {
    let [dated, undated] =
        ["Date,Time\n2026-03-01,61\n2026-03-05,59", "62\n63"].map(|file| File::new(file.into()));
    let since = |request: &mut MatchRequest| request.shared.since = "2026-03-02".parse().ok();
    let (advice, warnings) = report(&in_file(&dated), &in_file(&undated), since).unwrap();
    assert_eq!(
        advice.runners.map(|runner| runner.finishes().count()),
        [1, 2]
    );
    assert!(
        warnings
            .iter()
            .any(|warning| (warning.code(), warning.side) == ("since-undated", Some(Side::Rival)))
    );
    let error = report(&in_file(&undated), &in_file(&undated), since).unwrap_err();
    assert_eq!(
        (error.code(), error.cure()),
        ("since-needs-dates", Some(Input::Last))
    );
}

#[test]
fn no_choice_is_ignored_in_silence() {
    let [splits, sheet] = [include_str!("../seeds/splits.lss"), "Time\n3:30\n3:28"]
        .map(|file| File::new(file.into()));
    let (splits, sheet) = (in_file(&splits), in_file(&sheet));
    let best = RunnerRequest {
        best: Some(spelled("3:25")),
        ..RunnerRequest::default()
    };
    let like_me = RunnerRequest::default();
    let column = Choices {
        reading: Options {
            column: Some("Time".into()),
            ..Options::default()
        },
        ..Choices::default()
    };
    let shared = |choices: &Choices, me, rival| {
        report(me, rival, |request| request.shared = choices.clone())
    };

    // A choice that reaches both runners needs a use for only one of them.
    let mut on_real_time = column.clone();
    on_real_time.clock = Some(Clock::Real);
    assert!(shared(&on_real_time, &splits, &sheet).is_ok());
    for rival in [&splits, &best, &like_me] {
        assert_eq!(
            shared(&column, &splits, rival).unwrap_err().code(),
            "no-columns"
        );
    }
    let error = report(
        &sheet,
        &RunnerRequest {
            choices: column.clone(),
            ..splits.clone()
        },
        |_| (),
    )
    .unwrap_err();
    assert_eq!(
        (error.input, error.side),
        (Some(Input::Column), Some(Side::Rival))
    );

    let last = Choices {
        last: Some(2),
        ..Choices::default()
    };
    let warns = |me| {
        shared(&last, me, &best)
            .unwrap()
            .1
            .iter()
            .any(|warning| warning.code() == "no-effect")
    };
    assert!(warns(&best) && !warns(&sheet));
}

#[test]
fn one_runner_is_reported_while_the_other_is_at_fault() {
    let (me, rival) = (
        Some(typed("61 sixty 62", Model::Trend)),
        Some(typed(RIVAL, Model::Trend)),
    );
    let report = oddsmith_library::armageddon::advise(
        &MatchRequest {
            me,
            rival,
            ..MatchRequest::default()
        },
        &(),
    );
    assert!(matches!(
        (report.runners, report.advice),
        ([None, Some(_)], None)
    ));
    let error = &report.diagnostics[0];
    assert_eq!(
        (error.is_error(), error.input, error.side),
        (true, Some(Input::History), Some(Side::Me))
    );
}

#[test]
fn the_backtest_scores_one_known_forecast() {
    let backtest =
        oddsmith_library::armageddon::backtest(&typed("10 20 30 40 50 15", Model::Trend))
            .answer
            .unwrap();
    assert_eq!(
        (backtest.forecasts, backtest.chances[0].last_five.met),
        (1, 1.0)
    );
    assert_near(
        backtest.chances[0].last_five.loss,
        0.75 * (20_f64 / 15.0).ln(),
        1e-12,
    );
}

#[test]
fn the_notes_tell_of_an_old_history_a_second_clock_and_many_resets() {
    let notes = |me: &RunnerRequest, rival: &RunnerRequest, today: &str| {
        let advice = advise(me, rival, |ask| ask.today = today.parse().ok());
        Vec::from_iter(advice.notes.iter().map(|(side, note)| (*side, note.code)))
    };
    let resets = format!("3:30\n3:28\n{}3:29", "reset\n".repeat(9));
    let [splits, resets] =
        [include_str!("../seeds/splits.lss"), &resets].map(|file| File::new(file.into()));
    let (splits, resets, like_me) = (in_file(&splits), in_file(&resets), RunnerRequest::default());
    assert_eq!(notes(&splits, &splits, "2026-08-01"), []);
    assert_eq!(
        notes(&splits, &like_me, "2026-10-01"),
        [(Side::Me, "last-run-is-old")]
    );
    assert_eq!(
        notes(&best("9:20"), &splits, "2026-08-01"),
        [(Side::Rival, "both-clocks")]
    );
    assert_eq!(
        notes(&best("3:20"), &resets, ""),
        [(Side::Rival, "often-reset")]
    );
    assert_eq!(
        [
            notes(&resets, &like_me, ""),
            notes(&adjusted(&resets, "1%"), &best("3:20"), "")
        ],
        [[], []]
    );
}

#[test]
fn the_clock_is_asked_for_where_it_matters_and_both_answers_work() {
    let both = File::new("RTA,IGT\n9:40,8:31\n9:31,8:25\n9:52,8:40\n9:35,8:28".into());
    let sheet = File::new("Time\n8:30\n8:44\n8:22".into());
    let others = [
        best("8:20"),
        typed("8:30 8:44 8:22", Model::Trend),
        in_file(&sheet),
    ];
    for other in &others {
        for (side, me, rival) in [
            (Side::Me, &in_file(&both), other),
            (Side::Rival, other, &in_file(&both)),
        ] {
            let asked = report(me, rival, |_| ()).unwrap_err();
            assert_eq!((asked.code(), asked.side), ("which-clock", Some(side)));
            assert_eq!(asked.question.unwrap().answers.len(), 2);
            let [real, game] = [Clock::Real, Clock::Game].map(|clock| {
                let (advice, _) = report(me, rival, |ask| ask.shared.clock = Some(clock)).unwrap();
                assert_eq!(
                    advice.runners.each_ref().map(|runner| runner.clock),
                    [clock; 2]
                );
                advice.race_chance
            });
            assert!((real - game).abs() > 0.2);
        }
        // Times that name no clock follow one that is chosen for the other runner alone.
        let mut on_game_time = in_file(&both);
        on_game_time.choices.clock = Some(Clock::Game);
        assert_eq!(
            advise(other, &on_game_time, |_| ()).on_terms().code,
            "terms"
        );
    }
    let named = File::new("RTA\n8:30\n8:44\n8:22".into());
    for rival in [in_file(&named), in_file(&both), RunnerRequest::default()] {
        assert_eq!(advise(&in_file(&both), &rival, |_| ()).clock, Clock::Real);
    }
}

#[test]
fn times_that_name_no_clock_follow_a_file_that_has_only_game_time() {
    let game = File::new("IGT\n8:31\n8:25\n8:40".into());
    let sheet = File::new("Time\n8:30\n8:44\n8:22".into());
    for (me, rival) in [(&game, &sheet), (&sheet, &game)] {
        for clock in [None, Some(Clock::Game)] {
            let on_the_clock = |ask: &mut MatchRequest| ask.shared.clock = clock;
            let (advice, _) = report(&in_file(me), &in_file(rival), on_the_clock).unwrap();
            assert_eq!(advice.runners.map(|runner| runner.clock), [Clock::Game; 2]);
        }
    }
}

#[test]
fn files_that_share_no_clock_are_compared_only_on_request() {
    let game = File::new("IGT\n8:31\n8:25\n8:40".into());
    let real = File::new("RTA\n9:30\n9:44\n9:22".into());
    let (mut me, mut rival) = (in_file(&game), in_file(&real));
    for (one, other) in [(&me, &rival), (&rival, &me)] {
        let refusal = report(one, other, |_| ()).unwrap_err();
        assert_eq!(refusal.code(), "no-shared-clock");
    }
    me.choices.clock = Some(Clock::Game);
    for (one, other) in [(&me, &rival), (&rival, &me)] {
        let refusal = report(one, other, |_| ()).unwrap_err();
        assert_eq!(refusal.code(), "no-shared-clock");
    }
    rival.choices.clock = Some(Clock::Real);
    assert!(advise(&me, &rival, |_| ()).race_chance > 0.8);
}

#[test]
fn a_clock_that_is_chosen_for_one_runner_is_the_other_s_too() {
    let both = File::new("RTA,IGT\n9:30,8:31\n9:44,8:25\n9:22,8:40".into());
    for clock in [Clock::Real, Clock::Game] {
        let (unchosen, mut chosen) = (in_file(&both), in_file(&both));
        chosen.choices.clock = Some(clock);
        for (me, rival) in [(&chosen, &unchosen), (&unchosen, &chosen)] {
            let advice = advise(me, rival, |_| ());
            assert!((advice.race_chance - 0.5).abs() < 0.01);
            assert_eq!(advice.runners.map(|runner| runner.clock), [clock; 2]);
        }
    }
}
