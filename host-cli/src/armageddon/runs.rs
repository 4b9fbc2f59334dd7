//! `armageddon runs`.

use std::io::{self, Write};

use anyhow::Result;
use oddsmith_core::armageddon::{Chance, Time};
use serde::Serialize;

use super::runner::{Model, Source, warn_if_few};
use crate::output::{Format, Report};
use oddsmith_library::history::Clock;
use oddsmith_library::history::spelling::show;
use oddsmith_library::number;
use oddsmith_library::selection::Runs;
use oddsmith_library::text::{counted, list, percent, plain};

const USUAL_CHANCES: [f64; 4] = [0.25, 0.41, 0.5, 0.75];

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  oddsmith armageddon runs mine.lss --chance 0.6 --last 20",
    allow_negative_numbers = true
)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// How to forecast the next run
    #[arg(long, default_value = "trend", value_parser = super::runner::models())]
    model: Model,
    /// Show the time that the next run meets with this chance
    #[arg(long, value_name = "Q", value_parser = number::chance)]
    chance: Option<Chance>,
}

#[derive(Serialize)]
struct Reading {
    attempts: usize,
    finished: usize,
    failed: usize,
    times: Vec<f64>,
    dropped: Vec<Dropped>,
    clock: Clock,
    model: Model,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_for_chance: Option<Option<f64>>,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    runs: Runs,
    #[serde(skip)]
    forecasts: Vec<(Chance, Option<Time>)>,
}

#[derive(Serialize)]
struct Dropped {
    time: f64,
    reason: String,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let (history, runs) = self.source.alone()?;
        warn_if_few(&history, &runs);
        let mut outcomes = Vec::new();
        let next = self.model.next_run(&runs, &mut outcomes)?;
        let chances = match self.chance {
            Some(chance) => vec![chance],
            None => USUAL_CHANCES.into_iter().map(Chance::new).collect::<Result<_, _>>()?,
        };
        let names = [history.0.as_str(), history.1.game(), history.1.category()];
        format.print(&Reading {
            attempts: runs.attempts,
            finished: runs.times.len() + runs.dropped.len(),
            failed: runs.failed,
            times: runs.times.iter().map(|time| time.seconds()).collect(),
            dropped: runs
                .dropped
                .iter()
                .map(|(time, reason)| Dropped { time: time.seconds(), reason: reason.to_string() })
                .collect(),
            clock: runs.clock,
            model: self.model,
            time_for_chance: self.chance.map(|chance| next.time_for(chance).map(Time::seconds)),
            title: names
                .into_iter()
                .filter(|name| !name.is_empty())
                .map(plain)
                .collect::<Vec<_>>()
                .join(", "),
            forecasts: chances.into_iter().map(|chance| (chance, next.time_for(chance))).collect(),
            runs,
        })
    }
}

impl Report for Reading {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (attempts, finishes) =
            (counted(self.attempts, "attempt", "attempts"), counted(self.finished, "finish", "finishes"));
        writeln!(
            out,
            "{}\n{attempts}, {finishes} on {}, {} failed.",
            self.title,
            self.clock.name(),
            self.failed
        )?;
        let kept: Vec<_> = self.runs.times.iter().map(|&time| show(time, 2)).collect();
        writeln!(out, "Kept, oldest first: {}", list(&kept))?;
        let mut dropped: Vec<_> =
            self.runs.dropped.iter().map(|(time, reason)| (*time, reason.to_string())).collect();
        dropped.sort_by(|a, b| a.1.cmp(&b.1));
        for group in dropped.chunk_by(|a, b| a.1 == b.1) {
            let times: Vec<_> = group.iter().map(|(time, _)| show(*time, 2)).collect();
            writeln!(out, "Dropped ({}): {}", group[0].1, list(&times))?;
        }
        writeln!(out, "\nThe next run, by {}:", self.model.description())?;
        for (chance, time) in &self.forecasts {
            let time = time.map_or("out of reach, given the failed runs".into(), |time| {
                format!("within {}", show(time, 2))
            });
            writeln!(out, "{:>10}  {time}", percent(chance.get()))?;
        }
        Ok(())
    }
}
