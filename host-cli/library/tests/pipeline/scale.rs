//! Times that are far off the rest of a match, in every place where one can be typed.

use oddsmith_core::armageddon::Turn;
use oddsmith_library::armageddon::{MatchRequest, Model, RunnerRequest, Source, typed_turn};
use oddsmith_library::import::File;
use oddsmith_library::{Input, Side};

use crate::matches::{MINE, RIVAL, best, in_file, report, typed};
use crate::support::spelled;

type Refusal = Option<(&'static str, Input, Option<Side>)>;
/// Types a text into one place of a match.
type Place = fn(&mut MatchRequest, &'static str);

fn refusal(
    me: &RunnerRequest,
    rival: &RunnerRequest,
    ask: impl FnOnce(&mut MatchRequest),
) -> Refusal {
    let error = report(me, rival, ask).err()?;
    Some((error.code(), error.input.unwrap(), error.side))
}

fn pasted(text: &str) -> Option<Source<'static>> {
    Some(Source::File(Box::leak(File::pasted(text).into())))
}

fn ran(request: &mut MatchRequest, place: usize, text: &str) {
    let mut turns = [Turn::Pending.into(); 2];
    turns[place] = typed_turn(text, None).unwrap();
    request.questions.declare = Some(spelled("52:00"));
    request.questions.against = vec![spelled("52:30")];
    request.questions.ran = Some(turns);
}

#[test]
fn every_place_refuses_a_time_ten_times_off_or_without_its_colon() {
    let (me, rival) = (Some(Side::Me), Some(Side::Rival));
    let places: [(Place, Input, Option<Side>); 8] = [
        (
            |ask, text| ask.me.as_mut().unwrap().best = Some(spelled(text)),
            Input::Best,
            me,
        ),
        (
            |ask, text| ask.rival.as_mut().unwrap().best = Some(spelled(text)),
            Input::Best,
            rival,
        ),
        (
            |ask, text| ask.me.as_mut().unwrap().later = pasted(text),
            Input::Later,
            me,
        ),
        (
            |ask, text| ask.rival.as_mut().unwrap().later = pasted(text),
            Input::Later,
            rival,
        ),
        (
            |ask, text| ask.questions.declare = Some(spelled(text)),
            Input::Declare,
            None,
        ),
        (
            |ask, text| ask.questions.against = vec![spelled("52:00"), spelled(text)],
            Input::Against,
            None,
        ),
        (|ask, text| ran(ask, 0, text), Input::Ran, me),
        (|ask, text| ran(ask, 1, text), Input::Ran, rival),
    ];
    let runners = [MINE, RIVAL].map(|times| typed(times, Model::Trend));
    for (place, input, side) in places {
        for (text, code) in [
            ("52.10", Some("time-far-off")),
            ("5:12", Some("time-far-off")),
            ("8:50:00", Some("time-far-off")),
            ("5030", Some("colon-missing")),
            ("3030", None),
            ("50:30", None),
            ("5030s", None),
            ("312s", None),
        ] {
            let found = refusal(&runners[0], &runners[1], |ask| place(ask, text));
            assert_eq!(found, code.map(|code| (code, input, side)), "{text}");
        }
    }
}

#[test]
fn of_two_runners_the_one_that_looks_misread_is_refused() {
    let runner = |text: &'static str| match text.contains(' ') {
        true => (typed(text, Model::Trend), Input::History),
        false => (best(text), Input::Best),
    };
    for (odd, other, code) in [
        ("1:18", "1:18:30", Some("time-far-off")),
        ("56.30 57.05 55.48", "55:00", Some("time-far-off")),
        ("5:30 5:41", "55:00 56:10", Some("time-far-off")),
        ("13000", "14.2 15.0 13.9", Some("time-far-off")),
        ("4830", "52:10 5340s 52:55", Some("colon-missing")),
        ("5340 5300", "52:10", Some("colon-missing")),
        ("5340 5375", "52:10", None),
        ("4830", "3130 3200", None),
        ("52.1s", "52:10 53:00", None),
        ("13000s", "14.2 15.0 13.9", None),
        ("9:30", "56:09", None),
    ] {
        let ((odd_one, input), (other, _)) = (runner(odd), runner(other));
        let as_mine = code.map(|code| (code, input, Some(Side::Me)));
        let as_the_rivals = code.map(|code| (code, input, Some(Side::Rival)));
        assert_eq!(refusal(&odd_one, &other, |_| ()), as_mine, "{odd}");
        assert_eq!(refusal(&other, &odd_one, |_| ()), as_the_rivals, "{odd}");
    }
}

#[test]
fn a_number_among_times_with_colons_is_asked_about_and_both_answers_work() {
    for file in [
        File::pasted("52:10 5340 52:55"),
        File::new("Time\n52:10\n5340\n52:55".into()),
    ] {
        let question = report(&in_file(&file), &best("52:00"), |_| ()).unwrap_err();
        assert_eq!(question.code(), "colon-missing");
        for (answer, seconds) in question
            .question
            .unwrap()
            .answers
            .iter()
            .zip([3220.0, 5340.0])
        {
            let mut me = in_file(&file);
            me.choices.reading.set(&answer.settings[0]).unwrap();
            let (advice, _) = report(&me, &best("52:00"), |_| ()).unwrap();
            assert_eq!(
                advice.runners[0].finishes().nth(1).unwrap().seconds(),
                seconds
            );
        }
    }
    // The best vouches for the fast time, which would be asked about as a typo.
    let mut seconds = typed("1:45 110 1:50 59.8", Model::Trend);
    seconds.best = Some(spelled("59.8"));
    assert_eq!(refusal(&seconds, &best("1:40"), |_| ()), None);
}

#[test]
fn the_time_at_a_split_is_no_run() {
    let runners = [MINE, RIVAL].map(|times| typed(times, Model::Trend));
    let of = |text| refusal(&runners[0], &runners[1], |ask| ran(ask, 0, text));
    assert_eq!(
        of("31:05"),
        Some(("run-far-under", Input::Ran, Some(Side::Me)))
    );
    assert_eq!([of("31m05s"), of("49:00")], [None; 2]);

    let (advice, _) = report(&runners[0], &runners[1], |_| ()).unwrap();
    let is_questioned = |text| {
        advice.runners[1]
            .question_run(spelled(text).value)
            .is_some()
    };
    assert_eq!(
        ["31:05", "9:00:00", "49:00", "70:00"].map(is_questioned),
        [true, true, false, false]
    );
}
