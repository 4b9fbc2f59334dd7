//! The advice and the runners, in sentences.

use oddsmith_core::armageddon::Time;

use crate::armageddon::{
    Adjust, Advice, Aim, Basis, BestReply, Ledger, Model, Origin, Play, Profile, Runs, UnderWay,
};
use crate::message::{hundredths, list, percent, plain, quoted};
use crate::parse::time::decimals;
use crate::{Message, say};

/// A match is lopsided when one runner wins this often with best play.
const LOPSIDED: f64 = 0.9;
/// A mix is worth the trouble when it guarantees this much more, which shows in a tenth of a percent.
const WORTH_MIXING: f64 = 0.001;
/// A guarantee that is nearer to the headline only repeats it.
const WORTH_TELLING: f64 = 0.01;
/// I can hardly miss a time that I meet this often.
const HARDLY_MISSED: f64 = 0.9;

/// A forecast chance as a percentage. Histories cannot show what is rarer than one in a hundred.
pub fn rough_percent(chance: f64) -> Message {
    match chance {
        ..0.01 => say!("percent-under", value = "1"),
        ..=0.99 => percent(chance),
        _ => say!("percent-over", value = "99"),
    }
}

/// The same in whole percents.
fn whole_percent(chance: f64) -> Message {
    if (0.01..=0.99).contains(&chance) {
        say!("percent", value = format!("{:.0}", 100.0 * chance))
    } else {
        rough_percent(chance)
    }
}

impl Aim {
    /// The name of a play.
    pub fn name(self) -> Message {
        match self {
            Self::GoFirst => say!("aim-go-first"),
            Self::Hedge => say!("aim-hedge"),
            Self::SureTime => say!("aim-sure-time"),
            Self::RunSecond => say!("aim-run-second"),
        }
    }

    /// Why one would make it, if it is met with this `chance`.
    fn reason(self, chance: f64) -> Message {
        match self {
            Self::GoFirst => say!("why-go-first"),
            Self::Hedge => say!("why-hedge"),
            Self::SureTime if chance >= HARDLY_MISSED => say!("why-sure-time"),
            Self::SureTime => say!("why-sure-if-finished"),
            Self::RunSecond if chance >= HARDLY_MISSED => say!("why-run-second"),
            Self::RunSecond => say!("why-run-second-unsure"),
        }
    }
}

/// Why a time that is met with this `chance` is so slow.
fn slow_on_purpose(chance: f64) -> Message {
    if chance >= HARDLY_MISSED {
        say!("slow-on-purpose")
    } else {
        say!("slow-on-purpose-unsure")
    }
}

impl Play {
    /// How often it is made.
    pub fn on_share(&self) -> Message {
        whole_percent(self.share)
    }

    /// How often it is met.
    pub fn on_chance(&self) -> Message {
        say!("play-met", chance = whole_percent(self.chance))
    }

    /// Why one would make it.
    pub fn reason(&self) -> Message {
        self.aim.reason(self.chance)
    }
}

impl Advice {
    /// A chance in this match, in whole percents if either forecast is rough.
    pub fn percent(&self, chance: f64) -> Message {
        let is_rough = self
            .runners
            .iter()
            .any(|runner| !runner.is_stand_in && runner.is_rough());
        if is_rough {
            whole_percent(chance)
        } else {
            rough_percent(chance)
        }
    }

    /// The times of a play.
    pub fn on_times(&self, play: &Play) -> String {
        let (low, high) = (self.show(play.from), self.show(play.to));
        if low == high {
            low
        } else {
            say!("range", low, high).to_string()
        }
    }

    /// What a drawn declaration is for, and its chances.
    pub fn on_draw(&self) -> Vec<Message> {
        let Some(draw) = self.draw else {
            return Vec::new();
        };
        let play = say!(
            "drawn-play",
            name = draw.aim.name(),
            reason = draw.aim.reason(draw.chance)
        );
        vec![
            play,
            say!(
                "drawn-chances",
                met = self.percent(draw.chance),
                first = self.percent(draw.first)
            ),
        ]
    }

