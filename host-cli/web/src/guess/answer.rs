//! The cost of a range, and one view of why.

use maud::html;
use oddsmith_library::guess::{Request, View, unwatched};
use oddsmith_library::number;

use super::request::{Given, given};
use super::views;
use crate::form::Form;
use crate::markup::{aside, capitalized, headline, paragraphs};
use crate::reply::{Blame, Problem, Reply};

/// Lower than the library's limits, since the page keeps the JSON of all that it shows.
const MAX_LIST: u64 = 200_000;
const MAX_TABLE: u64 = 500;

pub fn answer(form: &Form, reply: &mut Reply) -> Option<()> {
    let Given { mut request, field, notes } = reply.accept(given(form))??;
    notes.iter().for_each(|note| reply.warn(field, note, note.cure()));
    reply.accept(ask_for_secret(form, &mut request));
    let refusal = ask_for_view(form.text("guess-view"), &mut request).err();
    let answer = reply.accept(request.solve(&unwatched, |solved| solved.answer()).blame(field))?;

    reply.announce(format!("The cost is {}.", answer.cost));
    reply.offer(&answer);
    let cost = html! {
        (headline("Cost", answer.cost))
        (paragraphs(answer.summary()))
        @if let Some(paid) = &answer.paid {
            p { strong { "Paid: " (paid.paid) ". " } (paid.summary(answer.cost).join(" ")) }
        }
    };
    reply.show("answer", cost);
    // A view's limit is no fault of the range, whose cost stands.
    let view = refusal.map_or_else(|| views::of(&answer), |why| aside(capitalized(&why) + "."));
    reply.show("view", view);
    Some(())
}

fn ask_for_secret(form: &Form, request: &mut Request) -> Result<(), Problem> {
    let secret = form.parse("guess-secret", number::whole)?;
    secret.map_or(Ok(()), |secret| request.set_secret(secret, None).blame("guess-secret"))
}

fn ask_for_view(view: &str, request: &mut Request) -> Result<(), String> {
    let (views, most): (&[View], _) = match view {
        "openings" => (&[View::Openings], View::Openings.limit()),
        "list" => (&[View::List, View::Sum], MAX_LIST),
        "table" => (&[View::Table, View::TableFigure], MAX_TABLE),
        _ => (&[View::Tree, View::TreeFigure], View::TreeFigure.limit()),
    };
    let count = request.span().count();
    if count > most {
        return Err(format!("this view takes up to {most} numbers, and the range has {count}"));
    }
    views.iter().try_for_each(|&view| request.show(view).map_err(|error| error.to_string()))
}
