//! The tracker, against an exact filter in floating point. With `--nocapture`, the first test prints
//! the table of docs/tracker.md.

mod tracker_oracle;

use fastrand::Rng;
use oddsmith_core::Error;
use oddsmith_core::tracker::{
    DEFAULT_MOVED_CHANCE, MAX_MOVED_CHANCE, MAX_SQUARES, Motion, Tracker, TrackerIn,
};
use tracker_oracle::{Board, Exact, Sensor, World};

const fn ring(squares: usize) -> Board {
    Board {
        squares,
        is_ring: true,
    }
}

const fn line(squares: usize) -> Board {
    Board {
        squares,
        is_ring: false,
    }
}

const WHEEL: World = World {
    board: ring(100),
    sensor: Sensor::Colours(2, 0.95),
    shift: -1,
    weights: &[1, 2, 17],
    moved_every: 500,
    read_every: 1,
};

fn motion(shift: i32, weights: &[u16]) -> Motion {
    Motion::new(shift, weights).unwrap()
}

#[test]
fn it_is_right_as_often_as_an_exact_filter() {
    let on = |board| World { board, ..WHEEL };
    let with = |sensor| World { sensor, ..WHEEL };
    let (shift, weights) = (37, &[1, 6, 15, 200, 15, 6, 1]);
    let analogue = Sensor::Analogue(0.05);
    for (name, world, most_distance) in [
        ("A ring of 100 marks", WHEEL, 0.005),
        ("20 squares", on(ring(20)), 0.005),
        ("360 squares", on(ring(360)), 0.015),
        ("1,000 squares", on(ring(1000)), 0.04),
        ("A line", on(line(100)), 0.01),
        (
            "A sensor that is right 4 times in 5",
            with(Sensor::Colours(2, 0.8)),
            0.005,
        ),
        (
            "One that is right 999 times in 1,000",
            with(Sensor::Colours(2, 0.999)),
            0.01,
        ),
        ("8 colours", with(Sensor::Colours(8, 0.9)), 0.01),
        ("20 colours", with(Sensor::Colours(20, 0.6)), 0.01),
        ("An analogue sensor", with(analogue), 0.01),
        (
            "A reading at every third step",
            World {
                read_every: 3,
                sensor: analogue,
                ..WHEEL
            },
            0.01,
        ),
        (
            "Shifts of 37 to 43",
            World {
                shift,
                weights,
                ..WHEEL
            },
            0.01,
        ),
        (
            "The same on a line of 360, analogue",
            World {
                shift,
                weights,
                sensor: analogue,
                ..on(line(360))
            },
            0.02,
        ),
    ] {
        let score = world.score(10, 3000);
        let [own, exact] = score.right.map(|right| 100.0 * right);
        println!(
            "| {name} | {own:.1}% | {exact:.1}% | {:.4} | {:.4} | {} |",
            score.mean_distance,
            score.mean_best_gap,
            score.recoveries[score.recoveries.len() / 2]
        );
        assert!(
            (own - exact).abs() < 0.5 && exact > 30.0,
            "{name}: {own} beside {exact}"
        );
        assert!(
            score.mean_distance < most_distance,
            "{name}: {}",
            score.mean_distance
        );
    }
}

#[test]
fn on_360_marks_it_recovers_in_a_median_of_25_steps() {
    let world = World {
        board: ring(360),
        moved_every: 200,
        ..WHEEL
    };
    let recoveries = world.score(30, 4000).recoveries;
    let percentile = |percent| recoveries[recoveries.len() * percent / 100];
    println!(
        "median {}, and 9 in 10 within {}",
        percentile(50),
        percentile(90)
    );
    assert!(percentile(50) <= 25 && percentile(90) <= 60);
}

/// The floor is then far under one unit, and must not be lost to rounding on any path.
#[test]
fn it_recovers_however_rare_a_move_is() {
    let mut rng = Rng::with_seed(3);
    let kinds: Vec<u8> = (0..2000).map(|_| rng.u8(..2)).collect();
    // The last has a kind that is on no square, which makes every step take the slow path.
    for (weights, absent) in [(&[0, 1][..], 0), (&[0, 900, 1, 1, 1], 0), (&[0, 1], 65_535)] {
        let mut tracker = ring(kinds.len()).tracker();
        tracker.set_moved_chance(1).unwrap();
        tracker.start_at(0).unwrap();
        for square in 1000..1060 {
            let mut likelihoods = [5, 5, absent];
            likelihoods[usize::from(kinds[square])] = 95;
            tracker
                .step(&kinds, motion(0, weights), &likelihoods)
                .unwrap();
        }
        let best = tracker.best();
        assert!(
            best.index == 1059 && best.chance > 55_000,
            "{weights:?}: {best:?}"
        );
    }
}

