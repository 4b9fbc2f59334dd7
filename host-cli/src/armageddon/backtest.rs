//! `armageddon backtest`: each finish against the forecast from those before it.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use oddsmith_core::armageddon::{Chance, Forecast, Time};
use serde::Serialize;

use super::runner::Source;
use crate::output::{Format, Report};

const CHANCES: [f64; 3] = [0.25, 0.41, 0.75];
/// The plain rival of the model: the quantile of this many latest finishes.
const RECENT: usize = 5;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  oddsmith armageddon backtest mine.lss", allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    source: Source,
}

#[derive(Serialize)]
struct Backtest {
    forecasts: usize,
    chances: Vec<Comparison>,
}

#[derive(Serialize)]
struct Comparison {
    chance: f64,
    trend: Score,
    last_five: Score,
}

/// The share of forecasts that were met, and their mean quantile loss on log times.
#[derive(Default, Serialize)]
struct Score {
    met: f64,
    loss: f64,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let (history, runs) = self.source.alone()?;
        let (name, count) = (&history.0, runs.times.len());
        ensure!(count > RECENT, "{name}: a backtest needs at least {} finishes, not {count}", RECENT + 1);
        let chances =
            CHANCES.into_iter().map(|chance| compare(&runs.times, chance)).collect::<Result<_>>()?;
        format.print(&Backtest { forecasts: count - RECENT, chances })
    }
}

fn compare(times: &[Time], chance: f64) -> Result<Comparison> {
    let log = |time: Time| time.seconds().ln();
    let mut forecast = Forecast::new(times[0]);
    times[1..RECENT].iter().for_each(|&time| forecast.observe(time));
    let (mut trend, mut last_five) = (Score::default(), Score::default());
    let weight = 1.0 / (times.len() - RECENT) as f64;
    for (window, &next) in times.windows(RECENT).zip(&times[RECENT..]) {
        let mut recent: Vec<_> = window.iter().copied().map(log).collect();
        recent.sort_by(f64::total_cmp);
        let rank = chance * (RECENT - 1) as f64;
        let (below, above) = (recent[rank as usize], recent[rank.ceil() as usize]);
        let modelled = log(forecast.time_for(Chance::new(chance)?));
        for (score, predicted) in
            [(&mut trend, modelled), (&mut last_five, below + rank.fract() * (above - below))]
        {
            let error = log(next) - predicted;
            let met = f64::from(error <= 0.0);
            score.met += weight * met;
            score.loss += weight * error * (chance - met);
        }
        forecast.observe(next);
    }
    Ok(Comparison { chance, trend, last_five })
}

impl Report for Backtest {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "Each finish from the sixth on ({} in all), forecast from those before it:\n",
            self.forecasts
        )?;
        writeln!(
            out,
            "          Trend model       Last five finishes\nChance    met    loss       met    loss"
        )?;
        for Comparison { chance, trend, last_five } in &self.chances {
            let [trend, last_five] =
                [trend, last_five].map(|score| format!("{:3.0}%  {:.4}", 100.0 * score.met, score.loss));
            writeln!(out, "{:5.0}%   {trend}      {last_five}", 100.0 * chance)?;
        }
        let luck = 100.0 / (self.forecasts as f64).sqrt();
        writeln!(out, "\nA good forecast is met as often as its chance, and has the lower loss.")?;
        writeln!(out, "With this many finishes, luck alone can move \"met\" by {luck:.1} points.")
    }
}
