//! What was read of a runner, what was left out and why, and their forecast.

use maud::{Markup, html};
use oddsmith_library::armageddon::Profile;
use oddsmith_library::message::{hundredths, plain};
use oddsmith_library::{Message, Side, say};

use super::attempts::attempts;
use crate::markup::{aside, disclosure, table};
use crate::reply::Reply;

pub fn account(profile: &Profile, side: Side, reply: &Reply) -> Markup {
    if profile.is_stand_in {
        return aside(say!("taken-as-stand-in", basis = profile.on_forecast()));
    }
    let history = profile.history.as_deref();
    let names = history
        .iter()
        .flat_map(|history| [&history.game, &history.category]);
    let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    let details = html! {
        @if let Some((history, ledger)) = history.zip(profile.ledger.as_ref()) {
            p { (say!("as-sentence", text = ledger.on_counts())) }
            (attempts(history, ledger, reply.form.group(side), reply.form))
        }
        (forecast(profile))
    };
    let summary = if history.is_some() {
        say!("read-and-forecast")
    } else {
        say!("the-forecast")
    };
    let sentence = |text: Message| reply.linked(&say!("as-sentence", text), Some(side));
    html! {
        @if !names.is_empty() {
            p.title { @for (index, name) in names.iter().enumerate() { @if index > 0 { " · " } bdi { (plain(name)) } } }
        }
        @if let Some(plan) = history.and_then(|history| history.reading.plan.as_ref()) { p.aside { (reply.linked(plan, Some(side))) } }
        p.aside { (sentence(profile.on_record())) " " (sentence(profile.on_basis())) }
        (disclosure(&format!("{}-account", reply.form.group(side)), summary, details))
    }
}

fn forecast(profile: &Profile) -> Markup {
    let rows = html! {
        @for quantile in profile.forecast() {
            tr {
                th scope="row" { (profile.percent(quantile.chance)) }
                td { @if let Some(time) = quantile.time { (hundredths(time)) } @else { (say!("out-of-reach")) } }
            }
        }
    };
    table(
        say!("forecast-table"),
        [say!("heading-chance"), say!("heading-within")],
        rows,
    )
}
