//! Where runners stand side by side, whose each date, status or penalty is.

use itertools::Itertools;

use super::sample::Sample;
use crate::import::role::Role;

/// Whose runs a column speaks of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// Every run of its row, as a lone date does.
    All,
    /// Those in this column.
    Only(usize),
    /// It is the status of one of them, but nothing shows which.
    Unknown,
}

/// Each column's owner, among the columns of `times`, which go from left to right.
pub fn owners(samples: &[Sample], roles: &[Role], times: &[usize]) -> Vec<Owner> {
    let owner = |sample: &Sample| {
        let role = roles[sample.index];
        if times.len() < 2 || role.is_time() || role == Role::Ignored {
            return Owner::All;
        }
        by_name(sample, samples, times)
            .map_or_else(|| by_place(sample.index, roles, times), Owner::Only)
    };
    samples.iter().map(owner).collect()
}

/// "Bob's status" goes with "Bob" or "Time (Bob)".
fn by_name(sample: &Sample, samples: &[Sample], times: &[usize]) -> Option<usize> {
    fn parts<'s>(sample: &'s Sample) -> impl Iterator<Item = &'s str> {
        sample
            .heading
            .text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|part| !part.is_empty())
    }
    let only_one_with = |part: &str| {
        let having = times
            .iter()
            .copied()
            .filter(|&column| parts(&samples[column]).contains(&part));
        having.exactly_one().ok()
    };
    // A header of one word, such as "Status", names nobody.
    parts(sample).nth(1)?;
    parts(sample).find_map(only_one_with)
}

fn by_place(column: usize, roles: &[Role], times: &[usize]) -> Owner {
    let role = roles[column];
    let first_twin = roles
        .iter()
        .position(|&other| other == role)
        .unwrap_or(column);
    let last_twin = roles
        .iter()
        .rposition(|&other| other == role)
        .unwrap_or(column);
    let (before, after) = times.split_at(times.partition_point(|&time| time < column));

    // `Date, Ann, Date, Bo` and `Ann, Status, Bo, Status` each keep to one side of their times.
    if times
        .iter()
        .any(|time| (first_twin..last_twin).contains(time))
    {
        let nearest = if first_twin < times[0] {
            after.first()
        } else {
            before.last()
        };
        return nearest.map_or(Owner::Unknown, |&time| Owner::Only(time));
    }
    // A lone status is surely of the times before it only if the next ones follow.
    match (before.last(), after.first()) {
        _ if !role.judges() => Owner::All,
        (Some(&time), Some(_)) => Owner::Only(time),
        _ => Owner::Unknown,
    }
}
