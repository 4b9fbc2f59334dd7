//! What a runner should know before they trust an answer.

use std::fmt;

use super::model::ForecastWarning;
use crate::history::Clock;
use crate::selection::Doubt;
use crate::text::{counted, quoted};
use crate::{Cure, Setting};

/// Something that may make an answer wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// From reading the history, or choosing its runs.
    Runs(Doubt),
    /// From the model.
    Forecast(ForecastWarning),
    /// There are only this many finishes.
    FewFinishes(usize),
    /// This handful of times is taken as a runner's first.
    TakenAsBeginner(usize),
    /// The first day does not apply to this history, which has no dates.
    Undated,
    /// My game, and the rival's.
    Games(String, String),
    /// My category, and the rival's.
    Categories(String, String),
    /// My clock, and the rival's.
    Clocks(Clock, Clock),
}

impl Warning {
    /// The settings that would help. Any one of them will do.
    pub fn cures(&self) -> Vec<Cure> {
        match self {
            Self::Runs(doubt) => doubt.cure().into_iter().collect(),
            Self::Forecast(warning) => warning.cure().into_iter().collect(),
            Self::TakenAsBeginner(_) => vec![
                Setting::SteadyModel.to("take them as an established runner's results"),
                Setting::Best.to("give a personal best"),
            ],
            Self::Undated => vec![Setting::Last.to("count only the latest runs")],
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut differ = |what: &str, mine: &str, rival: &str| {
            write!(f, "the two histories differ in {what}: {} and {}", quoted(mine), quoted(rival))
        };
        let rough =
            |count| format!("only {}, so the chances are rough", counted(count, "finish", "finishes"));
        match self {
            Self::Games(mine, rival) => differ("game", mine, rival),
            Self::Categories(mine, rival) => differ("category", mine, rival),
            Self::Clocks(mine, rival) => differ("clock", mine.name(), rival.name()),
            Self::Runs(doubt) => doubt.fmt(f),
            Self::Forecast(warning) => warning.fmt(f),
            Self::FewFinishes(count) => f.write_str(&rough(*count)),
            Self::TakenAsBeginner(count) => {
                write!(f, "{}, and the runs are taken as a beginner's, who is still improving", rough(*count))
            }
            Self::Undated => f.write_str("there are no dates, so runs of every day count"),
        }
    }
}
