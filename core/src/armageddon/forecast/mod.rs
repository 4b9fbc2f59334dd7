//! From what is known of a runner to the [`Outlook`] of their next finish.

mod best;
mod outlook;
mod steady;
mod trend;

pub use outlook::Outlook;
pub use trend::Forecast;
