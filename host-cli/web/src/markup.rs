//! The pieces that answers are made of.

use std::fmt::Display;

use maud::{Markup, PreEscaped, html};
use oddsmith_library::{Message, say};

/// The most rows of a table that are shown. The saved JSON has them all.
pub const MAX_ROWS: usize = 1000;
/// A longer value is set smaller, to fit a phone.
const LONGEST_HEADLINE: usize = 12;

/// The library's errors start in lower case, to follow "error:".
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// The one value that a card is about.
pub fn headline(label: Message, value: impl Display) -> Markup {
    let value = value.to_string();
    html! { p.headline.long[value.chars().count() > LONGEST_HEADLINE] { span.label { (label) } " " strong { (value) } } }
}

pub fn paragraphs(sentences: impl IntoIterator<Item = Message>) -> Markup {
    html! { @for sentence in sentences { p { (sentence) } } }
}

/// A remark that is no part of the answer.
pub fn aside(remark: impl Display) -> Markup {
    html! { p.aside { (remark) } }
}

/// A cell with a bar that fills this share of it. It repeats the number before it, and has no heading.
pub fn bar(share: f64) -> Markup {
    html! {
        td.with-bar aria-hidden="true" {
            svg.bar { rect width=(format!("{:.1}%", 100.0 * share)) height="100%" rx="3" {} }
        }
    }
}

/// A table that scrolls, by keyboard too, where it outgrows its card.
pub fn table(
    caption: Message,
    headings: impl IntoIterator<Item = impl Display>,
    rows: Markup,
) -> Markup {
    html! {
        .scroll role="group" aria-label=(caption) tabindex="0" {
            table {
                thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
                tbody { (rows) }
            }
        }
        p.aside.goes-on { (say!("table-goes-on")) }
    }
}

/// Says so if a table has more rows than are shown.
pub fn rows_left_out(rows: usize) -> Markup {
    html! {
        @if rows > MAX_ROWS {
            (aside(say!("rows-left-out", shown = MAX_ROWS, rows)))
        }
    }
}

/// A part that opens on request. The page keeps it open, by its `id`, from one answer to the next.
pub fn disclosure(id: &str, summary: Message, content: Markup) -> Markup {
    html! { details id=(id) { summary { (summary) } (content) } }
}

/// One of the library's figures, which escapes its own text. It is saved under `name`.
pub fn figure(name: &str, description: Message, svg: &str) -> Markup {
    html! {
        figure data-name=(name) {
            p.aside.goes-on { (say!("figure-goes-on")) }
            .picture role="img" aria-label=(description) tabindex="0" { (PreEscaped(svg)) }
            .actions {
                button.quiet type="button" data-whole aria-pressed="false" { (say!("shrink-to-fit")) }
                button.quiet type="button" data-save="svg" { (say!("save-svg")) }
                button.quiet type="button" data-save="png" { (say!("save-png")) }
            }
        }
    }
}
