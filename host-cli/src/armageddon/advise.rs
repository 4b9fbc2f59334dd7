//! `armageddon advise`: from two histories to the game, and from the game to the advice.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use oddsmith_core::armageddon::{Chance, Declaration, Distribution, Matchup, Time, solve_len};

use super::advice::{Advice, Reply, Single};
use super::mix::{Mixes, Safest};
use super::plot;
use super::runner::{Model, Source, warn_if_few};
use crate::input;
use crate::output::{self, Format};
use crate::plot::{SvgPath, svg_path};
use crate::progress::Progress;
use oddsmith_library::history::History;
use oddsmith_library::history::spelling::{self, Run, SECOND};
use oddsmith_library::number;
use oddsmith_library::selection::Runs;
use oddsmith_library::text::quoted;

const EXAMPLES: &str = "\
Examples:
  oddsmith armageddon advise mine.lss rival.lss --draw --plot advice.svg
  oddsmith armageddon advise mine.lss rival.lss --declare 52:30 --against 51:45
  oddsmith armageddon advise --times 58 55 DNF 57 --rival-times 59 57 61 --step 0.5";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The rival's history [default: a rival equal to you]
    rival: Option<PathBuf>,
    /// The rival's times, oldest first, in place of a file
    #[arg(long, num_args = 1.., value_name = "TIME", value_parser = spelling::run)]
    rival_times: Vec<Run>,
    /// How to forecast the next runs
    #[arg(long, default_value = "trend", value_parser = super::runner::models())]
    model: Model,
    /// Declarations are multiples of this [default: 1, 0.1 or 0.01 s, to suit the times]
    #[arg(long, value_name = "TIME", value_parser = spelling::time)]
    step: Option<Time>,
    /// Draw one declaration from the random mix
    #[arg(long)]
    draw: bool,
    /// Repeat the same --draw
    #[arg(long, value_name = "N", value_parser = number::whole, requires = "draw")]
    seed: Option<u64>,
    /// Show what declaring this time guarantees
    #[arg(long, value_name = "TIME", value_parser = spelling::time)]
    declare: Option<Time>,
    /// Show the best reply to a rival who declares this time
    #[arg(long, value_name = "TIME", value_parser = spelling::time)]
    against: Option<Time>,
    /// Draw both runners' times, the guarantee and the mix
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        if let Some(file) = &self.plot {
            file.check(self.source.file.iter().chain(&self.rival).map(PathBuf::as_path))?;
        }
        let (my_runs, rival_runs) = self.runs()?;
        let (mut my_outcomes, mut rival_outcomes) = (Vec::new(), Vec::new());
        let mine = self.model.next_run(&my_runs, &mut my_outcomes)?;
        let rival = self.model.next_run(rival_runs.as_ref().unwrap_or(&my_runs), &mut rival_outcomes)?;
        let step = self.step([&mine, &rival])?;

        let matchup = Matchup::new(mine, rival);
        let mut declarations = vec![Declaration::EMPTY; matchup.game_len()];
        let game = matchup.game(step, &mut declarations)?;
        let mut buffer = vec![0.0; solve_len(game.declarations().len())];
        let solved = game.solve(&mut buffer, &Progress::open_ended()).context("try a larger --step")?;

        let safest = game.safest();
        let uniform = Chance::new(self.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed).f64())?;
        let advice = Advice {
            mixes: Mixes::new(&solved, |declaration| declaration.time().seconds()),
            step: step.seconds(),
            safest: Safest { declare: safest.declaration.time().seconds(), guarantee: safest.win_chance },
            race_chance: matchup.race_chance(),
            draw: self.draw.then(|| solved.draw(uniform).time().seconds()),
            declared: self
                .declare
                .map(|time| Single { time, guarantee: game.guarantee(&matchup.declaration(time)) }),
            reply: self.against.map(|against| {
                let reply = game.best_reply(&matchup.declaration(against));
                Reply { against, declare: reply.declaration.time().seconds(), win_chance: reply.win_chance }
            }),
            clock: my_runs.clock,
            model: self.model,
            safest_chance: safest.declaration.chance(),
            decimals: spelling::decimals(step),
            finishes: (my_runs.times.len(), rival_runs.map(|runs| runs.times.len())),
        };
        if let Some(file) = &self.plot {
            file.save(&plot::advice(&advice, &game, [&mine, &rival])?.finish())?;
        }
        format.print(&advice)
    }

    fn runs(&self) -> Result<(Runs, Option<Runs>)> {
        let Self { source, .. } = self;
        // With --times, the only file is the rival's.
        let files: Vec<_> = source.file.iter().chain(&self.rival).collect();
        ensure!(
            !matches!(files[..], [a, b] if input::is_stdin(a) && input::is_stdin(b)),
            "only one history can be standard input"
        );
        let mine = source.mine()?;
        let rival = match (&files[usize::from(source.times.is_empty())..], &self.rival_times[..]) {
            ([], []) => None,
            ([], typed) => Some(("--rival-times".into(), History::typed(typed))),
            ([path], []) => Some(source.read(path)?),
            _ => bail!("there are more than two runners; give each a file or typed times, not both"),
        };
        let runs_of = |history, other| source.runs(history, other);
        let my_runs = runs_of(&mine, rival.as_ref().unwrap_or(&mine))?;
        let rival_runs = rival.as_ref().map(|rival| runs_of(rival, &mine)).transpose()?;
        warn_if_few(&mine, &my_runs);
        if let Some((rival, rival_runs)) = rival.as_ref().zip(rival_runs.as_ref()) {
            warn_if_few(rival, rival_runs);
            warn_if_different("game", mine.1.game(), rival.1.game());
            warn_if_different("category", mine.1.category(), rival.1.category());
            warn_if_different("clock", my_runs.clock.name(), rival_runs.clock.name());
        }
        Ok((my_runs, rival_runs))
    }

    fn step(&self, runners: [&Distribution; 2]) -> Result<Time> {
        // By default, the coarsest step that cuts each runner's faster half into twenty parts.
        let (fast, middle) = (Chance::new(0.02)?, Chance::new(0.5)?);
        let spread =
            |next: &Distribution| Some(next.time_for(middle)?.nanos() - next.time_for(fast)?.nanos());
        let narrowest = runners.into_iter().filter_map(spread).min().unwrap_or(0);
        let suited =
            [SECOND, SECOND / 10].into_iter().find(|step| 20 * step <= narrowest).unwrap_or(SECOND / 100);
        let step = self.step.unwrap_or(Time::from_nanos(suited));
        for (option, time) in [("--declare", self.declare), ("--against", self.against)] {
            if let Some(time) = time.filter(|time| !time.nanos().is_multiple_of(step.nanos())) {
                let (time, step) = (spelling::show_exactly(time), step.seconds());
                bail!(
                    "{option} {time} is not a multiple of the step, {step} s; round it, or give a finer --step"
                );
            }
        }
        Ok(step)
    }
}

fn warn_if_different(what: &str, mine: &str, rival: &str) {
    if !mine.is_empty() && !rival.is_empty() && mine.to_lowercase() != rival.to_lowercase() {
        output::warn(format_args!(
            "the two histories differ in {what}: {} and {}",
            quoted(mine),
            quoted(rival)
        ));
    }
}
