//! The cheapest sure way to find a number.
//!
//! ```
//! use oddsmith_library::guess::{Request, View, unwatched};
//!
//! let mut request = Request::range(1, 10)?;
//! request.show(View::Openings)?;
//! let answer = request.solve(&unwatched, |solved| solved.answer())?;
//! assert_eq!((answer.cost, answer.first_guess), (16, Some(7)));
//!
//! // A game is replayed from its moves, so a frontend need keep nothing else.
//! let paid = request.solve(&unwatched, |solved| solved.challenge(&[5, 7, 9]).map(|game| game.paid()))?;
//! assert_eq!(paid, 21);
//! # Ok::<(), oddsmith_library::Error>(())
//! ```

mod answer;
mod challenge;
pub mod costs;
mod game;
mod openings;
mod play;
mod request;
mod solved;
mod table;
mod tree;

pub use answer::Answer;
pub use challenge::{Challenge, Move};
pub use game::Paid;
pub use oddsmith_core::guess::{Hint, Method, Node, Prospect, Span};
pub use openings::Openings;
pub use play::{Play, Reply};
pub use request::{Request, View};
pub use solved::{Solved, Watcher, unwatched};
pub use table::CostTable;
pub use tree::Tree;
