//! Solves the interior-point method's Newton system in O(n).
//!
//! With `W` the win chances plus [`SHIFT`], and positive diagonal matrices `X` and `Y`, it is
//!
//! ```text
//! X·x − W·y = b        Wᵀ·x + Y·y = c
//! ```
//!
//! Pair both runners' unknowns by declaration. Let `F` and `G` be the chances of meeting one, and `A`
//! and `B` its `late_win` and `met_or_faster`, plus `SHIFT`. The matrix then has the 2×2 blocks
//!
//! ```text
//! M(i, j) = P(i)·Q(j)   for j < i        P = | −B  F  0  0 |      Qᵀ = | 0  0  1  F |
//! M(i, j) = −M(j, i)ᵀ   for j > i            |  0  0  A  G |           | 1  G  0  0 |
//! ```
//!
//! Its LU factors keep that shape, so elimination carries just one 4×4 sum `S`, from zero on:
//!
//! ```text
//! K = M(i, i) + P·S·Pᵀ      L = (Q + S·Pᵀ)·K⁻¹      U = Qᵀ − P·S      S += L·U
//! ```
//!
//! No pivoting is needed: the matrix is positive definite, though not symmetric, and so is each `K`.

use core::ops::{Add, Mul, Sub};

use super::Declaration;
use super::pair::{Pair, PairSlot, Sides, Vector};

/// Added to every win chance, so that the game's value is positive.
pub(super) const SHIFT: f64 = 1.0;

/// The four sums that `Q` takes of the unknowns. With vectors in it, it is a matrix.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums<T> {
    /// `Σ y`
    rival: T,
    /// `Σ y·G`
    rival_met: T,
    /// `Σ x`
    mine: T,
    /// `Σ x·F`
    mine_met: T,
}

/// `L`, by rows, as it lies in a caller's buffer.
pub(super) type Lower = [PairSlot; 4];
/// The two columns of `K⁻¹`, and then the four of `U`.
pub(super) type Upper = [PairSlot; 6];

/// `P·sums`
#[inline(always)]
fn p_times<T: Vector>(row: &Declaration, sums: Sums<T>) -> Sides<T> {
    Sides {
        mine: sums.rival_met * row.mine - sums.rival * (row.met_or_faster() + SHIFT),
        rival: sums.mine * (row.late_win + SHIFT) + sums.mine_met * row.rival,
    }
}

/// `Pᵀ·pair`
#[inline(always)]
fn p_transposed_times(row: &Declaration, pair: Pair) -> Sums<f64> {
    Sums {
        rival: -(row.met_or_faster() + SHIFT) * pair.mine,
        rival_met: row.mine * pair.mine,
        mine: (row.late_win + SHIFT) * pair.rival,
        mine_met: row.rival * pair.rival,
    }
}

/// `Q`, by rows.
#[inline(always)]
fn q(row: &Declaration) -> Sums<Pair> {
    Sums {
        rival: Pair {
            mine: 0.0,
            rival: 1.0,
        },
        rival_met: Pair {
            mine: 0.0,
            rival: row.rival,
        },
        mine: Pair {
            mine: 1.0,
            rival: 0.0,
        },
        mine_met: Pair {
            mine: row.mine,
            rival: 0.0,
        },
    }
}

/// `S`, by rows.
#[derive(Default)]
pub(super) struct Elimination(Sums<Sums<f64>>);

impl Elimination {
    /// Eliminates the next declaration. `diagonal` has its items of `X` and `Y`, and `tie` is my
    /// chance when both declare it.
    #[inline]
    pub(super) fn next(&mut self, row: &Declaration, diagonal: Pair, tie: f64) -> (Lower, Upper) {
        let s_p_transposed = self.0.map(|sums| p_times(row, sums));
        let own_block = Sides {
            mine: Pair {
                mine: diagonal.mine,
                rival: -(tie + SHIFT),
            },
            rival: Pair {
                mine: tie + SHIFT,
                rival: diagonal.rival,
            },
        };
        let inverse_columns = inverse(own_block + p_times(row, s_p_transposed));
        let lower_rows =
            (q(row) + s_p_transposed).map(|row| inverse_columns.map(|column| column.dot(row)));
        let upper_columns = q(row) - transposed(p_times(row, self.0));
        self.0 = self.0 + lower_rows.map(|row| upper_columns.map(|column| column.dot(row)));

        let Sides { mine, rival } = inverse_columns.map(Pair::slot);
        let [first, second, third, fourth] = upper_columns.slots();
        (
            lower_rows.slots(),
            [mine, rival, first, second, third, fourth],
        )
    }
}

