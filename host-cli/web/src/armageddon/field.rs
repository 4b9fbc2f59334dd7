//! The field: its ranking, and every pair's chances.

use maud::{Markup, html};
use oddsmith_library::armageddon::{self, Field, FieldRequest, Series};
use oddsmith_library::import::Options;
use oddsmith_library::message::{hundredths, plain};
use oddsmith_library::parse::number;
use oddsmith_library::present::{figure as draw, rough_percent};
use oddsmith_library::{Message, Side, say};

use super::card::Card;
use crate::markup::{aside, figure, paragraphs, table};
use crate::memory::remembered;
use crate::progress::watcher;
use crate::reading::as_list;
use crate::reply::Reply;

pub fn field(reply: &mut Reply) -> Option<()> {
    let card = Card::new(reply.form, Side::Me);
    let sheet = card.file.as_deref()?;
    card.show_reading(reply, sheet, card.reading.options().ok().as_ref(), None);
    let choices = card.choices(reply);
    let least = reply.parse("field-least", number::up_to::<1_000_000>);
    let series = reply.parse("field-first-to", Series::parse);
    let request = FieldRequest {
        sheet,
        choices: choices?,
        least: least?,
        first_to: series?.map(|series| series.first_to().into()),
        knockout: reply.form.text("field-knockout") == "on",
    };
    let field = reply.report(remembered(|| armageddon::field(&request, &watcher)))?;
    reply.announce(say!(
        "field-leader",
        count = field.runners.len(),
        name = &field.runners[0].name
    ));
    for sentence in &field.summary() {
        reply.announce(sentence);
    }
    if let Some(favourite) = field.on_knockout().first() {
        reply.announce(favourite);
    }
    reply.offer(&field);
    let answer = html! {
        .lead { (paragraphs(field.summary())) }
        (aside(say!("choose-two")))
        (ranking(&field))
        @if let Some(left_out) = field.on_left_out() { p.aside { (reply.linked(&left_out, None)) } }
    };
    reply.show("answer", answer);
    if let Some(plan) = &field.reading.plan {
        reply.show("field", aside(plan));
    }
    if request.knockout {
        reply.show("titles", titles(&field));
    }
    reply.show("pairs", pairs(&field));
    let svg = draw::field(&field, reply.form.layout());
    reply.show("figure", figure("field", say!("about-field-figure"), &svg));
    Some(())
}

/// Each name is a button, which holds what script/match.js needs to open that runner's match.
fn ranking(field: &Field) -> Markup {
    let options = Options::of(&field.reading.settings).unwrap_or_default();
    let settings = |name| as_list(&options.clone().for_runner(name).settings());
    let rows = html! {
        @for (rank, runner) in (1_usize..).zip(&field.runners) {
            @let name = plain(&runner.name);
            tr {
                th scope="row" {
                    span.rank { (rank) } " "
                    button type="button" aria-pressed="false" data-pick data-name=(name) data-settings=(settings(&runner.name)) {
                        bdi { (name) }
                    }
                }
                td { (rough_percent(runner.strength)) }
                td { (rough_percent(runner.race_strength)) }
                td { (hundredths(runner.typical)) }
                td { (runner.finishes) }
            }
        }
    };
    let headings = [
        say!("heading-runner"),
        say!("heading-under-rule"),
        say!("heading-in-race"),
        say!("heading-typical"),
        say!("heading-finishes"),
    ];
    html! {
        (table(say!("ranking-table"), headings, rows))
        (aside(say!("what-strength-is")))
    }
}

fn titles(field: &Field) -> Markup {
    let rows = html! {
        @for (seed, runner) in (1_usize..).zip(&field.runners) {
            @if let Some(title) = runner.title {
                tr {
                    th scope="row" { span.rank { (seed) } " " bdi { (plain(&runner.name)) } }
                    td { (rough_percent(title.title_chance)) }
                    td { (rough_percent(title.race_title_chance)) }
                }
            }
        }
    };
    let headings = [
        say!("heading-runner"),
        say!("heading-title"),
        say!("heading-race-title"),
    ];
    html! {
        (paragraphs(field.on_knockout()))
        (table(say!("knockout-table"), headings, rows))
    }
}

fn pairs(field: &Field) -> Markup {
    let games = pair_table(field, say!("field-pairs-table"), &|row, column| {
        html! {
            (Field::cell(field.win_chance[row][column])) " "
            small { "(" (Field::cell(field.race_chance[row][column])) ")" }
        }
    });
    html! {
        (aside(say!("how-pairs-read")))
        (games)
        @if let Some((wins, series)) = field.first_to.zip(field.series_chance.as_ref()) {
            @let cell = |row: usize, column: usize| html! { (Field::cell(series[row][column])) };
            (aside(say!("how-series-read", wins)))
            (pair_table(field, say!("series-pairs-table"), &cell))
        }
    }
}

/// Each cell opens that pair's match.
fn pair_table(field: &Field, name: Message, cell: &dyn Fn(usize, usize) -> Markup) -> Markup {
    let names: Vec<_> = field
        .runners
        .iter()
        .map(|runner| plain(&runner.name))
        .collect();
    let rows = html! {
        @for (row, name) in names.iter().enumerate() {
            tr {
                th scope="row" { bdi { (name) } }
                @for column in 0..names.len() {
                    @if row == column { td {} } @else {
                        td data-pair={ (row) " " (column) } { (cell(row, column)) }
                    }
                }
            }
        }
    };
    let headings = [say!("heading-runner-against").to_string()]
        .into_iter()
        .chain(names.iter().cloned());
    html! { .pairs { (table(name, headings, rows)) } }
}
