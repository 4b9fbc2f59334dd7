//! From what is known of a runner to the [`Outlook`] of their next finish.
//!
//! Every model works on the logs of times, so a difference of 0.01 is about 1%. docs/forecast.md
//! has the equations and their calibration, and tests/model has the same models in Python.

mod best;
mod fitted;
mod outlook;
mod recent;
mod segments;
mod steady;
mod strays;
mod trend;
mod window;

pub use outlook::Outlook;
pub use strays::fast_strays;
pub use trend::Forecast;
