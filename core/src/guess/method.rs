use super::Span;

/// Which [`Solver`](super::Solver) to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Method {
    /// The [`Table`](super::Table).
    Table,
    /// The [`Search`](super::Search).
    Search,
}

impl Method {
    /// The highest number for which the table is chosen.
    pub const TABLE_UP_TO: usize = 100;

    /// The method for `span`, on a machine with room for a table of `room` numbers.
    ///
    /// The two break ties differently. Programs that choose here, with room for
    /// [`TABLE_UP_TO`](Self::TABLE_UP_TO) numbers or more, all name the same guesses.
    ///
    /// ```
    /// use oddsmith_core::guess::{Method, Span};
    ///
    /// assert_eq!(Method::choose(Span::new(1, 100)?, 100), Method::Table);
    /// assert_eq!(Method::choose(Span::new(1, 100)?, 64), Method::Search);
    /// assert_eq!(Method::choose(Span::new(1, 101)?, 20_000), Method::Search);
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub const fn choose(span: Span, room: usize) -> Self {
        if span.high <= Self::TABLE_UP_TO as u64 && span.count() <= room as u64 {
            Self::Table
        } else {
            Self::Search
        }
    }

    /// `table` or `search`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Search => "search",
        }
    }
}
