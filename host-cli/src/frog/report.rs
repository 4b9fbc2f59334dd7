use std::io::{self, Write};

use oddsmith_library::frog::{Simulation, Solution, Step};
use oddsmith_library::message::list;
use oddsmith_library::present::frog::power_of_ten;
use oddsmith_library::say;

use crate::output::{self, Render};

impl Render for Solution {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let in_full = |is_abridged| {
            if is_abridged {
                " (--json has them all)"
            } else {
                ""
            }
        };
        writeln!(
            out,
            "Chance: {}{}",
            self.chance.message(),
            in_full(self.chance.is_abridged())
        )?;
        output::lines(out, self.subject())?;
        if let Some(naive) = &self.naive {
            writeln!(
                out,
                "\nNaive:  {}{}\n{}",
                naive.message(),
                in_full(naive.is_abridged()),
                say!("naive-mistake")
            )?;
        }
        if let Some(steps) = &self.trace {
            trace(steps, out)?;
        }
        if let Some(location) = &self.location {
            writeln!(out, "\nThe likeliest squares at croak {}:", location.at)?;
            for (square, chance) in location.likeliest() {
                writeln!(out, "{square:>8}  {:>8.4}%", 100.0 * chance)?;
            }
            output::lines(out, location.on_ties())?;
        }
        if let Some(path) = &self.path {
            writeln!(
                out,
                "\nA likeliest path: {}",
                list(path.squares.iter().copied())
            )?;
            writeln!(out, "{}", path.on_chance())?;
            if let Some(elsewhere) = path.elsewhere {
                output::lines(out, elsewhere.summary())?;
                writeln!(out, "See where it probably was with --locate or --plot.")?;
            }
        }
        Ok(())
    }
}

fn trace(steps: &[Step], out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "\n    Croak  Chance so far  Likeliest square  Its chance"
    )?;
    for (number, step) in (1..).zip(steps) {
        let so_far = step.log10.map_or("0".into(), power_of_ten);
        write!(out, "{number:>7} {}  {so_far:>13}", char::from(step.croak))?;
        match step.square.zip(step.chance) {
            Some((square, chance)) => writeln!(out, "  {square:>16}  {:>9.4}%", 100.0 * chance)?,
            None => writeln!(out, "  {:>16}", "none")?,
        }
    }
    Ok(())
}

impl Render for Simulation {
    /// Only the croaks go to standard output, so that they can be piped back in.
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.croaks)?;
        out.flush()?;
        output::note(format_args!(
            "Its squares: {}",
            list(self.squares.iter().copied())
        ));
        Ok(())
    }
}
