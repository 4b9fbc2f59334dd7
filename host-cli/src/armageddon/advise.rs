//! `armageddon advise`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use oddsmith_core::armageddon::{Chance, Time};
use oddsmith_library::Layout;
use oddsmith_library::armageddon::{Advice, Profile, Questions, Series};
use oddsmith_library::history::spelling;
use oddsmith_library::number;
use serde::Serialize;

use super::bands::bands;
use super::rival::RivalArgs;
use super::runner::{ForecastArgs, Given, HistoryArgs};
use crate::flags::Whose::{Mine, Rival};
use crate::input;
use crate::output::{self, Format, Report};
use crate::plot::{SvgPath, svg_path};
use crate::progress::Progress;

const EXAMPLES: &str = "\
Examples:
  oddsmith armageddon advise mine.lss rival.lss --draw --plot advice.svg
  oddsmith armageddon advise mine.lss --rival-pb 1:18:30 --first-to 3 --score 1-0
  oddsmith armageddon advise mine.lss --rival-times 52:10 53:40 DNF 52:55 --rival-model steady
  oddsmith armageddon advise mine.lss rival.lss --declare 52:30 --against 51:45";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Declarations are multiples of this [default: 1, 0.1 or 0.01 s, to suit the times]
    #[arg(long, value_name = "TIME", value_parser = spelling::time)]
    step: Option<Time>,
    /// Draw one declaration from the random mix
    #[arg(long)]
    draw: bool,
    /// Repeat the same --draw
    #[arg(long, value_name = "N", value_parser = number::whole, requires = "draw")]
    seed: Option<u64>,
    /// Show what declaring this time guarantees, and what it wins --against another
    #[arg(long, value_name = "TIME", value_parser = spelling::time)]
    declare: Option<Time>,
    /// Show the best reply to a rival who declares this time
    #[arg(long, value_name = "TIME", value_parser = spelling::time)]
    against: Option<Time>,
    /// Show your chance in a series that the first to N wins takes, for N up to 100
    #[arg(long, value_name = "N")]
    first_to: Option<u32>,
    /// The wins so far in that series, yours first
    #[arg(long, value_name = "A-B", value_parser = number::score, requires = "first_to")]
    score: Option<(u32, u32)>,
    /// Draw both runners' times, the guarantee and the mix
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
    #[command(flatten)]
    history: HistoryArgs,
    #[command(flatten)]
    forecast: ForecastArgs,
    #[command(flatten)]
    rival: RivalArgs,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    advice: Advice<'a>,
    warnings: Vec<String>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let questions = self.questions()?;
        if let Some(file) = &self.plot {
            file.check(self.files())?;
        }
        let (me, rival, mut warnings) = self.profiles()?;
        let advice = questions.advise(&me, &rival, &Progress::open_ended())?;
        warnings
            .extend(advice.warnings.iter().map(ToString::to_string).inspect(|warning| output::warn(warning)));
        if let Some(file) = &self.plot {
            file.save(&advice.figure(Layout::Wide)?)?;
        }
        format.print(&Answer { advice, warnings })
    }

    fn questions(&self) -> Result<Questions> {
        let uniform =
            || Chance::new(self.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed).f64());
        let mut questions = Questions::default();
        questions.step = self.step;
        questions.draw = self.draw.then(uniform).transpose()?;
        questions.declare = self.declare;
        questions.against = self.against;
        questions.series =
            self.first_to.map(|wins| Series::new(wins, self.score.unwrap_or((0, 0)))).transpose()?;
        Ok(questions)
    }

    fn files(&self) -> impl Iterator<Item = &Path> {
        [&self.history.file, &self.rival.rival].into_iter().filter_map(|file| file.as_deref())
    }

    /// The files go in order to the runners who are not described otherwise.
    fn given(&self) -> Result<(Given, Option<Given>)> {
        let mine = (&self.history.times[..], self.forecast.pb);
        let rival = (&self.rival.rival_times[..], self.rival.rival_pb);
        let described =
            [mine, rival].into_iter().filter(|(times, best)| !times.is_empty() || best.is_some()).count();
        ensure!(
            described + self.files().count() <= 2,
            "there are more than two runners; give each a file, typed times or a best"
        );
        ensure!(
            self.files().filter(|file| input::is_stdin(file)).count() < 2,
            "only one history can be standard input"
        );
        let mut files = self.files();
        let mine = Given::take(Mine, mine, &mut files)?
            .context("give your history file, your --times or your --pb")?;
        Ok((mine, Given::take(Rival, rival, &mut files)?))
    }

    /// Both runners, and their warnings.
    fn profiles(&self) -> Result<(Profile, Profile, Vec<String>)> {
        let Self { history, forecast, rival, .. } = self;
        let (mine, theirs) = self.given()?;
        let choices = rival.choices(&history.choices, theirs.is_none());
        let model = rival.rival_model.or(forecast.model);
        let my_runner = mine.runner(Mine, &history.choices, forecast.model, forecast.adjust)?;

        if theirs.is_none() && choices == history.choices && model == forecast.model {
            let me = my_runner.profile(None).map_err(|error| mine.explain(Mine, &error))?;
            let (double, warnings) =
                (me.double(rival.rival_adjust.unwrap_or_default()), mine.warn(Mine, &me));
            return Ok((me, double, warnings));
        }
        let theirs = theirs.as_ref().unwrap_or(&mine);
        let their_runner = theirs.runner(Rival, &choices, model, rival.rival_adjust)?;
        let me = my_runner.profile(Some(&their_runner)).map_err(|error| mine.explain(Mine, &error))?;
        let them = their_runner.profile(Some(&my_runner)).map_err(|error| theirs.explain(Rival, &error))?;
        let warnings = [mine.warn(Mine, &me), theirs.warn(Rival, &them)].concat();
        Ok((me, them, warnings))
    }
}

impl Report for Answer<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let advice = &self.advice;
        let mut say = |lines: Vec<String>| {
            if lines.is_empty() { Ok(()) } else { writeln!(out, "{}\n", lines.join("\n")) }
        };
        let drawn =
            advice.draw.map(|draw| format!("Drawn from the random mix: declare {}.", advice.show(draw)));
        let safest = format!("Safest time to declare: {}", advice.show(advice.safest.declare));
        say(drawn.into_iter().chain([safest]).chain(advice.on_safest()).collect())?;

        let asked: Vec<_> = advice.on_declarations().into_iter().chain(advice.on_series()).collect();
        let mut mix = vec![advice.on_mix()];
        if advice.mix_helps() && advice.draw.is_none() {
            mix[0] += " --draw picks one.";
        }
        // The answers to questions take the bands' place, so that all fits one screen.
        if advice.mix_helps() && asked.is_empty() {
            mix.extend(bands(&advice.mixes, |time| advice.show(time)));
        }
        say(asked)?;
        say(mix)?;
        say(advice.on_sensitivity().into_iter().chain([advice.on_race()]).collect())?;

        for (name, runner) in ["You:", "Rival:"].into_iter().zip(advice.runners) {
            writeln!(out, "{name:7}{}\n{:7}{}", runner.on_record(), "", runner.on_basis())?;
        }
        let (clock, step) = (advice.clock.name(), advice.step.seconds());
        writeln!(out, "On {clock}, in steps of {step} s. If you reset bad runs, allow for it: --adjust.")
    }
}
