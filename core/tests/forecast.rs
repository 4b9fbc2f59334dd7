//! The forecasts' promises, on seeded made-up histories.

use std::iter;

use fastrand::Rng;
use oddsmith_core::Error;
use oddsmith_core::armageddon::{
    Chance, Experience, Forecast, Outcome, Outlook, Time, disbelieved, fast_strays,
};

/// From times in seconds, oldest first.
type Model = fn(&[f64]) -> Outlook;
const MODELS: [(&str, Model); 3] = [("trend", trend), ("beginner", beginner), ("steady", steady)];

fn time(seconds: f64) -> Time {
    Time::from_nanos((seconds * 1e9).round() as u64)
}

fn times(seconds: &[f64]) -> Vec<Time> {
    seconds.iter().copied().map(time).collect()
}

fn ranked(seconds: &[f64]) -> Vec<Time> {
    let mut times = times(seconds);
    times.sort();
    times
}

fn forecast(seconds: &[f64]) -> Forecast {
    let mut forecast = Forecast::new(time(seconds[0]));
    seconds[1..]
        .iter()
        .for_each(|&seconds| forecast.observe(time(seconds)));
    forecast
}

fn trend(seconds: &[f64]) -> Outlook {
    forecast(seconds).outlook()
}

fn beginner(seconds: &[f64]) -> Outlook {
    forecast(seconds).outlook_with(Experience::Beginner, &[])
}

fn with_best(seconds: &[f64], best: f64) -> Outlook {
    Forecast::of(times(seconds).into_iter().map(Some), Some(time(best)))
        .unwrap()
        .outlook()
}

/// The places that the trend model does not believe, oldest first.
fn left_out(seconds: &[f64]) -> Vec<usize> {
    let mut places = Vec::from_iter(disbelieved(&times(seconds), None));
    places.reverse();
    places
}

fn steady(seconds: &[f64]) -> Outlook {
    Outlook::steady(&ranked(seconds)).unwrap()
}

fn with_segments(seconds: &[f64], segments: &[Vec<f64>]) -> Outlook {
    let segments: Vec<_> = segments.iter().map(|segment| times(segment)).collect();
    let segments = Vec::from_iter(segments.iter().map(Vec::as_slice));
    forecast(seconds).outlook_with(Experience::Beginner, &segments)
}

fn at(outlook: &Outlook, chance: f64) -> f64 {
    outlook.time_for(Chance::new(chance).unwrap()).seconds()
}

fn chances() -> impl Iterator<Item = f64> {
    (0..=100)
        .map(|percent| f64::from(percent) / 100.0)
        .chain([0.001, 0.999])
}

fn fastest(seconds: &[f64]) -> f64 {
    seconds.iter().copied().fold(f64::INFINITY, f64::min)
}

/// Mostly short, and at times far longer than the model remembers.
fn length(rng: &mut Rng, least: usize) -> usize {
    let most = [0, 5, 30, 150][rng.usize(..4)];
    least + rng.usize(..=most)
}

/// From a 10 s solve to a 10 h run.
fn level(rng: &mut Rng) -> f64 {
    10.0 * 3600_f64.powf(rng.f64())
}

/// Within `width` of each other: evenly spread, at the two ends, or steadily changing.
fn close(rng: &mut Rng, count: usize, level: f64, width: f64) -> Vec<f64> {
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
fn wild(rng: &mut Rng, count: usize) -> Vec<f64> {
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

fn slowest_place(seconds: &[f64]) -> usize {
    (0..seconds.len())
        .max_by(|&one, &other| seconds[one].total_cmp(&seconds[other]))
        .unwrap()
}

/// Of two, nothing shows that the slower is a disaster.
fn has_three_believed(seconds: &[f64]) -> bool {
    let strays = fast_strays(&ranked(seconds)).len();
    seconds.len() - strays.max(left_out(seconds).len()) >= 3
}

#[track_caller]
fn assert_no_faster(before: &Outlook, after: &Outlook, history: &[f64]) {
    for chance in chances() {
        assert!(
            at(after, chance) >= at(before, chance) * (1.0 - 1e-7),
            "at {chance}: {history:?}"
        );
    }
}

#[test]
fn a_slower_slowest_finish_makes_no_time_faster() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let count = length(&mut rng, 3);
        let history = if rng.bool() {
            wild(&mut rng, count)
        } else {
            close(&mut rng, count, 300.0, 0.02)
        };
        if !has_three_believed(&history) {
            continue;
        }
        let mut slower = history.clone();
        slower[slowest_place(&history)] *= 1.0 + 20.0 * rng.f64().powi(6);
        MODELS
            .iter()
            .for_each(|(_, model)| assert_no_faster(&model(&history), &model(&slower), &history));
        let best = fastest(&history) * (0.5 + rng.f64());
        assert_no_faster(
            &with_best(&history, best),
            &with_best(&slower, best),
            &history,
        );
    }
}

