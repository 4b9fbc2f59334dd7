//! Match day: from a press of a button to the next state of the match, and of its controls.

use maud::html;
use oddsmith_core::armageddon::{MAX_SERIES_WINS, Runner, Time, Turn, first_to_run};
use oddsmith_library::armageddon::{Advice, Questions, question, turn};
use oddsmith_library::parse::number;
use oddsmith_library::parse::typed::Typed;
use oddsmith_library::{error, say};

use super::board::Board;
use super::match_log::{Game, Log, Step, spelled};
use super::runners::{advise, units};
use crate::markup::{aside, paragraphs};
use crate::reply::Reply;

const LOG: &str = "match-log";
const DECLARED: [&str; 2] = ["match-declared-one", "match-declared-two"];
const RAN: [&str; 2] = ["match-ran-one", "match-ran-two"];

pub fn match_day(reply: &mut Reply) -> Option<()> {
    let (form, action) = (reply.form, reply.form.text("action"));
    let mut log = Log::parse(form.text(LOG));
    let mut rated = None;
    match action {
        "new" => start_game(&mut log, Vec::new(), reply),
        "next" if log.game().is_decided() => {
            let steps = [&log.0[..], &[Step::NextGame]].concat();
            start_game(&mut log, steps, reply);
        }
        "undo" => undo(&mut log, reply),
        _ => {
            let is_confirming = action == "confirm" || action.starts_with("insist");
            if log.game().declared.is_none() {
                rated = declare(&mut log, is_confirming, reply);
            }
            if is_confirming {
                confirm_runs(&mut log, reply);
            }
        }
    }

    let (earlier, game) = log.games();
    let (before, first_to) = series(&earlier, reply);
    let [declare, against] = game.declared.map_or([None; 2], |times| times.map(Some));
    let (ran, score) = (
        game.declared.and(Some(game.turns)),
        first_to.and(Some(before)),
    );
    let questions = Questions {
        declare: declare.map(Typed::from),
        against: Vec::from_iter(against.map(Typed::from)),
        ran: ran.map(|turns| turns.map(Typed::from)),
        first_to: first_to.map(u64::from),
        score,
        ..Questions::default()
    };
    let advice = advise(reply, questions);
    let is_under_way = !log.0.is_empty()
        || (action != "new" && DECLARED.iter().any(|field| !form.text(field).is_empty()));
    let board = Board::new(
        form,
        &earlier,
        game,
        game.added_to(before),
        first_to,
        advice.as_ref(),
    );
    board.show(is_under_way, reply);
    if let Some(advice) = rated
        .as_ref()
        .or(advice.as_ref().filter(|_| game.declared.is_some()))
    {
        let [one, two] = board.names.clone();
        let notes = advice
            .notes
            .iter()
            .map(|(side, note)| reply.linked(note, Some(*side)));
        let worth = html! {
            (aside(say!("who-is-you", one, two)))
            (paragraphs(advice.on_declarations()))
            @for note in notes { p.aside { (note) } }
        };
        reply.show("declarations", worth);
    }
    if let Some(advice) = &advice {
        reply.offer(advice);
    }
    set_controls(&log, board.series_winner().is_some(), reply);
    Some(())
}

fn start_game(log: &mut Log, steps: Vec<Step>, reply: &mut Reply) {
    log.0 = steps;
    for field in DECLARED.into_iter().chain(RAN) {
        reply.set(field, String::new());
    }
}

/// What is taken back stays in its field, to be put right.
fn undo(log: &mut Log, reply: &mut Reply) {
    if let Some(Step::NextGame) = log.0.pop() {
        RAN.into_iter()
            .for_each(|field| reply.set(field, String::new()));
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

/// The score before the game at hand, and the wins that take the series, if there is one.
fn series(earlier: &[Game], reply: &mut Reply) -> ((u32, u32), Option<u32>) {
    let start = reply
        .parse("match-score", number::score)
        .flatten()
        .unwrap_or_default();
    let (mine, rival) = earlier
        .iter()
        .fold(start, |score, game| game.added_to(score));
    let first_to = reply.parse("match-first-to", |text| {
        let first_to = number::up_to::<{ MAX_SERIES_WINS as usize }>(text)? as u32;
        if mine.max(rival) < first_to {
            Ok(first_to)
        } else {
            Err(error!("series-over", mine, rival, first_to))
        }
    });
    ((mine, rival), first_to.flatten())
}

/// What is confirmed is locked, and stands as it was read. After a press, the focus goes to what is due.
fn set_controls(log: &Log, is_over: bool, reply: &mut Reply) {
    let game = log.game();
    reply.set(LOG, log.to_string());
    for runner in 0..2 {
        let has_run = game.turns[runner] != Turn::Pending;
        reply.enable(DECLARED[runner], game.declared.is_none());
        reply.enable(RAN[runner], !has_run && !game.is_decided());
        if let Some(declared) = game.declared {
            reply.set(DECLARED[runner], declared[runner].to_string());
        }
        if has_run || game.is_decided() {
            reply.set(RAN[runner], spelled(game.turns[runner]));
        }
    }
    reply.enable("match-confirm", !game.is_decided());
    reply.enable("match-undo", !log.0.is_empty());
    reply.enable("match-next", game.is_decided() && !is_over);

    let action = reply.form.text("action");
    let faulty = DECLARED
        .into_iter()
        .chain(RAN)
        .find(|field| reply.errors().any(|faulty| faulty == *field));
    let due = match game.declared {
        None => DECLARED[0],
        Some(_) if is_over => "board",
        Some(_) if game.is_decided() => "match-next",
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
