//! From what is known of a runner to the [`Outlook`] of their next run.
//!
//! Every model works on the logs of times, so a difference of 0.01 is about 1%. In the trend model,
//! `sieve` says which finishes to believe, `form` measures those, `latest` and `beginner` turn
//! the measures into curves, and `progress` gives each its share. docs/internals/forecast.md has the method and the calibration, and
//! tests/model has the same curves in Python.

mod beginner;
mod best;
mod failing;
mod fitted;
mod form;
mod latest;
mod mid_run;
mod outlook;
mod progress;
mod segments;
mod sieve;
mod steady;
mod strays;
mod trend;
mod window;

pub use outlook::Outlook;
pub use sieve::disbelieved;
pub use strays::fast_strays;
pub use trend::{Experience, Forecast};
