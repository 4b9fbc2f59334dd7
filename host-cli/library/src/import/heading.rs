//! What a header such as `Time (ms)`, `IGT` or `runner_name` says of the cells under it.

use itertools::Itertools;

use super::status::Says;
use crate::history::Clock;
use crate::parse::keyboard::narrowed;
use crate::parse::unit::Unit;
use crate::parse::words::{List, Meaning, folded, key, words};

pub const BRACKETS: [char; 4] = ['(', ')', '[', ']'];
const WHOLE_RUN: [List; 4] = [List::Time, List::RunTime, List::FinalTime, List::RealTime];
const LESSER: [List; 2] = [List::LesserTime, List::Total];
const USUAL: [List; 5] = [
    List::Date,
    List::Number,
    List::Runner,
    List::Status,
    List::Note,
];
/// `runner_id` and `Session name` hold what `Runner` and `Session` do.
const ENDINGS: [&str; 5] = ["name", "id", "no", "number", "type"];
const NAMED: [List; 5] = [
    List::Runner,
    List::Category,
    List::Course,
    List::Event,
    List::Segment,
];

/// How surely a header names the whole run's time. The first is the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// `Time`, `Result`.
    Whole,
    /// `Total`, `Lap time`.
    Lesser,
    /// `IGT`.
    Game,
    /// `Work time`, `final_rta`: some time, which may be the run's.
    Qualified,
}

/// A header, taken apart.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    /// The header as it is written.
    pub text: String,
    /// The same or, if that is only `Time` or the like, the title over it.
    pub owner: String,
    /// Its letters and digits, folded.
    pub key: String,
    /// The same, without its unit and its brackets.
    pub name: String,
    /// What it means as a whole.
    pub meaning: Meaning,
    /// What any of its words mean, and what the first and the last do.
    pub words: Meaning,
    pub first: Meaning,
    pub last: Meaning,
    pub unit: Option<Unit>,
    pub clock: Option<Clock>,
    pub claim: Option<Claim>,
}

impl Heading {
    pub fn new(text: &str) -> Self {
        let header = folded(text);
        let before_brackets = header.split(BRACKETS).next().unwrap_or_default().trim();
        let asides = header
            .split(BRACKETS)
            .skip(1)
            .flat_map(|part| part.split([',', ';']));
        let (name, unit) = without_unit(before_brackets);
        let spaced = folded(&spaced(text)).into_owned();
        let own_words = words(spaced.split(BRACKETS).next().unwrap_or_default()).collect_vec();
        let mut heading = Self {
            text: text.into(),
            owner: text.into(),
            key: key(text),
            meaning: whole_meaning(&name),
            name,
            words: Meaning::of_words(&spaced),
            first: Meaning::of(own_words.first().unwrap_or(&"")),
            last: Meaning::of(own_words.last().unwrap_or(&"")),
            unit: asides.clone().find_map(Unit::named).or(unit),
            clock: None,
            claim: None,
        };
        let clocks = asides
            .map(Meaning::of)
            .fold(heading.meaning.or(heading.words), Meaning::or);
        if clocks.is(List::GameTime) {
            heading.clock = Some(Clock::Game);
        } else if clocks.is(List::RealTime) {
            heading.clock = Some(Clock::Real);
        }
        heading.claim = heading.own_claim();
        heading
    }

    fn own_claim(&self) -> Option<Claim> {
        // `Time (opponent)` and `Time (split 1)` do not name the whole run.
        if self.words.is_any(&[List::Aside, List::Rival]) {
            return None;
        }
        let is_some_time =
            self.words
                .is_any(&[List::Time, List::RunTime, List::RealTime, List::GameTime])
                || self.last.is_any(&[List::FinalTime, List::LesserTime]);
        match claim(self.meaning) {
            Some(_) if self.clock == Some(Clock::Game) => Some(Claim::Game),
            None if is_some_time => Some(Claim::Qualified),
            claim => claim,
        }
    }

    pub fn is(&self, list: List) -> bool {
        self.meaning.is(list)
    }

    pub fn is_of_game_time(&self) -> bool {
        self.clock == Some(Clock::Game)
    }

    /// Whether it, or any word of it, is in one of our lists.
    pub fn is_known(&self) -> bool {
        self.meaning.is_known() || self.words.is_known()
    }

    /// Whether it is like `Distance`, `dist_km` or `Miles`.
    pub fn names_a_distance(&self) -> bool {
        let is_a_length = self.is(List::Length) && self.unit.is_none();
        (self.first.or(self.last).is(List::Distance) || is_a_length)
            && !self.words.is(List::Aside)
            && self.claim.is_none()
    }

    /// Whether it is one of the known names of a run's time.
    pub fn names_the_run(&self) -> bool {
        self.claim.is_some_and(|claim| claim < Claim::Qualified)
    }

    /// Whether it names the times or the costs.
    pub fn names_values(&self) -> bool {
        self.names_the_run() || self.is(List::Cost)
    }

