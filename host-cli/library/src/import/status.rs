//! What statuses, penalties and notes say of a run. Each function gives `None` where that is unclear.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use oddsmith_core::armageddon::Time;

use crate::message::quoted;
use crate::parse::time::{self, Run, SECOND};
use crate::parse::unit::{self, Unit};
use crate::parse::words::{
    List, Meaning, folded, has_digit, is_letter, key, may_have_words, words,
};
use crate::{Diagnostic, Result, error};

/// csTimer's `+2000` is in milliseconds, and so may be any penalty of as many seconds as this.
const DOUBTFUL_PENALTY: f64 = 1000.0;
/// "did not finish" is the longest phrase that ends a run.
const LONGEST_PHRASE: usize = 3;
/// `FF` is also a game, and a byte, so it means a forfeit only by itself.
const SHORT_FORFEIT: &str = "ff";

/// What a cell says of its run. It parses from `finished`, `failed`, `reset`, `no-run`, `+2` or a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Says {
    /// It has nothing to do with how the run ended.
    Nothing,
    /// The run's time stands.
    Finished,
    /// The run failed.
    Failed,
    /// The run was given up by choice.
    Reset,
    /// Its row is no run at all.
    NoRun,
    /// This is added to the time.
    Penalty(Time),
    /// The run took this long, however its cell spells that.
    Time(Time),
}

impl Says {
    pub(crate) const PLUS_TWO: Self = Self::Penalty(Time::from_nanos(2 * SECOND));

    /// What a word says as a status, and what a yes says under it.
    pub(crate) fn of(meaning: Meaning) -> Option<Self> {
        if meaning.is_any(&[List::Failure, List::GaveUp, List::Failed]) {
            Some(Self::Failed)
        } else if meaning.is(List::Reset) {
            Some(Self::Reset)
        } else {
            meaning.is(List::Finished).then_some(Self::Finished)
        }
    }

    /// Whether it leaves the run without a time.
    pub(crate) fn is_ending(self) -> bool {
        matches!(self, Self::Failed | Self::Reset)
    }
}

impl FromStr for Says {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        match key(text).as_str() {
            "nothing" => return Ok(Self::Nothing),
            "norun" => return Ok(Self::NoRun),
            _ => {}
        }
        let says = match text.strip_prefix('+') {
            Some(penalty) => time::time(penalty).ok().map(Self::Penalty),
            None => Self::of(Meaning::of(text)).or(time::time(text).ok().map(Self::Time)),
        };
        says.ok_or_else(|| error!("not-a-meaning", text = quoted(text)))
    }
}

impl fmt::Display for Says {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => f.pad("nothing"),
            Self::Finished => f.pad("finished"),
            Self::Failed => f.pad("failed"),
            Self::Reset => f.pad("reset"),
            Self::NoRun => f.pad("no-run"),
            Self::Penalty(time) => write!(f, "+{time}"),
            Self::Time(time) => write!(f, "{time}"),
        }
    }
}

/// Whether a cell is a status or an answer, or stands in for a value.
pub fn is_known(cell: &str) -> bool {
    status(cell).is_some() || answer(cell).is_some() || List::StandIn.has(cell)
}

/// Whether a cell may say that its run had no time.
pub fn may_end(cell: &str) -> bool {
    List::NoTime.has(cell) || note(cell).is_some_and(Says::is_ending) || is_mishap(cell)
}

/// Whether a cell is the shape of a time without its digits, such as `-:--.---`.
pub fn is_placeholder(cell: &str) -> bool {
    cell.contains('-') && cell.chars().all(|c| "-:.,'\"".contains(c))
}

/// Whether a cell is a cube's scramble or an address, which say nothing of how a run ended.
pub fn is_reference(cell: &str) -> bool {
    let is_move = |c: char| "RLUDFBMESxyzrludfbw'+-(),/ \n…".contains(c) || c.is_ascii_digit();
    let is_scramble = cell.chars().all(is_move) && words(cell).all(|word| word.len() < 3);
    is_scramble && cell.contains(' ') || cell.contains("://")
}

