use core::cmp::Ordering;

use super::Time;

/// One of the two runners, in the order given to [`referee`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Runner {
    /// The one given first.
    One,
    /// The one given second.
    Two,
}

/// The part of the rule that decided a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Reason {
    /// The runner who went first met their declaration.
    FirstMet,
    /// The first runner missed, and the second met their declaration.
    SecondMet,
    /// Both missed, so the runs were compared.
    BothMissed,
    /// The declarations were equal, so the runs were compared.
    StraightRace,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Verdict {
    /// Who ran first; `None` in a straight race.
    pub first: Option<Runner>,
    /// Who won; `None` for half a win each.
    pub winner: Option<Runner>,
    /// Why.
    pub reason: Reason,
}

/// Decides one match. A run of `None` did not finish.
///
/// ```
/// use oddsmith_core::armageddon::{Runner, referee};
///
/// let declared = ["2:14.20".parse()?, "2:20".parse()?];
/// let verdict = referee(declared, [Some("2:14.20".parse()?), None]);
/// assert_eq!(verdict.winner, Some(Runner::One));
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
pub fn referee(declared: [Time; 2], ran: [Option<Time>; 2]) -> Verdict {
    let met = |runner| match runner {
        Runner::One => ran[0].is_some_and(|time| time <= declared[0]),
        Runner::Two => ran[1].is_some_and(|time| time <= declared[1]),
    };
    let [one, two] = ran.map(|run| (run.is_none(), run));
    let faster = lesser(one.cmp(&two));
    let first = first_to_run(declared);
    let second = first.map(|first| {
        if first == Runner::One {
            Runner::Two
        } else {
            Runner::One
        }
    });
    let (winner, reason) = if first.is_none() {
        (faster, Reason::StraightRace)
    } else if first.is_some_and(met) {
        (first, Reason::FirstMet)
    } else if second.is_some_and(met) {
        (second, Reason::SecondMet)
    } else {
        (faster, Reason::BothMissed)
    };
    Verdict {
        first,
        winner,
        reason,
    }
}

/// A runner's part in a match that may still be under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Turn {
    /// The run has not happened yet.
    Pending,
    /// The runner finished in this time.
    Finished(Time),
    /// The runner did not finish, or forfeited.
    Failed,
}

/// Who runs first; `None` in a straight race.
pub fn first_to_run(declared: [Time; 2]) -> Option<Runner> {
    lesser(declared[0].cmp(&declared[1]))
}

/// Decides a match from the runs made so far; `None` while a pending run could change the result.
pub fn referee_so_far(declared: [Time; 2], turns: [Turn; 2]) -> Option<Verdict> {
    let finish = |turn| {
        if let Turn::Finished(time) = turn {
            Some(time)
        } else {
            None
        }
    };
    let verdict = referee(declared, [finish(turns[0]), finish(turns[1])]);
    // Only the first runner can win before the other has run.
    (verdict.reason == Reason::FirstMet || !turns.contains(&Turn::Pending)).then_some(verdict)
}

fn lesser(order: Ordering) -> Option<Runner> {
    match order {
        Ordering::Less => Some(Runner::One),
        Ordering::Equal => None,
        Ordering::Greater => Some(Runner::Two),
    }
}
