//! The frog's methods against every path enumerated, and against plain big integers.

mod frog_oracle;

use fastrand::Rng;
use frog_oracle::{Case, assert_near, croaks, is_prime, log10, scalar_log10};
use num_bigint::BigUint;
use oddsmith_core::Error;
use oddsmith_core::frog::*;

#[test]
fn everything_matches_every_path_enumerated() {
    let mut rng = Rng::with_seed(10);
    for round in 0..600 {
        let case = Case::random(&mut rng, 2 + round % 13, 1 + round % 9);
        let paths: Vec<_> = case
            .paths()
            .into_iter()
            .map(|path| (case.path_chance(&path), path))
            .collect();
        let total: f64 = paths.iter().map(|(chance, _)| chance).sum();
        let moments: Vec<_> = (1..=case.croaks.len()).collect();
        let Some(log10) = case.check_methods() else {
            assert_eq!(total, 0.0);
            assert_eq!(
                (case.likeliest(), case.located(&moments)),
                (Err(Error::NoPath), Err(Error::NoPath))
            );
            continue;
        };
        assert_near(log10, total.log10(), &case);

        let (path, path_log10) = case.likeliest().unwrap();
        assert_near(
            path_log10,
            paths
                .iter()
                .map(|(chance, _)| *chance)
                .fold(0.0, f64::max)
                .log10(),
            &case,
        );
        assert_near(path_log10, case.path_chance(&path).log10(), &case);

        let mut expected = vec![0.0; moments.len() * case.squares];
        for (chance, path) in &paths {
            (0..).zip(path).for_each(|(at, square)| {
                expected[at * case.squares + square - 1] += chance / total
            });
        }
        for (actual, expected) in case.located(&moments).unwrap().into_iter().zip(&expected) {
            assert_near(actual, *expected, &case);
        }
        let last = &expected[expected.len() - case.squares..];
        let square = case.on_board(|board| {
            let mut row = vec![[0; 2]; case.squares];
            let mut fixed = Fixed::new(board, &mut row).unwrap();
            case.croaks
                .iter()
                .try_for_each(|&croak| fixed.hear(croak))
                .unwrap();
            fixed.likeliest_square().unwrap()
        });
        assert!(last.iter().all(|&chance| chance <= last[square - 1] + 1e-8));
    }
}

#[test]
fn croaks_alone_match_every_path_enumerated() {
    let mut rng = Rng::with_seed(11);
    for round in 0..100 {
        let case = Case::random(&mut rng, 2 + round % 7, 1 + round % 8);
        let mut chances = Vec::new();
        let mut buffer = vec![0; digits_len(case.squares, case.truth(), case.croaks.len())];
        let visit = |digits: Digits| {
            chances.push(u64::try_from(BigUint::new(digits.collect())).unwrap() as f64)
        };
        case.on_board(|board| each_croak_alone(&board, &case.croaks, &mut buffer, visit))
            .unwrap();
        let mut squares = case.starts();
        for (numerator, &croak) in chances.into_iter().zip(&case.croaks) {
            assert_eq!(
                numerator,
                squares
                    .iter()
                    .map(|&at| 2.0 * f64::from(case.says(case.is_marked(at), croak)))
                    .sum()
            );
            squares = squares
                .into_iter()
                .flat_map(|square| case.moves(square))
                .collect();
        }
    }
}

#[test]
fn long_strings_and_wide_boards_match_big_integers() {
    let mut rng = Rng::with_seed(12);
    for (squares, length) in [
        (2, 900),
        (31, 700),
        (500, 47),
        (513, 300),
        (1100, 300),
        (1700, 150),
    ]
    .repeat(5)
    {
        let case = Case::random(&mut rng, squares, length);
        if case.check_methods().is_none() {
            continue;
        }
        // A textbook Viterbi pass, backward and with no checkpoints.
        let marks = case.marks();
        let says = |at: usize, croak| {
            (f64::from(case.says(marks[at], croak)) / f64::from(case.truth.1)).log10()
        };
        let mut best: Vec<_> = (1..=squares)
            .map(|at| says(at, case.croaks[length - 1]))
            .collect();
        for &croak in case.croaks.iter().rev().skip(1) {
            let onward = |[a, b]: [usize; 2]| {
                best[a - 1].max(best[b - 1]) - if a == b { 0.0 } else { 2_f64.log10() }
            };
            best = (1..=squares)
                .map(|at| says(at, croak) + onward(case.moves(at)))
                .collect();
        }
        let best = case
            .starts()
            .iter()
            .map(|at| best[at - 1])
            .fold(f64::MIN, f64::max);
        let (path, log10) = case.likeliest().unwrap();
        assert!(
            case.starts().contains(&path[0])
                && path.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
        );
        assert_near(log10, best - (case.starts().len() as f64).log10(), &case);
    }
}

