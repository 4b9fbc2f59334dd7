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
use crate::parse::date::{self, Moment};
use crate::parse::time::{self, Run};
use crate::parse::words::clipped;
use crate::{Diagnostic, Input, Message, Result, error, require, say, warning};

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
            if let Some(place) = KEYS.iter().position(|&known| known == key) {
                names[place] = text(value);
            }
            Ok(())
        })?;
        Ok(Self(names.into_iter().flatten().collect()))
    }
}

/// At least one name, which may be empty.
fn names(named: &Option<Aliases>) -> Vec<&str> {
    match named {
        Some(Aliases(names)) if !names.is_empty() => names.iter().map(String::as_str).collect(),
        _ => vec![""],
    }
}

impl Race<'_> {
    /// A time in a team race is not that of one runner's run.
    fn has_teams(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.team.is_some())
    }

    fn start(&self) -> Option<Moment> {
        date::moment(self.started_at.as_ref()?, false)
    }

    fn whereabouts(&self) -> Message {
        let name = self.name.as_deref().or(self.started_at.as_deref());
        say!("race-named", name = quoted(name.unwrap_or_default()))
    }
}

impl RawEntrant<'_> {
    /// The id where there is one, since names change.
    fn who(&self) -> Option<&str> {
        let Aliases(names) = self.user.as_ref()?;
        names.last().map(String::as_str)
    }

    fn is_among(&self, owners: &Owners) -> bool {
        self.who()
            .is_some_and(|who| owners.is_empty() || owners.contains(who))
    }

    fn run(&self) -> Result<Option<Run>> {
        let status = names(&self.status)[0].to_lowercase();
        match (status.as_str(), self.finish_time) {
            ("dnf" | "dq", _) => Ok(Some(Run::Failed)),
            ("done", Some(time)) => {
                let text: String = json::parse(time.get())?;
                Ok(Some(Run::Finished(time::time(&text)?)))
            }
            ("done", None) => Err(error!("race-without-time")),
            (status, Some(_)) => Err(error!("race-status", text = quoted(status))),
            (_, None) => Ok(None),
        }
    }
}

/// The users whose page it may be. If there is none, it may be anybody's.
type Owners<'r> = HashSet<&'r str>;

pub fn read(text: &str, select: Option<&str>) -> Result<History> {
    let mut warnings = Vec::new();
    let races = races_that_ran(text, &mut warnings)?;
    let wanted = Wanted::new(select);
    let owners = owners(&races, &wanted);
    warnings.extend(on_only_owner(&races, &owners));
    let chosen = select::choose(&wanted, |choice| {
        let mut chosen = Vec::new();
        for race in races.iter().rev().filter(|race| !race.has_teams()) {
            let (game, goal) = (names(&race.category), names(&race.goal));
            for entrant in &race.entrants {
                if entrant.is_among(&owners) && choice.offer(&[&names(&entrant.user), &game, &goal])
                {
                    chosen.push((race, entrant));
                }
            }
        }
        Ok(chosen)
    })?;
    let Some((newest, _)) = chosen.last() else {
        return Err(error!("only-team-races"));
    };

    let mut rows = Vec::new();
    for (race, entrant) in &chosen {
        if let Some(run) = entrant
            .run()
            .map_err(|error| error.at(race.whereabouts()))?
        {
            rows.push((run.into(), race.start()));
        }
    }
    if rows.len() < chosen.len() {
        warnings.push(warning!(
            "races-without-result",
            count = chosen.len() - rows.len()
        ));
    }
    Ok(History {
        origin: Origin::Races,
        game: names(&newest.category)[0].into(),
        category: names(&newest.goal)[0].into(),
        // Pages may be saved in any order, and the dates leave no doubt.
        attempts: order::oldest_first(&rows),
        warnings,
        ..History::default()
    })
}

fn races_that_ran<'t>(text: &'t str, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Race<'t>>> {
    let mut pages = Pages::default();
    if let Err(error) = json::documents(text, |page| pages.add(page)) {
        return Err(error.at(say!("race-numbered", number = pages.races.len() + 1)));
    }
    let Pages {
        mut races, total, ..
    } = pages;
    if races.len() < total {
        warnings.push(warning!("more-pages", saved = races.len(), total));
    }
    require!(!races.is_empty(), "no-races");
    races.retain(|race| !race.entrants.is_empty() && names(&race.status)[0] != "cancelled");
    require!(!races.is_empty(), "no-entrants");

    let count = races.iter().filter(|race| race.has_teams()).count();
    require!(count < races.len(), "only-team-races");
    if count > 0 {
        warnings.push(warning!("team-races", count));
    }
    Ok(races)
}

/// The pages that have been read.
#[derive(Default)]
struct Pages<'t> {
    /// Each is here once.
    races: Vec<Race<'t>>,
    /// How many races the site has.
    total: usize,
    entries: usize,
    /// Each race's name and start.
    seen: HashSet<(String, Option<String>)>,
}

impl<'t> Pages<'t> {
    fn add(&mut self, page: &'t str) -> Result<()> {
        self.count_an_entry()?;
        let page: Page = json::parse(page)?;
        if let Some(count) = page.count {
            self.total = self.total.max(count.get().parse().unwrap_or(0));
        }
        json::parts(page.races.get(), |_, race| self.add_race(race))
    }

    fn add_race(&mut self, race: &'t str) -> Result<()> {
        self.count_an_entry()?;
        let mut race: Race = json::parse(race)?;
        json::parts(race.listed.map_or("[]", RawValue::get), |_, entrant| {
            race.entrants.push(json::parse(entrant)?);
            self.count_an_entry()
        })?;
        // A new race pushes the last of one page onto the next.
        if let Some(name) = &race.name
            && !self.seen.insert((name.clone(), race.started_at.clone()))
        {
            return Ok(());
        }
        self.races.push(race);
        Ok(())
    }

    fn count_an_entry(&mut self) -> Result<()> {
        self.entries += 1;
        require!(
            self.entries <= MAX_ENTRIES,
            "too-many-races",
            limit = MAX_ENTRIES
        );
        Ok(())
    }
}

fn entrants<'r, 't>(races: &'r [Race<'t>]) -> impl Iterator<Item = &'r RawEntrant<'t>> {
    races.iter().flat_map(|race| &race.entrants)
}

/// A user's page has that user in every race. That tells nothing once an entrant is `wanted` by name.
fn owners<'r>(races: &'r [Race], wanted: &Wanted) -> Owners<'r> {
    for entrant in entrants(races) {
        if names(&entrant.user)
            .iter()
            .any(|name| wanted.mentions(name))
        {
            return Owners::new();
        }
    }
    let mut owners: Owners = entrants(races).filter_map(RawEntrant::who).collect();
    for race in races {
        let present: Owners = race.entrants.iter().filter_map(RawEntrant::who).collect();
        owners = &present & &owners;
    }
    owners
}

/// Says who was taken for the owner, where others raced too.
fn on_only_owner(races: &[Race], owners: &Owners) -> Option<Diagnostic> {
    if owners.len() != 1 || entrants(races).all(|entrant| entrant.is_among(owners)) {
        return None;
    }
    let owner = entrants(races).find(|entrant| entrant.is_among(owners))?;
    let name = quoted(names(&owner.user)[0]);
    Some(warning!("only-entrant", name, setting = Input::Select))
}
