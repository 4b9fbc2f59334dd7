//! A frog and its croaks, with the textbook answers and the core's own.

use std::f64::consts::LOG10_2;

use fastrand::Rng;
use num_bigint::BigUint;
use oddsmith_core::Error;
use oddsmith_core::frog::*;

#[derive(Debug)]
pub struct Case {
    pub squares: usize,
    pub truth: (u32, u32),
    pub start: Option<usize>,
    pub croaks: Vec<Croak>,
    /// The marks, and the numerator of the truth elsewhere, if they are not the puzzle's.
    pub own: Option<(Vec<bool>, u32)>,
}

pub fn croaks(text: &str) -> Vec<Croak> {
    text.chars()
        .map(|letter| letter.try_into().unwrap())
        .collect()
}

pub fn is_prime(n: usize) -> bool {
    n > 1
        && (2..n)
            .take_while(|d| d * d <= n)
            .all(|d| !n.is_multiple_of(d))
}

pub fn log10(value: &BigUint) -> f64 {
    let dropped = value.bits().saturating_sub(64);
    (u64::try_from(value >> dropped).unwrap() as f64).log10() + dropped as f64 * 2_f64.log10()
}

pub fn assert_near(actual: f64, expected: f64, case: &Case) {
    assert!(
        (actual - expected).abs() <= 1e-10 * expected.abs().max(1.0),
        "{actual} is not {expected}: {case:?}"
    );
}

impl Case {
    pub fn random(rng: &mut Rng, squares: usize, length: usize) -> Self {
        let truths = [
            (2, 3),
            (2, 3),
            (3, 4),
            (1, 2),
            (1, 1),
            (0, 1),
            (1, 10),
            (999_999_999, 1_000_000_000),
        ];
        let mut case = Self {
            squares,
            truth: rng.choice(truths).unwrap(),
            start: (rng.u8(..3) == 0).then(|| rng.usize(1..=squares)),
            croaks: (0..length)
                .map(|_| if rng.bool() { Croak::P } else { Croak::N })
                .collect(),
            own: None,
        };
        if rng.bool() {
            let elsewhere = [
                0,
                case.truth.1,
                rng.u32(..=case.truth.1),
                rng.u32(..=case.truth.1),
            ];
            case.own = Some((
                (0..squares).map(|_| rng.bool()).collect(),
                rng.choice(elsewhere).unwrap(),
            ));
        }
        if rng.bool() {
            let frog = |board: Board| {
                simulate(board, |n| rng.u32(..n))
                    .map(|(_, croak)| croak)
                    .take(length)
                    .collect()
            };
            case.croaks = case.on_board(frog);
        }
        case
    }

    pub fn truth(&self) -> Truth {
        let ratio = |numerator: u32| Truth::new(numerator.into(), self.truth.1.into()).unwrap();
        let on_mark = ratio(self.truth.0);
        self.own
            .as_ref()
            .map_or(on_mark, |own| on_mark.with_elsewhere(ratio(own.1)).unwrap())
    }

    pub fn is_marked(&self, square: usize) -> bool {
        self.own
            .as_ref()
            .map_or_else(|| is_prime(square), |own| square > 0 && own.0[square - 1])
    }

    /// Whether each square is marked, from a square 0 that is not.
    pub fn marks(&self) -> Vec<bool> {
        (0..=self.squares)
            .map(|square| self.is_marked(square))
            .collect()
    }

    pub fn on_board<T>(&self, work: impl FnOnce(Board) -> T) -> T {
        let mut primes = vec![false; self.squares];
        let board = self
            .own
            .as_ref()
            .map_or(Board::new(&mut primes), |own| Board::from_marks(&own.0));
        let board = board.unwrap().with_truth(self.truth());
        work(
            self.start
                .map_or(board, |square| board.starting_on(square).unwrap()),
        )
    }

    pub fn starts(&self) -> Vec<usize> {
        self.start
            .map_or((1..=self.squares).collect(), |square| vec![square])
    }

