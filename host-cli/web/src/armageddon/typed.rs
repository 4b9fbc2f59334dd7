//! Times typed along one line, which in a terminal the shell would split.

use oddsmith_library::history::spelling::{self, Run};

/// The runs of a line such as `52:10 53:40, DNF`. `None` leaves the text to the reader of lists and
/// sheets: it has several lines, or it has a space inside a time, as in `1m 23s`.
pub fn runs_in_a_line(text: &str) -> Option<oddsmith_library::Result<Vec<Run>>> {
    let words: Vec<_> = text.split_whitespace().collect();
    let splits_a_time = words.windows(2).any(|pair| spelling::time(&pair.join(" ")).is_ok());
    if text.trim().contains('\n') || words.len() < 2 || splits_a_time {
        return None;
    }
    let bare = words.iter().map(|word| word.trim_matches([',', ';'])).filter(|word| !word.is_empty());
    Some(bare.map(spelling::run).collect())
}
