//! A text's lines, before they are cut into cells.

pub const LINE_BREAKS: [char; 2] = ['\n', '\r'];

/// The lines that hold something, each after its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let all = text
        .split('\n')
        .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    (1..)
        .zip(all.map(|line| line.trim_matches(' ')))
        .filter(|(_, line)| !line.trim().is_empty())
}

/// A cell without its quotes, or the stars that make it bold in Markdown.
pub fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    for mark in ["\"", "**"] {
        if let Some(inside) = cell
            .strip_prefix(mark)
            .and_then(|rest| rest.strip_suffix(mark))
        {
            return inside;
        }
    }
    cell
}

/// Whether a line is Excel's `sep=;`, or a fence of Markdown.
pub fn is_decoration(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("sep=")
}
