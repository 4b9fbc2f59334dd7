//! Mehrotra's predictor-corrector steps on the game's linear program.
//!
//! Let `W` be the win chances plus [`SHIFT`]. My weights `x` and the rival's `y` are optimal mixes,
//! but for their scale, when neither they nor their slacks
//!
//! ```text
//! mine = 1 − W·y        the rival's = Wᵀ·x − 1
//! ```
//!
//! are negative, and each weight times its slack is zero. The method keeps all of them positive, and
//! drives the products down together. A step aims each at a common `target`, by Newton's method:
//!
//! ```text
//! slack·Δweight + weight·Δslack = target − weight·slack − curvature
//! ```
//!
//! The predictor has no target and no curvature. How far it gets sets the corrector's target, and
//! its `Δweight·Δslack` is the corrector's curvature. Both use the same factors, from [`super::newton`].

use super::newton::{Backward, Elimination, Forward, Lower, SHIFT, Upper};
use super::pair::{Pair, PairSlot};
use super::{Declaration, Game};
use crate::{Error, take};

/// How much of the way to the boundary a step may go. Bolder steps stall on fine grids.
const STEP_SHARE: f64 = 0.9;
/// The sums of the first weights. `W` lies between `SHIFT` and `1 + SHIFT`, so they leave the rival
/// slacks of at least 0.5, and me at least 0.4.
const FIRST_TOTALS: Pair = Pair {
    mine: 1.5 / SHIFT,
    rival: 0.6 / (1.0 + SHIFT),
};
/// The products add up to `Σx − Σy`, and the gap is `1/Σy − 1/Σx`. Near the optimum each of these two
/// is the value of `W`, which is at most `1 + SHIFT`.
const GAP_PER_PRODUCT: f64 = (1.0 + SHIFT) * (1.0 + SHIFT);
/// The slices of pairs in an [`Interior`].
const PAIRS: usize = 5;

/// The buffer length that [`Game::solve`] needs for so many declarations.
pub const fn solve_len(declarations: usize) -> usize {
    declarations.saturating_mul(
        (PAIRS * size_of::<PairSlot>() + size_of::<(Lower, Upper)>()) / size_of::<f64>(),
    )
}

/// A point inside the feasible region. Each slice has an item for each declaration.
pub(super) struct Interior<'a> {
    game: Game<'a>,
    pub weights: &'a mut [PairSlot],
    pub slacks: &'a mut [PairSlot],
    /// A step in the weights; between steps, free for the caller.
    pub steps: &'a mut [PairSlot],
    slack_steps: &'a mut [PairSlot],
    /// What the slacks would be if rounding had not moved them off their equations.
    true_slacks: &'a mut [PairSlot],
    lower: &'a mut [Lower],
    upper: &'a mut [Upper],
}

/// One declaration's items of an [`Interior`].
struct Unknowns<'a> {
    row: Declaration,
    weight: Place<'a>,
    slack: Place<'a>,
    step: Place<'a>,
    slack_step: Place<'a>,
    true_slack: Place<'a>,
    lower: &'a mut Lower,
    upper: &'a mut Upper,
}

struct Place<'a>(&'a mut PairSlot);

impl Place<'_> {
    const fn get(&self) -> Pair {
        Pair::load(self.0)
    }

    const fn set(self, value: Pair) {
        *self.0 = value.slot();
    }
}

impl Unknowns<'_> {
    /// The weight and the slack after steps of these lengths. My weights fix the rival's slacks and
    /// the reverse, so the lengths change sides.
    #[inline(always)]
    fn moved(&self, lengths: Pair) -> (Pair, Pair) {
        (
            self.weight.get() + lengths * self.step.get(),
            self.slack.get() + lengths.swapped() * self.slack_step.get(),
        )
    }
}

impl<'a> Interior<'a> {
    /// Shares out `buffer`. Call [`start`](Self::start) before the first step.
    pub(super) fn new(game: Game<'a>, buffer: &'a mut [f64]) -> Result<Self, Error> {
        let count = game.declarations().len();
        let mut pairs = buffer.as_chunks_mut().0;
        let lower = take(
            &mut pairs,
            count.saturating_mul(size_of::<Lower>() / size_of::<PairSlot>()),
        )?;
        Ok(Self {
            game,
            weights: take(&mut pairs, count)?,
            slacks: take(&mut pairs, count)?,
            steps: take(&mut pairs, count)?,
            slack_steps: take(&mut pairs, count)?,
            true_slacks: take(&mut pairs, count)?,
            lower: lower.as_chunks_mut().0,
            upper: take(&mut pairs.as_chunks_mut().0, count)?,
        })
    }

