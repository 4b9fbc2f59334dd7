//! Match day's controls: which are open, what they hold, and which has the focus.

use maud::html;
use oddsmith_core::armageddon::Turn;
use oddsmith_library::message::plain;
use oddsmith_library::say;

use super::match_log::{Game, Log, Step, spelled};
use super::runners::Profiles;
use crate::reply::Reply;

pub const LOG: &str = "match-log";
pub const SCORE: &str = "match-score";
pub const FIRST_TO: &str = "match-first-to";
pub const DECLARED: [&str; 2] = ["match-declared-one", "match-declared-two"];
pub const SPLIT: [&str; 2] = ["match-split-one", "match-split-two"];
pub const AT_SPLIT: [&str; 2] = ["match-at-one", "match-at-two"];
pub const RAN: [&str; 2] = ["match-ran-one", "match-ran-two"];

/// The fields in which a game is entered.
pub fn entries() -> impl Iterator<Item = &'static str> {
    [DECLARED, AT_SPLIT, RAN].into_iter().flatten()
}

pub fn empty(fields: &[&'static str], reply: &mut Reply) {
    for field in fields {
        reply.set(field, String::new());
    }
}

/// Offers the split after this runner's latest, with no time yet.
pub fn offer_next_split(game: &Game, runner: usize, reply: &mut Reply) {
    let passed = game.passages[runner].map_or(0, |passage| passage.number);
    reply.set(SPLIT[runner], (passed + 1).to_string());
    reply.set(AT_SPLIT[runner], String::new());
}

/// What is confirmed is locked, and stands as it was read.
pub fn set_controls(log: &Log, runners: &Profiles, is_over: bool, reply: &mut Reply) {
    let game = log.game();
    reply.set(LOG, log.to_string());
    for runner in 0..2 {
        reply.enable(DECLARED[runner], game.declared.is_none());
        if let Some(declared) = game.declared {
            reply.set(DECLARED[runner], declared[runner].to_string());
        }
        list_splits(runners, runner, reply);
        for field in [SPLIT, AT_SPLIT, RAN] {
            reply.enable(field[runner], game.is_to_run(runner));
        }
        if !game.is_to_run(runner) {
            reply.set(AT_SPLIT[runner], String::new());
            reply.set(RAN[runner], spelled(game.turns[runner]));
        }
    }
    reply.enable("match-confirm", !game.is_decided());
    reply.enable("match-undo", !log.0.is_empty());
    reply.enable("match-next", game.is_decided() && !is_over);

    let action = reply.form.text("action");
    // Undo keeps the focus for as long as it can be pressed again.
    if !action.is_empty() && (action != "undo" || log.0.is_empty()) {
        let faulty = entries().find(|field| reply.has_error_in(field));
        reply.focus(faulty.unwrap_or(due(log, runners)));
    }
}

pub fn split_names(runners: &Profiles, runner: usize) -> Vec<&str> {
    match &runners[runner] {
        Some(profile) => profile.split_names(),
        None => Vec::new(),
    }
}

/// The last option is the finish, to which the list comes once every split is passed.
fn list_splits(runners: &Profiles, runner: usize, reply: &mut Reply) {
    let names = split_names(runners, runner);
    let count = names.len();
    let options = html! {
        @for (number, name) in (1_usize..).zip(names) {
            option value=(number) { (say!("split-option", name = plain(name), number, count)) }
        }
        @if count > 0 { option value=(count + 1) disabled { (say!("split-finish")) } }
    };
    reply.list(SPLIT[runner], options);
}

/// The control in which the next step is most likely taken.
fn due(log: &Log, runners: &Profiles) -> &'static str {
    let game = log.game();
    if game.declared.is_none() {
        return DECLARED[0];
    }
    // One Enter too many must not take the result off the board.
    if game.is_decided() {
        return "board";
    }
    if let Some(&Step::Passed(runner, passage)) = log.0.last() {
        let has_more = passage.number < split_names(runners, runner).len();
        return if has_more {
            AT_SPLIT[runner]
        } else {
            RAN[runner]
        };
    }
    let [first, second] = game.running_order();
    match game.turns[first] {
        Turn::Pending => RAN[first],
        _ => RAN[second],
    }
}
