//! Reads a file as a frontend does, and checks what comes of it.
//!
//! Every file that is read is read again by its own `reading`, and every answer of every question is
//! tried, so that each test also checks those.

use oddsmith_library::armageddon::{
    self, Choices, Clock, Ledger, Model, Profile, RunnerRequest, Source,
};
use oddsmith_library::{Answer, Argument, Diagnostic, Input, Message, Setting, import};

/// The usual runs of these tests: 4:31, 4:12 and 4:25.
pub const THREE: [f64; 3] = [271.0, 252.0, 265.0];

/// How the bytes reach the reader.
#[derive(Clone)]
enum Way {
    File,
    Pasted,
    Typed,
}

#[derive(Clone)]
pub struct File {
    bytes: Vec<u8>,
    way: Way,
    choices: Choices,
}

pub fn file(bytes: impl AsRef<[u8]>) -> File {
    File {
        bytes: bytes.as_ref().into(),
        way: Way::File,
        choices: Choices {
            clock: Some(Clock::Real),
            model: Some(Model::Empirical),
            ..Choices::default()
        },
    }
}

pub fn pasted(text: &str) -> File {
    File {
        way: Way::Pasted,
        ..file(text)
    }
}

/// Spaces separate the times, as on a command line.
pub fn typed(text: &str) -> File {
    File {
        way: Way::Typed,
        ..file(text)
    }
}

/// What was read, and the start of its file for a failed test to show.
pub struct Read {
    pub runs: Ledger,
    profile: Profile,
    source: String,
}

/// A question that is open.
pub struct Asked {
    file: File,
    pub diagnostic: Diagnostic,
}

/// A field's runner, with their finishes in seconds, oldest first, and their number of failures.
pub type Entrant<'a> = (&'a str, &'a [f64], usize);

impl File {
    /// Adds an option by its name, such as `where`.
    #[track_caller]
    pub fn with(self, name: &str, value: &str) -> Self {
        self.setting(&Setting::new(Input::named(name).unwrap(), value))
    }

    #[track_caller]
    fn setting(mut self, setting: &Setting) -> Self {
        match setting.input {
            Input::LeaveOut => self.choices.leave_out.push(setting.value.parse().unwrap()),
            Input::RealClock | Input::GameClock => self.choices.clock = Some(Clock::Game),
            _ => self.choices.reading.set(setting).unwrap(),
        }
        self
    }

    pub fn select(self, name: &str) -> Self {
        self.with("select", name)
    }

    pub fn column(self, name: &str) -> Self {
        self.with("column", name)
    }

    pub fn unit(self, name: &str) -> Self {
        self.with("unit", name)
    }

    pub fn encoding(self, label: &str) -> Self {
        self.with("encoding", label)
    }

    pub fn since(mut self, day: &str) -> Self {
        self.choices.since = Some(day.parse().unwrap());
        self
    }

    pub fn game_time(self) -> Self {
        self.with("clock", "game")
    }

    fn opened(&self) -> import::File {
        match self.way {
            Way::Pasted => import::File::pasted(str::from_utf8(&self.bytes).unwrap()),
            _ => import::File::new(self.bytes.clone()),
        }
    }

    fn runs(&self) -> Result<Profile, Diagnostic> {
        let (file, items);
        let source = if matches!(self.way, Way::Typed) {
            items = String::from_utf8_lossy(&self.bytes)
                .split(' ')
                .map(String::from)
                .collect::<Vec<_>>();
            Source::Typed(&items)
        } else {
            file = self.opened();
            Source::File(&file)
        };
        let request = RunnerRequest {
            source: Some(source),
            choices: self.choices.clone(),
            ..RunnerRequest::default()
        };
        let mut report = armageddon::runs(&request, None, None);
        report
            .answer
            .map(|runs| runs.profile)
            .ok_or_else(|| report.diagnostics.pop().unwrap())
    }

    fn source(&self) -> String {
        let start = String::from_utf8_lossy(&self.bytes[..self.bytes.len().min(400)]);
        format!(
            "{start:?} {:?}",
            Setting::arguments(&self.choices.reading.settings())
        )
    }

    /// The same file, with none of its options but these.
    fn only(&self, settings: &[Setting]) -> Self {
        let mut bare = self.clone();
        bare.choices.reading = Default::default();
        settings.iter().fold(bare, Self::setting)
    }

    /// In seconds, oldest first.
    #[track_caller]
    pub fn gives(&self, times: impl AsRef<[f64]>) -> Read {
        let source = self.source();
        let profile = match self.runs() {
            Ok(profile) => profile,
            Err(error) => panic!("{source}: {}: {error}", error.code()),
        };
        let seconds: Vec<_> = profile.finishes().map(|time| time.seconds()).collect();
        assert!(seconds == times.as_ref(), "{source} gave {seconds:?}");
        let runs = profile.ledger.clone().unwrap();

        let reading = &profile.history.as_ref().unwrap().reading;
        let again = self.only(&reading.settings);
        let listing = again
            .runs()
            .map(|profile| Vec::from_iter(profile.ledger.unwrap().listing()));
        assert!(
            listing == Ok(runs.listing().collect()),
            "read again as {}: {:?}",
            again.source(),
            listing.as_ref().err().map(ToString::to_string)
        );
        Read {
            runs,
            profile,
            source,
        }
    }

