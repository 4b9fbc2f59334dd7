//! Rulings, and the runs that they are given.

use oddsmith_core::armageddon::{self, Time, Turn};
use oddsmith_library::armageddon::{Ruling, referee, turn};
use oddsmith_library::{Argument, Message};

use crate::support::{outcome, spelled, time};

/// The code and the time of a reason's last sentence.
fn last_sentence(reason: &Message) -> (&'static str, Option<Time>) {
    let argument = |wanted| {
        reason
            .arguments
            .iter()
            .find(|(name, _)| *name == wanted)
            .map(|(_, value)| value)
    };
    match (argument("second"), argument("time")) {
        (Some(Argument::Message(second)), _) if reason.code == "sentences" => last_sentence(second),
        (_, Some(Argument::Text(text))) => (reason.code, Some(time(text))),
        _ => (reason.code, None),
    }
}

#[test]
fn a_decided_match_has_its_reason() {
    for (declared, ran, winner, code) in [
        (["2:14.20", "2:20"], ["134.2", "-"], Some(1), "first-met"),
        (["70", "60"], ["70", "61"], Some(1), "second-met"),
        (["60", "70"], ["72", "DNS"], Some(1), "race-only-finisher"),
        (["60", "60"], ["59", "58"], Some(2), "race-faster"),
        (["60", "70"], ["棄権", "DNF"], None, "race-no-finish"),
        (["60", "70"], ["75", "75"], None, "race-equal"),
    ] {
        let ruling = Ruling::new(
            declared.map(time),
            ran.map(|run| turn(run).unwrap()),
            [None, None],
        );
        assert_eq!(
            (
                ruling.decided,
                ruling.winner,
                last_sentence(&ruling.reason).0
            ),
            (true, winner, code)
        );
    }
    assert_eq!(turn("reset").unwrap_err().code(), "reset-in-match");
}

#[test]
fn what_is_still_needed_is_just_what_wins_by_the_rule() {
    let seconds = |seconds: u64| Time::from_millis(1000 * seconds);
    let known = || {
        [55, 60, 65, 70, 75]
            .map(|time| Turn::Finished(seconds(time)))
            .into_iter()
            .chain([Turn::Failed])
    };
    for declared in [[60, 70], [70, 60], [60, 60]].map(|times| times.map(seconds)) {
        for turns in known().flat_map(|turn| [[turn, Turn::Pending], [Turn::Pending, turn]]) {
            let ruling = Ruling::new(declared, turns, [None, None]);
            let waiting = if turns[0] == Turn::Pending {
                armageddon::Runner::One
            } else {
                armageddon::Runner::Two
            };
            for run in (50..80).map(seconds).filter(|_| !ruling.decided) {
                let played = turns.map(|turn| {
                    if turn == Turn::Pending {
                        Turn::Finished(run)
                    } else {
                        turn
                    }
                });
                let said = match last_sentence(&ruling.reason) {
                    ("first-needs" | "second-needs", Some(within)) => run <= within,
                    ("needs-under" | "race-time-to-beat", Some(under)) => run < under,
                    (code, _) => code == "needs-finish",
                };
                let winner = armageddon::referee_so_far(declared, played).unwrap().winner;
                assert_eq!(
                    said,
                    winner == Some(waiting),
                    "{declared:?} {turns:?} {run}"
                );
            }
        }
    }
}

#[test]
fn what_is_far_off_the_rest_is_refused_unless_it_has_a_unit() {
    let code = |declared: &str, run: &str| {
        let (one, other) = declared.split_once(' ').unwrap();
        match outcome(referee(
            [spelled(one), spelled(other)],
            &[run.into(), "-".into()],
        )) {
            Ok((_, warnings)) => warnings.first().map(|warning| warning.code()),
            Err(error) => Some(error.code()),
        }
    };
    for (declared, run, expected) in [
        ("52:10 53:00", "52.10", Some("time-far-off")),
        ("52:10 53:00", "5:10", Some("time-far-off")),
        ("52:10 53:00", "52:10:00", Some("time-far-off")),
        ("52:10 53:00", "5230", Some("colon-missing")),
        ("52:10 5300", "-", Some("colon-missing")),
        ("1:18 1:19:00", "-", Some("time-far-off")),
        ("1:18 79m", "-", Some("time-far-off")),
        ("52:10 8:45:00", "-", Some("time-far-off")),
        ("14.2s 13000", "-", Some("time-far-off")),
        ("52:10 53:00", "52.1s", Some("absurd-run")),
        ("52:10 53:00", "9:10", Some("run-under-declarations")),
        ("52:10 53:00", "9m10s", Some("absurd-run")),
        ("52:10 53:00", "5:00:00", Some("absurd-run")),
        ("52:10 53:00", "58:00", None),
        ("52:10 53:00", "3150", None),
        ("52:10 53:00", "DNF", None),
        ("52:10 99h", "52:30", None),
        ("78s 1:19:00", "1:17", None),
    ] {
        assert_eq!(code(declared, run), expected, "{declared}, {run}");
    }
    let one_run = referee([spelled("52:10"), spelled("52:00")], &["52:30".into()]);
    assert_eq!(outcome(one_run).unwrap_err().code(), "whose-run");
}
