//! The README, the docs and the help say what the program does.

use std::fs;
use std::path::{Path, PathBuf};

use crate::run::{figure, json, root, run, scratch, text};

/// With `ODDSMITH_REWRITE` set, it writes the file instead.
fn assert_current(path: &Path, current: &str) {
    if std::env::var_os("ODDSMITH_REWRITE").is_some() {
        fs::write(path, current).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap();
    let change = committed
        .lines()
        .zip(current.lines())
        .find(|(old, new)| old != new);
    assert!(
        committed == current,
        "{} is out of date; see docs/development.md: {change:?}",
        path.display()
    );
}

/// The page with each `$ oddsmith` of its console blocks run again, and how many there were.
fn with_output(page: &Path, output: impl Fn(&str) -> String) -> (String, usize) {
    let (mut current, mut in_example, mut examples) = (String::new(), false, 0);
    for line in fs::read_to_string(page).unwrap().lines() {
        let command = line.strip_prefix("$ oddsmith").filter(|_| in_example);
        if !in_example || command.is_some() || line == "```" {
            current += &format!("{line}\n{}", command.map(&output).unwrap_or_default());
        }
        examples += usize::from(command.is_some());
        in_example = line == "```console" || in_example && line != "```";
    }
    (current, examples)
}

/// An example may show a question, but no other error.
fn answer_or_question(arguments: &str) -> String {
    let ran = run(arguments, "");
    if ran.succeeded {
        return ran.stdout;
    }
    json(&format!("{arguments} --questions"));
    ran.stderr
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let entries = ["", "docs", "docs/internals"]
        .into_iter()
        .flat_map(|folder| root().join(folder).read_dir().unwrap());
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|page| page.extension() == Some("md".as_ref()))
}

#[test]
fn every_example_in_the_docs_prints_what_it_shows() {
    let mut examples = 0;
    for page in pages() {
        let (current, count) = with_output(&page, answer_or_question);
        assert_current(&page, &current);
        examples += count;
    }
    assert!(examples >= 8);
}

/// The other tests assert on codes and values, so a change of wording shows only here.
#[test]
fn errors_and_warnings_are_worded_as_in_the_snapshot() {
    let snapshot = root().join("tests/cli/wording.md");
    assert_current(
        &snapshot,
        &with_output(&snapshot, |arguments| run(arguments, "").stderr).0,
    );
}

#[test]
fn the_figure_in_the_docs_is_current() {
    let svg = figure(
        "advice",
        "armageddon advise docs/samples/mine.lss docs/samples/rival.lss",
    );
    assert_current(&root().join("docs/advice.svg"), &svg);
    assert_current(
        &root().join("docs/guess-tree.svg"),
        &figure("guess-tree", "guess 22"),
    );
}

#[test]
fn the_overview_s_suggestions_run() {
    let overview = text("");
    let suggestions: Vec<_> = overview
        .lines()
        .filter_map(|line| line.split_once("Try: oddsmith"))
        .collect();
    assert_eq!(suggestions.len(), 3);
    suggestions
        .into_iter()
        .for_each(|(_, arguments)| assert!(!text(arguments).is_empty()));
}

#[test]
fn help_completions_and_man_pages_cover_the_commands() {
    let under_armageddon = [
        "advise", "runs", "backtest", "field", "referee", "odds", "table", "solve",
    ]
    .map(|name| format!("armageddon {name}"));
    text("man --all @man");
    for command in ["guess", "frog", "armageddon"]
        .into_iter()
        .chain(under_armageddon.iter().map(String::as_str))
    {
        assert!(
            text(&format!("{command} --help")).contains(&format!("  oddsmith {command} ")),
            "{command} has no example"
        );
        assert!(scratch(&format!("man/oddsmith-{}.1", command.replace(' ', "-"))).exists());
    }
    assert!(text("man").contains(".TH oddsmith"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(text(&format!("completions {shell}")).contains("rival-times"));
    }
}
