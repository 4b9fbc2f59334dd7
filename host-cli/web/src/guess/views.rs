//! The tree, the openings, the list and the table.

use maud::{Markup, html};
use oddsmith_library::guess::{Answer, CostTable, Node, Openings};

use crate::markup::{MAX_ROWS, aside, bar, disclosure, figure, paragraphs, rows_left_out, table};

/// The most rows and columns of the table that are shown in numbers.
const MAX_SIDE: usize = 50;

/// Those that `answer` holds.
pub fn of(answer: &Answer) -> Markup {
    html! {
        @if let Some((tree, svg)) = answer.tree.as_ref().zip(answer.tree_figure.as_ref()) {
            (figure("tree", "The best strategy, with the cost that remains at each guess", svg))
            (disclosure("guess-branches", "The tree in words", html! { ul.tree { (branch(tree.nodes(), 0, "Guess")) } }))
        }
        @if let Some(all) = &answer.openings { (openings(all)) }
        @if let Some((costs, sum)) = answer.costs.as_ref().zip(answer.sum) { (list(answer.span.low(), costs, sum)) }
        @if let Some((costs, svg)) = answer.table.as_ref().zip(answer.table_figure.as_ref()) {
            (figure("costs", "The cost of every range, as a heat map", svg))
            (disclosure("guess-numbers", "The table in numbers", numbers(costs)))
        }
    }
}

fn branch(nodes: &[Node], index: usize, lead: &str) -> Markup {
    let node = &nodes[index];
    html! {
        li {
            (lead) " " strong { (node.guess) } " "
            @if node.span.count() == 1 { "(paid " (node.paid) ")" } @else {
                "(at most " (node.cost) " to pay)"
                ul {
                    @if let Some(next) = node.lower { (branch(nodes, next, "Lower:")) }
                    @if let Some(next) = node.higher { (branch(nodes, next, "Higher:")) }
                }
            }
        }
    }
}

fn openings(openings: &Openings) -> Markup {
    let all = openings.all();
    // Of too many rows, those around a best guess are shown.
    let best = all.iter().position(|opening| openings.is_best(opening)).unwrap_or_default();
    let first = best.saturating_sub(MAX_ROWS / 2).min(all.len().saturating_sub(MAX_ROWS));
    let dearest = all.iter().map(|opening| opening.cost).fold(1, u64::max);
    let side = |cost: Option<u64>| cost.map_or("–".into(), |cost| cost.to_string());
    let rows = html! {
        @for opening in all.iter().skip(first).take(MAX_ROWS) {
            @let is_best = openings.is_best(opening);
            tr.best[is_best] {
                th scope="row" { (opening.guess) @if is_best { " " span.tag { "best" } } }
                td { (side(opening.lower)) }
                td { (side(opening.higher)) }
                td { (opening.cost) } (bar(opening.cost as f64 / dearest as f64))
            }
        }
    };
    html! {
        (paragraphs(openings.summary()))
        (aside("At worst you pay for the first guess, and then for its dearer side."))
        (table("Every first guess", ["Guess", "If lower", "If higher", "At worst"], rows))
        (rows_left_out(all.len()))
    }
}

fn list(low: u64, costs: &[u64], sum: u128) -> Markup {
    let rows = html! {
        @for (n, cost) in (low..).zip(costs).take(MAX_ROWS) { tr { th scope="row" { (n) } td { (cost) } } }
    };
    html! {
        p { "The costs of " (low) " to n, for every n, add up to " strong { (sum) } "." }
        (table("The cost up to each number", ["n".into(), format!("Cost of {low} to n")], rows))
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
    let headings = ["From \\ To".into()].into_iter().chain(numbers.iter().map(u64::to_string));
    html! {
        (table("The cost from a row's number to a column's", headings, rows))
        @if numbers.len() < count {
            (aside(format!("These are {} of the {count} numbers. Save as JSON gives them all.", numbers.len())))
        }
    }
}
