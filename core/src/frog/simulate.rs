use super::{Board, Croak, Moves};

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
    let mut next = board
        .start
        .unwrap_or_else(|| last.min(random_below(board.starts()) as usize));
    core::iter::repeat_with(move || {
        let index = next;
        let marked = board.marks.get(index) == Some(&true);
        let truthful = random_below(board.truth.denominator()) < board.truth.truths().on(marked);
        let Moves { stay, right, .. } = board.moves;
        let forced = board.is_end(index) && stay == 0;
        let draw = if forced {
            0
        } else {
            random_below(board.moves.total())
        };
        let [to_left, to_right] = board.neighbours(index);
        next = match draw.checked_sub(right) {
            None => to_right,
            Some(rest) if rest < stay => index,
            Some(_) => to_left,
        };
        (
            index.wrapping_add(1),
            if marked == truthful {
                Croak::P
            } else {
                Croak::N
            },
        )
    })
}
