use crate::Error;

/// Follows a long job, to draw its progress or to stop it. Pass `&()` to do neither.
///
/// ```
/// use oddsmith_core::guess::{Search, Solver, Span};
/// use oddsmith_core::{Error, Watch};
///
/// struct ButtonHeld;
/// impl Watch for ButtonHeld {
///     fn proceed(&self, _work: u64) -> bool {
///         false
///     }
/// }
///
/// let span = Span::new(1, 1_000_000)?;
/// assert_eq!(Search::new(span, &ButtonHeld).cost(span), Err(Error::Stopped));
/// # Ok::<(), Error>(())
/// ```
pub trait Watch {
    /// Hears of `work` more units done; each solver names its unit. Returning `false` ends the
    /// job with [`Error::Stopped`].
    fn proceed(&self, work: u64) -> bool;
}

impl Watch for () {
    fn proceed(&self, _work: u64) -> bool {
        true
    }
}

impl dyn Watch + '_ {
    pub(crate) fn report(&self, work: usize) -> Result<(), Error> {
        if self.proceed(work as u64) {
            Ok(())
        } else {
            Err(Error::Stopped)
        }
    }
}
