//! From the two runners' cards to the report on their match.

use maud::{Markup, html};
use oddsmith_library::armageddon::{self, Advice, Choices, MatchRequest, Questions};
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

/// The advice. Each card shows what was read of its runner, even if the other is at fault.
pub fn advise(reply: &mut Reply, questions: Questions) -> Option<Advice> {
    let form = reply.form;
    let [me, rival] = SIDES.map(|side| Card::new(form, side));
    let units = units(form);
    let step = reply.parse(&format!("{}-step", form.owner()), time::time);
    let mine = if me.is_empty() {
        None
    } else {
        me.request(reply, units[0])
    };
    // A made-up history does not grow old.
    let today = date::day(form.text("today"))
        .ok()
        .filter(|_| !me.is_made_up() && !rival.is_made_up());
    let theirs = rival.request(reply, units[1]);
    let mut shared = Choices::default();
    // A match has one clock, so each runner takes the other's unless they are given their own.
    for runner in theirs.iter().chain(&mine) {
        shared.clock = runner.choices.clock.or(shared.clock);
    }
    shared.reading.unit = shared_unit(&me, &rival);
    let request = MatchRequest {
        me: mine,
        rival: theirs,
        shared,
        questions: Questions {
            step: step.flatten(),
            today,
            ..questions
        },
    };
    let report = remembered(|| armageddon::advise(&request, &()));
    show_readings(reply, &me, &rival, &report.diagnostics);
    for (side, profile) in SIDES.into_iter().zip(&report.runners) {
        if let Some(profile) = profile {
            reply.show(form.group(side), account(profile, side, reply));
        }
    }
    step.and(reply.report(Report {
        answer: report.advice,
        diagnostics: report.diagnostics,
    }))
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
        rival.show_reading(reply, file, options.as_ref(), None);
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
