//! Who won a match, or what it waits for.

use oddsmith_core::armageddon::{
    Reason, Runner, Time, Turn, Verdict, first_to_run, referee_so_far,
};
use serde::Serialize;

use super::scale;
use crate::parse::keyboard::narrowed;
use crate::parse::time::Run;
use crate::parse::typed::{Spelling, Typed};
use crate::parse::unit::Unit;
use crate::{Diagnostic, Input, Message, Report, Result, error, require, say, warning};

/// A run is absurd if it is this many times faster, or slower, than both declarations.
const ABSURD: f64 = 5.0;

/// A run as it is typed for the referee: a time, a failure or forfeit, or `-` if it is still to come.
pub fn typed_turn(text: &str, unit: Option<Unit>) -> Result<Typed<Turn>> {
    let Typed { value, spelling } = Typed::run(text, unit)?;
    let value = match value {
        Run::Finished(time) => Turn::Finished(time),
        Run::Failed => Turn::Failed,
        Run::Reset if narrowed(text).contains(char::is_alphabetic) => {
            return Err(error!("reset-in-match"));
        }
        Run::Reset => Turn::Pending,
    };
    Ok(Typed { value, spelling })
}

/// The same, where bare numbers are seconds and the spelling does not matter.
pub fn turn(text: &str) -> Result<Turn> {
    Ok(typed_turn(text, None)?.value)
}

/// Questions a run that is absurd beside both declarations. One declaration alone proves nothing,
/// since it may be a time to run second with.
pub fn question(run: Time, declared: [Time; 2]) -> Option<Diagnostic> {
    let [fast, slow] = [declared[0].min(declared[1]), declared[0].max(declared[1])];
    let is_absurd = is_far_under(run, declared) || run.seconds() > ABSURD * slow.seconds();
    is_absurd.then(|| warning!("absurd-run", run, fast, slow))
}

/// A run that is far over both declarations may be a disaster, but nothing makes one so fast.
fn is_far_under(run: Time, [one, other]: [Time; 2]) -> bool {
    ABSURD * run.seconds() < one.min(other).seconds()
}

/// The runs so far, from none, one or two texts in the order of the declarations. Each runner's bare
/// numbers are in their own of the `units`.
pub fn turns(
    texts: &[String],
    declared: [Time; 2],
    units: [Option<Unit>; 2],
) -> Result<[Typed<Turn>; 2]> {
    require!(
        texts.len() != 1 || declared[0] < declared[1],
        Input::Ran,
        "whose-run"
    );
    let mut turns = [Turn::Pending.into(); 2];
    for ((text, slot), unit) in texts.iter().zip(&mut turns).zip(units) {
        *slot = typed_turn(text, unit).map_err(|error| error.about(Input::Ran))?;
    }
    Ok(turns)
}

/// Rules on a match of which only the declarations and the runs so far are known, where nobody can be asked to
/// confirm them. What is far off the rest is refused, unless its spelling leaves no doubt.
pub fn referee(declared: [Typed; 2], ran: &[String]) -> Report<Ruling> {
    Report::of(|warnings| {
        if let Some((_, error)) = scale::odd_one(declared) {
            return Err(error.about(Input::Declare));
        }
        let times = declared.map(|time| time.value);
        let turns = turns(ran, times, [None; 2])?;
        for Typed { value, spelling } in turns {
            let Turn::Finished(value) = value else {
                continue;
            };
            // One declaration alone proves nothing, since it may be a time to run second with.
            let [one, other] = declared.map(|time| scale::check(Typed { value, spelling }, time));
            one.or(other).map_err(|error| error.about(Input::Ran))?;
            let (run, seconds) = (value, value.seconds());
            require!(
                spelling == Spelling::Sure || !is_far_under(run, times),
                Input::Ran,
                "run-under-declarations",
                run,
                seconds
            );
            warnings.extend(question(value, times).map(|warning| warning.about(Input::Ran)));
        }
        Ok(Ruling::new(
            times,
            turns.map(|turn| turn.value),
            [None, None],
        ))
    })
}

/// Where a match stands. Runners are numbered 1 and 2, in the order given.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ruling {
    /// Who runs first; `None` in a straight race.
    pub first: Option<u8>,
    /// `None` for half a win each, and while the match is open.
    pub winner: Option<u8>,
    /// Why, or what is still needed.
    pub reason: Message,
    /// Whether no run still to come could change the result.
    pub decided: bool,
    /// The result in a short sentence.
    #[serde(skip)]
    pub headline: Message,
    /// Each runner's declaration and run, as they were read.
    #[serde(skip)]
    pub as_read: [Message; 2],
}

