//! Makes forecasts from times in seconds, and reads them.

use fastrand::Rng;
use oddsmith_core::armageddon::{Chance, Experience, Forecast, Outlook, Time};

/// From times in seconds, oldest first.
pub type Model = fn(&[f64]) -> Outlook;

pub const MODELS: [(&str, Model); 3] =
    [("trend", trend), ("beginner", beginner), ("steady", steady)];

pub fn time(seconds: f64) -> Time {
    Time::from_nanos((seconds * 1e9).round() as u64)
}

pub fn times(seconds: &[f64]) -> Vec<Time> {
    seconds.iter().copied().map(time).collect()
}

pub fn ranked(seconds: &[f64]) -> Vec<Time> {
    let mut times = times(seconds);
    times.sort();
    times
}

pub fn forecast(seconds: &[f64]) -> Forecast {
    let mut forecast = Forecast::new(time(seconds[0]));
    seconds[1..]
        .iter()
        .for_each(|&seconds| forecast.observe(time(seconds)));
    forecast
}

pub fn trend(seconds: &[f64]) -> Outlook {
    forecast(seconds).outlook()
}

pub fn beginner(seconds: &[f64]) -> Outlook {
    forecast(seconds).outlook_with(Experience::Beginner, &[])
}

pub fn with_best(seconds: &[f64], best: f64) -> Outlook {
    Forecast::of(times(seconds).into_iter().map(Some), Some(time(best)))
        .unwrap()
        .outlook()
}

pub fn steady(seconds: &[f64]) -> Outlook {
    Outlook::steady(&ranked(seconds)).unwrap()
}

pub fn with_segments(seconds: &[f64], segments: &[Vec<f64>]) -> Outlook {
    let segments: Vec<_> = segments.iter().map(|segment| times(segment)).collect();
    let segments = Vec::from_iter(segments.iter().map(Vec::as_slice));
    forecast(seconds).outlook_with(Experience::Beginner, &segments)
}

pub fn at(outlook: &Outlook, chance: f64) -> f64 {
    outlook.time_for(Chance::new(chance).unwrap()).seconds()
}

pub fn chances() -> impl Iterator<Item = f64> {
    (0..=100)
        .map(|percent| f64::from(percent) / 100.0)
        .chain([0.001, 0.999])
}

pub fn fastest(seconds: &[f64]) -> f64 {
    seconds.iter().copied().fold(f64::INFINITY, f64::min)
}

/// Mostly short, and at times far longer than the model remembers.
pub fn length(rng: &mut Rng, least: usize) -> usize {
    let most = [0, 5, 30, 150][rng.usize(..4)];
    least + rng.usize(..=most)
}

/// From a 10 s solve to a 10 h run.
pub fn level(rng: &mut Rng) -> f64 {
    10.0 * 3600_f64.powf(rng.f64())
}

/// Within `width` of each other: evenly spread, at the two ends, or steadily changing.
pub fn close(rng: &mut Rng, count: usize, level: f64, width: f64) -> Vec<f64> {
    let pattern = rng.u8(..5);
    let turn = rng.usize(..count);
    let mut place = |index: usize| match pattern {
        0 => rng.f64(),
        1 => f64::from(rng.bool()),
        2 => f64::from(index < turn),
        3 => f64::from(index > turn),
        _ => 1.0 - index as f64 / count as f64,
    };
    (0..count)
        .map(|index| level * (1.0 + width * place(index)))
        .collect()
}

/// With learning, disasters, misfires, changes of route, and ties.
pub fn wild(rng: &mut Rng, count: usize) -> Vec<f64> {
    let (mut level, noise, learning) =
        (level(rng), 0.3 * rng.f64().powi(3), 0.2 * rng.f64().powi(2));
    let mut history: Vec<f64> = Vec::new();
    for index in 1..=count {
        let usual = level * (noise * rng.f64() - learning * (index as f64).ln()).exp();
        history.push(match rng.u8(..40) {
            0 | 1 => usual * (1.0 + 9.0 * rng.f64()),
            2 => usual * (0.01 + rng.f64()),
            3..8 => rng.choice(&history).copied().unwrap_or(usual),
            _ => usual,
        });
        if rng.u8(..25) == 0 {
            level *= 0.6 + rng.f64();
        }
    }
    history
}
