//! A runner as they were read, with the forecast of their next run.

use std::rc::Rc;

use oddsmith_core::armageddon::{Chance, Distribution, Time};
use serde::{Serialize, Serializer};

use super::adjust::Adjust;
use super::forecast::{Basis, NextRun};
use super::ledger::{Ledger, Listed, Reason};
use super::midrun::{self, UnderWay};
use super::seconds;
use crate::history::{Clock, History};
use crate::parse::time::Run;
use crate::parse::typed::Typed;
use crate::{Diagnostic, Input, Result, Setting, warning};

/// With fewer finishes than this, the chances are rough.
const ENOUGH_FINISHES: usize = 10;
/// The chances of [`Profile::forecast`].
const CHANCES: [f64; 8] = [0.01, 0.1, 0.25, 0.41, 0.5, 0.75, 0.9, 0.99];

/// A runner as they were read, and the forecast of their next run.
#[derive(Clone, Debug)]
pub struct Profile {
    /// What was read, unless only a best was given.
    pub history: Option<Rc<History>>,
    /// Which runs of that history count.
    pub ledger: Option<Ledger>,
    /// What the times are on.
    pub clock: Clock,
    /// The personal best.
    pub best: Time,
    /// The correction that the forecast includes.
    pub adjust: Adjust,
    /// Whether this is my own forecast, in the place of an unknown rival.
    pub is_stand_in: bool,
    /// What picked them out of their file, if anything did. It is users' text.
    pub picked: Option<String>,
    /// Whether the user said which clock.
    pub(super) is_clock_chosen: bool,
    /// Their run, if it has passed a split.
    pub under_way: Option<UnderWay>,
    /// A usual finish or else the best, as they were given.
    pub(super) usual: Typed,
    pub(super) unadjusted: NextRun,
    next: NextRun,
}

/// The time that the next run meets with some chance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Quantile {
    /// The chance, from 0 to 1.
    pub chance: f64,
    /// `None` if failed runs put the chance out of reach.
    #[serde(with = "seconds")]
    pub time: Option<Time>,
}

impl Profile {
    pub(super) fn of_history(
        history: &Rc<History>,
        ledger: Ledger,
        usual: Typed,
        adjust: Adjust,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        warnings.extend(ledger.warnings(history));
        let next = NextRun::new(history, &ledger, warnings)?;
        let profile = Self::new(ledger.best(), usual, ledger.clock, next, adjust);
        Ok(Self {
            history: Some(history.clone()),
            ledger: Some(ledger),
            ..profile
        })
    }

    pub(super) fn of_best(best: Typed, clock: Clock, adjust: Adjust) -> Self {
        Self::new(
            best.value,
            best,
            clock,
            NextRun::from_best(best.value),
            adjust,
        )
    }

    /// A rival like this runner's unadjusted forecast, but for their own `adjust`.
    pub(super) fn stand_in(&self, adjust: Adjust) -> Self {
        Self {
            is_stand_in: true,
            ..Self::new(
                self.best,
                self.usual,
                self.clock,
                self.unadjusted.clone(),
                adjust,
            )
        }
    }

    fn new(best: Time, usual: Typed, clock: Clock, unadjusted: NextRun, adjust: Adjust) -> Self {
        let next = unadjusted.adjusted(adjust.fraction());
        Self {
            history: None,
            ledger: None,
            clock,
            best,
            adjust,
            is_stand_in: false,
            picked: None,
            is_clock_chosen: false,
            under_way: None,
            usual,
            unadjusted,
            next,
        }
    }

    /// Whether the forecast rests on so few finishes that a tenth of a percent means nothing.
    pub fn is_rough(&self) -> bool {
        self.finishes().nth(ENOUGH_FINISHES - 1).is_none()
    }

    /// The warning of that, if there is a finish.
    pub(super) fn on_few_finishes(&self) -> Option<Diagnostic> {
        let count = self.finishes().take(ENOUGH_FINISHES).count();
        (count > 0 && self.is_rough()).then(|| warning!("few-finishes", count))
    }

    /// The names of the splits that a run can have passed, in order. They are users' text.
    pub fn split_names(&self) -> Vec<&str> {
        self.history
            .as_deref()
            .map_or(Vec::new(), midrun::split_names)
    }

    /// What the forecast stands on.
    pub fn basis(&self) -> Basis {
        self.next.basis
    }

    /// The next run's times, and its chance of failing.
    pub fn next_run(&self) -> Distribution<'_> {
        self.next.distribution()
    }

    /// The final time of the run that is under way, or else the next run.
    pub fn present_run(&self) -> Distribution<'_> {
        let under_way = self.under_way.as_ref();
        under_way
            .map_or(&self.next, |run| &run.finish)
            .distribution()
    }

    /// The next run, at eight chances from 1% to 99%.
    pub fn forecast(&self) -> Vec<Quantile> {
        Quantile::all(self.next_run())
    }

    /// The finishes that count, oldest first.
    pub fn finishes(&self) -> impl DoubleEndedIterator<Item = Time> {
        self.ledger.iter().flat_map(Ledger::finishes)
    }

    /// The arguments that make `runs` read the same history again, with nothing left to guess.
    pub fn reading(&self) -> Vec<String> {
        let (Some(history), Some(ledger)) = (&self.history, &self.ledger) else {
            return Vec::new();
        };
        let mut settings = history.reading.settings.clone();
        if self.clock == Clock::Game && history.has(Clock::Real) {
            settings.push(Setting::new(Input::GameClock, "game"));
        }
        let left_out = ledger
            .listing()
            .filter(|attempt| attempt.left_out == Some(Reason::LeftOut));
        settings.extend(left_out.map(|attempt| Setting::new(Input::LeaveOut, attempt.number)));
        Setting::arguments(&settings)
    }

    /// The time that this share of the next finishes meet, failures aside.
    pub(crate) fn finish_quantile(&self, share: f64) -> Time {
        self.next.finish_quantile(share)
    }
}

