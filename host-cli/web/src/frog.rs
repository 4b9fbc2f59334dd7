//! The form of Frog.

use maud::{Markup, html};
use oddsmith_core::frog::{MAX_SQUARES, Truth};
use oddsmith_library::frog::{
    self, Answer, Croaks, Frog, Job, Location, Method, Naive, Path, Request, Step, power_of_ten,
};
use oddsmith_library::number;
use oddsmith_library::text::list;

use crate::form::Form;
use crate::markup::{MAX_ROWS, aside, bar, capitalized, figure, headline, rows_left_out, table};
use crate::reply::{Blame, Problem, Reply};

const CROAKS: &str = "frog-croaks";
const MAX_CROAKS: usize = 100_000;
/// Seconds in a browser, where the library's limit would be many minutes.
const MAX_WORK: u64 = 25_000_000_000;
const MADE_UP_CROAKS: usize = 200;
const SQUARES_LISTED: usize = 8;

pub fn answer(form: &Form, reply: &mut Reply) -> Option<()> {
    let frog = reply.accept(frog(form))?;
    let mut letters = form.pasted(CROAKS).map(String::from);
    if form.text("action") == "simulate" {
        let made_up = reply.accept(frog.simulate(MADE_UP_CROAKS, form.random()?).blame(CROAKS))?.croaks;
        reply.set(CROAKS, letters.insert(made_up).clone());
    }
    let croaks = reply.accept(Croaks::read(letters?.as_bytes()).blame(CROAKS))?;
    let request = reply.accept(request(form, frog, &croaks))?;

    let answer = match reply.accept(job(frog, &croaks, request, CROAKS))?.run(&()) {
        Ok(answer) => answer,
        // Impossible croaks have a chance and a trace, but no frog to locate.
        Err(why) => {
            reply.show("location", aside(capitalized(&format!("{why}."))));
            let mut request = request;
            (request.locate, request.path, request.figure) = (false, false, false);
            reply.accept(job(frog, &croaks, request, CROAKS).and_then(|job| job.run(&()).blame(CROAKS)))?
        }
    };
    show(&answer, reply);
    Some(())
}

fn frog(form: &Form) -> Result<Frog, Problem> {
    let squares = form.parse("frog-squares", frog::squares)?.unwrap_or(500);
    let truth = form.parse("frog-truth", frog::truth)?.unwrap_or(Truth::TWO_THIRDS);
    let start = form.parse("frog-start", number::up_to::<MAX_SQUARES>)?;
    Frog::new(squares, truth, start).blame("frog-start")
}

/// Each choice is tried as it is added, so that a refusal stands beside the field that caused it.
fn request(form: &Form, frog: Frog, croaks: &Croaks) -> Result<Request, Problem> {
    let check = |request, field| job(frog, croaks, request, field);
    let mut request = Request::default();
    (request.locate, request.path, request.trace, request.figure) = (true, true, true, true);
    request.layout = form.layout();
    check(request, CROAKS)?;
    request.at = form.parse("frog-at", number::up_to::<MAX_CROAKS>)?;
    check(request, "frog-at")?;
    request.method = match form.text("frog-method") {
        "exact" => Some(Method::Exact),
        "fixed" => Some(Method::Fixed),
        "float" => Some(Method::Float),
        _ => None,
    };
    check(request, "frog-method")?;
    request.naive = form.text("frog-naive") == "on";
    check(request, "frog-naive")?;
    Ok(request)
}

/// Within the page's limits, which are lower than the library's.
fn job<'a>(frog: Frog, croaks: &'a Croaks, request: Request, field: &str) -> Result<Job<'a>, Problem> {
    let count = croaks.as_slice().len();
    if count > MAX_CROAKS {
        return Err(format!("the page takes up to {MAX_CROAKS} croaks, not {count}")).blame(field);
    }
    let job = Job::new(frog, croaks, request).blame(field)?;
    if job.work() > MAX_WORK {
        return Err(Problem::new(
            field,
            &"that is too much work for the page; use fewer squares or croaks",
            [],
        ));
    }
    Ok(job)
}

fn show(answer: &Answer, reply: &mut Reply) {
    reply.offer(answer);
    let steps = answer.trace.as_deref().unwrap_or_default();
    let rounded = steps.last().map(so_far).unwrap_or_default();
    reply.announce(format!("The chance of these croaks is about {rounded}."));
    let chance = html! {
        (headline("Chance of these croaks", rounded))
        p.digits { (capitalized(&answer.chance.to_string())) }
        (aside(answer.subject()))
        @if let Some(naive) = &answer.naive {
            p.digits { "The naive answer: " (naive) }
            (aside(Naive::MISTAKE))
        }
    };
    reply.show("answer", chance);
    reply.show("trace", trace(steps));
    if let Some(found) = &answer.location {
        reply.show("location", location(found));
    }
    if let Some(found) = &answer.path {
        reply.show("path", path(found));
    }
    if let Some(svg) = &answer.figure {
        reply.show("figure", figure("frog", "Where the frog probably was at each croak", svg));
    }
}

fn so_far(step: &Step) -> String {
    step.log10.map_or("0".into(), power_of_ten)
}

fn precise(chance: f64) -> String {
    format!("{:.4}%", 100.0 * chance)
}

fn location(location: &Location) -> Markup {
    let likeliest = location.likeliest(SQUARES_LISTED);
    let rows = html! {
        @for &(square, chance) in &likeliest {
            tr {
                th scope="row" { (square) }
                td { (precise(chance)) } (bar(chance / likeliest[0].1))
            }
        }
    };
    html! {
        p { "The likeliest squares at croak " (location.at) ", given all the croaks:" }
        (table("The likeliest squares", ["Square", "Chance"], rows))
    }
}

fn path(path: &Path) -> Markup {
    html! {
        p { (list(&path.squares)) }
        (aside(format!("Its chance, together with the croaks, is about {}.", power_of_ten(path.log10))))
        @if let Some(elsewhere) = path.elsewhere { p.note.warning { (elsewhere) } }
    }
}

fn trace(steps: &[Step]) -> Markup {
    let rows = html! {
        @for (number, step) in (1_usize..).zip(steps).take(MAX_ROWS) {
            tr {
                th scope="row" { (number) " " span.tag { (char::from(step.croak)) } }
                td { (so_far(step)) }
                td { (step.square.map_or("none".into(), |square| square.to_string())) }
                td { (step.chance.map(precise).unwrap_or_default()) }
            }
        }
    };
    html! {
        (table("Croak by croak", ["Croak", "Chance so far", "Likeliest square", "Its chance"], rows))
        (rows_left_out(steps.len()))
    }
}
