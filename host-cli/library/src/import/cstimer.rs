//! csTimer's own export: `{"session1": [solve, …], …, "properties": {"sessionData": …}}`.

use std::borrow::Cow;
use std::collections::BTreeMap;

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
    let mut uses = BTreeMap::<_, usize>::new();
    sessions
        .values()
        .for_each(|session| *uses.entry(folded(&session.name)).or_default() += 1);

    let chosen = select::choose(&Wanted::new(select), |choice| {
        let is_chosen = |&(number, session): &(&u32, &Session)| {
            let key = format!("session{number}");
            let is_twin = uses[&folded(&session.name)] > 1;
            let shown = if is_twin {
                &format!("{key} ({})", session.name)
            } else {
                &session.name
            };
            choice.offer(&[&[shown, &session.name, &key]])
        };
        Ok(sessions.iter().filter(is_chosen).collect::<Vec<_>>())
    })?;

    let mut rows = Vec::new();
    for (_, session) in chosen {
        let (before, name) = (rows.len(), || quoted(&session.name));
        require!(session.event != "333fm", "cstimer-moves", session = name());
        require!(
            session.event != "r3ni",
            "cstimer-multi-blind",
            session = name()
        );
        let read = json::parts(&session.solves, |_, json| {
            require!(rows.len() < MAX_LINES, "too-many-solves", limit = MAX_LINES);
            let (run, moment) = solve(json)?;
            rows.push((run.into(), moment));
            Ok(())
        });
        read.map_err(|error| {
            error.at(say!(
                "cstimer-solve",
                session = name(),
                solve = rows.len() - before + 1
            ))
        })?;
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
            if !matches!(
                solves.trim_matches(['[', ']', ' ', '\t', '\r', '\n']),
                "" | "null"
            ) {
                sessions.insert(
                    number,
                    Session {
                        name: number.to_string(),
                        event: String::new(),
                        solves,
                    },
                );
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
    let named = json::parts(
        &unwrapped(field(&properties, "sessionData")),
        |number, data| {
            if let Some(session) = number
                .parse()
                .ok()
                .and_then(|number| sessions.get_mut(&number))
            {
                let name = unwrapped(field(data, "name"));
                // csTimer shows an unnamed session's place among the others, and not its key.
                let shown = [&*name, field(data, "rank"), number]
                    .into_iter()
                    .map(str::trim)
                    .find(|name| !name.is_empty());
                session.name = clipped(shown.unwrap_or(number)).into();
                let event = [field(field(data, "opt"), "scrType"), field(data, "scr")]
                    .into_iter()
                    .find(|event| !event.is_empty());
                session.event = clipped(&unwrapped(event.unwrap_or_default())).into();
            }
            Ok(())
        },
    );
    named.ok();
    Ok(sessions)
}

/// csTimer keeps some of its JSON inside strings, and older exports keep all of it so.
fn unwrapped(json: &str) -> Cow<'_, str> {
    let inner = json
        .starts_with('"')
        .then(|| json::parse::<String>(json).ok())
        .flatten();
    inner.map_or(json.into(), Cow::Owned)
}

/// An object's value, or nothing.
fn field<'a>(object: &'a str, wanted: &str) -> &'a str {
    let mut found = "";
    let walked = json::parts(object, |key, value| {
        found = if key == wanted { value } else { found };
        Ok(())
    });
    walked.map_or("", |()| found)
}

/// The first items of a list. A missing one is empty.
fn first<const N: usize>(list: &str) -> Result<[&str; N]> {
    let mut items = [""; N];
    let mut slots = items.iter_mut();
    json::parts(list, |_, item| {
        slots.next().into_iter().for_each(|slot| *slot = item);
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
