//! Times in JSON, where they are seconds.

use oddsmith_core::armageddon::Time;
use serde::{Serialize, Serializer};

/// A value that JSON holds as plain numbers.
pub(super) trait Numeric {
    fn numbers(&self) -> impl Serialize;
}

impl Numeric for Time {
    fn numbers(&self) -> impl Serialize {
        self.seconds()
    }
}

impl Numeric for f64 {
    fn numbers(&self) -> impl Serialize {
        *self
    }
}

impl<T: Numeric> Numeric for Option<T> {
    fn numbers(&self) -> impl Serialize {
        self.as_ref().map(T::numbers)
    }
}

/// This serves `#[serde(with = "seconds")]`.
pub(super) fn serialize<S: Serializer>(
    value: &impl Numeric,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    value.numbers().serialize(serializer)
}
