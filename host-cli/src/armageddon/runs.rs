//! `armageddon runs`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use oddsmith_core::armageddon::{Chance, Time};
use oddsmith_library::armageddon::{Profile, Quantile, Summary, rough_percent};
use oddsmith_library::history::spelling;
use oddsmith_library::number;
use oddsmith_library::selection::Runs;
use oddsmith_library::text::{counted, list, plain};
use serde::Serialize;

use super::runner::{ForecastArgs, HistoryArgs};
use crate::flags::Whose;
use crate::output::{Format, Report};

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
    #[arg(long, value_name = "TIME", value_parser = spelling::time)]
    time: Option<Time>,
    #[command(flatten)]
    history: HistoryArgs,
    #[command(flatten)]
    forecast: ForecastArgs,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    /// In seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    time_for_chance: Option<Option<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance_for_time: Option<f64>,
    warnings: Vec<String>,
    #[serde(skip)]
    name: &'a str,
    #[serde(skip)]
    profile: &'a Profile,
    /// The lines of the forecast: those asked for, or else the usual ones.
    #[serde(skip)]
    shown: Vec<(f64, Option<Time>)>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let (given, profile) = self.history.alone(&self.forecast)?;
        let quantile = self.chance.map(|chance| profile.quantile(chance));
        let chance_for_time = self.time.map(|time| profile.next_run().chance_within(time));
        let line = |quantile: Quantile| (quantile.chance, quantile.time);
        let asked: Vec<_> =
            quantile.map(line).into_iter().chain(chance_for_time.map(|chance| (chance, self.time))).collect();
        format.print(&Answer {
            summary: profile.summary(),
            time_for_chance: quantile.map(|quantile| quantile.time.map(Time::seconds)),
            chance_for_time,
            warnings: given.warn(Whose::Mine, &profile),
            name: &given.name,
            profile: &profile,
            shown: if asked.is_empty() { profile.forecast().into_iter().map(line).collect() } else { asked },
        })
    }
}

impl Report for Answer<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let profile = self.profile;
        let names = [self.name, &profile.game, &profile.category].into_iter().filter(|name| !name.is_empty());
        writeln!(out, "{}", names.map(plain).collect::<Vec<_>>().join(", "))?;
        if let Some(runs) = &profile.runs {
            write_runs(out, runs)?;
        }
        writeln!(out, "Record: {}.\n\nThe next run, {}:", profile.on_record(), profile.on_forecast())?;
        for (chance, time) in &self.shown {
            let time =
                time.map_or("out of reach, given the failed runs".into(), |time| format!("within {time:.2}"));
            writeln!(out, "{:>10}  {time}", rough_percent(*chance))?;
        }
        Ok(())
    }
}

fn write_runs(out: &mut dyn Write, runs: &Runs) -> io::Result<()> {
    let (attempts, finishes) =
        (counted(runs.attempts, "attempt", "attempts"), counted(runs.finished, "finish", "finishes"));
    writeln!(out, "{attempts}, {finishes} on {}, {} failed.", runs.clock.name(), runs.failed)?;
    let show = |time: &Time| format!("{time:.2}");
    writeln!(out, "Kept, oldest first: {}", list(&runs.times.iter().map(show).collect::<Vec<_>>()))?;
    let mut dropped = BTreeMap::<_, Vec<_>>::new();
    runs.dropped.iter().for_each(|(time, reason)| dropped.entry(reason).or_default().push(show(time)));
    dropped.into_iter().try_for_each(|(reason, times)| writeln!(out, "Dropped ({reason}): {}", list(&times)))
}
