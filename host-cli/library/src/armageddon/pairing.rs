//! What only shows when two runners, or two inputs of one, stand side by side.

use jiff::civil::Date;
use oddsmith_core::armageddon::{Time, Turn};

use super::ledger::Ledger;
use super::profile::Profile;
use super::request::{Choices, Questions};
use super::scale;
use crate::history::{Clock, History, Origin};
use crate::message::{hundredths, quoted};
use crate::parse::typed::Typed;
use crate::{Diagnostic, Input, Message, Result, Side, require, say, warning};

/// A last run is old after this many days.
const HALF_A_YEAR: i64 = 183;
/// A file is often reset if it has this many attempts, and under half of them ended in a result.
const ENOUGH_ATTEMPTS: usize = 10;

/// Refuses runners who are so far apart that one must be misread.
pub(super) fn check_runners(me: &Profile, rival: &Profile) -> Result<()> {
    let Some((place, mut error)) = scale::odd_one([me.usual, rival.usual]) else {
        return Ok(());
    };
    let (side, runner) = [(Side::Me, me), (Side::Rival, rival)][place];
    let origin = runner.history.as_ref().map(|history| history.origin);
    if origin == Some(Origin::Table) {
        error.message = say!(
            "or-give-the-unit",
            cause = error.message,
            setting = Input::Unit
        );
    }
    let input = if origin.is_some() {
        Input::History
    } else {
        Input::Best
    };
    Err(error.about(input).of(side))
}

/// Refuses what is far off the rest of the match, and warns of histories of different things.
pub(super) fn check(
    me: &Profile,
    rival: &Profile,
    questions: &Questions,
) -> Result<Vec<Diagnostic>> {
    check_runners(me, rival)?;
    check_clocks(me, rival)?;
    if let Some(time) = questions.declare {
        scale::check(time, me.usual).map_err(|error| error.about(Input::Declare))?;
    }
    for &time in &questions.against {
        scale::check(time, rival.usual).map_err(|error| error.about(Input::Against))?;
    }
    let runners = [(Side::Me, me), (Side::Rival, rival)];
    for (turn, (side, runner)) in questions.ran.into_iter().flatten().zip(runners) {
        if let Turn::Finished(value) = turn.value {
            let spelling = turn.spelling;
            let checked = runner.check_run(Typed { value, spelling });
            checked.map_err(|error| error.about(Input::Ran).of(side))?;
        }
    }

    Ok(differences(me, rival))
}

/// A match has one clock, so only the user can say that times on two may be compared.
fn check_clocks(me: &Profile, rival: &Profile) -> Result<()> {
    let say_rival = match rival.clock {
        Clock::Real => Input::RivalRealClock,
        Clock::Game => Input::RivalGameClock,
    };
    require!(
        me.clock == rival.clock || (me.is_clock_chosen && rival.is_clock_chosen),
        Input::History,
        "no-shared-clock",
        mine = me.clock.name(),
        rival = rival.clock.name(),
        say_mine = me.clock.input(),
        say_rival
    );
    Ok(())
}

fn differences(me: &Profile, rival: &Profile) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    if let (Some(mine), Some(theirs)) = (&me.history, &rival.history) {
        if differ(&mine.game, &theirs.game) {
            let (mine, rival) = (quoted(&mine.game), quoted(&theirs.game));
            warnings.push(warning!(Input::History, "games-differ", mine, rival));
        }
        if differ(&mine.category, &theirs.category) {
            let (mine, rival) = (quoted(&mine.category), quoted(&theirs.category));
            warnings.push(warning!(Input::History, "categories-differ", mine, rival));
        }
    }
    if me.clock != rival.clock {
        let (mine, rival) = (me.clock.name(), rival.clock.name());
        warnings.push(warning!(Input::History, "clocks-differ", mine, rival));
    }
    warnings
}

/// A name that is not given differs from none.
fn differ(one: &str, other: &str) -> bool {
    !one.is_empty() && !other.is_empty() && one.to_lowercase() != other.to_lowercase()
}

/// What each runner's history means for this match, and whose inputs each sentence names.
pub(super) fn notes(me: &Profile, rival: &Profile, today: Option<Date>) -> Vec<(Side, Message)> {
    let mut notes = Vec::new();
    for (side, runner, other) in [(Side::Me, me, rival), (Side::Rival, rival, me)] {
        let (Some(history), Some(ledger)) = (&runner.history, &runner.ledger) else {
            continue;
        };
        let whose = if side == Side::Me { "mine" } else { "rival" };
        if let Some(day) = old_last_day(history, today) {
            notes.push((side, say!("last-run-is-old", whose, day = day.to_string())));
        }
        // A stand-in shares the runner's clock and resets, so neither changes the odds.
        if other.is_stand_in {
            continue;
        }
        if names_no_clock(other)
            && !runner.is_clock_chosen
            && let Some(unused) = best_on_other_clock(history, runner)
        {
            notes.push((side, on_both_clocks(whose, runner, unused)));
        }
        if is_often_reset(ledger) && runner.adjust.fraction() == 0.0 {
            notes.push((side, say!("often-reset", whose, setting = Input::Adjust)));
        }
    }
    notes
}

/// The day of the last run, if that was long ago.
fn old_last_day(history: &History, today: Option<Date>) -> Option<Date> {
    let day = history
        .attempts
        .iter()
        .filter_map(|attempt| attempt.date)
        .max()?;
    let is_old = history.later == 0 && today?.duration_since(day).as_hours() > 24 * HALF_A_YEAR;
    is_old.then_some(day)
}

fn is_often_reset(ledger: &Ledger) -> bool {
    let (attempts, finished) = ledger.on_route();
    attempts >= ENOUGH_ATTEMPTS && 2 * (finished + ledger.failed()) < attempts
}

fn on_both_clocks(whose: &str, runner: &Profile, unused: Time) -> Message {
    let other = runner.clock.other();
    say!(
        "both-clocks",
        whose,
        best = hundredths(runner.best),
        clock = runner.clock.name(),
        unused = hundredths(unused),
        other_clock = other.name(),
        setting = other.input()
    )
}

fn best_on_other_clock(history: &History, runner: &Profile) -> Option<Time> {
    let ledger = Ledger::new(history, None, runner.clock.other(), &Choices::default()).ok()?;
    Some(ledger.best()).filter(|&best| best != runner.best && !history.names_no_clock)
}

/// Whether the runner's times could be on either clock, for all that their source says.
fn names_no_clock(runner: &Profile) -> bool {
    runner
        .history
        .as_ref()
        .is_none_or(|history| history.names_no_clock)
}
