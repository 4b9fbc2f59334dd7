//! `armageddon table`.

use std::io::{self, Write};
use std::num::NonZeroU32;

use anstyle::{RgbColor, Style};
use anyhow::{Result, ensure};
use oddsmith_library::armageddon::equal::{self, WinTable};
use oddsmith_library::message::mirrored_percent;
use oddsmith_library::present::figure::{self, Layout, shade};

use crate::output::{self, Format, Render};
use crate::plot::{SvgPath, svg_path};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  oddsmith armageddon table --step 0.05 --csv",
    allow_negative_numbers = true
)]
pub struct Args {
    /// The distance between declarations; it must divide 1, and be 0.0005 or more
    #[arg(long = "step", value_name = "STEP", value_parser = equal::steps, default_value = "0.1")]
    steps: NonZeroU32,
    /// Print CSV
    #[arg(long)]
    csv: bool,
    /// Draw the table as a heat map, with its cycle; for steps of 0.005 or more
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        ensure!(
            !(self.csv && format == Format::Json),
            "choose one of --csv and --json"
        );
        if let Some(file) = &self.plot {
            file.check([])?;
        }
        let table = WinTable::new(self.steps)?;
        if let Some(file) = &self.plot {
            file.save(&figure::pairs(&table, Layout::Wide)?)?;
        }
        if self.csv {
            output::print(|out| write_csv(out, &table))
        } else {
            format.print(&table)
        }
    }
}

fn write_csv(out: &mut dyn Write, table: &WinTable) -> io::Result<()> {
    // Twelve decimals hide the last bit's noise.
    let cells = |values: &[f64]| {
        values
            .iter()
            .map(|value| format!(",{}", (value * 1e12).round() / 1e12))
            .collect::<String>()
    };
    writeln!(out, "declare{}", cells(&table.declarations))?;
    table
        .declarations
        .iter()
        .zip(&table.win_chance)
        .try_for_each(|(mine, row)| writeln!(out, "{mine}{}", cells(row)))
}

impl Render for WinTable {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let decimals = self.decimals();
        let width = (decimals + 3).max(6);
        writeln!(
            out,
            "Your win chance in %. Rows are your declaration, and columns an equal rival's."
        )?;
        write!(out, "{:width$}", "")?;
        self.declarations
            .iter()
            .try_for_each(|rival| write!(out, "{rival:width$.decimals$}"))?;
        for (mine, row) in self.declarations.iter().zip(&self.win_chance) {
            write!(out, "\n{mine:<width$.decimals$}")?;
            for chance in row {
                let background = RgbColor::from(<(u8, u8, u8)>::from(shade(
                    0.7 * WinTable::advantage(*chance),
                )));
                let style = Style::new()
                    .fg_color(Some(RgbColor(0, 0, 0).into()))
                    .bg_color(Some(background.into()));
                write!(
                    out,
                    "{style}{:>width$}{style:#}",
                    mirrored_percent(*chance, 1)
                )?;
            }
        }
        writeln!(out)
    }
}
