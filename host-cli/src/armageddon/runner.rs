//! The arguments that describe a runner.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;
use oddsmith_core::armageddon::Time;
use oddsmith_library::armageddon::{Adjust, Model, Profile, Runner, Source};
use oddsmith_library::history::spelling::{self, Run};
use oddsmith_library::history::{Clock, History, Reading, dates};
use oddsmith_library::{Encoding, Error, number};

use crate::flags::Whose;
use crate::{input, output};

const MAX_LAST: usize = 1_000_000_000;

/// The user's history.
#[derive(clap::Args)]
pub struct HistoryArgs {
    /// Your history: a LiveSplit, csTimer, Twisty Timer, racetime.gg or splits.io file, a CSV or TSV
    /// sheet, or a list; - is standard input
    pub file: Option<PathBuf>,
    /// Your times, oldest first, in place of a file; DNF is a failed run
    #[arg(long, num_args = 1.., value_name = "TIME", value_parser = spelling::run)]
    pub times: Vec<Run>,
    #[command(flatten)]
    pub choices: Choices,
}

/// How to read a history, and which of its runs count.
#[derive(Clone, PartialEq, clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct Choices {
    /// One runner, puzzle or session, where your file holds several
    #[arg(long, value_name = "TEXT")]
    pub select: Option<String>,
    /// A sheet's column of times, by header or number
    #[arg(long)]
    pub column: Option<String>,
    /// The encoding of files without a byte-order mark, such as shift_jis [default: UTF-8]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<Encoding>,
    /// Which clock to use [default: real, unless only game time is there]
    #[arg(long, value_parser = clocks())]
    pub clock: Option<Clock>,
    /// Use only the last N finishes
    #[arg(long, value_name = "N", value_parser = last)]
    pub last: Option<usize>,
    /// Use only runs from this day on, such as 2026-03-01
    #[arg(long, value_name = "DATE", value_parser = dates::day)]
    pub since: Option<Date>,
    /// Keep finishes that look false, or of an old route
    #[arg(long)]
    pub keep_all: bool,
}

/// How to forecast the user's next run.
#[derive(Default, clap::Args)]
#[command(next_help_heading = "Forecast")]
pub struct ForecastArgs {
    /// Your personal best, in place of a history, if you are an established runner
    #[arg(long, value_name = "TIME", value_parser = spelling::time, conflicts_with = "times")]
    pub pb: Option<Time>,
    /// How to forecast from a history [default: trend, but steady for racetime.gg results]
    #[arg(long, value_parser = models())]
    pub model: Option<Model>,
    /// Your times are this much slower (2%) or faster (-2%) than forecast
    #[arg(long, value_name = "PERCENT", allow_hyphen_values = true)]
    pub adjust: Option<Adjust>,
}

pub fn last(text: &str) -> Result<usize, String> {
    number::up_to::<MAX_LAST>(text)
}

pub fn clocks() -> impl TypedValueParser<Value = Clock> {
    PossibleValuesParser::new(["real", "game"])
        .map(|name| if name == "real" { Clock::Real } else { Clock::Game })
}

pub fn models() -> impl TypedValueParser<Value = Model> {
    let names = [
        PossibleValue::new("trend").help("Follows recent form, and expects a beginner to improve"),
        PossibleValue::new("steady").help("The times are a sample in no order, such as race results"),
        PossibleValue::new("empirical").help("Every kept or failed run is equally likely"),
    ];
    PossibleValuesParser::new(names).map(|name| match name.as_str() {
        "steady" => Model::Steady,
        "empirical" => Model::Empirical,
        _ => Model::Trend,
    })
}

/// What the user gave for one runner, and what messages call it.
pub struct Given {
    pub name: String,
    content: Content,
}

enum Content {
    File(Vec<u8>),
    Typed(Vec<Run>),
    Best(Time),
}

impl Given {
    /// The typed times, or else the best, or else the next of `files`.
    pub fn take<'a>(
        whose: Whose,
        (times, best): (&[Run], Option<Time>),
        files: &mut impl Iterator<Item = &'a Path>,
    ) -> Result<Option<Self>> {
        let flag = |name: &str| format!("--{}{name}", if whose == Whose::Rival { "rival-" } else { "" });
        let (name, content) = match (times, best) {
            ([_, ..], _) => (flag("times"), Content::Typed(times.into())),
            ([], Some(best)) => (flag("pb"), Content::Best(best)),
            ([], None) => match files.next() {
                Some(path) => (input::name(path), Content::File(input::read(path)?)),
                None => return Ok(None),
            },
        };
        Ok(Some(Self { name, content }))
    }

    pub fn runner(
        &self,
        whose: Whose,
        choices: &Choices,
        model: Option<Model>,
        adjust: Option<Adjust>,
    ) -> Result<Runner> {
        let mut runner = Runner::new(match &self.content {
            Content::Typed(runs) => Source::History(History::typed(runs)),
            Content::Best(best) => Source::Best(*best),
            Content::File(bytes) => {
                let mut reading = Reading::default();
                reading.encoding = choices.encoding.unwrap_or_default();
                reading.column.clone_from(&choices.column);
                reading.select.clone_from(&choices.select);
                Source::History(reading.read(bytes).map_err(|error| self.explain(whose, &error))?)
            }
        });
        runner.clock = choices.clock;
        runner.filter.last = choices.last;
        runner.filter.since = choices.since;
        runner.filter.keep_all = choices.keep_all;
        runner.model = model;
        runner.adjust = adjust.unwrap_or_default();
        Ok(runner)
    }

    pub fn explain(&self, whose: Whose, error: &Error) -> anyhow::Error {
        anyhow!("{}: {error}{}", self.name, whose.cure(error.cure()))
    }

    /// Writes the runner's warnings to standard error, and returns them.
    pub fn warn(&self, whose: Whose, profile: &Profile) -> Vec<String> {
        let worded = profile
            .warnings
            .iter()
            .map(|warning| format!("{}: {warning}{}", self.name, whose.cure(warning.cures())));
        worded.inspect(|warning| output::warn(warning)).collect()
    }
}

impl HistoryArgs {
    /// The one runner of a command that takes no rival.
    pub fn alone(&self, forecast: &ForecastArgs) -> Result<(Given, Profile)> {
        let mut files = self.file.as_deref().into_iter();
        let Some(given) = Given::take(Whose::Mine, (&self.times, forecast.pb), &mut files)? else {
            bail!("give a history file, or times with --times")
        };
        if files.next().is_some() {
            bail!("give a file or {}, not both", given.name);
        }
        let runner = given.runner(Whose::Mine, &self.choices, forecast.model, forecast.adjust)?;
        let profile = runner.profile(None).map_err(|error| given.explain(Whose::Mine, &error))?;
        Ok((given, profile))
    }
}
