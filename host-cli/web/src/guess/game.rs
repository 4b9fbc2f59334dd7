//! A game in either role. It is replayed from the moves in a hidden field, so nothing is kept here.

use maud::{Markup, html};
use oddsmith_library::guess::{self, Solved, unwatched};
use oddsmith_library::{Result, number};

use super::request::given;
use crate::form::Form;
use crate::markup::aside;
use crate::reply::{Blame, Reply};

const MOVES: &str = "game-moves";

pub fn game(form: &Form, reply: &mut Reply) -> Option<()> {
    // The form above shows what is wrong with the range.
    let request = given(form).ok()??.request;
    let moves = if form.text("action") == "restart" { "" } else { form.text(MOVES) };
    let moves = moves.split_whitespace().map(String::from).collect();
    let role = if form.text("game-role") == "answer" { play } else { challenge };
    let played = request.solve(&unwatched, |solved| role(solved, moves, form, reply));
    let moves = reply.accept(played.blame("game-role"))?;
    reply.set(MOVES, moves.join(" "));
    Some(())
}

/// The user guesses. It returns the moves, with the new one if that was possible.
fn challenge(solved: Solved, mut moves: Vec<String>, form: &Form, reply: &mut Reply) -> Result<Vec<String>> {
    let field = "game-guess";
    let mut game = solved.challenge(&moves.iter().flat_map(|guess| guess.parse()).collect::<Vec<_>>())?;
    if form.text("action") == "guess"
        && let Some(guess) = reply.accept(number::whole(form.text(field)).blame(field))
        && reply.accept(game.guess(guess).blame(field)).is_some()
    {
        moves.push(guess.to_string());
        reply.set(field, String::new());
    }
    let (low, high) = (game.remaining().low(), game.remaining().high());
    let prompt = game.verdict().unwrap_or_else(|| format!("Find my number, from {low} to {high}."));
    let log: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    let account = format!("You have paid {}. The best play pays {} in all.", game.paid(), game.best());
    reply.announce(format!("{} {prompt}", log.last().map_or("", String::as_str)));
    reply.show("answer", board(&log, &prompt, &account, game.end().is_some()));
    Ok(moves)
}

/// The page guesses, and the user answers.
fn play(solved: Solved, mut moves: Vec<String>, form: &Form, reply: &mut Reply) -> Result<Vec<String>> {
    let mut game = solved.play(&moves.iter().flat_map(|word| word.parse()).collect::<Vec<_>>())?;
    let word = form.text("action");
    if let Ok(answer) = word.parse::<guess::Reply>()
        && reply.accept(game.reply(answer).blame("game-reply")).is_some()
    {
        moves.push(word.into());
    }
    let (low, high, is_over) = (game.remaining().low(), game.remaining().high(), game.end().is_some());
    let prompt = if is_over {
        format!("It must be {}. I paid {}.", game.guess(), game.paid())
    } else {
        let lead = if moves.is_empty() { "Think of a number" } else { "So it is" };
        format!("{lead} from {low} to {high}. Is it {}?", game.guess())
    };
    let log: Vec<_> = game
        .guesses()
        .iter()
        .zip(&moves)
        .map(|(guess, word)| format!("It is {word} than {guess}."))
        .collect();
    let account =
        format!("I have paid {}, and will pay {} at most.", game.paid(), solved.challenge(&[])?.best());
    reply.announce(&prompt);
    reply.show("answer", board(&log, &prompt, &account, is_over));
    Ok(moves)
}

fn board(log: &[String], prompt: &str, account: &str, is_over: bool) -> Markup {
    html! {
        @if !log.is_empty() { ol.moves { @for line in log { li { (line) } } } }
        p.prompt.over[is_over] { (prompt) }
        @if !is_over { (aside(account)) }
    }
}