    /// Whatever stops it.
    #[track_caller]
    pub fn fault(&self) -> Diagnostic {
        self.runs().map(drop).expect_err("it is read")
    }

    /// It is refused, and not by a question.
    #[track_caller]
    pub fn is_refused(&self, code: &str) -> Diagnostic {
        let error = self.stops_at(code);
        assert!(error.question.is_none(), "{} asks {code}", self.source());
        error
    }

    #[track_caller]
    fn stops_at(&self, code: &str) -> Diagnostic {
        let error = self
            .runs()
            .map(|runs| Vec::from_iter(runs.finishes().map(|time| time.seconds())));
        assert!(
            error.as_ref().err().map(Diagnostic::code) == Some(code),
            "{} wanted {code}, gave {:?}",
            self.source(),
            error
                .as_ref()
                .map_err(|error| format!("{}: {error}", error.code()))
        );
        error.unwrap_err()
    }

    /// It raises this question, and each answer settles it.
    #[track_caller]
    pub fn asks(&self, code: &str) -> Asked {
        let asked = Asked {
            file: self.clone(),
            diagnostic: self.stops_at(code),
        };
        asked.check_answers(|file| file.runs().err());
        asked
    }

    /// The same, where it does not matter which question it is.
    #[track_caller]
    pub fn asks_something(&self) -> Asked {
        self.asks(self.runs().err().map_or("a question", |error| error.code()))
    }

    fn field(&self) -> Result<(Vec<String>, Vec<Setting>), Diagnostic> {
        let runners = self
            .opened()
            .read(&self.choices.reading, true)
            .runners
            .clone()?;
        let shown = |(name, history): &(String, std::rc::Rc<armageddon::History>)| {
            let runs = || history.runs(Clock::Real);
            let times: Vec<_> = runs()
                .filter_map(|run| Some(run.time()?.seconds()))
                .collect();
            let failed = runs()
                .filter(|run| *run == oddsmith_library::parse::time::Run::Failed)
                .count();
            match history.given_best {
                Some(best) => format!("{:?} with {}", (name, times, failed), best.seconds()),
                None => format!("{:?}", (name, times, failed)),
            }
        };
        Ok((
            runners.iter().map(shown).collect(),
            runners[0].1.reading.settings.clone(),
        ))
    }

    /// The names of its runners, as the results of a field.
    #[track_caller]
    pub fn runners(&self) -> Vec<String> {
        let read = self.opened().read(&self.choices.reading, true);
        read.runners
            .clone()
            .unwrap()
            .into_iter()
            .map(|(name, _)| name)
            .collect()
    }

    /// As the results of a field, it has these runners, in the file's order.
    #[track_caller]
    pub fn gives_field(&self, runners: &[Entrant]) {
        let expected: Vec<_> = runners.iter().map(|runner| format!("{runner:?}")).collect();
        let (read, reading) = match self.field() {
            Ok(field) => field,
            Err(error) => panic!("{}: {}: {error}", self.source(), error.code()),
        };
        assert!(read == expected, "{} gave {read:?}", self.source());
        // The page opens a match of any two of them.
        let options = import::Options::of(&reading).unwrap();
        for (name, times, _) in runners
            .iter()
            .filter(|runner| options.cells.is_empty() && !runner.1.is_empty())
        {
            self.only(&options.clone().for_runner(name).settings())
                .gives(times);
        }
        let again = self.only(&reading);
        assert!(
            again.field().map(|field| field.0) == Ok(expected),
            "read again as {}",
            again.source()
        );
    }

    /// The same, where each runner also has a personal best.
    #[track_caller]
    pub fn gives_bests(&self, runners: &[(Entrant, f64)]) {
        let shown = |(runner, best): &(Entrant, f64)| format!("{runner:?} with {best}");
        let expected: Vec<_> = runners.iter().map(shown).collect();
        let (read, reading) = self.field().unwrap();
        assert_eq!(read, expected, "{}", self.source());
        assert_eq!(self.only(&reading).field().unwrap().0, expected);
    }

    /// As the results of a field, it raises this question or this fault.
    #[track_caller]
    pub fn stops_a_field(&self, code: &str) -> Asked {
        let error = self.field().err();
        assert!(
            error.as_ref().map(Diagnostic::code) == Some(code),
            "{} wanted {code}, gave {:?}",
            self.source(),
            self.field().map_err(|error| error.to_string())
        );
        let asked = Asked {
            file: self.clone(),
            diagnostic: error.unwrap(),
        };
        if asked.diagnostic.question.is_some() {
            asked.check_answers(|file| file.field().err());
        }
        asked
    }
}

