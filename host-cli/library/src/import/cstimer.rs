//! csTimer's own export: `{"session1": [solve, …], …, "properties": {"sessionData": …}}`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::grid::MAX_LINES;
use super::json;
use super::order;
use super::select::{self, Wanted};
use crate::history::{History, Origin};
use crate::message::quoted;
use crate::parse::date::Moment;
use crate::parse::time::{self, MILLISECOND, Run};
use crate::parse::words::{clipped, folded};
use crate::{Result, error, require, say};

const MAX_SESSIONS: usize = 10_000;
const DNF: f64 = -1.0;

struct Session<'a> {
    name: String,
    /// The kind of scramble, such as `333` or `333fm`.
    event: String,
    solves: Cow<'a, str>,
}

pub fn session_number(key: &str) -> Option<u32> {
    key.strip_prefix("session")?.parse().ok()
}

pub fn read(text: &str, select: Option<&str>) -> Result<History> {
    let sessions = sessions(text)?;
    require!(!sessions.is_empty(), "cstimer-empty");
    let uses = sessions.values().counts_by(|session| folded(&session.name));
    let chosen = select::choose(&Wanted::new(select), |choice| {
        let mut chosen = Vec::new();
        for (number, session) in &sessions {
            let key = format!("session{number}");
            let shown = match uses[&folded(&session.name)] {
                1 => session.name.clone(),
                _ => format!("{key} ({})", session.name),
            };
            if choice.offer(&[&[&shown, &session.name, &key]]) {
                chosen.push(session);
            }
        }
        Ok(chosen)
    })?;

    let mut rows = Vec::new();
    for session in chosen {
        let name = quoted(&session.name);
        require!(session.event != "333fm", "cstimer-moves", session = name);
        require!(
            session.event != "r3ni",
            "cstimer-multi-blind",
            session = name
        );
        let before = rows.len();
        let read = json::parts(&session.solves, |_, json| {
            require!(rows.len() < MAX_LINES, "too-many-solves", limit = MAX_LINES);
            let (run, moment) = solve(json)?;
            rows.push((run.into(), moment));
            Ok(())
        });
        if let Err(error) = read {
            let solve = rows.len() - before + 1;
            return Err(error.at(say!("cstimer-solve", session = name, solve)));
        }
    }
    // Sessions that were merged stand one after the other.
    Ok(History {
        attempts: order::oldest_first(&rows),
        origin: Origin::CubeTimer,
        ..History::default()
    })
}

/// The sessions that have solves, by number.
fn sessions(text: &str) -> Result<BTreeMap<u32, Session<'_>>> {
    let (mut sessions, mut properties) = (BTreeMap::new(), "");
    let mut exports = Vec::new();
    json::documents(text, |export| {
        exports.push(export);
        require!(exports.len() == 1, "cstimer-twice");
        Ok(())
    })?;
    json::parts(exports.first().unwrap_or(&text), |key, value| {
        if let Some(number) = session_number(key) {
            let solves = unwrapped(value);
            let inside = solves.trim_matches(['[', ']', ' ', '\t', '\r', '\n']);
            if !matches!(inside, "" | "null") {
                let session = Session {
                    name: number.to_string(),
                    event: String::new(),
                    solves,
                };
                sessions.insert(number, session);
            }
        } else if key == "properties" {
            properties = value;
        }
        require!(
            sessions.len() <= MAX_SESSIONS,
            "too-many-sessions",
            limit = MAX_SESSIONS
        );
        Ok(())
    })?;

    // Without their names, the sessions still have their numbers.
    let properties = unwrapped(properties);
    let all_data = unwrapped(field(&properties, "sessionData"));
    let _ = json::parts(&all_data, |key, data| {
        if let Ok(number) = key.parse()
            && let Some(session) = sessions.get_mut(&number)
        {
            session.describe(key, data);
        }
        Ok(())
    });
    Ok(sessions)
}

impl Session<'_> {
    /// Takes its name and its event from its entry in `sessionData`.
    fn describe(&mut self, key: &str, data: &str) {
        let name = unwrapped(field(data, "name"));
        // csTimer shows an unnamed session's place among the others, and not its key.
        let shown = first_filled([name.trim(), field(data, "rank").trim(), key.trim()]);
        self.name = clipped(shown).into();
        let event = first_filled([field(field(data, "opt"), "scrType"), field(data, "scr")]);
        self.event = clipped(&unwrapped(event)).into();
    }
}

fn first_filled<const N: usize>(texts: [&str; N]) -> &str {
    texts
        .into_iter()
        .find(|text| !text.is_empty())
        .unwrap_or_default()
}

/// csTimer keeps some of its JSON inside strings, and older exports keep all of it so.
fn unwrapped(json: &str) -> Cow<'_, str> {
    if json.starts_with('"')
        && let Ok(inner) = json::parse::<String>(json)
    {
        return inner.into();
    }
    json.into()
}

/// An object's value, or nothing.
fn field<'a>(object: &'a str, wanted: &str) -> &'a str {
    let mut found = "";
    let walked = json::parts(object, |key, value| {
        if key == wanted {
            found = value;
        }
        Ok(())
    });
    walked.map_or("", |()| found)
}

/// The first items of a list. A missing one is empty.
fn first<const N: usize>(list: &str) -> Result<[&str; N]> {
    let mut items = [""; N];
    let mut slots = items.iter_mut();
    json::parts(list, |_, item| {
        if let Some(slot) = slots.next() {
            *slot = item;
        }
        Ok(())
    })?;
    Ok(items)
}

/// `[[penalty, time, phases…], scramble, comment, Unix seconds, moves…]`, with times in milliseconds.
fn solve(json: &str) -> Result<(Run, Option<Moment>)> {
    let [result, _, _, date] = first(json)?;
    let number = |json: &str| json.trim_matches('"').parse::<f64>().ok();
    let run = match first(result)?.map(number) {
        [Some(DNF), _] => Run::Failed,
        [Some(penalty @ 0.0..), Some(time @ 0.0..)] => {
            let nanos = ((time + penalty) * MILLISECOND as f64).round() as u128;
            Run::Finished(time::checked(nanos).map_err(|flaw| flaw.of(&clipped(result)))?)
        }
        _ => return Err(error!("not-a-solve", text = quoted(result))),
    };
    let seconds = number(date).filter(|&seconds| seconds > 0.0);
    Ok((
        run,
        seconds.and_then(|seconds| Moment::from_millis((seconds * 1e3) as i64)),
    ))
}
