//! The arguments that describe a runner.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;
use oddsmith_core::armageddon::Time;
use oddsmith_library::armageddon::{Adjust, Choices, Clock, Model, RunnerRequest, Source, last};
use oddsmith_library::import::{Encoding, File, Unit};
use oddsmith_library::parse::{date, time};
use oddsmith_library::{Input, Report, Side};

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
    reading: ReadingArgs,
}

/// How to read a history, and which of its runs count.
#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadingArgs {
    /// One runner, puzzle or session, where your file holds several
    #[arg(long, value_name = "TEXT")]
    select: Option<String>,
    /// A sheet's column of times, by header or number
    #[arg(long)]
    column: Option<String>,
    /// What bare or spoiled times are in: ms, cs, s, min, h, days, h:mm, or m:ss for 52:10:00 that means 52:10
    #[arg(long)]
    unit: Option<Unit>,
    /// The encoding of files without a byte-order mark, such as shift_jis [default: UTF-8]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
    /// Which clock to use [default: real, unless only game time is there]
    #[arg(long, value_parser = clocks())]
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

    pub fn source(&self) -> Option<Source<'_>> {
        self.file
            .as_ref()
            .map(Source::File)
            .or((!self.times.is_empty()).then_some(Source::Typed(self.times)))
    }
}

impl ReadingArgs {
    pub fn choices(&self, model: Option<Model>) -> Choices {
        let Self {
            ref select,
            ref column,
            unit,
            encoding,
            clock,
            last,
            since,
            keep_all,
        } = *self;
        let (select, column, keep_all) = (select.clone(), column.clone(), Some(keep_all));
        Choices {
            select,
            column,
            unit,
            encoding,
            clock,
            last,
            since,
            keep_all,
            model,
        }
    }
}

impl HistoryArgs {
    /// The choices that are the user's alone, and those that reach a rival too.
    pub fn choices(&self, model: Option<Model>) -> (Choices, Choices) {
        let mut shared = self.reading.choices(model);
        (
            Choices {
                select: shared.select.take(),
                ..Choices::default()
            },
            shared,
        )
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
        let (choices, adjust) = (
            self.reading.choices(forecast.model),
            forecast.adjust.unwrap_or_default(),
        );
        let report = ask(&RunnerRequest {
            source: given.source(),
            best: forecast.pb,
            choices,
            adjust,
        });
        Ok((name, flags::accept(report, |_| given.name.clone())?))
    }
}
