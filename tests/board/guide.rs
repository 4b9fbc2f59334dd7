//! Follows docs/reuse.md as it is written, from an empty folder.
//!
//! A block whose first line is a comment with a file's name becomes that file. A block of `sh` is run
//! where the last one ended, and must print the block of `text` that follows it, if one does.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, process};

use crate::images::{root, scratch};
use crate::page;
use crate::qemu::Qemu;

const PAGE: &str = "docs/reuse.md";

struct Block<'a> {
    language: &'a str,
    text: &'a str,
}

impl Block<'_> {
    fn file_name(&self) -> Option<&str> {
        match self.text.lines().next()?.split(' ').collect::<Vec<_>>()[..] {
            ["#" | "//", name] | ["/*", name, "*/"] => Some(name),
            _ => None,
        }
    }
}

/// Returns what the commands print, and moves `folder` as they do.
fn run(commands: &str, folder: &mut PathBuf, notes: &Path) -> String {
    let (errors, last_folder) = (notes.join("errors"), notes.join("folder"));
    let mut shell = Command::new("bash");
    shell
        .args(["-e", "-c", &format!("{commands}pwd >\"$0\"")])
        .arg(&last_folder)
        .current_dir(&folder);
    // The dependencies stay built from one run of the tests to the next.
    shell
        .env("CARGO_TARGET_DIR", scratch("guide"))
        .stderr(fs::File::create(&errors).unwrap());
    let (printed, succeeded) = Qemu::spawn(&mut shell).finish();
    let errors = fs::read_to_string(errors).unwrap();
    assert!(
        succeeded && !errors.contains("warning: "),
        "{commands}{errors}"
    );
    *folder = fs::read_to_string(last_folder).unwrap().trim_end().into();
    String::from_utf8(printed).unwrap()
}

#[test]
fn the_docs_show_what_the_guide_s_programs_print() {
    // Outside the checkout, whose settings for cargo must play no part.
    let start = env::temp_dir().join(format!("oddsmith-guide-{}", process::id()));
    fs::create_dir(&start).unwrap();
    std::os::unix::fs::symlink(root(), start.join("oddsmith")).unwrap();

    let guide = page::read(PAGE);
    let fenced = guide
        .split("```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap());
    let mut blocks = fenced
        .map(|(language, text)| Block { language, text })
        .peekable();
    let (mut folder, mut outputs) = (start.clone(), Vec::new());
    while let Some(block) = blocks.next() {
        if let Some(name) = block.file_name() {
            fs::write(folder.join(name), block.text).unwrap();
        } else if block.language == "sh" {
            let printed = run(block.text, &mut folder, &start);
            if let Some(shown) =
                blocks.next_if(|next| next.language == "text" && next.file_name().is_none())
            {
                let example = |output: &str| format!("{}```\n\n```text\n{output}```", block.text);
                page::check(PAGE, &example(shown.text), &example(&printed), str::eq);
                outputs.push(printed);
            }
        }
    }
    fs::remove_dir_all(start).unwrap();

    let [corridor, wheel, threshold, timer, c_on_host, c_in_qemu] = &outputs[..] else {
        panic!("{outputs:?}")
    };
    assert!(
        corridor.lines().last().unwrap().starts_with("square 15, "),
        "{corridor}"
    );
    // It is found, is lost once it has been moved, and is found again.
    let is_found = |line: &str| {
        let numbers = line.split(|letter: char| !letter.is_ascii_digit());
        let numbers: Vec<u32> = numbers.filter_map(|word| word.parse().ok()).collect();
        matches!(numbers[..], [_, truth, 90..=100, best, _] if truth.abs_diff(best) <= 2)
    };
    let found: Vec<_> = wheel.lines().map(is_found).collect();
    assert!(matches!(found[..], [true, _, false, .., true]), "{wheel}");
    assert_eq!([c_on_host, c_in_qemu], [corridor; 2]);
    assert!(
        threshold.ends_with("it works from 7 up\n") && timer.lines().count() == 3,
        "{threshold}{timer}"
    );
}
