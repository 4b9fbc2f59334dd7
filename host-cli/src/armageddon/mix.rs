//! Strategies, as `solve` and `advise` report them.

use std::io::{self, Write};

use oddsmith_core::armageddon::{Declaration, Equilibrium};
use serde::Serialize;

use oddsmith_library::text::percent;

const BANDS: usize = 5;

#[derive(Serialize)]
pub struct Safest {
    pub declare: f64,
    pub guarantee: f64,
}

#[derive(Serialize)]
pub struct Share {
    pub declare: f64,
    pub probability: f64,
}

#[derive(Serialize)]
pub struct Mixes {
    pub win_chance: f64,
    pub strategy: Vec<Share>,
    pub rival_strategy: Vec<Share>,
    pub gap: f64,
}

impl Mixes {
    /// `declare` turns a declaration into what the user reads: seconds, or a chance.
    pub fn new(solved: &Equilibrium, declare: fn(&Declaration) -> f64) -> Self {
        let share = |(declaration, probability)| Share { declare: declare(&declaration), probability };
        Self {
            win_chance: solved.win_chance(),
            strategy: solved.strategy().map(share).collect(),
            rival_strategy: solved.rival_strategy().map(share).collect(),
            gap: solved.gap(),
        }
    }

    /// My strategy: whole if it is short, or else in bands of about equal chance.
    pub fn write_bands(&self, out: &mut dyn Write, show: impl Fn(f64) -> String) -> io::Result<()> {
        let mut passed = 0.0;
        let band = |(index, share): (usize, &Share)| {
            let middle = passed + share.probability / 2.0;
            passed += share.probability;
            if self.strategy.len() <= 8 { index } else { ((middle * BANDS as f64) as usize).min(BANDS - 1) }
        };
        let bands: Vec<_> = self.strategy.iter().enumerate().map(band).zip(&self.strategy).collect();
        for band in bands.chunk_by(|a, b| a.0 == b.0) {
            let chance = percent(band.iter().map(|(_, share)| share.probability).sum());
            match band {
                [(_, first), .., (_, last)] => {
                    writeln!(out, "{chance:>10}  {} to {}", show(first.declare), show(last.declare))?
                }
                _ => writeln!(out, "{chance:>10}  {}", show(band[0].1.declare))?,
            }
        }
        Ok(())
    }
}
