//! What holds of every forecast: its order, its range, its failures and its size.

use crate::support::{
    MODELS, at, chances, length, level, steady, time, trend, wild, with_best, with_segments,
};
use fastrand::Rng;
use oddsmith_core::Error;
use oddsmith_core::armageddon::{
    Chance, Experience, Forecast, Outcome, Outlook, Time, disbelieved,
};
use std::iter;

#[test]
fn the_chance_of_failing_follows_recent_runs() {
    let fail_chance = |spelled: &str| {
        let run = |letter| match letter {
            'x' => None,
            '.' => Some(time(0.001)),
            _ => Some(time(60.0)),
        };
        Forecast::of(spelled.chars().map(run), None)
            .unwrap()
            .outlook()
            .fail_chance()
            .get()
    };
    let clean = [1, 3, 7, 16, 64].map(|count| fail_chance(&"o".repeat(count)));
    assert!(clean.is_sorted_by(|fewer, more| fewer > more), "{clean:?}");
    assert!((0.02..0.05).contains(&clean[1]) && (1e-4..0.002).contains(&clean[4]));
    for outlook in [steady(&[60.0, 61.0, 62.0]), Outlook::from_best(time(60.0))] {
        assert!((0.02..0.05).contains(&outlook.fail_chance().get()));
    }
    assert!((fail_chance(&"ooxo".repeat(100)) - 0.25).abs() < 0.01);
    let (bad, good) = ("xo".repeat(15), "o".repeat(30));
    assert!(
        fail_chance(&format!("{bad}{good}")) < 0.1 && fail_chance(&format!("{good}{bad}")) > 0.35
    );
    assert_eq!(fail_chance("o.xo.oxo."), fail_chance("oxooxo"));
    assert!((0.9..1.0).contains(&fail_chance(&format!("o{}", "x".repeat(500)))));
}

#[test]
fn equal_finishes_lie_in_the_middle_half_whatever_came_before() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..1000 {
        let earlier = if rng.bool() { 0 } else { length(&mut rng, 1) };
        let mut history = wild(&mut rng, earlier);
        let equal = history
            .last()
            .map_or(level(&mut rng), |last| last * (0.2 + 2.0 * rng.f64()));
        let equal = equal.max(1.0);
        history.extend(iter::repeat_n(equal, length(&mut rng, 3)));
        let faster_segments = [vec![0.4 * equal], vec![0.4 * equal]];
        for outlook in [trend(&history), with_segments(&history, &faster_segments)] {
            assert!(
                at(&outlook, 0.25) < equal && equal < at(&outlook, 0.75),
                "{history:?}"
            );
        }
    }
    let flat = trend(&[300.0; 20_000]);
    assert!(at(&flat, 0.25) < 300.0 && 300.0 < at(&flat, 0.75));
}

#[test]
fn times_ascend_and_chance_within_undoes_time_for() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..300 {
        let count = length(&mut rng, 1);
        let history = wild(&mut rng, count);
        let others = [
            with_best(&history, 0.9 * history[0]),
            Outlook::from_best(time(history[0])),
        ];
        for outlook in MODELS
            .map(|(_, model)| model(&history))
            .into_iter()
            .chain(others)
        {
            assert!(
                (0..=400)
                    .map(|step| at(&outlook, f64::from(step) / 400.0))
                    .is_sorted(),
                "{history:?}"
            );
            for chance in chances() {
                let met = outlook.time_for(Chance::new(chance).unwrap());
                let [before, after] = [met.nanos() - 2, met.nanos() + 1].map(Time::from_nanos);
                let within =
                    outlook.chance_within(before) - 1e-6..=outlook.chance_within(after) + 1e-6;
                assert!(within.contains(&chance), "{chance}: {history:?}");
            }
        }
    }
}

