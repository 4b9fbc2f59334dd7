//! A doubt, as a question whose answers work.

use crate::{Input, Message};

/// A question lists at most this many answers. Any other value can still be given as a setting.
pub(crate) const MOST_ANSWERS: usize = 1000;

/// An input with its value, as the command's flag takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// What is set.
    pub input: Input,
    /// It may hold users' text.
    pub value: String,
}

impl Setting {
    /// Sets `input` to `value`, as that prints.
    pub fn new(input: Input, value: impl ToString) -> Self {
        let value = value.to_string();
        Self { input, value }
    }

    /// Settings as the arguments of a command that reads one file.
    pub fn arguments(settings: &[Self]) -> Vec<String> {
        let mut arguments = Vec::new();
        for setting in settings {
            arguments.push(format!("--{}", setting.input.name().unwrap_or_default()));
            arguments.push(setting.value.clone());
        }
        arguments
    }
}

/// One way to settle a doubt.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// What it leads to.
    pub label: Message,
    /// What to add to the request that raised the question.
    pub settings: Vec<Setting>,
}

impl Answer {
    /// An answer that takes one setting.
    pub fn new(label: Message, input: Input, value: impl ToString) -> Self {
        let settings = vec![Setting::new(input, value)];
        Self { label, settings }
    }
}

/// The answers to a [`Diagnostic`](crate::Diagnostic) that asks something.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The likeliest comes first.
    pub answers: Vec<Answer>,
    /// How many more there are than it lists.
    pub unlisted: usize,
    /// The row of the [`Sheet`](crate::import::Sheet) that it is about, if it is about one.
    pub row: Option<usize>,
    /// The same for the column.
    pub column: Option<usize>,
}

impl Question {
    /// The last answer is always kept, since it is the one for "all of them".
    pub(crate) fn new(mut answers: Vec<Answer>) -> Self {
        let unlisted = answers.len().saturating_sub(MOST_ANSWERS);
        if unlisted > 0 {
            answers.drain(MOST_ANSWERS - 1..answers.len() - 1);
        }
        Self {
            answers,
            unlisted,
            row: None,
            column: None,
        }
    }
}
