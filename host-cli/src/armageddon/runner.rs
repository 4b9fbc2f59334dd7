//! The arguments that describe a runner.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;
use oddsmith_core::armageddon::Time;
use oddsmith_library::armageddon::{Adjust, Choices, Clock, Model, RunnerRequest, Source, last};
use oddsmith_library::import::{File, Options};
use oddsmith_library::parse::{date, time};
use oddsmith_library::{Input, Report, Side};

use crate::reading::{ReadingFlags, Runner, Whose};
use crate::{flags, input};

/// The user's history.
#[derive(clap::Args)]
pub struct HistoryArgs {
    /// Your history: a LiveSplit, csTimer, Twisty Timer, racetime.gg or splits.io file, a CSV or TSV
    /// sheet, or a list; - is standard input
    pub file: Option<PathBuf>,
    /// Your times, oldest first, in place of a file; DNF is a failed run
    #[arg(long, num_args = 1.., value_name = "TIME")]
    pub times: Vec<String>,
    #[command(flatten)]
    pub reading: ReadingArgs<Runner>,
    /// Leave out attempt N, as `runs` numbers them; may be repeated
    #[arg(long, value_name = "N", value_parser = last, value_delimiter = ',')]
    leave_out: Vec<usize>,
}

/// How to read a history, and which of its runs count.
#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadingArgs<W: Whose> {
    #[command(flatten)]
    file: ReadingFlags<W>,
    /// With --json, print an open question about the file as the result, and not as an error
    #[arg(long)]
    pub questions: bool,
    /// Which clock to use [default: real, unless only game time is there]
    #[arg(long, value_parser = clocks(), overrides_with = "clock")]
    clock: Option<Clock>,
    /// Use only the last N finishes
    #[arg(long, value_name = "N", value_parser = last)]
    last: Option<usize>,
    /// Use only runs from this day on, such as 2026-03-01
    #[arg(long, value_name = "DATE", value_parser = date::day)]
    since: Option<Date>,
    /// Keep finishes that look false, or of an old route
    #[arg(long)]
    keep_all: bool,
}

/// How to forecast the user's next run.
#[derive(Default, clap::Args)]
#[command(next_help_heading = "Forecast")]
pub struct ForecastArgs {
    /// Your personal best, alone or beside your latest runs
    #[arg(long, value_name = "TIME", value_parser = time::time)]
    pub pb: Option<Time>,
    /// How to forecast from a history [default: trend, but steady for a file sorted by time]
    #[arg(long, value_parser = models())]
    pub model: Option<Model>,
    /// Your times are this much slower (2%) or faster (-2%) than forecast
    #[arg(long, value_name = "PERCENT", allow_hyphen_values = true)]
    pub adjust: Option<Adjust>,
}

pub fn clocks() -> impl TypedValueParser<Value = Clock> {
    PossibleValuesParser::new(["real", "game"]).map(|name| {
        if name == "real" {
            Clock::Real
        } else {
            Clock::Game
        }
    })
}

pub fn models() -> impl TypedValueParser<Value = Model> {
    let names = [
        PossibleValue::new("trend").help("Follows recent form"),
        PossibleValue::new("steady").help("The times are a sample in no order"),
        PossibleValue::new("empirical").help("Every kept or failed run is equally likely"),
    ];
    PossibleValuesParser::new(names).map(|name| match name.as_str() {
        "steady" => Model::Steady,
        "empirical" => Model::Empirical,
        _ => Model::Trend,
    })
}

/// What the user gave for one runner.
pub struct Given<'a> {
    /// What messages call it, unless nothing was given.
    pub name: Option<String>,
    file: Option<File>,
    times: &'a [String],
}

impl<'a> Given<'a> {
    /// Takes the typed times or the file, and the best.
    pub fn new(
        side: Side,
        times: &'a [String],
        path: Option<&Path>,
        best: Option<Time>,
    ) -> Result<Self> {
        let flag = |input| Some(flags::flag(input, Some(side)));
        let (name, file) = match (times, path) {
            ([_, ..], Some(_)) => {
                bail!(
                    "give a file or {}, not both",
                    flags::flag(Input::History, Some(side))
                )
            }
            ([_, ..], None) => (flag(Input::History), None),
            ([], Some(path)) => (Some(input::name(path)), Some(File::new(input::read(path)?))),
            ([], None) => (best.and(flag(Input::Best)), None),
        };
        Ok(Self { name, file, times })
    }

    pub fn is_a_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn source(&self) -> Option<Source<'_>> {
        self.file
            .as_ref()
            .map(Source::File)
            .or((!self.times.is_empty()).then_some(Source::Typed(self.times)))
    }
}

impl<W: Whose> ReadingArgs<W> {
    pub fn choices(&self, model: Option<Model>) -> Choices {
        Choices {
            reading: self.file.options.clone(),
            leave_out: Vec::new(),
            clock: self.clock,
            last: self.last,
            since: self.since,
            keep_all: Some(self.keep_all),
            model,
        }
    }
}

impl HistoryArgs {
    /// The choices that are the user's alone, and those that reach a rival too. `mine` has the user's
    /// own values of the options that are shared.
    pub fn choices(&self, model: Option<Model>, mine: &Options) -> (Choices, Choices) {
        let mut shared = self.reading.choices(model);
        let mut own = std::mem::take(&mut shared.reading);
        shared.reading.column = std::mem::replace(&mut own.column, mine.column.clone());
        shared.reading.unit = std::mem::replace(&mut own.unit, mine.unit);
        shared.reading.encoding = std::mem::replace(&mut own.encoding, mine.encoding);
        let own = Choices {
            reading: own,
            leave_out: self.leave_out.clone(),
            ..Choices::default()
        };
        (own, shared)
    }

    /// Asks about the one runner of a command that takes no rival. It gives their name, the answer
    /// and its warnings.
    pub fn alone<T>(
        &self,
        forecast: &ForecastArgs,
        ask: impl FnOnce(&RunnerRequest) -> Report<T>,
    ) -> Result<(String, (T, Vec<String>))> {
        let given = Given::new(Side::Me, &self.times, self.file.as_deref(), forecast.pb)?;
        let Some(name) = given.name.clone() else {
            bail!("give a history file, or times with --times")
        };
        let choices = Choices {
            leave_out: self.leave_out.clone(),
            ..self.reading.choices(forecast.model)
        };
        let adjust = forecast.adjust.unwrap_or_default();
        let report = ask(&RunnerRequest {
            source: given.source(),
            best: forecast.pb,
            choices,
            adjust,
        });
        Ok((name, flags::accept(report, |_| given.name.clone())?))
    }
}