/// A cell in a column of statuses.
pub fn status(cell: &str) -> Option<Says> {
    if let Some(time) = cell.strip_prefix(['+', '＋']) {
        return time::time(time).ok().map(Says::Penalty);
    }
    let meaning = Meaning::before_brackets(cell);
    if let Some(says) = Says::of(meaning) {
        return Some(says);
    }
    let others = [
        (List::Fine, Says::Finished),
        (List::Mishap, Says::Failed),
        (List::Rejected, Says::Reset),
        (List::NoTime, Says::Nothing),
        (List::WinOrLoss, Says::Nothing),
    ];
    match others.into_iter().find(|&(list, _)| meaning.is(list)) {
        Some((_, says)) => Some(says),
        // "DNF: timer stopped" is a DNF.
        None => opening_ending(&folded(cell)).map(|(ending, _)| ending),
    }
}

/// A yes or a no.
pub fn answer(cell: &str) -> Option<bool> {
    // A sign makes a difference here, and a spreadsheet may add `.0`.
    if cell.len() > 1 && cell.starts_with(['-', '+']) {
        return None;
    }
    let meaning = Meaning::before_brackets(cell.trim_end_matches(".0"));
    if meaning.is(List::Yes) {
        Some(true)
    } else {
        meaning.is(List::No).then_some(false)
    }
}

/// A cell under a header such as `DNF`, `Finished` or `+2`, where a yes says `asked`.
pub fn flag(cell: &str, asked: Says) -> Option<Says> {
    match answer(cell) {
        Some(true) => Some(asked),
        Some(false) if asked == Says::Finished => Some(Says::Failed),
        Some(false) => Some(Says::Nothing),
        None if asked == Says::PLUS_TWO && cell == "2" => Some(asked),
        None => status(cell),
    }
}

/// A cell in a column of penalties.
pub fn penalty(cell: &str, unit: Option<Unit>) -> Option<Says> {
    let is_zero = cell
        .trim_matches(['+', '0', '.', ',', ':', ' ', 's'])
        .is_empty();
    if is_zero || answer(cell) == Some(false) {
        return Some(Says::Nothing);
    }
    let Ok(Run::Finished(time)) = unit::read(cell.trim_start_matches('+'), unit) else {
        return status(cell).filter(|_| answer(cell).is_none());
    };
    // Without a sign or a unit, 2 may be seconds, a count or a code.
    let is_bare = !cell.starts_with('+') && cell.parse::<f64>().is_ok();
    let is_clear = unit.is_some() || !is_bare && time.seconds() < DOUBTFUL_PENALTY;
    is_clear.then_some(Says::Penalty(time))
}

/// What follows a time in its cell. `+10s` may be a penalty there.
pub fn remark(text: &str) -> Option<Says> {
    let may_be_added = text.trim_start_matches(['(', '[']).starts_with('+') && !text.contains(':');
    if may_be_added { None } else { note(text) }
}

/// Free text. Only the words that it starts with are a status.
pub fn note(cell: &str) -> Option<Says> {
    if !may_have_words(cell) {
        return (cell.trim_matches(['(', ')']) != "+2").then_some(Says::Nothing);
    }
    if is_reference(cell) {
        return Some(Says::Nothing);
    }
    let text = folded(cell);
    if let Some((ending, rest)) = opening_ending(&text) {
        return (!takes_back(rest)).then_some(ending);
    }
    let all = Meaning::of_words(&text);
    if vouches(&text, all) {
        Some(Says::Finished)
    } else if speaks_of_the_result(&text, all) {
        None
    } else {
        Some(Says::Nothing)
    }
}

/// What a cell in an unknown column would say, if that were a column of statuses.
pub fn stray(cell: &str) -> Option<Says> {
    if !may_have_words(cell) {
        return (cell == "+2").then_some(Says::PLUS_TWO);
    }
    let text = folded(cell);
    if Meaning::of(&text).is_any(&[List::Failed, List::Mishap]) {
        return Some(Says::Failed);
    }
    // A name may start with any word, as "Retired Runners" and "DQ-7" do.
    let (ending, rest) = opening_ending(&text)?;
    let next = words(rest).next();
    let is_a_code = rest.starts_with(['-', '_', '.']) && has_digit(rest);
    let goes_on =
        rest.trim_start().starts_with(is_letter) && next.is_some_and(|word| !List::At.has(word));
    (!is_a_code && !goes_on).then_some(ending)
}

