//! What is known of a runner, and the choices of how to use it.

use oddsmith_core::armageddon::Time;

use super::adjust::Adjust;
use super::model::{Model, NextRun};
use super::profile::{Basis, Profile};
use super::warning::Warning;
use crate::Result;
use crate::history::{Clock, History};
use crate::selection::{Doubt, Filter, Runs};

/// With fewer finishes than this, the chances are rough.
const ENOUGH_FINISHES: usize = 10;

/// What is known of a runner.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Source {
    /// Their attempts, from a file or typed.
    History(History),
    /// Only the personal best of an established runner.
    Best(Time),
}

/// A runner, and the choices that apply to them alone.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Runner {
    /// What is known of them.
    pub source: Source,
    /// By default real time, unless only game time is there.
    pub clock: Option<Clock>,
    /// Which runs to leave out.
    pub filter: Filter,
    /// By default steady for race results, and otherwise the trend.
    pub model: Option<Model>,
    /// How much slower than forecast they are.
    pub adjust: Adjust,
}

impl Runner {
    /// With every choice at its default.
    pub fn new(source: Source) -> Self {
        Self { source, clock: None, filter: Filter::default(), model: None, adjust: Adjust::default() }
    }

    /// Chooses the runs and forecasts the next. Given the `other` runner of a match, it prefers a
    /// clock that both have.
    pub fn profile(&self, other: Option<&Self>) -> Result<Profile> {
        let other = other.and_then(Self::history);
        let history = match &self.source {
            Source::History(history) => history,
            Source::Best(best) => return Ok(self.profile_of_best(*best, other)),
        };
        let mut filter = self.filter;
        // A first day that was meant for the other runner must not refuse this one.
        let undated = !history.is_typed() && !is_dated(history) && other.is_some_and(is_dated);
        let passed_over = filter.since.take_if(|_| undated).map(|_| Warning::Undated);
        let runs = filter.choose(history, self.clock(history, other))?;

        let model = self.model.unwrap_or(if history.is_races() { Model::Steady } else { Model::Trend });
        let (basis, forecast) = match runs.only_best() {
            Some(best) => (Basis::Best, NextRun::from_best(best)),
            None => (Basis::Finishes(model), NextRun::new(model, &runs)?),
        };
        // Where the forecast speaks of sudden changes, it also says what it made of them.
        let is_repeat =
            |doubt: &&Doubt| matches!(doubt, Doubt::SuddenlyFaster { .. }) && !forecast.warnings().is_empty();
        let warnings = (runs.doubts.iter().filter(|doubt| !is_repeat(doubt)).cloned().map(Warning::Runs))
            .chain(passed_over)
            .chain(forecast.warnings().iter().cloned().map(Warning::Forecast))
            .chain(too_few(&runs, basis))
            .collect();
        let best = runs.best;
        Ok(Profile {
            game: history.game().into(),
            category: history.category().into(),
            clock: runs.clock,
            runs: Some(runs),
            warnings,
            ..Profile::new(basis, best, forecast, self.adjust)
        })
    }

    fn profile_of_best(&self, best: Time, other: Option<&History>) -> Profile {
        let clock = other.map_or(self.clock.unwrap_or(Clock::Real), |other| self.clock(other, None));
        Profile { clock, ..Profile::new(Basis::Best, best, NextRun::from_best(best), self.adjust) }
    }

    /// The clock asked for, or else one that both have, or else the runner's own.
    fn clock(&self, own: &History, other: Option<&History>) -> Clock {
        let clocks = || [Clock::Real, Clock::Game].into_iter().filter(|&clock| own.has(clock));
        let shared = clocks().find(|&clock| other.is_some_and(|other| other.has(clock)));
        self.clock.or(shared).or(clocks().next()).unwrap_or(Clock::Real)
    }

    fn history(&self) -> Option<&History> {
        if let Source::History(history) = &self.source { Some(history) } else { None }
    }
}

fn is_dated(history: &History) -> bool {
    history.attempts.iter().any(|attempt| attempt.date.is_some())
}

fn too_few(runs: &Runs, basis: Basis) -> Option<Warning> {
    let count = runs.times.len();
    // A timer's file has resets too. A bare handful of times may well be a veteran's last few.
    let is_handful = runs.typed || runs.attempts == count + runs.failed && runs.segments.is_empty();
    match basis {
        Basis::Finishes(_) if count >= ENOUGH_FINISHES => None,
        Basis::Finishes(Model::Trend) if is_handful => Some(Warning::TakenAsBeginner(count)),
        Basis::Finishes(_) => Some(Warning::FewFinishes(count)),
        Basis::Best => None,
    }
}
