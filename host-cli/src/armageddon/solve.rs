//! `armageddon solve`.

use std::io::{self, Write};
use std::num::NonZeroU32;

use anyhow::Result;
use oddsmith_library::armageddon::{Mixes, equal};
use oddsmith_library::message::percent;
use oddsmith_library::present::figure::{self, Layout};

use crate::output::{Format, Render};
use crate::plot::{SvgPath, svg_path};
use crate::progress::Progress;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  oddsmith armageddon solve --step 0.001 --json",
    allow_negative_numbers = true
)]
pub struct Args {
    /// The distance between declarations; it must divide 1, and be 0.000001 or more
    #[arg(long = "step", value_name = "STEP", value_parser = equal::steps, default_value = "0.1")]
    steps: NonZeroU32,
    /// Draw the strategy over the closed form
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        if let Some(file) = &self.plot {
            file.check([])?;
        }
        let mixes = equal::solve(self.steps, &Progress::open_ended())?;
        if let Some(file) = &self.plot {
            file.save(&figure::equal_skill(
                &equal::Headline::new()?,
                None,
                Some(&mixes.strategy),
                Layout::Wide,
            ))?;
        }
        format.print(&mixes)
    }
}

impl Render for Mixes<f64> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "This random declaration guarantees {} against an equal rival:",
            percent(self.win_chance)
        )?;
        for band in self.bands() {
            let [from, to] = [band.from, band.to].map(|chance| (chance * 1e6).round() / 1e6);
            let times = if from == to {
                from.to_string()
            } else {
                format!("{from} to {to}")
            };
            writeln!(out, "{:>10}  {times}", percent(band.probability))?;
        }
        writeln!(
            out,
            "No strategy on this table guarantees over {:.1e} more.",
            self.gap
        )
    }
}
