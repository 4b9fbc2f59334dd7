//! Slow disasters and fast misfires, which must not move a forecast far.

use crate::support::{
    MODELS, at, beginner, chances, close, fastest, forecast, length, level, ranked, time, times,
    trend, wild, with_best, with_segments,
};
use fastrand::Rng;
use oddsmith_core::armageddon::{Forecast, Outlook, disbelieved, fast_strays};

/// The places that the trend model does not believe, oldest first.
fn left_out(seconds: &[f64]) -> Vec<usize> {
    let mut places = Vec::from_iter(disbelieved(&times(seconds), None));
    places.reverse();
    places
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
fn four_close_finishes_are_enough_to_show_a_typo() {
    let mut rng = Rng::with_seed(12);
    for _ in 0..1000 {
        let (count, level) = (rng.usize(4..9), level(&mut rng));
        let mut history = close(&mut rng, count, level, 0.015);
        let place = rng.usize(..=count);
        history.insert(place, 0.8 * level);
        assert_eq!(left_out(&history), [place], "{history:?}");
        assert_eq!(fast_strays(&ranked(&history)), [time(0.8 * level)]);
    }
    // Among finishes that vary, the same gap is a good run.
    assert_eq!(left_out(&[100.0, 106.0, 80.0, 103.0, 110.0]), [0; 0]);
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
