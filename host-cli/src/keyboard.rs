//! A Japanese keyboard, for the values that clap reads itself. The library's parsers see to the rest.

use std::env;
use std::ffi::OsString;

use clap::{Command, CommandFactory};
use oddsmith_library::parse::keyboard::narrowed;

use crate::cli::Cli;

/// The program's arguments, with each list and each choice in ASCII. A file's name stays as it is.
pub fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = env::args_os().collect();
    if arguments.iter().all(|argument| argument.is_ascii()) {
        return arguments;
    }
    let command = Cli::command();
    let mut is_a_value = false;
    for argument in &mut arguments {
        let text = argument.to_string_lossy().into_owned();
        let (flag, value) = text.split_once('=').unwrap_or((&text, ""));
        let is_such_a_flag = flag
            .strip_prefix("--")
            .is_some_and(|name| is_read_by_clap(&command, name));
        if is_a_value || is_such_a_flag {
            *argument = narrowed(&text).into_owned().into();
        }
        is_a_value = is_such_a_flag && value.is_empty();
    }
    arguments
}

/// Whether the flag of this name, in any subcommand, takes a list or one of a few words.
fn is_read_by_clap(command: &Command, name: &str) -> bool {
    for argument in command.get_arguments() {
        if argument.get_long() == Some(name) && argument.get_action().takes_values() {
            return argument.get_value_delimiter().is_some()
                || !argument.get_possible_values().is_empty();
        }
    }
    command
        .get_subcommands()
        .any(|subcommand| is_read_by_clap(subcommand, name))
}
