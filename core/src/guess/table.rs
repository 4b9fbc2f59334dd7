use super::fill::{self, FaceValue, Listed, Prices, column_start};
use super::solver::Budgeted;
use super::{Cell, Solver, Span};
use crate::{Error, Watch, take};

/// Offsets must fit a `u16` cell, and the triangle's size a 32-bit `usize`.
const MAX_COUNT: usize = 50_000;

/// The buffer length that [`Table::new`] needs for `count` numbers.
pub const fn table_len(count: usize) -> usize {
    if count > MAX_COUNT {
        usize::MAX
    } else {
        column_start(count) + count
    }
}

/// The buffer length that [`Table::with_prices`] needs for `count` numbers.
pub const fn priced_table_len(count: usize) -> usize {
    table_len(count).saturating_mul(2).saturating_add(count)
}

/// The cost of every interval of a span of up to 50,000 numbers, filled bottom-up in O(n²).
///
/// ```
/// use oddsmith_core::guess::{Solver, Span, Table, table_len};
///
/// let mut buffer = [0_u16; table_len(100)];
/// let table = Table::new(Span::new(1, 100)?, &mut buffer, &())?;
/// assert_eq!(table.cost(table.span())?, 400);
/// assert_eq!(table.cost(Span::new(1, 8)?)?, 12);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Table<'a, C> {
    span: Span,
    cells: &'a [C],
    prices: Option<&'a [u64]>,
    pay_all: bool,
}

impl<'a, C: Cell> Table<'a, C> {
    /// Solves `span` in a buffer of [`table_len`]. `watch` hears of each interval.
    pub fn new(span: Span, buffer: &'a mut [C], watch: &dyn Watch) -> Result<Self, Error> {
        Self::at_face_value(span, false, buffer, watch)
    }

    /// Solves the numbers `1..=prices.len()`, each with its own price, in a buffer of
    /// [`priced_table_len`]. `watch` hears of each interval.
    ///
    /// ```
    /// use oddsmith_core::guess::{Solver, Table, priced_table_len};
    ///
    /// let mut buffer = [0_u32; priced_table_len(4)];
    /// let table = Table::with_prices(&[9, 0, 7, 2], &mut buffer, &())?;
    /// assert_eq!(table.cost(table.span())?, 2);
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub fn with_prices(
        prices: &'a [u64],
        buffer: &'a mut [C],
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        Self::listed(prices, false, buffer, watch)
    }

    /// As [`new`](Self::new), for the game in which the right guess is paid for too.
    pub fn pay_all(span: Span, buffer: &'a mut [C], watch: &dyn Watch) -> Result<Self, Error> {
        Self::at_face_value(span, true, buffer, watch)
    }

    /// As [`with_prices`](Self::with_prices), for the game in which the right guess is paid for too.
    /// That plans a real search, whose probes cost the same whatever they say.
    ///
    /// ```
    /// use oddsmith_core::guess::{Solver, Table, priced_table_len};
    ///
    /// let mut buffer = [0_u16; priced_table_len(7)];
    /// let table = Table::pay_all_with_prices(&[2, 2, 2, 30, 2, 2, 2], &mut buffer, &())?;
    /// assert_eq!(table.cost(table.span())?, 34);
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub fn pay_all_with_prices(
        prices: &'a [u64],
        buffer: &'a mut [C],
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        Self::listed(prices, true, buffer, watch)
    }

    fn at_face_value(
        span: Span,
        pay_all: bool,
        buffer: &'a mut [C],
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let cells = filled(
            checked_count(span)?,
            buffer,
            FaceValue(C::saturating_from(span.low)),
            pay_all,
            watch,
        )?;
        Ok(Self {
            span,
            cells,
            prices: None,
            pay_all,
        })
    }

    fn listed(
        prices: &'a [u64],
        pay_all: bool,
        mut buffer: &'a mut [C],
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let span = Span::new(1, prices.len() as u64)?;
        let count = checked_count(span)?;
        let older = take(&mut buffer, column_start(count))?;
        let newer = take(&mut buffer, 2 * count)?.as_chunks_mut().0;
        let cells = filled(
            count,
            buffer,
            Listed {
                prices,
                older,
                newer,
            },
            pay_all,
            watch,
        )?;
        Ok(Self {
            span,
            cells,
            prices: Some(prices),
            pay_all,
        })
    }

    fn cost_or_nothing(&self, span: Option<Span>) -> Result<u64, Error> {
        span.map_or(Ok(0), |span| self.cost(span))
    }

