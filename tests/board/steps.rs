//! Follows the steps of a page of the docs as they are written, from an empty folder.
//!
//! A block whose first line is a comment with a file's name becomes that file. A block of `sh` is run
//! where the last one ended, and must print the block of `text` that follows it, if one does.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, process};

use crate::images::{root, scratch};
use crate::page;
use crate::qemu::Qemu;

pub struct Block<'a> {
    pub language: &'a str,
    pub text: &'a str,
}

impl Block<'_> {
    pub fn file_name(&self) -> Option<&str> {
        match self.text.lines().next()?.split(' ').collect::<Vec<_>>()[..] {
            ["#" | "//", name] | ["/*", name, "*/"] => Some(name),
            _ => None,
        }
    }
}

pub fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    for fenced in text.split("```").skip(1).step_by(2) {
        let (language, text) = fenced.split_once('\n').unwrap();
        blocks.push(Block { language, text });
    }
    blocks
}

/// Someone who follows the steps. Their folder is removed when they are dropped.
pub struct Reader {
    name: &'static str,
    start: PathBuf,
    pub folder: PathBuf,
    /// Where their shell looks for programs.
    pub path: OsString,
}

impl Reader {
    /// Starts outside the checkout, whose settings for cargo must play no part.
    pub fn in_an_empty_folder(name: &'static str) -> Self {
        let start = env::temp_dir().join(format!("oddsmith-{name}-{}", process::id()));
        fs::create_dir(&start).unwrap();
        let folder = start.clone();
        Self {
            name,
            start,
            folder,
            path: env::var_os("PATH").unwrap(),
        }
    }

    pub fn beside_the_checkout(name: &'static str) -> Self {
        let reader = Self::in_an_empty_folder(name);
        std::os::unix::fs::symlink(root(), reader.start.join("oddsmith")).unwrap();
        reader
    }

    /// Returns each output that the blocks show, as it is today.
    pub fn follow(&mut self, page: &str, blocks: &[Block]) -> Vec<String> {
        let mut outputs = Vec::new();
        let mut blocks = blocks.iter().peekable();
        while let Some(block) = blocks.next() {
            if let Some(name) = block.file_name() {
                fs::write(self.folder.join(name), block.text).unwrap();
            } else if block.language == "sh" {
                let printed = self.run(block.text);
                if let Some(shown) =
                    blocks.next_if(|next| next.language == "text" && next.file_name().is_none())
                {
                    let example =
                        |output: &str| format!("{}```\n\n```text\n{output}```", block.text);
                    page::check(page, &example(shown.text), &example(&printed), str::eq);
                    outputs.push(printed);
                }
            }
        }
        outputs
    }

    pub fn shell(&self, commands: &str) -> Command {
        let mut shell = Command::new("bash");
        shell.args(["-e", "-c", commands]).current_dir(&self.folder);
        shell.env("PATH", &self.path);
        // The dependencies stay built from one run of the tests to the next.
        shell.env("CARGO_TARGET_DIR", scratch(self.name));
        shell
    }

    /// Returns what the commands print, and moves to the folder in which they end.
    pub fn run(&mut self, commands: &str) -> String {
        let errors = self.start.join("errors");
        let last_folder = self.start.join("folder");
        let mut shell = self.shell(&format!("{commands}\npwd >\"$0\""));
        shell
            .arg(&last_folder)
            .stderr(fs::File::create(&errors).unwrap());
        let (printed, succeeded) = Qemu::spawn(&mut shell).finish();
        let errors = fs::read_to_string(errors).unwrap();
        assert!(
            succeeded && !errors.contains("warning: "),
            "{commands}{errors}"
        );
        self.folder = fs::read_to_string(last_folder).unwrap().trim_end().into();
        String::from_utf8(printed).unwrap()
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.start).ok();
    }
}
