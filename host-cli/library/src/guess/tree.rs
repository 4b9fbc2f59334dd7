//! The whole strategy, and its figure.

use oddsmith_core::guess::{self, Node};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::solved::Solved;
use crate::figure::{BLUE, Figure, GREY, Label, ORANGE, PALE_BLUE, PALE_ORANGE};
use crate::{Result, memory};

const LEAST_WIDTH: f64 = 360.0;
const LEVEL_HEIGHT: f64 = 76.0;
const NODE_HEIGHT: f64 = 26.0;
/// From a node's centre down to the centre of the amount under it.
const AMOUNT_DROP: f64 = 24.0;

/// A strategy that is best for every range that it reaches. It serialises as nested objects.
#[derive(Clone, Debug)]
pub struct Tree(Vec<Node>);

impl Solved<'_> {
    pub(super) fn tree(&self) -> Result<Tree> {
        let mut nodes = memory::filled(self.request.span.count() as usize, Node::EMPTY)?;
        guess::strategy(self.solver, &mut nodes)?;
        Ok(Tree(nodes))
    }
}

impl Tree {
    /// Its guesses, level by level from the first.
    pub fn nodes(&self) -> &[Node] {
        &self.0
    }

    /// Each number has its own column, so that no two nodes can collide.
    pub(super) fn figure(&self, worst_secret: u64) -> String {
        let nodes = self.nodes();
        let children = |node: &Node| [node.lower, node.higher].into_iter().flatten();
        let mut depths = vec![0.0; nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            for child in children(node) {
                depths[child] = depths[index] + 1.0;
            }
        }
        let Node { span, cost, .. } = nodes[0];
        let title = format!("{} to {} costs {cost} at worst", span.low(), span.high());
        let digits = |number: u64| number.to_string().len() as f64;
        let node_width = (12.0 + 8.5 * digits(span.high())).max(NODE_HEIGHT);
        let widest = node_width.max(8.0 + 7.5 * digits(cost));
        // Two nodes of one level have an ancestor's column between them.
        let gaps = nodes.len() as f64 - 1.0;
        let width = (gaps * (widest / 2.0 + 2.0) + widest + 48.0)
            .max(LEAST_WIDTH)
            .max(48.0 + 10.0 * title.len() as f64);
        let column = (width - widest - 48.0) / gaps.max(4.0);
        let place = |index: usize| {
            let offset = (nodes[index].guess - span.low()) as f64 - gaps / 2.0;
            (width / 2.0 + column * offset, 96.0 + LEVEL_HEIGHT * depths[index])
        };
        let keys_top = place(nodes.len() - 1).1 + 58.0;
        let mut figure =
            Figure::new(width, keys_top + 64.0, &title, "Lower goes left, and higher goes right");
        let is_worst = |index: usize| nodes[index].span.contains(worst_secret);
        for (index, node) in nodes.iter().enumerate() {
            let (x, y) = place(index);
            for child in children(node) {
                let (colour, thickness) = if is_worst(child) { (ORANGE, 2.5) } else { (GREY, 1.0) };
                let (child_x, child_y) = place(child);
                figure.line(
                    [(x, y + AMOUNT_DROP + 9.0), (child_x, child_y - NODE_HEIGHT / 2.0)],
                    colour,
                    thickness,
                );
            }
            figure.pill(
                (x, y),
                (node_width, NODE_HEIGHT),
                if is_worst(index) { PALE_ORANGE } else { PALE_BLUE },
            );
            figure.text((x, y), Label { size: 15.0, ..Label::MIDDLE }, &node.guess.to_string());
            let (amount, colour) = if node.span.count() == 1 {
                (format!("({})", node.paid), GREY)
            } else {
                (node.cost.to_string(), BLUE)
            };
            figure.text((x, y + AMOUNT_DROP), Label::MIDDLE.coloured(colour), &amount);
        }
        figure.key((24.0, keys_top), BLUE, "The most that is still to pay");
        figure.key((24.0, keys_top + 20.0), GREY, "In brackets, all that was paid");
        figure.key((24.0, keys_top + 40.0), ORANGE, "A worst case");
        figure.finish()
    }
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Branch { nodes: &self.0, index: 0 }.serialize(serializer)
    }
}

struct Branch<'a> {
    nodes: &'a [Node],
    index: usize,
}

impl Serialize for Branch<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let node = &self.nodes[self.index];
        let branch = |index| Branch { nodes: self.nodes, index };
        let mut object = serializer.serialize_struct("Branch", 4)?;
        object.serialize_field("guess", &node.guess)?;
        object.serialize_field("cost", &node.cost)?;
        object.serialize_field("lower", &node.lower.map(branch))?;
        object.serialize_field("higher", &node.higher.map(branch))?;
        object.end()
    }
}
