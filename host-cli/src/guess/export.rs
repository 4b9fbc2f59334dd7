//! `--export`: the plan as source code that needs nothing else.
//!
//! The plan is a binary search tree, written in preorder: a guess, the plan for the numbers below
//! it, and the plan for those above. A plan for `n` numbers has `n` guesses, so it needs no links.
//! Only numbers go into the templates, and none of the user's text.

use oddsmith_library::guess::{Node, Solution};

/// How many columns of a line the guesses may fill.
const ROW_WIDTH: usize = 88;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    /// A header for C99 or C++
    C,
    /// A module, which needs no std
    Rust,
}

impl Language {
    fn template(self) -> &'static str {
        match self {
            Self::C => include_str!("export/plan.h.in"),
            Self::Rust => include_str!("export/plan.rs.in"),
        }
    }

    /// The narrowest type that holds `most`.
    fn unsigned_type(self, most: u64) -> String {
        let bits = (u64::BITS - most.leading_zeros())
            .next_power_of_two()
            .max(u8::BITS);
        match self {
            Self::C => format!("uint{bits}_t"),
            Self::Rust => format!("u{bits}"),
        }
    }
}

pub fn source(language: Language, answer: &Solution, nodes: &[Node]) -> String {
    let low = answer.span.low();
    let high = answer.span.high();
    // The caller steps to one past the highest number.
    let number_type = language.unsigned_type((high + 1).max(u32::MAX.into()));
    let cost_type = language.unsigned_type(answer.cost.max(u32::MAX.into()));
    let offset_type = language.unsigned_type(high - low);
    // Clippy warns of a conversion to the same type.
    let rust_offset = if offset_type == number_type {
        "*OFFSETS.get(index)?".to_owned()
    } else {
        format!("{number_type}::from(*OFFSETS.get(index)?)")
    };
    let paid_for = if answer.pay_all {
        "Every guess is paid for, the right one too."
    } else {
        "Only wrong guesses are paid for."
    };
    let blanks = [
        ("@version@", env!("CARGO_PKG_VERSION").to_owned()),
        ("@low@", low.to_string()),
        ("@high@", high.to_string()),
        ("@count@", nodes.len().to_string()),
        ("@cost@", answer.cost.to_string()),
        ("@paid_for@", paid_for.to_owned()),
        ("@number@", number_type),
        ("@cost_type@", cost_type),
        ("@offset@", offset_type),
        ("@widened@", rust_offset),
        ("@offsets@", rows(&offsets_in_preorder(nodes, low))),
    ];
    let mut source = language.template().to_owned();
    for (blank, value) in blanks {
        source = source.replace(blank, &value);
    }
    source
}

/// Each guess less `low`. Listed costs can make the tree as deep as it is large, so this does not
/// recurse.
fn offsets_in_preorder(nodes: &[Node], low: u64) -> Vec<u64> {
    let mut offsets = Vec::with_capacity(nodes.len());
    let mut waiting = vec![0];
    while let Some(index) = waiting.pop() {
        let node = &nodes[index];
        offsets.push(node.guess - low);
        waiting.extend(node.higher);
        waiting.extend(node.lower);
    }
    offsets
}

/// The inside of an array, in aligned columns.
fn rows(offsets: &[u64]) -> String {
    let width = (offsets.len() - 1).to_string().len();
    let mut lines = Vec::new();
    for row in offsets.chunks(ROW_WIDTH / (width + ", ".len())) {
        let cells: Vec<_> = row.iter().map(|cell| format!("{cell:width$},")).collect();
        lines.push(format!("    {}", cells.join(" ")));
    }
    lines.join("\n")
}