    /// My chance in the game as it stands. Only a decided game has a sure one.
    pub fn live_percent(&self, chance: f64) -> Message {
        let is_decided = self.live.is_some_and(|live| live.is_decided);
        if is_decided && (chance == 0.0 || chance == 1.0) {
            percent(chance)
        } else {
            self.percent(chance)
        }
    }

    /// My chances as the match stands, once both have declared, and where each run that is under way is heading.
    pub fn on_live(&self) -> Vec<Message> {
        let Some(live) = self.live else {
            return Vec::new();
        };
        let mut sentences = vec![say!(
            "live-chance",
            chance = self.live_percent(live.win_chance)
        )];
        sentences.extend(self.on_series());
        sentences.extend(self.on_running(0, say!("runner-mine")));
        sentences.extend(self.on_running(1, say!("runner-rival")));
        sentences
    }

    /// Where the run of the runner in this `place`, 0 for me, is heading, if it has passed a split.
    pub fn on_running(&self, place: usize, name: Message) -> Option<Message> {
        let (run, heading) = self.running(place)?;
        let (split, time) = (run.on_split(), run.time);
        let median = format!("{:.0}", heading.median);
        let chance = self.percent(heading.declaration_chance);
        Some(say!("running", name, split, time, median, chance))
    }

    /// A declaration, with the decimals of the step.
    pub fn show(&self, time: Time) -> String {
        format!("{time:.*}", decimals(self.step) as usize)
    }

    /// Whether the random strategy guarantees visibly more than the safest time.
    pub fn mix_helps(&self) -> bool {
        let (mixed, single) = (self.mixes.win_chance, self.safest.guarantee);
        mixed - single >= WORTH_MIXING && self.percent(mixed) != self.percent(single)
    }

    /// What the safest time is worth, and anything unusual about it.
    pub fn on_safest(&self) -> Vec<Message> {
        let (safest, best) = (self.safest, self.runners[0].best);
        let chance = self.percent(safest.chance);
        let sum_of_best = self.runners[0]
            .ledger
            .as_ref()
            .and_then(Ledger::sum_of_best);
        let met = match sum_of_best.filter(|&sum| safest.declare < sum) {
            Some(sum) => say!("safest-under-sum-of-best", chance, sum = hundredths(sum)),
            None if safest.declare < best => {
                say!("safest-needs-best", chance, best = hundredths(best))
            }
            None => say!("safest-met", chance),
        };
        let second = safest.runs_second.then(|| slow_on_purpose(safest.chance));
        let worth = say!("safest-guarantees", chance = self.percent(safest.guarantee));
        [worth, met]
            .into_iter()
            .chain(second)
            .chain(self.on_lopsided())
            .collect()
    }

    /// What the random strategy adds.
    pub fn on_mix(&self) -> Message {
        if self.mix_helps() {
            say!("mix-helps", chance = self.percent(self.mixes.win_chance))
        } else {
            say!("mix-adds-nothing")
        }
    }

    /// What the safest time is worth against a somewhat faster, and a somewhat slower, rival, where that
    /// differs from what it guarantees.
    pub fn on_sensitivity(&self) -> Vec<Message> {
        let time = self.show(self.safest.declare);
        let mut sentences = Vec::new();
        for other in self.sensitivity {
            let change = other.change.message();
            let chance = self.percent(other.guarantee);
            if (other.guarantee - self.safest.guarantee).abs() < WORTH_TELLING {
                continue;
            }
            sentences.push(if other.declare == self.safest.declare {
                say!("other-rival-same", change, time = &time, chance)
            } else {
                say!(
                    "other-rival",
                    change,
                    time = &time,
                    chance,
                    safest = self.show(other.declare)
                )
            });
        }
        sentences
    }

    /// The win chance in a straight race.
    pub fn on_race(&self) -> Message {
        say!("race-chance", chance = self.percent(self.race_chance))
    }

