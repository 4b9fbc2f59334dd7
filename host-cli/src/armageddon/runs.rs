//! `armageddon runs`.

use std::io::{self, Write};

use anyhow::Result;
use oddsmith_core::armageddon::{Chance, Time};
use oddsmith_library::armageddon::{self, Ledger, Runs};
use oddsmith_library::message::{hundredths, list, plain};
use oddsmith_library::parse::{number, time};
use serde::Serialize;

use super::runner::{ForecastArgs, HistoryArgs};
use crate::flags;
use crate::output::{Format, Render, Warned};

const EXAMPLES: &str = "\
Examples:
  oddsmith armageddon runs mine.lss --chance 0.6 --last 20
  oddsmith armageddon runs --pb 1:18:30 --time 1:20:00";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Show the time that the next run meets with this chance
    #[arg(long, value_name = "Q", value_parser = number::chance)]
    chance: Option<Chance>,
    /// Show the chance that the next run meets this time
    #[arg(long, value_name = "TIME", value_parser = time::time)]
    time: Option<Time>,
    #[command(flatten)]
    history: HistoryArgs,
    #[command(flatten)]
    forecast: ForecastArgs,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    runs: Warned<Runs>,
    /// What the history is called.
    #[serde(skip)]
    name: String,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let (name, (answer, warnings)) = self.history.alone(&self.forecast, |runner| {
            armageddon::runs(runner, self.chance, self.time)
        })?;
        format.print(&Answer {
            runs: Warned { answer, warnings },
            name,
        })
    }
}

impl Render for Answer {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Runs {
            profile,
            at_chance,
            at_time,
        } = &self.runs.answer;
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
            .and_then(|history| history.plan.as_ref())
        {
            writeln!(out, "{}", flags::sentence(plan))?;
        }
        if let Some(ledger) = &profile.ledger {
            write_ledger(out, ledger)?;
        }
        writeln!(
            out,
            "Record: {}.\n\nThe next run, {}:",
            profile.on_record(),
            profile.on_forecast()
        )?;
        let asked: Vec<_> = at_chance.iter().chain(at_time).copied().collect();
        for quantile in if asked.is_empty() {
            profile.forecast()
        } else {
            asked
        } {
            let time = quantile
                .time
                .map_or("out of reach, given the failed runs".into(), |time| {
                    format!("within {time:.2}")
                });
            writeln!(out, "{:>10}  {time}", profile.percent(quantile.chance))?;
        }
        Ok(())
    }
}

fn write_ledger(out: &mut dyn Write, ledger: &Ledger) -> io::Result<()> {
    let listed = |times: Vec<Time>| list(times.into_iter().map(hundredths));
    writeln!(
        out,
        "{}.\nKept, oldest first: {}",
        ledger.on_counts(),
        listed(ledger.finishes().collect())
    )?;
    for (reason, times) in ledger.dropped_by_reason() {
        writeln!(out, "Dropped ({}): {}", reason.message(), listed(times))?;
    }
    Ok(())
}
