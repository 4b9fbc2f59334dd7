use core::fmt;

/// Why a solver gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// A range starts at zero, or ends before it starts.
    BadSpan,
    /// A number, square or position lies outside the range that it must be in.
    OutOfRange,
    /// A text is not a whole number.
    BadNumber,
    /// A chance is not between 0 and 1.
    BadChance,
    /// A text is not a time, or a step is zero.
    BadTime,
    /// A letter is neither P nor N.
    BadCroak,
    /// A board has fewer than two squares.
    SmallBoard,
    /// [`Board::new`](crate::frog::Board::new) was given marks, which the primes would overwrite.
    MarksInBuffer,
    /// The weights of the moves are all zero.
    BadMoves,
    /// The method takes only the puzzle's moves.
    OwnMoves,
    /// The method takes no ring.
    Ring,
    /// A list that must ascend does not.
    Unsorted,
    /// A runner never finishes.
    NoFinish,
    /// The croaks have chance 0, so the frog has no path or location.
    NoPath,
    /// An input is past a stated limit.
    TooLarge,
    /// The answer does not fit the integer type.
    Overflow,
    /// A buffer is shorter than its size function asks.
    ShortBuffer,
    /// No pair of mixes passed the check of its gap.
    GapNotReached,
    /// The [`Watch`](crate::Watch) stopped the job.
    Stopped,
    /// A state that should be impossible: a bug in this crate.
    Internal,
    /// A list does not have one item for each square.
    WrongLength,
    /// A square is of a kind that the reading has no likelihood for.
    UnknownKind,
    /// A reading has likelihood 0 on every square where the tracker could be.
    ImpossibleReading,
}

impl Error {
    /// The cause in words, for programs that cannot afford `core::fmt`.
    pub const fn message(self) -> &'static str {
        match self {
            Self::BadSpan => "a range must start at 1 or more, and not end before it starts",
            Self::OutOfRange => "the number is out of range",
            Self::BadNumber => "not a whole number, such as 100, 1,000,000 or 2.5e6",
            Self::BadChance => "a chance must be between 0 and 1",
            Self::BadTime => "not a time such as 83.45, 1:23.45 or 1:02:03, or a step of zero",
            Self::BadCroak => "a croak must be P or N",
            Self::SmallBoard => "a board needs at least 2 squares",
            Self::MarksInBuffer => "the primes would overwrite these marks; use Board::from_marks",
            Self::BadMoves => "at least one move needs a weight above 0",
            Self::OwnMoves => "the exact method takes no moves of your own",
            Self::Ring => "the exact method takes no ring",
            Self::Unsorted => "the list must ascend",
            Self::NoFinish => "a runner needs at least one finish",
            Self::NoPath => "no path fits these croaks: their chance is 0",
            Self::TooLarge => "the input is past the solver's limit",
            Self::Overflow => "the answer does not fit the integer type",
            Self::ShortBuffer => "the buffer is too short",
            Self::GapNotReached => "no mix came within 1e-9 of optimal",
            Self::Stopped => "stopped",
            Self::Internal => "the solver reached an impossible state; please report this",
            Self::WrongLength => "the list needs one item for each square",
            Self::UnknownKind => "each kind of square needs a likelihood",
            Self::ImpossibleReading => "no square could give this reading",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for Error {}