    pub fn moves(&self, square: usize) -> [usize; 2] {
        [
            if square == 1 { 2 } else { square - 1 },
            if square == self.squares {
                square - 1
            } else {
                square + 1
            },
        ]
    }

    pub fn says(&self, marked: bool, croak: Croak) -> u32 {
        let truths = self
            .own
            .as_ref()
            .filter(|_| !marked)
            .map_or(self.truth.0, |own| own.1);
        if marked == (croak == Croak::P) {
            truths
        } else {
            self.truth.1 - truths
        }
    }

    pub fn path_chance(&self, path: &[usize]) -> f64 {
        let says = |(&square, &croak)| {
            f64::from(self.says(self.is_marked(square), croak)) / f64::from(self.truth.1)
        };
        let jump = |pair: &[usize]| {
            self.moves(pair[0])
                .iter()
                .filter(|&&to| to == pair[1])
                .count() as f64
                / 2.0
        };
        let start = f64::from(self.starts().contains(&path[0])) / self.starts().len() as f64;
        start
            * path
                .iter()
                .zip(&self.croaks)
                .map(says)
                .chain(path.windows(2).map(jump))
                .product::<f64>()
    }

    pub fn paths(&self) -> Vec<Vec<usize>> {
        let mut paths: Vec<_> = self
            .starts()
            .into_iter()
            .map(|square| vec![square])
            .collect();
        for _ in 1..self.croaks.len() {
            let extend = |path: &Vec<usize>| {
                self.moves(path[path.len() - 1])
                    .map(|to| [&path[..], &[to]].concat())
            };
            paths = paths.iter().flat_map(extend).collect();
            paths.dedup();
        }
        paths
    }

    /// The textbook backward pass, in any arithmetic.
    fn backward<T: Clone>(&self, one: T, step: impl Fn(&T, &T, u32) -> T) -> Vec<T> {
        let marks = self.marks();
        let mut row = vec![one; self.squares];
        for &croak in self.croaks.iter().rev() {
            let onward = |square| {
                let [left, right] = self.moves(square);
                step(
                    &row[left - 1],
                    &row[right - 1],
                    self.says(marks[square], croak),
                )
            };
            row = (1..=self.squares).map(onward).collect();
        }
        row
    }

    /// The chance, not reduced.
    pub fn big_fraction(&self) -> (BigUint, BigUint) {
        let row = self.backward(BigUint::from(1_u8), |left, right, says| {
            (left + right) * says
        });
        (
            self.starts().iter().map(|square| &row[square - 1]).sum(),
            self.denominator(),
        )
    }

    fn denominator(&self) -> BigUint {
        BigUint::from(2 * self.truth.1).pow(self.croaks.len() as u32) * self.starts().len()
    }

    /// What the fixed and the float pass give.
    pub fn streamed(&self) -> (Option<Bounds>, Option<f64>) {
        let (mut row, mut buffer) = (
            vec![[9; 2]; self.squares],
            vec![f64::NAN; float_len(self.squares)],
        );
        self.on_board(|board| {
            let (mut fixed, mut float) = (
                Fixed::new(board, &mut row).unwrap(),
                Float::new(board, &mut buffer).unwrap(),
            );
            self.croaks
                .iter()
                .try_for_each(|&croak| fixed.hear(croak).and(float.hear(croak)))
                .unwrap();
            (fixed.bounds(), float.log10().unwrap())
        })
    }

    /// The numerator of `exact_digits`. A long one is checked by its remainder, and a short one whole.
    fn checked_fraction(&self) -> (BigUint, BigUint) {
        const PRIME: u64 = (1 << 32) - 5;
        let mut buffer = vec![u64::MAX; digits_len(self.squares, self.truth(), self.croaks.len())];
        let digits = |board: Board| {
            exact_digits(&board, &self.croaks, &mut buffer, &())
                .unwrap()
                .collect()
        };
        let numerator = BigUint::new(self.on_board(digits));
        if self.croaks.len() <= 3000 {
            assert_eq!(numerator, self.big_fraction().0, "{self:?}");
        } else {
            let row = self.backward(1, |left, right, says| {
                (left + right) * u64::from(says) % PRIME
            });
            let sum: u64 = self.starts().iter().map(|square| row[square - 1]).sum();
            assert_eq!(&numerator % PRIME, (sum % PRIME).into(), "{self:?}");
        }
        (numerator, self.denominator())
    }

