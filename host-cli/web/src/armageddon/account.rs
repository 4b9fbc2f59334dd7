//! What was read of a runner, what was left out and why, and their forecast.

use maud::{Markup, html};
use oddsmith_core::armageddon::Time;
use oddsmith_library::armageddon::{Ledger, Profile};
use oddsmith_library::message::{hundredths, list, plain};
use oddsmith_library::{Message, Side, say};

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
        @if let Some(ledger) = &profile.ledger { (listing(ledger)) }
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
        @if let Some(plan) = history.and_then(|history| history.plan.as_ref()) { p.aside { (reply.linked(plan, Some(side))) } }
        p.aside { (sentence(profile.on_record())) " " (sentence(profile.on_basis())) }
        (disclosure(&format!("{}-account", reply.form.group(side)), summary, details))
    }
}

fn listing(ledger: &Ledger) -> Markup {
    let listed = |times: Vec<Time>| list(times.into_iter().map(hundredths));
    html! {
        dl {
            dt { (say!("listing-read")) }
            dd { (ledger.on_counts()) }
            dt { (say!("listing-kept")) }
            dd { (listed(ledger.finishes().collect())) }
            @for (reason, times) in ledger.dropped_by_reason() {
                dt { (say!("listing-left-out", reason = reason.message())) }
                dd { (listed(times)) }
            }
        }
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
