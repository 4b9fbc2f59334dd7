//! Errors and warnings, and the inputs that they are about.

use crate::{Answer, Argument, Input, Message, Question, say};

/// A value, or why there is none.
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// One of the two runners of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The one whom the advice is for.
    Me,
    /// The other.
    Rival,
}

/// What a [`Diagnostic`] means for the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// What was asked for is refused.
    Error,
    /// The answer stands, and the user should know this of it.
    Warning,
}

/// An error or a warning. The inputs that would cure it are among its message's arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    /// Whether the answer stands.
    pub severity: Severity,
    /// What is wrong, and what to do about it.
    pub message: Message,
    /// Where in the input, such as a line.
    pub place: Option<Message>,
    /// The input at fault. A parser of one value leaves this to its caller.
    pub input: Option<Input>,
    /// Whose input that is.
    pub side: Option<Side>,
    /// The answers, if the message is a question.
    pub question: Option<Box<Question>>,
    /// An input that gets round the fault, whatever that is.
    pub way_round: Option<Input>,
}

impl Diagnostic {
    /// For a short text that takes no settings: it is about that `input`, and offers no answers.
    pub(crate) fn about_typed_text(self, input: Input) -> Self {
        Self {
            input: Some(input),
            question: None,
            way_round: None,
            ..self
        }
    }

    /// A refusal.
    pub fn error(message: Message) -> Self {
        Self {
            severity: Severity::Error,
            message,
            place: None,
            input: None,
            side: None,
            question: None,
            way_round: None,
        }
    }

    /// A remark on an answer that stands.
    pub fn warning(message: Message) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(message)
        }
    }

    /// Names the input at fault, unless an earlier stage has.
    #[must_use]
    pub fn about(self, input: Input) -> Self {
        Self {
            input: self.input.or(Some(input)),
            ..self
        }
    }

    /// Says whose input is at fault.
    #[must_use]
    pub fn of(self, side: Side) -> Self {
        Self {
            side: Some(side),
            ..self
        }
    }

    /// Says where the fault is, unless an earlier stage has.
    #[must_use]
    pub fn at(self, place: Message) -> Self {
        Self {
            place: self.place.or(Some(place)),
            ..self
        }
    }

    /// The same for a line of a file, from 1.
    #[must_use]
    pub fn at_line(self, line: usize) -> Self {
        self.at(say!("line", line))
    }

    /// Makes it a question with these answers, the likeliest first.
    #[must_use]
    pub fn asking(mut self, answers: Vec<Answer>) -> Self {
        self.question = Some(Box::new(Question::new(answers)));
        self
    }

    /// Says which row of a grid, and which column, a question is about.
    #[must_use]
    pub(crate) fn pointing_at(mut self, row: Option<usize>, column: Option<usize>) -> Self {
        if let Some(question) = &mut self.question {
            question.row = row;
            question.column = column;
        }
        self
    }

    /// The name of its message in the catalogue.
    pub fn code(&self) -> &'static str {
        self.message.code
    }

    /// The line at fault, if it has one.
    pub fn line(&self) -> Option<usize> {
        match self.place.as_ref()?.arguments[..] {
            [("line", Argument::Whole(line)), ..] => Some(line as usize),
            _ => None,
        }
    }

    /// Whether it is a refusal.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The message, after its place.
    pub fn sentence(&self) -> Message {
        let cause = self.message.clone();
        match self.place.clone() {
            Some(place) => say!("placed", place, cause),
            None => cause,
        }
    }
}

impl std::error::Error for Diagnostic {}

impl From<oddsmith_core::Error> for Diagnostic {
    fn from(error: oddsmith_core::Error) -> Self {
        use oddsmith_core::Error;
        Self::error(match error {
            Error::NoPath => say!("no-path"),
            Error::Overflow => say!("overflow"),
            Error::Stopped => say!("stopped"),
            // Every request is checked first, so the other errors show a fault of ours.
            other => say!("internal", error = format!("{other:?}")),
        })
    }
}

/// An answer, with all that the user should hear of it. An error may cost only a part of the answer.
#[derive(Clone, Debug)]
pub struct Report<T> {
    /// `None` if an error left nothing to answer.
    pub answer: Option<T>,
    /// The errors and warnings, in the order of the pipeline.
    pub diagnostics: Vec<Diagnostic>,
}

impl<T> Report<T> {
    /// Runs `work`, which adds whatever does not stop it to the diagnostics that it is lent.
    pub(crate) fn of(work: impl FnOnce(&mut Vec<Diagnostic>) -> Result<T>) -> Self {
        let mut diagnostics = Vec::new();
        let answer = work(&mut diagnostics)
            .map_err(|error| diagnostics.push(error))
            .ok();
        Self {
            answer,
            diagnostics,
        }
    }

    /// The same report, with `blame` saying what each diagnostic is about.
    pub(crate) fn blaming(self, blame: impl Fn(Diagnostic) -> Diagnostic) -> Self {
        Self {
            answer: self.answer,
            diagnostics: self.diagnostics.into_iter().map(blame).collect(),
        }
    }

    /// Gives the answer, and adds the diagnostics to those of earlier stages.
    pub(crate) fn take(self, diagnostics: &mut Vec<Diagnostic>) -> Option<T> {
        diagnostics.extend(self.diagnostics);
        self.answer
    }
}

/// Makes an error from an optional [`Input`] at fault, and then the arguments of [`say!`].
#[macro_export]
macro_rules! error {
    ($code:literal $($arguments:tt)*) => { $crate::Diagnostic::error($crate::say!($code $($arguments)*)) };
    ($input:expr, $($message:tt)+) => { $crate::error!($($message)+).about($input) };
}

/// Makes a warning, as [`error!`] makes an error.
#[macro_export]
macro_rules! warning {
    ($code:literal $($arguments:tt)*) => { $crate::Diagnostic::warning($crate::say!($code $($arguments)*)) };
    ($input:expr, $($message:tt)+) => { $crate::warning!($($message)+).about($input) };
}

/// Returns an [`error!`] unless the condition holds.
#[macro_export]
macro_rules! require {
    ($condition:expr, $($error:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($crate::error!($($error)+));
        }
    }};
}
