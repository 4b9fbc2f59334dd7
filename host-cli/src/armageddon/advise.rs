//! `armageddon advise`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use clap::ArgAction;
use jiff::Timestamp;
use jiff::tz::Offset;
use oddsmith_core::armageddon::{Chance, Time};
use oddsmith_library::armageddon::{self, Advice, MatchRequest, Questions, Ruling, RunnerRequest};
use oddsmith_library::parse::{number, time};
use oddsmith_library::present::figure::{self, Layout};
use oddsmith_library::{Message, Report, Side, say};
use serde::Serialize;

use super::rival::RivalArgs;
use super::runner::{ForecastArgs, Given, HistoryArgs};
use crate::output::{self, Format, Render, Warned};
use crate::plot::{SvgPath, svg_path};
use crate::progress::Progress;
use crate::reading::{Mine, ReadingFlags};
use crate::refusal::Refusal;
use crate::{flags, input};

const EXAMPLES: &str = "\
Examples:
  oddsmith armageddon advise mine.lss rival.lss --draw --plot advice.svg
  oddsmith armageddon advise mine.lss --rival-pb 1:18:30 --first-to 3 --score 1-0
  oddsmith armageddon advise mine.lss --rival-times 52:10 53:40 DNF 52:55 --rival-pb 51:30
  oddsmith armageddon advise mine.lss rival.lss --declare 52:30 --against 51:45 --ran - 52:02";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Declarations are multiples of this [default: 1, 0.1 or 0.01 s, to suit the times]
    #[arg(long, value_name = "TIME", value_parser = time::time)]
    step: Option<Time>,
    /// Draw one declaration from the random mix
    #[arg(long)]
    draw: bool,
    /// Repeat the same --draw
    #[arg(long, value_name = "N", value_parser = number::whole, requires = "draw")]
    seed: Option<u64>,
    /// Show what declaring this time guarantees, and what it wins --against another
    #[arg(long, value_name = "TIME", value_parser = time::time)]
    declare: Option<Time>,
    /// Show the best reply to a rival who declares this time
    #[arg(long, value_name = "TIME", value_parser = time::time)]
    against: Option<Time>,
    /// Show the odds given both runs so far, yours first: a time, DNF, or - if it is still to come
    #[arg(long, action = ArgAction::Set, num_args = 1..=2, value_names = ["T1", "T2"], requires_all = ["declare", "against"])]
    ran: Vec<String>,
    /// Show your chance in a series that the first to N wins takes, for N up to 100
    #[arg(long, value_name = "N")]
    first_to: Option<u64>,
    /// The wins so far in that series, yours first
    #[arg(long, value_name = "A-B", value_parser = number::score, requires = "first_to")]
    score: Option<(u32, u32)>,
    /// Draw both runners' times, the guarantee and the mix
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
    #[command(flatten)]
    pub history: HistoryArgs,
    #[command(flatten)]
    mine: ReadingFlags<Mine>,
    #[command(flatten)]
    forecast: ForecastArgs,
    #[command(flatten)]
    rival: RivalArgs,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    advice: Warned<Advice>,
    /// Where the match stands, once there is a run.
    #[serde(skip)]
    ruling: Option<Ruling>,
}

impl Args {
    pub fn run(&self, format: Format) -> Result<()> {
        if let Some(file) = &self.plot {
            file.check(self.files())?;
        }
        let Self {
            history,
            forecast,
            rival,
            ..
        } = &self;
        let [mine, theirs] = self.given()?;
        let (questions, of_runs) = self.questions()?;
        let (own, shared) = history.choices(forecast.model, &self.mine.options);
        let request = MatchRequest {
            me: Some(RunnerRequest {
                source: mine.source(),
                best: forecast.pb,
                choices: own,
                adjust: forecast.adjust.unwrap_or_default(),
            }),
            rival: Some(RunnerRequest {
                source: theirs.source(),
                best: rival.rival_pb,
                choices: rival.choices(),
                adjust: rival.rival_adjust.unwrap_or_default(),
            }),
            shared,
            questions,
        };
        let report = armageddon::advise(&request, &Progress::open_ended());
        let report = Report {
            answer: report.advice,
            diagnostics: report.diagnostics,
        };
        let mut accepted = flags::accept(report, |diagnostic| match diagnostic.side? {
            Side::Me => mine.name.clone(),
            Side::Rival => theirs.name.clone().or(mine.name.clone()),
        });
        if let Some(refusal) = accepted
            .as_mut()
            .err()
            .and_then(|error| error.downcast_mut::<Refusal>())
        {
            // Times that are typed for one match are in one unit.
            refusal.is_mine_alone =
                theirs.source().is_some() && (mine.is_a_file() || theirs.is_a_file());
        }
        let (answer, mut warnings) = accepted?;
        if let Some(file) = &self.plot {
            file.save(&figure::advice(&answer, Layout::Wide))?;
        }
        warnings.extend(of_runs);
        let names = [say!("runner-mine"), say!("runner-rival")].map(Some);
        let ruling = self
            .declared()
            .zip(questions.ran)
            .map(|(declared, turns)| Ruling::new(declared, turns, names));
        format.print(&Answer {
            advice: Warned { answer, warnings },
            ruling,
        })
    }

    fn declared(&self) -> Option<[Time; 2]> {
        self.declare.zip(self.against).map(Into::into)
    }

