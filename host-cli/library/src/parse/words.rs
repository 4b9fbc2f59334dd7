//! Words, matched whatever their letter case, accents, width or punctuation.

use std::borrow::Cow;
use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, decompose_compatible, is_combining_mark};

use crate::message::plain;

/// No word, date or value is longer, in bytes.
pub const LONGEST: usize = 64;
/// Of a longer name or note, only this many bytes are kept.
pub const KEPT: usize = 120;

macro_rules! lists {
    ($($(#[$note:meta])* $name:ident)*) => {
        /// A list of `words.txt`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum List { $($(#[$note])* $name),* }
        const LISTS: &[List] = &[$(List::$name),*];
    };
}

lists! {
    Days Hours Minutes Seconds Tenths Hundredths Millis Micros Nanos Frames
    /// After a number, these make it the length of a race.
    Length
    /// It has a line for each month.
    Month
    /// These may stand between a date's numbers.
    Joint Morning Afternoon
    /// People and spreadsheets write these in place of a run's date or number.
    StandIn Ago Ditto
    /// A title with one of these names a stretch of time.
    Period
    /// Together these say that the runs are newest first.
    Newest First
    /// These make a place in a race of the number before them.
    Place

    /// These say that a run failed, wherever they stand.
    Failure
    /// These say so as a status, and at the start of a note.
    GaveUp
    /// These say so as a status, but in a note they may speak of a trick.
    Failed
    /// These say so as a status, but a run may also survive them.
    Mishap Reset NoTime Finished
    /// As a status these mean a finish, but as a header they ask nothing.
    Fine
    /// These say how a match went, which says nothing of the run.
    WinOrLoss
    /// A leaderboard's word for a time that it does not count.
    Rejected Yes No
    /// These take back a failure in the same note.
    Almost Not Repeatedly
    /// These lead to where or why a run ended.
    At

    /// These head a run's time, or the time of day.
    Time RunTime
    /// These head times that include any penalty.
    FinalTime Total
    /// These give way to the three lists above.
    LesserTime RealTime GameTime RawTime Cost
    Penalty PlusTwo With Without Date Start End Number Runner
    /// These head a date that is not the run's.
    OtherDate
    /// The two parts of a name, and the word for either or both.
    FirstName Surname Name
    /// What was run. The runs of two of these are never one history.
    Category Distance
    /// The same, if a value repeats. Otherwise they may just name each run.
    Course
    /// These may name what was run, or only where and when.
    Event Segment Status Result Unit Note Rival Rank
    /// Side by side these are the parts of a run, but one under another each is a run.
    Lap
    /// A yes or a no under one of these says whether a run counts.
    Counts
    /// A header with one of these is of a cube timer, whose whole numbers are never seconds.
    Cubing
    /// A header with one of these words is not about the run's own time or order.
    Aside

    /// Nobody says these of a single run.
    Statistic
    /// These label a summary, and are also notes on a run.
    Superlative
    /// These mark a run as often as they label a summary.
    Record
    /// A header with one of these words may stand over each runner's personal best.
    Best
    /// These may stand in a label beside those, as in "sum of best segments".
    Filler GivenName
}

impl List {
    /// Its words, as the file has them.
    pub fn text(self) -> &'static str {
        let (_, rest) = include_str!("words.txt")
            .split_once(&format!("[{self:?}]"))
            .unwrap_or_default();
        rest.split('[').next().unwrap_or_default().trim()
    }

    pub fn has(self, text: &str) -> bool {
        Meaning::of(text).is(self)
    }
}

/// The lists that hold a word.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meaning(u128);

impl Meaning {
    fn of_key(wanted: &str) -> u128 {
        static MEANINGS: LazyLock<FxHashMap<String, u128>> = LazyLock::new(|| {
            let mut meanings = FxHashMap::default();
            for &list in LISTS {
                for word in list.text().split_whitespace() {
                    *meanings.entry(key(word)).or_default() |= 1 << list as u32;
                }
            }
            meanings
        });
        MEANINGS.get(wanted).copied().unwrap_or(0)
    }

    /// The meaning of a text as a whole.
    pub fn of(text: &str) -> Self {
        let is_a_key = text.bytes().all(|byte| byte.is_ascii_lowercase());
        Self(if is_a_key {
            Self::of_key(text)
        } else {
            Self::of_key(&key(text))
        })
    }

    /// The meanings of a folded word and, in a script without spaces, of the words that it ends with.
    pub fn of_ending(word: &str) -> Self {
        let starts = word
            .char_indices()
            .filter(|&(at, c)| at == 0 || c > '\u{3000}');
        Self(starts.fold(0, |all, (at, _)| all | Self::of_key(&word[at..])))
    }

    /// The meaning of what stands before any bracket, as `DNF` does in `DNF(44.83)`.
    pub fn before_brackets(text: &str) -> Self {
        Self::of(
            text.split(['(', '[', '（', '［'])
                .find(|part| !part.is_empty())
                .unwrap_or(text),
        )
    }

    /// The meanings of all of a text's words.
    pub fn of_words(text: &str) -> Self {
        Self(words(&folded(text)).fold(0, |all, word| all | Self::of_key(word)))
    }

    /// The lists that hold either of two words.
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn is_known(self) -> bool {
        self.0 != 0
    }

    pub fn is(self, list: List) -> bool {
        self.0 >> list as u32 & 1 == 1
    }

    pub fn is_any(self, lists: &[List]) -> bool {
        lists.iter().any(|&list| self.is(list))
    }
}

/// In lower case, without accents or full-width forms.
pub fn folded(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return if text.contains(char::is_uppercase) {
            text.to_ascii_lowercase().into()
        } else {
            text.into()
        };
    }
    let mut folded = String::with_capacity(text.len());
    let mut keep = |c: char| match c {
        _ if c.is_ascii() => folded.push(c.to_ascii_lowercase()),
        _ if is_combining_mark(c) => {}
        // Asking is far quicker than converting.
        _ if c.is_uppercase() => folded.extend(c.to_lowercase()),
        _ => folded.push(c),
    };
    for c in text.chars() {
        match c {
            '\u{ff00}'..='\u{ffef}' => decompose_compatible(c, &mut keep),
            _ if c.is_whitespace() => keep(' '),
            _ => decompose_canonical(c, &mut keep),
        }
    }
    folded.into()
}

