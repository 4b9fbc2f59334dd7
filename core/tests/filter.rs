//! The fixed-point filter with moves of its own, against every path enumerated, plain big integers
//! and filterpy.

use fastrand::Rng;
use num_bigint::BigUint;
use oddsmith_core::Error;
use oddsmith_core::frog::*;

/// A jump by the weights left, stay and right, and the croak after it if one was heard.
type Step = ([u32; 3], Option<Croak>);

#[derive(Debug)]
struct Walk {
    marks: Vec<bool>,
    /// The numerators on a mark and elsewhere, and their denominator.
    truth: [u32; 3],
    start: Option<usize>,
    ring: bool,
    steps: Vec<Step>,
}

fn moves([left, stay, right]: [u32; 3]) -> Moves {
    Moves::new(left, stay, right).unwrap()
}

fn log10(value: &BigUint) -> f64 {
    let dropped = value.bits().saturating_sub(64);
    (u64::try_from(value >> dropped).unwrap() as f64).log10() + dropped as f64 * 2_f64.log10()
}

impl Walk {
    fn random(rng: &mut Rng, squares: usize, length: usize) -> Self {
        let out_of = rng.choice([3, 10, 1000, 1_000_000_000]).unwrap();
        let step = |rng: &mut Rng| {
            let mut weight = || rng.u32(..333_333_333) >> rng.u32(..31);
            let drawn = [weight(), weight(), weight() + 1];
            let kinds = [
                [1, 0, 1],
                [0, 1, 0],
                [1, 0, 0],
                [0, 1, 9],
                [999_999_998, 1, 1],
                drawn,
                drawn,
                drawn,
            ];
            (
                rng.choice(kinds).unwrap(),
                rng.choice([None, Some(Croak::P), Some(Croak::N)]).unwrap(),
            )
        };
        Self {
            marks: (0..squares).map(|_| rng.bool()).collect(),
            truth: [rng.u32(..=out_of), rng.u32(..=out_of), out_of],
            start: rng.bool().then(|| rng.usize(..squares)),
            ring: rng.bool(),
            steps: (0..length).map(|_| step(rng)).collect(),
        }
    }

