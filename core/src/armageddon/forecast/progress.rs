//! How far a runner is expected to go on improving.
//!
//! After n finishes, the beginner's curve has this share of the forecast, from 0 to 1:
//!
//! ```text
//! (τ + LEAD − LUCK / n) / SPAN
//! ```
//!
//! τ is Kendall's tau of the recent finishes: 1 if each beats all before it, and near 0 if they are in
//! no order. A few finishes often fall by luck, so they must fall more steadily.

use super::form::{Form, RECENT};
use super::outlook::bounded;
use super::window::newest;

const LEAD: f64 = 0.3;
const LUCK: f64 = 4.5;
const SPAN: f64 = 0.7;
/// Two finishes count as a whole rise or fall if they differ by this share of the mean change.
const CLEAR_CHANGE: f64 = 0.5;

/// The beginner's share, by the finishes alone.
#[inline(never)]
pub(super) fn share(form: &Form, finishes: f64) -> f64 {
    let tau = steadiness(newest(form.logs, RECENT), form.but_slowest);
    bounded((tau + LEAD - LUCK / finishes) / SPAN, 0.0, 1.0)
}

/// Kendall's tau of `logs`, each counted as at most `most`. A close pair counts less, so nothing jumps
/// when two finishes change places.
fn steadiness(logs: &[f64], most: f64) -> f64 {
    let steps = logs.len() as f64 - 1.0;
    let mut changes = 0.0;
    for (newer, older) in logs.iter().zip(logs.iter().skip(1)) {
        changes += (older.min(most) - newer.min(most)).abs();
    }
    if changes == 0.0 {
        return 0.0;
    }
    let clear = CLEAR_CHANGE * changes / steps;
    let (mut falls, mut rest) = (0.0, logs);
    while let [newer, earlier @ ..] = rest {
        for older in earlier {
            falls += bounded(older.min(most) - newer.min(most), -clear, clear);
        }
        rest = earlier;
    }
    let pairs = 0.5 * steps * (steps + 1.0);
    falls / (clear * pairs)
}
