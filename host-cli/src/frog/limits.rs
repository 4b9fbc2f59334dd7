//! How much work each method takes on: up to minutes, and never hours.

use anyhow::{Result, ensure};
use oddsmith_core::frog::{Truth, digits_len};

use super::Method;

const MAX_FLOAT_WORK: f64 = 1e11;
const MAX_FIXED_WORK: f64 = 2e10;
const MAX_EXACT_WORK: f64 = 1e13;
/// The default method is exact up to here, a fraction of a second.
const QUICK_EXACT_WORK: f64 = 2e10;
const MAX_EXACT_GIB: usize = 2;
const MAX_NAIVE_CROAKS: usize = 1000;
/// Below this size a board costs no less, since the numerator's own length takes over.
const SMALLEST_BOARD: usize = 32;

#[derive(Clone, Copy)]
pub struct Job {
    pub squares: usize,
    pub croaks: usize,
    pub truth: Truth,
}

impl Job {
    /// Squares × croaks², times how much longer this truth's numbers grow than those of 2/3.
    fn exact_work(self) -> f64 {
        let digits = |truth| digits_len(0, truth, 1 << 20) as f64;
        let longer = (digits(self.truth) / digits(Truth::TWO_THIRDS)).max(1.0);
        self.squares.max(SMALLEST_BOARD) as f64 * (self.croaks as f64).powi(2) * longer
    }

    pub fn is_quick_exactly(self) -> bool {
        self.exact_work() <= QUICK_EXACT_WORK
    }

    pub fn check(self, method: Method) -> Result<()> {
        let work = self.squares as f64 * self.croaks as f64;
        let float_fits = work <= MAX_FLOAT_WORK;
        let (work, most, measure) = match method {
            Method::Exact => (self.exact_work(), MAX_EXACT_WORK, "--method exact, squares × croaks²"),
            Method::Fixed => (work, MAX_FIXED_WORK, "--method fixed, squares × croaks"),
            Method::Float => (work, MAX_FLOAT_WORK, "float, --locate, --path and --plot, squares × croaks"),
        };
        let instead = if float_fits { "use --method float" } else { "use fewer squares or croaks" };
        ensure!(
            work <= most,
            "too much work: for {measure} is {work:.2e}, and the limit is {most:e}; {instead}"
        );
        let mib = digits_len(self.squares, self.truth, self.croaks) / ((1 << 20) / size_of::<u64>());
        ensure!(
            !matches!(method, Method::Exact) || mib <= MAX_EXACT_GIB << 10,
            "--method exact would need {mib} MiB, and the limit is {MAX_EXACT_GIB} GiB; use --method float"
        );
        Ok(())
    }

    pub fn check_naive(self) -> Result<()> {
        ensure!(
            self.croaks <= MAX_NAIVE_CROAKS,
            "--naive takes up to {MAX_NAIVE_CROAKS} croaks, not {}; leave it out",
            self.croaks
        );
        Ok(())
    }
}
