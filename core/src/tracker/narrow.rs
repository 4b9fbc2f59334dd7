//! The quick pass, in which most steps spend their time. It takes a motion of up to three weights and
//! a reading together.
//!
//! Its shape is tuned for a Cortex-M0, where the loop needs every register, and a small change can
//! cost a third of its speed. Run `cargo budgets` after any change.

use super::Motion;
use super::fraction::{HALF, POINT, part_of, product};
use super::reading::{ByKind, BySquare, NoReading, Reading};
use super::scale::Scale;
use super::state::Step;

/// The most weights that it takes.
pub(super) const MAX_WIDTH: u16 = 3;

/// What a [`Rule`] is made from.
pub(super) struct Terms<'a> {
    pub motion: &'a Motion,
    pub scale: Scale,
    /// What each square gets before the reading, in 65,536ths.
    pub floor: u32,
    /// No likelihood is greater.
    pub greatest: u32,
}

/// A reading that knows its quickest [`Rule`].
pub(super) trait QuickPass: Reading {
    fn quick_pass(&self, step: &mut Step, terms: &Terms);
}

impl QuickPass for ByKind<'_> {
    /// A program whose likelihoods are arrays of one length links only one of these.
    #[inline(always)]
    fn quick_pass(&self, step: &mut Step, terms: &Terms) {
        if self.likelihoods.len() <= TwoKinds::KINDS {
            pass::<_, TwoKinds>(step, self, terms);
        } else if self.likelihoods.len() <= EightKinds::KINDS {
            pass::<_, EightKinds>(step, self, terms);
        } else {
            pass::<_, Unfolded<_>>(step, self, terms);
        }
    }
}

impl QuickPass for BySquare<'_> {
    fn quick_pass(&self, step: &mut Step, terms: &Terms) {
        pass::<_, Unfolded<_>>(step, self, terms);
    }
}

impl QuickPass for NoReading {
    fn quick_pass(&self, step: &mut Step, terms: &Terms) {
        pass::<_, Inflow>(step, self, terms);
    }
}

/// The old weights that the motion's first, second and third weight bring to one square.
#[derive(Clone, Copy)]
struct Sources {
    first: u32,
    second: u32,
    third: u32,
}

/// Gives a square's next weight.
trait Rule<R: Reading> {
    fn new(terms: &Terms, reading: &R) -> Self;
    fn next(&self, sources: Sources, key: R::Key) -> u32;
}

/// What a square takes of each source, and what it gets besides, all in 65,536ths.
struct Inflow {
    of_third: u32,
    besides: u32,
    of_second: u32,
    of_first: u32,
}

impl Inflow {
    #[inline(always)]
    fn new(terms: &Terms, likelihood: u32, rounding: u32) -> Self {
        let gain = terms.scale.gain(likelihood);
        let [first, second, third, ..] = terms.motion.weights;
        Self {
            of_third: part_of(gain, third),
            besides: product(terms.floor, gain) + rounding,
            of_second: part_of(gain, second),
            of_first: part_of(gain, first),
        }
    }

    #[inline(always)]
    fn total(&self, from: Sources) -> u32 {
        from.third * self.of_third
            + self.besides
            + from.second * self.of_second
            + from.first * self.of_first
    }
}

impl Rule<NoReading> for Inflow {
    #[inline(always)]
    fn new(terms: &Terms, _: &NoReading) -> Self {
        Self::new(terms, terms.greatest, HALF)
    }

    #[inline(always)]
    fn next(&self, sources: Sources, (): ()) -> u32 {
        self.total(sources) >> POINT
    }
}

/// An [`Inflow`] for each of `FIELDS / 4` kinds, with its likelihood folded in. It is stored field by
/// field, since the compiler would load a whole inflow at once, and run out of registers.
struct KindTable<const FIELDS: usize>([u32; FIELDS]);

type TwoKinds = KindTable<8>;
type EightKinds = KindTable<32>;

impl<const FIELDS: usize> KindTable<FIELDS> {
    const KINDS: usize = FIELDS / 4;
}

