//! The floating-point methods with moves of their own and a ring, against a textbook hidden Markov
//! model on logarithms.

use fastrand::Rng;
use oddsmith_core::Error;
use oddsmith_core::frog::*;

const NEVER: f64 = f64::NEG_INFINITY;

#[derive(Debug)]
struct Model {
    marks: Vec<bool>,
    /// The numerators on a mark and elsewhere, and their denominator.
    truth: [u64; 3],
    weights: [u32; 3],
    start: Option<usize>,
    ring: bool,
}

fn log_sum(one: f64, other: f64) -> f64 {
    let (low, high) = (one.min(other), one.max(other));
    if low == NEVER {
        return high;
    }
    high + (1.0 + 10_f64.powf(low - high)).log10()
}

fn assert_near(found: f64, expected: f64, model: &Model) {
    let tolerance = 1e-9 * expected.abs().max(1.0);
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not {expected} for {model:?}"
    );
}

impl Model {
    fn random(rng: &mut Rng, squares: usize) -> Self {
        let out_of = rng.choice([1, 3, 10, 1_000_000_000]).unwrap();
        let mut weight = || rng.u32(..333_333_333) >> rng.u32(..31);
        let drawn = [weight(), weight(), weight() + 1];
        let kinds = [
            [1, 0, 1],
            [1, 1, 8],
            [0, 1, 0],
            [1, 0, 0],
            [0, 1, 9],
            [3, 0, 1],
            drawn,
            drawn,
        ];
        Self {
            marks: (0..squares).map(|_| rng.bool()).collect(),
            truth: [rng.u64(..=out_of), rng.u64(..=out_of), out_of],
            weights: rng.choice(kinds).unwrap(),
            start: rng.bool().then(|| rng.usize(..squares)),
            ring: rng.bool(),
        }
    }

