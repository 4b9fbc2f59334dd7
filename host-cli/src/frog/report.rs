use std::io::{self, Write};

use serde::Serialize;

use super::chance::{Chance, Method, Naive};
use super::limits::Job;
use super::track::{Location, Path};
use crate::output::{self, Report};
use oddsmith_library::text::{counted, list};

/// Longer fractions are left to `--json`.
const LONGEST_FRACTION: usize = 2000;

#[derive(Serialize)]
pub struct Answer {
    #[serde(skip)]
    pub job: Job,
    pub method: Method,
    #[serde(flatten)]
    pub chance: Chance,
    #[serde(flatten)]
    pub naive: Option<Naive>,
    #[serde(flatten)]
    pub location: Option<Location>,
    #[serde(flatten)]
    pub path: Option<Path>,
}

impl Report for Answer {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (chance, method) = match &self.chance {
            Chance::Exact { fraction, log10 } => (exactly(fraction, *log10), "exact"),
            Chance::Float { log10: Some(log10) } => {
                (format!("about {} (log10 {log10:.9})", power(*log10)), "float")
            }
            Chance::Float { .. } => ("0".into(), "float"),
            Chance::Fixed { log10_lower: Some(lower), log10_upper: Some(upper) } => {
                let (down, up) = ((lower * 1e9).floor() / 1e9, (upper * 1e9).ceil() / 1e9);
                (format!("between 10^{down:.9} and 10^{up:.9}"), "fixed")
            }
            Chance::Fixed { .. } => ("0".into(), "fixed"),
        };
        let Job { squares, croaks, truth } = self.job;
        writeln!(out, "Chance: {chance}")?;
        writeln!(
            out,
            "That is for {} on {squares} squares, each true with chance {}/{}. Method: {method}.",
            counted(croaks, "croak", "croaks"),
            truth.numerator(),
            truth.denominator()
        )?;
        if let Some(Naive { naive_fraction, naive_log10 }) = &self.naive {
            writeln!(out, "\nNaive:  {}", exactly(naive_fraction, *naive_log10))?;
            writeln!(
                out,
                "That takes the croaks as independent, though each tells of the next one's square."
            )?;
        }
        if let Some(Location { at, location }) = &self.location {
            let mut ranked: Vec<_> = (1..).zip(location).filter(|(_, chance)| **chance > 0.0).collect();
            ranked.sort_by(|a, b| b.1.total_cmp(a.1));
            writeln!(out, "\nThe likeliest squares at croak {at}:")?;
            for (square, chance) in ranked.into_iter().take(8) {
                writeln!(out, "{square:>8}  {:>8.4}%", 100.0 * chance)?;
            }
        }
        if let Some(Path { path, path_log10 }) = &self.path {
            writeln!(out, "\nA likeliest path: {}", list(path))?;
            writeln!(out, "Its chance, together with the croaks, is about {}.", power(*path_log10))?;
        }
        Ok(())
    }
}

fn exactly(fraction: &str, log10: Option<f64>) -> String {
    match log10 {
        None => fraction.into(),
        Some(log10) if fraction.len() <= LONGEST_FRACTION => format!("{fraction}, about {}", power(log10)),
        Some(log10) => {
            format!("about {} (--json has the fraction's {} digits)", power(log10), fraction.len() - 1)
        }
    }
}

/// Ten to a power that may be far past the range of `f64`.
fn power(log10: f64) -> String {
    if log10 > -3.0 {
        return format!("{:.6}", 10_f64.powf(log10));
    }
    // The nudge keeps 9.99999 from showing as 10.0000.
    let exponent = (log10 + 2.2e-6).floor();
    format!("{:.4}e{exponent}", 10_f64.powf(log10 - exponent))
}

#[derive(Serialize)]
pub struct Simulation {
    pub croaks: String,
    pub squares: Vec<u32>,
}

impl Report for Simulation {
    /// Only the croaks go to standard output, so that they can be piped back in.
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.croaks)?;
        out.flush()?;
        output::note(format_args!("Its squares: {}", list(&self.squares)));
        Ok(())
    }
}
