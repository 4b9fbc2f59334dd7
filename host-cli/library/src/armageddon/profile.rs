//! A runner as they were read, with the forecast of their next run.

use std::rc::Rc;

use oddsmith_core::armageddon::{Chance, Distribution, Time};
use serde::Serialize;

use super::adjust::Adjust;
use super::forecast::{Basis, NextRun};
use super::ledger::{Doubt, Ledger, Reason};
use super::midrun::{self, UnderWay};
use super::{scale, seconds};
use crate::history::{Clock, History};
use crate::message::hundredths;
use crate::parse::typed::{Spelling, Typed};
use crate::{Diagnostic, Input, Result, Setting, error, require, warning};

/// With fewer finishes than this, the chances are rough.
const ENOUGH_FINISHES: usize = 10;
/// A run under this share of the fastest that is forecast is more likely the time at a split.
const FAR_UNDER: f64 = 0.9;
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

    /// A finish that may be a typo, though too few others deny it.
    pub(super) fn doubt(&self) -> Option<Doubt> {
        self.ledger.as_ref()?.doubt(self.history.as_ref()?)
    }

    /// The names of the splits that a run can have passed, in order. They are users' text.
    pub fn split_names(&self) -> Vec<&str> {
        self.history
            .as_deref()
            .map_or(Vec::new(), midrun::split_names)
    }

    /// Questions a `run` that this runner can hardly have had.
    pub fn question_run(&self, run: Time) -> Option<Diagnostic> {
        let typed = Typed {
            value: run,
            spelling: Spelling::Colons,
        };
        self.check_run(typed).err()?;
        Some(warning!(
            "run-unlike-runner",
            run,
            usual = hundredths(self.usual.value)
        ))
    }

    /// The same for the time at a split, by its `number` from 1. One that cannot be forecast from is refused.
    pub fn question_split(&self, number: usize, time: Time) -> Result<Option<Diagnostic>> {
        match (&self.history, &self.ledger) {
            (Some(history), Some(ledger)) => midrun::question(number, time, history, ledger),
            _ => Err(error!("no-segments")),
        }
    }

    /// Refuses such a run, unless its spelling leaves no doubt.
    pub(super) fn check_run(&self, run: Typed) -> Result<()> {
        scale::check(run, self.usual)?;
        let seconds = run.value.seconds();
        let fastest = self.finish_quantile(0.0);
        require!(
            run.spelling == Spelling::Sure || seconds >= FAR_UNDER * fastest.seconds(),
            "run-far-under",
            read = run.value,
            fastest = hundredths(fastest),
            seconds,
            setting = Input::Split
        );
        Ok(())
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
    pub(super) fn all(run: Distribution) -> Vec<Self> {
        let chances = CHANCES.into_iter().flat_map(Chance::new);
        chances.map(|chance| Self::at(chance, run)).collect()
    }

    pub(super) fn at(chance: Chance, run: Distribution) -> Self {
        Self {
            chance: chance.get(),
            time: run.time_for(chance),
        }
    }
}
