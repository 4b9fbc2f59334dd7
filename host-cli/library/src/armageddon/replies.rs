//! What a declaration is worth against those that the rival is known to make, and the best reply to them.

use oddsmith_core::armageddon::{Declaration, Game, Time};
use serde::Serialize;

use super::mix::Share;
use super::plays::{PRICE_OF_ROUNDING, Playbook};
use super::seconds;
use crate::history::Clock;
use crate::import::{File, Options, Unit};
use crate::parse::typed::Typed;
use crate::{Input, Result, error};

/// Several declarations in one text, which is read as a list of times is.
pub fn declarations(text: &str, unit: Option<Unit>) -> Result<Vec<Typed>> {
    let options = Options {
        unit,
        ..Options::default()
    };
    let history = File::pasted(text).history(&options);
    let history = history.map_err(|error| error.about_typed_text(Input::Against))?;
    let mut declarations = Vec::new();
    for run in history.runs(Clock::Real) {
        let value = run
            .time()
            .ok_or(error!(Input::Against, "declaration-is-no-time"))?;
        let spelling = history.spelling;
        declarations.push(Typed { value, spelling });
    }
    Ok(declarations)
}

/// A declaration that I am thinking of.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Declared {
    /// The declaration.
    #[serde(skip)]
    pub time: Time,
    /// What it wins, whatever the rival declares.
    pub guarantee: f64,
    /// What it wins against the rival's declarations, if any were given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_chance: Option<f64>,
}

/// The best reply to a rival who makes one of some known declarations, each as likely.
#[derive(Clone, Debug, Serialize)]
pub struct BestReply {
    /// The rival's declarations, fastest first.
    #[serde(skip)]
    pub against: Vec<Time>,
    /// What to declare.
    #[serde(with = "seconds")]
    pub declare: Time,
    /// What that wins.
    pub win_chance: f64,
    /// What it still wins if the rival declares something else.
    pub guarantee: f64,
    /// How often I meet it.
    pub chance: f64,
    /// What the safest time wins against the same declarations.
    pub safest_win_chance: f64,
    /// The same for my mix.
    pub mix_win_chance: f64,
    /// Whether it is a time to run second with.
    #[serde(skip)]
    pub runs_second: bool,
}

/// The rival's known declarations in one game.
pub(super) struct Habits<'a> {
    game: &'a Game<'a>,
    /// Fastest first. There may be none.
    declarations: Vec<Declaration>,
}

impl<'a> Habits<'a> {
    /// The `times` are multiples of the game's step.
    pub fn new(game: &'a Game<'a>, mut times: Vec<Time>) -> Self {
        times.sort_unstable();
        let declarations = times
            .into_iter()
            .map(|time| game.declaration_at(time))
            .collect();
        Self { game, declarations }
    }

    pub fn rate(&self, time: Time) -> Declared {
        Declared {
            time,
            guarantee: self.game.guarantee(&self.game.declaration_at(time)),
            win_chance: (!self.declarations.is_empty()).then(|| self.win_chance(time)),
        }
    }

    /// Chances within `tie` of each other count as equal.
    pub fn best_reply(
        &self,
        playbook: &Playbook,
        tie: f64,
        safest: Time,
        mix: &[Share<Time>],
    ) -> Result<Option<BestReply>> {
        let Some(slowest) = self.declarations.last() else {
            return Ok(None);
        };
        let is_second = |time: Time| time > slowest.time() && playbook.runs_second(time);
        let exact = self
            .game
            .best_reply_to_any(&self.declarations, playbook.step, tie)?;
        let mut reply = exact.declaration;
        if is_second(reply.time()) {
            reply = playbook.rounded(reply, PRICE_OF_ROUNDING, |mine| {
                self.win_chance(mine.time())
            });
        }
        let of_the_mix = mix
            .iter()
            .map(|share| share.probability * self.win_chance(share.declare));
        Ok(Some(BestReply {
            against: self.declarations.iter().map(Declaration::time).collect(),
            declare: reply.time(),
            win_chance: self.win_chance(reply.time()),
            guarantee: self.game.guarantee(&reply),
            chance: reply.chance(),
            safest_win_chance: self.win_chance(safest),
            mix_win_chance: of_the_mix.sum::<f64>().min(1.0),
            runs_second: is_second(reply.time()),
        }))
    }

    fn win_chance(&self, time: Time) -> f64 {
        let mine = self.game.declaration_at(time);
        self.game.win_chance_against_any(&mine, &self.declarations)
    }
}
