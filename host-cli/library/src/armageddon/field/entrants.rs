//! Who is in a field and who is left out, or why there is no field.

use std::rc::Rc;

use serde::Serialize;

use super::request::FieldRequest;
use crate::armageddon::ledger::Unusable;
use crate::armageddon::profile::Profile;
use crate::armageddon::request::Choices;
use crate::armageddon::runner::{Runner, check_use};
use crate::history::{Clock, History, HowRead};
use crate::import::{Options, Wanted};
use crate::message::quoted;
use crate::{Argument, Diagnostic, Input, Result, error, require, say, warning};

/// The largest field. The time grows with its square.
const MOST_RUNNERS: usize = 256;

/// Each runner's name and history, in the file's order.
type Named = [(String, Rc<History>)];

/// The runners of a sheet, in its order.
pub(super) struct Entrants {
    /// There are at least two.
    pub ranked: Vec<(String, Profile)>,
    pub left_out: Vec<LeftOut>,
    /// How many finishes are enough for a runner with no best.
    pub least: usize,
    pub reading: Rc<HowRead>,
}

/// A runner of whom too little is known.
#[derive(Clone, Debug, Serialize)]
pub struct LeftOut {
    /// As the file gives it. It is users' text.
    pub name: String,
    /// How many finishes count.
    pub finishes: usize,
}

impl Entrants {
    pub fn read(request: &FieldRequest, warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        let histories = named_histories(request, warnings)
            .map_err(|error| selects_a_runner(request).unwrap_or(error))?;
        let clock = request.choices.clock.unwrap_or(usual_clock(&histories));
        let runner = |history: &Rc<History>| Runner {
            history: Some(history.clone()),
            is_file: !request.sheet.is_pasted(),
            best: history.typed_best(),
            choices: Choices {
                reading: Options::default(),
                clock: Some(clock),
                ..request.choices.clone()
            },
            ..Runner::default()
        };
        let (_, first) = &histories[0];
        check_use(&request.choices, &[&runner(first)], warnings)?;

        let mut entrants = Self {
            ranked: Vec::new(),
            left_out: Vec::new(),
            least: request.least_finishes(),
            reading: first.reading.clone(),
        };
        for (name, history) in &histories {
            entrants.enter(name, history, &runner(history), warnings)?;
        }
        if entrants.ranked.len() < 2 {
            return Err(entrants.why_too_few(request, &histories, clock));
        }
        Ok(entrants)
    }

    fn enter(
        &mut self,
        name: &str,
        history: &Rc<History>,
        runner: &Runner,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<()> {
        let named = |diagnostic| of_runner(diagnostic, name);
        let mut own = Vec::new();
        let profile = match runner.ledger(history, None, &mut own) {
            Ok(ledger) => Some(
                runner
                    .profile_by(history, ledger, &mut own)
                    .map_err(named)?,
            ),
            Err(Unusable::NothingCounts(_)) => None,
            Err(Unusable::Fault(fault)) => return Err(named(fault)),
        };
        let finishes = profile.iter().flat_map(Profile::finishes).count();
        let name = name.to_owned();
        match profile {
            Some(profile) if finishes >= self.least || runner.best.is_some() => {
                warnings.extend(own.into_iter().map(named));
                self.ranked.push((name, profile));
            }
            _ => self.left_out.push(LeftOut { name, finishes }),
        }
        let (most, setting) = (MOST_RUNNERS, Input::Least);
        require!(self.ranked.len() <= most, "field-too-large", most, setting);
        Ok(())
    }

    /// Names the choice that left too few runners or, if none did, what the sheet lacks.
    fn why_too_few(&self, request: &FieldRequest, histories: &Named, clock: Clock) -> Diagnostic {
        let (least, setting) = (self.least, Input::Least);
        let has_a_pair_on = |clock| {
            let has_enough = |history: &History| {
                let finishes = history.runs(clock).filter_map(|run| run.time());
                history.given_best.is_some() || finishes.count() >= least
            };
            let enough = histories.iter().filter(|(_, history)| has_enough(history));
            enough.count() >= 2
        };
        if let [(name, _)] = histories {
            let name = quoted(name);
            if let Some(error) = selects_a_runner(request) {
                return error;
            }
            if request.choices.reading.filters.is_empty() {
                return error!("field-of-one", name);
            }
            return error!(
                Input::Where,
                "field-filtered-to-one",
                name,
                cause = Input::Where
            );
        }
        if has_a_pair_on(clock) {
            if request.choices.last.is_some_and(|last| last < least) {
                return error!(
                    Input::Last,
                    "field-cut-short",
                    least,
                    cause = Input::Last,
                    setting
                );
            }
            if request.choices.since.is_some() {
                return error!(
                    Input::Since,
                    "field-cut-short",
                    least,
                    cause = Input::Since,
                    setting
                );
            }
        } else if has_a_pair_on(clock.other()) {
            let setting = clock.other().input();
            return error!(
                clock.input(),
                "field-on-other-clock",
                least,
                clock = clock.name(),
                setting
            );
        }
        let (count, runners) = (self.ranked.len(), histories.len());
        error!(
            "field-too-small",
            least,
            count,
            runners,
            setting,
            bests = Input::BestColumn
        )
    }
}

/// Says whose a diagnostic is. A field has no attempt's number to leave out, but it can leave out the row.
fn of_runner(mut diagnostic: Diagnostic, name: &str) -> Diagnostic {
    for (_, argument) in &mut diagnostic.message.arguments {
        if *argument == Argument::Input(Input::LeaveOut) {
            *argument = Argument::Input(Input::Row);
        }
    }
    diagnostic.at(say!("runner-named", name))
}

/// There is at least one.
fn named_histories(
    request: &FieldRequest,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<(String, Rc<History>)>> {
    let read = request.sheet.read(&request.choices.reading, true);
    let mut histories = read.runners.clone()?;
    // The reader's warnings are about the sheet, so each runner has the same.
    if let Some((_, history)) = histories.first() {
        warnings.extend_from_slice(&history.warnings);
    }
    for (_, unnamed) in histories.extract_if(.., |(name, _)| name.is_empty()) {
        let results = unnamed
            .attempts
            .iter()
            .filter(|attempt| attempt.times.any() || attempt.failed);
        let count = results.count() + usize::from(unnamed.given_best.is_some());
        if count > 0 {
            warnings.push(warning!("field-unnamed", count));
        }
    }
    require!(!histories.is_empty(), "no-runners");
    Ok(histories)
}

/// The clock that most of the runners have, and real time if as many have each.
fn usual_clock(histories: &Named) -> Clock {
    let runners_on = |clock| {
        histories
            .iter()
            .filter(|(_, history)| history.has(clock))
            .count()
    };
    if runners_on(Clock::Game) > runners_on(Clock::Real) {
        Clock::Game
    } else {
        Clock::Real
    }
}

/// The refusal of a selection that names one of the sheet's runners, where it should name an event.
fn selects_a_runner(request: &FieldRequest) -> Option<Diagnostic> {
    let options = &request.choices.reading;
    let wanted = Wanted::new(Some(options.select.as_deref()?));
    let whole = request.sheet.read(&options.clone().of_every_event(), true);
    let runners = whole.runners.as_ref().ok()?;
    let (name, _) = runners
        .iter()
        .find(|(name, _)| !name.is_empty() && wanted.mentions(name))?;
    let setting = Input::Select;
    (runners.len() > 1).then(|| {
        error!(
            setting,
            "field-selects-runner",
            name = quoted(name),
            setting
        )
    })
}
