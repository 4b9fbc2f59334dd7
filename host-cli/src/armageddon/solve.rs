//! `armageddon solve`.

use std::io::{self, Write};
use std::num::NonZeroU32;

use anyhow::{Context, Result};
use oddsmith_core::armageddon::{Declaration, equal, solve_len};

use super::mix::Mixes;
use super::{plot, table};
use crate::output::{Format, Report};
use crate::plot::{SvgPath, svg_path};
use crate::progress::Progress;
use oddsmith_library::text::percent;

const MAX_STEPS: u32 = 1_000_000;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  oddsmith armageddon solve --step 0.001 --json",
    allow_negative_numbers = true
)]
pub struct Args {
    /// The distance between declarations; it must divide 1, and be 0.000001 or more
    #[arg(long = "step", value_name = "STEP", value_parser = table::steps::<MAX_STEPS>, default_value = "0.1")]
    steps: NonZeroU32,
    /// Draw the strategy over the closed form
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let count = self.steps.get() as usize + 1;
        let (mut declarations, mut buffer) = (vec![Declaration::EMPTY; count], vec![0.0; solve_len(count)]);
        let game = equal::game(self.steps, &mut declarations)?;
        let solved = game.solve(&mut buffer, &Progress::open_ended()).context("try a larger --step")?;
        let mixes = Mixes::new(&solved, Declaration::chance);
        if let Some(file) = &self.plot {
            file.save(&plot::equal_skill(None, Some(&mixes.strategy))?.finish())?;
        }
        format.print(&mixes)
    }
}

impl Report for Mixes {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "This random declaration guarantees {} against an equal rival:",
            percent(self.win_chance)
        )?;
        self.write_bands(out, |chance| format!("{}", (chance * 1e6).round() / 1e6))?;
        writeln!(out, "No strategy on this table guarantees over {:.1e} more.", self.gap)
    }
}
