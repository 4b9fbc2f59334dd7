//! The scores of past forecasts.

use crate::whole_seconds::seconds;
use oddsmith_core::Error;
use oddsmith_core::armageddon::{Backtest, Chance, Experience};

#[test]
fn the_backtest_scores_known_forecasts() {
    let finishes = [50, 10, 40, 20, 30, 15, 60].map(seconds);
    let backtest = |finishes| {
        Backtest::at(
            [Chance::new(0.375).unwrap()],
            finishes,
            Experience::Established,
        )
    };
    let [Backtest { recent, .. }] = backtest(&finishes).unwrap();
    // Halfway between the second and third fastest: 15 s met √(20·30), and 60 s missed √(15·20).
    let losses = 0.625 * (600_f64.sqrt() / 15.0).ln() + 0.375 * (60.0 / 300_f64.sqrt()).ln();
    assert!(recent.met == 0.5 && (recent.loss - losses / 2.0).abs() < 1e-12);
    assert_eq!(backtest(&finishes[..5]), Err(Error::NoFinish));
}
