//! Every first guess at once. Their lower sides are the span's prefixes, and their higher sides its
//! suffixes.

use super::{Prospect, Search, Solver, Span, sum_of_costs};
use crate::{Error, take};

impl Search<'_> {
    /// What [`Round::weigh`](super::Round::weigh) says of each first guess in turn, in far less
    /// time. `buffer` needs two items for each number.
    ///
    /// ```
    /// use oddsmith_core::guess::{Search, Span};
    ///
    /// let search = Search::new(Span::new(1, 6)?, &());
    /// let costs: Vec<_> = search.openings(&mut [0; 12])?.map(|opening| opening.cost).collect();
    /// assert_eq!(costs, [9, 10, 8, 9, 9, 12]);
    /// # Ok::<(), oddsmith_core::Error>(())
    /// ```
    pub fn openings<'a>(
        &self,
        mut buffer: &'a mut [u64],
    ) -> Result<impl Iterator<Item = Prospect> + use<'a>, Error> {
        let span = self.span();
        let count = usize::try_from(span.count()).map_err(|_| Error::ShortBuffer)?;
        let (prefixes, suffixes) = (take(&mut buffer, count)?, take(&mut buffer, count)?);
        sum_of_costs(span, prefixes, self.watch)?;
        self.suffix_costs(suffixes)?;
        let (prefixes, suffixes) = (&*prefixes, &*suffixes);
        Ok((0..count).map(move |index| {
            let guess = span.low + index as u64;
            let lower = prefixes.get(index.wrapping_sub(1)).copied();
            let higher = suffixes.get(index + 1).copied();
            Prospect {
                guess,
                lower,
                higher,
                cost: lower.max(higher).map_or(0, |rest| guess + rest),
            }
        }))
    }

    /// Writes the cost from each number to the highest.
    ///
    /// A shorter suffix costs no more (fact 1), so each cost lies between those of any two suffixes
    /// around it. Halving the stride keeps those two close, and most often equal.
    fn suffix_costs(&self, costs: &mut [u64]) -> Result<(), Error> {
        let span = self.span();
        *costs.first_mut().ok_or(Error::Internal)? = self.cost(span)?;
        let mut stride = 1_usize << (costs.len() | 1).ilog2();
        while stride > 0 {
            let mut index = stride;
            while index < costs.len() {
                let enough = *costs.get(index - stride).ok_or(Error::Internal)?;
                let least = costs.get(index + stride).copied().unwrap_or(0);
                let suffix = Span {
                    low: span.low + index as u64,
                    ..span
                };
                *costs.get_mut(index).ok_or(Error::Internal)? =
                    self.least_budget_between(suffix, least, enough, 0)?;
                index += 2 * stride;
            }
            stride /= 2;
        }
        Ok(())
    }
}
