//! Runners of equal skill, where a declaration is just its chance of being met.

use std::num::NonZeroU32;

use oddsmith_core::Watch;
use oddsmith_core::armageddon::{Chance, Declaration, equal};
use serde::Serialize;

use super::mix::Mixes;
use crate::parse::number;
use crate::{Input, Result, error, memory, require};

const MAX_TABLE_STEPS: u32 = 2000;
const MAX_SOLVE_STEPS: u32 = 1_000_000;
const CURVE_STEPS: NonZeroU32 = NonZeroU32::new(500).unwrap();
/// Each of these declarations beats the next, and the last beats the first.
const CYCLE: [f64; 3] = [0.4, 0.7, 1.0];

/// The safest declaration, and the random strategy that guarantees 50%.
#[derive(Clone, Debug, Serialize)]
pub struct Headline {
    /// The best single declaration.
    pub safest: SafestOfEquals,
    /// The random strategy.
    pub equilibrium: Spread,
    /// The closed forms, at evenly spaced declarations.
    #[serde(skip)]
    pub curves: Vec<CurvePoint>,
}

/// The closed forms at one declaration.
#[derive(Clone, Copy, Debug)]
pub struct CurvePoint {
    /// The declaration, which is also what it wins against a rival who declares 1.
    pub declare: f64,
    /// What it wins against a rival who declares just under it.
    pub undercut: f64,
    /// The lower of those two.
    pub guarantee: f64,
    /// How often the random strategy declares this or less.
    pub share: f64,
}

/// The best single declaration.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct SafestOfEquals {
    /// Its chance of being met.
    pub declare: f64,
    /// What it wins, whatever the rival declares.
    pub guarantee: f64,
}

/// Where the random strategy's declarations lie. The highest is 1.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Spread {
    /// The lowest.
    pub lowest: f64,
    /// The median.
    pub median: f64,
}

impl Headline {
    /// Evaluates the closed forms.
    pub fn new() -> Result<Self> {
        let quantile = |share| Chance::new(share).map(|share| equal::mix_quantile(share).get());
        let point = |a: Chance| CurvePoint {
            declare: a.get(),
            undercut: equal::win_chance(a, Chance::new(a.get().next_down()).unwrap_or(a)),
            guarantee: equal::guarantee(a),
            share: equal::mix_distribution(a),
        };
        Ok(Self {
            curves: equal::declarations(CURVE_STEPS).map(point).collect(),
            safest: SafestOfEquals {
                declare: equal::SAFEST.get(),
                guarantee: equal::guarantee(equal::SAFEST),
            },
            equilibrium: Spread {
                lowest: quantile(0.0)?,
                median: quantile(0.5)?,
            },
        })
    }
}

/// What one declaration is worth.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Odds {
    /// My declaration.
    #[serde(skip)]
    pub mine: Chance,
    /// The rival's, if it is known.
    #[serde(skip)]
    pub rival: Option<Chance>,
    /// What mine wins, whatever the rival declares.
    pub guarantee: f64,
    /// What it wins against the rival's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_chance: Option<f64>,
}

impl Odds {
    /// Evaluates the closed forms.
    pub fn new(mine: Chance, rival: Option<Chance>) -> Self {
        let win_chance = rival.map(|rival| equal::win_chance(mine, rival));
        Self {
            mine,
            rival,
            guarantee: equal::guarantee(mine),
            win_chance,
        }
    }
}

/// How many steps of this size, such as `0.1` or `1/3`, make 1.
pub fn steps(text: &str) -> Result<NonZeroU32> {
    let count = 1.0 / number::chance(text).map_or(0.0, |step| step.get());
    let divides = (count - count.round()).abs() <= 1e-12 * count;
    // The cast saturates, so a tiny step is left to the limit of whatever takes it.
    NonZeroU32::new(count.round() as u32)
        .filter(|_| divides)
        .ok_or_else(|| error!("step-must-divide"))
}

/// The win chance of every pair of declarations.
#[derive(Clone, Debug, Serialize)]
pub struct WinTable {
    /// The declarations, from 0 to 1.
    pub declarations: Vec<f64>,
    /// Rows are my declarations, and columns the rival's.
    pub win_chance: Vec<Vec<f64>>,
    /// Three declarations, each with its win chance against the next.
    #[serde(skip)]
    pub cycle: Vec<(f64, f64)>,
}

impl WinTable {
    /// It takes up to 2,000 steps.
    pub fn new(steps: NonZeroU32) -> Result<Self> {
        require!(
            steps.get() <= MAX_TABLE_STEPS,
            Input::TableStep,
            "step-too-small",
            most = MAX_TABLE_STEPS
        );
        let declarations: Vec<_> = equal::declarations(steps).collect();
        let mut win_chance = Vec::new();
        for &mine in &declarations {
            let mut row = memory::filled(declarations.len(), 0.0)?;
            for (cell, &rival) in row.iter_mut().zip(&declarations) {
                *cell = equal::win_chance(mine, rival);
            }
            win_chance.push(row);
        }
        let beats = |(&winner, &loser)| {
            Ok((
                winner,
                equal::win_chance(Chance::new(winner)?, Chance::new(loser)?),
            ))
        };
        Ok(Self {
            declarations: declarations
                .iter()
                .map(|declaration| declaration.get())
                .collect(),
            win_chance,
            cycle: CYCLE
                .iter()
                .zip(CYCLE.iter().cycle().skip(1))
                .map(beats)
                .collect::<Result<_>>()?,
        })
    }

    /// The decimals that tell the declarations apart.
    pub fn decimals(&self) -> usize {
        let steps = self.declarations.len() - 1;
        (1..4)
            .find(|&decimals| 10_usize.pow(decimals).is_multiple_of(steps))
            .unwrap_or(4) as usize
    }

    /// How strongly to shade a cell, from −1 to 1, with small edges made visible.
    pub fn advantage(win_chance: f64) -> f64 {
        let edge = 2.0 * win_chance - 1.0;
        edge.abs().sqrt().copysign(edge)
    }
}

/// The best random strategy on the table of up to 1,000,000 steps.
pub fn solve(steps: NonZeroU32, watch: &dyn Watch) -> Result<Mixes<f64>> {
    require!(
        steps.get() <= MAX_SOLVE_STEPS,
        Input::TableStep,
        "step-too-small",
        most = MAX_SOLVE_STEPS
    );
    let mut declarations = memory::filled(steps.get() as usize + 1, Declaration::EMPTY)?;
    let game = equal::game(steps, &mut declarations)?;
    Mixes::solve(&game, Declaration::chance, watch)
}
