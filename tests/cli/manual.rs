//! The README, the docs and the help say what the program does.

use std::fs;

use crate::run::{root, scratch, text};

#[test]
fn every_example_in_the_docs_prints_what_it_shows() {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in pages.chain([root().join("README.md")]).filter(|page| page.extension() == Some("md".as_ref()))
    {
        let markdown = fs::read_to_string(&page).unwrap();
        let blocks = markdown.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("$ oddsmith").skip(1)) {
            let (arguments, shown) = example.split_once('\n').unwrap();
            assert_eq!(text(arguments).trim_end(), shown.trim_end(), "{}: {arguments}", page.display());
            examples += 1;
        }
    }
    assert!(examples >= 8);
}

#[test]
fn the_overview_s_suggestions_run() {
    let overview = text("");
    let suggestions: Vec<_> = overview.lines().filter_map(|line| line.split_once("Try: oddsmith")).collect();
    assert_eq!(suggestions.len(), 3);
    suggestions.into_iter().for_each(|(_, arguments)| assert!(!text(arguments).is_empty()));
}

#[test]
fn help_completions_and_man_pages_cover_the_commands() {
    let under_armageddon = ["advise", "runs", "backtest", "referee", "odds", "table", "solve"]
        .map(|name| format!("armageddon {name}"));
    text("man --all @man");
    for command in
        ["guess", "frog", "armageddon"].into_iter().chain(under_armageddon.iter().map(String::as_str))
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
