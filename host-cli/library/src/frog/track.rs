//! Where the frog was.

use oddsmith_core::frog::{self, Board, Croak, Fixed, Float, Likeliest};

use super::answer::{Elsewhere, Path, Step};
use super::limits::Meter;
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
pub fn elsewhere(board: &Board, path: &[u32], pass: &mut Float) -> Result<Option<Elsewhere>> {
    let last = path.last().map_or(1, |&square| square as usize);
    let (low, high) = (
        last.saturating_sub(NEAR).max(1),
        (last + NEAR).min(board.squares()),
    );
    let touches_an_end = path
        .iter()
        .any(|&square| square == 1 || square as usize == board.squares());
    let chance = pass
        .chance_on(low..=high)?
        .filter(|&chance| chance < UNLIKELY);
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
    steps(croaks, meter, |croak| {
        pass.hear(croak)?;
        Ok((pass.log10()?, pass.likeliest()?))
    })
}

/// The same for the fixed method, whose logarithm is the middle of its bounds.
pub fn trace_filter(pass: &mut Fixed, croaks: &[Croak], meter: &Meter) -> Result<Vec<Step>> {
    steps(croaks, meter, |croak| {
        pass.hear(croak)?;
        Ok((
            pass.bounds()
                .map(|bounds| bounds.log10_lower.midpoint(bounds.log10_upper)),
            pass.likeliest(),
        ))
    })
}

fn steps(
    croaks: &[Croak],
    meter: &Meter,
    mut hear: impl FnMut(Croak) -> Result<(Option<f64>, Option<Likeliest>)>,
) -> Result<Vec<Step>> {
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
        let (log10, likeliest) = hear(croak)?;
        let (square, chance) = likeliest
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
