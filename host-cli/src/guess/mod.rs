//! `oddsmith guess`.

mod method;
mod play;
mod plot;
mod report;

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use oddsmith_core::guess::{self, Node, Round, Solver, Span};

use self::method::{Game, Method};
use self::report::{Answer, Paid, Tree};
use crate::input;
use crate::output::Format;
use crate::plot::{SvgPath, svg_path};
use crate::progress::Progress;
use oddsmith_library::number;
use oddsmith_library::{guess::costs, history::Reading};

const MAX_TREE: u64 = 100_000;
const MAX_PLOT: u64 = 1000;
const MAX_SUM: u64 = 100_000_000;

const EXAMPLES: &str = "\
Examples:
  oddsmith guess 100
  oddsmith guess 1e17 --from 1e9
  oddsmith guess 10 --secret 8 --guesses 5,7,9
  oddsmith guess 20 --tree --plot tree.svg
  oddsmith guess 200000 --sum
  oddsmith guess --costs prices.csv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// The highest number, up to 1e17
    #[arg(value_name = "N", value_parser = number::whole, required_unless_present = "costs")]
    high: Option<u64>,
    /// The lowest number
    #[arg(long, value_name = "LOW", value_parser = number::whole, default_value = "1")]
    from: u64,
    /// Number i costs this file's i-th value, for up to 20,000 numbers; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["high", "from"])]
    costs: Option<PathBuf>,
    /// The column of --costs to read, by header or number
    #[arg(long, requires = "costs", conflicts_with = "high")]
    column: Option<String>,
    /// Show what this secret pays
    #[arg(long, value_name = "S", value_parser = number::whole)]
    secret: Option<u64>,
    /// Price this play against --secret, in place of the best one
    #[arg(long, value_name = "A,B,…", value_parser = number::whole, value_delimiter = ',', requires = "secret")]
    guesses: Option<Vec<u64>>,
    /// Show the whole strategy, for up to 100,000 numbers
    #[arg(long)]
    tree: bool,
    /// Think of a number, and answer higher, lower or yes
    #[arg(long, conflicts_with_all = ["secret", "tree", "sum"])]
    play: bool,
    /// Add up the costs of LOW to n, for every n up to N; up to 100,000,000 numbers
    #[arg(long)]
    sum: bool,
    /// Force one solver
    #[arg(long)]
    method: Option<Method>,
    /// Draw the strategy, for up to 1,000 numbers
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<SvgPath>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<()> {
        let game = self.game()?;
        self.check_limits(game.span)?;
        let progress = Progress::open_ended();
        let answer = game.solve(self.method, if self.play { &() } else { &progress }, |solver, method| {
            let mut nodes = Vec::new();
            if self.tree || self.plot.is_some() {
                nodes.resize(game.span.count() as usize, Node::EMPTY);
                guess::strategy(solver, &mut nodes)?;
            }
            let mut answer = Answer::new(solver, method)?;
            answer.paid = self.secret.map(|secret| self.pay(solver, secret)).transpose()?;
            answer.sum = self.sum.then(|| sum(solver, method)).transpose()?;
            if let Some(path) = &self.plot {
                path.save(&plot::tree(&nodes, &answer).finish())?;
            }
            answer.tree = self.tree.then_some(Tree(nodes));
            if self.play {
                answer.paid = Some(play::interact(solver, answer.cost, format)?);
            }
            Ok(answer)
        })?;
        drop(progress);
        format.print(&answer)
    }

    fn game(&self) -> Result<Game> {
        if let Some(path) = &self.costs {
            ensure!(
                !(self.play && input::is_stdin(path)),
                "--play reads standard input, so --costs needs a file"
            );
            let mut reading = Reading::default();
            reading.column = self.column.clone();
            let (prices, notes) =
                costs::read(&input::read(path)?, &reading).with_context(|| input::name(path))?;
            notes.iter().for_each(|note| crate::output::warn(format_args!("{}: {note}", input::name(path))));
            anyhow::ensure!(
                prices.len() as u64 <= method::MAX_TABLE,
                "--costs takes up to {} numbers, not {}",
                method::MAX_TABLE,
                prices.len()
            );
            return Ok(Game { span: Span::new(1, prices.len() as u64)?, prices: Some(prices) });
        }
        let (low, high) = (self.from, self.high.unwrap_or_default());
        ensure!(low > 0 && high > 0, "the numbers start at 1, so 0 does not work; try `oddsmith guess 10`");
        ensure!(low <= high, "the range is reversed: --from {low} is above {high}; swap them");
        let span =
            Span::new(low, high).with_context(|| format!("{high} is too large; N can be up to 10^17"))?;
        Ok(Game { span, prices: None })
    }

    fn check_limits(&self, span: Span) -> Result<()> {
        let limits = [
            (self.tree, "--tree", MAX_TREE, "follow one branch with --secret or --play"),
            (self.plot.is_some(), "--plot", MAX_PLOT, "use --tree, --secret or --play"),
            (self.sum, "--sum", MAX_SUM, "leave it out to get the cost of this one range"),
        ];
        for (asked, option, most, instead) in limits {
            ensure!(
                !asked || span.count() <= most,
                "{option} takes up to {most} numbers, not {}; {instead}",
                span.count()
            );
        }
        match self.secret {
            Some(secret) if !span.contains(secret) => {
                bail!("the secret {secret} is out of range; give one from {} to {}", span.low(), span.high())
            }
            _ => Ok(()),
        }
    }

    fn pay(&self, solver: &dyn Solver, secret: u64) -> Result<Paid> {
        let (mut round, mut guesses) = (Round::new(solver), Vec::new());
        let Some(given) = &self.guesses else {
            let paid = round.find(secret, |guess| guesses.push(guess))?;
            return Ok(Paid { secret, paid, guesses });
        };
        for (index, &guess) in given.iter().enumerate() {
            let (low, high) = (round.remaining().low(), round.remaining().high());
            ensure!(
                round.remaining().contains(guess),
                "the guess {guess} does not fit this play: by then only {low} to {high} are possible"
            );
            match round.guess_against(guess, secret).context("the play's price does not fit 64 bits")? {
                Some(_) => guesses.push(guess),
                None => {
                    ensure!(index + 1 == given.len(), "the play goes on after finding {secret}; end it there")
                }
            }
        }
        Ok(Paid { secret, paid: round.paid(), guesses })
    }
}

fn sum(solver: &dyn Solver, method: Method) -> Result<u128> {
    let span = solver.span();
    Ok(match method {
        Method::Search => {
            guess::sum_of_costs(span, &mut vec![0; span.count() as usize], &Progress::new(span.count()))?
        }
        Method::Table => (span.low()..=span.high())
            .map(|high| Ok(u128::from(solver.cost(Span::new(span.low(), high)?)?)))
            .sum::<Result<_>>()?,
    })
}
