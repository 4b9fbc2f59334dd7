//! What is expected of a runner who improves, and of one with a known best.

use crate::support::{
    at, beginner, close, fastest, length, level, steady, time, times, trend, wild, with_best,
    with_segments,
};
use fastrand::Rng;
use oddsmith_core::Error;
use oddsmith_core::armageddon::{Experience, Forecast, Outlook, Time, disbelieved};

#[test]
fn only_a_beginner_is_expected_to_improve() {
    let history = [310.0, 298.0, 301.0, 289.0];
    assert!(at(&beginner(&history), 0.5) < 289.0 && 289.0 < at(&trend(&history), 0.5));
}

#[test]
fn a_known_best_counts_beside_the_runs() {
    let (alone, with_a_far_best) = (trend(&[4200.0]), with_best(&[4200.0], 3000.0));
    assert!(at(&with_a_far_best, 0.41) < 0.97 * at(&alone, 0.41));
    // A best that is close shows a steady runner.
    assert!(at(&with_best(&[4200.0], 4190.0), 0.9) < at(&alone, 0.9));
    // One that is a misfire shows nothing.
    assert_eq!(with_best(&[4200.0], 3.0), alone);
    assert_eq!(
        Forecast::of([], Some(time(9.0))).unwrap().outlook(),
        Outlook::from_best(time(9.0))
    );
    assert_eq!(Forecast::of([None], None).err(), Some(Error::NoFinish));

    let lucky = times(&[52.1, 53.0, 52.5, 52.7, 52.1, 52.9, 52.3, 52.6, 40.2]);
    assert!(disbelieved(&lucky, None).eq([8]) && disbelieved(&lucky, Some(lucky[8])).eq([]));
}

#[test]
fn from_twelve_finishes_on_only_they_count() {
    let mut rng = Rng::with_seed(22);
    for _ in 0..500 {
        let (count, level, width) = (length(&mut rng, 12), level(&mut rng), 0.05 * rng.f64());
        let history = close(&mut rng, count, level, width);
        let best = fastest(&history) * (1.0 - 0.1 * rng.f64());
        assert_eq!(beginner(&history), trend(&history));
        assert_eq!(with_best(&history, best), trend(&history));
    }
}

/// How often the first finishes before the second.
fn race_chance(one: &Outlook, other: &Outlook) -> f64 {
    let beats = |step: u32| other.chance_within(time(at(one, (f64::from(step) + 0.5) / 400.0)));
    1.0 - (0..400).map(beats).sum::<f64>() / 400.0
}

/// With a spread from 0.5% to 20%, and up to that much progress a run.
fn improving(rng: &mut Rng, count: usize) -> Vec<f64> {
    let (level, spread) = (level(rng), 0.005 * 40_f64.powf(rng.f64()));
    let progress = spread * rng.f64().powi(3);
    let mut finish = |index: usize| {
        let luck = 2.0 * (rng.f64() + rng.f64() + rng.f64() - 1.5);
        level * (spread * luck - progress * index as f64).exp()
    };
    (0..count).map(&mut finish).collect()
}

#[test]
fn a_slightly_faster_best_changes_little() {
    let mut rng = Rng::with_seed(23);
    for _ in 0..1000 {
        let count = rng.usize(1..16);
        let history = improving(&mut rng, count);
        let best = fastest(&history) * (1.0 - 0.03 * rng.f64().powi(3));
        for experience in [Experience::Established, Experience::Beginner] {
            let outlook = |best| {
                let runs = times(&history).into_iter().map(Some);
                let forecast = Forecast::of(runs, Some(time(best))).unwrap();
                forecast.outlook_with(experience, &[])
            };
            for rival in [outlook(best), Outlook::from_best(time(best))] {
                let moved = race_chance(&outlook(0.999 * best), &rival)
                    - race_chance(&outlook(best), &rival);
                assert!(moved.abs() < 0.02, "{moved}, {best}, {history:?}");
            }
        }
    }
}

#[test]
fn the_oldest_of_thirteen_finishes_or_more_seldom_matters() {
    let mut rng = Rng::with_seed(24);
    let mut moved = 0;
    for _ in 0..1000 {
        let count = rng.usize(13..20);
        let history = improving(&mut rng, count);
        let chance = race_chance(&trend(&history[1..]), &beginner(&history));
        moved += usize::from((chance - 0.5).abs() >= 0.05);
    }
    assert!(moved < 50, "{moved}");
}

#[test]
fn the_same_finishes_promise_more_if_they_fall_steadily() {
    let falling = Vec::from_iter((0..16).map(|index| 600.0 - 6.0 * f64::from(index)));
    let last = time(falling[15]);
    // The latest four stay, so that the form is nearly the same.
    let mut shuffled = falling.clone();
    shuffled[..12].reverse();
    let [steady, unsteady] = [falling, shuffled].map(|history| trend(&history).chance_within(last));
    assert!(
        steady > 0.5 && steady > unsteady + 0.15,
        "{steady}, {unsteady}"
    );
}

#[test]
fn the_latest_finishes_are_all_that_need_be_kept() {
    let mut rng = Rng::with_seed(15);
    for _ in 0..200 {
        let history = times(&wild(&mut rng, 300));
        let runs = Vec::from_iter(
            history
                .into_iter()
                .map(|time| (rng.u8(..4) > 0).then_some(time)),
        );
        let mut finishes = (0..runs.len()).rev().filter(|&place| runs[place].is_some());
        let kept = &runs[finishes.nth(Forecast::MEMORY - 1).unwrap()..];
        let outlook =
            |runs: &[Option<Time>]| Forecast::of(runs.iter().copied(), None).unwrap().outlook();
        assert_eq!(outlook(kept), outlook(&runs));
    }
}

#[test]
fn a_steady_sample_expects_no_improvement() {
    for sample in [
        &[250.0][..],
        &[250.0; 3],
        &[240.0, 250.0, 900.0],
        &[230.0, 245.0, 250.0, 251.0, 260.0],
    ] {
        assert!((at(&steady(sample), 0.5) - 250.0).abs() < 1e-6);
    }
    assert_eq!(Outlook::steady(&[]), Err(Error::NoFinish));
    assert_eq!(Outlook::steady(&times(&[2.0, 1.0])), Err(Error::Unsorted));
}

#[test]
fn a_personal_best_is_seldom_beaten() {
    let rival = Outlook::from_best(time(4710.0));
    assert!((0.1..0.25).contains(&rival.chance_within(time(4710.0))));
    assert!(rival.chance_within(time(4710.0 * 0.94)) < 0.01);
}

#[test]
fn segments_move_the_forecast_their_way_but_not_far() {
    let history = [300.0];
    let median = |first: &[f64]| {
        at(
            &with_segments(&history, &[first.to_vec(), vec![200.0]]),
            0.5,
        )
    };
    let plain = at(&beginner(&history), 0.5);
    assert!((median(&[100.0]) - plain).abs() < 1e-6);
    assert!(median(&[100.0, 90.0, 88.0, 89.0]) < plain - 2.0);
    assert!(median(&[100.0, 110.0, 112.0, 111.0]) > plain + 2.0);
    assert!(median(&[1.0; 8]) > 0.94 * plain);
    assert_eq!(median(&[]), plain);
}
