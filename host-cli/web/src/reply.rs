//! What the page is to show: the parts of an answer, and the problems beside their fields.

use std::collections::BTreeMap;
use std::fmt::Display;

use maud::{Markup, html};
use oddsmith_library::present::Part;
use oddsmith_library::{Diagnostic, Input, Message, Report, Result, Side, say};
use serde::Serialize;

use crate::controls::{control, main_control};
use crate::form::Form;
use crate::markup::capitalized;

/// page/script/reply.js describes the same shape.
#[derive(Serialize)]
pub struct Reply<'a> {
    /// The form that is answered.
    #[serde(skip)]
    pub form: &'a Form,
    slots: BTreeMap<String, String>,
    problems: Vec<Problem>,
    lists: BTreeMap<&'static str, String>,
    values: BTreeMap<&'static str, String>,
    enabled: BTreeMap<&'static str, bool>,
    focus: Option<&'static str>,
    status: String,
    json: String,
}

/// An error or a warning, and the field that it stands beside.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Problem {
    field: String,
    html: String,
    is_error: bool,
    is_question: bool,
}

impl<'a> Reply<'a> {
    pub fn new(form: &'a Form) -> Self {
        Self {
            form,
            slots: BTreeMap::new(),
            problems: Vec::new(),
            lists: BTreeMap::new(),
            values: BTreeMap::new(),
            enabled: BTreeMap::new(),
            focus: None,
            status: String::new(),
            json: String::new(),
        }
    }

    /// Fills the form's element with this `data-slot`.
    pub fn show(&mut self, slot: &str, markup: Markup) {
        self.slots.insert(slot.into(), markup.into_string());
    }

    /// Gives a list of the form its options.
    pub fn list(&mut self, field: &'static str, options: Markup) {
        self.lists.insert(field, options.into_string());
    }

    /// Sets a field of the form.
    pub fn set(&mut self, field: &'static str, value: String) {
        self.values.insert(field, value);
    }

    /// Locks or unlocks a control.
    pub fn enable(&mut self, control: &'static str, is_enabled: bool) {
        self.enabled.insert(control, is_enabled);
    }

    /// Moves the focus. Of several calls, the first counts.
    pub fn focus(&mut self, control: &'static str) {
        self.focus.get_or_insert(control);
    }

    /// Adds a sentence to the short answer, which is read aloud and shown while the answer is out of sight.
    pub fn announce(&mut self, sentence: impl Display) {
        let separator = if self.status.is_empty() { "" } else { " " };
        self.status += &format!("{separator}{}", capitalized(&sentence.to_string()));
    }

    /// The fields that have an error so far.
    pub fn errors(&self) -> impl Iterator<Item = &str> {
        self.problems
            .iter()
            .filter(|problem| problem.is_error)
            .map(|problem| problem.field.as_str())
    }

    pub fn has_error_in(&self, field: &str) -> bool {
        self.errors().any(|faulty| faulty == field)
    }

    pub fn has_warnings(&self) -> bool {
        self.problems.iter().any(|problem| !problem.is_error)
    }

    /// Offers the answer as a file, in the JSON that the command prints.
    pub fn offer(&mut self, answer: &impl Serialize) {
        self.json = serde_json::to_string(answer).expect("the keys of an answer are text");
    }

    /// A field's value, which is `Some(None)` if it is empty. `None` means that its error is shown.
    pub fn parse<T>(
        &mut self,
        field: &str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Option<Option<T>> {
        let parsed = self
            .form
            .pasted(field)
            .map(|text| parse(text.trim()))
            .transpose();
        self.accept(field, parsed)
    }

    /// The value, or else `None`. The error then stands beside the input that it names, or `field`.
    pub fn accept<T>(&mut self, field: &str, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.tell(&error, field)).ok()
    }

    /// Shows a report's diagnostics, each beside the input that it names, and gives its answer.
    pub fn report<T>(&mut self, report: Report<T>) -> Option<T> {
        for diagnostic in &report.diagnostics {
            self.tell(diagnostic, &main_control(self.form));
        }
        report.answer
    }

    /// A sentence in which each input is a button that leads to its control.
    pub fn linked(&self, message: &Message, side: Option<Side>) -> Markup {
        html! {
            @for (index, part) in message.parts().into_iter().enumerate() {
                @match part {
                    Part::Text(text) if index == 0 => (capitalized(&text)),
                    Part::Text(text) => (text),
                    Part::Input(input) => {
                        @let control = control(input, side, self.form);
                        button.link type="button" data-goto=(control.id) data-rather=[control.in_answer] { (control.label) }
                    }
                }
            }
        }
    }

    /// A diagnostic as a whole sentence.
    pub fn explained(&self, diagnostic: &Diagnostic) -> Markup {
        self.linked(&whole_sentence(diagnostic), diagnostic.side)
    }

    /// Shows a diagnostic beside the input that it names, or else beside `field`.
    pub fn tell(&mut self, diagnostic: &Diagnostic, field: &str) {
        // A question stands by its source, over its answers.
        let is_question = diagnostic.question.is_some();
        let input = if is_question {
            Some(Input::History)
        } else {
            diagnostic.input
        };
        let field = input.map_or(field.into(), |input| {
            control(input, diagnostic.side, self.form).id
        });
        let html = self.explained(diagnostic).into_string();
        let problem = Problem {
            field,
            html,
            is_error: diagnostic.is_error(),
            is_question,
        };
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}

/// A question has its own mark at its end, and any other diagnostic gets a full stop.
pub fn whole_sentence(diagnostic: &Diagnostic) -> Message {
    match diagnostic.question {
        Some(_) => diagnostic.sentence(),
        None => say!("as-sentence", text = diagnostic.sentence()),
    }
}
