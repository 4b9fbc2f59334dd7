//! A game in either role. It is replayed from the moves in a hidden field, so nothing is kept here.

use maud::html;
use oddsmith_library::guess::{Response, Solved};
use oddsmith_library::parse::number;
use oddsmith_library::{Diagnostic, Message, Result, say};

use super::request::request;
use crate::form::Form;
use crate::markup::aside;
use crate::memory::remembered;
use crate::progress::watcher;
use crate::reply::Reply;

const MOVES: &str = "game-moves";
const GUESS: &str = "game-guess";

/// A game after the latest press.
#[derive(Clone)]
struct Position {
    moves: Vec<String>,
    /// Why the new move was not made.
    refusal: Option<Diagnostic>,
    /// A sentence for each wrong guess.
    log: Vec<Message>,
    prompt: Message,
    account: Message,
    is_over: bool,
}

pub fn game(reply: &mut Reply) -> Option<()> {
    // The form above shows what is wrong with the range.
    let form = reply.form;
    let puzzle = request(&mut Reply::new(form))?.check().answer?;
    let mut moves: Vec<_> = form
        .text(MOVES)
        .split_whitespace()
        .map(String::from)
        .collect();
    match form.text("action") {
        "restart" => moves.clear(),
        "undo" => _ = moves.pop(),
        _ => {}
    }
    let is_guessing = form.text("game-role") != "answer";
    let role = if is_guessing { challenge } else { play };
    let played = remembered(|| puzzle.solve(&watcher, |solved| role(solved, moves, form)));
    let position = reply.accept("game-role", played)?;

    if let Some(refusal) = &position.refusal {
        reply.tell(refusal, if is_guessing { GUESS } else { "game-reply" });
    } else if !form.text("action").is_empty() {
        reply.set(GUESS, String::new());
    }
    reply.set(MOVES, position.moves.join(" "));
    reply.enable("game-undo", !position.moves.is_empty());
    if let Some(latest) = position.log.last().filter(|_| is_guessing) {
        reply.announce(latest);
    }
    reply.announce(&position.prompt);
    let board = html! {
        @if !position.log.is_empty() { ol.moves.numbered { @for line in &position.log { li { (line) } } } }
        p.prompt.over[position.is_over] tabindex="-1" { (position.prompt) }
        @if !position.is_over { (aside(&position.account)) }
    };
    reply.show("answer", board);
    Some(())
}

/// The user guesses.
fn challenge(solved: Solved, mut moves: Vec<String>, form: &Form) -> Result<Position> {
    let guesses: Vec<_> = moves.iter().flat_map(|guess| guess.parse()).collect();
    let mut game = solved.challenge(&guesses)?;
    let mut refusal = None;
    if form.text("action") == "guess" {
        let guess = number::meant_for(game.remaining(), form.text(GUESS));
        match guess.and_then(|guess| game.guess(guess).map(|_| guess)) {
            Ok(guess) => moves.push(guess.to_string()),
            Err(error) => refusal = Some(error),
        }
    }
    let (low, high) = (game.remaining().low(), game.remaining().high());
    Ok(Position {
        moves,
        refusal,
        log: game.moves().iter().map(|made| made.summary()).collect(),
        prompt: game
            .verdict()
            .unwrap_or_else(|| say!("find-my-number", low, high)),
        account: say!("you-have-paid", paid = game.paid(), best = game.best()),
        is_over: game.end().is_some(),
    })
}

/// The page guesses, and the user answers.
fn play(solved: Solved, mut moves: Vec<String>, form: &Form) -> Result<Position> {
    let replies: Vec<_> = moves.iter().flat_map(|word| word.parse()).collect();
    let mut game = solved.play(&replies)?;
    let word = form.text("action");
    let mut refusal = None;
    if let Ok(answer) = word.parse::<Response>() {
        match game.reply(answer) {
            Ok(()) => moves.push(word.into()),
            Err(error) => refusal = Some(error),
        }
    }
    let (low, high) = (game.remaining().low(), game.remaining().high());
    let is_over = game.end().is_some();
    let guess = game.guess();
    let prompt = match moves[..] {
        _ if is_over => say!("it-must-be", guess, paid = game.paid()),
        [] => say!("think-of-a-number", low, high, guess),
        _ => say!("so-it-is", low, high, guess),
    };
    let told = |(&guess, word): (&u64, &String)| {
        if word == "higher" {
            say!("it-is-higher", guess)
        } else {
            say!("it-is-lower", guess)
        }
    };
    let most = solved.challenge(&[])?.best();
    Ok(Position {
        log: game.guesses().iter().zip(&moves).map(told).collect(),
        moves,
        refusal,
        prompt,
        account: say!("i-have-paid", paid = game.paid(), most),
        is_over,
    })
}
