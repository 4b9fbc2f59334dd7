//! What only shows when two runners, or two inputs of one, stand side by side.

use jiff::civil::Date;
use oddsmith_core::armageddon::Time;

use super::ledger::Ledger;
use super::profile::Profile;
use super::request::{Choices, Questions};
use crate::history::{Clock, History, Origin};
use crate::message::{hundredths, quoted};
use crate::{Diagnostic, Input, Message, Result, Side, error, require, say, warning};

/// One time is about 60 times another from the first of these ratios to the second.
const ABOUT_SIXTY: std::ops::RangeInclusive<f64> = 40.0..=90.0;
/// A last run is old after this many days.
const HALF_A_YEAR: i64 = 183;
/// A file is often reset if it has this many attempts, and under half of them ended in a result.
const ENOUGH_ATTEMPTS: usize = 10;

/// Whether `short` looks like `long` with its fields taken one unit too low: `56.30` for 56:30, or
/// `1:18` for 1:18:00.
pub(super) fn is_a_unit_short(short: Time, long: Time) -> bool {
    ABOUT_SIXTY.contains(&(long.seconds() / short.seconds()))
}

/// Refuses a best that is about 60 times off the runner's own finishes.
pub(super) fn check_best(best: Time, ledger: &Ledger) -> Result<()> {
    // Under a second, it is a timer's misfire, which the forecast leaves out.
    let Some(latest) = ledger
        .finishes()
        .next_back()
        .filter(|_| best.seconds() >= 1.0)
    else {
        return Ok(());
    };
    let is_off = |time| is_a_unit_short(best, time) || is_a_unit_short(time, best);
    let is_mostly_off =
        2 * ledger.finishes().filter(|&time| is_off(time)).count() > ledger.finishes().count();
    require!(!is_mostly_off, Input::Best, "best-a-unit-off", best, latest);
    Ok(())
}

/// Refuses times that are about 60 times apart, and warns of histories of different things.
pub(super) fn check(
    me: &Profile,
    rival: &Profile,
    questions: &Questions,
) -> Result<Vec<Diagnostic>> {
    let [mine, theirs] = [me, rival].map(|runner| runner.finish_quantile(0.5));
    for (side, runner, short, long) in [
        (Side::Me, me, mine, theirs),
        (Side::Rival, rival, theirs, mine),
    ] {
        if is_a_unit_short(short, long) {
            let input = if runner.history.is_some() {
                Input::History
            } else {
                Input::Best
            };
            return Err(error!(
                input,
                "runners-a-unit-apart",
                short = hundredths(short),
                long = hundredths(long)
            )
            .of(side));
        }
    }
    for (input, time, usual) in [
        (Input::Declare, questions.declare, mine),
        (Input::Against, questions.against, theirs),
    ] {
        let Some(time) = time else { continue };
        require!(
            !is_a_unit_short(time, usual),
            input,
            "declared-a-unit-short",
            time,
            usual = hundredths(usual)
        );
    }

    let differing = |name: fn(&History) -> &str| {
        let (mine, rival) = (name(me.history.as_ref()?), name(rival.history.as_ref()?));
        let differ =
            !mine.is_empty() && !rival.is_empty() && mine.to_lowercase() != rival.to_lowercase();
        differ.then(|| (quoted(mine), quoted(rival)))
    };
    let clocks = (me.clock != rival.clock).then(|| (me.clock.name(), rival.clock.name()));
    let warnings = [
        differing(|history| &history.game)
            .map(|(mine, rival)| warning!("games-differ", mine, rival)),
        differing(|history| &history.category)
            .map(|(mine, rival)| warning!("categories-differ", mine, rival)),
        clocks.map(|(mine, rival)| warning!("clocks-differ", mine, rival)),
    ];
    Ok(warnings
        .into_iter()
        .flatten()
        .map(|warning| warning.about(Input::History))
        .collect())
}

/// What each runner's history means for this match, and whose inputs each sentence names.
pub(super) fn notes(me: &Profile, rival: &Profile, today: Option<Date>) -> Vec<(Side, Message)> {
    let mut notes = Vec::new();
    for (side, runner, other) in [(Side::Me, me, rival), (Side::Rival, rival, me)] {
        let Some((history, ledger)) = runner.history.as_deref().zip(runner.ledger.as_ref()) else {
            continue;
        };
        let whose = if side == Side::Me { "mine" } else { "rival" };
        let last_day = history
            .attempts
            .iter()
            .filter_map(|attempt| attempt.date)
            .max();
        if let Some((day, today)) = last_day.zip(today)
            && today.duration_since(day).as_hours() > 24 * HALF_A_YEAR
        {
            notes.push((side, say!("last-run-is-old", whose, day = day.to_string())));
        }
        // A stand-in shares the runner's clock and resets, so neither changes the odds.
        if other.is_stand_in {
            continue;
        }
        if let Some(unused) = best_on_other_clock(history, runner).filter(|_| names_no_clock(other))
        {
            let (clock, other_clock, setting) = (
                runner.clock.name(),
                runner.clock.other().name(),
                runner.clock.other().input(),
            );
            let (best, unused) = (hundredths(runner.best), hundredths(unused));
            notes.push((
                side,
                say!(
                    "both-clocks",
                    whose,
                    best,
                    clock,
                    unused,
                    other_clock,
                    setting
                ),
            ));
        }
        let (attempts, finished) = ledger.on_route();
        if attempts >= ENOUGH_ATTEMPTS
            && 2 * (finished + ledger.failed()) < attempts
            && runner.adjust.fraction() == 0.0
        {
            notes.push((side, say!("often-reset", whose, setting = Input::Adjust)));
        }
    }
    notes
}

fn best_on_other_clock(history: &History, runner: &Profile) -> Option<Time> {
    let ledger = Ledger::new(history, None, runner.clock.other(), &Choices::default()).ok()?;
    Some(ledger.best()).filter(|&best| best != runner.best && history.origin != Origin::Typed)
}

/// Whether the runner's times could be on either clock, for all that their source says.
fn names_no_clock(runner: &Profile) -> bool {
    runner
        .history
        .as_ref()
        .is_none_or(|history| match history.origin {
            Origin::Typed => true,
            Origin::Table => !history.has(Clock::Game),
            Origin::CubeTimer | Origin::SplitTimer | Origin::Races => false,
        })
}
