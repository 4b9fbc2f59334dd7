//! Equal skill: two declarations, and the table of every pair.

use maud::{Markup, html};
use oddsmith_library::armageddon::equal::{self, Headline, Odds, Table};
use oddsmith_library::number;

use crate::form::Form;
use crate::markup::{self, disclosure, figure, headline};
use crate::reply::{Blame, Reply};

pub fn odds(form: &Form, reply: &mut Reply) -> Option<()> {
    let [mine, rival] =
        ["odds-mine", "odds-rival"].map(|field| reply.accept(form.parse(field, number::chance)));
    let odds = Odds::new(mine??, rival?);
    reply.set("odds-mine-slider", odds.mine.get().to_string());
    if let Some(rival) = odds.rival {
        reply.set("odds-rival-slider", rival.get().to_string());
    }
    let safest = reply.accept(Headline::new().blame("odds-mine"))?.safest;
    let (mine, guarantee) = (odds.mine.get(), precise(odds.guarantee));
    let (label, value) = match odds.win_chance {
        Some(chance) => ("Your win chance", precise(chance)),
        None => ("Your guarantee", guarantee.clone()),
    };
    reply.announce(format!("{label}: {value}."));
    let answer = html! {
        (headline(label, value))
        p { "Whatever the rival declares, " (mine) " wins at least " (guarantee) "." }
        p.aside {
            "The safest declaration is √2 − 1, about " (format!("{:.3}", safest.declare))
            ", which guarantees " (precise(safest.guarantee)) ". Only a random one guarantees 50%."
        }
    };
    reply.show("answer", answer);
    if let Some(svg) = odds.unit_square(form.layout()) {
        reply.show("square", figure("unit-square", "Every pair of runs, coloured by who wins", &svg));
    }
    let svg = reply.accept(odds.guarantee_figure(form.layout()).blame("odds-mine"))?;
    reply
        .show("guarantee", figure("guarantee", "What each declaration guarantees, and the random mix", &svg));
    Some(())
}

pub fn table(form: &Form, reply: &mut Reply) -> Option<()> {
    let steps = reply.accept(form.parse("table-step", equal::steps))??;
    let table = reply.accept(Table::new(steps).blame("table-step"))?;
    let svg = reply.accept(table.figure(form.layout()).blame("table-step"))?;
    reply.offer(&table);
    let answer = html! {
        (figure("table", "Your win chance for every pair of declarations, as a heat map", &svg))
        (disclosure("table-numbers", "The table in numbers", numbers(&table)))
    };
    reply.show("answer", answer);
    Some(())
}

/// These chances are exact, so they bear a decimal more than a forecast's.
fn precise(chance: f64) -> String {
    format!("{:.2}%", 100.0 * chance)
}

fn numbers(table: &Table) -> Markup {
    let decimals = table.decimals();
    let labels: Vec<_> = table.declarations.iter().map(|value| format!("{value:.decimals$}")).collect();
    let rows = html! {
        @for (label, row) in labels.iter().zip(&table.win_chance) {
            tr { th scope="row" { (label) } @for chance in row { td { (format!("{:.1}", 100.0 * chance)) } } }
        }
    };
    let headings = ["You \\ Rival"].into_iter().chain(labels.iter().map(String::as_str));
    markup::table("Your win chance in %, by your declaration and the rival's", headings, rows)
}
