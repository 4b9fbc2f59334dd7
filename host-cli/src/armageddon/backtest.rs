//! `armageddon backtest`.

use std::io::{self, Write};

use anyhow::Result;
use oddsmith_library::armageddon::{Backtest, Comparison, Warning};

use super::runner::{ForecastArgs, HistoryArgs};
use crate::flags::Whose;
use crate::output::{Format, Report};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  oddsmith armageddon backtest mine.lss", allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    history: HistoryArgs,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let (given, mut profile) = self.history.alone(&ForecastArgs::default())?;
        let backtest = Backtest::new(&profile).map_err(|error| given.explain(Whose::Mine, &error))?;
        // The others concern the next run, which is not forecast here.
        profile.warnings.retain(|warning| matches!(warning, Warning::Runs(_)));
        given.warn(Whose::Mine, &profile);
        format.print(&backtest)
    }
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
        for Comparison { chance, trend, last_five, .. } in &self.chances {
            let [trend, last_five] =
                [trend, last_five].map(|score| format!("{:3.0}%  {:.4}", 100.0 * score.met, score.loss));
            writeln!(out, "{:5.0}%   {trend}      {last_five}", 100.0 * chance)?;
        }
        let luck = 100.0 / (self.forecasts as f64).sqrt();
        writeln!(out, "\nA good forecast is met as often as its chance, and has the lower loss.")?;
        writeln!(out, "With this many finishes, luck alone can move \"met\" by {luck:.1} points.")
    }
}
