//! What was read of a runner, what was left out and why, and their forecast.

use std::collections::BTreeMap;

use maud::{Markup, html};
use oddsmith_core::armageddon::Time;
use oddsmith_library::armageddon::{Profile, rough_percent};
use oddsmith_library::selection::Runs;
use oddsmith_library::text::{counted, list, plain};

use crate::markup::{aside, capitalized, disclosure, table};

/// `group` is that of the runner's card.
pub fn account(group: &str, profile: &Profile) -> Markup {
    if profile.is_double {
        return aside(format!("Taken as {}, {}.", profile.on_record(), profile.on_forecast()));
    }
    let names: Vec<_> =
        [&profile.game, &profile.category].into_iter().filter(|name| !name.is_empty()).collect();
    let details = html! {
        @if let Some(runs) = &profile.runs { (selection(runs)) }
        (forecast(profile))
    };
    let summary = if profile.runs.is_some() { "What was read, and the forecast" } else { "The forecast" };
    html! {
        @if !names.is_empty() {
            p.title { @for (index, name) in names.iter().enumerate() { @if index > 0 { " · " } bdi { (plain(name)) } } }
        }
        p.aside { (capitalized(&profile.on_record())) ". " (capitalized(&profile.on_basis())) "." }
        (disclosure(&format!("{group}-account"), summary, details))
    }
}

fn selection(runs: &Runs) -> Markup {
    let show = |time: &Time| format!("{time:.2}");
    let mut dropped = BTreeMap::<_, Vec<_>>::new();
    runs.dropped.iter().for_each(|(time, reason)| dropped.entry(reason).or_default().push(show(time)));
    html! {
        dl {
            dt { "Read" }
            dd {
                (counted(runs.attempts, "attempt", "attempts")) ", "
                (counted(runs.finished, "finish", "finishes")) " on " (runs.clock.name()) ", "
                (runs.failed) " failed"
            }
            dt { "Kept, oldest first" }
            dd { (list(&runs.times.iter().map(show).collect::<Vec<_>>())) }
            @for (reason, times) in dropped {
                dt { "Left out: " (reason) }
                dd { (list(&times)) }
            }
        }
    }
}

fn forecast(profile: &Profile) -> Markup {
    let rows = html! {
        @for quantile in profile.forecast() {
            tr {
                th scope="row" { (rough_percent(quantile.chance)) }
                td { (quantile.time.map_or("out of reach".into(), |time| format!("{time:.2}"))) }
            }
        }
    };
    table("The forecast of the next run", ["Chance", "Next run within"], rows)
}