    /// Moves to a feasible point well away from the boundary.
    pub(super) fn start(&mut self) {
        self.weights
            .fill((FIRST_TOTALS * (1.0 / self.weights.len() as f64)).slot());
        measure_slacks(&self.game, self.weights, self.slacks);
    }

    /// Takes one step. Returns a bound on the gap that exact arithmetic would leave.
    pub(super) fn advance(&mut self) -> f64 {
        measure_slacks(&self.game, self.weights, self.true_slacks);
        let products = self.factorise();

        let predicted_lengths = self.direct(0.0);
        let shrink = self.products_after(predicted_lengths) / products;
        let target = shrink * shrink * products / (2.0 * self.weights.len() as f64);

        let lengths = self.direct(target) * STEP_SHARE;
        let mut products = 0.0;
        for unknowns in self.by_declaration() {
            let (weight, slack) = unknowns.moved(lengths);
            unknowns.weight.set(weight);
            unknowns.slack.set(slack);
            products += weight.dot(slack);
        }
        products * GAP_PER_PRODUCT
    }

    /// Factorises the Newton system and forgets the last step. Returns the sum of the products.
    fn factorise(&mut self) -> f64 {
        let game = self.game;
        let mut elimination = Elimination::default();
        let mut products = 0.0;
        for unknowns in self.by_declaration() {
            let (weight, slack) = (unknowns.weight.get(), unknowns.slack.get());
            (*unknowns.lower, *unknowns.upper) =
                elimination.next(&unknowns.row, slack / weight, game.race_chance);
            unknowns.step.set(Pair::both(0.0));
            unknowns.slack_step.set(Pair::both(0.0));
            products += weight.dot(slack);
        }
        products
    }

    /// Finds the step that aims every product at `target`, with the curvature of the last step.
    /// Returns the longest lengths, up to 1, that leave nothing negative.
    ///
    /// ```text
    /// aim = (target − curvature) / weight
    /// (slack / weight)·Δweight + (−W·Δy, Wᵀ·Δx) = aim − true slack
    /// Δslack = aim − slack·(1 + Δweight / weight)
    /// ```
    fn direct(&mut self, target: f64) -> Pair {
        let mut forward = Forward::default();
        for Unknowns {
            row,
            weight,
            step,
            slack_step,
            true_slack,
            lower,
            ..
        } in self.by_declaration()
        {
            let aim = (Pair::both(target) - step.get() * slack_step.get()) / weight.get();
            // Both wait in the steps' places for the sweep back.
            step.set(forward.next(&row, lower, aim - true_slack.get()));
            slack_step.set(aim);
        }

        let mut backward = Backward::default();
        // The largest share of itself that any value would lose in a full step.
        let mut loss = Pair::both(1.0);
        for Unknowns {
            row,
            weight,
            slack,
            step,
            slack_step,
            upper,
            ..
        } in self.by_declaration().rev()
        {
            let (reduced, aim) = (step.get(), slack_step.get());
            let change = backward.next(&row, upper, reduced);
            let growth = change / weight.get();
            let slack_change = aim - slack.get() * (Pair::both(1.0) + growth);
            let slack_growth = slack_change / slack.get();
            loss = loss
                .zip(-growth, max_dropping_nan)
                .zip(-slack_growth.swapped(), max_dropping_nan);
            step.set(change);
            slack_step.set(slack_change);
        }
        Pair::both(1.0) / loss
    }

    /// The sum of each weight times its slack, after steps of these lengths.
    fn products_after(&mut self, lengths: Pair) -> f64 {
        self.by_declaration()
            .map(|unknowns| unknowns.moved(lengths))
            .map(|(weight, slack)| weight.dot(slack))
            .sum()
    }

    #[inline(always)]
    fn by_declaration(&mut self) -> impl DoubleEndedIterator<Item = Unknowns<'_>> {
        let points = self
            .weights
            .iter_mut()
            .zip(&mut *self.slacks)
            .zip(&mut *self.true_slacks);
        let steps = self.steps.iter_mut().zip(&mut *self.slack_steps);
        let factors = self
            .lower
            .iter_mut()
            .zip(&mut *self.upper)
            .zip(self.game.declarations());
        points.zip(steps).zip(factors).map(
            #[inline(always)]
            |((((weight, slack), true_slack), (step, slack_step)), ((lower, upper), row))| {
                Unknowns {
                    row,
                    weight: Place(weight),
                    slack: Place(slack),
                    step: Place(step),
                    slack_step: Place(slack_step),
                    true_slack: Place(true_slack),
                    lower,
                    upper,
                }
            },
        )
    }
}

