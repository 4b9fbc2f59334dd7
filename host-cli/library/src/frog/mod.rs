//! The chance of a string of croaks, and where the frog was.
//!
//! ```
//! use oddsmith_library::frog::{Croaks, Frog, Job, Request, truth};
//!
//! let frog = Frog::new(10, truth("3/4")?, None)?;
//! let croaks = Croaks::read(b"PPNNP")?;
//! let mut request = Request::default();
//! request.path = true;
//! let answer = Job::new(frog, &croaks, request)?.run(&())?;
//! assert_eq!(answer.chance.to_string(), "1533/81920, about 0.018713");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod chance;
mod croaks;
mod fraction;
mod heat_map;
mod job;
mod limits;
mod meter;
mod request;
mod track;

pub use answer::{Answer, Chance, Elsewhere, Location, Naive, Path, Step, power_of_ten};
pub use croaks::Croaks;
pub use job::Job;
pub use request::{Frog, Method, Request, Simulation, squares, truth};
