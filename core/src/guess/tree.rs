use super::{Opening, Solver, Span};
use crate::{Error, take};

/// One guess of a [`strategy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Node {
    /// The numbers still possible here.
    pub span: Span,
    /// The number to guess.
    pub guess: u64,
    /// The cost of `span`: the most that is still to pay, this guess included.
    pub cost: u64,
    /// What the secret `guess` pays: the guesses on the way here, and this one if the solver
    /// [pays all](Solver::pays_all).
    pub paid: u64,
    /// The index of the node that follows "lower".
    pub lower: Option<usize>,
    /// The index of the node that follows "higher".
    pub higher: Option<usize>,
}

impl Node {
    /// What to fill a buffer with.
    pub const EMPTY: Self = Self {
        span: Span { low: 1, high: 1 },
        guess: 1,
        cost: 0,
        paid: 0,
        lower: None,
        higher: None,
    };
}

/// The whole optimal strategy, level by level from the first guess. `buffer` needs a node for
/// each number.
///
/// ```
/// use oddsmith_core::guess::{Node, Search, Span, strategy};
///
/// let mut buffer = [Node::EMPTY; 10];
/// let nodes = strategy(&Search::new(Span::new(1, 10)?, &()), &mut buffer)?;
/// assert_eq!((nodes[0].guess, nodes[0].cost), (7, 16));
/// assert_eq!(nodes.iter().map(|node| node.paid).max(), Some(16));
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn strategy<'a>(solver: &dyn Solver, mut buffer: &'a mut [Node]) -> Result<&'a [Node], Error> {
    let count = usize::try_from(solver.span().count()).map_err(|_| Error::ShortBuffer)?;
    let nodes = take(&mut buffer, count)?;
    // The nodes not yet visited are the queue.
    let mut queued = 0;
    let mut enqueue = |nodes: &mut [Node], span: Option<Span>, paid| {
        *nodes.get_mut(queued)? = Node {
            span: span?,
            paid,
            ..Node::EMPTY
        };
        queued += 1;
        Some(queued - 1)
    };
    enqueue(nodes, Some(solver.span()), 0);
    for index in 0..count {
        let Node { span, paid, .. } = *nodes.get(index).ok_or(Error::Internal)?;
        let Opening { guess, cost } = solver.best_opening(span)?;
        let after = paid.saturating_add(solver.price(guess)?);
        let paid = if solver.pays_all() { after } else { paid };
        let lower = enqueue(nodes, span.below(guess), after);
        let higher = enqueue(nodes, span.above(guess), after);
        *nodes.get_mut(index).ok_or(Error::Internal)? = Node {
            span,
            guess,
            cost,
            paid,
            lower,
            higher,
        };
    }
    Ok(nodes)
}