    /// The questions, and the warnings about the runs so far.
    fn questions(&self) -> Result<(Questions, Vec<String>)> {
        let (ran, warnings) = match self.declared().filter(|_| !self.ran.is_empty()) {
            Some(declared) => flags::accept(armageddon::turns(&self.ran, declared), |_| None)
                .map(|(ran, warnings)| (Some(ran), warnings))?,
            None => (None, Vec::new()),
        };
        let today = Some(Offset::UTC.to_datetime(Timestamp::now()).date());
        let Self {
            step,
            declare,
            against,
            first_to,
            score,
            ..
        } = *self;
        let uniform = || {
            Chance::new(
                self.seed
                    .map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed)
                    .f64(),
            )
        };
        let draw = self.draw.then(uniform).transpose()?;
        Ok((
            Questions {
                step,
                draw,
                declare,
                against,
                ran,
                first_to,
                score,
                today,
            },
            warnings,
        ))
    }

    fn files(&self) -> impl Iterator<Item = &Path> {
        [&self.history.file, &self.rival.rival]
            .into_iter()
            .filter_map(|file| file.as_deref())
    }

    /// The files go in order to the runners without typed times. Where I have a best and nothing else
    /// describes the rival, a single file is theirs.
    fn given(&self) -> Result<[Given<'_>; 2]> {
        let (times, best) = (&self.history.times, self.forecast.pb);
        let RivalArgs {
            rival_times,
            rival_pb,
            ..
        } = &self.rival;
        let typed = [times, rival_times]
            .into_iter()
            .filter(|times| !times.is_empty())
            .count();
        ensure!(
            typed + self.files().count() <= 2,
            "there are more than two runners; give each a file or typed times"
        );
        ensure!(
            self.files().filter(|file| input::is_stdin(file)).count() < 2,
            "only one history can be standard input"
        );
        let has_rival = self.files().count() == 2 || !rival_times.is_empty() || rival_pb.is_some();
        let mut files = self.files();
        let my_file = if times.is_empty() && (best.is_none() || has_rival) {
            files.next()
        } else {
            None
        };
        let mine = Given::new(Side::Me, times, my_file, best)?;
        ensure!(
            mine.name.is_some(),
            "give your history file, your --times or your --pb"
        );
        Ok([
            mine,
            Given::new(Side::Rival, rival_times, files.next(), *rival_pb)?,
        ])
    }
}

impl Render for Answer {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let advice = &self.advice.answer;
        match &self.ruling {
            // Once there is a run, advice on what to declare would only hide how the match stands.
            Some(Ruling {
                headline,
                reason,
                as_read,
                ..
            }) => {
                paragraph(out, None, advice.on_live())?;
                paragraph(
                    out,
                    None,
                    [headline, reason].into_iter().chain(as_read).cloned(),
                )?;
            }
            None => write_advice(out, advice)?,
        }
        for (name, runner) in ["You:", "Rival:"].into_iter().zip(&advice.runners) {
            writeln!(
                out,
                "{name:7}{}\n{:7}{}",
                runner.on_record(),
                "",
                runner.on_basis()
            )?;
            if let Some(plan) = runner
                .history
                .as_ref()
                .and_then(|history| history.reading.plan.as_ref())
            {
                writeln!(out, "{:7}{}", "", flags::sentence(plan))?;
            }
        }
        writeln!(out, "{}", advice.on_terms())?;
        output::lines(
            out,
            advice
                .notes
                .iter()
                .map(|(side, note)| note.naming(|input| flags::flag(input, Some(*side)))),
        )
    }
}

fn write_advice(out: &mut dyn Write, advice: &Advice) -> io::Result<()> {
    if let Some(draw) = advice.draw {
        let heading = format!(
            "Drawn from the random mix: declare {}.",
            advice.show(draw.declare)
        );
        paragraph(out, Some(heading), advice.on_draw())?;
    }
    let heading = format!(
        "Safest time to declare: {}",
        advice.show(advice.safest.declare)
    );
    paragraph(out, Some(heading), advice.on_safest())?;
    let declarations = advice.on_declarations();
    // The answers to questions take the place of the details, so that all fits one screen.
    let has_room = declarations.is_empty();
    output::lines(out, declarations.into_iter().chain(advice.on_series()))?;

    let offers_draw = advice.mix_helps() && advice.draw.is_none();
    writeln!(
        out,
        "{}{}",
        advice.on_mix(),
        if offers_draw {
            " --draw picks one."
        } else {
            ""
        }
    )?;
    if has_room {
        for play in advice.plays.iter().filter(|_| offers_draw) {
            writeln!(
                out,
                "{:>10}  {}: {}",
                play.on_share(),
                play.aim.name(),
                advice.on_times(play)
            )?;
            writeln!(out, "{:12}{}", "", play.aim.reason())?;
        }
        writeln!(out)?;
        output::lines(out, advice.on_sensitivity())?;
    }
    paragraph(out, None, [advice.on_race()])
}

/// Writes a sentence a line, and then an empty line. It writes nothing if there is nothing to say.
fn paragraph(
    out: &mut dyn Write,
    heading: Option<String>,
    sentences: impl IntoIterator<Item = Message>,
) -> io::Result<()> {
    let lines: Vec<_> = heading
        .into_iter()
        .chain(
            sentences
                .into_iter()
                .map(|sentence| flags::sentence(&sentence)),
        )
        .collect();
    if lines.is_empty() {
        Ok(())
    } else {
        writeln!(out, "{}\n", lines.join("\n"))
    }
}
