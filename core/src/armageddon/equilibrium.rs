use super::interior::Interior;
use super::newton::Pair;
use super::{Chance, Declaration, Game};
use crate::{Error, Watch};

/// The widest gap that counts as solved.
const MAX_GAP: f64 = 1e-9;
const MAX_STEPS: usize = 120;
/// What counts as a speck, from the boldest rule on: a floor, and a share of the slack.
const SPECKS: [(f64, f64); 5] = [(1e-8, 1.0), (1e-8, 0.0), (1e-10, 0.0), (1e-12, 0.0), (0.0, 0.0)];

/// Optimal mixes for both runners, checked against the game.
#[derive(Clone, Copy, Debug)]
pub struct Equilibrium<'a> {
    game: Game<'a>,
    mixes: &'a [Pair],
    bounds: Bounds,
}

/// What my mix wins at worst, and the most that I could win against the rival's.
#[derive(Clone, Copy, Debug)]
struct Bounds {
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
    pub fn strategy(&self) -> impl Iterator<Item = (Declaration, f64)> + use<'a> {
        self.mix(self.game, |pair| pair[0])
    }

    /// The same for the rival, whose [`Declaration::chance`] it gives.
    pub fn rival_strategy(&self) -> impl Iterator<Item = (Declaration, f64)> + use<'a> {
        self.mix(self.game.mirrored(), |pair| pair[1])
    }

    /// One declaration from my mix. Give it a uniform random number in `[0, 1]`.
    pub fn draw(&self, uniform: Chance) -> Declaration {
        let (mut drawn, mut passed) = (Declaration::EMPTY, 0.0);
        for (declaration, probability) in self.strategy() {
            (drawn, passed) = (declaration, passed + probability);
            if passed > uniform.0 {
                break;
            }
        }
        drawn
    }

    fn mix(&self, game: Game<'a>, of: fn(Pair) -> f64) -> impl Iterator<Item = (Declaration, f64)> + use<'a> {
        let probabilities = self.mixes.iter().copied().map(of);
        game.declarations().zip(probabilities).filter(|&(_, probability)| probability > 0.0)
    }
}

impl<'a> Game<'a> {
    /// Finds optimal mixes, in O(n) a step. `buffer` needs [`solve_len`](super::solve_len) items,
    /// and `watch` hears of each step. A mix whose gap is over 1e-9 is never returned.
    pub fn solve(&self, buffer: &'a mut [f64], watch: &dyn Watch) -> Result<Equilibrium<'a>, Error> {
        let mut interior = Interior::new(self.declarations().len(), buffer)?;
        let bounds = match self.single_declarations(interior.steps) {
            Some(bounds) => bounds,
            None => self.mixes(&mut interior, watch)?,
        };
        Ok(Equilibrium { game: *self, mixes: interior.steps, bounds })
    }

    /// My mix, specks and all, once the gap is at most `gap`; and before it, what it guarantees.
    pub(super) fn solve_roughly(
        &self,
        gap: f64,
        buffer: &'a mut [f64],
        watch: &dyn Watch,
    ) -> Result<(f64, impl Iterator<Item = f64> + use<'a>), Error> {
        let mut interior = Interior::new(self.declarations().len(), buffer)?;
        interior.start(self);
        for _ in 0..MAX_STEPS {
            watch.report(1)?;
            if interior.advance(self) <= gap {
                let weights: &[Pair] = interior.weights;
                let total: f64 = weights.iter().map(|weight| weight[0]).sum();
                let mix = weights.iter().map(move |weight| weight[0] / total);
                return Ok((1.0 - self.mirrored().against(mix.clone()).fold(0.0, f64::max), mix));
            }
        }
        Err(Error::GapNotReached)
    }

    /// Tries each runner's safest declaration, which is the plainest answer where it is optimal.
    fn single_declarations(&self, mixes: &mut [Pair]) -> Option<Bounds> {
        let safest = [self.safest(), self.mirrored().safest()];
        for (mix, row) in mixes.iter_mut().zip(self.declarations()) {
            *mix = safest.map(|choice| if choice.declaration.time == row.time { 1.0 } else { 0.0 });
        }
        self.check(mixes)
    }

    fn mixes(&self, interior: &mut Interior, watch: &dyn Watch) -> Result<Bounds, Error> {
        interior.start(self);
        for _ in 0..MAX_STEPS {
            watch.report(1)?;
            let expected_gap = interior.advance(self);
            if expected_gap > 10.0 * MAX_GAP {
                continue;
            }
            // The method leaves specks of probability everywhere. Clear as many as the gap allows,
            // and settle for fewer only when more steps no longer help.
            let tries = if expected_gap > 1e-4 * MAX_GAP { 1 } else { SPECKS.len() };
            for speck in SPECKS.into_iter().take(tries) {
                self.round(interior, speck);
                if let Some(bounds) = self.check(interior.steps) {
                    return Ok(bounds);
                }
            }
        }
        Err(Error::GapNotReached)
    }

    /// Turns the weights into mixes, without those under `floor` or `share` of their slack.
    fn round(&self, interior: &mut Interior, (floor, share): (f64, f64)) {
        let kept = |weight: f64, slack: f64| if weight > floor + share * slack { weight } else { 0.0 };
        for ((mix, weight), slack) in interior.steps.iter_mut().zip(&*interior.weights).zip(&*interior.slacks)
        {
            *mix = [kept(weight[0], slack[0]), kept(weight[1], slack[1])];
        }
        self.tidy(interior.steps, |pair| &mut pair[0]);
        self.mirrored().tidy(interior.steps, |pair| &mut pair[1]);
    }

    /// Scales one runner's weights to a sum of 1, and moves each to the nearest declaration that
    /// this runner meets as often, or at all. That one is never worse.
    fn tidy(&self, mixes: &mut [Pair], of: fn(&mut Pair) -> &mut f64) {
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
    fn check(&self, mixes: &[Pair]) -> Option<Bounds> {
        // A NaN must fail the check, and `f64::max` would drop it.
        let most = |most: f64, value: f64| if value > most || value.is_nan() { value } else { most };
        let ceiling = self.against(mixes.iter().map(|mix| mix[1])).fold(0.0, most);
        let floor = 1.0 - self.mirrored().against(mixes.iter().map(|mix| mix[0])).fold(0.0, most);
        // The margin covers the rounding of these sums.
        (ceiling - floor <= 0.9 * MAX_GAP).then_some(Bounds { floor, ceiling })
    }
}
