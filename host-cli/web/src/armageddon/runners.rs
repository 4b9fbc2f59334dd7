//! From the two runners' cards to the report on their match.

use std::cell::RefCell;
use std::rc::Rc;

use maud::{Markup, html};
use oddsmith_library::armageddon::{
    self, Advice, Choices, Clock, MatchRequest, Model, Questions, RunnerRequest, Source,
};
use oddsmith_library::import::File;
use oddsmith_library::parse::{date, time};
use oddsmith_library::{Report, Side, say};

use super::account::account;
use crate::form::Form;
use crate::markup::aside;
use crate::reply::Reply;

const SIDES: [Side; 2] = [Side::Me, Side::Rival];

thread_local! {
    /// Each card's file, which remembers how it was read from one keystroke to the next.
    static FILES: RefCell<[Option<Rc<File>>; 2]> = RefCell::default();
}

/// The advice. Each card shows what was read of its runner, even if the other is at fault.
pub fn advise(reply: &mut Reply, questions: Questions) -> Option<Advice> {
    let form = reply.form;
    let [me, rival] = SIDES.map(|side| Card::new(form, side));
    let step = reply.parse(&format!("{}-step", form.owner()), time::time);
    let mine = if me.is_empty() {
        None
    } else {
        me.request(reply)
    };
    // A made-up history does not grow old.
    let today = date::day(form.text("today"))
        .ok()
        .filter(|_| !me.is_made_up() && !rival.is_made_up());
    let request = MatchRequest {
        // A match has one clock, so the rival takes mine unless they are given their own.
        shared: Choices {
            clock: mine.as_ref().and_then(|me| me.choices.clock),
            ..Choices::default()
        },
        me: mine,
        rival: rival.request(reply),
        questions: Questions {
            step: step.flatten(),
            today,
            ..questions
        },
    };
    let report = armageddon::advise(&request, &());
    for (side, profile) in SIDES.into_iter().zip(&report.runners) {
        if let Some(profile) = profile {
            reply.show(form.group(side), account(profile, side, reply));
        }
    }
    step.and(reply.report(Report {
        answer: report.advice,
        diagnostics: report.diagnostics,
    }))
}

/// What an answer must not hide of its runners: that they are made up, or that they have warnings.
pub fn on_basis(reply: &Reply) -> Markup {
    let made_up = match SIDES.map(|side| Card::new(reply.form, side).is_made_up()) {
        [true, true] => Some(say!("both-made-up")),
        [true, false] => Some(say!("first-made-up")),
        [false, true] => Some(say!("second-made-up")),
        [false, false] => None,
    };
    html! {
        @if let Some(made_up) = made_up { p.note.warning { (made_up) } }
        @if reply.has_warnings() { (aside(say!("mind-the-warnings"))) }
    }
}

/// One runner's controls.
pub struct Card<'a> {
    form: &'a Form,
    side: Side,
    file: Option<Rc<File>>,
}

impl<'a> Card<'a> {
    pub fn new(form: &'a Form, side: Side) -> Self {
        let mut card = Self {
            form,
            side,
            file: None,
        };
        let bytes = form
            .bytes(&card.name("file"))
            .filter(|_| card.kind() == "file");
        card.file = FILES.with_borrow_mut(|files| {
            let (bytes, file) = (bytes?, &mut files[side as usize]);
            file.take_if(|file| file.bytes() != bytes);
            Some(
                file.get_or_insert_with(|| Rc::new(File::new(bytes.into())))
                    .clone(),
            )
        });
        card
    }

    pub fn is_empty(&self) -> bool {
        self.source().is_none() && (self.kind() == "same" || self.text("best").is_empty())
    }

    fn is_made_up(&self) -> bool {
        self.file.is_some() && self.text("made-up") == "on"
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

    pub fn source(&self) -> Option<Source<'_>> {
        let pasted = self
            .form
            .pasted(&self.name("times"))
            .filter(|_| self.kind() == "times");
        self.file
            .as_deref()
            .map(Source::File)
            .or(pasted.map(Source::Pasted))
    }

    /// `None` means that a field's error is shown. What a hidden field holds does not count.
    fn request(&self, reply: &mut Reply) -> Option<RunnerRequest<'_>> {
        let has_history = self.source().is_some() || self.kind() == "same";
        Some(RunnerRequest {
            source: self.source(),
            best: if self.kind() == "same" {
                None
            } else {
                reply.parse(&self.name("best"), time::time)?
            },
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
            select: self.form.owned(&self.name("select")),
            column: self.form.owned(&self.name("column")),
            unit: reply.parse(&self.name("unit"), str::parse)?,
            encoding: if self.kind() == "times" {
                None
            } else {
                reply.parse(&self.name("encoding"), str::parse)?
            },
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
