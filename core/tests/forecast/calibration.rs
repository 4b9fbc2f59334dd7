//! The chances come true.

use crate::support::{at, steady, time, trend};
use fastrand::Rng;
use oddsmith_core::armageddon::{Forecast, Outlook};

#[test]
fn a_typed_time_is_met_about_half_the_time() {
    for outlook in [trend(&[3180.0]), trend(&[3180.0; 2]), steady(&[3180.0])] {
        assert!((0.35..=0.65).contains(&outlook.chance_within(time(3180.0))));
    }
}

/// Whether each of a few chances is met as often as it claims, by `(outlook, finish)` pairs.
#[track_caller]
fn assert_calibrated(trials: &[(Outlook, f64)], tolerance: f64) {
    for chance in [0.1, 0.25, 0.41, 0.75, 0.9] {
        let met = trials
            .iter()
            .filter(|(outlook, finish)| *finish <= at(outlook, chance))
            .count();
        let share = met as f64 / trials.len() as f64;
        assert!(
            (share - chance).abs() < tolerance,
            "{chance} was met {share} of the time"
        );
    }
}

fn skewed(rng: &mut Rng) -> f64 {
    1000.0 * (0.05 * (rng.f64() + rng.f64() - rng.f64().ln())).exp()
}

#[test]
fn long_histories_calibrate_themselves() {
    let mut rng = Rng::with_seed(8);
    for learning in [0.0, 0.1] {
        let mut forecast = Forecast::new(time(skewed(&mut rng)));
        let trial = |index: u32| {
            let (outlook, finish) = (
                forecast.outlook(),
                skewed(&mut rng) * f64::from(index).powf(-learning),
            );
            forecast.observe(time(finish));
            (outlook, finish)
        };
        assert_calibrated(&Vec::from_iter((2..4000).map(trial)), 0.04);
    }
}

#[test]
fn steady_samples_are_calibrated_at_any_size() {
    let mut rng = Rng::with_seed(9);
    for (size, samples) in [(3, 5000), (6, 5000), (40, 1000), (1_000_000, 1)] {
        let mut trials = Vec::new();
        for _ in 0..samples {
            let outlook = steady(&Vec::from_iter((0..size).map(|_| skewed(&mut rng))));
            trials.extend((0..10_000 / samples).map(|_| (outlook, skewed(&mut rng))));
        }
        assert_calibrated(&trials, 0.04);
    }
}
