//! The arguments that describe a runner.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::ArgAction;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;
use oddsmith_library::armageddon::{
    Adjust, Choices, Clock, Model, RunnerRequest, Source, Split, last,
};
use oddsmith_library::import::{File, Options, Unit};
use oddsmith_library::parse::typed::Typed;
use oddsmith_library::parse::{date, time};
use oddsmith_library::{Diagnostic, Input, Report, Side};

use crate::reading::{ReadingFlags, Runner, Whose};
use crate::{flags, input};

/// The user's history.
#[derive(clap::Args)]
pub struct HistoryArgs {
    /// Your history: a LiveSplit, csTimer, Twisty Timer, racetime.gg or splits.io file, a CSV or TSV
    /// sheet, or a list; - is standard input
    pub file: Option<PathBuf>,
    /// Your times, oldest first, or beside a file your runs since; DNF is a failed run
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
    #[arg(long, value_name = "TIME", value_parser = time_text)]
    pub pb: Option<String>,
    /// Your run is under way, and passed this split, by number or name, at this time
    #[arg(long, action = ArgAction::Set, num_args = 2, value_names = ["SPLIT", "TIME"])]
    pub split: Vec<String>,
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

/// Checks a time, and keeps its text until the unit is known.
pub fn time_text(text: &str) -> Result<String, Diagnostic> {
    // In milliseconds, a number may be far longer than any time in seconds.
    let in_millis = || Typed::time(text, "ms".parse().ok());
    match time::time(text) {
        Err(error) if in_millis().is_err() => Err(error),
        _ => Ok(text.into()),
    }
}

/// A time that was given with the flag of this `input`.
pub fn typed(text: &str, unit: Option<Unit>, input: Input, side: Option<Side>) -> Result<Typed> {
    Typed::time(text, unit).with_context(|| flags::flag(input, side))
}

/// The arguments that describe one runner.
#[derive(Clone, Copy)]
pub struct Described<'a> {
    pub side: Side,
    pub path: Option<&'a Path>,
    pub times: &'a [String],
    pub best: Option<&'a str>,
    /// A split and a time, or nothing.
    pub split: &'a [String],
    pub unit: Option<Unit>,
}

/// What the user gave for one runner, read.
pub struct Given<'a> {
    /// What messages call it, unless nothing was given.
    pub name: Option<String>,
    file: Option<File>,
    times: &'a [String],
    best: Option<Typed>,
    split: Option<Split>,
}

impl<'a> Given<'a> {
    pub fn read(described: Described<'a>) -> Result<Self> {
        let Described {
            side,
            path,
            times,
            best,
            split,
            unit,
        } = described;
        let flag = |input| flags::flag(input, Some(side));
        let best = best
            .map(|text| typed(text, unit, Input::Best, Some(side)))
            .transpose()?;
        let split = match split {
            [name, time] => Some(Split {
                name: name.clone(),
                time: typed(time, unit, Input::Split, Some(side))?,
            }),
            _ => None,
        };
        let name = match path {
            Some(path) => Some(input::name(path)),
            None if !times.is_empty() => Some(flag(Input::History)),
            None => best.map(|_| flag(Input::Best)),
        };
        let file = path.map(input::read).transpose()?.map(File::new);
        Ok(Self {
            name,
            file,
            times,
            best,
            split,
        })
    }

    pub fn is_a_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn has_runs(&self) -> bool {
        self.is_a_file() || !self.times.is_empty()
    }

    /// Typed times are the later runs of a runner who has a file, or `is_in_another` runner's.
    pub fn request(
        &self,
        choices: Choices,
        adjust: Option<Adjust>,
        is_in_another: bool,
    ) -> RunnerRequest<'_> {
        let typed = (!self.times.is_empty()).then_some(Source::Typed(self.times));
        let (source, later) = match &self.file {
            Some(file) => (Some(Source::File(file)), typed),
            None if is_in_another => (None, typed),
            None => (typed, None),
        };
        RunnerRequest {
            source,
            later,
            best: self.best,
            split: self.split.clone(),
            choices,
            adjust: adjust.unwrap_or_default(),
        }
    }
}

/// The flag that a diagnostic is about, where that is something typed beside a runner's history.
pub fn typed_source(diagnostic: &Diagnostic) -> Option<String> {
    let input = diagnostic.input?;
    let is_typed = matches!(
        input,
        Input::Best | Input::Later | Input::Split | Input::Declare | Input::Against | Input::Ran
    );
    is_typed.then(|| flags::flag(input, diagnostic.side))
}

impl<W: Whose> ReadingArgs<W> {
    pub fn unit(&self) -> Option<Unit> {
        self.file.options.unit
    }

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
        let given = Given::read(Described {
            side: Side::Me,
            path: self.file.as_deref(),
            times: &self.times,
            best: forecast.pb.as_deref(),
            split: &forecast.split,
            unit: self.reading.unit(),
        })?;
        let Some(name) = given.name.clone() else {
            bail!("give a history file, or times with --times")
        };
        let choices = Choices {
            leave_out: self.leave_out.clone(),
            ..self.reading.choices(forecast.model)
        };
        let report = ask(&given.request(choices, forecast.adjust, false));
        let source = |diagnostic: &Diagnostic| typed_source(diagnostic).or(given.name.clone());
        Ok((name, flags::accept(report, source)?))
    }
}
