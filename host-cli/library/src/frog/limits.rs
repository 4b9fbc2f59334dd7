//! How much work a job may be: up to minutes, and never hours.
//!
//! The unit of work is one square moved on by one croak in plain floating point, about 0.3 ns.

use oddsmith_core::frog::{Truth, digits_len};
use oddsmith_core::{Error, Watch};

use super::request::{Frog, Limits, Method};
use crate::{Input, Message, Result, require, say};

const MAX_FLOAT_SIZE: f64 = 1e11;
const MAX_FIXED_SIZE: f64 = 2e10;
const MAX_EXACT_SIZE: f64 = 1e13;
/// The default method is exact up to here, a fraction of a second.
const QUICK_EXACT_SIZE: f64 = 2e10;
const MAX_EXACT_GIB: usize = 2;
pub const MAX_NAIVE_CROAKS: usize = 1000;
const MAX_TRACE_CROAKS: usize = 1_000_000;
/// Below this size a board costs no less, since the numerator's own length takes over.
const SMALLEST_BOARD: usize = 32;

/// The work of a square at a croak, in each kind of pass.
const PATH_WORK: u64 = 1;
const OWN_PATH_WORK: u64 = 2;
const WIDE_WORK: u64 = 8;
/// A drift can spread the weights as far as a sure frog does.
const OWN_WIDE_WORK: u64 = 20;
const FIXED_WORK: u64 = 8;
const OWN_WALK_WORK: u64 = 64;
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
pub struct Size<'a> {
    pub frog: &'a Frog,
    pub croaks: usize,
}

impl Size<'_> {
    pub fn default_method(self) -> Method {
        match self.frog.own_walk() {
            Some(_) => Method::Fixed,
            None if self.exact() <= QUICK_EXACT_SIZE => Method::Exact,
            None => Method::Float,
        }
    }

    /// The most work that `pass` can take for each croak, whatever the string.
    pub fn work_per_croak(self, pass: Pass) -> u64 {
        let squares = self.frog.squares.max(SMALLEST_BOARD) as u64;
        let croaks = self.croaks as f64;
        match pass {
            Pass::Exact => (self.exact() / croaks / EXACT_SIZE_PER_WORK).ceil() as u64,
            Pass::Fixed if self.frog.own_walk().is_some() => squares * OWN_WALK_WORK,
            Pass::Fixed => squares * FIXED_WORK,
            Pass::Float if self.frog.own_walk().is_some() => squares * OWN_WIDE_WORK,
            Pass::Float if self.is_plain() => squares,
            Pass::Float => squares * WIDE_WORK,
            Pass::Trace => squares * TRACE_WORK,
            Pass::Naive => squares * (croaks / NAIVE_SIZE_PER_WORK).ceil() as u64,
            Pass::Path if self.frog.own_walk().is_some() => squares * OWN_PATH_WORK,
            Pass::Path => squares * PATH_WORK,
        }
    }

    /// The work of all the passes, if each is within its limit and they are together.
    pub fn check(self, passes: &[Pass], limits: Limits) -> Result<u64> {
        let work = passes
            .iter()
            .map(|&pass| self.work_per_croak(pass).saturating_mul(self.croaks as u64))
            .fold(0, u64::saturating_add);
        let short = |size: f64| format!("{size:.2e}");
        // The limit to name is the lowest, and a frontend's own is below those of the methods.
        if limits == Limits::MOST || work <= limits.work {
            let (size, most) = (short(self.area()), format!("{MAX_FLOAT_SIZE:e}"));
            require!(self.area() <= MAX_FLOAT_SIZE, "too-much-work", size, most);
            passes.iter().try_for_each(|&pass| self.check_alone(pass))?;
        }
        let most = format!("{:e}", limits.work as f64);
        require!(
            work <= limits.work,
            "too-much-together",
            work = short(work as f64),
            most
        );
        Ok(work)
    }

    fn check_alone(self, pass: Pass) -> Result<()> {
        let (count, setting) = (self.croaks, Input::FloatMethod);
        let check_size = |size: f64, most: f64, measure: Message| {
            let fits = size <= most;
            let size = format!("{size:.2e}");
            let most = format!("{most:e}");
            require!(
                fits,
                Input::FrogMethod,
                "too-much-for-method",
                measure,
                size,
                most,
                setting
            );
            Ok(())
        };
        match pass {
            Pass::Exact => {
                check_size(self.exact(), MAX_EXACT_SIZE, say!("measure-exact"))?;
                let mebibytes = digits_len(self.frog.squares, self.frog.truth, count)
                    / ((1 << 20) / size_of::<u64>());
                let most = MAX_EXACT_GIB;
                require!(
                    mebibytes <= most << 10,
                    Input::FrogMethod,
                    "exact-too-large",
                    mebibytes,
                    most,
                    setting
                );
            }
            Pass::Fixed => check_size(self.area(), MAX_FIXED_SIZE, say!("measure-fixed"))?,
            Pass::Trace => require!(
                count <= MAX_TRACE_CROAKS,
                Input::Trace,
                "trace-too-long",
                most = MAX_TRACE_CROAKS,
                count
            ),
            Pass::Float | Pass::Naive | Pass::Path => {}
        }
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
        self.frog.truths.iter().all(|truth| {
            let truths = u64::from(truth.numerator());
            let lies = u64::from(truth.denominator()) - truths;
            truths.max(lies) <= PLAIN_ODDS * truths.min(lies)
        })
    }
}

/// Tells the caller's watch of a pass whose every croak is worth so much work.
pub struct Meter<'a> {
    pub watch: &'a dyn Watch,
    pub per_croak: u64,
}

impl Meter<'_> {
    pub fn count_croak(&self) -> Result<(), Error> {
        if self.proceed(1) {
            Ok(())
        } else {
            Err(Error::Stopped)
        }
    }
}

impl Watch for Meter<'_> {
    fn proceed(&self, croaks: u64) -> bool {
        self.watch.proceed(croaks * self.per_croak)
    }
}