/// Mostly the ends of the range, and otherwise of any length.
fn extreme(rng: &mut Rng) -> u16 {
    match rng.u8(..6) {
        0 => 0,
        1 => 1,
        2 => u16::MAX,
        _ => rng.u16(..) >> rng.u32(..16),
    }
}

fn extremes(rng: &mut Rng, count: usize) -> Vec<u16> {
    (0..count).map(|_| extreme(rng)).collect()
}

fn any_motion(rng: &mut Rng, squares: usize) -> (i32, Vec<u16>) {
    let shift = match rng.u8(..10) {
        0 => [i32::MIN, i32::MAX, rng.i32(..)][rng.usize(..3)],
        1..4 => rng.i32(-(squares as i32) - 9..squares as i32 + 9),
        _ => rng.i32(-7..3),
    };
    let width = [3, rng.usize(1..=Motion::MAX_WEIGHTS)][rng.usize(..2)];
    let mut weights = extremes(rng, width);
    weights[rng.usize(..width)] |= 1 << rng.u32(..16);
    (shift, weights)
}

/// Takes a step of any sort, and returns its result and each square's likelihood.
fn any_step(
    rng: &mut Rng,
    tracker: &mut tracker_oracle::Tracker,
    motion: Motion,
    likelihood: fn(&mut Rng) -> u16,
) -> (Result<(), Error>, Vec<u16>) {
    let squares = tracker.squares();
    let count = [1, 2, 2, 3, 8, 9, 200][rng.usize(..7)];
    let by_kind: Vec<u16> = (0..count).map(|_| likelihood(rng)).collect();
    let used = rng.u8(1..=count);
    let kinds: Vec<u8> = (0..squares).map(|_| rng.u8(..used)).collect();
    let by_square: Vec<u16> = kinds
        .iter()
        .map(|&kind| by_kind[usize::from(kind)])
        .collect();
    match rng.u8(..5) {
        0 => {
            tracker.advance(motion);
            (Ok(()), vec![1; squares])
        }
        1 => (tracker.step_by_square(motion, &by_square), by_square),
        _ => (tracker.step(&kinds, motion, &by_kind), by_square),
    }
}

/// The tests run with overflow checks. A weight that was cut to 16 bits would show in the distance.
#[test]
fn no_input_overflows_it_or_breaks_what_it_reports() {
    let mut rng = Rng::with_seed(1);
    for round in 0..3000 {
        let squares = if round % 100 == 0 {
            MAX_SQUARES
        } else {
            2 + (rng.usize(..300) >> rng.u32(..8))
        };
        let mut tracker = Board {
            squares,
            is_ring: rng.bool(),
        }
        .tracker();
        let moved_chance = extreme(&mut rng).min(MAX_MOVED_CHANCE);
        tracker.set_moved_chance(moved_chance).unwrap();
        for _ in 0..40 {
            let (shift, weights) = any_motion(&mut rng, squares);
            let (result, likelihoods) =
                any_step(&mut rng, &mut tracker, motion(shift, &weights), extreme);
            let is_possible = likelihoods.iter().any(|&likelihood| likelihood > 0);
            match result {
                Ok(()) => assert!(is_possible && likelihoods[tracker.best().index] > 0),
                Err(error) => {
                    assert!(
                        error == Error::ImpossibleReading && (!is_possible || moved_chance == 0)
                    );
                    assert_eq!(tracker.reading_chance(), Some(0));
                }
            }
            let best = tracker.best();
            assert_eq!(tracker.chances().max(), Some(best.chance));
            assert_eq!(tracker.chance(best.index), Some(best.chance));
            assert_eq!(tracker.chance_within(usize::MAX), u16::MAX);
            let total: usize = tracker.chances().map(usize::from).sum();
            assert!(total.abs_diff(65_535) <= 2 * squares, "{total}");
        }
    }
}

