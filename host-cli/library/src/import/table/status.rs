//! What statuses, penalties and notes say of a run.

use crate::parse::time::{self, MILLISECOND, Run};
use crate::parse::unit::{self, Unit};
use crate::parse::words::{List, Meaning, folded, has_digit, may_have_words, words};

/// csTimer's `+2000` is in milliseconds, and so may be any penalty of as many seconds as this.
const DOUBTFUL_PENALTY: f64 = 1000.0;
const CLAUSE_ENDS: [char; 15] = [
    ',', ';', ':', '(', ')', '[', ']', '-', '–', '—', '/', '.', '!', '、', '。',
];

/// What a cell says of its run. Of two in a row, the later in this list holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Says {
    Nothing,
    /// A note such as "gave up" or "had to reset" may speak of the run or of a trick.
    MaybeReset,
    MaybeFailed,
    /// A note may hold a penalty.
    Unclear,
    NotedReset,
    NotedFailure,
    Finished,
    Reset,
    Failed,
    /// In milliseconds. It holds beside any of the others.
    Penalty(u32),
}

impl Says {
    pub const PLUS_TWO: Self = Self::Penalty(2000);

    /// What a word says as a status, and what a yes says under it.
    pub fn of(meaning: Meaning) -> Option<Self> {
        let is_failure = meaning.is_any(&[List::Failure, List::GaveUp, List::Failed]);
        let ending = if is_failure {
            Some(Self::Failed)
        } else {
            meaning.is(List::Reset).then_some(Self::Reset)
        };
        ending.or(meaning.is(List::Finished).then_some(Self::Finished))
    }

    fn penalty(nanos: u64) -> Option<Self> {
        (nanos / MILLISECOND).try_into().ok().map(Self::Penalty)
    }
}

/// A cell that is `DNF`, `reset` or the like ends its run in any column.
pub fn plain_ending(cell: &str) -> Option<Says> {
    let meaning = Meaning::before_brackets(cell);
    Says::of(meaning).filter(|_| meaning.is_any(&[List::Failure, List::Reset]))
}

/// Whether a cell is a status or an answer, or stands in for a value.
pub fn is_known(cell: &str) -> bool {
    status(cell).is_some() || answer(cell).is_some() || List::StandIn.has(cell)
}

/// Whether a cell may say that its run had no time.
pub fn may_end(cell: &str) -> bool {
    List::NoTime.has(cell) || !matches!(note(cell), Says::Nothing | Says::Unclear | Says::Finished)
}

/// A cell in a column of statuses.
pub fn status(cell: &str) -> Option<Says> {
    if let Some(time) = cell.strip_prefix(['+', '＋']) {
        return Says::penalty(time::time(time).ok()?.nanos());
    }
    let meaning = Meaning::before_brackets(cell);
    match Says::of(meaning) {
        None if meaning.is(List::Fine) => Some(Says::Finished),
        None if meaning.is(List::Mishap) => Some(Says::Failed),
        None if meaning.is(List::Rejected) => Some(Says::Reset),
        None if meaning.is(List::NoTime) => Some(Says::Nothing),
        // "DNF: timer stopped" is a DNF.
        says => says.or_else(|| words(cell).next().and_then(plain_ending)),
    }
}

/// A yes or a no.
pub fn answer(cell: &str) -> Option<bool> {
    // A sign makes a difference here, and a spreadsheet may add `.0`.
    let is_signed = cell.len() > 1 && cell.starts_with(['-', '+']);
    let meaning = Meaning::before_brackets(if is_signed {
        ""
    } else {
        cell.trim_end_matches(".0")
    });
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
    if answer(cell) == Some(false)
        || cell
            .trim_matches(['+', '0', '.', ',', ':', ' ', 's'])
            .is_empty()
    {
        return Some(Says::Nothing);
    }
    let Ok(Run::Finished(time)) = unit::read(cell.trim_start_matches('+'), unit) else {
        return status(cell).filter(|_| answer(cell).is_none());
    };
    // Without a sign or a unit, 2 may be seconds, a count or a code.
    let is_bare = !cell.starts_with('+') && cell.parse::<f64>().is_ok();
    Says::penalty(time.nanos())
        .filter(|_| unit.is_some() || !is_bare && time.seconds() < DOUBTFUL_PENALTY)
}

/// What follows a time. `+10s` may be a penalty there.
pub fn remark(text: &str) -> Says {
    let may_be_added = text.trim_start_matches(['(', '[']).starts_with('+') && !text.contains(':');
    if may_be_added {
        Says::Unclear
    } else {
        note(text)
    }
}

/// Free text. It is taken at its word only where that word has one meaning.
pub fn note(cell: &str) -> Says {
    if !may_have_words(cell) {
        return if cell.trim_matches(['(', ')']) == "+2" {
            Says::Unclear
        } else {
            Says::Nothing
        };
    }
    let text = folded(cell);
    // A clause is a phrase, which may go on to say where or why: "gave up at Bowser".
    let meaning = |clause| {
        let phrase = String::from_iter(words(clause).take_while(|word| !List::At.has(word)));
        Meaning::of(if phrase.is_empty() { clause } else { &phrase })
    };
    let clauses = Vec::from_iter(
        text.split(CLAUSE_ENDS)
            .filter(|part| !part.trim().is_empty())
            .map(meaning),
    );
    let (first, all) = (
        clauses.first().copied().unwrap_or_default(),
        Meaning::of_words(&text),
    );
    let has_clause = |list| clauses.iter().any(|clause| clause.is(list));
    let last = Meaning::of_ending(words(&text).next_back().unwrap_or_default());
    // "FF" means something only by itself.
    let is_failure = |word: &str| word != "ff" && List::Failure.has(word);
    let has_failure =
        last.is(List::Failure) || all.is(List::Failure) && words(&text).any(is_failure);
    let is_denied = all.is(List::Finished) && all.is(List::Not);
    let is_hedged = !is_denied && all.is_any(&[List::Almost, List::Not, List::Finished]);
    let is_good =
        first.is(List::Finished) && !all.is(List::At) || first.is(List::Record) && !has_failure;
    match first {
        _ if first.is(List::Failure) => plain_ending(cell).unwrap_or(Says::NotedFailure),
        _ if first.is(List::Reset) && !is_hedged => plain_ending(cell).unwrap_or(Says::NotedReset),
        _ if is_good || first.is(List::Fine) && clauses.len() == 1 => Says::Finished,
        _ if has_clause(List::Failure) && !is_hedged => Says::NotedFailure,
        _ if is_hedged && !first.is(List::Failed) && !has_clause(List::Failure) => Says::Nothing,
        _ if has_failure || is_denied || all.is(List::GaveUp) || has_clause(List::Failed) => {
            Says::MaybeFailed
        }
        _ if all.is(List::Mishap) && List::Mishap.has(&text) => Says::MaybeFailed,
        _ if has_clause(List::Reset) || last.is(List::Reset) => Says::MaybeReset,
        _ if all.is(List::Penalty) && has_digit(cell) => Says::Unclear,
        _ => Says::Nothing,
    }
}