    /// What the declarations that were asked about are worth.
    pub fn on_declarations(&self) -> Vec<Message> {
        let mut sentences = Vec::new();
        if let Some(declared) = self.declared {
            let time = self.show(declared.time);
            let guarantee = self.percent(declared.guarantee);
            sentences.push(match declared.win_chance.zip(self.reply.as_ref()) {
                Some((wins, reply)) => {
                    let (chance, against) = (self.percent(wins), self.on_habits(reply));
                    say!("declared-against", time, chance, against, guarantee)
                }
                None => say!("declared", time, guarantee),
            });
        }
        if let Some(reply) = &self.reply {
            let (against, time) = (self.on_habits(reply), self.show(reply.declare));
            let chance = self.percent(reply.win_chance);
            sentences.push(say!("best-reply", against, time, chance));
            if reply.runs_second {
                sentences.push(slow_on_purpose(reply.chance));
            }
            sentences.push(say!(
                "best-reply-risk",
                chance = self.percent(reply.guarantee)
            ));
            if reply.against.len() > 1 {
                let safest = self.percent(reply.safest_win_chance);
                let mix = self.percent(reply.mix_win_chance);
                sentences.push(say!("others-against-habits", safest, mix));
            }
        }
        sentences
    }

    /// The rival's declaration, or "one of" several.
    pub fn on_habits(&self, reply: &BestReply) -> Message {
        let times = list(reply.against.iter().map(|&time| self.show(time)));
        if reply.against.len() > 1 {
            say!("one-of", times)
        } else {
            times
        }
    }

    /// The chance of the series, if one was asked about.
    pub fn on_series(&self) -> Option<Message> {
        if let Some(chance) = self.live.and_then(|live| live.series_chance) {
            return Some(say!("live-series", chance = self.live_percent(chance)));
        }
        let chance = self.percent(self.series_chance?);
        Some(if self.mix_helps() {
            say!("series-mixed", chance)
        } else {
            say!("series", chance)
        })
    }

    /// The clock and the step.
    pub fn on_terms(&self) -> Message {
        let [mine, rival] = self.runners.each_ref().map(|runner| runner.clock);
        let step = self.step.seconds();
        if mine == rival {
            say!("terms", clock = mine.name(), step)
        } else {
            say!(
                "terms-two-clocks",
                mine = mine.name(),
                rival = rival.name(),
                step
            )
        }
    }

    /// Who is who. `files` are the names of the files that the runners were read from.
    pub fn on_who(&self, files: [Option<&str>; 2]) -> Message {
        let [mine, rival] = [0, 1].map(|place| self.runners[place].on_source(files[place]));
        say!("who-is-who", mine, rival)
    }

    fn on_lopsided(&self) -> Option<Message> {
        let [me, rival] = &self.runners;
        let mostly_fails = |runner: &Profile| runner.next_run().finish_chance() < 0.5;
        // Failures explain it unless the favourite is also the faster, and the other mostly finishes.
        let is_faster = |favourite: &Profile, other: &Profile| {
            favourite.finish_quantile(0.75) < other.finish_quantile(0.25) && !mostly_fails(other)
        };
        Some(match self.mixes.win_chance {
            LOPSIDED.. if is_faster(me, rival) => say!("lopsided-faster"),
            LOPSIDED.. if mostly_fails(rival) => say!("lopsided-rival-fails"),
            LOPSIDED.. => say!("lopsided-for"),
            value if value > 1.0 - LOPSIDED => return None,
            _ if is_faster(rival, me) => say!("lopsided-slower"),
            _ if mostly_fails(me) => say!("lopsided-fails"),
            _ => say!("lopsided-against"),
        })
    }
}

impl Adjust {
    /// "2% slower" or "0.5% faster".
    fn message(self) -> Message {
        let percent = (self.fraction().abs() * 1e6).round() / 1e4;
        if self.fraction() < 0.0 {
            say!("faster-by", percent)
        } else {
            say!("slower-by", percent)
        }
    }
}

