//! Mehrotra's predictor-corrector steps on the game's linear program.
//!
//! With `W` the shifted win chances, my weights `x` and the rival's `y` are optimal when the slacks
//! `1 − W·y` and `Wᵀ·x − 1` are not negative, and each is zero wherever its weight is not. Every
//! pair in this file is `[mine, the rival's]`.

use super::Game;
use super::newton::{self, Lower, Pair, SHIFT, Upper};
use crate::{Error, take};

/// How much of the way to the boundary a step may go. Bolder steps stall on fine grids.
const STEP_SHARE: f64 = 0.9;

/// The buffer length that [`Game::solve`] needs for so many declarations.
pub const fn solve_len(declarations: usize) -> usize {
    declarations.saturating_mul((5 * size_of::<Pair>() + size_of::<(Lower, Upper)>()) / size_of::<f64>())
}

/// A point inside the feasible region. Each slice has an item for each declaration.
pub(super) struct Interior<'a> {
    pub weights: &'a mut [Pair],
    pub slacks: &'a mut [Pair],
    /// A step in the weights; between steps, free for the caller.
    pub steps: &'a mut [Pair],
    slack_steps: &'a mut [Pair],
    /// What the slacks would be if the equations held exactly.
    true_slacks: &'a mut [Pair],
    lower: &'a mut [Lower],
    upper: &'a mut [Upper],
}

fn each(value: impl Fn(fn(Pair) -> f64) -> f64) -> Pair {
    [value(|pair| pair[0]), value(|pair| pair[1])]
}

impl<'a> Interior<'a> {
    pub(super) fn new(count: usize, buffer: &'a mut [f64]) -> Result<Self, Error> {
        let mut pairs = buffer.as_chunks_mut().0;
        let lower = take(&mut pairs, count.saturating_mul(size_of::<Lower>() / size_of::<Pair>()))?;
        Ok(Self {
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
    pub(super) fn start(&mut self, game: &Game) {
        let even = 1.0 / self.weights.len() as f64;
        self.weights.fill([1.5 * even, 0.3 * even]);
        measure_slacks(game, self.weights, self.slacks);
    }

    /// Takes one step. Returns a bound on the gap that exact arithmetic would leave.
    pub(super) fn advance(&mut self, game: &Game) -> f64 {
        measure_slacks(game, self.weights, self.true_slacks);
        let mut sum = [[0.0; 4]; 4];
        let points = self.weights.iter().zip(&*self.slacks).zip(game.declarations());
        for (index, ((lower, upper), ((&weight, &slack), row))) in
            self.lower.iter_mut().zip(&mut *self.upper).zip(points).enumerate()
        {
            (*lower, *upper) =
                newton::eliminate(&row, game.diagonal(index), each(|of| of(slack) / of(weight)), &mut sum);
        }
        self.steps.fill([0.0; 2]);
        self.slack_steps.fill([0.0; 2]);
        let current = self.complementarity([0.0; 2]);

        let lengths = self.direct(game, 0.0);
        let shrink = self.complementarity(lengths) / current;
        let target = shrink * shrink * current / (2.0 * self.weights.len() as f64);

        let lengths = self.direct(game, target).map(|length| STEP_SHARE * length);
        let remaining = self.complementarity(lengths);
        let steps = self.steps.iter().zip(&*self.slack_steps);
        for ((weight, slack), (&step, &slack_step)) in
            self.weights.iter_mut().zip(&mut *self.slacks).zip(steps)
        {
            (*weight, *slack) = (moved(*weight, step, lengths), moved(*slack, slack_step, crossed(lengths)));
        }
        remaining * (1.0 + SHIFT) * (1.0 + SHIFT)
    }

    /// Aims every product of weight and slack at `target`, correcting for the last direction's
    /// curvature. Returns the longest steps that keep everything positive.
    fn direct(&mut self, game: &Game, target: f64) -> Pair {
        let mut carry = [0.0; 4];
        let steps = self.steps.iter_mut().zip(&mut *self.slack_steps);
        let points = self.weights.iter().zip(&*self.true_slacks).zip(&*self.lower).zip(game.declarations());
        for ((step, slack_step), (((&weight, &true_slack), lower), row)) in steps.zip(points) {
            let aim = each(|of| (target - of(*step) * of(*slack_step)) / of(weight));
            *step = newton::forward(lower, &row, each(|of| of(aim) - of(true_slack)), &mut carry);
            *slack_step = aim;
        }

        let mut carry = [0.0; 4];
        // The largest share of itself that any value would lose in a full step.
        let mut loss = [1.0; 2];
        let steps = self.steps.iter_mut().zip(&mut *self.slack_steps);
        let points = self.weights.iter().zip(&*self.slacks).zip(&*self.upper).zip(game.declarations());
        for ((step, slack_step), (((&weight, &slack), upper), row)) in steps.zip(points).rev() {
            *step = newton::back(upper, &row, *step, &mut carry);
            let growth = each(|of| of(*step) / of(weight));
            *slack_step = each(|of| of(*slack_step) - of(slack) * (1.0 + of(growth)));
            let slack_growth = crossed(each(|of| of(*slack_step) / of(slack)));
            loss = each(|of| larger(of(loss), larger(-of(growth), -of(slack_growth))));
        }
        loss.map(|loss| 1.0 / loss)
    }

    /// The sum of each weight times its slack, after steps of these lengths.
    fn complementarity(&self, lengths: Pair) -> f64 {
        let weights = self.weights.iter().zip(&*self.steps).map(|(&at, &step)| moved(at, step, lengths));
        let slacks =
            self.slacks.iter().zip(&*self.slack_steps).map(|(&at, &step)| moved(at, step, crossed(lengths)));
        weights.zip(slacks).map(|([x, y], [w, z])| x * w + y * z).sum()
    }
}

fn measure_slacks(game: &Game, weights: &[Pair], slacks: &mut [Pair]) {
    let [my_total, rival_total] =
        weights.iter().fold([0.0; 2], |sum, &weight| each(|of| of(sum) + of(weight)));
    let wins = game.against(weights.iter().map(|weight| weight[1]));
    let losses = game.mirrored().against(weights.iter().map(|weight| weight[0]));
    for (slack, (win, loss)) in slacks.iter_mut().zip(wins.zip(losses)) {
        *slack = [1.0 - (win + SHIFT * rival_total), (1.0 + SHIFT) * my_total - loss - 1.0];
    }
}

/// My weights fix the rival's slacks and the reverse, so step lengths cross over.
fn crossed([mine, rival]: Pair) -> Pair {
    [rival, mine]
}

fn moved(at: Pair, step: Pair, lengths: Pair) -> Pair {
    each(|of| of(at) + of(lengths) * of(step))
}

fn larger(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}