/// Whether a note starts with a word such as "died" or "failed", which may be of the run or of a trick.
pub fn is_mishap(cell: &str) -> bool {
    let text = folded(cell);
    let first = Meaning::of(words(&text).next().unwrap_or(&text));
    first
        .or(Meaning::of(&text))
        .is_any(&[List::Mishap, List::Failed])
}

/// The failure or reset that a folded text starts with, and the rest of the text.
fn opening_ending(text: &str) -> Option<(Says, &str)> {
    let text = text.trim_start_matches(['(', '[', '"', '\'', '*']);
    let is_in_a_word =
        |c: char| c.is_alphanumeric() || c == '\'' || c == '’' || !c.is_ascii() && is_mark(c);
    let gaps = text.match_indices(|c| !is_in_a_word(c)).map(|(at, _)| at);
    for end in gaps.chain([text.len()]).take(LONGEST_PHRASE) {
        let (phrase, rest) = text.split_at(end);
        let meaning = Meaning::of(phrase);
        if phrase == SHORT_FORFEIT && rest.contains(char::is_alphanumeric) {
            return None;
        } else if meaning.is_any(&[List::Failure, List::GaveUp]) {
            return Some((Says::Failed, rest));
        } else if meaning.is(List::Reset) {
            return Some((Says::Reset, rest));
        }
    }
    None
}

fn is_mark(c: char) -> bool {
    unicode_normalization::char::is_combining_mark(c)
}

/// Whether the words after "reset" or "DNF" may be of other runs, as in "reset twice before this one".
fn takes_back(rest: &str) -> bool {
    let next = Meaning::of(words(rest).next().unwrap_or_default());
    let goes_on = rest.trim_start().starts_with(char::is_alphanumeric) && !next.is(List::At);
    let hedges = [
        List::Almost,
        List::Not,
        List::Repeatedly,
        List::Finished,
        List::Record,
    ];
    goes_on && Meaning::of_words(rest).is_any(&hedges)
}

/// A note's phrases, up to any word that says where: "gave up at Bowser, sadly" has "gave up" and "sadly".
fn clauses(text: &str) -> impl Iterator<Item = Meaning> {
    let parts = text.split(|c| ",;:()[]-–—/.!、。".contains(c));
    parts.filter(|part| !part.trim().is_empty()).map(|clause| {
        let phrase = words(clause)
            .take_while(|word| !List::At.has(word))
            .join("");
        Meaning::of(if phrase.is_empty() { clause } else { &phrase })
    })
}

/// Whether a note starts with "finished" or "PB", or is only a word such as "OK".
fn vouches(text: &str, all: Meaning) -> bool {
    let first = clauses(text).next().unwrap_or_default();
    first.is(List::Finished) && !all.is(List::At)
        || first.is(List::Record) && !all.is_any(&[List::Failure, List::Reset])
        || Meaning::of(text).is(List::Fine)
}

/// Whether a note has words of a failure, a reset or a penalty that nothing in it takes back.
fn speaks_of_the_result(text: &str, all: Meaning) -> bool {
    if all.is(List::Finished) && all.is(List::Not) {
        return !all.is(List::Almost);
    }
    if all.is_any(&[List::Almost, List::Not, List::Finished]) {
        return false;
    }
    let last_word = text
        .rsplit(|c| !is_letter(c) && !is_mark(c))
        .find(|word| !word.is_empty());
    let last_word = last_word.filter(|&word| word != SHORT_FORFEIT);
    let last = Meaning::of_ending(last_word.unwrap_or_default());
    let is_failure = |word: &str| word != SHORT_FORFEIT && List::Failure.has(word);
    let endings = [List::GaveUp, List::Failed, List::Reset];
    all.is(List::Failure) && words(text).any(is_failure)
        || all.is(List::GaveUp)
        || last.is_any(&[List::Failure, List::Reset])
        || clauses(text).any(|clause| clause.is_any(&endings))
        || List::Mishap.has(text)
        || all.is(List::Penalty) && has_digit(text)
}
