//! The entries that both frontends call: from a request, through each stage, to a report.

use std::rc::Rc;

use oddsmith_core::Watch;
use oddsmith_core::armageddon::{Chance, Time};

use super::advice::{Advice, safest_guarantee};
use super::backtest::Backtest;
use super::line_up::{LineUp, stage};
use super::profile::Profile;
use super::request::{MatchRequest, RunnerRequest};
use super::runner::Runner;
use super::runs::Runs;
use super::{forecast, pairing};
use crate::message::{hundredths, percent};
use crate::{Answer, Diagnostic, Input, Report, Result, Side, error, say};

/// The clock is asked for where it moves the guarantee by more than this.
const CLOCK_MATTERS: f64 = 0.05;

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
    let line_up = LineUp::read(request, &mut diagnostics);
    let runners = line_up.profiles(&mut diagnostics);
    let mut advice = None;
    if let [Some(me), Some(rival)] = runners.clone() {
        let pair = [me, rival];
        match typo_or_best(&pair).or_else(|| which_clock(&line_up, &pair)) {
            Some(question) => diagnostics.push(question),
            None => advice = Advice::report(pair, &request.questions, watch).take(&mut diagnostics),
        }
    }
    MatchReport {
        runners,
        advice,
        diagnostics,
    }
}

/// Both runners, as far as they can be read, without the work of solving their match.
pub fn runners(request: &MatchRequest) -> [Option<Rc<Profile>>; 2] {
    let mut unheard = Vec::new();
    LineUp::read(request, &mut unheard).profiles(&mut unheard)
}

/// Tells what was read of one runner, and forecasts their next run at a `chance` and for a `time`.
pub fn runs(request: &RunnerRequest, chance: Option<Chance>, time: Option<Time>) -> Report<Runs> {
    alone(request, |runner, warnings| {
        let profile = runner.profile(None, warnings)?;
        warnings.extend(profile.on_few_finishes());
        // The listing is where a user looks for the answer, so the doubt does not hold it back.
        if let Some(doubt) = profile.doubt() {
            warnings.push(Diagnostic::warning(doubt.cause));
        }
        Ok(Runs::new(profile, chance, time))
    })
}

/// Tells how well one runner's finishes would have been forecast.
pub fn backtest(request: &RunnerRequest) -> Report<Backtest> {
    alone(request, |runner, warnings| {
        let history = runner
            .history
            .as_deref()
            .ok_or_else(|| error!("no-runner"))?;
        let ledger = runner.ledger(history, None, warnings)?;
        warnings.extend(ledger.warnings(history));
        let finishes: Vec<_> = ledger.used().map(|(_, time)| time).collect();
        Backtest::new(&finishes, forecast::experience(history, &ledger))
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

/// The question of a finish that may be a typo, if either runner has one.
fn typo_or_best(pair: &[Rc<Profile>; 2]) -> Option<Diagnostic> {
    for (side, runner) in [Side::Me, Side::Rival].into_iter().zip(pair) {
        if let Some(doubt) = runner.doubt() {
            let question = Diagnostic::error(doubt.cause).asking(doubt.answers);
            return Some(question.about(Input::History).of(side));
        }
    }
    None
}

/// The question of the clock, if nobody chose one and it matters. `on_real_time` are the profiles as they are.
fn which_clock(line_up: &LineUp, on_real_time: &[Rc<Profile>; 2]) -> Option<Diagnostic> {
    let (other, side) = line_up.on_game_time()?;
    let [me, rival] = other.profiles(&mut Vec::new());
    let on_game_time = [me?, rival?];
    let guarantee = |[me, rival]: &[Rc<Profile>; 2]| {
        pairing::check_runners(me, rival).ok()?;
        safest_guarantee(me, rival).ok()
    };
    let real = guarantee(on_real_time)?;
    let game = guarantee(&on_game_time)?;
    if (real - game).abs() <= CLOCK_MATTERS {
        return None;
    }
    let answer = |pair: &[Rc<Profile>; 2], name: &str| {
        let clock = pair[0].clock;
        let best = hundredths(pair[side as usize].best);
        let label = say!("answer-clock", clock = clock.name(), best);
        Answer::new(label, clock.input(), name)
    };
    let question = error!(
        Input::History,
        "which-clock",
        real = percent(real),
        game = percent(game)
    );
    let answers = vec![answer(on_real_time, "real"), answer(&on_game_time, "game")];
    Some(question.asking(answers).of(side))
}