#[test]
fn awkward_histories_get_believable_times() {
    let cases: [(&[f64], _); 7] = [
        (&[250.0, 260.0, 450.0, 255.0], 247.0..256.0),
        (&[10_800.0, 3010.0, 2995.0, 3020.0, 3005.0], 2965.0..3010.0),
        (&[3000.0, 3010.0, 4.0], 2900.0..3010.0),
        (&[450.0, 420.0, 250.0, 260.0, 255.0], 245.0..260.0),
        (
            &[14.21, 15.02, 13.87, 14.66, 0.09, 15.40, 14.05, 0.31],
            13.8..14.6,
        ),
        (&[36_000.0], 32_000.0..36_000.0),
        (
            &[
                3130.0, 3180.0, 3150.0, 3160.0, 3125.0, 3175.0, 3140.0, 3155.0, 2530.0, 3135.0,
                3165.0,
            ],
            3125.0..3155.0,
        ),
    ];
    for (history, believable) in cases {
        for (name, model) in MODELS {
            let time = at(&model(history), 0.41);
            assert!(believable.contains(&time), "{name}, {time}: {history:?}");
        }
    }
}

#[test]
fn adjusting_scales_every_time() {
    let outlook = trend(&[310.0, 298.0, 301.0, 289.0]);
    for (fraction, chance) in [-0.5, -0.02, 0.0, 0.02, 3.0]
        .into_iter()
        .flat_map(|f| chances().map(move |c| (f, c)))
    {
        assert!(
            (at(&outlook.adjusted(fraction), chance) - at(&outlook, chance) * (1.0 + fraction))
                .abs()
                < 1e-6
        );
    }
}

#[test]
fn extreme_input_stays_within_the_range_of_times() {
    let extremes = [0, 1, 1_000_000_000, Time::MAX.nanos(), u64::MAX].map(Time::from_nanos);
    let mut rng = Rng::with_seed(10);
    for _ in 0..200 {
        let mut history = Vec::from_iter((0..rng.usize(1..40)).map(|_| extremes[rng.usize(..5)]));
        let mut forecast = Forecast::new(history[0]);
        history[1..].iter().for_each(|&time| forecast.observe(time));
        let by_trend = forecast.outlook_with(Experience::Beginner, &[&history, &history]);
        assert!(disbelieved(&history, Some(extremes[rng.usize(..5)])).count() < history.len());
        history.sort();
        let fraction = [0.0, -1.0, -7.0, f64::INFINITY, f64::NAN][rng.usize(..5)];
        for outlook in [
            by_trend,
            forecast.outlook(),
            Outlook::steady(&history).unwrap(),
        ]
        .map(|outlook| outlook.adjusted(fraction))
        {
            assert!(
                chances()
                    .all(|chance| (1e-9..=Time::MAX.seconds()).contains(&at(&outlook, chance)))
            );
            assert!(
                extremes
                    .iter()
                    .all(|&time| (0.0..=1.0).contains(&outlook.chance_within(time)))
            );
            assert!(outlook.distribution(&mut [Outcome::EMPTY; 50]).is_ok());
        }
    }
}

#[test]
fn the_distribution_shares_its_chance_with_failures() {
    let chance = |value| Chance::new(value).unwrap();
    let outlook = trend(&[310.0, 298.0, 301.0, 289.0]).failing(chance(0.1));
    let mut buffer = [Outcome::EMPTY; 1000];
    let next = outlook.distribution(&mut buffer).unwrap();
    assert!((next.chance_within(outlook.time_for(chance(0.4))) - 0.36).abs() < 1e-3);
    assert!(next.time_for(chance(0.9)).is_some() && next.time_for(chance(0.901)).is_none());
    assert_eq!(
        outlook.distribution(&mut []).err(),
        Some(Error::ShortBuffer)
    );
    assert_eq!(
        outlook.failing(chance(1.0)).distribution(&mut buffer).err(),
        Some(Error::NoFinish)
    );
}

#[test]
fn a_forecast_fits_a_small_chip() {
    assert!(size_of::<Forecast>() <= 544 && size_of::<Outlook>() <= 112);
}
