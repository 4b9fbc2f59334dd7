//! Pages of racetime.gg's `/user/ID/races/data?show_entrants=true&per_page=100`, saved as JSON.
//!
//! A page holds up to 100 races, newest first, of any game and goal. It lists every entrant of each, and
//! does not say whose page it is.

use std::collections::HashSet;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::json;
use super::order;
use super::select::{self, Wanted};
use crate::history::{History, Origin};
use crate::message::quoted;
use crate::parse::date;
use crate::parse::time::{self, Run};
use crate::parse::words::clipped;
use crate::{Diagnostic, Input, Result, error, require, say, warning};

/// Of races and entrants together.
const MAX_ENTRIES: usize = 200_000;

#[derive(Deserialize)]
struct Page<'a> {
    /// On all the pages.
    #[serde(borrow)]
    count: Option<&'a RawValue>,
    #[serde(borrow)]
    races: &'a RawValue,
}

#[derive(Deserialize)]
struct Race<'a> {
    name: Option<String>,
    started_at: Option<String>,
    status: Option<Aliases>,
    category: Option<Aliases>,
    goal: Option<Aliases>,
    #[serde(borrow, rename = "entrants")]
    listed: Option<&'a RawValue>,
    #[serde(skip)]
    entrants: Vec<RawEntrant<'a>>,
}

#[derive(Deserialize)]
struct RawEntrant<'a> {
    /// A deleted account has none.
    user: Option<Aliases>,
    team: Option<IgnoredAny>,
    status: Option<Aliases>,
    #[serde(borrow)]
    finish_time: Option<&'a RawValue>,
}

/// A user, a category, a goal or a status, by all its names. The fullest comes first.
#[derive(Default, Deserialize)]
#[serde(try_from = "Box<RawValue>")]
struct Aliases(Vec<String>);

impl TryFrom<Box<RawValue>> for Aliases {
    type Error = Diagnostic;

    fn try_from(json: Box<RawValue>) -> Result<Self> {
        const KEYS: [&str; 6] = ["value", "full_name", "name", "short_name", "slug", "id"];
        let text = |json| {
            json::parse::<String>(json)
                .ok()
                .map(|text| clipped(&text).into_owned())
        };
        if let Some(name) = text(json.get()) {
            return Ok(Self(vec![name]));
        }
        let mut names = [const { None }; KEYS.len()];
        json::parts(json.get(), |key, value| {
            KEYS.iter()
                .position(|&known| known == key)
                .into_iter()
                .for_each(|place| names[place] = text(value));
            Ok(())
        })?;
        Ok(Self(names.into_iter().flatten().collect()))
    }
}

/// At least one name, which may be empty.
fn names(named: &Option<Aliases>) -> Vec<&str> {
    let names: Vec<_> = named
        .iter()
        .flat_map(|Aliases(names)| names)
        .map(String::as_str)
        .collect();
    if names.is_empty() { vec![""] } else { names }
}

impl Race<'_> {
    /// A time in a team race is not that of one runner's run.
    fn has_teams(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.team.is_some())
    }
}

impl RawEntrant<'_> {
    /// The id where there is one, since names change.
    fn who(&self) -> Option<&str> {
        self.user.as_ref()?.0.last().map(String::as_str)
    }

    fn run(&self) -> Result<Option<Run>> {
        Ok(
            match (
                names(&self.status)[0].to_lowercase().as_str(),
                self.finish_time,
            ) {
                ("dnf" | "dq", _) => Some(Run::Failed),
                ("done", Some(time)) => Some(Run::Finished(time::time(&json::parse::<String>(
                    time.get(),
                )?)?)),
                ("done", None) => return Err(error!("race-without-time")),
                (status, Some(_)) => return Err(error!("race-status", text = quoted(status))),
                (_, None) => None,
            },
        )
    }
}

