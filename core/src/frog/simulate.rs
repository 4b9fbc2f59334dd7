use super::{Board, Croak};

/// A random frog: an endless run of `(square, croak)`.
///
/// `random_below(n)` must give a uniform number in `0..n`.
///
/// ```
/// use oddsmith_core::frog::{Board, simulate};
///
/// let mut primes = [false; 10];
/// let mut rng = fastrand::Rng::with_seed(1);
/// let frog: Vec<_> = simulate(Board::new(&mut primes)?, |n| rng.u32(..n)).take(2).collect();
/// assert_eq!(frog[0].0.abs_diff(frog[1].0), 1);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn simulate(
    board: Board,
    mut random_below: impl FnMut(u32) -> u32,
) -> impl Iterator<Item = (usize, Croak)> {
    let last = board.squares().saturating_sub(1);
    let mut next = board.start.unwrap_or_else(|| last.min(random_below(board.starts()) as usize));
    core::iter::repeat_with(move || {
        let index = next;
        let truthful = random_below(board.truth.denominator()) < board.truth.truths;
        let croak = if board.primes.get(index) == Some(&truthful) { Croak::P } else { Croak::N };
        let rightward = index == 0 || index < last && random_below(2) == 0;
        let square = index.wrapping_add(1);
        next = if rightward { square } else { index - 1 };
        (square, croak)
    })
}
