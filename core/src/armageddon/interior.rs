//! Mehrotra's predictor-corrector steps on the game's linear program.
//!
//! With `W` the shifted win chances, my weights `x` and the rival's `y` are optimal when the slacks
//! `1 − W·y` and `Wᵀ·x − 1` are not negative, and each is zero wherever its weight is not. Every
//! pair in this file is `[mine, the rival's]`.

use core::cell::Cell;

use super::Game;
use super::newton::{Factors, Pair, SHIFT};

/// How much of the way to the boundary a step may go.
const STEP_SHARE: f64 = 0.995;

/// Working memory for one declaration of [`Game::solve`].
#[derive(Clone, Debug)]
pub struct Scratch {
    pub(super) weight: Pair,
    pub(super) slack: Pair,
    /// What the slack would be if the equations held exactly. A `Cell`, to be set while the
    /// weights are read.
    true_slack: Cell<Pair>,
    /// A step in the weights; between steps, the candidate mixes.
    pub(super) step: Pair,
    slack_step: Pair,
    factors: Factors,
}

impl Scratch {
    /// What to fill a buffer with.
    #[expect(clippy::declare_interior_mutable_const, reason = "it is only ever copied")]
    pub const EMPTY: Self = Self {
        weight: [0.0; 2],
        slack: [0.0; 2],
        true_slack: Cell::new([0.0; 2]),
        step: [0.0; 2],
        slack_step: [0.0; 2],
        factors: Factors::ZERO,
    };
}

fn each(value: impl Fn(fn(Pair) -> f64) -> f64) -> Pair {
    [value(|pair| pair[0]), value(|pair| pair[1])]
}

/// Sets a feasible point well inside the boundary.
pub(super) fn start(game: &Game, points: &mut [Scratch]) {
    let even = 1.0 / points.len() as f64;
    points.iter_mut().for_each(|point| point.weight = [1.5 * even, 0.3 * even]);
    measure_slacks(game, points);
    points.iter_mut().for_each(|point| point.slack = point.true_slack.get());
}

/// Takes one step. Returns a bound on the gap that exact arithmetic would leave.
pub(super) fn advance(game: &Game, points: &mut [Scratch]) -> f64 {
    measure_slacks(game, points);
    let mut sum = [[0.0; 4]; 4];
    for (point, row) in points.iter_mut().zip(game.declarations()) {
        let diagonal = each(|of| of(point.slack) / of(point.weight));
        point.factors = Factors::eliminate(&row, game.race_chance, diagonal, &mut sum);
        point.step = [0.0; 2];
    }
    let current = complementarity(points, [0.0; 2]);

    let lengths = direct(game, points, 0.0);
    let shrink = complementarity(points, lengths) / current;
    let target = shrink * shrink * shrink * current / (2 * points.len()) as f64;

    let [mine, rival] = direct(game, points, target).map(|length| STEP_SHARE * length);
    for point in points.iter_mut() {
        (point.weight, point.slack) = moved(point, [mine, rival]);
    }
    complementarity(points, [0.0; 2]) * (1.0 + SHIFT) * (1.0 + SHIFT)
}

fn measure_slacks(game: &Game, points: &[Scratch]) {
    let mine = points.iter().map(|point| point.weight[0]);
    let rival = points.iter().map(|point| point.weight[1]);
    let (my_total, rival_total) = (mine.clone().sum::<f64>(), rival.clone().sum::<f64>());
    for (point, (win, loss)) in points.iter().zip(game.against(rival).zip(game.mirrored().against(mine))) {
        point.true_slack.set([1.0 - (win + SHIFT * rival_total), (1.0 + SHIFT) * my_total - loss - 1.0]);
    }
}

/// Aims every product of weight and slack at `target`, correcting for the last direction's
/// curvature. Returns the longest steps that keep everything positive.
fn direct(game: &Game, points: &mut [Scratch], target: f64) -> Pair {
    let mut carry = [0.0; 4];
    for (point, row) in points.iter_mut().zip(game.declarations()) {
        let aim = each(|of| (target - of(point.step) * of(point.slack_step)) / of(point.weight));
        point.step = point.factors.forward(&row, each(|of| of(aim) - of(point.true_slack.get())), &mut carry);
        point.slack_step = aim;
    }
    let mut carry = [0.0; 4];
    // The largest share of itself that any value would lose in a full step.
    let mut loss = [1.0; 2];
    for (point, row) in points.iter_mut().rev().zip(game.declarations().rev()) {
        point.step = point.factors.back(&row, point.step, &mut carry);
        let growth = each(|of| of(point.step) / of(point.weight));
        point.slack_step = each(|of| of(point.slack_step) - of(point.slack) * (1.0 + of(growth)));
        let slack_growth = [point.slack_step[1] / point.slack[1], point.slack_step[0] / point.slack[0]];
        loss = each(|of| larger(of(loss), -smaller(of(growth), of(slack_growth))));
    }
    loss.map(|loss| 1.0 / loss)
}

fn larger(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

fn smaller(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

/// My weights fix the rival's slacks and the reverse, so the lengths cross over.
fn moved(point: &Scratch, lengths: Pair) -> (Pair, Pair) {
    let crossed = [lengths[1], lengths[0]];
    (
        each(|of| of(point.weight) + of(lengths) * of(point.step)),
        each(|of| of(point.slack) + of(crossed) * of(point.slack_step)),
    )
}

fn complementarity(points: &[Scratch], lengths: Pair) -> f64 {
    let products = points.iter().map(|point| moved(point, lengths)).map(|([x, y], [w, z])| x * w + y * z);
    products.sum()
}
