//! The page's answers: a form's fields in, and the HTML of its answer out.
//!
//! The page's script only carries these to and fro. All that it shows is worded and escaped here,
//! so no number passes through JavaScript, and no user's text becomes markup.

mod armageddon;
mod controls;
mod exports;
mod form;
mod frog;
mod guess;
mod markup;
mod memory;
mod probe;
mod progress;
mod reading;
mod reply;
mod sheet;

use form::Form;
use reply::Reply;

/// The field `form` names the form that asks.
fn answer(form: &Form) -> Reply<'_> {
    let mut reply = Reply::new(form);
    let answer = match form.text("form") {
        "advice" => armageddon::advice,
        "draw" => armageddon::draw,
        "habits" => armageddon::habits,
        "match" => armageddon::match_day,
        "field" => armageddon::field,
        "odds" => armageddon::odds,
        "table" => armageddon::table,
        "guess" => guess::answer,
        "game" => guess::game,
        "frog" => frog::answer,
        "probe" => probe::probe,
        _ => return reply,
    };
    // With no answer, the reply holds the problem that stopped it, or else a field is still empty.
    answer(&mut reply);
    reply
}
