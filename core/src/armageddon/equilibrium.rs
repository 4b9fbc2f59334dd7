use super::interior::Interior;
use super::pair::{Pair, PairSlot, Sides};
use super::{Declaration, Game};
use crate::{Error, Watch};

/// The widest gap that counts as solved.
const MAX_GAP: f64 = 1e-9;
/// The check leaves this much of it for the rounding of its own sums.
const ROUNDING: f64 = 0.1 * MAX_GAP;
const MAX_STEPS: usize = 120;

/// Clearing specks mostly narrows the gap, so mixes are tried from this expected gap on.
const NEAR: f64 = 10.0 * MAX_GAP;
/// Under this expected gap, more steps do not tell specks from weights any better.
const FINISHED: f64 = 1e-4 * MAX_GAP;
/// A step leaves a tenth of the gap at best, so a small game takes this many from `NEAR` to
/// `FINISHED`. A large one never gets there: its slacks sink into the rounding of its long sums.
const PATIENCE: usize = 6;

/// The method leaves some weight on every declaration. It is a speck, to be cleared, if it is at most
/// `floor + slack_share · slack`.
#[derive(Clone, Copy)]
struct Speck {
    floor: f64,
    slack_share: f64,
}

/// From the boldest rule to none. In a large game some true weights are as small as the specks.
const SPECKS: [Speck; 5] = [
    Speck {
        floor: 1e-8,
        slack_share: 1.0,
    },
    Speck {
        floor: 1e-8,
        slack_share: 0.0,
    },
    Speck {
        floor: 1e-10,
        slack_share: 0.0,
    },
    Speck {
        floor: 1e-12,
        slack_share: 0.0,
    },
    Speck {
        floor: 0.0,
        slack_share: 0.0,
    },
];

/// Optimal mixes for both runners, checked against the game.
#[derive(Clone, Copy, Debug)]
pub struct Equilibrium<'a> {
    game: Game<'a>,
    mixes: &'a [PairSlot],
    bounds: ValueRange,
}

/// What my mix wins at worst, and the most that I could win against the rival's.
#[derive(Clone, Copy, Debug)]
struct ValueRange {
    floor: f64,
    ceiling: f64,
}

impl<'a> Equilibrium<'a> {
    /// What my mix guarantees against every rival declaration.
    pub fn win_chance(&self) -> f64 {
        self.bounds.floor.clamp(0.0, 1.0)
    }

    /// The best reply to the rival's mix, less the worst case of mine. It is at most 1e-9.
    pub fn gap(&self) -> f64 {
        (self.bounds.ceiling - self.bounds.floor).max(0.0)
    }

    /// My declarations and how often to make each, fastest first.
    pub fn strategy(&self) -> impl Iterator<Item = (Declaration, f64)> + Clone + use<'a> {
        self.mix(self.game, |pair| pair.mine)
    }

    /// The same for the rival, whose [`Declaration::chance`] it gives.
    pub fn rival_strategy(&self) -> impl Iterator<Item = (Declaration, f64)> + Clone + use<'a> {
        self.mix(self.game.mirrored(), |pair| pair.rival)
    }

    fn mix(
        &self,
        game: Game<'a>,
        of: fn(Pair) -> f64,
    ) -> impl Iterator<Item = (Declaration, f64)> + Clone + use<'a> {
        let probabilities = self.mixes.iter().map(Pair::load).map(of);
        game.declarations()
            .zip(probabilities)
            .filter(|&(_, probability)| probability > 0.0)
    }
}

