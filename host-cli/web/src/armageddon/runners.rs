//! From the two runners' cards to their profiles.

use oddsmith_library::armageddon::{Model, Profile, Runner, Source};
use oddsmith_library::history::{Clock, Reading, dates, spelling};
use oddsmith_library::number;

use super::recent;
use crate::form::Form;
use crate::reply::{Blame, Cause, Problem, Reply};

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

    fn mine(self) -> Self {
        Self { group: "me", ..self }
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

    /// A best hides the controls of a history, so what they hold must not count.
    fn has_chosen(self, control: &str) -> bool {
        self.kind() != "best" && !self.form.text(&self.name(control)).is_empty()
    }

    /// The field that decides `control`, if any does. Unless they have their own, a rival like me
    /// takes mine, and any rival takes my clock, since a match has only one.
    fn deciding_field(self, control: &str) -> Option<String> {
        let inherits = self.is_like_me() || control == "clock";
        let mut cards = [self].into_iter().chain(inherits.then_some(self.mine()));
        cards.find(|card| card.has_chosen(control)).map(|card| card.name(control))
    }

    fn chosen(self, control: &str) -> &'a str {
        self.deciding_field(control).map_or("", |field| self.form.text(&field))
    }

    fn parse<T, E: Cause>(
        self,
        control: &str,
        parse: fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Problem> {
        self.deciding_field(control).map_or(Ok(None), |field| self.form.parse(&field, parse))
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
        let owner = if self.is_like_me() { self.mine() } else { self };
        let field = owner.source_field();
        if owner.kind() == "best" {
            return spelling::time(form.text(&field)).map(Source::Best).blame(&self.source_field());
        }
        let mut reading = Reading::default();
        reading.column = self.deciding_field("column").and_then(|field| form.owned(&field));
        reading.select = self.deciding_field("select").and_then(|field| form.owned(&field));
        if owner.kind() == "file" {
            reading.encoding = self.parse("encoding", str::parse)?.unwrap_or_default();
        }
        let history = recent::read(self.group, form.bytes(&field).unwrap_or_default(), reading);
        history.map(Source::History).blame(&self.source_field())
    }

    fn runner(self) -> Result<Runner, Problem> {
        let (form, mut runner) = (self.form, Runner::new(self.source()?));
        runner.adjust = form.parse(&self.name("adjust"), str::parse)?.unwrap_or_default();
        runner.clock = match self.chosen("clock") {
            "real" => Some(Clock::Real),
            "game" => Some(Clock::Game),
            _ => None,
        };
        runner.model = match self.chosen("model") {
            "trend" => Some(Model::Trend),
            "steady" => Some(Model::Steady),
            "empirical" => Some(Model::Empirical),
            _ => None,
        };
        runner.filter.last = self.parse("last", number::up_to::<MAX_LAST>)?;
        runner.filter.since = self.parse("since", dates::day)?;
        runner.filter.keep_all = self.chosen("keep-all") == "on";
        Ok(runner)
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
