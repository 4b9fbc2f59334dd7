//! From the two runners' cards to the report on their match.

use std::rc::Rc;

use maud::{Markup, html};
use oddsmith_library::armageddon::{self, Advice, MatchRequest, Profile, Questions, Split};
use oddsmith_library::import::{Options, Unit};
use oddsmith_library::parse::{date, time};
use oddsmith_library::{Diagnostic, Message, Report, Side, say};

use super::account::account;
use super::card::Card;
use crate::form::Form;
use crate::markup::aside;
use crate::memory::remembered;
use crate::reply::Reply;

const SIDES: [Side; 2] = [Side::Me, Side::Rival];

/// Each runner who could be read.
pub type Profiles = [Option<Rc<Profile>>; 2];

/// The advice. Each card shows what was read of its runner, even if the other is at fault.
pub fn advise(reply: &mut Reply, questions: Questions) -> Option<Advice> {
    let (_, advice) = advise_in_mid_run(reply, questions, [None, None]);
    advice
}

/// The same for runners who may have passed a split. Each comes back too, if they could be read.
pub fn advise_in_mid_run(
    reply: &mut Reply,
    questions: Questions,
    splits: [Option<Split>; 2],
) -> (Profiles, Option<Advice>) {
    let form = reply.form;
    let [me, rival] = SIDES.map(|side| Card::new(form, side));
    let step = reply.parse(&format!("{}-step", form.owner()), time::time);
    // A made-up history does not grow old.
    let today = match made_up(form) {
        Some(_) => None,
        None => date::day(form.text("today")).ok(),
    };
    let mut request = request(&me, &rival, reply);
    request.questions = Questions {
        step: step.flatten(),
        today,
        ..questions
    };
    for (runner, split) in [&mut request.me, &mut request.rival]
        .into_iter()
        .zip(splits)
    {
        if let Some(runner) = runner {
            runner.split = split;
        }
    }
    let report = remembered(|| armageddon::advise(&request, &()));
    show_readings(reply, &me, &rival, &report.diagnostics);
    for (side, profile) in SIDES.into_iter().zip(&report.runners) {
        if let Some(profile) = profile {
            reply.show(form.group(side), account(profile, side, reply));
        }
    }
    let advice = reply.report(Report {
        answer: report.advice,
        diagnostics: report.diagnostics,
    });
    (report.runners, step.and(advice))
}

/// Both runners, for a check of what is entered. It shows nothing.
pub fn profiles(form: &Form) -> Profiles {
    let [me, rival] = SIDES.map(|side| Card::new(form, side));
    armageddon::runners(&request(&me, &rival, &mut Reply::new(form)))
}

/// A runner whose card has an error is missing from it.
fn request<'c>(me: &'c Card, rival: &'c Card, reply: &mut Reply) -> MatchRequest<'c> {
    let [my_unit, rival_unit] = units(reply.form);
    let mut request = MatchRequest::default();
    if !me.is_empty() {
        request.me = me.request(reply, my_unit);
    }
    request.rival = rival.request(reply, rival_unit);
    request.shared.reading.unit = shared_unit(me, rival);
    request
}

/// What each runner's bare numbers are in, wherever they are typed.
pub fn units(form: &Form) -> [Option<Unit>; 2] {
    let [me, rival] = SIDES.map(|side| Card::new(form, side));
    [me.unit(), rival.unit().or(shared_unit(&me, &rival))]
}

/// Times that are typed for one match are in one unit. That of a file stays with it.
fn shared_unit(me: &Card, rival: &Card) -> Option<Unit> {
    me.unit()
        .filter(|_| !me.has_a_file() && !rival.has_a_file())
}

/// Who is who.
pub fn on_who(advice: &Advice, form: &Form) -> Message {
    let [me, rival] = SIDES.map(|side| Card::new(form, side));
    let of_rival = if rival.is_like_the_first() {
        &me
    } else {
        &rival
    };
    advice.on_who([me.file_name(), of_rival.file_name()])
}

fn show_readings(reply: &mut Reply, me: &Card, rival: &Card, diagnostics: &[Diagnostic]) {
    let question = |side| {
        let mut own = diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.side == Some(side));
        own.find_map(|diagnostic| diagnostic.question.as_deref())
    };
    let [mine, theirs] = [me, rival].map(|card| card.reading.options().ok());
    if let Some(file) = &me.file {
        me.show_reading(reply, file, mine.as_ref(), question(Side::Me));
    }
    if let Some(file) = &rival.file {
        rival.show_reading(reply, file, theirs.as_ref(), question(Side::Rival));
    } else if let Some(file) = me.file.as_ref().filter(|_| rival.is_like_the_first()) {
        // The first runner's questions come first, and a rival with no settings would repeat them.
        let is_settled =
            |mine: &Options| file.history(mine).is_ok() || theirs != Some(Options::default());
        let both = theirs.as_ref().zip(mine.filter(is_settled));
        let options = both.map(|(theirs, mine)| theirs.in_the_file_of(&mine));
        rival.show_reading(reply, file, options.as_ref(), question(Side::Rival));
    }
}

/// Which runners are made up, if any is.
pub fn made_up(form: &Form) -> Option<Message> {
    match SIDES.map(|side| Card::new(form, side).is_made_up()) {
        [true, true] => Some(say!("both-made-up")),
        [true, false] => Some(say!("first-made-up")),
        [false, true] => Some(say!("second-made-up")),
        [false, false] => None,
    }
}

/// What an answer must not hide of its runners: that they are made up, or that they have warnings.
pub fn on_basis(reply: &Reply) -> Markup {
    html! {
        @if let Some(made_up) = made_up(reply.form) { p.note.warning { (made_up) } }
        @if reply.has_warnings() { (aside(say!("mind-the-warnings"))) }
    }
}
