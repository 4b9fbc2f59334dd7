//! Match day: from a press of a button to the next state of the match, and of its controls.

use maud::{Markup, html};
use oddsmith_core::armageddon::{Runner, Time, Turn, first_to_run};
use oddsmith_library::armageddon::{Advice, Questions, Series, question, turn};
use oddsmith_library::parse::number;
use oddsmith_library::parse::typed::Typed;
use oddsmith_library::{Input, Message, Side, error, say};

use super::board::Board;
use super::match_log::{Game, Log, Step, spelled};
use super::runners::{advise, on_basis, units};
use crate::controls::control;
use crate::form::Form;
use crate::markup::{aside, paragraphs};
use crate::reply::Reply;

const LOG: &str = "match-log";
const SCORE: &str = "match-score";
const FIRST_TO: &str = "match-first-to";
const DECLARED: [&str; 2] = ["match-declared-one", "match-declared-two"];
const RAN: [&str; 2] = ["match-ran-one", "match-ran-two"];

pub fn match_day(reply: &mut Reply) -> Option<()> {
    let (form, action) = (reply.form, reply.form.text("action"));
    let mut log = Log::parse(form.text(LOG));
    let is_confirming = action == "confirm" || action.starts_with("insist");
    let mut rated = None;
    let mut undone = None;
    match action {
        "new" => {
            log.0.clear();
            empty(&[SCORE], reply);
            empty(&DECLARED, reply);
        }
        "next" if log.game().is_decided() => {
            log.0.push(Step::NextGame);
            empty(&DECLARED, reply);
        }
        // A run that stayed in its field would count again at the next press.
        "undo" => {
            undone = log.0.pop();
            empty(&RAN, reply);
        }
        _ if log.game().declared.is_none() => rated = declare(&mut log, is_confirming, reply),
        _ if is_confirming => confirm_runs(&mut log, reply),
        _ => {}
    }

    let (earlier, game) = log.games();
    let before = score_before(&earlier, reply);
    let series = series(before, reply);
    let [declare, against] = game.declared.map_or([None; 2], |times| times.map(Some));
    let questions = Questions {
        declare: declare.map(Typed::from),
        against: Vec::from_iter(against.map(Typed::from)),
        ran: game.declared.and(Some(game.turns.map(Typed::from))),
        first_to: series.map(|series| series.first_to().into()),
        score: series.and(Some(before)),
        ..Questions::default()
    };
    let advice = advise(reply, questions);
    let score = game.added_to(before);
    let board = Board::new(form, &earlier, game, score, series, advice.as_ref());
    let taken_back = undone.and_then(|step| on_taking_back(step, &board.names));
    if let Some(sentence) = &taken_back {
        reply.announce(sentence);
    }
    board.show(reply);
    let remarks = html! {
        @if let Some(sentence) = taken_back { p { (sentence) } }
        (basis(advice.as_ref(), &board.names, reply))
    };
    reply.show("remarks", remarks);
    let confirmed = advice.as_ref().filter(|_| game.declared.is_some());
    if let Some(advice) = rated.as_ref().or(confirmed) {
        reply.show("declarations", worth(advice, &board.names, reply));
    }
    if let Some(advice) = &advice {
        reply.offer(advice);
    }
    set_controls(&log, board.series_winner().is_some(), reply);
    Some(())
}

fn empty(fields: &[&'static str], reply: &mut Reply) {
    for field in fields {
        reply.set(field, String::new());
    }
}

/// Whether a press is about this field. Enter is about the one that it is pressed in, and a button about all.
fn is_meant(field: &str, form: &Form) -> bool {
    [field, ""].contains(&form.text("entered-in"))
}

/// Declarations that are taken back stay in their fields, so they need no sentence.
fn on_taking_back(step: Step, names: &[Message; 2]) -> Option<Message> {
    match step {
        Step::Ran(runner, turn) => Some(say!(
            "run-taken-back",
            name = names[runner].clone(),
            run = spelled(turn)
        )),
        Step::Declared(_) | Step::NextGame => None,
    }
}

/// For the operator: what the odds rest on, or why there are none.
fn basis(advice: Option<&Advice>, names: &[Message; 2], reply: &Reply) -> Markup {
    let [one, two] = names.clone();
    let link = |field: &str, text: Message| {
        html! { p.aside { button.link type="button" data-goto=(field) { (text) } } }
    };
    let Some(advice) = advice else {
        let runners = control(Input::History, Some(Side::Me), reply.form).id;
        return match reply.errors().next() {
            Some(field) => link(field, say!("odds-need-a-cure")),
            None => link(&runners, say!("odds-need-runners")),
        };
    };
    // An error in an entry is in sight already.
    let elsewhere = reply
        .errors()
        .find(|field| !entries().any(|entry| entry == *field));
    html! {
        @if let Some(field) = elsewhere { (link(field, say!("match-needs-a-cure"))) }
        @if advice.runners[1].is_stand_in { (aside(say!("taken-as-like", two, one))) }
        (on_basis(reply))
    }
}

fn entries() -> impl Iterator<Item = &'static str> {
    DECLARED.into_iter().chain(RAN)
}

