//! The odds of a match that is under way.

use std::rc::Rc;

use oddsmith_core::armageddon::{Matchup, Time, Turn, referee_so_far};
use serde::Serialize;

use super::profile::Profile;
use super::request::Questions;
use super::seconds;
use crate::{Input, Result, Side, error, require};

/// My chances once both have declared.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Live {
    /// My chance in this game. Half a win counts as a half.
    pub win_chance: f64,
    /// My chance in the series: this game as it stands, and then the best strategy in each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series_chance: Option<f64>,
    /// My run, if it has passed a split.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mine: Option<Running>,
    /// The same for the rival's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<Running>,
    /// Whether no run still to come could change the game's result.
    #[serde(skip)]
    pub is_decided: bool,
}

/// Where a run that has passed a split is heading.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Running {
    /// The chance that it meets the runner's declaration.
    pub declaration_chance: f64,
    /// The median of its final time, if it finishes.
    #[serde(with = "seconds")]
    pub median: Time,
}

impl Live {
    /// There is none until both have declared.
    pub(super) fn new(runners: &[Rc<Profile>; 2], questions: &Questions) -> Result<Option<Self>> {
        let turns = questions.turns();
        for (place, side) in [Side::Me, Side::Rival].into_iter().enumerate() {
            if runners[place].under_way.is_none() {
                continue;
            }
            if questions.declared().is_none() {
                let (declare, against) = (Input::Declare, Input::Against);
                return Err(
                    error!(Input::Split, "split-needs-declarations", declare, against).of(side),
                );
            }
            if turns[place] != Turn::Pending {
                let (split, ran) = (Input::Split, Input::Ran);
                return Err(error!(split, "split-after-the-run", split, ran).of(side));
            }
        }
        let Some(declared) = questions.declared() else {
            require!(
                questions.ran.is_none(),
                Input::Against,
                "ran-needs-one-declaration",
                setting = Input::Against
            );
            return Ok(None);
        };
        let [me, rival] = runners;
        let matchup = Matchup::new(me.present_run(), rival.present_run());
        Ok(Some(Self {
            win_chance: matchup.live_chance(declared, turns),
            series_chance: None,
            mine: Running::new(me, declared[0]),
            rival: Running::new(rival, declared[1]),
            is_decided: referee_so_far(declared, turns).is_some(),
        }))
    }
}

impl Running {
    fn new(runner: &Profile, declared: Time) -> Option<Self> {
        let finish = &runner.under_way.as_ref()?.finish;
        Some(Self {
            declaration_chance: finish.distribution().chance_within(declared),
            median: finish.finish_quantile(0.5),
        })
    }
}
