//! Advice: the time to declare, and the secret draw.

use maud::{Markup, html};
use oddsmith_core::armageddon::Chance;
use oddsmith_library::armageddon::{Advice, Questions, Series};
use oddsmith_library::history::spelling;
use oddsmith_library::number;
use oddsmith_library::text::percent;

use super::account::account;
use super::runners::{Card, profiles};
use crate::form::Form;
use crate::markup::{aside, bar, figure, headline, paragraphs, table};
use crate::reply::{Blame, Problem, Reply};

/// What every question about these runners starts from.
pub fn questions(form: &Form) -> Result<Questions, Problem> {
    let mut questions = Questions::default();
    questions.step = form.parse("advice-step", spelling::time)?;
    Ok(questions)
}

pub fn advice(form: &Form, reply: &mut Reply) -> Option<()> {
    let profiles = profiles(form, reply);
    for (card, profile) in Card::both(form).into_iter().zip(&profiles) {
        let Some(profile) = profile else { continue };
        reply.show(card.group, account(card.group, profile));
        for warning in &profile.warnings {
            reply.warn(&card.source_field(), warning, warning.cures());
        }
    }
    let mut questions = reply.accept(questions(form))?;
    let [me, rival] = &profiles;
    let (me, rival) = me.as_ref().zip(rival.as_ref())?;
    // The rest of the advice does not depend on the series, so it stands whatever that holds.
    questions.series = reply.accept(series(form)).flatten();

    let advice = reply.accept(questions.advise(me, rival, &()).blame("advice-step"))?;
    for warning in &advice.warnings {
        reply.warn(&Card::both(form)[1].source_field(), warning, warning.cures());
    }
    reply.announce(format!("Safest time to declare: {}.", advice.show(advice.safest.declare)));
    reply.offer(&advice);
    reply.show("answer", safest(&advice));
    reply.show("mix", mix(&advice));
    reply.show("rivals", paragraphs(advice.on_sensitivity().into_iter().chain([advice.on_race()])));
    reply.show("series", paragraphs(advice.on_series()));
    let svg = reply.accept(advice.figure(form.layout()).blame("advice-step"))?;
    let description = "Both runners' times, what each declaration guarantees, and the random mix";
    reply.show("figure", figure("advice", description, &svg));
    Some(())
}

/// It draws only on a press of the button, so any other change hides the secret.
pub fn draw(form: &Form, reply: &mut Reply) -> Option<()> {
    if form.text("action") != "draw" {
        return None;
    }
    let [me, rival] = profiles(form, reply);
    let (me, rival) = me.zip(rival)?;
    let mut questions = reply.accept(questions(form))?;
    // The 53 bits that a float holds, as a fraction of 1.
    questions.draw = Chance::new((form.random()? >> 11) as f64 / (1_u64 << 53) as f64).ok();
    let advice = reply.accept(questions.advise(&me, &rival, &()).blame("advice-step"))?;
    let drawn = advice.show(advice.draw?);
    reply.announce(format!("Drawn from the mix: declare {drawn}."));
    let secret = html! {
        (headline("Drawn from the mix: declare", drawn))
        (aside("Keep it secret, and keep to it: to draw until you like the time loses the guarantee."))
    };
    reply.show("answer", secret);
    Some(())
}

fn series(form: &Form) -> Result<Option<Series>, Problem> {
    let score = form.parse("series-score", number::score)?;
    let wins = |text: &str| number::whole(text).map(|wins| u32::try_from(wins).unwrap_or(u32::MAX));
    let Some(wins) = form.parse("series-first-to", wins)? else {
        return score.map_or(Ok(None), |_| {
            Err(Problem::new(
                "series-first-to",
                &"a score needs the number of wins that takes the series",
                [],
            ))
        });
    };
    Series::new(wins, (0, 0)).blame("series-first-to")?;
    Series::new(wins, score.unwrap_or_default()).map(Some).blame("series-score")
}

fn safest(advice: &Advice) -> Markup {
    html! {
        (headline("Safest time to declare", advice.show(advice.safest.declare)))
        .lead { (paragraphs(advice.on_safest())) }
        p.aside {
            @if advice.runners[1].is_double { "This is against a runner like you. " }
            "On " (advice.clock.name()) ", in steps of " (advice.step.seconds()) " s. "
            "If you reset bad runs in practice, allow for it with "
            button.link type="button" data-goto="me-adjust" { "Adjust" } "."
        }
    }
}

fn mix(advice: &Advice) -> Markup {
    let bands = advice.mixes.bands();
    let likeliest = bands.iter().map(|band| band.probability).fold(0.0, f64::max);
    let rows = html! {
        @for band in &bands {
            tr {
                th scope="row" {
                    (advice.show(band.from))
                    @if band.to != band.from { " to " (advice.show(band.to)) }
                }
                td { (percent(band.probability)) } (bar(band.probability / likeliest))
            }
        }
    };
    html! {
        p { (advice.on_mix()) }
        @if advice.mix_helps() { (table("The random mix", ["Declare", "How often"], rows)) }
    }
}
