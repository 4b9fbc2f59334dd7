//! The costs of all prefixes of a span, most in constant time. docs/guess.md has the proof.

use super::solver::Budgeted;
use super::{Search, Solver, Span, shallow};
use crate::{Error, Watch, take};

const REPORT_EVERY: usize = 4096;

/// The sum of the costs of `low..=n`, over every `n` in `span`.
///
/// `costs` needs [`Span::count`] items, and ends up holding each cost. `watch` hears of each `n`.
///
/// ```
/// use oddsmith_core::guess::{Span, sum_of_costs};
///
/// assert_eq!(sum_of_costs(Span::new(1, 100)?, &mut [0; 100], &())?, 17_575);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn sum_of_costs(span: Span, mut costs: &mut [u64], watch: &dyn Watch) -> Result<u128, Error> {
    let costs = take(&mut costs, usize::try_from(span.count()).map_err(|_| Error::ShortBuffer)?)?;
    let mut sweep = Sweep { sides: [Side::new(1), Side::new(2)], refuted: Refuted::default() };
    let mut sum = 0;
    for index in 0..costs.len() {
        let (known, rest) = costs.split_at_mut_checked(index).ok_or(Error::ShortBuffer)?;
        let prefix = Prefix { span: Span { high: span.low + index as u64, ..span }, known };
        let cost = match sweep.certified_cost(prefix) {
            Some(cost) => cost,
            None => prefix.searched_cost()?,
        };
        *rest.first_mut().ok_or(Error::ShortBuffer)? = cost;
        sum += u128::from(cost);
        if (index + 1) % REPORT_EVERY == 0 {
            watch.report(REPORT_EVERY)?;
        }
    }
    Ok(sum)
}

/// A span, with the costs of all its shorter prefixes.
#[derive(Clone, Copy)]
struct Prefix<'a> {
    span: Span,
    known: &'a [u64],
}

impl Prefix<'_> {
    /// The worst case of a secret below `root`, the first guess.
    fn left_cost(self, root: u64) -> Option<u64> {
        Some(root + self.known.get(root.checked_sub(self.span.low + 1)? as usize)?)
    }

    fn searched_cost(self) -> Result<u64, Error> {
        let search = Search::new(self.span, &());
        // Costs mostly rise by the same step as before, which two decisions can confirm.
        if let [.., before, last] = *self.known {
            let likely = last + last.saturating_sub(before);
            if search.fits(self.span, likely)? && !search.fits(self.span, likely.saturating_sub(1))? {
                return Ok(likely);
            }
        }
        search.cost(self.span)
    }
}

/// The right sides of `count` numbers or more on one level, played at least depth.
#[derive(Clone, Copy)]
struct Side {
    count: u64,
    level: u32,
    saved: u64,
}

impl Side {
    fn new(count: u64) -> Self {
        Self { count, level: shallow::level(count), saved: shallow::most_saved(1, count) }
    }

    /// The least that their longest paths cost, with the first guess.
    fn cost(self, high: u64) -> u64 {
        ((u64::from(self.level) + 1) * high).saturating_sub(self.saved)
    }

    /// Whether the best of them lies in `span` and its shorter paths keep to `budget` too.
    fn attains(self, span: Span, budget: u64) -> bool {
        2 << self.level <= span.count()
            && span.high - self.count + shallow::short_path_cost(span.high, self.level) <= budget
    }
}

/// No first guess under `root` is needed for a span that ends by `until`, on at most `budget`.
#[derive(Default)]
struct Refuted {
    root: u64,
    until: u64,
    budget: u64,
}

impl Refuted {
    /// Refutes once for a block of spans, from `prefix` on.
    #[cold]
    fn for_block(prefix: Prefix, cost: u64, block: u64) -> Option<Self> {
        let Prefix { span, known } = prefix;
        let (until, budget) = (span.high + block, cost + block * u64::from(shallow::level(span.count())));
        let least_budget = *known.last()?;
        let (mut start, mut end) = (span.low, span.high);
        while start < end {
            let middle = start + (end - start) / 2;
            if until + prefix.left_cost(middle).unwrap_or(middle) <= least_budget {
                start = middle + 1;
            } else {
                end = middle;
            }
        }
        let root = Search::new(span, &()).least_root(Span { low: start, ..span }, budget, 0).ok()??;
        Some(Self { root, until, budget })
    }
}

/// What carries over from one prefix to the next.
struct Sweep {
    /// The two neighbours between which the dearer side changes from left to right.
    sides: [Side; 2],
    refuted: Refuted,
}

impl Sweep {
    /// The cost, when a strategy and a lower bound meet. `None` leaves it to the search.
    fn certified_cost(&mut self, prefix: Prefix) -> Option<u64> {
        let high = prefix.span.high;
        let left_cost = |side: Side| prefix.left_cost(high.checked_sub(side.count)?);
        let [short, long] = &mut self.sides;
        while left_cost(*long)? > long.cost(high) {
            (*short, *long) = (*long, Side::new(long.count + 1));
        }
        while left_cost(*short)? <= short.cost(high) {
            (*short, *long) = (Side::new(short.count.checked_sub(1).filter(|&count| count > 0)?), *short);
        }
        let (by_left, by_right) = (left_cost(*short)?, long.cost(high));
        let (cost, side) = if by_left < by_right { (by_left, *short) } else { (by_right, *long) };
        if !side.attains(prefix.span, cost) || left_cost(side)? > cost {
            return None;
        }
        // Under this first guess, a deeper right side might be cheap enough.
        let covers = |refuted: &Refuted| {
            high <= refuted.until
                && cost <= refuted.budget
                && (u64::from(long.level) + 2) * refuted.root >= cost
        };
        if !covers(&self.refuted) {
            let blocks = [prefix.span.count() / 256, prefix.span.count() / 4096].into_iter();
            self.refuted = blocks.filter_map(|block| Refuted::for_block(prefix, cost, block)).find(covers)?;
        }
        Some(cost)
    }
}
