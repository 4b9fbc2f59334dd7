//! Progress, in one unit for every part of a job.

use oddsmith_core::{Error, Watch};

/// Tells the caller's watch of a pass whose every croak is worth so much work.
pub struct Meter<'a> {
    pub watch: &'a dyn Watch,
    pub per_croak: u64,
}

impl Meter<'_> {
    pub fn count_croak(&self) -> Result<(), Error> {
        if self.proceed(1) { Ok(()) } else { Err(Error::Stopped) }
    }
}

impl Watch for Meter<'_> {
    fn proceed(&self, croaks: u64) -> bool {
        self.watch.proceed(croaks * self.per_croak)
    }
}
