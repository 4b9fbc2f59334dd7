//! `armageddon advise`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ArgAction;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use oddsmith_core::armageddon::Chance;
use oddsmith_library::armageddon::{self, Choices, MatchRequest, Questions, Ruling};
use oddsmith_library::import::Unit;
use oddsmith_library::parse::{date, number};
use oddsmith_library::present::figure::{self, Layout};
use oddsmith_library::{Diagnostic, Input, Report, Side, say};

use super::advice_text::AdviceText;
use super::owners::{Claims, Files};
use super::rival::RivalArgs;
use super::runner::{Described, ForecastArgs, Given, HistoryArgs, time_text, typed, typed_source};
use crate::flags;
use crate::output::{Format, Warned};
use crate::plot::{SvgPath, svg_path};
use crate::progress::Progress;
use crate::reading::{Mine, ReadingFlags};

const EXAMPLES: &str = "\
Examples:
  oddsmith armageddon advise mine.lss rival.lss --draw --plot advice.svg
  oddsmith armageddon advise mine.lss --rival-pb 1:18:30 --first-to 3 --score 1-0
  oddsmith armageddon advise mine.lss --rival-times 52:10 53:40 DNF 52:55 --rival-pb 51:30
  oddsmith armageddon advise --mine mine.lss --times 52:40 --rival-pb 51:30
  oddsmith armageddon advise mine.lss rival.lss --declare 52:30 --against 51:45 --ran - 52:02";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Declarations are multiples of this [default: 1, 0.1 or 0.01 s, to suit the times]
    #[arg(long, value_name = "TIME", value_parser = time_text)]
    step: Option<String>,
    /// Draw one declaration from the random mix
    #[arg(long)]
    draw: bool,
    /// Repeat the same --draw
    #[arg(long, value_name = "N", value_parser = number::whole, requires = "draw")]
    seed: Option<u64>,
    /// Show what declaring this time guarantees, and what it wins --against another
    #[arg(long, value_name = "TIME", value_parser = time_text)]
    declare: Option<String>,
    /// Show the best reply to a rival who declares this time; repeat it for several, each as likely
    #[arg(long, value_name = "TIME", value_parser = time_text)]
    against: Vec<String>,
    /// Show the odds given both runs so far, yours first: a time, DNF, or - if it is still to come
    #[arg(long, action = ArgAction::Set, num_args = 1..=2, value_names = ["T1", "T2"], requires_all = ["declare", "against"])]
    ran: Vec<String>,
    /// Show your chance in a series that the first to N wins takes, for N up to 100
    #[arg(long, value_name = "N", value_parser = number::whole)]
    first_to: Option<u64>,
    /// The wins so far in that series, yours first
    #[arg(long, value_name = "A-B", value_parser = number::score, requires = "first_to")]
    score: Option<(u32, u32)>,
    /// Draw both runners' times, the guarantee and the mix
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
    /// Says that this file is yours
    #[arg(long, value_name = "FILE")]
    mine: Option<PathBuf>,
    #[command(flatten)]
    pub history: HistoryArgs,
    #[command(flatten)]
    my_reading: ReadingFlags<Mine>,
    /// As --last, but not for the rival
    #[arg(long, value_name = "N", value_parser = armageddon::last)]
    my_last: Option<usize>,
    /// As --since, but not for the rival
    #[arg(long, value_name = "DATE", value_parser = date::day)]
    my_since: Option<Date>,
    #[command(flatten)]
    forecast: ForecastArgs,
    #[command(flatten)]
    rival: RivalArgs,
}

impl Args {
    pub fn run(&self, format: Format) -> Result<()> {
        let (mut own, shared) = self
            .history
            .choices(self.forecast.model, &self.my_reading.options);
        (own.last, own.since) = (self.my_last, self.my_since);
        let of_rival = self.rival.choices();
        let paths = self.files(&own, &shared, &of_rival).owners()?;
        if let Some(file) = &self.plot {
            file.check(paths.into_iter().flatten())?;
        }
        let units = [&own, &of_rival].map(|choices| choices.reading.unit.or(shared.reading.unit));
        let [mine, theirs] = self.described(paths, units).map(Given::read);
        let (mine, theirs) = (mine?, theirs?);

        let is_in_my_file = mine.is_a_file() && !theirs.is_a_file() && of_rival.picked().is_some();
        let names = Names::new([&mine, &theirs], [&own, &of_rival], &shared, is_in_my_file);
        let request = MatchRequest {
            me: Some(mine.request(own, self.forecast.adjust, false)),
            rival: Some(theirs.request(of_rival, self.rival.rival_adjust, is_in_my_file)),
            questions: self.questions(units)?,
            shared,
        };
        let report = armageddon::advise(&request, &Progress::open_ended());
        let report = Report {
            answer: report.advice,
            diagnostics: report.diagnostics,
        };
        let flag = if theirs.has_runs() || is_in_my_file {
            flags::flag_alone
        } else {
            flags::flag
        };
        let (advice, warnings) =
            flags::accept_naming(report, |diagnostic| names.source(diagnostic), flag)?;
        if let Some(file) = &self.plot {
            file.save(&figure::advice(&advice, Layout::Wide))?;
        }

        let has_begun = !self.ran.is_empty()
            || advice
                .runners
                .iter()
                .any(|runner| runner.under_way.is_some());
        let ruling = request
            .questions
            .declared()
            .filter(|_| has_begun)
            .map(|declared| {
                let names = [say!("runner-mine"), say!("runner-rival")].map(Some);
                Ruling::new(declared, request.questions.turns(), names)
            });
        format.print(&AdviceText {
            who: advice.on_who(names.files.each_ref().map(Option::as_deref)),
            advice: Warned {
                answer: advice,
                warnings,
            },
            ruling,
        })
    }

