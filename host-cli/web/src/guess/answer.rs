//! The cost of a range, and one view of why.

use maud::html;
use oddsmith_library::guess::{self, Request, View};
use oddsmith_library::parse::number;
use oddsmith_library::{Input, Side, say};

use super::request::request;
use super::views;
use crate::markup::{aside, headline, paragraphs};
use crate::memory::remembered;
use crate::progress::watcher;
use crate::reading::{Reading, answers};
use crate::reply::Reply;

pub fn answer(reply: &mut Reply) -> Option<()> {
    let secret = reply.parse("guess-secret", number::whole).flatten();
    let request = request(reply)?;
    let views = match reply.form.text("guess-view") {
        "openings" => vec![View::Openings],
        "list" => vec![View::List, View::Sum],
        "table" => vec![View::Table],
        _ => vec![View::TreeToDraw],
    };
    let request = Request {
        secret,
        views,
        ..request
    };
    let mut report = remembered(|| guess::answer(&request, &watcher));
    // A view's limit is no fault of the range, so it stands in the view's place.
    let of_view = report
        .diagnostics
        .extract_if(.., |error| matches!(error.input, Some(Input::View(_))));
    let refusals: Vec<_> = of_view.collect();
    let question = report
        .diagnostics
        .iter()
        .find_map(|error| error.question.as_deref());
    let reading = html! {
        @if let Some(question) = question { (answers(question, "guess")) }
        (Reading::new(reply.form, Side::Me).chips())
        @if let Some(read) = report.answer.as_ref().and_then(|answer| answer.costs_read.as_ref()) { (aside(read)) }
    };
    reply.show("guess-sheet", reading);
    let answer = reply.report(report)?;

    reply.announce(say!("cost-is", cost = answer.cost));
    reply.offer(&answer);
    let cost = html! {
        (headline(say!("cost"), answer.cost))
        (paragraphs(answer.summary()))
        @if let Some(paid) = &answer.paid {
            p { strong { (say!("paid", paid = paid.paid)) } @for sentence in paid.summary(answer.cost) { " " (sentence) } }
        }
    };
    reply.show("answer", cost);
    reply.show(
        "view",
        refusals.first().map_or_else(
            || views::of(&answer),
            |why| html! { p.aside { (reply.explained(why)) } },
        ),
    );
    Some(())
}
