//! The closed forms against a recurrence that tries every root.
#![allow(clippy::indexing_slicing, clippy::unwrap_used)]

extern crate std;

use std::vec;
use std::vec::Vec;

use super::*;

const LEVELS: u32 = 10;

/// `G` of every count, by its definition: over all shallow trees, the most that the least sum of
/// distances on a longest path can be.
fn savings() -> Vec<u64> {
    let mut savings = vec![0; 1 << LEVELS];
    for count in 2..1 << LEVELS {
        let depth = u64::from(level(count));
        // A side on a lower level can be played with no longest path, and so binds nothing.
        let side = |numbers: u64, shift: u64| match numbers {
            _ if numbers >= 1 << depth => None,
            _ if numbers < 1 << (depth - 1) => Some(u64::MAX),
            _ => Some(savings[numbers as usize] + (depth - 1) * shift),
        };
        let by_root =
            |above: u64| Some(above + side(above, 0)?.min(side(count - 1 - above, above + 1)?));
        savings[count as usize] = (0..count).filter_map(by_root).max().unwrap();
    }
    savings
}

#[test]
fn most_saved_and_longest_follow_the_definition() {
    let savings = savings();
    for (weight, level) in (0..12).flat_map(|weight| (0..LEVELS).map(move |level| (weight, level)))
    {
        let counts = 1 << level..2 << level;
        let saved = |count: u64| u64::from(weight) * count + savings[count as usize];
        for count in counts.clone() {
            assert_eq!(
                most_saved(weight, count),
                (count..counts.end).map(saved).max().unwrap()
            );
            for needed in [0, saved(count), saved(count) + 1] {
                let last = counts
                    .clone()
                    .rfind(|&count| saved(count) >= needed)
                    .unwrap_or(counts.start - 1);
                assert_eq!(longest(weight, level, needed), last);
                let unknown = ((1 << level) - 1) >> 3;
                assert_eq!(longest_rounded_up(weight, level, needed, 3), last | unknown);
            }
        }
    }
    assert!((1..1 << LEVELS).all(|count| most_saved(0, count) == savings[count as usize]));
}

#[test]
fn the_two_costs_are_what_a_shallow_tree_needs() {
    const HIGHEST: usize = 140;
    // cheapest[from][to] is for the numbers from..to, with at most `depth` wrong guesses.
    let mut cheapest = vec![vec![None; HIGHEST + 2]; HIGHEST + 2];
    for (from, row) in cheapest.iter_mut().enumerate() {
        row.iter_mut()
            .skip(from)
            .take(2)
            .for_each(|cost| *cost = Some(0));
    }
    for depth in 1..=level(HIGHEST as u64) {
        let shorter = cheapest.clone();
        for (from, to) in
            (1..HIGHEST).flat_map(|from| (from + 2..=HIGHEST + 1).map(move |to| (from, to)))
        {
            let by_root =
                |root: usize| Some(root as u64 + shorter[from][root]?.max(shorter[root + 1][to]?));
            cheapest[from][to] = (from..to).filter_map(by_root).min();
            let (count, high) = ((to - from) as u64, to as u64 - 1);
            if level(count) == depth {
                let longest_paths = u64::from(depth) * high - most_saved(0, count);
                let bounds = longest_paths..=longest_paths.max(short_path_cost(high, depth));
                assert!(
                    bounds.contains(&cheapest[from][to].unwrap()),
                    "{from} to {high}"
                );
            }
            if count + 1 == 2 << depth {
                assert_eq!(cheapest[from][to], Some(short_path_cost(high, depth + 1)));
            }
        }
    }
}

#[test]
fn longest_inverts_most_saved_on_the_highest_levels() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..10_000 {
        let (weight, level) = (rng.u32(0..=1), rng.u32(LEVELS..=56));
        let count = rng.u64(1 << level..2 << level);
        let saved = most_saved(weight, count);
        let last = longest(weight, level, saved);
        assert!(last >= count && most_saved(weight, last) == saved);
        assert!(last + 1 == 2 << level || most_saved(weight, last + 1) < saved);
    }
}