impl Ruling {
    /// Applies the rule to the runs made so far. A runner with no name is called by their number.
    /// A name starts every sentence that it stands in.
    pub fn new(declared: [Time; 2], turns: [Turn; 2], names: [Option<Message>; 2]) -> Self {
        let entrants = [0, 1].map(|at| Contender {
            name: names[at]
                .clone()
                .unwrap_or_else(|| say!("runner-number", number = at + 1)),
            declared: declared[at],
            turn: turns[at],
        });
        let first = first_to_run(declared);
        let verdict = referee_so_far(declared, turns);
        let winner = verdict.and_then(|verdict| verdict.winner);
        let [leader, follower] = in_order(&entrants, first.unwrap_or(Runner::One));
        let number = |runner| if runner == Runner::One { 1 } else { 2 };
        Self {
            first: first.map(number),
            winner: winner.map(number),
            reason: match verdict {
                Some(verdict) => why(verdict, &entrants),
                None if first.is_some() => still_needed(leader, follower),
                None => still_needed_in_race(&entrants),
            },
            decided: verdict.is_some(),
            headline: match winner {
                Some(winner) => say!(
                    "ruling-wins",
                    winner = in_order(&entrants, winner)[0].name()
                ),
                None if verdict.is_some() => say!("ruling-halves"),
                None => say!("ruling-open"),
            },
            as_read: entrants.each_ref().map(Contender::as_read),
        }
    }
}

struct Contender {
    name: Message,
    declared: Time,
    turn: Turn,
}

impl Contender {
    fn name(&self) -> Message {
        self.name.clone()
    }

    fn as_read(&self) -> Message {
        let (name, declared) = (self.name(), self.declared);
        match self.turn {
            Turn::Pending => say!("read-declared", name, declared),
            Turn::Finished(run) => say!("read-ran", name, declared, run),
            Turn::Failed => say!("read-failed", name, declared),
        }
    }
}

/// This runner, and then the other.
fn in_order([one, two]: &[Contender; 2], runner: Runner) -> [&Contender; 2] {
    if runner == Runner::One {
        [one, two]
    } else {
        [two, one]
    }
}

fn why(verdict: Verdict, entrants: &[Contender; 2]) -> Message {
    let race = match verdict.winner.map(|winner| in_order(entrants, winner)) {
        Some([winner, loser]) if loser.turn == Turn::Failed => {
            say!("race-only-finisher", winner = winner.name())
        }
        Some([winner, _]) => say!("race-faster", winner = winner.name()),
        None if entrants[0].turn == Turn::Failed => say!("race-no-finish"),
        None => say!("race-equal"),
    };
    match (
        verdict.first.map(|first| in_order(entrants, first)),
        verdict.reason,
    ) {
        (None, _) => say!("sentences", first = say!("straight-race"), second = race),
        (Some([first, _]), Reason::FirstMet) => say!("first-met", first = first.name()),
        (Some([first, second]), Reason::SecondMet) => {
            say!("second-met", first = first.name(), second = second.name())
        }
        (Some(_), _) => say!("sentences", first = say!("both-missed"), second = race),
    }
}

fn still_needed(leader: &Contender, follower: &Contender) -> Message {
    let (first, second) = (leader.name(), follower.name());
    match (leader.turn, follower.turn) {
        (Turn::Pending, Turn::Failed) => say!("needs-finish", other = second, name = first),
        (Turn::Pending, Turn::Finished(time)) if time > follower.declared => {
            say!("needs-under", other = second, name = first, time)
        }
        (Turn::Pending, _) => say!("first-needs", first, time = leader.declared),
        (Turn::Finished(time), _) if time > follower.declared => {
            say!("needs-under", other = first, name = second, time)
        }
        (Turn::Finished(_), _) => say!("second-needs", first, second, time = follower.declared),
        (Turn::Failed, _) => say!("needs-finish", other = first, name = second),
    }
}

fn still_needed_in_race(entrants: &[Contender; 2]) -> Message {
    let has_run = if entrants[0].turn == Turn::Pending {
        Runner::Two
    } else {
        Runner::One
    };
    let [other, runner] = in_order(entrants, has_run);
    let second = match other.turn {
        Turn::Pending => say!("race-needs-both"),
        Turn::Finished(time) => say!("race-time-to-beat", name = runner.name(), time),
        Turn::Failed => say!("needs-finish", other = other.name(), name = runner.name()),
    };
    say!("sentences", first = say!("straight-race"), second)
}