impl<'a> Game<'a> {
    /// Finds optimal mixes, in O(n) a step. `buffer` needs [`solve_len`](super::solve_len) items,
    /// and `watch` hears of each step. A mix whose gap is over 1e-9 is never returned.
    pub fn solve(
        &self,
        buffer: &'a mut [f64],
        watch: &dyn Watch,
    ) -> Result<Equilibrium<'a>, Error> {
        let mut interior = Interior::new(*self, buffer)?;
        let bounds = match self.single_declarations(interior.steps) {
            Some(bounds) => bounds,
            None => self.mixes(&mut interior, watch)?,
        };
        Ok(Equilibrium {
            game: *self,
            mixes: interior.steps,
            bounds,
        })
    }

    /// Tries each runner's safest declaration, which is the plainest answer where it is optimal.
    fn single_declarations(&self, mixes: &mut [PairSlot]) -> Option<ValueRange> {
        let safest = Sides {
            mine: self.safest(),
            rival: self.mirrored().safest(),
        };
        for (mix, row) in mixes.iter_mut().zip(self.declarations()) {
            *mix = safest
                .map(|choice| f64::from(choice.declaration.time == row.time))
                .slot();
        }
        self.check(mixes)
    }

    /// Clears as many specks as the gap allows, and settles for fewer only when more steps are no help.
    fn mixes(&self, interior: &mut Interior, watch: &dyn Watch) -> Result<ValueRange, Error> {
        interior.start();
        let mut patience = PATIENCE;
        for _ in 0..MAX_STEPS {
            watch.report(1)?;
            let expected_gap = interior.advance();
            if expected_gap > NEAR {
                continue;
            }
            let rules = if expected_gap > FINISHED && patience > 0 {
                1
            } else {
                SPECKS.len()
            };
            patience = patience.saturating_sub(1);
            for speck in SPECKS.into_iter().take(rules) {
                self.round(interior, speck);
                if let Some(bounds) = self.check(interior.steps) {
                    return Ok(bounds);
                }
            }
        }
        Err(Error::GapNotReached)
    }

    /// Turns the weights into mixes, and sweeps each speck into the next declaration that stays.
    ///
    /// To drop them would not do. Neighbours differ by about 1/n, so a speck between two of the mix's
    /// declarations is n times the usual size, and n such specks would shift the whole mix by n².
    fn round(&self, interior: &mut Interior, Speck { floor, slack_share }: Speck) {
        let is_kept = |weight: f64, slack: f64| weight > floor + slack_share * slack;
        let mut swept = Pair::both(0.0);
        let points = interior
            .weights
            .iter()
            .map(Pair::load)
            .zip(interior.slacks.iter().map(Pair::load));
        for (mix, (weight, slack)) in interior.steps.iter_mut().zip(points) {
            swept = swept + weight;
            let kept = swept.zip(weight.zip(slack, is_kept), |swept, is_kept| {
                if is_kept { swept } else { 0.0 }
            });
            (*mix, swept) = (kept.slot(), swept - kept);
        }
        self.tidy(interior.steps, |mix| Sides::of(mix).mine);
        self.mirrored()
            .tidy(interior.steps, |mix| Sides::of(mix).rival);
    }

    /// Scales one runner's weights to a sum of 1, and moves each to the nearest declaration that
    /// this runner meets as often, or at all. That one is never worse.
    fn tidy(&self, mixes: &mut [PairSlot], of: fn(&mut PairSlot) -> &mut f64) {
        let total: f64 = mixes.iter_mut().map(|mix| *of(mix)).sum();
        let (mut home, mut home_chance, mut homeless): (Option<&mut f64>, _, _) = (None, 0.0, 0.0);
        for (slot, row) in mixes.iter_mut().map(of).zip(self.declarations()) {
            homeless += core::mem::take(slot) / total;
            if row.mine > home_chance {
                (home, home_chance) = (Some(slot), row.mine);
            }
            if let Some(home) = &mut home {
                **home += core::mem::take(&mut homeless);
            }
        }
    }

    /// Measures the candidate mixes against the game itself.
    fn check(&self, mixes: &[PairSlot]) -> Option<ValueRange> {
        let mixes = mixes.iter().map(Pair::load);
        let ceiling = self.best_against(mixes.clone().map(|mix| mix.rival));
        let floor = 1.0 - self.mirrored().best_against(mixes.map(|mix| mix.mine));
        (ceiling - floor <= MAX_GAP - ROUNDING).then_some(ValueRange { floor, ceiling })
    }

    /// The most that a declaration wins against the rival's mix.
    pub(super) fn best_against(&self, mix: impl Iterator<Item = f64> + Clone) -> f64 {
        self.against(mix).fold(0.0, max_keeping_nan)
    }
}

/// A NaN must fail the check, and `f64::max` would drop it.
fn max_keeping_nan(most: f64, value: f64) -> f64 {
    if value > most || value.is_nan() {
        value
    } else {
        most
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Equilibrium<'_> {
    fn format(&self, f: defmt::Formatter) {
        let (win_chance, gap) = (self.win_chance(), self.gap());
        defmt::write!(
            f,
            "Equilibrium {{ win_chance: {}, gap: {}, .. }}",
            win_chance,
            gap
        );
    }
}
