//! The roles of the columns beside the times, once the times are chosen.

use std::collections::HashSet;

use super::given::Given;
use super::owners::{Owner, owners};
use super::sample::Sample;
use crate::import::role::Role;
use crate::import::table::reading::Column;
use crate::parse::words::List;

/// The columns that have a role beside the times.
pub fn columns_beside(samples: &[Sample], roles: &[Role], given: &Given) -> Vec<Column> {
    let mut columns = Vec::new();
    for (sample, &role) in samples.iter().zip(roles) {
        if role.is_time() || role == Role::Ignored {
            continue;
        }
        let mut column = Column::new(sample.index, role);
        if matches!(role, Role::Penalty | Role::PaidPenalty | Role::Best) {
            column.unit = given.unit(sample.index).or(sample.heading.unit);
        }
        // Under `Reset at`, any place is a yes.
        if sample.heading.words.is(List::At) && given.role(sample.index).is_none() {
            column.meanings.other = role.asks().filter(|asked| asked.is_ending());
        }
        columns.push(column);
    }
    columns
}

/// Takes the roles from the columns that do not speak of the times that are `read`, but of their `peers`.
///
/// It gives the columns that no role explains, and whose cells may yet matter.
pub fn keep_own_roles(
    samples: &[Sample],
    roles: &mut [Role],
    given: &Given,
    read: &[usize],
    peers: &[usize],
) -> Vec<usize> {
    let main = &samples[read[0]];
    let owners = owners(samples, roles, peers);
    let mut unexplained = Vec::new();
    for (sample, role) in samples.iter().zip(roles) {
        let index = sample.index;
        let is_read = read.contains(&index);
        if is_read || role.is_time() {
            *role = Role::Ignored;
        }
        if is_read || given.role(index).is_some() {
            continue;
        }
        if peers.contains(&index) || owners[index].is_none_of(read) {
            *role = Role::Ignored;
            continue;
        }
        if is_the_other_clock(sample, main) {
            *role = Role::Note;
        } else if owners[index] == Owner::Unknown {
            *role = Role::Ignored;
        }
        if *role == Role::Ignored && !sample.heading.words.is(List::Rival) {
            unexplained.push(index);
        }
    }
    unexplained
}

/// A failure under `RTA` is one under `IGT` too, and the other way round.
fn is_the_other_clock(sample: &Sample, main: &Sample) -> bool {
    sample.heading.names_the_run()
        && sample.heading.is_of_game_time() != main.heading.is_of_game_time()
}

/// Only one column of each kind gives the order, and only one name is the runner's.
pub fn keep_one_of_each(samples: &[Sample], roles: &mut [Role], given: &Given, main: usize) {
    for role in [Role::Date, Role::Number, Role::TimeOfDay] {
        let mut keys = having(samples, roles, role);
        keys.sort_by_cached_key(|sample| KeyFlaws::of(sample, role, given));
        for sample in keys.iter().skip(1) {
            roles[sample.index] = Role::Ignored;
        }
    }

    let runners = having(samples, roles, Role::Runner);
    let name = parts_of_the_name(&runners, given);
    for sample in runners {
        if !name.contains(&sample.index) {
            roles[sample.index] = Role::Category;
        }
    }

    // A list beside the table, such as a menu's choices, may repeat one of its headers.
    let mut nearest_first = having(samples, roles, Role::Category);
    nearest_first.sort_by_key(|sample| (sample.index > main, sample.index.abs_diff(main)));
    let mut seen = HashSet::new();
    for sample in nearest_first {
        let key = &sample.heading.key;
        let is_repeated = !key.is_empty() && !seen.insert(key);
        if is_repeated && given.role(sample.index).is_none() {
            roles[sample.index] = Role::Ignored;
        }
    }
}

fn having<'s, 'g>(samples: &'s [Sample<'g>], roles: &[Role], role: Role) -> Vec<&'s Sample<'g>> {
    samples
        .iter()
        .filter(|sample| roles[sample.index] == role)
        .collect()
}

/// What speaks against a column of dates or numbers, the gravest first. The least of them is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct KeyFlaws {
    is_guessed: bool,
    /// A form's timestamp says when a run was entered.
    is_a_timestamp: bool,
    has_a_strange_header: bool,
    repeats_a_number: bool,
}

impl KeyFlaws {
    fn of(sample: &Sample, role: Role, given: &Given) -> Self {
        let heading = &sample.heading;
        Self {
            is_guessed: given.role(sample.index).is_none(),
            is_a_timestamp: heading.name == "timestamp",
            has_a_strange_header: !heading.is_usual() && !heading.words.is(List::Date),
            repeats_a_number: role == Role::Number && sample.has_repeats(),
        }
    }
}

/// A first name and a surname together, or else the likeliest of the columns that name somebody.
fn parts_of_the_name(runners: &[&Sample], given: &Given) -> Vec<usize> {
    if given.has(Role::Runner) {
        return given.with(Role::Runner);
    }
    let headed = |list| runners.iter().find(|sample| sample.heading.is(list));
    if let Some(first) = headed(List::FirstName).or(headed(List::Name))
        && let Some(last) = headed(List::Surname)
    {
        return vec![first.index, last.index];
    }
    // Beside a first name, `Nom` or `Name` is the surname.
    if let [one, other] = runners
        && one.heading.is(List::FirstName) != other.heading.is(List::FirstName)
        && one.is_wordy()
        && other.is_wordy()
    {
        return vec![one.index, other.index];
    }
    match runners.iter().min_by_key(|sample| name_flaws(sample)) {
        Some(likeliest) => vec![likeliest.index],
        None => Vec::new(),
    }
}

/// Words go before ids. Then `Runner name` goes before `Runner`, and that before `Name`, which may be a race's.
fn name_flaws(sample: &Sample) -> impl Ord + use<> {
    let heading = &sample.heading;
    let holds_ids = !sample.is_wordy() || heading.is_an_id();
    let is_any_name = heading.is(List::Name);
    let is_a_person_s_name = heading.last.is(List::Name) && !is_any_name;
    (holds_ids, !is_a_person_s_name, is_any_name)
}

/// A time that is headed as final, or that stands beside a raw one, includes its penalties.
pub fn mark_paid_penalties(samples: &[Sample], roles: &mut [Role], given: &Given, main: &Sample) {
    let heading = &main.heading;
    let is_final = heading.meaning.is_any(&[List::FinalTime, List::Total]);
    let says_so = heading.words.is(List::Penalty) && !heading.words.is(List::Without);
    let has_raw = samples
        .iter()
        .any(|other| other.index != main.index && other.heading.is(List::RawTime));
    if !is_final && !says_so && !has_raw {
        return;
    }
    for (index, role) in roles.iter_mut().enumerate() {
        if matches!(role, Role::Penalty | Role::PlusTwo) && given.role(index).is_none() {
            *role = Role::PaidPenalty;
        }
    }
}
