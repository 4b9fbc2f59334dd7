//! What a header such as `Time (ms)`, `IGT` or `runner_name` says of the cells under it.

use super::{Says, Unit};
use crate::history::Clock;
use crate::parse::words::{List, Meaning, folded, key};

pub const BRACKETS: [char; 4] = ['(', ')', '[', ']'];
/// The headers of a whole run's time. Of two, the one in the earlier group is read.
const TIMES: [&[List]; 3] = [
    &[List::Time, List::RunTime, List::FinalTime, List::RealTime],
    &[List::LesserTime, List::Total],
    &[List::GameTime],
];
const CLOCKS: [(List, Clock); 2] = [(List::GameTime, Clock::Game), (List::RealTime, Clock::Real)];
const USUAL: [List; 5] = [
    List::Date,
    List::Number,
    List::Runner,
    List::Status,
    List::Note,
];

/// A header, taken apart.
#[derive(Clone, Default)]
pub struct Heading {
    /// The header as it is written.
    pub text: String,
    /// The same or, if that is only `Time` or the like, the title over it.
    pub owner: String,
    /// Its key, without its unit and its brackets.
    pub name: String,
    pub meaning: Meaning,
    /// The meanings of its words, one by one.
    pub words: Meaning,
    pub unit: Option<Unit>,
    pub clock: Option<Clock>,
    /// Its group, if it names the whole run's time.
    pub rank: Option<usize>,
}

impl Heading {
    pub fn new(text: &str) -> Self {
        let header = folded(text);
        let (name, unit) = without_unit(header.split(BRACKETS).next().unwrap_or_default().trim());
        let asides = header
            .split(BRACKETS)
            .skip(1)
            .flat_map(|part| part.split([',', ';']));
        let is_on =
            |(list, _): &(List, _)| list.has(&name) || asides.clone().any(|part| list.has(part));
        let clock = CLOCKS
            .iter()
            .find(|clock| is_on(clock))
            .map(|clock| clock.1);
        // `runner_id` and `Session name` hold names, and `is_dnf` asks what `DNF` does.
        let stem = ["name", "id", "no", "number", "type"]
            .iter()
            .find_map(|end| name.strip_suffix(end));
        let flag = ["is", "was", "run"]
            .iter()
            .find_map(|start| name.strip_prefix(start));
        let meaning = match [stem, flag].map(|part| Meaning::of(part.unwrap_or_default())) {
            [stem, _] if stem.is_any(&[List::Runner, List::Category, List::Segment]) => stem,
            [_, flag] if Says::of(flag).is_some() => flag,
            _ => Meaning::of(&name),
        };
        let (words, is_game) = (Meaning::of_words(text), clock == Some(Clock::Game));
        // `Time (opponent)` and `Time (split 1)` do not name the whole run.
        let rank = rank(meaning).filter(|_| !words.is_any(&[List::Aside, List::Rival]));
        let rank = rank.map(|rank| if is_game { 2 } else { rank });
        let unit = asides.clone().find_map(Unit::named).or(unit);
        Self {
            text: text.into(),
            owner: text.into(),
            name,
            meaning,
            words,
            unit,
            clock,
            rank,
        }
    }

    pub fn is(&self, list: List) -> bool {
        self.meaning.is(list)
    }

    pub fn clock(&self) -> Clock {
        self.clock.unwrap_or(Clock::Real)
    }

    pub fn is_game(&self) -> bool {
        self.rank == Some(2)
    }

    /// Whether it names the times or the costs.
    pub fn names_values(&self) -> bool {
        self.rank.is_some() || self.is(List::Cost)
    }

    /// Whether it is a header that tables of runs often have.
    pub fn is_usual(&self) -> bool {
        self.names_values() || self.meaning.is_any(&USUAL)
    }

    /// The same of a text, where it must be quick to tell.
    pub fn may_be_usual(text: &str) -> bool {
        let meaning = Meaning::before_brackets(text);
        meaning.is_any(&USUAL) || rank(meaning).is_some()
    }

    /// Whether it is only a unit, such as `Minutes`.
    pub fn is_a_unit(&self) -> bool {
        !self.is(List::Time) && self.unit.is_some() && Unit::named(&self.name).is_some()
    }
}

fn rank(meaning: Meaning) -> Option<usize> {
    TIMES.iter().position(|lists| meaning.is_any(lists))
}

/// The name, and the unit that ends it: `time_ms`, `timeMs`, `Time in seconds`, `Any% minutes`.
fn without_unit(header: &str) -> (String, Option<Unit>) {
    let is_time = |name: &str| rank(Meaning::of(name)).is_some();
    let cut = |(start, _): (usize, &str)| {
        let (name, end) = header.split_at(start);
        // After any other name, "100 m" is a distance, "10 min" an event, "Day" a date and "HR" a pulse.
        let is_counted = name
            .trim_end_matches([' ', '-'])
            .ends_with(char::is_numeric);
        let is_word = !name.ends_with(char::is_alphanumeric) && (end.len() > 1 || header == "s");
        let is_a_unit = is_word && !is_counted && !matches!(end, "day" | "hour" | "hr" | "日");
        let name = if is_time(name) {
            name
        } else {
            is_a_unit.then_some(header)?
        };
        Unit::named(end).map(|unit| (key(name), Some(unit)))
    };
    // 時間 is "time" before it is "hours".
    let is_whole = is_time(header) && header != "seconds";
    let mut starts = header
        .match_indices(char::is_alphabetic)
        .filter(|_| !is_whole);
    starts.find_map(cut).unwrap_or((key(header), None))
}
