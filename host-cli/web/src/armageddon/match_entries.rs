//! Takes what is typed on Match day into the log. A time that is in doubt counts once it is insisted on.

use maud::html;
use oddsmith_core::armageddon::{Time, Turn};
use oddsmith_library::armageddon::{Advice, Profile, Questions, question, typed_turn};
use oddsmith_library::parse::typed::Typed;
use oddsmith_library::{Diagnostic, error, say, warning};

use super::match_fields::{AT_SPLIT, DECLARED, RAN, SPLIT, offer_next_split};
use super::match_log::{Game, Log, Passage, Step};
use super::runners::{advise, profiles, units};
use crate::form::Form;
use crate::reply::Reply;

/// Rates the declarations that are typed, and enters them if they are confirmed and sound.
pub fn declare(log: &mut Log, is_confirming: bool, reply: &mut Reply) -> Option<Advice> {
    let declare = declaration(0, is_confirming, reply);
    let against = declaration(1, is_confirming, reply);
    declare.or(against)?;
    let questions = Questions {
        declare,
        against: Vec::from_iter(against),
        ..Questions::default()
    };
    let advice = advise(reply, questions);
    if is_confirming && !DECLARED.iter().any(|field| reply.has_error_in(field)) {
        log.0.push(Step::Declared([declare?.value, against?.value]));
    }
    advice
}

fn declaration(runner: usize, is_needed: bool, reply: &mut Reply) -> Option<Typed> {
    let unit = units(reply.form)[runner];
    let time = reply.parse(DECLARED[runner], |text| Typed::time(text, unit))?;
    if time.is_none() && is_needed {
        reply.tell(&error!("declaration-missing"), DECLARED[runner]);
    }
    time
}

/// Enters each split and each run that is typed, up to the first that is questioned.
pub fn confirm(log: &mut Log, reply: &mut Reply) {
    let profiles = profiles(reply.form);
    for runner in log.game().running_order() {
        for typed in [typed_split, typed_run] {
            let game = log.game();
            if !game.is_to_run(runner) {
                continue;
            }
            let Some(Entered { step, doubt }) =
                typed(&game, runner, profiles[runner].as_deref(), reply)
            else {
                continue;
            };
            if let Some(doubt) = doubt
                && reply.form.text("action") != insisting(step)
            {
                return ask(&doubt, step, reply);
            }
            log.0.push(step);
            offer_next_split(&log.game(), runner, reply);
        }
    }
}

/// A step that is typed, and what speaks against it.
struct Entered {
    step: Step,
    doubt: Option<Doubt>,
}

struct Doubt {
    why: Diagnostic,
    time: Time,
    field: &'static str,
}

fn typed_split(
    game: &Game,
    runner: usize,
    profile: Option<&Profile>,
    reply: &mut Reply,
) -> Option<Entered> {
    let field = AT_SPLIT[runner];
    if !is_meant(field, reply.form) {
        return None;
    }
    let unit = units(reply.form)[runner];
    let time = reply.parse(field, |text| Typed::time(text, unit))??.value;
    let Ok(number) = reply.form.text(SPLIT[runner]).parse() else {
        return reply.accept(field, Err(error!("no-split-is-left")));
    };
    let unlike = reply.accept(field, profile?.question_split(number, time))?;
    // The time at the latest split, or at an earlier one, may be put right.
    let earlier = game.passages[runner].filter(|latest| latest.number < number);
    Some(Entered {
        step: Step::Passed(runner, Passage { number, time }),
        doubt: goes_back(time, earlier)
            .or(unlike)
            .map(|why| Doubt { why, time, field }),
    })
}

fn typed_run(
    game: &Game,
    runner: usize,
    profile: Option<&Profile>,
    reply: &mut Reply,
) -> Option<Entered> {
    let field = RAN[runner];
    if !is_meant(field, reply.form) {
        return None;
    }
    let unit = units(reply.form)[runner];
    let turn = reply.parse(field, |text| typed_turn(text, unit))??.value;
    let doubt = match turn {
        Turn::Pending => return None,
        Turn::Failed => None,
        Turn::Finished(time) => {
            let absurd = question(time, game.declared?);
            let unlike = profile.and_then(|profile| profile.question_run(time));
            let why = absurd.or(goes_back(time, game.passages[runner])).or(unlike);
            why.map(|why| Doubt { why, time, field })
        }
    };
    let step = Step::Ran(runner, turn);
    Some(Entered { step, doubt })
}

/// Whether a press is about this field. Enter is about the one that it is pressed in, and a button about all.
fn is_meant(field: &str, form: &Form) -> bool {
    [field, ""].contains(&form.text("entered-in"))
}

fn goes_back(time: Time, earlier: Option<Passage>) -> Option<Diagnostic> {
    let earlier = earlier?.time;
    (time <= earlier).then(|| warning!("not-after-the-split", time, earlier))
}

/// The action of the button that makes this very step count.
fn insisting(step: Step) -> String {
    format!("insist {step}")
}

fn ask(doubt: &Doubt, step: Step, reply: &mut Reply) {
    let sentence = say!("run-not-counted", doubt = doubt.why.sentence());
    reply.announce(&sentence);
    let question = html! {
        p.note.warning { (reply.linked(&sentence, None)) }
        p { button type="submit" name="action" value=(insisting(step)) { (say!("count-the-run", run = doubt.time)) } }
    };
    reply.show("question", question);
    reply.focus(doubt.field);
}
