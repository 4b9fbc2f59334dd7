//! The frog's figure: the whole board, and a close-up over time of where the frog probably was.

use std::ops::Range;

use oddsmith_core::frog::{Croak, Moves};

use super::svg::{
    Axes, BLUE, Figure, GREY, INK, Label, Layout, NARROW, ORANGE, Ticks, hex, round_step, shade,
    ticks_every,
};
use crate::frog::Track;
use crate::message::percent;
use crate::{Message, say};

/// A longer path is drawn thinner.
const LONGEST_THICK_PATH: usize = 100;
const MAX_ROWS: usize = 64;
const MAX_BARS: usize = 100;
const MAX_MARKS: usize = 200;
const MAX_PATH_POINTS: usize = 800;
/// A walk of T jumps seldom spans more than its drift, and this times √T squares.
const SPREAD: f64 = 4.0;
/// The close-up leaves out edges that hold less than this share of its chance.
const NEGLIGIBLE: f64 = 0.001;
const MARGIN_SQUARES: usize = 2;
const SHADES: u32 = 12;
/// The darkest shade takes the cells that hold this share of the chance, so that a few sure ones
/// do not bleach the rest.
const DARKEST_SHARE: f64 = 0.05;

const WIDE: f64 = 720.0;
const LEFT: f64 = 66.0;
const RIGHT_MARGIN: f64 = 30.0;
const BOARD_TOP: f64 = 104.0;
const BOARD_HEIGHT: f64 = 64.0;
const CLOSE_UP_TOP: f64 = 262.0;
const CLOSE_UP_HEIGHT: f64 = 370.0;
const KEY_TOP: f64 = 704.0;
const LETTER_WIDTH: f64 = 11.0;
const BACKDROP: &str = "#ececec";

/// Draws where the frog probably was.
pub fn track(track: &Track, layout: Layout) -> String {
    let Track {
        marks,
        marks_are_primes,
        moves,
        is_ring,
        croaks,
        columns,
        path,
    } = track;
    let width = if layout == Layout::Narrow {
        NARROW
    } else {
        WIDE
    };
    let map = Map {
        marks,
        moves: *moves,
        is_ring: *is_ring,
        croaks,
        columns,
        path,
        width: width - LEFT - RIGHT_MARGIN,
    };
    let shown = map.likeliest_stretch();
    let subtitle = say!(
        "figure-frog-subtitle",
        count = croaks.len(),
        squares = marks.len()
    );
    let mut figure = Figure::new(width, KEY_TOP, say!("figure-frog"), subtitle);
    map.draw_board(&mut figure, &shown);
    map.draw_close_up(&mut figure, &shown);
    let marks_key = if *marks_are_primes {
        say!("key-primes")
    } else {
        say!("key-marked-squares")
    };
    figure.legend(
        KEY_TOP + 38.0,
        &[(INK, marks_key), (ORANGE, map.path_key(&shown))],
    );
    figure.finish()
}

/// Its ranges hold indices, which are one less than squares.
struct Map<'a> {
    marks: &'a [bool],
    moves: Moves,
    is_ring: bool,
    croaks: &'a [Croak],
    columns: &'a [Vec<f64>],
    path: &'a [u32],
    /// The width of each panel.
    width: f64,
}

