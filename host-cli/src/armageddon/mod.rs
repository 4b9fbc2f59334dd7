//! `oddsmith armageddon`.

mod advice_text;
mod advise;
mod backtest;
mod equal;
mod field;
mod owners;
mod referee;
mod rival;
mod runner;
mod runs;
mod solve;
mod table;

use anyhow::{Result, ensure};

use crate::output::Format;
use crate::plot::{SvgPath, svg_path};
use crate::refusal::or_question;

const RULE: &str = "\
Which time to declare under the speedrun tournament rule

Both runners secretly declare a time. The one who declared the faster time runs first, and wins by \
finishing within it. If not, the other wins by finishing within theirs. If both miss, the faster run \
wins. Equal declarations mean a straight race; a race with equal times or no finish is half a win each.

With no command, it answers for two runners of equal skill.";

const EXAMPLES: &str = "\
Examples:
  oddsmith armageddon --plot equal.svg
  oddsmith armageddon odds 0.5 0.4
  oddsmith armageddon advise mine.lss rival.lss --draw
  oddsmith armageddon referee --declared 2:14 2:20 --ran 2:15.3 DNF";

#[derive(clap::Args)]
#[command(long_about = RULE, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Task>,
    /// Draw the guarantee of each declaration, and the random strategy
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Which time to declare, from what is known of both runners
    Advise(Box<advise::Args>),
    /// What was read from a history, and the forecast of the next run
    Runs(Box<runs::Args>),
    /// How well the model would have forecast a history
    Backtest(Box<backtest::Args>),
    /// Every pair of the runners in one sheet of results
    Field(Box<field::Args>),
    /// Who won a match, from the runs made so far
    Referee(referee::Args),
    /// Equal skill: a declaration's guarantee, and its chance against another
    Odds(equal::OddsArgs),
    /// Equal skill: every pair of declarations
    Table(table::Args),
    /// Equal skill: the best random strategy for that table
    Solve(solve::Args),
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let Some(command) = self.command else {
            return equal::run(self.plot, format);
        };
        ensure!(
            self.plot.is_none(),
            "put --plot after the command that it belongs to"
        );
        match command {
            Task::Advise(args) => {
                or_question(args.run(format), format, args.history.reading.questions)
            }
            Task::Runs(args) => {
                or_question(args.run(format), format, args.history.reading.questions)
            }
            Task::Backtest(args) => {
                or_question(args.run(format), format, args.history.reading.questions)
            }
            Task::Field(args) => or_question(args.run(format), format, args.reading.questions),
            Task::Referee(args) => args.run(format),
            Task::Odds(args) => args.run(format),
            Task::Table(args) => args.run(format),
            Task::Solve(args) => args.run(format),
        }
    }
}
