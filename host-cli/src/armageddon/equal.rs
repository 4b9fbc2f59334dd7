//! Equal skill: the headline answer, and `odds`.

use std::io::{self, Write};

use anyhow::Result;
use oddsmith_core::armageddon::Chance;
use oddsmith_library::armageddon::equal::{Headline, Odds, SafestOfEquals, Spread};
use oddsmith_library::parse::number;
use oddsmith_library::present::figure::{self, Layout};

use crate::output::{Format, Render};
use crate::plot::{SvgPath, svg_path};

pub fn run(plot: Option<SvgPath>, format: Format) -> Result<()> {
    let headline = Headline::new()?;
    if let Some(file) = plot {
        file.save(&figure::equal_skill(&headline, None, None, Layout::Wide))?;
    }
    format.print(&headline)
}

impl Render for Headline {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let SafestOfEquals { declare, guarantee } = &self.safest;
        let Spread { lowest, median } = &self.equilibrium;
        writeln!(
            out,
            "Declare the time that you meet with chance {declare:.6}."
        )?;
        writeln!(
            out,
            "Whatever an equal rival declares, you win at least {:.2}% of the time.",
            100.0 * guarantee
        )?;
        writeln!(
            out,
            "A random declaration guarantees 50%: it runs from {lowest:.6} to 1, with median {median:.6}."
        )?;
        writeln!(
            out,
            "For real runners and real times, see `oddsmith armageddon advise --help`."
        )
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

impl OddsArgs {
    pub fn run(self, format: Format) -> Result<()> {
        let odds = Odds::new(self.mine, self.rival);
        if let Some(file) = self.plot {
            let headline = Headline::new()?;
            let guarantee = || figure::equal_skill(&headline, Some(&odds), None, Layout::Wide);
            file.save(&figure::unit_square(&odds, Layout::Wide).unwrap_or_else(guarantee))?;
        }
        format.print(&odds)
    }
}

impl Render for Odds {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (mine, guarantee) = (self.mine.get(), self.guarantee);
        if let Some((rival, win_chance)) = self.rival.map(Chance::get).zip(self.win_chance) {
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