#[expect(clippy::indexing_slicing, reason = "each kind is under KINDS")]
impl<const FIELDS: usize> Rule<ByKind<'_>> for KindTable<FIELDS> {
    #[inline(always)]
    fn new(terms: &Terms, reading: &ByKind) -> Self {
        let mut fields = [0; FIELDS];
        for kind in 0..Self::KINDS.min(reading.likelihoods.len()) {
            let inflow = Inflow::new(terms, reading.likelihood(kind as u8).into(), HALF);
            fields[kind] = inflow.of_third;
            fields[kind + Self::KINDS] = inflow.besides;
            fields[kind + 2 * Self::KINDS] = inflow.of_second;
            fields[kind + 3 * Self::KINDS] = inflow.of_first;
        }
        Self(fields)
    }

    #[inline(always)]
    fn next(&self, sources: Sources, kind: u8) -> u32 {
        let kind = usize::from(kind) % Self::KINDS;
        let inflow = Inflow {
            of_third: self.0[kind],
            besides: self.0[kind + Self::KINDS],
            of_second: self.0[kind + 2 * Self::KINDS],
            of_first: self.0[kind + 3 * Self::KINDS],
        };
        inflow.total(sources) >> POINT
    }
}

/// For any reading. The likelihood takes a multiplication of its own.
struct Unfolded<R> {
    /// For a likelihood of the greatest one's leading bit alone.
    inflow: Inflow,
    /// The shift that makes that bit a half.
    doublings: u32,
    reading: R,
}

impl<R: Reading> Rule<R> for Unfolded<R> {
    #[inline(always)]
    fn new(terms: &Terms, reading: &R) -> Self {
        let doublings = (terms.greatest as u16 | 1).leading_zeros();
        Self {
            inflow: Inflow::new(terms, HALF >> doublings, HALF / 2),
            doublings,
            reading: *reading,
        }
    }

    #[inline(always)]
    fn next(&self, sources: Sources, key: R::Key) -> u32 {
        let likelihood = u32::from(self.reading.likelihood(key)) << self.doublings;
        (self.inflow.total(sources) / HALF * likelihood + HALF) >> POINT
    }
}

/// Steps every square, from 0 up. The row has turned, so they lie in two stretches.
#[inline(always)]
fn pass<R: Reading, Q: Rule<R>>(step: &mut Step, reading: &R, terms: &Terms) {
    let rule = Q::new(terms, reading);
    let [last, earlier, ..] = step.before;
    let mut recent = (last.into(), earlier.into());
    if let Some((high_cells, low_cells)) = step.cells.split_at_mut_checked(step.state.origin.into())
        && let Some((low_keys, high_keys)) = reading.keys().split_at_checked(low_cells.len())
    {
        stretch(low_cells, low_keys, &rule, &mut recent);
        stretch(high_cells, high_keys, &rule, &mut recent);
    }
}

/// `overwritten` holds the old weights of the two squares before these, nearest first.
#[inline(never)]
fn stretch<R: Reading>(
    cells: &mut [u16],
    keys: &[R::Key],
    rule: &impl Rule<R>,
    overwritten: &mut (u32, u32),
) {
    let Some(keys) = keys.get(..cells.len()) else {
        return;
    };
    let mut recent = *overwritten;
    let (pairs, odd_cell) = cells.as_chunks_mut();
    let (key_pairs, odd_key) = keys.as_chunks();
    for ([cell, next_cell], &[key, next_key]) in pairs.iter_mut().zip(key_pairs) {
        visit(rule, &mut recent, cell, key);
        visit(rule, &mut recent, next_cell, next_key);
    }
    if let ([cell], &[key]) = (odd_cell, odd_key) {
        visit(rule, &mut recent, cell, key);
    }
    *overwritten = recent;
}

#[inline(always)]
fn visit<R: Reading>(rule: &impl Rule<R>, recent: &mut (u32, u32), cell: &mut u16, key: R::Key) {
    let first = u32::from(*cell);
    let (second, third) = *recent;
    let sources = Sources {
        first,
        second,
        third,
    };
    *cell = rule.next(sources, key) as u16;
    *recent = (first, second);
}
