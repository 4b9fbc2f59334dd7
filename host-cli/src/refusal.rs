//! An error that stops a command. If it is a question, each answer is shown as arguments to add.

use std::fmt;

use anyhow::Result;
use oddsmith_library::message::plain;
use oddsmith_library::{Answer, Diagnostic, Input, Setting, Side};
use serde::Serialize;

use crate::output::{self, Format};

/// A terminal shows this many answers. JSON has them all.
const MOST_SHOWN: usize = 24;
/// The labels line up after arguments that are no longer than this.
const WIDEST_ARGUMENTS: usize = 44;

/// Gives the flag of an input, for the runner on a side.
pub type Naming = fn(Input, Option<Side>) -> String;

#[derive(Debug)]
pub struct Refusal {
    /// The cause, after the name of the file that it is about.
    pub text: String,
    pub diagnostic: Diagnostic,
    pub flag: Naming,
}

/// What `--questions` prints.
#[derive(Serialize)]
struct Asked<'r> {
    question: Question<'r>,
}

#[derive(Serialize)]
struct Question<'r> {
    text: &'r str,
    code: &'static str,
    answers: Vec<Spelled>,
}

#[derive(Serialize)]
struct Spelled {
    label: String,
    arguments: Vec<String>,
}

/// Where the user `wants_questions` in JSON, an open question is the command's result, and no error.
pub fn or_question(result: Result<()>, format: Format, wants_questions: bool) -> Result<()> {
    if wants_questions
        && format == Format::Json
        && let Err(error) = &result
        && let Some(asked) = error.downcast_ref().and_then(Refusal::asked)
    {
        return output::print(|out| output::json(out, &asked));
    }
    result
}

impl Refusal {
    /// The question, if it is one.
    fn asked(&self) -> Option<Asked<'_>> {
        let answers = self
            .diagnostic
            .question
            .as_ref()?
            .answers
            .iter()
            .map(|answer| self.spelled(answer));
        let question = Question {
            text: &self.text,
            code: self.diagnostic.code(),
            answers: answers.collect(),
        };
        Some(Asked { question })
    }

    fn spelled(&self, answer: &Answer) -> Spelled {
        let pair = |setting: &Setting| [self.flag(setting.input), setting.value.clone()];
        Spelled {
            label: answer.label.naming(|input| (self.flag)(input, None)),
            arguments: answer.settings.iter().flat_map(pair).collect(),
        }
    }

    fn flag(&self, input: Input) -> String {
        match input {
            // An answer brings its own value.
            Input::RealClock | Input::GameClock => "--clock".into(),
            _ => (self.flag)(input, self.diagnostic.side),
        }
    }

    /// Writes the cause and the ways out to standard error.
    pub fn tell(&self) {
        output::note(format_args!("error: {self}"));
        if let Some(question) = &self.diagnostic.question {
            output::note("Add one of these to the command:");
            let (last, others) = question
                .answers
                .split_last()
                .expect("a question has an answer");
            let shown = others.len().min(MOST_SHOWN - 1);
            let answers = others[..shown]
                .iter()
                .chain([last])
                .map(|answer| self.spelled(answer));
            let lines: Vec<_> = answers
                .map(|answer| (for_a_shell(&answer.arguments), answer.label))
                .collect();
            let widths = lines.iter().map(|(arguments, _)| arguments.chars().count());
            let width = widths
                .filter(|&width| width <= WIDEST_ARGUMENTS)
                .max()
                .unwrap_or(0);
            for (arguments, label) in lines {
                output::note(format_args!("  {arguments:width$}  # {label}"));
            }
            let hidden = others.len() - shown + question.unlisted;
            if hidden > 0 {
                output::note(format_args!(
                    "There are {hidden} more, which are given in the same way."
                ));
            }
            let is_a_name = |setting: &Setting| {
                let value = setting
                    .value
                    .split_once('=')
                    .map_or(&*setting.value, |(_, value)| value);
                matches!(setting.input, Input::Where | Input::Sheet) && !value.is_empty()
            };
            if others
                .iter()
                .flat_map(|answer| &answer.settings)
                .any(is_a_name)
            {
                output::note(format_args!(
                    "A name also works by itself, as {} NAME.",
                    self.flag(Input::Select)
                ));
            }
        }
        if let Some(input) = self.diagnostic.way_round {
            output::note(format_args!(
                "Or name the cells to read, as in {} B2:B9.",
                self.flag(input)
            ));
        }
    }
}

fn for_a_shell(arguments: &[String]) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_=:.,/+".contains(c);
    let quoted = |argument: &String| match plain(argument) {
        text if !text.is_empty() && text.chars().all(is_plain) => text,
        text => shlex::try_quote(&text).unwrap_or_default().into(),
    };
    arguments.iter().map(quoted).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for Refusal {}