#[test]
fn nor_does_a_slower_segment() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..500 {
        let count = length(&mut rng, 3).min(30);
        let mut segments = [(); 3].map(|()| wild(&mut rng, count));
        let totals = |segments: &[Vec<f64>]| -> Vec<f64> {
            (0..count)
                .map(|run| segments.iter().map(|segment| segment[run]).sum())
                .collect()
        };
        let history = totals(&segments);
        if !has_three_believed(&history) {
            continue;
        }
        let before = with_segments(&history, &segments);
        segments[rng.usize(..3)][slowest_place(&history)] *= 1.0 + 20.0 * rng.f64().powi(6);
        assert_no_faster(
            &before,
            &with_segments(&totals(&segments), &segments),
            &history,
        );
    }
}

#[test]
fn one_stray_among_close_finishes_leaves_the_median() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..3000 {
        let (count, level) = (length(&mut rng, 8), level(&mut rng));
        let history = close(&mut rng, count, level, 0.00999);
        let stray = level * [0.499, 0.001, 2.03, 50.0][rng.usize(..4)];
        let place = [0, count - 1, count, rng.usize(..count)][rng.usize(..4)];
        let mut spoiled = history.clone();
        if place < count && rng.bool() {
            spoiled[place] = stray;
        } else {
            spoiled.insert(place, stray);
        }
        for (name, model) in MODELS {
            let moved = at(&model(&spoiled), 0.5) / at(&model(&history), 0.5) - 1.0;
            assert!(moved.abs() < 0.01, "{name} moved by {moved}: {spoiled:?}");
        }
        assert_eq!(
            fast_strays(&ranked(&spoiled)),
            Vec::from_iter((stray < level).then(|| time(stray)))
        );
        assert_eq!(fast_strays(&ranked(&history)), []);
        assert_eq!(
            left_out(&spoiled),
            Vec::from_iter((stray < level).then_some(place)),
            "{spoiled:?}"
        );
    }
}

#[test]
fn one_more_time_of_any_size_leaves_the_safest_time_of_close_finishes() {
    let mut rng = Rng::with_seed(11);
    for _ in 0..10_000 {
        let (count, level) = (length(&mut rng, 8), level(&mut rng));
        let history = close(&mut rng, count, level, 0.02);
        let other = level * ([0.05, 0.3, 12.0][rng.usize(..3)] * (2.0 * rng.f64() - 1.0)).exp();
        let mut spoiled = history.clone();
        spoiled.insert([0, count, rng.usize(..count)][rng.usize(..3)], other);
        for (name, model) in MODELS {
            let moved = at(&model(&spoiled), 0.41) / at(&model(&history), 0.41) - 1.0;
            assert!(moved.abs() < 0.02, "{name} moved by {moved}: {spoiled:?}");
        }
    }
}

#[test]
fn scattered_misfires_are_left_out_and_named_wherever_they_stand() {
    let mut rng = Rng::with_seed(12);
    for _ in 0..1000 {
        let (count, level) = (length(&mut rng, 3) * rng.usize(1..4), level(&mut rng));
        let history = Vec::from_iter((0..count).map(|_| level * (1.0 + 0.1 * rng.f64())));
        let (mut spoiled, are_equal) = (history.clone(), rng.bool());
        for _ in 0..rng.usize(1..=count / 2) {
            let misfire = if are_equal {
                0.001
            } else {
                level * 0.099 * 0.001_f64.powf(rng.f64())
            };
            spoiled.insert(rng.usize(..=spoiled.len()), misfire);
        }
        let misfires = Vec::from_iter((0..spoiled.len()).filter(|&place| spoiled[place] < level));
        assert_eq!(left_out(&spoiled), misfires, "{spoiled:?}");
        // Misfires take places in the memory, so the oldest finishes of a long history are missed.
        let tolerance = if spoiled.len() <= Forecast::MEMORY {
            1e-6
        } else {
            0.005
        };
        for (name, model) in MODELS {
            let moved = at(&model(&spoiled), 0.41) / at(&model(&history), 0.41) - 1.0;
            assert!(
                moved.abs() < tolerance,
                "{name} moved by {moved}: {spoiled:?}"
            );
        }
    }
}