impl Asked {
    pub fn answers(&self) -> &[Answer] {
        self.diagnostic
            .question
            .as_ref()
            .map_or(&[], |question| &question.answers)
    }

    /// Each answer's arguments, in one line.
    pub fn arguments(&self) -> Vec<String> {
        self.answers()
            .iter()
            .map(|answer| Setting::arguments(&answer.settings).join(" "))
            .collect()
    }

    #[track_caller]
    fn check_answers(&self, fault: impl Fn(&File) -> Option<Diagnostic>) {
        const TRIED: usize = 20;
        assert!(
            !self.answers().is_empty(),
            "{} has no answers",
            self.file.source()
        );
        for answer in self.answers().iter().take(TRIED) {
            let answered = answer
                .settings
                .iter()
                .fold(self.file.clone(), File::setting);
            if let Some(next) = fault(&answered) {
                let is_the_same = next.sentence() == self.diagnostic.sentence();
                // An answer may leave nothing that counts, but must not be refused itself.
                let is_refused = next.question.is_none()
                    && !["no-finish", "no-times", "none-on-clock"].contains(&next.code());
                assert!(
                    !is_the_same && !is_refused,
                    "{} leads to {}: {next}",
                    answered.source(),
                    next.code()
                );
            }
        }
    }

    /// The file, with the answer that has these arguments.
    #[track_caller]
    pub fn answer(&self, arguments: &str) -> File {
        let place = self.arguments().iter().position(|own| own == arguments);
        let Some(place) = place else {
            panic!(
                "{} lacks {arguments}: {:?}",
                self.file.source(),
                self.arguments()
            );
        };
        self.answers()[place]
            .settings
            .iter()
            .fold(self.file.clone(), File::setting)
    }

    /// Its answers set these values, in this order. Of `COLUMN=VALUE`, only the value is compared.
    #[track_caller]
    pub fn offering(self, values: &[&str]) -> Self {
        let value = |answer: &Answer| {
            let Setting { input, value } = &answer.settings[0];
            value
                .split_once('=')
                .filter(|_| *input == Input::Where)
                .map_or(value.clone(), |(_, value)| value.into())
        };
        let own: Vec<_> = self.answers().iter().map(value).collect();
        assert!(own == values, "{} offers {own:?}", self.file.source());
        self
    }

    #[track_caller]
    pub fn at_line(self, line: usize) -> Self {
        assert!(
            self.diagnostic.line() == Some(line),
            "{}: {}",
            self.file.source(),
            self.diagnostic
        );
        self
    }
}

/// Whether a message is, or holds, one with this code.
pub fn holds(message: &Message, code: &str) -> bool {
    let is_inside = |(_, argument): &(_, Argument)| matches!(argument, Argument::Message(inner) if holds(inner, code));
    message.code == code || message.arguments.iter().any(is_inside)
}

impl Read {
    /// The reader's own warnings.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.profile.history.as_ref().unwrap().warnings
    }

    #[track_caller]
    pub fn failed(self, count: usize) -> Self {
        assert!(
            self.runs.failed() == count,
            "{} failed {}",
            self.source,
            self.runs.failed()
        );
        self
    }

    #[track_caller]
    pub fn attempts(self, count: usize) -> Self {
        assert!(
            self.runs.attempts() == count,
            "{} attempts {}",
            self.source,
            self.runs.attempts()
        );
        self
    }

    #[track_caller]
    pub fn warning(self, code: &str) -> Self {
        assert!(
            self.warnings().iter().any(|own| own.code() == code),
            "{} lacks {code}",
            self.source
        );
        self
    }

    /// The plan has a sentence with this code.
    #[track_caller]
    pub fn planning(self, code: &str) -> Self {
        let plan = self
            .profile
            .history
            .as_ref()
            .unwrap()
            .reading
            .plan
            .as_ref()
            .unwrap();
        assert!(
            holds(plan, code),
            "{}: \"{plan}\" lacks {code}",
            self.source
        );
        self
    }

    #[track_caller]
    pub fn quietly(self) -> Self {
        assert!(
            self.warnings().is_empty(),
            "{}: {}",
            self.source,
            self.warnings()[0]
        );
        self
    }
}

/// A table written with commas, under each separator, in each letter case, and with its columns reversed.
pub fn forms(table: &str) -> Vec<File> {
    let width = table
        .lines()
        .map(|line| line.split(',').count())
        .max()
        .unwrap();
    let reverse = |line: &str| {
        let mut cells: Vec<_> = line.split(',').collect();
        cells.resize(width, "");
        cells.reverse();
        cells.join(",") + "\n"
    };
    let quote = |line: &str| format!("\"{}\"\r\n", line.replace(',', "\",\""));
    let mut forms = vec![table.into(), table.to_uppercase(), table.to_lowercase()];
    forms.extend([";", "\t", " | ", ", "].map(|separator| table.replace(',', separator)));
    forms.extend([
        table.lines().map(reverse).collect::<String>(),
        table.lines().map(quote).collect(),
    ]);
    forms.into_iter().map(file).collect()
}
