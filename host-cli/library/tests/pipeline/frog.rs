//! The frog's answers, limits and figures, against every path enumerated.

use crate::support::{Cure, outcome};
use fastrand::Rng;
use num_bigint::BigUint;
use oddsmith_core::Watch;
use oddsmith_core::frog::Truth;
use oddsmith_library::frog::{self, Chance, Frog, Limits, Method, Request, Solution, truth};
use oddsmith_library::present::figure::{self, Layout};
use oddsmith_library::{Input, Result, Watcher, unwatched};
use std::cell::Cell;
use std::rc::Rc;

fn frog(squares: usize, ratio: &str) -> &'static Frog {
    Box::leak(Box::new(
        Frog::new(squares, truth(ratio).unwrap(), None).unwrap(),
    ))
}

/// The request that names these parts.
fn request(parts: &str) -> Request<'static> {
    let (frog, limits) = (frog(2, "1"), Limits::MOST);
    let [naive, locate, path, trace, track] = [false; 5];
    let mut request = Request {
        frog,
        croaks: None,
        method: None,
        naive,
        locate,
        at: None,
        path,
        trace,
        track,
        limits,
    };
    for part in parts.split_whitespace() {
        match part {
            "exact" => request.method = Some(Method::Exact),
            "fixed" => request.method = Some(Method::Fixed),
            "float" => request.method = Some(Method::Float),
            "naive" => request.naive = true,
            "locate" => request.locate = true,
            "path" => request.path = true,
            "trace" => request.trace = true,
            "figure" => request.track = true,
            _ => panic!("{part}"),
        }
    }
    request
}

fn watched(frog: &Frog, croaks: &str, request: Request, watcher: Watcher) -> Result<Solution> {
    let request = Request {
        frog,
        croaks: Some(croaks.as_bytes()),
        ..request
    };
    outcome(frog::answer(&request, watcher)).map(|(answer, _)| answer)
}

fn answer(frog: &Frog, croaks: &str, request: Request) -> Result<Solution> {
    watched(frog, croaks, request, &unwatched)
}

fn is_prime(n: usize) -> bool {
    n > 1 && (2..n).all(|divisor| !n.is_multiple_of(divisor))
}

/// After each croak, every path so far, as its last square and its chance with the croaks.
fn enumerate(
    squares: usize,
    truth: f64,
    start: Option<usize>,
    croaks: &str,
) -> Vec<Vec<(usize, f64)>> {
    let mut paths = match start {
        Some(square) => vec![(square, 1.0)],
        None => (1..=squares)
            .map(|square| (square, 1.0 / squares as f64))
            .collect(),
    };
    let jumps = |&(at, chance): &(usize, f64)| {
        [
            if at == 1 { 2 } else { at - 1 },
            if at == squares { at - 1 } else { at + 1 },
        ]
        .map(|to| (to, chance / 2.0))
    };
    let mut history = Vec::new();
    for croak in croaks.chars() {
        for (square, chance) in &mut paths {
            *chance *= if is_prime(*square) == (croak == 'P') {
                truth
            } else {
                1.0 - truth
            };
        }
        history.push(paths.clone());
        paths = paths.iter().flat_map(jumps).collect();
    }
    history
}

fn chance_on(paths: &[(usize, f64)], is_chosen: impl Fn(usize) -> bool) -> f64 {
    paths
        .iter()
        .filter(|(square, _)| is_chosen(*square))
        .map(|(_, chance)| chance)
        .sum()
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!(
        (actual - expected).abs() < 1e-11,
        "{actual} is not {expected}"
    );
}