    fn board(&self) -> Board<'_> {
        let [on_mark, elsewhere, _] = self
            .truth
            .map(|part| Truth::new(part.into(), self.truth[2].into()));
        let truth = on_mark.unwrap().with_elsewhere(elsewhere.unwrap()).unwrap();
        let board = Board::from_marks(&self.marks).unwrap().with_truth(truth);
        let board = self
            .start
            .map_or(board, |index| board.starting_on(index + 1).unwrap());
        if self.ring { board.in_a_ring() } else { board }
    }

    fn starts(&self) -> Vec<usize> {
        self.start
            .map_or((0..self.marks.len()).collect(), |index| vec![index])
    }

    /// Where each of the three moves lands, and its weight together with the croak there.
    fn ways(&self, from: usize, (weights, croak): Step) -> [(usize, u64); 3] {
        let (squares, [on_mark, elsewhere, out_of]) = (self.marks.len() as isize, self.truth);
        [-1, 0, 1].map(|jump: isize| {
            let to = match from as isize + jump {
                to if self.ring => to.rem_euclid(squares),
                to if (0..squares).contains(&to) => to,
                _ => from as isize - jump,
            } as usize;
            let says_p = if self.marks[to] {
                on_mark
            } else {
                out_of - elsewhere
            };
            let says = croak.map_or(out_of, |croak| {
                if croak == Croak::P {
                    says_p
                } else {
                    out_of - says_p
                }
            });
            (
                to,
                u64::from(weights[(jump + 1) as usize]) * u64::from(says),
            )
        })
    }

    /// Each last square's weight, summed over every path by itself.
    fn enumerated(&self) -> Vec<BigUint> {
        let mut paths: Vec<_> = self
            .starts()
            .into_iter()
            .map(|at| (at, BigUint::from(1_u8)))
            .collect();
        for &step in &self.steps {
            let onward = |(at, weight): &(usize, BigUint)| {
                self.ways(*at, step).map(|(to, way)| (to, weight * way))
            };
            paths = paths.iter().flat_map(onward).collect();
        }
        let mut row = vec![BigUint::ZERO; self.marks.len()];
        paths.into_iter().for_each(|(at, weight)| row[at] += weight);
        row
    }

    /// The same, by the textbook forward pass.
    fn forward(&self) -> Vec<BigUint> {
        let mut row = vec![BigUint::ZERO; self.marks.len()];
        self.starts().into_iter().for_each(|at| row[at] += 1_u8);
        for &step in &self.steps {
            let mut next = vec![BigUint::ZERO; row.len()];
            for (at, weight) in row.iter().enumerate() {
                self.ways(at, step)
                    .into_iter()
                    .for_each(|(to, way)| next[to] += weight * way);
            }
            row = next;
        }
        row
    }

    fn filtered(&self) -> Option<(Bounds, Vec<f64>)> {
        let mut row = vec![[9; 2]; self.marks.len()];
        let mut filter = Fixed::new(self.board(), &mut row).unwrap();
        for &(weights, croak) in &self.steps {
            match croak {
                Some(croak) => filter.hear_after(moves(weights), croak).unwrap(),
                None => filter.jump(moves(weights)).unwrap(),
            }
        }
        assert_eq!(filter.bounds().is_some(), filter.chances().is_some());
        Some((filter.bounds()?, filter.chances()?.collect()))
    }

    fn check(&self, row: &[BigUint]) {
        let total: BigUint = row.iter().sum();
        let Some((bounds, chances)) = self.filtered() else {
            return assert_eq!(total, BigUint::ZERO);
        };
        let step_out_of =
            |step: &Step| u64::from(step.0.iter().sum::<u32>()) * u64::from(self.truth[2]);
        let out_of = self.steps.iter().map(step_out_of).product::<BigUint>() * self.starts().len();
        // Scaling first keeps the oracle's own rounding under that of the bounds.
        let scale = out_of.bits() - total.bits() + 60;
        let expected = log10(&((&total << scale) / out_of)) - scale as f64 * 2_f64.log10();
        let steps = self.steps.len() as f64;
        assert!(
            (bounds.log10_lower..=bounds.log10_upper).contains(&expected.min(0.0)),
            "{bounds:?} {self:?}"
        );
        assert!(
            bounds.log10_upper - bounds.log10_lower < 8.1e-10 * (steps + 1.0),
            "{self:?}"
        );
        for (chance, weight) in chances.into_iter().zip(row) {
            let expected =
                u64::try_from((weight << 60_u8) / &total).unwrap() as f64 / 2_f64.powi(60);
            assert!((chance - expected).abs() < 1e-9 * steps, "{self:?}");
        }
    }
}

#[test]
fn the_filter_matches_every_path_enumerated() {
    let mut rng = Rng::with_seed(20);
    for round in 0..1000 {
        let walk = Walk::random(&mut rng, 2 + round % 9, 1 + round % 5);
        walk.check(&walk.enumerated());
    }
}

#[test]
fn long_walks_match_big_integers() {
    let mut rng = Rng::with_seed(21);
    for (squares, length) in [(2, 500), (3, 500), (7, 400), (100, 150)].repeat(6) {
        let walk = Walk::random(&mut rng, squares, length);
        walk.check(&walk.forward());
    }
}

/// The robot stands still while one square falls 2,700 orders of magnitude behind, and then leads.
#[test]
fn a_starved_square_comes_back() {
    let steps = [
        [([0, 1, 0], Some(Croak::P)); 300],
        [([0, 1, 0], Some(Croak::N)); 300],
    ]
    .concat();
    let steps = [&steps[..], &steps[598..]].concat();
    let truth = [999_999_999, 999_999_999, 1_000_000_000];
    let walk = Walk {
        marks: vec![true, true, true, false, true, true, true],
        truth,
        start: None,
        ring: true,
        steps,
    };
    walk.check(&walk.forward());
    assert!(walk.filtered().unwrap().1[3] > 0.999);
}

/// tests/bench/filterpy_vectors.py writes the file.
#[test]
fn the_filter_believes_what_filterpy_does() {
    for line in include_str!("vectors/filterpy.tsv").lines().skip(1) {
        let [marks, on_mark, elsewhere, steps, belief] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let step = |step: &str| {
            let parts: Vec<_> = step.split(':').collect();
            (
                [0, 1, 2].map(|at| parts[at].parse().unwrap()),
                parts[3].parse::<char>().unwrap().try_into().ok(),
            )
        };
        let walk = Walk {
            marks: marks.chars().map(|square| square == '#').collect(),
            truth: [on_mark.parse().unwrap(), elsewhere.parse().unwrap(), 100],
            start: None,
            ring: true,
            steps: steps.split(' ').map(step).collect(),
        };
        let (_, chances) = walk.filtered().unwrap();
        assert_eq!(chances.len(), belief.split(' ').count());
        for (ours, theirs) in chances.into_iter().zip(belief.split(' ')) {
            assert!(
                (ours - theirs.parse::<f64>().unwrap()).abs() < 1e-8,
                "{walk:?}"
            );
        }
    }
}

