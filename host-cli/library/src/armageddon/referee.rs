//! Who won a match, or what it waits for.

use oddsmith_core::armageddon::{Reason, Runner, Time, Turn, Verdict, first_to_run, referee_so_far};
use serde::Serialize;

use crate::Result;
use crate::error::refuse;
use crate::history::spelling::{self, Run};

/// A run as it is typed for the referee: a time, a failure or forfeit, or `-` if it is still to come.
pub fn turn(text: &str) -> Result<Turn> {
    Ok(match spelling::run(text)? {
        Run::Finished(time) => Turn::Finished(time),
        Run::Failed => Turn::Failed,
        Run::Reset if text.contains(char::is_alphabetic) => {
            refuse!(
                "a match has no resets; write DNF for a run that did not finish, or - for one still to come"
            )
        }
        Run::Reset => Turn::Pending,
    })
}

/// Where a match stands. Runners are numbered 1 and 2, in the order given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ruling {
    /// Who runs first; `None` in a straight race.
    pub first: Option<u8>,
    /// `None` for half a win each, and while the match is open.
    pub winner: Option<u8>,
    /// Why, or what is still to come, in a sentence.
    pub reason: String,
    /// Whether no run still to come could change the result.
    pub decided: bool,
}

impl Ruling {
    /// Applies the rule to the runs made so far.
    pub fn new(declared: [Time; 2], turns: [Turn; 2]) -> Self {
        let verdict = referee_so_far(declared, turns);
        Self {
            first: first_to_run(declared).map(number),
            winner: verdict.and_then(|verdict| verdict.winner).map(number),
            reason: verdict.map_or_else(|| what_is_left(declared, turns), |verdict| why(verdict, turns)),
            decided: verdict.is_some(),
        }
    }

    /// The result in a short sentence.
    pub fn headline(&self) -> String {
        match self.winner {
            Some(winner) => format!("Runner {winner} wins."),
            None if self.decided => "Half a win each.".into(),
            None => "The match is open.".into(),
        }
    }
}

fn number(runner: Runner) -> u8 {
    if runner == Runner::One { 1 } else { 2 }
}

fn why(verdict: Verdict, turns: [Turn; 2]) -> String {
    let race = match verdict.winner.map(number) {
        Some(winner) if turns.contains(&Turn::Failed) => format!("only runner {winner} finished"),
        Some(winner) => format!("runner {winner} had the faster run"),
        None if turns == [Turn::Failed; 2] => "neither finished".into(),
        None => "their times were equal".into(),
    };
    match (verdict.first.map(number), verdict.reason) {
        (None, _) => format!("Equal declarations mean a straight race, and {race}."),
        (Some(first), Reason::FirstMet) => {
            format!("Runner {first} declared the faster time, ran first and met it.")
        }
        (Some(first), Reason::SecondMet) => {
            format!("Runner {first} ran first and missed, and the other met their own time.")
        }
        (Some(_), _) => format!("Both missed their times, and {race}."),
    }
}

fn what_is_left(declared: [Time; 2], turns: [Turn; 2]) -> String {
    let Some(first) = first_to_run(declared).map(number) else {
        return "Equal declarations mean a straight race, which needs both runs.".into();
    };
    let second = 3 - first;
    let [(first_time, first_turn), (second_time, _)] =
        [first, second].map(|runner| usize::from(runner - 1)).map(|at| (declared[at], turns[at]));
    match first_turn {
        Turn::Pending => format!("Runner {first} runs first, and wins by finishing within {first_time}."),
        Turn::Finished(time) if time > second_time => {
            format!("Runner {first} missed. Runner {second} wins with any time under {time}.")
        }
        Turn::Finished(_) => {
            format!("Runner {first} missed. Runner {second} wins by finishing within {second_time}.")
        }
        Turn::Failed => format!("Runner {first} did not finish. Runner {second} wins by finishing at all."),
    }
}