#[test]
fn the_trace_the_naive_answer_and_the_caution_match_every_path_enumerated() {
    let mut rng = Rng::with_seed(1);
    let (mut impossible, mut cautions, mut sound_paths) = (0, 0, 0);
    for _ in 0..300 {
        let squares = rng.usize(2..70);
        let start = (rng.u8(..3) == 0).then(|| rng.usize(1..=squares));
        let (p, q) = rng
            .choice([(2, 3), (3, 4), (1, 2), (1, 1), (0, 1), (1, 10)])
            .unwrap();
        let croaks: String = (0..rng.usize(1..8))
            .map(|_| if rng.bool() { 'P' } else { 'N' })
            .collect();
        let frog = &Frog::new(squares, Truth::new(p, q).unwrap(), start).unwrap();
        let truth = p as f64 / q as f64;
        let history = enumerate(squares, truth, start, &croaks);

        let Solution { trace, naive, .. } = answer(frog, &croaks, request("trace naive")).unwrap();
        assert_eq!(trace.as_ref().unwrap().len(), croaks.len());
        for (step, paths) in trace.unwrap().into_iter().zip(&history) {
            let total = chance_on(paths, |_| true);
            if total == 0.0 {
                assert_eq!((step.log10, step.square, step.chance), (None, None, None));
                continue;
            }
            let chance = |square| chance_on(paths, |other| other == square) / total;
            assert_near(step.log10.unwrap(), total.log10());
            assert_near(
                step.chance.unwrap(),
                (1..=squares).map(chance).fold(0.0, f64::max),
            );
            assert_near(step.chance.unwrap(), chance(step.square.unwrap() as usize));
        }

        // A frog whose croaks mean nothing halves every path's chance at each.
        let walks = enumerate(squares, 0.5, start, &croaks);
        let alone = |(paths, croak): (&Vec<_>, char)| {
            let right =
                chance_on(paths, |at| is_prime(at) == (croak == 'P')) / chance_on(paths, |_| true);
            right * truth + (1.0 - right) * (1.0 - truth)
        };
        let product: f64 = walks.iter().zip(croaks.chars()).map(alone).product();
        assert_near(
            naive.unwrap().log10.map_or(0.0, |log10| 10_f64.powf(log10)),
            product,
        );

        let paths = history.last().unwrap();
        let path = match answer(frog, &croaks, request("path")) {
            Ok(answer) => answer.path.unwrap(),
            Err(error) => {
                assert!(error.code() == "no-path" && chance_on(paths, |_| true) == 0.0);
                impossible += 1;
                continue;
            }
        };
        let is_near = |square: usize| square.abs_diff(*path.squares.last().unwrap() as usize) <= 5;
        let near = chance_on(paths, is_near) / chance_on(paths, |_| true);
        if let Some(elsewhere) = path.elsewhere {
            assert_near(elsewhere.chance, near);
            assert!(
                near < 0.25 + 1e-9
                    && (1..=squares)
                        .filter(|&at| is_near(at))
                        .eq(elsewhere.low..=elsewhere.high)
            );
            cautions += 1;
        } else {
            assert!(near > 0.25 - 1e-9);
            sound_paths += 1;
        }
    }
    assert!(impossible > 10 && cautions > 10 && sound_paths > 10);
}

#[test]
fn parts_that_share_a_pass_are_the_same_as_alone() {
    let frog = frog(700, "0.9");
    let croaks = frog.simulate(450, 2).unwrap().croaks;
    for at in [1, 3, 200, 450] {
        let ask = |parts| {
            let mut request = request(parts);
            request.at = Some(at);
            answer(frog, &croaks, request).unwrap()
        };
        let all = ask("float locate path trace figure");
        assert_eq!(all.chance, ask("float").chance);
        assert_eq!(
            all.chance,
            Chance::Float {
                log10: all.trace.unwrap()[449].log10
            }
        );
        assert_eq!(all.location, ask("float locate").location);
        assert_eq!(all.path, ask("fixed path").path);
        assert_eq!(all.track, ask("float figure").track);
    }
}

#[test]
fn long_fractions_are_in_lowest_terms() {
    for frog in [
        frog(6, "2/3"),
        frog(2, "3/4"),
        frog(12, "5/6"),
        frog(90, "2/3"),
    ] {
        let answer = answer(frog, &"PPN".repeat(27), request("naive")).unwrap();
        let Chance::Exact { fraction, .. } = answer.chance else {
            panic!()
        };
        for fraction in [fraction, answer.naive.unwrap().fraction] {
            let (above, below) = fraction.split_once('/').unwrap();
            assert_eq!(
                num_integer::gcd::<BigUint>(above.parse().unwrap(), below.parse().unwrap()),
                1_u8.into()
            );
        }
    }
    let coin = answer(frog(500, "50%"), &"P".repeat(127), request(""))
        .unwrap()
        .chance;
    assert!(
        coin.message()
            .to_string()
            .starts_with(&format!("1/{}, ", 1_u128 << 127))
    );
}

