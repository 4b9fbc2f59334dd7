//! Match day's board: the names, the score, the times as they were read, the odds and the ruling.

use maud::{Markup, html};
use oddsmith_core::armageddon::Turn;
use oddsmith_library::armageddon::{Advice, Ruling};
use oddsmith_library::{Input, Message, Side, say};

use super::match_log::{Game, spelled};
use super::runners::on_basis;
use crate::controls::control;
use crate::form::Form;
use crate::markup::{aside, paragraphs};
use crate::reply::Reply;

/// A match as it stands.
pub struct Board<'a> {
    pub names: [Message; 2],
    earlier: &'a [Game],
    game: Game,
    /// With the game at hand, if that is decided.
    score: (u32, u32),
    first_to: Option<u32>,
    advice: Option<&'a Advice>,
}

impl<'a> Board<'a> {
    pub fn new(
        form: &Form,
        earlier: &'a [Game],
        game: Game,
        score: (u32, u32),
        first_to: Option<u32>,
        advice: Option<&'a Advice>,
    ) -> Self {
        let name = |(number, field): (u8, &str)| {
            form.owned(field)
                .map_or(say!("runner-number", number), |name| {
                    say!("runner-named", name)
                })
        };
        Self {
            names: [(1, "one-name"), (2, "two-name")].map(name),
            earlier,
            game,
            score,
            first_to,
            advice,
        }
    }

    pub fn series_winner(&self) -> Option<Message> {
        let scores = <[u32; 2]>::from(self.score);
        let winner = scores
            .iter()
            .position(|&wins| Some(wins) == self.first_to)?;
        Some(self.names[winner].clone())
    }

    /// The script asks before a match that is under way is left.
    pub fn show(&self, is_under_way: bool, reply: &mut Reply) {
        let (headline, reasons) = self.ruling();
        let [one, two] = self.names.clone();
        let chances = self.chances(self.game_chance());
        let game = chances.clone().filter(|_| !self.game.is_decided());
        let game = game.map(|[first, second]| {
            say!(
                "game-chances",
                one = one.clone(),
                first,
                two = two.clone(),
                second
            )
        });
        let series = self
            .chances(self.series_chance())
            .filter(|_| self.series_winner().is_none());
        let series = series.map(|[first, second]| {
            say!(
                "series-chances",
                one = one.clone(),
                first,
                two = two.clone(),
                second
            )
        });
        let number = self.earlier.len() + 1;
        let stage = match self.first_to {
            Some(first_to) => say!("game-of-series", number, first_to),
            None => say!("game-number", number),
        };
        let board = html! {
            .board.under-way[is_under_way && self.series_winner().is_none()] {
                (aside(stage))
                .sides {
                    (self.side(0, chances.as_ref()))
                    p.score { (self.score.0) "–" (self.score.1) }
                    (self.side(1, chances.as_ref()))
                }
                @if let Some(chance) = self.game_chance() {
                    svg.split aria-hidden="true" { rect width=(format!("{:.1}%", 100.0 * chance)) height="100%" {} }
                }
                .ruling { p.verdict { (headline) } (paragraphs(reasons.clone())) }
                @if let Some(series) = &series { p.series { (series) } }
                (self.basis(reply))
            }
        };
        reply.show("answer", board);
        reply.show("name-one", html! { (one) });
        reply.show("name-two", html! { (two) });
        reply.show("games", self.games());
        let score = say!("score-is", one = self.score.0, two = self.score.1);
        let score = Some(score).filter(|_| self.game.is_decided());
        for sentence in [headline]
            .into_iter()
            .chain(reasons)
            .chain(score)
            .chain(game)
            .chain(series)
        {
            reply.announce(sentence);
        }
    }

    /// The first runner's.
    fn game_chance(&self) -> Option<f64> {
        self.advice.map(|advice| {
            advice
                .live
                .map_or(advice.mixes.win_chance, |live| live.win_chance)
        })
    }

    fn series_chance(&self) -> Option<f64> {
        self.advice.and_then(|advice| {
            advice
                .live
                .map_or(advice.series_chance, |live| live.series_chance)
        })
    }

    /// Both runners' chances, from the first one's.
    fn chances(&self, first: Option<f64>) -> Option<[Message; 2]> {
        let (advice, first) = self.advice.zip(first)?;
        Some([first, 1.0 - first].map(|chance| advice.live_percent(chance)))
    }

    fn ruling_on(&self, game: &Game) -> Option<Ruling> {
        Some(Ruling::new(
            game.declared?,
            game.turns,
            self.names.clone().map(Some),
        ))
    }

    /// Where the match stands, and why.
    fn ruling(&self) -> (Message, Vec<Message>) {
        let Some(Ruling {
            headline,
            reason,
            decided,
            winner,
            ..
        }) = self.ruling_on(&self.game)
        else {
            let basis = self.advice.map(|_| say!("odds-before-declarations"));
            return (say!("awaiting-declarations"), basis.into_iter().collect());
        };
        match self.series_winner() {
            Some(winner) => (say!("wins-the-series", winner), vec![reason]),
            None if decided && winner.is_none() => (headline, vec![reason, say!("played-again")]),
            None => (headline, vec![reason]),
        }
    }

    fn side(&self, runner: usize, chances: Option<&[Message; 2]>) -> Markup {
        let turn = self.game.turns[runner];
        html! {
            .side.me[runner == 0].rival[runner == 1] {
                p.name { bdi { (self.names[runner]) } }
                p.chance { @if let Some(chances) = chances { (chances[runner]) } }
                dl {
                    dt { (say!("board-declared")) }
                    dd { @if let Some(declared) = self.game.declared { (declared[runner]) } @else { "–" } }
                    dt { (say!("board-ran")) }
                    dd { @if turn == Turn::Pending { "–" } @else { (spelled(turn)) } }
                }
            }
        }
    }

    /// What the odds rest on, or why there are none.
    fn basis(&self, reply: &Reply) -> Markup {
        let [one, two] = self.names.clone();
        let link = |field: &str, text: Message| {
            html! { p.aside { button.link type="button" data-goto=(field) { (text) } } }
        };
        match (self.advice, reply.errors().next()) {
            (Some(advice), _) => html! {
                @if advice.runners[1].is_stand_in { (aside(say!("taken-as-like", two, one))) }
                (on_basis(reply))
            },
            (None, Some(field)) => link(field, say!("odds-need-a-cure")),
            (None, None) => link(
                &control(Input::History, Some(Side::Me), reply.form).id,
                say!("odds-need-runners"),
            ),
        }
    }

    fn games(&self) -> Markup {
        let rulings = self
            .earlier
            .iter()
            .chain([&self.game])
            .filter_map(|game| self.ruling_on(game));
        let rulings: Vec<_> = rulings.filter(|ruling| ruling.decided).collect();
        html! {
            @if !rulings.is_empty() {
                ol.games {
                    @for Ruling { headline, as_read: [one, two], .. } in &rulings {
                        li { b { (headline) } " " (one) " " (two) }
                    }
                }
            }
        }
    }
}
