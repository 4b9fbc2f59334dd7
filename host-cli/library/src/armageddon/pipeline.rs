//! The entries that both frontends call: from a request, through each stage, to a report.

use std::rc::Rc;

use oddsmith_core::Watch;
use oddsmith_core::armageddon::{Chance, Time};

use super::adjust::Adjust;
use super::advice::Advice;
use super::backtest::Backtest;
use super::field::{Field, LeftOut, MOST_RUNNERS};
use super::forecast;
use super::ledger::Ledger;
use super::pairing;
use super::profile::{Profile, Runs};
use super::request::{Choices, FieldRequest, MatchRequest, RunnerRequest, Source};
use crate::history::{Clock, History, Origin};
use crate::{
    Diagnostic, Input, Report, Result, Side, Watcher, error, import, require, say, warning,
};

/// These refuse a runner who is asked about, and only leave one out of a field.
const NOTHING_COUNTS: [&str; 4] = ["no-finish", "none-on-clock", "none-left", "none-left-since"];

/// What is known of a match. It may be partial: the page shows one runner while the other is at fault.
#[derive(Clone, Debug)]
pub struct MatchReport {
    /// Me, and then the rival.
    pub runners: [Option<Rc<Profile>>; 2],
    /// `None` unless both runners are known.
    pub advice: Option<Advice>,
    /// Mine, then the rival's, and then those of the match.
    pub diagnostics: Vec<Diagnostic>,
}

/// Advises on a match. `watch` hears of the progress, and can stop it.
pub fn advise(request: &MatchRequest, watch: &dyn Watch) -> MatchReport {
    let mut diagnostics = Vec::new();
    let runners = profiles(request, &mut diagnostics);
    let mut advice = None;
    if let [Some(me), Some(rival)] = runners.clone() {
        advice = Advice::report([me, rival], &request.questions, watch).take(&mut diagnostics);
    }
    MatchReport {
        runners,
        advice,
        diagnostics,
    }
}

/// Tells what was read of one runner, and forecasts their next run at a `chance` and for a `time`.
pub fn runs(request: &RunnerRequest, chance: Option<Chance>, time: Option<Time>) -> Report<Runs> {
    alone(request, |runner, warnings| {
        Ok(Runs::new(runner.profile(None, warnings)?, chance, time))
    })
}

/// Tells how well one runner's finishes would have been forecast.
pub fn backtest(request: &RunnerRequest) -> Report<Backtest> {
    alone(request, |runner, warnings| {
        let history = runner
            .history
            .as_deref()
            .ok_or_else(|| error!("no-runner"))?;
        let mut ledger = runner.ledger(history, None, warnings)?;
        forecast::sift(&mut ledger);
        warnings.extend(ledger.warnings(history));
        Backtest::new(
            &ledger.finishes().collect::<Vec<_>>(),
            forecast::experience(history, &ledger),
        )
    })
}

/// Ranks the runners of one sheet, each read as [`advise`] would read them.
pub fn field(request: &FieldRequest, watcher: Watcher) -> Report<Field> {
    let report = Report::of(|warnings| {
        let (least, setting) = (request.least.unwrap_or(3), Input::Least);
        let (mut ranked, mut left_out) = (Vec::new(), Vec::new());
        for (name, runner) in entrants(request, warnings)? {
            let mut own = Vec::new();
            let place = |diagnostic: Diagnostic| diagnostic.at(say!("runner-named", name = &name));
            let profile = match runner.profile(None, &mut own) {
                Err(error) if NOTHING_COUNTS.contains(&error.code()) => None,
                profile => Some(profile.map_err(place)?),
            };
            let finishes = profile.iter().flat_map(Profile::finishes).count();
            match profile.filter(|_| finishes >= least) {
                Some(profile) => {
                    // The ranking shows how many finishes each has.
                    warnings.extend(
                        own.into_iter()
                            .filter(|own| own.code() != "few-finishes")
                            .map(place),
                    );
                    ranked.push((name, profile));
                }
                None => left_out.push(LeftOut { name, finishes }),
            }
            require!(
                ranked.len() <= MOST_RUNNERS,
                "field-too-large",
                most = MOST_RUNNERS,
                setting
            );
        }
        require!(
            ranked.len() >= 2,
            "field-too-small",
            least,
            count = ranked.len(),
            setting
        );
        Field::new(
            &ranked,
            left_out,
            least,
            request.choices.select.as_deref(),
            watcher,
        )
    });
    report.blaming(|diagnostic| diagnostic.about(Input::History))
}