/// From any belief, one step of any sort gives the exact answer, but for rounding.
#[test]
fn each_sort_of_step_is_the_exact_filter_s() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..100_000 {
        let board = Board {
            squares: rng.usize(2..30),
            is_ring: rng.bool(),
        };
        let moved_chance = [0, DEFAULT_MOVED_CHANCE, rng.u16(..=MAX_MOVED_CHANCE)][rng.usize(..3)];
        let (mut tracker, mut exact) = (board.tracker(), Exact::new(board, moved_chance));
        tracker.set_moved_chance(moved_chance).unwrap();
        if rng.u8(..4) > 0 {
            let mut weights = extremes(&mut rng, board.squares);
            weights[0] |= 1;
            tracker.start_with(&weights).unwrap();
            exact.read(&weights);
        }
        let mut tolerance = 0.0;
        for _ in 0..2 {
            let (shift, weights) = any_motion(&mut rng, board.squares);
            let (result, likelihoods) =
                any_step(&mut rng, &mut tracker, motion(shift, &weights), |rng| {
                    extreme(rng).max(1)
                });
            result.unwrap();
            exact.advance(shift, &weights);
            let reading_chance = exact.read(&likelihoods);
            // A reading magnifies what rounding has lost, by as much as it surprises.
            let surprise = f64::from(*likelihoods.iter().max().unwrap()) / reading_chance;
            tolerance = (tolerance + 0.002) * surprise;
            let context =
                || format!("{board:?} {moved_chance} {shift} {weights:?} {likelihoods:?}");
            let distance = exact.distance(&tracker);
            assert!(distance < tolerance.max(0.03), "{distance}: {}", context());
            if let Some(own) = tracker.reading_chance() {
                let gap = (f64::from(own) - reading_chance).abs();
                assert!(
                    gap < 1.0 + tolerance.max(0.06) * reading_chance,
                    "{own} for {reading_chance}: {}",
                    context()
                );
            }
        }
    }
}

#[test]
fn it_still_tracks_and_recovers_after_ten_million_steps() {
    const KINDS: [u8; 8] = [0, 0, 0, 1, 0, 1, 1, 1];
    const SENSOR: [[u16; 2]; 2] = [[62_000, 3300], [3300, 62_000]];
    let mut wheel = Tracker::<8>::ring();
    let ahead = motion(0, &[1, 19]);
    let mut square = 0;
    for (steps, moved_by) in [(10_000_100, 0), (30, 3)] {
        square += moved_by;
        for _ in 0..steps {
            square = (square + 1) % 8;
            wheel
                .step(&KINDS, ahead, &SENSOR[usize::from(KINDS[square])])
                .unwrap();
        }
        assert_eq!(wheel.best().index, square);
        assert!(wheel.best().chance > 58_000);
    }
}

/// Rounding that leaned one way would add up over so many steps.
#[test]
fn a_long_rest_keeps_the_belief() {
    let weights = [60_000, 20_000, 3000, 400, 50, 6, 1, 0];
    for sort in 0..3 {
        let mut tracker = Tracker::<8>::line();
        tracker.set_moved_chance(0).unwrap();
        tracker.start_with(&weights).unwrap();
        let before: Vec<_> = tracker.chances().collect();
        for _ in 0..1000 {
            match sort {
                0 => tracker.advance(Motion::STILL),
                1 => tracker.step(&[0; 8], Motion::STILL, &[40_000, 9]).unwrap(),
                _ => tracker.step_by_square(Motion::STILL, &[40_000; 8]).unwrap(),
            }
        }
        for (now, before) in tracker.chances().zip(before) {
            assert!(
                now.abs_diff(before) <= before / 20 + 2,
                "{sort}: {now} was {before}"
            );
        }
    }
}

#[test]
fn a_line_stops_at_its_walls_and_a_ring_goes_round() {
    for (shift, on_line, on_ring) in [
        (2, 9, 9),
        (3, 9, 0),
        (-8, 0, 9),
        (1003, 9, 0),
        (i32::MIN, 0, 9),
        (i32::MAX, 9, 4),
    ] {
        for (mut tracker, index) in [(Tracker::<10>::line(), on_line), (Tracker::ring(), on_ring)] {
            tracker.set_moved_chance(0).unwrap();
            tracker.start_at(7).unwrap();
            tracker.advance(Motion::STILL.shifted(shift));
            assert_eq!(
                (tracker.best().index, tracker.best().chance),
                (index, u16::MAX),
                "{shift}"
            );
        }
    }
}

#[test]
fn a_stretch_goes_round_a_ring_and_ends_at_a_wall() {
    let weights = [500, 200, 50, 0, 0, 0, 50, 200];
    let percent = |chance: u16| (100.0 * f64::from(chance) / 65_535.0).round() as u32;
    for (mut tracker, expected) in [
        (Tracker::<8>::ring(), [50, 90, 100, 100]),
        (Tracker::line(), [50, 70, 75, 75]),
    ] {
        assert_eq!(
            percent(tracker.chance_within(1)),
            if tracker.is_ring() { 38 } else { 25 }
        );
        tracker.start_with(&weights).unwrap();
        assert_eq!(
            [0, 1, 2, 4].map(|distance| percent(tracker.chance_within(distance))),
            expected
        );
        assert_eq!(tracker.chance(8), None);
    }
}

