//! The cheapest sure way to find a number when a wrong guess costs its value.
//!
//! A secret lies in a [`Span`]. A wrong guess is paid for and earns a [`Hint`]; a right one is
//! free. A [`Solver`] finds the least budget that always suffices. There are two:
//!
//! - [`Search`] needs no buffer and reaches 10¹⁷.
//! - [`Table`] takes O(n²) time and memory, and allows any price for each number. It can also
//!   [charge for the right guess](Table::pay_all), as a real search does for each probe.
//!
//! [`Method`] chooses between them. [`Round`], [`worst_path`] and [`strategy`] play with either.
//!
//! ```
//! use oddsmith_core::guess::{Round, Search, Solver, Span};
//!
//! let span = Span::new(1, 10)?;
//! let search = Search::new(span, &());
//! let best = search.best_opening(span)?;
//! assert_eq!((best.cost, best.guess), (16, 7));
//!
//! let mut round = Round::new(&search);
//! for guess in [5, 7, 9] {
//!     round.guess_against(guess, 8)?;
//! }
//! assert_eq!(round.paid(), 21);
//! # Ok::<(), oddsmith_core::Error>(())
//! ```

mod cell;
mod fill;
mod method;
mod openings;
mod play;
mod runs;
mod search;
mod shallow;
mod solver;
mod span;
mod sum;
mod table;
mod tree;

pub use cell::Cell;
pub use method::Method;
pub use play::{Hint, Prospect, Round, worst_path};
pub use runs::Run;
pub use search::Search;
pub use solver::{Opening, Solver};
pub use span::Span;
pub use sum::{runs_len, sum_in_runs, sum_of_costs};
pub use table::{Table, TableBuffer, priced_table_len, table_len};
pub use tree::{Node, strategy};
