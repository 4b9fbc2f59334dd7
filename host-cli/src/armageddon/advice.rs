//! The advice, and its words for a runner.

use std::io::{self, Write};

use oddsmith_core::armageddon::Time;
use serde::Serialize;

use super::mix::{Mixes, Safest};
use super::runner::Model;
use crate::output::Report;
use oddsmith_library::history::Clock;
use oddsmith_library::history::spelling::{self, SECOND};
use oddsmith_library::text::{counted, percent};

/// A match is lopsided when one runner wins this often with best play.
const LOPSIDED: f64 = 0.9;
/// A mix is worth the trouble when it guarantees this much more.
const WORTH_MIXING: f64 = 0.0005;

#[derive(Serialize)]
pub struct Advice {
    #[serde(flatten)]
    pub mixes: Mixes,
    pub step: f64,
    pub safest: Safest,
    pub race_chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declared: Option<Single>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reply: Option<Reply>,
    pub clock: Clock,
    pub model: Model,
    /// How often I meet the safest declaration.
    #[serde(skip)]
    pub safest_chance: f64,
    /// Those of the step.
    #[serde(skip)]
    pub decimals: u32,
    #[serde(skip)]
    pub finishes: (usize, Option<usize>),
}

#[derive(Serialize)]
pub struct Single {
    #[serde(skip)]
    pub time: Time,
    pub guarantee: f64,
}

#[derive(Serialize)]
pub struct Reply {
    #[serde(skip)]
    pub against: Time,
    pub declare: f64,
    pub win_chance: f64,
}

pub fn time_of(seconds: f64) -> Time {
    Time::from_nanos((seconds * SECOND as f64).round() as u64)
}

impl Advice {
    pub fn show(&self, seconds: f64) -> String {
        spelling::show(time_of(seconds), self.decimals)
    }

    /// A forecast's tails are cut off, so its certainties are not real ones.
    pub fn percent(&self, chance: f64) -> String {
        percent(if self.model == Model::Trend { chance.clamp(1e-6, 1.0 - 1e-6) } else { chance })
    }

    fn write_asked(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut lines = Vec::new();
        lines
            .extend(self.draw.map(|draw| format!("Drawn from the random mix: declare {}.", self.show(draw))));
        if let Some(Single { time, guarantee }) = &self.declared {
            lines.push(format!(
                "Declaring {} guarantees {}.",
                self.show(time.seconds()),
                self.percent(*guarantee)
            ));
        }
        if let Some(Reply { against, declare, win_chance }) = &self.reply {
            let (against, declare) = (self.show(against.seconds()), self.show(*declare));
            lines.push(format!(
                "If the rival declares {against}, declare {declare}: you win {}.",
                self.percent(*win_chance)
            ));
        }
        if lines.is_empty() { Ok(()) } else { writeln!(out, "{}\n", lines.join("\n")) }
    }
}

impl Report for Advice {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (Safest { declare, guarantee }, value) = (&self.safest, self.mixes.win_chance);
        self.write_asked(out)?;
        writeln!(out, "Safest time to declare: {}", self.show(*declare))?;
        let (met, guaranteed) = (self.percent(self.safest_chance), self.percent(*guarantee));
        writeln!(
            out,
            "Whatever the rival declares, it guarantees a win chance of {guaranteed}.\nYour chance to meet it is {met}."
        )?;
        if value >= LOPSIDED {
            writeln!(
                out,
                "This match is lopsided: you are far faster, so declare a time that you will surely meet."
            )?;
        } else if value <= 1.0 - LOPSIDED {
            writeln!(
                out,
                "This match is lopsided: the rival is far faster, and no declaration makes up for that."
            )?;
        }

        if value - guarantee >= WORTH_MIXING {
            writeln!(
                out,
                "\nA random declaration does better: it guarantees {}. --draw picks one.",
                self.percent(value)
            )?;
            self.mixes.write_bands(out, |seconds| self.show(seconds))?;
        } else {
            writeln!(out, "\nA random declaration would add next to nothing.")?;
        }
        writeln!(
            out,
            "\nIn a straight race, your win chance would be {}.\n",
            self.percent(self.race_chance)
        )?;

        let (mine, rival) = self.finishes;
        let rival =
            rival.map_or(", against an equal rival".into(), |count| format!(" and {count} of the rival's"));
        writeln!(
            out,
            "From {} of yours{rival}, on {},",
            counted(mine, "finish", "finishes"),
            self.clock.name()
        )?;
        writeln!(out, "by {}.", self.model.description())?;
        writeln!(
            out,
            "Both declare multiples of {} s, from below the fastest time to above the slowest.",
            self.step
        )?;
        writeln!(out, "Bad runs that were reset in practice leave no time, so match times may be slower.")
    }
}
