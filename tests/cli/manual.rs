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

/// Commands of the docs, each with a file of the tests and the words there that run it.
const RUN_ELSEWHERE: [(&str, &str, &str); 22] = [
    (".ci/run", ".github/workflows/check.yml", ".ci/run"),
    ("tests/run", ".ci/run", "tests/run || status"),
    ("tests/run board", "tests/run", "quick targets board"),
    ("host-cli/web/build", "tests/run", "host-cli/web/build"),
    (
        "cargo xtask page",
        "host-cli/web/build",
        "\ncargo xtask page",
    ),
    ("cargo test", "tests/run", "cargo test --locked --workspace"),
    ("cargo build", "core/c/build", "cargo build"),
    (
        "cargo doc -p oddsmith-core --open",
        "tests/run",
        "--no-deps -p oddsmith-core",
    ),
    (
        "cargo install --git",
        "tests/packaging",
        "install --locked --git",
    ),
    (
        "cargo install --locked --path host-cli",
        "tests/packaging",
        "--path \"$checkout/host-cli\"",
    ),
    (
        "cargo microbit",
        "tests/board/console.rs",
        "cargo(\"microbit\")",
    ),
    ("cargo nucleo", "tests/board/nucleo.rs", "cargo(\"nucleo\")"),
    ("cargo boards", "tests/board/images.rs", "\"boards\""),
    ("cargo hex-v1", "tests/board/images.rs", "\"hex-v1\""),
    ("cargo hex-v2", "tests/board/images.rs", "\"hex-v2\""),
    (
        "cargo bin-nucleo",
        "tests/board/images.rs",
        "\"bin-nucleo\"",
    ),
    ("cargo uf2-pico", "tests/board/images.rs", "\"uf2-pico\""),
    ("cargo flash-v1", "tests/board/probe_rs.rs", "flash-v1"),
    ("cargo flash-v2", "tests/board/probe_rs.rs", "flash-v2"),
    (
        "cargo flash-nucleo",
        "tests/board/probe_rs.rs",
        "flash-nucleo",
    ),
    ("cargo flash-pico", "tests/board/probe_rs.rs", "flash-pico"),
    ("cargo budgets", "tests/board/sizes.rs", "fn the_docs_show"),
];

#[test]
fn every_other_command_in_the_docs_is_run_by_a_test_or_marked() {
    let read = |path: &Path| fs::read_to_string(root().join(path)).unwrap();
    for (command, file, words) in RUN_ELSEWHERE {
        assert!(
            read(file.as_ref()).contains(words),
            "{file} no longer runs {command}"
        );
    }
    let (mut unchecked, mut marked) = (Vec::new(), Vec::new());
    for page in pages() {
        // tests/board/steps.rs runs these pages' blocks as they stand.
        let is_guide = page.ends_with("reuse.md") || page.ends_with("firmware.md");
        let mut in_block = false;
        for line in read(&page).lines() {
            in_block = line == "```sh" || in_block && line != "```";
            let whole = line
                .split(" #")
                .next()
                .filter(|_| in_block && !is_guide && line != "```sh");
            let quoted = line
                .split('`')
                .skip(1)
                .step_by(2)
                .filter(|span| span.starts_with("cargo "));
            let is_marked = ["a board", "a network", "real data", "a long run"]
                .iter()
                .any(|mark| line.contains(mark));
            let found = if is_marked {
                &mut marked
            } else {
                &mut unchecked
            };
            found.extend(
                whole
                    .into_iter()
                    .chain(quoted)
                    .map(|command| command.trim().to_owned()),
            );
        }
    }
    unchecked.retain(|command| {
        !marked.contains(command) && RUN_ELSEWHERE.iter().all(|(own, ..)| own != command)
    });
    assert!(
        unchecked.is_empty() && !marked.is_empty(),
        "no test runs {unchecked:?}"
    );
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
