//! The chance of a string of croaks, and where the frog was. [`answer`] takes a [`Request`] to its
//! report.

mod answer;
mod chance;
mod fraction;
mod job;
mod limits;
mod request;
mod track;

pub use answer::{Chance, Elsewhere, Location, Naive, Path, Solution, Step, Track};
pub use job::answer;
pub use request::{Frog, Limits, Marks, Method, Request, Simulation, marks, moves, squares, truth};
