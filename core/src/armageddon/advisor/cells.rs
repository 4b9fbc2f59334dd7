//! One runner's finishes, cut into equally likely cells.
//!
//! Between two corners of an [`Outlook`], the cells' times grow by a constant ratio. So a cell costs
//! one product, where an exponential would cost fifteen.

use crate::armageddon::{Chance, Outlook, Time};

/// The bound loses about 1/`CELLS`. It holds for the forecasts themselves, and for evenly
/// spaced quantiles whose number is a multiple of this, such as 10,000.
pub(super) const CELLS: u32 = 500;
const CELL: f64 = 1.0 / CELLS as f64;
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
    line: Edges,
}

/// The cells' edges that lie between two corners, from the next one on.
struct Edges {
    /// The time of the next edge.
    nanos: f64,
    ratio: f64,
    last_edge: u32,
    /// The corners' own times. They hold the edges in, so that a jump stays exactly where it is.
    fastest: Time,
    slowest: Time,
    /// `nanos`, rounded and held in.
    time: Time,
}

impl<'a> Cells<'a> {
    pub(super) fn new(outlook: &'a Outlook, end: End) -> Self {
        Self {
            outlook,
            end,
            passed: 0,
            line: Edges::through(end as u32, outlook, end),
        }
    }

    /// The time of the first cell that is not yet passed.
    pub(super) fn next(&self) -> Option<Time> {
        (self.passed < CELLS).then_some(self.line.time)
    }

    /// Moves past the cells up to `time`, and returns how many are passed.
    pub(super) fn pass(&mut self, time: Time) -> u32 {
        while self.next().is_some_and(|next| next <= time) {
            self.passed += 1;
            let edge = self.passed + self.end as u32;
            if edge <= self.line.last_edge {
                self.line.move_to(self.line.nanos * self.line.ratio);
            } else {
                self.line = Edges::through(edge, self.outlook, self.end);
            }
        }
        self.passed
    }
}

impl Edges {
    fn through(edge: u32, outlook: &Outlook, end: End) -> Self {
        let share = f64::from(edge.min(CELLS)) / f64::from(CELLS);
        let mut lines = outlook.corners().zip(outlook.corners().skip(1));
        let ((low_share, low_log), (high_share, high_log)) = lines
            .find(|&(_, (high_share, _))| share <= high_share)
            .unwrap_or_default();
        let slope = (high_log - low_log) / (high_share - low_share);
        let lean = match end {
            End::Fastest => 1.0 - LEAN,
            End::Slowest => 1.0 + LEAN,
        };
        let [fastest, slowest] =
            [low_share, high_share].map(|share| outlook.time_for(Chance(share)));
        let (ratio, last_edge) = (
            lean * libm::exp(slope * CELL),
            (high_share * f64::from(CELLS)) as u32,
        );
        let mut line = Self {
            nanos: 0.0,
            ratio,
            last_edge,
            fastest,
            slowest,
            time: fastest,
        };
        line.move_to(lean * libm::exp(low_log + slope * (share - low_share)));
        line
    }

    fn move_to(&mut self, nanos: f64) {
        self.nanos = nanos;
        self.time = Time((nanos + 0.5) as u64)
            .max(self.fastest)
            .min(self.slowest);
    }
}
