//! Match day: from a press of a button to the next state of the match, and of its controls.

use maud::{Markup, html};
use oddsmith_library::armageddon::{Advice, Questions, Series};
use oddsmith_library::parse::number;
use oddsmith_library::parse::typed::Typed;
use oddsmith_library::{Input, Message, Side, say};

use super::board::Board;
use super::match_entries::{confirm, declare};
use super::match_fields::{
    DECLARED, FIRST_TO, LOG, RAN, SCORE, empty, entries, offer_next_split, set_controls,
};
use super::match_log::{Game, Log, Step, spelled};
use super::runners::{advise_in_mid_run, on_basis};
use crate::controls::control;
use crate::markup::{aside, paragraphs};
use crate::reply::Reply;

pub fn match_day(reply: &mut Reply) -> Option<()> {
    let action = reply.form.text("action");
    let mut log = Log::parse(reply.form.text(LOG));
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
        _ if is_confirming => confirm(&mut log, reply),
        _ => {}
    }

    let (earlier, game) = log.games();
    if undone.is_some() || game.declared.is_none() {
        offer_next_split(&game, 0, reply);
        offer_next_split(&game, 1, reply);
    }
    let before = score_before(&earlier, reply);
    let series = series(before, reply);
    let splits = [game.split(0), game.split(1)];
    let (runners, advice) = advise_in_mid_run(reply, questions(&game, series, before), splits);
    let score = game.added_to(before);
    let board = Board::new(reply.form, &earlier, game, score, series, advice.as_ref());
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
    set_controls(&log, &runners, board.series_winner().is_some(), reply);
    Some(())
}

/// `score` is that before this game.
fn questions(game: &Game, series: Option<Series>, score: (u32, u32)) -> Questions {
    let mut questions = Questions::default();
    if let Some([one, two]) = game.declared {
        questions.declare = Some(one.into());
        questions.against = vec![two.into()];
        questions.ran = Some(game.turns.map(Typed::from));
    }
    if let Some(series) = series {
        questions.first_to = Some(series.first_to().into());
        questions.score = Some(score);
    }
    questions
}

/// Declarations that are taken back stay in their fields, so they need no sentence.
fn on_taking_back(step: Step, names: &[Message; 2]) -> Option<Message> {
    match step {
        Step::Ran(runner, turn) => Some(say!(
            "run-taken-back",
            name = names[runner].clone(),
            run = spelled(turn)
        )),
        Step::Passed(runner, passage) => Some(say!(
            "split-taken-back",
            name = names[runner].clone(),
            time = passage.time
        )),
        Step::Declared(_) | Step::NextGame => None,
    }
}

/// For the operator: what the odds rest on, or why there are none.
fn basis(advice: Option<&Advice>, names: &[Message; 2], reply: &Reply) -> Markup {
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
    let [one, two] = names.clone();
    html! {
        @if let Some(field) = elsewhere { (link(field, say!("match-needs-a-cure"))) }
        @if advice.runners[1].is_stand_in { (aside(say!("taken-as-like", two, one))) }
        @for (runner, name) in advice.runners.iter().zip(names) {
            @if advice.live.is_some() && !runner.is_stand_in && runner.split_names().is_empty() {
                (aside(say!("has-no-segments", name = name.clone())))
            }
        }
        (on_basis(reply))
    }
}

fn link(field: &str, text: Message) -> Markup {
    html! { p.aside { button.link type="button" data-goto=(field) { (text) } } }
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
