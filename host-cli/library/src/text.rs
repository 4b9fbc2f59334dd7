//! Words and numbers for people.

use std::fmt::Display;

/// Users' text with anything that could steer a terminal spelled out.
pub fn plain(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars().map(|c| if steers(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

/// Users' text, short and in quotes, for a message.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(60).collect();
    format!("'{}{}'", plain(&start), if start.len() < text.len() { "…" } else { "" })
}

/// A chance as a percentage that shows 0% or 100% only when that is so.
pub fn percent(chance: f64) -> String {
    match chance {
        ..=1e-9 => "0%".into(),
        ..0.001 => "under 0.1%".into(),
        ..=0.999 => format!("{:.1}%", 100.0 * chance),
        ..0.999_999_999 => "over 99.9%".into(),
        _ => "100%".into(),
    }
}

/// "1 finish" or "2 finishes".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A list for people, without the middle of a long one.
pub fn list(items: &[impl Display]) -> String {
    let join = |items: &[_]| items.iter().map(|item| format!("{item}")).collect::<Vec<_>>().join(", ");
    match items.len() {
        0 => "none".into(),
        1..=30 => join(items),
        count => format!("{}, … {} ({count} in all)", join(&items[..8]), join(&items[count - 3..])),
    }
}
