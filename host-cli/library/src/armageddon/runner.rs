//! One runner whose source has been read, with all the choices that reach them.

use std::rc::Rc;

use oddsmith_core::armageddon::Time;

use super::adjust::Adjust;
use super::ledger::Ledger;
use super::pairing;
use super::profile::Profile;
use super::request::{Choices, RunnerRequest, Source};
use crate::history::{Clock, History, Origin};
use crate::{Diagnostic, Input, Result, error, import, require, warning};

pub(super) struct Runner {
    pub history: Option<Rc<History>>,
    pub is_file: bool,
    pub best: Option<Time>,
    pub choices: Choices,
    pub adjust: Adjust,
}

impl Runner {
    /// `choices` are the request's own, with those that it takes over from others.
    pub fn read(
        request: &RunnerRequest,
        choices: Choices,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        let history = match request.source {
            Some(Source::File(file)) => Some(file.history(&choices.reading)?),
            Some(Source::Typed(items)) => Some(import::typed(items, &choices.reading)?),
            None => None,
        };
        let in_sheet = history.as_ref().and_then(|history| history.given_best);
        let runner = Self {
            history,
            is_file: matches!(request.source, Some(Source::File(file)) if !file.is_pasted()),
            best: request.best.or(in_sheet),
            choices,
            adjust: request.adjust,
        };
        check_use(&request.choices, &[&runner], warnings)?;
        warnings.extend(
            runner
                .history
                .iter()
                .flat_map(|history| history.warnings.clone()),
        );
        Ok(runner)
    }

    /// `other` is the history of the other runner of a match.
    pub fn profile(
        &self,
        other: Option<&History>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Profile> {
        match (&self.history, self.best) {
            (Some(history), best) => {
                let ledger = self.ledger(history, other, warnings)?;
                best.map_or(Ok(()), |best| pairing::check_best(best, &ledger))?;
                Profile::of_history(history, ledger, self.choices.model, self.adjust, warnings)
            }
            (None, Some(best)) => Ok(Profile::of_best(best, self.clock(other, None), self.adjust)),
            (None, None) => Err(error!("no-runner")),
        }
    }

    pub fn ledger(
        &self,
        history: &History,
        other: Option<&History>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Ledger> {
        let mut choices = self.choices.clone();
        // A first day that was meant for the other runner must not refuse this one.
        if choices.since.is_some() && !history.has_dates() {
            if history.origin == Origin::Typed {
                warnings.push(warning!("since-typed"));
                choices.since = None;
            } else if other.is_some_and(History::has_dates) {
                warnings.push(warning!("since-undated", setting = Input::Last));
                choices.since = None;
            }
        }
        Ledger::new(
            history,
            self.best,
            self.clock(Some(history), other),
            &choices,
        )
    }

    /// The clock asked for, or else one that both histories have, or else the first one's own.
    fn clock(&self, history: Option<&History>, other: Option<&History>) -> Clock {
        let has =
            |history: Option<&History>, clock| history.is_some_and(|history| history.has(clock));
        let clocks = || {
            [Clock::Real, Clock::Game]
                .into_iter()
                .filter(|&clock| has(history, clock))
        };
        let shared = clocks().find(|&clock| has(other, clock));
        self.choices
            .clock
            .or(shared)
            .or(clocks().next())
            .unwrap_or(Clock::Real)
    }
}

/// No choice is ignored in silence. One that none of the `runners` has a use for is refused if it
/// asks for other times than were read, and otherwise gets a warning.
pub(super) fn check_use(
    choices: &Choices,
    runners: &[&Runner],
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let histories = || {
        runners
            .iter()
            .filter_map(|runner| runner.history.as_deref())
    };
    let has_history = histories().next().is_some();
    let has_file = runners.iter().any(|runner| runner.is_file);
    let has_columns = histories().any(|history| history.reading.plan.is_some());
    let has_spellings =
        histories().any(|history| matches!(history.origin, Origin::Table | Origin::Typed));
    let setting = Input::LeaveOut;
    require!(
        choices.leave_out.is_empty() || has_history,
        setting,
        "no-attempts",
        setting
    );

    let mut given = Vec::new();
    for setting in choices
        .reading
        .settings()
        .into_iter()
        .map(|setting| setting.input)
    {
        match setting {
            Input::Select => require!(has_file || has_columns, setting, "no-choice", setting),
            Input::Unit | Input::Means => given.push((
                setting,
                has_spellings || has_columns && setting == Input::Means,
            )),
            Input::Encoding => given.push((setting, has_file)),
            _ => require!(has_columns, setting, "no-columns", setting),
        }
    }
    let of_a_history = [
        (Input::Last, choices.last.is_some()),
        (Input::Since, choices.since.is_some()),
        (Input::KeepAll, choices.keep_all == Some(true)),
        (Input::Model, choices.model.is_some()),
    ];
    for (setting, is_given) in of_a_history {
        if is_given {
            given.push((setting, has_history));
        }
    }
    given.dedup();
    for (setting, has_use) in given {
        if !has_use {
            warnings.push(warning!(setting, "no-effect", setting));
        }
    }
    Ok(())
}
