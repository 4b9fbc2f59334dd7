//! The answer of `runs`, and its JSON.

use oddsmith_core::armageddon::{Chance, Time};
use serde::{Serialize, Serializer};

use super::forecast::Basis;
use super::ledger::{Ledger, Listed, Reason};
use super::midrun::UnderWay;
use super::profile::{Profile, Quantile};
use crate::history::Clock;
use crate::parse::time::Run;

/// A profile, and the points of its forecast that were asked for.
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
