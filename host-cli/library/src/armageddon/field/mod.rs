//! A field of runners from one sheet, and how each would do against each.

mod pairs;
mod ranking;

use oddsmith_core::armageddon::MAX_SERIES_WINS;

use super::adjust::Adjust;
use super::profile::Profile;
use super::request::Choices;
use super::runner::{Runner, check_use};
use crate::history::Clock;
use crate::import::File;
use crate::{Diagnostic, Input, Report, Result, Watcher, require, say, warning};
pub use ranking::{Entrant, Field, LeftOut, Title, Underdogs};

/// The largest field. The time grows with its square.
const MOST_RUNNERS: usize = 256;
/// These refuse a runner who is asked about, and only leave one out of a field.
const NOTHING_COUNTS: [&str; 4] = ["no-finish", "none-on-clock", "none-left", "none-left-since"];

/// One sheet of results, and how to rank its runners.
#[derive(Clone, Debug)]
pub struct FieldRequest<'a> {
    /// A table with the runners' names.
    pub sheet: &'a File,
    /// These reach every runner. The selection is of an event.
    pub choices: Choices,
    /// Runners with fewer finishes are left out. By default it is 3.
    pub least: Option<usize>,
    /// The number of wins that takes a series between two of them.
    pub first_to: Option<u64>,
    /// Whether to give each one's chance of winning a knockout.
    pub knockout: bool,
}

/// Ranks the runners of one sheet, each read as [`advise`] would read them.
pub fn field(request: &FieldRequest, watcher: Watcher) -> Report<Field> {
    let report = Report::of(|warnings| {
        let first_to = request.first_to.map(wins_of_series).transpose()?;
        let (least, setting) = (request.least.unwrap_or(3), Input::Least);
        let (mut ranked, mut left_out) = (Vec::new(), Vec::new());
        let entrants = entrants(request, warnings)?;
        let reading = entrants
            .first()
            .and_then(|(_, runner)| Some(runner.history.as_ref()?.reading.clone()));
        for (name, runner) in entrants {
            let mut own = Vec::new();
            let place = |diagnostic: Diagnostic| diagnostic.at(say!("runner-named", name = &name));
            let profile = match runner.profile(None, &mut own) {
                Err(error) if NOTHING_COUNTS.contains(&error.code()) => None,
                profile => Some(profile.map_err(place)?),
            };
            let finishes = profile.iter().flat_map(Profile::finishes).count();
            match profile.filter(|_| finishes >= least) {
                Some(profile) => {
                    // The ranking shows how many finishes each has.
                    warnings.extend(
                        own.into_iter()
                            .filter(|own| own.code() != "few-finishes")
                            .map(place),
                    );
                    ranked.push((name, profile));
                }
                None => left_out.push(LeftOut { name, finishes }),
            }
            require!(
                ranked.len() <= MOST_RUNNERS,
                "field-too-large",
                most = MOST_RUNNERS,
                setting
            );
        }
        require!(
            ranked.len() >= 2,
            "field-too-small",
            least,
            count = ranked.len(),
            setting
        );
        let reading = reading.unwrap_or_default();
        let mut field = Field::new(&ranked, left_out, least, reading, watcher)?;
        if let Some(wins) = first_to {
            field.add_series(wins)?;
        }
        if request.knockout {
            field.add_knockout()?;
        }
        Ok(field)
    });
    report.blaming(|diagnostic| diagnostic.about(Input::History))
}

fn wins_of_series(first_to: u64) -> Result<u32> {
    let most = MAX_SERIES_WINS;
    let wins = u32::try_from(first_to).unwrap_or(0);
    require!(
        (1..=most).contains(&wins),
        Input::FirstTo,
        "series-length",
        most
    );
    Ok(wins)
}

/// The named runners of a sheet, all on the clock that most of them have.
fn entrants(
    request: &FieldRequest,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<(String, Runner)>> {
    let mut histories = request
        .sheet
        .read(&request.choices.reading, true)
        .runners
        .clone()?;
    // The reader's warnings are about the sheet, so each runner has the same.
    if let Some((_, history)) = histories.first() {
        warnings.extend_from_slice(&history.warnings);
    }
    for (_, unnamed) in histories.extract_if(.., |(name, _)| name.is_empty()) {
        let count = unnamed
            .attempts
            .iter()
            .filter(|attempt| attempt.times.any() || attempt.failed)
            .count();
        if count > 0 {
            warnings.push(warning!("field-unnamed", count));
        }
    }
    require!(!histories.is_empty(), "no-runners");
    let runners_on = |clock: &Clock| {
        histories
            .iter()
            .filter(|(_, history)| history.has(*clock))
            .count()
    };
    let clock = request.choices.clock.or([Clock::Game, Clock::Real]
        .into_iter()
        .max_by_key(runners_on));
    let runner = |history| Runner {
        history: Some(history),
        is_file: !request.sheet.is_pasted(),
        best: None,
        choices: Choices {
            reading: Default::default(),
            clock,
            ..request.choices.clone()
        },
        adjust: Adjust::default(),
    };
    let runners: Vec<_> = histories
        .into_iter()
        .map(|(name, history)| (name, runner(history)))
        .collect();
    check_use(&request.choices, &[&runners[0].1], warnings)?;
    Ok(runners)
}
