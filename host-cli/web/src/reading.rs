//! What the user has said of how to read a card's file, and the buttons that say more.
//!
//! Some settings have a control of their own. page/script/reading.js keeps the others in a hidden
//! field, as a list of names and values.

use maud::{Markup, html};
use oddsmith_library::armageddon::last;
use oddsmith_library::import::Options;
use oddsmith_library::message::plain;
use oddsmith_library::parse::typed::Typed;
use oddsmith_library::{Input, Question, Result, Setting, Side, say};

use crate::controls::control;
use crate::form::Form;
use crate::markup::aside;

/// More answers than this stand in a list.
const MOST_BUTTONS: usize = 12;

const WITH_CONTROLS: [Input; 6] = [
    Input::Encoding,
    Input::Separator,
    Input::Select,
    Input::Column,
    Input::Unit,
    Input::Order,
];

/// One card's settings.
pub struct Reading<'a> {
    form: &'a Form,
    side: Side,
    settings: Vec<Setting>,
}

impl<'a> Reading<'a> {
    pub fn new(form: &'a Form, side: Side) -> Self {
        let text = |name: &str| form.text(&format!("{}-{name}", form.group(side)));
        let mut settings = Vec::new();
        for input in WITH_CONTROLS {
            let value = text(input.name().unwrap_or_default());
            if !value.is_empty() {
                settings.push(Setting::new(input, value));
            }
        }
        let listed: Vec<(String, String)> =
            serde_json::from_str(text("reading")).unwrap_or_default();
        for (name, value) in listed {
            settings.extend(Input::named(&name).map(|input| Setting { input, value }));
        }
        Self {
            form,
            side,
            settings,
        }
    }

    pub fn options(&self) -> Result<Options> {
        let mut settings = self.settings.clone();
        settings.retain(|setting| !matches!(setting.input, Input::LeaveOut | Input::Best));
        Options::of(&settings).map_err(|error| error.of(self.side))
    }

    /// The numbers of the attempts that the user has left out.
    pub fn left_out(&self) -> Vec<usize> {
        let own = self
            .settings
            .iter()
            .filter(|setting| setting.input == Input::LeaveOut);
        own.filter_map(|setting| last(&setting.value).ok())
            .collect()
    }

    /// The finish that the user has said to be the personal best, and no typo.
    pub fn confirmed_best(&self) -> Option<Typed> {
        let mut settings = self.settings.iter();
        let best = settings.find(|setting| setting.input == Input::Best)?;
        Typed::time(&best.value, None).ok()
    }

    /// Each setting, as a button that takes it back.
    pub fn chips(&self) -> Markup {
        html! {
            @if !self.settings.is_empty() {
                .chips role="group" aria-label=(say!("your-settings")) {
                    @for setting in &self.settings {
                        @let label = control(setting.input, Some(self.side), self.form).label;
                        @let text = say!("setting-is", label, value = plain(&setting.value));
                        button type="button" data-unset=(as_list(std::slice::from_ref(setting)))
                            aria-label=(say!("take-back", setting = text.clone())) { (text) }
                    }
                }
            }
        }
    }
}

/// Settings as the script takes them.
pub fn as_list(settings: &[Setting]) -> String {
    let pair = |setting: &Setting| (setting.input.name(), setting.value.clone());
    let pairs: Vec<_> = settings.iter().map(pair).collect();
    serde_json::to_string(&pairs).expect("texts can be written as JSON")
}

/// A question's answers. The question itself stands just above them, as its field's problem.
pub fn answers(question: &Question, group: &str) -> Markup {
    let list = format!("{group}-answers");
    html! {
        .answers role="group" aria-label=(say!("the-answers")) {
            @if question.answers.len() <= MOST_BUTTONS {
                @for answer in &question.answers {
                    button type="button" data-answer=(as_list(&answer.settings)) { (answer.label) }
                }
            } @else {
                select id=(list) aria-label=(say!("answer-list")) data-waits {
                    @for answer in &question.answers {
                        option value=(as_list(&answer.settings)) { (answer.label) }
                    }
                }
                button type="button" data-answer-in=(list) { (say!("use-this-answer")) }
            }
            @if question.unlisted > 0 { (aside(say!("answers-unlisted", count = question.unlisted))) }
        }
    }
}
