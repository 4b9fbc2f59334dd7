//! The range, or the listed costs, that both of Guess's forms are about.

use oddsmith_library::guess::{Limits, Numbers, Request};
use oddsmith_library::import;
use oddsmith_library::parse::number;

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
    let options = import::Options {
        column: form.owned("guess-column"),
        ..Default::default()
    };
    let numbers = match form.text("guess-source") {
        "costs" => Numbers::Costs(form.pasted("guess-costs")?.as_bytes(), options),
        "file" => {
            let encoding = reply
                .parse("guess-encoding", str::parse)?
                .unwrap_or_default();
            Numbers::Costs(
                form.bytes("guess-file")?,
                import::Options {
                    encoding,
                    ..options
                },
            )
        }
        _ => {
            let low = reply.parse("guess-from", number::whole)?.unwrap_or(1);
            Numbers::Range(low, reply.parse("guess-to", number::whole)??)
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
