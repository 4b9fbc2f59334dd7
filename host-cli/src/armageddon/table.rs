//! `armageddon table`.

use std::io::{self, Write};
use std::num::NonZeroU32;

use anstyle::{RgbColor, Style};
use anyhow::{Result, ensure};
use oddsmith_core::armageddon::equal;
use serde::Serialize;

use super::plot;
use crate::output::{self, Format, Report};
use crate::plot::{SvgPath, svg_path};
use oddsmith_library::figure::shade;
use oddsmith_library::number;

const MAX_STEPS: u32 = 2000;
const MAX_PLOT_STEPS: u32 = 200;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  oddsmith armageddon table --step 0.05 --csv",
    allow_negative_numbers = true
)]
pub struct Args {
    /// The distance between declarations; it must divide 1, and be 0.0005 or more
    #[arg(long = "step", value_name = "STEP", value_parser = steps::<MAX_STEPS>, default_value = "0.1")]
    steps: NonZeroU32,
    /// Print CSV
    #[arg(long)]
    csv: bool,
    /// Draw the table as a heat map, with its cycle; for steps of 0.005 or more
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
}

/// How many steps of this size make 1.
pub fn steps<const MOST: u32>(text: &str) -> Result<NonZeroU32, String> {
    let count = 1.0 / number::chance(text).map_or(0.0, |step| step.get());
    if count.is_finite() && count.round() > MOST.into() {
        return Err(format!("the step is too small; the limit is 1/{MOST}"));
    }
    let divides = (count - count.round()).abs() <= 1e-12 * count;
    let steps = NonZeroU32::new(count.round() as u32).filter(|_| divides);
    steps.ok_or_else(|| "the step must divide 1, as 0.1, 0.25 and 1/3 do".into())
}

#[derive(Serialize)]
pub struct Table {
    pub declarations: Vec<f64>,
    pub win_chance: Vec<Vec<f64>>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        ensure!(!(self.csv && format == Format::Json), "choose one of --csv and --json");
        ensure!(
            self.plot.is_none() || self.steps.get() <= MAX_PLOT_STEPS,
            "the step is too small for --plot; the limit is 1/{MAX_PLOT_STEPS}"
        );
        let declarations = equal::declarations(self.steps);
        let row = |mine| declarations.clone().map(|rival| equal::win_chance(mine, rival)).collect();
        let table = Table {
            declarations: declarations.clone().map(|declaration| declaration.get()).collect(),
            win_chance: declarations.clone().map(row).collect(),
        };
        if let Some(file) = &self.plot {
            file.save(&plot::heat_map(&table)?.finish())?;
        }
        if self.csv { output::print(|out| table.csv(out)) } else { format.print(&table) }
    }
}

impl Table {
    /// The decimals that tell the declarations apart.
    pub fn decimals(&self) -> usize {
        let steps = self.declarations.len() - 1;
        (1..4).find(|&decimals| 10_usize.pow(decimals).is_multiple_of(steps)).unwrap_or(4) as usize
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        // Twelve decimals hide the last bit's noise.
        let cells = |values: &[f64]| {
            values.iter().map(|value| format!(",{}", (value * 1e12).round() / 1e12)).collect::<String>()
        };
        writeln!(out, "declare{}", cells(&self.declarations))?;
        self.declarations
            .iter()
            .zip(&self.win_chance)
            .try_for_each(|(mine, row)| writeln!(out, "{mine}{}", cells(row)))
    }
}

impl Report for Table {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let decimals = self.decimals();
        let width = (decimals + 3).max(6);
        writeln!(out, "Your win chance in %. Rows are your declaration, and columns an equal rival's.")?;
        write!(out, "{:width$}", "")?;
        self.declarations.iter().try_for_each(|rival| write!(out, "{rival:width$.decimals$}"))?;
        for (mine, row) in self.declarations.iter().zip(&self.win_chance) {
            write!(out, "\n{mine:<width$.decimals$}")?;
            for chance in row {
                let background = RgbColor::from(<(u8, u8, u8)>::from(shade(0.7 * plot::advantage(*chance))));
                let style =
                    Style::new().fg_color(Some(RgbColor(0, 0, 0).into())).bg_color(Some(background.into()));
                write!(out, "{style}{:width$.1}{style:#}", 100.0 * chance)?;
            }
        }
        writeln!(out)
    }
}
