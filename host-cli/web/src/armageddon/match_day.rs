//! Match day: the odds of both declarations, and the winner.

use maud::html;
use oddsmith_core::armageddon::{Time, Turn};
use oddsmith_library::armageddon::{Ruling, rough_percent, turn};
use oddsmith_library::history::spelling;

use super::advice::questions;
use super::runners::{Card, profiles};
use crate::form::Form;
use crate::markup::{aside, headline, paragraphs};
use crate::reply::{Blame, Reply};

pub fn match_day(form: &Form, reply: &mut Reply) -> Option<()> {
    let [mine, theirs] =
        ["match-declare", "match-against"].map(|field| reply.accept(form.parse(field, spelling::time)));
    let [my_run, their_run] = ["match-my-run", "match-rival-run"]
        .map(|field| reply.accept(form.parse(field, turn)).map(|turn| turn.unwrap_or(Turn::Pending)));
    let (mine, theirs) = mine.zip(theirs)?;
    if mine.or(theirs).is_some() {
        odds(form, reply, mine, theirs);
    }
    let ruling = Ruling::new([mine?, theirs?], [my_run?, their_run?]);
    if ruling.decided {
        reply.announce(ruling.headline());
    }
    reply.show("ruling", html! { p.verdict { (ruling.headline()) } p { (ruling.reason) } });
    Some(())
}

fn odds(form: &Form, reply: &mut Reply, mine: Option<Time>, theirs: Option<Time>) -> Option<()> {
    if Card::both(form)[0].is_empty() {
        let request = html! {
            "For the odds, describe the runners under "
            button.link type="button" data-goto="me-source-file" { "Advice" } "."
        };
        reply.show("answer", aside(request));
        return None;
    }
    let [me, rival] = profiles(form, reply);
    let (me, rival) = me.zip(rival)?;
    let mut questions = reply.accept(questions(form))?;
    // Each is tried alone first, so that a time off the step is blamed on its own field.
    if questions.step.is_some() && mine.and(theirs).is_some() {
        questions.declare = mine;
        reply.accept(questions.advise(&me, &rival, &()).blame("match-declare"))?;
    }
    (questions.declare, questions.against) = (mine, theirs);
    let field = if theirs.is_some() { "match-against" } else { "match-declare" };
    let advice = reply.accept(questions.advise(&me, &rival, &()).blame(field))?;

    let (label, value) = match (advice.declared, advice.reply) {
        (Some(declared), _) => match declared.win_chance {
            Some(chance) => ("Your win chance, before the runs", rough_percent(chance)),
            None => ("Your time guarantees", rough_percent(declared.guarantee)),
        },
        (None, best_reply) => ("Your best reply", advice.show(best_reply?.declare)),
    };
    reply.announce(format!("{label}: {value}."));
    let odds = html! {
        (headline(label, value))
        (paragraphs(advice.on_declarations()))
        p.aside {
            @if rival.is_double { "This is against a runner like you. " }
            "The runners are those under "
            button.link type="button" data-goto="me-source-file" { "Advice" } "."
        }
    };
    reply.show("answer", odds);
    Some(())
}
