//! How much work a job may be: up to minutes, and never hours.
//!
//! The unit of work is one square moved on by one croak in plain floating point, about 0.3 ns.

use oddsmith_core::frog::{Truth, digits_len};

use super::request::{Frog, Method};
use crate::error::require;
use crate::{Result, Setting};

/// For all the parts of a job together.
const MAX_WORK: u64 = 1_000_000_000_000;
const MAX_FLOAT_SIZE: f64 = 1e11;
const MAX_FIXED_SIZE: f64 = 2e10;
const MAX_EXACT_SIZE: f64 = 1e13;
/// The default method is exact up to here, a fraction of a second.
const QUICK_EXACT_SIZE: f64 = 2e10;
const MAX_EXACT_GIB: usize = 2;
const MAX_NAIVE_CROAKS: usize = 1000;
const MAX_TRACE_CROAKS: usize = 1_000_000;
/// Below this size a board costs no less, since the numerator's own length takes over.
const SMALLEST_BOARD: usize = 32;

/// The work of a square at a croak, in each kind of pass.
const PATH_WORK: u64 = 1;
const WIDE_WORK: u64 = 8;
const FIXED_WORK: u64 = 8;
const TRACE_WORK: u64 = 32;
/// A unit of work does this much of the exact method's size, and of the naive frog's.
const EXACT_SIZE_PER_WORK: f64 = 25.0;
const NAIVE_SIZE_PER_WORK: f64 = 8.0;
/// At greater odds for or against the truth, a float pass may need an exponent for each square.
const PLAIN_ODDS: u64 = 3;

/// One run through the croaks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Exact,
    Fixed,
    Float,
    /// A float pass that is read after each croak.
    Trace,
    Naive,
    Path,
}

/// What decides a pass's work.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub frog: Frog,
    pub croaks: usize,
}

impl Size {
    pub fn default_method(self) -> Method {
        if self.exact() <= QUICK_EXACT_SIZE { Method::Exact } else { Method::Float }
    }

    /// The most work that `pass` can take for each croak, whatever the string.
    pub fn work_per_croak(self, pass: Pass) -> u64 {
        let (squares, croaks) = (self.frog.squares.max(SMALLEST_BOARD) as u64, self.croaks as f64);
        match pass {
            Pass::Exact => (self.exact() / croaks / EXACT_SIZE_PER_WORK).ceil() as u64,
            Pass::Fixed => squares * FIXED_WORK,
            Pass::Float if self.is_plain() => squares,
            Pass::Float => squares * WIDE_WORK,
            Pass::Trace => squares * TRACE_WORK,
            Pass::Naive => squares * (croaks / NAIVE_SIZE_PER_WORK).ceil() as u64,
            Pass::Path => squares * PATH_WORK,
        }
    }

    /// The work of all the passes, if each is within its limit and they are together.
    pub fn check(self, passes: &[Pass]) -> Result<u64> {
        passes.iter().try_for_each(|&pass| self.check_alone(pass))?;
        let work = passes.iter().map(|&pass| self.work_per_croak(pass) * self.croaks as u64).sum();
        require!(
            work <= MAX_WORK,
            "too much work: all that is asked for takes {:.2e} steps together, and the limit is {:e}; \
             ask for one thing at a time, or use fewer squares or croaks",
            work as f64,
            MAX_WORK as f64
        );
        Ok(work)
    }

    fn check_alone(self, pass: Pass) -> Result<()> {
        let croaks = self.croaks;
        match pass {
            Pass::Exact => {
                self.check_size(self.exact(), MAX_EXACT_SIZE, "the exact method, squares × croaks²")?;
                let words = digits_len(self.frog.squares, self.frog.truth, croaks);
                let mib = words / ((1 << 20) / size_of::<u64>());
                require!(
                    mib <= MAX_EXACT_GIB << 10,
                    cure: Setting::FloatMethod.to("get the logarithm"),
                    "the exact method would need {mib} MiB, and the limit is {MAX_EXACT_GIB} GiB"
                );
            }
            Pass::Fixed => {
                self.check_size(self.area(), MAX_FIXED_SIZE, "the fixed method, squares × croaks")?
            }
            Pass::Float | Pass::Path => {
                self.check_size(self.area(), MAX_FLOAT_SIZE, "any method, squares × croaks")?
            }
            Pass::Trace => {
                require!(
                    croaks <= MAX_TRACE_CROAKS,
                    "a trace takes up to {MAX_TRACE_CROAKS} croaks, not {croaks}; leave it out"
                );
            }
            Pass::Naive => {
                require!(
                    croaks <= MAX_NAIVE_CROAKS,
                    "the naive answer takes up to {MAX_NAIVE_CROAKS} croaks, not {croaks}; leave it out"
                );
            }
        }
        Ok(())
    }

    fn check_size(self, size: f64, most: f64, measure: &str) -> Result<()> {
        let cause = || format!("too much work: for {measure} is {size:.2e}, and the limit is {most:e}");
        require!(self.area() <= MAX_FLOAT_SIZE, "{}; use fewer squares or croaks", cause());
        require!(size <= most, cure: Setting::FloatMethod.to("get the logarithm"), "{}", cause());
        Ok(())
    }

    fn area(self) -> f64 {
        self.frog.squares as f64 * self.croaks as f64
    }

    /// Squares × croaks², times how much longer this truth's numbers grow than those of 2/3.
    fn exact(self) -> f64 {
        let digits = |truth| digits_len(0, truth, 1 << 20) as f64;
        let longer = (digits(self.frog.truth) / digits(Truth::TWO_THIRDS)).max(1.0);
        self.frog.squares.max(SMALLEST_BOARD) as f64 * (self.croaks as f64).powi(2) * longer
    }

    fn is_plain(self) -> bool {
        let truths = u64::from(self.frog.truth.numerator());
        let lies = u64::from(self.frog.truth.denominator()) - truths;
        truths.max(lies) <= PLAIN_ODDS * truths.min(lies)
    }
}
