//! The tracker's model in floating point, written as a textbook has it, and made-up worlds to run
//! both in.

use fastrand::Rng;
use oddsmith_core::Error;
use oddsmith_core::tracker::{DEFAULT_MOVED_CHANCE, Motion, TrackerIn};

pub type Tracker = TrackerIn<Vec<u16>>;

#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub squares: usize,
    pub is_ring: bool,
}

impl Board {
    pub fn tracker(self) -> Tracker {
        // The memory need not be clear.
        let cells = vec![0xabcd; self.squares];
        match self.is_ring {
            true => Tracker::ring_in(cells).unwrap(),
            false => Tracker::line_in(cells).unwrap(),
        }
    }

    pub fn after(self, square: usize, shift: i64) -> usize {
        let (place, squares) = (square as i64 + shift, self.squares as i64);
        match self.is_ring {
            true => place.rem_euclid(squares) as usize,
            false => place.clamp(0, squares - 1) as usize,
        }
    }
}

pub struct Exact {
    pub board: Board,
    pub chances: Vec<f64>,
    pub moved_chance: f64,
}

impl Exact {
    pub fn new(board: Board, moved_chance: u16) -> Self {
        Self {
            board,
            chances: vec![1.0 / board.squares as f64; board.squares],
            moved_chance: f64::from(moved_chance) / 65_535.0,
        }
    }

    pub fn advance(&mut self, shift: i32, weights: &[u16]) {
        let total: f64 = weights.iter().copied().map(f64::from).sum();
        let mut next = vec![self.moved_chance / self.board.squares as f64; self.board.squares];
        for (square, chance) in self.chances.iter().enumerate() {
            for (shift, &weight) in (i64::from(shift)..).zip(weights) {
                next[self.board.after(square, shift)] +=
                    (1.0 - self.moved_chance) * chance * f64::from(weight) / total;
            }
        }
        self.chances = next;
    }

    /// Returns the reading's chance. If that is 0, nothing changes.
    pub fn read(&mut self, likelihoods: &[u16]) -> f64 {
        let mut next = self.chances.clone();
        for (chance, &likelihood) in next.iter_mut().zip(likelihoods) {
            *chance *= f64::from(likelihood);
        }
        let total: f64 = next.iter().sum();
        if total > 0.0 {
            self.chances = next.iter().map(|chance| chance / total).collect();
        }
        total
    }

    pub fn best(&self) -> usize {
        let by_chance = |&a: &usize, &b: &usize| self.chances[a].total_cmp(&self.chances[b]);
        (0..self.board.squares).max_by(by_chance).unwrap()
    }

