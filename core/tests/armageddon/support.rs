//! The rule played out, and the check of an equilibrium.

use oddsmith_core::armageddon::*;

/// Equally likely runs; `None` did not finish.
pub type Runs = [Option<u64>];

pub fn chance(value: f64) -> Chance {
    Chance::new(value).unwrap()
}

pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not {expected}"
    );
}

/// The rule, written out apart from the referee.
pub fn rule([s, t]: [u64; 2], runs: [Option<u64>; 2]) -> f64 {
    let [x, y] = runs.map(|run| run.unwrap_or(u64::MAX));
    match () {
        () if s < t && x <= s || s > t && y > t && x <= s => 1.0,
        () if s != t && y <= t => 0.0,
        () if x == y => 0.5,
        () => f64::from(x < y),
    }
}

pub fn played_out(declared: [u64; 2], mine: &Runs, rival: &Runs) -> f64 {
    let wins: f64 = mine
        .iter()
        .flat_map(|&x| rival.iter().map(move |&y| rule(declared, [x, y])))
        .sum();
    wins / (mine.len() * rival.len()) as f64
}
