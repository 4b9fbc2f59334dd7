//! The form of Frog.

use maud::{Markup, html};
use oddsmith_core::frog::{MAX_SQUARES, Moves, Truth};
use oddsmith_library::frog::{self, Frog, Limits, Location, Method, Path, Request, Solution, Step};
use oddsmith_library::message::list;
use oddsmith_library::parse::number;
use oddsmith_library::present::figure as draw;
use oddsmith_library::present::frog::power_of_ten;
use oddsmith_library::{Input, say};

use crate::markup::{MAX_ROWS, aside, bar, capitalized, figure, headline, rows_left_out, table};
use crate::memory::remembered;
use crate::progress::watcher;
use crate::reply::Reply;

const CROAKS: &str = "frog-croaks";
/// This is seconds of work in a browser, where the library's limit would be many minutes.
const LIMITS: Limits = Limits {
    croaks: 100_000,
    work: 25_000_000_000,
};
const MADE_UP_CROAKS: usize = 200;

pub fn answer(reply: &mut Reply) -> Option<()> {
    let form = reply.form;
    let frog = &described(reply)?;
    let mut letters = form.pasted(CROAKS).map(String::from);
    if form.text("action") == "simulate" {
        let made_up = reply
            .accept(CROAKS, frog.simulate(MADE_UP_CROAKS, form.random()?))?
            .croaks;
        reply.set(CROAKS, letters.insert(made_up).clone());
    }
    let request = Request {
        frog,
        croaks: Some(letters.as_ref()?.as_bytes()),
        method: match form.text("frog-method") {
            "exact" => Some(Method::Exact),
            "fixed" => Some(Method::Fixed),
            "float" => Some(Method::Float),
            _ => None,
        },
        naive: form.text("frog-naive") == "on",
        locate: true,
        at: reply
            .parse("frog-at", number::up_to::<{ LIMITS.croaks }>)
            .flatten(),
        path: true,
        trace: true,
        track: true,
        limits: LIMITS,
    };
    let mut report = remembered(|| frog::answer(&request, &watcher));
    // Impossible croaks are no fault of the visitor's, so that stands in the location's place.
    if let Some(why) = report
        .diagnostics
        .pop_if(|error| error.input == Some(Input::Locate))
    {
        reply.show("location", html! { p.aside { (reply.explained(&why)) } });
    }
    let answer = reply.report(report)?;
    show(&answer, reply);
    Some(())
}

fn described(reply: &mut Reply) -> Option<Frog> {
    // All are parsed before any stops the answer, so that each error is shown.
    let squares = reply.parse("frog-squares", frog::squares);
    let truth = reply.parse("frog-truth", frog::truth);
    let start = reply.parse("frog-start", number::up_to::<MAX_SQUARES>);
    let marks = reply.parse("frog-marks", frog::marks);
    let elsewhere = reply.parse("frog-truth-elsewhere", frog::truth);
    let moves = reply
        .parse("frog-moves", frog::moves)?
        .unwrap_or(Moves::PUZZLE);
    let (marks, elsewhere) = marks.zip(elsewhere)?;
    let truth = truth?.unwrap_or(Truth::TWO_THIRDS);
    let frog = Frog::new(squares?.unwrap_or(500), truth, start?)
        .and_then(|frog| frog.marked(marks, elsewhere));
    Some(
        reply
            .accept("frog-start", frog)?
            .moving(moves, reply.form.text("frog-ring") == "on"),
    )
}

fn show(answer: &Solution, reply: &mut Reply) {
    reply.offer(answer);
    let steps = answer.trace.as_deref().unwrap_or_default();
    let rounded = steps.last().map(so_far).unwrap_or_default();
    reply.announce(say!("croaks-chance-is", chance = &rounded));
    let chance = html! {
        (headline(say!("croaks-chance"), rounded))
        p.digits { (capitalized(&answer.chance.message().to_string())) }
        p.aside { @for sentence in answer.subject() { (sentence) " " } }
        @if let Some(naive) = &answer.naive {
            p.digits { (say!("naive-answer", chance = naive.message())) }
            (aside(say!("naive-mistake")))
        }
    };
    reply.show("answer", chance);
    reply.show("trace", trace(steps));
    if let Some(found) = &answer.location {
        reply.show("location", location(found));
        if let Some(sentence) = found.on_likeliest() {
            reply.announce(&sentence);
            reply.show("whereabouts", html! { (sentence) });
        }
    }
    if let Some(found) = &answer.path {
        reply.show("path", path(found));
    }
    if let Some(track) = &answer.track {
        let svg = draw::track(track, reply.form.layout());
        reply.show("figure", figure("frog", say!("about-frog-figure"), &svg));
    }
}

fn so_far(step: &Step) -> String {
    step.log10.map_or("0".into(), power_of_ten)
}

fn precise(chance: f64) -> String {
    format!("{:.4}%", 100.0 * chance)
}

fn location(location: &Location) -> Markup {
    let likeliest = location.likeliest();
    let rows = html! {
        @for &(square, chance) in &likeliest {
            tr {
                th scope="row" { (square) }
                td { (precise(chance)) } (bar(chance / likeliest[0].1))
            }
        }
    };
    html! {
        p { (say!("likeliest-at", at = location.at)) }
        (table(say!("likeliest-table"), [say!("heading-square"), say!("heading-chance")], rows))
        @if let Some(ties) = location.on_ties() { (aside(ties)) }
    }
}

fn path(path: &Path) -> Markup {
    html! {
        p { (list(path.squares.iter().copied())) }
        (aside(path.on_chance()))
        @if let Some(elsewhere) = path.elsewhere {
            p.note.warning { @for sentence in elsewhere.summary() { (sentence) " " } }
        }
    }
}

fn trace(steps: &[Step]) -> Markup {
    let rows = html! {
        @for (number, step) in (1_usize..).zip(steps).skip(steps.len().saturating_sub(MAX_ROWS)) {
            tr.newest[number == steps.len()] {
                th scope="row" { (number) " " span.tag { (char::from(step.croak)) } }
                td { (so_far(step)) }
                td { @if let Some(square) = step.square { (square) } @else { (say!("list-empty")) } }
                td { (step.chance.map(precise).unwrap_or_default()) }
            }
        }
    };
    let headings = [
        say!("heading-croak"),
        say!("heading-so-far"),
        say!("heading-likeliest"),
        say!("heading-its-chance"),
    ];
    html! {
        (table(say!("trace-table"), headings, rows))
        (rows_left_out(steps.len()))
    }
}
