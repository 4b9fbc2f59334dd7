//! What the page is to show: the parts of an answer, and the problems beside their fields.

use std::collections::BTreeMap;
use std::fmt::Display;

use maud::{Markup, html};
use oddsmith_library::Cure;
use serde::Serialize;

use crate::controls::control_for;
use crate::markup::capitalized;

/// page/script/reply.js describes the same shape.
#[derive(Default, Serialize)]
pub struct Reply {
    slots: BTreeMap<String, String>,
    problems: Vec<Problem>,
    values: BTreeMap<&'static str, String>,
    status: String,
    json: String,
}

impl Reply {
    /// Fills the form's element with this `data-slot`.
    pub fn show(&mut self, slot: &str, markup: Markup) {
        self.slots.insert(slot.into(), markup.into_string());
    }

    /// Sets a field of the form.
    pub fn set(&mut self, field: &'static str, value: String) {
        self.values.insert(field, value);
    }

    /// The answer in a sentence, for a screen reader.
    pub fn announce(&mut self, status: impl Display) {
        self.status = status.to_string();
    }

    /// Offers the answer as a file, in the JSON that the command prints.
    pub fn offer(&mut self, answer: &impl Serialize) {
        self.json = serde_json::to_string(answer).expect("the keys of an answer are text");
    }

    /// The value, or else `None` and the problem is shown.
    pub fn accept<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem)).ok()
    }

    /// Shows a warning beside `field`.
    pub fn warn(&mut self, field: &str, warning: &dyn Display, cures: impl IntoIterator<Item = Cure>) {
        self.problems.push(Problem { is_error: false, ..Problem::new(field, warning, cures) });
    }
}

/// An error or a warning, and the field that it stands beside.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    field: String,
    html: String,
    is_error: bool,
}

impl Problem {
    /// An error. Each cure names its control, as a button that leads there.
    pub fn new(field: &str, cause: &dyn Display, cures: impl IntoIterator<Item = Cure>) -> Self {
        let cures =
            cures.into_iter().filter_map(|cure| Some((cure.action, control_for(cure.setting, field)?)));
        let message = html! {
            (capitalized(&cause.to_string()))
            @for (index, (action, control)) in cures.enumerate() {
                @if index == 0 { "; " } @else { ", or " }
                (action) " with "
                button.link type="button" data-goto=(control.id) { (control.label) }
            }
            "."
        };
        Self { field: field.into(), html: message.into_string(), is_error: true }
    }
}

/// Why a value was refused.
pub trait Cause: Display {
    fn cure(&self) -> Option<Cure> {
        None
    }
}

impl Cause for String {}

impl Cause for oddsmith_library::Error {
    fn cure(&self) -> Option<Cure> {
        Self::cure(self)
    }
}

/// Gives an error its field.
pub trait Blame<T> {
    fn blame(self, field: &str) -> Result<T, Problem>;
}

impl<T, E: Cause> Blame<T> for Result<T, E> {
    fn blame(self, field: &str) -> Result<T, Problem> {
        self.map_err(|cause| Problem::new(field, &cause, cause.cure()))
    }
}
