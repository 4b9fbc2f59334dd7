//! `armageddon backtest`.

use std::io::{self, Write};

use anyhow::Result;
use oddsmith_library::armageddon::{self, Backtest, Comparison};

use super::runner::{ForecastArgs, HistoryArgs};
use crate::output::{Format, Render};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  oddsmith armageddon backtest mine.lss",
    allow_negative_numbers = true
)]
pub struct Args {
    #[command(flatten)]
    pub history: HistoryArgs,
}

impl Args {
    pub fn run(&self, format: Format) -> Result<()> {
        let (backtest, _) = self
            .history
            .alone(&ForecastArgs::default(), armageddon::backtest)?
            .1;
        format.print(&backtest)
    }
}

impl Render for Backtest {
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
        for Comparison {
            chance,
            trend,
            last_five,
        } in &self.chances
        {
            let [trend, last_five] = [trend, last_five]
                .map(|score| format!("{:3.0}%  {:.4}", 100.0 * score.met, score.loss));
            writeln!(out, "{:5.0}%   {trend}      {last_five}", 100.0 * chance)?;
        }
        let luck = 100.0 / (self.forecasts as f64).sqrt();
        writeln!(
            out,
            "\nA good forecast is met as often as its chance, and has the lower loss."
        )?;
        writeln!(
            out,
            "With this many finishes, luck alone can move \"met\" by {luck:.1} points."
        )
    }
}
