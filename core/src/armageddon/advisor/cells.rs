//! One runner's finishes, cut into equally likely cells.
//!
//! Between two corners of an [`Outlook`], the cells' times grow by a constant ratio. So a cell costs
//! one product, where an exponential would cost fifteen.

use crate::armageddon::{Outlook, Time};

/// The bound loses about 1/`CELLS`. It holds for the forecasts themselves, and for evenly
/// spaced quantiles whose number is a multiple of this, such as 10,000.
pub(super) const CELLS: u32 = 500;
/// Each product errs outward by this share, which is more than rounding can take back.
const LEAN: f64 = 1e-13;

/// Which end of a cell stands for it.
#[derive(Clone, Copy)]
pub(super) enum End {
    Fastest = 0,
    Slowest = 1,
}

/// A position in the cells.
pub(super) struct Cells<'a> {
    outlook: &'a Outlook,
    end: End,
    passed: u32,
    /// The corners on both sides of the next edge. They hold its time in, so that a jump stays exactly
    /// where it is.
    below: Corner,
    above: Corner,
    /// What each edge between them is to the one before.
    ratio: f64,
    /// The time of the next edge.
    nanos: f64,
    /// The same, rounded and held in.
    time: Time,
}

/// A corner of the outlook. Each lies on an edge between two cells.
#[derive(Clone, Copy)]
struct Corner {
    index: usize,
    edge: u32,
    log: f64,
    nanos: f64,
    time: Time,
}

impl Corner {
    fn of(outlook: &Outlook, index: usize) -> Self {
        let (share, log) = outlook.corners().nth(index).unwrap_or_default();
        let nanos = libm::exp(log);
        Self {
            index,
            edge: (share * f64::from(CELLS) + 0.5) as u32,
            log,
            nanos,
            time: Outlook::nearest_time(nanos),
        }
    }
}

impl<'a> Cells<'a> {
    pub(super) fn new(outlook: &'a Outlook, end: End) -> Self {
        let first = Corner::of(outlook, 0);
        let mut cells = Self {
            outlook,
            end,
            passed: 0,
            below: first,
            above: first,
            ratio: 1.0,
            nanos: first.nanos,
            time: first.time,
        };
        if matches!(end, End::Slowest) {
            cells.move_to(1);
        }
        cells
    }

    /// The time of the first cell that is not yet passed.
    pub(super) fn next(&self) -> Option<Time> {
        (self.passed < CELLS).then_some(self.time)
    }

    /// Moves past the cells up to `time`, and returns how many are passed.
    pub(super) fn pass(&mut self, time: Time) -> u32 {
        while self.next().is_some_and(|next| next <= time) {
            self.passed += 1;
            if self.passed < CELLS {
                self.move_to(self.passed + self.end as u32);
            }
        }
        self.passed
    }

    /// `edge` is the one after the last.
    fn move_to(&mut self, edge: u32) {
        if edge > self.above.edge {
            self.turn_corner();
        }
        self.nanos *= self.ratio;
        // It is rounded outward too, which spares a soft addition.
        let time = Time((self.nanos as u64).saturating_add(self.end as u64));
        self.time = time.max(self.below.time).min(self.above.time);
    }

    fn turn_corner(&mut self) {
        self.below = self.above;
        self.above = Corner::of(self.outlook, self.below.index.saturating_add(1));
        let lean = match self.end {
            End::Fastest => 1.0 - LEAN,
            End::Slowest => 1.0 + LEAN,
        };
        let cells = f64::from(self.above.edge.saturating_sub(self.below.edge));
        self.ratio = lean * libm::exp((self.above.log - self.below.log) / cells);
        self.nanos = self.below.nanos;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_corner_lies_on_an_edge() {
        for (share, _) in Outlook::from_best(Time(1)).corners() {
            let edge = share * f64::from(CELLS);
            assert!((edge - libm::round(edge)).abs() < 1e-9, "{share}");
        }
    }
}
