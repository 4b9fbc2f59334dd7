use super::Chance;
use crate::Error;

/// The most wins that [`series_chance`] lets either runner need.
pub const MAX_SERIES_WINS: u32 = 100;

/// The chance of winning `wins` games before losing `losses`, with the chance `game` in each.
///
/// The games are independent, so the last one is a win, and `k` losses fall among those before it:
///
/// ```text
/// Σ  C(wins − 1 + k, k) · game^wins · (1 − game)^k      for k from 0 to losses − 1
/// ```
///
/// ```
/// use oddsmith_core::armageddon::{Chance, series_chance};
///
/// assert!((series_chance(Chance::new(0.6)?, 2, 2)? - 0.648).abs() < 1e-15);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn series_chance(game: Chance, wins: u32, losses: u32) -> Result<f64, Error> {
    if wins == 0 || losses == 0 {
        return Err(Error::OutOfRange);
    }
    if wins.max(losses) > MAX_SERIES_WINS {
        return Err(Error::TooLarge);
    }
    let mut term = (0..wins).fold(1.0, |power, _| power * game.0);
    let mut sum = term;
    for lost in (1..losses).map(f64::from) {
        term *= (1.0 - game.0) * (f64::from(wins) - 1.0 + lost) / lost;
        sum += term;
    }
    Ok(sum.min(1.0))
}

/// The same once the next game is under way, and I win it with the chance `this_game`.
pub fn series_chance_after(
    this_game: Chance,
    game: Chance,
    wins: u32,
    losses: u32,
) -> Result<f64, Error> {
    // This refuses a series that is over or too long.
    series_chance(game, wins, losses)?;
    let if_won = if wins > 1 {
        series_chance(game, wins.saturating_sub(1), losses)?
    } else {
        1.0
    };
    let if_lost = if losses > 1 {
        series_chance(game, wins, losses.saturating_sub(1))?
    } else {
        0.0
    };
    Ok(this_game.0 * if_won + (1.0 - this_game.0) * if_lost)
}
