//! Which time to declare under the Armageddon rule.
//!
//! A [`MatchRequest`] goes through these stages, each of which only reads the one before:
//! [`History`], [`Ledger`], forecast, [`Profile`] and [`Advice`]. Answers serialize to the command's
//! JSON, with times in seconds.

mod adjust;
mod advice;
mod backtest;
pub mod equal;
mod field;
mod forecast;
mod form_warnings;
mod ledger;
mod line_up;
mod live;
mod midrun;
mod mix;
mod pairing;
mod pipeline;
mod plays;
mod profile;
mod referee;
mod replies;
mod request;
mod runner;
mod runs;
mod scale;
mod seconds;
mod series;

pub use crate::history::{Clock, History, HowRead, Origin};
pub use adjust::Adjust;
pub use advice::{Advice, Draw, Safest, Sensitivity};
pub use backtest::{Backtest, Comparison};
pub use field::{Entrant, Field, FieldRequest, LeftOut, Title, Underdogs, field};
pub use forecast::Basis;
pub use ledger::{Ledger, Listed, Reason};
pub use live::{Live, Running};
pub use midrun::UnderWay;
pub use mix::{Band, Mixes, Share};
pub use pipeline::{MatchReport, advise, backtest, runners, runs};
pub use plays::{Aim, Play};
pub use profile::{Profile, Quantile};
pub use referee::{Ruling, question, referee, turn, turns, typed_turn};
pub use replies::{BestReply, Declared, declarations};
pub use request::{Choices, MatchRequest, Model, Questions, RunnerRequest, Source, Split, last};
pub use runs::Runs;
pub use series::Series;
