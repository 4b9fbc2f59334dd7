//! The forms of Guess.

mod answer;
mod game;
mod request;
mod views;

pub use answer::answer;
pub use game::game;
