//! The splits.io exchange format.

use oddsmith_core::armageddon::Time;
use serde::Deserialize;

use super::dates;
use super::record::{Attempt, History, Times};
use crate::Error;
use crate::Result;

#[derive(Deserialize)]
struct Exchange {
    attempts: Attempts,
    game: Option<Named>,
    category: Option<Named>,
    segments: Option<Vec<Segment>>,
}

#[derive(Deserialize)]
struct Attempts {
    histories: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    attempt_number: Option<i64>,
    started_at: Option<String>,
    /// Some files nest the times, and others do not.
    duration: Option<Duration>,
    #[serde(flatten)]
    inline: Duration,
}

#[derive(Clone, Copy, Deserialize)]
struct Duration {
    #[serde(rename = "realtimeMS")]
    real: Option<Millis>,
    #[serde(rename = "gametimeMS")]
    game: Option<Millis>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
struct Millis(Time);

#[derive(Deserialize)]
struct Named {
    longname: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Segment {
    ended_at: Option<Duration>,
}

impl TryFrom<f64> for Millis {
    type Error = String;

    fn try_from(millis: f64) -> Result<Self, String> {
        let nanos =
            (millis as u64).saturating_mul(1_000_000).saturating_add((millis.fract() * 1e6).round() as u64);
        let time = Some(Time::from_nanos(nanos)).filter(|&time| millis >= 0.0 && time <= Time::MAX);
        time.map(Self).ok_or(format!("{millis} ms is not a time from 0 to 1000 days"))
    }
}

impl From<Duration> for Times {
    /// A reset is stored as 0.
    fn from(duration: Duration) -> Self {
        let time = |millis: Option<Millis>| millis.map(|Millis(time)| time).filter(|time| time.nanos() > 0);
        Self { real: time(duration.real), game: time(duration.game) }
    }
}

pub fn read(text: &str) -> Result<History> {
    let exchange: Exchange = serde_json::from_str(text)
        .map_err(|error| Error::new(error).at("this is not whole splits.io exchange JSON"))?;
    let mut entries = exchange.attempts.histories;
    // Files list the newest first; numbers, where all have one, say so for sure.
    entries.reverse();
    if entries.iter().all(|entry| entry.attempt_number.is_some()) {
        entries.sort_by_key(|entry| entry.attempt_number);
    }
    let attempt = |entry: Entry| Attempt {
        times: entry.duration.unwrap_or(entry.inline).into(),
        failed: false,
        date: entry.started_at.and_then(|date| dates::parse("%Y-%m-%d", &date)).map(|started| started.date()),
    };
    let name = |named: Option<Named>| named.and_then(|named| named.longname).unwrap_or_default();
    let last_split = exchange.segments.and_then(|segments| segments.last()?.ended_at);
    Ok(History {
        game: name(exchange.game),
        category: name(exchange.category),
        attempts: entries.into_iter().map(attempt).collect(),
        stored_best: last_split.map(Times::from).unwrap_or_default(),
        ..History::default()
    })
}
