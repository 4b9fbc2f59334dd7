//! A game in either role. It is replayed from the moves in a hidden field, so nothing is kept here.

use maud::{Markup, html};
use oddsmith_library::guess::{Response, Solved};
use oddsmith_library::parse::number;
use oddsmith_library::{Message, Result, say, unwatched};

use super::request::request;
use crate::markup::aside;
use crate::reply::Reply;

const MOVES: &str = "game-moves";

pub fn game(reply: &mut Reply) -> Option<()> {
    // The form above shows what is wrong with the range.
    let form = reply.form;
    let puzzle = request(&mut Reply::new(form))?.check().answer?;
    let moves = if form.text("action") == "restart" {
        ""
    } else {
        form.text(MOVES)
    };
    let moves = moves.split_whitespace().map(String::from).collect();
    let role = if form.text("game-role") == "answer" {
        play
    } else {
        challenge
    };
    let played = puzzle.solve(&unwatched, |solved| role(solved, moves, reply));
    let moves = reply.accept("game-role", played)?;
    reply.set(MOVES, moves.join(" "));
    Some(())
}

/// The user guesses. It returns the moves, with the new one if that was possible.
fn challenge(solved: Solved, mut moves: Vec<String>, reply: &mut Reply) -> Result<Vec<String>> {
    let (form, field) = (reply.form, "game-guess");
    let mut game = solved.challenge(
        &moves
            .iter()
            .flat_map(|guess| guess.parse())
            .collect::<Vec<_>>(),
    )?;
    if form.text("action") == "guess"
        && let Some(guess) = reply.accept(field, number::whole(form.text(field)))
        && reply.accept(field, game.guess(guess)).is_some()
    {
        moves.push(guess.to_string());
        reply.set(field, String::new());
    }
    let (low, high) = (game.remaining().low(), game.remaining().high());
    let prompt = game
        .verdict()
        .unwrap_or_else(|| say!("find-my-number", low, high));
    let log: Vec<_> = game.moves().iter().map(|made| made.summary()).collect();
    let account = say!("you-have-paid", paid = game.paid(), best = game.best());
    let second = prompt.clone();
    reply.announce(log.last().map_or(prompt.clone(), |first| {
        say!("sentences", first = first.clone(), second)
    }));
    reply.show(
        "answer",
        board(&log, &prompt, &account, game.end().is_some()),
    );
    Ok(moves)
}

/// The page guesses, and the user answers.
fn play(solved: Solved, mut moves: Vec<String>, reply: &mut Reply) -> Result<Vec<String>> {
    let mut game = solved.play(
        &moves
            .iter()
            .flat_map(|word| word.parse())
            .collect::<Vec<_>>(),
    )?;
    let word = reply.form.text("action");
    if let Ok(answer) = word.parse::<Response>()
        && reply.accept("game-reply", game.reply(answer)).is_some()
    {
        moves.push(word.into());
    }
    let (low, high, is_over) = (
        game.remaining().low(),
        game.remaining().high(),
        game.end().is_some(),
    );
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
    let log: Vec<_> = game.guesses().iter().zip(&moves).map(told).collect();
    let account = say!(
        "i-have-paid",
        paid = game.paid(),
        most = solved.challenge(&[])?.best()
    );
    reply.announce(&prompt);
    reply.show("answer", board(&log, &prompt, &account, is_over));
    Ok(moves)
}

fn board(log: &[Message], prompt: &Message, account: &Message, is_over: bool) -> Markup {
    html! {
        @if !log.is_empty() { ol.moves { @for line in log { li { (line) } } } }
        p.prompt.over[is_over] tabindex="-1" { (prompt) }
        @if !is_over { (aside(account)) }
    }
}