impl Map<'_> {
    /// The chance of these squares at an average croak.
    fn chance(&self, indices: Range<usize>) -> f64 {
        let total: f64 = self
            .columns
            .iter()
            .flat_map(|column| &column[indices.clone()])
            .sum();
        total / self.columns.len() as f64
    }

    /// The stretch with the most chance, of those wide enough for one walk, without its empty edges.
    fn likeliest_stretch(&self) -> Range<usize> {
        let squares = self.marks.len();
        let at = |index| self.chance(index..index + 1);
        if self
            .path
            .windows(2)
            .any(|hop| self.goes_round(hop[0], hop[1]))
        {
            return 0..squares;
        }
        let [left, stay, right] = self.moves.weights().map(f64::from);
        let jumps = self.croaks.len() as f64;
        let drift = jumps * (right - left).abs() / (left + stay + right);
        let walk = (drift + SPREAD * jumps.sqrt()) as usize;
        let width = walk.max(MAX_ROWS - 2 * MARGIN_SQUARES).min(squares);
        let mut chance = self.chance(0..width);
        let (mut best, mut most) = (0..width, chance);
        for start in 1..=squares - width {
            chance += at(start + width - 1) - at(start - 1);
            if chance > most {
                (best, most) = (start..start + width, chance);
            }
        }
        let empty_edge = |indices: &mut dyn Iterator<Item = usize>| {
            let sums = indices.scan(0.0, |sum, index| {
                *sum += at(index);
                Some(*sum)
            });
            sums.take_while(|&sum| sum < NEGLIGIBLE * most).count()
        };
        let start = best.start + empty_edge(&mut best.clone());
        let end = best.end - empty_edge(&mut best.rev());
        start.saturating_sub(MARGIN_SQUARES)..(end + MARGIN_SQUARES).min(squares)
    }

    /// Whether a jump is between the last square of a ring and its first.
    fn goes_round(&self, from: u32, to: u32) -> bool {
        self.is_ring && from.abs_diff(to) > 1
    }

    /// The squares that the path visits.
    fn visited(&self) -> Range<usize> {
        let squares = || self.path.iter().map(|&square| square as usize);
        squares().min().unwrap_or(1) - 1..squares().max().unwrap_or(1)
    }

    fn draw_board(&self, figure: &mut Figure, shown: &Range<usize>) {
        let whole = 0..self.marks.len();
        let per_bar = whole.len().div_ceil(MAX_BARS);
        let bars: Vec<_> = bins(&whole, per_bar)
            .map(|bin| (self.chance(bin.clone()), bin))
            .collect();
        let peak = bars.iter().map(|(chance, _)| *chance).fold(0.0, f64::max);
        let axes = Axes {
            corner: (LEFT, BOARD_TOP),
            size: (self.width, BOARD_HEIGHT),
            x: edges(&whole),
            y: (0.0, peak),
        };
        let mut block = |indices: &Range<usize>, (bottom, top): (f64, f64), colour| {
            let (from, to) = edges(indices);
            let (corner, opposite) = (axes.at(from, bottom), axes.at(to, top));
            // A stretch of a wide board must not vanish.
            figure.rect(corner, (opposite.0.max(corner.0 + 3.0), opposite.1), colour);
        };
        block(shown, (0.0, peak), BACKDROP);
        for (chance, bin) in &bars {
            block(bin, (0.0, *chance), BLUE);
        }
        block(&self.visited(), (-0.07 * peak, 0.0), ORANGE);
        let name = say!("axis-chance-per", count = per_bar);
        axes.draw(
            figure,
            (say!("axis-square"), whole_ticks(axes.x, self.width)),
            (name, vec![(peak, small_percent(peak))]),
        );
    }

    fn draw_close_up(&self, figure: &mut Figure, shown: &Range<usize>) {
        let (count, length) = (self.columns.len(), self.croaks.len());
        // An even number of squares a row, since the frog is on odd and even squares in turn.
        let per_row = match shown.len().div_ceil(MAX_ROWS) {
            1 if count == length || self.moves.weights()[1] > 0 => 1,
            squares => squares.next_multiple_of(2),
        };
        let cells = || {
            self.columns
                .iter()
                .enumerate()
                .flat_map(|(column, chances)| {
                    bins(shown, per_row)
                        .map(move |bin| (column, chances[bin.clone()].iter().sum::<f64>(), bin))
                })
        };
        let darkest = darkest(cells().map(|(_, chance, _)| chance).collect());
        let (x, y) = (edges(&(0..length)), edges(shown));
        let axes = Axes {
            corner: (LEFT, CLOSE_UP_TOP),
            size: (self.width, CLOSE_UP_HEIGHT),
            x,
            y,
        };
        let left_of = |column: usize| x.0 + column as f64 * length as f64 / count as f64;
        for (column, chance, bin) in cells() {
            let level = (f64::from(SHADES) * chance / darkest).round() as u32;
            let (bottom, top) = edges(&bin);
            if level > 0 {
                figure.rect(
                    axes.at(left_of(column), bottom),
                    axes.at(left_of(column + 1), top),
                    &colour(level),
                );
            }
        }
        self.draw_marks(figure, &axes, shown);
        self.draw_path(figure, &axes, shown);

        let letter = |(moment, &croak)| (f64::from(moment), char::from(croak).into());
        let lettered = length as f64 * LETTER_WIDTH <= self.width;
        let x_ticks = if lettered {
            (1..).zip(self.croaks).map(letter).collect()
        } else {
            whole_ticks(x, self.width)
        };
        let chance = percent(self.chance(shown.clone()).max(1e-6));
        let name = say!(
            "axis-close-up",
            low = shown.start + 1,
            high = shown.end,
            chance
        );
        axes.draw(
            figure,
            (say!("axis-croak"), x_ticks),
            (name, whole_ticks(y, f64::INFINITY)),
        );
        draw_scale(figure, darkest, per_row);
    }

    /// Marks beside the close-up. One that stands for several squares is as dark as they are marked.
    fn draw_marks(&self, figure: &mut Figure, axes: &Axes, shown: &Range<usize>) {
        let left = LEFT + self.width + 4.0;
        for bin in bins(shown, shown.len().div_ceil(MAX_MARKS)) {
            let marks = bin.clone().filter(|&index| self.marks[index]).count();
            if marks > 0 {
                let grey = (255 - 220 * marks / bin.len()) as u8;
                let [bottom, top] =
                    <[f64; 2]>::from(edges(&bin)).map(|square| axes.at(0.0, square).1);
                figure.rect((left, bottom), (left + 12.0, top), &hex([grey; 3]));
            }
        }
    }

    fn draw_path(&self, figure: &mut Figure, axes: &Axes, shown: &Range<usize>) {
        let length = self.path.len();
        // An odd stride keeps both odd and even squares.
        let stride = length.div_ceil(MAX_PATH_POINTS) | 1;
        // The line breaks where the path goes round a ring, or out of view.
        let mut lines = vec![Vec::new()];
        for (index, &square) in self.path.iter().enumerate() {
            let is_shown = shown.contains(&(square as usize - 1));
            let is_drawn = index.is_multiple_of(stride);
            let breaks = is_drawn && !is_shown
                || self.goes_round(self.path[index.saturating_sub(1)], square);
            if breaks && lines.last().is_some_and(|line| !line.is_empty()) {
                lines.push(Vec::new());
            }
            if let Some(line) = lines.last_mut()
                && is_drawn
                && is_shown
            {
                line.push(axes.at((index + 1) as f64, square.into()));
            }
        }
        for points in lines {
            match points[..] {
                [] => {}
                [point] => figure.pill(point, (7.0, 7.0), ORANGE),
                _ => figure.line(
                    points,
                    ORANGE,
                    if length > LONGEST_THICK_PATH {
                        1.2
                    } else {
                        2.5
                    },
                ),
            }
        }
    }

    fn path_key(&self, shown: &Range<usize>) -> Message {
        let visited = self.visited();
        let is_apart = visited.end <= shown.start || shown.end <= visited.start;
        if is_apart {
            say!(
                "key-path-apart",
                low = visited.start + 1,
                high = visited.end
            )
        } else {
            say!("key-path")
        }
    }
}

