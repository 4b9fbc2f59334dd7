//! Asks the library as a frontend does.

use oddsmith_core::armageddon::Time;
use oddsmith_library::Input;
use oddsmith_library::armageddon::{self, Choices, Ledger, Model, Profile, RunnerRequest, Source};
use oddsmith_library::import::File;
use oddsmith_library::parse::typed::Typed;
use oddsmith_library::present::Part;
use oddsmith_library::{Diagnostic, Message, Report, Result, parse};

/// What `runs` makes of a runner.
pub struct Read {
    pub profile: Profile,
    pub warnings: Vec<Diagnostic>,
}

impl Read {
    pub fn ledger(&self) -> &Ledger {
        self.profile.ledger.as_ref().unwrap()
    }

    /// The finishes that count, in seconds.
    pub fn times(&self) -> Vec<f64> {
        self.ledger().finishes().map(Time::seconds).collect()
    }

    pub fn codes(&self) -> Vec<&'static str> {
        self.warnings.iter().map(Diagnostic::code).collect()
    }

    pub fn warns(&self, code: &str) -> bool {
        self.codes().contains(&code)
    }

    /// Whether a warning has just this message.
    pub fn says(&self, message: Message) -> bool {
        self.warnings
            .iter()
            .any(|warning| warning.message == message)
    }
}

/// The answer and its warnings, or the first error.
pub fn outcome<T>(report: Report<T>) -> Result<(T, Vec<Diagnostic>)> {
    match report
        .diagnostics
        .iter()
        .find(|diagnostic| diagnostic.is_error())
    {
        Some(error) => Err(error.clone()),
        None => Ok((report.answer.unwrap(), report.diagnostics)),
    }
}

pub fn read_runner(request: &RunnerRequest) -> Result<Read> {
    outcome(armageddon::runs(request, None, None)).map(|(runs, warnings)| Read {
        profile: runs.profile,
        warnings,
    })
}

/// By default the model is the empirical one, which believes all that the ledger keeps.
pub fn read(file: &str, choose: impl FnOnce(&mut Choices)) -> Result<Read> {
    let mut choices = Choices {
        model: Some(Model::Empirical),
        ..Choices::default()
    };
    choose(&mut choices);
    let file = File::new(file.into());
    read_runner(&RunnerRequest {
        source: Some(Source::File(&file)),
        choices,
        ..RunnerRequest::default()
    })
}

#[track_caller]
pub fn refusal(file: &str, choose: impl FnOnce(&mut Choices)) -> Diagnostic {
    read(file, choose).map(|read| read.times()).unwrap_err()
}

/// A made-up LiveSplit file of segments with these `names`. An attempt has the milliseconds of those that
/// it ended, and 0 for one that it skipped. Game time is nine tenths of real time.
pub fn livesplit(names: &[&str], attempts: &[Vec<u64>]) -> String {
    let clocks = |millis: u64| {
        let spelled = |millis: u64| {
            format!(
                "0:{:02}:{:02}.{:03}",
                millis / 60_000,
                millis / 1000 % 60,
                millis % 1000
            )
        };
        let (real, game) = (spelled(millis), spelled(millis * 9 / 10));
        match millis {
            0 => String::new(),
            _ => format!("<RealTime>{real}</RealTime><GameTime>{game}</GameTime>"),
        }
    };
    let mut file = String::from(r#"<Run version="1.7.0"><AttemptHistory>"#);
    for (id, own) in (1..).zip(attempts) {
        let total = if own.len() == names.len() {
            own.iter().sum()
        } else {
            0
        };
        file += &format!(r#"<Attempt id="{id}">{}</Attempt>"#, clocks(total));
    }
    file += "</AttemptHistory><Segments>";
    for (segment, name) in names.iter().enumerate() {
        file += &format!("<Segment><Name>{name}</Name><SegmentHistory>");
        for (id, own) in (1..).zip(attempts).filter(|(_, own)| segment < own.len()) {
            file += &format!(r#"<Time id="{id}">{}</Time>"#, clocks(own[segment]));
        }
        file += "</SegmentHistory></Segment>";
    }
    file + "</Segments></Run>"
}

pub fn time(text: &str) -> Time {
    parse::time::time(text).unwrap()
}

/// A time with its spelling, as a user types it.
pub fn spelled(text: &str) -> Typed {
    Typed::time(text, None).unwrap()
}

#[track_caller]
pub fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!(
        (value - expected).abs() <= tolerance,
        "{value} is not {expected}"
    );
}

pub trait Cure {
    /// The first input that a diagnostic's sentence names.
    fn cure(&self) -> Option<Input>;
}

impl Cure for Diagnostic {
    fn cure(&self) -> Option<Input> {
        self.message
            .parts()
            .into_iter()
            .find_map(|part| match part {
                Part::Input(input) => Some(input),
                Part::Text(_) => None,
            })
    }
}