#[test]
fn starved_parities_and_ends_come_back() {
    let starve_parity = "PN".repeat(500) + &"NP".repeat(1000);
    let starve_an_end = "P".repeat(500) + &"N".repeat(1500);
    for (text, squares) in [
        (&starve_parity, 40),
        (&starve_an_end, 130),
        (&starve_an_end[300..900].into(), 900),
    ] {
        for (truth, start) in [
            ((2, 3), None),
            ((99_999, 100_000), None),
            ((99, 100), Some(3)),
        ] {
            assert!(
                Case {
                    squares,
                    truth,
                    start,
                    croaks: croaks(text),
                    own: None
                }
                .check_methods()
                .is_some()
            );
        }
    }
}

/// Each kind of string takes the plain tiles with some truths, and the wide ones with others.
#[test]
fn the_float_pass_has_the_bits_of_a_scalar_one_however_it_is_batched() {
    let mut rng = Rng::with_seed(13);
    let mut cases: Vec<_> = [5, 500, 1500]
        .repeat(4)
        .into_iter()
        .map(|squares| Case::random(&mut rng, squares, 400))
        .collect();
    for truth in [(2, 3), (999_999_999, 1_000_000_000)] {
        cases.push(Case {
            squares: 600,
            truth,
            start: None,
            croaks: vec![Croak::P; 600],
            own: None,
        });
    }
    for case in cases {
        let [batched, one_by_one] = [false, true].map(|ask_often| {
            case.on_board(|board| {
                let mut buffer = vec![0.0; float_len(case.squares)];
                let mut float = Float::new(board, &mut buffer).unwrap();
                for &croak in &case.croaks {
                    float.hear(croak).unwrap();
                    if ask_often {
                        float.log10().unwrap();
                    }
                }
                float.log10().unwrap()
            })
        });
        assert_eq!([batched, one_by_one], [scalar_log10(&case); 2], "{case:?}");
    }
}

/// tests/run runs this with and without the feature `simd`, against the one digest.
#[test]
fn vector_instructions_change_no_bit() {
    let mut digest = 0_u64;
    let mut take =
        |word: u64| digest = (digest.rotate_left(5) ^ word).wrapping_mul(0x517c_c1b7_2722_0a95);
    for (squares, truth) in [
        (37, (2, 3)),
        (700, (2, 3)),
        (700, (9, 10)),
        (700, (999_999_999, 1_000_000_000)),
    ] {
        let croaks = (0..600)
            .map(|at| {
                if is_prime(at * at % 101) {
                    Croak::P
                } else {
                    Croak::N
                }
            })
            .collect();
        let case = Case {
            squares,
            truth,
            start: None,
            croaks,
            own: None,
        };
        let (bounds, float) = case.streamed();
        let (bounds, (path, path_log10)) = (bounds.unwrap(), case.likeliest().unwrap());
        let logarithms = [
            bounds.log10_lower,
            bounds.log10_upper,
            float.unwrap(),
            path_log10,
        ];
        logarithms
            .into_iter()
            .chain(case.located(&[1, 300, 600]).unwrap())
            .for_each(|value| take(value.to_bits()));
        path.into_iter().for_each(|square| take(square as u64));
    }
    assert_eq!(digest, 17_031_672_337_076_309_760);
}

#[test]
fn one_scale_for_a_whole_row_is_off_by_190_orders_of_magnitude() {
    let case = Case {
        squares: 500,
        truth: (2, 3),
        start: None,
        croaks: croaks(&("PN".repeat(4000) + &"NP".repeat(8000))),
        own: None,
    };
    let primes: Vec<_> = (0..=500).map(is_prime).collect();
    let (mut row, mut scaled_log10) = (vec![1.0 / 500.0; 500], 0.0);
    for &croak in &case.croaks {
        (1..).zip(&mut row).for_each(|(square, chance)| {
            *chance *= f64::from(case.says(primes[square], croak)) / 3.0
        });
        let total: f64 = row.iter().sum();
        scaled_log10 += total.log10();
        let mut next = vec![0.0; 500];
        for (square, chance) in (1..).zip(row) {
            case.moves(square)
                .into_iter()
                .for_each(|to| next[to - 1] += chance / total / 2.0);
        }
        row = next;
    }
    let error = case.streamed().1.unwrap() - scaled_log10;
    assert!((190.0..191.0).contains(&error.abs()), "{error}");
}

