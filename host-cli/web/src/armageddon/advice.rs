//! Advice: the time to declare, the secret draw, and the reply to a rival's habits.

use maud::{Markup, html};
use oddsmith_core::armageddon::Chance;
use oddsmith_library::armageddon::{Advice, Questions, Series, declarations};
use oddsmith_library::parse::number;
use oddsmith_library::{present, say};

use super::runners::{advise, made_up, on_basis, on_who, units};
use crate::markup::{aside, capitalized, figure, headline, paragraphs};
use crate::reply::Reply;

pub fn advice(reply: &mut Reply) -> Option<()> {
    // The rest of the advice does not depend on the series, so it stands whatever that holds.
    let series = reply
        .parse("series-first-to", Series::parse)
        .zip(reply.parse("series-score", number::score));
    let (series, score) = series.unwrap_or_default();
    let advice = advise(
        reply,
        Questions {
            first_to: series.map(|series| series.first_to().into()),
            score,
            ..Questions::default()
        },
    )?;
    reply.announce(say!(
        "labelled",
        label = say!("safest-time"),
        value = advice.show(advice.safest.declare)
    ));
    if let Some(sentence) = advice.on_series() {
        reply.announce(sentence);
    }
    reply.offer(&advice);
    reply.show("basis", on_basis(reply));
    reply.show("answer", safest(&advice, reply));
    reply.show("mix", mix(&advice));
    reply.show(
        "rivals",
        paragraphs(
            advice
                .on_sensitivity()
                .into_iter()
                .chain([advice.on_race()]),
        ),
    );
    reply.show("series", paragraphs(advice.on_series()));
    let svg =
        present::figure::advice_with_caveat(&advice, reply.form.layout(), made_up(reply.form));
    reply.show(
        "figure",
        figure("advice", say!("about-advice-figure"), &svg),
    );
    Some(())
}

/// It draws only on a press of the button, so any other change hides the secret.
pub fn draw(reply: &mut Reply) -> Option<()> {
    if reply.form.text("action") != "draw" {
        return None;
    }
    // These are the 53 bits that a float holds, as a fraction of 1.
    let draw = Chance::new((reply.form.random()? >> 11) as f64 / (1_u64 << 53) as f64).ok();
    let advice = advise(
        reply,
        Questions {
            draw,
            ..Questions::default()
        },
    )?;
    let time = advice.show(advice.draw?.declare);
    reply.announce(say!("drawn", time = &time));
    reply.show("answer", html! { (headline(say!("drawn-label"), time)) (paragraphs(advice.on_draw())) (aside(say!("keep-it-secret"))) });
    Some(())
}

pub fn habits(reply: &mut Reply) -> Option<()> {
    let [_, unit] = units(reply.form);
    let against = reply.parse("habits-against", |text| declarations(text, unit))??;
    let questions = Questions {
        against,
        ..Questions::default()
    };
    let advice = advise(reply, questions)?;
    let time = advice.show(advice.reply.as_ref()?.declare);
    let sentences = advice.on_declarations();
    for sentence in &sentences {
        reply.announce(sentence);
    }
    reply.show(
        "answer",
        html! { (headline(say!("best-reply-label"), time)) (paragraphs(sentences)) },
    );
    Some(())
}

fn safest(advice: &Advice, reply: &Reply) -> Markup {
    html! {
        (aside(on_who(advice, reply.form)))
        (headline(say!("safest-time"), advice.show(advice.safest.declare)))
        .lead { (paragraphs(advice.on_safest())) }
        (aside(advice.on_terms()))
        @for (side, note) in &advice.notes { p.aside { (reply.linked(note, Some(*side))) } }
    }
}

fn mix(advice: &Advice) -> Markup {
    html! {
        p { (advice.on_mix()) }
        @if advice.mix_helps() {
            dl.plays {
                @for play in &advice.plays {
                    @let met = say!("as-sentence", text = play.on_chance());
                    dt { (say!("play-heading", name = play.aim.name(), share = play.on_share())) }
                    dd { strong { (advice.on_times(play)) } br; (capitalized(&met.to_string())) " " (play.reason()) }
                }
            }
        }
    }
}