    /// The total variation: the most by which the two differ on the chance of any set of squares.
    pub fn distance(&self, tracker: &Tracker) -> f64 {
        // The chances are rounded, so on a large board they do not quite add up.
        let total: f64 = tracker.chances().map(f64::from).sum();
        let pairs = tracker.chances().zip(&self.chances);
        let gaps = pairs.map(|(own, exact)| (f64::from(own) / total - exact).abs());
        gaps.sum::<f64>() / 2.0
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Sensor {
    /// It tells so many kinds apart, and is right with this chance.
    Colours(u8, f64),
    /// It reads a level from 0 to 1, with normal noise of this deviation.
    Analogue(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct World {
    pub board: Board,
    pub sensor: Sensor,
    pub shift: i32,
    pub weights: &'static [u16],
    /// The machine is moved once in so many steps.
    pub moved_every: usize,
    /// Only one step in so many has a reading.
    pub read_every: usize,
}

/// The tracker beside the exact filter, over many steps.
#[derive(Debug, Default)]
pub struct Score {
    /// How often the best square was right: the tracker's, and the exact filter's.
    pub right: [f64; 2],
    pub mean_distance: f64,
    /// The mean gap between the chance that it gives its best square, and that square's exact chance.
    pub mean_best_gap: f64,
    /// After each time that the machine was moved, the steps until the best square was right.
    pub recoveries: Vec<usize>,
}

fn pick(rng: &mut Rng, weights: &[u16]) -> usize {
    let mut left = rng.i64(0..weights.iter().copied().map(i64::from).sum());
    let is_picked = |&weight: &u16| {
        left -= i64::from(weight);
        left < 0
    };
    weights.iter().position(is_picked).unwrap()
}

impl World {
    /// Gives the tracker a step whose reading is taken on `square`, and returns its likelihoods.
    fn sense(
        &self,
        rng: &mut Rng,
        levels: &[f64],
        square: usize,
        tracker: &mut Tracker,
        motion: Motion,
    ) -> Result<Vec<u16>, Error> {
        match self.sensor {
            Sensor::Colours(count, accuracy) => {
                let kinds: Vec<u8> = levels
                    .iter()
                    .map(|level| (level * f64::from(count)) as u8)
                    .collect();
                let error = if rng.f64() < accuracy {
                    0
                } else {
                    rng.u8(1..count)
                };
                let mut by_kind =
                    vec![(65_535.0 * (1.0 - accuracy) / f64::from(count - 1)) as u16; count.into()];
                by_kind[usize::from((kinds[square] + error) % count)] =
                    (65_535.0 * accuracy) as u16;
                tracker.step(&kinds, motion, &by_kind)?;
                Ok(kinds
                    .iter()
                    .map(|&kind| by_kind[usize::from(kind)])
                    .collect())
            }
            Sensor::Analogue(deviation) => {
                let noise = (-2.0 * (1.0 - rng.f64()).ln()).sqrt()
                    * (std::f64::consts::TAU * rng.f64()).cos();
                let read = levels[square] + deviation * noise;
                let density = |level: &f64| (-0.5 * ((level - read) / deviation).powi(2)).exp();
                let by_square: Vec<u16> = levels
                    .iter()
                    .map(|level| (40_000.0 * density(level)).ceil() as u16)
                    .collect();
                tracker.step_by_square(motion, &by_square)?;
                Ok(by_square)
            }
        }
    }

    pub fn score(&self, maps: u64, steps: usize) -> Score {
        let mut score = Score::default();
        let share = 1.0 / (maps as f64 * steps as f64);
        for seed in 0..maps {
            let mut rng = Rng::with_seed(seed);
            let levels: Vec<f64> = (0..self.board.squares).map(|_| rng.f64()).collect();
            let mut tracker = self.board.tracker();
            let mut exact = Exact::new(self.board, DEFAULT_MOVED_CHANCE);
            let (mut shift, mut weights) = (self.shift, self.weights.to_vec());
            let mut square = rng.usize(..self.board.squares);
            let mut moved_at = None;
            for step in 1..=steps {
                if step % self.moved_every == 0 {
                    square = rng.usize(..self.board.squares);
                    score
                        .recoveries
                        .extend(moved_at.replace(step).map(|earlier| step - earlier));
                }
                // It turns back now and then, and on a line pushes at a wall until it does.
                if rng.usize(..self.board.squares) == 0 {
                    shift = -(shift + weights.len() as i32 - 1);
                    weights.reverse();
                }
                square = self
                    .board
                    .after(square, i64::from(shift) + pick(&mut rng, &weights) as i64);
                let motion = Motion::new(shift, &weights).unwrap();
                exact.advance(shift, &weights);
                if step % self.read_every == 0 {
                    exact.read(
                        &self
                            .sense(&mut rng, &levels, square, &mut tracker, motion)
                            .unwrap(),
                    );
                } else {
                    tracker.advance(motion);
                }

                let best = tracker.best();
                if best.index == square {
                    score.right[0] += share;
                    score
                        .recoveries
                        .extend(moved_at.take().map(|moved| step - moved + 1));
                }
                if exact.best() == square {
                    score.right[1] += share;
                }
                score.mean_distance += share * exact.distance(&tracker);
                score.mean_best_gap +=
                    share * (f64::from(best.chance) / 65_535.0 - exact.chances[best.index]).abs();
            }
        }
        score.recoveries.sort_unstable();
        score
    }
}