/// Long factors lose the most to the cuts, and one next to a power of two moves a top bit the furthest.
#[test]
fn the_fixed_bounds_are_as_close_as_their_proof_says() {
    let mut rng = Rng::with_seed(16);
    for truth in [
        (2, 3),
        (1, 2),
        (536_870_911, 999_999_998),
        (536_870_912, 536_870_913),
        (999_999_999, 1_000_000_000),
    ] {
        let case = Case {
            truth,
            own: None,
            ..Case::random(&mut rng, 23, 20_000)
        };
        let (Some(bounds), Some(float)) = case.streamed() else {
            panic!("{truth:?}")
        };
        assert!(
            bounds.log10_lower <= float && float <= bounds.log10_upper,
            "{truth:?}"
        );
        assert!(
            bounds.log10_upper - bounds.log10_lower < 4.05e-10 * 20_000.0,
            "{truth:?}"
        );
    }
}

#[test]
fn a_near_certain_string_keeps_its_precision() {
    let case = Case {
        squares: 2,
        truth: (999_999_999, 1_000_000_000),
        start: Some(1),
        croaks: vec![],
        own: None,
    };
    let log10 = case.on_board(|board| {
        let mut buffer = [0.0; float_len(2)];
        let mut float = Float::new(board, &mut buffer).unwrap();
        [Croak::N, Croak::P]
            .into_iter()
            .cycle()
            .take(MAX_CROAKS)
            .try_for_each(|croak| float.hear(croak))
            .unwrap();
        assert_eq!(float.hear(Croak::N), Err(Error::TooLarge));
        float.log10().unwrap().unwrap()
    });
    assert_near(
        log10,
        MAX_CROAKS as f64 * (-1e-9_f64).ln_1p() / 10_f64.ln(),
        &case,
    );
}

#[test]
fn reference_values_hold() {
    for line in include_str!("vectors/frog.tsv").lines().skip(1) {
        let [squares, truth, text, log10, fraction] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!()
        };
        let repeated = |part: &str| {
            part.split_once('*')
                .map_or(part.into(), |(s, n)| s.repeat(n.parse().unwrap()))
        };
        let truth = truth
            .split_once('/')
            .map(|(p, q)| (p.parse().unwrap(), q.parse().unwrap()))
            .unwrap();
        let croaks = croaks(&text.split(' ').map(repeated).collect::<String>());
        let case = Case {
            squares: squares.parse().unwrap(),
            truth,
            start: None,
            croaks,
            own: None,
        };
        assert_near(case.check_methods().unwrap(), log10.parse().unwrap(), &case);
        if let Some((p, q)) = fraction.split_once('/') {
            let (numerator, denominator) = case.big_fraction();
            assert_eq!(
                numerator * q.parse::<BigUint>().unwrap(),
                denominator * p.parse::<BigUint>().unwrap()
            );
        }
    }
}

#[test]
fn simulated_strings_come_as_often_as_their_chance() {
    let mut rng = Rng::with_seed(14);
    let own = Some((vec![true, false, false, true, true, false], 2));
    let case = Case {
        squares: 6,
        truth: (3, 4),
        start: None,
        croaks: croaks("NPP"),
        own,
    };
    let heard = case.on_board(|board| {
        let mut matches = || {
            simulate(board, |n| rng.u32(..n))
                .zip(&case.croaks)
                .all(|((_, a), &b)| a == b)
        };
        (0..100_000).filter(|_| matches()).count()
    });
    assert!((heard as f64 / 1e5 - 10_f64.powf(case.check_methods().unwrap())).abs() < 0.004);
}