    /// Whether it is a header that tables of runs often have.
    pub fn is_usual(&self) -> bool {
        self.names_values() || self.meaning.is_any(&USUAL)
    }

    /// The same of a text, where it must be quick to tell.
    pub fn may_be_usual(text: &str) -> bool {
        let meaning = Meaning::before_brackets(text);
        meaning.is_any(&USUAL) || claim(meaning).is_some()
    }

    /// Whether it is only a unit, such as `Minutes`.
    pub fn is_a_unit(&self) -> bool {
        !self.is(List::Time) && self.unit.is_some() && Unit::named(&self.name).is_some()
    }

    /// Whether it is `id`, or ends in that word, so that its cells are for programs.
    pub fn is_an_id(&self) -> bool {
        let spaced = spaced(&self.text);
        words(&spaced)
            .next_back()
            .is_some_and(|word| word.eq_ignore_ascii_case("id"))
    }
}

fn claim(meaning: Meaning) -> Option<Claim> {
    if meaning.is_any(&WHOLE_RUN) {
        Some(Claim::Whole)
    } else if meaning.is_any(&LESSER) {
        Some(Claim::Lesser)
    } else {
        meaning.is(List::GameTime).then_some(Claim::Game)
    }
}

/// `LapTime` becomes `Lap Time`.
fn spaced(text: &str) -> String {
    let mut spaced = String::new();
    for c in text.chars() {
        if c.is_ascii_uppercase() && spaced.ends_with(|before: char| before.is_ascii_lowercase()) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced
}

fn whole_meaning(name: &str) -> Meaning {
    let own = Meaning::of(name);
    for ending in ENDINGS {
        let stem = Meaning::of(name.strip_suffix(ending).unwrap_or_default());
        if stem.is_any(&NAMED) || stem.is(List::Number) && ending == "id" {
            return stem.or(own);
        }
    }
    // `is_dnf` asks what `DNF` does.
    for start in ["is", "was", "run"] {
        let rest = Meaning::of(name.strip_prefix(start).unwrap_or_default());
        if Says::of(rest).is_some() {
            return rest;
        }
    }
    own
}

/// The name, and the unit that ends it: `time_ms`, `timeMs`, `Time in seconds`, `Any% minutes`.
fn without_unit(header: &str) -> (String, Option<Unit>) {
    let is_time = |name: &str| claim(Meaning::of(name)).is_some();
    // 時間 is "time" before it is "hours".
    if is_time(header) && header != "seconds" {
        return (key(header), None);
    }
    for (start, _) in header.match_indices(char::is_alphabetic) {
        let (name, end) = header.split_at(start);
        let Some(unit) = Unit::named(end) else {
            continue;
        };
        if is_time(name) {
            return (key(name), Some(unit));
        }
        // After any other name, "100 m" is a distance, "10 min" an event, "Day" a date,
        // "HR" a pulse and "Us" a team.
        let is_counted = name
            .trim_end_matches([' ', '-'])
            .ends_with(char::is_numeric);
        let is_a_word = !name.ends_with(char::is_alphanumeric) && (end.len() > 1 || header == "s");
        if is_a_word && !is_counted && !matches!(end, "day" | "hour" | "hr" | "日" | "us") {
            return (key(header), Some(unit));
        }
    }
    (key(header), None)
}

/// The columns that a number, a header or a spreadsheet's letters name. Only the closest fits count.
pub fn columns_named(wanted: &str, headings: &[Heading]) -> Vec<usize> {
    let wanted = wanted.trim().trim_matches('\'');
    if let Ok(number @ 1..) = narrowed(wanted).parse::<usize>()
        && number <= headings.len()
    {
        return vec![number - 1];
    }
    if wanted.is_empty() {
        return Vec::new();
    }
    let own = Heading::new(wanted);
    for fits in [is_spelled_as, has_the_key_of, has_the_name_of] {
        let columns = headings
            .iter()
            .positions(|heading| fits(heading, &own))
            .collect_vec();
        if !columns.is_empty() {
            return columns;
        }
    }
    Vec::new()
}

/// A message may have cut a long header short, and the user may give it back so.
fn is_spelled_as(heading: &Heading, wanted: &Heading) -> bool {
    let start = wanted.text.strip_suffix('…');
    heading.text == wanted.text || start.is_some_and(|start| heading.text.starts_with(start))
}

/// A `Time` under the title `Ann` answers to both.
fn has_the_key_of(heading: &Heading, wanted: &Heading) -> bool {
    let is_owned = heading.owner != heading.text && !heading.is_of_game_time();
    heading.key == wanted.key || is_owned && key(&heading.owner) == wanted.key
}

/// `Time (ms)` answers to `Time`, but not to `Time (s)`.
fn has_the_name_of(heading: &Heading, wanted: &Heading) -> bool {
    heading.name == wanted.name && !wanted.text.contains('(')
}