#[test]
fn the_limit_counts_all_the_parts_together() {
    let croaks = "P".repeat(100_000);
    // A job that passes the limits is stopped at its first step.
    let stopping = |_| {
        Box::new(Budget {
            done: Rc::default(),
            most: 0,
        }) as Box<dyn Watch>
    };
    let end = |squares, ratio, parts| {
        watched(frog(squares, ratio), &croaks, request(parts), &stopping).unwrap_err()
    };
    for (squares, ratio, parts, code) in [
        (1_000_000, "2/3", "locate path figure", "stopped"),
        (1_000_000, "0.999999999", "", "stopped"),
        (
            1_000_000,
            "0.999999999",
            "locate path figure",
            "too-much-together",
        ),
        (1_000_000, "2/3", "trace", "too-much-together"),
        (200_000, "0.999999999", "fixed", "stopped"),
        (200_000, "0.999999999", "trace", "stopped"),
        (
            200_000,
            "0.999999999",
            "fixed trace figure",
            "too-much-together",
        ),
        (2, "2/3", "naive", "naive-too-long"),
    ] {
        assert_eq!(
            end(squares, ratio, parts).code(),
            code,
            "{squares} {ratio} {parts}"
        );
    }
    for parts in ["exact", "fixed"] {
        assert_eq!(
            end(1_000_000, "2/3", parts).cure(),
            Some(Input::FloatMethod)
        );
    }
    let long = answer(frog(2, "2/3"), &"N".repeat(1_000_001), request("trace"));
    assert_eq!(long.unwrap_err().input, Some(Input::Trace));
}

/// Counts the work, and stops the job past `most`.
struct Budget {
    done: Rc<Cell<u64>>,
    most: u64,
}

impl Watch for Budget {
    fn proceed(&self, work: u64) -> bool {
        self.done.set(self.done.get() + work);
        self.done.get() <= self.most
    }
}

#[test]
fn a_job_reports_the_work_that_it_promised_and_can_be_stopped() {
    let croaks = "PNN".repeat(200);
    for parts in [
        "exact",
        "fixed",
        "float",
        "naive",
        "locate",
        "path",
        "trace",
        "figure",
        "locate path figure",
    ] {
        let (done, promised) = (Rc::new(Cell::new(0)), Cell::new(0));
        let run = |divisor| {
            let watcher = |total| {
                promised.set(total);
                done.set(0);
                Box::new(Budget {
                    done: done.clone(),
                    most: total / divisor,
                }) as Box<dyn Watch>
            };
            watched(frog(40, "0.9"), &croaks, request(parts), &watcher)
        };
        assert!(
            run(1).is_ok() && done.get() > promised.get() / 20 * 19,
            "{parts}"
        );
        assert_eq!(run(2).unwrap_err().code(), "stopped", "{parts}");
    }
}

/// The squares of the figure's close-up.
fn close_up(svg: &str) -> (usize, usize) {
    let (low, high) = svg
        .split_once(">Squares ")
        .unwrap()
        .1
        .split_once(':')
        .unwrap()
        .0
        .split_once(" to ")
        .unwrap();
    (low.parse().unwrap(), high.parse().unwrap())
}

#[test]
fn the_figure_centres_on_the_frog_and_not_on_the_path() {
    // Squares 114 to 126 are the first long run without a prime, and the path keeps to an end.
    let answer = answer(frog(200, "2/3"), &"N".repeat(200), request("path figure")).unwrap();
    let (svg, path) = (
        figure::track(&answer.track.unwrap(), Layout::Wide),
        answer.path.unwrap(),
    );
    let (low, high) = close_up(&svg);
    assert!(
        low < 114 && 126 < high && high - low < 64,
        "{low} to {high}"
    );
    assert!(
        path.squares.iter().all(|&square| square as usize > high)
            || path.squares.iter().all(|&square| (square as usize) < low)
    );
    assert!(
        path.elsewhere.unwrap().summary()[1].code == "paths-favour-ends"
            && svg.contains("path, out of view on")
    );
    let prime_marks = svg.matches(r##"fill="#232323""##).count();
    assert_eq!(
        prime_marks,
        (low..=high).filter(|&square| is_prime(square)).count()
    );
}

#[test]
fn every_figure_is_small_and_whole() {
    let mut rng = Rng::with_seed(3);
    for round in 0..60 {
        let squares = [2, 3, 10, 65, 500, 20_000][round % 6];
        let ratio = rng.choice(["2/3", "1", "0", "1/2", "0.999999999"]).unwrap();
        let frog = &Frog::new(
            squares,
            truth(ratio).unwrap(),
            rng.bool().then(|| rng.usize(1..=squares)),
        )
        .unwrap();
        let length = rng
            .choice([1, 2, 30, 101, 2_000_000 / squares.max(500)])
            .unwrap();
        let croaks = frog.simulate(length, round as u64).unwrap().croaks;
        let layout = if rng.bool() {
            Layout::Narrow
        } else {
            Layout::Wide
        };
        let svg = figure::track(
            &answer(frog, &croaks, request("float figure"))
                .unwrap()
                .track
                .unwrap(),
            layout,
        );
        assert!(
            svg.len() < 1 << 20 && !svg.contains("NaN") && !svg.contains("inf"),
            "{frog:?} {length}"
        );
        let (low, high) = close_up(&svg);
        assert!(1 <= low && low < high && high <= squares);
    }
}
