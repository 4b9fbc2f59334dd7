use crate::Error;

/// A number in `[0, 1]`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Chance(pub(super) f64);

impl Chance {
    /// Refuses NaN and anything outside `[0, 1]`.
    pub const fn new(value: f64) -> Result<Self, Error> {
        // `abs` turns -0 into 0.
        if value >= 0.0 && value <= 1.0 {
            Ok(Self(value.abs()))
        } else {
            Err(Error::BadChance)
        }
    }

    /// The number.
    pub const fn get(self) -> f64 {
        self.0
    }
}
