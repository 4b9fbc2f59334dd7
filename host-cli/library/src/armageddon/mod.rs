//! Which time to declare under the Armageddon rule.
//!
//! A [`Runner`] says what is known of someone, and gives their [`Profile`]. [`Questions`] about two
//! profiles give [`Advice`]. Results serialize to the command's JSON, with times in seconds.
//!
//! ```
//! use oddsmith_library::armageddon::{Questions, Runner, Source};
//! use oddsmith_library::history::Reading;
//!
//! let me = Runner::new(Source::History(Reading::default().read(b"4:10\n4:20\n4:12\n4:15")?));
//! let rival = Runner::new(Source::Best("4:05".parse()?));
//! let (me, rival) = (me.profile(Some(&rival))?, rival.profile(Some(&me))?);
//! let advice = Questions::default().advise(&me, &rival, &())?;
//! assert!((240.0..270.0).contains(&advice.safest.declare.seconds()));
//! # Ok::<(), oddsmith_library::Error>(())
//! ```

mod adjust;
mod advice;
mod backtest;
pub mod equal;
mod mix;
pub mod model;
mod plot;
mod profile;
mod questions;
mod referee;
mod runner;
mod seconds;
mod warning;
mod words;

pub use adjust::Adjust;
pub use advice::{Advice, Declared, Reply, Safest, Sensitivity};
pub use backtest::{Backtest, Comparison};
pub use mix::{Band, Mixes, Share};
pub use model::Model;
pub use profile::{Basis, Profile, Quantile, Summary};
pub use questions::{Questions, Series};
pub use referee::{Ruling, turn};
pub use runner::{Runner, Source};
pub use warning::Warning;
pub use words::rough_percent;