#[test]
fn an_impossible_reading_is_reported_and_only_its_motion_is_taken() {
    let kinds = [0, 0, 1, 1, 0];
    let mut tracker = Tracker::<5>::ring();
    tracker.start_at(1).unwrap();
    // No square is of the third kind.
    for (likelihoods, index) in [([0, 0, 0], 2), ([0, 0, 9], 3)] {
        let result = tracker.step(&kinds, motion(1, &[1]), &likelihoods);
        assert_eq!(
            (result, tracker.best().index),
            (Err(Error::ImpossibleReading), index)
        );
        assert!(tracker.best().chance > 65_000);
    }
    // Only being moved explains this one.
    tracker.step(&kinds, Motion::STILL, &[1, 0]).unwrap();
    let thirds: Vec<_> = tracker.chances().map(|chance| chance / 21_000).collect();
    assert_eq!(thirds, [1, 1, 0, 0, 1]);

    tracker.set_moved_chance(0).unwrap();
    assert_eq!(
        tracker.step(&kinds, Motion::STILL, &[0, 1]),
        Err(Error::ImpossibleReading)
    );
    tracker.step(&kinds, motion(1, &[1]), &[0, 1]).unwrap();
    assert_eq!((tracker.best().index, tracker.best().chance), (2, u16::MAX));
}

#[test]
fn a_dead_sensor_lets_the_belief_fade() {
    let (mut tracker, mut exact) = (
        ring(50).tracker(),
        Exact::new(ring(50), DEFAULT_MOVED_CHANCE),
    );
    let weights: Vec<u16> = (0..50).map(|square| u16::from(square == 0)).collect();
    tracker.start_with(&weights).unwrap();
    exact.read(&weights);
    for _ in 0..1000 {
        tracker.step_by_square(Motion::STILL, &[0; 50]).unwrap_err();
        exact.advance(0, &[1]);
    }
    assert!(
        exact.distance(&tracker) < 0.05,
        "{}",
        exact.distance(&tracker)
    );
}

#[test]
fn a_bad_kind_is_found_wherever_it_lies_and_changes_nothing() {
    let memory = &mut [0_u8; 64];
    let mut tracker = Tracker::<37>::ring();
    tracker.start_at(5).unwrap();
    let before = format!("{tracker:?}");
    for count in [1, 2, 3, 7, 8, 100, 128, 129, 255] {
        let likelihoods = vec![9; count.into()];
        // The map is read a word at a time, from wherever it starts.
        for start in 0..8 {
            let kinds = &mut memory[start..start + 37];
            kinds.fill(count - 1);
            assert_eq!(
                tracker.clone().step(kinds, Motion::STILL, &likelihoods),
                Ok(())
            );
            for square in 0..37 {
                for kind in [count, count.max(128), 255] {
                    kinds[square] = kind;
                    assert_eq!(
                        tracker.step(kinds, motion(1, &[1]), &likelihoods),
                        Err(Error::UnknownKind)
                    );
                }
                kinds[square] = 0;
            }
        }
    }
    assert_eq!(format!("{tracker:?}"), before);
}

#[test]
fn other_bad_input_is_refused_and_changes_nothing() {
    assert_eq!(Motion::new(0, &[]), Err(Error::BadMoves));
    assert_eq!(Motion::new(0, &[0, 0]), Err(Error::BadMoves));
    assert_eq!(Motion::new(0, &[1; 8]), Err(Error::TooLarge));
    assert_eq!(TrackerIn::ring_in([0]).err(), Some(Error::SmallBoard));
    assert_eq!(
        TrackerIn::line_in(vec![0; MAX_SQUARES + 1]).err(),
        Some(Error::TooLarge)
    );

    let mut tracker = Tracker::<3>::line();
    tracker.start_at(1).unwrap();
    let before = format!("{tracker:?}");
    for (result, error) in [
        (
            tracker.step(&[0; 4], Motion::STILL, &[1]),
            Error::WrongLength,
        ),
        (
            tracker.step(&[0; 3], Motion::STILL, &[]),
            Error::UnknownKind,
        ),
        (
            tracker.step_by_square(Motion::STILL, &[1; 2]),
            Error::WrongLength,
        ),
        (tracker.start_at(3), Error::OutOfRange),
        (tracker.start_with(&[1; 2]), Error::WrongLength),
        (tracker.start_with(&[0; 3]), Error::BadChance),
        (
            tracker.set_moved_chance(MAX_MOVED_CHANCE + 1),
            Error::TooLarge,
        ),
    ] {
        assert_eq!(result, Err(error));
    }
    assert_eq!(format!("{tracker:?}"), before);
}

#[test]
fn starting_again_forgets_the_steps_and_keeps_the_settings() {
    let mut fresh = Tracker::<4>::line();
    fresh.set_moved_chance(900).unwrap();
    let mut used = fresh.clone();
    used.step(&[0, 1, 1, 0], motion(1, &[1, 1]), &[9, 1])
        .unwrap();
    assert!(used.reading_chance().is_some());
    used.start_anywhere();
    assert_eq!(format!("{used:?}"), format!("{fresh:?}"));
    assert_eq!((used.best().chance, used.reading_chance()), (16_384, None));
}
