//! The advice in sentences, which every frontend lays out in its own way.

use oddsmith_core::armageddon::Time;

use super::advice::{Advice, Declared, Reply, Sensitivity};
use super::profile::Profile;
use crate::history::spelling::decimals;
use crate::text::{counted, percent};

/// A match is lopsided when one runner wins this often with best play.
const LOPSIDED: f64 = 0.9;
/// A mix is worth the trouble when it guarantees this much more, which shows in a tenth of a percent.
const WORTH_MIXING: f64 = 0.001;

/// A forecast chance as a percentage. Histories cannot show what is rarer than one in a hundred.
pub fn rough_percent(chance: f64) -> String {
    match chance {
        ..0.01 => "under 1%".into(),
        ..=0.99 => percent(chance),
        _ => "over 99%".into(),
    }
}

impl Advice<'_> {
    /// A declaration, with the decimals of the step.
    pub fn show(&self, time: Time) -> String {
        format!("{time:.*}", decimals(self.step) as usize)
    }

    /// Whether the random strategy guarantees visibly more than the safest time.
    pub fn mix_helps(&self) -> bool {
        let (mixed, single) = (self.mixes.win_chance, self.safest.guarantee);
        mixed - single >= WORTH_MIXING && rough_percent(mixed) != rough_percent(single)
    }

    /// What the safest time is worth, and anything unusual about it.
    pub fn on_safest(&self) -> Vec<String> {
        let (safest, best) = (self.safest, self.runners[0].best);
        let worth = format!(
            "Whatever the rival declares, it guarantees a win chance of {}.",
            rough_percent(safest.guarantee)
        );
        let mut met = format!("Your chance to meet it is {}.", rough_percent(safest.chance));
        if safest.declare < best {
            met += &format!(" That needs a new best: yours is {best:.2}.");
        }
        [worth, met].into_iter().chain(self.on_lopsided()).collect()
    }

    /// What the random strategy adds.
    pub fn on_mix(&self) -> String {
        if self.mix_helps() {
            format!(
                "A random declaration does better: it guarantees {}.",
                rough_percent(self.mixes.win_chance)
            )
        } else {
            "A random declaration would add next to nothing.".into()
        }
    }

    /// What the safest time is worth against a somewhat faster, and a somewhat slower, rival.
    pub fn on_sensitivity(&self) -> [String; 2] {
        self.sensitivity.map(|Sensitivity { change, guarantee, declare, .. }| {
            let safest = if declare == self.safest.declare {
                "is still safest".into()
            } else {
                format!("{} is safest", self.show(declare))
            };
            let advised = self.show(self.safest.declare);
            format!(
                "If the rival is {change}, {advised} guarantees {}, and {safest}.",
                rough_percent(guarantee)
            )
        })
    }

    /// The win chance in a straight race.
    pub fn on_race(&self) -> String {
        format!("In a straight race, your win chance would be {}.", rough_percent(self.race_chance))
    }

    /// What the declarations that were asked about are worth.
    pub fn on_declarations(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(Declared { time, guarantee, win_chance }) = self.declared {
            let (time, guarantee) = (self.show(time), rough_percent(guarantee));
            sentences.push(match win_chance.zip(self.reply) {
                Some((wins, Reply { against, .. })) => format!(
                    "Declaring {time} wins {} against {}, and guarantees {guarantee}.",
                    rough_percent(wins),
                    self.show(against)
                ),
                None => format!("Declaring {time} guarantees {guarantee}."),
            });
        }
        if let Some(Reply { against, declare, win_chance, guarantee }) = self.reply {
            let (against, declare) = (self.show(against), self.show(declare));
            sentences.push(format!(
                "If the rival declares {against}, declare {declare}: you win {}.",
                rough_percent(win_chance)
            ));
            sentences.push(format!(
                "If they declare something else, that guarantees {}.",
                rough_percent(guarantee)
            ));
        }
        sentences
    }

    /// The chance of the series, if one was asked about.
    pub fn on_series(&self) -> Option<String> {
        let play = if self.mix_helps() { ", with a fresh random declaration each game" } else { "" };
        self.series_chance
            .map(|chance| format!("Your chance in the series is {}{play}.", rough_percent(chance)))
    }

    fn on_lopsided(&self) -> Option<String> {
        let [me, rival] = self.runners;
        // Failures explain it unless the favourite is also the faster, and the other mostly finishes.
        let by_speed = |favourite: &Profile, other: &Profile| {
            favourite.finish_quantile(0.75) < other.finish_quantile(0.25)
                && other.next_run().finish_chance() >= 0.5
        };
        let mostly_fails = |runner: &Profile| runner.next_run().finish_chance() < 0.5;
        let cause = match self.mixes.win_chance {
            LOPSIDED.. if by_speed(me, rival) => {
                ": you are far faster, so declare a time that you will surely meet"
            }
            LOPSIDED.. if mostly_fails(rival) => ": the rival mostly fails to finish",
            LOPSIDED.. => " in your favour",
            value if value > 1.0 - LOPSIDED => return None,
            _ if by_speed(rival, me) => ": the rival is far faster, and no declaration makes up for that",
            _ if mostly_fails(me) => ": you mostly fail to finish, and no declaration makes up for that",
            _ => " in the rival's favour",
        };
        Some(format!("This match is lopsided{cause}."))
    }
}

impl Profile {
    /// The best, the sum of best and the share finished, as far as they are known.
    pub fn on_record(&self) -> String {
        if self.is_double {
            return "a runner like you".into();
        }
        let sum = self.sum_of_best().map(|sum| format!("sum of best {sum:.2}"));
        let finished = self.runs.as_ref().and_then(|runs| {
            let route = if runs.route_attempts < runs.attempts { " on this route" } else { "" };
            let attempts = counted(runs.route_attempts, "attempt", "attempts") + route;
            Some(format!("{:.0}% of {attempts} finished", 100.0 * runs.share_finished()?))
        });
        [Some(format!("best {:.2}", self.best)), sum, finished]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// What the forecast assumes, such as "by the trend model, which follows recent form".
    pub fn on_forecast(&self) -> String {
        let adjusted =
            if self.adjust.fraction() == 0.0 { String::new() } else { format!(", made {}", self.adjust) };
        format!("by {}{adjusted}", self.basis.description())
    }

    /// The same, after the number of finishes that it stands on.
    pub fn on_basis(&self) -> String {
        match self.finishes().len() {
            0 => self.on_forecast(),
            count => format!("{}, {}", counted(count, "finish", "finishes"), self.on_forecast()),
        }
    }
}