fn measure_slacks(game: &Game, weights: &[PairSlot], slacks: &mut [PairSlot]) {
    let weights = weights.iter().map(Pair::load);
    let totals = weights
        .clone()
        .fold(Pair::both(0.0), |sum, weight| sum + weight);
    let wins = game.against(weights.clone().map(|weight| weight.rival));
    let losses = game.mirrored().against(weights.map(|weight| weight.mine));
    for (slack, (win, loss)) in slacks.iter_mut().zip(wins.zip(losses)) {
        let mine = 1.0 - (win + SHIFT * totals.rival);
        *slack = Pair {
            mine,
            rival: (1.0 + SHIFT) * totals.mine - loss - 1.0,
        }
        .slot();
    }
}

/// For a `most` that is not NaN this is `f64::max`, in one instruction.
fn max_dropping_nan(most: f64, value: f64) -> f64 {
    if value > most { value } else { most }
}

#[cfg(test)]
#[allow(clippy::indexing_slicing, clippy::unwrap_used)]
mod tests {
    extern crate std;

    use std::vec;
    use std::vec::Vec;

    use super::*;
    use crate::armageddon::newton::tests::{dense_solve, random_rows};

    /// Newton's equations as the module states them, in `Δx`, `Δy` and both runners' `Δslack`.
    fn dense_step(interior: &Interior, target: f64) -> Vec<f64> {
        let (game, count) = (interior.game, interior.weights.len());
        let [weights, slacks, steps, slack_steps] = [
            &interior.weights,
            &interior.slacks,
            &interior.steps,
            &interior.slack_steps,
        ]
        .map(|pairs| pairs.as_flattened());
        let (size, end) = (2 * count, 4 * count);
        let mut equations = vec![vec![0.0; end + 1]; end];
        for at in 0..size {
            (equations[at][at], equations[at][size + at]) = (slacks[at], weights[at]);
            equations[at][end] = target - weights[at] * slacks[at] - steps[at] * slack_steps[at];
            equations[size + at][size + at] = 1.0;
        }
        for (i, mine) in game.declarations().enumerate() {
            for (j, rival) in game.declarations().enumerate() {
                equations[size + 2 * i][2 * j + 1] = game.win_chance(&mine, &rival) + SHIFT;
                equations[size + 2 * j + 1][2 * i] = -(game.win_chance(&mine, &rival) + SHIFT);
            }
        }
        dense_solve(equations)
    }

    #[test]
    fn predictor_and_corrector_match_a_dense_solve() {
        let mut rng = fastrand::Rng::with_seed(2);
        for case in 0..60 {
            let (rows, race_chance) = random_rows(&mut rng);
            let mut buffer = vec![f64::NAN; solve_len(rows.len())];
            let mut interior = Interior::new(Game::new(&rows, race_chance), &mut buffer).unwrap();
            interior.start();
            (0..case % 5).for_each(|_| assert!(interior.advance() > 0.0));
            measure_slacks(&interior.game, interior.weights, interior.true_slacks);
            let mean_product = interior.factorise() / (2 * rows.len()) as f64;
            for target in [0.0, 0.3 * mean_product] {
                let expected = dense_step(&interior, target);
                let lengths = interior.direct(target);
                let found = interior
                    .steps
                    .as_flattened()
                    .iter()
                    .chain(interior.slack_steps.as_flattened());
                found
                    .zip(expected)
                    .for_each(|(found, expected)| assert!((found - expected).abs() < 1e-10));

                // A length under 1 takes some value to zero, and none past it.
                let values = interior
                    .by_declaration()
                    .map(|unknowns| unknowns.moved(lengths));
                let least = values.fold(Pair::both(1.0), |least, (weight, slack)| {
                    least.zip(weight, f64::min).zip(slack.swapped(), f64::min)
                });
                least.zip(lengths, |least, length| {
                    assert!(least > -1e-15 && (length == 1.0 || least < 1e-15))
                });
            }
        }
    }
}
