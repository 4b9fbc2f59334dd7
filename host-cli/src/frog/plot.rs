use std::ops::Range;

use anyhow::Result;
use oddsmith_core::frog::{self, Board, Croak};

use crate::progress::Progress;
use oddsmith_library::figure::{Axes, Figure, ORANGE, hex, round_step, shade, ticks_every};

const MAX_COLUMNS: usize = 130;
const MAX_ROWS: usize = 80;
const MAX_PATH_POINTS: usize = 800;
/// The most chances to keep at once. Wide boards get fewer columns.
const MAX_CHANCES: usize = 24_000_000;
/// Chances under this share of the greatest are left white.
const FAINTEST: f64 = 0.02;

/// Each square's chance over time, cropped to where the frog may have been. A path that would be
/// lost in that gets a close-up.
pub fn heat_map(board: &Board, croaks: &[Croak], path: &[u32]) -> Result<Figure> {
    let (squares, length) = (board.squares(), croaks.len());
    let count = length.min(MAX_COLUMNS).min(MAX_CHANCES / squares);
    let moments: Vec<_> = (0..count).map(|column| (2 * column + 1) * length / (2 * count) + 1).collect();
    let mut buffer = vec![0.0; frog::locate_len(squares, count)];
    let chances = frog::locate(board, croaks, &moments, &mut buffer, &Progress::new(2 * length as u64))?;

    let peak = greatest(chances);
    let likely = chances.iter().enumerate().filter(|(_, chance)| **chance >= FAINTEST * peak);
    let visited = || path.iter().map(|&square| square as usize - 1);
    let whole = around(likely.map(|(index, _)| index % squares).chain(visited()), 0, squares);
    let close_up = Some(around(visited(), 4, squares)).filter(|close_up| 4 * close_up.len() < whole.len());

    let height = if close_up.is_some() { 900.0 } else { 580.0 };
    let subtitle = format!("Given all {length} croaks, on a board of {squares} squares.");
    let mut figure = Figure::new(900.0, height, "Where the frog probably was", &subtitle);
    let map = Map { columns: chances.chunks(squares).collect(), croaks, path };
    map.draw(&mut figure, "Square", whole, (100.0, 420.0));
    if let Some(close_up) = close_up {
        map.draw(&mut figure, "Square, close to the path", close_up, (600.0, 240.0));
    }
    Ok(figure)
}

struct Map<'a> {
    columns: Vec<&'a [f64]>,
    croaks: &'a [Croak],
    path: &'a [u32],
}

impl Map<'_> {
    fn draw(&self, figure: &mut Figure, name: &str, shown: Range<usize>, (top, height): (f64, f64)) {
        let (count, length) = (self.columns.len(), self.croaks.len());
        // An even number of squares a row, since the frog is on odd and even squares in turn.
        let per_row = match shown.len().div_ceil(MAX_ROWS) {
            1 if count == length => 1,
            squares => squares.next_multiple_of(2),
        };
        let binned =
            |column: &&[f64]| column[shown.clone()].chunks(per_row).map(|bin| bin.iter().sum()).collect();
        let cells: Vec<Vec<f64>> = self.columns.iter().map(binned).collect();
        let peak = greatest(&cells.concat());

        let (x, y) = ((0.5, length as f64 + 0.5), (shown.start as f64 + 0.5, shown.end as f64 + 0.5));
        let axes = Axes { corner: (80.0, top), size: (780.0, height), x, y };
        let corner = |column: usize, row: usize| {
            axes.at(0.5 + (column * length) as f64 / count as f64, y.1.min(y.0 + (row * per_row) as f64))
        };
        for (column, cells) in cells.iter().enumerate() {
            for (row, chance) in cells.iter().enumerate().filter(|(_, chance)| **chance > FAINTEST * peak) {
                figure.rect(
                    corner(column, row),
                    corner(column + 1, row + 1),
                    &hex(shade((chance / peak).sqrt())),
                );
            }
        }
        let ticks = |range| ticks_every(round_step(range).max(1.0), range, |value| format!("{value:.0}"));
        let lettered =
            (1..).zip(self.croaks).map(|(moment, &croak)| (f64::from(moment), char::from(croak).into()));
        let x_ticks = if length <= 50 { lettered.collect() } else { ticks(x) };
        axes.draw(figure, ("Croak", x_ticks), (name, ticks(y)));

        let hops = (1..).zip(self.path).step_by(length.div_ceil(MAX_PATH_POINTS));
        let points: Vec<_> =
            hops.map(|(moment, &square)| axes.at(f64::from(moment), square.into())).collect();
        figure.line(points.iter().copied(), ORANGE, if length > 300 { 1.0 } else { 2.0 });
        figure.pill(points[0], (7.0, 7.0), ORANGE);

        let unit = if per_row == 1 { "a square".into() } else { format!("for {per_row} squares") };
        let most = if peak < 5e-5 { "under 0.01%".into() } else { format!("up to {:.2}%", 100.0 * peak) };
        figure.key((400.0, top - 15.0), &hex(shade(1.0)), &format!("Chance, {most} {unit}"));
        figure.key((740.0, top - 15.0), ORANGE, "A likeliest path");
    }
}

/// The indices' range, with a margin.
fn around(indices: impl Iterator<Item = usize>, margin: usize, squares: usize) -> Range<usize> {
    let (first, last) =
        indices.fold((squares, 0), |(first, last), index| (first.min(index), last.max(index)));
    first.saturating_sub(margin)..(last + 1 + margin).min(squares)
}

fn greatest(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}