/// The letters and digits, folded. A text that has none, such as `#`, is its own key.
pub fn key(text: &str) -> String {
    let mut key = folded(text.trim()).into_owned();
    let counts = |c: char| is_letter(c) || c.is_numeric();
    if key.contains(counts) {
        key.retain(counts);
    }
    key
}

/// A name or a value as it is compared. Letter case, Latin accents, width and spacing do not matter,
/// but punctuation and the marks of other scripts do: ボ is not ポ.
pub fn comparable(text: &str) -> String {
    let spelled = spelled_out(text);
    if spelled.is_ascii() {
        return spelled.to_ascii_lowercase();
    }
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let letters = spelled.nfkd().filter(|c| !is_accent(c));
    letters.flat_map(char::to_lowercase).collect()
}

/// A text in one line that a user can type or copy.
pub fn spelled_out(text: &str) -> String {
    let spaced = clipped(text.trim()).split_whitespace().join(" ");
    clipped(&plain(&spaced)).into()
}

/// The runs of letters in a folded text.
pub fn words(folded: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    folded
        .split(|c: char| !is_letter(c))
        .filter(|word| !word.is_empty())
}

/// `char::is_alphabetic` searches a list, and takes a hundred times as long for some scripts.
pub fn is_letter(c: char) -> bool {
    unicode_ident::is_xid_start(c)
}

/// A quick test, which every cell with a letter passes.
pub fn may_have_words(text: &str) -> bool {
    text.bytes()
        .any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
}

/// Whether there is a digit of any script.
pub fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// A text, or the start of a long one, so that no later step has to mind its length.
pub fn clipped(text: &str) -> Cow<'_, str> {
    let end = (0..=text.len().min(KEPT))
        .rfind(|&end| text.is_char_boundary(end))
        .unwrap_or(0);
    if end < text.len() {
        format!("{}…", &text[..end]).into()
    } else {
        text.into()
    }
}
