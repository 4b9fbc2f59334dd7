//! Solves the interior-point method's Newton system in O(n).
//!
//! With both runners' unknowns paired by declaration, the block at row `i` and column `j < i` is
//! `P(i)·Q(j)`, a 2×4 by a 4×2 matrix, and the blocks above the diagonal are the negated
//! transposes. So block elimination only needs to carry one 4×4 sum from each pair to the next.

use super::Declaration;

pub(super) type Pair = [f64; 2];
pub(super) type Carry = [f64; 4];

/// Added to every win chance, so that the game's value is positive.
pub(super) const SHIFT: f64 = 1.0;

/// `P·vector` for this declaration.
fn gather(row: &Declaration, [a, b, c, d]: Carry) -> Pair {
    [row.mine * b - (row.met_or_faster() + SHIFT) * a, (row.late_win + SHIFT) * c + row.rival * d]
}

/// `Pᵀ·pair` for this declaration.
fn scatter(row: &Declaration, [x, y]: Pair) -> Carry {
    [-(row.met_or_faster() + SHIFT) * x, row.mine * x, (row.late_win + SHIFT) * y, row.rival * y]
}

fn zip<A: Copy, B: Copy, C>([a, b, c, d]: [A; 4], [e, f, g, h]: [B; 4], join: impl Fn(A, B) -> C) -> [C; 4] {
    [join(a, e), join(b, f), join(c, g), join(d, h)]
}

fn dot(a: Pair, b: Pair) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

/// One declaration's share of L: the eliminated `Q` times the pivot block's inverse, by rows.
pub(super) type Lower = [Pair; 4];
/// Its share of U: the two columns of that inverse, and the four of the eliminated `Qᵀ`.
pub(super) type Upper = [Pair; 6];

/// Eliminates the next declaration, and adds its share to `sum`.
#[inline]
pub(super) fn eliminate(
    row: &Declaration,
    race_chance: f64,
    diagonal: Pair,
    sum: &mut [Carry; 4],
) -> (Lower, Upper) {
    let q = [[0.0, 1.0], [0.0, row.rival], [1.0, 0.0], [row.mine, 0.0]];
    let [s0, s1, s2, s3] = *sum;
    let columns = zip(zip(s0, s1, |a, b| (a, b)), zip(s2, s3, |c, d| (c, d)), |(a, b), (c, d)| [a, b, c, d]);
    let upper = zip(q, columns, |q, column| {
        let [x, y] = gather(row, column);
        [q[0] - x, q[1] - y]
    });

    let by_rows @ [r0, r1, r2, r3] = [gather(row, s0), gather(row, s1), gather(row, s2), gather(row, s3)];
    let left = gather(row, [r0[0], r1[0], r2[0], r3[0]]);
    let right = gather(row, [r0[1], r1[1], r2[1], r3[1]]);
    let tie = race_chance + SHIFT;
    let (a, b, c, d) = (diagonal[0] + left[0], right[0] - tie, left[1] + tie, diagonal[1] + right[1]);
    let scale = 1.0 / (a * d - b * c);
    let (first, second) = ([d * scale, -c * scale], [-b * scale, a * scale]);

    let lower = zip(q, by_rows, |q, [x, y]| {
        let eliminated = [q[0] + x, q[1] + y];
        [dot(eliminated, first), dot(eliminated, second)]
    });
    *sum = zip(*sum, lower, |sums, lower| zip(sums, upper, |sum, upper| sum + dot(lower, upper)));
    (lower, [first, second, upper[0], upper[1], upper[2], upper[3]])
}

/// Forward substitution, from the fastest declaration on.
#[inline]
pub(super) fn forward(lower: &Lower, row: &Declaration, target: Pair, carry: &mut Carry) -> Pair {
    let [x, y] = gather(row, *carry);
    let reduced = [target[0] - x, target[1] - y];
    *carry = zip(*carry, *lower, |sum, lower| sum + dot(lower, reduced));
    reduced
}

/// Back substitution, from the slowest declaration on.
#[inline]
pub(super) fn back(upper: &Upper, row: &Declaration, reduced: Pair, carry: &mut Carry) -> Pair {
    let [first, second, upper @ ..] = *upper;
    let [a, b, c, d] = zip(upper, *carry, |[x, y], sum| [x * sum, y * sum]);
    let x = reduced[0] - ((a[0] + b[0]) + (c[0] + d[0]));
    let y = reduced[1] - ((a[1] + b[1]) + (c[1] + d[1]));
    let solved = [first[0] * x + second[0] * y, first[1] * x + second[1] * y];
    *carry = zip(*carry, scatter(row, solved), |sum, share| sum - share);
    solved
}
