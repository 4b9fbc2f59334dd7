//! `armageddon runs`.

use std::io::{self, Write};

use anyhow::Result;
use oddsmith_core::armageddon::Chance;
use oddsmith_library::armageddon::{self, History, Ledger, Runs};
use oddsmith_library::message::{hundredths, plain};
use oddsmith_library::parse::number;
use oddsmith_library::parse::time::Run;
use oddsmith_library::parse::typed::Typed;
use oddsmith_library::say;
use serde::Serialize;

use super::runner::{ForecastArgs, HistoryArgs, time_text};
use crate::flags;
use crate::output::{Format, Render, Warned};

const EXAMPLES: &str = "\
Examples:
  oddsmith armageddon runs mine.lss --chance 0.6 --last 20
  oddsmith armageddon runs --pb 1:18:30 --time 1:20:00
  oddsmith armageddon runs mine.lss --split 3 31:05";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Show the time that the next run meets with this chance
    #[arg(long, value_name = "Q", value_parser = number::chance)]
    chance: Option<Chance>,
    /// Show the chance that the next run meets this time
    #[arg(long, value_name = "TIME", value_parser = time_text)]
    time: Option<String>,
    #[command(flatten)]
    pub history: HistoryArgs,
    #[command(flatten)]
    forecast: ForecastArgs,
}

#[derive(Serialize)]
struct RunsText {
    #[serde(flatten)]
    runs: Warned<Runs>,
    /// What the history is called.
    #[serde(skip)]
    name: String,
}

impl Args {
    pub fn run(&self, format: Format) -> Result<()> {
        let unit = self.history.reading.unit();
        let time = self
            .time
            .as_deref()
            .map(|text| Typed::time(text, unit))
            .transpose()?;
        let (name, (answer, warnings)) = self.history.alone(&self.forecast, |runner| {
            armageddon::runs(runner, self.chance, time.map(|time| time.value))
        })?;
        format.print(&RunsText {
            runs: Warned { answer, warnings },
            name,
        })
    }
}

impl Render for RunsText {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let runs = &self.runs.answer;
        let profile = &runs.profile;
        let titles = profile
            .history
            .iter()
            .flat_map(|history| [&history.game, &history.category]);
        let names: Vec<_> = [&self.name]
            .into_iter()
            .chain(titles)
            .filter(|name| !name.is_empty())
            .map(|name| plain(name))
            .collect();
        writeln!(out, "{}", names.join(", "))?;
        if let Some(plan) = profile
            .history
            .as_ref()
            .and_then(|history| history.reading.plan.as_ref())
        {
            writeln!(out, "{}", flags::sentence(plan))?;
        }
        if let (Some(history), Some(ledger)) = (&profile.history, &profile.ledger) {
            writeln!(out)?;
            write_listing(out, history, ledger)?;
            writeln!(out, "\n{}.", ledger.on_counts())?;
        }
        writeln!(out, "Record: {}.\n", profile.on_record())?;
        write_forecast(out, runs)
    }
}

fn write_forecast(out: &mut dyn Write, runs: &Runs) -> io::Result<()> {
    let profile = &runs.profile;
    match &profile.under_way {
        Some(run) => write!(
            out,
            "The run that passed {} at {}",
            run.on_split(),
            run.time
        )?,
        None => write!(out, "The next run")?,
    }
    writeln!(out, ", {}:", profile.on_forecast())?;
    let mut quantiles: Vec<_> = runs.at_chance.into_iter().chain(runs.at_time).collect();
    let is_whole = quantiles.is_empty();
    if is_whole {
        quantiles = runs.forecast();
    }
    for quantile in quantiles {
        let chance = profile.percent(quantile.chance);
        match quantile.time {
            Some(time) => writeln!(out, "{chance:>10}  within {time:.2}")?,
            None => writeln!(out, "{chance:>10}  out of reach, since the run may fail")?,
        }
    }
    if is_whole {
        writeln!(out, "{}", runs.on_extremes())?;
    }
    Ok(())
}

/// Every attempt, by the number that `--leave-out` takes.
fn write_listing(out: &mut dyn Write, history: &History, ledger: &Ledger) -> io::Result<()> {
    let has_days = history
        .day_of(1)
        .or(history.day_of(ledger.attempts()))
        .is_some();
    let width = ledger.attempts().to_string().len().max("Attempt".len());
    writeln!(
        out,
        "{:>width$}  {}{:>11}  Counts",
        "Attempt",
        if has_days { "Day         " } else { "" },
        "Result"
    )?;
    for attempt in ledger.listing() {
        write!(out, "{:>width$}  ", attempt.number)?;
        if has_days {
            let day = history.day_of(attempt.number).map(|day| day.to_string());
            write!(out, "{:12}", day.unwrap_or_default())?;
        }
        // The catalogue is too slow for a million lines.
        let result = match attempt.run {
            Run::Finished(time) => hundredths(time),
            Run::Failed => "failed".into(),
            Run::Reset => "reset".into(),
        };
        match attempt.left_out {
            Some(reason) => writeln!(out, "{result:>11}  no: {}", reason.message())?,
            None if attempt.is_only_kept => writeln!(out, "{result:>11}  {}", say!("only-kept"))?,
            None if attempt.counts() => writeln!(out, "{result:>11}  yes")?,
            None => writeln!(out, "{result:>11}  only as an attempt")?,
        }
    }
    Ok(())
}
