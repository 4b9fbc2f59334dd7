//! The figures of the guessing game.

use oddsmith_core::guess::Node;

use super::svg::{BLUE, Figure, GREY, INK, Label, ORANGE, PALE_BLUE, PALE_ORANGE, hex, shade};
use crate::guess::{CostTable, Tree};
use crate::say;

/// The figure has at most this many cells a side, which keeps it under 400 kB.
const MOST_DRAWN: usize = 80;
/// This is a phone's screen. The figure is wider only if its labels or values need it.
const LEAST_WIDTH: f64 = 360.0;
/// Values are written in the cells while the triangle's side can stay within this.
const MOST_SIDE_WITH_VALUES: f64 = 640.0;
const DIGIT_WIDTH: f64 = 7.4;
const LEVEL_HEIGHT: f64 = 76.0;
const NODE_HEIGHT: f64 = 26.0;
/// The distance from a node's centre down to the centre of the amount under it.
const AMOUNT_DROP: f64 = 24.0;

/// Draws a strategy. Each number has its own column, so that no two nodes can collide.
pub fn tree(tree: &Tree, worst_secret: u64) -> String {
    let nodes = &tree.nodes;
    let children = |node: &Node| [node.lower, node.higher].into_iter().flatten();
    let mut depths = vec![0.0; nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        for child in children(node) {
            depths[child] = depths[index] + 1.0;
        }
    }
    let Node { span, cost, .. } = nodes[0];
    let title = say!("figure-tree", low = span.low(), high = span.high(), cost);
    let digits = |number: u64| number.to_string().len() as f64;
    let node_width = (12.0 + 8.5 * digits(span.high())).max(NODE_HEIGHT);
    let widest = node_width.max(8.0 + 7.5 * digits(cost));
    // Two nodes of one level have an ancestor's column between them.
    let gaps = nodes.len() as f64 - 1.0;
    let width = (gaps * (widest / 2.0 + 2.0) + widest + 48.0).max(LEAST_WIDTH);
    // The heading fits a phone, however wide the tree.
    let (mut figure, below_title) =
        Figure::flowing(LEAST_WIDTH, title, say!("figure-tree-subtitle"));
    let keys = [
        (BLUE, say!("key-still-to-pay")),
        (GREY, say!("key-paid")),
        (ORANGE, say!("key-worst-case")),
    ];
    let top = figure.legend(below_title + 4.0, &keys) + NODE_HEIGHT;
    figure.widen(width);
    let column = (width - widest - 48.0) / gaps.max(4.0);
    let place = |index: usize| {
        let offset = (nodes[index].guess - span.low()) as f64 - gaps / 2.0;
        (
            width / 2.0 + column * offset,
            top + LEVEL_HEIGHT * depths[index],
        )
    };
    figure.reach(place(nodes.len() - 1).1 + AMOUNT_DROP + 12.0);
    let is_worst = |index: usize| nodes[index].span.contains(worst_secret);
    for (index, node) in nodes.iter().enumerate() {
        let (x, y) = place(index);
        for child in children(node) {
            let (colour, thickness) = if is_worst(child) {
                (ORANGE, 2.5)
            } else {
                (GREY, 1.0)
            };
            let (child_x, child_y) = place(child);
            figure.line(
                [
                    (x, y + AMOUNT_DROP + 9.0),
                    (child_x, child_y - NODE_HEIGHT / 2.0),
                ],
                colour,
                thickness,
            );
        }
        figure.pill(
            (x, y),
            (node_width, NODE_HEIGHT),
            if is_worst(index) {
                PALE_ORANGE
            } else {
                PALE_BLUE
            },
        );
        figure.text(
            (x, y),
            Label {
                size: 15.0,
                ..Label::MIDDLE
            },
            node.guess,
        );
        let (amount, colour) = if node.span.count() == 1 {
            (format!("({})", node.paid), GREY)
        } else {
            (node.cost.to_string(), BLUE)
        };
        figure.text((x, y + AMOUNT_DROP), Label::MIDDLE.coloured(colour), amount);
    }
    figure.finish()
}

/// Draws the cost of every range as a heat map.
pub fn cost_table(table: &CostTable) -> String {
    let numbers = table.sample(MOST_DRAWN);
    let count = numbers.len() as f64;
    let width_of = |number: u64| DIGIT_WIDTH * number.to_string().len() as f64 + 6.0;
    let label_width = width_of(table.span.high());
    let value_width = width_of(table.greatest());
    let has_values = count * value_width <= MOST_SIDE_WITH_VALUES;
    let left = 16.0 + label_width;
    let top = 96.0;
    let margin = (label_width / 2.0).max(16.0);
    let room = (LEAST_WIDTH - left - margin).max(2.0 * label_width);
    let side = if has_values {
        room.max(count * value_width)
    } else {
        room
    };
    let cell = side / count;
    let mut figure = Figure::new(
        left + side + margin,
        top + side + 72.0,
        say!("figure-costs"),
        say!("figure-costs-subtitle"),
    );
    let corner = |row: usize, column: usize| (left + cell * column as f64, top + cell * row as f64);
    for (row, &low) in numbers.iter().enumerate() {
        for (column, &high) in numbers.iter().enumerate().skip(row) {
            let cost = table.cost(low, high).unwrap_or(0);
            let (x, y) = corner(row, column);
            figure.rect(
                (x, y),
                corner(row + 1, column + 1),
                &colour(table.heat(cost)),
            );
            if has_values {
                let ink = if table.heat(cost) > 0.75 { "#fff" } else { INK };
                figure.text(
                    (x + cell / 2.0, y + cell / 2.0),
                    Label::MIDDLE.coloured(ink),
                    cost,
                );
            }
        }
    }
    // Labels count back from the highest number, and lie far enough apart not to touch.
    let labelled = |room: f64| {
        numbers
            .iter()
            .enumerate()
            .rev()
            .step_by((room / cell).ceil() as usize)
    };
    for (index, number) in labelled(label_width + 4.0) {
        let x = corner(0, index).0 + cell / 2.0;
        figure.text((x, top - 12.0), Label::MIDDLE.coloured(GREY), number);
    }
    for (index, number) in numbers
        .iter()
        .enumerate()
        .step_by((20.0 / cell).ceil() as usize)
    {
        let (x, y) = corner(index, index);
        figure.text(
            (x - 6.0, y + cell / 2.0),
            Label::RIGHT.coloured(GREY),
            number,
        );
    }
    draw_scale(&mut figure, table, (24.0, left + side), top + side + 24.0);
    figure.finish()
}

fn draw_scale(figure: &mut Figure, table: &CostTable, (left, right): (f64, f64), top: f64) {
    const STEPS: u32 = 40;
    let x = |step: u32| left + (right - left) * f64::from(step) / f64::from(STEPS);
    for step in 0..STEPS {
        let heat = f64::from(step) / f64::from(STEPS - 1);
        figure.rect((x(step), top), (x(step + 1), top + 14.0), &colour(heat));
    }
    figure.text((left, top + 28.0), Label::LEFT, say!("key-cost-zero"));
    figure.text((right, top + 28.0), Label::RIGHT, table.greatest());
}

/// A cost of 0 is faintly blue, so that the triangle keeps its edge.
fn colour(heat: f64) -> String {
    hex(shade(0.06 + 0.94 * heat))
}
