//! One runner, puzzle or session, of a file that holds several.

use std::cmp::Reverse;

use crate::history::History;
use crate::message::{list, quoted};
use crate::parse::words::{clipped, comparable, spelled_out};
use crate::question::MOST_ANSWERS;
use crate::{Answer, Diagnostic, Input, Message, Result, error, say, warning};

/// How many choices a refusal lists.
const MOST_LISTED: usize = 30;

/// A runner, a puzzle or the like: the name to show, and then any others that it answers to.
pub type Names<'a> = &'a [&'a str];

/// What the user asked for, such as `Anna`, `333 / OH` or `Ann / *`.
#[derive(Clone)]
pub struct Wanted<'a> {
    text: Option<&'a str>,
    /// The text as a [`path`], or nothing.
    path: String,
}

/// A name in what was asked for. Of two, the lesser fits better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mention {
    is_short_form: bool,
    /// "Any% / NG+" mentions "Any%" too, so the longest name counts.
    shortness: Reverse<usize>,
    start: usize,
}

impl<'a> Wanted<'a> {
    pub fn new(text: Option<&'a str>) -> Self {
        let unquoted = |text: &'a str| text.strip_prefix('\'')?.strip_suffix('\'');
        let text = text
            .map(str::trim)
            .map(|text| unquoted(text).unwrap_or(text));
        Self {
            text,
            path: text.map(path).unwrap_or_default(),
        }
    }

    pub fn is_given(&self) -> bool {
        self.text.is_some()
    }

    /// Whether this is one of the names asked for.
    pub fn mentions(&self, name: &str) -> bool {
        self.is_given() && self.mention(name).is_some()
    }

    /// Where the text mentions a name, and how long that mention is. A whole name counts before a short form.
    pub fn mention(&self, name: &str) -> Option<Mention> {
        let padded = format!("/{}", self.path);
        paths(name).enumerate().find_map(|(form, name)| {
            let start = padded.find(&format!("/{name}"))?;
            Some(Mention {
                is_short_form: form > 0,
                shortness: Reverse(name.len()),
                start,
            })
        })
    }

    /// Takes a name out of what is still to be found.
    pub fn found(&mut self, name: &str) {
        if let Some(Mention {
            shortness: Reverse(length),
            start,
            ..
        }) = self.mention(name)
        {
            self.path.replace_range(start..start + length, "");
        }
    }

    /// Whether a name is still to be found.
    pub fn lacks_a_name(&self) -> bool {
        self.path
            .split('/')
            .any(|part| !part.is_empty() && part != "*")
    }

    /// Whether everything that is not named is wanted as one history.
    pub fn takes_the_rest(&self) -> bool {
        self.mentions("*")
    }

    /// Whether the path is made up of these things' names, in any order.
    fn takes(&self, things: &[Names]) -> bool {
        if !self.is_given() {
            return true;
        }
        let names: Vec<_> = things
            .iter()
            .copied()
            .flatten()
            .chain(&["*"])
            .flat_map(|name| paths(name))
            .collect();
        // A name may hold a slash, so the path can be cut in several ways.
        let mut ends = vec![0];
        for (start, _) in self.path.char_indices() {
            if ends.contains(&start) {
                let fitting = names
                    .iter()
                    .filter(|name| self.path[start..].starts_with(*name));
                ends.extend(fitting.map(|name| start + name.len()));
            }
        }
        ends.contains(&self.path.len())
    }

    /// Whether it is made up of the names that are shown, in their order.
    fn takes_exactly(&self, paths: &[String]) -> bool {
        let mut rest = self.path.as_str();
        for path in paths {
            rest = rest.strip_prefix(path).unwrap_or(rest);
        }
        rest.is_empty()
    }
}

/// Names as they are compared, with a slash after each: `333 / OH` and `333, oh` are `333/oh/`.
fn path(text: &str) -> String {
    let mut path = String::new();
    for part in text.split(['/', ',']) {
        path += comparable(part).trim_end_matches('.');
        path.push('/');
    }
    path
}

/// racetime.gg's `ann#1234` also answers to `ann`.
fn paths(name: &str) -> impl Iterator<Item = String> {
    let short = name
        .split_once('#')
        .map(|(short, _)| short)
        .filter(|short| !short.is_empty());
    [name]
        .into_iter()
        .chain(short)
        .map(|name| path(&clipped(name)))
}

/// One of the first few different choices that a file offers.
struct Seen {
    /// Each name that is shown, as a [`path`].
    paths: Vec<String>,
    shown: Vec<String>,
}

/// It is offered each run in turn, and takes those that are wanted.
pub struct Choice<'a> {
    pub wanted: Wanted<'a>,
    is_exact: bool,
    taken: Vec<Seen>,
    left: Vec<Seen>,
}

