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

impl Owner {
    /// Whether it is surely another than these columns of times.
    pub fn is_none_of(self, times: &[usize]) -> bool {
        matches!(self, Self::Only(own) if !times.contains(&own))
    }
}

/// Each column's owner, among the columns of `times`, which go from left to right.
pub fn owners(samples: &[Sample], roles: &[Role], times: &[usize]) -> Vec<Owner> {
    let mut owners = Vec::new();
    for (sample, &role) in samples.iter().zip(roles) {
        let owner = if times.len() < 2 || role.is_time() || role == Role::Ignored {
            Owner::All
        } else if let Some(column) = by_name(sample, samples, times) {
            Owner::Only(column)
        } else {
            by_place(sample.index, roles, times)
        };
        owners.push(owner);
    }
    owners
}

/// "Bob's status" goes with "Bob" or "Time (Bob)".
fn by_name(sample: &Sample, samples: &[Sample], times: &[usize]) -> Option<usize> {
    // A header of one word, such as "Status", names nobody.
    if header_words(sample).count() < 2 {
        return None;
    }
    for word in header_words(sample) {
        let having = times
            .iter()
            .filter(|&&column| header_words(&samples[column]).contains(&word));
        if let Ok(&only) = having.exactly_one() {
            return Some(only);
        }
    }
    None
}

fn header_words<'s>(sample: &'s Sample) -> impl Iterator<Item = &'s str> {
    let parts = sample.heading.text.split(|c: char| !c.is_alphanumeric());
    parts.filter(|part| !part.is_empty())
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
    if !role.judges() {
        return Owner::All;
    }
    // A lone status is surely of the times before it only if the next ones follow.
    match (before.last(), after.first()) {
        (Some(&time), Some(_)) => Owner::Only(time),
        _ => Owner::Unknown,
    }
}
