//! My best mix in a small matrix game, by the simplex method.
//!
//! With `W` my win chances, my weights `x ≥ 0` are a best mix, but for their scale, when they
//!
//! ```text
//! maximise Σ x        while, against each choice of the rival's, Σ x·(2 − W) + slack = 1
//! ```
//!
//! On 20 bands this takes a quarter of the operations of [`Game::solve`](crate::armageddon::Game::solve).
//! It proves nothing of its answer, and need not: `bound` measures whatever mix it gives. So single
//! precision is enough, at a quarter of the cost on a chip.

use crate::{Error, Watch};

/// A gain or a pivot under this is taken for rounding.
const NEGLIGIBLE: f32 = 1e-5;
/// Ties could make the pivots go round, so they stop at this many for each of my choices.
const PIVOTS_PER_CHOICE: usize = 10;

/// Each row says `its variable = value − Σ rate · a column's variable`, and the columns' variables
/// are zero. The variables under `SIZE` are my weights, and the rest are slacks.
#[derive(Clone, Debug)]
pub(super) struct Tableau<const SIZE: usize> {
    rows: [Row<SIZE>; SIZE],
    columns: [Column; SIZE],
}

#[derive(Clone, Copy, Debug)]
struct Row<const SIZE: usize> {
    variable: usize,
    value: f32,
    rates: [f32; SIZE],
}

#[derive(Clone, Copy, Debug)]
struct Column {
    variable: usize,
    /// What `Σ x` gains for each unit of the variable.
    gain: f32,
}

impl<const SIZE: usize> Tableau<SIZE> {
    pub(super) const EMPTY: Self = Self {
        rows: [Row {
            variable: 0,
            value: 0.0,
            rates: [0.0; SIZE],
        }; SIZE],
        columns: [Column {
            variable: 0,
            gain: 0.0,
        }; SIZE],
    };

    /// Takes what my `choice` wins against each of the rival's.
    pub(super) fn set_wins(&mut self, choice: usize, wins: impl Iterator<Item = f64>) {
        for (row, win) in self.rows.iter_mut().zip(wins) {
            if let Some(rate) = row.rates.get_mut(choice) {
                *rate = 2.0 - win as f32;
            }
        }
    }

    /// Solves the game in which I have `choices`, and the rival one more.
    pub(super) fn solve(&mut self, choices: usize, watch: &dyn Watch) -> Result<(), Error> {
        for ((row, column), index) in self.rows.iter_mut().zip(&mut self.columns).zip(0..SIZE) {
            (row.variable, row.value) = (SIZE.saturating_add(index), 1.0);
            *column = Column {
                variable: index,
                gain: 1.0,
            };
        }
        let rows = self.rows.get_mut(..=choices).ok_or(Error::Internal)?;
        let columns = self.columns.get_mut(..choices).ok_or(Error::Internal)?;
        for _ in 0..choices.saturating_mul(PIVOTS_PER_CHOICE) {
            watch.report(1)?;
            // The variable that gains most rises, until the first row's variable falls to zero.
            let losses = columns
                .iter()
                .map(|column| (column.gain > NEGLIGIBLE).then_some(-column.gain));
            let Some(column) = least(losses) else { break };
            let room = |row: &Row<SIZE>| {
                row.rates
                    .get(column)
                    .filter(|&&rate| rate > NEGLIGIBLE)
                    .map(|rate| row.value / rate)
            };
            let Some(row) = least(rows.iter().map(room)) else {
                break;
            };
            pivot(rows, columns, row, column).ok_or(Error::Internal)?;
        }
        Ok(())
    }

    /// The weight of one of my choices.
    pub(super) fn weight(&self, choice: usize) -> f64 {
        self.rows
            .iter()
            .find(|row| row.variable == choice)
            .map_or(0.0, |row| row.value.max(0.0).into())
    }
}

/// The position of the least of the values that are there.
fn least(values: impl Iterator<Item = Option<f32>>) -> Option<usize> {
    let present = (0..usize::MAX)
        .zip(values)
        .filter_map(|(index, value)| Some((index, value?)));
    present
        .reduce(|least, other| if other.1 < least.1 { other } else { least })
        .map(|(index, _)| index)
}

/// Exchanges the variables of a row and a column, by solving that row for the column's variable.
fn pivot<const SIZE: usize>(
    rows: &mut [Row<SIZE>],
    columns: &mut [Column],
    row: usize,
    column: usize,
) -> Option<()> {
    let (before, rest) = rows.split_at_mut_checked(row)?;
    let (solved, after) = rest.split_first_mut()?;
    let entering = columns.get_mut(column)?;
    core::mem::swap(&mut solved.variable, &mut entering.variable);
    let gain = core::mem::take(&mut entering.gain);

    let scale = 1.0 / core::mem::replace(solved.rates.get_mut(column)?, 1.0);
    solved.value *= scale;
    for (rate, column) in solved.rates.iter_mut().zip(&mut *columns) {
        *rate *= scale;
        column.gain -= gain * *rate;
    }
    for other in before.iter_mut().chain(after) {
        let factor = core::mem::take(other.rates.get_mut(column)?);
        other.value -= factor * solved.value;
        for (rate, solved) in other
            .rates
            .iter_mut()
            .zip(&solved.rates)
            .take(columns.len())
        {
            *rate -= factor * solved;
        }
    }
    Some(())
}
