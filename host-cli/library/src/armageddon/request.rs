//! What a frontend fills in. It names every field, so a new one does not compile until it has a
//! flag and a control.

use jiff::civil::Date;
use oddsmith_core::armageddon::{Chance, Time, Turn};
use serde::Serialize;

use super::adjust::Adjust;
use crate::Result;
use crate::history::Clock;
use crate::import::{File, Options};
use crate::parse::number;
use crate::parse::typed::Typed;

/// Two runners, and what to ask about their match.
#[derive(Clone, Debug, Default)]
pub struct MatchRequest<'a> {
    /// `None` while I am not described, or one of my inputs cannot be parsed.
    pub me: Option<RunnerRequest<'a>>,
    /// The same for the rival. One with no source is read from my own source and choices, if they pick
    /// a runner out of it or have no best.
    pub rival: Option<RunnerRequest<'a>>,
    /// These reach each runner who has made no such choice of their own.
    pub shared: Choices,
    /// What to ask beside the advice.
    pub questions: Questions,
}

/// What is known of a runner, and the choices that apply to them alone.
#[derive(Clone, Debug, Default)]
pub struct RunnerRequest<'a> {
    /// Their attempts.
    pub source: Option<Source<'a>>,
    /// Their runs since that source was saved, oldest first.
    pub later: Option<Source<'a>>,
    /// Their personal best.
    pub best: Option<Typed>,
    /// Where their run stands, if it is under way.
    pub split: Option<Split>,
    /// How to use the attempts.
    pub choices: Choices,
    /// How much slower than forecast they are.
    pub adjust: Adjust,
}

/// The latest split of a run that is under way.
#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    /// Its number from 1, or its name.
    pub name: String,
    /// The time at it, from the start of the run.
    pub time: Typed,
}

/// Where a runner's attempts stand.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// In a file, or in one text that may have been copied from a sheet.
    File(&'a File),
    /// In a text each, oldest first.
    Typed(&'a [String]),
}

/// How to read a history, which of its runs count, and how to forecast from them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// How to read the file.
    pub reading: Options,
    /// The attempts that do not count, by their numbers from 1, oldest first.
    pub leave_out: Vec<usize>,
    /// By default it is a clock that both runners have, and real time before game time.
    pub clock: Option<Clock>,
    /// Only this many of the latest finishes count.
    pub last: Option<usize>,
    /// Only the runs from this day on count.
    pub since: Option<Date>,
    /// Whether finishes that look false, or of an old route, count too.
    pub keep_all: Option<bool>,
    /// By default it suits the history.
    pub model: Option<Model>,
}

impl Choices {
    /// What picks one runner out of a file, as the user gave it.
    pub fn picked(&self) -> Option<String> {
        let reading = &self.reading;
        let timed = reading.roles.iter().filter(|given| given.role.is_time());
        let mut picks = Vec::from_iter(reading.select.clone());
        picks.extend(reading.filters.iter().map(ToString::to_string));
        picks.extend(reading.sheet.clone());
        picks.extend(reading.cells.iter().map(ToString::to_string));
        picks.extend(reading.column.clone());
        picks.extend(timed.map(ToString::to_string));
        (!picks.is_empty()).then(|| picks.join(", "))
    }

    /// These choices, and where there is none, the one that is `shared` by both runners of a match.
    pub(super) fn or_shared(&self, shared: &Self) -> Self {
        Self {
            reading: self.reading.clone().or_shared(&shared.reading),
            leave_out: self.leave_out.clone(),
            clock: self.clock.or(shared.clock),
            last: self.last.or(shared.last),
            since: self.since.or(shared.since),
            keep_all: self.keep_all.or(shared.keep_all),
            model: self.model.or(shared.model),
        }
    }

    /// These choices, for a rival who is read from the source of the runner who has `first`.
    pub(super) fn in_the_source_of(&self, first: &Self) -> Self {
        let mut choices = self.or_shared(first);
        choices.reading = self.reading.in_the_file_of(&first.reading);
        // The numbers of one runner's attempts mean nothing among another's.
        if choices.reading == first.reading && self.leave_out.is_empty() {
            choices.leave_out.clone_from(&first.leave_out);
        }
        choices
    }
}

/// Parses [`Choices::last`], or one number of [`Choices::leave_out`].
pub fn last(text: &str) -> Result<usize> {
    number::up_to::<1_000_000_000>(text)
}

/// How the next run is forecast from a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Model {
    /// It follows recent form.
    Trend,
    /// The times are a sample in no order.
    Steady,
    /// Every kept or failed run is equally likely.
    Empirical,
}

/// What to ask about a match, beside the advice that always comes.
#[derive(Clone, Debug, Default)]
pub struct Questions {
    /// Declarations are multiples of this. By default it suits the runners, and the two times below.
    pub step: Option<Time>,
    /// A uniform random number, by which to draw from the mix.
    pub draw: Option<Chance>,
    /// A declaration of mine to rate.
    pub declare: Option<Typed>,
    /// The rival's declaration, or several that are each as likely.
    pub against: Vec<Typed>,
    /// My run and the rival's so far, once both declarations are known. By default neither has run.
    pub ran: Option<[Typed<Turn>; 2]>,
    /// The number of wins that takes the series.
    pub first_to: Option<u64>,
    /// My wins so far in that series, and the rival's.
    pub score: Option<(u32, u32)>,
    /// The day on which this is asked, by which to tell an old history.
    pub today: Option<Date>,
}

impl Questions {
    /// Both declarations, if there is just one of each.
    pub fn declared(&self) -> Option<[Time; 2]> {
        match (self.declare, &self.against[..]) {
            (Some(mine), [rival]) => Some([mine.value, rival.value]),
            _ => None,
        }
    }

    /// Both runs so far.
    pub fn turns(&self) -> [Turn; 2] {
        self.ran
            .map_or([Turn::Pending; 2], |ran| ran.map(|turn| turn.value))
    }
}
