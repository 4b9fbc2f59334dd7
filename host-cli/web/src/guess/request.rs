//! The range, or the listed costs, that both of Guess's forms are about.

use oddsmith_library::Side;
use oddsmith_library::guess::{Limits, Numbers, Request};
use oddsmith_library::parse::number;

use crate::reading::Reading;
use crate::reply::Reply;

/// Each move of a game fills the table again, and the page keeps the JSON of all
/// that it shows.
const LIMITS: Limits = Limits {
    by_table: 5000,
    list: 200_000,
    sum: 200_000,
    table: 500,
    ..Limits::MOST
};

/// `None` while the highest number, or the costs, are missing or at fault.
pub fn request<'a>(reply: &mut Reply<'a>) -> Option<Request<'a>> {
    let form = reply.form;
    let options =
        |reply: &mut Reply| reply.accept("guess-column", Reading::new(form, Side::Me).options());
    let numbers = match form.text("guess-source") {
        "costs" => Numbers::Costs(
            form.pasted("guess-costs")?.as_bytes(),
            options(reply)?.into(),
        ),
        "file" => Numbers::Costs(form.bytes("guess-file")?, options(reply)?.into()),
        _ => {
            let [low, high] = ["guess-from", "guess-to"].map(|end| reply.parse(end, number::whole));
            Numbers::Range(low?.unwrap_or(1), high??)
        }
    };
    let pay_all = form.text("guess-pay-all") == "on";
    Some(Request {
        numbers,
        pay_all,
        method: None,
        secret: None,
        guesses: None,
        views: Vec::new(),
        limits: LIMITS,
    })
}
