//! One runner whose source has been read, with all the choices that reach them.

use std::rc::Rc;

use super::adjust::Adjust;
use super::form_warnings::median;
use super::ledger::{Ledger, Unusable};
use super::midrun::UnderWay;
use super::profile::Profile;
use super::request::{Choices, RunnerRequest, Source, Split};
use super::scale;
use crate::history::{Clock, History, Origin};
use crate::import::Options;
use crate::parse::typed::{Spelling, Typed, could_lack_colons};
use crate::{Diagnostic, Input, Result, error, import, require, warning};

/// So many of the latest finishes show a runner's usual time.
const USUAL: usize = 9;

#[derive(Clone, Default)]
pub(super) struct Runner {
    /// It ends with any later runs.
    pub history: Option<Rc<History>>,
    pub is_file: bool,
    /// How the later runs were written.
    pub later_spelling: Spelling,
    pub best: Option<Typed>,
    pub split: Option<Split>,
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
        let saved = request
            .source
            .map(|source| history(source, &choices.reading));
        let later = request.later.map(|source| later_runs(source, &choices));
        let (saved, later) = (saved.transpose()?, later.transpose()?);
        let in_sheet = saved.as_deref().and_then(History::typed_best);
        let runner = Self {
            later_spelling: later
                .as_ref()
                .map(|later| later.spelling)
                .unwrap_or_default(),
            history: match (saved, later) {
                (Some(saved), Some(later)) => Some(Rc::new(saved.followed_by(&later))),
                (saved, later) => saved.or(later),
            },
            is_file: matches!(request.source, Some(Source::File(file)) if !file.is_pasted()),
            best: request.best.or(in_sheet),
            split: request.split.clone(),
            choices,
            adjust: request.adjust,
        };
        check_use(&request.choices, &[&runner], warnings)?;
        if let Some(history) = &runner.history {
            warnings.extend_from_slice(&history.warnings);
        }
        Ok(runner)
    }

    /// `other` is the history of the other runner of a match.
    pub fn profile(
        &self,
        other: Option<&History>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Profile> {
        let mut profile = if let Some(history) = &self.history {
            let ledger = self.ledger(history, other, warnings)?;
            self.profile_by(history, ledger, warnings)?
        } else {
            require!(self.split.is_none(), Input::Split, "no-segments");
            let best = self.best.ok_or(error!("no-runner"))?;
            Profile::of_best(best, self.clock(other, None), self.adjust)
        };
        profile.is_clock_chosen = self.choices.clock.is_some();
        Ok(profile)
    }

    /// The same, from this runner's own history and its ledger.
    pub fn profile_by(
        &self,
        history: &Rc<History>,
        ledger: Ledger,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Profile> {
        let usual = usual(history, &ledger, self.best);
        self.check_scale(history, ledger.clock, usual)?;
        let mut profile = Profile::of_history(history, ledger, usual, self.adjust, warnings)?;
        profile.picked = self.choices.picked();
        if let (Some(split), Some(ledger)) = (&self.split, &profile.ledger) {
            let run = UnderWay::new(split, history, ledger, &profile.unadjusted, self.adjust);
            profile.under_way = Some(run.map_err(|error| error.about(Input::Split))?);
        }
        Ok(profile)
    }

    /// Refuses a best or a later run that does not fit the history.
    fn check_scale(&self, history: &History, clock: Clock, usual: Typed) -> Result<()> {
        // Under a second, a best is a timer's misfire, which the ledger leaves out.
        if let Some(best) = self.best.filter(|best| best.value.seconds() >= 1.0) {
            scale::check(best, usual).map_err(|error| error.about(Input::Best))?;
        }
        for run in history.runs(clock).skip(history.saved()) {
            if let Some(value) = run.time() {
                let spelling = self.later_spelling;
                let checked = scale::check(Typed { value, spelling }, usual);
                checked.map_err(|error| error.about(Input::Later))?;
            }
        }
        Ok(())
    }

    pub fn ledger(
        &self,
        history: &History,
        other: Option<&History>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Ledger, Unusable> {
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
            self.best.map(|best| best.value),
            self.clock(Some(history), other),
            &choices,
        )
    }

    /// Whether a unit could have reached something typed beside the history.
    fn has_a_time_in_the_unit(&self) -> bool {
        let has_later_runs = self
            .history
            .as_ref()
            .is_some_and(|history| history.later > 0);
        self.best.is_some() || self.split.is_some() || has_later_runs
    }

    /// The clock asked for, or else one that both histories have, or else the first one's own.
    fn clock(&self, history: Option<&History>, other: Option<&History>) -> Clock {
        if let Some(clock) = self.choices.clock {
            return clock;
        }
        let Some(history) = history else {
            return Clock::Real;
        };
        let mut own = vec![Clock::Real, Clock::Game];
        own.retain(|&clock| history.has(clock));
        let shared = other.and_then(|other| own.iter().find(|&&clock| other.has(clock)));
        shared.or(own.first()).copied().unwrap_or(Clock::Real)
    }
}

fn history(source: Source, options: &Options) -> Result<Rc<History>> {
    match source {
        Source::File(file) => file.history(options),
        Source::Typed(items) => import::typed(items, options),
    }
}

/// Of what is said of the file, only the unit reaches these. So an answer to a question would reach the
/// file too, and a doubt is settled by typing them anew.
fn later_runs(source: Source, choices: &Choices) -> Result<Rc<History>> {
    let options = Options {
        unit: choices.reading.unit,
        ..Options::default()
    };
    history(source, &options).map_err(|error| error.about_typed_text(Input::Later))
}

/// The median of the latest finishes before any later runs, or else the best.
fn usual(history: &History, ledger: &Ledger, best: Option<Typed>) -> Typed {
    let saved = ledger.entries[..history.saved()].iter().rev();
    let times: Vec<_> = saved
        .filter_map(|entry| entry.true_finish())
        .take(USUAL)
        .collect();
    if times.is_empty() {
        let (value, spelling) = (ledger.best(), Spelling::Logged);
        return best.unwrap_or(Typed { value, spelling });
    }
    let spelling = match history.spelling {
        _ if history.has_colons => Spelling::Colons,
        // One such as 3175 shows that all are seconds.
        Spelling::Bare if !times.iter().copied().all(could_lack_colons) => Spelling::InUnit,
        spelling => spelling,
    };
    let value = median(&times);
    Typed { value, spelling }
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
    let has_typed_times = runners.iter().any(|runner| runner.has_a_time_in_the_unit());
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
            Input::Unit => given.push((setting, has_spellings || has_typed_times)),
            Input::Means => given.push((setting, has_spellings || has_columns)),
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