    fn board(&self) -> Board<'_> {
        let [on_mark, elsewhere, _] = self
            .truth
            .map(|part| Truth::new(part, self.truth[2]).unwrap());
        let [left, stay, right] = self.weights;
        let mut board = Board::from_marks(&self.marks)
            .unwrap()
            .with_truth(on_mark.with_elsewhere(elsewhere).unwrap())
            .with_moves(Moves::new(left, stay, right).unwrap());
        if let Some(index) = self.start {
            board = board.starting_on(index + 1).unwrap();
        }
        if self.ring { board.in_a_ring() } else { board }
    }

    /// The entries of the transition matrix that are not zero: from, to, and the logarithm.
    fn transitions(&self) -> Vec<(usize, usize, f64)> {
        let squares = self.marks.len() as isize;
        let total: f64 = self.weights.map(f64::from).iter().sum();
        let mut entries = std::collections::BTreeMap::new();
        for from in 0..squares {
            for (jump, weight) in [-1, 0, 1].into_iter().zip(self.weights) {
                let to = match from + jump {
                    to if self.ring => to.rem_euclid(squares),
                    to if (0..squares).contains(&to) => to,
                    _ => from - jump,
                };
                *entries.entry((from as usize, to as usize)).or_insert(0.0) +=
                    f64::from(weight) / total;
            }
        }
        entries.retain(|_, chance| *chance > 0.0);
        let entries = entries.into_iter();
        entries
            .map(|((from, to), chance)| (from, to, chance.log10()))
            .collect()
    }

    fn says(&self, index: usize, croak: Croak) -> f64 {
        let [on_mark, elsewhere, out_of] = self.truth;
        let says_p = if self.marks[index] {
            on_mark
        } else {
            out_of - elsewhere
        };
        let says = if croak == Croak::P {
            says_p
        } else {
            out_of - says_p
        };
        (says as f64 / out_of as f64).log10()
    }

    fn starts_on(&self, index: usize) -> f64 {
        match self.start {
            Some(start) => f64::from(start == index).log10(),
            None => -(self.marks.len() as f64).log10(),
        }
    }

    /// The row after the last croak. `join` is a sum, or a maximum for the likeliest path.
    fn forward(&self, croaks: &[Croak], join: fn(f64, f64) -> f64) -> Vec<f64> {
        let (squares, transitions) = (self.marks.len(), self.transitions());
        let first = |index| self.starts_on(index) + self.says(index, croaks[0]);
        let mut row: Vec<_> = (0..squares).map(first).collect();
        for &croak in &croaks[1..] {
            let mut next = vec![NEVER; squares];
            for &(from, to, jump) in &transitions {
                next[to] = join(next[to], row[from] + jump + self.says(to, croak));
            }
            row = next;
        }
        row
    }

    /// The chance of the `later` croaks, from each square.
    fn backward(&self, later: &[Croak]) -> Vec<f64> {
        let (mut row, transitions) = (vec![0.0; self.marks.len()], self.transitions());
        for &croak in later.iter().rev() {
            let mut next = vec![NEVER; row.len()];
            for &(from, to, jump) in &transitions {
                next[from] = log_sum(next[from], jump + self.says(to, croak) + row[to]);
            }
            row = next;
        }
        row
    }

    /// The chance of one path together with the croaks.
    fn joint(&self, croaks: &[Croak], path: &[u32]) -> f64 {
        let indices: Vec<_> = path.iter().map(|&square| square as usize - 1).collect();
        let transitions = self.transitions();
        let mut sum = self.starts_on(indices[0]);
        for hop in indices.windows(2) {
            let place =
                transitions.binary_search_by_key(&(hop[0], hop[1]), |entry| (entry.0, entry.1));
            sum += place.map_or(NEVER, |place| transitions[place].2);
        }
        let heard = indices.iter().zip(croaks);
        sum + heard
            .map(|(&index, &croak)| self.says(index, croak))
            .sum::<f64>()
    }

    fn check(&self, croaks: &[Croak], at: usize) {
        let (board, squares) = (self.board(), self.marks.len());
        let chance = self
            .forward(croaks, log_sum)
            .into_iter()
            .fold(NEVER, log_sum);
        let mut buffer =
            vec![f64::NAN; locate_len(squares, 2).max(path_len(squares, croaks.len()))];
        let mut path = vec![0; croaks.len()];
        let best = likeliest_path(&board, croaks, &mut buffer, &mut path, &());
        let mut pass = Float::new(board, &mut buffer).unwrap();
        for &croak in croaks {
            pass.hear(croak).unwrap();
        }
        let found = pass.log10().unwrap();
        let moments = if at < croaks.len() {
            vec![at, croaks.len()]
        } else {
            vec![at]
        };
        let location = locate(&board, croaks, &moments, &mut buffer, &());
        if chance == NEVER {
            assert_eq!(
                (found, best, location),
                (None, Err(Error::NoPath), Err(Error::NoPath))
            );
            return;
        }
        assert_near(found.unwrap(), chance, self);

        let expected = self
            .forward(croaks, f64::max)
            .into_iter()
            .fold(NEVER, f64::max);
        assert_near(best.unwrap(), expected, self);
        assert_near(self.joint(croaks, &path), expected, self);

        let (earlier, later) = croaks.split_at(at);
        let both = self
            .forward(earlier, log_sum)
            .into_iter()
            .zip(self.backward(later));
        for (&found, (before, after)) in location.unwrap().iter().zip(both) {
            assert_near(found, 10_f64.powf(before + after - chance), self);
        }
    }

    fn simulated(&self, rng: &mut Rng, length: usize) -> Vec<Croak> {
        let hops = simulate(self.board(), |bound| rng.u32(..bound));
        hops.take(length).map(|(_, croak)| croak).collect()
    }
}

fn random_croaks(rng: &mut Rng, length: usize) -> Vec<Croak> {
    (0..length)
        .map(|_| if rng.bool() { Croak::P } else { Croak::N })
        .collect()
}

#[test]
fn small_boards_have_the_textbook_s_chance_location_and_path() {
    let mut rng = Rng::with_seed(1);
    for case in 0..3000 {
        let (squares, length) = (2 + case % 9, rng.usize(1..40));
        let model = Model::random(&mut rng, squares);
        let croaks = if rng.bool() {
            model.simulated(&mut rng, length)
        } else {
            random_croaks(&mut rng, length)
        };
        model.check(&croaks, rng.usize(1..=length));
    }
}

#[test]
fn so_have_long_strings_whose_weights_leave_the_range_of_f64() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..60 {
        let (squares, length) = (rng.usize(20..200), rng.usize(200..900));
        let model = Model::random(&mut rng, squares);
        // The second frog starts anew, so squares that had fallen far behind come to lead.
        let croaks = [0, 1].map(|_| model.simulated(&mut rng, length)).concat();
        model.check(&croaks, rng.usize(1..=croaks.len()));
    }
}
