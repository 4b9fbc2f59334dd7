//! Runners whose times are whole seconds, and their matches played out.

use fastrand::Rng;
use oddsmith_core::armageddon::{Distribution, Matchup, Outcome, Runner, Time, referee};

pub const fn seconds(seconds: u64) -> Time {
    Time::from_nanos(seconds * 1_000_000_000)
}

/// A runner's equally likely runs; `None` is a failure.
pub type Runs = Vec<Option<Time>>;

pub fn random_runs(rng: &mut Rng) -> Runs {
    let (fastest, spread) = (rng.u64(10..40), rng.u64(1..20));
    let finishes: Vec<_> = (0..rng.usize(1..6))
        .map(|_| Some(seconds(fastest + rng.u64(..spread))))
        .collect();
    [finishes, vec![None; rng.usize(..5) / 3]].concat()
}

pub fn with_matchup<T>(mine: &Runs, rival: &Runs, job: impl FnOnce(Matchup) -> T) -> T {
    let (mut my_buffer, mut rival_buffer) = ([Outcome::EMPTY; 8], [Outcome::EMPTY; 8]);
    let [mine, rival] =
        [(mine, &mut my_buffer), (rival, &mut rival_buffer)].map(|(runs, buffer)| {
            let finishes: Vec<_> = runs.iter().flatten().copied().collect();
            Distribution::empirical(&finishes, (runs.len() - finishes.len()) as u64, buffer)
                .unwrap()
        });
    job(Matchup::new(mine, rival))
}

pub fn played_out(mine: &Runs, rival: &Runs, declared: [Time; 2]) -> f64 {
    let games = mine
        .iter()
        .flat_map(|&x| rival.iter().map(move |&y| referee(declared, [x, y]).winner));
    let points = games.map(|winner| winner.map_or(0.5, |winner| f64::from(winner == Runner::One)));
    points.sum::<f64>() / (mine.len() * rival.len()) as f64
}