#[test]
fn five_finishes_as_fast_as_misfires_are_a_level_only_if_steady_and_a_second_or_more() {
    let after =
        |five: [f64; 5]| [&[60.2, 61.0, 59.7, 60.5, 60.9, 59.9, 60.1, 60.6][..], &five].concat();
    for misfires in [[0.3; 5], [1.1, 4.0, 2.3, 1.5, 3.0]] {
        assert_eq!(left_out(&after(misfires)), [8, 9, 10, 11, 12]);
        assert!(at(&trend(&after(misfires)), 0.1) > 58.0);
    }
    assert_eq!(
        forecast(&after([1.01, 1.02, 1.0, 1.03, 1.01])).new_level(),
        Some(5)
    );
}

#[test]
fn an_old_level_is_believed_wherever_it_ended() {
    let mut rng = Rng::with_seed(13);
    for _ in 0..1000 {
        let mut history = Vec::new();
        for _ in 0..3 {
            let (count, level) = (length(&mut rng, 5), level(&mut rng));
            history.extend(close(&mut rng, count, level, 0.01));
        }
        assert_eq!(left_out(&history), [], "{history:.0?}");
    }
}

#[test]
fn a_finish_that_is_named_as_left_out_plays_no_part() {
    let mut rng = Rng::with_seed(14);
    for _ in 0..1000 {
        let (count, level) = (length(&mut rng, 10), level(&mut rng));
        let mut history = close(&mut rng, count, level, 0.02);
        let place = rng.usize(..count);
        history[place] *= 0.6 + 0.4 * rng.f64();
        if left_out(&history) == [place] {
            let mut without = history.clone();
            without.remove(place);
            let moved = at(&trend(&history), 0.1) / at(&trend(&without), 0.1) - 1.0;
            assert!(moved.abs() < 1e-3, "{history:?}");
        } else {
            assert!(
                left_out(&history).is_empty() && history[place] > 0.8 * level,
                "{history:?}"
            );
        }
    }
}

#[test]
fn a_typed_time_is_met_about_half_the_time() {
    for outlook in [trend(&[3180.0]), trend(&[3180.0; 2]), steady(&[3180.0])] {
        assert!((0.35..=0.65).contains(&outlook.chance_within(time(3180.0))));
    }
}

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
fn a_finish_that_is_not_believed_changes_nothing() {
    let mut rng = Rng::with_seed(21);
    let mut spoiled = 0;
    for _ in 0..1000 {
        let count = rng.usize(2..=Forecast::MEMORY);
        let history = wild(&mut rng, count);
        let mut believed = times(&history);
        for place in disbelieved(&times(&history), None) {
            believed.remove(place);
            spoiled += 1;
        }
        let judged = Forecast::of(believed.into_iter().map(Some), None).unwrap();
        assert_eq!(judged.believing_all().outlook(), trend(&history));
    }
    assert!(spoiled > 100);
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
fn five_steady_finishes_at_a_new_level_are_believed() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..3000 {
        let (count, level, width) = (length(&mut rng, 1), level(&mut rng), 0.05 * rng.f64());
        let mut history = close(&mut rng, count, level, width);
        let factor = [0.85, 1.15, 0.7, 1.4, 0.05_f64.max(1.0 / level), 12.0][rng.usize(..6)];
        let five = close(&mut rng, 5, level * (1.0 + width / 2.0) * factor, 0.01);
        history.extend(&five);
        for median in [trend(&history), beginner(&history)].map(|outlook| at(&outlook, 0.5)) {
            assert!(
                five.iter().all(|time| (median / time - 1.0).abs() < 0.02),
                "{median}: {history:?}"
            );
        }
        // Fewer than five finishes before a far slower level are its misfires.
        assert!(
            count < 5 || forecast(&history).new_level() == Some(5),
            "{history:?}"
        );
    }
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
fn disasters_promise_no_time_far_below_the_best() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..1000 {
        let count = length(&mut rng, 8).min(24);
        let mut history = close(&mut rng, count, 250.0, 0.04);
        for _ in 0..3 {
            history[rng.usize(1..count)] *= 1.0 + 9.0 * rng.f64();
        }
        for (name, model) in MODELS {
            let share = at(&model(&history), 0.1) / fastest(&history);
            assert!(share > 0.94, "{name}, {share}: {history:?}");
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
