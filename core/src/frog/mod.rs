//! The chance of a string of croaks from a frog that hops over primes, and where the frog was.
//!
//! A frog starts on a square of a [`Board`]. It croaks, then jumps one square left or right with
//! equal chance; from an end it jumps inward. With the chance [`Truth`], its [`Croak`] tells
//! rightly whether its square is prime.
//!
//! Every method also takes [marks of your own](Board::from_marks) in the primes' place, and a
//! [truth for each kind of square](Truth::with_elsewhere). All but the fractions take your own
//! [`Moves`] and a [ring](Board::in_a_ring) too. To follow a real machine, use the
//! [`tracker`](crate::tracker).
//!
//! | For | Use | Buffer length |
//! |---|---|---|
//! | A fraction in `u128` | [`exact`] | one `u128` a square |
//! | A fraction of any size | [`exact_digits`] | [`digits_len`] |
//! | Sure bounds, and where the frog is, in integers | [`Fixed`] | one `[u32; 2]` a square |
//! | The logarithm, fastest | [`Float`] | [`float_len`] |
//! | Where the frog was | [`locate`] | [`locate_len`] |
//! | Its likeliest path | [`likeliest_path`] | [`path_len`] |
//!
//! [`Listener`] is a `Fixed` that owns its memory, and [`Frog`] owns the memory for `exact`:
//!
//! ```
//! use oddsmith_core::frog::{EULER_CROAKS, Frog};
//!
//! let mut frog = Frog::<500>::new();
//! let chance = frog.exact(&EULER_CROAKS)?;
//! assert_eq!((chance.numerator, chance.denominator), (199_740_353, 29_386_561_536_000));
//! # Ok::<(), oddsmith_core::Error>(())
//! ```

mod board;
mod croak;
mod digits;
mod exact;
mod fixed;
mod fixed_walk;
mod float;
mod leading;
mod listener;
mod locate;
mod moves;
mod owner;
mod path;
mod ratio;
mod recurrence;
mod rows;
mod simulate;
mod tile;
mod walk;
mod wide;

pub use board::{Board, Likeliest};
pub use croak::{Croak, EULER_CROAKS, Truth};
pub use digits::{Digits, digits_len, each_croak_alone, exact_digits};
pub use exact::{Fraction, exact};
pub use fixed::{Bounds, Fixed};
pub use float::{Float, float_len};
pub use listener::Listener;
pub use locate::{locate, locate_len};
pub use moves::Moves;
pub use owner::Frog;
pub use path::{likeliest_path, path_len};
pub use simulate::simulate;

/// The most squares on a board.
pub const MAX_SQUARES: usize = 1_000_000;

/// The most croaks in a string.
pub const MAX_CROAKS: usize = 10_000_000;