impl Profile {
    /// What describes the runner, such as "Ada in results.csv, and 2 runs since".
    fn on_source(&self, file: Option<&str>) -> Message {
        let Some(history) = self.history.as_deref() else {
            return if self.is_stand_in {
                say!("record-stand-in")
            } else {
                say!("source-a-best", best = hundredths(self.best))
            };
        };
        let whole = match file {
            Some(file) => say!("source-named", file = plain(file)),
            None if history.origin == Origin::Typed => {
                say!("source-typed", count = history.saved())
            }
            None => say!("source-a-file"),
        };
        let saved = match &self.picked {
            Some(picked) => say!("source-picked", picked = quoted(picked), whole),
            None => whole,
        };
        match history.later {
            0 => saved,
            count => say!("source-and-later", saved, count),
        }
    }

    /// A chance of the next run, in whole percents if the forecast is rough.
    pub fn percent(&self, chance: f64) -> Message {
        if self.is_rough() {
            whole_percent(chance)
        } else {
            rough_percent(chance)
        }
    }

    /// The best, the sum of best and the share finished, as far as they are known.
    pub fn on_record(&self) -> Message {
        if self.is_stand_in {
            return say!("record-stand-in");
        }
        let mut facts = vec![say!("record-best", best = hundredths(self.best))];
        if let Some(ledger) = &self.ledger {
            facts.extend(
                ledger
                    .sum_of_best()
                    .map(|sum| say!("record-sum-of-best", sum = hundredths(sum))),
            );
            let (count, finished) = ledger.on_route();
            let percent = format!("{:.0}", 100.0 * finished as f64 / count as f64);
            match count {
                0 => {}
                _ if ledger.has_an_old_route() => {
                    facts.push(say!("record-on-route", percent, count))
                }
                _ => facts.push(say!("record-finished", percent, count)),
            }
        }
        list(facts)
    }

    /// What the forecast assumes, such as "by the trend model, which follows recent form".
    pub fn on_forecast(&self) -> Message {
        let basis = match self.basis() {
            Basis::Best => say!("by-best"),
            Basis::Finishes(Model::Trend) => say!("by-trend"),
            Basis::Finishes(Model::Steady) => say!("by-steady"),
            Basis::Finishes(Model::Empirical) => say!("by-empirical"),
        };
        if self.adjust.fraction() == 0.0 {
            basis
        } else {
            say!("by-adjusted", basis, change = self.adjust.message())
        }
    }

    /// The same, after the number of finishes that it stands on.
    pub fn on_basis(&self) -> Message {
        match self.finishes().count() {
            0 => self.on_forecast(),
            count => say!("from-finishes", count, basis = self.on_forecast()),
        }
    }
}

impl Ledger {
    /// How many attempts, finishes and failures were read.
    pub fn on_counts(&self) -> Message {
        let attempts = self.attempts();
        let finishes = self.finished();
        let failed = self.failed();
        say!(
            "counts",
            attempts,
            finishes,
            clock = self.clock.name(),
            failed
        )
    }
}

impl UnderWay {
    /// The split's name, or else its number.
    pub fn label(&self) -> String {
        match self.name.trim() {
            "" => say!("split-number", number = self.number).to_string(),
            name => plain(name),
        }
    }

    /// "split 3, 'Boss'".
    pub fn on_split(&self) -> Message {
        let number = self.number;
        if self.name.is_empty() || self.name == number.to_string() {
            say!("split-number", number)
        } else {
            say!("split-named", number, name = quoted(&self.name))
        }
    }
}

impl Runs {
    /// The chances of a new best, and of no finish at all.
    pub fn on_extremes(&self) -> Message {
        let [best, failing] =
            [self.new_best_chance(), self.fail_chance()].map(|chance| self.profile.percent(chance));
        say!("best-and-failing", best, failing)
    }
}
