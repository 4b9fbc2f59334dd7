//! Where the frog was.

use oddsmith_core::frog::{self, Board, Croak, Float};

use super::answer::{Elsewhere, Path, Step};
use super::limits::Meter;
use super::request::Frog;
use crate::Result;
use crate::memory::filled;

/// So many squares to each side of a path count as near it.
const NEAR: usize = 5;
/// A path is misleading if the frog is near its last square with less than this chance.
const UNLIKELY: f64 = 0.25;

pub fn path(board: &Board, croaks: &[Croak], meter: &Meter) -> Result<Path> {
    let mut buffer = filled(frog::path_len(board.squares(), croaks.len()), 0.0)?;
    let mut squares = filled(croaks.len(), 0)?;
    let log10 = frog::likeliest_path(board, croaks, &mut buffer, &mut squares, meter)?;
    Ok(Path {
        squares,
        log10,
        elsewhere: None,
    })
}

/// The caution that a path needs, if any, from a pass that has heard every croak.
pub fn elsewhere(frog: &Frog, path: &[u32], pass: &mut Float) -> Result<Option<Elsewhere>> {
    let squares = frog.squares;
    let last = path.last().map_or(1, |&square| square as usize);
    let (low, high) = if !frog.ring {
        (last.saturating_sub(NEAR).max(1), (last + NEAR).min(squares))
    } else if squares > 2 * NEAR {
        let round = |square: usize| (square - 1) % squares + 1;
        (round(last + squares - NEAR), round(last + NEAR))
    } else {
        return Ok(None);
    };
    let chance = if low <= high {
        pass.chance_on(low..=high)?
    } else {
        let parts = pass
            .chance_on(low..=squares)?
            .zip(pass.chance_on(1..=high)?);
        parts.map(|(before, after)| before + after)
    };
    // Only the puzzle's ends are known to draw the paths.
    let is_an_end = |&square: &u32| square == 1 || square as usize == squares;
    let touches_an_end = frog.own_walk().is_none() && path.iter().any(is_an_end);
    let chance = chance.filter(|&chance| chance < UNLIKELY);
    Ok(chance.map(|chance| Elsewhere {
        low,
        high,
        chance,
        touches_an_end,
    }))
}

pub fn listen(pass: &mut Float, croaks: &[Croak], meter: &Meter) -> Result<()> {
    for &croak in croaks {
        pass.hear(croak)?;
        meter.count_croak()?;
    }
    Ok(())
}

/// Listens, and reads the pass after each croak.
pub fn trace(pass: &mut Float, croaks: &[Croak], meter: &Meter) -> Result<Vec<Step>> {
    let mut steps = filled(
        croaks.len(),
        Step {
            croak: Croak::P,
            log10: None,
            square: None,
            chance: None,
        },
    )?;
    for (step, &croak) in steps.iter_mut().zip(croaks) {
        pass.hear(croak)?;
        let log10 = pass.log10()?;
        let (square, chance) = pass
            .likeliest()?
            .map(|best| (best.square as u32, best.chance))
            .unzip();
        *step = Step {
            croak,
            log10,
            square,
            chance,
        };
        meter.count_croak()?;
    }
    Ok(steps)
}