/// Lets `read` offer its runs, and checks that those taken are of one choice.
pub fn choose<'a, T>(
    wanted: &Wanted<'a>,
    mut read: impl FnMut(&mut Choice<'a>) -> Result<T>,
) -> Result<T> {
    let mut attempt = |is_exact| {
        let mut choice = Choice {
            wanted: wanted.clone(),
            is_exact,
            taken: Vec::new(),
            left: Vec::new(),
        };
        read(&mut choice).map(|value| (value, choice))
    };
    let (value, choice) = attempt(false)?;
    if choice.is_open() {
        // `1 / 2` fits `2 / 1` too, so a name as a refusal gave it has a second chance.
        if wanted.is_given() {
            let (value, exact) = attempt(true)?;
            if exact.taken.len() == 1 {
                return Ok(value);
            }
        }
        return Err(several(&choice.labels(&choice.taken)));
    }
    if let Some(name) = wanted.text
        && choice.taken.is_empty()
        && !choice.left.is_empty()
    {
        return Err(unknown(name, &choice.labels(&choice.left)));
    }
    Ok(value)
}

fn unknown(name: &str, labels: &[String]) -> Diagnostic {
    let name = quoted(name);
    if labels.iter().all(String::is_empty) {
        return error!(Input::Select, "no-names", name);
    }
    error!(
        "unknown-name",
        name,
        names = listed(labels),
        setting = Input::Select
    )
}

impl Choice<'_> {
    /// Whether the run of these things is to be read.
    pub fn offer(&mut self, things: &[Names]) -> bool {
        let paths: Vec<_> = things.iter().map(|names| path(names[0])).collect();
        let is_wanted = if self.is_exact {
            self.wanted.takes_exactly(&paths)
        } else {
            self.wanted.takes(things)
        };
        let seen = if is_wanted {
            &mut self.taken
        } else {
            &mut self.left
        };
        if seen.len() < MOST_ANSWERS - 1 && seen.iter().all(|other| other.paths != paths) {
            let shown = things
                .iter()
                .map(|names| clipped(names[0]).into())
                .collect();
            seen.push(Seen { paths, shown });
        }
        is_wanted && !self.is_open()
    }

    /// Whether the user has yet to choose.
    pub fn is_open(&self) -> bool {
        self.taken.len() > 1 && !self.wanted.takes_the_rest()
    }

    /// Each choice by the names that it takes to ask for it.
    fn labels(&self, choices: &[Seen]) -> Vec<String> {
        let mut labels = Vec::new();
        for choice in choices {
            let mut needed = Vec::new();
            for (place, name) in choice.shown.iter().enumerate() {
                if self.is_needed(place, name) {
                    needed.push(name.as_str());
                }
            }
            let label = needed.join(" / ");
            if self.fits_another(&label, choice) {
                labels.push(choice.shown.join(" / "));
            } else {
                labels.push(label);
            }
        }
        labels
    }

    /// Whether a `choice`'s label would take another too, as when two things have one name, or none.
    fn fits_another(&self, label: &str, choice: &Seen) -> bool {
        let wanted = Wanted::new(Some(label));
        for other in self.taken.iter().chain(&self.left) {
            if other.paths != choice.paths && wanted.takes_exactly(&other.paths) {
                return true;
            }
        }
        false
    }

    /// Whether a name tells the choices apart, was asked for, or is all that there is to show.
    fn is_needed(&self, place: usize, name: &str) -> bool {
        for other in self.taken.iter().chain(&self.left) {
            if other
                .shown
                .get(place)
                .is_none_or(|other| path(other) != path(name))
            {
                return true;
            }
        }
        let is_sole = self.taken.len() + self.left.len() == 1;
        !name.is_empty() && (is_sole || self.wanted.mentions(name))
    }
}

/// The question of which of these a file is to be read for.
fn several(labels: &[String]) -> Diagnostic {
    let answer = |label: &String| Answer::new(quoted(label), Input::Select, spelled_out(label));
    let all = Answer::new(say!("answer-all"), Input::Select, "*");
    error!("several-histories").asking(labels.iter().map(answer).chain([all]).collect())
}

/// The labels are whole, so that each can be given back.
pub fn listed(labels: &[String]) -> Message {
    let items = list(
        labels
            .iter()
            .take(MOST_LISTED)
            .map(|label| say!("quoted", text = label)),
    );
    if labels.len() > MOST_LISTED {
        say!("list-and-more", items)
    } else {
        items
    }
}

/// A file that can only hold one history, with a warning if another was asked for.
pub fn sole(mut history: History, select: Option<&str>) -> History {
    if !Wanted::new(select).takes(&[&[&history.game, &history.category]]) {
        history.warnings.push(warning!(
            Input::Select,
            "nothing-to-select",
            name = quoted(select.unwrap_or_default())
        ));
    }
    history
}