/// Forward substitution, from the fastest declaration on.
#[derive(Default)]
pub(super) struct Forward(Sums<f64>);

impl Forward {
    /// ```text
    /// reduced = (b, c) − P·carry        carry += L·reduced
    /// ```
    #[inline]
    pub(super) fn next(&mut self, row: &Declaration, lower: &Lower, right_side: Pair) -> Pair {
        let reduced = right_side - p_times(row, self.0);
        self.0 = self.0 + Sums::load(lower).map(|row| row.dot(reduced));
        reduced
    }
}

/// Back substitution, from the slowest declaration on.
#[derive(Default)]
pub(super) struct Backward(Sums<f64>);

impl Backward {
    /// ```text
    /// (x, y) = K⁻¹·(reduced − U·carry)        carry −= Pᵀ·(x, y)
    /// ```
    #[inline]
    pub(super) fn next(&mut self, row: &Declaration, upper: &Upper, reduced: Pair) -> Pair {
        let [mine, rival, upper_columns @ ..] = upper;
        let inverse_columns = Sides { mine, rival }.map(Pair::load);
        let solved = inverse_columns.dot(reduced - Sums::load(upper_columns).dot(self.0));
        self.0 = self.0 - p_transposed_times(row, solved);
        solved
    }
}

/// From the rows of a 2×2 matrix to the columns of its inverse.
#[inline(always)]
fn inverse(
    Sides {
        mine: top,
        rival: bottom,
    }: Sides<Pair>,
) -> Sides<Pair> {
    let determinant = top.mine * bottom.rival - top.rival * bottom.mine;
    let adjugate = Sides {
        mine: Pair {
            mine: bottom.rival,
            rival: -bottom.mine,
        },
        rival: Pair {
            mine: -top.rival,
            rival: top.mine,
        },
    };
    adjugate * (1.0 / determinant)
}

#[inline(always)]
fn transposed(rows: Sides<Sums<f64>>) -> Sums<Pair> {
    rows.mine
        .zip(rows.rival, |mine, rival| Pair { mine, rival })
}

impl<T: Copy> Sums<T> {
    #[inline(always)]
    fn map<U>(self, change: impl Fn(T) -> U) -> Sums<U> {
        self.zip(self, |sum, _| change(sum))
    }

    #[inline(always)]
    fn zip<U, V>(self, other: Sums<U>, join: impl Fn(T, U) -> V) -> Sums<V> {
        Sums {
            rival: join(self.rival, other.rival),
            rival_met: join(self.rival_met, other.rival_met),
            mine: join(self.mine, other.mine),
            mine_met: join(self.mine_met, other.mine_met),
        }
    }
}

impl Sums<Pair> {
    #[inline(always)]
    fn load([rival, rival_met, mine, mine_met]: &[PairSlot; 4]) -> Self {
        Sums {
            rival,
            rival_met,
            mine,
            mine_met,
        }
        .map(Pair::load)
    }

    #[inline(always)]
    fn slots(self) -> [PairSlot; 4] {
        [
            self.rival.slot(),
            self.rival_met.slot(),
            self.mine.slot(),
            self.mine_met.slot(),
        ]
    }

    /// The sum of the four, each times its factor.
    #[inline(always)]
    fn dot(self, factors: Sums<f64>) -> Pair {
        let terms = self.zip(factors, Pair::mul);
        (terms.rival + terms.rival_met) + (terms.mine + terms.mine_met)
    }
}

impl<T: Vector> Add for Sums<T> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, T::add)
    }
}

impl<T: Vector> Sub for Sums<T> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, T::sub)
    }
}

impl<T: Vector> Mul<f64> for Sums<T> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        self.map(|sum| sum * factor)
    }
}