pub fn read(text: &str, select: Option<&str>) -> Result<History> {
    let (mut races, total) = races(text)?;
    let mut history = History {
        origin: Origin::Races,
        ..History::default()
    };
    if races.len() < total {
        history
            .warnings
            .push(warning!("more-pages", saved = races.len(), total));
    }
    require!(!races.is_empty(), "no-races");
    races.retain(|race| !race.entrants.is_empty() && names(&race.status)[0] != "cancelled");
    require!(!races.is_empty(), "no-entrants");

    let team_races = races.iter().filter(|race| race.has_teams()).count();
    require!(team_races < races.len(), "only-team-races");
    if team_races > 0 {
        history
            .warnings
            .push(warning!("team-races", count = team_races));
    }

    let wanted = Wanted::new(select);
    let entrants = || races.iter().flat_map(|race| &race.entrants);
    let is_named = entrants().any(|entrant| {
        names(&entrant.user)
            .iter()
            .any(|name| wanted.mentions(name))
    });
    let owners = if is_named {
        HashSet::new()
    } else {
        in_every_race(&races)
    };
    let is_owner = |entrant: &&RawEntrant| {
        entrant
            .who()
            .is_some_and(|who| owners.is_empty() || owners.contains(who))
    };
    if let Some(owner) = entrants()
        .find(is_owner)
        .filter(|_| owners.len() == 1 && !entrants().all(|other| is_owner(&other)))
    {
        let name = quoted(names(&owner.user)[0]);
        history
            .warnings
            .push(warning!("only-entrant", name, setting = Input::Select));
    }

    let chosen = select::choose(&wanted, |choice| {
        let mut chosen = Vec::new();
        for race in races.iter().rev().filter(|race| !race.has_teams()) {
            let (game, goal) = (names(&race.category), names(&race.goal));
            let is_chosen =
                |entrant: &&RawEntrant| choice.offer(&[&names(&entrant.user), &game, &goal]);
            chosen.extend(
                race.entrants
                    .iter()
                    .filter(is_owner)
                    .filter(is_chosen)
                    .map(|entrant| (race, entrant)),
            );
        }
        Ok(chosen)
    })?;

    require!(!chosen.is_empty(), "only-team-races");

    let mut rows = Vec::new();
    for (race, entrant) in &chosen {
        let name = race
            .name
            .as_ref()
            .or(race.started_at.as_ref())
            .map_or("", String::as_str);
        if let Some(run) = entrant
            .run()
            .map_err(|error| error.at(say!("race-named", name = quoted(name))))?
        {
            let moment = race
                .started_at
                .as_ref()
                .and_then(|start| date::moment(start, false));
            rows.push((run.into(), moment));
        }
    }
    if rows.len() < chosen.len() {
        history.warnings.push(warning!(
            "races-without-result",
            count = chosen.len() - rows.len()
        ));
    }
    if let Some((race, _)) = chosen.last() {
        (history.game, history.category) =
            (names(&race.category)[0].into(), names(&race.goal)[0].into());
    }
    // Pages may be saved in any order, and the dates leave no doubt.
    history.attempts = order::oldest_first(&rows);
    Ok(history)
}

/// The races of every page, each once, and how many the site has.
fn races(text: &str) -> Result<(Vec<Race<'_>>, usize)> {
    let (mut races, mut total, mut entries, mut seen) = (Vec::new(), 0, 0_usize, HashSet::new());
    let mut count = || {
        entries += 1;
        require!(
            entries <= MAX_ENTRIES,
            "too-many-races",
            limit = MAX_ENTRIES
        );
        Ok(())
    };
    let read = json::documents(text, |page| {
        count()?;
        let page: Page = json::parse(page)?;
        total = total.max(
            page.count
                .and_then(|count| count.get().parse().ok())
                .unwrap_or(0),
        );
        json::parts(page.races.get(), |_, race| {
            count()?;
            let mut race: Race = json::parse(race)?;
            json::parts(race.listed.map_or("[]", RawValue::get), |_, entrant| {
                race.entrants.push(json::parse(entrant)?);
                count()
            })?;
            // A new race pushes the last of one page onto the next.
            let is_new = race
                .name
                .clone()
                .is_none_or(|name| seen.insert((name, race.started_at.clone())));
            races.extend(is_new.then_some(race));
            Ok(())
        })
    });
    read.map_err(|error| error.at(say!("race-numbered", number = races.len() + 1)))?;
    Ok((races, total))
}

/// A user's page has that user in every race.
fn in_every_race<'r>(races: &'r [Race]) -> HashSet<&'r str> {
    let entrants = races.iter().map(|race| {
        race.entrants
            .iter()
            .filter_map(RawEntrant::who)
            .collect::<HashSet<_>>()
    });
    entrants
        .reduce(|common, next| &next & &common)
        .unwrap_or_default()
}