#[test]
fn bad_input_is_an_error() {
    assert_eq!(Board::new(&mut [false]).err(), Some(Error::SmallBoard));
    assert_eq!(
        Board::new(&mut vec![false; MAX_SQUARES + 1]).err(),
        Some(Error::TooLarge)
    );
    assert_eq!(
        [Truth::new(0, 0), Truth::new(4, 3)],
        [Err(Error::BadChance); 2]
    );
    assert_eq!(Truth::new(1, u64::MAX), Err(Error::TooLarge));
    assert_eq!(Croak::try_from('x'), Err(Error::BadCroak));

    let mut primes = [false; 500];
    let board = Board::new(&mut primes).unwrap();
    assert_eq!(
        [0, 501].map(|square| board.starting_on(square).err()),
        [Some(Error::OutOfRange); 2]
    );
    assert_eq!(
        board.naive_denominator(92_681).unwrap()[2],
        (2, 4_294_930_221)
    );
    assert_eq!(board.naive_denominator(92_682), Err(Error::Overflow));
    assert!((0..=600).all(|square| board.is_marked(square) == (square <= 500 && is_prime(square))));
    assert!(exact(&board, &[Croak::N; 46], &mut [0; 500]).is_ok());
    assert_eq!(
        exact(&board, &[Croak::N; 47], &mut [0; 500]),
        Err(Error::Overflow)
    );
    assert_eq!(
        exact(&board, &EULER_CROAKS, &mut [0; 499]),
        Err(Error::ShortBuffer)
    );
    assert_eq!(
        exact_digits(&board, &EULER_CROAKS, &mut [0; 999], &()).err(),
        Some(Error::ShortBuffer)
    );
    assert_eq!(
        Float::new(board, &mut [0.0; float_len(500) - 1]).err(),
        Some(Error::ShortBuffer)
    );
    assert_eq!(
        locate(&board, &EULER_CROAKS, &[16], &mut [], &()),
        Err(Error::OutOfRange)
    );
    assert_eq!(
        likeliest_path(&board, &EULER_CROAKS, &mut [], &mut [0; 15], &()),
        Err(Error::ShortBuffer)
    );
}

#[test]
fn two_truths_share_their_least_denominator() {
    let truth = |numerator, denominator| Truth::new(numerator, denominator).unwrap();
    assert_eq!(
        truth(4, 6).with_elsewhere(truth(2, 3)),
        Ok(Truth::TWO_THIRDS)
    );
    assert_eq!(
        truth(5, 6)
            .with_elsewhere(truth(3, 4))
            .map(Truth::denominator),
        Ok(12)
    );
    assert_eq!(
        truth(1, 1_000_000_000).with_elsewhere(truth(1, 3)),
        Err(Error::TooLarge)
    );
}

#[test]
fn the_primes_overwrite_no_marks() {
    for squares in 2..=12 {
        let primes: Vec<_> = (1..=squares).map(is_prime).collect();
        for pattern in 0..1 << squares {
            let marks: Vec<_> = (0..squares)
                .map(|index| pattern >> index & 1 == 1)
                .collect();
            let mut buffer = marks.clone();
            let error = Board::new(&mut buffer).err();
            if marks == primes || marks.iter().all(|&mark| mark == marks[0]) {
                assert_eq!((error, &buffer), (None, &primes));
            } else {
                assert_eq!((error, buffer), (Some(Error::MarksInBuffer), marks));
            }
        }
    }
    let mut used_twice = vec![false; 5000];
    assert!(Board::new(&mut used_twice).is_ok() && Board::new(&mut used_twice).is_ok());
}

#[test]
fn a_listener_agrees_with_locate_after_every_croak() {
    static FROG: std::sync::Mutex<Listener<30>> = std::sync::Mutex::new(Listener::new());
    let (mut rng, mut frog) = (Rng::with_seed(15), FROG.lock().unwrap());
    for _ in 0..40 {
        let mut case = Case::random(&mut rng, 30, 40);
        case.on_board(|board| frog.restart_on(board)).unwrap();
        assert_eq!(
            frog.restart_on(Board::from_marks(&[true; 29]).unwrap()),
            Err(Error::OutOfRange)
        );
        assert!(frog.likeliest().is_none() && frog.chances().is_none());
        for croak in std::mem::take(&mut case.croaks) {
            case.croaks.push(croak);
            frog.hear(croak).unwrap();
            let Ok(expected) = case.located(&[frog.heard() as usize]) else {
                assert_eq!((frog.likeliest(), frog.bounds()), (None, None));
                continue;
            };
            let Likeliest { square, chance, .. } = frog.likeliest().unwrap();
            assert!((chance - expected[square - 1]).abs() < 4e-8, "{case:?}");
            for (actual, expected) in frog.chances().unwrap().zip(expected) {
                assert!(
                    (actual - expected).abs() < 4e-8 && actual <= chance,
                    "{case:?}"
                );
            }
        }
        let (numerator, denominator) = case.big_fraction();
        if let Some(bounds) = frog.bounds() {
            let expected = (log10(&numerator) - log10(&denominator)).min(0.0);
            assert!(
                (bounds.log10_lower..=bounds.log10_upper).contains(&expected),
                "{case:?}"
            );
        }
    }
}