/// The named runners of a sheet, all on the clock that most of them have.
fn entrants(
    request: &FieldRequest,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<(String, Reading)>> {
    let options = request.choices.import_options();
    let pasted = import::Options {
        encoding: import::Encoding::default(),
        ..options.clone()
    };
    let mut histories = match request.sheet {
        Source::File(file) => import::runners(file.bytes(), &options)?,
        Source::Pasted(text) => import::runners(text.as_bytes(), &pasted)?,
        Source::Typed(rows) => import::runners(rows.join("\n").as_bytes(), &pasted)?,
    };
    // The reader's warnings are about the sheet, so each is told once.
    for warning in histories
        .iter_mut()
        .flat_map(|(_, history)| history.warnings.drain(..))
    {
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
    for (_, unnamed) in histories.extract_if(.., |(name, _)| name.is_empty()) {
        warnings.push(warning!("field-unnamed", count = unnamed.attempts.len()));
    }
    let runners_on = |clock: &Clock| {
        histories
            .iter()
            .filter(|(_, history)| history.has(*clock))
            .count()
    };
    let clock = request.choices.clock.or([Clock::Game, Clock::Real]
        .into_iter()
        .max_by_key(runners_on));
    let reading = |history: History| Reading {
        history: Some(history.into()),
        is_file: matches!(request.sheet, Source::File(_)),
        best: None,
        choices: Choices {
            clock,
            ..request.choices.clone()
        },
        adjust: Adjust::default(),
    };
    let runners: Vec<_> = histories
        .into_iter()
        .map(|(name, history)| (name, reading(history)))
        .collect();
    check_use(
        &request.choices,
        &runners.iter().map(|(_, runner)| runner).collect::<Vec<_>>(),
        warnings,
    )?;
    Ok(runners)
}

fn alone<T>(
    request: &RunnerRequest,
    answer: impl FnOnce(Reading, &mut Vec<Diagnostic>) -> Result<T>,
) -> Report<T> {
    stage(Side::Me, |warnings| {
        answer(
            Reading::new(request, &Choices::default(), warnings)?,
            warnings,
        )
    })
}

/// Runs one stage for one runner. What names no other input is about their history.
fn stage<T>(side: Side, work: impl FnOnce(&mut Vec<Diagnostic>) -> Result<T>) -> Report<T> {
    Report::of(work).blaming(|diagnostic| diagnostic.about(Input::History).of(side))
}

/// Neither runner waits for the other, unless the rival is read from my source.
fn profiles(request: &MatchRequest, diagnostics: &mut Vec<Diagnostic>) -> [Option<Rc<Profile>>; 2] {
    let MatchRequest {
        me, rival, shared, ..
    } = request;
    let mut read = |side, request: &RunnerRequest, fallback: &Choices| {
        stage(side, |warnings| Reading::new(request, fallback, warnings)).take(diagnostics)
    };
    let mine = me.as_ref().and_then(|me| read(Side::Me, me, shared));
    let mut stand_in = None;
    let theirs = match (rival, me.as_ref().zip(mine.as_ref())) {
        (Some(rival), _) if rival.source.is_some() || rival.best.is_some() => {
            read(Side::Rival, rival, shared)
        }
        (Some(rival), Some((me, mine)))
            if me.source.is_none() || rival.choices.or(&mine.choices) == mine.choices =>
        {
            stand_in = Some(rival.adjust);
            None
        }
        (Some(rival), Some((me, mine))) => read(
            Side::Rival,
            &RunnerRequest {
                source: me.source,
                ..rival.clone()
            },
            &mine.choices,
        ),
        _ => None,
    };

    if let Some(mine) = mine
        .as_ref()
        .filter(|_| theirs.is_some() || stand_in.is_some())
    {
        let both: Vec<_> = [mine].into_iter().chain(&theirs).collect();
        if stage(Side::Me, |warnings| check_use(shared, &both, warnings))
            .take(diagnostics)
            .is_none()
        {
            return [None, None];
        }
    }
    let mut profile = |side, own: &Option<Reading>, other: &Option<Reading>| {
        let (own, other) = (
            own.as_ref()?,
            other.as_ref().and_then(|other| other.history.as_deref()),
        );
        stage(side, |warnings| own.profile(other, warnings))
            .take(diagnostics)
            .map(Rc::new)
    };
    let (me, rival) = (
        profile(Side::Me, &mine, &theirs),
        profile(Side::Rival, &theirs, &mine),
    );
    let stand_in = me
        .as_ref()
        .zip(stand_in)
        .map(|(me, adjust)| Rc::new(me.stand_in(adjust)));
    [me, rival.or(stand_in)]
}

/// A runner whose source has been read, with all the choices that reach them.
struct Reading {
    history: Option<Rc<History>>,
    is_file: bool,
    best: Option<Time>,
    choices: Choices,
    adjust: Adjust,
}

impl Reading {
    fn new(
        request: &RunnerRequest,
        fallback: &Choices,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        let choices = request.choices.or(fallback);
        let history = match request.source {
            Some(Source::File(file)) => Some(file.history(&choices.import_options())?),
            Some(Source::Pasted(text)) => {
                Some(import::pasted(text, &choices.import_options())?.into())
            }
            Some(Source::Typed(items)) => {
                Some(import::typed(items, &choices.import_options())?.into())
            }
            None => None,
        };
        let is_file = matches!(request.source, Some(Source::File(_)));
        let reading = Self {
            history,
            is_file,
            best: request.best,
            choices,
            adjust: request.adjust,
        };
        check_use(&request.choices, &[&reading], warnings)?;
        Ok(reading)
    }

    /// `other` is the history of the other runner of a match.
    fn profile(&self, other: Option<&History>, warnings: &mut Vec<Diagnostic>) -> Result<Profile> {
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

    fn ledger(
        &self,
        history: &History,
        other: Option<&History>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Ledger> {
        warnings.extend(history.warnings.iter().cloned());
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
fn check_use(
    choices: &Choices,
    runners: &[&Reading],
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let Choices {
        select,
        column,
        unit,
        encoding,
        clock: _,
        last,
        since,
        keep_all,
        model,
    } = choices;
    let histories = || {
        runners
            .iter()
            .filter_map(|runner| runner.history.as_deref())
    };
    let has_columns = histories().any(|history| history.plan.is_some());
    let has_file = runners.iter().any(|runner| runner.is_file);
    let has_history = histories().next().is_some();
    require!(
        column.is_none() || has_columns,
        Input::Column,
        "no-columns",
        setting = Input::Column
    );
    require!(
        select.is_none() || has_file || has_columns,
        Input::Select,
        "no-choice",
        setting = Input::Select
    );
    for (setting, is_given, has_use) in [
        (
            Input::Unit,
            unit.is_some(),
            histories().any(|history| matches!(history.origin, Origin::Table | Origin::Typed)),
        ),
        (Input::Encoding, encoding.is_some(), has_file),
        (Input::Last, last.is_some(), has_history),
        (Input::Since, since.is_some(), has_history),
        (Input::KeepAll, *keep_all == Some(true), has_history),
        (Input::Model, model.is_some(), has_history),
    ] {
        if is_given && !has_use {
            warnings.push(warning!(setting, "no-effect", setting));
        }
    }
    Ok(())
}