    fn files(&self, own: &Choices, shared: &Choices, of_rival: &Choices) -> Files<'_> {
        let unclaimed = [&self.history.file, &self.rival.second_file];
        Files {
            unclaimed: unclaimed.into_iter().filter_map(Option::as_deref).collect(),
            mine: Claims {
                claimed: self.mine.as_deref(),
                has_times: !self.history.times.is_empty(),
                has_best: self.forecast.pb.is_some(),
                is_picked: own.picked().or(shared.picked()).is_some(),
            },
            rival: Claims {
                claimed: self.rival.rival.as_deref(),
                has_times: !self.rival.rival_times.is_empty(),
                has_best: self.rival.rival_pb.is_some(),
                is_picked: of_rival.picked().is_some(),
            },
        }
    }

    fn described<'a>(
        &'a self,
        paths: [Option<&'a Path>; 2],
        units: [Option<Unit>; 2],
    ) -> [Described<'a>; 2] {
        let mine = Described {
            side: Side::Me,
            path: paths[0],
            times: &self.history.times,
            best: self.forecast.pb.as_deref(),
            split: &self.forecast.split,
            unit: units[0],
        };
        let theirs = Described {
            side: Side::Rival,
            path: paths[1],
            times: &self.rival.rival_times,
            best: self.rival.rival_pb.as_deref(),
            split: &self.rival.rival_split,
            unit: units[1],
        };
        [mine, theirs]
    }

    /// Each runner's declarations and runs are in their own of the `units`.
    fn questions(&self, units: [Option<Unit>; 2]) -> Result<Questions> {
        let mut questions = Questions {
            first_to: self.first_to,
            score: self.score,
            today: Some(Offset::UTC.to_datetime(Timestamp::now()).date()),
            ..Questions::default()
        };
        if let Some(text) = &self.step {
            questions.step =
                Some(typed(text, self.history.reading.unit(), Input::Step, None)?.value);
        }
        if let Some(text) = &self.declare {
            questions.declare = Some(typed(text, units[0], Input::Declare, None)?);
        }
        for text in &self.against {
            questions
                .against
                .push(typed(text, units[1], Input::Against, None)?);
        }
        if let (Some(mine), [theirs, ..], [_, ..]) =
            (questions.declare, &questions.against[..], &self.ran[..])
        {
            questions.ran = Some(armageddon::turns(
                &self.ran,
                [mine.value, theirs.value],
                units,
            )?);
        }
        if self.draw {
            let mut random = self
                .seed
                .map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
            questions.draw = Some(Chance::new(random.f64())?);
        }
        Ok(questions)
    }
}

/// What the output calls the two runners' sources.
struct Names {
    /// The files that they are read from.
    files: [Option<String>; 2],
    /// What stands before an error or a warning about each.
    sources: [Option<String>; 2],
}

impl Names {
    fn new(
        [mine, theirs]: [&Given; 2],
        choices: [&Choices; 2],
        shared: &Choices,
        is_in_my_file: bool,
    ) -> Self {
        let file = |given: &Given| given.name.clone().filter(|_| given.is_a_file());
        let of_rival = if is_in_my_file || theirs.name.is_none() {
            mine
        } else {
            theirs
        };
        let mut sources = [mine, of_rival].map(|given| given.name.clone());
        let has_rival = theirs.name.is_some() || *choices[1] != Choices::default();
        if sources[0] == sources[1] && has_rival {
            let whose = [say!("runner-mine"), say!("runner-rival")];
            for ((source, choices), whose) in sources.iter_mut().zip(choices).zip(whose) {
                let picked = choices.picked().or(shared.picked());
                let picked = picked.unwrap_or_else(|| whose.to_string().to_lowercase());
                *source = source.take().map(|file| format!("{file} ({picked})"));
            }
        }
        Self {
            files: [file(mine), file(of_rival)],
            sources,
        }
    }

    fn source(&self, diagnostic: &Diagnostic) -> Option<String> {
        typed_source(diagnostic).or_else(|| self.sources[diagnostic.side? as usize].clone())
    }
}