#[test]
fn a_listener_and_a_board_s_own_moves_give_the_same() {
    let mut rng = Rng::with_seed(22);
    for _ in 0..50 {
        let mut walk = Walk::random(&mut rng, 9, 12);
        let (own, mut listener) = (walk.steps[5].0, Listener::<9>::new());
        // `hear` makes no jump before a first croak.
        walk.steps[..2].copy_from_slice(&[([0, 1, 0], Some(Croak::N)), (own, Some(Croak::P))]);
        listener
            .restart_on(walk.board().with_moves(moves(own)))
            .unwrap();
        listener
            .hear(Croak::N)
            .and(listener.hear(Croak::P))
            .unwrap();
        for &(weights, croak) in &walk.steps[2..] {
            match croak {
                Some(croak) => listener.hear_after(moves(weights), croak).unwrap(),
                None => listener.jump(moves(weights)).unwrap(),
            }
        }
        assert_eq!(
            listener.heard() as usize,
            walk.steps.iter().filter_map(|step| step.1).count()
        );
        let Some((bounds, chances)) = walk.filtered() else {
            assert_eq!(listener.bounds(), None);
            continue;
        };
        assert!(
            (listener.bounds().unwrap().log10_lower - bounds.log10_lower).abs() < 1e-8,
            "{walk:?}"
        );
        assert!(
            listener
                .chances()
                .unwrap()
                .zip(chances)
                .all(|(own, other)| (own - other).abs() < 1e-8)
        );
    }
}

#[test]
fn a_simulated_frog_takes_the_board_s_moves() {
    let mut rng = Rng::with_seed(23);
    for (ring, weights) in [
        (false, [1, 2, 5]),
        (true, [1, 2, 5]),
        (false, [1, 0, 3]),
        (true, [1, 0, 1]),
    ] {
        let steps = vec![
            ([0, 1, 0], None),
            (weights, None),
            (weights, Some(Croak::P)),
        ];
        let walk = Walk {
            marks: vec![true, false, false, true],
            truth: [9, 6, 10],
            start: Some(3),
            ring,
            steps,
        };
        let mut seen = [0.0; 4];
        for _ in 0..40_000 {
            let frog = simulate(walk.board().with_moves(moves(weights)), |n| rng.u32(..n)).nth(2);
            if let Some((square, Croak::P)) = frog {
                seen[square - 1] += 1.0 / 40_000.0;
            }
        }
        let (bounds, chances) = walk.filtered().unwrap();
        let together = chances
            .into_iter()
            .map(|chance| chance * 10_f64.powf(bounds.log10_lower));
        assert!(
            together
                .zip(seen)
                .all(|(expected, seen)| (expected - seen).abs() < 0.01),
            "{walk:?}"
        );
    }
}

#[test]
fn the_fractions_refuse_moves_and_a_ring_by_name() {
    let (line, croaks) = (
        Board::from_marks(&[true, false, false]).unwrap(),
        [Croak::P; 2],
    );
    for (board, error) in [
        (line.with_moves(moves([1, 1, 1])), Some(Error::OwnMoves)),
        (line.in_a_ring(), Some(Error::Ring)),
        (line.with_moves(moves([7, 0, 7])), None),
    ] {
        let errors = [
            exact(&board, &croaks, &mut [0; 3]).err(),
            exact_digits(&board, &croaks, &mut [0; 99], &()).err(),
            each_croak_alone(&board, &croaks, &mut [0; 99], |_| ()).err(),
        ];
        assert_eq!(errors, [error; 3]);
    }
    assert_eq!(Moves::new(0, 0, 0), Err(Error::BadMoves));
    assert_eq!(Moves::new(u32::MAX, 1, u32::MAX), Err(Error::TooLarge));
    assert_eq!(Moves::new(u32::MAX, 0, u32::MAX), Ok(Moves::PUZZLE));
}
