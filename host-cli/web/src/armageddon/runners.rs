//! From the two runners' cards to their profiles.

use oddsmith_library::armageddon::{Model, Profile, Runner, Source};
use oddsmith_library::history::{Clock, History, Reading, dates, spelling};
use oddsmith_library::number;

use super::typed::runs_in_a_line;
use crate::form::Form;
use crate::reply::{Blame, Problem, Reply};

const MAX_LAST: usize = 1_000_000_000;
/// The controls that choose how a history is read and forecast.
const CHOICES: [&str; 8] = ["select", "column", "encoding", "clock", "last", "since", "keep-all", "model"];

/// One runner's controls.
#[derive(Clone, Copy)]
pub struct Card<'a> {
    form: &'a Form,
    /// What their names start with: `me` or `rival`.
    pub group: &'static str,
}

impl<'a> Card<'a> {
    /// Mine, and the rival's.
    pub fn both(form: &'a Form) -> [Self; 2] {
        ["me", "rival"].map(|group| Self { form, group })
    }

    /// The field that describes this runner, and that their problems stand beside.
    pub fn source_field(self) -> String {
        self.name(if self.is_like_me() { "source" } else { self.kind() })
    }

    pub fn is_empty(self) -> bool {
        match self.kind() {
            "file" => self.form.bytes(&self.name("file")).is_none(),
            kind => self.form.text(&self.name(kind)).is_empty(),
        }
    }

    fn name(self, control: &str) -> String {
        format!("{}-{control}", self.group)
    }

    fn kind(self) -> &'a str {
        self.form.text(&self.name("source"))
    }

    fn is_like_me(self) -> bool {
        self.kind() == "same"
    }

    fn has_chosen(self, control: &str) -> bool {
        !self.form.text(&self.name(control)).is_empty()
    }

    /// The field that decides `control`. A rival like me takes mine, unless they have their own.
    fn choice(self, control: &str) -> String {
        let inherits = self.is_like_me() && !self.has_chosen(control);
        if inherits { format!("me-{control}") } else { self.name(control) }
    }

    /// Whether the rival is only my forecast again.
    fn is_double(self) -> bool {
        if self.is_like_me() {
            !CHOICES.iter().any(|control| self.has_chosen(control))
        } else {
            self.is_empty()
        }
    }

    fn source(self) -> Result<Source, Problem> {
        let Self { form, .. } = self;
        let owner = if self.is_like_me() { Self { group: "me", ..self } } else { self };
        let field = owner.source_field();
        let mut reading = Reading::default();
        reading.column = form.owned(&self.choice("column"));
        reading.select = form.owned(&self.choice("select"));
        let source = match owner.kind() {
            "best" => spelling::time(form.text(&field)).map(Source::Best),
            "times" => pasted(form.pasted(&field).unwrap_or_default(), &reading).map(Source::History),
            _ => {
                reading.encoding = form.parse(&self.choice("encoding"), str::parse)?.unwrap_or_default();
                reading.read(form.bytes(&field).unwrap_or_default()).map(Source::History)
            }
        };
        source.blame(&self.source_field())
    }

    fn runner(self) -> Result<Runner, Problem> {
        let (form, mut runner) = (self.form, Runner::new(self.source()?));
        runner.adjust = form.parse(&self.name("adjust"), str::parse)?.unwrap_or_default();
        // A best hides the other controls, so what they hold must not count.
        if matches!(runner.source, Source::Best(_)) {
            return Ok(runner);
        }
        runner.filter.last = form.parse(&self.choice("last"), number::up_to::<MAX_LAST>)?;
        runner.filter.since = form.parse(&self.choice("since"), dates::day)?;
        runner.filter.keep_all = form.text(&self.choice("keep-all")) == "on";
        runner.clock = match form.text(&self.choice("clock")) {
            "real" => Some(Clock::Real),
            "game" => Some(Clock::Game),
            _ => None,
        };
        runner.model = match form.text(&self.choice("model")) {
            "trend" => Some(Model::Trend),
            "steady" => Some(Model::Steady),
            "empirical" => Some(Model::Empirical),
            _ => None,
        };
        Ok(runner)
    }
}

fn pasted(text: &str, reading: &Reading) -> oddsmith_library::Result<History> {
    match runs_in_a_line(text) {
        Some(runs) => Ok(History::typed(&runs?)),
        None => reading.read(text.as_bytes()),
    }
}

/// Me and the rival, each `None` if their card is empty or at fault. Neither waits for the other.
pub fn profiles(form: &Form, reply: &mut Reply) -> [Option<Profile>; 2] {
    let [me, rival] = Card::both(form);
    let my_runner = (!me.is_empty()).then(|| reply.accept(me.runner())).flatten();
    let is_described = !rival.is_double() && (my_runner.is_some() || !rival.is_like_me());
    let their_runner = is_described.then(|| reply.accept(rival.runner())).flatten();

    let mut profile = |card: Card, own: &Option<Runner>, other: &Option<Runner>| {
        reply.accept(own.as_ref()?.profile(other.as_ref()).blame(&card.source_field()))
    };
    let (mine, theirs) = (profile(me, &my_runner, &their_runner), profile(rival, &their_runner, &my_runner));
    if !rival.is_double() {
        return [mine, theirs];
    }
    let adjust = reply.accept(form.parse("rival-adjust", str::parse));
    let double = mine.as_ref().zip(adjust).map(|(me, adjust)| me.double(adjust.unwrap_or_default()));
    [mine, double]
}
