//! The entries that both frontends call: from a request, through each stage, to a report.

use std::rc::Rc;

use oddsmith_core::Watch;
use oddsmith_core::armageddon::{Chance, Time};

use super::advice::Advice;
use super::backtest::Backtest;
use super::forecast;
use super::profile::{Profile, Runs};
use super::request::{Choices, MatchRequest, RunnerRequest};
use super::runner::{Runner, check_use};
use crate::{Diagnostic, Input, Report, Result, Side, error};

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

fn alone<T>(
    request: &RunnerRequest,
    answer: impl FnOnce(Runner, &mut Vec<Diagnostic>) -> Result<T>,
) -> Report<T> {
    stage(Side::Me, |warnings| {
        answer(
            Runner::read(request, request.choices.clone(), warnings)?,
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
    let mut read = |side, request: &RunnerRequest, choices: Choices| {
        stage(side, |warnings| Runner::read(request, choices, warnings)).take(diagnostics)
    };
    let mine = me
        .as_ref()
        .and_then(|me| read(Side::Me, me, me.choices.or_shared(shared)));
    let mut stand_in = None;
    let theirs = match (rival, me.as_ref().zip(mine.as_ref())) {
        (Some(rival), _) if rival.source.is_some() || rival.best.is_some() => {
            read(Side::Rival, rival, rival.choices.or_shared(shared))
        }
        (Some(rival), Some((me, mine))) => {
            let choices = rival.choices.in_the_source_of(&mine.choices);
            if me.source.is_none() || choices == mine.choices {
                stand_in = Some(rival.adjust);
                None
            } else {
                read(
                    Side::Rival,
                    &RunnerRequest {
                        source: me.source,
                        ..rival.clone()
                    },
                    choices,
                )
            }
        }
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
    let mut profile = |side, own: &Option<Runner>, other: &Option<Runner>| {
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
