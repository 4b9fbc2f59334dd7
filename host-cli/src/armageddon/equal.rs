//! Equal skill: the headline answer, and `odds`.

use std::io::{self, Write};

use anyhow::Result;
use oddsmith_core::armageddon::{Chance, equal};
use serde::Serialize;

use super::mix::Safest;
use super::plot;
use crate::output::{Format, Report};
use crate::plot::{SvgPath, svg_path};
use oddsmith_library::number;

#[derive(Serialize)]
struct Headline {
    safest: Safest,
    equilibrium: Spread,
}

#[derive(Serialize)]
struct Spread {
    lowest: f64,
    median: f64,
}

pub fn run(file: Option<SvgPath>, format: Format) -> Result<()> {
    if let Some(file) = &file {
        file.save(&plot::equal_skill(None, None)?.finish())?;
    }
    let quantile = |share| Chance::new(share).map(|share| equal::mix_quantile(share).get());
    format.print(&Headline {
        safest: Safest { declare: equal::SAFEST.get(), guarantee: equal::guarantee(equal::SAFEST) },
        equilibrium: Spread { lowest: quantile(0.0)?, median: quantile(0.5)? },
    })
}

impl Report for Headline {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (Safest { declare, guarantee }, Spread { lowest, median }) = (&self.safest, &self.equilibrium);
        writeln!(out, "Declare the time that you meet with chance {declare:.6}.")?;
        writeln!(
            out,
            "Whatever an equal rival declares, you win at least {:.2}% of the time.",
            100.0 * guarantee
        )?;
        writeln!(
            out,
            "A random declaration guarantees 50%: it runs from {lowest:.6} to 1, with median {median:.6}."
        )?;
        writeln!(out, "For real runners and real times, see `oddsmith armageddon advise --help`.")
    }
}

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  oddsmith armageddon odds 0.5 0.4 --plot square.svg",
    allow_negative_numbers = true
)]
pub struct OddsArgs {
    /// Your declaration, as your chance of meeting it
    #[arg(value_name = "A", value_parser = number::chance)]
    mine: Chance,
    /// The rival's
    #[arg(value_name = "B", value_parser = number::chance)]
    rival: Option<Chance>,
    /// Draw who wins for each pair of runs; without B, draw the guarantee
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
}

#[derive(Serialize)]
struct Odds {
    #[serde(skip)]
    mine: f64,
    #[serde(skip)]
    rival: Option<f64>,
    guarantee: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_chance: Option<f64>,
}

impl OddsArgs {
    pub fn run(self, format: Format) -> Result<()> {
        match (&self.plot, self.rival) {
            (Some(file), Some(rival)) => file.save(&plot::unit_square(self.mine, rival).finish())?,
            (Some(file), None) => file.save(&plot::equal_skill(Some(self.mine), None)?.finish())?,
            (None, _) => {}
        }
        format.print(&Odds {
            mine: self.mine.get(),
            rival: self.rival.map(Chance::get),
            guarantee: equal::guarantee(self.mine),
            win_chance: self.rival.map(|rival| equal::win_chance(self.mine, rival)),
        })
    }
}

impl Report for Odds {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { mine, guarantee, .. } = *self;
        if let Some((rival, win_chance)) = self.rival.zip(self.win_chance) {
            writeln!(
                out,
                "Win chance: {win_chance:.6}\nThat is for declaring {mine} against an equal rival's {rival}."
            )?;
        }
        writeln!(
            out,
            "Guarantee: {guarantee:.6}\nDeclaring {mine} wins at least that often, whatever the rival declares."
        )
    }
}