/// What the declarations are worth.
fn worth(advice: &Advice, names: &[Message; 2], reply: &Reply) -> Markup {
    let [one, two] = names.clone();
    html! {
        (aside(say!("who-is-you", one, two)))
        (paragraphs(advice.on_declarations()))
        @for (side, note) in &advice.notes { p.aside { (reply.linked(note, Some(*side))) } }
    }
}

/// Rates the declarations that are typed, and enters them if they are confirmed and sound.
fn declare(log: &mut Log, is_confirming: bool, reply: &mut Reply) -> Option<Advice> {
    let units = units(reply.form);
    let [declare, against] = [0, 1].map(|runner| {
        let field = DECLARED[runner];
        let time = reply.parse(field, |text| Typed::time(text, units[runner]))?;
        let missing = || reply.accept(field, Err(error!("declaration-missing")));
        if is_confirming {
            time.or_else(missing)
        } else {
            time
        }
    });
    declare.or(against)?;
    let advice = advise(
        reply,
        Questions {
            declare,
            against: Vec::from_iter(against),
            ..Questions::default()
        },
    );
    if is_confirming
        && !DECLARED
            .iter()
            .any(|field| reply.errors().any(|faulty| faulty == *field))
    {
        log.0.push(Step::Declared([declare?.value, against?.value]));
    }
    advice
}

/// Enters each run that is typed. One that is absurd is questioned, and counts once it is insisted on.
fn confirm_runs(log: &mut Log, reply: &mut Reply) {
    let Game {
        declared: Some(declared),
        turns,
    } = log.game()
    else {
        return;
    };
    for runner in running_order(declared) {
        if !is_meant(RAN[runner], reply.form) || log.game().is_decided() {
            continue;
        }
        let Some(Some(turn)) = reply.parse(RAN[runner], turn) else {
            continue;
        };
        if turn == Turn::Pending || turns[runner] != Turn::Pending {
            continue;
        }
        let insisting = format!("insist {runner} {}", spelled(turn));
        if let Turn::Finished(run) = turn
            && let Some(doubt) = question(run, declared)
            && reply.form.text("action") != insisting
        {
            reply.announce(say!("run-not-counted", doubt = doubt.sentence()));
            let question = html! {
                p.note.warning { (reply.linked(&say!("run-not-counted", doubt = doubt.sentence()), None)) }
                p { button type="submit" name="action" value=(insisting) { (say!("count-the-run", run)) } }
            };
            reply.show("question", question);
            reply.focus(RAN[runner]);
            return;
        }
        log.0.push(Step::Ran(runner, turn));
    }
}

fn running_order(declared: [Time; 2]) -> [usize; 2] {
    if first_to_run(declared) == Some(Runner::Two) {
        [1, 0]
    } else {
        [0, 1]
    }
}

/// The score before the game at hand.
fn score_before(earlier: &[Game], reply: &mut Reply) -> (u32, u32) {
    if reply.form.text("action") == "new" {
        return (0, 0);
    }
    let start = reply.parse(SCORE, number::score).flatten();
    earlier
        .iter()
        .fold(start.unwrap_or_default(), |score, game| {
            game.added_to(score)
        })
}

/// The series, if there is one, and it was still open at this score.
fn series(score: (u32, u32), reply: &mut Reply) -> Option<Series> {
    let series = reply.parse(FIRST_TO, Series::parse)??;
    reply.accept(FIRST_TO, series.wins_needed(score))?;
    Some(series)
}

/// What is confirmed is locked, and stands as it was read. After a press, the focus goes to what is due.
fn set_controls(log: &Log, is_over: bool, reply: &mut Reply) {
    let game = log.game();
    reply.set(LOG, log.to_string());
    for runner in 0..2 {
        let is_to_run = game.is_to_run(runner);
        reply.enable(DECLARED[runner], game.declared.is_none());
        reply.enable(RAN[runner], is_to_run);
        if let Some(declared) = game.declared {
            reply.set(DECLARED[runner], declared[runner].to_string());
        }
        if !is_to_run {
            reply.set(RAN[runner], spelled(game.turns[runner]));
        }
    }
    reply.enable("match-confirm", !game.is_decided());
    reply.enable("match-undo", !log.0.is_empty());
    reply.enable("match-next", game.is_decided() && !is_over);

    let action = reply.form.text("action");
    let faulty = entries().find(|field| reply.errors().any(|faulty| faulty == *field));
    let due = match game.declared {
        None => DECLARED[0],
        // One Enter too many must not take the result off the board.
        Some(_) if game.is_decided() => "board",
        Some(declared) => {
            let [first, second] = running_order(declared);
            RAN[if game.turns[first] == Turn::Pending {
                first
            } else {
                second
            }]
        }
    };
    // Undo keeps the focus for as long as it can be pressed again.
    if !action.is_empty() && (action != "undo" || log.0.is_empty()) {
        reply.focus(faulty.unwrap_or(due));
    }
}
