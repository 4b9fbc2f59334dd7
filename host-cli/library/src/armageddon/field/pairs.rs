//! Every pair's chances, on all cores.

use oddsmith_core::armageddon::{Declaration, Distribution, Matchup, solve_len};

use crate::{Result, Watcher, memory};

/// A pair's chance under the rule is at most this far from that of its own match.
const TOLERANCE: f64 = 0.001_99;
/// With so many of its declarations, nearly every game is proven within the tolerance at once.
const FIRST_DECLARATIONS: usize = 512;
/// The watch hears of the progress after so many pairs.
const BATCH: usize = 128;

/// The row's chance against the column.
pub(super) type PairChances = Vec<Vec<f64>>;

/// The first runner's chances in one pair.
struct Chances {
    under_rule: f64,
    in_race: f64,
}

/// Each pair's row and column, once.
pub(super) fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |row| (row + 1..count).map(move |column| (row, column)))
}

/// The tables under the rule and in a straight race. No pair depends on another, so they are the
/// same on any number of threads.
pub(super) fn tables(
    next_runs: &[Distribution],
    watcher: Watcher,
) -> Result<(PairChances, PairChances)> {
    let count = next_runs.len();
    let mut win = vec![vec![0.5; count]; count];
    let mut race = win.clone();
    let pairs: Vec<_> = pairs(count).collect();
    let watch = watcher(pairs.len() as u64);
    let cores = Cores::new();
    for batch in pairs.chunks(BATCH) {
        let solved = cores.map(batch, |&(row, column)| {
            chances(next_runs[row], next_runs[column])
        });
        for (&(row, column), chances) in batch.iter().zip(solved) {
            let chances = chances?;
            win[row][column] = chances.under_rule;
            win[column][row] = 1.0 - chances.under_rule;
            race[row][column] = chances.in_race;
            race[column][row] = 1.0 - chances.in_race;
        }
        if !watch.proceed(batch.len() as u64) {
            return Err(oddsmith_core::Error::Stopped.into());
        }
    }
    Ok((win, race))
}

/// The game is the one that the advice solves. Only its value is needed, so a thinner one will do.
fn chances(me: Distribution, rival: Distribution) -> Result<Chances> {
    let matchup = Matchup::new(me, rival);
    let mut declarations = memory::filled(matchup.game_len(), Declaration::EMPTY)?;
    let game = matchup.game(matchup.suited_step(), &mut declarations)?;
    let mut most = FIRST_DECLARATIONS;
    // It ends with the whole game at the latest.
    loop {
        let mut kept = memory::filled(most + 2, Declaration::EMPTY)?;
        let thin = game.thinned(most, &mut kept)?;
        let mut buffer = memory::filled(solve_len(thin.declarations().len()), 0.0)?;
        if let Some(under_rule) = game.value_within(TOLERANCE, &thin.solve(&mut buffer, &())?) {
            return Ok(Chances {
                under_rule,
                in_race: matchup.race_chance(),
            });
        }
        most *= 2;
    }
}

/// A thread for each core. The page has none, and a system may refuse them.
struct Cores {
    #[cfg(not(target_family = "wasm"))]
    pool: Option<rayon::ThreadPool>,
}

impl Cores {
    fn new() -> Self {
        Self {
            #[cfg(not(target_family = "wasm"))]
            pool: rayon::ThreadPoolBuilder::new().build().ok(),
        }
    }

    /// The results are in the order of the items.
    fn map<T: Sync, U: Send>(&self, items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
        #[cfg(not(target_family = "wasm"))]
        if let Some(pool) = &self.pool {
            use rayon::prelude::*;
            return pool.install(|| items.par_iter().map(&work).collect());
        }
        items.iter().map(work).collect()
    }
}