/// The least chance that has the darkest shade.
fn darkest(mut chances: Vec<f64>) -> f64 {
    chances.sort_by(|a, b| b.total_cmp(a));
    let mut room = DARKEST_SHARE * chances.iter().sum::<f64>();
    let fills_it = |chance: &f64| {
        room -= chance;
        room <= 0.0
    };
    chances.into_iter().find(fills_it).unwrap_or(1.0)
}

fn draw_scale(figure: &mut Figure, darkest: f64, per_row: usize) {
    const SWATCH: f64 = 12.0;
    const SCALE_LEFT: f64 = 192.0;
    let middle = |level: u32| SCALE_LEFT + SWATCH * f64::from(level);
    let name = say!("key-chance-per", count = per_row).to_string();
    figure.text(
        (24.0, KEY_TOP),
        Label::LEFT.fitting(&name, SCALE_LEFT - SWATCH - 24.0),
        name,
    );
    for level in 0..=SHADES {
        let x = middle(level);
        figure.rect(
            (x - SWATCH / 2.0, KEY_TOP - 8.0),
            (x + SWATCH / 2.0, KEY_TOP + 8.0),
            &colour(level),
        );
    }
    let labels = [
        (0, "0".into()),
        (SHADES / 2, small_percent(darkest / 2.0)),
        (SHADES, format!("≥ {}", small_percent(darkest))),
    ];
    for (level, label) in labels {
        figure.line(
            [
                (middle(level), KEY_TOP + 8.0),
                (middle(level), KEY_TOP + 12.0),
            ],
            GREY,
            1.0,
        );
        figure.text(
            (middle(level), KEY_TOP + 24.0),
            Label::MIDDLE.coloured(GREY),
            label,
        );
    }
}

fn colour(level: u32) -> String {
    hex(shade(f64::from(level) / f64::from(SHADES)))
}

fn bins(indices: &Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> + use<> {
    let end = indices.end;
    indices
        .clone()
        .step_by(size)
        .map(move |start| start..end.min(start + size))
}

/// Where these indices begin and end, on an axis that counts from 1.
fn edges(indices: &Range<usize>) -> (f64, f64) {
    (indices.start as f64 + 0.5, indices.end as f64 + 0.5)
}

/// Round numbers, as many as can stand side by side in `room`.
fn whole_ticks(range: (f64, f64), room: f64) -> Ticks {
    let label = |value: f64| format!("{value:.0}");
    let needed = LETTER_WIDTH * label(range.1).len() as f64;
    let mut step = round_step(range).max(1.0);
    while room * step / (range.1 - range.0) < needed {
        // Seven steps and a half need the next round step.
        step = round_step((0.0, 7.5 * step));
    }
    ticks_every(step, range, label)
}

/// Shows a chance to two significant digits, and as a plain number where a percentage would be long.
fn small_percent(chance: f64) -> String {
    if chance < 1e-4 {
        return format!("{chance:.1e}");
    }
    let decimals = (1.0 - (100.0 * chance).log10().floor()).max(0.0) as usize;
    format!("{:.decimals$}%", 100.0 * chance)
}
