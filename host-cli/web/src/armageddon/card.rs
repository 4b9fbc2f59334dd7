//! One runner's controls, or the field's.

use std::cell::RefCell;
use std::rc::Rc;

use maud::html;
use oddsmith_library::armageddon::{self, Choices, Clock, Model, RunnerRequest, Source};
use oddsmith_library::import::{File, Options, Unit};
use oddsmith_library::parse::date;
use oddsmith_library::parse::typed::Typed;
use oddsmith_library::{Question, Side};

use crate::form::Form;
use crate::reading::{self, Reading};
use crate::reply::Reply;
use crate::sheet;

thread_local! {
    /// Each card's file, which remembers how it was read from one keystroke to the next.
    static FILES: RefCell<[Option<Rc<File>>; 2]> = RefCell::default();
}

pub struct Card<'a> {
    form: &'a Form,
    side: Side,
    /// Its file, or its text.
    pub file: Option<Rc<File>>,
    /// The runs since that was saved.
    later: Option<File>,
    pub reading: Reading<'a>,
}

impl<'a> Card<'a> {
    pub fn new(form: &'a Form, side: Side) -> Self {
        let reading = Reading::new(form, side);
        let mut card = Self {
            form,
            side,
            file: None,
            later: None,
            reading,
        };
        card.file = card.remembered_file();
        if card.file.is_some() || card.is_like_the_first() {
            card.later = form.pasted(&card.name("later")).map(File::pasted);
        }
        card
    }

    fn remembered_file(&self) -> Option<Rc<File>> {
        let (bytes, pasted) = match self.kind() {
            "file" => (self.form.bytes(&self.name("file"))?, None),
            "times" => {
                let text = self.form.pasted(&self.name("times"))?;
                (text.as_bytes(), Some(text))
            }
            _ => return None,
        };
        FILES.with_borrow_mut(|files| {
            let file = &mut files[self.side as usize];
            file.take_if(|file| file.bytes() != bytes || file.is_pasted() != pasted.is_some());
            let new = || {
                Rc::new(
                    pasted
                        .map_or_else(|| File::new(bytes.into()), File::pasted)
                        .remembering(),
                )
            };
            Some(file.get_or_insert_with(new).clone())
        })
    }

    pub fn is_empty(&self) -> bool {
        self.file.is_none() && (self.is_like_the_first() || self.text("best").is_empty())
    }

    pub fn is_made_up(&self) -> bool {
        self.kind() == "file" && self.text("made-up") == "on"
    }

    /// The name of its file, if it has one.
    pub fn file_name(&self) -> Option<&'a str> {
        self.has_a_file().then(|| self.text("file-name"))
    }

    pub fn has_a_file(&self) -> bool {
        self.file.as_ref().is_some_and(|file| !file.is_pasted())
    }

    /// What its own bare numbers are in, if that is said. What a hidden field holds does not count.
    pub fn unit(&self) -> Option<Unit> {
        let has_history = self.file.is_some() || self.is_like_the_first();
        self.reading.options().ok().filter(|_| has_history)?.unit
    }

    /// Whether it is read from the first runner's source.
    pub fn is_like_the_first(&self) -> bool {
        self.kind() == "same"
    }

    fn name(&self, control: &str) -> String {
        format!("{}-{control}", self.form.group(self.side))
    }

    fn text(&self, control: &str) -> &'a str {
        self.form.text(&self.name(control))
    }

    fn kind(&self) -> &'a str {
        self.text("source")
    }

    /// Shows any open question's answers, the settings that were made, and the sheet as `options` read it.
    /// A question may also come `of_the_match`, once the file is read.
    pub fn show_reading(
        &self,
        reply: &mut Reply,
        file: &File,
        options: Option<&Options>,
        of_the_match: Option<&Question>,
    ) {
        let group = self.form.group(self.side);
        let read = options.map(|options| file.read(options, group == "field"));
        let error = read.as_ref().and_then(|read| read.runners.as_ref().err());
        let question = error.and_then(|error| error.question.as_deref());
        let sheet = read.as_ref().and_then(|read| read.sheet.as_ref());
        // A few typed times are in plain sight already.
        let sheet = sheet.filter(|sheet| !file.is_pasted() || sheet.has_columns());
        let markup = html! {
            @if let Some(question) = question.or(of_the_match) { (reading::answers(question, group)) }
            (self.reading.chips())
            @if let Some(table) = sheet.and_then(|sheet| sheet::table(sheet, question, group, self.form)) { (table) }
        };
        reply.show(&self.name("sheet"), markup);
    }

    /// `None` means that a field's error is shown. What a hidden field holds does not count.
    pub fn request(&self, reply: &mut Reply, unit: Option<Unit>) -> Option<RunnerRequest<'_>> {
        let has_history = self.file.is_some() || self.is_like_the_first();
        let typed_best = if self.is_like_the_first() {
            None
        } else {
            reply.parse(&self.name("best"), |text| Typed::time(text, unit))?
        };
        let confirmed_best = self.reading.confirmed_best().filter(|_| has_history);
        Some(RunnerRequest {
            source: self.file.as_deref().map(Source::File),
            later: self.later.as_ref().map(Source::File),
            split: None,
            best: typed_best.or(confirmed_best),
            choices: if has_history {
                self.choices(reply)?
            } else {
                Choices::default()
            },
            adjust: reply
                .parse(&self.name("adjust"), str::parse)?
                .unwrap_or_default(),
        })
    }

    pub fn choices(&self, reply: &mut Reply) -> Option<Choices> {
        Some(Choices {
            reading: reply.accept(&self.name(self.kind()), self.reading.options())?,
            leave_out: self.reading.left_out(),
            clock: match self.text("clock") {
                "real" => Some(Clock::Real),
                "game" => Some(Clock::Game),
                _ => None,
            },
            last: reply.parse(&self.name("last"), armageddon::last)?,
            since: reply.parse(&self.name("since"), date::day)?,
            keep_all: (self.text("keep-all") == "on").then_some(true),
            model: match self.text("model") {
                "trend" => Some(Model::Trend),
                "steady" => Some(Model::Steady),
                "empirical" => Some(Model::Empirical),
                _ => None,
            },
        })
    }
}