impl Quantile {
    fn all(run: Distribution) -> Vec<Self> {
        let chances = CHANCES.into_iter().flat_map(Chance::new);
        chances.map(|chance| Self::at(chance, run)).collect()
    }

    fn at(chance: Chance, run: Distribution) -> Self {
        Self {
            chance: chance.get(),
            time: run.time_for(chance),
        }
    }
}

/// The answer of `runs`: a profile, and the points of its forecast that were asked for.
#[derive(Clone, Debug)]
pub struct Runs {
    /// The runner.
    pub profile: Profile,
    /// The time for the chance that was asked about.
    pub at_chance: Option<Quantile>,
    /// The chance of the time that was asked about.
    pub at_time: Option<Quantile>,
}

impl Runs {
    pub(super) fn new(profile: Profile, chance: Option<Chance>, time: Option<Time>) -> Self {
        let at_time = time.map(|time| Quantile {
            chance: profile.present_run().chance_within(time),
            time: Some(time),
        });
        Self {
            at_chance: chance.map(|chance| Quantile::at(chance, profile.present_run())),
            at_time,
            profile,
        }
    }

    /// The run that is under way, or else the next, at eight chances from 1% to 99%.
    pub fn forecast(&self) -> Vec<Quantile> {
        Quantile::all(self.profile.present_run())
    }

    /// The chance that it does not finish.
    pub fn fail_chance(&self) -> f64 {
        1.0 - self.profile.present_run().finish_chance()
    }

    /// The chance that it beats the personal best.
    pub fn new_best_chance(&self) -> f64 {
        let just_under = Time::from_nanos(self.profile.best.nanos().saturating_sub(1));
        self.profile.present_run().chance_within(just_under)
    }
}

impl Serialize for Runs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Dropped {
            time: f64,
            reason: crate::Message,
        }
        #[derive(Serialize)]
        struct Json<'l> {
            attempts: usize,
            finished: usize,
            failed: usize,
            times: Vec<f64>,
            dropped: Vec<Dropped>,
            listing: Listing<'l>,
            reading: Vec<String>,
            clock: Clock,
            model: Basis,
            #[serde(skip_serializing_if = "Option::is_none")]
            split: Option<&'l UnderWay>,
            forecast: Vec<Quantile>,
            fail_chance: f64,
            finish_forecast: Vec<Quantile>,
            new_best_chance: f64,
            best: f64,
            sum_of_best: Option<f64>,
            #[serde(skip_serializing_if = "Option::is_none")]
            time_for_chance: Option<Option<f64>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            chance_for_time: Option<f64>,
        }
        let (profile, ledger) = (&self.profile, self.profile.ledger.as_ref());
        let dropped = ledger.into_iter().flat_map(Ledger::dropped);
        let json = Json {
            attempts: ledger.map_or(0, Ledger::attempts),
            finished: ledger.map_or(0, Ledger::finished),
            failed: ledger.map_or(0, Ledger::failed),
            times: profile.finishes().map(Time::seconds).collect(),
            dropped: dropped
                .map(|(time, why)| Dropped {
                    time: time.seconds(),
                    reason: why.message(),
                })
                .collect(),
            listing: Listing(ledger),
            reading: profile.reading(),
            clock: profile.clock,
            model: profile.basis(),
            split: profile.under_way.as_ref(),
            forecast: self.forecast(),
            fail_chance: self.fail_chance(),
            finish_forecast: Quantile::all(profile.present_run().finishes()),
            new_best_chance: self.new_best_chance(),
            best: profile.best.seconds(),
            sum_of_best: ledger.and_then(Ledger::sum_of_best).map(Time::seconds),
            time_for_chance: self.at_chance.map(|asked| asked.time.map(Time::seconds)),
            chance_for_time: self.at_time.map(|asked| asked.chance),
        };
        json.serialize(serializer)
    }
}

/// Every attempt. There may be a million, so they are not gathered first.
struct Listing<'l>(Option<&'l Ledger>);

impl Serialize for Listing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json {
            number: usize,
            ending: &'static str,
            time: Option<f64>,
            counts: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            reason: Option<crate::Message>,
        }
        let json = |attempt: Listed| Json {
            number: attempt.number,
            ending: match attempt.run {
                Run::Finished(_) => "finished",
                Run::Failed => "failed",
                Run::Reset => "reset",
            },
            time: attempt.run.time().map(Time::seconds),
            counts: attempt.counts(),
            reason: attempt.left_out.map(Reason::message),
        };
        serializer.collect_seq(self.0.into_iter().flat_map(Ledger::listing).map(json))
    }
}
