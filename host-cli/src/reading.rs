//! The flags that say how to read a file. Each is also the answer to some question about it.

use std::marker::PhantomData;

use clap::{Arg, ArgAction, ArgMatches, Command};
use oddsmith_library::import::Options;
use oddsmith_library::{Diagnostic, Input, Setting};

/// Each flag's input, the name of its value, and its help.
const FLAGS: [(Input, &str, &str); 16] = [
    (
        Input::Select,
        "TEXT",
        "One runner, puzzle or session, where your file holds several",
    ),
    (
        Input::Where,
        "COLUMN=VALUE",
        "Only the rows with this value, or with any for *; may be repeated",
    ),
    (
        Input::Column,
        "COLUMN",
        "A sheet's column of times, by header or number",
    ),
    (
        Input::BestColumn,
        "COLUMN",
        "The column of each runner's personal best, alone or beside their results",
    ),
    (
        Input::Cells,
        "B2:B9",
        "Just these cells are the runs, oldest first; may be repeated",
    ),
    (
        Input::Unit,
        "UNIT",
        "What bare or spoiled times are in: ms, cs, s, min, h, days, h:mm, or m:ss for 52:10:00 that means 52:10",
    ),
    (
        Input::Encoding,
        "LABEL",
        "The encoding of a file without a byte-order mark, such as shift_jis [default: UTF-8]",
    ),
    (
        Input::Sheet,
        "NAME",
        "One sheet of a workbook, or one of the tables under one another",
    ),
    (
        Input::Header,
        "ROW",
        "The number of the header's row, or none",
    ),
    (
        Input::Separator,
        "MARK",
        "What stands between the cells: comma, semicolon, tab, bar, space or none",
    ),
    (
        Input::Role,
        "COLUMN=ROLE",
        "What a column is, such as time, date, runner, status, note, penalty or ignored; may be repeated",
    ),
    (
        Input::Means,
        "COLUMN=VALUE=MEANING",
        "What a value means: finished, failed, reset, no-run, a penalty such as +2, or a time; may be repeated",
    ),
    (
        Input::Row,
        "N=KIND",
        "What rows are: run, failed, reset or no-run; may be repeated",
    ),
    (
        Input::Ditto,
        "COLUMN=yes|no",
        "Whether a column's empty cells repeat the one above",
    ),
    (
        Input::Order,
        "ORDER",
        "Which run is the oldest: top, bottom, dates, day-first, month-first, days or numbers",
    ),
    (
        Input::Runners,
        "PLACE",
        "Where a field's runners are: rows, columns or sheets",
    ),
];

/// Whose file some flags are for, and which of them there are.
pub trait Whose {
    const PREFIX: &str;

    fn has(input: Input) -> bool;

    /// The help of one flag, given its usual help.
    fn help(input: Input, usual: &str) -> String;
}

/// A runner's file.
pub struct Runner;
/// A sheet of a whole field's results.
pub struct Field;
/// The rival's file.
pub struct Rival;
/// The user's file alone, for the flags that would otherwise reach the rival's too.
pub struct Mine;
/// A file of costs.
pub struct Costs;

impl Whose for Runner {
    const PREFIX: &str = "";

    fn has(input: Input) -> bool {
        !matches!(input, Input::Runners | Input::BestColumn)
    }

    fn help(_: Input, usual: &str) -> String {
        usual.into()
    }
}

impl Whose for Field {
    const PREFIX: &str = "";

    fn has(_: Input) -> bool {
        true
    }

    fn help(input: Input, usual: &str) -> String {
        match input {
            Input::Select => "One event or category, where the file holds several".into(),
            Input::Cells => "Just these cells are the table, names and all; may be repeated".into(),
            _ => usual.into(),
        }
    }
}

impl Whose for Rival {
    const PREFIX: &str = "rival-";

    fn has(input: Input) -> bool {
        Runner::has(input)
    }

    fn help(input: Input, _: &str) -> String {
        let name = input.name().unwrap_or_default();
        match input {
            Input::Select | Input::Where | Input::Column | Input::Cells | Input::Sheet => {
                format!("As --{name}; with no rival given, from your own file")
            }
            _ => format!("As --{name}"),
        }
    }
}

impl Whose for Mine {
    const PREFIX: &str = "my-";

    fn has(input: Input) -> bool {
        matches!(input, Input::Column | Input::Unit | Input::Encoding)
    }

    fn help(input: Input, _: &str) -> String {
        format!(
            "As --{}, but not for the rival's file or times",
            input.name().unwrap_or_default()
        )
    }
}

impl Whose for Costs {
    const PREFIX: &str = "";

    fn has(input: Input) -> bool {
        matches!(
            input,
            Input::Column | Input::Encoding | Input::Sheet | Input::Header | Input::Separator
        )
    }

    fn help(input: Input, usual: &str) -> String {
        match input {
            Input::Column => "The column of --costs to read, by header or number".into(),
            _ => usual.into(),
        }
    }
}

/// What was given. Of two flags for one thing the later counts, so that an answer can be added to any command.
pub struct ReadingFlags<W> {
    pub options: Options,
    whose: PhantomData<W>,
}

impl<W: Whose> ReadingFlags<W> {
    fn flags() -> impl Iterator<Item = (Input, String, &'static str, &'static str)> {
        let own = FLAGS.into_iter().filter(|&(input, ..)| W::has(input));
        own.map(|(input, value, help)| {
            (
                input,
                format!("{}{}", W::PREFIX, input.name().unwrap_or_default()),
                value,
                help,
            )
        })
    }
}

impl<W: Whose> clap::Args for ReadingFlags<W> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::flags().map(|(input, name, value, help)| {
            let check = move |text: &str| -> Result<Setting, Diagnostic> {
                let setting = Setting::new(input, text);
                Options::default().set(&setting).map(|()| setting)
            };
            Arg::new(name.clone())
                .long(name)
                .value_name(value)
                .help(W::help(input, help))
                .action(ArgAction::Append)
                // A name may start with a dash.
                .allow_hyphen_values(matches!(
                    input,
                    Input::Select | Input::Sheet | Input::Cells | Input::Row
                ))
                .value_parser(check)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<W: Whose> clap::FromArgMatches for ReadingFlags<W> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self {
            options: Options::default(),
            whose: PhantomData,
        };
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for (_, name, ..) in Self::flags() {
            for setting in matches.get_many(&name).into_iter().flatten() {
                self.options.set(setting).map_err(|error| {
                    clap::Error::raw(clap::error::ErrorKind::ValueValidation, error)
                })?;
            }
        }
        Ok(())
    }
}