    /// Checks all four methods against the textbook pass, and returns the logarithm.
    pub fn check_methods(&self) -> Option<f64> {
        let (numerator, denominator) = self.checked_fraction();
        let expected = (numerator.bits() > 0).then(|| log10(&numerator) - log10(&denominator));
        match self.on_board(|board| exact(&board, &self.croaks, &mut vec![u128::MAX; self.squares]))
        {
            Ok(chance) => {
                assert_eq!(
                    &numerator * chance.denominator,
                    &denominator * chance.numerator
                );
                assert_eq!(num_integer::gcd(chance.numerator, chance.denominator), 1);
            }
            Err(error) => assert!(error == Error::Overflow && denominator.bits() > 128),
        }
        match (expected, self.streamed()) {
            (None, (None, None)) => {}
            (Some(expected), (Some(bounds), Some(float))) => {
                assert_near(float, expected, self);
                assert!(
                    bounds.log10_lower <= expected && expected.min(0.0) <= bounds.log10_upper,
                    "{self:?}"
                );
                assert!(
                    bounds.log10_upper - bounds.log10_lower
                        < 1e-9 * (self.croaks.len() + 10) as f64
                );
            }
            other => panic!("{other:?}: {self:?}"),
        }
        expected
    }

    pub fn likeliest(&self) -> Result<(Vec<usize>, f64), Error> {
        let mut buffer = vec![f64::NAN; path_len(self.squares, self.croaks.len())];
        let mut path = vec![0; self.croaks.len()];
        let log10 = self
            .on_board(|board| likeliest_path(&board, &self.croaks, &mut buffer, &mut path, &()))?;
        Ok((
            path.into_iter().map(|square| square as usize).collect(),
            log10,
        ))
    }

    pub fn located(&self, moments: &[usize]) -> Result<Vec<f64>, Error> {
        let mut buffer = vec![f64::NAN; locate_len(self.squares, moments.len())];
        self.on_board(|board| {
            locate(&board, &self.croaks, moments, &mut buffer, &()).map(<[f64]>::to_vec)
        })
    }
}

/// A forward pass a square at a time, with no batch, tile or vector, and an exponent for each square.
pub fn scalar_log10(case: &Case) -> Option<f64> {
    const NONE: i32 = i32::MIN / 2;
    let normal = |value: f64, scale: i32| match libm::frexp(value) {
        (0.0, _) => (0.0, NONE),
        (half, exponent) => (2.0 * half, scale + exponent - 1),
    };
    let sum_times = |terms: &[(f64, i32)], factor: u32| {
        let scale = terms.iter().map(|term| term.1).max().unwrap();
        let sum: f64 = terms
            .iter()
            .map(|&(value, exponent)| libm::scalbn(value, exponent - scale))
            .sum();
        normal(sum * f64::from(factor), scale)
    };
    let (marks, starts) = (case.marks(), case.starts());
    let (mut row, mut denominator) = (Vec::new(), normal(starts.len() as f64, 0));
    let is_end = |square| square == 1 || square == case.squares;
    for &croak in &case.croaks {
        let weight = |square| {
            let says = case.says(marks[square], croak);
            if row.is_empty() {
                return normal(
                    f64::from(says * u32::from(starts.contains(&square))),
                    is_end(square).into(),
                );
            }
            sum_times(&case.moves(square).map(|from| row[from - 1]), says)
        };
        row = (1..=case.squares).map(weight).collect();
        denominator = sum_times(&[denominator], 2 * case.truth.1);
    }
    (1..)
        .zip(&mut row)
        .for_each(|(square, weight)| weight.1 += i32::from(!is_end(square)));
    let (total, exponent) = sum_times(&row, 1);
    let log10 = libm::log10(total / denominator.0) + f64::from(exponent - denominator.1) * LOG10_2;
    (total > 0.0).then_some(log10.min(0.0))
}
