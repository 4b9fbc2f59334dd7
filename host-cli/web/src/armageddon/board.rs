//! Match day's board: the names, the score, the times as they were read, the odds and the ruling.
//!
//! It may be on air, so it holds only what is confirmed, and nothing that is meant for the operator.

use maud::{Markup, html};
use oddsmith_core::armageddon::Turn;
use oddsmith_library::armageddon::{Advice, Ruling, Series};
use oddsmith_library::{Message, say};

use super::match_log::{Game, spelled};
use super::runners::made_up;
use crate::form::Form;
use crate::markup::paragraphs;
use crate::reply::Reply;

/// A match as it stands.
pub struct Board<'a> {
    pub names: [Message; 2],
    earlier: &'a [Game],
    game: Game,
    /// With the game at hand, if that is decided.
    score: (u32, u32),
    series: Option<Series>,
    advice: Option<&'a Advice>,
}

impl<'a> Board<'a> {
    pub fn new(
        form: &Form,
        earlier: &'a [Game],
        game: Game,
        score: (u32, u32),
        series: Option<Series>,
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
            series,
            advice,
        }
    }

    pub fn series_winner(&self) -> Option<Message> {
        let winner = self.series?.winner(self.score)?;
        Some(self.names[winner as usize].clone())
    }

    pub fn show(&self, reply: &mut Reply) {
        let (headline, reasons) = self.ruling();
        let in_game = self.chances(self.game_chance());
        let in_series = self
            .chances(self.series_chance())
            .filter(|_| self.series_winner().is_none());
        let [one, two] = &self.names;
        let on_series = in_series.clone().map(|[first, second]| {
            say!(
                "series-chances",
                one = one.clone(),
                first,
                two = two.clone(),
                second
            )
        });
        let board = html! {
            .board {
                p.aside.stage { (self.stage(reply.form)) }
                .sides {
                    (self.side(0, in_game.as_ref()))
                    p.score { (self.score.0) "–" (self.score.1) }
                    (self.side(1, in_game.as_ref()))
                }
                @if let Some(chance) = self.game_chance() {
                    svg.split aria-hidden="true" { rect width=(format!("{:.1}%", 100.0 * chance)) height="100%" {} }
                }
                .ruling { p.verdict { (headline) } (paragraphs(reasons.clone())) }
                @if let Some(sentence) = &on_series { p.series { (sentence) } }
            }
        };
        reply.show("answer", board);
        for (runner, slot) in ["name-one", "name-two"].into_iter().enumerate() {
            let heading = html! {
                bdi { (self.names[runner]) }
                @if let Some(chances) = &in_game { " " span.odds { (chances[runner]) } }
                @if let Some(chances) = &in_series {
                    " " span.aside { (say!("in-the-series", chance = chances[runner].clone())) }
                }
            };
            reply.show(slot, heading);
        }
        reply.show("games", self.games());

        reply.announce(headline);
        for sentence in reasons
            .into_iter()
            .chain(self.on_game(in_game))
            .chain(on_series)
        {
            reply.announce(sentence);
        }
    }

    /// What a screen reader is told in the place of the board's figures.
    fn on_game(&self, chances: Option<[Message; 2]>) -> Vec<Message> {
        if self.game.is_decided() {
            let (one, two) = self.score;
            return vec![say!("score-is", one, two)];
        }
        let (Some(advice), Some([first, second])) = (self.advice, chances) else {
            return Vec::new();
        };
        let [one, two] = self.names.clone();
        let mut sentences = Vec::from_iter(advice.on_running(0, one.clone()));
        sentences.extend(advice.on_running(1, two.clone()));
        sentences.push(say!("game-chances", one, first, two, second));
        sentences
    }

    /// Which game this is. An audience must know, too, if its odds are not about real runners.
    fn stage(&self, form: &Form) -> Message {
        let number = self.earlier.len() + 1;
        let stage = match self.series {
            Some(series) => say!("game-of-series", number, first_to = series.first_to()),
            None => say!("game-number", number),
        };
        if made_up(form).is_some() {
            say!("made-up-game", stage)
        } else {
            stage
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

    /// The chance that a run which is still to come, or under way, meets its declaration.
    fn declaration_chance(&self, runner: usize) -> Option<Message> {
        let (advice, declared) = (self.advice?, self.game.declared?);
        let chance = advice.runners[runner]
            .present_run()
            .chance_within(declared[runner]);
        self.game.is_to_run(runner).then(|| advice.percent(chance))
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
                    dt { (say!("board-meets-it")) }
                    dd { @if let Some(chance) = self.declaration_chance(runner) { (chance) } @else { "–" } }
                    @if let Some((run, heading)) = self.advice.and_then(|advice| advice.running(runner)) {
                        dt { bdi { (run.label()) } }
                        dd { (run.time) }
                        dt { (say!("board-heading-for")) }
                        dd { (format!("{:.0}", heading.median)) }
                    } @else {
                        dt { (say!("board-ran")) }
                        dd { @if turn == Turn::Pending { "–" } @else { (spelled(turn)) } }
                    }
                }
            }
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
                ol.games.numbered {
                    @for Ruling { headline, as_read: [one, two], .. } in &rulings {
                        li { b { (headline) } " " (one) " " (two) }
                    }
                }
            }
        }
    }
}