#[cfg(test)]
#[allow(clippy::indexing_slicing)]
pub(super) mod tests {
    extern crate std;

    use std::vec::Vec;

    use fastrand::Rng;

    use super::*;
    use crate::armageddon::{Game, Time};

    /// Chances that ascend, with `late_win` by the trapezoid rule. Returns the race chance too.
    pub(in crate::armageddon) fn random_rows(rng: &mut Rng) -> (Vec<Declaration>, f64) {
        let (count, mut last) = (rng.u64(1..20), Declaration::EMPTY);
        let row = |index| {
            let [mine, rival] =
                [last.mine, last.rival].map(|chance| chance + rng.f64() / count as f64);
            let late_win = last.late_win - 0.5 * (last.mine + mine) * (rival - last.rival);
            last = Declaration {
                time: Time(index),
                mine,
                rival,
                late_win,
            };
            last
        };
        let mut rows: Vec<_> = (0..count).map(row).collect();
        let race_chance = 0.5 * (1.0 + last.mine) * (1.0 - last.rival) - last.late_win;
        rows.iter_mut().for_each(|row| row.late_win += race_chance);
        (rows, race_chance)
    }

    /// Gauss-Jordan elimination with partial pivoting. Each equation ends in its right side.
    pub(in crate::armageddon) fn dense_solve(mut equations: Vec<Vec<f64>>) -> Vec<f64> {
        let size = equations.len();
        for column in 0..size {
            let height = |row: usize| equations[row][column].abs();
            let tallest = (column..size).fold(column, |best, row| {
                if height(row) > height(best) {
                    row
                } else {
                    best
                }
            });
            equations.swap(column, tallest);
            let pivot: Vec<f64> = equations[column]
                .iter()
                .map(|item| item / equations[column][column])
                .collect();
            for equation in &mut equations {
                let factor = equation[column];
                equation
                    .iter_mut()
                    .zip(&pivot)
                    .for_each(|(item, pivot)| *item -= factor * pivot);
            }
            equations[column] = pivot;
        }
        equations.iter().map(|equation| equation[size]).collect()
    }

    #[test]
    fn the_sweeps_match_a_dense_solve() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..200 {
            let (rows, race_chance) = random_rows(&mut rng);
            let (game, count) = (Game::new(&rows, race_chance), rows.len());
            let mut random = || {
                (0..count)
                    .map(|_| Pair {
                        mine: rng.f64(),
                        rival: rng.f64(),
                    })
                    .collect::<Vec<_>>()
            };
            let diagonals: Vec<_> = random()
                .iter()
                .map(|pair| pair.map(|u| 1e4_f64.powf(2.0 * u - 1.0)))
                .collect();
            let right_sides = random();

            let mut equations = std::vec![std::vec![0.0; 2 * count + 1]; 2 * count];
            for (i, mine) in rows.iter().enumerate() {
                for (j, rival) in rows.iter().enumerate() {
                    equations[2 * i][2 * j + 1] = -(game.win_chance(mine, rival) + SHIFT);
                    equations[2 * j + 1][2 * i] = game.win_chance(mine, rival) + SHIFT;
                }
                [equations[2 * i][2 * i], equations[2 * i + 1][2 * i + 1]] = diagonals[i].slot();
                [equations[2 * i][2 * count], equations[2 * i + 1][2 * count]] =
                    right_sides[i].slot();
            }
            let expected = dense_solve(equations);
            let size = expected.iter().fold(0.0, |size, item| item.abs().max(size));

            let mut elimination = Elimination::default();
            let mut forward = Forward::default();
            let mut backward = Backward::default();
            let eliminated = (0..count).map(|i| {
                let (lower, upper) = elimination.next(&rows[i], diagonals[i], race_chance);
                (upper, forward.next(&rows[i], &lower, right_sides[i]))
            });
            for (i, (upper, reduced)) in
                eliminated.collect::<Vec<_>>().into_iter().enumerate().rev()
            {
                let solved = backward.next(&rows[i], &upper, reduced);
                assert!((solved.mine - expected[2 * i]).abs() <= 1e-9 * size);
                assert!((solved.rival - expected[2 * i + 1]).abs() <= 1e-9 * size);
            }
        }
    }
}
