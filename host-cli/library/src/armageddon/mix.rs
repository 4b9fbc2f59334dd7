//! Random strategies, over times or over equal-skill declarations.

use oddsmith_core::Watch;
use oddsmith_core::armageddon::{Declaration, Game, solve_len};
use serde::Serialize;

use super::seconds::{self, Numeric};
use crate::{Diagnostic, Input, Result, error, memory};

/// A longer strategy is summed up in this many bands.
const BANDS: usize = 5;

/// Both runners' best random strategies. A declaration `D` is a time, or its chance of being met.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "Share<D>: Serialize")]
pub struct Mixes<D> {
    /// What my strategy guarantees.
    pub win_chance: f64,
    /// Mine, fastest first.
    pub strategy: Vec<Share<D>>,
    /// The rival's.
    pub rival_strategy: Vec<Share<D>>,
    /// No strategy guarantees over this much more.
    pub gap: f64,
}

/// A declaration, and how often to make it.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(bound = "D: Numeric")]
pub struct Share<D> {
    /// What to declare.
    #[serde(with = "seconds")]
    pub declare: D,
    /// How often.
    pub probability: f64,
}

/// Neighbouring declarations of a strategy.
#[derive(Clone, Copy, Debug)]
pub struct Band<D> {
    /// The fastest.
    pub from: D,
    /// The slowest, which may be the same.
    pub to: D,
    /// How often one of them is made.
    pub probability: f64,
}

impl<D: Copy> Mixes<D> {
    /// Solves `game`.
    pub(super) fn solve(
        game: &Game,
        declare: fn(&Declaration) -> D,
        watch: &dyn Watch,
    ) -> Result<Self> {
        let coarser = |error: Diagnostic| {
            error!("coarser-step", cause = error.message, setting = Input::Step)
        };
        let mut buffer =
            memory::filled(solve_len(game.declarations().len()), 0.0).map_err(coarser)?;
        let solved = game
            .solve(&mut buffer, watch)
            .map_err(|error| match error {
                oddsmith_core::Error::GapNotReached => coarser(error!("gap-not-reached")),
                other => other.into(),
            })?;
        let share = |(declaration, probability)| Share {
            declare: declare(&declaration),
            probability,
        };
        Ok(Self {
            win_chance: solved.win_chance(),
            strategy: solved.strategy().map(share).collect(),
            rival_strategy: solved.rival_strategy().map(share).collect(),
            gap: solved.gap(),
        })
    }

    /// My strategy for people: whole if it is short, or else in bands of about equal chance.
    pub fn bands(&self) -> Vec<Band<D>> {
        let mut bands = Vec::<Band<D>>::new();
        let mut passed = 0.0;
        let mut current = None;
        for (
            index,
            &Share {
                declare,
                probability,
            },
        ) in self.strategy.iter().enumerate()
        {
            let by_chance = (((passed + probability / 2.0) * BANDS as f64) as usize).min(BANDS - 1);
            let number = Some(if self.strategy.len() <= BANDS {
                index
            } else {
                by_chance
            });
            match bands.last_mut().filter(|_| number == current) {
                Some(band) => {
                    (band.to, band.probability) = (declare, band.probability + probability)
                }
                None => bands.push(Band {
                    from: declare,
                    to: declare,
                    probability,
                }),
            }
            (passed, current) = (passed + probability, number);
        }
        bands
    }
}
