use oddsmith_core::guess::Node;

use super::report::Answer;
use oddsmith_library::figure::{Figure, GREY, Label, ORANGE, PALE_BLUE, PALE_ORANGE};

const LEVEL_HEIGHT: f64 = 54.0;

/// The strategy, with each number in its own column so that no two nodes can collide.
pub fn tree(nodes: &[Node], answer: &Answer) -> Figure {
    let children = |node: &Node| [node.lower, node.higher].into_iter().flatten();
    let mut depths = vec![0.0; nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        for child in children(node) {
            depths[child] = depths[index] + 1.0;
        }
    }
    let (low, high, count) = (answer.span.low(), answer.span.high(), nodes.len() as f64);
    let node_width = 14.0 + 8.0 * high.to_string().len() as f64;
    let label_width = 8.0 + 7.0 * answer.cost.to_string().len() as f64;
    let column = (node_width.max(label_width) / 2.0 + 2.0).max(640.0 / count);
    let width = column * count + node_width + 48.0;
    let place = |index: usize| {
        let offset = (nodes[index].guess - low) as f64 - (count - 1.0) / 2.0;
        (width / 2.0 + column * offset, 96.0 + LEVEL_HEIGHT * depths[index])
    };
    let mut figure = Figure::new(
        width,
        place(nodes.len() - 1).1 + 48.0,
        &format!("Finding a number from {low} to {high} costs {} at worst", answer.cost),
        "Lower goes left and higher goes right. Under each last guess is what was paid. Orange is a worst case.",
    );
    let worst = |index: usize| nodes[index].span.contains(answer.worst_secret);
    for (index, node) in nodes.iter().enumerate() {
        for child in children(node) {
            let (colour, thickness) = if worst(child) { (ORANGE, 2.5) } else { (GREY, 1.0) };
            figure.line([place(index), place(child)], colour, thickness);
        }
    }
    for (index, node) in nodes.iter().enumerate() {
        let (x, y) = place(index);
        figure.pill((x, y), (node_width, 24.0), if worst(index) { PALE_ORANGE } else { PALE_BLUE });
        figure.text((x, y), Label::MIDDLE, &node.guess.to_string());
        if node.span.count() == 1 {
            figure.text(
                (x, y + 22.0),
                Label { size: 11.0, ..Label::MIDDLE.coloured(GREY) },
                &node.paid.to_string(),
            );
        }
    }
    figure
}
