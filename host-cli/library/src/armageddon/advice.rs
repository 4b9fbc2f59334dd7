//! The answers about one match.

use oddsmith_core::armageddon::Time;
use serde::Serialize;

use super::adjust::Adjust;
use super::mix::Mixes;
use super::profile::{Basis, Profile};
use super::seconds;
use super::warning::Warning;
use crate::history::Clock;

/// What to declare, and what that is worth. Every chance is mine.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Advice<'a> {
    /// The best random strategies.
    #[serde(flatten)]
    pub mixes: Mixes<Time>,
    /// Both declare multiples of this.
    #[serde(with = "seconds")]
    pub step: Time,
    /// The best single declaration.
    pub safest: Safest,
    /// In a straight race.
    pub race_chance: f64,
    /// One declaration from my strategy, if asked for.
    #[serde(with = "seconds", skip_serializing_if = "Option::is_none")]
    pub draw: Option<Time>,
    /// What the declaration that I asked about is worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declared: Option<Declared>,
    /// The best reply to the rival's declaration, if that was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reply: Option<Reply>,
    /// Of the series, if one was asked about, with the best strategy in every game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series_chance: Option<f64>,
    /// For a somewhat faster rival, and then a somewhat slower one.
    pub sensitivity: [Sensitivity; 2],
    /// What my times are on.
    pub clock: Clock,
    /// What my forecast stands on.
    pub model: Basis,
    /// What the rival's stands on.
    pub rival_model: Basis,
    /// How the two histories differ. Each runner's own warnings are in their [`Profile`].
    #[serde(skip)]
    pub warnings: Vec<Warning>,
    /// Me, and then the rival.
    #[serde(skip)]
    pub runners: [&'a Profile; 2],
}

/// The single declaration with the best guarantee; of equals, the one with most room for error.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Safest {
    /// What to declare.
    #[serde(with = "seconds")]
    pub declare: Time,
    /// What it wins, whatever the rival declares.
    pub guarantee: f64,
    /// How often I meet it.
    pub chance: f64,
}

/// A declaration that I am thinking of.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Declared {
    /// The declaration.
    #[serde(skip)]
    pub time: Time,
    /// What it wins, whatever the rival declares.
    pub guarantee: f64,
    /// What it wins against the rival's declaration, if that was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_chance: Option<f64>,
}

/// The best reply to a known declaration.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Reply {
    /// The rival's declaration.
    #[serde(skip)]
    pub against: Time,
    /// What to declare.
    #[serde(with = "seconds")]
    pub declare: Time,
    /// What that wins.
    pub win_chance: f64,
    /// What it still wins if the rival declares something else.
    pub guarantee: f64,
}

/// What the advice is worth if the rival is not as forecast.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Sensitivity {
    /// How far the rival is from what was assumed.
    #[serde(skip)]
    pub change: Adjust,
    /// The rival's whole adjustment then, as a fraction.
    pub rival_adjust: f64,
    /// What the advised time then guarantees.
    pub guarantee: f64,
    /// The safest declaration then.
    #[serde(with = "seconds")]
    pub declare: Time,
}