    fn bisect(&self, span: Option<Span>) -> Result<u64, Error> {
        let Some(span) = span.filter(|span| span.count() > 1) else {
            return self.cost_or_nothing(span);
        };
        let guess = span.middle();
        let rest = self
            .bisect(span.below(guess))?
            .max(self.bisect(span.above(guess))?);
        self.price(guess)?.checked_add(rest).ok_or(Error::Overflow)
    }
}

fn checked_count(span: Span) -> Result<usize, Error> {
    if span.count() > MAX_COUNT as u64 {
        Err(Error::TooLarge)
    } else {
        Ok(span.count() as usize)
    }
}

fn filled<'a, C: Cell>(
    count: usize,
    mut buffer: &'a mut [C],
    mut prices: impl Prices<C>,
    pay_all: bool,
    watch: &dyn Watch,
) -> Result<&'a [C], Error> {
    let cells = take(&mut buffer, column_start(count))?;
    let minima = take(&mut buffer, count)?;
    for high in 0..count {
        fill::column(cells, minima, &mut prices, high, pay_all).ok_or(Error::Internal)?;
        if cells.get(column_start(high)) == Some(&C::MAX) {
            return Err(Error::Overflow);
        }
        watch.report(high + 1)?;
    }
    Ok(cells)
}

impl<C: Cell> Solver for Table<'_, C> {
    fn span(&self) -> Span {
        self.span
    }

    fn price(&self, number: u64) -> Result<u64, Error> {
        match self.prices {
            _ if !self.span.contains(number) => Err(Error::OutOfRange),
            Some(prices) => prices
                .get(number as usize - 1)
                .copied()
                .ok_or(Error::Internal),
            None => Ok(number),
        }
    }

    fn pays_all(&self) -> bool {
        self.pay_all
    }

    fn cost(&self, span: Span) -> Result<u64, Error> {
        self.span.must_cover(span)?;
        let [low, high] = [span.low, span.high].map(|number| (number - self.span.low) as usize);
        self.cells
            .get(column_start(high) + low)
            .map(|&cell| cell.into())
            .ok_or(Error::Internal)
    }

    fn bisection_cost(&self) -> Result<u64, Error> {
        self.bisect(Some(self.span))
    }
}

impl<C: Cell> Budgeted for Table<'_, C> {
    fn fits(&self, span: Span, budget: u64) -> Result<bool, Error> {
        Ok(self.cost(span)? <= budget)
    }

    /// Among equally good guesses the most central wins, so that free guesses still bisect.
    fn guess_within(&self, span: Span, budget: u64) -> Result<u64, Error> {
        let (mut best, mut distance) = (span.low, u64::MAX);
        for guess in span.low..span.high + 1 {
            let rest = self
                .cost_or_nothing(span.below(guess))?
                .max(self.cost_or_nothing(span.above(guess))?);
            if self.price(guess)?.saturating_add(rest) <= budget
                && guess.abs_diff(span.middle()) < distance
            {
                (best, distance) = (guess, guess.abs_diff(span.middle()));
            }
        }
        Ok(best)
    }
}

/// Owns the buffer of a [`Table`], for a `static` or the stack. `LEN` comes from [`table_len`].
///
/// ```
/// use oddsmith_core::guess::{Solver, Span, TableBuffer, table_len};
///
/// let mut buffer = TableBuffer::<u16, { table_len(10) }>::new();
/// let span = Span::new(1, 10)?;
/// assert_eq!(buffer.solve(span)?.best_guess(span)?, 7);
/// # Ok::<(), oddsmith_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TableBuffer<C, const LEN: usize>([C; LEN]);

impl<C: Cell, const LEN: usize> TableBuffer<C, LEN> {
    /// An empty buffer.
    pub const fn new() -> Self {
        const { assert!(LEN >= table_len(1), "take LEN from table_len") };
        Self([C::ZERO; LEN])
    }

    /// Fills the table for `span`.
    pub fn solve(&mut self, span: Span) -> Result<Table<'_, C>, Error> {
        Table::new(span, &mut self.0, &())
    }
}

impl<C: Cell, const LEN: usize> Default for TableBuffer<C, LEN> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(feature = "defmt")]
impl<C> defmt::Format for Table<'_, C> {
    fn format(&self, f: defmt::Formatter) {
        let Self { span, pay_all, .. } = self;
        defmt::write!(f, "Table {{ span: {}, pay_all: {}, .. }}", span, pay_all);
    }
}

#[cfg(feature = "defmt")]
impl<C, const LEN: usize> defmt::Format for TableBuffer<C, LEN> {
    fn format(&self, f: defmt::Formatter) {
        defmt::write!(f, "TableBuffer {{ len: {}, .. }}", LEN);
    }
}
