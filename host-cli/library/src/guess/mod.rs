//! The cheapest sure way to find a number.
//!
//! [`answer`] takes a [`Request`] to its report. A game needs the solver for more than one question,
//! so it takes the same two steps by itself: [`Request::check`], and then [`Puzzle::solve`].

mod answer;
mod game;
mod request;
mod solved;
mod views;

pub use answer::{Solution, answer};
pub use game::{BestPlay, Challenge, Move, Paid, Response};
pub use oddsmith_core::guess::{Hint, Method, Node, Prospect, Span};
pub use request::{Limits, Numbers, Puzzle, Request};

pub use crate::input::View;
pub use solved::Solved;
pub use views::{CostTable, Openings, Tree};
