//! Equal skill: two declarations, and the table of every pair.

use maud::{Markup, html};
use oddsmith_library::armageddon::equal::{self, Headline, Odds, WinTable};
use oddsmith_library::message::mirrored_percent;
use oddsmith_library::parse::number;
use oddsmith_library::present::figure as draw;
use oddsmith_library::{Message, say};

use crate::markup::{self, disclosure, figure, headline};
use crate::reply::Reply;

pub fn odds(reply: &mut Reply) -> Option<()> {
    let [mine, rival] = ["odds-mine", "odds-rival"].map(|field| reply.parse(field, number::chance));
    let odds = Odds::new(mine??, rival?);
    reply.set("odds-mine-slider", odds.mine.get().to_string());
    if let Some(rival) = odds.rival {
        reply.set("odds-rival-slider", rival.get().to_string());
    }
    let equal = reply.accept("odds-mine", Headline::new())?;
    let layout = reply.form.layout();
    let (label, value) = match odds.win_chance {
        Some(chance) => (say!("your-win-chance"), precise(chance)),
        None => (say!("your-guarantee"), precise(odds.guarantee)),
    };
    reply.announce(say!(
        "labelled",
        label = label.clone(),
        value = value.clone()
    ));
    let safest = format!("{:.3}", equal.safest.declare);
    let answer = html! {
        (headline(label, value))
        p { (say!("wins-at-least", declare = odds.mine.get(), chance = precise(odds.guarantee))) }
        p.aside { (say!("safest-of-equals", safest, chance = precise(equal.safest.guarantee))) }
    };
    reply.show("answer", answer);
    if let Some(svg) = draw::unit_square(&odds, layout) {
        reply.show(
            "square",
            figure("unit-square", say!("about-square-figure"), &svg),
        );
    }
    let svg = draw::equal_skill(&equal, Some(&odds), None, layout);
    reply.show(
        "guarantee",
        figure("guarantee", say!("about-guarantee-figure"), &svg),
    );
    Some(())
}

pub fn table(reply: &mut Reply) -> Option<()> {
    let steps = reply.parse("table-step", equal::steps)??;
    // The figure's limit is lower than the table's, so it is the one to name.
    reply.accept("table-step", draw::check_pairs(steps.get() as usize))?;
    let table = reply.accept("table-step", WinTable::new(steps))?;
    let svg = reply.accept("table-step", draw::pairs(&table, reply.form.layout()))?;
    reply.offer(&table);
    reply.announce(say!("table-is-drawn", count = table.declarations.len()));
    let answer = html! {
        (figure("table", say!("about-pairs-figure"), &svg))
        (disclosure("table-numbers", say!("table-in-numbers"), numbers(&table)))
    };
    reply.show("answer", answer);
    Some(())
}

/// These chances are exact, so they bear a decimal more than a forecast's.
fn precise(chance: f64) -> Message {
    say!("percent", value = format!("{:.2}", 100.0 * chance))
}

fn numbers(table: &WinTable) -> Markup {
    let decimals = table.decimals();
    let labels: Vec<_> = table
        .declarations
        .iter()
        .map(|value| format!("{value:.decimals$}"))
        .collect();
    let rows = html! {
        @for (label, row) in labels.iter().zip(&table.win_chance) {
            tr { th scope="row" { (label) } @for chance in row { td { (mirrored_percent(*chance, 1)) } } }
        }
    };
    let headings = [say!("heading-you-rival").to_string()]
        .into_iter()
        .chain(labels);
    markup::table(say!("pairs-table"), headings, rows)
}
