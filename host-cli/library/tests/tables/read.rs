//! Reads a file as a frontend does, and checks what comes of it.

use oddsmith_library::armageddon::{
    self, Choices, Clock, Ledger, Model, Profile, RunnerRequest, Source,
};
use oddsmith_library::{Diagnostic, Input, import};

/// The usual runs of these tests: 4:31, 4:12 and 4:25.
pub const THREE: [f64; 3] = [271.0, 252.0, 265.0];

/// How the bytes reach the reader.
enum Way {
    File,
    Pasted,
    Typed,
}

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

impl File {
    pub fn select(mut self, name: &str) -> Self {
        self.choices.select = Some(name.into());
        self
    }

    pub fn column(mut self, name: &str) -> Self {
        self.choices.column = Some(name.into());
        self
    }

    pub fn unit(mut self, name: &str) -> Self {
        self.choices.unit = Some(name.parse().unwrap());
        self
    }

    pub fn encoding(mut self, label: &str) -> Self {
        self.choices.encoding = Some(label.parse().unwrap());
        self
    }

    pub fn since(mut self, day: &str) -> Self {
        self.choices.since = Some(day.parse().unwrap());
        self
    }

    pub fn game_time(mut self) -> Self {
        self.choices.clock = Some(Clock::Game);
        self
    }

    fn runs(&self) -> Result<Profile, Diagnostic> {
        let (file, choices) = (import::File::new(self.bytes.clone()), self.choices.clone());
        let text = str::from_utf8(&self.bytes).unwrap_or_default();
        let items: Vec<_> = text
            .split(' ')
            .filter(|_| matches!(self.way, Way::Typed))
            .map(String::from)
            .collect();
        let source = match self.way {
            Way::File => Source::File(&file),
            Way::Pasted => Source::Pasted(text),
            Way::Typed => Source::Typed(&items),
        };
        let request = RunnerRequest {
            source: Some(source),
            choices,
            ..RunnerRequest::default()
        };
        let mut report = armageddon::runs(&request, None, None);
        report
            .answer
            .map(|runs| runs.profile)
            .ok_or_else(|| report.diagnostics.pop().unwrap())
    }

    fn source(&self) -> String {
        format!(
            "{:?}",
            String::from_utf8_lossy(&self.bytes[..self.bytes.len().min(400)])
        )
    }

    /// In seconds, oldest first.
    #[track_caller]
    pub fn gives(&self, times: impl AsRef<[f64]>) -> Read {
        let source = self.source();
        let profile = match self.runs() {
            Ok(runs) => runs,
            Err(error) => panic!("{source}: {error}"),
        };
        assert_eq!(
            profile
                .finishes()
                .map(|time| time.seconds())
                .collect::<Vec<_>>(),
            times.as_ref(),
            "{source}"
        );
        Read {
            runs: profile.ledger.clone().unwrap(),
            profile,
            source,
        }
    }

    #[track_caller]
    pub fn is_refused(&self, cause: &str) -> Diagnostic {
        match self.runs() {
            Ok(runs) => panic!(
                "{} gave {:?}",
                self.source(),
                Vec::from_iter(runs.finishes())
            ),
            Err(error) => {
                assert!(
                    error.to_string().contains(cause),
                    "{}: \"{error}\" lacks \"{cause}\"",
                    self.source()
                );
                error
            }
        }
    }

    #[track_caller]
    pub fn needs(&self, setting: Input, cause: &str) {
        assert_eq!(
            self.is_refused(cause).cures().next(),
            Some(setting),
            "{}",
            self.source()
        );
    }
}

impl Read {
    /// The reader's own warnings.
    pub fn notes(&self) -> Vec<String> {
        self.profile
            .history
            .as_ref()
            .unwrap()
            .warnings
            .iter()
            .map(Diagnostic::to_string)
            .collect()
    }

    #[track_caller]
    pub fn failed(self, count: usize) -> Self {
        assert_eq!(self.runs.failed(), count, "{}", self.source);
        self
    }

    #[track_caller]
    pub fn attempts(self, count: usize) -> Self {
        assert_eq!(self.runs.attempts(), count, "{}", self.source);
        self
    }

    #[track_caller]
    pub fn noting(self, part: &str) -> Self {
        let notes = self.notes();
        assert!(
            notes.iter().any(|note| note.contains(part)),
            "{}: {notes:?} lacks \"{part}\"",
            self.source
        );
        self
    }

    #[track_caller]
    pub fn planning(self, part: &str) -> Self {
        let plan = self
            .profile
            .history
            .as_ref()
            .unwrap()
            .plan
            .as_ref()
            .unwrap()
            .to_string();
        assert!(
            plan.contains(part),
            "{}: \"{plan}\" lacks \"{part}\"",
            self.source
        );
        self
    }

    #[track_caller]
    pub fn quietly(self) -> Self {
        assert_eq!(self.notes(), [""; 0], "{}", self.source);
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
