//! The tree, the openings, the list and the table.

use maud::{Markup, html};
use oddsmith_library::guess::{CostTable, Node, Openings, Solution};
use oddsmith_library::present::figure as draw;
use oddsmith_library::{Message, say};

use crate::markup::{MAX_ROWS, aside, bar, disclosure, figure, paragraphs, rows_left_out, table};

/// The most rows and columns of the table that are shown in numbers.
const MAX_SIDE: usize = 50;

/// Those that `answer` holds.
pub fn of(answer: &Solution) -> Markup {
    html! {
        @if let Some(tree) = &answer.tree {
            (figure("tree", say!("about-tree-figure"), &draw::tree(tree, answer.worst_secret)))
            (disclosure("guess-branches", say!("tree-in-words"), in_words(&tree.nodes)))
        }
        @if let Some(all) = &answer.openings { (openings(all)) }
        @if let Some((costs, sum)) = answer.costs.as_ref().zip(answer.sum) { (list(answer.span.low(), costs, sum)) }
        @if let Some(costs) = &answer.table {
            (figure("costs", say!("about-costs-figure"), &draw::cost_table(costs)))
            (disclosure("guess-numbers", say!("table-in-numbers"), numbers(costs)))
        }
    }
}

/// A deep tree is wider than a phone, so it scrolls as a table does.
fn in_words(nodes: &[Node]) -> Markup {
    html! {
        .scroll role="group" aria-label=(say!("tree-in-words")) tabindex="0" {
            ul.tree { (branch(nodes, 0, say!("branch-first"))) }
        }
        p.aside.goes-on { (say!("figure-goes-on")) }
    }
}

fn branch(nodes: &[Node], index: usize, lead: Message) -> Markup {
    let node = &nodes[index];
    html! {
        li {
            (lead) " " strong { (node.guess) } " "
            @if node.span.count() == 1 { (say!("branch-paid", paid = node.paid)) } @else {
                (say!("branch-to-pay", cost = node.cost))
                ul {
                    @if let Some(next) = node.lower { (branch(nodes, next, say!("branch-lower"))) }
                    @if let Some(next) = node.higher { (branch(nodes, next, say!("branch-higher"))) }
                }
            }
        }
    }
}

fn openings(openings: &Openings) -> Markup {
    let all = &openings.all;
    // Of too many rows, those around a best guess are shown.
    let best = all
        .iter()
        .position(|opening| openings.is_best(opening))
        .unwrap_or_default();
    let first = best
        .saturating_sub(MAX_ROWS / 2)
        .min(all.len().saturating_sub(MAX_ROWS));
    let dearest = all.iter().map(|opening| opening.cost).fold(1, u64::max);
    let side = |cost: Option<u64>| cost.map_or("–".into(), |cost| cost.to_string());
    let rows = html! {
        @for opening in all.iter().skip(first).take(MAX_ROWS) {
            @let is_best = openings.is_best(opening);
            tr.best[is_best] {
                th scope="row" { (opening.guess) @if is_best { " " span.tag { (say!("tag-best")) } } }
                td { (side(opening.lower)) }
                td { (side(opening.higher)) }
                td { (opening.cost) } (bar(opening.cost as f64 / dearest as f64))
            }
        }
    };
    let headings = [
        say!("heading-guess"),
        say!("heading-if-lower"),
        say!("heading-if-higher"),
        say!("heading-at-worst"),
    ];
    html! {
        (paragraphs(openings.summary()))
        (aside(say!("how-openings-cost")))
        (table(say!("openings-table"), headings, rows))
        (rows_left_out(all.len()))
    }
}

fn list(low: u64, costs: &[u64], sum: u128) -> Markup {
    let rows = html! {
        @for (n, cost) in (low..).zip(costs).take(MAX_ROWS) { tr { th scope="row" { (n) } td { (cost) } } }
    };
    html! {
        p { (say!("costs-add-up", low, sum)) }
        (table(say!("list-table"), [say!("heading-n"), say!("heading-cost-to-n", low)], rows))
        (rows_left_out(costs.len()))
    }
}

fn numbers(costs: &CostTable) -> Markup {
    let (numbers, count) = (costs.sample(MAX_SIDE), costs.rows().len());
    let rows = html! {
        @for &low in &numbers {
            tr {
                th scope="row" { (low) }
                @for &high in &numbers { td { @if let Some(cost) = costs.cost(low, high) { (cost) } } }
            }
        }
    };
    let headings = [say!("heading-from-to").to_string()]
        .into_iter()
        .chain(numbers.iter().map(u64::to_string));
    html! {
        (table(say!("costs-table"), headings, rows))
        @if numbers.len() < count {
            (aside(say!("numbers-left-out", shown = numbers.len(), count)))
        }
    }
}
