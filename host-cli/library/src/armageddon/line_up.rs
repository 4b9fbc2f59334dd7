//! The two runners of a match: whose source each is read from, and which clock they are on.

use std::rc::Rc;

use super::adjust::Adjust;
use super::profile::Profile;
use super::request::{Choices, MatchRequest, RunnerRequest};
use super::runner::{Runner, check_use};
use crate::history::{Clock, History};
use crate::{Diagnostic, Input, Report, Result, Side};

/// Both runners as they were read. Neither waits for the other, unless the rival is read from my source.
#[derive(Clone, Default)]
pub(super) struct LineUp {
    me: Option<Runner>,
    rival: Option<Runner>,
    /// The rival's adjustment, if they are only a runner like me.
    stand_in: Option<Adjust>,
}

impl LineUp {
    pub fn read(request: &MatchRequest, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut line_up = Self::default();
        if let Some(me) = &request.me {
            line_up.me = read(
                Side::Me,
                me,
                me.choices.or_shared(&request.shared),
                diagnostics,
            );
        }
        if let Some(rival) = &request.rival {
            line_up.read_rival(rival, request, diagnostics);
        }
        if let Some(me) = &line_up.me
            && (line_up.rival.is_some() || line_up.stand_in.is_some())
        {
            let both: Vec<_> = [me].into_iter().chain(&line_up.rival).collect();
            let used = stage(Side::Me, |warnings| {
                check_use(&request.shared, &both, warnings)
            });
            if used.take(diagnostics).is_none() {
                return Self::default();
            }
        }
        if let (Some(me), Some(rival)) = (&mut line_up.me, &mut line_up.rival) {
            follow_the_clock(me, rival);
            follow_the_clock(rival, me);
        }
        line_up
    }

    fn read_rival(
        &mut self,
        rival: &RunnerRequest,
        request: &MatchRequest,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        let my_source = request.me.as_ref().and_then(|me| me.source);
        let is_picked = my_source.is_some() && rival.choices.picked().is_some();
        let is_described = rival.best.is_some() || rival.later.is_some();
        if rival.source.is_some() || is_described && !is_picked {
            let choices = rival.choices.or_shared(&request.shared);
            self.rival = read(Side::Rival, rival, choices, diagnostics);
            return;
        }
        let Some(me) = &self.me else { return };
        let mut choices = rival.choices.in_the_source_of(&me.choices);
        // Which of my runs are recent enough says nothing of another runner's.
        if is_picked {
            let own = rival.choices.or_shared(&request.shared);
            (choices.last, choices.since) = (own.last, own.since);
        }
        let is_like_me = my_source.is_none() || choices == me.choices;
        if is_like_me && !is_described && rival.split.is_none() {
            self.stand_in = Some(rival.adjust);
            return;
        }
        let in_my_source = RunnerRequest {
            source: my_source,
            ..rival.clone()
        };
        self.rival = read(Side::Rival, &in_my_source, choices, diagnostics);
    }

    /// Mine, and then the rival's.
    pub fn profiles(&self, diagnostics: &mut Vec<Diagnostic>) -> [Option<Rc<Profile>>; 2] {
        let me = profile(Side::Me, &self.me, &self.rival, diagnostics);
        let rival = match (&me, self.stand_in) {
            (Some(me), Some(adjust)) => Some(Rc::new(me.stand_in(adjust))),
            _ => profile(Side::Rival, &self.rival, &self.me, diagnostics),
        };
        [me, rival]
    }

    /// The same runners on game time, and whose file has both clocks, if nobody chose a clock and the
    /// match could be on either.
    pub fn on_game_time(&self) -> Option<(Self, Side)> {
        let mut line_up = self.clone();
        let mut with_both = None;
        for (side, runner) in [
            (Side::Rival, &mut line_up.rival),
            (Side::Me, &mut line_up.me),
        ] {
            let runner = runner.as_mut()?;
            let history = runner.history.as_deref();
            let could_be_on_either = history.is_none_or(has_both_clocks);
            if runner.choices.clock.replace(Clock::Game).is_some() || !could_be_on_either {
                return None;
            }
            if history.is_some_and(|history| !history.names_no_clock) {
                with_both = Some(side);
            }
        }
        Some((line_up, with_both?))
    }
}

/// Runs one stage for one runner. What names no other input is about their history.
pub(super) fn stage<T>(
    side: Side,
    work: impl FnOnce(&mut Vec<Diagnostic>) -> Result<T>,
) -> Report<T> {
    Report::of(work).blaming(|diagnostic| diagnostic.about(Input::History).of(side))
}

fn read(
    side: Side,
    request: &RunnerRequest,
    choices: Choices,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Runner> {
    stage(side, |warnings| Runner::read(request, choices, warnings)).take(diagnostics)
}

fn profile(
    side: Side,
    own: &Option<Runner>,
    other: &Option<Runner>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Rc<Profile>> {
    let (own, other) = (own.as_ref()?, other.as_ref());
    let report = stage(side, |warnings| {
        let profile = own.profile(other.and_then(|other| other.history.as_deref()), warnings)?;
        warnings.extend(profile.on_few_finishes());
        Ok(Rc::new(profile))
    });
    report.take(diagnostics)
}

/// A match has one clock, so the one that is chosen for the `other` runner is this runner's too, if
/// they have it and were given none. Times that name no clock are on whichever the other's are on.
fn follow_the_clock(own: &mut Runner, other: &Runner) {
    let other_names_game_time = other
        .history
        .as_ref()
        .is_some_and(|history| !history.names_no_clock && history.has(Clock::Game));
    if let Some(history) = &mut own.history
        && history.names_no_clock
        && !history.has(Clock::Game)
        && other_names_game_time
    {
        Rc::make_mut(history).put_on_both_clocks();
    }
    let history = own.history.as_deref();
    if let Some(clock) = other.choices.clock
        && history.is_none_or(|history| history.has(clock))
    {
        own.choices.clock.get_or_insert(clock);
    }
}

fn has_both_clocks(history: &History) -> bool {
    history.has(Clock::Real) && history.has(Clock::Game)
}
