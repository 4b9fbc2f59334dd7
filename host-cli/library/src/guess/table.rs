//! The cost of every range, and its heat map.

use oddsmith_core::guess::{Method, Solver, Span};
use serde::{Serialize, Serializer};

use super::solved::Solved;
use crate::figure::{Figure, GREY, INK, Label, hex, shade};
use crate::{Result, memory};

/// The figure has at most this many cells a side, which keeps it under 400 kB.
const MOST_DRAWN: usize = 80;
/// A phone's screen. The figure is wider only if its labels or values need it.
const LEAST_WIDTH: f64 = 360.0;
/// Values are written in the cells while the triangle's side can stay within this.
const MOST_SIDE_WITH_VALUES: f64 = 640.0;
const DIGIT_WIDTH: f64 = 7.4;

/// The cost of every range inside a span. It serialises as its rows.
#[derive(Clone, Debug)]
pub struct CostTable {
    span: Span,
    /// The rows, end to end.
    costs: Vec<u64>,
}

impl Solved<'_> {
    /// The table method fills all the ranges sooner than the search finds them one by one.
    pub(super) fn table(&self) -> Result<CostTable> {
        match self.request.method {
            Method::Table => CostTable::read(self.solver),
            _ => self.request.with_table(self.watcher, CostTable::read),
        }
    }
}

impl CostTable {
    fn read(solver: &dyn Solver) -> Result<Self> {
        let span = solver.span();
        let count = span.count() as usize;
        let mut costs = memory::filled(count * (count + 1) / 2, 0)?;
        let ranges =
            (span.low()..=span.high()).flat_map(|low| (low..=span.high()).map(move |high| (low, high)));
        for ((low, high), cost) in ranges.zip(&mut costs) {
            *cost = solver.cost(Span::new(low, high)?)?;
        }
        Ok(Self { span, costs })
    }

    /// Row `i` holds the costs from the `i`-th number to itself and to each higher number.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        (0..self.span.count() as usize).map(|index| self.row(index))
    }

    fn row(&self, index: usize) -> &[u64] {
        let len = self.span.count() as usize - index;
        &self.costs[self.costs.len() - len * (len + 1) / 2..][..len]
    }

    /// The cost of `low..=high`, if that is a range of the table.
    pub fn cost(&self, low: u64, high: u64) -> Option<u64> {
        (self.span.low() <= low && low <= high && high <= self.span.high())
            .then(|| self.row((low - self.span.low()) as usize)[(high - low) as usize])
    }

    /// The cost of the whole span, which no range passes.
    fn greatest(&self) -> u64 {
        self.cost(self.span.low(), self.span.high()).unwrap_or(0)
    }

    /// How dark `cost` is in a heat map, from 0 to 1.
    pub fn heat(&self, cost: u64) -> f64 {
        cost as f64 / self.greatest().max(1) as f64
    }

    /// All the numbers or, if they are more than `most`, that many evenly spaced. The lowest and
    /// the highest are always among them.
    pub fn sample(&self, most: usize) -> Vec<u64> {
        let last = self.span.count() - 1;
        let gaps = last.min(most.max(2) as u64 - 1);
        (0..=gaps).map(|index| self.span.low() + (index * last + gaps / 2) / gaps.max(1)).collect()
    }

    pub(super) fn figure(&self) -> String {
        let numbers = self.sample(MOST_DRAWN);
        let count = numbers.len() as f64;
        let width_of = |number: u64| DIGIT_WIDTH * number.to_string().len() as f64 + 6.0;
        let (label_width, value_width) = (width_of(self.span.high()), width_of(self.greatest()));
        let has_values = count * value_width <= MOST_SIDE_WITH_VALUES;
        let (left, top, margin) = (16.0 + label_width, 96.0, (label_width / 2.0).max(16.0));
        let room = (LEAST_WIDTH - left - margin).max(2.0 * label_width);
        let side = if has_values { room.max(count * value_width) } else { room };
        let cell = side / count;
        let mut figure = Figure::new(
            left + side + margin,
            top + side + 72.0,
            "The cost of every range",
            "From a row's number to a column's",
        );
        let corner = |row: usize, column: usize| (left + cell * column as f64, top + cell * row as f64);
        for (row, &low) in numbers.iter().enumerate() {
            for (column, &high) in numbers.iter().enumerate().skip(row) {
                let cost = self.cost(low, high).unwrap_or(0);
                let (x, y) = corner(row, column);
                figure.rect((x, y), corner(row + 1, column + 1), &colour(self.heat(cost)));
                if has_values {
                    let ink = if self.heat(cost) > 0.75 { "#fff" } else { INK };
                    figure.text(
                        (x + cell / 2.0, y + cell / 2.0),
                        Label::MIDDLE.coloured(ink),
                        &cost.to_string(),
                    );
                }
            }
        }
        // Labels count back from the highest number, and lie far enough apart not to touch.
        let labelled = |room: f64| numbers.iter().enumerate().rev().step_by((room / cell).ceil() as usize);
        for (index, number) in labelled(label_width + 4.0) {
            let x = corner(0, index).0 + cell / 2.0;
            figure.text((x, top - 12.0), Label::MIDDLE.coloured(GREY), &number.to_string());
        }
        for (index, number) in numbers.iter().enumerate().step_by((20.0 / cell).ceil() as usize) {
            let (x, y) = corner(index, index);
            figure.text((x - 6.0, y + cell / 2.0), Label::RIGHT.coloured(GREY), &number.to_string());
        }
        self.draw_scale(&mut figure, (24.0, left + side), top + side + 24.0);
        figure.finish()
    }

    fn draw_scale(&self, figure: &mut Figure, (left, right): (f64, f64), top: f64) {
        const STEPS: u32 = 40;
        let x = |step: u32| left + (right - left) * f64::from(step) / f64::from(STEPS);
        for step in 0..STEPS {
            let heat = f64::from(step) / f64::from(STEPS - 1);
            figure.rect((x(step), top), (x(step + 1), top + 14.0), &colour(heat));
        }
        figure.text((left, top + 28.0), Label::LEFT, "Cost 0");
        figure.text((right, top + 28.0), Label::RIGHT, &self.greatest().to_string());
    }
}

/// A cost of 0 is faintly blue, so that the triangle keeps its edge.
fn colour(heat: f64) -> String {
    hex(shade(0.06 + 0.94 * heat))
}

impl Serialize for CostTable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}
